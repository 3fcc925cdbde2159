#include "interpreter/core/Flow.h"

namespace assay::core {

using Blocks = std::vector<BlockId>;

llvm::SmallVector<BlockId, 2> successorsOf(const Function &function, BlockId block) {
  const Instruction &terminator = function.instructions(block).back();
  if (terminator.opcode == Opcode::Jump)
    return {terminator.a};
  if (terminator.opcode == Opcode::Branch)
    return {terminator.b, terminator.c};
  return {};
}

namespace {

/// Orders blocks by splitting them into strongly connected components, and each component again
/// without its head.
class LoopFinder {
public:
  explicit LoopFinder(const Function &function)
      : function(function), taint(function.blocks.size(), unvisited) {}

  void order(Flow &flow, Flow::HeadChoice chooseHead) {
    std::vector<Blocks> pending;
    split({0}, pending);
    while (!pending.empty()) {
      const Blocks component = std::move(pending.back());
      pending.pop_back();
      const BlockId head =
          chooseHead && component.size() > 1 ? chooseHead(component) : component.front();
      const auto successors = successorsOf(function, head);
      const bool isLoop = component.size() > 1 || llvm::is_contained(successors, head);
      flow.loopEnd.push_back(isLoop ? flow.order.size() + component.size() : 0);
      flow.order.push_back(head);
      for (const BlockId block : component)
        taint[block] = block == head ? placed : unvisited;
      if (component.size() > 1)
        split(successors, pending);
    }
  }

private:
  static constexpr uint32_t unvisited = 0;
  static constexpr uint32_t placed = ~uint32_t{0};

  /// Appends the components of the unvisited blocks that `roots` reach, the last to run first.
  /// This is Gabow's path-based algorithm; a block's mark is its position on the path, from 1.
  void split(llvm::ArrayRef<BlockId> roots, std::vector<Blocks> &components) {
    struct Step {
      BlockId block;
      bool isLeaving;
    };
    llvm::SmallVector<Step> steps;
    Blocks path;
    llvm::SmallVector<uint32_t> boundaries;
    for (const BlockId root : roots)
      steps.push_back({root, false});
    while (!steps.empty()) {
      const auto [block, isLeaving] = steps.pop_back_val();
      if (isLeaving) {
        if (boundaries.back() != taint[block])
          continue;
        const Blocks &component =
            components.emplace_back(path.begin() + boundaries.pop_back_val() - 1, path.end());
        path.resize(path.size() - component.size());
        for (const BlockId member : component)
          taint[member] = placed;
      } else if (taint[block] == unvisited) {
        path.push_back(block);
        boundaries.push_back(taint[block] = path.size());
        steps.push_back({block, true});
        for (const BlockId successor : successorsOf(function, block))
          steps.push_back({successor, false});
      } else {
        while (!boundaries.empty() && boundaries.back() > taint[block])
          boundaries.pop_back();
      }
    }
  }

  const Function &function;
  std::vector<uint32_t> taint;
};

} // namespace

Accesses accessesOf(const Function &function, const Instruction &instruction) {
  const auto slotsOf = [&](uint32_t list, llvm::SmallVectorImpl<Slot> &slots) {
    for (const Reg reg : function.list(list))
      slots.push_back(reg.slot);
  };
  Accesses accesses;
  switch (instruction.opcode) {
  case Opcode::SetElement:
    return {{instruction.a, instruction.b, instruction.c}, {instruction.a}};
  case Opcode::StoreElement:
    return {{instruction.a, instruction.b, instruction.c}, {}};
  case Opcode::Select:
  case Opcode::MultiplyAdd:
    return {{instruction.a, instruction.b, instruction.c}, {instruction.result}};
  case Opcode::Compute:
  case Opcode::ComputeNarrow:
  case Opcode::PoisonIf:
  case Opcode::Choose:
  case Opcode::GetElement:
  case Opcode::Allocate:
    return {{instruction.a, instruction.b}, {instruction.result}};
  case Opcode::Copy:
  case Opcode::Reinterpret:
  case Opcode::Approximate:
  case Opcode::Load:
  case Opcode::FilledArray:
  case Opcode::CloneArray:
  case Opcode::StorageOf:
    return {{instruction.a}, {instruction.result}};
  case Opcode::LoadGlobal:
  case Opcode::AddressOf:
  case Opcode::ConstantArray:
  case Opcode::EnterScope:
    return {{}, {instruction.result}};
  case Opcode::UndefinedIf:
  case Opcode::ExcludedIf:
  case Opcode::Lend:
  case Opcode::NeedOwn:
  case Opcode::LeaveScope:
  case Opcode::Branch:
    return {{instruction.a}, {}};
  case Opcode::StoreGlobal:
    return {{instruction.b}, {}};
  case Opcode::Store:
    return {{instruction.a, instruction.b}, {}};
  case Opcode::Call:
  case Opcode::Event:
  case Opcode::OpaqueEvent:
    slotsOf(instruction.c, accesses.writes);
    [[fallthrough]];
  case Opcode::Print:
  case Opcode::Return:
    slotsOf(instruction.b, accesses.reads);
    return accesses;
  case Opcode::Jump:
  case Opcode::Trap:
  case Opcode::Undefined:
  case Opcode::Unsupported:
    return accesses;
  }
  llvm_unreachable("every opcode is listed");
}

/// Walks back from each register's reads to its writes, so the cost is the size of the answer.
static void findLiveRegisters(const Function &function, Flow &flow) {
  std::vector<llvm::SmallVector<BlockId, 2>> predecessors(function.blocks.size());
  std::vector<llvm::SmallVector<BlockId, 2>> writers(function.frame.size());
  std::vector<llvm::SmallVector<BlockId, 2>> readers(function.frame.size());
  for (const BlockId block : flow.order) {
    for (const BlockId successor : successorsOf(function, block))
      predecessors[successor].push_back(block);
    for (const Instruction &instruction : function.instructions(block)) {
      const Accesses accesses = accessesOf(function, instruction);
      for (const Slot slot : accesses.reads)
        if (writers[slot].empty() || writers[slot].back() != block)
          readers[slot].push_back(block);
      for (const Slot slot : accesses.writes)
        writers[slot].push_back(block);
    }
  }
  for (const Reg constant : function.constants)
    readers[constant.slot].clear();

  flow.liveIn.resize(function.blocks.size());
  std::vector<std::optional<Slot>> writesSlot(function.blocks.size());
  for (const auto [slot, worklist] : llvm::enumerate(readers)) {
    for (const BlockId block : writers[slot])
      writesSlot[block] = slot;
    while (!worklist.empty()) {
      const BlockId block = worklist.pop_back_val();
      std::vector<Slot> &live = flow.liveIn[block];
      if (!live.empty() && live.back() == slot)
        continue;
      live.push_back(slot);
      for (const BlockId predecessor : predecessors[block])
        if (writesSlot[predecessor] != slot)
          worklist.push_back(predecessor);
    }
  }
}

static void findTypes(const Function &function, Flow &flow) {
  flow.types.resize(function.frame.size());
  for (const Reg reg : llvm::concat<const Reg>(function.parameters, function.listedRegisters))
    flow.types[reg.slot] = reg.type;
  for (const Instruction &instruction : function.code)
    if (instruction.result != 0)
      flow.types[instruction.result] = instruction.op.result;
}

Flow Flow::of(const Function &function, HeadChoice chooseHead) {
  Flow flow;
  LoopFinder(function).order(flow, chooseHead);
  findLiveRegisters(function, flow);
  findTypes(function, flow);
  return flow;
}

} // namespace assay::core
