#pragma once

#include "verify/driver/ModuleCheck.h"
#include "verify/testing/Comparison.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"

#include <deque>
#include <string>

namespace assay {

/// The options with these assumptions in place of the granted ones. One that the user has not
/// granted is taken as narrowly as a `conditional` verdict allows.
CheckOptions assuming(CheckOptions options, AssumptionSet assumed);

/// A scenario that shows a difference, and the assumptions under which it was found.
struct FoundScenario {
  std::string text;
  AssumptionSet assumed;
};

/// Finds out which assumptions a witness breaks, by replaying it under them.
class WitnessReplayer {
public:
  WitnessReplayer(const ModulePair &modules, const CheckOptions &options)
      : modules(modules), options(options) {}

  /// Whether the scenario no longer shows its difference under these assumptions.
  bool rulesOut(AssumptionSet assumed, const FoundScenario &scenario);
  /// A minimal part of `pool` that, with `given`, rules out all the scenarios. The whole pool must.
  AssumptionSet findMinimal(AssumptionSet given, AssumptionSet pool,
                            llvm::ArrayRef<FoundScenario> scenarios);

private:
  struct Lowered {
    Sides sides;
    llvm::StringMap<RunVerdict> verdicts = {};
  };

  RunVerdict replay(AssumptionSet assumed, const std::string &text);

  const ModulePair &modules;
  const CheckOptions &options;
  std::deque<Lowered> lowered;
  std::optional<bool> hasApproximations;
};

} // namespace assay
