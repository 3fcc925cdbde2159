#pragma once

#include "interpreter/machine/SymbolicData.h"
#include "verify/fingerprint/Algebra.h"
#include "verify/kernel/Kernel.h"

#include "llvm/ADT/DenseSet.h"

namespace assay::fingerprints {

/// The ways in which a side leaves a value open. The input may drop those that the output lacks.
struct Freedoms {
  bool poisons = false;
  bool chooses = false;
  llvm::SmallDenseSet<uint32_t, 4> licences = {};

  /// Those that `other` lacks.
  Freedoms without(const Freedoms &other) const;
  bool empty() const { return !poisons && !chooses && licences.empty(); }
};

/// How the two runs of one attempt are to compute.
struct Rules {
  Laws laws;
  /// The input has float arithmetic that may be regrouped.
  bool regroups = false;
  /// Some buffer that may overlap another is written. A load from one then depends on all stores
  /// so far.
  bool ordersStores = false;
  Freedoms dropped = {};
};

/// The symbolic data of one side's run, and what that run does besides computing its results.
class SymbolicRun final : public SymbolicData {
public:
  /// `contents` has a table for each argument. `input` is null for the input's own run.
  SymbolicRun(const Kernel &kernel, llvm::ArrayRef<core::Table> contents, const Rules &rules,
              const SymbolicRun *input);

  bool evaluate(const core::Instruction &instruction, core::Word *frame) override;
  bool gather(const Elements &array, const core::Word &position, core::Word &result) override;
  void noteLoad(const Elements &array, int64_t position, core::Word &result) override;
  void noteStore(const Elements &buffer, int64_t position, const core::Word &value) override;
  bool allowsUseOf(const Elements &first, const Elements &second) override;
  void notePoisonArray() override { hasPoisonArray = true; }

  /// What the output does that the input does not. Empty if nothing.
  llvm::StringRef findExcess() const;

  bool mayHaveCancelled() const { return algebra.mayHaveCancelled; }

  Freedoms freedoms;
  /// Whether data decides if some value is poison.
  bool mayMakePoison = false;
  bool hasGuards = false;
  bool needsOrderedStores = false;

private:
  std::optional<unsigned> argumentOf(const Elements &array) const;
  std::optional<unsigned> overlappingArgumentOf(const Elements &array) const;
  bool mayRegroup(const core::Instruction &instruction, uint64_t exact);
  void noteGrouping(const core::Instruction &instruction, const core::Word *frame, uint64_t result);
  uint64_t compute(const core::Instruction &instruction, const core::Word *frame);
  bool choose(const core::Instruction &instruction, core::Word *frame);
  void approximate(const core::Instruction &instruction, core::Word *frame);
  void guard(const core::Instruction &instruction, const core::Word &condition);
  uint64_t memoryState() const {
    return Algebra::combine(streak.argument, streak.before, streak.sum);
  }

  const Kernel &kernel;
  llvm::ArrayRef<core::Table> contents;
  const Rules &rules;
  const SymbolicRun *input;
  Algebra algebra;
  /// By argument.
  llvm::SmallVector<bool> overlaps, isWritable;

  /// The input's guards on data, and its float arithmetic that may not be regrouped.
  llvm::DenseSet<uint64_t> guards, exactSteps;
  /// For each regrouped sum or product of the output, the two parts that it was made of.
  llvm::DenseMap<uint64_t, uint64_t> groupings;
  bool groupsInTwoWays = false;
  /// The output's choices.
  llvm::DenseSet<uint64_t> choices;
  uint64_t arbitraryValues = 0;
  bool hasNewGuard = false;
  bool hasPoisonArray = false;
  /// By argument: a bit for each position that was written, in words of 64.
  std::vector<llvm::DenseMap<int64_t, uint64_t>> written;

  /// The latest stores that all went to one argument. Their order does not matter.
  struct Streak {
    unsigned argument = 0;
    /// The state of memory before them.
    uint64_t before = 0;
    /// Of a fingerprint of each position with its last value.
    uint64_t sum = 0;
    llvm::DenseMap<int64_t, uint64_t> values = llvm::DenseMap<int64_t, uint64_t>();
  };
  Streak streak;
};

} // namespace assay::fingerprints
