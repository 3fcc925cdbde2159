#pragma once

#include "verify/solver/Deadline.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>
#include <sys/types.h>

namespace assay::prover {

inline constexpr llvm::StringLiteral outOfTime = "the solver ran out of time";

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

  /// The server's reply. If it passes a limit or dies, the error says so, and the next request goes
  /// to a new copy. The copy may allocate `memoryBytes` more than it starts with.
  llvm::Expected<std::string> ask(llvm::StringRef request, uint64_t memoryBytes, Deadline deadline);

  /// For a server that notices a failed allocation by itself.
  [[noreturn]] static void exitForLackOfMemory();

private:
  llvm::Error start();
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
