#pragma once

#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/use/Runner.h"
#include "interpreter/use/Transcript.h"
#include "interpreter/use/UseParser.h"
#include "tests/unit/ParsedModules.h"

namespace assay {

/// The transcript of a run, without its last line break, or the reason why the calls do not parse.
inline std::string interpret(mlir::ModuleOp module, llvm::StringRef calls, const Model &model = {},
                             const Limits &limits = {}) {
  const core::Program program = lowerModule(module, Semantics::builtin(), model);
  const Interface interface = Interface::of(program, model);
  llvm::Expected<Use> use = parseUse(calls, program, interface);
  if (!use)
    return llvm::toString(use.takeError());
  Runner runner(program, interface);
  std::string transcript;
  llvm::raw_string_ostream out(transcript);
  printTranscript(out, *use, runner.replay(*use, use->choices, limits), program, interface);
  return llvm::StringRef(transcript).rtrim().str();
}

} // namespace assay
