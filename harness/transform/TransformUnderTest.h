#pragma once

#include "harness/input/CaseReader.h"
#include "harness/transform/IsolatedTransform.h"
#include "harness/transform/Stability.h"
#include "harness/transform/Tool.h"

namespace assay {

/// A transform as the user gives it, with --passes or with --tool.
struct TransformSpec {
  std::string passes = {};
  /// Takes precedence over `passes`, unless it is empty.
  std::string tool = {};
  std::string normalizer = {};
  StabilityChecks stability = {};
};

/// The pipeline or the tool that the user wants tested. This is a copyable description: `start`
/// makes a running `Transform` of it, and `withStages` gives a variant with other passes, as triage
/// needs to find the guilty one.
class TransformUnderTest {
public:
  /// Fails on a bad pipeline, or a command that cannot be run. `contexts` must outlive the result.
  static llvm::Expected<TransformUnderTest> create(const TransformSpec &spec,
                                                   const ContextFactory &contexts,
                                                   const ProcessLimits &limits,
                                                   const InputLimits &inputLimits = {});

  const TransformSpec &spec() const { return given; }
  const ProcessLimits &limits() const { return processLimits; }
  const CaseReader &reader() const { return caseReader; }
  const ContextFactory &contexts() const { return *contextFactory; }
  /// Null for --passes.
  const Tool *tool() const { return external ? &*external : nullptr; }

  /// Always false for a tool that is not an opt driver.
  bool knowsPass(llvm::StringRef name) const;
  /// One stage for each pass, such as "func.func(cse)". Empty for a tool that is not an opt driver.
  std::vector<std::string> stages() const;
  TransformUnderTest withStages(llvm::ArrayRef<std::string> newStages) const;
  TransformUnderTest withTime(std::chrono::milliseconds time) const;
  TransformUnderTest withStabilityChecks(StabilityChecks stability) const;

  /// Fails if the passes cannot be set up, whatever the module. `withStages` does not check that.
  llvm::Error tryStart() const;
  /// The transform survives crashes and hangs of the passes, and accepts modules of any context.
  std::unique_ptr<Transform> start() const;
  /// Faster than `start` for --passes, but a crash or a hang of a pass takes this process down.
  std::unique_ptr<Transform> startIn(mlir::MLIRContext &context) const;

private:
  TransformUnderTest(TransformSpec spec, const ContextFactory &contexts,
                     const ProcessLimits &limits)
      : given(std::move(spec)), contextFactory(&contexts), processLimits(limits) {}

  TransformSpec given;
  const ContextFactory *contextFactory;
  ProcessLimits processLimits;
  CaseReader caseReader;
  std::optional<Tool> external;
};

} // namespace assay
