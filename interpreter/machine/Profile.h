#pragma once

#include "interpreter/core/Program.h"

#include "llvm/ADT/DenseMap.h"

namespace assay {

/// What one step of a run went through.
struct Profile {
  struct BlockCount {
    core::FunctionId function;
    core::BlockId block;
    uint64_t count;
  };
  /// An instruction that stores, passes or returns a register.
  using Outlet = std::pair<const core::Instruction *, core::Slot>;

  /// Only the blocks that ran.
  std::vector<BlockCount> blocks;
  /// How often each outlet handed on poison, if ever.
  llvm::SmallDenseMap<Outlet, uint64_t, 2> poisonCounts;
};

/// Counts for a machine, at a cost that does not grow with the code that it does not run.
class Profiler {
public:
  explicit Profiler(const core::Program &program);

  LLVM_ATTRIBUTE_ALWAYS_INLINE void enter(core::FunctionId function, core::BlockId block) {
    if (counts[firstBlocks[function] + block]++ == 0) [[unlikely]]
      addBlock(function, block);
  }
  void notePoison(const core::Instruction &instruction, core::Slot slot) {
    ++profile.poisonCounts[{&instruction, slot}];
  }
  /// What was counted since the last call.
  Profile take();

private:
  void addBlock(core::FunctionId function, core::BlockId block);

  /// By function: where its blocks start in `counts`.
  std::vector<size_t> firstBlocks;
  std::vector<uint64_t> counts;
  Profile profile;
};

} // namespace assay
