#include "harness/report/JsonReport.h"

#include "harness/report/Formatting.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

namespace json = llvm::json;

json::Value siteJson(const SourceSite &site) {
  if (site.opName.empty())
    return nullptr;
  return json::Object{{"op", jsonText(site.opName)},
                      {"file", jsonText(site.file)},
                      {"line", site.line},
                      {"column", site.column}};
}

json::Value differenceJson(const std::optional<Witness> &witness) {
  if (!witness)
    return nullptr;
  return json::Object{
      {"kind", spell(witness->kind)},
      {"subject", jsonText(witness->subject)},
      {"before", jsonText(witness->before)},
      {"after", jsonText(witness->after)},
      {"elements", witness->elements.empty() ? nullptr : jsonText(witness->elements)},
      {"before_site", siteJson(witness->beforeSite)},
      {"after_site", siteJson(witness->afterSite)}};
}

bool isUndecided(Verdict verdict) {
  return verdict == Verdict::Bounded || verdict == Verdict::Unknown;
}

json::Value causeJson(const auto &result) {
  if (!isUndecided(result.verdict) || result.cause == Cause::None)
    return nullptr;
  return spell(result.cause);
}

json::Value testedJson(const auto &result) {
  return isUndecided(result.verdict) ? json::Value(result.tested) : nullptr;
}

json::Value trustedJson(const TrustedSource &source) {
  return json::Object{{"source", jsonText(source.flag)},
                      {"ops", json::Array(llvm::map_range(source.ops, jsonText))}};
}

json::Value functionJson(const FunctionResult &function) {
  return json::Object{
      {"name", jsonText(function.name)},     {"verdict", spell(function.verdict)},
      {"reason", jsonText(function.reason)}, {"cause", causeJson(function)},
      {"tested", testedJson(function)},      {"changed", function.changed},
      {"vacuous", function.vacuous},         {"condition", toJson(function.condition)}};
}

} // namespace

json::Value jsonText(llvm::StringRef text) {
  return json::isUTF8(text) ? text.str() : json::fixUTF8(text);
}

json::Array toJson(AssumptionSet assumptions) {
  json::Array names;
  for (const Assumption member : assumptions.members())
    names.push_back(infoOf(member).name);
  return names;
}

json::Value toJson(const std::optional<Condition> &condition) {
  if (!condition)
    return nullptr;
  return json::Object{{"needed", toJson(condition->needed)},
                      {"verdict", spell(condition->verdict)},
                      {"cause", causeJson(*condition)},
                      {"reason", jsonText(condition->reason)}};
}

json::Object toJson(const RunCounts &runs) {
  json::Object object{{"agreed", runs.agreed}};
  for (const SkipReason &reason : skipReasons)
    object[reason.key] = runs.*reason.count;
  return object;
}

json::Object toJson(const CaseResult &result) {
  const CheckResult &check = result.check;
  return json::Object{{"name", jsonText(result.name)},
                      {"file", jsonText(result.origin.file)},
                      {"line", result.origin.line},
                      {"pipeline", jsonText(result.origin.pipeline)},
                      {"verdict", spell(check.verdict)},
                      {"known", result.known},
                      {"reason", jsonText(check.reason)},
                      {"cause", causeJson(check)},
                      {"tested", testedJson(check)},
                      {"detail", jsonText(result.detail)},
                      {"witness", check.witness ? jsonText(check.witness->scenario) : nullptr},
                      {"difference", differenceJson(check.witness)},
                      {"condition", toJson(check.condition)},
                      {"assumed", toJson(check.assumed)},
                      {"functions", json::Array(llvm::map_range(check.functions, functionJson))},
                      {"changed", result.compared ? json::Value(check.changed) : nullptr},
                      {"vacuous", check.vacuous},
                      {"trusted", json::Array(llvm::map_range(check.trusted, trustedJson))},
                      {"invariants", json::Array(llvm::map_range(check.invariants, jsonText))},
                      {"notes", json::Array(llvm::map_range(check.notes, jsonText))},
                      {"runs", toJson(check.runs)}};
}

json::Object toJson(llvm::ArrayRef<CaseResult> results) {
  Verdict worst = Verdict::Proved;
  json::Array cases;
  json::Array skipped;
  for (const CaseResult &result : results) {
    if (result.isSkipped()) {
      skipped.push_back(
          json::Object{{"name", jsonText(result.name)}, {"reason", jsonText(result.check.reason)}});
      continue;
    }
    worst = std::max(worst, result.check.verdict);
    cases.push_back(toJson(result));
  }
  if (cases.empty() && !skipped.empty())
    worst = Verdict::Unknown;
  return json::Object{
      {"verdict", spell(worst)}, {"cases", std::move(cases)}, {"skipped", std::move(skipped)}};
}

void printJson(llvm::raw_ostream &out, json::Object report) {
  report["schema"] = 1;
  out << llvm::formatv("{0:2}\n", json::Value(std::move(report)));
}

} // namespace assay
