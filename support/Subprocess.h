#pragma once

#include "support/Channel.h"
#include "support/ProcessLimits.h"
#include "support/ProcessTree.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Error.h"

#include <chrono>
#include <csignal>
#include <memory>
#include <string>
#include <sys/types.h>

namespace assay {

/// A forked copy of this process, with a `Channel` to it. Everything that may crash, hang or
/// exhaust memory runs in one: passes, the solver, and the parent of an `ExternalCommand`. The
/// child's output is captured, its memory is capped, and it never outlives this object or the
/// thread that started it.
///
/// At the fork, no other thread may hold a lock that the child needs.
class Subprocess {
public:
  using Body = llvm::function_ref<void(const Channel &parent)>;
  static constexpr uint64_t anyMemory = uint64_t{1} << 60;

  /// Runs `body` in the child, which may allocate `memoryBytes` more than it starts with.
  static llvm::Expected<std::unique_ptr<Subprocess>> start(uint64_t memoryBytes, Body body);
  Subprocess(pid_t child, Channel channel, Pipe output);
  ~Subprocess() { stop(); }

  pid_t id() const { return child; }
  /// False in a fork of the parent, which inherits this object but must leave the child alone.
  bool isOwned() const;
  const Channel &channel() const { return toChild; }
  ProcessClock startClock() const { return ProcessClock(child); }

  /// Whether the child sends a message or dies before its clock reaches `limit`.
  bool answersWithin(std::chrono::milliseconds limit);
  /// The children that have sent a message or died. Empty if none does so within `timeout`, which
  /// is wall-clock time and therefore suits polling but not a limit.
  static llvm::SmallVector<Subprocess *> waitForAny(llvm::ArrayRef<Subprocess *> children,
                                                    std::chrono::milliseconds timeout);
  /// Sends `signal` to the child if it is still alive, and waits for it to end.
  WaitStatus stop(int signal = SIGKILL);
  /// The last lines that the child has printed since the previous call.
  std::string takeOutput();

private:
  /// Returns false if there was nothing to read.
  bool readOutput();

  pid_t child;
  pid_t parent;
  Channel toChild;
  Pipe output;
  std::optional<WaitStatus> ending;
};

/// Gives every signal its default action, in a child that must not run its parent's handlers.
void resetSignalHandlers();

} // namespace assay
