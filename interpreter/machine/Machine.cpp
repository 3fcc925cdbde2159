#include "interpreter/machine/Machine.h"

namespace assay {

using core::Instruction;
using core::Marks;
using core::Opcode;
using core::Reg;
using core::Word;

/// Short runs are never snapshotted.
constexpr uint64_t firstCheckpoint = 1024;

Machine::Machine(const core::Program &program) : program(program) {}

void Machine::restart(const Limits &newLimits, llvm::ArrayRef<Choice> script) {
  limits = newLimits;
  chooser.restart(script);
  steering = Marks::None;
  spent = 0;
  nextCheckpoint = std::min(firstCheckpoint, limits.fuel);

  memory.clear();
  objects.assign(1, Object{});
  for (const core::Global &global : program.globals)
    allocate(global.initial == core::InitialValue::Choice
                 ? Value{global.type, chooser.choose(global.type), Marks::Chosen}
                 : Value{global.type, global.constant});
}

ObjectId Machine::allocate(const Value &contents) {
  const ObjectId object = objects.size();
  objects.push_back({static_cast<uint32_t>(memory.size()), contents.type});
  memory.resize(memory.size() + contents.type.words());
  write(object, contents);
  return object;
}

Value Machine::read(ObjectId object) const {
  return Value::read(&memory[objects[object].firstWord], objects[object].type);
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

static void readValues(const Word *frame, llvm::ArrayRef<Reg> registers, Values &values) {
  values.clear();
  for (const Reg reg : registers)
    values.push_back(Value::read(frame + reg.slot, reg.type));
}

static void writeValues(Word *frame, llvm::ArrayRef<Reg> registers, llvm::ArrayRef<Value> values) {
  for (const auto [reg, value] : llvm::zip_equal(registers, values))
    value.write(frame + reg.slot);
}

void Machine::compute(const Instruction &instruction, Word *frame) {
  const core::Operator &op = instruction.op;
  llvm::APInt bits = core::evaluate(op, core::readBits(frame + instruction.a, op.operand),
                                    core::readBits(frame + instruction.b, op.operand));
  Marks marks = frame[instruction.a].marks | frame[instruction.b].marks;
  if (op.primitive != core::Primitive::FNeg)
    marks = without(marks, Marks::ChosenNaN);
  if (choosesNaN(op.primitive) && op.result.isNaN(bits)) {
    bits = chooser.chooseNaN(op.result);
    marks |= Marks::ChosenNaN;
  }
  core::writeBits(frame + instruction.result, bits, marks);
}

void Machine::choose(const Instruction &instruction, Word *frame) {
  const core::ScalarType type = instruction.op.result;
  const Word condition = frame[instruction.b];
  Word *result = frame + instruction.result;
  if (condition.bits)
    core::writeBits(result, chooser.choose(type), Marks::Chosen);
  else
    copyValue(result, frame + instruction.a, type);
  result->marks |= condition.marks;
}

void Machine::reinterpret(const Instruction &instruction, Word *frame) {
  Word *result = frame + instruction.result;
  copyValue(result, frame + instruction.a, instruction.op.result);
  if (hasAny(result->marks, Marks::ChosenNaN)) {
    result->marks = without(result->marks, Marks::ChosenNaN) | Marks::Chosen;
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

Word *Machine::pushFrame(const core::Function &function) {
  // Growing a vector holds it three times over for a moment, and a snapshot once more.
  constexpr uint64_t copies = 4;
  const size_t base = stack.size();
  const uint64_t words = base + function.frame.size() + memory.size();
  if ((words * sizeof(Word) + callers.size() * sizeof(Caller)) * copies > limits.memoryBytes)
    return nullptr;
  llvm::append_range(stack, function.frame);
  return &stack[base];
}

// Brent's method: snapshots at doubling distances find any cycle, whatever its length.
std::optional<Ending> Machine::checkProgress(const Instruction *position) {
  if (position == snapshot.position && stack == snapshot.stack && callers == snapshot.callers &&
      memory == snapshot.memory)
    return Ending::Diverged;
  if (spent > limits.fuel)
    return Ending::OutOfFuel;
  if (spent > nextCheckpoint) {
    nextCheckpoint = std::min(2 * spent, limits.fuel);
    if (chooser.isScriptSpent())
      snapshot = {position, callers, stack, memory};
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
  return run(&function, results, onEvent);
}

// NOLINTNEXTLINE(readability-function-size): one switch keeps the hot state in registers.
Outcome Machine::run(const core::Function *function, Values &results, EventHandler onEvent) {
  Word *frame = stack.data();
  const Instruction *next = nullptr;
  const auto enter = [&](core::BlockId id) -> std::optional<Ending> {
    const core::Block block = function->blocks[id];
    next = &function->code[block.first];
    spent += block.size;
    if (spent > nextCheckpoint || next == snapshot.position) [[unlikely]]
      return checkProgress(next);
    return std::nullopt;
  };
  const auto steerBy = [&](core::Slot slot) {
    steering |= without(frame[slot].marks, Marks::Poison);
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
      *result = {core::evaluateNarrow(instruction.op, lhs.bits, rhs.bits), lhs.marks | rhs.marks};
      break;
    }
    case Opcode::Compute:
      compute(instruction, frame);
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
      result->marks |= condition.marks;
      break;
    }
    case Opcode::PoisonIf: {
      const Word condition = frame[instruction.b];
      copyValue(result, frame + instruction.a, type);
      result->marks |= condition.bits ? condition.marks | Marks::Poison : condition.marks;
      break;
    }
    case Opcode::Choose:
      choose(instruction, frame);
      break;
    case Opcode::Approximate:
      copyValue(result, frame + instruction.a, type);
      result->marks |= Marks::Inexact;
      break;
    case Opcode::UndefinedIf:
      if (const Word condition = steerBy(instruction.a);
          condition.bits || hasAny(condition.marks, Marks::Poison))
        return {Ending::Undefined, instruction.site};
      break;

    case Opcode::LoadGlobal:
      copyValue(result, wordsOf(instruction.a + 1), type);
      break;
    case Opcode::StoreGlobal:
      copyValue(wordsOf(instruction.a + 1), frame + instruction.b, type);
      break;
    case Opcode::AddressOf:
      *result = {instruction.a + 1};
      break;
    case Opcode::Load:
      copyValue(result, wordsOf(steerBy(instruction.a).bits), type);
      break;
    case Opcode::Store:
      copyValue(wordsOf(steerBy(instruction.a).bits), frame + instruction.b, type);
      break;

    case Opcode::Event:
      if (!raiseEvent(*function, instruction, frame, onEvent))
        return {Ending::OutOfMemory, instruction.site};
      break;
    case Opcode::Call: {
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
      if (hasAny(condition.marks, Marks::Poison))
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
  }
}

} // namespace assay
