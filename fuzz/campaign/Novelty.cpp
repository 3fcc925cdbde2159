#include "fuzz/campaign/Novelty.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {

std::string Suspect::pack() const {
  std::string message = guess + '\0' + use;
  for (const std::string &change : changes)
    message += '\0' + change;
  return message;
}

Suspect Suspect::unpack(llvm::StringRef message) {
  llvm::SmallVector<llvm::StringRef> parts;
  message.split(parts, '\0');
  Suspect suspect{parts[0].str(), parts[1].str()};
  for (const llvm::StringRef change : llvm::drop_begin(parts, 2))
    suspect.changes.insert(change.str());
  return suspect;
}

bool Novelty::admits(const Suspect &suspect, uint64_t modules) {
  const bool isExplained =
      llvm::any_of(suspect.changes, [&](auto &change) { return guiltyChanges.contains(change); });
  const bool isFamiliar = guesses.contains(suspect.guess);
  // The longer nothing new has come of it, the longer the wait.
  const uint64_t wait = (isExplained ? 20 : 2) * (isFamiliar ? 2 * repeats + 5 : repeats);
  if (modules < modulesAtLast + wait)
    return false;
  modulesAtLast = modules;
  guesses.insert(suspect.guess);
  return true;
}

void Novelty::record(bool wasNew, const std::set<std::string> &changes) {
  repeats = wasNew ? repeats / 2 : repeats + 1;
  guiltyChanges.insert_range(changes);
}

} // namespace assay
