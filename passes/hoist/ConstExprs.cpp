#include "passes/hoist/ConstExprs.h"

#include "dialect/UtilOps.h"
#include "passes/common/OpFacts.h"
#include "passes/common/OpKind.h"

#include "mlir/IR/AsmState.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace assay::hoist {

bool FixedGlobals::operator()(Operation *load) {
  const globals::Access &access = *table.find(load);
  const globals::Global &global = *access.global;
  const auto [found, isNew] = lastStores.try_emplace(&global, globals::beforeStartUp);
  if (isNew)
    for (Operation *store : global.stores())
      found->second = std::max(found->second, table.timeRangeOf(store).latest);
  return !global.escapes && !global.kind->isMutable(global.op) && !global.kind->isBuffer() &&
         found->second < access.timeRange.earliest;
}

class ConstExprs::Finder {
public:
  Finder(ConstExprs &result, Operation *callable, const globals::GlobalTable &table,
         IsFixed isFixed, const Trust &purity)
      : result(result), callable(callable), table(table), isFixed(isFixed), purity(purity) {}

  void searchRegion(Region &region);
  void markOtherUsers();

private:
  void searchBlock(Block &block);
  bool hasValueResults(Operation *op) const;
  bool isRoot(Operation *op) const;
  /// Leaving aside its regions, the op has no effects, and all that it reads is fixed.
  bool isPure(Operation *op, bool isVouchedFor) const;
  /// Returns false if the op, or one in its regions, is not pure or has a producer that is not a
  /// const-expr.
  bool findProducers(Operation *op, SmallVectorImpl<uint32_t> &producers);
  /// Records that the ops around `op` are no const-exprs, as far out as `limit`.
  void ruleOutAround(Operation *op, Region *limit);

  ConstExprs &result;
  Operation *callable;
  const globals::GlobalTable &table;
  IsFixed isFixed;
  const Trust &purity;
  DenseMap<Operation *, uint32_t> positions;
  /// Saves walking a nest again at each of its levels.
  DenseSet<Operation *> ruledOut;
  /// By const-expr: how many uses of its results lie in other const-exprs.
  std::vector<uint32_t> innerUses;
};

bool ConstExprs::Finder::hasValueResults(Operation *op) const {
  return op->getNumResults() != 0 && llvm::all_of(op->getResultTypes(), [&](Type type) {
           // Whoever vouches for an op knows the encodings of its results.
           if (auto tensor = dyn_cast<RankedTensorType>(type); tensor && purity.covers(op))
             type = tensor.dropEncoding();
           return isValueType(type) || (isa<util::BufferType>(type) && purity.sharesBuffers);
         });
}

bool ConstExprs::Finder::isRoot(Operation *op) const {
  if (const globals::Access *access = table.find(op))
    return access->role == globals::Role::Load && isFixed(op);
  return op->hasTrait<OpTrait::ConstantLike>() || isa<util::BufferConstantOp>(op);
}

bool ConstExprs::Finder::isPure(Operation *op, bool isVouchedFor) const {
  // A load that is flagged immutable declares no effect, whether or not that is true.
  if (table.find(op) || isa<util::GlobalLoadOp>(op))
    return isRoot(op);
  if (isVouchedFor || (isa<util::StringFormatOp>(op) && purity.sharesBuffers))
    return true;
  // A loop may never end, so it is never hoisted, though the ops inside it may be.
  if (isa<LoopLikeOpInterface>(op) || !mayLeaveFunction(op, callable))
    return false;
  auto own = dyn_cast<MemoryEffectOpInterface>(op);
  return own ? own.hasNoEffect() : op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
}

void ConstExprs::Finder::ruleOutAround(Operation *op, Region *limit) {
  while (op->getParentRegion() != limit) {
    op = op->getParentOp();
    if (!purity.covers(op))
      ruledOut.insert(op);
  }
}

