#pragma once

#include "interpreter/machine/Machine.h"
#include "interpreter/scenario/Scenario.h"

namespace assay {

/// A moment at which the outside has control.
struct Observation {
  /// The site of the end of a start-up that has no code.
  static constexpr core::SiteId nowhere = ~core::SiteId{0};

  /// The external function that is called, or the print. Null if start-up or a public call has
  /// returned.
  const core::Function *external = nullptr;
  core::SiteId site = 0;
  /// The machine's path marks at that moment.
  core::Taint pathTaint = core::Taint::None;
  /// Runs in `Trace::data`: the arguments or results, then the shared objects in handle order.
  uint32_t first = 0;
  uint32_t valueCount = 0;
  uint32_t objectCount = 0;

  bool endsStep() const { return !external; }
};

/// What the outside saw of one run. Step 0 is start-up, and step `n` is call `n - 1`.
struct Trace {
  std::vector<Observation> observations;
  std::vector<Datum> data;
  /// `Returned` if every step did.
  Outcome outcome;
  core::Taint pathTaint = core::Taint::None;
  uint32_t finishedSteps = 0;
  /// The use named an object that was not there, or had another type.
  bool missedObject = false;
  /// By step, the unfinished one too, if the runner is profiling.
  std::vector<Profile> profiles;

  llvm::ArrayRef<Datum> values(const Observation &observation) const {
    return llvm::ArrayRef(data).slice(observation.first, observation.valueCount);
  }
  llvm::ArrayRef<Datum> objects(const Observation &observation) const {
    return llvm::ArrayRef(data).slice(observation.first + observation.valueCount,
                                      observation.objectCount);
  }
};

} // namespace assay
