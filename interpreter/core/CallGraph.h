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

  /// Functions that all call each other, or else just one.
  struct Cycle {
    llvm::SmallVector<core::FunctionId, 1> functions;
    bool isRecursive = false;
  };
  /// Each comes after those that it calls.
  llvm::ArrayRef<Cycle> bottomUp() const { return cycles; }

  bool runsAtStartUp(core::FunctionId function) const { return isInStartUp[function]; }

private:
  std::vector<Cycle> cycles;
  std::vector<bool> isInStartUp;
};

} // namespace assay::prover
