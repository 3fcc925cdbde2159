#include "verify/driver/KernelProver.h"

#include "verify/fingerprint/Fingerprints.h"
#include "verify/polyhedral/Polyhedral.h"
#include "verify/testing/RandomTester.h"

namespace assay {

KernelResult KernelProver::analyzeDataflow(const Kernel &kernel, bool usesSolver) {
  const Deadline start = Clock::now();
  KernelResult result = proveByDataflow(kernel, options, time / 2, usesSolver);
  time -= std::min(time, Clock::now() - start);
  return result;
}

KernelProver::Attempts KernelProver::tryQuickly(const Kernel &kernel) {
  using enum KernelResult::Kind;
  if (!kernel.onlyComputes())
    return {};
  // This takes about as long as the dataflow analysis of a small kernel.
  constexpr uint64_t fuelOfShortRun = 4'000'000;
  KernelResult run =
      proveByFingerprints(kernel, {std::min(fuel, fuelOfShortRun), options.limits.memoryBytes});
  if (run.kind == Proved)
    return {std::move(run)};

  KernelResult dataflow = analyzeDataflow(kernel, /*usesSolver=*/false);
  if (dataflow.kind == Proved)
    return {std::move(dataflow)};
  const bool wantsSolver = dataflow.kind == Mismatch;
  const bool wantsLongerRun = run.kind == OutOfBudget;
  return {std::move(run.kind == Mismatch ? run : dataflow), wantsLongerRun, wantsSolver};
}

const KernelResult &KernelProver::prove(const Interface &interface, EntryId entry, Effort effort) {
  if (!sides) {
    Model model = options.model;
    model.keepsStructure = true;
    sides = lowerSides(modules, model);
    fuel = options.solverTime / timeOfInstruction;
    time = options.solverTime;
  }
  const Interface::Entry &named = interface.entries[entry];
  const auto [found, isNew] = attempts.try_emplace(named.name);
  Attempts &own = found->second;
  sides->interface.entries = {named};
  const Model &model = options.model;
  const Kernel kernel{*sides, 0,
                      model.assumes(Assumption::RealArithmetic) && !model.onlyReductionsAreReal};
  if (isNew)
    own = tryQuickly(kernel);
  if (effort == Effort::Full && std::exchange(own.wantsSolver, false))
    if (KernelResult result = analyzeDataflow(kernel, /*usesSolver=*/true);
        result.kind == KernelResult::Kind::Proved)
      own = {std::move(result)};
  if (effort == Effort::Full && std::exchange(own.wantsLongerRun, false)) {
    KernelResult run = proveByFingerprints(kernel, {fuel, options.limits.memoryBytes});
    if (run.kind == KernelResult::Kind::OutOfBudget)
      fuel /= 4;
    else if (run.kind != KernelResult::Kind::NotApplicable)
      own.result = std::move(run);
  }
  return own.result;
}

} // namespace assay
