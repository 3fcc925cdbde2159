#include "fuzz/campaign/Novelty.h"

#include "fuzz/finding/Signature.h"
#include "fuzz/triage/Blame.h"
#include "fuzz/triage/Change.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

std::string culpritOf(const FiredPattern &pattern) {
  return Blame{.rewrite = Blame::Rewrite::Pattern, .name = pattern.name, .op = pattern.op.str()}
      .culprit();
}

Suspect Suspect::of(const CaseResult &failure, mlir::ModuleOp input, mlir::ModuleOp output) {
  Suspect suspect{signatureOf(failure), failure.check.witness ? failure.check.witness->use : ""};
  if (output)
    suspect.changes = listChanges(input, output);
  return suspect;
}

std::string Suspect::pack() const {
  std::string message = {demands.roundTrip ? 'r' : '-', demands.determinism ? 'd' : '-',
                         isExplained ? 'e' : '-'};
  message += guess + '\0' + use;
  for (const std::string &change : changes)
    message += '\0' + change;
  return message;
}

Suspect Suspect::unpack(llvm::StringRef message) {
  llvm::SmallVector<llvm::StringRef> parts;
  message.drop_front(3).split(parts, '\0');
  Suspect suspect{.guess = parts[0].str(),
                  .use = parts[1].str(),
                  .demands = {.roundTrip = message[0] == 'r', .determinism = message[1] == 'd'},
                  .isExplained = message[2] == 'e'};
  for (const llvm::StringRef change : llvm::drop_begin(parts, 2))
    suspect.changes.insert(change.str());
  return suspect;
}

bool Novelty::admits(const Suspect &suspect, uint64_t modules) {
  const bool mayBeExplained =
      llvm::any_of(suspect.changes, [&](auto &change) { return guiltyChanges.contains(change); });
  const bool isFamiliar = guesses.contains(suspect.guess);
  // Looking at a hang takes seconds, and the guess at a crash names its place.
  const bool isFatal = suspect.guess == spell(Verdict::Hang) ||
                       llvm::StringRef(suspect.guess).starts_with(spell(Verdict::Crash));
  const bool isExplained = suspect.isExplained || (isFamiliar && isFatal);
  // The longer nothing new has come of it, the longer the wait.
  const uint64_t wait = (isExplained      ? 100
                         : mayBeExplained ? 20
                                          : 2) *
                        (isFamiliar ? 2 * repeats + 5 : repeats);
  // Those that are explained are many, and must not keep the others waiting.
  uint64_t &last = isExplained ? modulesAtLastExplained : modulesAtLast;
  if (modules < last + wait)
    return false;
  last = modules;
  if (!isFamiliar && isFatal)
    modulesAtLastExplained = modules;
  guesses.insert(suspect.guess);
  return true;
}

void Novelty::record(bool wasNew, llvm::StringRef cause) {
  repeats = wasNew ? repeats / 2 : repeats + 1;
  if (!cause.empty())
    guiltyChanges.insert(cause);
}

} // namespace assay
