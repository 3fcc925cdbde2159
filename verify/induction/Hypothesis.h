#pragma once

#include "verify/induction/Footprints.h"
#include "verify/induction/Groundwork.h"
#include "verify/induction/Tactics.h"

namespace assay::prover {

/// Where one attempt cuts the two sides, and the invariants that it has there so far.
class Hypothesis {
public:
  Hypothesis(const Groundwork &groundwork, const Tactics &tactics);

  const Tactics &tactics() const { return chosen; }
  const Flow &flowOf(Side side, core::FunctionId function) const {
    return chosen.loops->flows[side][function];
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

  /// Of the function and its namesake together.
  Footprint footprintOf(Side side, core::FunctionId function) const;

  std::deque<Invariant> &all() { return invariants; }
  const std::deque<Invariant> &all() const { return invariants; }

private:
  Invariant &add(Invariant::Kind kind, Side side, LoopSite site, Invariant *partner);
  void summarise(core::FunctionId input, core::FunctionId output);

  const Groundwork &groundwork;
  Tactics chosen;
  std::deque<Invariant> invariants;
  BySide<std::vector<Footprint>> footprints;
  BySide<Invariant *> ofModule{};
  BySide<std::map<LoopSite, Invariant *>> ofLoops;
  BySide<llvm::DenseMap<core::FunctionId, Summary>> summaries;
};

} // namespace assay::prover
