#include "harness/transform/IsolatedTransform.h"

#include "harness/input/FirstError.h"
#include "harness/input/ModuleIO.h"

namespace assay {
namespace {

std::string inputLost(const FirstError &error) {
  return "the input does not survive MLIR's bytecode: " + error.message();
}

TransformResult outputLost(const FirstError &error) {
  return TransformResult::invalid("the output cannot be written and read back", error.message());
}

SerializedResult withoutModule(const TransformResult &result) {
  return {result.status, result.reason, result.detail, result.fault};
}

/// Why the worker cannot build the transform, if it cannot.
using StartUpError = std::optional<std::string>;

/// The limit on building the transform. That takes milliseconds, but must not fail because the user
/// has set a tight limit on running it.
constexpr std::chrono::seconds startUpLimit(30);

/// The context is destroyed before the reply goes out, so heap damage that only shows then is
/// blamed on this module and not on the next.
SerializedResult handleRequest(llvm::StringRef request, const TransformFactory &factory,
                               const ContextFactory &contexts) {
  return SerializedResult::of(factory, request, *contexts.newContext());
}

/// The worker's loop. Its first message is a `StartUpError`.
void serve(const Channel &supervisor, const TransformFactory &factory,
           const ContextFactory &contexts) {
  {
    const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
    llvm::Error error = factory(*context).takeError();
    StartUpError message;
    if (error)
      message = llvm::toString(std::move(error));
    supervisor.send(message);
  }
  while (const std::optional<std::string> request = supervisor.receive())
    supervisor.send(handleRequest(*request, factory, contexts));
}

} // namespace

static void visitFields(auto &visit, SerializedResult &result) {
  auto &[status, reason, detail, fault, bytecode] = result;
  visit(status, reason, detail, fault, bytecode);
}

SerializedResult SerializedResult::of(const TransformFactory &factory, llvm::StringRef input,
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
    return withoutModule(result);
  fitNumbersToTypes(*result.module);
  if (std::optional<std::string> bytes = writeBytecode(*result.module))
    return {.status = TransformStatus::Done, .bytecode = std::move(*bytes)};
  return withoutModule(outputLost(error));
}

TransformResult applyViaBytecode(mlir::ModuleOp input,
                                 llvm::function_ref<SerializedResult(llvm::StringRef)> transform) {
  const FirstError error(*input.getContext());
  const std::optional<std::string> bytes = writeBytecode(input);
  if (!bytes)
    return TransformResult::stopped(TransformStatus::Declined, inputLost(error));
  SerializedResult result = transform(*bytes);
  if (result.status != TransformStatus::Done)
    return {result.status, nullptr, result.reason, result.detail, result.fault};
  if (auto output = readBytecode(result.bytecode, "output", *input.getContext()))
    return TransformResult::done(std::move(output));
  return outputLost(error);
}

llvm::Expected<std::unique_ptr<Transform>> IsolatedTransform::create(TransformFactory factory,
                                                                     const ContextFactory &contexts,
                                                                     const ProcessLimits &limits) {
  auto transform = std::make_unique<IsolatedTransform>(std::move(factory), contexts, limits);
  if (llvm::Error error = transform->startWorker())
    return error;
  return transform;
}

llvm::Error IsolatedTransform::startWorker() {
  llvm::Expected<std::unique_ptr<Subprocess>> started = Subprocess::start(
      limits.memoryBytes, [&](const Channel &supervisor) { serve(supervisor, factory, contexts); });
  if (!started)
    return started.takeError();

  Subprocess &process = **started;
  std::optional<StartUpError> reply;
  if (process.answersWithin(startUpLimit))
    reply = process.channel().receive<StartUpError>();
  if (reply && !*reply) {
    worker = std::move(*started);
    return llvm::Error::success();
  }

  // LLVM's option parser and its fatal errors give their cause only on standard error.
  const std::string message =
      reply ? **reply : "cannot build the transform: its process " + process.stop().describe();
  const std::string output = process.takeOutput();
  const llvm::StringRef cause = llvm::StringRef(output).split('\n').first;
  return llvm::createStringError(cause.empty() ? message : (message + " (" + cause + ")").str());
}

TransformResult IsolatedTransform::apply(mlir::ModuleOp input) {
  return applyViaBytecode(input, std::bind_front(&IsolatedTransform::askWorker, this));
}

SerializedResult IsolatedTransform::askWorker(llvm::StringRef input) {
  if (!worker)
    if (llvm::Error failure = startWorker())
      return {TransformStatus::Declined, llvm::toString(std::move(failure))};

  // Discard what the worker printed for earlier modules.
  worker->takeOutput();
  worker->channel().send(input);
  if (!worker->answersWithin(limits.time))
    return discardWorker(TransformStatus::Hang);
  std::optional<SerializedResult> reply = worker->channel().receive<SerializedResult>();
  return reply ? std::move(*reply) : discardWorker(TransformStatus::Crash);
}

SerializedResult IsolatedTransform::discardWorker(TransformStatus status) {
  const std::unique_ptr<Subprocess> lost = std::move(worker);
  std::optional<WaitStatus> death = lost->stop();
  std::string output = lost->takeOutput();
  if (status == TransformStatus::Hang)
    return {status, describeTimeLimit(limits), std::move(output)};
  if (llvm::StringRef(output).contains("LLVM ERROR: out of memory"))
    death.reset();
  return withoutModule(TransformResult::crashed(death, limits, std::move(output)));
}

} // namespace assay
