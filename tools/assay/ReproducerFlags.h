#pragma once

#include "fuzz/campaign/Corpus.h"
#include "tools/flags/Flags.h"
#include "triage/finding/Replay.h"

namespace assay {

/// The flags with which `repro` and `reduce` read a file that holds a failure, and replay it.
struct ReproducerFlags {
  ReproducerFlags(llvm::StringRef passesHelp, llvm::StringRef timeHelp)
      : transform(passesHelp, timeHelp),
        runsStoredCommands("run-stored-commands",
                           cl::desc("Allow running the commands that a finding stores; use only on "
                                    "files that you trust")) {
    generator.dialects.setDescription("For a libFuzzer artifact: the --dialects of its campaign");
    generator.aim.setDescription("For a libFuzzer artifact: the --aim of its campaign");
  }

  llvm::Expected<CaseReader> reader() const {
    return CaseReader::create(transform.normalizer, input.applyLimits());
  }

  llvm::Expected<SourceFile> read(llvm::StringRef path, const ContextFactory &contexts,
                                  const Extensions &extensions, const Model &model) const {
    llvm::Expected<CaseReader> cases = reader();
    if (!cases)
      return cases.takeError();
    llvm::Expected<Generator> decoder =
        Generator::create(generator.options(model.indexWidth, extensions));
    if (!decoder)
      return decoder.takeError();
    return readReproducer(path, *cases, contexts, *decoder);
  }

  ReplayOptions replayOptions() const {
    return {.passes = transform.pipeline(),
            .transformTime = transform.time.time(),
            .transformMemoryBytes = transform.memory.bytes(),
            .requirement = effort.requirement(),
            .tool = transform.tool,
            .normalizer = transform.normalizer,
            .runsStoredCommands = runsStoredCommands,
            .inputLimits = input.applyLimits(),
            .usesStoredMemory = transform.memory.getNumOccurrences() == 0};
  }

  /// The options for a check under `model`.
  CheckOptions checkOptions(const Model &model) const {
    CheckOptions options = effort.options();
    options.model = model;
    options.strict = strict;
    return options;
  }

  TransformFlags transform;
  cl::opt<bool> runsStoredCommands;
  GeneratorFlags generator;
  EffortFlags effort;
  StrictFlag strict;
  InputFlags input;
  ExtensionFlags plugins;
};

} // namespace assay
