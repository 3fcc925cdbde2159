// A *template* is a module that holds an op's definition, with the function type and the holes of
// the op's probe. See Probe.h. Casts lead from those types to the ones that the definition uses.
#pragma once

#include "harness/definitions/Probe.h"
#include "interpreter/Model.h"

#include "llvm/Support/Error.h"

namespace assay::definitions {

/// Turns what a lowering made of `probe` into a template, in place. The error says why it is none.
llvm::Error makeTemplate(mlir::ModuleOp probe, mlir::ModuleOp lowered, const Model &model);

/// Whether the op converts a value to or from the type that stands for it, and does no more.
bool isBridge(mlir::Operation *op);

/// Puts templates in the place of ops. The replaced ops live as long as this does, since a later
/// plan may have absorbed them.
class Instantiator {
public:
  Instantiator(const Instantiator &) = delete;
  Instantiator &operator=(const Instantiator &) = delete;
  /// Every side gets the declarations that one of them needs.
  explicit Instantiator(llvm::ArrayRef<mlir::ModuleOp> sides) : sides(sides) {}
  ~Instantiator();

  void replace(const ProbePlan &plan, mlir::ModuleOp definition);
  /// Gives an argument of the function the type that `definition` takes, and derives its old value.
  void deriveArgument(mlir::func::FuncOp function, unsigned number, mlir::ModuleOp definition);

private:
  void importSymbols(mlir::ModuleOp definition, mlir::ModuleOp into);

  llvm::ArrayRef<mlir::ModuleOp> sides;
  llvm::DenseSet<std::pair<mlir::Operation *, mlir::Operation *>> imported;
  llvm::DenseMap<mlir::Operation *, llvm::DenseSet<mlir::StringAttr>> symbolNames;
  mlir::Block replaced;
};

} // namespace assay::definitions
