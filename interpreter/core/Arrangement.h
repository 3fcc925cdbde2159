// Lays out a buffer for a memref type that leaves strides open.
#pragma once

#include "interpreter/core/Layout.h"

#include "llvm/Support/CheckedArithmetic.h"

namespace assay::core {

/// Whether `arrange` can serve the type: no element can lie before the start of its buffer.
inline bool canArrange(mlir::MemRefType type) {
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

/// Sets `end`, and each dynamic stride to the least that keeps elements apart, plus the gap that it
/// held. An identity layout has no gaps. `math` has `constant`, `add`, `multiply` and `lastIndex`,
/// which is one less than a size but not below zero.
template <typename Number, typename Arithmetic>
void arrange(mlir::MemRefType type, Layout<Number> &layout, Arithmetic math,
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

/// Cuts dynamic sizes where elements would meet under the static strides. `math.ifAbove(a, b, x,
/// y)` is `a > b ? x : y`.
template <typename Number, typename Arithmetic>
void keepElementsApart(const ConcreteLayout &known, Layout<Number> &layout, Arithmetic math) {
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

/// `Order` is above zero for column-major.
enum class LayoutPart : uint8_t { Size, FailedObligation, Offset, Order };

/// The layout of a value from the outside. `pick(part, dimension)` gives what the type leaves open,
/// as a number that is not negative.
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
    keepElementsApart(known, layout, math);
  for (const auto [dim, stride] : llvm::enumerate(known.strides))
    layout.strides.push_back(knownOr(isIdentity ? 0 : stride, LayoutPart::FailedObligation, dim));
  layout.offset = knownOr(known.offset, LayoutPart::Offset, 0);
  layout.base = base;

  Layout<Number> transposed = layout;
  arrange(memref, layout, math);
  if (isIdentity || llvm::count_if(known.strides, mlir::ShapedType::isDynamic) < 2)
    return layout;
  arrange(memref, transposed, math, StrideOrder::ColumnMajor);
  const Number order = pick(LayoutPart::Order, 0);
  for (auto [stride, other] : llvm::zip_equal(layout.strides, transposed.strides))
    stride = math.ifAbove(order, math.constant(0), other, stride);
  layout.end = math.ifAbove(order, math.constant(0), transposed.end, layout.end);
  return layout;
}

/// The `math` for concrete layouts. It wraps, as the core IR does.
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
