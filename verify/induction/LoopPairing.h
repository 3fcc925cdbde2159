#pragma once

#include "verify/Sides.h"
#include "verify/induction/CallGraph.h"
#include "verify/induction/Invariant.h"

namespace assay::prover {

/// A guess at which loop of the input each loop of the output came from.
struct LoopPairing {
  /// By function. Those of the output have their heads where those of the input do, if they can.
  BySide<std::vector<Flow>> flows;
  /// By loop of the output.
  std::map<LoopSite, LoopSite> origins;

  static LoopPairing of(const Sides &sides, const CallGraph &inputCalls);
};

/// The function of the other side that has the same name and a body.
std::optional<core::FunctionId> namesakeOf(const core::Function &function,
                                           const core::Program &other);

} // namespace assay::prover
