#include "verify/Check.h"

#include "interpreter/core/StartUpOrder.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "interpreter/use/UseParser.h"
#include "interpreter/use/UsePrinter.h"
#include "verify/Changes.h"
#include "verify/Inquiry.h"
#include "verify/Resources.h"
#include "verify/prover/Solver.h"

namespace assay {

using core::Symbol;

static bool isStartUpObservable(const Sides &sides) {
  const auto startUp = core::Effects::of(sides.input, sides.input.initializers);
  return !sides.interface.publicGlobals.empty() || startUp.callsOutside || startUp.traps;
}

static bool hasSomethingToCompare(const Sides &sides, const CheckResult &result) {
  const auto isPublicAndOpaque = [](const Symbol &symbol) {
    return symbol.isPublic && symbol.kind == Symbol::Kind::Opaque;
  };
  return !result.functions.empty() || llvm::any_of(sides.input.symbols, isPublicAndOpaque) ||
         isStartUpObservable(sides);
}

static void noteStartUpOrder(const Sides &sides, CheckResult &result) {
  const std::vector<std::string> before = core::findStartUpOrderBreaches(sides.input);
  result.inputBreaksStartUpOrder = !before.empty();
  for (const std::string &breach : before)
    result.notes.push_back("the input breaks the start-up order rules: " + breach);
  const llvm::DenseSet<llvm::StringRef> known(before.begin(), before.end());
  for (const std::string &breach : core::findStartUpOrderBreaches(sides.output))
    if (!known.contains(breach))
      result.notes.push_back("the output breaks the start-up order rules: " + breach);
}

static void ruleOnStrayOps(const Sides &sides, Scoreboard &scoreboard) {
  // They may use each other's values, so only a module that is unchanged vouches for them.
  for (const core::Program *program : {&sides.input, &sides.output})
    if (!program->strayOps.empty())
      scoreboard.ruleOnModule(Ruling::unknown(
          "no semantics for '" + program->strayOps.front()->getName().getStringRef().str() +
          "' outside a function"));
}

namespace {
struct Findings {
  CheckResult result;
  Ruling ofModule;
};
} // namespace

static Findings checkSides(Sides &sides, bool changed, const CheckOptions &options) {
  CheckResult result;
  result.changed = changed;
  noteStartUpOrder(sides, result);

  std::optional<llvm::DenseSet<const Symbol *>> untouched;
  const auto isUntouched = [&](const Symbol &symbol) {
    if (result.changed && !untouched)
      untouched = findUntouchedSymbols(sides.input, sides.output);
    return !result.changed || untouched->contains(&symbol);
  };
  Scoreboard scoreboard(result);
  const Matching matching = matchSymbols(sides, options, isUntouched, scoreboard);
  if (!matching.mismatch.empty()) {
    scoreboard.ruleOnEverything(Ruling::unknown(matching.mismatch));
    return {std::move(result), scoreboard.moduleRuling()};
  }
  if (result.changed && options.function.empty())
    ruleOnStrayOps(sides, scoreboard);

  Inquiry inquiry(sides, matching, options, scoreboard);
  if (!options.firstUse.empty()) {
    if (llvm::Expected<Use> use = parseUse(options.firstUse, sides.input, sides.interface))
      inquiry.tryFirst(std::move(*use));
    else
      result.notes.push_back("the given witness does not fit: " + llvm::toString(use.takeError()));
  }
  inquiry.run(result.changed, isUntouched);
  // Runs that call nothing count only if start-up is all that there is to see.
  if (inquiry.callsAnything() || (result.functions.empty() && isStartUpObservable(sides)))
    result.runs = inquiry.runs();
  result.invariants = inquiry.invariants();
  result.vacuous = result.verdict == Verdict::Proved && inquiry.isVacuous();

  if (!result.vacuous && !hasSomethingToCompare(sides, result))
    scoreboard.ruleOnModule(Ruling::unknown("nothing to compare: no function is on both sides, "
                                            "and nothing else can be observed"));
  result.tested = result.runs.agreed != 0;
  result.hasEvidence = result.changed && (result.verdict != Verdict::Unknown || result.tested);
  return {std::move(result), scoreboard.moduleRuling()};
}

static Sides lowerSides(mlir::ModuleOp before, mlir::ModuleOp after, const Semantics &semantics,
                        const Model &model) {
  Model ofInput = model;
  ofInput.keepsPromises = true;
  Sides sides = {lowerModule(before, semantics, ofInput), lowerModule(after, semantics, model), {}};
  sides.output.mustAllowForAliases = true;
  return sides;
}

/// Takes from the check with more opaque ops each proof that is better than what the other has.
static CheckResult combine(Findings exact, const Findings &abstracted) {
  CheckResult &result = exact.result;
  const auto improves = [](Verdict candidate, Verdict present) {
    return candidate < present && !isFailure(present);
  };
  Ruling worst = improves(abstracted.ofModule.verdict, exact.ofModule.verdict) ? abstracted.ofModule
                                                                               : exact.ofModule;
  for (auto [function, proof] : llvm::zip_equal(result.functions, abstracted.result.functions)) {
    if (improves(proof.verdict, function.verdict))
      function = proof;
    if (function.verdict > worst.verdict)
      worst = {function.verdict, function.reason, std::nullopt};
  }
  llvm::append_range(result.invariants, abstracted.result.invariants);
  if (!isFailure(result.verdict)) {
    result.verdict = worst.verdict;
    result.reason = worst.reason;
  }
  return std::move(result);
}

llvm::Expected<CheckResult> checkRefinement(mlir::ModuleOp before, mlir::ModuleOp after,
                                            const Semantics &semantics,
                                            const CheckOptions &options) {
  const mlir::OwningOpRef<mlir::ModuleOp> renamed = withResourcesOfInput(before, after);
  after = renamed ? *renamed : after;
  Sides sides = lowerSides(before, after, semantics, options.model);
  if (!options.function.empty()) {
    const Symbol *named = sides.input.findSymbol(options.function, Symbol::Kind::Function);
    if (!named || sides.input.functions[named->id].isExternal)
      return llvm::createStringError("the input defines no function @" +
                                     spellName(options.function));
  }

  const bool changed = !areIdentical(before, after);

  // Most passes leave large ops and doubtful memory alone, which shows if those are opaque.
  CheckOptions quick = options;
  quick.model.abstractsLargeOps = sides.input.hasLargeOps;
  quick.model.abstractsMemory = sides.input.hasOpenAliasing;
  quick.solverTime = options.solverTime / 3;
  if (!changed || quick.solverTime.count() == 0 ||
      (!sides.input.hasLargeOps && !sides.input.hasOpenAliasing))
    return checkSides(sides, changed, options).result;
  Sides abstracted = lowerSides(before, after, semantics, quick.model);
  const prover::Deadline start = prover::Clock::now();
  Findings first = checkSides(abstracted, changed, quick);
  if (first.result.verdict == Verdict::Proved)
    return std::move(first.result);

  CheckOptions rest = options;
  const auto spent = std::chrono::floor<std::chrono::milliseconds>(prover::Clock::now() - start);
  rest.solverTime -= std::min(quick.solverTime, spent);
  return combine(checkSides(sides, changed, rest), first);
}

std::string solverVersion() { return prover::z3Version(); }

} // namespace assay
