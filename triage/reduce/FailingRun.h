#pragma once

#include "interpreter/machine/Value.h"
#include "interpreter/scenario/Scenario.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/BuiltinAttributeInterfaces.h"
#include "mlir/IR/BuiltinOps.h"

namespace assay::reduce {

/// The run of the counterexample on the module under reduction. It tells edits which constant can
/// replace a value without changing the run, and adapts the counterexample to an edited module.
/// Values are identified by their origins, so the module must have been through `numberOrigins`.
class FailingRun {
public:
  /// `scenario` may be empty. The module must outlive the run.
  FailingRun(mlir::ModuleOp module, llvm::StringRef scenario, const Semantics &semantics,
             const Model &model);

  /// The last value that `value`, or its original, had in the run: `#ub.poison` for poison, zero if
  /// it was never computed, and null if its type has no constants.
  mlir::Attribute valueOf(mlir::Value value) const;

  /// The scenario, adapted to `edited`. Parts that name an erased symbol are dropped, and calls
  /// follow the new signatures. A new argument gets the value of the op that it replaced.
  std::string adaptScenario(mlir::ModuleOp edited) const;

private:
  void watchValues(mlir::ModuleOp module, llvm::StringRef text);
  InterfaceValue argumentFor(mlir::BlockArgument argument, core::BoundaryType type, uint32_t entry,
                             const InterfaceValues &given) const;
  /// The arguments of a call of `entry`, adapted to `edited`, which may be null. Nothing if that is
  /// no function that can be called.
  std::optional<InterfaceValues> adaptArguments(mlir::Operation *edited, uint32_t entry,
                                                const InterfaceValues &given) const;
  mlir::Operation *opOf(llvm::StringRef symbol) const;

  const Semantics &semantics;
  Model model;
  std::optional<ExpandedModule> expanded;
  core::Program program;
  Interface interface;
  std::optional<Scenario> scenario;
  /// The recorded values, by origin.
  llvm::DenseMap<mlir::Location, Value> values;
};

/// Whether `arith.constant` can make a value of this type, of modest size.
bool hasConstants(mlir::Type type);

/// Converts an interpreter value to a constant of a scalar or statically shaped type. Poison gives
/// arbitrary bits.
mlir::TypedAttr attributeOf(const Value &value, mlir::Type type);

} // namespace assay::reduce
