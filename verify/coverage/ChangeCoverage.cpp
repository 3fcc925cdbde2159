#include "verify/coverage/ChangeCoverage.h"

#include "interpreter/core/CallGraph.h"
#include "interpreter/core/ControlFlowInfo.h"
#include "interpreter/machine/Value.h"
#include "verify/CheckResult.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

using core::BlockId;
using core::FunctionId;
using core::Instruction;
using core::Opcode;

namespace {

/// Places the probes of one function.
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
  core::ControlFlowInfo flow;
  /// By block: it leads only to an op that is declared unreachable, so it needs no probe.
  std::vector<bool> leadsToUnreachable;
  std::vector<Probe> probes;
};

void ProbePlacer::findBlocksLeadingToUnreachable() {
  leadsToUnreachable.resize(function.blocks.size());
  for (const BlockId block : llvm::reverse(flow.order)) {
    const auto successors = successorsOf(function, block);
    leadsToUnreachable[block] =
        successors.empty() ? function.instructions(block).back().opcode == Opcode::Undefined
                           : llvm::all_of(successors, [&](BlockId successor) {
                               return leadsToUnreachable[successor];
                             });
  }
}

void ProbePlacer::placeInBlocks() {
  // The MLIR blocks that hold a changed op at any depth, each with the first such op.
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
  // By position in `flow.order`: how many earlier blocks hold changed code.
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
  // The second round finds what a loop carries back to its head.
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
  // The code of a function that is called in a parallel loop is inlined.
  if (!holdsChange &&
      llvm::none_of(function.code, [&](const Instruction &each) { return isChanged(each); }))
    return {};
  flow = core::ControlFlowInfo::of(function);
  findBlocksLeadingToUnreachable();
  placeInBlocks();
  placeInLoops();
  placeAtStoresAndCalls();
  return std::move(probes);
}

} // namespace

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

static bool leavesMemoryUninitialized(const core::Program &program) {
  const auto isPoison = [](const core::Global &global) {
    return global.initial == core::InitialValue::Poison;
  };
  // Most ops start their result as poison, and then write all of it.
  OpSet blanking;
  for (const core::Function &function : program.functions)
    for (const core::Instruction &each : function.code)
      if (each.opcode == core::Opcode::FilledArray &&
          hasAny(function.frame[each.a].taint, core::Taint::Poison))
        blanking.insert(program.sites[each.site].op);
      else if (each.find(core::OperandRole::StoredElement))
        blanking.erase(program.sites[each.site].op);
  return !blanking.empty() || llvm::any_of(program.globals, isPoison);
}

ChangeCoverage::ChangeCoverage(const Sides &sides)
    : sides(sides), hasUninitializedMemory(leavesMemoryUninitialized(sides.input)) {
  const BySide<OpSet> changed = findChangedOps(sides);
  for (const Side side : bothSides) {
    const core::Program &program = sides.program(side);
    for (const auto [id, function] : llvm::enumerate(program.functions)) {
      FunctionProbes &own = functions[side].emplace_back();
      own.probes = ProbePlacer(program, side, id, changed[side]).place();
      own.open = own.probes.size();
      allProbes += own.open;
      llvm::append_range(own.callees, calleesOf(function));
    }
    markCallers(functions[side]);
  }
  openProbes = allProbes;
}

void ChangeCoverage::markCallers(std::vector<FunctionProbes> &all) {
  std::vector<llvm::SmallVector<FunctionId, 2>> callers(all.size());
  llvm::SmallVector<FunctionId> worklist;
  for (const auto [id, function] : llvm::enumerate(all)) {
    for (const FunctionId callee : function.callees)
      callers[callee].push_back(id);
    if (!function.probes.empty())
      worklist.push_back(id);
  }
  while (!worklist.empty())
    if (const FunctionId id = worklist.pop_back_val(); !std::exchange(all[id].reachesProbe, true))
      worklist.append(callers[id]);
}

static bool holdsPoison(const InterfaceValue &datum) {
  if (datum.value.isPoison() || !datum.value.elements)
    return datum.value.isPoison();
  const std::optional<int64_t> count =
      datum.view ? core::countElements(datum.view->layout.sizes) : std::nullopt;
  return datum.value.elements->holdsPoison(count);
}

