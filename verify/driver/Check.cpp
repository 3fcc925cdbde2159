#include "verify/Check.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "verify/ElidedConstants.h"
#include "verify/StructuralEquality.h"
#include "verify/driver/Conditions.h"
#include "verify/driver/ResultBuilder.h"
#include "verify/smt/Solver.h"
#include "verify/testing/RandomTester.h"

namespace assay {

static bool definesFunction(const core::Program &program, llvm::StringRef name) {
  const core::Symbol *symbol = program.findSymbol(name, core::Symbol::Kind::Function);
  return symbol && !program.functions[symbol->id].isExternal;
}

/// Adds to the reason the flags that help with a whole kind of `unknown`.
static void advise(CheckResult &result) {
  if (result.verdict == Verdict::Unknown && result.tested)
    result.reason += "; runs agreed on all the changed code, so --require=tested accepts this case";
  else if (result.cause == Cause::NoSemantics)
    result.reason += "; for an op, --load-semantics-plugin can add semantics";
}

llvm::Expected<CheckResult> checkRefinement(mlir::ModuleOp before, mlir::ModuleOp after,
                                            const Semantics &semantics,
                                            const CheckOptions &options) {
  if (!options.function.empty() &&
      !definesFunction(lowerModule(before, semantics, options.model), options.function))
    return llvm::createStringError("the input defines no function @" + spellName(options.function));
  const mlir::OwningOpRef<mlir::ModuleOp> renamed = withResourcesOfInput(before, after);
  after = renamed ? *renamed : after;
  ModulePair modules{before, after, semantics, !areIdentical(before, after)};
  std::optional<BySide<mlir::OwningOpRef<mlir::ModuleOp>>> named;
  if (modules.areDifferent) {
    modules.changedTags = findChangedTags(before, after);
    named = nameElidedConstants(before, after);
  }
  if (named) {
    modules.before = *named->input;
    modules.after = *named->output;
  }

  CheckOptions watched = options;
  // Later stages get the solver's time that is left, but their runs must not depend on that.
  watched.longRunFuel = fuelForLongRuns(options);
  std::string dumpError;
  watched.onDumpError = [&](const std::string &error) {
    dumpError = "--dump-smt cannot write " + error;
  };
  CheckResult result = checkUnderAssumptions(modules, watched);
  advise(result);
  if (!dumpError.empty() && result.witness) {
    result.notes.push_back(dumpError);
  } else if (!dumpError.empty()) {
    result.verdict = Verdict::Proved;
    worsenTo(result, PartialVerdict::unknown(Cause::DumpFailed, dumpError));
  }
  return result;
}

std::string solverVersion() { return smt::z3Version(); }

} // namespace assay
