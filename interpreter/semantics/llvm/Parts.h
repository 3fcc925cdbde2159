// What the files of the `llvm` dialect offer to each other.
#pragma once

#include "interpreter/semantics/Semantics.h"
#include "interpreter/semantics/llvm/TypeLayout.h"

namespace assay::llvm_dialect {

void addLifetimeChecks(Semantics &semantics);
void addMemoryOps(Semantics &semantics);
void addScalarOps(Semantics &semantics);
void addVectorOps(Semantics &semantics);

/// Lowers an op on scalars or vectors, whose result may be a struct of those.
void lowerLanewise(Lowering &lowering, mlir::Operation *op, const ScalarRule &rule);
void lowerPointerComparison(Lowering &lowering, LLVM::ICmpOp op);

/// Null if the call is indirect, or has flags or bundles.
const core::Symbol *plainCalleeOf(ModuleLowering &module, LLVM::CallOp call);
/// Whether calls to the function have a rule of their own.
bool isRuntimeFunction(ModuleLowering &module, const core::Symbol &function);

/// Whether the op is a call of `memrefCopy` whose descriptors are known. See StridedCopy.cpp.
bool isStridedCopy(ModuleLowering &module, mlir::Operation *op);
mlir::Value spilledDescriptorOf(mlir::Operation *call, unsigned operand);
bool spillsForStridedCopy(ModuleLowering &module, LLVM::StoreOp store);
void lowerStridedCopy(Lowering &lowering, mlir::Operation *call);

/// How many granules of the result of a call to `malloc` are left, however it is aligned.
core::Reg usableLength(Lowering &lowering, mlir::Value allocated, core::ScalarType granule);

/// The result of `malloc`, rounded up to an alignment by arithmetic on its address:
///
///     x = ptrtoint(allocated) + (alignment - 1)
///     aligned = inttoptr(x - x % alignment)
struct AlignedPointer {
  static std::optional<AlignedPointer> of(LLVM::IntToPtrOp aligned);
  /// The same, found from its start.
  static std::optional<AlignedPointer> from(LLVM::PtrToIntOp address);

  mlir::Value allocated;
  int64_t alignment;
};

} // namespace assay::llvm_dialect
