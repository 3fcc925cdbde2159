#pragma once

#include "harness/report/Baseline.h"
#include "harness/report/CheckReport.h"
#include "tools/flags/Flags.h"
#include "triage/finding/OutputFiles.h"

namespace assay {

/// --json, --junit, --sarif, --baseline and the flags that update a baseline.
struct ReportFlags {
  /// Whether a flag is given that only a CI gate would use.
  bool impliesGate() const;
  /// Removes Assay's earlier reports from the paths of --junit and --sarif, so that none is taken
  /// for this run's. Any other file stays, since a mistake in the flags may have named it.
  void discardReports() const;

  JsonFlag json;
  cl::opt<std::string> junit{"junit", cl::value_desc("file"),
                             cl::desc("Also write a report in JUnit XML")};
  cl::opt<std::string> sarif{"sarif", cl::value_desc("file"),
                             cl::desc("Also write a report in SARIF 2.1.0")};
  cl::opt<std::string> baseline{
      "baseline", cl::value_desc("file"),
      cl::desc("A JSON file of known failures, which do not fail the check")};
  cl::opt<bool> updateBaseline{
      "update-baseline",
      cl::desc("Rewrite the --baseline file to list the cases that do not pass now")};
  cl::opt<bool> recordDidNotRun{"record-did-not-run",
                                cl::desc("With --update-baseline: also list cases that did not "
                                         "run, such as those whose pass is missing")};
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
  enum class StdoutFormat : uint8_t { Text, Json, OtherReport };

  void printWaitingCases();

  CheckReport report;
  /// A gate prints no case until one gives evidence, since its first line must say if none does.
  bool isHoldingBack = false;
  size_t printed = 0;
  uint64_t failed = 0;
  StdoutFormat stdoutFormat = StdoutFormat::Text;
  std::optional<Baseline> baseline;
  std::optional<ResultFile> baselineFile;
  std::optional<ResultFile> junitFile;
  std::optional<ResultFile> sarifFile;
};

} // namespace assay
