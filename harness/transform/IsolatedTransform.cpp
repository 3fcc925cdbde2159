#include "harness/transform/IsolatedTransform.h"

namespace assay {

static void visitFields(auto &visit, PackedResult &result) {
  auto &[status, payload, detail] = result;
  visit(status, payload, detail);
}

namespace {

/// The limit on building the transform. That takes milliseconds, but must not fail because the user
/// has set a tight limit on running it.
constexpr std::chrono::seconds startTime(30);

/// The context is destroyed before the reply goes out, so heap damage that only shows then is
/// blamed on this module and not on the next.
PackedResult answer(llvm::StringRef request, const TransformFactory &factory,
                    const ContextFactory &contexts) {
  return PackedResult::of(factory, request, *contexts.newContext());
}

/// The first message is why the transform cannot be built, or empty.
void serve(const Channel &supervisor, const TransformFactory &factory,
           const ContextFactory &contexts) {
  {
    const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
    supervisor.send(llvm::toString(factory(*context).takeError()));
  }
  while (const std::optional<std::string> request = supervisor.receive())
    supervisor.send(answer(*request, factory, contexts));
}

} // namespace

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
  std::optional<std::string> problem;
  if (process.answersWithin(startTime))
    problem = process.channel().receive();
  if (problem == "") {
    worker = std::move(*started);
    return llvm::Error::success();
  }

  // LLVM's option parser and its fatal errors give their cause only on standard error.
  const std::string message =
      problem.value_or("cannot build the transform: its process " + process.stop().describe());
  const std::string output = process.takeOutput();
  const llvm::StringRef cause = llvm::StringRef(output).split('\n').first;
  return llvm::createStringError(cause.empty() ? message : (message + " (" + cause + ")").str());
}

TransformResult IsolatedTransform::apply(mlir::ModuleOp input) {
  return applyElsewhere(input, std::bind_front(&IsolatedTransform::askWorker, this));
}

PackedResult IsolatedTransform::askWorker(llvm::StringRef input) {
  if (!worker)
    if (llvm::Error failure = startWorker())
      return {TransformStatus::Declined, llvm::toString(std::move(failure))};

  // Discard what the worker printed for earlier modules.
  worker->takeOutput();
  worker->channel().send(input);
  if (!worker->answersWithin(limits.time))
    return loseWorker(TransformStatus::Hang);
  std::optional<PackedResult> reply = worker->channel().receive<PackedResult>();
  return reply ? std::move(*reply) : loseWorker(TransformStatus::Crash);
}

PackedResult IsolatedTransform::loseWorker(TransformStatus status) {
  const std::unique_ptr<Subprocess> lost = std::move(worker);
  std::string reason = "the transform " + lost->stop().describe();
  std::string output = lost->takeOutput();
  if (status == TransformStatus::Hang)
    reason = limits.describeTime();
  else if (llvm::StringRef(output).contains("LLVM ERROR: out of memory"))
    reason = limits.describeMemory();
  return {status, std::move(reason), std::move(output)};
}

} // namespace assay
