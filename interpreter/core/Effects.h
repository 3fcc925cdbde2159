#pragma once

#include "interpreter/core/CallGraph.h"

#include "llvm/ADT/SparseBitVector.h"

namespace assay::core {

/// The effects of the opcode, and those that follow from this instruction's operands.
EffectSet effectsOf(const Program &program, const Function &function,
                    const Instruction &instruction);

/// What some functions may do, together with everything that they call. Every analysis that asks
/// what code touches starts from one of these.
struct EffectSummary {
  static EffectSummary of(const Program &program, llvm::ArrayRef<FunctionId> roots);
  static EffectSummary ofAllFunctions(const Program &program);

  /// The number under which a summary lists a global, or nothing to leave the global out.
  using GlobalNumbering = llvm::function_ref<std::optional<unsigned>(GlobalId)>;
  /// One summary for each function. Sets of all globals would take quadratic space in a deep call
  /// graph, so the caller numbers just the globals, or the classes of globals, that it tells apart.
  static std::vector<EffectSummary> ofEachFunction(const Program &program, const CallGraph &calls,
                                                   GlobalNumbering numberOf);

  bool may(EffectSet any) const { return hasAny(effects, any); }
  EffectSummary &operator|=(const EffectSummary &other);

  EffectSet effects = EffectSet::None;
  // The globals that are accessed by name.
  llvm::SparseBitVector<> loaded;
  llvm::SparseBitVector<> stored;
  llvm::SparseBitVector<> addressed;
};

bool hasPointer(llvm::ArrayRef<BoundaryType> types);

} // namespace assay::core
