// Follows each result of `bufferization.to_tensor` to its uses. Once bufferized, such a tensor is
// its buffer, so it matters what happens to the buffer while the tensor is in use.
#pragma once

#include "interpreter/semantics/Lowering.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"

namespace assay {

/// How one `to_tensor` and its buffer are used.
struct TensorOfBuffer {
  /// How the buffer must be lent. `None` if the tensor is dead before any memory changes.
  core::AliasKind aliasKind = core::AliasKind::None;
  /// The tensor is `writable`, and some op might compute in its place.
  bool mayBeOverwritten = false;
  /// A memref op uses the buffer while its contents may be overwritten.
  bool isOverwritingSeen = false;
  /// The `materialize_in_destination` into the tensor that decides what the buffer holds, or null.
  mlir::Operation *finalWrite = nullptr;
};

/// For `ModuleLowering::fact`.
class TensorsOfBuffers {
public:
  explicit TensorsOfBuffers(ModuleLowering &module);

  const TensorOfBuffer &of(mlir::bufferization::ToTensorOp op) const { return tensors.at(op); }
  /// The buffers that earlier ops gave to tensor code, and that `restrict` on either op keeps apart
  /// from the buffer of `op`.
  llvm::SmallVector<mlir::Value> restrictedAgainst(mlir::Operation *op) const;

  /// The ops that surely read a buffer through a tensor when it may have been freed.
  llvm::DenseMap<mlir::Operation *, llvm::SmallVector<mlir::Value, 1>> lateReads;
  /// The ops that access a buffer through a tensor in a way that has no semantics. Both sides must
  /// run them on the same values, and in the same order among the opaque ops.
  llvm::DenseSet<mlir::Operation *> orderedOps;

private:
  /// Tensors that may alias a buffer from outside the block of its `to_tensor`.
  struct Escaped {
    llvm::SetVector<mlir::Value> values;
    bool leaveFunction = false;
    bool enterFunction = false;
  };

  void follow(ModuleLowering &module, mlir::bufferization::ToTensorOp op, Escaped &escaped);
  void followEscaped(ModuleLowering &module, Escaped &escaped, bool ordersReads);

  llvm::DenseMap<mlir::Operation *, TensorOfBuffer> tensors;
  /// Each `to_tensor`, and each `materialize_in_destination` with `restrict`.
  std::vector<mlir::Operation *> conversions;
};

/// Emits what the op's use of such tensors needs. Call it before the op is lowered.
void checkTensorsOfBuffers(Lowering &lowering, mlir::Operation *op);

} // namespace assay
