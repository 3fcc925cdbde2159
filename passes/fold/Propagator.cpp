#include "passes/fold/Propagator.h"

#include "passes/common/OpFacts.h"
#include "passes/common/Removability.h"
#include "passes/fold/Branches.h"
#include "passes/fold/Hook.h"
#include "passes/regions/Edges.h"
#include "passes/regions/Jumps.h"
#include "passes/regions/UnreachableBlocks.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/RegionKindInterface.h"

using namespace mlir;

namespace assay {

/// An op is looked at again for each operand that changes, and a block for each edge. Wider ones
/// wait for a sweep over the function.
constexpr unsigned mostOperandsOrEdges = 32;

Propagator::Flow::Flow(Region &region) : tree(region) {
  for (Block *block : tree.getBlocks())
    for (Block *successor : block->getSuccessors())
      entries[successor] += !isBackEdge(block, successor);
}

void Propagator::add(Operation *op) {
  if (isa<scf::ConditionOp>(op))
    op = op->getParentOp();
  if (isPending.insert(op).second)
    pending.push_back(op);
}

void Propagator::notifyOperationModified(Operation *op) {
  hasChanged = true;
  add(op);
}

void Propagator::notifyOperationErased(Operation *op) {
  hasChanged = true;
  isPending.erase(op);
  isMaybeDead.erase(op);
  for (Region &region : op->getRegions()) {
    flows.erase(&region);
    reachesCycle.erase(&region);
  }
  for (const Value operand : op->getOperands())
    if (Operation *definition = operand ? operand.getDefiningOp() : nullptr;
        definition && definition != op && isMaybeDead.insert(definition).second)
      maybeDead.push_back(definition);
}

void Propagator::run() {
  while (!pending.empty() || !maybeDead.empty()) {
    if (maybeDead.empty()) {
      if (Operation *op = pending.pop_back_val(); isPending.erase(op))
        visit(op);
    } else if (Operation *op = maybeDead.pop_back_val();
               isMaybeDead.erase(op) && op->use_empty() && Removability()(op)) {
      rewriter.eraseOp(op);
    }
  }
}

void Propagator::finish() {
  for (run(); !untidy.empty(); run()) {
    Region *region = untidy.pop_back_val();
    if (!flows.erase(region))
      continue;
    counts.add("unreachable blocks", eraseUnreachableBlocks(rewriter, *region));
    eraseNeedlessBranches(rewriter, *region, counts);
    if (isa<scf::ExecuteRegionOp>(region->getParentOp()))
      add(region->getParentOp());
  }
}

bool Propagator::mayReachCycle(Region *region) {
  SmallVector<Region *> passed;
  bool reaches = false;
  for (; !reaches; region = region->getParentRegion()) {
    if (const auto known = reachesCycle.find(region); known != reachesCycle.end()) {
      reaches = known->second;
      break;
    }
    passed.push_back(region);
    reaches = mayBeGraphRegion(*region) || (!region->hasOneBlock() && !hasFreeFormBlocks(*region));
    if (region->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>())
      break;
  }
  for (Region *inner : passed)
    reachesCycle[inner] = reaches;
  return reaches;
}

void Propagator::visit(Operation *op) {
  if (mayReachCycle(op->getParentRegion()))
    return;
  if (op->getNumSuccessors() != 0)
    return visitBranch(op);
  if (!foldByHook(op) && succeeded(foldRegionBranch(rewriter, op, indexWidth)))
    counts.add(knownBranches);
}

bool Propagator::foldByHook(Operation *op) {
  SmallVector<OpFoldResult, 2> folded;
  if (op->getNumOperands() > mostOperandsOrEdges || op->hasTrait<OpTrait::ConstantLike>() ||
      failed(callFoldHook(op, indexWidth, folded)) || folded.empty())
    return false;
  SmallVector<Value, 2> values;
  rewriter.setInsertionPoint(op);
  for (const auto [result, outcome] : llvm::zip_equal(op->getResults(), folded)) {
    Value value = dyn_cast_if_present<Value>(outcome);
    if (const auto constant = dyn_cast_if_present<Attribute>(outcome))
      if (Operation *made = op->getDialect()->materializeConstant(rewriter, constant,
                                                                  result.getType(), op->getLoc()))
        value = made->getResult(0);
    if (!mayReplaceFolded(result, value))
      return false;
    values.push_back(value);
  }
  rewriter.replaceOp(op, values);
  return true;
}

void Propagator::visitBranch(Operation *terminator) {
  Block *from = terminator->getBlock();
  if (const auto known = flows.find(from->getParent());
      known != flows.end() && !known->second->isLive(from))
    return;
  BlockOperand *taken = findTakenEdge(terminator);
  if (!taken || !hasFreeFormBlocks(*from->getParent())) {
    if (terminator->getNumSuccessors() <= mostOperandsOrEdges)
      for (Block *successor : terminator->getSuccessors())
        passConstantsTo(successor);
    return;
  }
  std::unique_ptr<Flow> &entry = flows[from->getParent()];
  if (!entry) {
    entry = std::make_unique<Flow>(*from->getParent());
    untidy.push_back(from->getParent());
  }
  Flow &flow = *entry;

  SmallVector<std::pair<Block *, Block *>> lostEdges;
  for (BlockOperand &edge : terminator->getBlockOperands())
    if (&edge != taken)
      lostEdges.emplace_back(from, edge.get());
  llvm::SmallSetVector<Block *, 4> affected;
  affected.insert(taken->get());
  replaceByJump(rewriter, *taken);
  counts.add(knownBranches);
  SmallVector<Block *> dead;
  while (!lostEdges.empty()) {
    const auto [source, target] = lostEdges.pop_back_val();
    affected.insert(target);
    if (!flow.isBackEdge(source, target) && --flow.entries[target] == 0) {
      dead.push_back(target);
      for (Block *successor : target->getSuccessors())
        lostEdges.emplace_back(target, successor);
    }
  }
  for (Block *block : affected)
    if (flow.isLive(block))
      passConstantsTo(block);
  for (Block *block : dead)
    cutOff(*block);
  // Ops that come to stand in the entry block are known to run.
  if (from->isEntryBlock())
    counts.add(needlessJumps, joinContinuations(rewriter, *from));
}

void Propagator::cutOff(Block &dead) {
  for (Operation &op : llvm::make_early_inc_range(llvm::drop_begin(llvm::reverse(dead))))
    if (op.use_empty())
      rewriter.eraseOp(&op);
  for (BlockOperand &edge : dead.back().getBlockOperands())
    edge.set(&dead);
}

// Other values than constants must wait: passed around a loop that is dead but not yet known to
// be, they would come to define themselves.
void Propagator::passConstantsTo(Block *block) {
  if (block->getNumArguments() == 0 ||
      !llvm::hasNItemsOrLess(block->use_begin(), block->use_end(), mostOperandsOrEdges))
    return;
  const auto flow = flows.find(block->getParent());
  SmallVector<SuccessorOperands, 2> edges;
  for (BlockOperand &edge : block->getUses()) {
    if (flow != flows.end() && !flow->second->isLive(edge.getOwner()->getBlock()))
      continue;
    const std::optional<SuccessorOperands> operands =
        takesAnyOperands(edge.getOwner()) ? operandsOf(edge) : std::nullopt;
    if (!operands)
      return;
    edges.push_back(*operands);
  }
  for (const BlockArgument argument : block->getArguments()) {
    Operation *source = nullptr;
    Attribute uniform;
    const auto passesIt = [&](const SuccessorOperands &operands) {
      const Value value = operands[argument.getArgNumber()];
      Attribute constant;
      if (!value || !matchPattern(value, m_Constant(&constant)))
        return value == argument;
      source = value.getDefiningOp();
      return isPlainConstant(source) && !isElided(constant) && (!uniform || uniform == constant) &&
             (uniform = constant);
    };
    if (argument.use_empty() || !llvm::all_of(edges, passesIt) || !source ||
        !usersAccept(argument, uniform))
      continue;
    rewriter.setInsertionPointToStart(&block->getParent()->front());
    rewriter.replaceAllUsesWith(argument, rewriter.clone(*source)->getResult(0));
  }
}

} // namespace assay
