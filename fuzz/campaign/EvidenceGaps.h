#pragma once

#include "fuzz/campaign/Census.h"
#include "verify/CheckResult.h"

namespace assay {

/// The changed modules that gave no evidence for one cause.
struct EvidenceGap {
  /// Such as "no-semantics (no semantics for 'llvm.add')".
  std::string describe() const;

  Cause cause = Cause::NotCompared;
  uint64_t modules = 0;
  /// The checker's reason for the first of them. It may be empty.
  std::string example;
};

/// Counts them by cause. Processes may share it, and die at any moment.
class EvidenceGaps {
public:
  void add(const CheckResult &check);
  /// From the commonest down.
  std::vector<EvidenceGap> list() const;

private:
  struct Row {
    std::atomic<uint64_t> modules;
    SharedText example;
  };

  std::array<Row, size_t{std::numeric_limits<std::underlying_type_t<Cause>>::max()} + 1> rows = {};
};

} // namespace assay
