// Integer arithmetic with its undefined behaviour and poison, as `arith` and `index` share it.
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

} // namespace assay
