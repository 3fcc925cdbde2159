#include "interpreter/machine/Steps.h"

#include "interpreter/core/ControlFlowInfo.h"

#include "llvm/ADT/DenseSet.h"

namespace assay {

using core::BlockId;
using core::Instruction;
using core::Opcode;

static StepForm formOfNarrow(const core::Operator &op) {
  using enum core::Primitive;
  const bool isWord = op.operand.width() == 64;
  switch (op.primitive) {
  case Add:
    return isWord ? StepForm::Add64 : StepForm::Narrow;
  case Sub:
    return isWord ? StepForm::Sub64 : StepForm::Narrow;
  case Mul:
    return isWord ? StepForm::Mul64 : StepForm::Narrow;
  case SLess:
    return isWord ? StepForm::SLess64 : StepForm::Narrow;
  case ULess:
    return StepForm::ULess;
  case Equal:
    return op.operand == core::ScalarType::reference() ? StepForm::General : StepForm::Equal;
  case And:
    return StepForm::And;
  case Xor:
    return StepForm::Xor;
  default:
    return StepForm::Narrow;
  }
}

static StepForm formOfFloat(const core::Operator &op) {
  const bool adds = op.primitive == core::Primitive::FAdd;
  if (!adds && op.primitive != core::Primitive::FMul)
    return StepForm::General;
  if (op.result.format() == core::FloatFormat::Single)
    return adds ? StepForm::FAdd32 : StepForm::FMul32;
  if (op.result.format() == core::FloatFormat::Double)
    return adds ? StepForm::FAdd64 : StepForm::FMul64;
  return StepForm::General;
}

static StepForm formOf(const Instruction &instruction) {
  const auto ifOneWord = [&](StepForm form) {
    return instruction.op.result.words() == 1 ? form : StepForm::General;
  };
  switch (instruction.opcode) {
  case Opcode::ComputeNarrow:
    return formOfNarrow(instruction.op);
  case Opcode::Compute:
    return formOfFloat(instruction.op);
  case Opcode::Copy:
    return ifOneWord(StepForm::Copy);
  case Opcode::Select:
    return ifOneWord(StepForm::Select);
  case Opcode::PoisonIf:
    return ifOneWord(StepForm::PoisonIf);
  case Opcode::UndefinedIf:
    return StepForm::UndefinedIf;
  case Opcode::GetElement:
    return StepForm::Get;
  case Opcode::SetElement:
    return StepForm::Set;
  case Opcode::StoreElement:
    return StepForm::StoreElement;
  case Opcode::Jump:
    return StepForm::Jump;
  case Opcode::Branch:
    return StepForm::Branch;
  default:
    return StepForm::General;
  }
}

StepCode::StepCode(const core::Program &program, core::FunctionId id)
    : function(program.functions[id]), id(id) {
  steps.reserve(function.code.size());
  for (const Instruction &each : function.code)
    steps.push_back({formOf(each), each.result, each.a, each.b, each.c, &each});
  blocks.reserve(function.blocks.size());
  for (const auto [number, block] : llvm::enumerate(function.blocks))
    blocks.push_back({steps.data() + block.first, function.code.data() + block.first,
                      static_cast<BlockId>(number), block.size});
}

static void forEachTarget(MachineStep &terminator, llvm::function_ref<void(uint32_t &)> visit) {
  if (terminator.form == StepForm::Jump)
    return visit(terminator.a);
  if (terminator.form == StepForm::Branch) {
    visit(terminator.b);
    visit(terminator.c);
  }
}

/// Whether the instruction does the same again, as long as its operands stay.
static bool repeatsItself(const Instruction &instruction, bool buffersStay) {
  switch (instruction.opcode) {
  case Opcode::ComputeNarrow:
  case Opcode::Copy:
  case Opcode::Select:
  case Opcode::PoisonIf:
  case Opcode::UndefinedIf:
  case Opcode::ExcludedIf:
  case Opcode::AddressOf:
    return true;
  // A store to an element keeps the number of its buffer's array.
  case Opcode::Load:
  case Opcode::StorageOf:
  case Opcode::NeedOwn:
    return buffersStay;
  default:
    return false;
  }
}

void StepCode::addSteadyCopy(llvm::ArrayRef<BlockId> loop) {
  llvm::SmallDenseMap<core::Slot, unsigned, 64> writes;
  llvm::SmallDenseMap<BlockId, uint32_t, 8> places;
  bool buffersStay = true;
  for (const BlockId block : loop) {
    places.try_emplace(block, places.size());
    for (const Instruction &instruction : function.instructions(block)) {
      for (const core::Slot slot : accessesOf(function, instruction).writes)
        ++writes[slot];
      using enum Opcode;
      using core::EffectSet;
      buffersStay &=
          !llvm::is_contained({Store, Lend, LeaveScope}, instruction.opcode) &&
          !hasAny(infoOf(instruction.opcode).effects,
                  EffectSet::StoresGlobal | EffectSet::Calls | EffectSet::CallsEnvironment);
    }
  }

  const uint32_t firstCopy = blocks.size();
  // Each block before this place is passed over by some edge.
  uint32_t skippedUpTo = 0;
  for (const auto [place, block] : llvm::enumerate(loop)) {
    const core::Block range = function.blocks[block];
    const auto original = llvm::MutableArrayRef(steps).slice(range.first, range.size);
    std::vector<MachineStep> &copy = copies.emplace_back();
    for (const MachineStep &step : original) {
      const core::Accesses accesses = accessesOf(function, *step.instruction);
      if (place >= skippedUpTo && repeatsItself(*step.instruction, buffersStay) &&
          llvm::none_of(accesses.reads, [&](core::Slot slot) { return writes.contains(slot); }) &&
          (accesses.writes.empty() || writes.at(step.result) == 1))
        writes.erase(step.result);
      else
        copy.push_back(step);
    }
    forEachTarget(copy.back(), [&](uint32_t &target) {
      if (const auto inside = places.find(target); inside != places.end()) {
        skippedUpTo =
            std::max<uint32_t>(skippedUpTo, inside->second == 0 ? loop.size() : inside->second);
        target = firstCopy + inside->second;
      }
    });
    forEachTarget(original.back(), [&](uint32_t &target) {
      if (target == loop.front())
        target = firstCopy;
    });
    blocks.push_back({copy.data(), blocks[block].position, block, range.size});
  }
  if (addStraightLoop(firstCopy)) {
    const core::Block latch = function.blocks[loop.back()];
    copies.back().back().b = steps[latch.first + latch.size - 1].b = straightLoops.size();
  }
}

/// Lets a store read the source of a copy just before it. That shortens the chain from one
/// iteration of a reduction to the next.
static void bypassCopy(const MachineStep &copy, MachineStep &store) {
  if (copy.form == StepForm::Copy && store.c == copy.result &&
      (store.form == StepForm::Set || store.form == StepForm::StoreElement))
    store.c = copy.a;
}

bool StepCode::addStraightLoop(uint32_t head) {
  // Without tail calls, each step of threaded code takes a native frame.
  constexpr size_t mostSteps = 1000;
  StraightLoop loop{llvm::seq<uint32_t>(head, blocks.size())};
  llvm::SmallSetVector<core::Slot, 32> registers;
  llvm::SmallDenseSet<core::Slot, 32> written;
  for (const auto [block, copy] :
       llvm::zip_equal(loop.blocks, llvm::ArrayRef(copies).take_back(loop.blocks.size()))) {
    const bool isLatch = block + 1 == blocks.size();
    const uint32_t next = isLatch ? head : block + 1;
    loop.cost += blocks[block].cost;
    for (const MachineStep &original : copy) {
      MachineStep step = original;
      if (step.form == StepForm::General || loop.steps.size() == mostSteps ||
          (step.form == StepForm::Jump && step.a != next))
        return false;
      if (step.form == StepForm::Jump && !isLatch)
        continue;
      if (step.form == StepForm::Branch) {
        if (isLatch || std::max(step.b, step.c) != next || std::min(step.b, step.c) >= head)
          return false;
        step.b = step.b == next;
      }
      const core::Accesses accesses = accessesOf(function, *step.instruction);
      registers.insert_range(llvm::concat<const core::Slot>(accesses.reads, accesses.writes));
      if (!isAccess(step.form) || step.form == StepForm::Get)
        written.insert_range(accesses.writes);
      if (!loop.steps.empty())
        bypassCopy(loop.steps.back(), step);
      loop.steps.push_back({step});
      loop.exits.push_back({&original, block});
    }
  }
  loop.registers.assign(registers.begin(), registers.end());
  for (const auto [place, step] : llvm::enumerate(loop.steps))
    if (isAccess(step.form) && !written.contains(step.a))
      loop.steadyAccesses.push_back(place);
  straightLoops.push_back(std::move(loop));
  return true;
}

bool StraightLoop::isUntaintedIn(const core::Word *frame) {
  const auto tainted = llvm::find_if(
      registers, [&](core::Slot slot) { return frame[slot].taint != core::Taint::None; });
  if (tainted == registers.end())
    return true;
  // The same register is most likely tainted in the next iteration too.
  std::iter_swap(tainted, registers.begin());
  return false;
}

void StepCode::peelLoops() {
  if (std::exchange(isPeeled, true))
    return;
  const core::ControlFlowInfo flow = core::ControlFlowInfo::of(function);
  std::vector<uint32_t> places(function.blocks.size());
  for (const auto [place, block] : llvm::enumerate(flow.order))
    places[block] = place;
  // By place: that of the earliest block with an edge to it.
  std::vector<uint32_t> firstSource(flow.order.size(), flow.order.size());
  for (const auto [place, block] : llvm::enumerate(flow.order))
    for (const BlockId successor : successorsOf(function, block))
      firstSource[places[successor]] = std::min<uint32_t>(firstSource[places[successor]], place);
  for (const auto [head, end] : llvm::enumerate(flow.loopEnd)) {
    const auto isPlainBlockOfBody = [&](size_t place) {
      return flow.loopEnd[place] == 0 && firstSource[place] >= head;
    };
    if (end != 0 && llvm::all_of(llvm::seq<size_t>(head + 1, end), isPlainBlockOfBody))
      addSteadyCopy(flow.blocksOfLoop(head));
  }
}

} // namespace assay
