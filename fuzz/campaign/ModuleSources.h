#pragma once

#include "fuzz/campaign/Corpus.h"
#include "fuzz/mutate/Examples.h"

namespace assay {

/// Where new modules come from: the generator, examples in the seeds, or both.
struct ModuleSources {
  /// Each of `wanted.dialects` must have generator entries or occur in the seeds. Rewrites the
  /// seeds that need the reader's normalizer, so that a plain reader can parse them.
  static llvm::Expected<ModuleSources> create(GeneratorOptions wanted, bool usesSeedsOnly,
                                              InitialInputs &seeds, const CaseReader &reader,
                                              const ContextFactory &contexts);

  Generator generator;
  Examples examples;
};

} // namespace assay
