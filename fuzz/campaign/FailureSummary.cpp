#include "fuzz/campaign/FailureSummary.h"

#include "fuzz/campaign/Guess.h"
#include "support/Serializer.h"

namespace assay {

FailureSummary FailureSummary::of(const CaseResult &failure, mlir::ModuleOp input) {
  const std::optional<Witness> &witness = failure.check.witness;
  FailureSummary suspect{failure.check.verdict, guessSignature(failure),
                         failure.check.witnessScenario()};
  if (input)
    suspect.fingerprint = witness ? fingerprintBehind(*witness, input) : fingerprintOf(input);
  return suspect;
}

static void visitFields(auto &visit, FailureSummary &suspect) {
  auto &[verdict, guess, scenario, fingerprint, demands, isExplained] = suspect;
  visit(verdict, guess, scenario, fingerprint, demands, isExplained);
}

std::string FailureSummary::pack() const { return serialize(*this); }

FailureSummary FailureSummary::unpack(llvm::StringRef message) {
  return deserialize<FailureSummary>(message);
}

} // namespace assay
