#include "verify/induction/Likeness.h"

#include "interpreter/core/Flow.h"

#include "llvm/ADT/StableHashing.h"

namespace assay::prover {

using core::Opcode;

static llvm::StringRef nameIn(const core::Program &program, const core::Instruction &instruction) {
  if (const std::optional<core::GlobalId> global = instruction.find(core::OperandRole::Global))
    return program.globals[*global].name;
  if (const std::optional<core::FunctionId> callee = instruction.find(core::OperandRole::Function))
    return program.functions[*callee].name;
  return {};
}

void CodeFingerprint::add(const core::Program &program, const core::Function &function,
                   llvm::ArrayRef<core::BlockId> blocks) {
  for (const core::BlockId block : blocks)
    for (const core::Instruction &instruction : function.instructions(block)) {
      if (instruction.opcode == Opcode::Jump || instruction.opcode == Opcode::Copy)
        continue;
      const uint64_t kind = llvm::stable_hash_combine(
          static_cast<uint64_t>(instruction.opcode),
          static_cast<uint64_t>(instruction.op.primitive), instruction.op.operand.key(),
          llvm::xxh3_64bits(nameIn(program, instruction)));
      features.push_back(kind);
      // A register that is not a constant starts as zero.
      if (instruction.opcode == Opcode::ComputeNarrow)
        features.push_back(llvm::stable_hash_combine(kind, function.frame[instruction.a].bits,
                                                     function.frame[instruction.b].bits));
      if (mlir::Operation *op = program.sites[instruction.site].op)
        if (const auto location = mlir::dyn_cast<mlir::FileLineColRange>(op->getLoc()))
          features.push_back(llvm::stable_hash_combine(llvm::xxh3_64bits(location.getFilename()),
                                                       location.getStartLine(),
                                                       location.getStartColumn()));
    }
  llvm::sort(features);
}

double CodeFingerprint::similarityTo(const CodeFingerprint &original) const {
  std::vector<uint64_t> shared;
  std::ranges::set_intersection(features, original.features, std::back_inserter(shared));
  const auto shareOf = [&](const CodeFingerprint &whole) {
    return static_cast<double>(shared.size() + 1) / static_cast<double>(whole.features.size() + 1);
  };
  return (3 * shareOf(*this) + shareOf(original)) / 4;
}

std::vector<bool> findUsefulBlocks(const core::Function &function) {
  using Located = std::pair<core::BlockId, const core::Instruction *>;
  std::vector<llvm::SmallVector<Located, 1>> writers(function.frame.size());
  llvm::SmallVector<Located> worklist;
  for (const core::BlockId block : llvm::seq(function.blocks.size()))
    for (const core::Instruction &instruction : function.instructions(block)) {
      for (const core::Slot slot : accessesOf(function, instruction).writes)
        writers[slot].emplace_back(block, &instruction);
      using enum core::EffectSet;
      if (instruction.opcode == Opcode::Return ||
          hasAny(infoOf(instruction.opcode).effects,
                 StoresGlobal | StoresIndirectly | Calls | Opaque | Prints))
        worklist.emplace_back(block, &instruction);
    }
  std::vector<bool> useful(function.blocks.size());
  while (!worklist.empty()) {
    const auto [block, instruction] = worklist.pop_back_val();
    useful[block] = true;
    for (const core::Slot slot : accessesOf(function, *instruction).reads)
      worklist.append(std::exchange(writers[slot], {}));
  }
  return useful;
}

} // namespace assay::prover
