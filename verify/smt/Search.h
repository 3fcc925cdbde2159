#pragma once

#include "verify/Cause.h"
#include "verify/smt/Circuit.h"

namespace assay::prover {

enum class Satisfiability : uint8_t { Unsatisfiable, Satisfiable, Undecided };

/// How hard Z3 tries. The limits are on its own count of its work, which unlike time is the same in
/// every run. A millisecond has a few thousand.
enum class Effort : uint32_t { Slight = 50'000, Brief = 1'000'000, Unlimited = 0 };

inline Limitation outOfTime() {
  return {Cause::SolverTime, "the solver ran out of time; raise that with --solver-time"};
}

/// What a search for a model of a circuit came to.
struct CircuitResult {
  Satisfiability kind = Satisfiability::Undecided;
  /// If satisfiable: the value of each free gate, in order. Nothing has checked them.
  std::vector<llvm::APInt> values = {};
  /// If undecided.
  Limitation limitation = {};
  /// As Z3 counts it.
  uint32_t work = 0;
};

} // namespace assay::prover
