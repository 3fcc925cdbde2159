#include "fuzz/loop/Oracles.h"

#include "support/Deadline.h"

namespace assay {

/// Runs take most of a module's time, so each module gets few. A bug that they miss comes up again
/// in later modules, and the prover checks each new rewrite.
constexpr unsigned scenariosPerModule = 8;
/// The fuel is low because mutation makes some loops very long.
constexpr uint64_t fuelPerScenario = 30'000;
/// OSS-Fuzz gives a whole process 2,560 MB.
constexpr uint64_t memoryPerCheck = uint64_t{256} << 20;
/// The prover's budget is a token bucket. These durations are work as a `WorkMeter` counts it.
constexpr std::chrono::milliseconds workPerProof(30);
constexpr std::chrono::milliseconds fullBudget(500);
constexpr std::chrono::microseconds budgetPerModule(100);
/// A known rewrite has endlessly many contexts, so proofs of those are charged this many times
/// over.
constexpr unsigned surchargeOnContexts = 8;

Validator fuzzingValidator(const Semantics &semantics, const Model &model) {
  Validator validator = Validator::withoutProver(semantics, model);
  validator.options.sampledUses = scenariosPerModule;
  validator.options.limits.fuel = fuelPerScenario;
  validator.options.limits.memoryBytes = validator.options.solverMemoryBytes = memoryPerCheck;
  validator.options.shrinksWitness = false;
  return validator;
}

Oracles::Oracles(const Semantics &semantics, const Model &model, OracleChoice choice,
                 FeatureSet &proved)
    : choice(choice), validator(fuzzingValidator(semantics, model)), proved(proved),
      budget(fullBudget) {}

CaseResult Oracles::byRuns(mlir::ModuleOp input, const TransformResult &output, uint64_t seed) {
  budget = std::min<std::chrono::nanoseconds>(budget + budgetPerModule, fullBudget);
  validator.options.seed = seed;
  if (output.module && !choice.runs)
    return CaseResult::uncompared(
        "", Verdict::Unknown,
        "--oracles leaves out 'runs', and the prover checks only some modules");
  return llvm::cantFail(validator.validate("", input, output));
}

CaseResult Oracles::byWitness(mlir::ModuleOp input, const TransformResult &output,
                              const std::string &scenario) const {
  Validator informed = validator;
  informed.options.firstScenario = scenario;
  return llvm::cantFail(informed.validate("", input, output));
}

std::chrono::nanoseconds Oracles::spentBudget() const { return fullBudget - budget; }

bool Oracles::isUninformative(const CaseResult &tested) {
  const RunCounts &runs = tested.check.runs;
  return runs.inputOutOfFuel != 0 || (runs.agreed == 0 && runs.inputUndefined != 0);
}

std::optional<CaseResult> Oracles::byProver(mlir::ModuleOp input, mlir::ModuleOp output,
                                            const TransformCoverage &coverage) {
  // A rewrite that finds the budget empty stays new, so a later module can bring it to the prover.
  if (!choice.prover || budget.count() <= 0)
    return std::nullopt;
  const Features rewrites = coverage.rewrites();
  const bool isNew = !proved.hasAll(rewrites);
  if (!isNew && budget < fullBudget)
    return std::nullopt;
  Features contextFeatures = coverage.contextFeatures;
  llvm::append_range(contextFeatures, coverage.edges);
  if (!isNew && proved.hasAll(contextFeatures))
    return std::nullopt;

  Validator proving = validator;
  proving.options.solverTime = workPerProof;
  proving.options.demandsCoverage = true;
  const WorkMeter meter;
  CaseResult result = llvm::cantFail(proving.compare("", input, output));
  budget -= meter.spent() * (isNew ? 1 : surchargeOnContexts);
  proved.addAll(rewrites);
  proved.addAll(contextFeatures);
  return result;
}

} // namespace assay
