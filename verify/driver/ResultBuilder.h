#pragma once

#include "verify/PartialVerdict.h"

#include "llvm/ADT/StringMap.h"

namespace assay {

/// Worsens the verdict of a `PartialVerdict`, `FunctionResult` or `CheckResult` to that of
/// `partial`. A verdict that is already as bad stays.
template <typename Result>
void worsenTo(Result &result, const PartialVerdict &partial) {
  const bool isWorse = partial.verdict > result.verdict;
  // Among equal verdicts the untested one gives the reason, since it fails more requirements.
  const bool isLessTested = partial.verdict == result.verdict && result.tested && !partial.tested;
  if (!isWorse && !isLessTested)
    return;
  result.verdict = partial.verdict;
  result.cause = partial.cause;
  result.reason = partial.reason;
  result.witness = partial.witness;
  result.tested = partial.tested;
}

/// Gathers partial verdicts into a `CheckResult`. The module and each function start as `proved`,
/// and end with the worst verdict that was added for them.
class ResultBuilder {
public:
  explicit ResultBuilder(CheckResult &result) : result(result) { result.verdict = Verdict::Proved; }

  void addFunction(llvm::StringRef name, bool changed) {
    positions[name] = result.functions.size();
    result.functions.push_back(
        {.name = name.str(), .verdict = Verdict::Proved, .changed = changed, .reason = ""});
  }
  FunctionResult &function(llvm::StringRef name) { return result.functions[positions.at(name)]; }
  bool hasFunction(llvm::StringRef name) const { return positions.contains(name); }
  bool hasChangedFunction() const {
    return llvm::any_of(result.functions, std::mem_fn(&FunctionResult::changed));
  }

  void addForModule(const PartialVerdict &partial) {
    worsenTo(ofModule, partial);
    worsenTo(result, partial);
  }
  /// A verdict on a symbol that is not a listed function counts for the module.
  void addForFunction(llvm::StringRef name, const PartialVerdict &partial) {
    if (!hasFunction(name))
      return addForModule(partial);
    worsenTo(function(name), partial);
    worsenTo(result, partial);
  }
  /// For a verdict on start-up, on which every call depends.
  void addForAll(const PartialVerdict &partial) {
    addForModule(partial);
    for (const FunctionResult &each : result.functions)
      addForFunction(each.name, partial);
  }
  /// The worst of the verdicts that are not about a single function.
  const PartialVerdict &moduleVerdict() const { return ofModule; }

private:
  CheckResult &result;
  llvm::StringMap<size_t> positions;
  PartialVerdict ofModule;
};

} // namespace assay
