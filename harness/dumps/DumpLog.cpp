#include "harness/dumps/DumpLog.h"

#include "harness/dumps/CiLog.h"
#include "harness/input/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace assay {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral headerStart = "// -----// IR Dump ";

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
    const bool goesOn = StringRef(" \t^}").contains(line.front()) || line.starts_with("{-#");
    if (line.contains(headerStart) || (extent.blankLines != 0 && !goesOn)) {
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
void tellModulesApart(llvm::MutableArrayRef<Dump> dumps, llvm::ArrayRef<Extent> extents) {
  const auto endsAsOutermost = [](const Extent &extent) { return extent.blankLines >= 2; };
  const bool isTelling = llvm::any_of(extents, endsAsOutermost);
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
    if (!endsAsOutermost(extent) && isTelling && &dump != &dumps.back())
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

} // namespace

llvm::Expected<DumpLog> DumpLog::fromBytes(StringRef name, StringRef bytes,
                                           const InputLimits &limits) {
  std::string converted;
  const std::string log = plainLog(decodeText(bytes, converted), headerStart);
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
    tellModulesApart(dumps, extents);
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

} // namespace assay
