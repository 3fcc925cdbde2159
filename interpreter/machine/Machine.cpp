#include "interpreter/machine/Machine.h"

#include "interpreter/machine/QuickFloats.h"

namespace assay {

using core::Instruction;
using core::Opcode;
using core::Reg;
using core::Taint;
using core::Word;

/// Short runs are never snapshotted.
constexpr uint64_t firstCheckpoint = 1024;

constexpr unsigned wordsAnInstruction = 4;

Machine::Machine(const core::Program &program) : program(program) {}

void Machine::restart(const Limits &newLimits, llvm::ArrayRef<Choice> script) {
  limits = newLimits;
  chooser.restart(script);
  steering = Taint::None;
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

std::optional<Machine::Bookmark> Machine::bookmark() const {
  if (chooser.hasChosen() || errorAnalysis)
    return std::nullopt;
  return Bookmark{limits.memoryBytes, steering, spent, nextCheckpoint, objects,
                  stackObjects,       arrays,   memory};
}

bool Machine::resume(const Bookmark &from, const Limits &newLimits, llvm::ArrayRef<Choice> script) {
  if (((observer || errorAnalysis) && from.spent != 0) || from.spent > newLimits.fuel ||
      from.memoryLimit > newLimits.memoryBytes)
    return false;
  limits = newLimits;
  chooser.restart(script);
  steering = from.steering;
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
  spent += op.operand.words() / wordsAnInstruction;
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

bool Machine::raiseEvent(const core::Function &external, const Instruction &instruction,
                         Word *frame, EventHandler onEvent) {
  snapshot.position = nullptr;
  Values arguments;
  Values results;
  readValues(frame, external.list(instruction.b), arguments);
  const core::SiteId site = callers.empty() ? instruction.site : callers.back().call->site;
  if (!onEvent(external, site, arguments, results))
    return false;
  writeValues(frame, external.list(instruction.c), results);
  return true;
}

bool Machine::print(const core::Function &function, const Instruction &instruction,
                    const Word *frame, EventHandler onEvent) {
  snapshot.position = nullptr;
  profileOutlets(function, instruction, frame);
  Values arguments;
  Values none;
  readValues(frame, function.list(instruction.b), arguments);
  return onEvent(program.prints[instruction.a], instruction.site, arguments, none);
}

void Machine::profileOutlets(const core::Function &function, const Instruction &instruction,
                             const Word *frame) {
  if (profiler)
    for (const auto [index, reg] : llvm::enumerate(function.list(instruction.b)))
      // A register that is listed twice is one outlet.
      if (hasAny(frame[reg.slot].taint, Taint::Poison) &&
          llvm::none_of(function.list(instruction.b).take_front(index),
                        [&](Reg earlier) { return earlier.slot == reg.slot; }))
        profiler->notePoison(instruction, reg.slot);
}

bool Machine::hasRoomFor(size_t words) const {
  // Growing a vector holds it three times over for a moment, and a snapshot once more.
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
  // What differed last time, a loop's counter say, most likely does again.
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
std::optional<Ending> Machine::checkProgress(const Instruction *position) {
  if (position == snapshot.position && hasStackOfSnapshot() && callers == snapshot.callers &&
      memory == snapshot.memory && arrays == snapshot.arrays)
    return Ending::Diverged;
  if (spent > limits.fuel)
    return Ending::OutOfFuel;
  if (spent > nextCheckpoint) {
    scheduleCheckpoint(2 * spent);
    if (chooser.isScriptSpent())
      snapshot = {position, callers, stack, memory, arrays};
  }
  return std::nullopt;
}

Outcome Machine::call(core::FunctionId id, llvm::ArrayRef<Value> arguments, Values &results,
                      EventHandler onEvent) {
  const core::Function &function = program.functions[id];
  stack.clear();
  callers.clear();
  snapshot.position = nullptr;
  Word *frame = pushFrame(function);
  if (!frame)
    return {Ending::OutOfMemory, function.code.front().site};
  writeValues(frame, function.parameters, arguments);
  return errorAnalysis ? run<true>(&function, results, onEvent)
                       : run<false>(&function, results, onEvent);
}

template <bool BoundsErrors>
// NOLINTNEXTLINE(readability-function-size): one switch keeps the hot state in registers.
Outcome Machine::run(const core::Function *function, Values &results, EventHandler onEvent) {
  Word *frame = stack.data();
  const Instruction *next = nullptr;
  const auto enter = [&](core::BlockId id) -> std::optional<Ending> {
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
  const auto steerBy = [&](core::Slot slot) {
    steering |= without(frame[slot].taint, Taint::Poison);
    return frame[slot];
  };

  if (const std::optional<Ending> ending = enter(0))
    return {*ending, next->site};
  for (;;) {
    const Instruction &instruction = *next++;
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
      if (const Word condition = steerBy(instruction.a);
          condition.bits || hasAny(condition.taint, Taint::Poison))
        return {Ending::Undefined, instruction.site};
      break;
    case Opcode::ExcludedIf:
      if (const Word condition = steerBy(instruction.a);
          condition.bits && !hasAny(condition.taint, Taint::Poison))
        return {Ending::Undefined, instruction.site, Outcome::Excuse::Excluded};
      break;

    case Opcode::LoadGlobal:
      copyValue(result, wordsOf(instruction.a + 1), type);
      break;
    case Opcode::StoreGlobal:
      profileOutlet(instruction, instruction.b, frame);
      copyValue(wordsOf(instruction.a + 1), frame + instruction.b, type);
      break;
    case Opcode::AddressOf:
      *result = {instruction.a + 1};
      break;
    case Opcode::Load:
      copyValue(result, wordsOf(steerBy(instruction.a).bits), type);
      break;
    case Opcode::Store:
      // A whole buffer is stored only to free it.
      noteChange(frame[instruction.a].bits, core::Loan::Tensor);
      profileOutlet(instruction, instruction.b, frame);
      copyValue(wordsOf(steerBy(instruction.a).bits), frame + instruction.b, type);
      break;

    case Opcode::FilledArray:
    case Opcode::ConstantArray:
    case Opcode::CloneArray:
    case Opcode::GetElement:
    case Opcode::SetElement:
    case Opcode::Allocate:
    case Opcode::StorageOf:
    case Opcode::StoreElement:
    case Opcode::Lend:
    case Opcode::NeedOwn:
    case Opcode::EnterScope:
    case Opcode::LeaveScope:
      if (!runOnArrays(instruction, frame))
        return {Ending::OutOfMemory, instruction.site};
      break;

    case Opcode::OpaqueEvent:
      return {Ending::Unsupported, instruction.site, Outcome::Excuse::Opaque};
    case Opcode::Event:
      if (!raiseEvent(*function, instruction, frame, onEvent))
        return {Ending::OutOfMemory, instruction.site};
      break;
    case Opcode::Print:
      if (!print(*function, instruction, frame, onEvent))
        return {Ending::OutOfMemory, instruction.site};
      break;
    case Opcode::Call: {
      profileOutlets(*function, instruction, frame);
      const core::Function &callee = program.functions[instruction.a];
      frame = pushFrame(callee);
      if (!frame)
        return {Ending::OutOfMemory, instruction.site};
      copyValues(frame, callee.parameters, frame - function->frame.size(),
                 function->list(instruction.b));
      callers.push_back({function, &instruction});
      function = &callee;
      if (const std::optional<Ending> ending = enter(0))
        return {*ending, instruction.site};
      break;
    }
    case Opcode::Return: {
      profileOutlets(*function, instruction, frame);
      if (callers.empty()) {
        readValues(frame, function->list(instruction.b), results);
        return {Ending::Returned, instruction.site};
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
      if (const std::optional<Ending> ending = enter(instruction.a))
        return {*ending, instruction.site};
      break;
    case Opcode::Branch: {
      const Word condition = steerBy(instruction.a);
      if (hasAny(condition.taint, Taint::Poison))
        return {Ending::Undefined, instruction.site};
      if (const std::optional<Ending> ending =
              enter(condition.bits ? instruction.b : instruction.c))
        return {*ending, instruction.site};
      break;
    }
    case Opcode::Trap:
      return {Ending::Trapped, instruction.site};
    case Opcode::Undefined:
      return {Ending::Undefined, instruction.site};
    case Opcode::Unsupported:
      return {Ending::Unsupported, instruction.site};
    }
    if constexpr (BoundsErrors)
      errorAnalysis->bound(instruction, frame);
  }
}

} // namespace assay
