#pragma once

#include "harness/Validator.h"
#include "triage/signature/Failure.h"

namespace assay {

/// The module of a failure, parsed in a context of its own, with its origins numbered.
struct ParsedFailure {
  explicit ParsedFailure(const Failure &failure);

  std::unique_ptr<mlir::MLIRContext> context;
  /// Null if the module does not parse.
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

/// Replays a test case to get a `Failure`, finds the pass and the rewrite to blame for it, and
/// shortens its pipeline. Every pass runs in a subprocess, so crashes and hangs are safe.
class FailureAnalyzer {
public:
  explicit FailureAnalyzer(Validator validator) : validator(std::move(validator)) {}

  const Validator &fullValidator() const { return validator; }

  /// Runs the transform on the test case and validates the output, starting with the given
  /// scenario. The verdict need not be a failure. Returns an error if the module does not parse.
  llvm::Expected<Failure> replay(const TransformUnderTest &underTest,
                                 const TestCase &testCase) const;
  /// Like `replay`, but tries only the given scenario, and returns nothing unless the case fails.
  /// If that scenario breaks an assumption, a few others are tried too, since they may break none.
  std::optional<Failure> confirm(const TransformUnderTest &underTest,
                                 const TestCase &testCase) const;
  /// Checks a conditional failure in full, which gives its verdict with the assumptions granted.
  /// That may reveal a real fault or further assumptions, and then the failure is blamed anew.
  void decideCondition(Failure &failure) const;

  /// Sets `failure.blame` to the first pass that fails and, for --passes, the rewrite inside it.
  void blame(Failure &failure) const;
  /// Blames a failure of a parsed module, whose origins must be numbered.
  Blame blame(const TransformUnderTest &underTest, mlir::ModuleOp input,
              const CaseResult &seen) const;

  /// Drops the passes and options that the failure does not need. With `skipsAhead`, also tries the
  /// blamed pass alone, on the IR that it was given. Returns whether the pipeline changed.
  bool shorten(Failure &failure, bool skipsAhead) const;

private:
  Validator validator;
};

/// The transform with a shorter time limit for searches: far more than it has `needed` so far, but
/// little enough that a hang is cheap.
TransformUnderTest withShortTime(const TransformUnderTest &underTest,
                                 std::chrono::milliseconds needed = {});

} // namespace assay
