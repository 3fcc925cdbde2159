#pragma once

#include "fuzz/generate/Table.h"
#include "fuzz/loop/Oracles.h"
#include "harness/transform/IsolatedTransform.h"
#include "interpreter/Model.h"

#include "llvm/Support/Path.h"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace assay {

enum class CampaignMode : uint8_t {
  Fuzz,
  /// Tests the corpus and the seeds, and makes nothing new.
  Replay,
  /// The same, and removes each entry that shows nothing that smaller ones do not.
  Minimize,
};

struct CampaignOptions {
  std::string inOutputFolder(llvm::StringRef name) const {
    llvm::SmallString<128> path(outputFolder);
    llvm::sys::path::append(path, name);
    return path.str().str();
  }
  std::string corpusPath() const {
    return corpusFolder.empty() ? inOutputFolder("corpus") : corpusFolder;
  }

  std::string passes;
  /// A generated module takes a pass well under a millisecond.
  ProcessLimits limits = {.time = std::chrono::seconds(3)};
  Model model;
  /// Those to generate. Empty means all.
  std::vector<std::string> dialects;
  /// As in `GeneratorOptions`.
  std::string aim;
  std::vector<generate::DialectSupport> generatorExtensions;
  /// As in `Finding`.
  std::string pluginFlags;

  /// It ends at the first of these, or else on SIGINT or SIGTERM.
  std::optional<std::chrono::milliseconds> time;
  std::optional<uint64_t> count;
  bool stopsAtFirstFinding = false;

  uint64_t seed = 0;
  unsigned jobs = 1;
  /// Gets the report, and the subfolders `findings` and `faults`.
  std::string outputFolder = "assay-out";
  /// Keeps the modules that showed something new. If empty, it is a third subfolder.
  std::string corpusFolder;

  /// As in `TransformSpec`.
  std::string tool;
  std::string normalizer;
  /// Otherwise findings are blamed and saved as they were generated, which is quicker.
  bool reduces = true;

  CampaignMode mode = CampaignMode::Fuzz;
  Feedback feedback;
  OracleChoice oracles;
  /// MLIR files, and folders of them, to test first and to mutate.
  std::vector<std::string> seedPaths;
  /// Findings, and folders of them, whose signatures are not to be reported.
  std::vector<std::string> knownPaths;
};

} // namespace assay
