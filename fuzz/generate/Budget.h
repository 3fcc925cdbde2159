#pragma once

namespace assay::generate {

/// Bounds the size of a module and the time that it takes to run.
struct Budget {
  static constexpr unsigned maxDepth = 3;
  static constexpr unsigned maxRepeats = 48;
  /// Once `work` reaches this limit, no more loops or calls of existing functions are made.
  static constexpr unsigned maxWork = 2500;

  /// Ops made so far, and the count at which the current function should end.
  unsigned ops = 0;
  unsigned opLimit = 0;
  /// How many regions, flow graphs and new callees enclose the insertion point.
  unsigned depth = 0;
  /// How often an op at the insertion point can run in one call of a public function.
  unsigned repeats = 1;
  /// How many ops would run if each public function were called once and took every path.
  unsigned work = 0;

  bool canNest() const { return depth < maxDepth && ops + 4 < opLimit; }
  bool canLoop() const { return canNest() && 2 * repeats <= maxRepeats && work < maxWork; }
  /// Whether `cost` more ops may run at the insertion point.
  bool canAfford(unsigned cost) const { return work + repeats * cost < maxWork; }
  void spend(unsigned cost) { work += repeats * cost; }
};

} // namespace assay::generate
