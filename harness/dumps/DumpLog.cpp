#include "harness/dumps/DumpLog.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace assay {
namespace {

using llvm::StringRef;

constexpr llvm::StringLiteral headerStart = "// -----// IR Dump ";

/// Such as "After CSE Failed (cse) ('func.func' operation: @f) //----- //".
Dump readHeader(StringRef text) {
  Dump dump;
  if (text.consume_front("Before "))
    dump.moment = Dump::Moment::Before;
  text.consume_front("After ");
  text = text.rsplit(" //-----").first;
  // With --mlir-print-ir-module-scope.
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

/// From the op's first line, which comes after any aliases.
StringRef skipAliases(StringRef ir) {
  while (ir = ir.ltrim(), ir.starts_with('#') || ir.starts_with('!') || ir.starts_with("//"))
    ir = ir.split('\n').second;
  return ir;
}

struct Extent {
  /// With the blank lines after it.
  StringRef ir;
  unsigned blankLines = 0;
};

/// After a blank line, only what is indented, a block, a brace or resources go on with an op.
Extent measure(StringRef text) {
  Extent extent = {text};
  bool hasStarted = false;
  for (const StringRef line : llvm::split(text, '\n')) {
    if (line.trim().empty()) {
      extent.blankLines += hasStarted && line.end() != text.end();
      continue;
    }
    const bool goesOn = StringRef(" \t^}").contains(line.front()) || line.starts_with("{-#");
    if (line.starts_with(headerStart) || (extent.blankLines != 0 && !goesOn)) {
      extent.ir = text.take_front(line.begin() - text.begin());
      break;
    }
    hasStarted = true;
    extent.blankLines = 0;
  }
  return extent;
}

bool showsOneModule(llvm::ArrayRef<Extent> extents) {
  llvm::StringSet<> openings;
  for (const Extent &extent : extents) {
    const auto [opening, body] = skipAliases(extent.ir).split('\n');
    if (llvm::any_of(llvm::split(body, '\n'), opensModule))
      return false;
    if (opensModule(opening))
      openings.insert(opening.rtrim(" {\r").split(" attributes").first);
  }
  return openings.size() == 1;
}

/// MLIR ends the outermost op with one more line break than a nested one, unless it prints in local
/// scope. An editor may have trimmed the last.
void tellModulesApart(llvm::MutableArrayRef<Dump> dumps, llvm::ArrayRef<Extent> extents) {
  const auto endsAsOutermost = [](const Extent &extent) { return extent.blankLines == 2; };
  const bool isTelling = llvm::any_of(extents, endsAsOutermost);
  const Dump::Scope inDoubt =
      showsOneModule(extents) ? Dump::Scope::OnlyModule : Dump::Scope::Unsure;
  for (auto [dump, extent] : llvm::zip_equal(dumps, extents)) {
    if (!dump.isModule || dump.scope == Dump::Scope::Whole)
      continue;
    if (endsAsOutermost(extent))
      dump.scope = Dump::Scope::Whole;
    else if (!isTelling || extent.blankLines != 1 || &dump == &dumps.back())
      dump.scope = inDoubt;
  }
}

} // namespace

llvm::Expected<DumpLog> DumpLog::fromBytes(StringRef name, StringRef bytes,
                                           const InputLimits &limits) {
  std::vector<Dump> dumps;
  llvm::Expected<SourceFile> file = SourceFile::fromBytes(name, bytes, limits, [&](StringRef text) {
    std::vector<Extent> extents;
    for (StringRef line : llvm::split(text, '\n'))
      if (line.consume_front(headerStart)) {
        extents.push_back(measure(text.drop_front(line.end() - text.begin())));
        dumps.push_back(readHeader(line));
        dumps.back().isModule = opensModule(skipAliases(extents.back().ir));
      }
    tellModulesApart(dumps, extents);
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
