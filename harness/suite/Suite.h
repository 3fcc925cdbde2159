#pragma once

#include "harness/suite/CaseChecker.h"
#include "harness/suite/LitRuns.h"

#include <deque>

namespace assay {

/// Turns files into a job for each case. The jobs refer to it. It holds one file and one transform
/// at a time, in each process.
class Suite {
public:
  /// Every case gets `transform`, which must take modules of any context.
  Suite(const CaseChecker &checker, Transform &transform)
      : checker(checker), transform(&transform) {}
  /// Each file gets the passes of its RUN lines, from `runner`.
  Suite(const CaseChecker &checker, const Accused &runner) : checker(checker), runner(&runner) {}

  /// `paths` may name folders. A file that cannot be read is `unknown` among others, and an error
  /// on its own.
  llvm::Expected<std::vector<Job>> plan(llvm::ArrayRef<std::string> paths);

private:
  struct Reading {
    std::string path;
    /// What a pipe held, since it cannot be read again.
    std::optional<std::string> streamed;
    LitRun run;
  };

  llvm::Error planFile(const std::string &path, Company company);
  llvm::Error planRun(Reading reading, llvm::StringRef bytes, Company company);
  llvm::Error open(const Reading &reading, llvm::StringRef bytes);
  llvm::Expected<CaseResult> check(const Heading &heading, const Reading &reading, size_t part,
                                   Company company);

  const CaseChecker &checker;
  const Accused *runner = nullptr;
  std::deque<Reading> readings;
  std::vector<Job> jobs;

  const Reading *openReading = nullptr;
  std::optional<SourceFile> openFile;
  Transform *transform = nullptr;
  std::unique_ptr<Transform> started;
  std::vector<std::string> startedStages;
};

} // namespace assay
