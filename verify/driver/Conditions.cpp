#include "verify/driver/Conditions.h"

#include "interpreter/core/Effects.h"
#include "verify/PartialVerdict.h"
#include "verify/driver/FreshMemory.h"
#include "verify/driver/WitnessReplayer.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <deque>

namespace assay {
namespace {

/// Repeats a check under more and more of the assumptions in `pool`, on top of those in `given`.
class AssumptionSearch {
public:
  AssumptionSearch(const ModulePair &modules, const CheckOptions &options, AssumptionSet given,
                   AssumptionSet pool)
      : modules(modules), options(options), given(given), pool(pool), replayer(modules, options) {}

  /// The check under `given` and `added`.
  const CheckResult &checkWith(AssumptionSet added) {
    for (const auto &[set, result] : checks)
      if (set == added)
        return result;
    return checks.emplace_back(added, check(assuming(options, given | added))).second;
  }

  /// The assumptions under which a part of the result has no witness, or only one that the whole
  /// pool leaves. `partOf` gives the result itself, or one of its functions.
  AssumptionSet settle(auto partOf) {
    std::vector<FoundScenario> scenarios;
    AssumptionSet added;
    while (const std::optional<Witness> &witness = partOf(checkWith(added)).witness) {
      scenarios.push_back({witness->scenario, given | added});
      if (!replayer.rulesOut(given | pool, scenarios.back()))
        break;
      // The new set rules out a scenario of each earlier one, so none comes twice.
      added = replayer.findMinimal(given, pool, scenarios);
    }
    return added;
  }

private:
  /// Real arithmetic that was not granted excuses only reductions. The verdict with it granted is
  /// that of the flag, however, which goes further.
  CheckResult check(CheckOptions under) const {
    if (!under.model.onlyReductionsAreReal || !under.model.assumes(Assumption::RealArithmetic) ||
        !options.demandsCoverage)
      return checkForAnyFreshMemory(modules, under);
    constexpr int shareOfSearch = 4;
    CheckOptions search = under;
    search.solverTime /= shareOfSearch;
    CheckResult narrow = checkForAnyFreshMemory(modules, search);
    if (narrow.witness || narrow.verdict == Verdict::Proved)
      return narrow;
    under.model.onlyReductionsAreReal = false;
    under.solverTime -= search.solverTime;
    CheckResult whole = checkForAnyFreshMemory(modules, under);
    return whole.verdict < narrow.verdict ? whole : narrow;
  }

