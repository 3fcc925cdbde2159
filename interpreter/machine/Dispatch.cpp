// The machine's inner loop: control flow, and short cuts for the common cases of instructions.

#include "interpreter/machine/Machine.h"
#include "interpreter/machine/QuickFloats.h"

namespace assay {

using core::Instruction;
using core::Opcode;
using core::Taint;
using core::Word;

/// A word is written in halves, and a processor is slow to load it whole just afterwards.
static LLVM_ATTRIBUTE_ALWAYS_INLINE void moveWord(Word &to, const Word &from,
                                                  Taint added = Taint::None) {
  to.bits = from.bits;
  to.taint = from.taint | added;
  to.error = from.error;
}

template <Machine::Mode RunMode>
bool Machine::writeQuickly(uint64_t array, const MachineStep &step, const Word *frame) {
  const Word &position = frame[step.b];
  const Word &value = frame[step.c];
  Elements *const elements = arrays.findUnshared(array);
  Word *const place =
      elements ? elements->findQuickly(static_cast<int64_t>(position.bits)) : nullptr;
  if (!place || position.taint != Taint::None || hasAny(value.taint, Taint::Poison))
    return false;
  moveWord(*place, value);
  if (RunMode == Mode::Symbolic && step.form == StepForm::StoreElement && elements->source())
    symbolic->noteStore(*elements, static_cast<int64_t>(position.bits), value);
  return true;
}

template <Machine::Mode RunMode>
bool Machine::takeShortCut(const MachineStep &step, Word *frame) {
  constexpr bool isSymbolic = RunMode == Mode::Symbolic;
  const auto onBits = [&](auto compute) __attribute__((always_inline)) {
    const Taint taint = frame[step.a].taint | frame[step.b].taint;
    if (isSymbolic && hasAny(taint, Taint::Symbolic))
      return symbolic->evaluate(*step.instruction, frame);
    const std::optional<uint64_t> bits = compute(frame[step.a].bits, frame[step.b].bits);
    if (bits)
      frame[step.result] = {*bits, without(taint, Taint::ChosenNaN)};
    return bits.has_value();
  };
  using enum core::Primitive;
  switch (step.form) {
  case StepForm::Add64:
    return onBits(std::plus());
  case StepForm::Sub64:
    return onBits(std::minus());
  case StepForm::Mul64:
    return onBits(std::multiplies());
  case StepForm::SLess64:
    return onBits(std::less<int64_t>());
  case StepForm::ULess:
    return onBits(std::less());
  case StepForm::Equal:
    return onBits(std::equal_to());
  case StepForm::And:
    return onBits(std::bit_and());
  case StepForm::Xor:
    return onBits(std::bit_xor());
  case StepForm::Narrow:
    return onBits([&](uint64_t lhs, uint64_t rhs) {
      return core::evaluateNarrow(step.instruction->op, lhs, rhs);
    });
  case StepForm::FAdd32:
    return onBits([](uint64_t lhs, uint64_t rhs) { return evaluateOnHost<float>(FAdd, lhs, rhs); });
  case StepForm::FMul32:
    return onBits([](uint64_t lhs, uint64_t rhs) { return evaluateOnHost<float>(FMul, lhs, rhs); });
  case StepForm::FAdd64:
    return onBits(
        [](uint64_t lhs, uint64_t rhs) { return evaluateOnHost<double>(FAdd, lhs, rhs); });
  case StepForm::FMul64:
    return onBits(
        [](uint64_t lhs, uint64_t rhs) { return evaluateOnHost<double>(FMul, lhs, rhs); });
  case StepForm::Copy:
    moveWord(frame[step.result], frame[step.a]);
    return true;
  case StepForm::Select:
    if (isSymbolic && frame[step.a].isSymbolic())
      return false;
    moveWord(frame[step.result], frame[frame[step.a].bits ? step.b : step.c], frame[step.a].taint);
    return true;
  case StepForm::PoisonIf:
    if (frame[step.b].bits != 0 || frame[step.b].taint != Taint::None)
      return false;
    moveWord(frame[step.result], frame[step.a]);
    return true;
  case StepForm::UndefinedIf:
    return frame[step.a].bits == 0 && frame[step.a].taint == Taint::None;
  case StepForm::Get: {
    const Elements *const elements = arrays.find(frame[step.a].bits);
    const auto position = static_cast<int64_t>(frame[step.b].bits);
    if (!elements || (frame[step.a].taint | frame[step.b].taint) != Taint::None)
      return false;
    if (const Word *found = elements->findQuickly(position))
      moveWord(frame[step.result], *found);
    else
      elements->get(position, frame + step.result);
    if (isSymbolic && symbolic->watchesLoads)
      symbolic->noteLoad(*elements, position, frame[step.result]);
    return true;
  }
  case StepForm::Set:
    return writeQuickly<RunMode>(frame[step.a].bits, step, frame);
  case StepForm::StoreElement: {
    const Object &object = objects[frame[step.a].bits];
    return frame[step.a].taint == Taint::None && object.bytesOf == 0 && !object.readOnly &&
           writeQuickly<RunMode>(memory[object.firstWord].bits, step, frame);
  }
  case StepForm::General:
  case StepForm::Jump:
  case StepForm::Branch:
    return false;
  }
  llvm_unreachable("every form is listed");
}

template <Machine::Mode RunMode>
Outcome Machine::run(StepCode *code, Values &results, EventHandler onEvent) {
  Word *frame = &stack[stack.size() - code->function.frame.size()];
  const MachineStep *next = nullptr;
  const auto enter = [&](uint32_t number)
                         __attribute__((always_inline)) -> std::optional<OutcomeKind> {
    const StepBlock &block = code->blocks[number];
    next = block.first;
    spent += block.cost;
    if (profiler)
      profiler->enter(code->id, block.origin);
    if (spent > nextPause || block.position == snapshot.position) [[unlikely]]
      return checkProgress(*code, block);
    return std::nullopt;
  };
  const auto pass = [](Word *to, llvm::ArrayRef<core::Reg> targets, const Word *from,
                       llvm::ArrayRef<core::Reg> sources) {
    for (const auto [target, source] : llvm::zip_equal(targets, sources))
      copyValue(to + target.slot, from + source.slot, source.type);
  };

  if (const std::optional<OutcomeKind> kind = enter(0))
    return {*kind, next->instruction->site};
  for (;;) {
    const MachineStep &step = *next++;
    if (takeShortCut<RunMode>(step, frame)) [[likely]] {
      if constexpr (RunMode == Mode::BoundsErrors)
        errorAnalysis->bound(*step.instruction, frame);
      continue;
    }
    if (step.form == StepForm::Jump || step.form == StepForm::Branch) [[likely]] {
      uint32_t target = step.a;
      if (step.form == StepForm::Branch) {
        const Word &condition = frame[step.a];
        if (condition.taint != Taint::None) [[unlikely]] {
          if (hasAny(readForControl(condition).taint, Taint::Poison))
            return {OutcomeKind::Undefined, step.instruction->site};
          if (condition.isSymbolic())
            return {OutcomeKind::Unsupported, step.instruction->site};
        }
        target = condition.bits ? step.b : step.c;
      }
      if (const std::optional<OutcomeKind> kind = enter(target))
        return {*kind, step.instruction->site};
      continue;
    }

    const Instruction &instruction = *step.instruction;
    const core::Function &function = code->function;
    if (instruction.opcode == Opcode::Event) {
      if (const Outcome outcome = raiseEvent(function, instruction, frame, onEvent);
          outcome.kind != OutcomeKind::Returned)
        return outcome;
      frame = &stack[stack.size() - function.frame.size()];
    } else if (instruction.opcode == Opcode::Print) {
      if (print(function, instruction, frame, onEvent).kind != OutcomeKind::Returned)
        return {OutcomeKind::OutOfMemory, instruction.site};
    } else if (instruction.opcode == Opcode::Call) {
      profileSinks(function, instruction, frame);
      const core::Function &callee = program.functions[instruction.a];
      frame = pushFrame(callee);
      if (!frame)
        return {OutcomeKind::OutOfMemory, instruction.site};
      pass(frame, callee.parameters, frame - function.frame.size(), function.list(instruction.b));
      callers.push_back({std::exchange(code, &codeOf(instruction.a)), &step});
      if (const std::optional<OutcomeKind> kind = enter(0))
        return {*kind, instruction.site};
    } else if (instruction.opcode == Opcode::Return) {
      profileSinks(function, instruction, frame);
      if (callers.empty()) {
        readValues(frame, function.list(instruction.b), results);
        return {OutcomeKind::Returned, instruction.site};
      }
      code = callers.back().code;
      next = callers.back().call;
      callers.pop_back();
      Word *const callerFrame = frame - code->function.frame.size();
      pass(callerFrame, code->function.list(next++->c), frame, function.list(instruction.b));
      stack.resize(frame - stack.data());
      frame = callerFrame;
    } else if (const std::optional<Outcome> outcome = RunMode == Mode::Symbolic
                                                          ? executeSymbolically(instruction, frame)
                                                          : execute(instruction, frame)) {
      return *outcome;
    } else if constexpr (RunMode == Mode::BoundsErrors) {
      errorAnalysis->bound(instruction, frame);
    }
  }
}

Outcome Machine::enterAndRun(core::FunctionId id, llvm::ArrayRef<Value> arguments, Values &results,
                             EventHandler onEvent) {
  const core::Function &function = program.functions[id];
  snapshot.position = nullptr;
  Word *frame = pushFrame(function);
  if (!frame)
    return {OutcomeKind::OutOfMemory, function.code.front().site};
  writeValues(frame, function.parameters, arguments);
  if (symbolic)
    return run<Mode::Symbolic>(&codeOf(id), results, onEvent);
  return errorAnalysis ? run<Mode::BoundsErrors>(&codeOf(id), results, onEvent)
                       : run<Mode::Plain>(&codeOf(id), results, onEvent);
}

StepCode &Machine::codeOf(core::FunctionId function) {
  if (!codes[function])
    codes[function] = std::make_unique<StepCode>(program, function);
  return *codes[function];
}

} // namespace assay