bool ConstExprs::Finder::findProducers(Operation *op, SmallVectorImpl<uint32_t> &producers) {
  const bool isVouchedFor = purity.covers(op);
  llvm::SmallPtrSet<Operation *, 4> entered;
  const auto visit = [&](Operation *each) {
    bool isConstant = isPure(each, isVouchedFor);
    for (Value operand : each->getOperands()) {
      if (each != op && entered.contains(operand.getParentRegion()->getParentOp()))
        continue;
      const auto found = positions.find(operand.getDefiningOp());
      isConstant &= found != positions.end();
      if (isConstant)
        producers.push_back(found->second);
    }
    if (each->getNumRegions() != 0)
      entered.insert(each);
    if (!isConstant)
      ruleOutAround(each, op->getParentRegion());
    return WalkResult(success(isConstant));
  };
  return !op->hasTrait<OpTrait::IsTerminator>() && !ruledOut.contains(op) &&
         !op->walk<WalkOrder::PreOrder>(visit).wasInterrupted();
}

void ConstExprs::Finder::searchBlock(Block &block) {
  for (Operation &op : block) {
    ConstExpr expression{&op};
    expression.hasRoots = expression.isRoot = isRoot(&op);
    if (!hasValueResults(&op) || !findProducers(&op, expression.producers)) {
      if (isControlFlow(&op) && !op.hasTrait<OpTrait::IsIsolatedFromAbove>())
        for (Region &region : op.getRegions())
          searchRegion(region);
      continue;
    }

    const uint32_t position = result.expressions.size();
    for (const uint32_t producer : expression.producers)
      ++innerUses[producer];
    llvm::sort(expression.producers);
    expression.producers.erase(llvm::unique(expression.producers), expression.producers.end());
    for (const uint32_t producer : expression.producers) {
      result.expressions[producer].consumers.push_back(position);
      expression.hasRoots |= result.expressions[producer].hasRoots;
    }
    positions[&op] = position;
    result.expressions.push_back(std::move(expression));
    innerUses.push_back(0);
  }
}

// In reverse post-order a definition comes before its uses, so each op is visited once.
void ConstExprs::Finder::searchRegion(Region &region) {
  if (region.empty() || mayBeGraphRegion(region))
    return;
  if (region.hasOneBlock())
    return searchBlock(region.front());
  for (Block *block : llvm::ReversePostOrderTraversal<Block *>(&region.front()))
    searchBlock(*block);
}

void ConstExprs::Finder::markOtherUsers() {
  for (auto [expression, inner] : llvm::zip_equal(result.expressions, innerUses))
    expression.hasOtherUser = llvm::range_size(expression.op->getUses()) > inner;
}

ConstExprs::ConstExprs(Operation *callable, const globals::GlobalTable &table, IsFixed isFixed,
                       const Trust &purity) {
  Finder finder(*this, callable, table, isFixed, purity);
  for (Region &region : callable->getRegions())
    finder.searchRegion(region);
  finder.markOtherUsers();
}

SmallVector<const ConstExpr *> ConstExprs::rootsOf(const ConstExpr &expression) const {
  llvm::SetVector<const ConstExpr *> below;
  below.insert(&expression);
  for (size_t next = 0; next < below.size(); ++next)
    for (const uint32_t producer : below[next]->producers)
      below.insert(&expressions[producer]);
  auto roots = llvm::filter_to_vector(below, [](const ConstExpr *each) { return each->isRoot; });
  llvm::sort(roots);
  return roots;
}

void printConstExprs(const ConstExprs &constExprs, AsmState &names, llvm::raw_ostream &out) {
  const auto printOp = [&](StringRef prefix, const ConstExpr &expression) {
    out << prefix;
    expression.op->print(out, names);
    out << '\n';
  };
  for (const ConstExpr &expression : constExprs.all()) {
    if (expression.isRoot || !expression.hasRoots)
      continue;
    printOp("\n::", expression);
    out << "    WITH ROOTS:\n";
    for (const ConstExpr *root : constExprs.rootsOf(expression))
      printOp("      ", *root);
    out << "    WITH PRODUCERS:\n";
    for (const uint32_t producer : expression.producers)
      printOp("      ", constExprs.all()[producer]);
  }
}

} // namespace assay::hoist
