#pragma once

#include "interpreter/Model.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace assay {

/// A module in upstream form, with a function that plays a witness and prints what can be seen, one
/// number a line, through the functions of MLIR's `c_runner_utils`.
struct RunnableModule {
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// It is `main`, unless that is taken.
  std::string entry;
};

/// The location of each op that prints a number is a name, such as "result 0 of f(1)". If `only` is
/// not empty, all with other names are left out. Fails if the witness is beyond it.
llvm::Expected<RunnableModule> addMainFunction(mlir::ModuleOp input, llvm::StringRef scenario,
                                               const Semantics &semantics, const Model &model,
                                               llvm::StringRef only = "");

} // namespace assay
