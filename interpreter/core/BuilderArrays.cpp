// The half of Builder that works on arrays and buffers.

#include "interpreter/core/Builder.h"

namespace assay::core {

Reg Builder::filledArray(Reg element) {
  return produce(Opcode::FilledArray, element.type.array(), element.slot);
}

Reg Builder::constantArray(TableId table) {
  return produce(Opcode::ConstantArray, program.tables[table].element.array(), table);
}

Reg Builder::cloneArray(Reg array) { return produce(Opcode::CloneArray, array.type, array.slot); }

Reg Builder::getElement(Reg array, Reg position) {
  return produce(Opcode::GetElement, array.type.element(), array.slot, position.slot);
}

void Builder::setElement(Reg array, Reg position, Reg value) {
  assert(value.type.array() == array.type && "an array keeps its type");
  append(Opcode::SetElement, array.slot, position.slot, value.slot);
}

Reg Builder::allocate(Storage storage, Reg contents, Reg length, llvm::Align alignment) {
  const Reg pointer = produce(Opcode::Allocate, ScalarType::reference(), contents.slot, length.slot,
                              static_cast<uint32_t>(storage));
  function.code.back().op.operand = contents.type;
  function.code.back().alignment = alignment;
  return pointer;
}

Reg Builder::storageOf(Reg pointer, ScalarType element) {
  undefinedIf(isZero(pointer), "use of a null or poison memref");
  const Reg storage = produce(Opcode::StorageOf, storageType, pointer.slot);
  function.code.back().op.operand = element.array();
  undefinedIf(isStorage(storage, Storage::Dead), "use of a buffer that is freed or out of scope");
  return storage;
}

Reg Builder::loadBuffer(Reg pointer, ScalarType element) {
  storageOf(pointer, element);
  return produce(Opcode::Load, element.array(), pointer.slot);
}

void Builder::storeElement(Reg pointer, Reg position, Reg value) {
  undefinedIf(isStorage(storageOf(pointer, value.type), Storage::Constant),
              "write to a constant buffer");
  needOwn(pointer, value.type, "a write to a buffer that may or may not be a copy");
  append(Opcode::StoreElement, pointer.slot, position.slot, value.slot).op.operand =
      value.type.array();
}

void Builder::deallocate(Reg pointer, ScalarType element) {
  undefinedIf(negate(isStorage(storageOf(pointer, element), Storage::Heap)),
              "freeing a buffer that is not on the heap");
  store(pointer, poison(element.array()));
}

void Builder::lend(Reg pointer, ScalarType element, Loan loan) {
  storageOf(pointer, element);
  append(Opcode::Lend, pointer.slot, static_cast<uint32_t>(loan)).op.operand = element.array();
  program.hasOpenAliasing = true;
}

void Builder::needOwn(Reg pointer, ScalarType element, llvm::StringRef what) {
  appendWithReason(Opcode::NeedOwn, what, pointer.slot);
  function.code.back().op.operand = element.array();
}

} // namespace assay::core
