#include "triage/finding/ReplayReport.h"

#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"
#include "harness/report/Wording.h"

#include "llvm/ADT/SmallVectorExtras.h"

#include <map>

namespace assay {
namespace {

llvm::StringRef wordFor(ExitStatus status) {
  if (status == ExitStatus::Failed)
    return "still failing";
  return status == ExitStatus::Passed ? "fixed" : "undecided";
}

} // namespace

void printReplay(llvm::raw_ostream &out, const Replay &replay) {
  printLabel(out, wordFor(replay.status), replay.status);
  out << ": ";
  printCase(out, replay.result);
}

void printSummary(llvm::raw_ostream &out, llvm::ArrayRef<Replay> replays) {
  std::map<ExitStatus, uint64_t> counts;
  for (const Replay &replay : replays)
    ++counts[replay.status];
  out << countOf(replays.size(), "finding") << ": ";
  llvm::interleaveComma(
      counts, out, [&](const auto &entry) { out << entry.second << ' ' << wordFor(entry.first); });
  out << '\n';
}

llvm::json::Object toJson(llvm::ArrayRef<Replay> replays) {
  llvm::json::Object report =
      toJson(llvm::map_to_vector<0>(replays, [](const Replay &replay) { return replay.result; }));
  for (auto [json, replay] : llvm::zip_equal(*report.getArray("cases"), replays))
    json.getAsObject()->try_emplace("status", wordFor(replay.status));
  return report;
}

} // namespace assay
