#pragma once

#include "interpreter/core/Program.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace assay::core {

/// Visits the instructions that a call may reach, and each of them once in its lifetime.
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

/// What some functions, and everything they call, may do.
struct Effects {
  llvm::SmallDenseSet<GlobalId> stored;
  llvm::SmallDenseSet<GlobalId> addressed;
  bool storesIndirectly = false;
  bool callsOutside = false;
  /// It passes a pointer to an external function.
  bool leaksPointers = false;
  bool traps = false;
  /// It may make a choice that shows, or give an inexact result.
  bool isNondeterministic = false;
  bool meetsOpaqueOp = false;
  bool meetsUnsupported = false;

  static Effects of(const Program &program, llvm::ArrayRef<FunctionId> roots);
};

bool hasPointer(llvm::ArrayRef<BoundaryType> types);

} // namespace assay::core
