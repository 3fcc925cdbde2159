#include "verify/testing/LongRuns.h"

#include "verify/testing/SizeSpace.h"
#include "verify/testing/Thresholds.h"

#include <set>

namespace assay {
namespace {

/// One call, with some free sizes at a target and the others small.
struct Plan {
  SizeSpace::Selection raised;
  int64_t target;
  /// Among the costly plans, a lower one goes first.
  unsigned rank;
  bool isNew;
  bool isDone = false;
};

/// The long runs of one entry.
class EntryRuns {
public:
  EntryRuns(const Sides &sides, const CheckOptions &options, EntryId entry, RandomTester &tester)
      : entry(entry), tester(tester), sampleFuel(options.limits.fuel),
        hasArrays(llvm::any_of(sides.interface.entries[entry].signature.arguments,
                               [](core::BoundaryType type) { return type.scalar.isArray(); })),
        inputs(sides, options.seed), space(sides, entry) {}

  /// Each of these takes what it spends from `fuel`.
  void runCheapPlans(llvm::ArrayRef<Threshold> thresholds, uint64_t &fuel);
  void runCostlyPlans(IsCovered isCovered, uint64_t &fuel);
  bool hasFinishedAny() const { return baseRuns != 0; }
  bool isOpen() const {
    return hasBase && !tester.entry(entry).witness && !tester.startUp().witness;
  }

  const EntryId entry;

private:
  void makePlans(llvm::ArrayRef<Threshold> thresholds);
  /// Returns whether the input ended within `limit`.
  bool run(const Plan &plan, uint64_t limit, uint64_t &fuel,
           std::optional<int> background = std::nullopt);
  /// On varied data, a minimum, a conjunction or a search is settled by the first few elements.
  void runOnUniformData(const Plan &plan, uint64_t limit, uint64_t &fuel);
  /// Runs a few ordinary samples whole, for the extreme values that the other runs lack.
  void runOrdinarySamples(uint64_t &fuel);
  /// Runs the smallest sizes on each kind of data. Returns whether they fit.
  bool runBase(uint64_t limit, uint64_t &fuel);

