#pragma once

#include "interpreter/scenario/Interface.h"
#include "interpreter/scenario/Scenario.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/BuiltinOps.h"

namespace assay::reduce {

/// A witness's run on the module that is being reduced, whose origins are numbered. It tells edits
/// which constants keep that run as it is, and carries the witness over to what they make.
class FailingRun {
public:
  /// `scenario` may be empty. The module must outlive this.
  FailingRun(mlir::ModuleOp module, llvm::StringRef scenario, const Semantics &semantics,
             const Model &model);

  /// What the value, or that of which it is a copy, held last. It is `#ub.poison` for poison, zero
  /// if it was never computed, and null if it has no constant form.
  mlir::Attribute valueOf(mlir::Value value) const;

  /// The witness without what names a symbol that is gone, and with the arguments that each
  /// function now takes. A new argument gets the value that it replaced.
  std::string refit(mlir::ModuleOp edited) const;

private:
  void watchValues(mlir::ModuleOp module, llvm::StringRef text, const Semantics &semantics);
  Datum argumentFor(mlir::BlockArgument argument, core::BoundaryType type, const Call &call) const;
  mlir::Operation *opOf(llvm::StringRef symbol) const;

  Model model;
  core::Program program;
  Interface interface;
  std::optional<Scenario> scenario;
  /// By origin.
  llvm::DenseMap<mlir::Location, Value> values;
};

/// Whether `arith.constant` can make one, of modest size.
bool hasConstants(mlir::Type type);

} // namespace assay::reduce
