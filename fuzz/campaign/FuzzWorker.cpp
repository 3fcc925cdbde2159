#include "fuzz/campaign/FuzzWorker.h"

#include "fuzz/campaign/DeterministicHeap.h"
#include "fuzz/campaign/InputQueue.h"
#include "fuzz/loop/LibFuzzer.h"
#include "harness/input/ModuleIO.h"
#include "triage/signature/Failure.h"
#include "verify/StructuralEquality.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

#include <unistd.h>

extern "C" int LLVMFuzzerRunDriver(int *argc, char ***argv,
                                   int (*callback)(const uint8_t *, size_t));

namespace assay {
namespace {

using mlir::ModuleOp;

/// One module in this many gets the stability checks, which cost as much as the rest of its test.
/// For a tool they also cost a process outside the batch, so they are rarer.
constexpr uint64_t modulesPerStabilityCheck = 64;
constexpr uint64_t modulesPerToolStabilityCheck = 256;

/// How many draws from the `SeedPrefixPool` a productive module earns.
constexpr unsigned drawsForNewFeature = 128;
constexpr unsigned drawsForRareWork = 16;

/// The loop of one worker process, driven by libFuzzer: take an input, transform it, check the
/// output, report any failure to the supervisor, and add inputs with new features to the corpus.
class FuzzWorker : public FuzzClient {
public:
  FuzzWorker(const CampaignSetup &setup, const CampaignTriage &triage, SharedState &shared,
             JobState &job, const Channel &supervisor, uint64_t seed);

  std::string propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t seed) override;
  bool test(llvm::StringRef input) override;

private:
  bool testItem(WorkItem &workItem);
  TransformResult runTransform(WorkItem &workItem, TransformCoverage &coverage);
  void count(const WorkItem &workItem, const TransformResult &output,
             const TransformCoverage &coverage);
  /// Applies the oracles. Returns false if the module failed or is not worth mutating.
  bool checkOutput(const WorkItem &workItem, const TransformResult &output,
                   const TransformCoverage &coverage, bool isNew);
  /// Counts whether the check of a changed module gave evidence.
  void countEvidence(const CheckResult &check);
  /// Updates the corpus. Returns false if a new entry could not be saved.
  bool keep(const WorkItem &workItem, const Features &features, bool isNew);
  /// Makes the generator produce more modules like this one, if it was productive.
  void rewardSeedPrefix(llvm::StringRef source, const TransformCoverage &coverage,
                        bool gaveEvidence);
  FailureSummary summarizeFailure(const WorkItem &workItem, const CaseResult &failure,
                                  const TransformCoverage &coverage);
  /// Sends a message to the supervisor, and waits until it has been handled.
  void tell(const WorkerMessage &message);

  const CampaignSetup &setup;
  const CampaignTriage &triage;
  SharedState &shared;
  JobState &job;
  const Channel &supervisor;

