// The memory model of the `llvm` dialect, over the buffers of the core IR.
//
//              base          position              end
//                v              v                   v
//     object: [ ... | e0 | e1 | e2 | e3 | e4 | e5 | ... ]      each element is one *granule*
//
// - A pointer is an object, and a position in it. It may access the positions from `base` up to
//   `end`, and has no other address. The null pointer has no object.
// - An object's elements all have one type, its granule. `PointerClasses` picks it: the element
//   type of the memref or the global that the pointers come from, else the only type that they
//   access, else bytes. An access of a wider type takes several granules, in little-endian order.
// - `base` is a multiple of `alignment` bytes.
// - A memref has two pointers. Its allocated pointer may free, but reaches no element. Its aligned
//   pointer reaches the elements, but may not free.
// - The environment passes a pointer as a buffer of bytes, an offset in it and a flag for null.
// - No object holds a pointer. A local variable that does is kept in registers: see StackSlots.h.
// - A pointer to a function has a reference in place of an object, and reaches no memory.
#pragma once

#include "interpreter/semantics/Shaped.h"

namespace assay::llvm_dialect {

struct Pointer {
  /// `number` picks a pointer of an aggregate that starts with pointers.
  static Pointer of(Lowering &lowering, mlir::Value value, unsigned number = 0);
  /// Takes its registers from the front of the list.
  static Pointer take(llvm::ArrayRef<core::Reg> &registers);
  static Pointer null(core::Builder &b);
  /// To the start of a whole object.
  static Pointer to(core::Builder &b, core::Reg object, core::Reg length, uint64_t alignment);

  Registers registers() const { return {object, position, base, end, alignment, mayFree}; }
  void bindTo(Lowering &lowering, mlir::Value result) const {
    lowering.bind(mlir::ValueRange(result), registers());
  }

  core::Reg object;
  core::Reg position;
  core::Reg base;
  core::Reg end;
  core::Reg alignment;
  core::Reg mayFree;
};

constexpr core::ScalarType byteType = core::ScalarType::integer(8);

inline int64_t bytesOf(core::ScalarType type) { return type.widthInMemory() / 8; }

/// The memory behind a pointer. Distances count granules from the pointer.
class Pointee {
public:
  /// Gives up on the op, and returns nothing, if the granule is not known.
  static std::optional<Pointee> of(Lowering &lowering, mlir::Value pointer, unsigned number = 0);

  /// How many granules a scalar takes. None if it takes no whole number of them.
  std::optional<int64_t> lengthOf(core::ScalarType scalar) const;
  /// Gives up where the bytes are no whole number of granules.
  core::Reg lengthOfBytes(core::Reg bytes) const;

  /// Undefined unless the granules are in bounds.
  void require(core::Reg distance, core::Reg length) const;
  /// Undefined unless the pointer is known to have this alignment.
  void requireAlignment(uint64_t alignment) const;
  /// `read` and `write` do not check bounds.
  core::Reg read(core::Reg distance, core::ScalarType scalar) const;
  void write(core::Reg distance, core::Reg value) const;

  Pointer pointer;
  core::ScalarType granule;

private:
  Pointee(Lowering &lowering, const Pointer &pointer, core::ScalarType granule)
      : pointer(pointer), granule(granule), lowering(&lowering) {}

  core::Reg positionAt(core::Reg distance, int64_t more = 0) const;

  Lowering *lowering;
};

} // namespace assay::llvm_dialect
