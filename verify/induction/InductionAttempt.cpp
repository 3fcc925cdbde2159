#include "verify/induction/InductionAttempt.h"

#include "verify/induction/Houdini.h"

namespace assay::prover {

// Positions in `InductionAttempt::tasks`.
constexpr size_t startUpTask = 0;
constexpr size_t environmentTask = 1;
constexpr size_t firstEntryTask = 2;

InductionAttempt::InductionAttempt(InductionContext &context, const InductionConfig &config,
                                   llvm::ArrayRef<EntryId> entries, Deadline deadline)
    : context(context), deadline(deadline), cutPoints(context, config),
      matcher(context.terms, context.havoc, context.queries), tasks(firstEntryTask),
      entryCount(entries.size()) {
  for (const EntryId entry : entries)
    tasks.push_back({.entry = entry});
  if (config.infersRanges)
    facts.emplace(context, *config.loops, entries);
}

void InductionAttempt::record(Task &task, BySide<SymbolicTrace> traces, Term given) {
  task.tracePair = std::make_unique<TracePair>(std::move(traces), given, context.terms);
  task.isStale = false;
  for (const Side side : bothSides)
    for (const CutArrival &arrival : task.tracePair->trace(side).arrivals)
      unchecked.insert(&arrival.invariant->primary());
}

/// The output runs first, so that the input can copy its choices.
static BySide<SymbolicTrace> runBoth(llvm::function_ref<SymbolicTrace(Side)> run) {
  SymbolicTrace output = run(Side::Output);
  return {run(Side::Input), std::move(output)};
}

void InductionAttempt::restart() {
  for (Task &task : tasks) {
    task.tracePair = nullptr;
    task.isStale = true;
  }
  const SideExecutor &output =
      runs.output.emplace(Side::Output, context, cutPoints, matcher, nullptr, deadline);
  runs.input.emplace(Side::Input, context, cutPoints, matcher, &output, deadline);
  matcher.beginStep(SideExecutor::StartUp, /*isAfterStartUp=*/false);
  record(tasks[startUpTask], runBoth([&](Side side) { return runs[side]->startUp(); }), Term::True);
  BySide<SymbolicTrace> waiting = runBoth([&](Side side) { return runs[side]->awaitCall(); });
  record(tasks[environmentTask], std::move(waiting), hasStarted());
}

Term InductionAttempt::hasStarted() const {
  return context.terms.both(runs.input->hasStarted(), runs.output->hasStarted());
}

void InductionAttempt::runTask(Task &task) {
  if (task.call) {
    matcher.beginStep(SideExecutor::Function, /*isAfterStartUp=*/false);
    const BySide<const Invariant *> calls{task.call, task.call->outputHalves.front()};
    const auto run = [&](Side side) {
      return runs[side]->runSummarised(calls[side]->site.function);
    };
    return record(task, runBoth(run), Term::True);
  }
  matcher.beginStep(SideExecutor::Entry, /*isAfterStartUp=*/true);
  const auto run = [&](Side side) {
    return hasStarted() == Term::False ? SymbolicTrace() : runs[side]->call(*task.entry);
  };
  record(task, runBoth(run), hasStarted());
}

bool InductionAttempt::weakenInvariants() {
  std::vector<std::vector<const CutArrival *>> arrivals(cutPoints.all().size());
  for (const Task &task : tasks)
    for (const Side side : bothSides)
      for (const CutArrival &arrival : task.tracePair->trace(side).arrivals)
        arrivals[arrival.invariant->id].push_back(&arrival);
  const auto arrivalsAt = [&](const Invariant &invariant) {
    return llvm::ArrayRef(arrivals[invariant.id]);
  };

  llvm::DenseSet<const Invariant *> changed;
  for (Invariant *invariant : unchecked.takeVector()) {
    bool hasChanged = weaken(*invariant, arrivalsAt, context, cutPoints.config());
    if (facts)
      hasChanged |= facts->revise(*invariant, arrivalsAt(*invariant));
    const bool wasReached = invariant->isReached && invariant->outputHalves.size() == 1 &&
                            invariant->outputHalves.front()->isReached;
    for (Invariant *half :
         llvm::concat<Invariant *const>(llvm::ArrayRef(invariant), invariant->outputHalves))
      if (!arrivalsAt(*half).empty() && !std::exchange(half->isReached, true))
        hasChanged |= half->isOfSummary();
    if (invariant->kind == Invariant::Kind::Call && !wasReached && invariant->isReached &&
        invariant->outputHalves.front()->isReached)
      tasks.push_back({.call = invariant});
    if (hasChanged) {
      changed.insert(invariant);
      unchecked.insert(invariant);
    }
  }
  for (Task &task : tasks)
    for (const Side side : bothSides)
      task.isStale = task.isStale ||
                     llvm::any_of(task.tracePair->trace(side).assumed, [&](const Invariant *each) {
                       return changed.contains(&each->primary());
                     });
  return !changed.empty();
}

bool InductionAttempt::findInvariants() {
  const auto hasGivenUp = [&] {
    return context.queries.isOverdue() || runs.input->gaveUp() || runs.output->gaveUp();
  };
  do {
    if (tasks[startUpTask].isStale || tasks[environmentTask].isStale)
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

// A failure in a summarised function is also a failure of all its callers.
std::vector<std::optional<FailedObligation>> InductionAttempt::findFailures() {
  std::vector<std::optional<FailedObligation>> failures;
  llvm::DenseMap<const Invariant *, llvm::SmallVector<size_t>> callers;
  llvm::SmallVector<size_t> failed;
  for (const auto [number, task] : llvm::enumerate(tasks)) {
    if (failures.emplace_back(task.tracePair->findFailure(context)))
      failed.push_back(number);
    for (const CutArrival &arrival : task.tracePair->trace(Side::Input).arrivals)
      if (arrival.invariant->kind == Invariant::Kind::Call)
        callers[arrival.invariant].push_back(number);
  }
  while (!failed.empty()) {
    const size_t callee = failed.pop_back_val();
    for (const size_t caller : callers.lookup(tasks[callee].call))
      if (!failures[caller]) {
        failures[caller] = failures[callee];
        failed.push_back(caller);
      }
  }
  return failures;
}

AttemptResult InductionAttempt::run() {
  AttemptResult result;
  result.entries.resize(entryCount);
  if (!findInvariants()) {
    result.startUpFailure = {"the prover found no invariant within its limits"};
    return result;
  }
  for (const Task &task : tasks)
    for (const ObjectId object : task.tracePair->trace(Side::Input).escapes)
      result.escapes.insert(object - 1);
  const std::vector<std::optional<FailedObligation>> failures = findFailures();
  result.startUpFailure = failures[startUpTask] ? failures[startUpTask] : failures[environmentTask];
  result.choosesAtStartUp = tasks[startUpTask].tracePair->trace(Side::Input).makesChoices;
  for (const auto [number, entry] : llvm::enumerate(result.entries))
    entry = {failures[firstEntryTask + number],
             tasks[firstEntryTask + number].tracePair->seemsDefined(context)};
  return result;
}

} // namespace assay::prover
