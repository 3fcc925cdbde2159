#include "interpreter/semantics/Positions.h"

namespace assay {

using core::Reg;
using llvm::ArrayRef;
using enum core::Primitive;

Registers Positions::constants(ArrayRef<int64_t> values) const {
  return llvm::map_to_vector<4>(values, [&](int64_t value) { return constant(value); });
}

Reg Positions::add(Reg lhs, Reg rhs) const {
  if (b.knownBits(lhs) == 0)
    return rhs;
  return b.knownBits(rhs) == 0 ? lhs : b.apply(Add, lhs, rhs);
}

Reg Positions::multiply(Reg lhs, Reg rhs) const {
  if (b.knownBits(lhs) == 1)
    return rhs;
  return b.knownBits(rhs) == 1 ? lhs : b.apply(Mul, lhs, rhs);
}

Reg Positions::product(ArrayRef<Reg> factors) const {
  Reg result = constant(1);
  for (const Reg factor : llvm::reverse(factors))
    result = multiply(result, factor);
  return result;
}

Reg Positions::lastIndex(Reg size) const {
  return b.select(b.isZero(size), size, add(size, constant(-1)));
}

Registers Positions::rowMajorStrides(ArrayRef<Reg> sizes) const {
  Registers strides(sizes.size(), constant(1));
  for (size_t dim = sizes.size(); dim-- > 1;)
    strides[dim - 1] = multiply(strides[dim], sizes[dim]);
  return strides;
}

Reg Positions::isEmpty(ArrayRef<Reg> sizes) const {
  Reg result = b.boolean(false);
  for (const Reg size : sizes)
    result = orElse(result, b.isZero(size));
  return result;
}

Reg Positions::andAlso(Reg lhs, Reg rhs) const {
  return b.knownBits(rhs) == 1 ? lhs : b.select(lhs, rhs, b.boolean(false));
}

Reg Positions::orElse(Reg lhs, Reg rhs) const {
  return b.knownBits(rhs) == 0 ? lhs : b.select(lhs, b.boolean(true), rhs);
}

void Positions::checkSizes(ArrayRef<Reg> sizes) const {
  for (const Reg size : sizes)
    b.undefinedIf(b.isNegative(size), negativeSize);
  Reg count = constant(1);
  for (const Reg size : llvm::reverse(sizes)) {
    if (b.knownBits(count) != 1 && b.knownBits(size) != 1)
      b.excludedIf(b.apply(SMulOverflows, count, size), tooManyElements);
    count = multiply(count, size);
  }
}

void Positions::requireEqual(ArrayRef<Reg> lhs, ArrayRef<Reg> rhs) const {
  for (const auto [left, right] : llvm::zip_equal(lhs, rhs))
    if (left.slot != right.slot)
      b.undefinedIf(b.notEqual(left, right), "sizes that must be equal are not");
}

} // namespace assay
