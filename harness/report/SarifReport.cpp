#include "harness/report/SarifReport.h"

#include "harness/input/Files.h"
#include "harness/report/Wording.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace assay {
namespace {

namespace json = llvm::json;
using llvm::StringRef;

struct Rule {
  Verdict verdict;
  llvm::StringLiteral description;
};

constexpr std::array<Rule, 6> rules = {{
    {Verdict::Bounded, "Behaviour is kept up to a bound, but a proof is required."},
    {Verdict::Unknown, "It is undecided whether behaviour is kept."},
    {Verdict::Wrong, "The passes change what the program does."},
    {Verdict::Invalid, "The passes leave IR that does not parse or verify."},
    {Verdict::Crash, "A pass crashes."},
    {Verdict::Hang, "A pass runs past its time limit."},
}};

constexpr llvm::StringLiteral rootName = "SRCROOT";

StringRef levelOf(Verdict verdict) { return isFailure(verdict) ? "error" : "warning"; }

/// A SARIF message. The text is escaped, since `{0}` would be a placeholder and `[a](b)` a link.
json::Object message(StringRef text) {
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

json::Object resultOf(const CaseResult &result, StringRef root) {
  const CheckResult &check = result.check;
  std::string text = spell(check.verdict).str();
  if (!result.origin.pipeline.empty())
    text += " under " + result.origin.pipeline;
  text += (didNotRun(check.cause) ? ", did not run: " : ": ") + check.reason;
  if (check.witness && !check.witness->scenario.empty())
    text += "; calls: " + check.witness->scenario;
  for (const std::string &note : check.notes)
    text += "; " + note;

  json::Object object{{"ruleId", spell(check.verdict)},
                      {"level", didNotRun(check.cause) ? "error" : levelOf(check.verdict)},
                      {"message", message(text)},
                      {"suppressions", json::Array()}};
  if (result.origin.file != displayName(standardInputPath))
    object["locations"] = json::Array{locationOf(root, result.origin.file, lineOf(result))};
  return object;
}

json::Object notification(StringRef level, StringRef text) {
  return json::Object{{"level", level}, {"message", message(text)}};
}

json::Object describeTool() {
  json::Array descriptions;
  for (const Rule &rule : rules)
    descriptions.push_back(
        json::Object{{"id", spell(rule.verdict)},
                     {"shortDescription", message(rule.description)},
                     {"defaultConfiguration", json::Object{{"level", levelOf(rule.verdict)}}}});
  return json::Object{{"driver", json::Object{{"name", "Assay"},
                                              {"version", assayVersion()},
                                              {"fullName", toolVersions()},
                                              {"rules", std::move(descriptions)}}}};
}

} // namespace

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
      results.push_back(resultOf(result, root));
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
