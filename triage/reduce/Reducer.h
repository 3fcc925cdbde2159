#pragma once

#include "harness/input/Contexts.h"
#include "interpreter/Model.h"
#include "triage/reduce/InterestingnessTest.h"

#include <chrono>
#include <functional>

namespace assay {

class Semantics;

/// How closely a criterion follows the test that a saved result must pass. A reduction goes on to
/// the next when one has let it down.
enum class Rigour : uint8_t {
  /// In the searching process, which a crash or a hang then takes along.
  Quick,
  /// In a process of its own, but with a short time limit.
  Isolated,
  Exact,
};

struct Reduction {
  const ContextFactory &contexts;
  const Semantics &semantics;
  Model model = {};
  Latitude mostLatitude = Latitude::AnyWitness;
  Rigour rigour = Rigour::Exact;
  /// Runs in the worker process.
  std::function<std::unique_ptr<InterestingnessTest>(mlir::MLIRContext &, Rigour)> makeTest =
      nullptr;
  /// How long the criterion may take before it counts as stuck.
  std::function<std::chrono::milliseconds(Rigour)> patience = nullptr;
  /// Tests a result exactly and, if it passes, saves it. An error ends the reduction.
  std::function<llvm::Expected<bool>(const Specimen &)> keep = nullptr;
  /// Whether to keep results on the way, and not only the last.
  bool keepsProgress = true;
  /// Asked several times a second.
  std::function<bool()> shouldStop = [] { return false; };
};

/// Makes a specimen smaller, and gives the last result that was kept, or else `start`. The search
/// runs in a worker process: edits make IR on which verifiers and printers crash, too.
llvm::Expected<Specimen> reduceSpecimen(Specimen start, const Reduction &reduction);

} // namespace assay
