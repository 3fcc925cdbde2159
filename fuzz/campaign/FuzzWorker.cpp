#include "fuzz/campaign/FuzzWorker.h"

#include "fuzz/campaign/SteadyHeap.h"
#include "fuzz/loop/PatternBan.h"
#include "harness/input/Printing.h"
#include "triage/blame/Blame.h"
#include "verify/Changes.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

#include <unistd.h>

namespace assay {

using mlir::ModuleOp;
using Origin = WorkItem::Origin;

FuzzWorker::FuzzWorker(const Setup &setup, const Triage &triage, SharedState &shared, JobState &job,
                       const Channel &supervisor, uint64_t seed)
    : setup(setup), triage(triage), shared(shared), job(job), supervisor(supervisor),
      inputs(setup, shared, job, seed),
      oracles(setup.semantics, setup.options.model, setup.options.oracles, shared.proved) {
  oracles.takeOver(job.proverDebt);
}

std::string FuzzWorker::propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t /*seed*/) {
  proposed = inputs.next(parent, mate);
  job.enter(proposed ? Stage::Mutating : Stage::Finished);
  // libFuzzer would take `exit` for a crash.
  if (!proposed)
    _exit(EXIT_SUCCESS);
  return proposed->candidate->source;
}

bool FuzzWorker::test(llvm::StringRef input) {
  // Otherwise one such entry would end worker after worker.
  const bool isWanted =
      proposed && (proposed->origin != Origin::Borrowed || !triage.hasEndedAWorker(input));
  const bool isKept = isWanted && perform(*proposed);
  proposed.reset();
  job.enter(Stage::Mutating);
  return isKept;
}

bool FuzzWorker::perform(WorkItem &workItem) {
  job.setInput(workItem.candidate->source);
  job.proverDebt = oracles.debt();
  job.isOnSeed = workItem.origin == Origin::Seed;
  const bool isBorrowed = workItem.origin == Origin::Borrowed;
  if (!isBorrowed) {
    ++job.tally.modules;
    job.tally.ops += countOps(*workItem.candidate->module);
    job.tally.mutants += workItem.candidate->isMutant;
    job.tally.stored += workItem.origin != Origin::New;
  }
  Footprint footprint;
  const TransformResult output = transform(workItem, footprint);
  const Features features = footprint.features(setup.options.feedback);
  if (!isBorrowed) {
    count(workItem, output, footprint);
    const bool isNew = !shared.features.hasAll(features);
    const uint64_t agreedBefore = job.tally.runs.agreed;
    if (!judge(workItem, output, footprint, isNew))
      return false;
    noteOpening(workItem.candidate->source, footprint, job.tally.runs.agreed != agreedBefore);
    if (!keep(workItem, features, isNew))
      return false;
  }
  showFeatures(features);
  return static_cast<bool>(output.module);
}

TransformResult FuzzWorker::transform(WorkItem &workItem, Footprint &footprint) {
  if (context != workItem.candidate->context || (setup.underTest.tool() && !workItem.output)) {
    underTest.reset();
    context = workItem.candidate->context;
    underTest = withSteadyAddresses(inputs.underTest().startIn(*context));
  }
  const ModuleOp input = *workItem.candidate->module;
  job.enter(Stage::Transforming);
  TransformResult output =
      workItem.output ? std::move(*workItem.output) : footprint.watch(*underTest, input);
  job.enter(Stage::Checking);
  footprint.compare(input, output.module.get());
  return output;
}

void FuzzWorker::count(const WorkItem &workItem, const TransformResult &output,
                       const Footprint &footprint) {
  for (const llvm::StringRef op : footprint.ops)
    shared.ops.add(op);
  for (const llvm::StringRef op : footprint.removedOps)
    shared.removedOps.add(op);
  for (const FiredPattern &pattern : footprint.patterns)
    shared.patterns.add(pattern.describe());
  const bool wasDeclined = output.status == TransformStatus::Declined;
  if (wasDeclined) {
    ++job.tally.declined;
    shared.refusals.add(output.reason);
  }
  // In this process they would have ended it.
  if (output.status == TransformStatus::Hang || output.status == TransformStatus::Crash)
    shared.crashBackoff.learn(*workItem.candidate->module, output.status == TransformStatus::Hang
                                                               ? Fall::HangOfTool
                                                               : Fall::CrashOfTool);
  // Most passes never refuse a module, and need not pay for this.
  if ((setup.underTest.tool() || job.tally.declined != 0) && (wasDeclined || output.module))
    shared.toolLimits.learn(*workItem.candidate->module, !wasDeclined);
}

static bool givesEvidence(const CheckResult &check) { return check.hasEvidence || check.witness; }

void FuzzWorker::countEvidence(const CheckResult &check) {
  if (givesEvidence(check)) {
    ++job.tally.withEvidence;
  } else if (oracles.choice.comparesBehaviour()) {
    ++job.tally.withoutEvidence;
    shared.gaps.add(check);
  }
}

