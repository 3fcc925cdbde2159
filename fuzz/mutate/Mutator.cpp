#include "fuzz/mutate/Mutator.h"

#include "fuzz/mutate/Edits.h"
#include "harness/input/FaultySyntax.h"
#include "harness/input/FirstError.h"
#include "harness/input/Printing.h"

using namespace mlir;
using namespace assay::mutate;

namespace assay {
namespace {

/// Larger modules are slower to test, and show no more.
constexpr uint64_t mostOpsToGrow = 120;

struct WeightedEdit {
  bool (*apply)(Mutant &);
  unsigned weight;
  bool grows = false;
};

constexpr std::array edits = {WeightedEdit{rewireOperand, 12},
                              WeightedEdit{repeatOperand, 4},
                              WeightedEdit{makeOperandConstant, 12},
                              WeightedEdit{makeOperandArgument, 3},
                              WeightedEdit{changeConstant, 10},
                              WeightedEdit{changeAttribute, 6},
                              WeightedEdit{changeFlags, 2},
                              WeightedEdit{swapForSibling, 8},
                              WeightedEdit{bypassOp, 4},
                              WeightedEdit{dropOp, 8},
                              WeightedEdit{moveOp, 5},
                              WeightedEdit{addStatements, 14, true},
                              WeightedEdit{duplicateOp, 6, true},
                              WeightedEdit{chainOp, 6, true},
                              WeightedEdit{returnValue, 3}};

bool applyAnyEdit(Mutant &mutant, bool mayGrow) {
  constexpr unsigned mostDraws = 8;
  const unsigned total = llvm::sum_of(llvm::map_range(edits, std::mem_fn(&WeightedEdit::weight)));
  for (unsigned draw = 0; draw < mostDraws; ++draw) {
    unsigned roll = mutant.below(total);
    const WeightedEdit *edit = edits.data();
    for (; roll >= edit->weight; ++edit)
      roll -= edit->weight;
    if ((mayGrow || !edit->grows) && edit->apply(mutant))
      return true;
  }
  return false;
}

OwningOpRef<ModuleOp> firstThatVerifies(ModuleOp parent, const Supplies &supplies, uint64_t seed,
                                        function_ref<bool(Mutant &)> change) {
  constexpr unsigned mostTries = 4;
  const FirstError quiet(*parent.getContext());
  std::mt19937_64 random(seed);
  for (unsigned tries = 0; tries < mostTries; ++tries) {
    OwningOpRef<ModuleOp> module = parent.clone();
    Mutant mutant(*module, supplies, random);
    if (change(mutant) && mutant.verifies(*module) && !hasFaultySyntax(*module))
      return module;
  }
  return nullptr;
}

} // namespace

Mutator::Mutator(const Generator &generator) : generator(generator), opNames(generator.opNames()) {}

OwningOpRef<ModuleOp> Mutator::mutate(ModuleOp parent, uint64_t seed) const {
  const bool mayGrow = countOps(parent) < mostOpsToGrow;
  return firstThatVerifies(parent, {generator, opNames, onVerifying}, seed, [&](Mutant &mutant) {
    bool changed = false;
    for (size_t count = 1 + mutant.below(4); count > 0; --count)
      changed |= applyAnyEdit(mutant, mayGrow);
    return changed;
  });
}

OwningOpRef<ModuleOp> Mutator::cross(ModuleOp parent, ModuleOp donor, uint64_t seed) const {
  if (countOps(parent) >= mostOpsToGrow)
    return nullptr;
  return firstThatVerifies(parent, {generator, opNames, onVerifying}, seed, [&](Mutant &mutant) {
    return mutant.below(8) == 0 ? graftFunction(mutant, donor) : graftComputation(mutant, donor);
  });
}

} // namespace assay
