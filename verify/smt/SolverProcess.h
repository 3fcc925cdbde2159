#pragma once

#include "support/Deadline.h"
#include "verify/smt/Search.h"

#include "llvm/ADT/StringRef.h"

#include <string>
#include <sys/types.h>
#include <variant>

namespace assay::prover {

/// A forked copy of this process that answers requests, so that limits hold whatever the solver
/// does. It starts when it is needed, and never outlives this object or the thread that started it.
class SolverProcess {
public:
  /// Runs in the copy.
  using Server = std::string (*)(llvm::StringRef request);

  explicit SolverProcess(Server server) : server(server) {}
  SolverProcess(const SolverProcess &) = delete;
  SolverProcess &operator=(const SolverProcess &) = delete;
  ~SolverProcess() { stop(); }

  /// The server's reply, or else which limit it passed or how it died. The next request then goes
  /// to a new copy. The copy may allocate `memoryBytes` more than it starts with. `Clock` is told
  /// of the time that it takes.
  std::variant<std::string, Obstacle> ask(llvm::StringRef request, uint64_t memoryBytes,
                                          Clock::duration timeLimit);

  /// For a server that notices a failed allocation by itself.
  [[noreturn]] static void exitForLackOfMemory();

private:
  /// Returns an `errno`, or zero.
  int start();
  /// How the copy ended, as `waitpid` has it.
  int stop();

  Server server;
  uint64_t memoryLimit = 0;
  /// Zero while there is no copy.
  pid_t child = 0;
  /// A fork of the parent inherits this object, but must leave the child alone.
  pid_t parent = 0;
  int socket = -1;
};

} // namespace assay::prover
