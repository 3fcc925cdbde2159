#include "fuzz/loop/Oracles.h"

#include "support/Deadline.h"

namespace assay {

constexpr unsigned scenariosPerModule = 8;
/// Mutation makes some loops very long.
constexpr uint64_t fuelPerScenario = 30'000;
/// OSS-Fuzz gives a whole process 2,560 MB.
constexpr uint64_t memoryPerCheck = uint64_t{256} << 20;
/// These are work, as a `WorkMeter` counts it.
constexpr std::chrono::milliseconds workPerProof(30);
constexpr std::chrono::milliseconds mostCredit(500);
constexpr std::chrono::microseconds creditPerModule(100);
/// There is no end to the surroundings of a rewrite, so they get a small share of the time.
constexpr unsigned surchargeOnSurroundings = 8;

Validator frugalValidator(const Semantics &semantics, const Model &model) {
  Validator validator = Validator::byRuns(semantics, model);
  validator.options.sampledScenarios = scenariosPerModule;
  validator.options.limits.fuel = fuelPerScenario;
  validator.options.limits.memoryBytes = validator.options.solverMemoryBytes = memoryPerCheck;
  validator.options.shrinksWitness = false;
  return validator;
}

Oracles::Oracles(const Semantics &semantics, const Model &model, OracleChoice choice,
                 FeatureSet &proved)
    : choice(choice), validator(frugalValidator(semantics, model)), proved(proved),
      credit(mostCredit) {}

CaseResult Oracles::byRuns(mlir::ModuleOp input, const TransformResult &output, uint64_t seed) {
  credit = std::min<std::chrono::nanoseconds>(credit + creditPerModule, mostCredit);
  validator.options.seed = seed;
  if (output.module && !choice.runs)
    return CaseResult::uncompared("", Verdict::Unknown,
                                  "the runs are off, and the prover takes only some modules");
  return llvm::cantFail(validator.assess("", input, output));
}

CaseResult Oracles::byWitness(mlir::ModuleOp input, const TransformResult &output,
                              const std::string &scenario) const {
  Validator informed = validator;
  informed.options.firstUse = scenario;
  return llvm::cantFail(informed.assess("", input, output));
}

std::chrono::nanoseconds Oracles::debt() const { return mostCredit - credit; }

bool Oracles::isBarren(const CaseResult &tested) {
  const RunCounts &runs = tested.check.runs;
  return runs.inputOutOfFuel != 0 || (runs.agreed == 0 && runs.inputUndefined != 0);
}

std::optional<CaseResult> Oracles::byProver(mlir::ModuleOp input, mlir::ModuleOp output,
                                            const Footprint &footprint) {
  // A rewrite that has to wait stays new, and the corpus keeps its module.
  if (!choice.prover || credit.count() <= 0)
    return std::nullopt;
  const Features rewrites = footprint.rewrites();
  const bool isNew = !proved.hasAll(rewrites);
  if (!isNew && credit < mostCredit)
    return std::nullopt;
  Features surroundings = footprint.surroundings;
  llvm::append_range(surroundings, footprint.edges);
  if (!isNew && proved.hasAll(surroundings))
    return std::nullopt;

  Validator patient = validator;
  patient.options.solverTime = workPerProof;
  patient.options.demandsCoverage = true;
  const WorkMeter meter;
  CaseResult result = llvm::cantFail(patient.compare("", input, output));
  credit -= meter.spent() * (isNew ? 1 : surchargeOnSurroundings);
  proved.addAll(rewrites);
  proved.addAll(surroundings);
  return result;
}

} // namespace assay
