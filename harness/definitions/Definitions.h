#pragma once

#include "harness/input/Contexts.h"
#include "harness/input/InputLimits.h"
#include "interpreter/semantics/Expander.h"
#include "support/ExternalCommand.h"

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

struct LoadedDefinitions {
  /// For `Semantics::expander`.
  std::shared_ptr<const Expander> expander;
  /// The `Tool::genericPrinter` of the first tool that has one.
  std::optional<ExternalCommand> printer;
};

/// Fails on a mistake in a file, a bad pipeline, or a
/// command that cannot be run. `contexts` learns to read the ops that have an alias.
llvm::Expected<LoadedDefinitions> loadDefinitions(const DefinitionOptions &options,
                                                  ContextFactory &contexts);

} // namespace assay
