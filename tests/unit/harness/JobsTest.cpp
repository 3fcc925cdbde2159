#include "harness/suite/Jobs.h"

#include "harness/report/JsonReport.h"
#include "harness/suite/ResultMessage.h"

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
  return Job::of({name, {}}, [first](const Heading &heading) {
    first();
    return heading.unknown("done");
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
  EXPECT_THAT(reasonsOf(jobs, 1), ElementsAre(HasSubstr("a: the process that read and judged it "
                                                        "died of signal 6"),
                                              "b: done"));
}

TEST(Jobs, AnErrorEndsThemAll) {
  const Job job = Job::of({}, [](const Heading &) -> llvm::Expected<CaseResult> {
    return llvm::createStringError("bad input");
  });
  EXPECT_EQ(llvm::toString(runJobs(job, {.workers = 1}, [](const CaseResult &) { FAIL(); })),
            "bad input");
}

TEST(ResultMessage, KeepsEveryByte) {
  CaseResult result =
      CaseResult::uncompared(std::string("a\0\xFF", 3), Verdict::Wrong, "why", "more");
  result.check.witness = {.use = "f(1)",
                          .subject = "s",
                          .before = "1",
                          .after = "2",
                          .beforeSite = {"op", "file", 3, 4},
                          .afterSite = {}};
  result.check.functions = {{"f", Verdict::Wrong, true, false, "r"}};
  result.check.notes = {"", "note"};
  result.check.runs.agreed = 7;
  result.origin = {"file", 2, "cse"};
  const CaseResult copy = decodeResult(encodeResult(result));
  EXPECT_EQ(copy.name, result.name);
  EXPECT_TRUE(toJson(copy) == toJson(result));
}

} // namespace
} // namespace assay
