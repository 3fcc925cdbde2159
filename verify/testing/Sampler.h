#pragma once

#include "interpreter/scenario/Runner.h"
#include "verify/Sides.h"

namespace assay {

/// How many numbers of an argument may determine the length of a run: its dynamic sizes, or the
/// argument itself if it is an integer that is wide enough to count.
size_t sizeCount(core::BoundaryType type);

/// The nearest float, or the integer that wraps to `number`.
llvm::APInt bitsOfNumber(core::ScalarType type, double number);

/// Generates random scenarios. It favours values that tend to expose faults: small ones,
/// boundaries, the modules' own constants and their neighbours, and repeats. A *draft* fixes only
/// which entries are called, and the sampler supplies the values while the input runs. One seed
/// gives one sequence on every platform.
class Sampler final : public InputSource {
public:
  Sampler(const Sides &sides, uint64_t seed);

  /// Drafts a scenario. The entries, if any, take turns to be called first.
  Scenario draft(llvm::ArrayRef<EntryId> entries, size_t turn, unsigned mostCalls);
  /// Drafts one call with a number for each of the entry's `sizeCount` sizes. Its arrays overlap
  /// nothing, and hold moderate values that tell their positions apart. With a `background`, they
  /// hold that value everywhere, except perhaps at their end.
  Scenario draftAtSizes(EntryId entry, llvm::ArrayRef<int64_t> sizes,
                        std::optional<double> background = std::nullopt);
  /// Drafts a sequence of this many calls with small arguments.
  Scenario draftSequence(llvm::ArrayRef<EntryId> entries, size_t calls);
  /// From now on, scenarios also do what only an assumption rules out, and few callers do: they
  /// pass poison, read-only memory and overlays, and call back into these entries.
  void breakAssumptions(llvm::ArrayRef<EntryId> entries) { callbackEntries = entries; }

  /// Draws other outcomes for these choices.
  std::vector<Choice> rechoose(llvm::ArrayRef<Choice> choices);

  InterfaceValue supply(ScenarioPoint moment, unsigned position, core::BoundaryType type,
                        llvm::ArrayRef<SharedObject> shared) override;
  std::optional<Value> overwrite(ScenarioPoint moment, Handle handle,
                                 const Value &current) override;
  std::optional<EntryId> callBack(ScenarioPoint moment) override;

private:
  Value sample(core::ScalarType type);
  Value sampleArray(core::ScalarType element, int64_t length);
  Value sampleModerate(core::ScalarType type, bool isNegative);
  Value sampleModerateArray(core::ScalarType element, int64_t length);
  Value sampleUniformArray(core::ScalarType element, int64_t length, double background);
  uint64_t sampleSize();
  bool mayBreak(Assumption assumption) const {
    return callbackEntries && !interface.assumed.has(assumption);
  }
  void spoil(InterfaceValue &item, core::BoundaryType type);
  InterfaceValue supplyAny(core::BoundaryType type, llvm::ArrayRef<SharedObject> shared);
  InterfaceValue supplyAtSizes(core::BoundaryType type);
  InterfaceValue supplyShaped(core::BoundaryType type, llvm::ArrayRef<SharedObject> shared);
  /// The value of a `Write` to an array: poison marks the elements that stay.
  Value sampleChanges(const Value &array);

  llvm::APInt sampleInteger(unsigned width);
  llvm::APInt sampleFloat(core::ScalarType type);
  llvm::APInt randomBits(unsigned width);
  /// An integer that is one off the midpoint between two floats of some format.
  llvm::APInt nextToTie(unsigned width);
  uint64_t nextRandom();
  uint64_t below(uint64_t limit) { return nextRandom() % limit; }

  const Interface &interface;
  uint64_t state;
  std::vector<Value> integerConstants;
  std::vector<Value> floatConstants;
  /// The values drawn so far in this scenario, for repeats.
  llvm::SmallVector<Value, 8> recent;
  /// Set by `breakAssumptions`.
  std::optional<llvm::ArrayRef<EntryId>> callbackEntries;
  /// Some scenarios keep to small values, so that loops over their arguments end.
  bool prefersSmall = false;
  /// The value of most dynamic sizes in this scenario.
  std::optional<uint64_t> usualSize;
  /// The numbers of `draftAtSizes` that no argument has taken yet.
  std::optional<llvm::ArrayRef<int64_t>> givenSizes;
  std::optional<double> givenBackground;
  /// How many scenarios `draftAtSizes` has started. They take turns at the kinds of data.
  unsigned sizedScenarios = 0;
};

} // namespace assay