  RandomTester &tester;
  uint64_t sampleFuel;
  bool hasArrays;
  Sampler inputs;
  SizeSpace space;
  std::vector<Plan> plans;
  bool hasBase = false;
  unsigned baseRuns = 0;
  unsigned endlessOutputs = 0;
};

void EntryRuns::makePlans(llvm::ArrayRef<Threshold> thresholds) {
  constexpr unsigned mostSizesToPair = 6;
  const unsigned sizes = space.dimensions();
  std::set<std::pair<SizeSpace::Selection, int64_t>> seen;
  for (const auto [value, isNew, steersLoop] : thresholds)
    // The first gives a second tile of more than one element, even in a loop that starts at 1.
    for (const auto [rank, target] :
         llvm::enumerate(std::array{value + 4, 2 * value + 1, value + 1, value - 1, value})) {
      const auto add = [&](SizeSpace::Selection raised) {
        if (seen.insert({raised, target}).second)
          plans.push_back(
              {raised, target, static_cast<unsigned>(rank) + (steersLoop ? 0 : 2), isNew});
      };
      for (const unsigned first : llvm::seq(sizes)) {
        add(1U << first);
        for (const unsigned second : llvm::seq(rank == 0 && sizes <= mostSizesToPair ? first : 0))
          add(1U << first | 1U << second);
      }
      if (sizes != 0)
        add((1U << sizes) - 1);
    }
}

bool EntryRuns::run(const Plan &plan, uint64_t limit, uint64_t &fuel,
                    std::optional<int> background) {
  const std::optional<std::vector<int64_t>> sizes = space.sizesAt(plan.raised, plan.target);
  if (!sizes)
    return true;
  // Making the arguments and comparing the results cost something too.
  constexpr uint64_t overhead = 2'000;
  const RunVerdict verdict =
      tester.runDraft(inputs.draftAtSizes(entry, *sizes, background), inputs, limit);
  fuel -= std::min(fuel, tester.fuelSpent() + overhead);
  // The verdict is then `unknown` at best, and each further try would take as long.
  hasBase &= verdict != RunVerdict::OutputOutOfFuel || ++endlessOutputs < 2;
  const bool hasEnded = verdict != RunVerdict::InputOutOfFuel;
  const uint64_t cost = std::max(tester.inputFuelSpent(), tester.fuelSpent() / 2);
  if (verdict != RunVerdict::InputUndefined)
    space.learnCost(plan.raised, plan.target, cost * (hasEnded ? 1 : 2));
  return hasEnded;
}

void EntryRuns::runOnUniformData(const Plan &plan, uint64_t limit, uint64_t &fuel) {
  for (const int background : {0, -1, 7, 1})
    if (isOpen() && hasArrays && fuel != 0)
      run(plan, limit, fuel, background);
}

bool EntryRuns::runBase(uint64_t limit, uint64_t &fuel) {
  constexpr unsigned mostBaseRuns = 8;
  const uint64_t allowed = fuel / 8;
  for (const uint64_t atStart = fuel;
       baseRuns < mostBaseRuns && isOpen() && (fuel == atStart || atStart - fuel < allowed);
       ++baseRuns)
    if (fuel == 0 || !run({0, 0, 0, false}, limit, fuel))
      return false;
  return true;
}

void EntryRuns::runOrdinarySamples(uint64_t &fuel) {
  constexpr unsigned mostSamples = 8;
  const uint64_t limit = 2 * space.estimateCost(0, 0);
  for (unsigned sample = 0; sample < mostSamples && isOpen() && 2 * limit < fuel; ++sample) {
    tester.runDraft(inputs.draft(entry, 0, 1), inputs, limit);
    fuel -= std::min(fuel, tester.fuelSpent());
  }
}

void EntryRuns::runCheapPlans(llvm::ArrayRef<Threshold> thresholds, uint64_t &fuel) {
  const uint64_t limit = fuel / 32;
  hasBase = space.explore(tester, inputs, limit / 4, fuel);
  if (!hasBase)
    return;
  makePlans(thresholds);
  if (!runBase(limit, fuel))
    return;
  // Small ones first, so that a witness is small, and so that they tell what the next will cost.
  std::ranges::sort(plans, {}, [](const Plan &plan) {
    return std::tuple(plan.rank > 0 && !plan.isNew, plan.target, plan.raised);
  });
  const uint64_t reserved = hasArrays ? fuel / 4 : 0;
  fuel -= reserved;
  for (Plan &plan : plans)
    if (isOpen() && fuel != 0 && space.estimateCost(plan.raised, plan.target) <= limit / 2)
      plan.isDone = run(plan, limit, fuel);
  fuel += reserved;
  runOnUniformData({0, 0, 0, false}, limit, fuel);
  for (const Plan &plan : plans)
    if (plan.isDone && plan.rank <= 1)
      runOnUniformData(plan, limit, fuel);
}

void EntryRuns::runCostlyPlans(IsCovered isCovered, uint64_t &fuel) {
  if (baseRuns == 0 && isCovered(entry))
    return;
  // The output needs its half.
  if (!runBase(fuel / 2, fuel) && baseRuns == 0)
    return;
  std::ranges::sort(plans, {}, [&](const Plan &plan) {
    return std::tuple(plan.rank, !plan.isNew, space.estimateCost(plan.raised, plan.target),
                      plan.target, plan.raised);
  });
  // Once all the changed code has run, more runs are unlikely to show more.
  const uint64_t spare = fuel - fuel / 8;
  for (const Plan &plan : plans) {
    const uint64_t cost = space.estimateCost(plan.raised, plan.target);
    if (plan.isDone || !isOpen() || cost > fuel / 2)
      continue;
    if ((plan.isNew && fuel > spare + 2 * cost) || !isCovered(entry))
      run(plan, std::min(fuel / 2, 4 * cost), fuel);
  }
  if (uint64_t share = fuel / 4; space.estimateCost(0, 0) > sampleFuel) {
    fuel -= share;
    runOrdinarySamples(share);
    if (const uint64_t cost = space.estimateCost(0, 0); 8 * cost < share)
      runOnUniformData({0, 0, 0, false}, 2 * cost, share);
    fuel += share;
  }
}

} // namespace

std::vector<EntryId> runAtThresholdSizes(const Sides &sides, const CheckOptions &options,
                                       llvm::ArrayRef<EntryId> entries, RandomTester &tester,
                                       IsCovered isCovered) {
  const std::vector<Threshold> thresholds = findThresholds(sides);
  uint64_t fuel = fuelForLongRuns(options);
  // Under a tight budget, the cheap runs are all that there can be.
  constexpr uint64_t leastForCheapRuns = 1 << 22;
  uint64_t cheapFuel = std::max(fuel / 32, std::min(fuel, leastForCheapRuns));
  fuel -= cheapFuel;

  const auto spendShare = [](uint64_t &pool, size_t parts, auto spend) {
    uint64_t share = pool / parts;
    pool -= share;
    if (share != 0)
      spend(share);
    pool += share;
  };
  std::vector<std::unique_ptr<EntryRuns>> open;
  constexpr size_t mostEntries = 256;
  entries = entries.take_front(mostEntries);
  for (const auto [index, entry] : llvm::enumerate(entries))
    spendShare(cheapFuel, entries.size() - index, [&](uint64_t &share) {
      auto runs = std::make_unique<EntryRuns>(sides, options, entry, tester);
      runs->runCheapPlans(thresholds, share);
      if (runs->isOpen())
        open.push_back(std::move(runs));
    });
  // A few whole runs tell more than many that are cut off.
  constexpr size_t mostShares = 2;
  std::vector<EntryId> tooCostly;
  for (const auto [index, runs] : llvm::enumerate(open)) {
    spendShare(fuel, std::min(open.size() - index, mostShares),
               [&](uint64_t &share) { runs->runCostlyPlans(isCovered, share); });
    if (!runs->hasFinishedAny())
      tooCostly.push_back(runs->entry);
  }
  return tooCostly;
}

void runLongSequences(const Sides &sides, const CheckOptions &options,
                      llvm::ArrayRef<EntryId> entries, RandomTester &tester) {
  constexpr int64_t usualCalls = 300;
  constexpr int64_t mostCalls = 2'500;
  int64_t calls = usualCalls;
  for (const Threshold threshold : findThresholds(sides))
    if (2 * threshold.value < mostCalls)
      calls = std::max(calls, 2 * threshold.value + 1);

  Sampler inputs(sides, options.seed);
  // Each call shows all that is shared, whatever it does.
  const uint64_t overhead = calls * 100 * (1 + sides.interface.publicGlobals.size());
  uint64_t fuel = fuelForLongRuns(options) / 32;
  constexpr size_t mixedSequences = 4;
  constexpr size_t mostRepeated = 16;
  for (const size_t turn : llvm::seq(mixedSequences + std::min(entries.size(), mostRepeated))) {
    const auto called = turn < mixedSequences ? entries : entries.slice(turn - mixedSequences, 1);
    if (fuel < overhead || tester.runDraft(inputs.draftSequence(called, calls), inputs, fuel / 4) ==
                               RunVerdict::Differs)
      return;
    fuel -= std::min(fuel, tester.fuelSpent() + overhead);
  }
  // Past the range of 16 bits, if the call is cheap enough.
  constexpr uint64_t mostRepeats = 70'000;
  fuel = fuelForLongRuns(options) / 32;
  for (const auto [index, entry] : llvm::enumerate(entries.take_front(mostRepeated))) {
    const uint64_t share = fuel / (std::min(entries.size(), mostRepeated) - index);
    if (tester.repeatCall(entry, inputs, mostRepeats, share) == RunVerdict::Differs)
      return;
    fuel -= std::min(share, tester.fuelSpent());
  }
}

} // namespace assay
