#include "interpreter/core/ControlFlowInfo.h"

namespace assay::core {

using Blocks = std::vector<BlockId>;

llvm::SmallVector<BlockId, 2> successorsOf(const Function &function, BlockId block) {
  llvm::SmallVector<BlockId, 2> successors;
  for (const Field field : function.instructions(block).back().fields())
    if (field.role == OperandRole::Block)
      successors.push_back(field.value);
  return successors;
}

namespace {

/// Orders blocks by splitting them into strongly connected components, and each component again
/// without its head.
class LoopFinder {
public:
  explicit LoopFinder(const Function &function)
      : function(function), positions(function.blocks.size(), unvisited) {}

  void order(ControlFlowInfo &flow, ControlFlowInfo::HeadChoice chooseHead) {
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
        positions[block] = block == head ? placed : unvisited;
      if (component.size() > 1)
        split(successors, pending);
    }
  }

private:
  static constexpr uint32_t unvisited = 0;
  static constexpr uint32_t placed = ~uint32_t{0};

  /// Appends the components of the unvisited blocks that `roots` reach, the last to run first.
  /// This is Gabow's path-based algorithm; `positions` counts along the path, from 1.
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
        if (boundaries.back() != positions[block])
          continue;
        const Blocks &component =
            components.emplace_back(path.begin() + boundaries.pop_back_val() - 1, path.end());
        path.resize(path.size() - component.size());
        for (const BlockId member : component)
          positions[member] = placed;
      } else if (positions[block] == unvisited) {
        path.push_back(block);
        boundaries.push_back(positions[block] = path.size());
        steps.push_back({block, true});
        for (const BlockId successor : successorsOf(function, block))
          steps.push_back({successor, false});
      } else {
        while (!boundaries.empty() && boundaries.back() > positions[block])
          boundaries.pop_back();
      }
    }
  }

  const Function &function;
  std::vector<uint32_t> positions;
};

} // namespace

Accesses accessesOf(const Function &function, const Instruction &instruction) {
  Accesses accesses;
  if (infoOf(instruction.opcode).hasResult)
    accesses.writes.push_back(instruction.result);
  for (const auto [role, value] : instruction.fields()) {
    if (isRegister(role))
      accesses.reads.push_back(value);
    if (role == OperandRole::ArrayInOut)
      accesses.writes.push_back(value);
    if (role == OperandRole::Arguments || role == OperandRole::Results) {
      for (const Reg reg : function.list(value))
        if (role == OperandRole::Arguments)
          accesses.reads.push_back(reg.slot);
        else
          accesses.writes.push_back(reg.slot);
    }
  }
  return accesses;
}

/// Walks back from each register's reads to its writes, so the cost is the size of the answer.
static void findLiveRegisters(const Function &function, ControlFlowInfo &flow) {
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

static void findTypes(const Function &function, ControlFlowInfo &flow) {
  flow.types.resize(function.frame.size());
  for (const Reg reg : llvm::concat<const Reg>(function.parameters, function.listedRegisters))
    flow.types[reg.slot] = reg.type;
  for (const Instruction &instruction : function.code)
    if (instruction.result != 0)
      flow.types[instruction.result] = instruction.op.result;
}

ControlFlowInfo ControlFlowInfo::of(const Function &function, HeadChoice chooseHead) {
  ControlFlowInfo flow;
  LoopFinder(function).order(flow, chooseHead);
  findLiveRegisters(function, flow);
  findTypes(function, flow);
  return flow;
}

} // namespace assay::core
