#include "harness/suite/ResultMessage.h"

#include "support/Packing.h"

namespace assay {

// A structured binding stops compiling when its struct gains a field, so none can be forgotten.

static void visitFields(auto &visit, SourceSite &site) {
  auto &[opName, file, line, column] = site;
  visit(opName, file, line, column);
}

static void visitFields(auto &visit, Witness &witness) {
  auto &[kind, scenario, subject, before, after, beforeSite, afterSite, elements] = witness;
  visit(kind, scenario, subject, before, after, beforeSite, afterSite, elements);
}

static void visitFields(auto &visit, FunctionResult &function) {
  auto &[name, verdict, changed, vacuous, reason, witness, cause, tested] = function;
  visit(name, verdict, changed, vacuous, reason, witness, cause, tested);
}

static void visitFields(auto &visit, CheckResult &check) {
  auto &[verdict, reason, cause, witness, functions, notes, changed, vacuous, tested, hasEvidence,
         runs, invariants, breach] = check;
  visit(verdict, reason, cause, witness, functions, notes, changed, vacuous, tested, hasEvidence,
        runs, invariants, breach);
}

static void visitFields(auto &visit, CaseOrigin &origin) {
  auto &[file, line, pipeline] = origin;
  visit(file, line, pipeline);
}

static void visitFields(auto &visit, Shortfall &shortfall) {
  auto &[verdict, function, digest, isOfWholeCase, cause, tested, fingerprint] = shortfall;
  visit(verdict, function, digest, isOfWholeCase, cause, tested, fingerprint);
}

static void visitFields(auto &visit, CaseResult &result) {
  auto &[name, check, compared, detail, origin, omission, shortfalls, known, seconds] = result;
  visit(name, check, compared, detail, origin, omission, shortfalls, known, seconds);
}

std::string encodeResult(CaseResult result) { return packFields(std::move(result)); }

CaseResult decodeResult(llvm::StringRef message) { return unpackFields<CaseResult>(message); }

} // namespace assay
