#include "verify/driver/ModuleCheck.h"

#include "interpreter/core/StartUpOrder.h"
#include "interpreter/semantics/ModuleLowering.h"
#include "support/Deadline.h"
#include "verify/StructuralEquality.h"
#include "verify/driver/AttributeMatching.h"
#include "verify/driver/Driver.h"
#include "verify/driver/KernelProver.h"

namespace assay {

using core::Symbol;

static bool hasSomethingToCompare(const Sides &sides, const CheckResult &result) {
  const auto isPublicAndOpaque = [](const Symbol &symbol) {
    return symbol.isPublic && symbol.kind == Symbol::Kind::Opaque;
  };
  return !result.functions.empty() || llvm::any_of(sides.input.symbols, isPublicAndOpaque) ||
         isStartUpObservable(sides);
}

/// Returns a breach that the pass has brought about.
static Limitation noteStartUpOrder(const Sides &sides, CheckResult &result) {
  Limitation added;
  const std::vector<std::string> before = core::findStartUpOrderBreaches(sides.input);
  result.inputBreaksStartUpOrder = !before.empty();
  for (const std::string &breach : before)
    result.notes.push_back("the input breaks the start-up order rules: " + breach);
  const llvm::DenseSet<llvm::StringRef> known(before.begin(), before.end());
  for (const std::string &breach : core::findStartUpOrderBreaches(sides.output))
    if (!known.contains(breach)) {
      result.notes.push_back("the output breaks the start-up order rules: " + breach);
      // A pass may move a breach of the input to another global.
      if (before.empty())
        added = {Cause::NoSemantics, result.notes.back()};
    }
  return added;
}

static void reportStrayOps(const Sides &sides, ResultBuilder &results) {
  // Ops outside functions may use each other's values, so only an unchanged module vouches for
  // them.
  for (const core::Program *program : {&sides.input, &sides.output})
    if (!program->unnamedOpaqueOps.empty())
      results.addForModule(PartialVerdict::unknown(
          Cause::NoSemantics,
          "no semantics for '" + program->unnamedOpaqueOps.front()->getName().getStringRef().str() +
              "' outside a function"));
}

namespace {
struct PartialCheck {
  CheckResult result;
  PartialVerdict ofModule;
};
} // namespace

/// Returns the options with the time since `start`, but at most `most`, taken off the solver's
/// time.
static CheckOptions afterSpending(CheckOptions options, Deadline start,
                                  std::chrono::milliseconds most) {
  options.solverTime -=
      std::min(most, std::chrono::floor<std::chrono::milliseconds>(Clock::now() - start));
  return options;
}

static PartialCheck checkSides(Sides &sides, bool changed, const CheckOptions &options,
                               KernelProver &kernels) {
  CheckResult result;
  result.changed = changed;
  const Limitation breach = noteStartUpOrder(sides, result);

  std::optional<llvm::DenseSet<const Symbol *>> untouched;
  const auto isUntouched = [&](const Symbol &symbol) {
    if (result.changed && !untouched)
      untouched = findUntouchedSymbols(sides.input, sides.output);
    return !result.changed || untouched->contains(&symbol);
  };
  ResultBuilder results(result);
  const SymbolMatching matching = matchSymbols(sides, options, isUntouched, results);
  if (matching.mismatch) {
    results.addForAll(PartialVerdict::unknown(matching.mismatch));
    return {std::move(result), results.moduleVerdict()};
  }
  if (changed)
    matchAttributes(sides, options, isUntouched, results, result);
  if (breach)
    results.addForModule(PartialVerdict::unknown(breach));
  std::vector<const Symbol *> uncalled;
  if (changed && options.function.empty()) {
    reportStrayOps(sides, results);
    if (options.demandsCoverage)
      uncalled = findChangedUncalledFunctions(sides.input, sides.output);
  }

  const Deadline start = Clock::now();
  runStrategies(sides, matching, options, isUntouched, kernels, results, result);
  if (!result.vacuous && !hasSomethingToCompare(sides, result) && uncalled.empty())
    results.addForModule(PartialVerdict::unknown(
        Cause::NothingToCompare, "nothing to compare: no function is on both sides, "
                                 "and nothing else can be observed"));

  // Uncalled private functions get a separate check, so that their calls cannot disturb the state
  // of the public ones.
  llvm::erase_if(uncalled, [&](const Symbol *symbol) { return results.hasFunction(symbol->name); });
  if (!uncalled.empty()) {
    // These functions get at least a quarter of the solver's time, however long the public ones
    // took. Their long runs get less fuel, since a difference in them is never `wrong`.
    const std::chrono::milliseconds mostSpent = options.solverTime * 3 / 4;
    constexpr uint64_t shareOfLongRuns = 2;
    CheckOptions rest = afterSpending(options, start, mostSpent);
    rest.firstScenario.clear();
    *rest.longRunFuel /= shareOfLongRuns;
    const bool wasVacuous = result.vacuous;
    runStrategies(sides, matchPrivateFunctions(sides, uncalled, options, isUntouched, results),
                  rest, isUntouched, kernels, results, result);
    result.vacuous &= wasVacuous;
  }
  result.vacuous &= !isFailure(result.verdict);
  result.hasEvidence |= changed && result.verdict != Verdict::Unknown;
  return {std::move(result), results.moduleVerdict()};
}

Sides lowerSides(const ModulePair &modules, const Model &model) {
  Model ofInput = model;
  ofInput.keepsPromises = true;
  Model ofOutput = model;
  ofOutput.isOutput = true;
  Sides sides;
  sides.input = lowerModule(modules.before, modules.semantics, ofInput, {&modules.changedTags});
  sides.output =
      lowerModule(modules.after, modules.semantics, ofOutput, {&modules.changedTags, &sides.input});
  sides.output.mustAllowForAliases = true;
  sides.interface.assumed = model.assumed;
  return sides;
}

void matchInterface(Sides &sides, const CheckOptions &options) {
  CheckResult ignored;
  ResultBuilder results(ignored);
  matchSymbols(sides, options, [](const Symbol &) { return false; }, results);
}

/// Merges the exact check with the one that treats more ops as opaque. Each function gets the
/// better verdict, but from the abstracted check none that is worse than `least`.
static PartialCheck combine(PartialCheck exact, const PartialCheck &abstracted, Verdict least) {
  CheckResult &result = exact.result;
  const auto improves = [=](Verdict candidate, Verdict present) {
    return candidate <= least && candidate < present && !isFailure(present);
  };
  if (improves(abstracted.ofModule.verdict, exact.ofModule.verdict))
    exact.ofModule = abstracted.ofModule;
  PartialVerdict worst = exact.ofModule;
  for (auto [function, proof] : llvm::zip_equal(result.functions, abstracted.result.functions)) {
    // A proof with opaque ops cannot see that the real ones are undefined or give poison.
    const bool isEmpty =
        function.cause == Cause::UndefinedInput || function.cause == Cause::OnlyPoison;
    if (improves(proof.verdict, function.verdict) && !isEmpty)
      function = proof;
    worsenTo(worst,
             {function.verdict, function.cause, function.reason, std::nullopt, function.tested});
  }
  for (const std::string &invariant : abstracted.result.invariants)
    if (!llvm::is_contained(result.invariants, invariant))
      result.invariants.push_back(invariant);
  if (!isFailure(result.verdict)) {
    result.verdict = Verdict::Proved;
    result.cause = Cause::None;
    result.reason.clear();
    result.tested = false;
    worsenTo(result, worst);
  }
  result.hasEvidence |= abstracted.result.hasEvidence;
  return exact;
}

static PartialCheck checkExactly(const ModulePair &modules, Sides &sides,
                                 const CheckOptions &options) {
  const bool changed = modules.areDifferent;
  KernelProver kernels(modules, options);
  // Most passes leave large ops and memory with open aliasing alone, which a quick check with those
  // as opaque ops can prove.
  CheckOptions quick = options;
  quick.model.abstractsLargeOps = sides.input.hasLargeOps;
  quick.model.abstractsMemory = sides.input.hasOpenAliasing;
  // The exact check keeps most of the budget, since only it can run through those ops.
  constexpr int shareOfTime = 3;
  constexpr uint64_t shareOfLongRuns = 8;
  quick.solverTime = options.solverTime / shareOfTime;
  *quick.longRunFuel /= shareOfLongRuns;
  if (!changed || quick.solverTime.count() == 0 ||
      (!sides.input.hasLargeOps && !sides.input.hasOpenAliasing))
    return checkSides(sides, changed, options, kernels);
  Sides abstracted = lowerSides(modules, quick.model);
  const Deadline start = Clock::now();
  PartialCheck first = checkSides(abstracted, changed, quick, kernels);
  if (first.result.verdict == Verdict::Proved)
    return first;

  return combine(
      checkSides(sides, changed, afterSpending(options, start, quick.solverTime), kernels), first,
      Verdict::Unknown);
}

static bool usesTensors(const core::Program &program) {
  return llvm::any_of(program.functions, [](const core::Function &function) {
    return function.op
        ->walk([](mlir::Operation *op) {
          return llvm::any_of(op->getOperandTypes(),
                              llvm::IsaPred<mlir::RankedTensorType, mlir::VectorType>)
                     ? mlir::WalkResult::interrupt()
                     : mlir::WalkResult::advance();
        })
        .wasInterrupted();
  });
}

/// Makes each inexact value of the program poison. Returns whether it has any.
static bool poisonApproximations(core::Program &program) {
  bool hasAny = false;
  for (core::Function &function : program.functions)
    for (core::Instruction &each : function.code)
      if (each.opcode == core::Opcode::Approximate) {
        each.opcode = core::Opcode::PoisonIf;
        each.b = function.frame.size();
        each.c = 0;
        function.constants.push_back({each.b, core::ScalarType::boolean()});
        function.frame.push_back({.bits = 1});
        hasAny = true;
      }
  return hasAny;
}

/// Inexact floats can take all the solver's time, or give the one difference at which it stops.
/// This looks for a scenario in which an exact value differs. Empty if it finds none.
static std::string findExactDifference(const ModulePair &modules, CheckOptions options) {
  constexpr int share = 4;
  options.solverTime /= share;
  options.longRunFuel = 0;
  options.sampledUses = 0;
  options.demandsCoverage = options.shrinksWitness = false;
  Sides sides = lowerSides(modules, options.model);
  if (!poisonApproximations(sides.input))
    return {};
  CheckOptions none = options;
  none.solverTime = {};
  KernelProver kernels(modules, none);
  return checkSides(sides, true, options, kernels).result.witnessScenario();
}

CheckResult checkLowered(const ModulePair &modules, Sides &sides, const CheckOptions &options) {
  PartialCheck exact = checkExactly(modules, sides, options);
  if (llvm::is_contained({Cause::InexactFloats, Cause::SolverTime}, exact.result.cause) &&
      options.demandsCoverage && options.solverTime.count() != 0) {
    CheckOptions again = options;
    again.firstScenario = findExactDifference(modules, options);
    if (!again.firstScenario.empty())
      return checkExactly(modules, sides = lowerSides(modules, options.model), again).result;
  }
  // A pass that only merges, moves or drops the ops on tensors is right at any size, whatever they
  // mean.
  CheckOptions last = options;
  last.model.abstractsTensors = true;
  last.model.abstractsMemory = sides.input.hasOpenAliasing;
  constexpr int share = 8;
  last.solverTime /= share;
  last.longRunFuel = 0;
  last.sampledUses /= share;
  if (!llvm::is_contained({Verdict::Bounded, Verdict::Unknown}, exact.result.verdict) ||
      !modules.areDifferent || last.solverTime.count() == 0 || !usesTensors(sides.input))
    return std::move(exact.result);
  Sides abstracted = lowerSides(modules, last.model);
  KernelProver kernels(modules, last);
  return combine(std::move(exact), checkSides(abstracted, true, last, kernels), Verdict::Proved)
      .result;
}

} // namespace assay
