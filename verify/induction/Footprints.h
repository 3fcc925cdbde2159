#pragma once

#include "interpreter/core/CallGraph.h"
#include "interpreter/scenario/Interface.h"

#include "llvm/ADT/SparseBitVector.h"

namespace assay::prover {

/// What a function, with all that it calls, has to do with the outside.
struct Footprint {
  /// The public globals that it may read or write, by their position in the interface.
  llvm::SparseBitVector<> publicGlobals;
  /// It goes through pointers, and so may reach any.
  bool isUnbounded = false;
  bool callsOutside = false;

  void add(const Footprint &other) {
    publicGlobals |= other.publicGlobals;
    isUnbounded |= other.isUnbounded;
    callsOutside |= other.callsOutside;
  }
};

/// By function.
std::vector<Footprint> findFootprints(const core::Program &program, const CallGraph &calls,
                                      const Interface &interface);

} // namespace assay::prover
