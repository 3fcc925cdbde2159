// Ties say which results of a function or call alias which operands. Internal to the dialect.
#pragma once

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

namespace assay::util {

/// The entry of `tied_operands` for a result that aliases no operand.
inline constexpr int64_t untied = -1;

/// The `tied_operands` that lists `positions`; null when there are no results.
mlir::ArrayAttr getTiesAttr(mlir::Builder &builder, llvm::ArrayRef<int64_t> positions);

/// The operand position of each result, or nothing at all if no result is tied. Passes that drop
/// results do not know of `tied_operands`, so the length of a list without ties means nothing.
llvm::SmallVector<int64_t> readTies(mlir::ArrayAttr ties);

mlir::LogicalResult verifyTies(mlir::Operation *op, mlir::ArrayAttr ties, size_t numOperands,
                               size_t numResults);

struct ParsedResults {
  llvm::SmallVector<mlir::Type> types;
  llvm::SmallVector<int64_t> ties;
  llvm::SmallVector<mlir::DictionaryAttr> attrs;
};

/// Parses `()`, one item, or a parenthesised list, where an item is `T`, `%x` or `%x as T`.
/// With `allowAttrs`, an item in parentheses may be followed by a dictionary.
mlir::ParseResult parseResults(mlir::OpAsmParser &parser,
                               llvm::ArrayRef<mlir::OpAsmParser::UnresolvedOperand> operands,
                               llvm::ArrayRef<mlir::Type> operandTypes, bool allowAttrs,
                               ParsedResults &results);

/// The inverse of `parseResults`. `ties` is as `readTies` gives it, and `attrs` may be null.
void printResults(mlir::OpAsmPrinter &printer, mlir::FunctionType type,
                  llvm::ArrayRef<int64_t> ties, mlir::ArrayAttr attrs,
                  llvm::function_ref<void(size_t position)> printOperand);

} // namespace assay::util
