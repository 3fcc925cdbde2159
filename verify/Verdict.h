#pragma once

#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <optional>

namespace assay {

/// From best to worst, so `std::max` combines them. docs/checking.md defines each.
enum class Verdict : uint8_t { Proved, Bounded, Unknown, Conditional, Wrong, Invalid, Crash, Hang };

constexpr bool isFailure(Verdict verdict) { return verdict >= Verdict::Wrong; }

llvm::StringRef spell(Verdict verdict);
std::optional<Verdict> parseVerdict(llvm::StringRef text);

/// How the output fails to refine the input.
enum class DifferenceKind : uint8_t {
  Value,
  NewUndefinedBehaviour,
  MorePoison,
  /// External calls or failed assertions.
  Effects,
  EndlessLoop,
  /// A public symbol is gone or, with `strictInterface`, has another type.
  Interface,
};

/// The wording in reports, such as "new undefined behaviour".
llvm::StringRef spell(DifferenceKind kind);

} // namespace assay
