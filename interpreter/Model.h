#pragma once

#include <cstdint>

namespace assay {

/// What a `util.global` without an initial value holds at first.
enum class Uninitialized : uint8_t { Zero, Undefined };

/// The assumptions about the target and the outside world that a module's meaning rests on.
struct Model {
  unsigned indexWidth = 64;
  Uninitialized uninitialized = Uninitialized::Zero;
  /// The outside reads public globals but never writes them.
  bool closedWorld = false;
  /// The relative error that an approximation may have, beyond what rounding explains.
  double floatTolerance = 1e-3;

  // These make more ops opaque. A proof under them holds without them too.
  /// For the ops that go through the elements of a large shape.
  bool abstractsLargeOps = false;
  /// For every memref type.
  bool abstractsMemory = false;

  /// For the input of a check. A use is excluded if it breaks a promise that passes may rely on,
  /// though breaking it only gives poison.
  bool keepsPromises = false;
};

} // namespace assay
