#include "harness/suite/Jobs.h"
#include "harness/CaseResult.h"
#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"

#include <csignal>
#include <gmock/gmock.h>
#include <thread>

namespace assay {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> reasonsOf(llvm::ArrayRef<Job> jobs, unsigned workers) {
  std::vector<std::string> reasons;
  llvm::cantFail(runJobs(jobs, {.workers = workers}, [&](const CaseResult &result) {
    reasons.push_back(result.name + ": " + result.check.reason);
  }));
  return reasons;
}

Job answering(const std::string &name, const std::function<void()> &first) {
  return Job::of({name, {}}, [first](const CaseId &id) {
    first();
    return id.unknown(Cause::PassFailed, "done");
  });
}

TEST(Jobs, ResultsComeInOrderWhicheverEndsFirst) {
  const std::vector<Job> jobs = {
      answering("a", [] { std::this_thread::sleep_for(std::chrono::milliseconds(50)); }),
      answering("b", [] {}), answering("c", [] {})};
  for (const unsigned workers : {0, 1, 2, 8})
    EXPECT_THAT(reasonsOf(jobs, workers), ElementsAre("a: done", "b: done", "c: done"));
}

TEST(Jobs, OneThatDiesTakesNoOtherAlong) {
  const std::vector<Job> jobs = {answering("a", [] { std::abort(); }), answering("b", [] {})};
  EXPECT_THAT(reasonsOf(jobs, 1), ElementsAre(HasSubstr("a: the process that checked this case "
                                                        "died of signal 6"),
                                              "b: done"));
}

TEST(Jobs, NoRequirementExcusesADeadWorker) {
  std::vector<CaseResult> results;
  llvm::cantFail(runJobs(answering("a", [] { std::raise(SIGKILL); }), {.workers = 1},
                         [&](const CaseResult &result) { results.push_back(result); }));
  ASSERT_EQ(results.size(), 1U);
  EXPECT_EQ(results[0].check.cause, Cause::WorkerDied);
  EXPECT_EQ(statusOf(results[0], Requirement::None), ExitStatus::Undecided);
}

TEST(Jobs, AnErrorEndsThemAll) {
  const Job job = Job::of({}, [](const CaseId &) -> llvm::Expected<CaseResult> {
    return llvm::createStringError("bad input");
  });
  EXPECT_EQ(llvm::toString(runJobs(job, {.workers = 1}, [](const CaseResult &) { FAIL(); })),
            "bad input");
}

CaseResult sentByWorker(const CaseResult &result) {
  CaseResult copy;
  llvm::cantFail(runJobs(Job::withResult(result), {.workers = 1},
                         [&](CaseResult received) { copy = std::move(received); }));
  return copy;
}

TEST(ResultMessage, KeepsEveryByte) {
  CaseResult result =
      CaseResult::uncompared(std::string("a\0\xFF", 3), Verdict::Wrong, "why", "more");
  result.check.witness = {.scenario = "f(1)",
                          .subject = "s",
                          .before = "1",
                          .after = "2",
                          .beforeSite = {"op", "file", 3, 4},
                          .afterSite = {},
                          .elements = "2 of 8 differ"};
  result.check.functions = {{"f", Verdict::Wrong, true, false, "r"}};
  result.check.notes = {"", "note"};
  result.check.runs.agreed = 7;
  result.origin = {"file", 2, "cse"};
  const CaseResult copy = sentByWorker(result);
  EXPECT_EQ(copy.name, result.name);
  EXPECT_TRUE(toJson(copy) == toJson(result));
  EXPECT_EQ(toJson(copy).getObject("difference")->getString("elements"), "2 of 8 differ");
  EXPECT_THAT(describeCase(copy), HasSubstr("  where:  2 of 8 differ\n"));
}

TEST(ResultMessage, KeepsCausesAndEvidence) {
  CaseResult result = CaseResult::unknown("a", Cause::NoSemantics, "why");
  result.check.hasEvidence = true;
  result.check.functions = {{.name = "f", .reason = "", .cause = Cause::SolverTime, .tested = true},
                            {.name = "g", .verdict = Verdict::Proved, .reason = ""}};
  const CaseResult copy = sentByWorker(result);
  EXPECT_TRUE(copy.check.hasEvidence);
  const llvm::json::Object json = toJson(copy);
  EXPECT_EQ(json.getString("cause"), spell(Cause::NoSemantics));
  EXPECT_EQ(json.getBoolean("tested"), false);
  const llvm::json::Object &undecided = *json.getArray("functions")->front().getAsObject();
  EXPECT_EQ(undecided.getString("cause"), spell(Cause::SolverTime));
  EXPECT_EQ(undecided.getBoolean("tested"), true);
  const llvm::json::Object &proved = *json.getArray("functions")->back().getAsObject();
  EXPECT_TRUE(proved.getNull("cause") && proved.getNull("tested"));
}

TEST(Requirement, TestedTakesMoreThanRunsThatAgreed) {
  CaseResult result = CaseResult::unknown("a", Cause::NoSemantics, "why");
  result.check.runs.agreed = 7;
  EXPECT_EQ(statusOf(result, Requirement::Tested), ExitStatus::Undecided);
  result.check.tested = true;
  EXPECT_EQ(statusOf(result, Requirement::Tested), ExitStatus::Passed);
  EXPECT_EQ(statusOf(result, Requirement::Bounded), ExitStatus::Undecided);
  EXPECT_EQ(statusOf(UnprovedPart{.tested = true}, Requirement::Tested), ExitStatus::Passed);
  EXPECT_EQ(statusOf(UnprovedPart{.tested = false}, Requirement::Tested), ExitStatus::Undecided);
}

} // namespace
} // namespace assay
