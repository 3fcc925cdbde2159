#include "interpreter/machine/Machine.h"

#include "interpreter/machine/Overlay.h"
#include "interpreter/machine/QuickFloats.h"

namespace assay {

using core::Instruction;
using core::Opcode;
using core::Reg;
using core::Storage;
using core::Taint;
using core::Word;

/// Short runs are never snapshotted.
constexpr uint64_t firstCheckpoint = 1024;

/// Work on wide integers and on the pages of arrays costs one more unit of fuel per so many words.
constexpr unsigned integerWordsPerFuel = 4;
constexpr size_t arrayWordsPerFuel = 16;

Machine::Machine(const core::Program &program) : program(program) {}

void Machine::restart(const Limits &newLimits, llvm::ArrayRef<Choice> script) {
  limits = newLimits;
  chooser.restart(script);
  controlTaint = Taint::None;
  spent = 0;
  scheduleCheckpoint(firstCheckpoint);

  memory.clear();
  arrays.clear();
  stackObjects.clear();
  objects.assign(1, Object{});
  for (const core::Global &global : program.globals) {
    Value initial{global.type, global.constant};
    if (global.type.isArray())
      initial = initialContents(global);
    else if (global.initial == core::InitialValue::Choice)
      initial = {global.type, chooser.choose(global.type), Taint::Chosen};
    if (global.boundaryType().isOpaque())
      initial.taint |= core::opaqueTaint;
    initial.length = global.length().value_or(0);
    objects[allocate(initial)].storage = global.storage;
  }
}

std::optional<Machine::SavedState> Machine::save() const {
  if (chooser.hasChosen() || errorAnalysis)
    return std::nullopt;
  return SavedState{limits.memoryBytes, controlTaint, spent, nextCheckpoint, objects,
                    stackObjects,       arrays,       memory};
}

bool Machine::resume(const SavedState &from, const Limits &newLimits,
                     llvm::ArrayRef<Choice> script) {
  if (((observer || errorAnalysis) && from.spent != 0) || from.spent > newLimits.fuel ||
      from.memoryLimit > newLimits.memoryBytes)
    return false;
  limits = newLimits;
  chooser.restart(script);
  controlTaint = from.controlTaint;
  spent = from.spent;
  scheduleCheckpoint(from.nextCheckpoint);
  objects = from.objects;
  stackObjects = from.stackObjects;
  arrays = from.arrays;
  memory = from.memory;
  return true;
}

ObjectId Machine::allocate(const Value &contents) {
  const ObjectId object = objects.size();
  objects.push_back({static_cast<uint32_t>(memory.size()), contents.type,
                     contents.type.isArray() ? core::Storage::Heap : core::Storage::Variable,
                     contents.length});
  memory.resize(memory.size() + contents.type.words());
  write(object, contents);
  return object;
}

ObjectId Machine::overlay(ObjectId other, core::ScalarType element, int64_t first, int64_t end) {
  if (!isOverlaid(other))
    objects[other].bytesOf = other;
  const ObjectId object =
      allocate(Value::array(viewBytesAs(read(other), element, first, end), end));
  objects[object].bytesOf = objects[other].bytesOf;
  return object;
}

void Machine::updateOverlays(ObjectId written, int64_t position) {
  const Value value = read(written).elements->at(position);
  const ObjectId bytes = objects[written].bytesOf;
  for (const ObjectId object : llvm::seq<ObjectId>(bytes, objects.size())) {
    const uint64_t array = wordsOf(object)->bits;
    if (object == written || objects[object].bytesOf != bytes || !arrays.find(array))
      continue;
    for (const auto &[place, element] : changesByStore(*arrays.find(array), position, value)) {
      llvm::SmallVector<Word, 1> words(element.type.words());
      element.write(words.data());
      arrays.set(array, place, words.data());
    }
  }
}

void Machine::freeOverlays(ObjectId freed) {
  for (const ObjectId object : llvm::seq<ObjectId>(bytesOf(freed), objects.size()))
    if (bytesOf(object) == bytesOf(freed))
      *wordsOf(object) = *wordsOf(freed);
}

Value Machine::read(ObjectId object) const {
  Value value = exportValue(&memory[objects[object].firstWord], objects[object].type);
  value.length = objects[object].length;
  return value;
}

static void copyValue(Word *to, const Word *from, core::ScalarType type) {
  *to = *from;
  for (unsigned i = 1; i < type.words(); ++i) [[unlikely]]
    to[i] = from[i];
}

static void copyValues(Word *toFrame, llvm::ArrayRef<Reg> targets, const Word *fromFrame,
                       llvm::ArrayRef<Reg> sources) {
  for (const auto [target, source] : llvm::zip_equal(targets, sources))
    copyValue(toFrame + target.slot, fromFrame + source.slot, source.type);
}

void Machine::readValues(const Word *frame, llvm::ArrayRef<Reg> registers, Values &values) const {
  values.clear();
  for (const Reg reg : registers)
    values.push_back(exportValue(frame + reg.slot, reg.type));
}

void Machine::writeValues(Word *frame, llvm::ArrayRef<Reg> registers,
                          llvm::ArrayRef<Value> values) {
  for (const auto [reg, value] : llvm::zip_equal(registers, values))
    importValue(frame + reg.slot, value);
}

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
  const auto at = [&](core::Slot slot) { return core::readBits(frame + slot, type); };
  finishCompute(instruction, frame,
                core::multiplyAdd(type, at(instruction.a), at(instruction.b), at(instruction.c)),
                frame[instruction.a].taint | frame[instruction.b].taint |
                    frame[instruction.c].taint);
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

Outcome Machine::raiseEvent(const core::Function &external, const Instruction &instruction,
                            Word *frame, EventHandler onEvent) {
  snapshot.position = nullptr;
  Values arguments;
  Values results;
  readValues(frame, external.list(instruction.b), arguments);
  const core::SiteId site = callers.empty() ? instruction.site : callers.back().call->site;
  const Outcome outcome = onEvent(external, site, arguments, results);
  // A callback may have moved the stack.
  if (outcome.kind == OutcomeKind::Returned)
    writeValues(&stack[stack.size() - external.frame.size()], external.list(instruction.c),
                results);
  return outcome;
}

Outcome Machine::print(const core::Function &function, const Instruction &instruction,
                       const Word *frame, EventHandler onEvent) {
  snapshot.position = nullptr;
  profileSinks(function, instruction, frame);
  Values arguments;
  Values none;
  readValues(frame, function.list(instruction.b), arguments);
  return onEvent(program.prints[instruction.a], instruction.site, arguments, none);
}

void Machine::profileSinks(const core::Function &function, const Instruction &instruction,
                           const Word *frame) {
  if (profiler)
    for (const auto [index, reg] : llvm::enumerate(function.list(instruction.b)))
      // A register that is listed twice counts once.
      if (hasAny(frame[reg.slot].taint, Taint::Poison) &&
          llvm::none_of(function.list(instruction.b).take_front(index),
                        [&](Reg earlier) { return earlier.slot == reg.slot; }))
        profiler->notePoison(instruction, reg.slot);
}

bool Machine::hasRoomFor(size_t words) const {
  // A growing vector briefly takes three times its size, and a snapshot holds one more copy.
  constexpr uint64_t copies = 4;
  const uint64_t bytes = (words + stack.size() + memory.size() + arrays.words()) * sizeof(Word) +
                         callers.size() * sizeof(Caller) + objects.size() * sizeof(Object);
  return bytes * copies <= limits.memoryBytes;
}

Word *Machine::pushFrame(const core::Function &function) {
  if (!hasRoomFor(function.frame.size()))
    return nullptr;
  const size_t base = stack.size();
  llvm::append_range(stack, function.frame);
  return &stack[base];
}

bool Machine::hasStackOfSnapshot() {
  if (stack.size() != snapshot.stack.size())
    return false;
  // The word that differed last time, such as a loop's counter, most likely differs again.
  if (lastMismatch < stack.size() && stack[lastMismatch] != snapshot.stack[lastMismatch])
    return false;
  lastMismatch = std::ranges::mismatch(stack, snapshot.stack).in1 - stack.begin();
  return lastMismatch == stack.size();
}

void Machine::scheduleCheckpoint(uint64_t fuel) {
  nextCheckpoint = fuel;
  nextPause = observer ? 0 : std::min(fuel, limits.fuel);
}

void Machine::tellObserver(const core::Function &function, core::BlockId block) {
  observer(&function - program.functions.data(), block,
           llvm::ArrayRef(stack).take_back(function.frame.size()));
}

// Brent's method: snapshots at doubling distances find any cycle, whatever its length.
std::optional<OutcomeKind> Machine::checkProgress(const Instruction *position) {
  if (position == snapshot.position && hasStackOfSnapshot() && callers == snapshot.callers &&
      memory == snapshot.memory && arrays == snapshot.arrays)
    return OutcomeKind::Diverged;
  if (spent > limits.fuel)
    return OutcomeKind::OutOfFuel;
  if (spent > nextCheckpoint) {
    scheduleCheckpoint(2 * spent);
    if (chooser.isScriptSpent())
      snapshot = {position, callers, stack, memory, arrays};
  }
  return std::nullopt;
}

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
    return Value::array(Elements(program.tables[*global.table], standIns));
  const core::ScalarType element = global.type.element();
  const bool isPoison = global.initial == core::InitialValue::Poison;
  return Value::array(Elements(isPoison ? Value::poison(element) : Value::zero(element)));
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

Outcome Machine::call(core::FunctionId function, llvm::ArrayRef<Value> arguments, Values &results,
                      EventHandler onEvent) {
  stack.clear();
  callers.clear();
  return enterAndRun(function, arguments, results, onEvent);
}

Outcome Machine::callBack(core::FunctionId function, llvm::ArrayRef<Value> arguments,
                          Values &results, EventHandler onEvent) {
  const size_t outerWords = stack.size();
  std::vector<Caller> outerCallers = std::exchange(callers, {});
  const Outcome outcome = enterAndRun(function, arguments, results, onEvent);
  stack.resize(outerWords);
  callers = std::move(outerCallers);
  snapshot.position = nullptr;
  return outcome;
}

Outcome Machine::enterAndRun(core::FunctionId id, llvm::ArrayRef<Value> arguments, Values &results,
                             EventHandler onEvent) {
  const core::Function &function = program.functions[id];
  snapshot.position = nullptr;
  Word *frame = pushFrame(function);
  if (!frame)
    return {OutcomeKind::OutOfMemory, function.code.front().site};
  writeValues(frame, function.parameters, arguments);
  return errorAnalysis ? run<true>(&function, results, onEvent)
                       : run<false>(&function, results, onEvent);
}

static Outcome writeToReadOnly(const Instruction &store) {
  return {
      .kind = OutcomeKind::Undefined, .site = store.site, .reason = "write to read-only memory"};
}

// An opcode without a case below must not compile.
#pragma clang diagnostic push
#pragma clang diagnostic error "-Wswitch"
template <bool BoundsErrors>
// NOLINTNEXTLINE(readability-function-size): one switch keeps the hot state in registers.
Outcome Machine::run(const core::Function *function, Values &results, EventHandler onEvent) {
  Word *frame = &stack[stack.size() - function->frame.size()];
  const Instruction *next = nullptr;
  const auto enter = [&](core::BlockId id) -> std::optional<OutcomeKind> {
    const core::Block block = function->blocks[id];
    next = &function->code[block.first];
    spent += block.size;
    if (profiler)
      profiler->enter(function - program.functions.data(), id);
    if (spent > nextPause || next == snapshot.position) [[unlikely]] {
      if (observer)
        tellObserver(*function, id);
      return checkProgress(next);
    }
    return std::nullopt;
  };
  const auto control = [&](core::Slot slot) { return readForControl(frame[slot]); };

  if (const std::optional<OutcomeKind> kind = enter(0))
    return {*kind, next->site};
  for (;;) {
    const Instruction &instruction = *next++;
    const core::ScalarType type = instruction.op.result;
    Word *const result = frame + instruction.result;
    bool fitsInMemory = true;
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
      if (const Word condition = control(instruction.a);
          condition.bits || hasAny(condition.taint, Taint::Poison))
        return {OutcomeKind::Undefined, instruction.site};
      break;
    case Opcode::ExcludedIf:
      if (const Word condition = control(instruction.a);
          condition.bits && !hasAny(condition.taint, Taint::Poison))
        return {OutcomeKind::Undefined, instruction.site, Outcome::Detail::Excluded};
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
      copyValue(result, wordsOf(control(instruction.a).bits), type);
      break;
    case Opcode::Store:
      if (!type.isArray() && objects[control(instruction.a).bits].readOnly == 0)
        return writeToReadOnly(instruction);
      // A whole buffer is stored only to free it.
      noteChange(frame[instruction.a].bits, core::AliasKind::Tensor);
      profileSink(instruction, instruction.b, frame);
      copyValue(wordsOf(control(instruction.a).bits), frame + instruction.b, type);
      if (isOverlaid(frame[instruction.a].bits)) [[unlikely]]
        freeOverlays(frame[instruction.a].bits);
      break;

    case Opcode::FilledArray:
      fitsInMemory = fillArray(instruction, frame);
      break;
    case Opcode::ConstantArray:
      fitsInMemory = loadTable(instruction, frame);
      break;
    case Opcode::CloneArray:
      fitsInMemory = cloneArray(instruction, frame);
      break;
    case Opcode::GetElement:
      getElement(instruction, frame);
      break;
    case Opcode::SetElement:
      fitsInMemory = setElement(frame[instruction.a], instruction, frame);
      break;
    case Opcode::Allocate:
      fitsInMemory = allocateBuffer(instruction, frame);
      break;
    case Opcode::StorageOf: {
      const ObjectId object = control(instruction.a).bits;
      const bool isDead = hasAny(wordsOf(object)->taint, Taint::Poison);
      *result = {static_cast<uint64_t>(isDead ? Storage::Dead : objects[object].storage)};
      break;
    }
    case Opcode::Overlays:
      *result = {bytesOf(frame[instruction.a].bits) == bytesOf(frame[instruction.b].bits)};
      break;
    case Opcode::StoreElement: {
      const ObjectId object = control(instruction.a).bits;
      const auto position = static_cast<int64_t>(frame[instruction.b].bits);
      fitsInMemory = setElement(*wordsOf(object), instruction, frame);
      if (objects[object].readOnly == position) [[unlikely]]
        return writeToReadOnly(instruction);
      if (isOverlaid(object)) [[unlikely]]
        updateOverlays(object, position);
      break;
    }
    case Opcode::Lend: {
      core::AliasKind &kind = objects[ObjectId(control(instruction.a).bits)].aliasKind;
      kind = std::max(kind, static_cast<core::AliasKind>(instruction.b));
      break;
    }
    case Opcode::NeedOwn:
      noteChange(control(instruction.a).bits);
      break;
    case Opcode::EnterScope:
      *result = {stackObjects.size()};
      break;
    case Opcode::LeaveScope:
      leaveScope(frame[instruction.a].bits);
      break;

    case Opcode::OpaqueEvent:
      return {OutcomeKind::Unsupported, instruction.site, Outcome::Detail::Opaque};
    case Opcode::Event:
      if (const Outcome outcome = raiseEvent(*function, instruction, frame, onEvent);
          outcome.kind != OutcomeKind::Returned)
        return outcome;
      frame = &stack[stack.size() - function->frame.size()];
      break;
    case Opcode::Print:
      fitsInMemory = print(*function, instruction, frame, onEvent).kind == OutcomeKind::Returned;
      break;
    case Opcode::Call: {
      profileSinks(*function, instruction, frame);
      const core::Function &callee = program.functions[instruction.a];
      frame = pushFrame(callee);
      if (!frame)
        return {OutcomeKind::OutOfMemory, instruction.site};
      copyValues(frame, callee.parameters, frame - function->frame.size(),
                 function->list(instruction.b));
      callers.push_back({function, &instruction});
      function = &callee;
      if (const std::optional<OutcomeKind> kind = enter(0))
        return {*kind, instruction.site};
      break;
    }
    case Opcode::Return: {
      profileSinks(*function, instruction, frame);
      if (callers.empty()) {
        readValues(frame, function->list(instruction.b), results);
        return {OutcomeKind::Returned, instruction.site};
      }
      const Caller caller = callers.back();
      callers.pop_back();
      Word *const callerFrame = frame - caller.function->frame.size();
      copyValues(callerFrame, caller.function->list(caller.call->c), frame,
                 function->list(instruction.b));
      stack.resize(frame - stack.data());
      frame = callerFrame;
      function = caller.function;
      next = caller.call + 1;
      break;
    }

    case Opcode::Jump:
      if (const std::optional<OutcomeKind> kind = enter(instruction.a))
        return {*kind, instruction.site};
      break;
    case Opcode::Branch: {
      const Word condition = control(instruction.a);
      if (hasAny(condition.taint, Taint::Poison))
        return {OutcomeKind::Undefined, instruction.site};
      if (const std::optional<OutcomeKind> kind =
              enter(condition.bits ? instruction.b : instruction.c))
        return {*kind, instruction.site};
      break;
    }
    case Opcode::Trap:
      return {OutcomeKind::Trapped, instruction.site};
    case Opcode::Undefined:
      return {OutcomeKind::Undefined, instruction.site};
    case Opcode::Unsupported:
      return {OutcomeKind::Unsupported, instruction.site};
    }
    if (!fitsInMemory) [[unlikely]]
      return {OutcomeKind::OutOfMemory, instruction.site};
    if constexpr (BoundsErrors)
      errorAnalysis->bound(instruction, frame);
  }
}
#pragma clang diagnostic pop

} // namespace assay
