#include "harness/report/Baseline.h"

#include "harness/input/Files.h"
#include "harness/input/InputLimits.h"
#include "harness/report/Formatting.h"
#include "harness/report/JsonReport.h"
#include "harness/transform/Tool.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

namespace assay {

namespace json = llvm::json;

constexpr int64_t formatVersion = 2;
constexpr llvm::StringLiteral versionKey = "assay-baseline";

/// The file's folder with links resolved, so that every path to the folder gives the same result.
static std::filesystem::path folderOf(llvm::StringRef file) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(
      std::filesystem::absolute(file.str(), ignored).parent_path(), ignored);
}

bool BaselineEntry::operator<(const BaselineEntry &other) const {
  const auto keyOf = [](const BaselineEntry &entry) {
    return std::tie(entry.file, entry.function, entry.pipeline, entry.diagnosis.verdict,
                    entry.digest, entry.failure, entry.cause);
  };
  if (keyOf(*this) != keyOf(other))
    return keyOf(*this) < keyOf(other);
  return diagnosis.needed.members() < other.diagnosis.needed.members();
}

std::string BaselineEntry::describe() const {
  std::string text = diagnosis.describe() + ": " + (function.empty() ? "a case" : "@" + function);
  return text + (file.empty() ? "" : " in " + file) +
         (pipeline.empty() ? "" : ", under " + pipeline);
}

json::Value toJSON(const BaselineEntry &entry) {
  json::Object object{{"file", entry.file},
                      {"function", entry.function},
                      {"pipeline", entry.pipeline},
                      {"verdict", spell(entry.diagnosis.verdict)},
                      {"digest", entry.digest}};
  if (entry.failure)
    object["failure"] = *entry.failure;
  if (entry.cause != Cause::None)
    object["cause"] = spell(entry.cause);
  if (entry.diagnosis.isConditional())
    object["needed"] = toJson(entry.diagnosis.needed);
  return object;
}

static bool readNeeded(json::ObjectMapper &mapper, AssumptionSet &needed, json::Path path) {
  std::vector<std::string> names;
  if (!mapper.map("needed", names))
    return false;
  needed =
      llvm::expectedToOptional(parseAssumptions(llvm::join(names, ","))).value_or(AssumptionSet());
  if (needed.empty())
    path.field("needed").report("expected names of assumptions");
  return !needed.empty();
}

