// A float of at most eight bits is held as an integer of its bits. An op on it decodes its operands
// to a wider format, computes there, and rounds its result back. The wider format has more than
// twice the digits, so rounding twice does no harm.
#pragma once

#include "interpreter/semantics/Semantics.h"

namespace assay {

inline bool isSmallFloat(mlir::Type type) {
  return type.isFloat() && type.getIntOrFloatBitWidth() <= 8;
}

enum class SmallFloatUse : uint8_t {
  /// The op has no small floats, or only moves their bits.
  Moves,
  Computes,
  Unknown,
};

SmallFloatUse classifySmallFloatUse(mlir::Operation *op, const Semantics::Entry &entry);

/// The rule for an op that `Computes`, made of its rule for wider floats.
ScalarRule onSmallFloats(ScalarRule rule);

core::Reg decodeSmallFloat(core::Builder &b, core::Reg bits, mlir::Type type,
                           core::ScalarType wide);

} // namespace assay
