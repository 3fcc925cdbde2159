#include "triage/finding/Finding.h"

#include "harness/report/Formatting.h"
#include "harness/report/JsonReport.h"
#include "harness/transform/PipelineText.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

namespace json = llvm::json;

constexpr int64_t formatVersion = 1;
constexpr llvm::StringLiteral versionKey = "assay-finding";

/// Values are printed as JSON, which escapes line breaks, so no value can leave its comment.
void printHeaderLine(llvm::raw_ostream &out, llvm::StringRef key, const json::Value &value) {
  out << "// " << key << ": " << value << '\n';
}

void printReplayFields(llvm::raw_ostream &out, const Finding &finding, bool isStrict) {
  printHeaderLine(out, versionKey, formatVersion);
  const bool hasCommands =
      !finding.tool.empty() || !finding.normalizer.empty() || mayNameAFile(finding.passes);
  const AssumptionSet assumed = finding.model.assumed;
  // lit ignores directives after END, so it cannot mistake a value below for one.
  out << "// RUN: assay repro \"%s\"" << (hasCommands ? " --run-stored-commands" : "")
      << (assumed.empty() ? "" : " " + assumeFlag(assumed)) << (isStrict ? " --strict" : "")
      << "\n// END.\n";
  if (finding.tool.empty())
    printHeaderLine(out, "passes", jsonText(finding.passes));
  else
    printHeaderLine(out, "tool", jsonText(finding.tool));
  if (!finding.normalizer.empty())
    printHeaderLine(out, "normalize", jsonText(finding.normalizer));
  printHeaderLine(out, "index-width", finding.model.indexWidth);
  printHeaderLine(out, "uninitialized",
                  finding.model.uninitialized == Uninitialized::Zero ? "zero" : "undefined");
  printHeaderLine(out, "closed-world", finding.model.closedWorld);
  if (finding.model.floatTolerance != Model().floatTolerance)
    printHeaderLine(out, "float-tolerance", finding.model.floatTolerance);
  if (!assumed.empty())
    printHeaderLine(out, "assume", spell(assumed));
  if (finding.stability.roundTrip)
    printHeaderLine(out, StabilityChecks::roundTripName, true);
  if (finding.stability.determinism)
    printHeaderLine(out, StabilityChecks::determinismName, true);
  printHeaderLine(out, "verdict", spell(finding.verdict));
  if (!finding.needed.empty())
    printHeaderLine(out, "needed", spell(finding.needed));
  if (isDifference(finding.verdict))
    printHeaderLine(out, "witness", jsonText(finding.scenario));
  if (finding.transformTime)
    printHeaderLine(out, "transform-milliseconds", finding.transformTime->count());
  if (finding.transformMemoryBytes)
    printHeaderLine(out, "transform-mebibytes", *finding.transformMemoryBytes >> 20);
}

void printEvidence(llvm::raw_ostream &out, const CaseResult &seen, llvm::StringRef signature) {
  printHeaderLine(out, "signature", jsonText(signature));
  printHeaderLine(out, "reason", jsonText(seen.check.reason));
  if (seen.check.condition)
    printHeaderLine(out, "if-so", jsonText(describeGranted(*seen.check.condition)));
  if (const std::optional<Witness> &witness = seen.check.witness) {
    printHeaderLine(out, "before", jsonText(witness->before));
    printHeaderLine(out, "after", jsonText(witness->after));
    if (!witness->elements.empty())
      printHeaderLine(out, "elements", jsonText(witness->elements));
  }
  if (seen.check.verdict == Verdict::Crash && !seen.detail.empty())
    for (const llvm::StringRef line : llvm::split(seen.detail, '\n'))
      printHeaderLine(out, "output", jsonText(line));
}

void printSetting(llvm::raw_ostream &out, const FindingSetting &setting) {
  std::string versions = toolVersions();
  if (!setting.toolVersion.empty())
    versions += "; " + setting.toolVersion;
  printHeaderLine(out, "versions", jsonText(versions));
  if (!setting.pluginFlags.empty())
    printHeaderLine(out, "plugins", jsonText(setting.pluginFlags));
}

/// Starts each line with a bar, so that none reads as a field or as a split marker.
void printQuoted(llvm::raw_ostream &out, llvm::StringRef title, llvm::StringRef module) {
  if (module.empty())
    return;
  out << "// " << title << '\n';
  for (const llvm::StringRef line : llvm::split(module.trim(), '\n'))
    out << "// | " << printable(line) << '\n';
}

void printBlame(llvm::raw_ostream &out, const Blame &blame, llvm::StringRef input) {
  if (blame.pass.empty())
    return;
  printHeaderLine(out, "blame", jsonText(blame.describe()));
  if (llvm::StringRef(blame.before).trim() == input.trim())
    out << "// Just before that step, the IR is the input.\n";
  else
    printQuoted(out, "Just before that step", blame.before);
  printQuoted(out, "Just after it", blame.after);
}

/// Reads the `// key: value` lines at the start of the text. People may add other comments there.
json::Object readFields(llvm::StringRef text) {
  json::Object fields;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line = line.trim();
    if (!line.empty() && !line.consume_front("//"))
      break;
    auto [key, spelling] = line.split(':');
    if (!json::isUTF8(key))
      continue;
    // A value that is not JSON is kept as null, so that a damaged field is an error and not a
    // default.
    std::optional<json::Value> value = llvm::expectedToOptional(json::parse(spelling));
    fields.try_emplace(key.trim().str(), std::move(value).value_or(nullptr));
  }
  return fields;
}

llvm::Error badField(llvm::StringRef key) {
  return llvm::createStringError("its header has a missing or bad '" + key + "' line");
}

