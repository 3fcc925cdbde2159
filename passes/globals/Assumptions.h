#pragma once

#include "passes/IndexWidth.h"

#include <cstdint>

namespace assay {

/// What a `util.global` without an initial value holds at first.
enum class ValuelessGlobals : uint8_t { Zero, Undefined };

/// What a pass may assume of the world around a module. The checker has a flag for each.
struct Assumptions {
  /// The outside never writes a public global.
  bool closedWorld = false;
  ValuelessGlobals valueless = ValuelessGlobals::Zero;
  IndexWidth indexWidth = IndexWidth::Bits64;
};

} // namespace assay
