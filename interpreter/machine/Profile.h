#pragma once

#include "interpreter/core/Program.h"

#include "llvm/ADT/DenseMap.h"

namespace assay {

/// The code that one step of a run executed, from which coverage is measured.
struct Profile {
  struct BlockCount {
    core::FunctionId function;
    core::BlockId block;
    uint64_t count;
  };
  /// An instruction that stores, passes or returns a register, together with that register.
  using Sink = std::pair<const core::Instruction *, core::Slot>;

  /// Only the blocks that ran.
  std::vector<BlockCount> blocks;
  /// How often each sink received poison, if ever.
  llvm::SmallDenseMap<Sink, uint64_t, 2> poisonCounts;
};

/// Collects a `Profile`, at a cost that does not grow with the code that never runs.
class Profiler {
public:
  explicit Profiler(const core::Program &program) {
    size_t blocks = 0;
    for (const core::Function &function : program.functions)
      firstBlocks.push_back(std::exchange(blocks, blocks + function.blocks.size()));
    counts.resize(blocks);
  }

  LLVM_ATTRIBUTE_ALWAYS_INLINE void enter(core::FunctionId function, core::BlockId block,
                                          uint64_t times = 1) {
    uint64_t &count = counts[firstBlocks[function] + block];
    if (count == 0 && times != 0) [[unlikely]]
      addBlock(function, block);
    count += times;
  }
  void notePoison(const core::Instruction &instruction, core::Slot slot) {
    ++profile.poisonCounts[{&instruction, slot}];
  }
  /// What was counted since the last call.
  Profile take() {
    for (Profile::BlockCount &entry : profile.blocks)
      entry.count = std::exchange(counts[firstBlocks[entry.function] + entry.block], 0);
    return std::exchange(profile, Profile());
  }

private:
  LLVM_ATTRIBUTE_NOINLINE void addBlock(core::FunctionId function, core::BlockId block) {
    profile.blocks.push_back({function, block, 0});
  }

  /// By function: where its blocks start in `counts`.
  std::vector<size_t> firstBlocks;
  std::vector<uint64_t> counts;
  Profile profile;
};

} // namespace assay
