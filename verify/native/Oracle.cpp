#include "verify/native/Oracle.h"

#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/use/UseParser.h"
#include "interpreter/use/UsePrinter.h"
#include "verify/concrete/Sampler.h"
#include "verify/native/Flatten.h"
#include "verify/native/Names.h"
#include "verify/native/Replay.h"

#include "mlir/IR/Diagnostics.h"

namespace assay::native {
namespace {

bool isOpen(core::Marks marks) { return hasAny(marks, core::Marks::Chosen | core::Marks::Inexact); }

/// The steps that native code must take in the same way.
uint32_t comparableSteps(const Trace &trace) {
  const auto isSettled = [](const Observation &observation) {
    return observation.endsStep() && !isOpen(observation.pathMarks);
  };
  const bool surelyTraps = trace.outcome.ending == Ending::Trapped && !isOpen(trace.pathMarks);
  return llvm::count_if(trace.observations, isSettled) + (surelyTraps ? 1 : 0);
}

llvm::StringRef reasonToSkip(const Trace &trace) {
  if (isOpen(trace.pathMarks))
    return "a chosen or inexact value steers it";
  if (trace.outcome.ending == Ending::Undefined)
    return "undefined behaviour";
  if (trace.outcome.ending == Ending::Unsupported)
    return "an op without semantics";
  return "it does not end within the limits";
}

llvm::Expected<std::unique_ptr<Executable>> compile(mlir::ModuleOp module, const Sides &sides,
                                                    llvm::ArrayRef<EntryId> entries,
                                                    const Pipeline &pipeline,
                                                    OracleResult &result) {
  std::string firstError;
  const mlir::ScopedDiagnosticHandler handler(module.getContext(), [&](mlir::Diagnostic &problem) {
    if (firstError.empty() && problem.getSeverity() == mlir::DiagnosticSeverity::Error)
      llvm::raw_string_ostream(firstError) << problem << ", at " << problem.getLocation();
  });
  const mlir::OwningOpRef<mlir::ModuleOp> flat = flatten(module, sides.input, pipeline.types());

  if (failed(pipeline.lower(*flat, result.workarounds)))
    return llvm::createStringError(firstError);

  std::vector<std::string> symbols = {startUpSymbol.str()};
  for (const EntryId entry : entries)
    symbols.push_back(functionSymbol(functionOf(sides.input, sides.interface, entry)));
  llvm::Expected<std::unique_ptr<Executable>> executable =
      Executable::compile(*flat, sides.input, symbols);
  if (!executable && !firstError.empty())
    return llvm::createStringError(llvm::toString(executable.takeError()) + ": " + firstError);
  return executable;
}

} // namespace

llvm::Expected<OracleResult> Oracle::compare(mlir::ModuleOp module,
                                             const OracleOptions &options) const {
  Sides sides{.input = lowerModule(module, semantics, Model()), .output = {}, .interface = {}};
  sides.interface = Interface::of(sides.input, Model());
  std::vector<EntryId> entries;
  for (const EntryId entry : llvm::seq<EntryId>(sides.interface.entries.size()))
    if (!sides.input.functions[functionOf(sides.input, sides.interface, entry)].isExternal)
      entries.push_back(entry);

  std::optional<Use> given;
  if (!options.givenUse.empty())
    if (llvm::Error error =
            parseUse(options.givenUse, sides.input, sides.interface).moveInto(given))
      return error;

  OracleResult result;
  Runner runner(sides.input, sides.interface);
  Sampler sampler(sides, options.seed);
  std::unique_ptr<Executable> executable;
  for (unsigned turn = 0; turn < (given ? 1 : options.sampledUses) && !result.disagreement;
       ++turn) {
    Use use = given ? *given : sampler.draft(entries, turn, options.mostCalls);
    const Trace &trace = given ? runner.replay(use, {}, options.limits)
                               : runner.improvise(use, sampler, options.limits);
    const uint32_t steps = comparableSteps(trace);
    if (steps < (use.calls.empty() ? 1U : 2U)) {
      ++result.skippedRuns[reasonToSkip(trace)];
      continue;
    }
    if (!executable)
      if (llvm::Error error =
              compile(module, sides, entries, pipeline, result).moveInto(executable))
        return error;

    use.calls.resize(steps - 1);
    std::string spelling = spell(use, sides.interface);
    if (options.beforeRun)
      options.beforeRun(spelling);
    ReplayResult replayed =
        replay(*executable, {sides.input, sides.interface, use, trace, steps, options.tolerance});
    ++result.comparedRuns;
    result.comparedValues += replayed.comparedValues;
    if (!replayed.difference.empty())
      result.disagreement = {std::move(spelling), std::move(replayed.difference)};
  }
  return result;
}

} // namespace assay::native
