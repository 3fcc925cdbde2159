#include "verify/Inquiry.h"

#include "interpreter/use/UsePrinter.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/SaveAndRestore.h"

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
    if (entry != named && ((states[named].dependsOnHistory && states[entry].makesHistory) ||
                           (states[named].sharesOpaqueState && states[entry].sharesOpaqueState)))
      chosen.push_back(entry);
  return chosen;
}

prover::Deadline Inquiry::shareOfTime(size_t partsLeft) const {
  return prover::firstOfParts(std::max(static_cast<int>(partsLeft), 1), deadline);
}

/// Runs that might have differed unseen leave `bounded` without force.
static Ruling withDoubt(Ruling ruling, const Evidence &evidence) {
  if (ruling.verdict == Verdict::Proved || evidence.doubt.empty())
    return ruling;
  return Ruling::unknown(evidence.doubt);
}

Ruling Inquiry::rulingOn(const Part &part) const {
  const Evidence &evidence = tester.entry(part.entry);
  // A witness outranks any argument.
  if (evidence.witness) {
    const Ruling ruling = Ruling::wrong(*evidence.witness);
    return matching.entriesArePrivate
               ? Ruling::unknown("a private function differs, perhaps for arguments that it never "
                                 "gets (--function makes that wrong): " +
                                 ruling.reason)
               : ruling;
  }
  if (part.route == Route::Untouched)
    return {};
  Ruling ruling = withDoubt(withGap(part.proof.ruling, part.entry), evidence);
  if (ruling.verdict < Verdict::Unknown && !matching.lostGlobal.empty() &&
      (states[part.entry].readsMemory || states[part.entry].makesHistory))
    return Ruling::unknown("it may use " + matching.lostGlobal +
                           ", which is not public with one type on both sides");
  return ruling;
}

void Inquiry::rule(const Part &part) {
  const std::string &name = sides.interface.entries[part.entry].name;
  scoreboard.ruleOnFunction(name, rulingOn(part));
  if (scoreboard.hasFunction(name) && !tester.entry(part.entry).witness)
    scoreboard.function(name).vacuous = part.proof.isVacuous;
}

void Inquiry::ruleOnOpaqueState(ArrayRef<Part> parts) {
  const auto sharers = llvm::make_filter_range(parts, [&](const Part &part) {
    return part.route != Route::Untouched && states[part.entry].sharesOpaqueState;
  });
  std::string other = matching.uncallable;
  Verdict worst = other.empty() ? Verdict::Proved : Verdict::Unknown;
  for (const Part &part : sharers)
    if (const Verdict verdict = std::min(rulingOn(part).verdict, Verdict::Unknown);
        verdict > worst) {
      worst = verdict;
      other = "@" + spellName(sides.interface.entries[part.entry].name);
    }
  for (const Part &part : sharers)
    scoreboard.ruleOnFunction(sides.interface.entries[part.entry].name,
                              {worst,
                               "ops without semantics may keep state that it shares with " + other +
                                   ", which is not proved",
                               std::nullopt});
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
  std::optional<Tester::Haste> haste;
  if (!tester.startUp().witness && !anyDiffers(entries)) {
    if (options.solverTime.count() == 0)
      tester.sample(entries, usualCalls);
    else
      haste = tester.sampleHastily(entries, usualCalls);
  }
  if (ruleOnStartUpWitness())
    return;

  if (options.solverTime.count() == 0) {
    if (!moduleChanged)
      return;
    const Proof none{Ruling::unknown("the prover is off")};
    for (const EntryId entry : entries)
      rule({entry, Route::Alone, none});
    return scoreboard.ruleOnModule(none.ruling);
  }

  deadline = prover::Clock::now() + options.solverTime;
  prover.emplace(sides, options, tester);
  if (states.empty())
    states = classifyEntries(sides);
  std::vector<Part> parts;
  for (const EntryId entry : entries) {
    Route route = Route::Untouched;
    if (moduleChanged && states[entry].dependsOnHistory)
      route = Route::InSequences;
    else if (!isUntouched(*sides.input.findSymbol(sides.interface.entries[entry].name)))
      route = Route::Alone;
    parts.push_back({entry, route});
  }
  if (moduleChanged)
    beginInduction(parts);
  if (haste && !isSettled(parts)) {
    const prover::Deadline start = prover::Clock::now();
    tester.makeUpFor(*haste, entries, usualCalls);
    // The time is the solver's.
    deadline += prover::Clock::now() - start;
    if (ruleOnStartUpWitness())
      return;
  }
  Proof startUp = proveStartUp(moduleChanged);
  if (ruleOnStartUpWitness())
    return;
  if (startUp.isVacuous)
    for (Part &part : parts)
      part.proof.isVacuous = true;
  else
    proveParts(parts, startUp);

  if (moduleChanged && !ruleOnStartUpWitness())
    scoreboard.ruleOnEverything(withDoubt(withGap(startUp.ruling, std::nullopt), tester.startUp()));
  for (const Part &part : parts)
    rule(part);
  ruleOnOpaqueState(parts);
  const auto isVacuous = [](const Part &part) { return part.proof.isVacuous; };
  vacuous = startUp.isVacuous || (!parts.empty() && llvm::all_of(parts, isVacuous));
}

Proof Inquiry::proveStartUp(bool moduleChanged) {
  // Every call's proof takes in start-up, so there is little point in saving time for them.
  const prover::Deadline until = shareOfTime(entries.empty() ? 1 : 2);
  if (moduleChanged && !induction->startUp().isProved)
    return prover->proveStartUp(until);
  return {.ruling = {}, .isVacuous = !tester.startUp().sawDefined && prover->isVacuous({}, until)};
}

