// Lets a `CaseResult` travel from a worker through `serialize`.
#pragma once

#include "harness/CaseResult.h"
#include "support/Serializer.h"

namespace assay {

void visitFields(auto &visit, SourceSite &site) {
  auto &[opName, file, line, column] = site;
  visit(opName, file, line, column);
}

void visitFields(auto &visit, Witness &witness) {
  auto &[kind, scenario, subject, before, after, beforeSite, afterSite, elements] = witness;
  visit(kind, scenario, subject, before, after, beforeSite, afterSite, elements);
}

void visitFields(auto &visit, FunctionResult &function) {
  auto &[name, verdict, changed, vacuous, reason, witness, cause, tested] = function;
  visit(name, verdict, changed, vacuous, reason, witness, cause, tested);
}

void visitFields(auto &visit, CheckResult &check) {
  auto &[verdict, reason, cause, witness, functions, notes, changed, vacuous, tested, hasEvidence,
         runs, invariants, breach] = check;
  visit(verdict, reason, cause, witness, functions, notes, changed, vacuous, tested, hasEvidence,
        runs, invariants, breach);
}

void visitFields(auto &visit, CaseOrigin &origin) {
  auto &[file, line, pipeline] = origin;
  visit(file, line, pipeline);
}

void visitFields(auto &visit, Shortfall &shortfall) {
  auto &[verdict, function, digest, isOfWholeCase, cause, tested, fingerprint] = shortfall;
  visit(verdict, function, digest, isOfWholeCase, cause, tested, fingerprint);
}

void visitFields(auto &visit, CaseResult &result) {
  auto &[name, check, compared, detail, origin, omission, shortfalls, known, seconds] = result;
  visit(name, check, compared, detail, origin, omission, shortfalls, known, seconds);
}

} // namespace assay
