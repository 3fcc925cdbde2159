#pragma once

#include "support/Channel.h"
#include "support/ProcessClock.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <chrono>
#include <memory>
#include <string>
#include <sys/types.h>

namespace assay {

/// Such as "exited with status 3".
std::string describeExit(int status);
/// Such as "died of signal 6 (Aborted)".
std::string describeSignal(int signal);

/// A forked copy of this process, which must have one thread. The copy's output is captured, its
/// memory is capped, and it never outlives this object or this process.
class WorkerProcess {
public:
  using Body = llvm::function_ref<void(const Channel &supervisor)>;

  /// Runs `body` in the copy, which may allocate `memoryBytes` more than it starts with.
  static llvm::Expected<std::unique_ptr<WorkerProcess>> start(uint64_t memoryBytes, Body body);

  WorkerProcess(pid_t id, Channel channel, Descriptor output)
      : id(id), toWorker(std::move(channel)), output(std::move(output)) {}
  ~WorkerProcess() { stop(); }

  const Channel &channel() const { return toWorker; }

  ProcessClock startClock() const { return ProcessClock(id); }
  /// Whether the worker sends a message or dies before its clock has reached `limit`.
  bool answersWithin(std::chrono::milliseconds limit);

  /// The workers that have sent a message or died. Empty if none does so within `timeout`. That
  /// goes by the wall clock, so it is for polling and never for a limit.
  static llvm::SmallVector<WorkerProcess *> waitForAny(llvm::ArrayRef<WorkerProcess *> workers,
                                                       std::chrono::milliseconds timeout);

  /// Kills the worker if it lives. Says how it ended, such as "exited with status 3".
  const std::string &stop();

  /// The last lines that the worker has printed since the previous call.
  std::string takeOutput();

private:
  /// False if there was nothing to read.
  bool readOutput();

  pid_t id;
  Channel toWorker;
  Descriptor output;
  std::string outputTail;
  /// Empty until it is stopped.
  std::string ending;
};

} // namespace assay