// A lone call is checked for one way of making start-up's choices, and with stand-ins for what
// earlier calls leave behind. If either falls short, all that read memory go to sequences.
void Inquiry::proveParts(std::vector<Part> &parts, Proof &startUp) {
  bool needsSequences = startUp.needsSequences;
  if (induction)
    settleByInduction(parts, startUp);
  const bool retriesInduction = induction && induction->wantsTime();
  {
    const llvm::SaveAndRestore share(deadline, shareOfTime(retriesInduction ? 2 : 1));
    proveLoneCalls(parts);
  }
  if (retriesInduction)
    retryInduction(parts, startUp);
  if (induction)
    findVacuousInductions(parts);
  needsSequences |= llvm::any_of(parts, [](const Part &part) { return part.proof.needsSequences; });
  if (!needsSequences && !proveSequences(parts))
    return;
  bool demoted = false;
  for (Part &part : parts)
    if ((part.route == Route::Alone || part.route == Route::ByInduction) &&
        states[part.entry].readsMemory) {
      part.route = Route::InSequences;
      demoted = true;
    }
  if (needsSequences || demoted)
    proveSequences(parts);
}

// A quick round first, so that the hard ones share the time that the easy ones did not need.
void Inquiry::proveLoneCalls(std::vector<Part> &parts) {
  std::vector<Part *> hard;
  for (Part &part : parts) {
    if (part.route == Route::InSequences || part.route == Route::ByInduction)
      continue;
    const Evidence &evidence = tester.entry(part.entry);
    if (parts.size() > 1 && !evidence.witness) {
      if (part.route == Route::Alone)
        tester.sample(part.entry, 1, deadline);
      else if (!evidence.sawDefined)
        tester.seekDefinedCall(part.entry, deadline);
    }
    part.proof = proveLoneCall(part, shareOfTime(parts.size() > 1 ? quickShare : 1));
    if (part.proof.wasCutShort && parts.size() > 1)
      hard.push_back(&part);
  }

  size_t left = hard.size() + llvm::any_of(parts, [](const Part &part) {
                  return part.route == Route::InSequences;
                });
  for (Part *part : hard)
    if (Proof again = proveLoneCall(*part, shareOfTime(left--));
        !again.wasCutShort || again.ruling.verdict <= part->proof.ruling.verdict)
      part->proof = std::move(again);

  for (Part &part : parts) {
    const Evidence &evidence = tester.entry(part.entry);
    if (part.route != Route::Alone || part.proof.ruling.verdict == Verdict::Proved ||
        evidence.witness)
      continue;
    if (std::optional<Proof> proof = exhaust(part.entry, lastResortExhaustiveBits))
      part.proof = std::move(*proof);
    else if (!evidence.sawDefined && prover::Clock::now() < endOfOvertime())
      tester.samplePatiently(part.entry);
  }
}

std::optional<Proof> Inquiry::exhaust(EntryId entry, unsigned mostBits) {
  // Each entry would spend all its fuel again, as on an initializer that does not end.
  const RunCounts &runs = tester.counts();
  const bool isTooLate =
      runs.inputOutOfFuel + runs.outputOutOfFuel != 0 && prover::Clock::now() > endOfOvertime();
  if (isTooLate || !states[entry].isFunctionOfArguments || !tester.exhaust(entry, mostBits))
    return std::nullopt;
  return Proof{.ruling = {}, .isVacuous = !tester.entry(entry).sawDefined};
}

Proof Inquiry::proveLoneCall(const Part &part, prover::Deadline until) {
  const Evidence &evidence = tester.entry(part.entry);
  const bool mayBeVacuous =
      evidence.sawUndefined && !evidence.sawDefined && !states[part.entry].dependsOnHistory;
  if (evidence.witness || (part.route == Route::Untouched && !mayBeVacuous))
    return {};
  if (std::optional<Proof> proof = exhaust(part.entry, cheapExhaustiveBits))
    return *proof;
  return evidence.witness ? Proof() : prover->proveCall(part.entry, until);
}

Proof Inquiry::searchSequences(ArrayRef<EntryId> called) {
  if (!anyDiffers(called))
    tester.sample(called, longSequenceCalls, shareOfTime(2));
  return anyDiffers(called) ? Proof::endedByWitness() : prover->proveSequences(called, deadline);
}

// What is shown to agree without some of the calls says nothing of the whole, so it is dropped.
void Inquiry::seekHiddenWitnesses(std::vector<EntryId> called) {
  while (anyDiffers(called)) {
    llvm::erase_if(called, [&](EntryId entry) { return anyDiffers(entry); });
    if (!called.empty())
      searchSequences(called);
  }
}

bool Inquiry::proveSequences(std::vector<Part> &parts) {
  const auto isInSequences = [](const Part &part) { return part.route == Route::InSequences; };
  if (llvm::none_of(parts, isInSequences))
    return false;
  std::vector<EntryId> called;
  for (const Part &part : parts)
    if (isInSequences(part) || states[part.entry].makesHistory)
      called.push_back(part.entry);

  Proof proof = searchSequences(called);
  if (options.seeksEveryWitness)
    seekHiddenWitnesses(called);
  if (!matching.uncallable.empty() && proof.ruling.verdict < Verdict::Unknown)
    proof = {Ruling::unknown("it reads state that " + matching.uncallable +
                             " may change, which cannot be called on both sides")};
  for (Part &part : llvm::make_filter_range(parts, isInSequences))
    part.proof = proof;
  return proof.needsSequences;
}

} // namespace assay
