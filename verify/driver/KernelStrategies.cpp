// The strategies that put a `KernelProver` to work on the goals.

#include "interpreter/core/ControlFlowInfo.h"
#include "interpreter/scenario/ScenarioPrinter.h"
#include "verify/driver/KernelProver.h"
#include "verify/driver/Strategy.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

using Effort = KernelProver::Effort;

bool anyFunctionOf(const ProofState &state, const Goal &goal,
                   llvm::function_ref<bool(const core::Function &)> holds) {
  return llvm::any_of(bothSides, [&](Side side) {
    const core::Program &program = state.sides.program(side);
    const core::FunctionId entry = functionOf(program, state.sides.interface, goal.entry);
    return llvm::any_of(core::reachableFrom(program, entry),
                        [&](core::FunctionId id) { return holds(program.functions[id]); });
  });
}

bool usesArrays(const core::Function &function) {
  return llvm::any_of(function.code,
                      [](const core::Instruction &instruction) {
                        return instruction.op.result.isArray() || instruction.op.operand.isArray();
                      }) ||
         llvm::any_of(function.parameters, [](core::Reg reg) {
           return reg.type.isArray() || reg.type == core::ScalarType::reference();
         });
}

bool hasLoop(const core::Function &function) {
  return function.blocks.size() > 1 && core::ControlFlowInfo::of(function).hasLoops();
}

/// Runs the sizes at which a failed proof expects a difference.
void replaySuspects(ProofState &state, const Goal &goal, const KernelResult &result) {
  Sampler inputs(state.sides, state.options.seed);
  // A mismatch is a strong sign, so a static kernel may take longer than any other run.
  const bool isStatic = result.suspectSizes.size() == 1 && result.suspectSizes.front().empty();
  const uint64_t usual = fuelForLongRuns(state.options);
  uint64_t fuel = isStatic ? usual * 16 : usual / 4;
  for (const std::vector<int64_t> &sizes : result.suspectSizes) {
    if (state.evidenceOf(goal).witness || fuel == 0)
      return;
    state.tester.runDraft(inputs.draftAtSizes(goal.entry, sizes), inputs, fuel);
    fuel -= std::min(fuel, state.tester.fuelSpent());
  }
}

Limitation findLateMismatch(const KernelResult &result) {
  // Runs settle what is smaller, and no memory holds what is larger.
  constexpr int64_t leastLate = int64_t{1} << 16;
  constexpr int64_t leastImpossible = int64_t{1} << 40;
  const auto largestOf = [](const std::vector<int64_t> &sizes) {
    return sizes.empty() ? 0 : *llvm::max_element(sizes);
  };
  const auto first = std::ranges::min_element(result.suspectSizes, {}, largestOf);
  if (first == result.suspectSizes.end() || largestOf(*first) < leastLate ||
      largestOf(*first) >= leastImpossible)
    return {};
  return {Cause::NotCompared,
          llvm::formatv("the sides compute alike at small sizes, but not at [{0}]: {1}",
                        llvm::make_range(first->begin(), first->end()), result.failure)};
}

void proveKernel(ProofState &state, Goal &goal, Effort effort) {
  const KernelResult &result = state.kernels.prove(state.sides.interface, goal.entry, effort);
  const bool isExact = !state.options.model.isAbstracted();
  if (result.kind != KernelResult::Kind::Proved) {
    goal.lateMismatch = findLateMismatch(result);
    // For scalar code, the induction says better what is in the way.
    if ((result.kind == KernelResult::Kind::Mismatch || anyFunctionOf(state, goal, usesArrays)) &&
        std::exchange(goal.kernelFailure, result.failure) != result.failure && isExact)
      replaySuspects(state, goal, result);
    return;
  }
  // An audit cannot see through opaque ops.
  if (result.needsAudit && !isExact)
    return;
  goal = {.entry = goal.entry, .route = Goal::Route::AsKernel, .needsAudit = result.needsAudit};
  const std::string name = spellName(state.sides.interface.entries[goal.entry].name);
  if (state.options.explains)
    for (const std::string &line : result.explanation)
      state.explanation.push_back(llvm::join_items("", "for @", name, ": ", line));
}

void proveKernels(ProofState &state, Effort effort,
                  llvm::function_ref<bool(const core::Function &)> isWorthIt) {
  for (Goal &goal : state.goals)
    if (state.isOpen(goal) && anyFunctionOf(state, goal, isWorthIt))
      proveKernel(state, goal, effort);
}

bool isChanged(const ProofState &state) { return state.isChanged; }

} // namespace

const Strategy shapedKernels{Strategy::Cost::Runs, isChanged, [](ProofState &state, Deadline) {
                               proveKernels(state, Effort::Quick, usesArrays);
                             }};
const Strategy otherKernels{Strategy::Cost::Runs, isChanged, [](ProofState &state, Deadline) {
                              proveKernels(state, Effort::Full, [](const core::Function &each) {
                                return usesArrays(each) || hasLoop(each);
                              });
                            }};

} // namespace assay
