#pragma once

#include "verify/testing/RandomTester.h"
#include "verify/testing/SizeRelations.h"

namespace assay {

/// The sizes at which an entry is defined, and what a run at them costs. The equalities come from
/// the code. Trial runs find the rest, such as that a convolution's input must grow with its
/// output.
class SizeSpace {
public:
  /// A bit for each dimension.
  using Selection = uint32_t;

  SizeSpace(const Sides &sides, EntryId entry) : entry(entry), relations(sides, entry) {}

  /// Looks for small sizes at which the input is defined, and for how each can grow. A trial gets
  /// `limit`, which it takes from `fuel`. Returns whether it found any.
  bool explore(RandomTester &tester, const Sampler &inputs, uint64_t limit, uint64_t &fuel);

  unsigned dimensions() const { return directions.size(); }
  /// All the entry's sizes, with the selected dimensions at `target` and the others small.
  std::optional<std::vector<int64_t>> sizesAt(Selection raised, int64_t target) const;
  /// In fuel of the input.
  uint64_t estimateCost(Selection raised, int64_t target) const;
  void learnCost(Selection raised, int64_t target, uint64_t fuel);

private:
  /// A value for each free size.
  using Point = std::vector<int64_t>;
  /// From the worst to the best.
  enum class Outcome : uint8_t { Undefined, Unfinished, Poison, Good };
  using Trial = llvm::function_ref<Outcome(const Point &)>;

  struct Direction {
    /// The free size that it raises.
    unsigned size;
    /// How much each free size gains when that one gains 1.
    Point steps;
    /// The cost grows as this power of the size.
    double exponent = 1;
    int64_t largestTried = 0;
  };

  /// Returns the outcome at `base`.
  Outcome findBase(Trial trial);
  std::optional<Point> findSteps(unsigned size, Outcome wanted, Trial trial) const;
  double growth(const Direction &direction, int64_t target) const {
    return static_cast<double>(std::max<int64_t>(target, 1)) /
           static_cast<double>(std::max<int64_t>(base[direction.size], 1));
  }

  EntryId entry;
  SizeRelations relations;
  Point base;
  uint64_t baseCost = 1;
  std::vector<Direction> directions;
};

} // namespace assay
