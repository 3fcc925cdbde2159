#include "verify/testing/LongRuns.h"

#include "verify/testing/SizeSpace.h"

#include <map>
#include <set>

namespace assay {

/// The program's constants, each with whether it steers a loop as a step, a bound or a divisor.
static std::map<int64_t, bool> thresholdsOf(const core::Program &program) {
  constexpr uint64_t largest = 1 << 24;
  constexpr unsigned widest = 16;
  using enum core::Primitive;
  std::map<int64_t, bool> found;
  for (const core::Function &function : program.functions) {
    llvm::DenseMap<core::Slot, int64_t> constants;
    for (const core::Reg reg : function.constants)
      if (const llvm::APInt magnitude = core::readBits(&function.frame[reg.slot], reg.type).abs();
          !reg.type.isFloat() && reg.type != core::storageType && magnitude.ugt(1) &&
          magnitude.ule(largest))
        found.try_emplace(constants[reg.slot] = static_cast<int64_t>(magnitude.getZExtValue()));
    llvm::DenseSet<core::Slot> variables;
    for (const core::Instruction &each : function.code)
      if (each.opcode == core::Opcode::Copy)
        variables.insert(each.result);
    for (const auto [index, each] : llvm::enumerate(function.code)) {
      if (each.opcode != core::Opcode::ComputeNarrow)
        continue;
      const core::Primitive primitive = each.op.primitive;
      // A counted loop checks its step for overflow straight after it has added it.
      const core::Instruction &next = function.code[index + 1];
      const bool isStep = primitive == Add && variables.contains(each.a) && next.a == each.result &&
                          (next.opcode == core::Opcode::Copy || next.b == each.a);
      if (constants.contains(each.b) &&
          (isStep || llvm::is_contained({SLess, SDiv, UDiv, SRem, URem}, primitive)))
        found[constants.at(each.b)] = true;
      // A counter that is cut down to a few bits wraps there.
      if (const unsigned width = each.op.result.width();
          primitive == Trunc && width > 1 && width <= widest)
        found[int64_t{1} << (width - 1)] = found[int64_t{1} << width] = true;
    }
  }
  return found;
}

std::vector<Threshold> findThresholds(const Sides &sides) {
  const std::map<int64_t, bool> before = thresholdsOf(sides.input);
  const std::map<int64_t, bool> after = thresholdsOf(sides.output);
  std::map<int64_t, bool> all;
  for (const auto &[value, steers] :
       llvm::concat<const std::pair<const int64_t, bool>>(before, after))
    all[value] |= steers;

  // An unrolled loop has hundreds of constants, so each group is thinned out, from its largest
  // down.
  constexpr size_t mostInGroup = 12;
  std::map<std::pair<bool, bool>, std::vector<int64_t>> groups;
  for (const auto [value, steers] : llvm::reverse(all))
    groups[{before.contains(value) != after.contains(value), steers}].push_back(value);
  std::vector<Threshold> thresholds;
  for (const auto &[kind, values] : groups)
    for (size_t index = 0; index < values.size();
         index += llvm::divideCeil(values.size(), mostInGroup))
      thresholds.push_back({values[index], kind.first, kind.second});
  std::ranges::reverse(thresholds);
  // Some runs are long whatever the constants are, since a limit may be a product or a shift.
  for (const int64_t value : {4, 20, 300, 4'200, 70'000})
    thresholds.push_back({value, /*isNew=*/value > 300, /*steersLoop=*/true});
  return thresholds;
}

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

