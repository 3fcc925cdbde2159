#include "verify/driver/FreshMemory.h"

#include "verify/driver/ResultBuilder.h"

#include "llvm/ADT/STLExtras.h"

namespace assay {

/// Whether the program may compute a value from uninitialized integers that cannot be just any, as
/// `x & 0` and `x - x` do. Otherwise poison describes all that arbitrary bits could give.
static bool masksFreshBits(const core::Program &program) {
  using enum core::Primitive;
  const auto masks = [&](const core::Instruction &instruction) {
    const core::Operator &op = instruction.op;
    return llvm::is_contained({core::Opcode::Compute, core::Opcode::ComputeNarrow},
                              instruction.opcode) &&
           !op.operand.isFloat() && (op.primitive != Add || instruction.a == instruction.b) &&
           llvm::is_contained(program.uninitializedTypes, op.operand);
  };
  return !program.uninitializedTypes.empty() &&
         llvm::any_of(program.functions, [&](const core::Function &function) {
           return llvm::any_of(function.code, masks);
         });
}

/// Whether the difference may be only the poison of the output's uninitialized memory.
static bool mayRestOnPoison(const std::optional<Witness> &witness) {
  return witness && (witness->kind == DifferenceKind::MorePoison ||
                     witness->kind == DifferenceKind::NewUndefinedBehaviour);
}

/// Weakens the verdict on a function or a module by the one with arbitrary bits.
template <typename Result>
static void reconcile(Result &result, const Result &withBits, bool checksPasses) {
  if (mayRestOnPoison(result.witness) && !withBits.witness) {
    const std::string difference = std::move(result.reason);
    result.verdict = Verdict::Proved;
    worsenTo(result, PartialVerdict::unknown(Cause::UninitializedMemory,
                                             "the output differs only if uninitialized memory is "
                                             "poison, and not just arbitrary bits: " +
                                                 difference));
  } else if (checksPasses && withBits.witness) {
    worsenTo(result, PartialVerdict::unknown(Cause::UninitializedMemory,
                                             "the output may differ if uninitialized memory holds "
                                             "arbitrary bits, and not poison: " +
                                                 withBits.reason));
  } else if (checksPasses) {
    const bool isOpen = withBits.cause == Cause::OpenChoice;
    worsenTo(result, {withBits.verdict, isOpen ? Cause::UninitializedMemory : withBits.cause,
                      "if uninitialized memory holds arbitrary bits, " + withBits.reason,
                      std::nullopt, withBits.tested});
  }
}

CheckResult checkForAnyFreshMemory(const ModulePair &modules, const CheckOptions &options) {
  Sides sides = lowerSides(modules, options.model);
  CheckResult result = checkLowered(modules, sides, options);

  const auto isDoubted = [](const auto &each) { return mayRestOnPoison(each.witness); };
  const auto passes = [](const auto &each) {
    return each.verdict < Verdict::Unknown || each.tested;
  };
  const bool checksFailures = !sides.output.uninitializedTypes.empty() &&
                              (isDoubted(result) || llvm::any_of(result.functions, isDoubted));
  const bool checksPasses = modules.areDifferent && options.demandsCoverage &&
                            (passes(result) || llvm::any_of(result.functions, passes)) &&
                            masksFreshBits(sides.input);
  if (!checksFailures && !checksPasses)
    return result;

  CheckOptions second = options;
  second.model.freshMemoryHasBits = true;
  second.firstScenario = result.witnessScenario();
  second.shrinksWitness &= !checksFailures;
  Sides withBits = lowerSides(modules, second.model);
  const CheckResult other = checkLowered(modules, withBits, second);
  // The second search may have found a difference that has nothing to do with fresh memory.
  if (other.witness && !result.witness) {
    CheckOptions informed = options;
    informed.firstScenario = other.witnessScenario();
    informed.solverTime = {};
    if (CheckResult again =
            checkLowered(modules, sides = lowerSides(modules, options.model), informed);
        again.witness)
      return again;
  }

  for (auto [function, counterpart] : llvm::zip_equal(result.functions, other.functions))
    if (checksFailures || !function.witness)
      reconcile(function, counterpart, checksPasses);
  const auto wrong = llvm::find_if(result.functions, [](const FunctionResult &function) {
    return function.witness.has_value();
  });
  if (wrong != result.functions.end()) {
    result.witness = wrong->witness;
    result.reason = wrong->reason;
  } else if (checksFailures || !result.witness) {
    reconcile(result, other, checksPasses);
  }
  return result;
}

} // namespace assay
