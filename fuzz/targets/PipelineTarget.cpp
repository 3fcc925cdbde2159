#include "fuzz/loop/Oracles.h"
#include "fuzz/targets/Target.h"
#include "harness/report/Formatting.h"
#include "harness/transform/PipelineText.h"
#include "triage/reduce/Minimize.h"
#include "verify/StructuralEquality.h"

#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

using mlir::ModuleOp;

/// OSS-Fuzz gives an input 25 s.
constexpr std::chrono::seconds reductionTime(8);
constexpr ProcessLimits limits = {.time = std::chrono::seconds(3)};

class PipelineTarget : public Target {
public:
  PipelineTarget(TargetSetup given, bool shuffles)
      : Target(std::move(given)), shuffles(shuffles),
        oracles(setup.semantics, setup.setting.model, {}, proved) {}

  static TargetOrError create(TargetSetup setup, const std::string &passes, bool shuffles) {
    auto target = std::make_unique<PipelineTarget>(std::move(setup), shuffles);
    if (llvm::Error error = TransformUnderTest::create({passes}, target->setup.contexts, limits)
                                .moveInto(target->whole))
      return error;
    return target;
  }

private:
  std::optional<Features> check(const FuzzInput &candidate) override;
  TransformUnderTest transformFor(uint64_t hash) const;
  /// If `seen` is a failure that reproduces in a new process, reduces it, prints the finding and
  /// aborts. Without --strict, a `conditional` verdict only gets a line for each new assumption.
  void report(const TransformUnderTest &underTest, const FuzzInput &candidate,
              const CaseResult &seen);
  /// Prints a line the first time that it says so of a signature.
  bool isKnown(const Failure &failure);

  const bool shuffles;
  std::optional<TransformUnderTest> whole;
  FeatureSet seenFeatures;
  FeatureSet proved;
  AssumptionSet mentioned;
  llvm::StringSet<> knownMet;
  Oracles oracles;
  /// Declared before the transform, which must not outlive it.
  std::shared_ptr<mlir::MLIRContext> context;
  std::unique_ptr<Transform> transform;
};

TransformUnderTest PipelineTarget::transformFor(uint64_t hash) const {
  if (!shuffles)
    return *whole;
  const std::vector<std::string> all = whole->stages();
  std::mt19937_64 random(hash);
  std::vector<std::string> drawn(2 + random() % all.size());
  for (std::string &stage : drawn)
    stage = all[random() % all.size()];
  return whole->withStages(drawn);
}

std::optional<Features> PipelineTarget::check(const FuzzInput &candidate) {
  const uint64_t hash = llvm::xxh3_64bits(candidate.text());
  const TransformUnderTest underTest = transformFor(hash);
  if (shuffles || context != candidate.context) {
    transform.reset();
    context = candidate.context;
    transform = underTest.startIn(*context);
  }
  const ModuleOp input = *candidate.module;
  TransformCoverage coverage;
  const TransformResult output = coverage.watch(*transform, input);
  if (output.status == TransformStatus::Declined)
    return std::nullopt;
  coverage.compare(input, output.module.get());
  Features features = coverage.features({});
  if (output.module && areIdentical(input, *output.module))
    return features;

  const CaseResult tested = oracles.byRuns(input, output, hash);
  const bool isInformative = output.module && !Oracles::isUninformative(tested);
  // The prover may find a real fault behind a conditional run, so its result goes first.
  if (isInformative && !isFailure(tested.check.verdict))
    if (const std::optional<CaseResult> proof = oracles.byProver(input, *output.module, coverage))
      report(underTest, candidate, *proof);
  report(underTest, candidate, tested);
  if (!isInformative)
    return std::nullopt;
  // Only inputs with a new feature pay for the stability check. A crash still reproduces, since
  // every feature is new to a fresh process.
  if (!seenFeatures.hasAll(features))
    if (const std::optional<TransformResult> unstable =
            findInstability(*transform, input, *output.module, oracles.choice.stability))
      report(underTest.withStabilityChecks(oracles.choice.stability), candidate,
             oracles.byRuns(input, *unstable, hash));
  seenFeatures.addAll(features);
  return features;
}

bool PipelineTarget::isKnown(const Failure &failure) {
  const std::string signature = failure.signature();
  if (!setup.known.contains(signature))
    return false;
  if (knownMet.insert(signature).second)
    llvm::errs() << "assay: known, and so no crash: " << signature << '\n';
  return true;
}

void PipelineTarget::report(const TransformUnderTest &underTest, const FuzzInput &candidate,
                            const CaseResult &seen) {
  const Diagnosis diagnosis = Diagnosis::of(seen.check);
  if (diagnosis.isConditional() && !setup.setting.strict) {
    for (const Assumption assumption : (diagnosis.needed - mentioned).members())
      llvm::errs() << "assay: the passes need " << assumeFlag({assumption})
                   << "; only --strict makes that a crash\n";
    mentioned |= diagnosis.needed;
    return;
  }
  if (!isAlarm(diagnosis.verdict))
    return;
  Validator validator = Validator::withoutProver(setup.semantics, setup.setting.model);
  validator.options.strict = setup.setting.strict;
  const FailureAnalyzer analyzer(validator);
  std::optional<Failure> failure =
      analyzer.confirm(underTest, {candidate.text(), seen.check.witnessScenario()});
  if (!failure || !isFailure(failure->seen.check.verdict))
    return;
  analyzer.blame(*failure);
  if (isKnown(*failure))
    return;
  const auto deadline = std::chrono::steady_clock::now() + reductionTime;
  const auto isLate = [&] { return std::chrono::steady_clock::now() > deadline; };
  const Failure smallest =
      llvm::expectedToOptional(
          minimize(*failure, analyzer, {.seeksRootCause = true, .shouldStop = isLate}))
          .value_or(*failure);
  if (isKnown(smallest))
    return;
  llvm::errs() << printFinding(smallest, setup.setting);
  abortAs(smallest.signature());
}

} // namespace

TargetOrError makePipelineTarget(TargetSetup setup, const std::string &passes) {
  return PipelineTarget::create(std::move(setup), passes, /*shuffles=*/false);
}

TargetOrError makeRandomOrderTarget(TargetSetup setup, const std::string &passes) {
  if (splitPipeline(passes).empty())
    return llvm::createStringError("there is no pass to draw from");
  return PipelineTarget::create(std::move(setup), passes, /*shuffles=*/true);
}

} // namespace assay
