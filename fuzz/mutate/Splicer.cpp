#include "fuzz/mutate/Splicer.h"

#include "interpreter/semantics/References.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace assay::mutate {
namespace {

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
    // Only a function's argument is known to be of a type that a caller can pass.
    if (const auto argument = dyn_cast<BlockArgument>(value);
        !other && argument && isa<FunctionOpInterface>(argument.getOwner()->getParentOp()))
      other = mutant.addArgument(anchor, value.getType());
    if (other)
      mapping.map(value, other);
    return static_cast<bool>(other);
  }

  Mutant &mutant;
  Operation *anchor;
  IRMapping mapping;
};

} // namespace

bool isCopyable(Operation *op) { return op && !isTerminator(op) && !namesSymbol(op); }

bool splice(Mutant &mutant, Operation *op) {
  Operation *anchor = mutant.pickOp([](Operation *) { return true; });
  Operation *copy = anchor && isCopyable(op) ? Splicer(mutant, anchor).copy(op, 0) : nullptr;
  if (!copy)
    return false;
  for (const OpResult result : copy->getOpResults())
    mutant.putToUse(result);
  return true;
}

} // namespace assay::mutate
