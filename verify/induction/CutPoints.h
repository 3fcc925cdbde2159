#pragma once

#include "verify/induction/InductionContext.h"
#include "verify/induction/LoopPairing.h"

#include <set>

namespace assay::prover {

/// The heuristics of one induction attempt.
struct InductionConfig {
  const LoopPairing *loops = nullptr;
  /// Loops of the input that are treated as unpaired, whatever `loops` says.
  std::set<LoopSite> unpaired = {};
  /// How many iterations of an unpaired loop are unrolled before it is cut.
  unsigned unpairedRounds = 0;
  /// How many iterations of a paired loop are unrolled before it is cut.
  unsigned pairedRounds = 0;
  /// In instructions, including inlined callees. A function that is larger or recursive is
  /// summarised, if both sides have it.
  size_t largestInlined = 0;
  /// Whether to ask the solver before giving up any candidate.
  bool isThorough = false;
  bool infersRanges = false;
  /// Whether to try `Counting` candidates, which tie loop counters to the number of iterations.
  bool countsRounds = false;
};

/// The cut points of one attempt, each with the `Invariant` that is assumed there so far. There is
/// one between calls, one at each loop head, and one at the start and return of each summarised
/// function.
class CutPoints {
public:
  CutPoints(const InductionContext &context, const InductionConfig &config);

  const InductionConfig &config() const { return configuration; }
  const ControlFlowInfo &flowOf(Side side, core::FunctionId function) const {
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

  /// The joint effects of a function and its namesake on the other side, with the public globals
  /// numbered by their position in the interface. Nothing if they may reach every global, or if the
  /// configuration is thorough.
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

/// Names a cut point for the user, such as "the input's loop in @f at line 3".
std::string nameCut(const Invariant &invariant, const InductionContext &context);

/// Puts the invariants into words, with a line for each cut point that was reached.
std::vector<std::string> explain(const CutPoints &cutPoints, const InductionContext &context);

} // namespace assay::prover
