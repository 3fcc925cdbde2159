#pragma once

#include "interpreter/semantics/ShapedRules.h"

namespace assay {

/// Follows a reduction of a parallel loop, whose order is open. As in `UnorderedReduction`, a sum
/// or product of floats has no exact answer, unless it is of whole numbers so small that no order
/// rounds. The loop computes the value itself, in a register, so that induction can match it with
/// that of a sequential loop.
class ParallelReduction {
public:
  ParallelReduction(Lowering &lowering, Combiner combiner, core::Reg initial);

  void add(core::Reg term);
  /// The result, given the value that the terms have in order.
  core::Reg finish(core::Reg value);

private:
  core::Reg isWhole(core::Reg value);

  Lowering &lowering;
  Combiner combiner;
  /// The same reduction of the terms' magnitudes, where rounding could matter.
  std::optional<core::Reg> magnitude;
  core::Reg areWhole;
};

/// The associative and commutative operation that a region of `scf.reduce` spells, if any.
std::optional<Combiner> combinerOf(mlir::Region &region);

} // namespace assay
