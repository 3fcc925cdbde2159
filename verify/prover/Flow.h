#pragma once

#include "interpreter/core/Program.h"

namespace assay::prover {

/// The loops of a function, reducible or not, and the registers that cross its edges.
struct Flow {
  /// The reachable blocks in a weak topological order: each loop is a run that starts with its
  /// head, and only an edge to the head of an enclosing loop goes backwards.
  std::vector<core::BlockId> order;
  /// By position in `order`: one past the loop that the block heads, or zero if it heads none.
  std::vector<uint32_t> loopEnd;
  /// By block: the registers that may be read before they are written. Constants are left out.
  std::vector<std::vector<core::Slot>> liveIn;

  static Flow of(const core::Function &function);
};

} // namespace assay::prover
