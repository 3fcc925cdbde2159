#include "fuzz/campaign/Novelty.h"

#include "triage/reduce/Origins.h"

#include "mlir/Parser/Parser.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

class NoveltyTest : public testing::Test {
protected:
  NoveltyTest() {
    numberOrigins(*module);
    const auto reduced = parse(R"(%0 = "a.narrow"() : () -> i8  %1 = "a.widen"(%0) : (i8) -> i32)");
    const FailureSummary first = wrongAt(widening);
    EXPECT_TRUE(novelty.admits(first, 0));
    novelty.record(first, /*wasNew=*/true);
    novelty.learn(Verdict::Wrong, fingerprintOf(*reduced));
  }

  mlir::OwningOpRef<mlir::ModuleOp> parse(const char *text) {
    context.allowUnregisteredDialects();
    return mlir::parseSourceString<mlir::ModuleOp>(text, &context);
  }

  FailureSummary wrongAt(unsigned origin) {
    CaseResult failure = CaseResult::uncompared("", Verdict::Wrong, "");
    failure.check.witness.emplace().beforeSite.line = origin;
    return FailureSummary::unpack(FailureSummary::of(failure, *module).pack());
  }

  static constexpr unsigned widening = 3;
  static constexpr unsigned sum = 4;
  static constexpr unsigned product = 5;

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  mlir::OwningOpRef<mlir::ModuleOp> module = parse(R"(
    %0 = "a.narrow"() : () -> i8
    %1 = "a.widen"(%0) : (i8) -> i32
    %2 = "a.sum"(%1) : (i32) -> i32
    %3 = "a.product"(%0) : (i8) -> i8)");
  Novelty novelty;
};

TEST_F(NoveltyTest, AHangThatDoesNotReplayHidesNoOther) {
  const FailureSummary hang =
      FailureSummary::of(CaseResult::uncompared("", Verdict::Hang, ""), *module);
  ASSERT_TRUE(novelty.admits(hang, 10));
  novelty.recordUnconfirmed(hang);
  ASSERT_TRUE(novelty.admits(hang, 12));
  novelty.record(hang, /*wasNew=*/true);
  EXPECT_FALSE(novelty.admits(hang, 100));
}

TEST_F(NoveltyTest, PutsOffAValueThatAKnownBugFeeds) {
  EXPECT_FALSE(novelty.admits(wrongAt(sum), 20));
  EXPECT_TRUE(novelty.admits(wrongAt(sum), 1000));
}

TEST_F(NoveltyTest, LooksAtAnotherValueOfTheSameModule) {
  EXPECT_TRUE(novelty.admits(wrongAt(product), 20));
}

TEST_F(NoveltyTest, LooksAtAnotherKindOfFailure) {
  EXPECT_TRUE(novelty.admits(
      FailureSummary::of(CaseResult::uncompared("", Verdict::Invalid, ""), *module), 20));
}

} // namespace
} // namespace assay