bool showsPoison(const Trace &trace) { return llvm::any_of(trace.data, holdsPoison); }

void ChangeCoverage::addStep(Side side, const Trace &trace, const Profile &profile,
                             bool hasAgreed) {
  llvm::SmallSetVector<FunctionId, 4> visited;
  llvm::SmallDenseMap<std::pair<FunctionId, core::BlockId>, uint64_t, 32> counts;
  for (const auto [function, block, count] : profile.blocks)
    if (functions[side][function].open != 0) {
      visited.insert(function);
      counts[{function, block}] = count;
    }

  std::optional<bool> isPoisonSeen;
  for (const FunctionId id : visited)
    for (Probe &probe : functions[side][id].probes) {
      const uint64_t count = probe.wasHit ? 0 : counts.lookup({id, probe.block});
      uint64_t notCounting = profile.poisonCounts.lookup({probe.instruction, probe.slot});
      if (probe.kind != Probe::Kind::Yields)
        notCounting = 0;
      // A head is passed once on entry, and once more for each round.
      for (const core::BlockId preheader : probe.preheaders)
        notCounting += 2 * counts.lookup({id, preheader});
      if (hasAgreed && count > notCounting) {
        probe.wasHit = true;
        --functions[side][id].open;
        --openProbes;
      } else if (count != 0 && hasAgreed == (probe.kind == Probe::Kind::Yields)) {
        probe.isSuspect = hasSuspected = true;
        if (hasAgreed && !probe.showsPoison && !isPoisonSeen)
          isPoisonSeen = showsPoison(trace);
        probe.showsPoison |= isPoisonSeen.value_or(false);
      }
    }
}

void ChangeCoverage::addRuns(const Trace &input, const Trace &output, uint32_t agreedSteps) {
  if (openProbes == 0)
    return;
  for (const Side side : bothSides)
    for (const Profile &profile :
         llvm::ArrayRef((side == Side::Input ? input : output).profiles).take_front(agreedSteps))
      addStep(side, input, profile, /*hasAgreed=*/true);
  if (hasSuspected && agreedSteps > 1 && !hasOutputShownPoison)
    hasOutputShownPoison = showsPoison(output);
  if (input.outcome.kind == OutcomeKind::Undefined && !input.profiles.empty())
    addStep(Side::Input, input, input.profiles.back(), /*hasAgreed=*/false);
}

llvm::SmallVector<FunctionId> ChangeCoverage::rootsOf(Side side,
                                                      llvm::ArrayRef<EntryId> entries) const {
  const core::Program &program = sides.program(side);
  if (entries.empty())
    return llvm::to_vector(program.initializers);
  return llvm::map_to_vector(
      entries, [&](EntryId entry) { return functionOf(program, sides.interface, entry); });
}

bool ChangeCoverage::poisonBlocksVerdict(llvm::ArrayRef<EntryId> entries) {
  bool yieldsValue = false;
  bool isFolded = hasOutputShownPoison;
  for (const Probe *probe : probesOf(entries))
    if (probe->kind == Probe::Kind::Yields) {
      yieldsValue |= probe->wasHit;
      isFolded &= probe->side == Side::Input;
    }
  return hasUninitializedMemory || !(yieldsValue || isFolded);
}

bool ChangeCoverage::reachesProbe(llvm::ArrayRef<EntryId> entries) const {
  return llvm::any_of(bothSides, [&](Side side) {
    return llvm::any_of(rootsOf(side, entries),
                        [&](FunctionId root) { return functions[side][root].reachesProbe; });
  });
}

std::vector<Probe *> ChangeCoverage::probesOf(llvm::ArrayRef<EntryId> entries) {
  std::vector<Probe *> found;
  for (const Side side : bothSides) {
    llvm::SmallSetVector<FunctionId, 8> reached(llvm::from_range, rootsOf(side, entries));
    for (size_t next = 0; next < reached.size(); ++next) {
      FunctionProbes &function = functions[side][reached[next]];
      for (Probe &probe : function.probes)
        found.push_back(&probe);
      if (function.reachesProbe)
        reached.insert_range(function.callees);
    }
  }
  return found;
}

} // namespace assay
