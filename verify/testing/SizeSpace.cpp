#include "verify/testing/SizeSpace.h"

#include <cmath>
#include <random>

namespace assay {

/// Large enough for a stencil to have an inside, and for every loop to go round twice.
constexpr int64_t smallSize = 3;

SizeSpace::Outcome SizeSpace::findBase(Trial trial) {
  const llvm::ArrayRef<unsigned> free = relations.freeSizes();
  std::optional<Outcome> best;
  const auto offer = [&](auto sizeAt) {
    Point point;
    for (const unsigned size : free)
      point.push_back(sizeAt(relations.isScalar(size)));
    if (const Outcome outcome = trial(point); outcome > best) {
      best = outcome;
      base = point;
    }
    return best == Outcome::Good || best == Outcome::Unfinished;
  };
  // A scalar may be a count, or else an index.
  for (const int64_t size : {smallSize, int64_t{4}, int64_t{2}, int64_t{1}})
    for (const int64_t scalar : {size, int64_t{1}, int64_t{0}})
      if (offer([&](bool isScalar) { return isScalar ? scalar : size; }) || free.empty())
        return *best;
  constexpr unsigned randomTries = 128;
  constexpr std::array<int64_t, 6> assorted = {2, smallSize, smallSize, 5, 8, 16};
  std::minstd_rand random;
  for (unsigned tries = 0; tries < randomTries; ++tries)
    if (offer([&](bool) { return assorted[random() % assorted.size()]; }))
      return *best;
  // A loop with constant bounds may need that many elements. Then what can be small becomes so.
  for (const int64_t size : {64, 256, 1024, 4096})
    for (const int64_t scalar : {smallSize, int64_t{0}})
      if (offer([&](bool isScalar) { return isScalar ? scalar : size; })) {
        for (int64_t &each : base)
          if (const int64_t old = std::exchange(each, smallSize); trial(base) < *best)
            each = old;
        return *best;
      }
  return *best;
}

std::optional<SizeSpace::Point> SizeSpace::findSteps(unsigned size, Outcome wanted,
                                                     Trial trial) const {
  // Past the slack that the random sizes of a base may have.
  constexpr int64_t gain = 16;
  const auto works = [&](const Point &steps) {
    Point point = base;
    for (auto [value, step] : llvm::zip_equal(point, steps))
      value += gain * step;
    const Outcome outcome = trial(point);
    return outcome >= wanted || outcome == Outcome::Unfinished;
  };
  for (const int64_t factor : {0, 1, 2, 4, 16})
    for (const bool raisesScalars : {false, true}) {
      Point steps;
      for (const unsigned other : relations.freeSizes())
        steps.push_back(raisesScalars || !relations.isScalar(other) ? factor : 0);
      steps[size] = 1;
      if (!works(steps))
        continue;
      for (const auto [other, step] : llvm::enumerate(steps))
        if (const int64_t old = step; other != size && old != 0) {
          step = 0;
          if (!works(steps))
            step = old;
        }
      return steps;
    }
  return std::nullopt;
}

bool SizeSpace::explore(RandomTester &tester, const Sampler &inputs, uint64_t limit,
                        uint64_t &fuel) {
  bool stopsAtOpaqueOp = false;
  unsigned trials = 0;
  const auto trial = [&](const Point &point) {
    const std::optional<std::vector<int64_t>> sizes = relations.complete(point);
    if (!sizes || fuel == 0 || (stopsAtOpaqueOp && trials > 8))
      return Outcome::Undefined;
    ++trials;
    // Each trial gets the same values, so that only the sizes tell them apart.
    Sampler same = inputs;
    const Trace &trace = tester.runInputOnly(same.draftAtSizes(entry, *sizes), same, limit);
    fuel -= std::min(fuel, tester.inputFuelSpent());
    stopsAtOpaqueOp = trace.outcome.ending == Ending::Unsupported;
    if (trace.outcome.ending == Ending::OutOfFuel)
      return Outcome::Unfinished;
    if (trace.outcome.ending != Ending::Returned)
      return Outcome::Undefined;
    return showsPoison(trace) ? Outcome::Poison : Outcome::Good;
  };
  // The runs themselves need the rest.
  const uint64_t reserved = fuel / 2;
  fuel -= reserved;
  const Outcome outcome = findBase(trial);
  constexpr size_t mostDimensions = 16;
  // Other data, such as smaller indices, may do where these did not.
  const bool isWorthRunning = outcome != Outcome::Undefined || !stopsAtOpaqueOp;
  for (const unsigned size :
       llvm::seq(isWorthRunning ? std::min(base.size(), mostDimensions) : 0)) {
    Point alone(base.size());
    alone[size] = 1;
    directions.push_back({size, findSteps(size, outcome, trial).value_or(alone)});
  }
  fuel += reserved;
  return isWorthRunning;
}

std::optional<std::vector<int64_t>> SizeSpace::sizesAt(Selection raised, int64_t target) const {
  Point point = base;
  for (const auto [index, direction] : llvm::enumerate(directions)) {
    const int64_t gain = target - base[direction.size];
    if ((raised >> index & 1) == 0)
      continue;
    if (gain < 0)
      point[direction.size] = target;
    else
      for (auto [value, start, step] : llvm::zip_equal(point, base, direction.steps))
        value = std::max(value, start + gain * step);
  }
  return relations.complete(point);
}

uint64_t SizeSpace::estimateCost(Selection raised, int64_t target) const {
  auto cost = static_cast<double>(baseCost);
  for (const auto [index, direction] : llvm::enumerate(directions))
    if ((raised >> index & 1) != 0)
      cost *= std::pow(growth(direction, target), direction.exponent);
  return static_cast<uint64_t>(std::clamp(cost, 1.0, 0x1p60));
}

void SizeSpace::learnCost(Selection raised, int64_t target, uint64_t fuel) {
  if (raised == 0)
    baseCost = std::max(baseCost, fuel);
  if (!llvm::has_single_bit(raised))
    return;
  Direction &direction = directions[llvm::countr_zero(raised)];
  if (growth(direction, target) < 2 || target < direction.largestTried)
    return;
  direction.largestTried = target;
  direction.exponent =
      std::max(0.0, std::log(static_cast<double>(fuel) / static_cast<double>(baseCost)) /
                        std::log(growth(direction, target)));
}

} // namespace assay
