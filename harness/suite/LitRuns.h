#pragma once

#include "harness/transform/TransformUnderTest.h"

namespace assay {

/// How a test has itself cut into cases.
struct Cutting {
  std::vector<llvm::StringRef> operator()(llvm::StringRef text) const;
  bool operator==(const Cutting &) const = default;

  /// If not empty, only this part of the file counts, as `split-file` names it.
  std::string filePart = {};
  /// Empty if it is not split.
  std::string marker = {};
};

/// Passes that a RUN line applies to its own file.
struct LitRun {
  enum class Obstacle : uint8_t {
    None,
    /// The passes are meant to fail, or get something else than the file.
    NotApplicable,
    /// Assay cannot tell what the line does, or must not do it.
    NotUnderstood,
    MissingPass,
  };
  /// Which dialects the programs that run the passes may have, beyond those that Assay has.
  enum class Dialects : uint8_t { None, OfMlirTests, Any };

  /// Whether those programs may have registered a dialect that is missing here.
  bool mayKnow(llvm::StringRef dialect) const;

  unsigned line = 0;
  Cutting cutting = {};
  /// As `TransformUnderTest::withStages` takes them.
  std::vector<std::string> stages = {};
  Obstacle obstacle = Obstacle::None;
  std::string explanation = {};
  /// The command that has the obstacle.
  std::string command = {};
  Dialects otherDialects = Dialects::None;
};

/// Each different one, once. Only passes and their options are taken from a RUN line: `runner`
/// stands in for its program, and says which flags are passes.
std::vector<LitRun> findLitRuns(llvm::StringRef text, llvm::StringRef path,
                                const TransformUnderTest &runner);

} // namespace assay
