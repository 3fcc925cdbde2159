#pragma once

#include "interpreter/scenario/Interface.h"
#include "interpreter/scenario/Scenario.h"

#include "mlir/IR/Builders.h"

namespace assay {

/// Turns what the outside does in a use into ops of a module in upstream form.
class Materializer {
public:
  Materializer(mlir::ModuleOp module, const Interface &interface,
               mlir::ImplicitLocOpBuilder &builder)
      : module(module), interface(interface), builder(builder) {}

  /// Null if it is beyond this class, such as a memref that starts inside another.
  mlir::Value make(const Datum &datum, mlir::Type type);
  /// The buffer of a global. Null if it has none.
  mlir::Value global(llvm::StringRef name);
  /// Stores the elements that are not poison. False if it cannot.
  bool write(mlir::Value buffer, const Value &contents);
  bool write(const Write &write);

  /// The indices of an element, by its position in row-major order.
  llvm::SmallVector<mlir::Value> indicesOf(int64_t position, llvm::ArrayRef<int64_t> sizes);

  /// More would make a report that nobody reads.
  static constexpr int64_t mostElements = 256;

private:
  mlir::Value makeBuffer(const Datum &datum, mlir::MemRefType type);

  mlir::ModuleOp module;
  const Interface &interface;
  mlir::ImplicitLocOpBuilder &builder;
  /// Those that were made as arguments, in order, each with one dimension.
  llvm::SmallVector<mlir::Value> buffers;
};

} // namespace assay
