#pragma once

#include "verify/induction/VisitCounts.h"

namespace assay::prover {

/// A guess at which loop of the input each loop of the output came from.
struct LoopPairing {
  /// By function.
  BySide<std::vector<Flow>> flows;
  /// By loop of the output.
  std::map<LoopSite, LoopSite> origins;

  bool hasLoops() const {
    return llvm::any_of(llvm::concat<const Flow>(flows.input, flows.output),
                        std::mem_fn(&Flow::hasLoops));
  }

  /// It goes by what the loops do. With counts, it also goes by how often they go round, and moves
  /// their heads to where the sides can meet: merging blocks or rotating a loop changes its head.
  static LoopPairing of(const Sides &sides, const VisitCounts &counts = VisitCounts());
};

} // namespace assay::prover
