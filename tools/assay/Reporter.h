#pragma once

#include "harness/report/CheckReport.h"
#include "tools/flags/Flags.h"
#include "triage/finding/ResultFile.h"

namespace assay {

/// --json, --junit, --sarif, --baseline and the flags that update a baseline.
struct ReportFlags {
  ReportFlags();

  /// Whether a flag is given that only a CI gate would use.
  bool makeGate() const;
  /// Removes Assay's earlier reports from the paths of --junit and --sarif, so that none is taken
  /// for this run's. Any other file stays, since a mistake in the flags may have named it.
  void discardReports() const;

  JsonFlag json;
  llvm::cl::opt<std::string> junit;
  llvm::cl::opt<std::string> sarif;
  llvm::cl::opt<std::string> baseline;
  llvm::cl::opt<bool> updateBaseline;
  llvm::cl::opt<bool> recordDidNotRun;
};

/// Collects the results of `assay check`, applies the baseline, and writes the requested reports.
class Reporter {
public:
  /// Fails before any work is done if the baseline cannot be read, or if a report cannot be written
  /// or would replace one of `inputs`. `blank` has no results yet. `pipeline` applies to the cases
  /// that have none of their own.
  static llvm::Expected<Reporter> create(const ReportFlags &flags, CheckReport blank,
                                         std::string pipeline, llvm::ArrayRef<std::string> inputs);

  void add(CaseResult result);
  uint64_t failures() const { return failed; }
  llvm::Expected<ExitStatus> finish();

private:
  enum class Screen : uint8_t { Text, Json, OtherReport };

  void printWaitingCases();

  CheckReport report;
  /// A gate prints no case until one gives evidence, since its first line must say if none does.
  bool isHoldingBack = false;
  size_t printed = 0;
  uint64_t failed = 0;
  Screen screen = Screen::Text;
  std::optional<Baseline> baseline;
  std::optional<ResultFile> baselineFile;
  std::optional<ResultFile> junitFile;
  std::optional<ResultFile> sarifFile;
};

} // namespace assay
