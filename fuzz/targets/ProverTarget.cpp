#include "fuzz/loop/Oracles.h"
#include "fuzz/targets/Target.h"
#include "harness/input/ModuleIO.h"
#include "harness/report/TextReport.h"
#include "support/Deadline.h"

#include "llvm/Support/xxhash.h"

namespace assay {
namespace {

using mlir::ModuleOp;

constexpr unsigned sampledUses = 50;
/// Counted by a `WorkMeter` and not by a clock, so that a crash reproduces.
constexpr std::chrono::milliseconds workPerProof(30);

class ProverTarget : public Target {
public:
  using Target::Target;

private:
  std::optional<Features> check(const FuzzInput &candidate) override {
    const ModuleOp before = *candidate.module;
    const uint64_t hash = llvm::xxh3_64bits(candidate.text());
    const mlir::OwningOpRef<ModuleOp> after = factory.mutator.mutate(before, hash);
    if (!after)
      return std::nullopt;

    Validator validator = fuzzingValidator(setup.semantics, setup.setting.model);
    validator.options.seed = hash;
    validator.options.sampledUses = sampledUses;
    const CaseResult tested = llvm::cantFail(validator.compare("by runs", before, *after));
    if (Oracles::isUninformative(tested))
      return std::nullopt;
    validator.options.sampledUses = 0;
    validator.options.solverTime = workPerProof;
    const WorkMeter meter;
    const CaseResult proof = llvm::cantFail(validator.compare("by the prover", before, *after));

    const auto contradiction = [&](llvm::StringRef signature) {
      llvm::errs() << candidate.text() << "\n// -----\n" << printModule(*after) << '\n';
      printCase(llvm::errs(), tested);
      printCase(llvm::errs(), proof);
      abortAs(signature);
    };
    if (tested.check.witness && proof.check.verdict == Verdict::Proved)
      contradiction(("a false proof: " + spell(tested.check.witness->kind)).str());
    // Granted in full, `real-arithmetic` rightly proves some pairs that are `wrong` without it.
    if (const std::optional<Condition> &condition = proof.check.condition;
        tested.check.verdict == Verdict::Wrong && condition &&
        condition->verdict == Verdict::Proved && !condition->needed.has(Assumption::RealArithmetic))
      contradiction("a false proof under " + spell(condition->needed));
    if (proof.check.cause == Cause::ReplayMismatch)
      contradiction(spell(proof.check.cause));

    TransformCoverage coverage;
    coverage.compare(before, *after);
    Features features;
    for (const llvm::StringRef op : coverage.ops)
      features.push_back(featureOf(op, featureOf(spell(proof.check.verdict))));
    return features;
  }
};

} // namespace

TargetOrError makeProverTarget(TargetSetup setup) {
  return std::make_unique<ProverTarget>(std::move(setup));
}

} // namespace assay
