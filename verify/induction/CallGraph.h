#pragma once

#include "interpreter/core/Program.h"

namespace assay::prover {

/// One for each call.
llvm::SmallVector<core::FunctionId> calleesOf(const core::Function &function);

/// The function of the other side that has the same name and a body.
std::optional<core::FunctionId> namesakeOf(const core::Function &function,
                                           const core::Program &other);

/// Who calls whom on one side.
class CallGraph {
public:
  explicit CallGraph(const core::Program &program);

  bool isRecursive(core::FunctionId function) const { return recursive[function]; }
  /// But for recursion, each function comes after those that it calls.
  llvm::ArrayRef<core::FunctionId> bottomUp() const { return order; }

private:
  std::vector<bool> recursive;
  std::vector<core::FunctionId> order;
};

} // namespace assay::prover
