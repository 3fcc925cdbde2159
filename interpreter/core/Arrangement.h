// Lays out a buffer for a memref type that leaves strides open.
#pragma once

#include "interpreter/core/Layout.h"

namespace assay::core {

/// Whether `arrange` can serve the type: its static strides and offset are not negative.
inline bool canArrange(mlir::MemRefType type) {
  const ConcreteLayout known = *staticLayoutOf(type);
  const auto isNegative = [](int64_t value) {
    return value < 0 && mlir::ShapedType::isStatic(value);
  };
  return llvm::none_of(known.strides, isNegative) && !isNegative(known.offset);
}

/// The most that a dynamic size can be before elements meet under the type's static strides.
inline int64_t largestSize(mlir::ShapedType type, size_t dim) {
  int64_t largest = std::numeric_limits<int64_t>::max();
  const auto memref = mlir::dyn_cast<mlir::MemRefType>(type);
  if (!memref || memref.getLayout().isIdentity())
    return largest;
  const ConcreteLayout known = *staticLayoutOf(type);
  const int64_t own = known.strides[dim];
  for (const auto [other, stride] : llvm::enumerate(known.strides))
    if (own > 0 && (stride > own || (stride == own && other < dim)) && known.sizes[other] != 1)
      largest = std::min(largest, stride / own);
  return largest;
}

/// Sets `end`, and each dynamic stride to the least that keeps elements apart, plus the gap that it
/// held. An identity layout has no gaps. `math` has `constant`, `add`, `multiply` and `lastIndex`,
/// which is one less than a size but not below zero.
template <typename Number, typename Arithmetic>
void arrange(mlir::MemRefType type, Layout<Number> &layout, Arithmetic math) {
  const ConcreteLayout known = *staticLayoutOf(type);
  const auto dims = llvm::reverse(llvm::seq(known.sizes.size()));
  Number span = math.constant(1);
  if (type.getLayout().isIdentity()) {
    for (const size_t dim : dims) {
      layout.strides[dim] = span;
      span = math.multiply(span, layout.sizes[dim]);
    }
  } else {
    for (const bool isDynamic : {false, true})
      for (const size_t dim : dims) {
        if (mlir::ShapedType::isDynamic(known.strides[dim]) != isDynamic)
          continue;
        if (isDynamic)
          layout.strides[dim] = math.add(span, layout.strides[dim]);
        span =
            math.add(span, math.multiply(math.lastIndex(layout.sizes[dim]), layout.strides[dim]));
      }
  }
  layout.end = math.add(math.add(layout.base, layout.offset), span);
}

enum class LayoutPart : uint8_t { Size, Gap, Offset };

/// The layout of a value from the outside. `pick(part, dimension)` gives what the type leaves open:
/// a number that is not negative, and for a size not above `largestSize`.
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
  for (const auto [dim, stride] : llvm::enumerate(known.strides))
    layout.strides.push_back(
        knownOr(memref.getLayout().isIdentity() ? 0 : stride, LayoutPart::Gap, dim));
  layout.offset = knownOr(known.offset, LayoutPart::Offset, 0);
  layout.base = base;
  arrange(memref, layout, math);
  return layout;
}

/// The `math` for concrete layouts. It wraps, as the core IR does.
struct ConcreteArithmetic {
  static int64_t constant(int64_t value) { return value; }
  static int64_t add(uint64_t lhs, uint64_t rhs) { return static_cast<int64_t>(lhs + rhs); }
  static int64_t multiply(uint64_t lhs, uint64_t rhs) { return static_cast<int64_t>(lhs * rhs); }
  static int64_t lastIndex(int64_t size) { return std::max<int64_t>(size - 1, 0); }
};

} // namespace assay::core
