#pragma once

#include "interpreter/Model.h"
#include "interpreter/semantics/Semantics.h"

#include "mlir/IR/BuiltinOps.h"
#include "llvm/Support/Error.h"

namespace assay {

/// The runtime's functions that print an integer, and the bits of a float.
constexpr llvm::StringLiteral printSigned = "printI64";
constexpr llvm::StringLiteral printUnsigned = "printU64";

/// The fuel for interpreting a bug report's program. It is ample, since there are only a few runs.
constexpr uint64_t standaloneFuel = 100'000'000;

/// A module in upstream dialects, with an entry function that plays a scenario. It prints all that
/// the environment would observe, one number a line, through MLIR's `c_runner_utils`.
struct RunnableModule {
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// The name of the entry function: `main`, unless that is taken.
  std::string entry;
};

/// Each op that prints a number has a `NameLoc`, such as "result 0 of f(1)". If `only` is not
/// empty, only numbers with that name are printed. Fails if the scenario cannot be expressed in IR.
llvm::Expected<RunnableModule> addMainFunction(mlir::ModuleOp input, llvm::StringRef scenario,
                                               const Semantics &semantics, const Model &model,
                                               llvm::StringRef only = "");

} // namespace assay
