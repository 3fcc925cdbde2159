#pragma once

#include "harness/transform/TransformUnderTest.h"

namespace assay {

/// How a RUN line splits its test into cases. Usable as a `Splitter`.
struct CaseSplit {
  std::vector<llvm::StringRef> operator()(llvm::StringRef text) const;
  bool operator==(const CaseSplit &) const = default;

  /// If not empty, only this part of the file counts, as `split-file` names it.
  std::string filePart = {};
  /// The marker of --split-input-file. Empty if the test is not split.
  std::string marker = {};
};

/// A pipeline that a RUN line applies to its own file, or the reason why Assay cannot replay it.
struct LitRun {
  enum class Obstacle : uint8_t {
    None,
    /// The passes are expected to fail, or their input is not the file.
    NotApplicable,
    /// Assay cannot tell what the line does, or must not do it.
    NotUnderstood,
    MissingPass,
  };
  /// Which dialects the RUN line's programs may have beyond Assay's.
  enum class Dialects : uint8_t { None, OfMlirTests, Any };

  /// Whether the RUN line's programs may have registered `dialect`, which is missing here.
  bool mayKnow(llvm::StringRef dialect) const;

  unsigned line = 0;
  CaseSplit split = {};
  /// The passes, as `TransformUnderTest::withStages` takes them.
  std::vector<std::string> stages = {};
  Obstacle obstacle = Obstacle::None;
  std::string explanation = {};
  /// The command that has the obstacle.
  std::string command = {};
  Dialects otherDialects = Dialects::None;
};

/// Finds each distinct pipeline that the test's RUN lines apply to it. Only passes and their
/// options are taken from a RUN line. `transform` stands in for the line's program, and tells which
/// flags are passes.
std::vector<LitRun> findLitRuns(llvm::StringRef text, llvm::StringRef path,
                                const TransformUnderTest &transform);

} // namespace assay
