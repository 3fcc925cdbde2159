#pragma once

#include "interpreter/semantics/Lowering.h"
#include "interpreter/semantics/ScalarRules.h"

namespace assay {

/// The text shows a number and not its type, so a pass may widen it.
void printInteger(Lowering &lowering, core::Reg value, Signedness signedness);
void printFloat(Lowering &lowering, core::Reg value);

/// The ranked value that an unranked one is a cast of. Any other value is its own.
mlir::Value rankedSourceOf(mlir::Value value);
/// Lowers a call to one of the functions of `mlir-runner` that only a run can give a meaning to, if
/// it is one, and says so.
bool lowerRunnerCall(Lowering &lowering, mlir::Operation *call, const core::Symbol &callee);

} // namespace assay
