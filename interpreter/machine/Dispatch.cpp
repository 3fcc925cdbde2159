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

Elements *Machine::findWritable(StepForm form, const Word &target) {
  if (form == StepForm::Set)
    return arrays.findUnshared(target.bits);
  const Object &object = objects[target.bits];
  return target.taint == Taint::None && object.bytesOf == 0 && !object.readOnly
             ? arrays.findUnshared(memory[object.firstWord].bits)
             : nullptr;
}

template <Machine::Mode RunMode>
bool Machine::writeQuickly(StepForm form, const MachineStep &step, const Word *frame) {
  const Word &position = frame[step.b];
  const Word &value = frame[step.c];
  Elements *const elements = findWritable(form, frame[step.a]);
  Word *const place =
      elements ? elements->findQuickly(static_cast<int64_t>(position.bits)) : nullptr;
  if (!place || position.taint != Taint::None || hasAny(value.taint, Taint::Poison))
    return false;
  moveWord(*place, value);
  if (RunMode == Mode::Symbolic && form == StepForm::StoreElement && elements->source())
    symbolic->noteStore(*elements, static_cast<int64_t>(position.bits), value);
  return true;
}

template <Machine::Mode RunMode>
bool Machine::takeShortCut(StepForm form, const MachineStep &step, Word *frame) {
  constexpr bool isSymbolic = RunMode == Mode::Symbolic;
  constexpr bool isUntainted = RunMode == Mode::Untainted;
  const auto taintOf = [&](core::Slot slot) __attribute__((always_inline)) {
    return isUntainted ? Taint::None : frame[slot].taint;
  };
  const auto give = [&](const Word &word, Taint added = Taint::None)
                        __attribute__((always_inline)) {
                          if (isUntainted)
                            frame[step.result].bits = word.bits;
                          else
                            moveWord(frame[step.result], word, added);
                          return true;
                        };
  const auto onBits = [&](auto compute) __attribute__((always_inline)) {
    const Taint taint = taintOf(step.a) | taintOf(step.b);
    if (isSymbolic && hasAny(taint, Taint::Symbolic))
      return symbolic->evaluate(*step.instruction, frame);
    const std::optional<uint64_t> bits = compute(frame[step.a].bits, frame[step.b].bits);
    return bits && give({*bits, without(taint, Taint::ChosenNaN)});
  };
  using enum core::Primitive;
  switch (form) {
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
    return give(frame[step.a]);
  case StepForm::Select:
    if (isSymbolic && frame[step.a].isSymbolic())
      return false;
    return give(frame[frame[step.a].bits ? step.b : step.c], taintOf(step.a));
  case StepForm::PoisonIf:
    return frame[step.b].bits == 0 && taintOf(step.b) == Taint::None && give(frame[step.a]);
  case StepForm::UndefinedIf:
    return frame[step.a].bits == 0 && taintOf(step.a) == Taint::None;
  case StepForm::Get: {
    const Elements *const elements = arrays.find(frame[step.a].bits);
    const auto position = static_cast<int64_t>(frame[step.b].bits);
    if (!elements || (taintOf(step.a) | taintOf(step.b)) != Taint::None)
      return false;
    if (const Word *found = elements->findQuickly(position)) {
      if (isUntainted && found->taint != Taint::None)
        return false;
      give(*found);
    } else {
      elements->get(position, frame + step.result);
      if (isUntainted && frame[step.result].taint != Taint::None)
        return false;
    }
    if (isSymbolic && symbolic->watchesLoads)
      symbolic->noteLoad(*elements, position, frame[step.result]);
    return true;
  }
  case StepForm::Set:
  case StepForm::StoreElement:
    return writeQuickly<RunMode>(form, step, frame);
  case StepForm::Branch:
    return isUntainted && frame[step.a].bits == step.b;
  case StepForm::General:
  case StepForm::Jump:
    return false;
  }
  llvm_unreachable("every form is listed");
}

void Machine::openWindows(StraightLoop &loop, const Word *frame) {
  for (const uint32_t place : loop.steadyAccesses) {
    ThreadedStep &step = loop.steps[place];
    const Elements *const elements = step.form == StepForm::Get
                                         ? arrays.find(frame[step.a].bits)
                                         : findWritable(step.form, frame[step.a]);
    const llvm::ArrayRef<Word> window = elements ? elements->densePrefix() : llvm::ArrayRef<Word>();
    step.window = {const_cast<Word *>(window.data()), window.size()};
  }
}

static LLVM_ATTRIBUTE_ALWAYS_INLINE bool accessWindow(StepForm form, const ThreadedStep &step,
                                                      Word *frame) {
  const uint64_t position = frame[step.b].bits;
  if (position >= step.window.size())
    return false;
  Word &element = step.window.data()[position];
  if (form != StepForm::Get)
    element = {frame[step.c].bits, Taint::None};
  else if (element.taint == Taint::None)
    frame[step.result].bits = element.bits;
  else
    return false;
  return true;
}

