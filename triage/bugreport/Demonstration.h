#pragma once

#include "harness/Validator.h"
#include "triage/blame/Failure.h"

namespace assay {

/// A program whose output shows a miscompile.
struct Demonstration {
  /// One line that is printed, or how the run ends if it does not return.
  struct Line {
    bool operator==(const Line &other) const { return text == other.text; }

    std::string text;
    /// What it is, in words.
    std::string meaning;
  };

  std::string module;
  std::string entry;
  /// By the interpreter, without the transform and with it.
  std::vector<Line> expected;
  std::vector<Line> actual;
  /// The pipeline that takes both sides to the LLVM dialect.
  std::string lowering;
  /// Whether the module has prints of its own, which may leave the last line without an end.
  bool printsByItself = false;
  /// Whether the transform's output parses only if it is printed in generic form.
  bool needsGenericForm = false;
};

/// For a failure that is `wrong`. Fails if the transform gets the program right.
llvm::Expected<Demonstration> demonstrate(const Failure &failure, const Validator &validator);

} // namespace assay
