#include "harness/report/JunitReport.h"

#include "harness/report/TextReport.h"
#include "harness/report/Wording.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

using llvm::formatv;

constexpr llvm::StringLiteral opening =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"assay\"";

struct TestSuite {
  std::string attributes() const {
    return formatv(R"(tests="{0}" failures="{1}" errors="{2}" skipped="{3}" time="{4:F3}")", tests,
                   failures, errors, skipped, seconds);
  }

  std::string cases;
  uint64_t tests = 0;
  uint64_t failures = 0;
  uint64_t errors = 0;
  uint64_t skipped = 0;
  double seconds = 0;
};

std::string markupLines(llvm::StringRef text) {
  return llvm::join(llvm::map_range(llvm::split(text, '\n'), markupText), "\n");
}

void addCase(TestSuite &suite, const CaseResult &result, ExitStatus status) {
  const CaseOrigin &origin = result.origin;
  const bool namesPipeline = llvm::StringRef(result.name).contains(origin.pipeline);
  suite.cases +=
      formatv(R"(    <testcase name="{0}" classname="{1}" file="{1}" line="{2}" time="{3:F3}">)",
              markupText(namesPipeline ? result.name : result.name + " " + origin.pipeline),
              markupText(origin.file), origin.line, result.seconds);
  ++suite.tests;
  suite.seconds += result.seconds;

  const llvm::StringRef verdict = spell(result.check.verdict);
  const std::string message = markupText(result.check.reason);
  const std::string evidence = markupLines(describeCase(result));
  if (didNotRun(result.check.cause) && !result.known) {
    ++suite.errors;
    suite.cases += formatv(R"(<error type="{0}" message="did not run: {1}">{2}</error>)",
                           spell(result.check.cause), message, evidence);
  } else if (result.isSkipped() || result.known || status == ExitStatus::Undecided) {
    ++suite.skipped;
    const std::string why = result.isSkipped() ? ""
                            : result.known     ? "known to be " + verdict.str() + ": "
                                               : verdict.str() + ": ";
    suite.cases += formatv(R"(<skipped message="{0}{1}"/>)", why, message);
  } else if (status == ExitStatus::Failed) {
    ++suite.failures;
    suite.cases +=
        formatv(R"(<failure type="{0}" message="{1}">{2}</failure>)", verdict, message, evidence);
  } else {
    suite.cases += "<system-out>" + evidence + "</system-out>";
  }
  suite.cases += "</testcase>\n";
}

enum class Remark : uint8_t { Skipped, Error };

/// Adds a test that is about the whole run, and not about one case.
void addRemark(TestSuite &suite, llvm::StringRef group, llvm::StringRef name, Remark kind,
               llvm::StringRef message) {
  ++suite.tests;
  ++(kind == Remark::Error ? suite.errors : suite.skipped);
  suite.cases += formatv(R"(    <testcase name="{0}" classname="{1}" time="0">)"
                         R"(<{2} message="{3}"/></testcase>)"
                         "\n",
                         markupText(name), group, kind == Remark::Error ? "error" : "skipped",
                         markupText(message));
}

} // namespace

bool isJunitOfAssay(llvm::StringRef text) { return text.starts_with(opening); }

std::string toJunit(const CheckReport &report) {
  llvm::MapVector<llvm::StringRef, TestSuite> suites;
  if (const std::string why = report.whyNothingChecked(); !why.empty())
    addRemark(suites["gate"], "gate", "something is checked", Remark::Error, why);
  for (const CaseResult &result : report.results)
    addCase(suites[result.origin.file], result, report.ownStatusOf(result));
  for (const BaselineEntry &entry : report.stale)
    addRemark(suites["baseline"], "baseline", entry.describe(), Remark::Skipped,
              "the entry is stale");
  if (const std::string warning = report.baselineWarning(); !warning.empty())
    addRemark(suites["baseline"], "baseline", "entries name their failures", Remark::Skipped,
              warning);

  TestSuite all;
  for (const auto &[name, suite] : suites) {
    all.cases += formatv("  <testsuite name=\"{0}\" {1}>\n{2}  </testsuite>\n", markupText(name),
                         suite.attributes(), suite.cases);
    all.tests += suite.tests;
    all.failures += suite.failures;
    all.errors += suite.errors;
    all.skipped += suite.skipped;
    all.seconds += suite.seconds;
  }
  return formatv("{0} {1}>\n{2}</testsuites>\n", opening, all.attributes(), all.cases);
}

} // namespace assay
