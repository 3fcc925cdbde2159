#include "interpreter/machine/Profile.h"

namespace assay {

Profiler::Profiler(const core::Program &program) {
  size_t blocks = 0;
  for (const core::Function &function : program.functions)
    firstBlocks.push_back(std::exchange(blocks, blocks + function.blocks.size()));
  counts.resize(blocks);
}

void Profiler::addBlock(core::FunctionId function, core::BlockId block) {
  profile.blocks.push_back({function, block, 0});
}

Profile Profiler::take() {
  for (Profile::BlockCount &entry : profile.blocks)
    entry.count = std::exchange(counts[firstBlocks[entry.function] + entry.block], 0);
  return std::exchange(profile, Profile());
}

} // namespace assay
