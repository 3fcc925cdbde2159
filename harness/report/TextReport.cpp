#include "harness/report/TextReport.h"

#include "harness/report/Formatting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/WithColor.h"

#include <map>

namespace assay {
namespace {

/// Uses a compiler's diagnostic format without indentation, so that editors can jump to the site.
void printSite(llvm::raw_ostream &out, const SourceSite &site, llvm::StringRef severity,
               const llvm::Twine &message) {
  out << printable(llvm::formatv("{0}:{1}:{2}: {3}: {4}", site.file, site.line, site.column,
                                 severity, message.str())
                       .str())
      << '\n';
}

void printWitness(llvm::raw_ostream &out, const CheckResult &check) {
  const Witness &witness = *check.witness;
  const bool isConditional = check.verdict == Verdict::Conditional;
  printField(out, "calls", witness.scenario);
  // The headline of a `wrong` case names the subject, and that of a `conditional` one the
  // assumption.
  if (isConditional)
    printField(out, "what", witness.subject + " differs");
  printField(out, "before", witness.before);
  printField(out, "after", witness.after);
  printField(out, "where", witness.elements);
  printField(out, "kind", spell(witness.kind));
  if (const std::optional<Condition> &condition = check.condition) {
    if (!isConditional)
      printField(out, "needs", assumeFlag(condition->needed) + "; only --strict makes this wrong");
    if (!isConditional || condition->verdict != Verdict::Proved)
      printField(out, "if so", describeGranted(*condition));
  }

  const SourceSite &before = witness.beforeSite;
  const SourceSite &after = witness.afterSite;
  auto happened = [&](llvm::StringRef side, const SourceSite &site, llvm::StringRef what) {
    const char *verb = witness.kind == DifferenceKind::Interface ? "'s symbol is: " : " gives: ";
    return ("at '" + site.opName + "', the " + side + verb + what).str();
  };
  const llvm::StringRef severity = isConditional ? "warning" : "error";
  // An op that a pass made may have no location, and a symbol that is gone has no op.
  if (!after.file.empty())
    printSite(out, after, severity, happened("output", after, witness.after));
  if (!before.file.empty())
    printSite(out, before, after.file.empty() ? severity : "note",
              happened("input", before, witness.before));
}

std::string describeRuns(const CheckResult &check) {
  const RunCounts &runs = check.runs;
  if (runs.total() == 0)
    return "none";
  std::string text = llvm::formatv("{0:N} agreed", runs.agreed);
  if (runs.agreed != 0 &&
      (check.cause == Cause::UndefinedInput || check.cause == Cause::OnlyPoison))
    text += ", but none of them tested that code";
  for (const SkipReason &reason : skipReasons)
    if (runs.*reason.count != 0)
      text += llvm::formatv("; {0:N} skipped because {1}", runs.*reason.count, reason.text);
  return text;
}

} // namespace

void printLabel(llvm::raw_ostream &out, llvm::StringRef label, ExitStatus status) {
  using Colors = llvm::raw_ostream::Colors;
  const Colors color = status == ExitStatus::Passed      ? Colors::GREEN
                       : status == ExitStatus::Undecided ? Colors::YELLOW
                                                         : Colors::RED;
  llvm::WithColor(out, color, /*Bold=*/true) << label;
}

void printField(llvm::raw_ostream &out, llvm::StringRef name, llvm::StringRef value) {
  if (!value.empty())
    out << llvm::formatv("  {0,-7} {1}\n", (name + ":").str(), printable(value));
}

void printIndented(llvm::raw_ostream &out, llvm::StringRef text) {
  for (const llvm::StringRef line : llvm::split(text, '\n'))
    if (!line.empty())
      out << "  " << printable(line) << '\n';
}

std::string headlineOf(const CheckResult &check) {
  // The reason of a `wrong` would only repeat the fields that follow.
  return check.verdict == Verdict::Wrong && check.witness ? check.witness->subject + " differs"
                                                          : check.reason;
}

std::string describeCase(const CaseResult &result) {
  std::string text;
  llvm::raw_string_ostream out(text);
  printCase(out, result);
  return text;
}

void printCase(llvm::raw_ostream &out, const CaseResult &result) {
  const CheckResult &check = result.check;
  printLabel(out, result.isSkipped() ? "skipped" : spell(check.verdict),
             statusOf(result, Requirement::Bounded));
  out << ' ' << printable(result.name);
  if (result.compared && !check.changed)
    out << " (unchanged)";
  if (didNotRun(check.cause))
    out << " (did not run)";
  if (result.known)
    out << " (known)";
  if (const std::string headline = headlineOf(check); !headline.empty())
    out << ": " << printable(headline);
  out << '\n';
  // The diagnostics of a known case would be mistaken for those of a new failure.
  if (result.known || result.isSkipped())
    return;

  if (check.verdict != Verdict::Proved && !result.origin.isPipelineInName)
    printField(out, "passes", result.origin.pipeline);
  if (check.witness)
    printWitness(out, check);
  if (check.verdict == Verdict::Unknown && result.compared)
    printField(out, "runs", describeRuns(check));
  printField(out, "assumed", spell(check.assumed));
  for (const TrustedSource &source : check.trusted)
    printField(out, "trusts", source.flag + " for " + llvm::join(source.ops, ", "));

  for (const FunctionResult &function : check.functions)
    if (function.condition && Diagnosis::of(function) != Diagnosis::of(check))
      printField(out, "note",
                 "@" + function.name + " needs " + assumeFlag(function.condition->needed));
  if (check.vacuous)
    printField(out, "note",
               "vacuous: the input is undefined in every scenario, so any output refines it");
  for (const FunctionResult &function : check.functions)
    if (function.vacuous && !check.vacuous)
      printField(out, "note", "vacuous for @" + function.name + ": every call of it is undefined");
  for (const std::string &note : check.notes)
    printField(out, "note", note);
  for (const std::string &invariant : check.invariants)
    printField(out, "holds", invariant);
  printIndented(out, result.detail);
}

void printSummary(llvm::raw_ostream &out, llvm::ArrayRef<CaseResult> results) {
  std::map<Verdict, uint64_t> counts;
  uint64_t unchanged = 0;
  uint64_t vacuous = 0;
  uint64_t notRun = 0;
  uint64_t known = 0;
  uint64_t skipped = 0;
  for (const CaseResult &result : results) {
    ++(result.isSkipped() ? skipped : counts[result.check.verdict]);
    unchanged += result.compared && !result.check.changed;
    vacuous += result.check.vacuous;
    notRun += didNotRun(result.check.cause);
    known += result.known;
  }

  out << countOf(results.size() - skipped, "case") << (counts.empty() ? "" : ": ");
  llvm::interleaveComma(counts, out, [&](const auto &entry) {
    out << llvm::formatv("{0:N} {1}", entry.second, spell(entry.first));
  });
  for (const auto &[count, label] : {std::pair(unchanged, "unchanged"),
                                     {vacuous, "vacuous"},
                                     {notRun, "did not run"},
                                     {known, "known"},
                                     {skipped, "skipped"}})
    if (count != 0)
      out << llvm::formatv("; {0:N} {1}", count, label);
  out << '\n';
}

} // namespace assay
