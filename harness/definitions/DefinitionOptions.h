#pragma once

#include "harness/input/InputLimits.h"
#include "support/ProcessLimits.h"

#include <string>
#include <vector>

namespace assay {

/// Where ops without a rule get their meaning. The first source that defines an op counts, in the
/// order of the members. docs/definitions.md describes them.
struct DefinitionOptions {
  bool empty() const { return files.empty() && pipelines.empty() && tools.empty(); }

  std::vector<std::string> files = {};
  std::vector<std::string> pipelines = {};
  std::vector<std::string> tools = {};
  /// As in `TransformSpec`, for what the tools print.
  std::string normalizer = {};
  /// For a lowering, on one op.
  ProcessLimits limits = {};
  InputLimits inputLimits = {};
};

} // namespace assay
