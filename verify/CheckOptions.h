#pragma once

#include "interpreter/Limits.h"
#include "interpreter/Model.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace assay {

/// The settings of `checkRefinement`.
struct CheckOptions {
  /// The target, the environment and the granted assumptions. This is not a solver's model.
  Model model;
  /// A `conditional` verdict is `wrong` instead.
  bool strict = false;
  /// A changed public signature is `wrong` instead of `unknown`.
  bool strictInterface = false;
  /// If not empty, the only function that gets a verdict. It may be private. Other functions are
  /// called only to set up state that it depends on.
  std::string function;

  /// Seeds the choice of concrete inputs.
  uint64_t seed = 0;
  /// How many sampled scenarios to run on both sides.
  unsigned sampledUses = 200;
  /// What one concrete run may spend.
  Limits limits = {.fuel = 100'000};
  /// The total fuel of the runs at large sizes. By default it follows from the other limits.
  std::optional<uint64_t> longRunFuel;
  /// A scenario, as text, to try first. If it does not fit the modules, the result gets a note.
  std::string firstScenario;

  /// In CPU time. Zero turns the prover off, which leaves `unknown` where concrete runs agree.
  std::chrono::milliseconds solverTime = std::chrono::seconds(10);
  /// The prover's bound on iterations of one loop, and on depth of recursion.
  unsigned unrollBound = 4;
  /// The prover's bound on public calls in a sequence.
  unsigned callBound = 3;
  /// What the solver may allocate. A query that needs more is undecided.
  uint64_t solverMemoryBytes = uint64_t{2} << 30;
  /// If not empty, an existing folder that gets each query to Z3 as an SMT-LIB file.
  std::string smtFolder;
  /// Is told why a query could not be written to `smtFolder`.
  std::function<void(const std::string &)> onDumpError;
  /// Whether to put the invariants of a proof into `CheckResult::invariants`.
  bool explains = false;
  /// Whether to make a witness short and simple, which takes many runs.
  bool shrinksWitness = true;
  /// Whether a passing verdict requires that all changed code was compared, which may take long
  /// runs. A search for failures alone can do without.
  bool demandsCoverage = true;
  /// Whether to search the other functions that share state, once one of them has a witness.
  bool seeksEveryWitness = false;
};

} // namespace assay
