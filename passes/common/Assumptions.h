#pragma once

#include <cstdint>

namespace assay {

/// The width of `index` on the target. The value of each case is its number of bits.
enum class IndexWidth : unsigned { Bits32 = 32, Bits64 = 64 };

/// What a `util.global` without an initial value holds at first.
enum class ValuelessGlobals : uint8_t { Zero, Undefined };

/// What a pass may assume of the target and the environment. `assay check` has a flag for each.
struct Assumptions {
  /// The environment never writes a public global.
  bool closedWorld = false;
  ValuelessGlobals valueless = ValuelessGlobals::Zero;
  IndexWidth indexWidth = IndexWidth::Bits64;
};

} // namespace assay
