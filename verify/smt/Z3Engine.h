#pragma once

#include "support/Deadline.h"
#include "verify/smt/Search.h"

#include <z3.h>

namespace assay::prover {

/// One Z3 context. It may overrun its time, and an error in it ends the process, so it belongs in
/// a `SolverProcess`.
class Z3Engine {
public:
  Z3Engine();
  Z3Engine(const Z3Engine &) = delete;
  Z3Engine &operator=(const Z3Engine &) = delete;
  ~Z3Engine();

  /// `effort` picks the tactics, and `mostWork` limits them unless it is zero.
  CircuitResult decide(const Circuit &circuit, Effort effort, uint32_t mostWork,
                Clock::duration timeLimit);
  /// Standard SMT-LIB 2, with the status `unknown`.
  std::string print(const Circuit &circuit);

private:
  Z3_solver makeSolver(const Circuit &circuit, Effort effort, uint32_t mostWork);

  Z3_context context;
  /// Z3 counts for the whole context.
  uint32_t workDone = 0;
};

} // namespace assay::prover
