#include "harness/report/Baseline.h"

#include "harness/input/Files.h"
#include "harness/input/InputLimits.h"
#include "harness/report/Wording.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {

namespace json = llvm::json;

constexpr int64_t formatVersion = 1;
constexpr llvm::StringLiteral versionKey = "assay-baseline";

/// With links resolved, so that any way to it gives the same.
static std::filesystem::path folderOf(llvm::StringRef file) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(
      std::filesystem::absolute(file.str(), ignored).parent_path(), ignored);
}

std::string BaselineEntry::describe() const {
  std::string text = spell(verdict).str() + ": " + (function.empty() ? "a case" : "@" + function);
  return text + (file.empty() ? "" : " in " + file) +
         (pipeline.empty() ? "" : ", under " + pipeline);
}

json::Value toJSON(const BaselineEntry &entry) {
  return json::Object{{"file", entry.file},
                      {"function", entry.function},
                      {"pipeline", entry.pipeline},
                      {"verdict", spell(entry.verdict)},
                      {"digest", entry.digest}};
}

static bool fromJSON(const json::Value &value, BaselineEntry &entry, json::Path path) {
  json::ObjectMapper mapper(value, path);
  std::string word;
  if (!mapper || !mapper.map("file", entry.file) || !mapper.map("function", entry.function) ||
      !mapper.map("pipeline", entry.pipeline) || !mapper.map("verdict", word) ||
      !mapper.map("digest", entry.digest))
    return false;
  const std::optional<Verdict> verdict = parseVerdict(word);
  if (verdict)
    entry.verdict = *verdict;
  else
    path.field("verdict").report("expected a verdict");
  return verdict.has_value();
}

static llvm::Expected<std::vector<BaselineEntry>> parseEntries(llvm::StringRef text) {
  std::vector<BaselineEntry> entries;
  if (text.trim().empty())
    return entries;
  llvm::Expected<json::Value> value = json::parse(text);
  if (!value)
    return value.takeError();
  json::Path::Root root("baseline");
  json::ObjectMapper mapper(*value, root);
  int64_t version = 0;
  if (!mapper || !mapper.map(versionKey, version))
    return root.getError();
  if (version != formatVersion)
    return llvm::createStringError(llvm::formatv(
        "its format has version {0}, and this Assay reads {1}", version, formatVersion));
  if (!mapper.map("entries", entries))
    return root.getError();
  return entries;
}

Baseline::Baseline(Options given) : options(std::move(given)), folder(folderOf(options.path)) {}

llvm::Expected<Baseline> Baseline::read(Options options) {
  Baseline baseline(std::move(options));
  const std::string &path = baseline.options.path;
  if (std::error_code error; !std::filesystem::exists(path, error) && !error) {
    if (baseline.options.isUpdating)
      return baseline;
    return llvm::createStringError("there is no baseline '" + path +
                                   "'; --update-baseline writes one");
  }
  llvm::Expected<std::string> bytes = readBytes(path, InputLimits().bytes);
  if (!bytes)
    return bytes.takeError();
  std::string converted;
  llvm::Expected<std::vector<BaselineEntry>> entries = parseEntries(decodeText(*bytes, converted));
  if (!entries)
    return llvm::createStringError("cannot read the baseline '" + path +
                                   "': " + llvm::toString(entries.takeError()));
  baseline.unused.insert(entries->begin(), entries->end());
  return baseline;
}

std::string Baseline::keyOf(llvm::StringRef file) const {
  if (options.isOfDumps)
    return "";
  if (file == displayName(standardInputPath))
    return file.str();
  const std::filesystem::path whole = folderOf(file) / std::filesystem::path(file.str()).filename();
  return printable(whole.lexically_relative(folder).string());
}

/// Makes the report be about the new failures of a case, and not about its known ones.
static void putForward(llvm::ArrayRef<std::string> unlisted, CheckResult &check) {
  bool isFirst = true;
  for (const FunctionResult &function : check.functions) {
    if (!llvm::is_contained(unlisted, function.name))
      continue;
    check.notes.push_back("the baseline lists others here, but not @" + function.name + ": " +
                          function.reason);
    if (function.verdict == check.verdict && std::exchange(isFirst, false)) {
      check.reason = function.reason;
      check.witness = function.witness;
    }
  }
}

void Baseline::excuse(CaseResult &result) {
  const std::string file = keyOf(result.origin.file);
  const std::string pipeline =
      printable(result.origin.pipeline.empty() ? options.pipeline : result.origin.pipeline);
  Visit &visit = visits[file];
  // Only a file or a RUN line that gave no case has no digest.
  if (result.compared || result.isSkipped() || isFailure(result.check.verdict) ||
      !result.shortfalls.front().digest.empty())
    visit.pipelines.insert(pipeline);
  else
    visit.isComplete = false;
  const ExitStatus status = statusOf(result, options.requirement);
  if (status == ExitStatus::Passed)
    return;

  bool isAnyListed = false;
  std::vector<std::string> unlisted;
  for (const Shortfall &shortfall : result.shortfalls) {
    // Beside a failure, doubts do not count.
    if (statusOf(shortfall.verdict, options.requirement) != status)
      continue;
    const BaselineEntry entry = {file, printable(shortfall.function), pipeline, shortfall.verdict,
                                 shortfall.digest};
    seen.insert(entry);
    if (unused.extract(entry))
      isAnyListed = true;
    else
      unlisted.push_back(shortfall.function);
  }
  result.known = options.isUpdating || (isAnyListed && unlisted.empty());
  if (isAnyListed && !result.known)
    putForward(unlisted, result.check);
}

bool Baseline::isStale(const BaselineEntry &entry) const {
  if (const auto visit = visits.find(entry.file); visit != visits.end())
    return visit->second.isComplete || visit->second.pipelines.contains(entry.pipeline);
  std::error_code ignored;
  return !std::filesystem::exists(folder / entry.file, ignored);
}

std::vector<BaselineEntry> Baseline::stale() const {
  std::vector<BaselineEntry> entries;
  llvm::copy_if(unused, std::back_inserter(entries),
                [&](const BaselineEntry &entry) { return isStale(entry); });
  return entries;
}

std::string Baseline::updated() const {
  std::multiset<BaselineEntry> entries = seen;
  llvm::copy_if(unused, std::inserter(entries, entries.end()),
                [&](const BaselineEntry &entry) { return !isStale(entry); });
  return llvm::formatv("{0:2}\n", json::Value(json::Object{{versionKey, formatVersion},
                                                           {"entries", json::Array(entries)}}));
}

} // namespace assay
