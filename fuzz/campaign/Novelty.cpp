#include "fuzz/campaign/Novelty.h"

namespace assay {

Novelty::Queue &Novelty::queueOf(const FailureSummary &suspect) {
  // Looking at a hang takes seconds, and the guess at a crash names its place.
  if (suspect.verdict > Verdict::Invalid)
    return guesses.contains(suspect.guess) ? explained : fresh;
  if (suspect.isExplained)
    return explained;
  const bool isKnown = llvm::any_of(fingerprints, [&](const auto &known) {
    return known.first == suspect.verdict &&
           std::ranges::includes(suspect.fingerprint, known.second);
  });
  return isKnown ? withKnownFingerprint : fresh;
}

bool Novelty::admits(const FailureSummary &suspect, uint64_t modules) {
  Queue &queue = queueOf(suspect);
  // The longer nothing new has come of it, the longer the wait.
  const uint64_t rounds = guesses.contains(suspect.guess) ? 2 * queue.repeats + 5 : queue.repeats;
  if (modules < queue.modulesAtLast + queue.patience * rounds)
    return false;
  queue.modulesAtLast = modules;
  return true;
}

void Novelty::record(const FailureSummary &suspect, bool wasNew) {
  Queue &queue = queueOf(suspect);
  queue.repeats = wasNew ? queue.repeats / 2 : queue.repeats + 1;
  // Its like belong to another queue from now on.
  if (guesses.insert(suspect.guess).second && suspect.verdict > Verdict::Invalid)
    explained.modulesAtLast = queue.modulesAtLast;
}

void Novelty::recordUnconfirmed(const FailureSummary &suspect) {
  // All hangs look alike, so a stall of the machine must not pass for the first of them.
  if (suspect.verdict == Verdict::Hang)
    ++queueOf(suspect).repeats;
  else
    record(suspect, /*wasNew=*/false);
}

void Novelty::learn(Verdict verdict, OpFingerprint fingerprint) {
  if (!fingerprint.empty())
    fingerprints.emplace(verdict, std::move(fingerprint));
}

} // namespace assay
