#pragma once

#include "harness/suite/CaseChecker.h"
#include "harness/suite/LitRuns.h"

#include <deque>

namespace assay {

/// The part of a suite that holds every `count`th file, as in lit.
struct Shard {
  /// From 1 to `count`.
  size_t number = 1;
  size_t count = 1;
};

struct SuiteOptions {
  /// --lit: each file gets the passes of its RUN lines, and not those of the transform.
  bool readsRunLines = false;
  /// A file that has `@src` and `@tgt` is compared by itself, and is not transformed.
  bool comparesSourceAndTarget = false;
  Shard shard = {};
};

/// Plans `assay check` with --passes, --tool or --lit: turns files into one job for each case. The
/// jobs refer to the suite, which caches one file and one running transform in each process.
class Suite {
public:
  Suite(const CaseChecker &checker, const TransformUnderTest &transform, SuiteOptions options)
      : checker(checker), transform(transform), options(options) {}

  /// `paths` may name folders. A file that cannot be read is an error if it is the only one, and
  /// otherwise `unknown`.
  llvm::Expected<std::vector<Job>> plan(llvm::ArrayRef<std::string> paths);

private:
  /// A file, with one pipeline to apply to its cases.
  struct FileRun {
    std::string path;
    /// The contents of a pipe, which cannot be read again.
    std::optional<std::string> streamed;
    LitRun run;
  };

  llvm::Error planFile(const std::string &path, OnUnreadable onUnreadable);
  llvm::Error planRun(FileRun fileRun, llvm::StringRef bytes, OnUnreadable onUnreadable);
  llvm::Error open(const FileRun &fileRun, llvm::StringRef bytes);
  llvm::Expected<CaseResult> check(const CaseId &id, const FileRun &fileRun, size_t part,
                                   OnUnreadable onUnreadable);
  CaseResult transformAndCompare(const CaseId &id, const ParsedCase &input, llvm::StringRef text,
                                 const LitRun &run);
  CaseResult replayRunLine(const CaseId &id, const ParsedCase &input, llvm::StringRef text,
                           const LitRun &run);

  const CaseChecker &checker;
  const TransformUnderTest &transform;
  SuiteOptions options;
  /// The tool's dialects, if it stands in for the programs of RUN lines.
  std::vector<std::string> toolDialects;
  std::deque<FileRun> fileRuns;
  std::vector<Job> jobs;

  const FileRun *openRun = nullptr;
  std::optional<SourceFile> openFile;
  /// The transform that ran the last case. `started` is null for a tool.
  std::optional<TransformUnderTest> current;
  std::unique_ptr<Transform> started;
  std::vector<std::string> startedStages;
};

} // namespace assay
