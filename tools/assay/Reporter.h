#pragma once

#include "fuzz/finding/ResultFile.h"
#include "harness/report/CheckReport.h"
#include "tools/assay/Flags.h"

namespace assay {

/// --json, --junit, --sarif, --baseline and --update-baseline.
struct ReportFlags {
  ReportFlags();

  JsonFlag json;
  llvm::cl::opt<std::string> junit;
  llvm::cl::opt<std::string> sarif;
  llvm::cl::opt<std::string> baseline;
  llvm::cl::opt<bool> updateBaseline;
};

/// Takes the results of `assay check`, and writes each report that was asked for.
class Reporter {
public:
  /// Fails before any work is spent if the baseline cannot be read, or a report cannot be written
  /// or would replace one of `inputs`. It fills in the baseline's path from the flags.
  static llvm::Expected<Reporter> create(const ReportFlags &flags, Baseline::Options gate,
                                         llvm::ArrayRef<std::string> inputs);

  void add(CaseResult result);
  uint64_t failures() const { return failed; }
  llvm::Expected<ExitStatus> finish();

private:
  enum class Screen : uint8_t { Text, Json, OtherReport };

  CheckReport report;
  uint64_t failed = 0;
  Screen screen = Screen::Text;
  std::optional<Baseline> baseline;
  std::optional<ResultFile> baselineFile;
  std::optional<ResultFile> junitFile;
  std::optional<ResultFile> sarifFile;
};

} // namespace assay
