#include "passes/regions/Twins.h"

#include "passes/common/OpFacts.h"
#include "passes/regions/Edges.h"

using namespace mlir;

namespace assay {
namespace {

enum class Source : uintptr_t { OwnArgument, OwnResult, ThisValue, AnyValue };

/// A result of a terminator does not exist yet where that terminator would have to pass it.
bool mayBePassedIn(Value value) {
  Operation *definition = value.getDefiningOp();
  return !definition || definition->getNumSuccessors() == 0;
}

SmallVector<OpOperand *, 16> allOperands(Block &block) {
  SmallVector<OpOperand *, 16> operands;
  for (Operation &op : block)
    llvm::append_range(operands, llvm::make_pointer_range(op.getOpOperands()));
  return operands;
}

} // namespace

bool holdsRegions(Block &block) {
  return llvm::any_of(block, [](Operation &op) {
    return llvm::any_of(op.getRegions(), [](Region &region) { return !region.empty(); });
  });
}

bool keepsItsValues(Block &block) {
  return llvm::none_of(block.getArguments(),
                       [&](Value argument) { return argument.isUsedOutsideOfBlock(&block); }) &&
         llvm::none_of(block, [&](Operation &op) { return op.isUsedOutsideOfBlock(&block); });
}

/// The ops that might not accept a new argument as an operand. An affine symbol must be computed
/// from symbols, and an argument is one only in an affine scope, so elsewhere the ops that feed
/// such an op count too.
static llvm::SmallPtrSet<Operation *, 8> findOperandSensitiveOps(Block &block) {
  const bool isInScope = block.getParentOp()->hasTrait<OpTrait::AffineScope>();
  llvm::SmallPtrSet<Operation *, 8> sensitive;
  const auto isSensitive = [&](Operation *user) { return sensitive.contains(user); };
  for (Operation &op : llvm::reverse(block))
    if (!takesAnyOperands(&op) || (!isInScope && llvm::any_of(op.getUsers(), isSensitive)))
      sensitive.insert(&op);
  return sensitive;
}

Wiring wiringOf(Block &block) {
  Wiring wiring;
  auto add = [&](auto... words) { (wiring.push_back(uintptr_t(words)), ...); };
  auto addTypes = [&](TypeRange types) {
    add(types.size());
    for (Type type : types)
      add(type.getAsOpaquePointer());
  };

  llvm::SmallDenseMap<Operation *, unsigned, 16> places;
  for (Operation &op : block)
    places.try_emplace(&op, places.size());
  const llvm::SmallPtrSet<Operation *, 8> sensitive = findOperandSensitiveOps(block);

  addTypes(ValueRange(block.getArguments()));
  for (Operation &op : block) {
    add(op.getName().getAsOpaquePointer(), op.getNumSuccessors(), op.getNumOperands());
    addTypes(op.getResultTypes());
    for (Block *successor : op.getSuccessors())
      add(successor);
    const bool takesAny = !sensitive.contains(&op);
    for (Value operand : op.getOperands()) {
      if (operand.getParentBlock() != &block) {
        if (takesAny && mayBeArgument(operand.getType()) && mayBePassedIn(operand))
          add(Source::AnyValue, operand.getType().getAsOpaquePointer());
        else
          add(Source::ThisValue, operand.getAsOpaquePointer());
      } else if (auto result = dyn_cast<OpResult>(operand)) {
        add(Source::OwnResult, places.lookup(result.getOwner()), result.getResultNumber());
      } else {
        add(Source::OwnArgument, cast<BlockArgument>(operand).getArgNumber());
      }
    }
  }
  return wiring;
}

bool haveSameAttributes(Block &left, Block &right) {
  return llvm::all_of_zip(left, right, [](Operation &one, Operation &other) {
    return one.getRawDictionaryAttrs() == other.getRawDictionaryAttrs() &&
           one.getNumRegions() == other.getNumRegions() &&
           one.getName().compareOpProperties(one.getPropertiesStorage(),
                                             other.getPropertiesStorage());
  });
}

bool acceptsNewArguments(Block &block) {
  return llvm::all_of(block.getUsers(), [](Operation *terminator) {
    return isa<BranchOpInterface>(terminator) && takesAnyOperands(terminator);
  });
}

MergePlan planMerge(ArrayRef<Block *> twins) {
  // One row for each operand, and one column for each twin.
  const size_t rows = allOperands(*twins.front()).size();
  SmallVector<Value, 32> table(rows * twins.size());
  for (auto [column, twin] : llvm::enumerate(twins)) {
    size_t row = 0;
    for (Operation &op : *twin)
      for (Value operand : op.getOperands())
        table[row++ * twins.size() + column] = operand;
  }

  MergePlan plan{.twins = {twins.begin(), twins.end()}, .newArguments = {}};
  llvm::SmallDenseMap<ArrayRef<Value>, unsigned> shared;
  for (unsigned row = 0; row < rows; ++row) {
    const auto values = ArrayRef(table).slice(row * twins.size(), twins.size());
    if (Value first = values.front();
        first.getParentBlock() == twins.front() || llvm::all_equal(values))
      continue;
    auto [entry, isNew] = shared.try_emplace(values, plan.newArguments.size());
    if (isNew)
      plan.newArguments.push_back({.values = {values.begin(), values.end()}, .positions = {}});
    plan.newArguments[entry->second].positions.push_back(row);
  }
  return plan;
}

// Whatever a twin uses from outside dominates it, and so is there at the end of each predecessor.
void redirectToFirstTwin(RewriterBase &rewriter, const MergePlan &plan) {
  Block *survivor = plan.twins.front();
  if (!plan.newArguments.empty()) {
    // Add the arguments first, since the survivor may be among the predecessors whose operands
    // move.
    const auto operands = allOperands(*survivor);
    for (const NewArgument &added : plan.newArguments) {
      const Value first = added.values.front();
      const Value argument = survivor->addArgument(first.getType(), first.getLoc());
      for (unsigned position : added.positions)
        rewriter.modifyOpInPlace(operands[position]->getOwner(),
                                 [&] { operands[position]->set(argument); });
    }
    for (auto [column, twin] : llvm::enumerate(plan.twins)) {
      SmallVector<Value> passed;
      for (const NewArgument &added : plan.newArguments)
        passed.push_back(added.values[column]);
      for (BlockOperand &edge : twin->getUses())
        rewriter.modifyOpInPlace(edge.getOwner(), [&] { operandsOf(edge)->append(passed); });
    }
  }
  for (Block *twin : llvm::drop_begin(plan.twins))
    rewriter.replaceAllUsesWith(twin, survivor);
}

} // namespace assay
