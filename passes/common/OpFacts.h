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

/// Whether the op is a constant that means the same anywhere. One for a target may be a macro, or
/// an address that differs by thread.
bool isPlainConstant(mlir::Operation *op);

/// The narrowest width of `index` among `assumed` and the data layouts around `root` and in it.
IndexWidth narrowestIndexWidth(mlir::Operation *root, IndexWidth assumed);

/// Whether an operand or a result has a type for which `holds` is true.
bool hasValueOfType(mlir::Operation *op, llvm::function_ref<bool(mlir::Type)> holds);
bool isSparse(mlir::Type type);
bool isScalable(mlir::Type type);

/// Whether the type is plain data of a fixed meaning: a copy is as good as the original, in any
/// function. A type or an encoding that the passes do not know may be a reference.
bool isValueType(mlir::Type type);

/// Whether `op`, leaving aside its regions, would mean the same outside `function`. An attribute of
/// a function may set the vector length or the float mode.
bool mayLeaveFunction(mlir::Operation *op, mlir::Operation *function);

/// Whether every user of `value` still verifies if `value` is replaced by this constant. A verifier
/// may refuse a constant that is undefined behaviour, even where a guard keeps it from running.
bool usersAccept(mlir::Value value, mlir::Attribute constant);
bool usersAccept(mlir::Value value, mlir::Value replacement);

/// Whether the results of an op with regions may serve as affine symbols. A pure op on symbols
/// gives symbols, whatever its regions yield.
bool mayGiveAffineSymbol(mlir::Operation *op);

/// Whether the op itself, leaving aside its regions, allocates stack memory.
bool allocatesOnTheStack(mlir::Operation *op);

/// Runs the op's own verifier, and prints nothing.
bool verifiesQuietly(mlir::Operation *op);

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
// type is a token. The answers below come from the checked dialects that ask for no such thing.

/// Whether `op` is valid, and means the same, whatever defines its operands.
bool takesAnyOperands(mlir::Operation *op);

/// Whether values of `type` may be passed as arguments. Tokens, for one, may not.
bool mayBeArgument(mlir::Type type);

/// Whether blocks may be taken out of `region`. Some ops, such as `spirv.mlir.loop`, prescribe
/// them.
bool hasFreeFormBlocks(mlir::Region &region);

} // namespace assay
