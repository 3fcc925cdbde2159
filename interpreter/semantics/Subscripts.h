// Shows from the form of subscripts that two iterations of a loop never touch one element. This
// only saves the work of looking for races as the loop runs, so it gives up on all but plain cases.
#pragma once

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/Operation.h"

#include <map>
#include <optional>

namespace assay {

/// A sum of multiples of variables, plus some number from `low` to `high`.
struct Subscript {
  /// A variable is a value, or a dimension of a `linalg` op, by its opaque pointer.
  std::map<const void *, int64_t> terms;
  int64_t low = 0;
  int64_t high = 0;
};

/// The elements that an access may touch, by dimension. An unknown subscript is absent, and an
/// empty footprint may be anywhere.
using Footprint = llvm::SmallVector<std::optional<Subscript>, 2>;

/// An induction variable of a parallel loop, and what is known of it.
struct InductionVariable {
  const void *variable;
  std::optional<int64_t> step;
  /// The distance from its first value to its last.
  std::optional<int64_t> span;
};

/// Any value of a variable that starts at zero.
std::optional<Subscript> rangeOf(const InductionVariable &variable);

/// The footprint of a load, a store, a transfer or a slice in `loop`, on its own base. It is in
/// terms of the loop's induction variables, and of values from outside the loop.
Footprint footprintIn(mlir::Operation *loop, mlir::Operation *access);

/// The footprint of an operand of a `linalg` op. `dims` has a subscript for each of the op's loops.
Footprint footprintOf(mlir::AffineMap map, llvm::ArrayRef<std::optional<Subscript>> dims);

/// Whether no element lies in one footprint in one iteration, and in the other in another.
bool areDisjoint(const Footprint &lhs, const Footprint &rhs,
                 llvm::ArrayRef<InductionVariable> variables, unsigned indexWidth);

} // namespace assay
