#include "harness/transform/PackedResult.h"

#include "harness/input/Bytecode.h"
#include "harness/input/FirstError.h"

namespace assay {

static std::string inputLost(const FirstError &error) {
  return "the input does not survive MLIR's bytecode: " + error.message();
}

static std::string outputLost(const FirstError &error) {
  return "the output cannot be written and read back: " + error.message();
}

PackedResult PackedResult::of(const TransformFactory &factory, llvm::StringRef input,
                              mlir::MLIRContext &context) {
  const FirstError error(context);
  const mlir::OwningOpRef<mlir::ModuleOp> module = readBytecode(input, "input", context);
  if (!module)
    return {TransformStatus::Declined, inputLost(error)};
  llvm::Expected<std::unique_ptr<Transform>> transform = factory(context);
  if (!transform)
    return {TransformStatus::Declined, llvm::toString(transform.takeError())};

  const TransformResult result = (*transform)->apply(*module);
  if (!result.module)
    return {result.status, result.reason, result.detail};
  fitNumbersToTypes(*result.module);
  if (std::optional<std::string> bytes = writeBytecode(*result.module))
    return {TransformStatus::Done, std::move(*bytes)};
  return {TransformStatus::Invalid, outputLost(error)};
}

TransformResult applyElsewhere(mlir::ModuleOp input,
                               llvm::function_ref<PackedResult(llvm::StringRef)> transform) {
  const FirstError error(*input.getContext());
  const std::optional<std::string> bytes = writeBytecode(input);
  if (!bytes)
    return TransformResult::stopped(TransformStatus::Declined, inputLost(error));
  PackedResult result = transform(*bytes);
  if (result.status != TransformStatus::Done)
    return TransformResult::stopped(result.status, std::move(result.payload),
                                    std::move(result.detail));
  if (auto output = readBytecode(result.payload, "output", *input.getContext()))
    return TransformResult::done(std::move(output));
  return TransformResult::stopped(TransformStatus::Invalid, outputLost(error));
}

} // namespace assay
