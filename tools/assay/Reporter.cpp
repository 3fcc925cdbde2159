#include "tools/assay/Reporter.h"

#include "harness/input/Files.h"
#include "harness/report/JsonReport.h"
#include "harness/report/JunitReport.h"
#include "harness/report/SarifReport.h"
#include "harness/report/TextReport.h"

#include "llvm/Support/FileSystem.h"

namespace assay {
namespace {

namespace cl = llvm::cl;

/// `taken` has the files that it must not replace, and gains this one.
llvm::Error prepare(const cl::opt<std::string> &flag, std::vector<std::string> &taken,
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

ReportFlags::ReportFlags()
    : junit("junit", cl::desc("Also write a report in JUnit XML"), cl::value_desc("file")),
      sarif("sarif", cl::desc("Also write a report in SARIF 2.1.0"), cl::value_desc("file")),
      baseline("baseline", cl::desc("Let the cases pass that this file lists"),
               cl::value_desc("file")),
      updateBaseline("update-baseline",
                     cl::desc("Rewrite that file, so that it lists what does not pass now")) {}

llvm::Expected<Reporter> Reporter::create(const ReportFlags &flags, Baseline::Options gate,
                                          llvm::ArrayRef<std::string> inputs) {
  Reporter reporter;
  reporter.report = {.requirement = gate.requirement, .isOfDumps = gate.isOfDumps};
  std::vector<std::string> taken = inputs.vec();
  if (flags.baseline.getNumOccurrences() != 0) {
    gate.path = flags.baseline;
    gate.isUpdating = flags.updateBaseline;
    if (llvm::Error error = Baseline::read(std::move(gate)).moveInto(reporter.baseline))
      return error;
    if (!flags.updateBaseline)
      taken.push_back(flags.baseline);
    else if (llvm::Error error = prepare(flags.baseline, taken, reporter.baselineFile))
      return error;
  } else if (flags.updateBaseline) {
    return llvm::createStringError("--update-baseline needs --baseline to name the file");
  }
  if (llvm::Error error = prepare(flags.junit, taken, reporter.junitFile))
    return error;
  if (llvm::Error error = prepare(flags.sarif, taken, reporter.sarifFile))
    return error;

  const auto onScreen =
      llvm::count_if(std::array{&reporter.baselineFile, &reporter.junitFile, &reporter.sarifFile},
                     [](const auto *file) { return *file && (*file)->isStandardOutput(); });
  if (onScreen + flags.json > 1)
    return llvm::createStringError("only one report can go to standard output");
  reporter.screen = flags.json ? Screen::Json : onScreen != 0 ? Screen::OtherReport : Screen::Text;
  return reporter;
}

void Reporter::add(CaseResult result) {
  if (baseline)
    baseline->excuse(result);
  failed += statusOf(result, report.requirement) == ExitStatus::Failed;
  if (screen == Screen::Text)
    printCase(llvm::outs(), result);
  llvm::outs().flush();
  report.results.push_back(std::move(result));
}

llvm::Expected<ExitStatus> Reporter::finish() {
  if (baseline)
    report.stale = baseline->stale();
  if (screen == Screen::Json)
    printJson(llvm::outs(), toJson(report));
  else if (screen == Screen::Text)
    printConclusion(llvm::outs(), report);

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