/// A missing field names no assumption.
llvm::Expected<AssumptionSet> readAssumptions(const json::Object &fields, llvm::StringRef key) {
  if (fields.get(key) && !fields.getString(key))
    return badField(key);
  if (const std::optional<AssumptionSet> assumptions =
          llvm::expectedToOptional(parseAssumptions(fields.getString(key).value_or(""))))
    return *assumptions;
  return badField(key);
}

llvm::Expected<Model> readModel(const json::Object &fields) {
  const int64_t indexWidth = fields.getInteger("index-width").value_or(0);
  if (indexWidth != 32 && indexWidth != 64)
    return badField("index-width");
  const llvm::StringRef uninitialized = fields.getString("uninitialized").value_or("");
  if (uninitialized != "zero" && uninitialized != "undefined")
    return badField("uninitialized");
  const std::optional<bool> closedWorld = fields.getBoolean("closed-world");
  if (!closedWorld)
    return badField("closed-world");
  const double tolerance = fields.get("float-tolerance")
                               ? fields.getNumber("float-tolerance").value_or(-1)
                               : Model().floatTolerance;
  if (tolerance < 0 || tolerance >= 1)
    return badField("float-tolerance");
  llvm::Expected<AssumptionSet> assumed = readAssumptions(fields, "assume");
  if (!assumed)
    return assumed.takeError();
  return Model{.indexWidth = static_cast<unsigned>(indexWidth),
               .uninitialized =
                   uninitialized == "zero" ? Uninitialized::Zero : Uninitialized::Undefined,
               .closedWorld = *closedWorld,
               .floatTolerance = tolerance,
               .assumed = *assumed};
}

} // namespace

std::string printFinding(const Failure &failure, const FindingSetting &setting) {
  const TransformSpec &spec = failure.underTest.spec();
  const Verdict verdict = failure.seen.check.verdict;
  const uint64_t memory = failure.underTest.limits().memoryBytes;
  const bool keepsMemory = verdict == Verdict::Crash && memory != ProcessLimits().memoryBytes;
  std::string text;
  llvm::raw_string_ostream out(text);
  printReplayFields(out,
                    {.passes = spec.passes,
                     .model = setting.model,
                     .verdict = verdict,
                     .scenario = failure.testCase().scenario,
                     .transformTime = verdict == Verdict::Hang
                                          ? std::optional(failure.underTest.limits().time)
                                          : std::nullopt,
                     .tool = spec.tool,
                     // The input below is normalized already, so only a tool's output needs it.
                     .normalizer = spec.tool.empty() ? "" : spec.normalizer,
                     .transformMemoryBytes = keepsMemory ? std::optional(memory) : std::nullopt,
                     .stability = spec.stability,
                     .needed = failure.diagnosis().needed},
                    setting.strict);
  printEvidence(out, failure.seen, failure.signature());
  printSetting(out, setting);
  printBlame(out, failure.blame, failure.module);
  out << '\n' << llvm::StringRef(failure.module).rtrim() << '\n';
  return text;
}

bool isFinding(llvm::StringRef text) { return readFields(text).get(versionKey) != nullptr; }

llvm::Expected<Finding> parseFinding(llvm::StringRef text) {
  const json::Object fields = readFields(text);
  const std::optional<int64_t> version = fields.getInteger(versionKey);
  if (!version)
    return llvm::createStringError("it has no '// " + versionKey +
                                   ":' header; 'assay check' takes plain MLIR");
  if (*version != formatVersion)
    return llvm::createStringError("its format is version " + llvm::Twine(*version) +
                                   ", and this Assay reads version " + llvm::Twine(formatVersion));

  Finding finding;
  for (const auto &[key, field] :
       {std::pair("passes", &Finding::passes), std::pair("tool", &Finding::tool),
        std::pair("normalize", &Finding::normalizer)}) {
    if (fields.get(key) && !fields.getString(key))
      return badField(key);
    finding.*field = fields.getString(key).value_or("");
  }
  if (!fields.get("passes") && finding.tool.empty())
    return badField("passes");
  if (llvm::Error error = readModel(fields).moveInto(finding.model))
    return error;
  for (const auto &[key, check] :
       {std::pair(StabilityChecks::roundTripName, &StabilityChecks::roundTrip),
        std::pair(StabilityChecks::determinismName, &StabilityChecks::determinism)}) {
    if (fields.get(key) && !fields.getBoolean(key))
      return badField(key);
    finding.stability.*check = fields.getBoolean(key).value_or(false);
  }
  finding.signature = fields.getString("signature").value_or("");
  const std::optional<Verdict> verdict = parseVerdict(fields.getString("verdict").value_or(""));
  if (!verdict || !isAlarm(*verdict))
    return badField("verdict");
  finding.verdict = *verdict;

  if (isDifference(finding.verdict)) {
    if (llvm::Error error = readAssumptions(fields, "needed").moveInto(finding.needed))
      return error;
    if (finding.verdict == Verdict::Conditional && finding.needed.empty())
      return badField("needed");
    const std::optional<llvm::StringRef> scenario = fields.getString("witness");
    if (!scenario)
      return badField("witness");
    finding.scenario = *scenario;
  }
  if (finding.verdict == Verdict::Hang) {
    const int64_t time = fields.getInteger("transform-milliseconds").value_or(0);
    if (time <= 0 || time > std::numeric_limits<int32_t>::max())
      return badField("transform-milliseconds");
    finding.transformTime = std::chrono::milliseconds(time);
  }
  if (fields.get("transform-mebibytes")) {
    const int64_t memory = fields.getInteger("transform-mebibytes").value_or(0);
    if (memory <= 0 || memory > std::numeric_limits<int32_t>::max())
      return badField("transform-mebibytes");
    finding.transformMemoryBytes = static_cast<uint64_t>(memory) << 20;
  }
  return finding;
}

} // namespace assay
