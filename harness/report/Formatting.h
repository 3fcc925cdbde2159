// Text helpers that all reports share.
#pragma once

#include "verify/CheckResult.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"

#include <array>
#include <string>

namespace assay {

/// Escapes control characters and invalid UTF-8 as `\xNN`, so that a user's text stays one harmless
/// line on a terminal.
std::string printable(llvm::StringRef text);

/// Like `printable`, and also escaped for HTML and XML.
std::string markupText(llvm::StringRef text);

/// Such as "1 run" or "12,000 runs".
std::string countOf(uint64_t count, llvm::StringRef noun);

/// Such as "--assume=distinct-arguments,no-callbacks".
std::string assumeFlag(AssumptionSet assumptions);

/// What the assumptions say, such as "the arguments are not poison".
std::string describeAssumptions(AssumptionSet assumptions);

/// The verdict with the needed assumptions granted, and its reason if it has one.
std::string describeGranted(const Condition &condition);

/// A field of `RunCounts` that counts runs without evidence, with its JSON key and its description.
struct SkipReason {
  uint64_t RunCounts::*count;
  llvm::StringLiteral key;
  llvm::StringLiteral text;
};

constexpr std::array<SkipReason, 5> skipReasons = {{
    {&RunCounts::inputUndefined, "input_undefined", "the input is undefined"},
    {&RunCounts::inputOutOfFuel, "input_out_of_fuel", "the input ran out of fuel"},
    {&RunCounts::outputOutOfFuel, "output_out_of_fuel", "the output ran out of fuel"},
    {&RunCounts::withoutSemantics, "without_semantics", "an op has no semantics"},
    {&RunCounts::inconclusive, "inconclusive", "Assay cannot tell whether a difference is a bug"},
}};

/// Such as "0.1.0".
llvm::StringRef assayVersion();

/// Such as "assay 0.1.0, MLIR 22.1.0, Z3 4.8.12".
std::string toolVersions();

/// A progress line that is redrawn in place. Prints nothing unless the stream is a terminal.
class TerminalLine {
public:
  explicit TerminalLine(llvm::raw_ostream &out) : out(out) {}
  TerminalLine(const TerminalLine &) = delete;
  ~TerminalLine() { draw(""); }

  void draw(llvm::StringRef text) {
    // A terminal without colours may not know the code that erases a line either.
    if (out.has_colors())
      out << '\r' << text << "\x1b[K";
  }

private:
  llvm::raw_ostream &out;
};

} // namespace assay
