#pragma once

#include "interpreter/scenario/Runner.h"
#include "interpreter/scenario/ScenarioParser.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "tests/unit/ParsedModules.h"

namespace assay {

/// The transcript of a run, without its last line break, or the reason why the calls do not parse.
inline std::string interpret(mlir::ModuleOp module, llvm::StringRef calls, const Model &model = {},
                             const Limits &limits = {}) {
  const core::Program program = lowerModule(module, Semantics::builtin(), model);
  const Interface interface = Interface::of(program, model);
  llvm::Expected<Scenario> scenario = parseScenario(calls, program, interface);
  if (!scenario)
    return llvm::toString(scenario.takeError());
  Runner runner(program, interface);
  std::string transcript;
  llvm::raw_string_ostream out(transcript);
  printTranscript(out, *scenario, runner.replay(*scenario, scenario->choices, limits), program,
                  interface);
  return llvm::StringRef(transcript).rtrim().str();
}

} // namespace assay
