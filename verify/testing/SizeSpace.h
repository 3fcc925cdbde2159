#pragma once

#include "verify/testing/RandomTester.h"

#include <map>

namespace assay {

/// Runs `spend` with `reserved` held back from `fuel`, and then gives the reserve back.
inline void withFuelReserved(uint64_t &fuel, uint64_t reserved, llvm::function_ref<void()> spend) {
  fuel -= reserved;
  spend();
  fuel += reserved;
}

/// A constant plus multiples of an entry's sizes, which are numbered as `sizeCount` counts them.
struct LinearForm {
  std::map<unsigned, int64_t> factors = {};
  int64_t constant = 0;
};

/// The linear equalities that the input's checks impose on an entry's sizes, solved for each size
/// in terms of the free ones. They only steer the choice of inputs, so they need not be exact.
class SizeRelations {
public:
  SizeRelations(const Sides &sides, EntryId entry);

  /// The sizes that may be chosen freely.
  llvm::ArrayRef<unsigned> freeSizes() const { return free; }
  bool isScalar(unsigned size) const { return scalars[size]; }
  /// All the sizes, given the free ones. Nothing if one would be negative.
  std::optional<std::vector<int64_t>> complete(llvm::ArrayRef<int64_t> chosen) const;

private:
  using Forms = llvm::SmallVector<std::optional<LinearForm>, 4>;

  /// Returns the function's results.
  Forms scan(const core::Program &program, core::FunctionId id, const Forms &arguments,
             unsigned depth);
  void requireZero(const LinearForm &form);

  std::vector<LinearForm> solved;
  std::vector<bool> scalars;
  std::vector<unsigned> free;
  /// In instructions, so that a deep tree of calls is not scanned in full.
  int64_t workLeft = 100'000;
};

/// The argument sizes at which an entry is defined, and what a run at them costs. `SizeRelations`
/// gives the equalities. Trial runs find the other constraints, such as that a convolution's input
/// must grow with its output.
class SizeSpace {
public:
  /// A bit for each *dimension*, which is a free size that can grow, with those that must follow.
  using Selection = uint32_t;

  SizeSpace(const Sides &sides, EntryId entry) : entry(entry), relations(sides, entry) {}

  /// Looks for small sizes at which the input is defined, and for how each can grow. Each trial
  /// gets `limit`, which is taken from `fuel`. Returns whether the entry is worth running.
  bool explore(RandomTester &tester, const Sampler &inputs, uint64_t limit, uint64_t &fuel);

  unsigned dimensions() const { return directions.size(); }
  /// All the entry's sizes, with the selected dimensions at `target` and the others small.
  std::optional<std::vector<int64_t>> sizesAt(Selection raised, int64_t target) const;
  /// In units of the input's fuel.
  uint64_t estimateCost(Selection raised, int64_t target) const;
  void learnCost(Selection raised, int64_t target, uint64_t fuel);

private:
  /// A value for each free size.
  using Point = std::vector<int64_t>;
  /// From the worst to the best.
  enum class Outcome : uint8_t { Undefined, Unfinished, Poison, Good };
  using Trial = llvm::function_ref<Outcome(const Point &)>;

  struct Direction {
    /// The free size that this direction raises.
    unsigned size;
    /// How much each free size gains when `size` gains 1.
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
