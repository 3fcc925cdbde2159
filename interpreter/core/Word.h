#pragma once

#include "interpreter/core/ScalarType.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"

#include <cstdint>

namespace assay::core {

/// What the interpreter tracks of a value besides its bits. A result inherits the taint of the
/// operands that it depends on.
enum class Taint : uint32_t {
  None = 0,
  Poison = 1,
  /// Another choice could have given another value.
  Chosen = 2,
  /// The value has no exact answer. Without `Opaque` or `Aliased`, float arithmetic is the cause.
  Inexact = 4,
  /// A NaN whose bits were chosen. The choice matters only once they are read as bits.
  ChosenNaN = 8,
  /// The value depends on a type or a constant without semantics. Comes with `Inexact`.
  Opaque = 16,
  /// The value depends on whether two buffers alias, which is left open. Comes with `Inexact`.
  Aliased = 32,
  /// The value is not known, and its first word holds a fingerprint of how it was computed. Comes
  /// with `Opaque`. See machine/SymbolicData.h.
  Symbolic = 64,
};

constexpr Taint operator|(Taint lhs, Taint rhs) { return Taint(uint32_t(lhs) | uint32_t(rhs)); }
constexpr Taint &operator|=(Taint &lhs, Taint rhs) { return lhs = lhs | rhs; }
constexpr bool hasAny(Taint taint, Taint wanted) {
  return (uint32_t(taint) & uint32_t(wanted)) != 0;
}
constexpr Taint without(Taint taint, Taint unwanted) {
  return Taint(uint32_t(taint) & ~uint32_t(unwanted));
}

constexpr Taint opaqueTaint = Taint::Opaque | Taint::Inexact;
constexpr Taint symbolicTaint = Taint::Symbolic | opaqueTaint;
constexpr Taint aliasedTaint = Taint::Aliased | Taint::Inexact;

/// Whether float arithmetic alone makes a value inexact.
constexpr bool isRounded(Taint taint) {
  return hasAny(taint, Taint::Inexact) && !hasAny(taint, Taint::Opaque | Taint::Aliased);
}

/// The unit of frames and memory. A wide value takes several words, and the first has its taint.
struct Word {
  uint64_t bits = 0;
  Taint taint = Taint::None;
  /// Zero, except in a run that bounds rounding errors. See machine/RoundingErrors.h.
  float error = 0;

  bool isSymbolic() const { return hasAny(taint, Taint::Symbolic); }
  bool operator==(const Word &) const = default;
};

inline llvm::APInt readBits(const Word *words, ScalarType type) {
  if (type.words() == 1)
    return {type.width(), words->bits};
  llvm::SmallVector<uint64_t, 4> parts;
  for (unsigned i = 0; i < type.words(); ++i)
    parts.push_back(words[i].bits);
  return {type.width(), parts};
}

inline void writeBits(Word *words, const llvm::APInt &bits, Taint taint) {
  for (unsigned i = 0; i < bits.getNumWords(); ++i)
    words[i].bits = bits.getRawData()[i];
  words->taint = taint;
  words->error = 0;
}

} // namespace assay::core
