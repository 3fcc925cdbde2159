#pragma once

#include "tests/unit/verify/CheckFixture.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay {

class InductionFixture : public CheckFixture {
protected:
  /// Like `validator`, without any sampled run to catch what the prover lets through.
  std::string proveAlone(const std::string &pattern, llvm::StringRef before,
                         llvm::StringRef after) {
    const CheckResult result = checkWithoutRuns(fill(pattern, before), fill(pattern, after));
    return spell(result.verdict).str() + ": " + result.reason;
  }

  /// The invariants of a pair that must be proved, a line each.
  std::string invariantsOf(const std::string &before, const std::string &after) {
    const llvm::SaveAndRestore explains(options.explains, true);
    const CheckResult result = check(before, after);
    EXPECT_EQ(result.verdict, Verdict::Proved) << result.reason;
    return llvm::join(result.invariants, "\n");
  }
  std::string invariantsOf(const std::string &pattern, llvm::StringRef before,
                           llvm::StringRef after) {
    return invariantsOf(fill(pattern, before), fill(pattern, after));
  }
};

} // namespace assay
