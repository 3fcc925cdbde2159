#include "harness/report/CiReports.h"

#include "harness/input/Files.h"
#include "harness/report/Formatting.h"
#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace assay {
namespace {

namespace json = llvm::json;
using llvm::formatv;
using llvm::StringRef;

constexpr llvm::StringLiteral junitOpening =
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

std::string markupLines(StringRef text) {
  return llvm::join(llvm::map_range(llvm::split(text, '\n'), markupText), "\n");
}

void addCase(TestSuite &suite, const CaseResult &result, ExitStatus status) {
  const CaseOrigin &origin = result.origin;
  const bool namesPipeline = origin.pipeline.empty() || origin.isPipelineInName;
  suite.cases +=
      formatv(R"(    <testcase name="{0}" classname="{1}" file="{1}" line="{2}" time="{3:F3}">)",
              markupText(namesPipeline ? result.name : result.name + " " + origin.pipeline),
              markupText(origin.file), origin.line, result.seconds);
  ++suite.tests;
  suite.seconds += result.seconds;

  const StringRef verdict = spell(result.check.verdict);
  const std::string message = markupText(result.check.reason);
  const std::string evidence = markupLines(describeCase(result));
  if (didNotRun(result.check.cause) && !result.known) {
    ++suite.errors;
    suite.cases += formatv(R"(<error type="{0}" message="did not run: {1}">{2}</error>)",
                           spell(result.check.cause), message, evidence);
  } else if (!result.isSkipped() && !result.known && isAlarm(result.check.verdict)) {
    ++suite.failures;
    suite.cases +=
        formatv(R"(<failure type="{0}" message="{1}">{2}</failure>)", verdict, message, evidence);
  } else if (result.isSkipped() || result.known || status == ExitStatus::Undecided) {
    ++suite.skipped;
    const std::string why = result.isSkipped() ? ""
                            : result.known     ? "known to be " + verdict.str() + ": "
                                               : verdict.str() + ": ";
    suite.cases += formatv(R"(<skipped message="{0}{1}"/>)", why, message);
  } else {
    suite.cases += "<system-out>" + evidence + "</system-out>";
  }
  suite.cases += "</testcase>\n";
}

enum class RunStatus : uint8_t { Skipped, Error };

/// Adds a test that is about the whole run, and not about one case.
void addRunTest(TestSuite &suite, StringRef group, StringRef name, RunStatus kind,
                StringRef message) {
  ++suite.tests;
  ++(kind == RunStatus::Error ? suite.errors : suite.skipped);
  suite.cases += formatv(R"(    <testcase name="{0}" classname="{1}" time="0">)"
                         R"(<{2} message="{3}"/></testcase>)"
                         "\n",
                         markupText(name), group, kind == RunStatus::Error ? "error" : "skipped",
                         markupText(message));
}

struct SarifRule {
  Verdict verdict;
  llvm::StringLiteral description;
};

constexpr std::array<SarifRule, 7> sarifRules = {{
    {Verdict::Bounded, "Behaviour is kept up to a bound, but a proof is required."},
    {Verdict::Unknown, "It is undecided whether behaviour is kept."},
    {Verdict::Conditional, "The passes rely on an assumption that was not granted."},
    {Verdict::Wrong, "The passes change what the program does."},
    {Verdict::Invalid, "The passes leave IR that does not parse or verify."},
    {Verdict::Crash, "A pass crashes."},
    {Verdict::Hang, "A pass runs past its time limit."},
}};

constexpr llvm::StringLiteral rootName = "SRCROOT";

StringRef levelOf(Verdict verdict) { return isFailure(verdict) ? "error" : "warning"; }

/// A SARIF message. The text is escaped, since `{0}` would be a placeholder and `[a](b)` a link.
json::Object sarifMessage(StringRef text) {
  const bool mayLink = text.contains("](");
  std::string escaped;
  for (const char c : printable(text)) {
    if (c == '{' || c == '}')
      escaped += c;
    else if (mayLink && (c == '[' || c == ']' || c == '\\'))
      escaped += '\\';
    escaped += c;
  }
  return json::Object{{"text", std::move(escaped)}};
}

std::string percentEncoded(StringRef path) {
  std::string uri;
  for (const char c : path)
    uri += llvm::isAlnum(c) || StringRef("-._~/").contains(c) ? std::string(1, c)
                                                              : "%" + llvm::toHex(StringRef(&c, 1));
  return uri;
}

json::Object locationOf(StringRef root, StringRef file, unsigned line) {
  llvm::SmallString<128> whole(file);
  llvm::sys::path::make_absolute(root, whole);
  llvm::sys::path::remove_dots(whole, /*remove_dot_dot=*/true);
  json::Object artifact{{"uri", "file://" + percentEncoded(whole)}};
  if (StringRef below = whole; below.consume_front(root))
    artifact = json::Object{{"uri", percentEncoded(below)}, {"uriBaseId", rootName}};
  return json::Object{{"physicalLocation",
                       json::Object{{"artifactLocation", std::move(artifact)},
                                    {"region", json::Object{{"startLine", std::max(line, 1U)}}}}}};
}

/// The line of the op that shows the difference, if that is in the case's file, or else of the
/// case.
unsigned lineOf(const CaseResult &result) {
  if (const std::optional<Witness> &witness = result.check.witness)
    for (const SourceSite *site : {&witness->beforeSite, &witness->afterSite})
      if (site->file == result.origin.file && site->line >= result.origin.line)
        return site->line;
  return result.origin.line;
}

json::Object sarifResult(const CaseResult &result, StringRef root) {
  const CheckResult &check = result.check;
  std::string text = spell(check.verdict).str();
  if (!result.origin.pipeline.empty())
    text += " under " + result.origin.pipeline;
  text += (didNotRun(check.cause) ? ", did not run: " : ": ") + check.reason;
  if (check.witness && !check.witness->scenario.empty())
    text += "; calls: " + check.witness->scenario;
  if (check.condition && check.verdict != Verdict::Conditional)
    text += "; needs " + assumeFlag(check.condition->needed);
  if (!check.assumed.empty())
    text += "; assumed: " + spell(check.assumed);
  for (const std::string &note : check.notes)
    text += "; " + note;

  json::Object object{{"ruleId", spell(check.verdict)},
                      {"level", didNotRun(check.cause) ? "error" : levelOf(check.verdict)},
                      {"message", sarifMessage(text)},
                      {"suppressions", json::Array()}};
  if (check.condition || !check.assumed.empty())
    object["properties"] = json::Object{{"needed", toJson(Diagnosis::of(check).needed)},
                                        {"assumed", toJson(check.assumed)}};
  if (result.origin.file != displayName(standardInputPath))
    object["locations"] = json::Array{locationOf(root, result.origin.file, lineOf(result))};
  return object;
}

json::Object notification(StringRef level, StringRef text) {
  return json::Object{{"level", level}, {"message", sarifMessage(text)}};
}

json::Object describeTool() {
  json::Array descriptions;
  for (const SarifRule &rule : sarifRules)
    descriptions.push_back(
        json::Object{{"id", spell(rule.verdict)},
                     {"shortDescription", sarifMessage(rule.description)},
                     {"defaultConfiguration", json::Object{{"level", levelOf(rule.verdict)}}}});
  return json::Object{{"driver", json::Object{{"name", "Assay"},
                                              {"version", assayVersion()},
                                              {"fullName", toolVersions()},
                                              {"rules", std::move(descriptions)}}}};
}

} // namespace

