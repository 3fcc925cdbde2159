#include "harness/transform/StatelessTransform.h"

#include "harness/input/Bytecode.h"
#include "harness/input/Contexts.h"
#include "harness/transform/PackedResult.h"
#include "harness/transform/Stability.h"
#include "verify/Changes.h"

#include "mlir/IR/Action.h"

namespace assay {
namespace {

using mlir::ModuleOp;

class StatelessTransform : public Transform {
public:
  StatelessTransform(TransformFactory factory, std::unique_ptr<Transform> shared)
      : factory(std::move(factory)), shared(std::move(shared)) {}

  TransformResult apply(ModuleOp input) override {
    if (!shared)
      return applyInNewContext(input, /*isWatched=*/true);
    ++runs;
    TransformResult result = shared->apply(input);
    const bool isRefused = result.status == TransformStatus::Declined;
    uint64_t &nextAudit = isRefused ? nextAuditOfRefusal : nextAuditOfNoChange;
    if (runs < nextAudit || !(isRefused || (result.module && areIdentical(input, *result.module))))
      return result;

    // Exponential backoff makes the audits of a stateless transform nearly free.
    constexpr uint64_t backoff = 8;
    nextAudit = runs * backoff;
    TransformResult fresh = applyInNewContext(input, /*isWatched=*/false);
    if (fresh.status == result.status && fresh.reason == result.reason &&
        (isRefused || areIdentical(input, *fresh.module)))
      return result;
    shared.reset();
    return fresh;
  }

private:
  /// With `forwardsActions`, the action handler of the input's context sees the passes and
  /// patterns.
  TransformResult applyInNewContext(ModuleOp input, bool isWatched) {
    mlir::MLIRContext &home = *input.getContext();
    if (!contexts)
      contexts.emplace(llvm::cantFail(ContextFactory::create({}, home.getDialectRegistry())));
    const std::unique_ptr<mlir::MLIRContext> context = contexts->newContext();
    if (isWatched)
      context->registerActionHandler(
          [&](llvm::function_ref<void()> run, const mlir::tracing::Action &action) {
            home.executeAction(run, action);
          });
    mlir::OwningOpRef<ModuleOp> asSent;
    TransformResult result = applyElsewhere(input, [&](llvm::StringRef bytes) {
      asSent = readBytecode(bytes, "input", home);
      return PackedResult::of(factory, bytes, *context);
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

} // namespace

TransformFactory stateless(TransformFactory factory) {
  return [factory = std::move(factory)](
             mlir::MLIRContext &context) -> llvm::Expected<std::unique_ptr<Transform>> {
    llvm::Expected<std::unique_ptr<Transform>> transform = factory(context);
    if (!transform)
      return transform;
    return std::make_unique<StatelessTransform>(factory, std::move(*transform));
  };
}

} // namespace assay
