#include "verify/coverage/ChangedOps.h"

#include "verify/StructuralEquality.h"

namespace assay {
namespace {

using llvm::hash_code;
using llvm::hash_combine;
using mlir::Operation;

hash_code hashAlone(Operation *op) {
  return hash_combine(op->getName(), op->getRawDictionaryAttrs(), op->hashProperties(),
                      llvm::hash_combine_range(op->getResultTypes()));
}

/// Value numbering of one function, by hashes that mean the same on both sides.
class Numbering {
public:
  explicit Numbering(Operation *function) {
    if (function)
      numberRegions(function, 0);
  }

  std::vector<std::pair<Operation *, hash_code>> ops;
  llvm::DenseMap<hash_code, unsigned> counts;
  /// By a value's number.
  llvm::DenseMap<hash_code, unsigned> useCounts;

  hash_code numberOf(mlir::Value value) const {
    // A block may use what a later one defines.
    const auto found = values.find(value);
    return found == values.end() ? hash_value(value.getType()) : found->second;
  }

private:
  /// Returns a hash of what the regions hand back.
  hash_code numberRegions(Operation *parent, hash_code ofParent) {
    hash_code yielded = 0;
    for (mlir::Region &region : parent->getRegions()) {
      for (const auto [index, block] : llvm::enumerate(region))
        blocks[&block] = hash_combine(ofParent, region.getRegionNumber(), index);
      for (mlir::Block &block : region)
        yielded = hash_combine(yielded, numberBlock(block));
    }
    return yielded;
  }

  hash_code numberBlock(mlir::Block &block) {
    const hash_code ofBlock = blocks.at(&block);
    for (const mlir::BlockArgument argument : block.getArguments())
      values[argument] = hash_combine(ofBlock, argument.getArgNumber(), argument.getType());
    hash_code previous = 0;
    hash_code last = 0;
    for (Operation &op : block) {
      const hash_code alone = hashAlone(&op);
      last = alone;
      for (const mlir::Value operand : op.getOperands()) {
        last = hash_combine(last, numberOf(operand));
        ++useCounts[numberOf(operand)];
      }
      for (mlir::Block *successor : op.getSuccessors())
        last = hash_combine(last, blocks.at(successor));
      // Passes gather constants at the top of a function, which moves nothing that matters.
      const bool isConstant = op.hasTrait<mlir::OpTrait::ConstantLike>();
      const hash_code placed = hash_combine(last, ofBlock, previous);
      if (!isConstant) {
        previous = alone;
        ops.emplace_back(&op, placed);
        ++counts[placed];
      }
      if (op.getNumRegions() != 0)
        last = hash_combine(last, numberRegions(&op, hash_combine(last, ofBlock)));
      for (const mlir::OpResult result : op.getResults())
        values[result] = hash_combine(last, result.getResultNumber());
    }
    return last;
  }

  llvm::DenseMap<mlir::Value, hash_code> values;
  llvm::DenseMap<mlir::Block *, hash_code> blocks;
};

/// Adds `root`, whose result gained or lost a use, and all that is computed for it alone.
void addWithSources(Operation *root, OpSet &withSources) {
  llvm::SmallVector<Operation *> worklist{root};
  while (!worklist.empty()) {
    Operation *next = worklist.pop_back_val();
    if (!withSources.contains(next))
      next->walk([&](Operation *op) {
        if (withSources.insert(op).second)
          for (const mlir::Value operand : op->getOperands())
            if (operand.hasOneUse() && operand.getDefiningOp())
              worklist.push_back(operand.getDefiningOp());
      });
  }
}

/// Either function may be null.
void compareFunctions(BySide<Operation *> functions, BySide<OpSet> &changed) {
  if (functions.input && functions.output && areIdentical(functions.input, functions.output))
    return;
  const BySide<Numbering> numberings{Numbering(functions.input), Numbering(functions.output)};
  const bool looksEqual = numberings.input.counts == numberings.output.counts;
  for (const Side side : bothSides) {
    const Numbering &own = numberings[side];
    const Numbering &other = numberings[otherThan(side)];
    const auto isUsedOtherwise = [&](mlir::Value value) {
      return own.useCounts.lookup(own.numberOf(value)) !=
             other.useCounts.lookup(own.numberOf(value));
    };
    OpSet withSources;
    for (const auto &[op, number] : own.ops) {
      if (looksEqual || own.counts.at(number) != other.counts.lookup(number))
        changed[side].insert(op);
      if (llvm::any_of(op->getResults(), isUsedOtherwise))
        addWithSources(op, withSources);
    }
    changed[side].insert_range(withSources);
  }
}

void addAccessesToChangedGlobals(const core::Program &program, const core::Program &other,
                                 OpSet &changed) {
  std::vector<bool> isChanged(program.globals.size());
  for (const core::Symbol &symbol : program.symbols)
    if (symbol.kind == core::Symbol::Kind::Global && !isUnchanged(symbol, other))
      for (const core::GlobalId global : program.globalsOf(symbol))
        isChanged[global] = true;
  for (const core::Function &function : program.functions)
    for (const core::Instruction &each : function.code)
      if (const std::optional<core::GlobalId> global = each.find(core::OperandRole::Global);
          global && isChanged[*global])
        changed.insert(program.sites[each.site].op);
}

} // namespace

BySide<OpSet> findChangedOps(const Sides &sides) {
  BySide<OpSet> changed;
  for (const Side side : bothSides) {
    const core::Program &program = sides.program(side);
    const core::Program &other = sides.program(otherThan(side));
    size_t initializer = 0;
    for (const core::Function &function : program.functions) {
      BySide<Operation *> pair{};
      pair[side] = function.op;
      if (function.name.empty()) {
        if (const size_t index = initializer++; index < other.initializers.size())
          pair[otherThan(side)] = other.functions[other.initializers[index]].op;
      } else if (const auto *namesake =
                     other.findSymbol(function.name, core::Symbol::Kind::Function)) {
        pair[otherThan(side)] = namesake->op;
      }
      if (side == Side::Input || !pair.input)
        compareFunctions(pair, changed);
    }
    addAccessesToChangedGlobals(program, other, changed[side]);
  }
  return changed;
}

} // namespace assay
