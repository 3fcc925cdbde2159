// Float arithmetic with its fast-math flags, as `arith`, `math` and `vector` share it.
#pragma once

#include "interpreter/semantics/Semantics.h"

namespace assay {

enum class Extreme : uint8_t { Least, Greatest };
enum class NaNOperand : uint8_t { Wins, Loses };

core::Reg isFloatZero(core::Builder &b, core::Reg value);
core::Reg isInfinite(core::Builder &b, core::Reg value);
/// Leaves a NaN as it is.
core::Reg magnitudeOf(core::Builder &b, core::Reg value);
core::Reg eitherSignIf(core::Builder &b, core::Reg condition, core::Reg value);

core::Reg applyNoSignedZeros(core::Builder &b, const ScalarOp &op, core::Reg value);
/// Applies `nnan` and `ninf`, which speak of the operands and of the result.
core::Reg poisonIfExcluded(core::Builder &b, const ScalarOp &op, core::Reg result);
/// Applies every flag, if the op has any.
core::Reg applyFastMath(core::Builder &b, const ScalarOp &op, core::Reg result);

ScalarRule arithmeticRule(core::Primitive primitive);
ScalarRule extremeRule(Extreme extreme, NaNOperand nan);

} // namespace assay
