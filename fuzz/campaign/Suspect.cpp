#include "fuzz/campaign/Suspect.h"

#include "fuzz/campaign/Guess.h"
#include "harness/transform/Packing.h"

namespace assay {

Suspect Suspect::of(const CaseResult &failure, mlir::ModuleOp input) {
  const std::optional<Witness> &witness = failure.check.witness;
  Suspect suspect{failure.check.verdict, guessSignature(failure), failure.check.witnessUse()};
  if (input)
    suspect.motif = witness ? motifBehind(*witness, input) : motifOf(input);
  return suspect;
}

static void visitFields(auto &visit, Suspect &suspect) {
  auto &[verdict, guess, use, motif, demands, isExplained] = suspect;
  visit(verdict, guess, use, motif, demands, isExplained);
}

std::string Suspect::pack() const { return packFields(*this); }

Suspect Suspect::unpack(llvm::StringRef message) { return unpackFields<Suspect>(message); }

} // namespace assay
