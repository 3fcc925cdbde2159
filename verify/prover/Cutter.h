#pragma once

#include "interpreter/core/Flow.h"
#include "verify/prover/Behaviour.h"

namespace assay::prover {

using core::Flow;

/// A loop of one side.
struct LoopSite {
  core::FunctionId function = 0;
  core::BlockId head = 0;

  auto operator<=>(const LoopSite &) const = default;
};

/// Lets an `SymbolicExecutor` cover runs of any length. Where a loop or a call is *cut*, the state is
/// replaced by any that an invariant allows, so that one pass stands for all.
class CutPointHandler {
public:
  virtual ~CutPointHandler() = default;

  virtual const Flow &flowOf(core::FunctionId function) = 0;
  /// By global: its object. Numbers that it leaves out, up to `globalCount`, stay unused.
  virtual llvm::ArrayRef<ObjectId> globalObjects() const = 0;
  virtual ObjectId globalCount() const = 0;

  enum class Treatment : uint8_t { Unroll, Cut, Unreachable };
  /// For a state at the head of a loop, after so many rounds. Some input avoids a conditional one.
  virtual Treatment treat(LoopSite loop, const State &state, unsigned rounds,
                          unsigned conditionalRounds) = 0;
  virtual void enterLoop(LoopSite loop, State &state) = 0;
  /// These are about the innermost loop that is cut. A path ends where it repeats.
  virtual void repeatLoop(const State &state) = 0;
  virtual void leaveLoop() = 0;

  virtual bool summarises(core::FunctionId function) const = 0;
  /// Turns the state's values from arguments into results. Returns false if the call never ends.
  virtual bool callSummary(core::FunctionId function, State &state) = 0;

  /// Whether anything can tell one NaN from another.
  virtual bool seesNaNBits() const = 0;
  /// The outcome of a choice, whose `variable` is the plainest one.
  virtual Term choose(const SymbolicChoice &choice, const State &state) = 0;
};

} // namespace assay::prover
