#include "fuzz/mutate/Mutator.h"

#include "fuzz/mutate/ExampleEdits.h"
#include "fuzz/mutate/Splicer.h"
#include "harness/input/FirstError.h"
#include "harness/input/ModuleIO.h"
#include "interpreter/semantics/References.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;
using namespace assay::mutate;

namespace assay {
namespace {

/// Larger modules are slower to test, and show no more.
constexpr uint64_t maxOpsToGrow = 120;
constexpr unsigned maxEditsPerMutation = 4;
/// One crossover in this many copies a whole function, whose ops meet none of the parent's.
constexpr unsigned crossoversPerFunction = 8;
/// A module made of examples is mostly a seed with a few changes, which keeps what no signature
/// shows: that a variable is set before it is read, or that an index is in bounds.
constexpr unsigned seedsPerEmptyFunction = 4;
constexpr unsigned mostAddedExamples = 8;
constexpr unsigned modulesPerRetyping = 8;

/// Copies an op of `donor` with some of the ops that feed it.
bool spliceComputation(Mutant &mutant, ModuleOp donor) {
  Operation *root = mutant.among(llvm::filter_to_vector(statementsOf(donor), [](Operation *op) {
    return !isTerminator(op) && !op->hasTrait<OpTrait::ConstantLike>();
  }));
  return splice(mutant, root);
}

bool spliceFunction(Mutant &mutant, ModuleOp donor) {
  SmallVector<Operation *> functions;
  for (FunctionOpInterface function : donor.getOps<FunctionOpInterface>())
    if (!function.isExternal() && function->hasAttr(SymbolTable::getSymbolAttrName()) &&
        !namesSymbol(function))
      functions.push_back(function);
  Operation *function = mutant.among(functions);
  if (!function)
    return false;
  Operation *copy = function->clone();
  SymbolTable(mutant.module).insert(copy);
  SymbolTable::setSymbolVisibility(copy, SymbolTable::Visibility::Public);
  return true;
}

OwningOpRef<ModuleOp> firstThatVerifies(ModuleOp parent, const MutatorContext &context,
                                        uint64_t seed, function_ref<bool(Mutant &)> change) {
  constexpr unsigned maxTries = 4;
  const FirstError quiet(*parent.getContext());
  std::mt19937_64 random(seed);
  for (unsigned tries = 0; tries < maxTries; ++tries) {
    OwningOpRef<ModuleOp> module = parent.clone();
    Mutant mutant(*module, context, random);
    if (change(mutant) && mutant.verifies(*module) && !hasFaultySyntax(*module))
      return module;
  }
  return nullptr;
}

} // namespace

Mutator::Mutator(const Generator &generator) : generator(generator), opNames(generator.opNames()) {}

OwningOpRef<ModuleOp> Mutator::mutate(ModuleOp parent, uint64_t seed) const {
  const bool mayGrow = countOps(parent) < maxOpsToGrow;
  return firstThatVerifies(
      parent, {generator, opNames, onVerifying, examples}, seed, [&](Mutant &mutant) {
        bool changed = false;
        for (size_t count = 1 + mutant.below(maxEditsPerMutation); count > 0; --count)
          changed |= applyAnyEdit(mutant, mayGrow);
        return changed;
      });
}

OwningOpRef<ModuleOp> Mutator::recombine(ModuleOp base, uint64_t seed) const {
  std::mt19937_64 random(seed);
  const bool isFromSeed = !base;
  if (isFromSeed)
    base = examples->pickModule(random);
  if (!base)
    return nullptr;
  return firstThatVerifies(
      base, {generator, opNames, onVerifying, examples}, random(), [&](Mutant &mutant) {
        const bool startsEmpty = isFromSeed && mutant.below(seedsPerEmptyFunction) == 0;
        if (startsEmpty)
          startAfresh(mutant);
        else if (isFromSeed)
          keepOneFunction(mutant);
        const size_t additions =
            isFromSeed && !startsEmpty ? mutant.below(2) : 1 + mutant.below(mostAddedExamples);
        bool changed = false;
        for (size_t count = additions; count > 0; --count)
          changed |= addExample(mutant);
        for (size_t count = mutant.below(2) + !changed; count > 0; --count)
          changed |= applyAnyEdit(mutant, /*mayGrow=*/true);
        return (mutant.below(modulesPerRetyping) == 0 && retypeFunction(mutant)) || changed;
      });
}

OwningOpRef<ModuleOp> Mutator::cross(ModuleOp parent, ModuleOp donor, uint64_t seed) const {
  if (countOps(parent) >= maxOpsToGrow)
    return nullptr;
  return firstThatVerifies(
      parent, {generator, opNames, onVerifying, examples}, seed, [&](Mutant &mutant) {
        return mutant.below(crossoversPerFunction) == 0 ? spliceFunction(mutant, donor)
                                                        : spliceComputation(mutant, donor);
      });
}

} // namespace assay
