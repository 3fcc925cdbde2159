#pragma once

#include "interpreter/semantics/Semantics.h"
#include "tests/unit/ParsedModules.h"
#include "verify/Check.h"

#include "llvm/Support/SaveAndRestore.h"

#include <gmock/gmock.h>

namespace assay {

inline std::ostream &operator<<(std::ostream &out, Verdict verdict) {
  return out << spell(verdict).str();
}

inline std::ostream &operator<<(std::ostream &out, Cause cause) {
  return out << spell(cause).str();
}

class CheckFixture : public testing::Test {
protected:
  CheckResult check(const std::string &before, const std::string &after) {
    return llvm::cantFail(
        checkRefinement(modules.parse(before), modules.parse(after), semantics, options));
  }

  CheckResult checkWithoutRuns(const std::string &before, const std::string &after) {
    const llvm::SaveAndRestore samples(options.sampledUses, 0U);
    return check(before, after);
  }

  /// The verdict and the reason, such as "wrong (value) on f(1): result 0 of f(1): ...". The prover
  /// must come to the same verdict without any sampled runs.
  std::string judge(const std::string &before, const std::string &after) {
    const CheckResult result = check(before, after);
    EXPECT_EQ(result.cause != Cause::None,
              result.verdict == Verdict::Bounded || result.verdict == Verdict::Unknown)
        << result.reason;
    const CheckResult unaided = checkWithoutRuns(before, after);
    EXPECT_EQ(unaided.verdict, result.verdict) << unaided.reason << "\n" << before << "\n" << after;

    std::string text = spell(result.verdict).str();
    if (result.vacuous)
      text += " (vacuous)";
    if (result.witness)
      text += " (" + spell(result.witness->kind).str() + ") on " + result.witness->scenario;
    return result.reason.empty() ? text : text + ": " + result.reason;
  }

  /// Checks two modules that are `pattern` with `$` replaced.
  std::string judge(const std::string &pattern, llvm::StringRef before, llvm::StringRef after) {
    return judge(fill(pattern, before), fill(pattern, after));
  }

  CheckResult check(const std::string &pattern, llvm::StringRef before, llvm::StringRef after) {
    return check(fill(pattern, before), fill(pattern, after));
  }

  static std::string fill(std::string pattern, llvm::StringRef text) {
    return pattern.replace(pattern.find('$'), 1, text);
  }

  ParsedModules modules;
  Semantics semantics = Semantics::builtin();
  CheckOptions options;
};

} // namespace assay
