#pragma once

#include "support/Deadline.h"
#include "support/Subprocess.h"
#include "verify/smt/Search.h"

#include "llvm/ADT/StringRef.h"

#include <string>
#include <variant>

namespace assay::prover {

/// A subprocess that answers requests, so that the limits hold whatever the solver does. It starts
/// when it is needed, and is replaced after it fails.
class SolverProcess {
public:
  /// Runs in the subprocess.
  using Server = std::string (*)(llvm::StringRef request);

  explicit SolverProcess(Server server) : server(server) {}

  /// The server's reply, or else which limit it passed or how it died. The next request then goes
  /// to a new subprocess. The subprocess may allocate `memoryBytes` more than it starts with.
  /// `Clock` is told of the time that it takes.
  std::variant<std::string, Limitation> ask(llvm::StringRef request, uint64_t memoryBytes,
                                          Clock::duration timeLimit);

  /// For a server that notices a failed allocation by itself.
  [[noreturn]] static void exitForLackOfMemory();

private:
  Server server;
  uint64_t memoryLimit = 0;
  std::unique_ptr<Subprocess> child;
};

} // namespace assay::prover
