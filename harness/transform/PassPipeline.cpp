#include "harness/transform/PassPipeline.h"

#include "harness/input/FirstError.h"
#include "harness/transform/ErasedValues.h"
#include "harness/transform/PipelineText.h"
#include "harness/transform/StatelessTransform.h"

#include "mlir/IR/Verifier.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"

namespace assay {
namespace {

/// Verifies the IR after each pass. The pass manager's own verifier would report invalid IR as a
/// failure of the pass, and Assay must tell the two apart.
class Watch : public mlir::PassInstrumentation {
public:
  /// Why the last run failed. `error` holds the first error that the passes emitted.
  TransformResult takeFailure(const FirstError &error) {
    if (invalid)
      return *std::exchange(invalid, std::nullopt);
    const std::string cause = error.message().empty() ? "" : ": " + error.message();
    return TransformResult::stopped(TransformStatus::Declined,
                                    culprit + " signalled failure" + cause, error.diagnostic());
  }

  void startRun() {
    invalid.reset();
    culprit = anyPass;
  }

private:
  void runAfterPass(mlir::Pass *pass, mlir::Operation *op) override {
    if (!invalid) {
      // Abort, as a build of MLIR with assertions would have.
      if (usesErasedValue(op))
        llvm::reportFatalInternalError("a value was erased but is still used");
      const FirstError error(*op->getContext());
      if (mlir::succeeded(mlir::verify(op)))
        return;
      invalid = TransformResult::stopped(TransformStatus::Invalid,
                                         nameOf(*pass) + " left invalid IR: " + error.message(),
                                         error.diagnostic());
    }
    signalPassFailure(pass);
  }

  /// Called for the innermost pass first, and then for the adaptors around it.
  void runAfterPassFailed(mlir::Pass *pass, mlir::Operation * /*op*/) override {
    if (culprit == anyPass)
      culprit = nameOf(*pass);
  }

  /// The adaptor that runs a nested pipeline has no name.
  static std::string nameOf(const mlir::Pass &pass) {
    return (pass.getArgument().empty() ? anyPass : pass.getArgument()).str();
  }

  static constexpr llvm::StringRef anyPass = "the pipeline";

  std::optional<TransformResult> invalid;
  std::string culprit;
};

class PassPipeline : public Transform {
public:
  explicit PassPipeline(mlir::MLIRContext &context)
      : manager(&context, mlir::ModuleOp::getOperationName()) {
    auto owned = std::make_unique<Watch>();
    watch = owned.get();
    manager.addInstrumentation(std::move(owned));
    manager.enableVerifier(false);
  }

  mlir::PassManager &passes() { return manager; }

  TransformResult apply(mlir::ModuleOp input) override {
    mlir::OwningOpRef<mlir::ModuleOp> output = input.clone();
    const FirstError error(*input.getContext());
    watch->startRun();
    if (mlir::failed(manager.run(*output)))
      return watch->takeFailure(error);
    return TransformResult::done(std::move(output));
  }

private:
  mlir::PassManager manager;
  Watch *watch;
};

TransformFactory pipelineOf(std::function<llvm::Error(mlir::PassManager &)> build) {
  return stateless([build = std::move(build)](
                       mlir::MLIRContext &context) -> llvm::Expected<std::unique_ptr<Transform>> {
    auto pipeline = std::make_unique<PassPipeline>(context);
    if (llvm::Error error = build(pipeline->passes()))
      return error;
    return pipeline;
  });
}

llvm::Error aboutPipeline(llvm::StringRef text, llvm::Error error) {
  if (!error)
    return error;
  return llvm::createStringError("bad pipeline '" + text +
                                 "': " + llvm::toString(std::move(error)));
}

} // namespace

TransformFactory passPipeline(std::string text) {
  return pipelineOf([text = std::move(text)](mlir::PassManager &manager) {
    return aboutPipeline(text, addPasses(text, manager));
  });
}

TransformFactory builtPipeline(std::function<void(mlir::OpPassManager &)> build) {
  return pipelineOf([build = std::move(build)](mlir::PassManager &manager) {
    manager.setNesting(mlir::OpPassManager::Nesting::Implicit);
    build(manager);
    // Printing is the only way to see a pass manager's nested managers.
    std::string text;
    llvm::raw_string_ostream out(text);
    manager.printAsTextualPipeline(out);
    return aboutPipeline(text, checkAnchors(text, manager));
  });
}

} // namespace assay