static bool fromJSON(const json::Value &value, BaselineEntry &entry, json::Path path) {
  json::ObjectMapper mapper(value, path);
  std::string word;
  std::optional<std::string> causeWord;
  if (!mapper || !mapper.map("file", entry.file) || !mapper.map("function", entry.function) ||
      !mapper.map("pipeline", entry.pipeline) || !mapper.map("verdict", word) ||
      !mapper.map("digest", entry.digest) || !mapper.map("failure", entry.failure) ||
      !mapper.map("cause", causeWord))
    return false;
  const std::optional<Cause> cause = causeWord ? parseCause(*causeWord) : Cause::None;
  if (!cause) {
    path.field("cause").report("expected a cause");
    return false;
  }
  entry.cause = *cause;
  const std::optional<Verdict> verdict = parseVerdict(word);
  if (!verdict) {
    path.field("verdict").report("expected a verdict");
    return false;
  }
  entry.diagnosis.verdict = *verdict;
  return !entry.diagnosis.isConditional() || readNeeded(mapper, entry.diagnosis.needed, path);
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
  if (version < 1 || version > formatVersion)
    return llvm::createStringError(llvm::formatv(
        "its format has version {0}, and this Assay reads 1 to {1}", version, formatVersion));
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
  baseline.unmatched.insert(entries->begin(), entries->end());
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

/// Makes the report of a case lead with its new failures, and not with its known ones.
static void highlightUnlisted(llvm::ArrayRef<UnprovedPart> unlisted, CheckResult &check) {
  Verdict worst = Verdict::Proved;
  for (const UnprovedPart &part : unlisted)
    worst = std::max(worst, part.diagnosis.verdict);
  // A known `wrong` must not turn a new `conditional` into a failure.
  if (!isAlarm(worst))
    worst = check.verdict;
  bool isFirst = true;
  for (const FunctionResult &function : check.functions) {
    if (!llvm::is_contained(llvm::map_range(unlisted, std::mem_fn(&UnprovedPart::function)),
                            function.name))
      continue;
    check.notes.push_back("the baseline lists other functions of this case, but not @" +
                          function.name + ": " + function.reason);
    if (Diagnosis::of(function).verdict == worst && std::exchange(isFirst, false)) {
      check.verdict = function.verdict;
      check.condition = function.condition;
      check.reason = function.reason;
      check.cause = function.cause;
      check.witness = function.witness;
    }
  }
}

/// Removes the lines, columns and addresses that any edit or rebuild would change.
static std::string withoutPositions(std::string text) {
  static const llvm::Regex position(R"(([^:0-9])(:[0-9]+)+|\+[0-9a-f]+$)");
  while (position.match(text))
    text = position.sub("\\1", text);
  return printable(text);
}

/// The `failure` field of the part's entry.
std::string Baseline::failureOf(const CaseResult &result, const UnprovedPart &part) const {
  const std::string &reason = result.check.reason;
  if (part.diagnosis.verdict == Verdict::Crash)
    return withoutPositions(options.describeCrashSite(result.fault.death, result.detail));
  if (part.diagnosis.verdict != Verdict::Invalid && part.cause != Cause::PassFailed)
    return part.fingerprint;
  const llvm::StringRef error = firstErrorIn(reason);
  return withoutPositions(error.empty() ? reason : error.str());
}

llvm::SmallVector<std::multiset<BaselineEntry>::const_iterator>
Baseline::entriesLike(const BaselineEntry &entry) const {
  llvm::SmallVector<Verdict, 2> verdicts = {entry.diagnosis.verdict};
  if (isDifference(verdicts.front()))
    verdicts = {Verdict::Conditional, Verdict::Wrong};
  llvm::SmallVector<std::multiset<BaselineEntry>::const_iterator> entries;
  for (const Verdict verdict : verdicts) {
    BaselineEntry bound = {entry.file, entry.function, entry.pipeline, {verdict}, entry.digest};
    auto each = unmatched.lower_bound(bound);
    bound.digest += '\0';
    for (const auto end = unmatched.lower_bound(bound); each != end; ++each)
      entries.push_back(each);
  }
  return entries;
}

/// On another machine the solver may run out of budget before or after it meets the real obstacle.
static bool mayBeSameCause(Cause left, Cause right) {
  const auto isOfBudget = [](Cause cause) {
    return cause == Cause::SolverTime || cause == Cause::SolverMemory;
  };
  return left == right ||
         ((isOfBudget(left) || isOfBudget(right)) && !didNotRun(left) && !didNotRun(right));
}

bool Baseline::mayRecord(Cause cause) const {
  return options.isUpdating && (options.recordsDidNotRun || !didNotRun(cause));
}

bool Baseline::consumeEntry(const BaselineEntry &found) {
  auto entries = entriesLike(found);
  llvm::erase_if(entries, [&](auto each) { return !each->diagnosis.excuses(found.diagnosis); });
  const auto *match = llvm::find_if(entries, [&](auto each) {
    return each->failure == found.failure && mayBeSameCause(each->cause, found.cause);
  });
  if (match == entries.end())
    match = llvm::find_if(entries, [](auto each) { return !each->failure; });
  const bool isListed = match != entries.end();
  const auto entry = isListed ? *match : unmatched.end();
  if (mayRecord(found.cause)) {
    recorded.insert(found);
  } else if (isListed) {
    recorded.insert(*entry);
    if (!entry->failure)
      unspecificMatches.emplace_back(*entry).cause = found.cause;
  }
  if (isListed)
    unmatched.erase(entry);
  return isListed;
}

void Baseline::match(CaseResult &result) {
  const std::string file = keyOf(result.origin.file);
  const std::string pipeline =
      printable(result.origin.pipeline.empty() ? options.pipeline : result.origin.pipeline);
  CheckedFile &checked = checkedFiles[file];
  // Only the result of a file or a RUN line that gave no case lacks a digest.
  if (result.compared || result.isSkipped() || isFailure(result.check.verdict) ||
      !result.unproved.front().digest.empty())
    checked.pipelines.insert(pipeline);
  else
    checked.isComplete = false;
  if (didNotRun(result.check.cause))
    checked.unfinishedPipelines.insert(pipeline);
  if (statusOf(result, options.requirement) == ExitStatus::Passed)
    return;

  bool isAnyListed = false;
  std::vector<UnprovedPart> unlisted;
  for (const UnprovedPart &part : result.unproved) {
    // If the case has an alarm, its undecided parts need no entry.
    if (isAlarm(result.check.verdict) ? !isAlarm(part.diagnosis.verdict)
                                      : statusOf(part, options.requirement) == ExitStatus::Passed)
      continue;
    const BaselineEntry entry = {file,        printable(part.function), pipeline,  part.diagnosis,
                                 part.digest, failureOf(result, part),  part.cause};
    if (consumeEntry(entry)) {
      isAnyListed = true;
      continue;
    }
    unlisted.push_back(part);
    if (!entriesLike(entry).empty())
      result.check.notes.push_back("the baseline lists another failure of " +
                                   (part.isOfWholeCase ? "this case" : "@" + part.function) +
                                   "; if this one is known too, run --update-baseline");
  }
  result.known = mayRecord(result.check.cause) || (isAnyListed && unlisted.empty());
  if (isAnyListed && !result.known)
    highlightUnlisted(unlisted, result.check);
  if (options.isUpdating && !result.known)
    result.check.notes.emplace_back(
        "this case did not run, so the baseline records it only with --record-did-not-run");
}

bool Baseline::isStale(const BaselineEntry &entry) const {
  if (const auto found = checkedFiles.find(entry.file); found != checkedFiles.end()) {
    const CheckedFile &checked = found->second;
    return (checked.isComplete || checked.pipelines.contains(entry.pipeline)) &&
           !checked.unfinishedPipelines.contains(entry.pipeline);
  }
  std::error_code ignored;
  return !std::filesystem::exists(folder / entry.file, ignored);
}

std::vector<BaselineEntry> Baseline::stale() const {
  std::vector<BaselineEntry> entries;
  llvm::copy_if(unmatched, std::back_inserter(entries),
                [&](const BaselineEntry &entry) { return isStale(entry); });
  return entries;
}

std::string Baseline::updated() const {
  std::multiset<BaselineEntry> entries = recorded;
  llvm::copy_if(unmatched, std::inserter(entries, entries.end()),
                [&](const BaselineEntry &entry) { return !isStale(entry); });
  return llvm::formatv("{0:2}\n", json::Value(json::Object{{versionKey, formatVersion},
                                                           {"entries", json::Array(entries)}}));
}

} // namespace assay
