#include "verify/Inquiry.h"

#include "llvm/ADT/Sequence.h"

namespace assay {

using llvm::ArrayRef;
using prover::Proof;

constexpr unsigned usualCalls = 4;
constexpr unsigned longSequenceCalls = 16;
/// Up to so many bits of input, trying them all is quicker than starting the solver.
constexpr unsigned cheapExhaustiveBits = 10;
constexpr unsigned lastResortExhaustiveBits = 20;

std::vector<EntryId> Inquiry::chooseEntries() {
  const auto all = llvm::seq<EntryId>(sides.interface.entries.size());
  if (options.function.empty())
    return {all.begin(), all.end()};
  if (!matching.namedEntry)
    return {};
  // The others are needed only to bring about the states in which it may be called.
  const EntryId named = *matching.namedEntry;
  states = classifyEntries(sides);
  std::vector<EntryId> chosen{named};
  for (const EntryId entry : all)
    if (entry != named && states[named].dependsOnHistory && states[entry].makesHistory)
      chosen.push_back(entry);
  return chosen;
}

prover::Deadline Inquiry::shareOfTime(size_t partsLeft) const {
  const prover::Deadline now = prover::Clock::now();
  return now + (deadline - now) / std::clamp<int64_t>(partsLeft, 1, 3);
}

/// Runs that might have differed unseen leave `bounded` without force.
static Ruling withDoubt(Ruling ruling, const Evidence &evidence) {
  if (ruling.verdict == Verdict::Proved || ruling.verdict == Verdict::Wrong ||
      evidence.doubt.empty())
    return ruling;
  return Ruling::unknown(evidence.doubt);
}

void Inquiry::rule(EntryId entry, Ruling ruling) {
  const Evidence &evidence = tester.entry(entry);
  if (evidence.witness)
    ruling = Ruling::wrong(*evidence.witness);
  else if (ruling.verdict == Verdict::Wrong)
    ruling = Ruling::unknown("another call differs first");
  if (ruling.witness && matching.entriesArePrivate)
    ruling = Ruling::unknown("a private function differs, perhaps for arguments that it never "
                             "gets (--function makes that wrong): " +
                             ruling.reason);
  else
    ruling = withDoubt(std::move(ruling), evidence);
  scoreboard.ruleOnFunction(sides.interface.entries[entry].name, ruling);
}

bool Inquiry::anyDiffers(ArrayRef<EntryId> among) const {
  return llvm::any_of(among,
                      [&](EntryId entry) { return tester.entry(entry).witness.has_value(); });
}

bool Inquiry::ruleOnStartUpWitness() {
  const std::optional<Witness> &witness = tester.startUp().witness;
  if (witness)
    scoreboard.ruleOnEverything(Ruling::wrong(*witness));
  return witness.has_value();
}

void Inquiry::run(bool moduleChanged, llvm::function_ref<bool(const core::Symbol &)> isUntouched) {
  entries = chooseEntries();
  if (!tester.startUp().witness && !anyDiffers(entries))
    tester.sample(entries, usualCalls);
  if (ruleOnStartUpWitness())
    return;

  if (options.solverTime.count() == 0) {
    if (!moduleChanged)
      return;
    const Ruling ruling = Ruling::unknown("the prover is off");
    for (const EntryId entry : entries)
      rule(entry, ruling);
    return scoreboard.ruleOnModule(ruling);
  }

  deadline = prover::Clock::now() + options.solverTime;
  prover.emplace(sides, options, tester);
  Proof startUp;
  if (moduleChanged || !tester.startUp().sawDefined)
    startUp = prover->proveStartUp(shareOfTime(entries.size() + 1));
  if (ruleOnStartUpWitness())
    return;
  vacuous = startUp.isVacuous;
  if (!vacuous)
    settleEntries(startUp.needsSequences, isUntouched);
  if (moduleChanged && !ruleOnStartUpWitness())
    scoreboard.ruleOnEverything(withDoubt(startUp.ruling, tester.startUp()));
  for (const EntryId entry : entries)
    if (startUp.isVacuous)
      markVacuous(entry);
}

void Inquiry::markVacuous(EntryId entry) {
  const std::string &name = sides.interface.entries[entry].name;
  if (scoreboard.hasFunction(name))
    scoreboard.function(name).vacuous = true;
}

void Inquiry::settleEntries(bool needsSequences,
                            llvm::function_ref<bool(const core::Symbol &)> isUntouched) {
  if (states.empty())
    states = classifyEntries(sides);
  const auto isSettled = [&](EntryId entry) {
    return isUntouched(*sides.input.findSymbol(sides.interface.entries[entry].name));
  };
  std::vector<EntryId> alone;
  std::vector<EntryId> dependent;
  for (const EntryId entry : entries)
    (states[entry].dependsOnHistory && !isSettled(entry) ? dependent : alone).push_back(entry);

  std::vector<Proof> proofs;
  for (const EntryId entry : alone) {
    const size_t partsLeft = alone.size() - proofs.size() + (dependent.empty() ? 0 : 1);
    proofs.push_back(settleCall(entry, isSettled(entry), partsLeft));
    needsSequences |= proofs.back().needsSequences;
  }

  // A lone call was checked for one way of making start-up's choices, and with stand-ins for what
  // earlier calls leave behind. If either fell short, all that read memory go back to sequences.
  Proof sequences;
  const auto isDemoted = [&](EntryId entry) {
    return needsSequences && states[entry].readsMemory && !isSettled(entry);
  };
  const auto takesPart = [&](EntryId entry) {
    return needsSequences || states[entry].dependsOnHistory || states[entry].makesHistory;
  };
  if (!dependent.empty() || llvm::any_of(alone, isDemoted))
    sequences = settleSequences(llvm::filter_to_vector(entries, takesPart));
  if (sequences.needsSequences && !needsSequences) {
    needsSequences = true;
    sequences = settleSequences(entries);
  }

  vacuous = !entries.empty();
  const auto conclude = [&](EntryId entry, const Proof &proof) {
    if (!isSettled(entry))
      rule(entry, proof.ruling);
    if (proof.isVacuous)
      markVacuous(entry);
    vacuous &= proof.isVacuous;
  };
  for (const auto [entry, proof] : llvm::zip_equal(alone, proofs))
    conclude(entry, isDemoted(entry) ? sequences : proof);
  for (const EntryId entry : dependent)
    conclude(entry, sequences);
}

Proof Inquiry::settleCall(EntryId entry, bool isUntouched, size_t partsLeft) {
  const Evidence &evidence = tester.entry(entry);
  if (isUntouched && evidence.sawDefined)
    return {};
  if (entries.size() > 1 && !evidence.witness)
    tester.sample(entry, 1);
  if (evidence.witness)
    return {Ruling::wrong(*evidence.witness)};
  // An untouched function needs the prover only to tell whether it is ever defined.
  if (isUntouched &&
      (evidence.sawDefined || !evidence.sawUndefined || states[entry].dependsOnHistory))
    return {};

  const auto exhaust = [&](unsigned mostBits) -> std::optional<Proof> {
    if (!states[entry].isFunctionOfArguments || !tester.exhaust(entry, mostBits))
      return std::nullopt;
    return Proof{.ruling = {}, .isVacuous = !evidence.sawDefined};
  };
  if (std::optional<Proof> proof = exhaust(cheapExhaustiveBits))
    return *proof;
  if (evidence.witness)
    return {Ruling::wrong(*evidence.witness)};
  Proof proof = prover->proveCall(entry, shareOfTime(partsLeft));
  if (proof.ruling.verdict == Verdict::Bounded || proof.ruling.verdict == Verdict::Unknown)
    return exhaust(lastResortExhaustiveBits).value_or(proof);
  return proof;
}

Proof Inquiry::settleSequences(ArrayRef<EntryId> participants) {
  if (!anyDiffers(participants))
    tester.sample(participants, longSequenceCalls);
  if (anyDiffers(participants))
    return {{Verdict::Wrong, "", std::nullopt}};
  return prover->proveSequences(participants, deadline);
}

} // namespace assay
