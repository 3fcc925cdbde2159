// Bounds the size of a module and the time that it takes to run.
#pragma once

namespace assay::generate {

struct Budget {
  static constexpr unsigned maxDepth = 3;
  static constexpr unsigned maxRepeats = 48;
  /// Past this much work there are no more loops and no more calls of existing functions.
  static constexpr unsigned maxWork = 2500;

  /// Ops made so far, and the count at which the current function should end.
  unsigned ops = 0;
  unsigned opLimit = 0;
  /// How many regions, flow graphs and new callees enclose the current place.
  unsigned depth = 0;
  /// How often the current place can run in one public call.
  unsigned repeats = 1;
  /// How many ops would run if each public function were called once and took every path.
  unsigned work = 0;

  bool canNest() const { return depth < maxDepth && ops + 4 < opLimit; }
  bool canLoop() const { return canNest() && 2 * repeats <= maxRepeats && work < maxWork; }
  /// Whether `cost` more ops may run at the current place.
  bool canAfford(unsigned cost) const { return work + repeats * cost < maxWork; }
  void spend(unsigned cost) { work += repeats * cost; }
};

} // namespace assay::generate
