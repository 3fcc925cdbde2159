#pragma once

#include "interpreter/core/Program.h"

namespace assay::prover {

/// What some blocks do, in no order and with no regard to registers, for finding them again after
/// a pass.
class CodeFingerprint {
public:
  void add(const core::Program &program, const core::Function &function,
           llvm::ArrayRef<core::BlockId> blocks);

  /// From 0 to 1. Passes mostly remove code, so what only `original` has counts for little.
  double similarityTo(const CodeFingerprint &original) const;

private:
  /// Sorted.
  std::vector<uint64_t> features;
};

/// By block: whether it has an effect, or computes something that one takes or that is returned.
std::vector<bool> findUsefulBlocks(const core::Function &function);

} // namespace assay::prover
