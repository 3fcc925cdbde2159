#pragma once

#include "interpreter/semantics/Attributes.h"
#include "verify/CheckOptions.h"
#include "verify/CheckResult.h"
#include "verify/Sides.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay {

class Semantics;

/// The two modules of a check, which may be lowered under several models.
struct ModulePair {
  mlir::ModuleOp before;
  mlir::ModuleOp after;
  const Semantics &semantics;
  /// Whether the modules differ, locations aside.
  bool areDifferent;
  TagSet changedTags = {};
};

/// The interface of the result has no symbols yet.
Sides lowerSides(const ModulePair &modules, const Model &model);

/// Fills in the interface, for running scenarios without a check.
void matchInterface(Sides &sides, const CheckOptions &options);

/// Checks the modules under just `options.model`, by which `lowerSides` has made `sides`.
CheckResult checkLowered(const ModulePair &modules, Sides &sides, const CheckOptions &options);

} // namespace assay
