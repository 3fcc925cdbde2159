#pragma once

#include "harness/input/Contexts.h"
#include "interpreter/Model.h"
#include "triage/reduce/Search.h"

#include <chrono>
#include <functional>

namespace assay {

/// How the search runs its test, from the fastest to the most faithful. A reduction moves to the
/// next mode when a worker is lost or a result fails the exact test.
enum class TestMode : uint8_t {
  /// The transform runs in the searching process, so a crash or a hang ends that process.
  InProcess,
  /// The transform runs in its own process, with a short time limit.
  Isolated,
  Exact,
};

struct ReducerOptions {
  const ContextFactory &contexts;
  const Semantics &semantics;
  Model model = {};
  FailureMatch loosestMatch = FailureMatch::AnyWitness;
  TestMode mode = TestMode::Exact;
  /// Called in the worker process.
  std::function<std::unique_ptr<InterestingnessTest>(mlir::MLIRContext &, TestMode)> makeTest =
      nullptr;
  /// How long one step may take before the worker counts as stuck.
  std::function<std::chrono::milliseconds(TestMode)> timeLimit = nullptr;
  /// Tests a result exactly and, if it passes, saves it. An error ends the reduction.
  std::function<llvm::Expected<bool>(const TestCase &)> keep = nullptr;
  /// Whether `keep` also gets intermediate results, and not only the last.
  bool keepsProgress = true;
  /// Polled several times a second.
  std::function<bool()> shouldStop = [] { return false; };
};

/// Reduces a test case, and returns the last result that was kept, or else `start`. The search runs
/// in a worker process, because edits also make IR on which verifiers and printers crash. A lost
/// worker is restarted, and skips the step that killed it.
llvm::Expected<TestCase> reduceTestCase(TestCase start, const ReducerOptions &reduction);

} // namespace assay
