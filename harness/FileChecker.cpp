#include "harness/FileChecker.h"

#include "harness/dumps/DumpChecker.h"
#include "harness/input/Files.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

using CasePair = std::pair<SourceCase, SourceCase>;

llvm::Expected<std::vector<CasePair>> pairUp(const SourceFile &before, const SourceFile &after) {
  // mlir-opt prints an empty module for a blank part, so those count if that makes the files match.
  const bool byPart = before.parts().size() == after.parts().size() &&
                      before.cases().size() != after.cases().size();
  const std::vector<SourceCase> left = byPart ? before.parts().vec() : before.cases();
  const std::vector<SourceCase> right = byPart ? after.parts().vec() : after.cases();
  if (left.size() != right.size())
    return llvm::createStringError(
        llvm::formatv("cannot pair up the cases: '{0}' has {1} and '{2}' has {3}", before.name(),
                      left.size(), after.name(), right.size()));

  std::vector<CasePair> pairs;
  for (auto [beforeCase, afterCase] : llvm::zip_equal(left, right))
    if (!beforeCase.blank)
      pairs.emplace_back(beforeCase, afterCase);
  return pairs;
}

} // namespace

llvm::Error FileChecker::compare(llvm::StringRef beforePath, llvm::StringRef afterPath) {
  if (beforePath == standardInputPath && afterPath == standardInputPath)
    return llvm::createStringError("only one of the two files can be standard input");
  llvm::Expected<SourceFile> before = SourceFile::read(beforePath, checker.reader.limits);
  if (!before)
    return before.takeError();
  llvm::Expected<SourceFile> after = SourceFile::read(afterPath, checker.reader.limits);
  if (!after)
    return after.takeError();
  llvm::Expected<std::vector<CasePair>> pairs = pairUp(*before, *after);
  if (!pairs)
    return pairs.takeError();

  const Company company = pairs->size() == 1 ? Company::Alone : Company::AmongOthers;
  std::vector<Job> jobs;
  for (const auto &[beforeCase, afterCase] : *pairs) {
    const CaseInFile input = {*before, beforeCase};
    const CaseInFile output = {*after, afterCase};
    jobs.push_back(Job::of(input.heading(), [=, this](const Heading &heading) {
      return checker.compare(heading, input, output, company);
    }));
  }
  return run(std::move(jobs));
}

llvm::Error FileChecker::transformAndCompare(llvm::ArrayRef<std::string> paths,
                                             const TransformUnderTest &underTest,
                                             SuiteOptions options) {
  Suite suite(checker, underTest, options);
  return run(suite.plan(paths), options.shard);
}

llvm::Error FileChecker::checkDumps(llvm::StringRef path, llvm::StringRef inputPath) {
  llvm::Expected<Job> job = planDumps(checker, path, inputPath);
  if (!job)
    return job.takeError();
  return run(std::vector{std::move(*job)});
}

llvm::Error FileChecker::run(llvm::Expected<std::vector<Job>> jobs, Shard shard) const {
  if (!jobs)
    return jobs.takeError();
  bool reportedAny = false;
  std::string whyLeftOut = "there is no case to check";
  if (llvm::Error error = runJobs(*jobs, poolOptions, [&](CaseResult result) {
        if (result.omission == Omission::LacksFunction) {
          whyLeftOut = std::move(result.check.reason);
          return;
        }
        reportedAny = true;
        listener(std::move(result));
      }))
    return error;
  return reportedAny || shard.count > 1 ? llvm::Error::success()
                                        : llvm::createStringError(whyLeftOut);
}

} // namespace assay
