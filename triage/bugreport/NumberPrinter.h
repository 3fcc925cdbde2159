#pragma once

#include "triage/bugreport/Materializer.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace assay {

/// Prints an integer as a signed number, and the bits of a float as an unsigned one.
constexpr llvm::StringLiteral printSigned = "printI64";
constexpr llvm::StringLiteral printUnsigned = "printU64";

/// Builds the ops that print values. See `addMainFunction`.
class NumberPrinter {
public:
  NumberPrinter(mlir::ModuleOp module, mlir::ImplicitLocOpBuilder &builder, Materializer &values,
                llvm::StringRef only)
      : module(module), builder(builder), values(values), only(only) {}

  /// `sizes` are needed where the type leaves them open. It leaves out what it cannot print.
  void print(mlir::Value value, const llvm::Twine &name, llvm::ArrayRef<int64_t> sizes = {});
  /// At the start of an external function: a number for the function, and its arguments.
  void printCallOf(mlir::func::FuncOp function);
  /// At the same place: how often it has been called before.
  mlir::Value countCall(llvm::StringRef function);
  /// Erases what was built only for numbers that were left out.
  void eraseUnused();

private:
  void printScalar(mlir::Value value, std::string name);
  void call(llvm::StringRef function, mlir::ValueRange arguments, mlir::Location location);

  mlir::ModuleOp module;
  mlir::ImplicitLocOpBuilder &builder;
  Materializer &values;
  llvm::StringRef only;
  int64_t externals = 0;
};

} // namespace assay
