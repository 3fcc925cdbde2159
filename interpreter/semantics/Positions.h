// Arithmetic on sizes, strides and positions. What is static costs nothing at run time.
#pragma once

#include "interpreter/core/Builder.h"
#include "interpreter/core/Layout.h"

namespace assay {

using Registers = llvm::SmallVector<core::Reg, 4>;

constexpr llvm::StringLiteral negativeSize = "a size is negative or poison";
constexpr llvm::StringLiteral tooManyElements = "the number of elements overflows";

class Positions {
public:
  explicit Positions(core::Builder &b) : b(b) {}

  core::Reg constant(int64_t value) const { return b.integer(core::positionType, value); }
  Registers constants(llvm::ArrayRef<int64_t> values) const;
  core::Reg fromIndex(core::Reg index) const {
    return b.resize(core::Primitive::SExt, index, core::positionType);
  }

  core::Reg add(core::Reg lhs, core::Reg rhs) const;
  core::Reg multiply(core::Reg lhs, core::Reg rhs) const;
  core::Reg product(llvm::ArrayRef<core::Reg> factors) const;
  /// One less than the size, but not below zero.
  core::Reg lastIndex(core::Reg size) const;
  Registers rowMajorStrides(llvm::ArrayRef<core::Reg> sizes) const;

  core::Reg isOne(core::Reg value) const { return b.equal(value, constant(1)); }
  /// Also true for a negative index.
  core::Reg isOutside(core::Reg index, core::Reg size) const {
    return b.negate(b.apply(core::Primitive::ULess, index, size));
  }
  core::Reg isEmpty(llvm::ArrayRef<core::Reg> sizes) const;
  /// These ignore `rhs`, poison or not, where `lhs` decides.
  core::Reg andAlso(core::Reg lhs, core::Reg rhs) const;
  core::Reg orElse(core::Reg lhs, core::Reg rhs) const;

  /// For the sizes of a new tensor or buffer.
  void checkSizes(llvm::ArrayRef<core::Reg> sizes) const;
  void requireEqual(llvm::ArrayRef<core::Reg> lhs, llvm::ArrayRef<core::Reg> rhs) const;

private:
  core::Builder &b;
};

} // namespace assay
