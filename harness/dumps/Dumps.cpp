#include "harness/dumps/Dumps.h"

#include "harness/input/Files.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

namespace paths = llvm::sys::path;
using llvm::StringRef;

constexpr llvm::StringLiteral headerStart = "// -----// IR Dump ";

/// A line of a CI log, without the prefix that the service has added.
struct Line {
  StringRef text;
  bool isStamped = false;
  /// GitLab names the stream of each line, and flags a line that continues the stream's last one.
  StringRef stream = {};
  bool continues = false;
};

Line readLine(StringRef text) {
  // Buildkite hides its time in an escape sequence.
  static const llvm::Regex hidden("^\x1b_[^\x07]*\x07");
  // GitHub's client puts the job and the step first, and its logs may have byte-order marks.
  static const llvm::Regex visible("^([^\t]+\t[^\t]+\t)?(\xEF\xBB\xBF)?\\[?([0-9/-]{8,10}[T ])?"
                                   "[0-9]{2}:[0-9]{2}:[0-9]{2}([.,][0-9]+)?"
                                   "(Z| UTC| ?[+-][0-9]{2}:?[0-9]{2})?]?");
  static const llvm::Regex stream("^ ([0-9a-f]{2}[OE])(\\+| |\r?$)");
  constexpr size_t longestPrefix = 400;

  Line line = {text};
  llvm::SmallVector<StringRef, 6> groups;
  for (const llvm::Regex *stamp : {&hidden, &visible})
    if (stamp->match(line.text.take_front(longestPrefix), &groups)) {
      line.text = line.text.drop_front(groups[0].size());
      line.isStamped = true;
    }
  if (line.isStamped && stream.match(line.text.take_front(longestPrefix), &groups)) {
    line.text = line.text.drop_front(groups[0].size());
    line.stream = groups[1];
    line.continues = groups[2] == "+";
  }
  return line;
}

/// Removes ANSI colour codes, each of which is an escape, a bracket, numbers and a letter.
std::string withoutColours(StringRef log) {
  std::string plain;
  while (!log.empty()) {
    const auto [text, rest] = log.split("\x1b[");
    plain += text;
    log = rest.ltrim("0123456789;?").substr(1);
  }
  return plain;
}

/// Removes the time that a CI service has put before each line. The first dump header, which the
/// compiler prints at the start of a line, shows whether the log has such times.
std::string withoutTimestamps(std::string whole) {
  const StringRef log = whole;
  const size_t at = log.find(headerStart);
  if (at == StringRef::npos)
    return whole;
  const Line first = readLine(log.slice(log.take_front(at).rfind('\n') + 1, at + 1));
  if (!first.isStamped)
    return whole;
  // Services differ in how much space follows the time. Any space beyond that is the IR's own.
  const StringRef gap = first.text.take_while(llvm::isSpace);

  std::vector<std::string> lines;
  llvm::StringMap<size_t> lastOfStream;
  for (const StringRef text : llvm::split(log, '\n')) {
    Line line = readLine(text);
    if (line.isStamped)
      line.text.consume_front(gap);
    if (!line.continues || !lastOfStream.contains(line.stream)) {
      lastOfStream[line.stream] = lines.size();
      lines.emplace_back();
    }
    lines[lastOfStream[line.stream]] += line.text;
  }
  return llvm::join(lines, "\n");
}

/// Parses a header such as "After CSE Failed (cse) ('func.func' operation: @f) //----- //".
Dump readHeader(StringRef text) {
  Dump dump;
  if (text.consume_front("Before "))
    dump.moment = Dump::Moment::Before;
  text.consume_front("After ");
  text = text.rsplit(" //-----").first;
  // --mlir-print-ir-module-scope names the op in the header, and prints the whole module.
  if (text.contains(" ('"))
    dump.scope = Dump::Scope::Whole;
  text = text.split(" ('").first.rtrim();

  StringRef argument;
  if (text.ends_with(')'))
    std::tie(text, argument) = text.drop_back().rsplit(" (");
  if (text.consume_back(" Failed"))
    dump.moment = Dump::Moment::AfterFailure;
  dump.pass = argument.empty() ? text : argument;
  return dump;
}

