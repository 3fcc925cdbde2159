// Where the elements of a tensor, a vector or a memref are. Lowerings, the runner and the prover
// share this, each with its own kind of number.
#pragma once

#include "interpreter/core/ScalarType.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <optional>

namespace assay::core {

/// The type of sizes, strides and positions in arrays, whatever the width of `index`.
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

/// The numbers that the type fixes, with `ShapedType::kDynamic` for the rest. None unless the type
/// is ranked, not scalable, strided and without an encoding, and its positions fit in 64 bits.
std::optional<ConcreteLayout> staticLayoutOf(mlir::ShapedType type);

/// None if the product overflows.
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

/// How many registers the layout of this type takes. The dynamic sizes come first.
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

/// Whether `assignStrides` can lay out the type: no element may lie before the start of its buffer.
inline bool canAssignStrides(mlir::MemRefType type) {
  const ConcreteLayout known = *staticLayoutOf(type);
  const auto isNegative = [](int64_t value) {
    return value < 0 && mlir::ShapedType::isStatic(value);
  };
  std::optional<int64_t> lowest = mlir::ShapedType::isDynamic(known.offset) ? 0 : known.offset;
  for (const auto [size, stride] : llvm::zip_equal(known.sizes, known.strides))
    if (lowest && isNegative(stride))
      lowest = mlir::ShapedType::isDynamic(size)
                   ? std::nullopt
                   : llvm::checkedMulAdd(std::max<int64_t>(size - 1, 0), stride, *lowest);
  return lowest >= 0;
}

enum class StrideOrder : uint8_t { RowMajor, ColumnMajor };

/// Completes the layout of a new buffer. Each dynamic stride comes in holding a gap, and becomes
/// the least stride that keeps elements apart plus that gap. An identity layout has no gaps. Also
/// sets `end`. `math` has the members of `ConcreteArithmetic`, for its own kind of number.
template <typename Number, typename Arithmetic>
void assignStrides(mlir::MemRefType type, Layout<Number> &layout, Arithmetic math,
                   StrideOrder order = StrideOrder::RowMajor) {
  const ConcreteLayout known = *staticLayoutOf(type);
  auto dims = llvm::to_vector(llvm::seq(known.sizes.size()));
  if (order == StrideOrder::RowMajor)
    std::ranges::reverse(dims);
  Number span = math.constant(1);
  Number descent = math.constant(0);
  if (type.getLayout().isIdentity()) {
    for (const size_t dim : dims) {
      layout.strides[dim] = span;
      span = math.multiply(span, layout.sizes[dim]);
    }
  } else {
    const auto isOpen = [&](size_t dim) { return mlir::ShapedType::isDynamic(known.strides[dim]); };
    auto staticFirst = llvm::filter_to_vector(dims, std::not_fn(isOpen));
    staticFirst.append(llvm::filter_to_vector(dims, isOpen));
    for (const size_t dim : staticFirst) {
      const bool isDynamic = isOpen(dim);
      if (isDynamic)
        layout.strides[dim] = math.add(span, layout.strides[dim]);
      Number reach = math.multiply(math.lastIndex(layout.sizes[dim]), layout.strides[dim]);
      if (!isDynamic && known.strides[dim] < 0) {
        descent = math.add(descent, reach);
        reach = math.multiply(reach, math.constant(-1));
      }
      span = math.add(span, reach);
    }
  }
  layout.end = math.add(math.add(layout.base, layout.offset), math.add(span, descent));
}

/// Reduces dynamic sizes until no two elements share a position under the static strides.
template <typename Number, typename Arithmetic>
void limitSizesToAvoidOverlap(const ConcreteLayout &known, Layout<Number> &layout,
                              Arithmetic math) {
  const Number one = math.constant(1);
  for (const auto [inner, narrow] : llvm::enumerate(known.strides))
    for (const auto [outer, wide] : llvm::enumerate(known.strides)) {
      if (narrow <= 0 || wide < narrow || (wide == narrow && outer >= inner))
        continue;
      const Number room = math.constant(wide / narrow);
      Number &length = layout.sizes[inner];
      Number &rows = layout.sizes[outer];
      if (mlir::ShapedType::isDynamic(known.sizes[inner]))
        length = math.ifAbove(rows, one, math.ifAbove(length, room, room, length), length);
      else if (mlir::ShapedType::isDynamic(known.sizes[outer]))
        rows = math.ifAbove(length, room, math.ifAbove(rows, one, one, rows), rows);
    }
}

/// A number that a shaped type may leave open. `Order` is above zero for column-major.
enum class LayoutPart : uint8_t { Size, StrideGap, Offset, Order };

/// The layout of a value that the environment supplies. `pick(part, dimension)` gives each number
/// that the type leaves open, and must not be negative.
template <typename Number, typename Arithmetic, typename Picker>
Layout<Number> suppliedLayout(mlir::ShapedType type, Number base, Arithmetic math, Picker pick) {
  const ConcreteLayout known = *staticLayoutOf(type);
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
  const auto knownOr = [&](int64_t value, LayoutPart part, size_t dim) {
    return mlir::ShapedType::isDynamic(value) ? pick(part, dim) : math.constant(value);
  };
  Layout<Number> layout;
  for (const auto [dim, size] : llvm::enumerate(known.sizes))
    layout.sizes.push_back(knownOr(size, LayoutPart::Size, dim));
  if (!memref)
    return layout;
  const bool isIdentity = memref.getLayout().isIdentity();
  if (!isIdentity)
    limitSizesToAvoidOverlap(known, layout, math);
  for (const auto [dim, stride] : llvm::enumerate(known.strides))
    layout.strides.push_back(knownOr(isIdentity ? 0 : stride, LayoutPart::StrideGap, dim));
  layout.offset = knownOr(known.offset, LayoutPart::Offset, 0);
  layout.base = base;

  Layout<Number> transposed = layout;
  assignStrides(memref, layout, math);
  if (isIdentity || llvm::count_if(known.strides, mlir::ShapedType::isDynamic) < 2)
    return layout;
  assignStrides(memref, transposed, math, StrideOrder::ColumnMajor);
  const Number order = pick(LayoutPart::Order, 0);
  for (auto [stride, other] : llvm::zip_equal(layout.strides, transposed.strides))
    stride = math.ifAbove(order, math.constant(0), other, stride);
  layout.end = math.ifAbove(order, math.constant(0), transposed.end, layout.end);
  return layout;
}

/// The `math` for concrete layouts. Overflow wraps, as in the core IR.
struct ConcreteArithmetic {
  static int64_t constant(int64_t value) { return value; }
  static int64_t add(uint64_t lhs, uint64_t rhs) { return static_cast<int64_t>(lhs + rhs); }
  static int64_t multiply(uint64_t lhs, uint64_t rhs) { return static_cast<int64_t>(lhs * rhs); }
  static int64_t ifAbove(int64_t lhs, int64_t rhs, int64_t above, int64_t otherwise) {
    return lhs > rhs ? above : otherwise;
  }
  static int64_t lastIndex(int64_t size) { return std::max<int64_t>(size - 1, 0); }
};

} // namespace assay::core
