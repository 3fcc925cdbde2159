#include "fuzz/campaign/NoveltyFilter.h"
#include "support/Serializer.h"
#include "triage/Origins.h"

#include "mlir/Parser/Parser.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

std::string wrong(DifferenceKind kind, llvm::StringRef before, llvm::StringRef after) {
  CaseResult result = CaseResult::uncompared("", Verdict::Wrong, "");
  Witness &witness = result.check.witness.emplace();
  witness.kind = kind;
  witness.beforeSite.opName = before;
  witness.afterSite.opName = after;
  return roughSignatureOf(result);
}

TEST(RoughSignatureTest, NamesAnOpOnlyIfItIsLikelyAtFault) {
  EXPECT_EQ(wrong(DifferenceKind::Value, "arith.trunci", "func.return"),
            "wrong: value at arith.trunci");
  EXPECT_EQ(wrong(DifferenceKind::Value, "arith.addi", "arith.addi"), "wrong: value");
  EXPECT_EQ(wrong(DifferenceKind::Effects, "func.call", "func.return"), "wrong: effects");
  EXPECT_EQ(wrong(DifferenceKind::NewUndefinedBehaviour, "func.return", "arith.divui"),
            "wrong: new undefined behaviour at arith.divui");
}

TEST(RoughSignatureTest, NamesTheOpThatTheVerifierRejects) {
  CaseResult invalid = CaseResult::uncompared("", Verdict::Invalid, "");
  invalid.fault.complaint = "'arith.extsi' op got 'i8' and 'i1'";
  EXPECT_EQ(roughSignatureOf(invalid), "invalid at arith.extsi");
}

TEST(RoughSignatureTest, NamesTheInnermostFunctionOfMlirInACrash) {
  const std::string stack = "mlir::Printed(by the pass)\n"
                            "#0 libc.so.6+0x26472 abort\n"
                            "#1 libMLIR.so+0x10 mlir::Type::getContext() const\n"
                            "#2 libMLIR.so+0x20 mlir::Operation::fold()";
  CaseResult crash = CaseResult::uncompared("", Verdict::Crash, "", stack);
  crash.fault.death = {.isSignal = true, .code = 6};
  EXPECT_EQ(roughSignatureOf(crash), "crash: signal 6 at mlir::Type::getContext");
}

class NoveltyFilterTest : public testing::Test {
protected:
  NoveltyFilterTest() {
    numberOrigins(*module);
    const auto reduced = parse(R"(%0 = "a.narrow"() : () -> i8  %1 = "a.widen"(%0) : (i8) -> i32)");
    const FailureSummary first = wrongAt(widening);
    EXPECT_TRUE(novelty.admits(first, 0));
    novelty.record(first, /*wasNew=*/true);
    novelty.learn({Verdict::Wrong}, fingerprintOf(*reduced));
  }

  mlir::OwningOpRef<mlir::ModuleOp> parse(const char *text) {
    context.allowUnregisteredDialects();
    return mlir::parseSourceString<mlir::ModuleOp>(text, &context);
  }

  FailureSummary wrongAt(unsigned origin) {
    CaseResult failure = CaseResult::uncompared("", Verdict::Wrong, "");
    failure.check.witness.emplace().beforeSite.line = origin;
    return deserialize<FailureSummary>(serialize(FailureSummary::of(failure, *module)));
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
  NoveltyFilter novelty;
};

TEST_F(NoveltyFilterTest, AHangThatDoesNotReplayHidesNoOther) {
  const FailureSummary hang =
      FailureSummary::of(CaseResult::uncompared("", Verdict::Hang, ""), *module);
  ASSERT_TRUE(novelty.admits(hang, 10));
  novelty.recordUnconfirmed(hang);
  ASSERT_TRUE(novelty.admits(hang, 12));
  novelty.record(hang, /*wasNew=*/true);
  EXPECT_FALSE(novelty.admits(hang, 100));
}

TEST_F(NoveltyFilterTest, PutsOffAValueThatAKnownBugFeeds) {
  EXPECT_FALSE(novelty.admits(wrongAt(sum), 20));
  EXPECT_TRUE(novelty.admits(wrongAt(sum), 1000));
}

TEST_F(NoveltyFilterTest, LooksAtAnotherValueOfTheSameModule) {
  EXPECT_TRUE(novelty.admits(wrongAt(product), 20));
}

TEST_F(NoveltyFilterTest, ConditionalModulesDelayOnlyThoseWithTheSameAssumption) {
  const auto needing = [&](Assumption assumption) {
    FailureSummary summary = wrongAt(product);
    summary.diagnosis = {Verdict::Conditional, {assumption}};
    return summary;
  };
  const FailureSummary frequent = needing(Assumption::DistinctArguments);
  unsigned triaged = 0;
  constexpr uint64_t modules = 10'000;
  for (uint64_t count = 20; count < modules; ++count)
    if (novelty.admits(frequent, count)) {
      novelty.record(frequent, /*wasNew=*/triaged++ == 0);
      novelty.learn(frequent.diagnosis, frequent.fingerprint);
    }
  EXPECT_LT(triaged, 10U);
  EXPECT_TRUE(novelty.admits(wrongAt(product), modules));
  EXPECT_TRUE(novelty.admits(needing(Assumption::NoCallbacks), modules));
}

TEST_F(NoveltyFilterTest, LooksAtAnotherKindOfFailure) {
  EXPECT_TRUE(novelty.admits(
      FailureSummary::of(CaseResult::uncompared("", Verdict::Invalid, ""), *module), 20));
}

} // namespace

} // namespace assay
