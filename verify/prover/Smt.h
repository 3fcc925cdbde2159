// Connects the provers to verify/smt/, which knows nothing of checks and verdicts.
#pragma once

#include "verify/CheckOptions.h"
#include "verify/PartialVerdict.h"
#include "verify/smt/Solver.h"

namespace assay::prover {

using smt::Assignment;
using smt::Node;
using smt::Satisfiability;
using smt::Solver;
using smt::SolverResult;
using smt::Substitution;
using smt::Term;
using smt::Terms;
using smt::UnknownReason;

inline smt::SolverOptions solverOptionsOf(const CheckOptions &options) {
  return {options.solverMemoryBytes, options.smtFolder, options.onDumpError};
}

inline Limitation limitationOf(const UnknownReason &reason) {
  switch (reason.kind) {
  case UnknownReason::Kind::None:
    return {};
  case UnknownReason::Kind::OutOfTime:
    return {Cause::SolverTime, "the solver ran out of time; raise the limit with --solver-time"};
  case UnknownReason::Kind::OutOfMemory:
    return {Cause::SolverMemory, reason.detail + "; raise that with --solver-memory"};
  case UnknownReason::Kind::SolverFailed:
    return {Cause::SolverFailed, reason.detail};
  case UnknownReason::Kind::InexactOperation:
    return {Cause::InexactFloats,
            "the input and the output may differ in a float that has no exact answer"};
  }
  llvm_unreachable("every kind is listed");
}

} // namespace assay::prover
