// Where the elements of a tensor, a vector or a memref are. Lowerings, the runner and the prover
// share this, each with its own kind of number.
#pragma once

#include "interpreter/core/ScalarType.h"

#include "mlir/IR/BuiltinTypes.h"

#include <optional>

namespace assay::core {

/// Of sizes, strides and positions in arrays, whatever the width of `index`.
constexpr ScalarType positionType = ScalarType::integer(64);

/// A tensor or a vector has only sizes, and lies in row-major order from position 0 of its array.
/// A memref's element is at `base + offset`, plus each index times its stride.
template <typename Number>
struct Layout {
  llvm::SmallVector<Number, 0> sizes = {};
  llvm::SmallVector<Number, 0> strides = {};
  Number offset = {};
  /// The buffer is known to have the positions from `base` up to `end`.
  Number base = {};
  Number end = {};

  bool operator==(const Layout &) const = default;
};

using ConcreteLayout = Layout<int64_t>;

/// What the type says, and `ShapedType::kDynamic` for the rest. None unless the type is ranked, of
/// fixed size, strided and without an encoding, and its positions fit their type.
std::optional<ConcreteLayout> staticLayoutOf(mlir::ShapedType type);

/// None if it overflows.
std::optional<int64_t> countElements(llvm::ArrayRef<int64_t> sizes);
llvm::SmallVector<int64_t, 0> rowMajorStrides(llvm::ArrayRef<int64_t> sizes);

/// Calls `visit(staticValue, number)` on each number of a layout of this type. The dynamic ones
/// travel in registers in this order, after the array or the pointer.
template <typename AnyLayout, typename Visitor>
void forEachNumber(mlir::ShapedType type, AnyLayout &layout, Visitor visit) {
  const ConcreteLayout known = *staticLayoutOf(type);
  for (const auto [value, number] : llvm::zip_equal(known.sizes, layout.sizes))
    visit(value, number);
  if (!mlir::isa<mlir::MemRefType>(type))
    return;
  for (const auto [value, number] : llvm::zip_equal(known.strides, layout.strides))
    visit(value, number);
  visit(known.offset, layout.offset);
  visit(known.base, layout.base);
  visit(known.end, layout.end);
}

template <typename Number, typename Visitor>
void forEachDynamicNumber(mlir::ShapedType type, const Layout<Number> &layout, Visitor visit) {
  forEachNumber(type, layout, [&](int64_t value, const Number &number) {
    if (mlir::ShapedType::isDynamic(value))
      visit(number);
  });
}

/// How many registers the layout of this type takes. Its dynamic sizes come first.
inline size_t countDynamicNumbers(mlir::ShapedType type) {
  size_t count = 0;
  forEachDynamicNumber(type, *staticLayoutOf(type), [&](int64_t) { ++count; });
  return count;
}

/// Takes each dynamic number from `next()`, and each other from `constant(value)`.
template <typename Next, typename Constant>
auto assembleLayout(mlir::ShapedType type, Next next, Constant constant) {
  using Number = decltype(next());
  Layout<Number> layout;
  layout.sizes.resize(type.getRank());
  layout.strides.resize(mlir::isa<mlir::MemRefType>(type) ? type.getRank() : 0);
  forEachNumber(type, layout, [&](int64_t value, Number &number) {
    number = mlir::ShapedType::isDynamic(value) ? next() : constant(value);
  });
  return layout;
}

} // namespace assay::core
