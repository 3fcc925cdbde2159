#include "fuzz/campaign/Campaign.h"
#include "fuzz/campaign/CampaignReport.h"
#include "fuzz/campaign/SharedCounters.h"
#include "interpreter/semantics/Semantics.h"
#include "tests/unit/TemporaryFolder.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Transforms/Passes.h"
#include "gmock/gmock.h"

namespace assay {
namespace {

/// Crashes on the second module that one process gives it, so never in a replay.
struct SecondTimePass : mlir::PassWrapper<SecondTimePass, mlir::OperationPass<mlir::ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(SecondTimePass)

  llvm::StringRef getArgument() const override { return "second-time"; }
  void runOnOperation() override {
    if (std::exchange(hasRun, true))
      std::abort();
  }

  bool hasRun = false;
};

CampaignResult fuzz(llvm::StringRef passes, const Semantics &semantics,
                    const TemporaryFolder &folder) {
  mlir::registerCSEPass();
  mlir::PassRegistration<SecondTimePass>();
  CampaignOptions options;
  options.passes = passes;
  options.count = 10;
  options.outputFolder = folder.path();
  return llvm::cantFail(runCampaign(options, llvm::cantFail(ContextFactory::create()), semantics,
                                    [](const CampaignProgress &) {}));
}

TEST(CampaignTest, ADeathInTheCheckerIsAFaultAndNoFinding) {
  Semantics broken = Semantics::builtin();
  broken.add("arith.constant", {"value"}, [](Lowering &, mlir::Operation *) { std::abort(); });
  const TemporaryFolder folder;
  const CampaignResult result = fuzz("cse", broken, folder);

  EXPECT_EQ(result.stats.modules, 10U);
  EXPECT_TRUE(result.findings.empty());
  ASSERT_EQ(result.faults.size(), 1U);
  EXPECT_THAT(result.faults[0].description, testing::StartsWith("the checker died of signal 6"));
  EXPECT_TRUE(llvm::sys::fs::exists(result.faults[0].path));
  EXPECT_EQ(statusOf(result), ExitStatus::Undecided);
}

TEST(CampaignTest, ModulesWithoutEvidenceAreCountedByWhatStoppedThem) {
  const auto gaps = std::make_unique<EvidenceGaps>();
  CheckResult check;
  check.cause = Cause::ProverOff;
  check.reason = "the prover is off";
  check.runs.inputUndefined = 8;
  gaps->add(check);
  check.cause = Cause::NoSemantics;
  for (const char *reason : {"first", "second"}) {
    check.reason = reason;
    gaps->add(check);
  }
  EXPECT_THAT(gaps->list(),
              testing::ElementsAre(testing::FieldsAre(Cause::NoSemantics, 2U, "first"),
                                   testing::FieldsAre(Cause::UndefinedInput, 1U, "")));
}

TEST(CampaignTest, AFailureThatDoesNotReplayIsKeptApartFromTheFindings) {
  const TemporaryFolder folder;
  const CampaignResult result = fuzz("second-time", Semantics::builtin(), folder);
  EXPECT_EQ(result.stats.failed, 5U);
  EXPECT_EQ(result.unconfirmed, 1U) << "the others look like the first, and are not triaged";
  EXPECT_TRUE(result.findings.empty());
  EXPECT_TRUE(result.faults.empty());
  EXPECT_THAT(listFolder(std::string(folder.path()) + "/unconfirmed"),
              testing::ElementsAre(testing::HasSubstr("/crash-signal-6")));
}

using testing::ElementsAre;
using testing::FieldsAre;

TEST(SharedCountersTest, ListsFromTheHighestCountDown) {
  const auto counters = std::make_unique<SharedCounters>();
  counters->add("rare");
  counters->add("common", 2);
  counters->add("common");
  EXPECT_THAT(counters->list(), ElementsAre(FieldsAre("common", 3), FieldsAre("rare", 1)));
  EXPECT_EQ(counters->countOf("absent"), 0U);
}

TEST(SharedCountersTest, GoesOnCountingOnceItIsFull) {
  const auto counters = std::make_unique<SharedCounters>();
  const std::string longName(1000, 'x');
  counters->add(longName);
  for (unsigned number = 0; number < 10'000; ++number)
    counters->add(std::to_string(number));
  counters->add(longName);
  EXPECT_EQ(counters->countOf(longName), 2U);
  EXPECT_EQ(counters->list().size(), counters->size());
}

using testing::ElementsAre;

TEST(LineDiffTest, KeepsTheLongestCommonRun) {
  using enum DiffLine::Kind;
  EXPECT_THAT(diffLines("a\nb\nc\nd\n", "b\nx\nd\n"),
              ElementsAre(DiffLine{Removed, "a"}, DiffLine{Kept, "b"}, DiffLine{Removed, "c"},
                          DiffLine{Added, "x"}, DiffLine{Kept, "d"}));
}

} // namespace

} // namespace assay
