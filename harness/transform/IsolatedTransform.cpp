#include "harness/transform/IsolatedTransform.h"

#include "harness/input/Bytecode.h"
#include "harness/input/FirstError.h"

namespace assay {
namespace {

/// Building a transform takes milliseconds, but must not fail for a tight limit on running it.
constexpr std::chrono::seconds startTime(30);

/// A `TransformResult` on its way between processes.
struct Reply {
  TransformStatus status;
  /// The module as bytecode if it is `Done`, and otherwise the reason.
  std::string payload;
  std::string detail;
};

void sendReply(const Channel &channel, const Reply &reply) {
  channel.send(std::string(1, static_cast<char>(reply.status)));
  channel.send(reply.payload);
  channel.send(reply.detail);
}

std::optional<Reply> receiveReply(const Channel &channel) {
  const std::optional<std::string> status = channel.receive();
  std::optional<std::string> payload = channel.receive();
  std::optional<std::string> detail = channel.receive();
  if (!status || !payload || !detail)
    return std::nullopt;
  return Reply{static_cast<TransformStatus>(status->front()), std::move(*payload),
               std::move(*detail)};
}

std::string inputLost(const FirstError &error) {
  return "the input does not survive MLIR's bytecode: " + error.message();
}

std::string outputLost(const FirstError &error) {
  return "the output cannot be written and read back: " + error.message();
}

/// Everything is destroyed before the reply goes out, so that damage which only shows then is
/// charged to this module and not to the next.
Reply answer(llvm::StringRef request, const TransformFactory &factory,
             const ContextFactory &contexts) {
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const FirstError error(*context);
  const mlir::OwningOpRef<mlir::ModuleOp> input = readBytecode(request, "input", *context);
  if (!input)
    return {TransformStatus::Declined, inputLost(error), ""};
  llvm::Expected<std::unique_ptr<Transform>> transform = factory(*context);
  if (!transform)
    return {TransformStatus::Declined, llvm::toString(transform.takeError()), ""};

  const TransformResult result = (*transform)->apply(*input);
  if (!result.module)
    return {result.status, result.reason, result.detail};
  fitNumbersToTypes(*result.module);
  if (std::optional<std::string> bytes = writeBytecode(*result.module))
    return {TransformStatus::Done, std::move(*bytes), ""};
  return {TransformStatus::Invalid, outputLost(error), ""};
}

/// The first message is why the transform cannot be built, or empty.
void serve(const Channel &supervisor, const TransformFactory &factory,
           const ContextFactory &contexts) {
  {
    const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
    supervisor.send(llvm::toString(factory(*context).takeError()));
  }
  while (const std::optional<std::string> request = supervisor.receive())
    sendReply(supervisor, answer(*request, factory, contexts));
}

bool answersWithin(WorkerProcess &worker, std::chrono::milliseconds time) {
  return !WorkerProcess::waitForAny({&worker}, time).empty();
}

} // namespace

llvm::Expected<std::unique_ptr<Transform>>
IsolatedTransform::create(TransformFactory factory, const ContextFactory &contexts,
                          const TransformLimits &limits) {
  auto transform = std::make_unique<IsolatedTransform>(std::move(factory), contexts, limits);
  if (llvm::Error error = transform->startWorker())
    return error;
  return transform;
}

llvm::Error IsolatedTransform::startWorker() {
  llvm::Expected<std::unique_ptr<WorkerProcess>> started = WorkerProcess::start(
      limits.memoryBytes, [&](const Channel &supervisor) { serve(supervisor, factory, contexts); });
  if (!started)
    return started.takeError();

  WorkerProcess &process = **started;
  std::optional<std::string> problem;
  if (answersWithin(process, startTime))
    problem = process.channel().receive();
  if (problem == "") {
    worker = std::move(*started);
    return llvm::Error::success();
  }

  // LLVM's option parser and its fatal errors give their cause only on standard error.
  const std::string message =
      problem.value_or("cannot build the transform: its process " + process.stop());
  const std::string output = process.takeOutput();
  const llvm::StringRef cause = llvm::StringRef(output).split('\n').first;
  return llvm::createStringError(cause.empty() ? message : (message + " (" + cause + ")").str());
}

TransformResult IsolatedTransform::apply(mlir::ModuleOp input) {
  const FirstError error(*input.getContext());
  const std::optional<std::string> request = writeBytecode(input);
  if (!request)
    return TransformResult::stopped(TransformStatus::Declined, inputLost(error));
  if (!worker)
    if (llvm::Error failure = startWorker())
      return TransformResult::stopped(TransformStatus::Declined,
                                      llvm::toString(std::move(failure)));

  // What it printed for earlier modules says nothing about this one.
  worker->takeOutput();
  worker->channel().send(*request);
  if (!answersWithin(*worker, limits.time))
    return loseWorker(TransformStatus::Hang);
  std::optional<Reply> reply = receiveReply(worker->channel());
  if (!reply)
    return loseWorker(TransformStatus::Crash);
  if (reply->status != TransformStatus::Done)
    return TransformResult::stopped(reply->status, std::move(reply->payload),
                                    std::move(reply->detail));

  if (auto output = readBytecode(reply->payload, "output", *input.getContext()))
    return TransformResult::done(std::move(output));
  return TransformResult::stopped(TransformStatus::Invalid, outputLost(error));
}

TransformResult IsolatedTransform::loseWorker(TransformStatus status) {
  const std::unique_ptr<WorkerProcess> lost = std::move(worker);
  std::string reason = "the transform " + lost->stop();
  std::string output = lost->takeOutput();
  if (status == TransformStatus::Hang)
    reason = limits.describeTime();
  else if (llvm::StringRef(output).contains("LLVM ERROR: out of memory"))
    reason = limits.describeMemory();
  return TransformResult::stopped(status, std::move(reason), std::move(output));
}

} // namespace assay