  /// Both subtract what they spend from `fuel`.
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
           std::optional<double> background = std::nullopt);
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
    // The first target gives a second tile of several elements, even in a loop that starts at 1.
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
                    std::optional<double> background) {
  const std::optional<std::vector<int64_t>> sizes = space.sizesAt(plan.raised, plan.target);
  if (!sizes)
    return true;
  // Making the arguments and comparing the results cost something too.
  constexpr uint64_t overhead = 2'000;
  const RunVerdict verdict =
      tester.runDraft(inputs.draftAtSizes(entry, *sizes, background), inputs, limit);
  fuel -= std::min(fuel, tester.fuelSpent() + overhead);
  // Once the output runs out of fuel the verdict is `unknown` at best, and each further try would
  // take as long.
  hasBase &= verdict != RunVerdict::OutputOutOfFuel || ++endlessOutputs < 2;
  const bool hasEnded = verdict != RunVerdict::InputOutOfFuel;
  const uint64_t cost = std::max(tester.inputFuelSpent(), tester.fuelSpent() / 2);
  if (verdict != RunVerdict::InputUndefined)
    space.learnCost(plan.raised, plan.target, cost * (hasEnded ? 1 : 2));
  return hasEnded;
}

void EntryRuns::runOnUniformData(const Plan &plan, uint64_t limit, uint64_t &fuel) {
  constexpr double extreme = std::numeric_limits<double>::infinity();
  for (const double background : {0.0, -1.0, 7.0, 1.0, -extreme, extreme})
    if (isOpen() && hasArrays && fuel != 0 && (plan.raised == 0 || std::isfinite(background)))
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
  // Small sizes come first, so that a witness is small, and the cost of larger sizes is known.
  std::ranges::sort(plans, {}, [](const Plan &plan) {
    return std::tuple(plan.rank > 0 && !plan.isNew, plan.target, plan.raised);
  });
  withFuelReserved(fuel, /*reserved=*/hasArrays ? fuel / 4 : 0, [&] {
    for (Plan &plan : plans)
      if (isOpen() && fuel != 0 && space.estimateCost(plan.raised, plan.target) <= limit / 2)
        plan.isDone = run(plan, limit, fuel);
  });
  runOnUniformData({0, 0, 0, false}, limit, fuel);
  for (const Plan &plan : plans)
    if (plan.isDone && plan.rank <= 1)
      runOnUniformData(plan, limit, fuel);
}

void EntryRuns::runCostlyPlans(IsCovered isCovered, uint64_t &fuel) {
  if (baseRuns == 0 && isCovered(entry))
    return;
  // Half of the fuel is left for the output.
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
  if (space.estimateCost(0, 0) > sampleFuel)
    withFuelReserved(fuel, fuel - fuel / 4, [&] {
      runOrdinarySamples(fuel);
      if (const uint64_t cost = space.estimateCost(0, 0); 8 * cost < fuel)
        runOnUniformData({0, 0, 0, false}, 2 * cost, fuel);
    });
}

} // namespace

std::vector<EntryId> runAtThresholdSizes(const Sides &sides, const CheckOptions &options,
                                         llvm::ArrayRef<Threshold> thresholds,
                                         llvm::ArrayRef<EntryId> entries, RandomTester &tester,
                                         IsCovered isCovered) {
  uint64_t fuel = fuelForLongRuns(options);
  // Under a tight budget, the cheap runs are all that there can be.
  constexpr uint64_t leastForCheapRuns = 1 << 22;
  uint64_t cheapFuel = std::max(fuel / 32, std::min(fuel, leastForCheapRuns));
  fuel -= cheapFuel;

  const auto spendShare = [](uint64_t &pool, size_t parts, auto spend) {
    if (const uint64_t share = pool / parts; share != 0)
      withFuelReserved(pool, pool - share, [&] { spend(pool); });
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
                      llvm::ArrayRef<Threshold> thresholds, llvm::ArrayRef<EntryId> entries,
                      RandomTester &tester) {
  constexpr int64_t usualCalls = 300;
  constexpr int64_t mostCalls = 2'500;
  int64_t calls = usualCalls;
  for (const Threshold threshold : thresholds)
    if (2 * threshold.value < mostCalls)
      calls = std::max(calls, 2 * threshold.value + 1);

  Sampler inputs(sides, options.seed);
  // Each call is followed by an observation of all shared objects, whatever it does.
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
  // Enough calls to overflow a 16-bit counter, if the call is cheap.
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
