#include "triage/finding/Reports.h"

#include "harness/report/Formatting.h"
#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"

#include "llvm/ADT/SmallVectorExtras.h"

#include <map>

namespace assay {

/// Source positions refer to the module without the finding's header, so they would mislead.
static CaseResult withoutPositions(CaseResult result, llvm::StringRef name) {
  result.name = name;
  if (std::optional<Witness> &witness = result.check.witness)
    for (SourceSite *site : {&witness->beforeSite, &witness->afterSite})
      *site = {.opName = site->opName, .file = ""};
  if (result.check.verdict == Verdict::Invalid)
    result.detail.clear();
  return result;
}

/// The flag that names the transform, and its value.
static std::pair<llvm::StringRef, llvm::StringRef> flagOf(const TransformSpec &spec) {
  if (spec.tool.empty())
    return {"passes", spec.passes};
  return {"tool", spec.tool};
}

static llvm::json::Object blameJson(const Blame &blame) {
  constexpr std::array rewriteNames = {"unknown", "pattern", "fold", "dead op", "regions"};
  return llvm::json::Object{{"stage", blame.stage},
                            {"any_op", blame.matchesAnyOp},
                            {"rewrite", rewriteNames[llvm::to_underlying(blame.rewrite)]},
                            {"pass", jsonText(blame.pass)},
                            {"name", jsonText(blame.name)},
                            {"op", jsonText(blame.op)},
                            {"change", jsonText(blame.change ? blame.change->describe() : "")},
                            {"before", jsonText(blame.before)},
                            {"after", jsonText(blame.after)}};
}

void printFailure(llvm::raw_ostream &out, const Failure &failure, llvm::StringRef path) {
  printCase(out, withoutPositions(failure.seen, path));
  const auto [flag, value] = flagOf(failure.underTest.spec());
  printField(out, flag, value);
  printField(out, "blame", failure.blame.describe());
}

llvm::json::Object toJson(const Failure &failure) {
  llvm::json::Object json = toJson(withoutPositions(failure.seen, ""));
  json.erase("name");
  const auto [flag, value] = flagOf(failure.underTest.spec());
  json[flag] = jsonText(value);
  json["signature"] = jsonText(failure.signature());
  json["blame"] = blameJson(failure.blame);
  return json;
}

/// A `conditional` case still shows its witness, though its exit status is that of an undecided
/// one.
static ExitStatus stateOf(const Replay &replay) {
  return replay.failure ? ExitStatus::Failed : replay.status;
}

static llvm::StringRef wordFor(ExitStatus status) {
  if (status == ExitStatus::Failed)
    return "still failing";
  return status == ExitStatus::Passed ? "fixed" : "undecided";
}

void printReplay(llvm::raw_ostream &out, const Replay &replay) {
  printLabel(out, wordFor(stateOf(replay)), replay.status);
  out << ": ";
  printCase(out, replay.result);
}

void printSummary(llvm::raw_ostream &out, llvm::ArrayRef<Replay> replays) {
  std::map<ExitStatus, uint64_t> counts;
  for (const Replay &replay : replays)
    ++counts[stateOf(replay)];
  out << countOf(replays.size(), "finding") << ": ";
  llvm::interleaveComma(
      counts, out, [&](const auto &entry) { out << entry.second << ' ' << wordFor(entry.first); });
  out << '\n';
}

llvm::json::Object toJson(llvm::ArrayRef<Replay> replays) {
  llvm::json::Object report =
      toJson(llvm::map_to_vector<0>(replays, [](const Replay &replay) { return replay.result; }));
  for (auto [json, replay] : llvm::zip_equal(*report.getArray("cases"), replays))
    json.getAsObject()->try_emplace("status", wordFor(stateOf(replay)));
  return report;
}

} // namespace assay
