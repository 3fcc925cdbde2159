// What the rules of the `tosa` dialect share. They follow the pseudocode of the TOSA specification.
#pragma once

#include "interpreter/semantics/ShapedRules.h"

namespace assay::tosa_dialect {

void addElementwiseOps(Semantics &semantics);
void addLayoutOps(Semantics &semantics);
void addReductionOps(Semantics &semantics);
void addWindowOps(Semantics &semantics);

/// Adds an op. Unless it `takesUnsigned`, it has no semantics on unsigned integers, which the
/// specification does not have.
void addOp(Semantics &semantics, llvm::StringRef name, KnownAttributes known, OpRule rule,
           bool takesUnsigned = false);

/// An operand. No dimension of a tensor of TOSA is zero.
Shaped tensorAt(Lowering &lowering, unsigned number);
/// The first element of an operand, as a constant if it is one.
core::Reg scalarAt(Lowering &lowering, unsigned number);
/// The numbers of an operand of type `!tosa.shape`, which `addOp` has seen to be a constant.
llvm::SmallVector<int64_t> shapeAt(Lowering &lowering, unsigned number);
llvm::ArrayRef<int64_t> numbersOf(Lowering &lowering, llvm::StringRef attribute);
int64_t axisOf(Lowering &lowering);
bool isSet(Lowering &lowering, llvm::StringRef attribute);
/// The case of an attribute that is an enumeration, such as "IGNORE". Empty if there is none.
std::string caseOf(Lowering &lowering, llvm::StringRef attribute);
Signedness signednessOf(mlir::Value value);
core::ScalarType resultElementOf(Lowering &lowering);

/// A copy with `fill` around it. `padding` has the amounts before and after each dimension, from
/// `firstDim` on.
Shaped padTensor(Lowering &lowering, const Shaped &source, llvm::ArrayRef<int64_t> padding,
                 core::Reg fill, size_t firstDim = 0);
/// How many places lie `stride` apart from zero to `span`. It is an error if the last is not there.
core::Reg countPlaces(Lowering &lowering, core::Reg span, int64_t stride);

/// Gives `value`, unless a `REQUIRE` of the specification `fails`. The input of a check is then
/// undefined. The output only gives poison, since MLIR may speculate any op of TOSA.
core::Reg unlessUnpredictable(Lowering &lowering, core::Reg fails, core::Reg value,
                              llvm::StringRef reason);
/// An `ERROR_IF` of the specification.
void errorIf(Lowering &lowering, core::Reg holds);
/// The tolerance of a float op does not tell the two zeros apart.
core::Reg eitherZero(Lowering &lowering, core::Reg value);

/// Converts as the specification does on the way to an accumulator, and subtracts the zero point.
core::Reg centered(Lowering &lowering, core::Reg value, core::Reg zeroPoint, core::ScalarType type,
                   Signedness signedness = Signedness::Signed);
/// `centered` without a zero point.
core::Reg convertTo(Lowering &lowering, core::Reg value, core::ScalarType type);
core::Reg addChecked(Lowering &lowering, core::Reg lhs, core::Reg rhs);
/// Clips a signed integer to the range of a narrower type, and converts it.
core::Reg saturate(Lowering &lowering, core::Reg value, core::ScalarType type,
                   Signedness signedness = Signedness::Signed);
/// By the op's `nan_mode`.
core::Reg extremeOf(Lowering &lowering, Extreme extreme, core::Reg lhs, core::Reg rhs,
                    Signedness signedness = Signedness::Signed);
/// What a search for an extreme starts with.
core::Reg startOf(Lowering &lowering, Extreme extreme, core::ScalarType type,
                  Signedness signedness = Signedness::Signed);
/// `apply_scale_32` for a multiplier of 32 bits, and `apply_scale_16` for a shorter one.
core::Reg applyScale(Lowering &lowering, core::Reg value, core::Reg multiplier, core::Reg shift,
                     bool roundsTwice);

/// A sum for each element of a tensor. Floats may be added in any order, and integers must not
/// overflow.
class Accumulator {
public:
  Accumulator(Lowering &lowering, const Shaped &initial)
      : lowering(lowering), sums(initial.writable()) {
    if (initial.element.isFloat())
      ofFloats.emplace(lowering, Combiner::Add, initial);
  }

  /// Adds the product of the factors.
  void add(Indices indices, Indices factors);
  Shaped finish() { return ofFloats ? ofFloats->finish() : sums; }

private:
  Lowering &lowering;
  Shaped sums;
  std::optional<UnorderedReduction> ofFloats;
};

} // namespace assay::tosa_dialect
