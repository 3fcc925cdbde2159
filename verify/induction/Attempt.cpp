#include "verify/induction/Attempt.h"

#include "verify/induction/Houdini.h"

namespace assay::prover {

// Positions in `Attempt::tasks`.
constexpr size_t startUpTask = 0;
constexpr size_t outsideTask = 1;
constexpr size_t firstEntryTask = 2;

Attempt::Attempt(Groundwork &groundwork, const Tactics &tactics, llvm::ArrayRef<EntryId> entries,
                 Deadline deadline)
    : groundwork(groundwork), deadline(deadline), hypothesis(groundwork, tactics),
      mirror(groundwork.terms, groundwork.unknowns, groundwork.queries), tasks(firstEntryTask),
      entryCount(entries.size()) {
  for (const EntryId entry : entries)
    tasks.push_back({.entry = entry});
  if (tactics.findsFacts)
    facts.emplace(groundwork, *tactics.loops, entries);
}

void Attempt::record(Task &task, BySide<SymbolicTrace> passages, Term given) {
  task.segment = std::make_unique<Segment>(std::move(passages), given, groundwork.terms);
  task.isStale = false;
  for (const Side side : bothSides)
    for (const Arrival &arrival : task.segment->passage(side).arrivals)
      unchecked.insert(&arrival.invariant->leading());
}

/// The output goes first, for the input to follow its choices.
static BySide<SymbolicTrace> runBoth(llvm::function_ref<SymbolicTrace(Side)> run) {
  SymbolicTrace output = run(Side::Output);
  return {run(Side::Input), std::move(output)};
}

void Attempt::restart() {
  for (Task &task : tasks) {
    task.segment = nullptr;
    task.isStale = true;
  }
  const SideRun &output =
      runs.output.emplace(Side::Output, groundwork, hypothesis, mirror, nullptr, deadline);
  runs.input.emplace(Side::Input, groundwork, hypothesis, mirror, &output, deadline);
  mirror.beginStep(SideRun::StartUp, /*isAfterStartUp=*/false);
  record(tasks[startUpTask], runBoth([&](Side side) { return runs[side]->startUp(); }), Term::True);
  BySide<SymbolicTrace> waiting = runBoth([&](Side side) { return runs[side]->awaitCall(); });
  record(tasks[outsideTask], std::move(waiting), hasStarted());
}

Term Attempt::hasStarted() const {
  return groundwork.terms.both(runs.input->hasStarted(), runs.output->hasStarted());
}

void Attempt::runTask(Task &task) {
  if (task.call) {
    mirror.beginStep(SideRun::Function, /*isAfterStartUp=*/false);
    const BySide<const Invariant *> calls{task.call, task.call->followers.front()};
    const auto run = [&](Side side) {
      return runs[side]->runSummarised(calls[side]->site.function);
    };
    return record(task, runBoth(run), Term::True);
  }
  mirror.beginStep(SideRun::Entry, /*isAfterStartUp=*/true);
  const auto run = [&](Side side) {
    return hasStarted() == Term::False ? SymbolicTrace() : runs[side]->call(*task.entry);
  };
  record(task, runBoth(run), hasStarted());
}

bool Attempt::weakenInvariants() {
  std::vector<std::vector<const Arrival *>> arrivals(hypothesis.all().size());
  for (const Task &task : tasks)
    for (const Side side : bothSides)
      for (const Arrival &arrival : task.segment->passage(side).arrivals)
        arrivals[arrival.invariant->id].push_back(&arrival);
  const auto arrivalsAt = [&](const Invariant &invariant) {
    return llvm::ArrayRef(arrivals[invariant.id]);
  };

  llvm::DenseSet<const Invariant *> changed;
  for (Invariant *invariant : unchecked.takeVector()) {
    bool hasChanged = weaken(*invariant, arrivalsAt, groundwork, hypothesis.tactics());
    if (facts)
      hasChanged |= facts->revise(*invariant, arrivalsAt(*invariant));
    const bool wasReached = invariant->isReached && invariant->followers.size() == 1 &&
                            invariant->followers.front()->isReached;
    for (Invariant *half :
         llvm::concat<Invariant *const>(llvm::ArrayRef(invariant), invariant->followers))
      if (!arrivalsAt(*half).empty() && !std::exchange(half->isReached, true))
        hasChanged |= half->isOfSummary();
    if (invariant->kind == Invariant::Kind::Call && !wasReached && invariant->isReached &&
        invariant->followers.front()->isReached)
      tasks.push_back({.call = invariant});
    if (hasChanged) {
      changed.insert(invariant);
      unchecked.insert(invariant);
    }
  }
  for (Task &task : tasks)
    for (const Side side : bothSides)
      task.isStale = task.isStale ||
                     llvm::any_of(task.segment->passage(side).assumed, [&](const Invariant *each) {
                       return changed.contains(&each->leading());
                     });
  return !changed.empty();
}

bool Attempt::findInvariants() {
  const auto hasGivenUp = [&] {
    return groundwork.queries.isOverdue() || runs.input->gaveUp() || runs.output->gaveUp();
  };
  do {
    if (tasks[startUpTask].isStale || tasks[outsideTask].isStale)
      restart();
    for (Task &task : tasks) {
      if (hasGivenUp())
        return false;
      if (task.isStale)
        runTask(task);
    }
    if (hasGivenUp())
      return false;
  } while (weakenInvariants());
  return true;
}

// A gap in a function is one in all that call it.
std::vector<std::optional<FailedObligation>> Attempt::findGaps() {
  std::vector<std::optional<FailedObligation>> gaps;
  llvm::DenseMap<const Invariant *, llvm::SmallVector<size_t>> callers;
  llvm::SmallVector<size_t> failed;
  for (const auto [number, task] : llvm::enumerate(tasks)) {
    if (gaps.emplace_back(task.segment->findGap(groundwork)))
      failed.push_back(number);
    for (const Arrival &arrival : task.segment->passage(Side::Input).arrivals)
      if (arrival.invariant->kind == Invariant::Kind::Call)
        callers[arrival.invariant].push_back(number);
  }
  while (!failed.empty()) {
    const size_t callee = failed.pop_back_val();
    for (const size_t caller : callers.lookup(tasks[callee].call))
      if (!gaps[caller]) {
        gaps[caller] = gaps[callee];
        failed.push_back(caller);
      }
  }
  return gaps;
}

AttemptResult Attempt::run() {
  AttemptResult result;
  result.entries.resize(entryCount);
  if (!findInvariants()) {
    result.startUpGap = {"any invariant in the time and space that it had"};
    return result;
  }
  for (const Task &task : tasks)
    for (const ObjectId object : task.segment->passage(Side::Input).escapes)
      result.escapes.insert(object - 1);
  const std::vector<std::optional<FailedObligation>> gaps = findGaps();
  result.startUpGap = gaps[startUpTask] ? gaps[startUpTask] : gaps[outsideTask];
  result.choosesAtStartUp = tasks[startUpTask].segment->passage(Side::Input).choosesFreely;
  for (const auto [number, entry] : llvm::enumerate(result.entries))
    entry = {gaps[firstEntryTask + number],
             tasks[firstEntryTask + number].segment->seemsDefined(groundwork)};
  return result;
}

} // namespace assay::prover
