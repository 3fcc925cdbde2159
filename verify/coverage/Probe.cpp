#include "verify/coverage/Probe.h"

#include "interpreter/core/Flow.h"
#include "verify/CheckResult.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

using core::BlockId;
using core::Instruction;
using core::Opcode;

class ProbePlacer {
public:
  ProbePlacer(const core::Program &program, Side side, core::FunctionId id, const OpSet &changed)
      : program(program), side(side), id(id), function(program.functions[id]), changed(changed) {}

  std::vector<Probe> place() &&;

private:
  mlir::Operation *opOf(const Instruction &each) const { return program.sites[each.site].op; }
  bool isChanged(const Instruction &each) const { return changed.contains(opOf(each)); }
  Probe &add(Probe::Kind kind, BlockId block, const Instruction &instruction, mlir::Operation *op) {
    return probes.emplace_back(Probe{kind, side, id, block, &instruction, op});
  }
  void findBlocksLeadingToUnreachable();
  void placeInBlocks();
  void placeInLoops();
  void placeAtStoresAndCalls();

  const core::Program &program;
  Side side;
  core::FunctionId id;
  const core::Function &function;
  const OpSet &changed;
  core::Flow flow;
  /// Those that only lead to an op that says that it is never reached. They ask for no evidence.
  std::vector<bool> leadsToUnreachable;
  std::vector<Probe> probes;
};

void ProbePlacer::findBlocksLeadingToUnreachable() {
  leadsToUnreachable.resize(function.blocks.size());
  for (const BlockId block : llvm::reverse(flow.order)) {
    const auto successors = successorsOf(function, block);
    leadsToUnreachable[block] =
        successors.empty()
            ? function.instructions(block).back().opcode == Opcode::Undefined
            : llvm::all_of(successors, [&](BlockId successor) { return leadsToUnreachable[successor]; });
  }
}

void ProbePlacer::placeInBlocks() {
  // With the first changed op in each, however deep.
  llvm::DenseMap<mlir::Block *, mlir::Operation *> changedBlocks;
  if (side == Side::Input)
    function.op->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
      if (changed.contains(op))
        for (mlir::Operation *around = op;
             around != function.op && changedBlocks.try_emplace(around->getBlock(), op).second;)
          around = around->getParentOp();
    });

  OpSet seen;
  for (const BlockId block : flow.order) {
    bool needsProbe = !leadsToUnreachable[block];
    for (const Instruction &each : function.instructions(block)) {
      mlir::Operation *op = opOf(each);
      if (!seen.insert(op).second || leadsToUnreachable[block])
        continue;
      if (const auto found = changedBlocks.find(op->getBlock()); found != changedBlocks.end()) {
        add(Probe::Kind::Enters, block, each, found->second);
        changedBlocks.erase(found);
      }
      if (changed.contains(op) && std::exchange(needsProbe, false))
        add(Probe::Kind::Runs, block, each, op);
    }
  }
}

void ProbePlacer::placeInLoops() {
  std::vector<size_t> positions(function.blocks.size());
  std::vector<llvm::SmallVector<BlockId, 1>> forwardEdges(function.blocks.size());
  // By position: how many blocks before it hold changed code.
  std::vector<size_t> changedBefore{0};
  for (const auto [position, block] : llvm::enumerate(flow.order)) {
    positions[block] = position;
    changedBefore.push_back(changedBefore.back() +
                            llvm::any_of(function.instructions(block),
                                         [&](const Instruction &each) { return isChanged(each); }));
  }
  for (const BlockId block : flow.order)
    for (const BlockId successor : successorsOf(function, block))
      if (positions[successor] > positions[block])
        forwardEdges[successor].push_back(block);

  for (const auto [position, head] : llvm::enumerate(flow.order)) {
    const size_t end = flow.loopEnd[position];
    if (end == 0 || changedBefore[end] == changedBefore[position] || leadsToUnreachable[head])
      continue;
    mlir::Operation *op = opOf(function.instructions(head).back());
    const BlockId body = flow.order[std::min(position + 1, end - 1)];
    add(Probe::Kind::Iterates, body, function.instructions(body).front(), op);
    add(Probe::Kind::Repeats, head, function.instructions(head).front(), op).preheaders =
        forwardEdges[head];
  }
}

void ProbePlacer::placeAtStoresAndCalls() {
  struct Origin {
    mlir::Operation *op = nullptr;
    bool isOnlyMoved = false;
  };
  std::vector<Origin> origins(function.frame.size());
  // Twice, for what a loop carries back to its head.
  for (unsigned round = 0; round < 2; ++round)
    for (const Instruction &each : function.code) {
      const bool computes = llvm::is_contained(
          {Opcode::Compute, Opcode::ComputeNarrow, Opcode::MultiplyAdd, Opcode::Reinterpret,
           Opcode::Select, Opcode::PoisonIf, Opcode::Choose, Opcode::Approximate},
          each.opcode);
      if (each.opcode == Opcode::Copy && origins[each.a].op)
        origins[each.result] = origins[each.a];
      else if ((computes || each.opcode == Opcode::GetElement) && isChanged(each))
        origins[each.result] = {opOf(each), !computes};
    }

  for (const BlockId block : flow.order)
    for (const Instruction &each : function.instructions(block)) {
      llvm::SmallSetVector<core::Slot, 4> slots;
      for (const auto [role, slot] : each.fields())
        if (role == core::OperandRole::Stored || role == core::OperandRole::StoredElement)
          slots.insert(slot);
      if (each.find(core::OperandRole::Arguments) &&
          !hasAny(infoOf(each.opcode).effects, core::EffectSet::CallsEnvironment))
        slots.insert_range(accessesOf(function, each).reads);
      for (const core::Slot slot : slots)
        if (origins[slot].op && !leadsToUnreachable[block]) {
          Probe &probe = add(Probe::Kind::Yields, block, each, origins[slot].op);
          probe.slot = slot;
          probe.isOnlyMoved = origins[slot].isOnlyMoved;
        }
    }
}

std::vector<Probe> ProbePlacer::place() && {
  const bool holdsChange = function.op
                               ->walk([&](mlir::Operation *op) {
                                 return changed.contains(op) ? mlir::WalkResult::interrupt()
                                                             : mlir::WalkResult::advance();
                               })
                               .wasInterrupted();
  if (!holdsChange)
    return {};
  flow = core::Flow::of(function);
  findBlocksLeadingToUnreachable();
  placeInBlocks();
  placeInLoops();
  placeAtStoresAndCalls();
  return std::move(probes);
}

} // namespace

std::vector<Probe> placeProbes(const core::Program &program, Side side, core::FunctionId id,
                               const OpSet &changed) {
  return ProbePlacer(program, side, id, changed).place();
}

std::string Probe::nameOp() const {
  const SourceSite site = SourceSite::of(op);
  return llvm::formatv("'{0}' {1} the {2}", site.opName,
                       site.line == 0 ? "in" : "at line " + std::to_string(site.line) + " of",
                       side == Side::Input ? "input" : "output");
}

std::string Probe::describe() const {
  switch (kind) {
  case Probe::Kind::Enters:
  case Probe::Kind::Runs:
    return nameOp();
  case Probe::Kind::Iterates:
    return "the first iteration of " + nameOp();
  case Probe::Kind::Repeats:
    return "the second iteration of " + nameOp();
  case Probe::Kind::Yields:
    return "the result of " + nameOp();
  }
  llvm_unreachable("every kind is listed");
}

} // namespace assay
