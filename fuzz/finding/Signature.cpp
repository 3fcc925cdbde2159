#include "fuzz/finding/Signature.h"

#include "llvm/Support/Regex.h"

namespace assay {

std::string signatureOf(const CheckResult &failure) {
  std::string verdict = spell(failure.verdict).str();
  if (const std::optional<Witness> &witness = failure.witness) {
    const std::string &op =
        witness->afterSite.opName.empty() ? witness->beforeSite.opName : witness->afterSite.opName;
    return verdict + ": " + spell(witness->kind).str() + (op.empty() ? "" : " at " + op);
  }
  if (failure.verdict == Verdict::Crash)
    return verdict + ": " + failure.reason;

  // A verifier's message names the op, and goes on to types and numbers that vary.
  llvm::SmallVector<llvm::StringRef, 2> match;
  if (llvm::Regex("'([^' ]+)' op").match(failure.reason, &match))
    return verdict + ": " + match[1].str();
  return verdict;
}

} // namespace assay
