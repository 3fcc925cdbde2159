#include "verify/Check.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "interpreter/semantics/Adapters.h"
#include "interpreter/semantics/Expander.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/semantics/Ranks.h"
#include "interpreter/semantics/ScalableVectors.h"
#include "interpreter/semantics/Types.h"
#include "verify/ElidedConstants.h"
#include "verify/StructuralEquality.h"
#include "verify/driver/Conditions.h"
#include "verify/driver/ResultBuilder.h"
#include "verify/smt/Solver.h"
#include "verify/testing/RandomTester.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/FormatVariadic.h"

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
    result.reason += "; --define and --define-by-passes can define an op";
}

/// The modules have no scalable vectors, unless they are identical.
static CheckResult checkFixed(ModulePair modules, const CheckOptions &options) {
  const mlir::ModuleOp before = modules.before;
  const AdaptedModule adapted = modules.areDifferent && !options.strictInterface
                                    ? adaptSignatures(before, modules.after, options.model)
                                    : AdaptedModule();
  const mlir::ModuleOp after = modules.after = adapted.module ? *adapted.module : modules.after;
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
  llvm::append_range(result.notes, adapted.notes);
  if (!dumpError.empty() && result.witness) {
    result.notes.push_back(dumpError);
  } else if (!dumpError.empty()) {
    result.verdict = Verdict::Proved;
    worsenTo(result, PartialVerdict::unknown(Cause::DumpFailed, dumpError));
  }
  return result;
}

/// Gives the result of the first `vscale` with the worst verdict.
static CheckResult checkEachVscale(const ModulePair &modules, CheckOptions options) {
  const llvm::SmallVector<unsigned> factors =
      options.model.vscale ? llvm::SmallVector<unsigned>{*options.model.vscale}
                           : llvm::SmallVector<unsigned>{1, 2, 4, 8, 16};
  options.longRunFuel = fuelForLongRuns(options) / factors.size();
  std::optional<CheckResult> worst;
  for (const unsigned vscale : factors) {
    const BySide<mlir::OwningOpRef<mlir::ModuleOp>> fixed{fixVscale(modules.before, vscale),
                                                          fixVscale(modules.after, vscale)};
    CheckResult result =
        checkFixed({*fixed.input, *fixed.output, modules.semantics, true}, options);
    // A larger `vscale` may still show a fault, but the solver has had its turn.
    if (result.verdict == Verdict::Unknown)
      options.solverTime /= 2;
    if (result.verdict != Verdict::Proved)
      result.notes.push_back(llvm::formatv("this is for --vscale={0}", vscale));
    const bool areAllTested = !worst || ((worst->verdict < Verdict::Unknown || worst->tested) &&
                                         (result.verdict < Verdict::Unknown || result.tested));
    if (!worst || result.verdict > worst->verdict)
      worst = std::move(result);
    worst->tested &= areAllTested;
    if (isFailure(worst->verdict))
      break;
  }
  if (worst->verdict == Verdict::Proved)
    worst->notes.push_back(
        llvm::formatv("this is for a vscale of {0}", llvm::iterator_range(factors)));
  return std::move(*worst);
}

/// The modules hold no op that the user's definitions would replace.
static llvm::Expected<CheckResult> checkExpanded(ModulePair modules, const CheckOptions &options) {
  const mlir::ModuleOp before = modules.before, after = modules.after;
  if (!options.function.empty() &&
      !definesFunction(lowerModule(before, modules.semantics, options.model), options.function))
    return llvm::createStringError("the input defines no function @" + spellName(options.function));
  BySide<mlir::OwningOpRef<mlir::ModuleOp>> ranked;
  if (modules.areDifferent && mayFixRanks(before, after))
    ranked = {fixRanks(before), fixRanks(after)};
  if (ranked.input && ranked.output) {
    modules.before = *ranked.input;
    modules.after = *ranked.output;
  }
  return modules.areDifferent && (hasScalableVectors(before) || hasScalableVectors(after))
             ? checkEachVscale(modules, options)
             : checkFixed(modules, options);
}

static llvm::StringMap<mlir::Operation *> symbolsOf(mlir::ModuleOp module) {
  llvm::StringMap<mlir::Operation *> symbols;
  for (mlir::Operation &op : module)
    if (const auto name = op.getAttrOfType<mlir::StringAttr>("sym_name"))
      symbols[name.getValue()] = &op;
  return symbols;
}

static bool changesPublicSignature(mlir::ModuleOp before, mlir::ModuleOp after) {
  const llvm::StringMap<mlir::Operation *> others = symbolsOf(after);
  return llvm::any_of(
      before.getOps<mlir::FunctionOpInterface>(), [&](mlir::FunctionOpInterface old) {
        auto other =
            mlir::dyn_cast_if_present<mlir::FunctionOpInterface>(others.lookup(old.getName()));
        return other && old.isPublic() && typeOfFunction(old) != typeOfFunction(other);
      });
}

/// Definitions can make different code the same, and the report speaks of the code as it was.
static void markChanges(CheckResult &result, mlir::ModuleOp before, mlir::ModuleOp after) {
  const BySide<llvm::StringMap<mlir::Operation *>> symbols{symbolsOf(before), symbolsOf(after)};
  for (FunctionResult &function : result.functions)
    if (mlir::Operation *old = symbols.input.lookup(function.name))
      function.changed |= !symbols.output.contains(function.name) ||
                          !areIdentical(old, symbols.output.lookup(function.name));
  if (!std::exchange(result.changed, true) && result.verdict == Verdict::Proved) {
    result.hasEvidence = true;
    result.notes.emplace_back("the definitions make the two sides the same, so the proof is only "
                              "as good as they are");
  }
}

llvm::Expected<CheckResult> checkRefinement(mlir::ModuleOp before, mlir::ModuleOp after,
                                            const Semantics &semantics,
                                            const CheckOptions &options) {
  const mlir::OwningOpRef<mlir::ModuleOp> renamed = withResourcesOfInput(before, after);
  after = renamed ? *renamed : after;
  const bool areDifferent = !areIdentical(before, after);
  // Converted types would hide the change that `strictInterface` asks to see.
  if (!semantics.expander || (!areDifferent && options.function.empty()) ||
      (options.strictInterface && changesPublicSignature(before, after)))
    return checkExpanded({before, after, semantics, areDifferent}, options);

  Expansion expansion = semantics.expander->expand({before, after}, semantics, options.model);
  const auto &expanded = expansion.modules;
  llvm::Expected<CheckResult> result =
      checkExpanded(expanded.empty() ? ModulePair{before, after, semantics, areDifferent}
                                     : ModulePair{*expanded[0], *expanded[1], semantics,
                                                  !areIdentical(*expanded[0], *expanded[1])},
                    options);
  if (!result)
    return result;
  if (areDifferent && !expanded.empty())
    markChanges(*result, before, after);
  result->trusted = std::move(expansion.trusted);
  if (result->cause == Cause::NoSemantics)
    for (const DefinitionGap &gap : expansion.gaps)
      result->notes.push_back(gap.describe());
  return result;
}

std::string solverVersion() { return smt::z3Version(); }

} // namespace assay
