#include "harness/suite/FileOptions.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

using llvm::Regex;
using llvm::StringRef;

/// Matches an option name that contains one of `words`.
Regex nameWith(StringRef words) {
  return Regex(("(^|[-_])(" + words + ")s?($|[-_])").str(), Regex::IgnoreCase);
}

bool mayWrite(StringRef name, StringRef value) {
  static const Regex reading = nameWith("librar(y|ie)|lib|input|include|import|load|read");
  static const Regex writing = nameWith("out|output|dump|save|write|export|emit|log|report");
  static const Regex file = nameWith("[a-z]*file(name|path)?");
  static const Regex profile = nameWith("profile");
  static const Regex place = nameWith("path|dir|director(y|ie)|folder|toolkit|opts|cmd|command");
  static const Regex destination("(^|[-_])(out|output|dump|log|report|to)$", Regex::IgnoreCase);
  static const Regex setting("^(true|false|-?[0-9.]*)$", Regex::IgnoreCase);
  static const Regex path(R"(/|\.(mlir|mlirbc|txt|json|yaml|csv|log|dot|ll|bc|o|so|out|tmp)$)",
                          Regex::IgnoreCase);
  if (value.empty() || (reading.match(name) && !writing.match(name)))
    return false;
  if (file.match(name) && !profile.match(name))
    return true;
  return !setting.match(value) &&
         (place.match(name) || destination.match(name) || path.match(value));
}

} // namespace

std::string findOptionThatWrites(StringRef pipeline) {
  // Quotes and backslashes could hide a name.
  std::string bare = pipeline.str();
  llvm::erase_if(bare, [](char c) { return StringRef("'\"\\").contains(c); });
  constexpr llvm::StringLiteral delimiters = " \t{}(),=";
  const StringRef text = bare;
  for (size_t at = text.find('='); at != StringRef::npos; at = text.find('=', at + 1)) {
    const StringRef before = text.take_front(at).rtrim();
    const StringRef name = before.substr(before.find_last_of(delimiters) + 1);
    const StringRef after = text.drop_front(at + 1).ltrim(" \t{(,=");
    if (mayWrite(name, after.take_front(after.find_first_of(delimiters))))
      return name.str();
  }
  return "";
}

} // namespace assay
