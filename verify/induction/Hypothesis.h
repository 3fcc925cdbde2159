#pragma once

#include "verify/induction/Groundwork.h"
#include "verify/induction/Tactics.h"

namespace assay::prover {

/// Where one attempt cuts the two sides, and the invariants that it has there so far.
class CutPoints {
public:
  CutPoints(const InductionContext &context, const InductionConfig &config);

  const InductionConfig &config() const { return configuration; }
  const Flow &flowOf(Side side, core::FunctionId function) const {
    return configuration.loops->flows[side][function];
  }
  Invariant &module(Side side) { return *ofModule[side]; }
  Invariant &loop(Side side, LoopSite site);

  struct Summary {
    Invariant *call = nullptr;
    Invariant *result = nullptr;
  };
  /// Empty if calls to the function are inlined.
  Summary summary(Side side, core::FunctionId function) const {
    return summaries[side].lookup(function);
  }

  /// What a function and its namesake on the other side may do, with the public globals numbered by
  /// their position in the interface. Nothing if they must be taken to reach every global.
  std::optional<core::EffectSummary> boundedEffectsOf(Side side, core::FunctionId function) const;

  std::deque<Invariant> &all() { return invariants; }
  const std::deque<Invariant> &all() const { return invariants; }

private:
  Invariant &add(Invariant::Kind kind, Side side, LoopSite site, Invariant *inputHalf);
  void summarise(core::FunctionId input, core::FunctionId output);

  const InductionContext &context;
  InductionConfig configuration;
  std::deque<Invariant> invariants;
  BySide<std::vector<core::EffectSummary>> effects;
  BySide<Invariant *> ofModule{};
  BySide<std::map<LoopSite, Invariant *>> ofLoops;
  BySide<llvm::DenseMap<core::FunctionId, Summary>> summaries;
};

} // namespace assay::prover
