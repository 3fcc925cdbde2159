#pragma once

#include "harness/input/CaseReader.h"
#include "harness/transform/IsolatedTransform.h"
#include "harness/transform/Stability.h"
#include "harness/transform/Tool.h"

namespace assay {

/// A transform as the user gives it, with --passes or with --tool.
struct TransformSpec {
  std::string passes = {};
  /// If not empty, `passes` does not count.
  std::string tool = {};
  std::string normalizer = {};
  Stability demands = {};
};

/// What is under test. It can be started, and cut into stages of one pass each.
class TransformUnderTest {
public:
  /// Fails on a bad pipeline, and on a command that cannot be run. `contexts` must outlive it.
  static llvm::Expected<TransformUnderTest> create(const TransformSpec &spec,
                                                   const ContextFactory &contexts,
                                                   const ProcessLimits &limits,
                                                   const InputLimits &inputLimits = {});

  const TransformSpec &spec() const { return given; }
  const ProcessLimits &limits() const { return allowance; }
  const CaseReader &reader() const { return caseReader; }
  const ContextFactory &contexts() const { return *factory; }
  /// Null for --passes.
  const Tool *tool() const { return external ? &*external : nullptr; }

  /// False for a tool that does not list its passes.
  bool knowsPass(llvm::StringRef name) const;
  /// Such as "func.func(cse)". Empty for a tool that does not list its passes.
  std::vector<std::string> stages() const;
  TransformUnderTest withStages(llvm::ArrayRef<std::string> newStages) const;
  TransformUnderTest withTime(std::chrono::milliseconds time) const;
  TransformUnderTest demanding(Stability demands) const;

  /// Fails if the passes cannot be set up, whatever the module. Stages from `withStages` may not.
  llvm::Error tryStart() const;
  /// The result survives whatever the passes do, and takes modules of any context.
  std::unique_ptr<Transform> start() const;
  /// Quicker for --passes, but their crash or hang takes this process along.
  std::unique_ptr<Transform> startIn(mlir::MLIRContext &context) const;

private:
  TransformUnderTest(TransformSpec spec, const ContextFactory &contexts,
                     const ProcessLimits &limits)
      : given(std::move(spec)), factory(&contexts), allowance(limits) {}

  TransformSpec given;
  const ContextFactory *factory;
  ProcessLimits allowance;
  CaseReader caseReader;
  std::optional<Tool> external;
};

} // namespace assay
