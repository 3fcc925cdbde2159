#pragma once

#include "harness/Validator.h"
#include "triage/blame/Failure.h"

#include <set>

namespace assay {

/// The module of a failure in a context of its own, with its origins numbered.
struct ParsedFailure {
  explicit ParsedFailure(const Failure &failure);

  std::unique_ptr<mlir::MLIRContext> context;
  /// Null if it does not parse.
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

/// Replays and blames failures. No pass runs in this process.
class FailureAnalyzer {
public:
  explicit FailureAnalyzer(Validator validator) : validator(std::move(validator)) {}

  const Validator &fullValidator() const { return validator; }

  /// Runs the transform on the text, and judges the output, by the witness first. The result is no
  /// failure if its verdict is none. Fails if the text does not parse.
  llvm::Expected<Failure> replay(const TransformUnderTest &underTest,
                                 const Specimen &specimen) const;
  /// The same with no search for another witness. Nothing unless it fails.
  std::optional<Failure> confirm(const TransformUnderTest &underTest,
                                 const Specimen &specimen) const;

  /// Fills in its blame: the first guilty pass and, for --passes, the rewrite in that.
  void blame(Failure &failure) const;
  /// The same for a module at hand, whose origins are numbered.
  Blame blame(const TransformUnderTest &underTest, mlir::ModuleOp input,
              const CaseResult &seen) const;

  /// All that the transform does to its module, as `listChanges` has it.
  static std::set<std::string> changesIn(const Failure &failure);

  /// Drops the passes and options that the failure does not need. With `skipsAhead`, it also tries
  /// the guilty pass alone, on the IR that it was given. Returns whether it changed anything.
  bool shorten(Failure &failure, bool skipsAhead) const;

private:
  Validator validator;
};

/// The same verdict and symptom.
bool failsAlike(const CaseResult &result, const CaseResult &like);

/// With a limit for searches, in which the transform has far more than it needed so far, but in
/// which a hang does not cost the full time.
TransformUnderTest withShortTime(const TransformUnderTest &underTest,
                                 std::chrono::milliseconds needed = {});

} // namespace assay
