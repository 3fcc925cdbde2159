#pragma once

#include "harness/definitions/DefinitionOptions.h"
#include "harness/input/Contexts.h"
#include "interpreter/semantics/Expander.h"
#include "support/ExternalCommand.h"

namespace assay {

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
