// What several passes must know of ops, types and constants, and no MLIR interface tells.
#pragma once

#include "passes/common/Assumptions.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

namespace assay {

bool isFunctionOrInitializer(mlir::Operation *op);

/// Whether an attribute makes the symbol visible to a linker or a runtime, even if it is private.
bool isExported(mlir::Operation *symbol);

/// Whether the constant's elements were left out when it was printed. Two such constants are one
/// attribute, whatever each of them held.
bool isElided(mlir::Attribute constant);

/// The narrowest width of `index` among `assumed` and the data layouts around `root` and in it.
IndexWidth narrowestIndexWidth(mlir::Operation *root, IndexWidth assumed);

/// Whether the op may declare no effect and yet depend on which thread runs it, or on which others
/// run it too. Such an op must stay under the same control flow, in the same function.
bool dependsOnThreads(mlir::Operation *op);

/// Whether every user of `value` still verifies if `value` is replaced by this constant. A verifier
/// may refuse a constant that is undefined behaviour, even where a guard keeps it from running.
bool usersAccept(mlir::Value value, mlir::Attribute constant);
bool usersAccept(mlir::Value value, mlir::Value replacement);

/// Whether `predicate` may hold of a scalar `constant`, or of any element of a shaped one.
/// `ScalarAttr` is `IntegerAttr` or `FloatAttr`. A null `constant` has no elements.
template <typename ScalarAttr, typename Predicate>
bool anyElement(mlir::Attribute constant, Predicate predicate) {
  if (auto scalar = llvm::dyn_cast_if_present<ScalarAttr>(constant))
    return predicate(scalar.getValue());
  auto elements = llvm::dyn_cast_if_present<mlir::ElementsAttr>(constant);
  if (!elements)
    return false;
  auto values = elements.tryGetValues<typename ScalarAttr::ValueType>();
  if (!values)
    return true;
  // A splat can have more elements than there is time to visit.
  if (elements.isSplat())
    return predicate(*values->begin());
  return llvm::any_of(*values, predicate);
}

// MLIR has no interface that says that an operand must be a constant or an affine symbol, or that a
// type is a token. The answers below come from lists of dialects that ask for no such thing.

/// Whether `op` is valid, and means the same, whatever defines its operands.
bool takesAnyOperands(mlir::Operation *op);

/// Whether values of `type` may be passed as arguments. Tokens, for one, may not.
bool mayBeArgument(mlir::Type type);

/// Whether blocks may be taken out of `region`. Some ops, such as `spirv.mlir.loop`, prescribe
/// them.
bool hasFreeFormBlocks(mlir::Region &region);

} // namespace assay
