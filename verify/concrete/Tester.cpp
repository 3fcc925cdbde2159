#include "verify/concrete/Tester.h"

#include "verify/concrete/Shrinker.h"

namespace assay {

Tester::Tester(const Sides &sides, const CheckOptions &options)
    : sides(sides), options(options), referee(sides, options.limits), sampler(sides, options.seed),
      evidence(sides.interface.entries.size() + 1) {}

void Tester::record(Use &use, const Comparison &comparison) {
  prover::Clock::spend(std::chrono::microseconds(20));
  const uint32_t finishedSteps = referee.finishedSteps();
  for (uint32_t step = 0; step < finishedSteps; ++step)
    evidenceAt(use, step).sawDefined = true;
  Evidence &lastStep = evidenceAt(use, finishedSteps);
  const auto doubt = [&](Evidence &about) {
    if (about.doubt.empty())
      about.doubt = referee.explain(comparison, use);
  };

  switch (comparison.agreement) {
  case Agreement::Agreed:
    ++runs.agreed;
    lastStep.sawDefined = true;
    return;
  case Agreement::InputUndefined:
    ++runs.inputUndefined;
    lastStep.sawUndefined = true;
    return;
  case Agreement::InputOutOfFuel:
    ++runs.inputOutOfFuel;
    return;
  case Agreement::OutputOutOfFuel:
    ++runs.outputOutOfFuel;
    return doubt(evidenceAt(use, comparison.difference.step));
  case Agreement::WithoutSemantics:
    ++runs.withoutSemantics;
    if (comparison.metOpaqueOp)
      return;
    return doubt(evidenceAt(use, comparison.difference.step));
  case Agreement::Inexact:
  case Agreement::TooLarge:
    ++runs.inconclusive;
    return doubt(evidenceAt(use, comparison.difference.step));
  case Agreement::RestsOnChoice:
  case Agreement::OutputExcluded:
    ++runs.inconclusive;
    return;
  case Agreement::Differs:
    use.calls.resize(std::min<size_t>(use.calls.size(), comparison.difference.step));
    for (bool isNew = options.shrinksWitness; isNew;
         isNew = findShorterWitness(use, referee, sampler))
      shrinkWitness(use, referee);
    if (Evidence &guilty = evidenceAt(use, use.calls.size()); !guilty.witness)
      guilty.witness = referee.describe(use);
    return;
  }
}

void Tester::setPatient(bool isPatient) {
  constexpr uint64_t patience = 256;
  uint64_t fuel = llvm::SaturatingMultiply(options.limits.fuel, isPatient ? patience : 1);
  if (prover::Clock::countsWork())
    fuel = std::clamp<uint64_t>(options.solverTime / usualTimeOfStep, options.limits.fuel, fuel);
  referee.setFuel(fuel);
}

void Tester::samplePatiently(EntryId entry) {
  tryUse(sampler.draft(entry, 0, 1), sampler, /*noChoiceMatches=*/false);
}

Comparison Tester::tryUse(Use use) {
  setPatient(true);
  lastUse = std::move(use);
  lastComparison = referee.judge(lastUse);
  record(lastUse, lastComparison);
  return lastComparison;
}

Comparison Tester::tryUse(Use use, Improviser &improviser, bool noChoiceMatches) {
  setPatient(true);
  lastUse = std::move(use);
  lastComparison = referee.judge(lastUse, improviser);
  if (noChoiceMatches && lastComparison.agreement == Agreement::RestsOnChoice) {
    lastComparison.agreement = Agreement::Differs;
    // Some other choice may still match the calls up to the first difference.
    lastComparison.difference.step = lastUse.calls.size();
  }
  record(lastUse, lastComparison);
  return lastComparison;
}

// A use takes time for every global, so a full round for each entry would take quadratic time.
uint64_t Tester::countUses(size_t entries) const {
  constexpr uint64_t affordableEntriesTimesGlobals = 200'000;
  constexpr uint64_t fewestUses = 4;
  const uint64_t full = options.sampledUses;
  const uint64_t rounds =
      options.function.empty() && entries != 0 ? sides.interface.entries.size() / entries : 1;
  const uint64_t cost = std::max<uint64_t>(rounds * sides.input.globals.size(), 1);
  return std::min(full, std::max(fewestUses, full * affordableEntriesTimesGlobals / cost));
}

std::pair<Use, Comparison> Tester::runSample(llvm::ArrayRef<EntryId> entries, uint64_t turn,
                                             unsigned mostCalls) {
  Use use = sampler.draft(entries, turn, mostCalls);
  Comparison comparison = referee.judge(use, sampler);
  if (comparison.agreement == Agreement::Agreed && !referee.outputChoices().empty()) {
    use.choices = sampler.rechoose(referee.outputChoices());
    comparison = referee.judge(use);
  }
  return {std::move(use), std::move(comparison)};
}

void Tester::sampleFrom(uint64_t firstTurn, llvm::ArrayRef<EntryId> entries, unsigned mostCalls,
                        llvm::function_ref<bool()> hasEnough) {
  setPatient(false);
  for (const uint64_t turn : llvm::seq(firstTurn, countUses(entries.size()))) {
    auto [use, comparison] = runSample(entries, turn, mostCalls);
    record(use, comparison);
    if (comparison.agreement == Agreement::Differs || hasEnough())
      return;
  }
}

void Tester::sample(llvm::ArrayRef<EntryId> entries, unsigned mostCalls, prover::Deadline until) {
  sampleFrom(0, entries, mostCalls, [&] { return prover::Clock::now() > until; });
}

void Tester::seekDefinedCall(EntryId id, prover::Deadline until) {
  sampleFrom(0, id, 1, [&] { return entry(id).sawDefined || prover::Clock::now() > until; });
}

std::optional<Tester::Haste> Tester::sampleHastily(llvm::ArrayRef<EntryId> entries,
                                                   unsigned mostCalls) {
  using enum Agreement;
  constexpr uint64_t runsInVain = 2;
  constexpr uint64_t thrift = 64;
  setPatient(false);
  std::optional<Haste> haste;
  for (const uint64_t turn : llvm::seq(countUses(entries.size()))) {
    if (!haste && runs.inputOutOfFuel >= runsInVain) {
      haste = {turn, runs};
      referee.setFuel(options.limits.fuel / thrift);
    }
    auto [use, comparison] = runSample(entries, turn, mostCalls);
    // Any other outcome may be owed to the haste.
    if (!haste ||
        llvm::is_contained({Agreed, InputUndefined, InputOutOfFuel, Differs}, comparison.agreement))
      record(use, comparison);
    if (comparison.agreement == Differs)
      return std::nullopt;
  }
  return haste;
}

void Tester::makeUpFor(const Haste &haste, llvm::ArrayRef<EntryId> entries, unsigned mostCalls) {
  runs = haste.runsBefore;
  sampleFrom(haste.firstTurn, entries, mostCalls, [] { return false; });
}

bool Tester::exhaust(EntryId entry, unsigned mostBits) {
  Use use;
  use.calls.emplace_back().entry = entry;
  uint64_t bits = 0;
  for (const core::BoundaryType type : sides.interface.entries[entry].signature.arguments) {
    if (type.type)
      return false;
    use.calls[0].arguments.push_back(Datum::zero(type));
    bits += type.scalar.width();
  }
  if (bits > mostBits)
    return false;
  setPatient(bits == 0);

  // Each run may use all its fuel, so slow ones must not be tried for every input.
  const auto deadline = prover::Clock::now() + options.solverTime / 4;
  for (uint64_t input = 0; input >> bits == 0; ++input) {
    uint64_t rest = input;
    for (Datum &argument : use.calls[0].arguments) {
      argument.value.bits = rest;
      rest >>= argument.value.type.width();
    }
    const Comparison comparison = referee.judge(use);
    record(use, comparison);
    if (comparison.agreement != Agreement::Agreed &&
        comparison.agreement != Agreement::InputUndefined)
      return false;
    if (prover::Clock::now() > deadline)
      return false;
  }
  return true;
}

} // namespace assay