bool opensModule(StringRef line) {
  const StringRef name =
      line.ltrim(" \t\"").take_until([](char c) { return c == ' ' || c == '"'; });
  return name == "module" || name == "builtin.module";
}

/// The text from the op's first line on, without the aliases and comments before it.
StringRef skipAliases(StringRef ir) {
  while (ir = ir.ltrim(), ir.starts_with('#') || ir.starts_with('!') || ir.starts_with("//"))
    ir = ir.split('\n').second;
  return ir;
}

struct Extent {
  /// Includes the `blankLines` that follow the op.
  StringRef ir;
  unsigned blankLines = 0;
};

/// Finds where the op at the start of `text` ends. After a blank line, only an indented line, a
/// block label, a closing brace or resources continue the op.
Extent measure(StringRef text) {
  Extent extent = {text};
  bool hasStarted = false;
  for (const StringRef line : llvm::split(text, '\n')) {
    if (line.trim().empty()) {
      extent.blankLines += hasStarted && line.end() != text.end();
      continue;
    }
    const bool continuesOp = StringRef(" \t^}").contains(line.front()) || line.starts_with("{-#");
    if (line.contains(headerStart) || (extent.blankLines != 0 && !continuesOp)) {
      extent.ir = text.take_front(line.begin() - text.begin());
      break;
    }
    hasStarted = true;
    extent.blankLines = 0;
  }
  return extent;
}

/// The start of a module's first line, such as "module @a".
StringRef openingOf(const Extent &module) {
  return skipAliases(module.ir).split('\n').first.rtrim(" {\r").split(" attributes").first;
}

bool holdsModule(const Extent &extent) {
  return llvm::any_of(llvm::split(skipAliases(extent.ir).split('\n').second, '\n'), opensModule);
}

/// Guesses the scope of each dump of a module. MLIR ends the outermost op with one more line break
/// than a nested one, unless it prints in local scope. An editor may have trimmed the last line
/// break, and other output may have added one.
void guessScopes(llvm::MutableArrayRef<Dump> dumps, llvm::ArrayRef<Extent> extents) {
  const auto endsAsOutermost = [](const Extent &extent) { return extent.blankLines >= 2; };
  const bool hasOutermostEnding = llvm::any_of(extents, endsAsOutermost);
  llvm::StringSet<> modules;
  llvm::StringSet<> holders;
  for (auto [dump, extent] : llvm::zip_equal(dumps, extents))
    if (dump.isModule) {
      modules.insert(openingOf(extent));
      if (holdsModule(extent))
        holders.insert(openingOf(extent));
    }
  const bool isOnlyModule = modules.size() == 1 && holders.empty();

  for (auto [dump, extent] : llvm::zip_equal(dumps, extents)) {
    if (!dump.isModule || dump.scope == Dump::Scope::Whole)
      continue;
    if (!endsAsOutermost(extent) && hasOutermostEnding && &dump != &dumps.back())
      dump.scope = Dump::Scope::Nested;
    else if (isOnlyModule || (endsAsOutermost(extent) && holders.contains(openingOf(extent))))
      dump.scope = Dump::Scope::LikelyWhole;
    else
      dump.scope = Dump::Scope::Unsure;
  }
}

/// Sets `mayOpenAnotherRun`. A log has no separator between the cases of --split-input-file, but
/// the sequence of passes repeats.
void markRepetitions(llvm::MutableArrayRef<Dump> dumps) {
  std::vector<std::pair<StringRef, Dump::Moment>> passes;
  for (const Dump &dump : dumps)
    if (dump.isModule && dump.scope != Dump::Scope::Nested)
      passes.emplace_back(dump.pass, dump.moment);
  size_t period = 1;
  while (period < passes.size() &&
         (passes.size() % period != 0 ||
          !std::equal(passes.begin() + period, passes.end(), passes.begin())))
    ++period;
  size_t modules = 0;
  for (Dump &dump : dumps) {
    dump.mayOpenAnotherRun = modules % period == 0 && modules != 0 && modules != passes.size();
    modules += dump.isModule && dump.scope != Dump::Scope::Nested;
  }
}

