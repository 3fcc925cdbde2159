#include "fuzz/campaign/CampaignTriage.h"

#include "fuzz/loop/InputFactory.h"
#include "harness/transform/PipelineText.h"
#include "support/Deadline.h"
#include "triage/finding/FindingFiles.h"
#include "triage/reduce/Minimize.h"

#include "llvm/Support/xxhash.h"

namespace assay {

using llvm::StringRef;

static StringRef withoutHeader(StringRef text) {
  while (text.starts_with("//"))
    text = text.split('\n').second;
  return text;
}

/// A pattern that relies on an assumption is not guilty, or it would explain its real faults away.
static std::string guiltyPatternOf(const Failure &failure) {
  const Blame &blame = failure.blame;
  return !failure.diagnosis().isConditional() && blame.rewrite == Blame::Rewrite::Pattern &&
                 blame.namesOneRewrite()
             ? blame.culprit()
             : "";
}

/// The finding's header has the rest.
static std::string replayFlagsFor(const Failure &failure, const CampaignOptions &options) {
  const TransformSpec &spec = failure.underTest.spec();
  std::string flags = options.pluginFlags.empty() ? "" : " " + options.pluginFlags;
  if (!spec.tool.empty() || mayNameAFile(spec.passes))
    flags += " --run-stored-commands";
  return options.strict ? flags + " --strict" : flags;
}

static StoredFinding toStoredFinding(const Failure &failure, const CampaignOptions &options) {
  const Blame &blame = failure.blame;
  const std::optional<Witness> &witness = failure.seen.check.witness;
  return {.verdict = failure.seen.check.verdict,
          .signature = failure.signature(),
          .ops = failure.ops,
          .file = {},
          .reason = failure.seen.check.reason,
          .before = blame.before.empty() || blame.after.empty() ? failure.module : blame.before,
          .after = blame.after,
          .elements = witness ? witness->elements : "",
          .condition = failure.seen.check.condition,
          .replayFlags = replayFlagsFor(failure, options)};
}

llvm::Expected<CampaignTriage> CampaignTriage::create(const CampaignSetup &setup) {
  CampaignTriage triage(setup);
  if (llvm::Error error = forEachKnownFinding(
          setup.options.knownPaths,
          [&](auto &, const Finding &finding, StringRef text) { triage.learn(finding, text); }))
    return error;
  const std::string folder = setup.options.inOutputFolder("findings");
  if (llvm::Error error = prepareFolder(folder))
    return error;
  removeUnfinished(folder);
  if (llvm::Error error = forEachFinding(folder, std::bind_front(&CampaignTriage::resume, &triage)))
    return error;
  return triage;
}

std::optional<Failure> CampaignTriage::replay(const Finding &finding, StringRef text) const {
  const Tool *tool = setup.underTest.tool();
  if (finding.tool.empty() == (tool != nullptr))
    return std::nullopt;
  // A reduction has dropped the passes that the failure does not need.
  llvm::StringSet<> needed;
  for (const std::string &stage :
       tool ? tool->stagesIn(finding.tool) : splitPipeline(finding.passes))
    needed.insert(passNameOf(stage));
  const auto stages = llvm::filter_to_vector(setup.underTest.stages(), [&](StringRef stage) {
    return needed.contains(passNameOf(stage));
  });
  if (stages.size() < needed.size())
    return std::nullopt;

  const FailureAnalyzer analyzer(setup.runValidator());
  std::optional<Failure> failure =
      analyzer.confirm(setup.underTest.withStages(stages).withStabilityChecks(finding.stability),
                       {withoutHeader(text).str(), finding.scenario});
  if (!failure || !finding.diagnosis().excuses(failure->diagnosis()))
    return std::nullopt;
  analyzer.blame(*failure);
  return failure;
}

void CampaignTriage::learn(const Finding &finding, StringRef text) {
  const std::optional<Failure> failure = replay(finding, text);
  // If a `wrong` has become `conditional`, its stored signature now belongs to real faults.
  if (!finding.signature.empty() &&
      (!failure || finding.diagnosis().includes(failure->diagnosis())))
    known[finding.signature];
  // Another release of Assay or of the pass may have given the finding a different signature.
  if (failure) {
    known[failure->signature()];
    novelty.learn(failure->diagnosis(), fingerprintOf(*failure));
  }
}

void CampaignTriage::resume(const std::string &path, const Finding &finding, StringRef text) {
  if (known.contains(finding.signature) || findings.has(finding.signature))
    return;
  std::optional<Failure> failure = replay(finding, text);
  if (failure)
    decideCondition(*failure);
  // The replay's signature may differ from the stored one.
  if (!failure || known.contains(failure->signature()) || findings.has(failure->signature()))
    return;
  StoredFinding stored = toStoredFinding(*failure, setup.options);
  stored.file.path = path;
  findings.adopt(std::move(stored));
  novelty.learn(failure->diagnosis(), fingerprintOf(*failure));
}

void CampaignTriage::decideCondition(Failure &failure) const {
  // This is work as a `WorkMeter` counts it, so that a seed repeats its campaign.
  constexpr std::chrono::seconds workPerCondition(2);
  Validator proving = setup.runValidator();
  proving.options.solverTime = workPerCondition;
  proving.options.demandsCoverage = true;
  const WorkMeter meter;
  FailureAnalyzer(proving).decideCondition(failure);
}

bool CampaignTriage::admits(const FailureSummary &summary, uint64_t modules) {
  return setup.options.mode == CampaignMode::Replay || novelty.admits(summary, modules);
}

bool CampaignTriage::isWorthReducing(const Failure &failure) const {
  const std::string signature = failure.signature();
  if (known.contains(signature) || !findings.wants(signature, 0))
    return false;
  // One finding is enough to show that a pass needs an assumption.
  constexpr unsigned triesForACondition = 2;
  if (failure.diagnosis().isConditional())
    return !findings.has(signature) && reductions.lookup(signature) < triesForACondition;
  // Reduction can change the signature only if that names neither a rewrite nor a crash site.
  const Verdict verdict = failure.seen.check.verdict;
  const bool needsShape = !isCrashOrHang(verdict) && !failure.blame.namesOneRewrite();
  constexpr unsigned triesForASmallerOne = 2;
  return needsShape ||
         reductions.lookup(signature) < (verdict == Verdict::Hang ? 1 : triesForASmallerOne);
}

TriageResult CampaignTriage::analyze(StringRef source, const FailureSummary &summary,
                                     const std::function<bool()> &shouldStop) const {
  const std::string module = isText(source) ? source.str()
                                            : InputFactory(setup.contexts, setup.generator)
                                                  .generate(llvm::arrayRefFromStringRef(source))
                                                  ->text();
  const FailureAnalyzer analyzer(setup.runValidator());
  std::optional<Failure> failure = llvm::expectedToOptional(analyzer.replay(
      setup.underTest.withStabilityChecks(summary.stability), {module, summary.scenario}));
  if (!failure || !isAlarm(failure->seen.check.verdict))
    return {.text = module};
  const AssumptionSet needed = failure->diagnosis().needed;
  if (needed.members().size() < 2)
    return makeFinding(std::move(*failure), analyzer, shouldStop);

  // Each assumption gets a finding of its own: with the others granted, only its witnesses remain.
  std::optional<TriageResult> result;
  for (const Assumption assumption : needed.members()) {
    Validator granting = setup.runValidator();
    granting.options.model.assumed |= needed - AssumptionSet{assumption};
    const FailureAnalyzer narrow(granting);
    std::optional<Failure> part =
        llvm::expectedToOptional(narrow.replay(failure->underTest, failure->testCase()));
    if (part && part->diagnosis().needed == AssumptionSet{assumption})
      result = makeFinding(std::move(*part), narrow, shouldStop);
    if (result && !result->text.empty())
      break;
  }
  return result ? std::move(*result) : makeFinding(std::move(*failure), analyzer, shouldStop);
}

TriageResult CampaignTriage::makeFinding(Failure failure, const FailureAnalyzer &analyzer,
                                         const std::function<bool()> &shouldStop) const {
  analyzer.blame(failure);
  TriageResult result{failure.signature(), failure.seen.check.verdict, guiltyPatternOf(failure)};
  if (!isWorthReducing(failure))
    return result;

  const MinimizeOptions options = {.seeksRootCause = true,
                                   .shouldStop = shouldStop,
                                   .decideCondition =
                                       std::bind_front(&CampaignTriage::decideCondition, this)};
  const FindingSetting setting = {setup.options.model, setup.options.pluginFlags, setup.toolVersion,
                                  setup.options.strict};
  if (std::optional<Failure> smaller =
          setup.options.reduces ? llvm::expectedToOptional(minimize(failure, analyzer, options))
                                : std::nullopt)
    result.unreduced = printFinding(std::exchange(failure, std::move(*smaller)), setting);
  else
    decideCondition(failure);
  result.guiltyPattern = guiltyPatternOf(failure);
  result.fingerprint = fingerprintOf(failure);
  result.text = printFinding(failure, setting);
  result.finding = toStoredFinding(failure, setup.options);
  return result;
}

llvm::Error CampaignTriage::record(const FailureSummary &summary, TriageResult result) {
  if (!isAlarm(result.firstVerdict)) {
    ++unconfirmedCount;
    novelty.recordUnconfirmed(summary);
    const std::string folder = setup.options.inOutputFolder(unconfirmedFolder);
    if (findSavedFile(folder, summary.roughSignature))
      return llvm::Error::success();
    return saveFile(folder, summary.roughSignature, ".mlir", result.text).takeError();
  }
  ++reductions[result.firstSignature];
  const size_t before = findings.size();
  const Diagnosis diagnosis = Diagnosis::of(result.finding);
  const bool hasFile = !result.text.empty();
  const std::string signature = hasFile ? result.finding.signature : result.firstSignature;
  findings.countHit(signature);
  if (const auto met = known.find(signature); met != known.end())
    ++met->second;
  else if (hasFile)
    if (llvm::Error error = findings.add(std::move(result.finding), result.text, result.unreduced))
      return llvm::make_error<UnsavedFinding>(llvm::toString(std::move(error)), result.text);
  // Without a reduction, one bug of a tool has a new signature in nearly every module.
  const bool signaturesTell = setup.options.reduces || !setup.underTest.tool();
  novelty.record(summary, signaturesTell && findings.size() != before);
  novelty.learn(diagnosis, std::move(result.fingerprint));
  return llvm::Error::success();
}

llvm::Error CampaignTriage::addFault(StringRef input, const std::string &description,
                                     std::string output) {
  const auto earlier = llvm::find_if(
      ownFaults, [&](const InternalFault &fault) { return fault.description == description; });
  if (earlier != ownFaults.end()) {
    ++earlier->count;
    return llvm::Error::success();
  }
  llvm::Expected<SavedFile> file = saveFile(setup.options.inOutputFolder("faults"), description,
                                            isText(input) ? ".mlir" : ".bytes", input);
  if (!file)
    return file.takeError();
  ownFaults.push_back({description, 1, file->path, std::move(output)});
  return llvm::Error::success();
}

void CampaignTriage::noteEndOfWorker(StringRef input) {
  fatalInputs.insert(llvm::xxh3_64bits(input));
}

bool CampaignTriage::hasEndedAWorker(StringRef input) const {
  return fatalInputs.contains(llvm::xxh3_64bits(input));
}

std::vector<NamedCount> CampaignTriage::knownSignaturesMet() const {
  std::vector<NamedCount> met;
  for (const auto &[signature, count] : known)
    if (count != 0)
      met.push_back({signature, count});
  return met;
}

} // namespace assay
