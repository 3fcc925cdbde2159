#include "harness/transform/PassPipeline.h"

#include "harness/input/Contexts.h"
#include "harness/input/FirstError.h"
#include "harness/input/ModuleIO.h"
#include "harness/transform/IsolatedTransform.h"
#include "harness/transform/PipelineText.h"
#include "harness/transform/Stability.h"
#include "verify/StructuralEquality.h"

#include "mlir/IR/Action.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"

namespace assay {
namespace {

using mlir::ModuleOp;

/// Compares only addresses, since a value may have been freed.
bool usesOutsideValue(mlir::Operation *root) {
  llvm::SmallPtrSet<void *, 32> defined = {nullptr};
  llvm::SmallVector<void *, 128> used;
  root->walk([&](mlir::Block *block) {
    for (const mlir::Value argument : block->getArguments())
      defined.insert(argument.getAsOpaquePointer());
    for (mlir::Operation &op : *block) {
      for (const mlir::Value result : op.getResults())
        defined.insert(result.getAsOpaquePointer());
      for (const mlir::Value operand : op.getOperands())
        used.push_back(operand.getAsOpaquePointer());
    }
  });
  return !llvm::all_of(used, [&](void *value) { return defined.contains(value); });
}

/// Whether an op inside `root` still uses a value that has left the IR. The verifier would read
/// freed memory, and so fail in a different way each time.
bool usesErasedValue(mlir::Operation *root) {
  for (; root; root = root->getParentOp())
    if (!usesOutsideValue(root))
      return false;
  return true;
}

/// Keeps a transform's work on one module from affecting its work on the next.
///
/// A pass may leave state in itself or in the context, as `transform-preload-library` does with its
/// scripts. A new context for each module costs far more than most passes do, so modules share one
/// at first. Now and then, a module that is refused or left unchanged is audited: tried again in a
/// new context. If the outcome differs, every later module gets a new context. Failures need no
/// audit, since they are replayed in a new process.
class StatelessTransform : public Transform {
public:
  StatelessTransform(TransformFactory factory, std::unique_ptr<Transform> shared)
      : factory(std::move(factory)), shared(std::move(shared)) {}

  TransformResult apply(ModuleOp input) override {
    if (!shared)
      return applyInNewContext(input, /*forwardsActions=*/true);
    ++runs;
    TransformResult result = shared->apply(input);
    const bool isRefused = result.status == TransformStatus::Declined;
    uint64_t &nextAudit = isRefused ? nextAuditOfRefusal : nextAuditOfNoChange;
    if (runs < nextAudit || !(isRefused || (result.module && areIdentical(input, *result.module))))
      return result;

    // Exponential backoff makes the audits of a stateless transform nearly free.
    constexpr uint64_t backoff = 8;
    nextAudit = runs * backoff;
    TransformResult fresh = applyInNewContext(input, /*forwardsActions=*/false);
    if (fresh.status == result.status && fresh.reason == result.reason &&
        (isRefused || areIdentical(input, *fresh.module)))
      return result;
    shared.reset();
    return fresh;
  }

private:
  /// With `forwardsActions`, the action handler of the input's context sees the passes and
  /// patterns.
  TransformResult applyInNewContext(ModuleOp input, bool forwardsActions) {
    mlir::MLIRContext &inputContext = *input.getContext();
    if (!contexts)
      contexts.emplace(
          llvm::cantFail(ContextFactory::create({}, inputContext.getDialectRegistry())));
    const std::unique_ptr<mlir::MLIRContext> context = contexts->newContext();
    if (forwardsActions)
      context->registerActionHandler(
          [&](llvm::function_ref<void()> run, const mlir::tracing::Action &action) {
            inputContext.executeAction(run, action);
          });
    mlir::OwningOpRef<ModuleOp> asSent;
    TransformResult result = applyViaBytecode(input, [&](llvm::StringRef bytes) {
      asSent = readBytecode(bytes, "input", inputContext);
      return SerializedResult::of(factory, bytes, *context);
    });
    // Bytecode simplifies affine maps, which must not be taken for a change by the transform.
    if (result.module && asSent && areAlike(*asSent, *result.module))
      result.module = input.clone();
    return result;
  }

  TransformFactory factory;
  /// The transform in the inputs' context. Null once it has been seen to keep state.
  std::unique_ptr<Transform> shared;
  std::optional<ContextFactory> contexts;
  uint64_t runs = 0;
  /// The runs at which the next audits are due. The first run has no earlier state to suffer from.
  uint64_t nextAuditOfRefusal = 2;
  uint64_t nextAuditOfNoChange = 2;
};

/// Verifies the IR after each pass. The pass manager's own verifier would report invalid IR as a
/// failure of the pass, and Assay must tell the two apart.
class VerifyEachPass : public mlir::PassInstrumentation {
public:
  /// Why the last run failed. `error` holds the first error that the passes emitted.
  TransformResult takeFailure(const FirstError &error) {
    if (invalid)
      return *std::exchange(invalid, std::nullopt);
    const std::string cause = error.message().empty() ? "" : ": " + error.message();
    return TransformResult::stopped(TransformStatus::Declined,
                                    describePass(failedPass) + " signalled failure" + cause,
                                    error.diagnostic());
  }

  void startRun() {
    invalid.reset();
    failedPass.clear();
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
      invalid = TransformResult::invalid(describePass(pass->getArgument()) + " left invalid IR",
                                         error.message(), error.diagnostic());
    }
    signalPassFailure(pass);
  }

  /// Called for the innermost pass first, and then for the adaptors around it.
  void runAfterPassFailed(mlir::Pass *pass, mlir::Operation * /*op*/) override {
    if (failedPass.empty())
      failedPass = pass->getArgument();
  }

  /// The adaptor that runs a nested pipeline has no name.
  static std::string describePass(llvm::StringRef name) {
    return name.empty() ? "the pipeline" : name.str();
  }

  std::optional<TransformResult> invalid;
  std::string failedPass;
};

class PassPipeline : public Transform {
public:
  explicit PassPipeline(mlir::MLIRContext &context)
      : manager(&context, mlir::ModuleOp::getOperationName()) {
    auto owned = std::make_unique<VerifyEachPass>();
    verifier = owned.get();
    manager.addInstrumentation(std::move(owned));
    manager.enableVerifier(false);
  }

  mlir::PassManager &passes() { return manager; }

  TransformResult apply(ModuleOp input) override {
    mlir::OwningOpRef<ModuleOp> output = input.clone();
    const FirstError error(*input.getContext());
    verifier->startRun();
    if (mlir::failed(manager.run(*output)))
      return verifier->takeFailure(error);
    return TransformResult::done(std::move(output));
  }

private:
  mlir::PassManager manager;
  VerifyEachPass *verifier;
};

TransformFactory pipelineOf(std::function<llvm::Error(mlir::PassManager &)> build) {
  const TransformFactory factory =
      [build = std::move(build)](
          mlir::MLIRContext &context) -> llvm::Expected<std::unique_ptr<Transform>> {
    auto pipeline = std::make_unique<PassPipeline>(context);
    if (llvm::Error error = build(pipeline->passes()))
      return error;
    return pipeline;
  };
  return wrapTransforms(factory, [factory](std::unique_ptr<Transform> shared) {
    return std::make_unique<StatelessTransform>(factory, std::move(shared));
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