/// The leading numbers of a file name such as "1_0_cse.mlir".
std::vector<uint64_t> countersOf(StringRef name) {
  std::vector<uint64_t> counters;
  for (uint64_t counter = 0; !name.consumeInteger(10, counter) && name.consume_front("_");)
    counters.push_back(counter);
  return counters;
}

std::string folderNameOf(mlir::Operation *op) {
  std::string name = op->getName().getStringRef().str();
  llvm::replace(name, '.', '_');
  auto symbol = op->getAttrOfType<mlir::StringAttr>(mlir::SymbolTable::getSymbolAttrName());
  name += "_" + (symbol ? symbol.str() : "no-symbol-name");
  llvm::replace(name, '/', '_');
  llvm::replace(name, '\\', '_');
  return name;
}

} // namespace

llvm::Expected<DumpLog> DumpLog::fromBytes(StringRef name, StringRef bytes,
                                           const InputLimits &limits) {
  std::string converted;
  const std::string log = withoutTimestamps(withoutColours(decodeText(bytes, converted)));
  std::vector<Dump> dumps;
  llvm::Expected<SourceFile> file = SourceFile::fromBytes(name, log, limits, [&](StringRef text) {
    std::vector<Extent> extents;
    for (StringRef line : llvm::split(text, '\n'))
      // A header may follow other output on the same line.
      if (line.contains(headerStart)) {
        extents.push_back(measure(text.drop_front(line.end() - text.begin())));
        dumps.push_back(readHeader(line.split(headerStart).second));
        dumps.back().isModule = opensModule(skipAliases(extents.back().ir));
      }
    guessScopes(dumps, extents);
    markRepetitions(dumps);
    const auto parts = llvm::map_range(extents, std::mem_fn(&Extent::ir));
    return std::vector<StringRef>(parts.begin(), parts.end());
  });
  if (dumps.empty()) {
    llvm::consumeError(file.takeError());
    return llvm::createStringError("'" + name +
                                   "' holds no IR dump; --mlir-print-ir-after-all writes them to "
                                   "standard error");
  }
  if (!file)
    return file.takeError();
  return DumpLog{std::move(*file), std::move(dumps)};
}

bool TreeFile::fits(mlir::Operation *op) const {
  StringRef folder = paths::parent_path(path);
  size_t depth = 1;
  for (; op->getParentOp(); op = op->getParentOp(), ++depth) {
    if (paths::filename(folder) != folderNameOf(op))
      return false;
    folder = paths::parent_path(folder);
  }
  return depth == counters.size();
}

llvm::Expected<std::vector<TreeFile>> listDumpTree(StringRef folder) {
  llvm::Expected<std::vector<std::string>> found = filesBelow(folder, isMlirFile);
  if (!found)
    return found.takeError();
  std::vector<TreeFile> files;
  for (const std::string &path : *found)
    if (std::vector<uint64_t> counters = countersOf(paths::filename(path)); !counters.empty())
      files.push_back({path, std::move(counters)});
  if (files.empty())
    return llvm::createStringError("'" + folder + "' holds no IR dump of --mlir-print-ir-tree-dir");

  llvm::sort(files, [](const TreeFile &left, const TreeFile &right) {
    return std::tie(left.counters, left.path) < std::tie(right.counters, right.path);
  });
  const auto clash = llvm::adjacent_find(files, [](const TreeFile &left, const TreeFile &right) {
    return left.counters == right.counters &&
           (left.isOfOutermostOp() ||
            paths::parent_path(left.path) == paths::parent_path(right.path));
  });
  if (clash != files.end())
    return llvm::createStringError("'" + clash->path + "' and '" + std::next(clash)->path +
                                   "' come from different runs; dump into an empty folder");
  return files;
}

} // namespace assay
