#pragma once

#include "interpreter/core/Program.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay::core {

/// The callee of each call in the function, with repeats.
llvm::SmallVector<FunctionId> calleesOf(const Function &function);

/// The function, and all that it may call.
llvm::SmallVector<FunctionId> reachableFrom(const Program &program, FunctionId root);

/// The function of the other side that has the same name, if both have a body.
std::optional<FunctionId> findCounterpart(const Function &function, const Program &other);

/// Visits the instructions that a call may reach. A later visit skips what an earlier one has seen.
class ReachableCode {
public:
  enum class Calls : uint8_t { All, Direct };

  ReachableCode(const Program &program, Calls followed) : program(program), followed(followed) {}

  void visitFrom(FunctionId root,
                 llvm::function_ref<void(const Function &, const Instruction &)> visit);

private:
  const Program &program;
  Calls followed;
  llvm::SmallDenseSet<FunctionId, 8> visited;
};

/// The strongly connected components of the calls between a program's functions.
class CallGraph {
public:
  explicit CallGraph(const Program &program);

  /// One component: a set of mutually recursive functions, or a single function.
  struct Cycle {
    llvm::SmallVector<FunctionId, 1> functions;
    bool isRecursive = false;
  };
  /// Callees come before their callers.
  llvm::ArrayRef<Cycle> bottomUp() const { return cycles; }

  bool runsAtStartUp(FunctionId function) const { return isInStartUp[function]; }

private:
  std::vector<Cycle> cycles;
  std::vector<bool> isInStartUp;
};

} // namespace assay::core
