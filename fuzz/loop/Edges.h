#pragma once

#include <cstdint>
#include <vector>

namespace assay {

/// Reads the counters that clang's -fprofile-instr-generate keeps for each branch of the source.
/// libFuzzer's own would also count the probes of inlined hash tables, which differ from run to
/// run.
class EdgeCounters {
public:
  /// Leaves what has run so far out of the next `take`.
  void skip();
  /// A feature for each branch that was taken since, and another if that was several times.
  std::vector<uint64_t> take() const;

private:
  std::vector<uint64_t> earlier;
};

} // namespace assay
