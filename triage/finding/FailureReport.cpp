#include "triage/finding/FailureReport.h"

#include "harness/report/JsonReport.h"
#include "harness/report/TextReport.h"

namespace assay {

/// Positions count in a text without the finding's header, so they would mislead.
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
  json["blame"] = toJSON(failure.blame);
  return json;
}

} // namespace assay
