#include "fuzz/finding/FailureReport.h"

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

void printFailure(llvm::raw_ostream &out, const Failure &failure, llvm::StringRef path) {
  printCase(out, withoutPositions(failure.seen, path));
  const TransformSpec &spec = failure.accused.spec();
  printField(out, spec.tool.empty() ? "passes" : "tool",
             spec.tool.empty() ? spec.passes : spec.tool);
  printField(out, "blame", failure.blame.describe());
}

llvm::json::Object toJson(const Failure &failure) {
  llvm::json::Object json = toJson(withoutPositions(failure.seen, ""));
  json.erase("name");
  const TransformSpec &spec = failure.accused.spec();
  json[spec.tool.empty() ? "passes" : "tool"] =
      jsonText(spec.tool.empty() ? spec.passes : spec.tool);
  json["signature"] = jsonText(failure.signature());
  json["blame"] = toJSON(failure.blame);
  return json;
}

} // namespace assay
