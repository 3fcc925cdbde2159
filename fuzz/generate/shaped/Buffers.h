// Makes memrefs, and keeps track of what they alias and how long they live.
#pragma once

#include "fuzz/generate/Draft.h"

namespace assay::generate {

/// The slot of an element of a tensor or a memref: what may be stored, and what a load gives.
Slot elementSlotOf(const Draft &draft, mlir::Value shaped);
inline bool isWritable(const Draft &draft, mlir::Value memref) {
  return !draft.facts.buffers.lookup(memref).isReadOnly;
}
/// Whether a write through one memref may change what the other holds.
bool mayInterfere(const Draft &draft, mlir::Value lhs, mlir::Value rhs);
/// Records that `view` aliases `source`, and returns `view`.
mlir::Value inheritBuffer(Draft &draft, mlir::Value view, mlir::Value source);
/// Offers a scalar or a vector that was read from `source`, a tensor or a memref.
void offerRead(Draft &draft, mlir::Value value, mlir::Value source);

/// A `memref.load` of the element at `indices`, or a `memref.store` of a random value to it.
void emitElementLoad(Draft &draft, mlir::Value buffer, mlir::ValueRange indices);
void emitElementStore(Draft &draft, mlir::Value buffer, mlir::ValueRange indices);

enum class Storage : uint8_t { Heap, Stack };

/// A new buffer that has `shape` at run time. It is filled, unless memory may hold poison.
mlir::Value makeBuffer(Draft &draft, llvm::ArrayRef<int64_t> shape, mlir::Type element,
                       Storage storage = Storage::Heap);
/// A view of a new buffer, in which no two elements overlap.
mlir::Value makeStridedBuffer(Draft &draft, mlir::MemRefType type);
void createCopy(Draft &draft, mlir::Value source, mlir::Value target);
/// A new buffer, without a layout, that holds what `source` does.
mlir::Value makeCopy(Draft &draft, mlir::Value source);

/// Adds a `memref.global` to the module, uninitialized if `elements` is null.
GlobalBuffer declareBuffer(Draft &draft, mlir::MemRefType type, mlir::DenseElementsAttr elements,
                           bool isConstant, bool isPublic);
mlir::Value makeGlobalBuffer(Draft &draft, const GlobalBuffer &global);
/// A new constant global, as a value.
mlir::Value makeConstantBuffer(Draft &draft, mlir::DenseElementsAttr elements);

} // namespace assay::generate
