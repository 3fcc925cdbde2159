#pragma once

#include "interpreter/core/Program.h"

namespace assay::core {

/// The loops of a function, reducible or not, and the liveness of its registers.
struct ControlFlowInfo {
  /// The reachable blocks in a weak topological order (Bourdoncle): each loop is a contiguous range
  /// that starts with its head, and only an edge to the head of an enclosing loop goes backwards.
  std::vector<BlockId> order;
  /// By position in `order`: one past the loop that the block heads, or zero if it heads none.
  std::vector<uint32_t> loopEnd;
  /// By block: the registers that may be read before they are written. Constants are left out.
  std::vector<std::vector<Slot>> liveIn;
  /// By slot: the type of each register that is not a constant.
  std::vector<ScalarType> types;

  bool hasLoops() const { return llvm::any_of(loopEnd, llvm::identity()); }
  /// The blocks of the loop whose head is at position `start` in `order`. The head comes first.
  llvm::ArrayRef<BlockId> blocksOfLoop(size_t start) const {
    return llvm::ArrayRef(order).slice(start, loopEnd[start] - start);
  }

  /// Picks a loop's head among its blocks, which come in the order in which they were reached.
  using HeadChoice = llvm::function_ref<BlockId(llvm::ArrayRef<BlockId>)>;
  static ControlFlowInfo of(const Function &function, HeadChoice chooseHead = nullptr);
};

/// The registers that one instruction reads and writes.
struct Accesses {
  llvm::SmallVector<Slot, 4> reads;
  llvm::SmallVector<Slot, 2> writes;
};

Accesses accessesOf(const Function &function, const Instruction &instruction);
llvm::SmallVector<BlockId, 2> successorsOf(const Function &function, BlockId block);

} // namespace assay::core
