#pragma once

#include "interpreter/scenario/Trace.h"
#include "verify/coverage/Probe.h"

namespace assay {

/// How much of the changed code has taken part in a comparison.
class ChangeCoverage {
public:
  explicit ChangeCoverage(const Sides &sides);

  /// Takes in one use, of which the sides agreed on the first `agreedSteps` steps.
  void addRuns(const Trace &input, const Trace &output, uint32_t agreedSteps);

  /// The probes in the code that these entries may reach, or start-up if there are none.
  std::vector<Probe *> probesOf(llvm::ArrayRef<EntryId> entries);
  /// Whether one result of the changed code that is always poison leaves these entries unchecked.
  /// Poison from uninitialized memory is mostly an oversight in a test, and always does. Other
  /// poison does not if the changed code yields something else, or was folded to a poison constant.
  bool mindsPoison(llvm::ArrayRef<EntryId> entries);
  bool reachesProbe(llvm::ArrayRef<EntryId> entries) const;
  /// Whether any probe has ever been suspect.
  bool hasSuspects() const { return hasSuspected; }
  bool hasRunAnyProbe() const { return openProbes != allProbes; }

private:
  struct FunctionProbes {
    std::vector<Probe> probes;
    llvm::SmallVector<core::FunctionId, 2> callees;
    /// How many of the probes no run has hit.
    size_t open = 0;
    /// It, or a function that it may call, has probes.
    bool reachesProbe = false;
  };

  llvm::SmallVector<core::FunctionId> rootsOf(Side side, llvm::ArrayRef<EntryId> entries) const;
  void addStep(Side side, const Trace &trace, const Profile &profile, bool hasAgreed);
  static void markCallers(std::vector<FunctionProbes> &all);

  const Sides &sides;
  BySide<std::vector<FunctionProbes>> functions;
  size_t allProbes = 0;
  size_t openProbes = 0;
  bool hasSuspected = false;
  bool hasOutputShownPoison = false;
  bool hasUninitializedMemory;
};

/// Whether the outside saw poison in a value or an element.
bool showsPoison(const Trace &trace);

} // namespace assay
