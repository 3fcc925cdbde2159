#include "fuzz/campaign/Guess.h"

#include "triage/blame/CrashSite.h"

namespace assay {
namespace {

/// The op or function that is most to blame, if the result shows one.
llvm::StringRef suspectOf(const CaseResult &failure) {
  // The innermost frame in MLIR. Those above it are mostly the C library's way to abort.
  if (failure.check.verdict == Verdict::Crash)
    return firstGroup("^#[0-9]+ [^ ]+ (mlir::[A-Za-z0-9_:]+)[(<]", failure.detail);
  // A verifier's message names the op, and goes on to types and numbers that vary.
  if (!failure.check.witness)
    return firstGroup("'([^' ]+)' op", failure.check.reason);

  const Witness &witness = *failure.check.witness;
  const std::string &before = witness.beforeSite.opName;
  const std::string &after = witness.afterSite.opName;
  if (witness.kind == DifferenceKind::NewUndefinedBehaviour)
    return after;
  // An op that is on both sides has most likely just passed on a bad value.
  const bool inValue =
      witness.kind == DifferenceKind::Value || witness.kind == DifferenceKind::MorePoison;
  return inValue && before != after ? llvm::StringRef(before) : "";
}

} // namespace

std::string guessSignature(const CaseResult &failure) {
  const CheckResult &check = failure.check;
  std::string signature = spell(check.verdict).str();
  if (check.witness)
    signature += ": " + spell(check.witness->kind).str();
  else if (check.verdict == Verdict::Crash)
    signature += ": " + causeOfDeath(check.reason).str();
  const llvm::StringRef suspect = suspectOf(failure);
  return suspect.empty() ? signature : signature + " at " + suspect.str();
}

} // namespace assay
