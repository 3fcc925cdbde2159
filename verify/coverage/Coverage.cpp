#include "verify/coverage/Coverage.h"

#include "interpreter/core/CallGraph.h"
#include "interpreter/machine/Elements.h"

namespace assay {

using core::FunctionId;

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
      own.probes = placeProbes(program, side, id, changed[side]);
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

static bool holdsPoison(const Datum &datum) {
  if (datum.value.isPoison() || !datum.value.elements)
    return datum.value.isPoison();
  const std::optional<int64_t> count =
      datum.view ? core::countElements(datum.view->layout.sizes) : std::nullopt;
  return datum.value.elements->holdsPoison(count);
}

bool showsPoison(const Trace &trace) { return llvm::any_of(trace.data, holdsPoison); }

void ChangeCoverage::addStep(Side side, const Trace &trace, const Profile &profile, bool hasAgreed) {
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
      const uint64_t count = probe.isRun ? 0 : counts.lookup({id, probe.block});
      uint64_t notCounting = profile.poisonCounts.lookup({probe.instruction, probe.slot});
      if (probe.kind != Probe::Kind::Yields)
        notCounting = 0;
      // A head is passed once on entry, and once more for each round.
      for (const core::BlockId preheader : probe.preheaders)
        notCounting += 2 * counts.lookup({id, preheader});
      if (hasAgreed && count > notCounting) {
        probe.isRun = true;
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
  if (input.outcome.ending == Ending::Undefined && !input.profiles.empty())
    addStep(Side::Input, input, input.profiles.back(), /*hasAgreed=*/false);
}

llvm::SmallVector<FunctionId> ChangeCoverage::rootsOf(Side side, llvm::ArrayRef<EntryId> entries) const {
  const core::Program &program = sides.program(side);
  if (entries.empty())
    return llvm::to_vector(program.initializers);
  return llvm::map_to_vector(
      entries, [&](EntryId entry) { return functionOf(program, sides.interface, entry); });
}

bool ChangeCoverage::mindsPoison(llvm::ArrayRef<EntryId> entries) {
  bool yieldsValue = false;
  bool isFolded = hasOutputShownPoison;
  for (const Probe *probe : probesOf(entries))
    if (probe->kind == Probe::Kind::Yields) {
      yieldsValue |= probe->isRun;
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
