// Scalar arithmetic that several dialects share: integers with their undefined behaviour and
// poison, and floats with their fast-math flags.
#pragma once

#include "interpreter/semantics/Semantics.h"

namespace assay {

enum class Signedness : uint8_t { Signed, Unsigned };
enum class Rounding : uint8_t { TowardZero, Down, Up };

core::Reg isLess(core::Builder &b, Signedness signedness, core::Reg lhs, core::Reg rhs);

/// Whether `sum`, which is `lhs + rhs`, has wrapped.
core::Reg sumWraps(core::Builder &b, Signedness signedness, core::Reg lhs, core::Reg rhs,
                   core::Reg sum);

/// `predicate` is a mnemonic such as "sle".
core::Reg compareIntegers(core::Builder &b, llvm::StringRef predicate, core::Reg lhs,
                          core::Reg rhs);

core::Reg divide(core::Builder &b, Signedness signedness, Rounding rounding, core::Reg lhs,
                 core::Reg rhs);

/// Poison if the amount is not below the width.
core::Reg shift(core::Builder &b, core::Primitive direction, core::Reg value, core::Reg amount);

ScalarRule primitiveRule(core::Primitive primitive);
ScalarRule divisionRule(Signedness signedness, Rounding rounding);
ScalarRule remainderRule(Signedness signedness);
ScalarRule minimumRule(Signedness signedness);
ScalarRule maximumRule(Signedness signedness);
/// Extends with `extension`, or truncates.
ScalarRule resizeRule(core::Primitive extension);

enum class Extreme : uint8_t { Least, Greatest };
/// Whether a minimum or a maximum with one NaN operand gives the NaN or the other operand.
enum class NaNOperand : uint8_t { Wins, Loses };

core::Reg isFloatZero(core::Builder &b, core::Reg value);
core::Reg isInfinite(core::Builder &b, core::Reg value);
core::Reg isFinite(core::Builder &b, core::Reg value);
/// The absolute value. A NaN stays as it is.
core::Reg magnitudeOf(core::Builder &b, core::Reg value);
/// `predicate` is a mnemonic such as "ole" or "true".
core::Reg compareFloats(core::Builder &b, llvm::StringRef predicate, core::Reg lhs, core::Reg rhs);
/// Chooses the sign of `value` freely where `condition` holds.
core::Reg eitherSignIf(core::Builder &b, core::Reg condition, core::Reg value);

core::Reg applyNoSignedZeros(core::Builder &b, const ScalarOp &op, core::Reg value);
/// Applies `nnan` and `ninf`, which constrain both the operands and the result. Real arithmetic
/// rules out such values too.
core::Reg poisonIfExcluded(core::Builder &b, const ScalarOp &op, core::Reg result);
/// Applies every fast-math flag that the op has, and `Builder::isRealArithmetic`.
core::Reg applyFastMath(core::Builder &b, const ScalarOp &op, core::Reg result);

core::Reg fusedMultiplyAdd(core::Builder &b, const ScalarOp &op);
ScalarRule arithmeticRule(core::Primitive primitive);
ScalarRule extremeRule(Extreme extreme, NaNOperand nan);

} // namespace assay
