// Where the parts of a value of the `llvm` dialect lie: in memory, and among its registers.
#pragma once

#include "interpreter/Model.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace assay::llvm_dialect {

namespace LLVM = mlir::LLVM;

/// Sizes and offsets in bytes, by the data layout around an op.
class TypeLayout {
public:
  explicit TypeLayout(mlir::Operation *op) : layout(mlir::DataLayout::closest(op)) {}

  /// The distance between two elements of an array. None for a type without a fixed size.
  std::optional<int64_t> strideOf(mlir::Type type) const;
  uint64_t alignmentOf(mlir::Type type) const { return layout.getTypeABIAlignment(type); }
  /// The type must have a stride.
  int64_t offsetOf(LLVM::LLVMStructType type, size_t member) const;

  /// Consecutive scalars of one type. A vector of higher rank has one run for each row.
  struct Run {
    int64_t offset;
    mlir::Type scalar;
    /// Zero for a scalar by itself.
    int64_t lanes;
  };
  /// The scalars of a type that has semantics, in the order of its registers.
  llvm::SmallVector<Run> runsOf(mlir::Type type) const;

  /// What one index of a `getelementptr` adds: `bytes`, times `index` unless that is null.
  struct Step {
    mlir::Value index;
    int64_t bytes;
  };
  std::optional<llvm::SmallVector<Step>> stepsOf(LLVM::GEPOp op) const;

private:
  void appendRuns(mlir::Type type, int64_t offset, llvm::SmallVectorImpl<Run> &runs) const;

  mlir::DataLayout layout;
};

/// The leaves of an aggregate that come before its member at this position.
llvm::SmallVector<mlir::Type> leavesBefore(mlir::Type type, llvm::ArrayRef<int64_t> position,
                                           const Model &model);

/// The value of an `llvm.mlir.constant`, or of a difference of two.
std::optional<int64_t> constantOf(mlir::Value value);

} // namespace assay::llvm_dialect
