// A matcher for GoogleTest:
//
//   EXPECT_THAT("func.func @f() { return }", assay::isPreservedBy("my-pass"));
#pragma once

#include "assay/Assay.h"

#include <gmock/gmock.h>

#include <variant>

namespace assay {

class PreservationMatcher {
public:
  using is_gtest_matcher = void;
  using Passes = std::variant<std::string, PipelineBuilder>;

  PreservationMatcher(Passes passes, Checker checker, Requirement requirement)
      : passes(std::move(passes)), checker(std::make_shared<Checker>(std::move(checker))),
        requirement(requirement), assumed(this->checker->options.model.assumed) {}

  /// The same matcher with these assumptions granted too, as by --assume.
  PreservationMatcher assuming(AssumptionSet assumptions) const {
    PreservationMatcher granting = *this;
    granting.assumed |= assumptions;
    return granting;
  }

  // NOLINTBEGIN(readability-identifier-naming): GoogleTest names these.
  bool MatchAndExplain(llvm::StringRef module, std::ostream *explanation) const {
    checker->options.model.assumed = assumed;
    llvm::Expected<CaseResult> result =
        std::visit([&](const auto &each) { return checker->check(module, each); }, passes);
    if (!result) {
      // Merely returning false would let `Not` turn a typo into a passing test.
      ADD_FAILURE() << llvm::toString(result.takeError());
      return false;
    }
    if (explanation)
      *explanation << '\n' << describeCase(*result);
    return statusOf(*result, requirement) == ExitStatus::Passed;
  }

  void DescribeTo(std::ostream *out) const { *out << "keeps its behaviour under " << name(); }
  void DescribeNegationTo(std::ostream *out) const {
    *out << "is not shown to keep its behaviour under " << name();
  }
  // NOLINTEND(readability-identifier-naming)

private:
  std::string name() const {
    const std::string *pipeline = std::get_if<std::string>(&passes);
    return (pipeline ? *pipeline : "the passes") +
           (assumed.empty() ? "" : ", assuming " + spell(assumed));
  }

  Passes passes;
  /// Shared by the copies of a matcher, which may differ in `assumed`.
  std::shared_ptr<Checker> checker;
  Requirement requirement;
  AssumptionSet assumed;
};

/// Matches a module on which `assay check` would exit with status 0. `passes` is a pipeline, or a
/// function that adds passes to an `mlir::OpPassManager`.
inline PreservationMatcher isPreservedBy(PreservationMatcher::Passes passes, Checker checker = {},
                                         Requirement requirement = Requirement::Bounded) {
  return {std::move(passes), std::move(checker), requirement};
}

} // namespace assay
