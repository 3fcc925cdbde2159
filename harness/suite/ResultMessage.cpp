#include "harness/suite/ResultMessage.h"

#include "verify/solver/Message.h"

namespace assay {
namespace {

// A structured binding stops compiling when its struct gains a field, so none can be forgotten.

void visitFields(auto &visit, SourceSite &site) {
  auto &[opName, file, line, column] = site;
  visit(opName, file, line, column);
}

void visitFields(auto &visit, Witness &witness) {
  auto &[kind, use, subject, before, after, beforeSite, afterSite] = witness;
  visit(kind, use, subject, before, after, beforeSite, afterSite);
}

void visitFields(auto &visit, FunctionResult &function) {
  auto &[name, verdict, changed, vacuous, reason] = function;
  visit(name, verdict, changed, vacuous, reason);
}

void visitFields(auto &visit, CheckResult &check) {
  auto &[verdict, reason, witness, functions, notes, changed, vacuous, runs, invariants] = check;
  visit(verdict, reason, witness, functions, notes, changed, vacuous, runs, invariants);
}

void visitFields(auto &visit, CaseOrigin &origin) {
  auto &[file, line, pipeline] = origin;
  visit(file, line, pipeline);
}

void visitFields(auto &visit, Shortfall &shortfall) {
  auto &[verdict, function, digest] = shortfall;
  visit(verdict, function, digest);
}

void visitFields(auto &visit, CaseResult &result) {
  auto &[name, check, compared, detail, origin, omission, shortfalls, known, seconds] = result;
  visit(name, check, compared, detail, origin, omission, shortfalls, known, seconds);
}

/// Hands every plain value in its arguments to `copy`, which reads it or writes it.
template <typename Copy>
struct Walker {
  void operator()(auto &...values) { (walk(values), ...); }

  template <typename T>
  void walk(std::optional<T> &value) {
    bool isPresent = value.has_value();
    copy(isPresent);
    if (isPresent)
      walk(value ? *value : value.emplace());
  }

  template <typename T>
  void walk(T &value) {
    if constexpr (prover::PlainData<T>) {
      copy(value);
    } else if constexpr (std::ranges::range<T>) {
      size_t size = value.size();
      copy(size);
      value.resize(size);
      for (auto &element : value)
        walk(element);
    } else {
      visitFields(*this, value);
    }
  }

  Copy copy;
};

void copyFields(CaseResult &result, auto copy) { Walker<decltype(copy)>{copy}(result); }

} // namespace

std::string encodeResult(CaseResult result) {
  std::string message;
  copyFields(result, [&](const auto &value) { prover::put(message, value); });
  return message;
}

CaseResult decodeResult(llvm::StringRef message) {
  CaseResult result;
  copyFields(result, [&]<typename T>(T &value) { value = prover::take<T>(message); });
  return result;
}

} // namespace assay
