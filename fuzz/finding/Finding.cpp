#include "fuzz/finding/Finding.h"

#include "fuzz/finding/Signature.h"
#include "harness/report/JsonReport.h"
#include "harness/report/Wording.h"

#include "llvm/ADT/StringExtras.h"

namespace assay {
namespace {

namespace json = llvm::json;

constexpr int64_t formatVersion = 1;
constexpr llvm::StringLiteral versionKey = "assay-finding";

/// A value is JSON, which holds no line break, so it cannot leave its comment.
void printField(llvm::raw_ostream &out, llvm::StringRef key, const json::Value &value) {
  out << "// " << key << ": " << value << '\n';
}

void printAccount(llvm::raw_ostream &out, const CaseResult &seen) {
  printField(out, "signature", jsonText(signatureOf(seen)));
  printField(out, "reason", jsonText(seen.check.reason));
  if (const std::optional<Witness> &witness = seen.check.witness) {
    printField(out, "before", jsonText(witness->before));
    printField(out, "after", jsonText(witness->after));
  }
  if (seen.check.verdict == Verdict::Crash && !seen.detail.empty())
    for (const llvm::StringRef line : llvm::split(seen.detail, '\n'))
      printField(out, "output", jsonText(line));
  printField(out, "versions", toolVersions());
}

/// The `// key: value` lines that open the text. Other comments among them are people's own.
json::Object readFields(llvm::StringRef text) {
  json::Object fields;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line = line.trim();
    if (!line.empty() && !line.consume_front("//"))
      break;
    auto [key, spelling] = line.split(':');
    if (!json::isUTF8(key))
      continue;
    // What is not JSON stays as null, so that a damaged field is an error and not a default.
    std::optional<json::Value> value = llvm::expectedToOptional(json::parse(spelling));
    fields.try_emplace(key.trim().str(), std::move(value).value_or(nullptr));
  }
  return fields;
}

llvm::Error badField(llvm::StringRef key) {
  return llvm::createStringError("its header has a missing or bad '" + key + "' line");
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
  return Model{.indexWidth = static_cast<unsigned>(indexWidth),
               .uninitialized =
                   uninitialized == "zero" ? Uninitialized::Zero : Uninitialized::Undefined,
               .closedWorld = *closedWorld};
}

} // namespace

std::string printFinding(const Finding &finding, const CaseResult &seen, llvm::StringRef input) {
  std::string text;
  llvm::raw_string_ostream out(text);
  printField(out, versionKey, formatVersion);
  // lit reads no directive after END, so it never takes a value below for one.
  out << "// RUN: assay repro \"%s\"\n// END.\n";
  printField(out, "passes", jsonText(finding.passes));
  printField(out, "index-width", finding.model.indexWidth);
  printField(out, "uninitialized",
             finding.model.uninitialized == Uninitialized::Zero ? "zero" : "undefined");
  printField(out, "closed-world", finding.model.closedWorld);
  printField(out, "verdict", spell(finding.verdict));
  if (finding.verdict == Verdict::Wrong)
    printField(out, "witness", jsonText(finding.use));
  if (finding.transformTime)
    printField(out, "transform-milliseconds", finding.transformTime->count());
  printAccount(out, seen);
  if (!finding.pluginFlags.empty())
    printField(out, "plugins", jsonText(finding.pluginFlags));
  out << '\n' << input.rtrim() << '\n';
  return text;
}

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
  const std::optional<llvm::StringRef> passes = fields.getString("passes");
  if (!passes)
    return badField("passes");
  finding.passes = *passes;
  if (llvm::Error error = readModel(fields).moveInto(finding.model))
    return error;
  const std::optional<Verdict> verdict = parseVerdict(fields.getString("verdict").value_or(""));
  if (!verdict || !isFailure(*verdict))
    return badField("verdict");
  finding.verdict = *verdict;

  if (finding.verdict == Verdict::Wrong) {
    const std::optional<llvm::StringRef> use = fields.getString("witness");
    if (!use)
      return badField("witness");
    finding.use = *use;
  }
  if (finding.verdict == Verdict::Hang) {
    const int64_t time = fields.getInteger("transform-milliseconds").value_or(0);
    if (time <= 0 || time > std::numeric_limits<int32_t>::max())
      return badField("transform-milliseconds");
    finding.transformTime = std::chrono::milliseconds(time);
  }
  return finding;
}

} // namespace assay
