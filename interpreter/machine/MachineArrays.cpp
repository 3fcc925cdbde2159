// The half of Machine that runs the instructions on arrays and buffers.

#include "interpreter/machine/Machine.h"

namespace assay {

using core::Opcode;
using core::Storage;
using core::Taint;
using core::Word;

Value Machine::exportValue(const Word *words, core::ScalarType type) const {
  Value value = Value::read(words, type);
  if (type.isArray())
    value.elements = value.isPoison() ? std::make_shared<Elements>(Value::poison(type.element()))
                                      : arrays.share(words->bits);
  return value;
}

void Machine::importValue(Word *words, const Value &value) {
  if (value.type.isArray())
    *words = {arrays.add(value.elements), value.taint};
  else
    value.write(words);
}

Value Machine::initialContents(const core::Global &global) const {
  if (global.table)
    return Value::array(Elements(program.tables[*global.table]));
  const core::ScalarType element = global.type.element();
  const bool isPoison = global.initial == core::InitialValue::Poison;
  return Value::array(Elements(isPoison ? Value::poison(element) : Value::zero(element)));
}

void Machine::setElement(Word array, Word position, const Word *value) {
  // Which element changes decides what all the others hold.
  steering |= without(position.taint, Taint::Poison);
  constexpr size_t wordsAnInstruction = 16;
  spent += arrays.set(array.bits, position.bits, value) / wordsAnInstruction;
}

void Machine::leaveScope(size_t olderObjects) {
  for (; stackObjects.size() > olderObjects; stackObjects.pop_back())
    *wordsOf(stackObjects.back()) = {0, Taint::Poison};
}

bool Machine::runOnArrays(const core::Instruction &instruction, Word *frame) {
  const core::ScalarType type = instruction.op.result;
  Word *const result = frame + instruction.result;
  const auto pointer = [&]() -> ObjectId {
    steering |= without(frame[instruction.a].taint, Taint::Poison);
    return frame[instruction.a].bits;
  };
  switch (instruction.opcode) {
  case Opcode::FilledArray:
    importValue(result, Value::array(Elements(Value::read(frame + instruction.a, type.element()))));
    break;
  case Opcode::ConstantArray:
    importValue(result, Value::array(Elements(program.tables[instruction.a])));
    break;
  case Opcode::CloneArray:
    importValue(result, exportValue(frame + instruction.a, type));
    result->taint = without(result->taint, Taint::Poison);
    break;
  case Opcode::GetElement: {
    const Taint taint = frame[instruction.a].taint | frame[instruction.b].taint;
    if (const Elements *elements = arrays.find(frame[instruction.a].bits))
      elements->get(frame[instruction.b].bits, result);
    else
      Value::poison(type).write(result);
    result->taint |= taint;
    return true;
  }
  case Opcode::SetElement:
    profileOutlet(instruction, instruction.c, frame);
    setElement(frame[instruction.a], frame[instruction.b], frame + instruction.c);
    break;
  case Opcode::Allocate: {
    const auto storage = static_cast<Storage>(instruction.c);
    *result = {objects.size()};
    if (storage == Storage::Stack)
      stackObjects.push_back(objects.size());
    objects.push_back({static_cast<uint32_t>(memory.size()), instruction.op.operand, storage,
                       static_cast<int64_t>(frame[instruction.b].bits)});
    memory.push_back(frame[instruction.a]);
    break;
  }
  case Opcode::StorageOf: {
    const ObjectId object = pointer();
    const bool isDead = hasAny(wordsOf(object)->taint, Taint::Poison);
    *result = {static_cast<uint64_t>(isDead ? Storage::Dead : objects[object].storage)};
    return true;
  }
  case Opcode::StoreElement:
    profileOutlet(instruction, instruction.c, frame);
    setElement(*wordsOf(pointer()), frame[instruction.b], frame + instruction.c);
    break;
  case Opcode::Lend: {
    core::Loan &loan = objects[pointer()].loan;
    loan = std::max(loan, static_cast<core::Loan>(instruction.b));
    return true;
  }
  case Opcode::NeedOwn:
    noteChange(pointer());
    return true;
  case Opcode::EnterScope:
    *result = {stackObjects.size()};
    return true;
  case Opcode::LeaveScope:
    leaveScope(frame[instruction.a].bits);
    return true;
  default:
    llvm_unreachable("not an instruction on arrays");
  }
  arrays.collect(stack, memory);
  return hasRoomFor(0);
}

} // namespace assay
