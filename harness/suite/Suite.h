#pragma once

#include "harness/suite/CaseChecker.h"
#include "harness/suite/LitRuns.h"

#include <deque>

namespace assay {

/// One of several parts of a suite, which has every `count`th file, as in lit.
struct Shard {
  /// From 1 to `count`.
  size_t number = 1;
  size_t count = 1;
};

struct SuiteOptions {
  /// Each file gets the passes of its RUN lines, and not those of the transform.
  bool readsRunLines = false;
  Shard shard = {};
};

/// Turns files into a job for each case. The jobs refer to it. It holds one file and one transform
/// at a time, in each process.
class Suite {
public:
  Suite(const CaseChecker &checker, const TransformUnderTest &underTest, SuiteOptions options)
      : checker(checker), underTest(underTest), options(options) {}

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
  CaseResult transformAndCompare(const Heading &heading, const ParsedCase &input,
                                 llvm::StringRef text, const LitRun &run);
  CaseResult replayRunLine(const Heading &heading, const ParsedCase &input, llvm::StringRef text,
                           const LitRun &run);

  const CaseChecker &checker;
  const TransformUnderTest &underTest;
  SuiteOptions options;
  /// Those of the tool, if it stands in for the programs of RUN lines.
  std::vector<std::string> toolDialects;
  std::deque<Reading> readings;
  std::vector<Job> jobs;

  const Reading *openReading = nullptr;
  std::optional<SourceFile> openFile;
  /// What ran the last case. `started` is null for a tool.
  std::optional<TransformUnderTest> current;
  std::unique_ptr<Transform> started;
  std::vector<std::string> startedStages;
};

} // namespace assay