  InputQueue inputs;
  Oracles oracles;
  std::unique_ptr<WorkItem> proposed;
  /// Declared before the transform, which must not outlive it.
  std::shared_ptr<mlir::MLIRContext> context;
  std::unique_ptr<Transform> transform;
};

using Origin = WorkItem::Origin;

FuzzWorker::FuzzWorker(const CampaignSetup &setup, const CampaignTriage &triage,
                       SharedState &shared, JobState &job, const Channel &supervisor, uint64_t seed)
    : setup(setup), triage(triage), shared(shared), job(job), supervisor(supervisor),
      inputs(setup, shared, job, seed),
      oracles(setup.semantics, setup.options.model, setup.options.oracles, shared.proved) {
  oracles.takeOver(job.spentProverBudget);
}

std::string FuzzWorker::propose(llvm::StringRef parent, llvm::StringRef mate, uint64_t /*seed*/) {
  proposed = inputs.next(parent, mate);
  job.enter(proposed ? WorkerStage::Mutating : WorkerStage::Finished);
  // libFuzzer would take `exit` for a crash.
  if (!proposed)
    _exit(EXIT_SUCCESS);
  return proposed->candidate->source;
}

bool FuzzWorker::test(llvm::StringRef input) {
  // Skip an imported entry that has killed a worker, or it would kill one after another.
  const bool isWanted =
      proposed && (proposed->origin != Origin::Imported || !triage.hasEndedAWorker(input));
  const bool isKept = isWanted && testItem(*proposed);
  proposed.reset();
  job.enter(WorkerStage::Mutating);
  return isKept;
}

bool FuzzWorker::testItem(WorkItem &workItem) {
  job.setInput(workItem.candidate->source);
  job.spentProverBudget = oracles.spentBudget();
  job.isOnSeed = workItem.origin == Origin::Seed;
  const bool isImported = workItem.origin == Origin::Imported;
  if (!isImported) {
    ++job.stats.modules;
    job.stats.ops += countOps(*workItem.candidate->module);
    job.stats.mutants += workItem.candidate->isMutant;
    job.stats.stored += workItem.origin != Origin::New;
  }
  TransformCoverage coverage;
  const TransformResult output = runTransform(workItem, coverage);
  const Features features = coverage.features(setup.options.feedback);
  if (!isImported) {
    count(workItem, output, coverage);
    const bool isNew = !shared.features.hasAll(features);
    const uint64_t agreedBefore = job.stats.runs.agreed;
    if (!checkOutput(workItem, output, coverage, isNew))
      return false;
    rewardSeedPrefix(workItem.candidate->source, coverage, job.stats.runs.agreed != agreedBefore);
    if (!keep(workItem, features, isNew))
      return false;
  }
  reportFeatures(features);
  return static_cast<bool>(output.module);
}

TransformResult FuzzWorker::runTransform(WorkItem &workItem, TransformCoverage &coverage) {
  if (context != workItem.candidate->context || (setup.underTest.tool() && !workItem.output)) {
    transform.reset();
    context = workItem.candidate->context;
    transform = withDeterministicAddresses(inputs.underTest().startIn(*context));
  }
  const ModuleOp input = *workItem.candidate->module;
  job.enter(WorkerStage::Transforming);
  TransformResult output =
      workItem.output ? std::move(*workItem.output) : coverage.watch(*transform, input);
  job.enter(WorkerStage::Checking);
  coverage.compare(input, output.module.get());
  return output;
}

void FuzzWorker::count(const WorkItem &workItem, const TransformResult &output,
                       const TransformCoverage &coverage) {
  for (const llvm::StringRef op : coverage.ops)
    shared.ops.add(op);
  for (const llvm::StringRef op : coverage.removedOps)
    shared.removedOps.add(op);
  for (const FiredPattern &pattern : coverage.patterns)
    shared.patterns.add(pattern.describe());
  const bool wasDeclined = output.status == TransformStatus::Declined;
  if (wasDeclined) {
    ++job.stats.declined;
    shared.refusals.add(output.reason);
  }
  // Only a tool can report a crash or a hang. A pass would have ended this process.
  if (output.status == TransformStatus::Hang || output.status == TransformStatus::Crash)
    shared.crashBackoff.learn(*workItem.candidate->module, output.status == TransformStatus::Hang
                                                               ? CrashKind::ToolHang
                                                               : CrashKind::ToolCrash);
  // Most passes never decline a module, so they skip this bookkeeping.
  if ((setup.underTest.tool() || job.stats.declined != 0) && (wasDeclined || output.module))
    shared.rejections.learn(*workItem.candidate->module, !wasDeclined);
}

bool givesEvidence(const CheckResult &check) { return check.hasEvidence || check.witness; }

void FuzzWorker::countEvidence(const CheckResult &check) {
  if (givesEvidence(check)) {
    ++job.stats.withEvidence;
  } else if (oracles.choice.comparesBehaviour()) {
    ++job.stats.withoutEvidence;
    shared.gaps.add(check);
  }
}

bool FuzzWorker::checkOutput(const WorkItem &workItem, const TransformResult &output,
                             const TransformCoverage &coverage, bool isNew) {
  const ModuleOp input = *workItem.candidate->module;
  if (output.status == TransformStatus::Declined)
    return false;
  if (output.module && areIdentical(input, *output.module))
    return true;
  CampaignStats &stats = job.stats;
  stats.changed += static_cast<bool>(output.module);
  const auto fails = [&](const CaseResult &result, StabilityChecks stability = {}) {
    if (!isFailure(result.check.verdict))
      return false;
    ++stats.failed;
    FailureSummary found = stability.any() ? FailureSummary::of(result, input)
                                           : summarizeFailure(workItem, result, coverage);
    found.stability = stability;
    tell(found);
    return true;
  };

  const uint64_t hash = llvm::xxh3_64bits(workItem.candidate->source);
  const CaseResult tested = oracles.byRuns(input, output, hash);
  stats.runs += tested.check.runs;
  const bool isUninformative = Oracles::isUninformative(tested) && workItem.origin == Origin::New;
  std::optional<CaseResult> proof;
  if (!isFailure(tested.check.verdict) && !isUninformative)
    proof = oracles.byProver(input, *output.module, coverage);
  stats.givenToProver += proof.has_value();
  stats.proved += proof && proof->check.verdict == Verdict::Proved;
  if (output.module)
    countEvidence(proof && !givesEvidence(tested.check) ? proof->check : tested.check);
  if (fails(tested) || (proof && fails(*proof)))
    return false;
  // Even with --strict, a conditional module goes on like one that passed: it may be near a real
  // fault, and under some passes most modules are conditional.
  if (const CaseResult &seen = proof && proof->check.condition ? *proof : tested;
      seen.check.condition) {
    ++(setup.options.strict ? stats.failed : stats.conditional);
    tell(FailureSummary::of(seen, input));
  }
  // Seeds often hold a few ops without semantics, whose mutants would crowd out the others.
  if (isUninformative ||
      (!setup.examples.empty() && oracles.choice.runs && !givesEvidence(tested.check)))
    return false;

  // A pass gets the stability checks on every notable module and on a sample of the others. A tool
  // gets them only on a sample.
  const uint64_t oneIn =
      setup.underTest.tool() ? modulesPerToolStabilityCheck : modulesPerStabilityCheck;
  const StabilityChecks stability = oracles.choice.stability;
  const bool isNotable = isNew || workItem.origin != Origin::New;
  if (hash % oneIn != 0 && (!isNotable || setup.underTest.tool()))
    return true;
  job.enter(WorkerStage::Repeating);
  const std::optional<TransformResult> unstable =
      findInstability(*transform, input, *output.module, stability);
  job.enter(WorkerStage::Checking);
  return !unstable || !fails(oracles.byRuns(input, *unstable, hash), stability);
}

/// The pattern's name in the form of `Blame::culprit`.
std::string culpritOf(const FiredPattern &pattern) {
  return Blame{.rewrite = Blame::Rewrite::Pattern, .name = pattern.name, .op = pattern.op}
      .culprit();
}

// If a pattern that a finding blames has fired, the transform runs again without it, which shows
// whether the module has a second bug.
FailureSummary FuzzWorker::summarizeFailure(const WorkItem &workItem, const CaseResult &failure,
                                            const TransformCoverage &coverage) {
  const ModuleOp input = *workItem.candidate->module;
  FailureSummary first = FailureSummary::of(failure, input);
  const auto isGuilty = [&](const FiredPattern &pattern) {
    return shared.guiltyPatterns.hasAll(featureOf(culpritOf(pattern)));
  };
  if (llvm::none_of(coverage.patterns, isGuilty))
    return first;

  job.enter(WorkerStage::Repeating);
  const TransformResult without = applyWithout(isGuilty, *transform, input);
  job.enter(WorkerStage::Checking);
  const CaseResult again = oracles.byWitness(input, without, first.scenario);
  if (isFailure(again.check.verdict))
    return FailureSummary::of(again, input);
  first.isExplained = true;
  return first;
}

void FuzzWorker::rewardSeedPrefix(llvm::StringRef source, const TransformCoverage &coverage,
                                  bool gaveEvidence) {
  if (isText(source) || !setup.options.feedback.any())
    return;
  // Ignore removed ops here, or any pass that drops dead code would favour the largest dialects.
  Feedback specific = setup.options.feedback;
  specific.changes = false;
  if (!shared.features.hasAll(coverage.features(specific)))
    return shared.seedPrefixes.add(source, drawsForNewFeature);
  // The greedy driver folds something in any module, so for a pass with patterns only those count.
  if (!gaveEvidence || (shared.patterns.size() != 0 && coverage.patterns.empty()))
    return;
  // If fewer than half of the modules give the pass work to do, make more like this one.
  if (2 * ++job.productiveModules < job.stats.modules)
    shared.seedPrefixes.add(source, drawsForRareWork);
}

bool FuzzWorker::keep(const WorkItem &workItem, const Features &features, bool isNew) {
  const CampaignMode mode = setup.options.mode;
  if (!isNew) {
    // An entry without any feature stays: the chosen feedback cannot tell what it is worth.
    if (workItem.origin == Origin::Entry && mode == CampaignMode::Minimize && !features.empty())
      job.stats.removedEntries += !llvm::sys::fs::remove(workItem.path);
    return true;
  }
  if (workItem.origin != Origin::Entry && mode != CampaignMode::Replay) {
    const std::string &text = workItem.candidate->text();
    job.enter(WorkerStage::Verifying);
    const bool readsBack = text.size() <= maxInputBytes &&
                           CaseReader().parse("", text, *context).status == ParseStatus::Parsed;
    job.enter(WorkerStage::Checking);
    if (!readsBack)
      return false;
    llvm::Expected<std::string> path = saveEntry(setup.options.corpusPath(), text);
    if (!path) {
      tell(FatalError{llvm::toString(path.takeError())});
      return false;
    }
    inputs.noteOwnEntry(*path);
    ++job.stats.addedEntries;
  }
  shared.features.addAll(features);
  return true;
}

void FuzzWorker::tell(const WorkerMessage &message) {
  job.enter(WorkerStage::Reporting);
  supervisor.send(message);
  supervisor.receive();
  job.enter(WorkerStage::Checking);
}

// libFuzzer gets no corpus folder: it would not write files atomically, and would rerun all of them
// after every crash.
std::vector<std::string> flagsFor(uint64_t seed) {
  std::vector<std::string> flags = {
      "assay",
      // Zero would ask for a random seed.
      "-seed=" + std::to_string(seed % std::numeric_limits<int32_t>::max() + 1), "-verbosity=0",
      "-exact_artifact_path=/dev/null",
      // The supervisor watches time, memory and signals.
      "-timeout=0", "-rss_limit_mb=0", "-malloc_limit_mb=0", "-detect_leaks=0",
      "-report_slow_units=1000000"};
  llvm::append_range(flags, libFuzzerFlags());
  for (const std::string signal :
       {"abrt", "bus", "fpe", "ill", "int", "segv", "term", "trap", "usr1", "usr2", "xfsz"})
    flags.push_back("-handle_" + signal + "=0");
  return flags;
}

/// Hands this process over to libFuzzer, with its handling of crashes and time-outs switched off.
[[noreturn]] void runLibFuzzer(uint64_t seed, FuzzClient &client) {
  setFuzzClient(client);
  std::vector<std::string> flags = flagsFor(seed);
  std::vector<char *> arguments;
  arguments.reserve(flags.size());
  for (std::string &flag : flags)
    arguments.push_back(flag.data());
  int argc = arguments.size();
  char **argv = arguments.data();
  _exit(LLVMFuzzerRunDriver(&argc, &argv, LLVMFuzzerTestOneInput));
}

} // namespace

void runFuzzWorker(const CampaignSetup &setup, const CampaignTriage &triage, SharedState &shared,
                   JobState &job, const Channel &supervisor, uint64_t seed) {
  FuzzWorker worker(setup, triage, shared, job, supervisor, seed);
  runLibFuzzer(seed, worker);
}

} // namespace assay
