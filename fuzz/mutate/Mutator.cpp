#include "fuzz/mutate/Mutator.h"

#include "fuzz/mutate/Mutant.h"
#include "harness/input/FirstError.h"
#include "harness/input/ModuleIO.h"
#include "interpreter/semantics/References.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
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

bool isCopyable(Operation *op) { return op && !isTerminator(op) && !namesSymbol(op); }

/// Copies ops of another module to just before `anchor`. Each operand is either copied too, or
/// replaced with a value of its type from the mutant.
class Splicer {
public:
  Splicer(Mutant &mutant, Operation *anchor) : mutant(mutant), anchor(anchor) {}

  /// Returns the copy. Null if one of the op's inputs can be neither copied nor replaced.
  Operation *copy(Operation *op, unsigned depth) {
    SmallVector<Value> inputs;
    op->walk([&](Operation *inner) {
      llvm::copy_if(inner->getOperands(), std::back_inserter(inputs),
                    [&](Value value) { return !isDefinedInside(value, op); });
    });
    if (!llvm::all_of(inputs, [&](Value value) { return provide(value, depth); }))
      return nullptr;
    return OpBuilder(anchor).clone(*op, mapping);
  }

private:
  bool provide(Value value, unsigned depth) {
    constexpr unsigned maxDepth = 6;
    if (mapping.contains(value))
      return true;
    Operation *source = value.getDefiningOp();
    const bool canCopy = depth < maxDepth && isCopyable(source);
    // Ops near the root are more likely to be copied, since a rewrite of the root looks at them.
    const bool keepsShape = canCopy && mutant.below(depth + 2) < 2;
    Value other = keepsShape ? nullptr : mutant.pickVisible(anchor, value.getType());
    if (!other && canCopy && copy(source, depth + 1))
      return true;
    other = other ? other : mutant.pickOrMake(anchor, value.getType());
    if (other)
      mapping.map(value, other);
    return static_cast<bool>(other);
  }

  Mutant &mutant;
  Operation *anchor;
  IRMapping mapping;
};

/// Copies an op of `donor` with some of the ops that feed it.
bool spliceComputation(Mutant &mutant, ModuleOp donor) {
  Operation *root = mutant.among(llvm::filter_to_vector(statementsOf(donor), [](Operation *op) {
    return !isTerminator(op) && !op->hasTrait<OpTrait::ConstantLike>();
  }));
  Operation *anchor = mutant.pickOp([](Operation *) { return true; });
  Operation *copy = anchor && isCopyable(root) ? Splicer(mutant, anchor).copy(root, 0) : nullptr;
  if (!copy)
    return false;
  for (const OpResult result : copy->getOpResults())
    mutant.putToUse(result);
  return true;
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
  return firstThatVerifies(parent, {generator, opNames, onVerifying}, seed, [&](Mutant &mutant) {
    bool changed = false;
    for (size_t count = 1 + mutant.below(maxEditsPerMutation); count > 0; --count)
      changed |= applyAnyEdit(mutant, mayGrow);
    return changed;
  });
}

OwningOpRef<ModuleOp> Mutator::cross(ModuleOp parent, ModuleOp donor, uint64_t seed) const {
  if (countOps(parent) >= maxOpsToGrow)
    return nullptr;
  return firstThatVerifies(parent, {generator, opNames, onVerifying}, seed, [&](Mutant &mutant) {
    return mutant.below(crossoversPerFunction) == 0 ? spliceFunction(mutant, donor)
                                                    : spliceComputation(mutant, donor);
  });
}

} // namespace assay
