#pragma once

#include "support/Deadline.h"
#include "verify/smt/Circuit.h"

#include <functional>

namespace assay::smt {

struct SolverOptions {
  /// What Z3 may allocate. A query that needs more is undecided.
  uint64_t memoryBytes = uint64_t{2} << 30;
  /// If not empty, an existing folder that gets each query to Z3 as an SMT-LIB file.
  std::string dumpFolder = {};
  std::function<void(const std::string &)> onDumpError = {};
};

/// How hard Z3 tries, as a limit on its `rlimit` count. Unlike time, that count is the same in
/// every run. Z3 counts a few thousand units in a millisecond.
enum class Effort : uint32_t { Slight = 50'000, Brief = 1'000'000, Unlimited = 0 };

/// Sends circuits to Z3, which runs in this thread's `SolverProcess`. Each session has its own Z3
/// context, so its answers do not depend on earlier sessions.
class Z3Session {
public:
  explicit Z3Session(SolverOptions options);

  CircuitResult decide(const Circuit &circuit, Effort effort, Deadline deadline) const;

private:
  uint64_t id;
  SolverOptions options;
};

} // namespace assay::smt
