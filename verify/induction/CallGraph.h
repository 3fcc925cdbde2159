#pragma once

#include "interpreter/core/Program.h"

namespace assay::prover {

/// Who calls whom on one side.
class CallGraph {
public:
  explicit CallGraph(const core::Program &program);

  bool isRecursive(core::FunctionId function) const { return recursive[function]; }
  /// But for recursion, each function comes after those that it calls.
  llvm::ArrayRef<core::FunctionId> bottomUp() const { return order; }
  /// One for each call.
  llvm::SmallVector<core::FunctionId> calleesOf(core::FunctionId function) const;

private:
  const core::Program &program;
  std::vector<bool> recursive;
  std::vector<core::FunctionId> order;
};

} // namespace assay::prover
