#pragma once

#include "support/Deadline.h"
#include "verify/CheckOptions.h"
#include "verify/smt/Search.h"

namespace assay::prover {

/// Asks Z3 in this thread's solver process, and dumps the queries if the options say so. It has a
/// context to itself, so its answers do not depend on what was asked before it was made.
class Z3Session {
public:
  explicit Z3Session(const CheckOptions &options);

  CircuitResult decide(const Circuit &circuit, Effort effort, Deadline deadline) const;

private:
  uint64_t id;
  uint64_t memoryBytes;
  std::string dumpFolder;
  std::function<void(const std::string &)> onDumpError;
};

} // namespace assay::prover