  const ModulePair &modules;
  const CheckOptions &options;
  AssumptionSet given;
  AssumptionSet pool;
  WitnessReplayer replayer;
  std::deque<std::pair<AssumptionSet, CheckResult>> checks;
};

constexpr std::identity whole;

std::string spellCondition(const Condition &condition) {
  const auto clauseOf = [](Assumption each) -> llvm::StringRef { return infoOf(each).condition; };
  const std::string clause =
      llvm::formatv("if {0} (--assume={1})",
                    llvm::join(llvm::map_range(condition.needed.members(), clauseOf), " and "),
                    spell(condition.needed));
  if (condition.verdict == Verdict::Proved)
    return "proved " + clause;
  if (condition.verdict == Verdict::Bounded)
    return "bounded " + clause + ": " + condition.reason;
  return "no fault is found " + clause + ", but the verdict is then unknown: " + condition.reason;
}

template <typename Result, typename Other>
void takeWitness(Result &result, const Other &from) {
  result.verdict = Verdict::Wrong;
  result.cause = Cause::None;
  result.tested = false;
  result.witness = from.witness;
  result.reason = from.reason;
  result.condition.reset();
}

/// Updates a function or a module that has a witness, from its result with `needed` granted.
template <typename Result>
void conclude(Result &result, const Result &granted, AssumptionSet needed, bool isStrict) {
  if (granted.witness)
    return takeWitness(result, granted);
  result.condition = {needed, granted.verdict, granted.cause, granted.reason};
  if (isStrict)
    return;
  result.verdict = Verdict::Conditional;
  result.reason = spellCondition(*result.condition);
}

bool hasRealFault(const FunctionResult &function) {
  return function.witness && !function.condition;
}

void findConditions(AssumptionSearch &search, CheckResult &result, bool isStrict) {
  for (auto [index, function] : llvm::enumerate(result.functions))
    if (function.witness) {
      const auto own = [&](const CheckResult &each) -> auto & { return each.functions[index]; };
      const AssumptionSet needed = search.settle(own);
      conclude(function, own(search.checkWith(needed)), needed, isStrict);
    }
  if (const auto wrong = llvm::find_if(result.functions, hasRealFault);
      wrong != result.functions.end())
    return takeWitness(result, *wrong);

  const AssumptionSet needed = search.settle(whole);
  const CheckResult &granted = search.checkWith(needed);
  conclude(result, granted, needed, isStrict);
  // An earlier witness may have hidden the real fault of another function.
  for (auto [function, other] : llvm::zip_equal(result.functions, granted.functions))
    if (other.witness && other.witness->scenario == granted.witness->scenario)
      takeWitness(function, other);
}

size_t countInstructions(const Sides &sides) {
  size_t count = 0;
  for (const Side side : bothSides)
    for (const core::Function &function : sides.program(side).functions)
      count += function.code.size();
  return count;
}

/// The granted assumptions that make any difference to the programs or to their environment.
AssumptionSet findApplicable(const ModulePair &modules, const CheckOptions &options) {
  using enum Assumption;
  const Sides sides = lowerSides(modules, options.model);
  AssumptionSet found{DefinedArguments};
  for (const core::Function &function : sides.input.functions)
    if (const std::optional<core::Signature> &signature = function.signature;
        signature &&
        (core::hasPointer(signature->arguments) || core::hasPointer(signature->results)))
      found |= {DistinctArguments, WritableArguments, BorrowedBuffers};
  if (!sides.input.globals.empty() &&
      core::EffectSummary::ofAllFunctions(sides.input).may(core::EffectSet::CallsEnvironment))
    found |= {NoCallbacks};
  for (const Assumption other : (options.model.assumed - found).members()) {
    const Model without = assuming(options, options.model.assumed - AssumptionSet{other}).model;
    if (countInstructions(lowerSides(modules, without)) != countInstructions(sides))
      found |= {other};
  }
  return found & options.model.assumed;
}

/// The granted assumptions without which a verdict of `proved` or `bounded` is worse.
AssumptionSet findUsed(const ModulePair &modules, const CheckOptions &options, Verdict verdict,
                       AssumptionSet applicable) {
  // The verdict is in hand, so its explanation is worth only a little more time.
  constexpr int share = 8;
  CheckOptions brief = options;
  brief.solverTime /= share;
  *brief.longRunFuel /= share;
  brief.shrinksWitness = false;
  brief.smtFolder.clear();
  AssumptionSearch search(modules, brief, {}, applicable);
  const AssumptionSet used = search.settle(whole);
  return search.checkWith(used).verdict <= verdict ? used : applicable;
}

/// Fills in the assumptions that a verdict without a real fault uses.
void accountForGranted(const ModulePair &modules, const CheckOptions &options,
                       CheckResult &result) {
  result.assumed = findApplicable(modules, options);
  if (result.assumed.empty() || result.witness)
    return;
  if (result.verdict != Verdict::Unknown) {
    result.assumed = findUsed(modules, options, result.verdict, result.assumed);
    return;
  }
  // These can also stand in the way of a proof, by making floats inexact or by excluding every run.
  constexpr AssumptionSet onOps{Assumption::RealArithmetic, Assumption::SmallIndices,
                                Assumption::TensorIndicesInBounds};
  const AssumptionSet rest = result.assumed - onOps;
  if (rest == result.assumed)
    return;
  const CheckOptions fewer = assuming(options, rest);
  if (CheckResult other = checkForAnyFreshMemory(modules, fewer);
      other.verdict < Verdict::Unknown) {
    result = std::move(other);
    result.assumed = rest.empty() ? rest : findUsed(modules, fewer, result.verdict, rest);
  }
}

CheckResult checkAndFindConditions(const ModulePair &modules, const CheckOptions &options) {
  const AssumptionSet granted = options.model.assumed;
  AssumptionSearch search(modules, options, granted, AssumptionSet::all() - granted);
  CheckResult result = search.checkWith({});
  if (result.witness)
    findConditions(search, result, options.strict);
  return result;
}

bool opensOrder(const ModulePair &modules, const Model &model) {
  const auto reduces = [](mlir::Operation *op) {
    return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<mlir::VectorType>) &&
                   op->hasAttr("kind")
               ? mlir::WalkResult::interrupt()
               : mlir::WalkResult::advance();
  };
  if (!modules.after->walk(reduces).wasInterrupted())
    return false;
  const Sides sides = lowerSides(modules, model);
  return sides.output.unorderedReductions > sides.input.unorderedReductions;
}

/// An open order shows no certain difference, but one choice of it may. Gives the verdict with that
/// witness, if there is one.
std::optional<CheckResult> checkRegrouped(const ModulePair &modules, const CheckOptions &options) {
  if (!options.demandsCoverage || options.model.assumes(Assumption::RealArithmetic) ||
      !modules.areDifferent || !opensOrder(modules, options.model))
    return std::nullopt;
  CheckOptions regrouping = options;
  regrouping.model.outputRegroups = true;
  CheckOptions probe = regrouping;
  probe.solverTime = {};
  probe.shrinksWitness = false;
  if (!checkForAnyFreshMemory(modules, probe).witness)
    return std::nullopt;
  CheckResult result = checkAndFindConditions(modules, regrouping);
  if (!result.witness ||
      (result.condition && !result.condition->needed.has(Assumption::RealArithmetic)))
    return std::nullopt;
  // What passes in one order is not proved.
  const auto isOpen = [](const FunctionResult &each) { return !each.witness; };
  if (llvm::any_of(result.functions, isOpen)) {
    CheckResult usual = checkAndFindConditions(modules, options);
    for (auto [function, counterpart] : llvm::zip_equal(result.functions, usual.functions))
      if (isOpen(function))
        function = counterpart;
    if (usual.witness && !usual.condition)
      return usual;
  }
  return result;
}

} // namespace

CheckResult checkUnderAssumptions(const ModulePair &modules, const CheckOptions &options) {
  const AssumptionSet granted = options.model.assumed;
  std::optional<CheckResult> regrouped = checkRegrouped(modules, options);
  CheckResult result = regrouped ? std::move(*regrouped) : checkAndFindConditions(modules, options);
  if (granted.empty() || !modules.areDifferent || (result.witness && !result.condition))
    return result;
  if (options.demandsCoverage)
    accountForGranted(modules, options, result);
  else
    result.assumed = granted;
  return result;
}

} // namespace assay
