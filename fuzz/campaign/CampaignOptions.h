#pragma once

#include "fuzz/generate/Table.h"
#include "harness/transform/IsolatedTransform.h"
#include "interpreter/Model.h"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace assay {

struct CampaignOptions {
  std::string passes;
  /// A generated module takes a pass well under a millisecond.
  TransformLimits limits = {.time = std::chrono::seconds(3)};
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
  /// Gets the subfolders `findings` and `faults`.
  std::string outputFolder = "assay-out";
  /// If not empty, where libFuzzer keeps the generator inputs that showed something new.
  std::string corpusFolder;

  /// As in `TransformSpec`.
  std::string tool;
  std::string normalizer;
  /// Otherwise findings are blamed and saved as they were generated, which is quicker.
  bool reduces = true;
};

} // namespace assay
