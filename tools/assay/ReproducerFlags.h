#pragma once

#include "tools/flags/Flags.h"
#include "triage/finding/Replay.h"

namespace assay {

/// The flags with which `repro` and `reduce` read a file that holds a failure, and replay it.
struct ReproducerFlags {
  ReproducerFlags(llvm::StringRef passesHelp, llvm::StringRef timeHelp);

  llvm::Expected<CaseReader> reader() const;
  llvm::Expected<SourceFile> read(llvm::StringRef path, const ContextFactory &contexts,
                                  const Extensions &extensions, const Model &model) const;
  ReplayOptions replayOptions() const;

  TransformFlags transform;
  llvm::cl::opt<bool> runsStoredCommands;
  GeneratorFlags generator;
  EffortFlags effort;
  InputFlags input;
  PluginFlags plugins;
};

} // namespace assay
