#include "tools/assay/Reporter.h"

#include "harness/input/Files.h"
#include "harness/report/CiReports.h"
#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"
#include "triage/signature/CrashSite.h"

#include "llvm/Support/FileSystem.h"

#include <filesystem>

namespace assay {
namespace {

/// Opens the file that `flag` names. `taken` lists the files that it must not replace, and gains
/// it.
llvm::Error openReport(const cl::opt<std::string> &flag, std::vector<std::string> &taken,
                       std::optional<ResultFile> &file) {
  if (flag.getNumOccurrences() == 0)
    return llvm::Error::success();
  const auto isSameFile = [&](const std::string &other) {
    return flag != "-" && (flag == other || llvm::sys::fs::equivalent(flag, other));
  };
  if (flag.empty() || isTextOrBytecode(flag) || llvm::any_of(taken, isSameFile))
    return llvm::createStringError("--" + flag.ArgStr + " needs a file of its own, and not '" +
                                   flag + "'");
  taken.push_back(flag);
  return ResultFile::create(flag, standardInputPath).moveInto(file);
}

llvm::Error save(ResultFile &file, const std::string &text) {
  if (llvm::Error error = file.update(text))
    return error;
  return file.finish();
}

} // namespace

bool ReportFlags::impliesGate() const {
  return baseline.getNumOccurrences() + junit.getNumOccurrences() + sarif.getNumOccurrences() != 0;
}

void ReportFlags::discardReports() const {
  namespace fs = std::filesystem;
  for (const std::string &path : {junit.getValue(), sarif.getValue()}) {
    std::error_code ignored;
    if (path == "-" || !fs::is_regular_file(path, ignored))
      continue;
    const std::optional<std::string> text = llvm::expectedToOptional(readBytes(path, UINT64_MAX));
    if (!text || !(isJunitOfAssay(*text) || isSarifOfAssay(*text)))
      continue;
    // Keep a link, since the next report is written through it.
    if (fs::is_symlink(path, ignored))
      fs::resize_file(path, 0, ignored);
    else
      fs::remove(path, ignored);
  }
}

llvm::Expected<Reporter> Reporter::create(const ReportFlags &flags, CheckReport blank,
                                          std::string pipeline,
                                          llvm::ArrayRef<std::string> inputs) {
  Reporter reporter;
  reporter.report = std::move(blank);
  reporter.isHoldingBack = reporter.report.isGate;
  if (flags.recordDidNotRun && !flags.updateBaseline)
    return llvm::createStringError("--record-did-not-run needs --update-baseline");
  std::vector<std::string> taken = inputs.vec();
  if (flags.baseline.getNumOccurrences() != 0) {
    Baseline::Options gate = {.path = flags.baseline,
                              .pipeline = std::move(pipeline),
                              .requirement = reporter.report.requirement,
                              .isUpdating = flags.updateBaseline,
                              .recordsDidNotRun = flags.recordDidNotRun,
                              .isOfDumps = reporter.report.isOfDumps,
                              .describeCrashSite = describeCrashSite};
    if (llvm::Error error = Baseline::read(std::move(gate)).moveInto(reporter.baseline))
      return error;
    if (!flags.updateBaseline)
      taken.push_back(flags.baseline);
    else if (llvm::Error error = openReport(flags.baseline, taken, reporter.baselineFile))
      return error;
  } else if (flags.updateBaseline) {
    return llvm::createStringError("--update-baseline needs --baseline to name the file");
  }
  if (llvm::Error error = openReport(flags.junit, taken, reporter.junitFile))
    return error;
  if (llvm::Error error = openReport(flags.sarif, taken, reporter.sarifFile))
    return error;

  const auto onStdout =
      llvm::count_if(std::array{&reporter.baselineFile, &reporter.junitFile, &reporter.sarifFile},
                     [](const auto *file) { return *file && (*file)->isStandardOutput(); });
  if (onStdout + flags.json > 1)
    return llvm::createStringError("only one report can go to standard output");
  reporter.stdoutFormat = flags.json      ? StdoutFormat::Json
                          : onStdout != 0 ? StdoutFormat::OtherReport
                                          : StdoutFormat::Text;
  return reporter;
}

void Reporter::add(CaseResult result) {
  if (baseline)
    baseline->match(result);
  failed += statusOf(result, report.requirement) == ExitStatus::Failed;
  isHoldingBack &= !CheckReport::givesEvidence(result);
  report.results.push_back(std::move(result));
  if (stdoutFormat == StdoutFormat::Text && !isHoldingBack)
    printWaitingCases();
}

void Reporter::printWaitingCases() {
  for (; printed != report.results.size(); ++printed)
    printCase(llvm::outs(), report.results[printed]);
  llvm::outs().flush();
}

llvm::Expected<ExitStatus> Reporter::finish() {
  if (baseline) {
    report.stale = baseline->stale();
    report.unspecific = baseline->unspecific();
  }
  if (stdoutFormat == StdoutFormat::Json) {
    printJson(llvm::outs(), toJson(report));
  } else if (stdoutFormat == StdoutFormat::Text) {
    if (const std::string why = report.whyNothingChecked(); report.isGate && !why.empty())
      llvm::outs() << why << '\n';
    printWaitingCases();
    printConclusion(llvm::outs(), report);
  }

  llvm::Error error =
      baselineFile ? save(*baselineFile, baseline->updated()) : llvm::Error::success();
  if (junitFile)
    error = llvm::joinErrors(std::move(error), save(*junitFile, toJunit(report)));
  if (sarifFile)
    error = llvm::joinErrors(std::move(error), save(*sarifFile, toSarif(report)));
  if (error)
    return error;
  return report.status();
}

} // namespace assay
