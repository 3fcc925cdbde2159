#pragma once

#include "verify/solver/Search.h"

#include <z3.h>

namespace assay::prover {

/// One Z3 context. It has no limits, and an error in it ends the process, so it belongs in a
/// `SolverProcess`.
class Z3Engine {
public:
  Z3Engine();
  Z3Engine(const Z3Engine &) = delete;
  Z3Engine &operator=(const Z3Engine &) = delete;
  ~Z3Engine();

  Search decide(const Circuit &circuit, Effort effort);
  /// Standard SMT-LIB 2, with the status `unknown`.
  std::string print(const Circuit &circuit);

private:
  Z3_solver makeSolver(const Circuit &circuit, Effort effort);

  Z3_context context;
};

} // namespace assay::prover