bool isJunitOfAssay(StringRef text) { return text.starts_with(junitOpening); }

std::string toJunit(const CheckReport &report) {
  llvm::MapVector<StringRef, TestSuite> suites;
  if (const std::string why = report.whyNothingChecked(); !why.empty())
    addRunTest(suites["gate"], "gate", "something is checked", RunStatus::Error, why);
  for (const CaseResult &result : report.results)
    addCase(suites[result.origin.file], result, report.ownStatusOf(result));
  for (const BaselineEntry &entry : report.stale)
    addRunTest(suites["baseline"], "baseline", entry.describe(), RunStatus::Skipped,
               "the entry is stale");
  if (const std::string warning = report.baselineWarning(); !warning.empty())
    addRunTest(suites["baseline"], "baseline", "entries name their failures", RunStatus::Skipped,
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
  return formatv("{0} {1}>\n{2}</testsuites>\n", junitOpening, all.attributes(), all.cases);
}

bool isSarifOfAssay(StringRef text) {
  return text.starts_with('{') && text.contains(R"("fullName": "assay )");
}

std::string toSarif(const CheckReport &report) {
  llvm::SmallString<128> root;
  std::ignore = llvm::sys::fs::current_path(root);
  if (!root.ends_with("/"))
    root += '/';

  json::Array results;
  json::Array events;
  const std::string whyNothing = report.whyNothingChecked();
  if (!whyNothing.empty())
    events.push_back(notification("error", whyNothing));
  for (const CaseResult &result : report.results) {
    // GitHub would open an alert for a result, even if it is suppressed.
    if (result.known)
      events.push_back(notification("note", "known to be " + spell(result.check.verdict).str() +
                                                ": " + result.name + ": " + result.check.reason));
    else if (!result.isSkipped() && report.ownStatusOf(result) != ExitStatus::Passed)
      results.push_back(sarifResult(result, root));
  }
  json::Array notices;
  for (const BaselineEntry &entry : report.stale)
    notices.push_back(notification("warning", "stale entry in the baseline: " + entry.describe()));
  if (const std::string warning = report.baselineWarning(); !warning.empty())
    notices.push_back(notification("warning", warning));

  json::Object run{
      {"tool", describeTool()},
      {"originalUriBaseIds",
       json::Object{{rootName, json::Object{{"uri", "file://" + percentEncoded(root)}}}}},
      {"invocations",
       json::Array{json::Object{{"executionSuccessful", whyNothing.empty()},
                                {"toolExecutionNotifications", std::move(events)},
                                {"toolConfigurationNotifications", std::move(notices)}}}},
      {"results", std::move(results)}};
  json::Object log{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
                               "sarif-schema-2.1.0.json"},
                   {"version", "2.1.0"},
                   {"runs", json::Array{std::move(run)}}};
  return llvm::formatv("{0:2}\n", json::Value(std::move(log)));
}

} // namespace assay
