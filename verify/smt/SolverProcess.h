#pragma once

#include "support/Deadline.h"
#include "support/Subprocess.h"
#include "verify/smt/Circuit.h"

#include "llvm/ADT/StringRef.h"

#include <string>
#include <variant>

namespace assay::smt {

/// A subprocess that answers requests under limits on time and memory, which hold whatever the
/// solver does. It starts on the first request, and is replaced after a failure.
class SolverProcess {
public:
  /// Runs in the subprocess.
  using Server = std::string (*)(llvm::StringRef request);

  explicit SolverProcess(Server server) : server(server) {}

  /// Returns the server's reply, or else which limit it passed or how it died. The subprocess may
  /// allocate `memoryBytes` more than it starts with. Its CPU time is charged to `Clock`.
  std::variant<std::string, UnknownReason> ask(llvm::StringRef request, uint64_t memoryBytes,
                                               Clock::duration timeLimit);

  /// For a server that notices a failed allocation by itself.
  [[noreturn]] static void exitForLackOfMemory();

private:
  Server server;
  uint64_t memoryLimit = 0;
  std::unique_ptr<Subprocess> child;
};

} // namespace assay::smt
