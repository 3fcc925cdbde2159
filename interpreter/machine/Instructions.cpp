// What each instruction does to a `Machine`, in every case. Dispatch.cpp has the short cuts.

#include "interpreter/machine/Machine.h"
#include "interpreter/machine/QuickFloats.h"

namespace assay {

using core::Instruction;
using core::Opcode;
using core::Storage;
using core::Taint;
using core::Word;

/// Work on wide integers and on the pages of arrays costs one more unit of fuel per so many words.
constexpr unsigned integerWordsPerFuel = 4;
constexpr size_t arrayWordsPerFuel = 16;

void Machine::compute(const Instruction &instruction, Word *frame) {
  const core::Operator &op = instruction.op;
  const Word lhs = frame[instruction.a];
  const Word rhs = frame[instruction.b];
  if (const std::optional<uint64_t> bits = evaluateFloatQuickly(op, lhs.bits, rhs.bits)) {
    frame[instruction.result] = {*bits, without(lhs.taint | rhs.taint, Taint::ChosenNaN)};
    return;
  }
  spent += op.operand.words() / integerWordsPerFuel;
  finishCompute(instruction, frame,
                core::evaluate(op, core::readBits(frame + instruction.a, op.operand),
                               core::readBits(frame + instruction.b, op.operand)),
                lhs.taint | rhs.taint);
}

void Machine::multiplyAdd(const Instruction &instruction, Word *frame) {
  const core::ScalarType type = instruction.op.result;
  const Word lhs = frame[instruction.a], rhs = frame[instruction.b], addend = frame[instruction.c];
  const Taint taint = lhs.taint | rhs.taint | addend.taint;
  if (const auto bits = multiplyAddQuickly(type, lhs.bits, rhs.bits, addend.bits)) {
    frame[instruction.result] = {*bits, without(taint, Taint::ChosenNaN)};
    return;
  }
  const auto at = [&](core::Slot slot) { return core::readBits(frame + slot, type); };
  finishCompute(instruction, frame,
                core::multiplyAdd(type, at(instruction.a), at(instruction.b), at(instruction.c)),
                taint);
}

void Machine::finishCompute(const Instruction &instruction, Word *frame, llvm::APInt bits,
                            Taint taint) {
  const core::Operator &op = instruction.op;
  if (op.primitive != core::Primitive::FNeg)
    taint = without(taint, Taint::ChosenNaN);
  if (isTranscendental(op.primitive))
    taint |= Taint::Inexact;
  if (choosesNaN(op.primitive) && op.result.isNaN(bits)) {
    bits = chooser.chooseNaN(op.result);
    taint |= Taint::ChosenNaN;
  }
  core::writeBits(frame + instruction.result, bits, taint);
}

void Machine::choose(const Instruction &instruction, Word *frame) {
  const core::ScalarType type = instruction.op.result;
  const Word condition = frame[instruction.b];
  Word *result = frame + instruction.result;
  if (condition.bits)
    core::writeBits(result, chooser.choose(type), Taint::Chosen);
  else
    copyValue(result, frame + instruction.a, type);
  result->taint |= condition.taint;
}

void Machine::reinterpret(const Instruction &instruction, Word *frame) {
  Word *result = frame + instruction.result;
  copyValue(result, frame + instruction.a, instruction.op.result);
  if (hasAny(result->taint, Taint::ChosenNaN)) {
    result->taint = without(result->taint, Taint::ChosenNaN) | Taint::Chosen;
    chooser.noteNaNBitsRead();
  }
}

bool Machine::collectGarbage() {
  arrays.collect(stack, memory);
  return hasRoomFor(0);
}

bool Machine::fillArray(const Instruction &instruction, Word *frame) {
  const Value element = Value::read(frame + instruction.a, instruction.op.result.element());
  importValue(frame + instruction.result, Value::array(Elements(element)));
  return collectGarbage();
}

bool Machine::loadTable(const Instruction &instruction, Word *frame) {
  importValue(frame + instruction.result,
              Value::array(Elements(program.tables[instruction.a], standIns)));
  return collectGarbage();
}

bool Machine::cloneArray(const Instruction &instruction, Word *frame) {
  Word *const result = frame + instruction.result;
  importValue(result, exportValue(frame + instruction.a, instruction.op.result));
  result->taint = without(result->taint, Taint::Poison);
  return collectGarbage();
}

void Machine::getElement(const Instruction &instruction, Word *frame) {
  Word *const result = frame + instruction.result;
  const Taint taint = frame[instruction.a].taint | frame[instruction.b].taint;
  if (const Elements *elements = arrays.find(frame[instruction.a].bits))
    elements->get(frame[instruction.b].bits, result);
  else
    Value::poison(instruction.op.result).write(result);
  result->taint |= taint;
}

bool Machine::setElement(Word array, const Instruction &instruction, Word *frame) {
  profileSink(instruction, instruction.c, frame);
  // The position decides what every other element holds afterwards, so it taints the whole run.
  const Word position = readForControl(frame[instruction.b]);
  spent += arrays.set(array.bits, position.bits, frame + instruction.c) / arrayWordsPerFuel;
  return collectGarbage();
}

bool Machine::allocateBuffer(const Instruction &instruction, Word *frame) {
  const auto storage = static_cast<Storage>(instruction.c);
  frame[instruction.result] = {objects.size()};
  if (storage == Storage::Stack)
    stackObjects.push_back(objects.size());
  objects.push_back({static_cast<uint32_t>(memory.size()), instruction.op.operand, storage,
                     static_cast<int64_t>(frame[instruction.b].bits)});
  memory.push_back(frame[instruction.a]);
  return collectGarbage();
}

void Machine::leaveScope(size_t olderObjects) {
  for (; stackObjects.size() > olderObjects; stackObjects.pop_back())
    *wordsOf(stackObjects.back()) = {0, Taint::Poison};
}

static Outcome writeToReadOnly(const Instruction &store) {
  return {
      .kind = OutcomeKind::Undefined, .site = store.site, .reason = "write to read-only memory"};
}

static std::optional<Outcome> outOfMemoryUnless(bool fits, const Instruction &instruction) {
  return fits ? std::nullopt : std::optional(Outcome{OutcomeKind::OutOfMemory, instruction.site});
}

std::optional<Outcome> Machine::executeOnObject(const Instruction &instruction, Word *frame) {
  const core::ScalarType type = instruction.op.result;
  Word *const result = frame + instruction.result;
  const ObjectId object = readForControl(frame[instruction.a]).bits;
  switch (instruction.opcode) {
  case Opcode::Load:
    copyValue(result, wordsOf(object), type);
    break;
  case Opcode::Store:
    if (!type.isArray() && objects[object].readOnly == 0)
      return writeToReadOnly(instruction);
    // A whole buffer is stored only to free it.
    noteChange(object, core::AliasKind::Tensor);
    profileSink(instruction, instruction.b, frame);
    copyValue(wordsOf(object), frame + instruction.b, type);
    if (isOverlaid(object))
      freeOverlays(object);
    break;
  case Opcode::StorageOf: {
    const bool isDead = hasAny(wordsOf(object)->taint, Taint::Poison);
    *result = {static_cast<uint64_t>(isDead ? Storage::Dead : objects[object].storage)};
    break;
  }
  case Opcode::StoreElement: {
    const auto position = static_cast<int64_t>(frame[instruction.b].bits);
    const bool fits = setElement(*wordsOf(object), instruction, frame);
    if (objects[object].readOnly == position)
      return writeToReadOnly(instruction);
    if (isOverlaid(object))
      updateOverlays(object, position);
    return outOfMemoryUnless(fits, instruction);
  }
  case Opcode::Lend: {
    core::AliasKind &kind = objects[object].aliasKind;
    kind = std::max(kind, static_cast<core::AliasKind>(instruction.b));
    break;
  }
  default:
    noteChange(object);
  }
  return std::nullopt;
}

// An opcode without a case below must not compile.
#pragma clang diagnostic push
#pragma clang diagnostic error "-Wswitch"
std::optional<Outcome> Machine::execute(const Instruction &instruction, Word *frame) {
  const core::ScalarType type = instruction.op.result;
  Word *const result = frame + instruction.result;
  switch (instruction.opcode) {
  case Opcode::ComputeNarrow: {
    const Word lhs = frame[instruction.a];
    const Word rhs = frame[instruction.b];
    *result = {core::evaluateNarrow(instruction.op, lhs.bits, rhs.bits), lhs.taint | rhs.taint};
    break;
  }
  case Opcode::Compute:
    compute(instruction, frame);
    break;
  case Opcode::MultiplyAdd:
    multiplyAdd(instruction, frame);
    break;
  case Opcode::Copy:
    copyValue(result, frame + instruction.a, type);
    break;
  case Opcode::Reinterpret:
    reinterpret(instruction, frame);
    break;
  case Opcode::Select: {
    const Word condition = frame[instruction.a];
    copyValue(result, frame + (condition.bits ? instruction.b : instruction.c), type);
    result->taint |= condition.taint;
    break;
  }
  case Opcode::PoisonIf: {
    const Word condition = frame[instruction.b];
    copyValue(result, frame + instruction.a, type);
    result->taint |= condition.bits ? condition.taint | Taint::Poison : condition.taint;
    break;
  }
  case Opcode::Choose:
    choose(instruction, frame);
    break;
  case Opcode::Approximate:
    copyValue(result, frame + instruction.a, type);
    result->taint |= Taint::Inexact;
    break;
  case Opcode::UndefinedIf:
    if (const Word condition = readForControl(frame[instruction.a]);
        condition.bits || hasAny(condition.taint, Taint::Poison))
      return Outcome{OutcomeKind::Undefined, instruction.site};
    break;
  case Opcode::ExcludedIf:
    if (const Word condition = readForControl(frame[instruction.a]);
        condition.bits && !hasAny(condition.taint, Taint::Poison))
      return Outcome{OutcomeKind::Undefined, instruction.site, Outcome::Detail::Excluded};
    break;

  case Opcode::LoadGlobal:
    copyValue(result, wordsOf(instruction.a + 1), type);
    break;
  case Opcode::StoreGlobal:
    profileSink(instruction, instruction.b, frame);
    copyValue(wordsOf(instruction.a + 1), frame + instruction.b, type);
    break;
  case Opcode::AddressOf:
    *result = {instruction.a + 1};
    break;
  case Opcode::Load:
  case Opcode::Store:
  case Opcode::StorageOf:
  case Opcode::StoreElement:
  case Opcode::Lend:
  case Opcode::NeedOwn:
    return executeOnObject(instruction, frame);

  case Opcode::FilledArray:
    return outOfMemoryUnless(fillArray(instruction, frame), instruction);
  case Opcode::ConstantArray:
    return outOfMemoryUnless(loadTable(instruction, frame), instruction);
  case Opcode::CloneArray:
    return outOfMemoryUnless(cloneArray(instruction, frame), instruction);
  case Opcode::Shape:
  case Opcode::PerhapsUndefinedIf:
    break;
  case Opcode::GetElement:
    getElement(instruction, frame);
    break;
  case Opcode::SetElement:
    return outOfMemoryUnless(setElement(frame[instruction.a], instruction, frame), instruction);
  case Opcode::Allocate:
    return outOfMemoryUnless(allocateBuffer(instruction, frame), instruction);
  case Opcode::Overlays:
    *result = {bytesOf(frame[instruction.a].bits) == bytesOf(frame[instruction.b].bits)};
    break;
  case Opcode::EnterScope:
    *result = {stackObjects.size()};
    break;
  case Opcode::LeaveScope:
    leaveScope(frame[instruction.a].bits);
    break;

  case Opcode::Trap:
    return Outcome{OutcomeKind::Trapped, instruction.site};
  case Opcode::Undefined:
    return Outcome{OutcomeKind::Undefined, instruction.site};
  case Opcode::Unsupported:
    return Outcome{OutcomeKind::Unsupported, instruction.site};
  case Opcode::Event:
  case Opcode::OpaqueEvent:
  case Opcode::Print:
  case Opcode::Call:
  case Opcode::Return:
  case Opcode::Jump:
  case Opcode::Branch:
    llvm_unreachable("the dispatch loop runs these");
  }
  return std::nullopt;
}
#pragma clang diagnostic pop

bool Machine::mayUseBuffers(ObjectId first, ObjectId second) {
  if (first == 0 || second == 0 || std::max(first, second) >= objects.size())
    return true;
  const Elements *lhs = arrays.find(wordsOf(first)->bits);
  const Elements *rhs = arrays.find(wordsOf(second)->bits);
  return !lhs || !rhs || symbolic->allowsUseOf(*lhs, *rhs);
}

std::optional<Outcome> Machine::executeSymbolically(const Instruction &instruction, Word *frame) {
  using enum core::OperandRole;
  const auto unsupportedUnless = [&](bool holds) {
    return holds ? std::nullopt
                 : std::optional(Outcome{OutcomeKind::Unsupported, instruction.site});
  };
  const Opcode opcode = instruction.opcode;
  const core::ScalarType type = instruction.op.result;
  Word &result = frame[instruction.result];
  const auto has = [&](std::initializer_list<core::OperandRole> roles) {
    return llvm::any_of(instruction.fields(), [&](core::Field field) {
      return llvm::is_contained(roles, field.role) && frame[field.value].isSymbolic();
    });
  };
  if (has({Position})) {
    const Elements *array =
        opcode == Opcode::GetElement ? arrays.find(frame[instruction.a].bits) : nullptr;
    const Taint taint = frame[instruction.a].taint | frame[instruction.b].taint;
    const bool isKnown = array && symbolic->gather(*array, frame[instruction.b], result);
    result.taint |= taint;
    return unsupportedUnless(isKnown);
  }
  if (has({Operand, Condition}) || opcode == Opcode::Choose || opcode == Opcode::Approximate)
    return unsupportedUnless(!type.isArray() && type != core::ScalarType::reference() &&
                             symbolic->evaluate(instruction, frame));

  const bool comparesPointers =
      opcode == Opcode::Overlays ||
      (opcode == Opcode::ComputeNarrow && instruction.op.operand == core::ScalarType::reference());
  if (comparesPointers && frame[instruction.a].bits != frame[instruction.b].bits &&
      !mayUseBuffers(frame[instruction.a].bits, frame[instruction.b].bits))
    return unsupportedUnless(false);
  if (opcode == Opcode::Store &&
      !mayUseBuffers(frame[instruction.a].bits, frame[instruction.a].bits))
    return unsupportedUnless(false);
  if (const Elements *array =
          opcode == Opcode::CloneArray ? arrays.find(frame[instruction.a].bits) : nullptr;
      array && !symbolic->allowsUseOf(*array, *array))
    return unsupportedUnless(false);

  if (const std::optional<Outcome> outcome = execute(instruction, frame))
    return outcome;
  if (opcode == Opcode::PoisonIf && type.isArray() && hasAny(result.taint, Taint::Poison))
    symbolic->notePoisonArray();
  if (opcode == Opcode::StoreElement)
    symbolic->noteStore(*arrays.find(wordsOf(frame[instruction.a].bits)->bits),
                        static_cast<int64_t>(frame[instruction.b].bits), frame[instruction.c]);
  if (opcode == Opcode::GetElement && symbolic->watchesLoads)
    if (const Elements *array = arrays.find(frame[instruction.a].bits))
      symbolic->noteLoad(*array, static_cast<int64_t>(frame[instruction.b].bits), result);
  return std::nullopt;
}

} // namespace assay