bool FuzzWorker::judge(const WorkItem &workItem, const TransformResult &output,
                       const Footprint &footprint, bool isNew) {
  const ModuleOp input = *workItem.candidate->module;
  if (output.status == TransformStatus::Declined)
    return false;
  if (output.module && areIdentical(input, *output.module))
    return true;
  Tally &tally = job.tally;
  tally.changed += static_cast<bool>(output.module);
  const auto fails = [&](const CaseResult &result, Stability demands = {}) {
    if (!isFailure(result.check.verdict))
      return false;
    ++tally.failed;
    FailureSummary found =
        demands.any() ? FailureSummary::of(result, input) : suspect(workItem, result, footprint);
    found.demands = demands;
    tell(News::Failure, found.pack());
    return true;
  };

  const uint64_t hash = llvm::xxh3_64bits(workItem.candidate->source);
  const CaseResult tested = oracles.byRuns(input, output, hash);
  tally.runs += tested.check.runs;
  const bool isBarren = Oracles::isBarren(tested) && workItem.origin == Origin::New;
  std::optional<CaseResult> proof;
  if (!isFailure(tested.check.verdict) && !isBarren)
    proof = oracles.byProver(input, *output.module, footprint);
  tally.givenToProver += proof.has_value();
  tally.proved += proof && proof->check.verdict == Verdict::Proved;
  if (output.module)
    countEvidence(proof && !givesEvidence(tested.check) ? proof->check : tested.check);
  if (fails(tested) || isBarren || (proof && fails(*proof)))
    return false;

  // These cost as much as the rest, and for a tool a process.
  const uint64_t oneIn = setup.underTest.tool() ? 256 : 64;
  const Stability demands = oracles.choice.stability;
  const bool isNotable = isNew || workItem.origin != Origin::New;
  if (hash % oneIn != 0 && (!isNotable || setup.underTest.tool()))
    return true;
  job.enter(Stage::Repeating);
  const std::optional<TransformResult> unstable =
      findInstability(*underTest, input, *output.module, demands);
  job.enter(Stage::Checking);
  return !unstable || !fails(oracles.byRuns(input, *unstable, hash), demands);
}

/// As `Blame::culprit` has it.
static std::string culpritOf(const FiredPattern &pattern) {
  return Blame{.rewrite = Blame::Rewrite::Pattern, .name = pattern.name, .op = pattern.op}
      .culprit();
}

// Running again without the patterns that are known to be wrong shows whether there is more to it.
FailureSummary FuzzWorker::suspect(const WorkItem &workItem, const CaseResult &failure,
                                   const Footprint &footprint) {
  const ModuleOp input = *workItem.candidate->module;
  FailureSummary first = FailureSummary::of(failure, input);
  const auto isGuilty = [&](const FiredPattern &pattern) {
    return shared.guiltyPatterns.hasAll(featureOf(culpritOf(pattern)));
  };
  if (llvm::none_of(footprint.patterns, isGuilty))
    return first;

  job.enter(Stage::Repeating);
  const TransformResult without = applyWithout(isGuilty, *underTest, input);
  job.enter(Stage::Checking);
  const CaseResult again = oracles.byWitness(input, without, first.scenario);
  if (isFailure(again.check.verdict))
    return FailureSummary::of(again, input);
  first.isExplained = true;
  return first;
}

void FuzzWorker::noteOpening(llvm::StringRef source, const Footprint &footprint,
                             bool gaveEvidence) {
  if (isText(source) || !setup.options.feedback.any())
    return;
  // Any pass that drops dead ops would be drawn to the dialects with the most kinds of op.
  Feedback telling = setup.options.feedback;
  telling.changes = false;
  if (!shared.features.hasAll(footprint.features(telling)))
    return shared.seedPrefixes.add(source, /*turns=*/128);
  // The greedy driver folds something in any module, so where there are patterns only they count.
  if (!gaveEvidence || (shared.patterns.size() != 0 && footprint.patterns.empty()))
    return;
  // For a pass that has work to do in few modules, make more of those.
  if (2 * ++job.fruitful < job.tally.modules)
    shared.seedPrefixes.add(source, /*turns=*/16);
}

bool FuzzWorker::keep(const WorkItem &workItem, const Features &features, bool isNew) {
  const CampaignMode mode = setup.options.mode;
  if (!isNew) {
    // No feature at all means that this feedback cannot tell what the entry is worth.
    if (workItem.origin == Origin::Entry && mode == CampaignMode::Minimize && !features.empty())
      job.tally.removedEntries += !llvm::sys::fs::remove(workItem.path);
    return true;
  }
  if (workItem.origin != Origin::Entry && mode != CampaignMode::Replay) {
    const std::string &text = workItem.candidate->text();
    job.enter(Stage::Verifying);
    const bool readsBack = text.size() <= maxInputBytes &&
                           CaseReader().parse("", text, *context).status == ParseStatus::Parsed;
    job.enter(Stage::Checking);
    if (!readsBack)
      return false;
    llvm::Expected<std::string> path = saveEntry(setup.options.corpusPath(), text);
    if (!path) {
      tell(News::Error, llvm::toString(path.takeError()));
      return false;
    }
    inputs.noteOwnEntry(*path);
    ++job.tally.addedEntries;
  }
  shared.features.addAll(features);
  return true;
}

void FuzzWorker::tell(News news, const std::string &message) {
  job.enter(Stage::Reporting);
  supervisor.send(static_cast<char>(news) + message);
  supervisor.receive();
  job.enter(Stage::Checking);
}

} // namespace assay
