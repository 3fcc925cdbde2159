#pragma once

#include "interpreter/machine/Machine.h"
#include "interpreter/scenario/Scenario.h"

namespace assay {

/// What the environment sees when it gets control: at an external call, a print or a return.
struct Observation {
  /// The site of the end of a start-up that has no code.
  static constexpr core::SiteId nowhere = ~core::SiteId{0};

  /// The external function that is called, the print, the opaque op, or the entry that returns from
  /// a callback. Null if start-up or a call of the scenario has returned.
  const core::Function *external = nullptr;
  core::SiteId site = 0;
  /// `Machine::pathTaint` at this point.
  core::Taint pathTaint = core::Taint::None;
  /// Two consecutive ranges in `Trace::data`: the arguments or results, then the shared objects in
  /// handle order.
  uint32_t first = 0;
  uint32_t valueCount = 0;
  uint32_t objectCount = 0;

  bool endsStep() const { return !external; }
  bool endsCallback() const { return external && !external->isExternal; }
  bool isOpaqueOp() const { return external && external->isPlainOpaqueOp; }
  bool isExternalCall() const {
    return external && external->isExternal && !external->isPrint && !isOpaqueOp();
  }
};

/// What the environment saw of one run. Step 0 is start-up, and step `n` is call `n - 1`.
struct Trace {
  std::vector<Observation> observations;
  std::vector<InterfaceValue> data;
  /// How the last step ended. `Returned` if every step did.
  Outcome outcome;
  core::Taint pathTaint = core::Taint::None;
  uint32_t finishedSteps = 0;
  /// The scenario named an object that was not there, or had another type.
  bool missedObject = false;
  /// One for each step, an unfinished one included, if the runner is profiling.
  std::vector<Profile> profiles;

  llvm::ArrayRef<InterfaceValue> values(const Observation &observation) const {
    return llvm::ArrayRef(data).slice(observation.first, observation.valueCount);
  }
  llvm::ArrayRef<InterfaceValue> objects(const Observation &observation) const {
    return llvm::ArrayRef(data).slice(observation.first + observation.valueCount,
                                      observation.objectCount);
  }
};

} // namespace assay