const ThreadedStep *Machine::handleAccess(Machine &machine, const ThreadedStep *step, Word *frame) {
  if (!isAccess(step->form) || !machine.takeShortCut<Mode::Untainted>(step->form, *step, frame))
    return step;
  return step[1].handler(machine, step + 1, frame);
}

template <StepForm... Forms>
const ThreadedStep *Machine::handle(Machine &machine, const ThreadedStep *step, Word *frame) {
  const auto take = [&](StepForm form) __attribute__((always_inline)) {
    if (!(isAccess(form) ? accessWindow(form, *step, frame)
                         : machine.takeShortCut<Mode::Untainted>(form, *step, frame)))
      return false;
    ++step;
    return true;
  };
  if ((take(Forms) && ...)) [[likely]]
    return step->handler(machine, step, frame);
  return (isAccess(Forms) || ...) ? handleAccess(machine, step, frame) : step;
}

void Machine::assignHandlers(llvm::MutableArrayRef<ThreadedStep> steps) {
  struct Idiom {
    llvm::SmallVector<StepForm, 3> forms;
    ThreadedStep::Handler handler;
  };
  static const std::vector<Idiom> idioms = [] {
    std::vector<Idiom> all;
    const auto add = [&]<StepForm... Forms> { all.push_back({{Forms...}, handle<Forms...>}); };
    using enum StepForm;
    add.operator()<Mul64, Add64, Get>();
    add.operator()<Add64, Get>();
    add.operator()<Get, FMul32, FAdd32>();
    add.operator()<Copy, Set>();
    add.operator()<FMul32, FAdd32>();
    add.operator()<FMul64, FAdd64>();
    add.operator()<Add64, Copy, Jump>();
    add.operator()<SLess64, Branch>();
    [&]<size_t... Form>(std::index_sequence<Form...>) {
      (add.operator()<static_cast<StepForm>(Form)>(), ...);
    }(std::make_index_sequence<static_cast<size_t>(Branch) + 1>());
    return all;
  }();
  for (; !steps.empty(); steps = steps.drop_front())
    steps.front().handler =
        llvm::find_if(idioms, [&](const Idiom &idiom) {
          return std::ranges::equal(idiom.forms, steps.take_front(idiom.forms.size()), {}, {},
                                    &MachineStep::form);
        })->handler;
}

const MachineStep *Machine::runUntainted(const StepCode &code, StraightLoop &loop, Word *frame) {
  const StepBlock &head = code.blocks[*loop.blocks.begin()];
  if (spent + loop.cost > nextPause || !loop.isUntaintedIn(frame))
    return head.first;
  // The state can equal the snapshot only while the word that last told them apart does not.
  const bool mayRepeat =
      head.position == snapshot.position && stack.size() == snapshot.stack.size();
  if (mayRepeat && lastMismatch >= stack.size())
    return head.first;
  const uint64_t fuel = nextPause - spent - loop.cost;
  uint64_t iterations = 0;
  const ThreadedStep *const first = loop.steps.data();
  if (!first->handler)
    assignHandlers(loop.steps);
  openWindows(loop, frame);
  const ThreadedStep *step = nullptr;
  for (;; ++iterations) {
    step = first->handler(*this, first, frame);
    if (step->form != StepForm::Jump || (iterations + 1) * loop.cost > fuel ||
        (mayRepeat && stack[lastMismatch].bits == snapshot.stack[lastMismatch].bits))
      break;
  }
  const StraightLoop::SideExit &exit = loop.exits[step - first];
  for (const uint32_t number : loop.blocks) {
    const StepBlock &block = code.blocks[number];
    const uint64_t entries = iterations + (&block != &head && number <= exit.block);
    spent += entries * block.cost;
    if (profiler)
      profiler->enter(code.id, block.origin, entries);
  }
  return exit.step;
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
    if (takeShortCut<RunMode>(step.form, step, frame)) [[likely]] {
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
      if (RunMode == Mode::Plain && step.form == StepForm::Jump && step.b != 0)
        next = runUntainted(*code, code->straightLoops[step.b - 1], frame);
      continue;
    }

    const Instruction &instruction = *step.instruction;
    const core::Function &function = code->function;
    if (instruction.opcode == Opcode::Event) {
      if (const Outcome outcome = raiseEvent(function, instruction, frame, onEvent);
          outcome.kind != OutcomeKind::Returned)
        return outcome;
      frame = &stack[stack.size() - function.frame.size()];
    } else if (instruction.opcode == Opcode::OpaqueEvent) {
      if (const Outcome outcome = raiseOpaqueEvent(function, instruction, frame, onEvent);
          outcome.kind != OutcomeKind::Returned)
        return outcome;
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
  const DefaultFloatEnvironment floats;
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
