#include "passes/regions/Outline.h"

#include "dialect/UtilOps.h"
#include "passes/common/OpFacts.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/SymbolTable.h"

using namespace mlir;

namespace assay {
namespace {

/// Without a limit, each of many regions could clone the same long chain.
constexpr unsigned clonesPerRegion = 8;

/// An op that is not plain may depend on what is around it, or on what defines its operands.
bool holdsOnlyPlainOps(Operation *function) {
  auto check = [&](Operation *op) {
    return takesAnyOperands(op) && mayLeaveFunction(op, function) &&
                   llvm::all_of(op->getOperandTypes(), mayBeArgument)
               ? WalkResult::advance()
               : WalkResult::interrupt();
  };
  return !function->walk(check).wasInterrupted();
}

bool holdsStackAllocation(Operation *root) {
  const auto check = [](Operation *op) { return WalkResult(failure(allocatesOnTheStack(op))); };
  return root->walk(check).wasInterrupted();
}

bool holdsMoreThanACall(Region &region) {
  if (!region.hasOneBlock())
    return !region.empty();
  Block &block = region.front();
  return &block.front() != &block.back() &&
         (!isa<CallOpInterface>(block.front()) || block.front().getNextNode() != &block.back());
}

/// Lists inner regions first. Only `scf` ops are entered, since others may forbid a call. Returns
/// whether `owner` allocates stack memory, which an outlined function would free on return.
bool collectRegions(Operation *owner, SmallVectorImpl<Region *> &regions) {
  const bool hasPlainYields =
      isa<scf::ExecuteRegionOp, scf::ForOp, scf::IfOp, scf::IndexSwitchOp>(owner);
  bool anyAllocates = false;
  for (Region &region : owner->getRegions()) {
    bool allocates = false;
    for (Operation &op : region.getOps())
      allocates |= isa<scf::SCFDialect>(op.getDialect()) ? collectRegions(&op, regions)
                                                         : holdsStackAllocation(&op);
    if (hasPlainYields && holdsMoreThanACall(region) && !allocates)
      regions.push_back(&region);
    anyAllocates |= allocates;
  }
  return anyAllocates;
}

class Outliner {
public:
  Outliner(RewriterBase &rewriter, ModuleOp module) : rewriter(rewriter), symbols(module) {}

  /// The new function goes just before `caller`.
  template <typename FuncOp, typename CallOp, typename ReturnOp>
  void outline(Region &region, const IsolationPlan &plan, Operation *caller) {
    Operation *owner = region.getParentOp();
    const Location location = owner->getLoc();
    const unsigned ownArguments = region.getNumArguments();
    isolate(rewriter, region, plan);

    const OpBuilder::InsertionGuard guard(rewriter);
    rewriter.setInsertionPoint(caller);
    auto function = FuncOp::create(
        rewriter, location, freshName(),
        rewriter.getFunctionType(region.front().getArgumentTypes(), owner->getResultTypes()));
    function.setPrivate();
    Region &body = function.getBody();
    rewriter.inlineRegionBefore(region, body, body.end());
    for (Block &block : body) {
      if (auto yield = dyn_cast<scf::YieldOp>(block.back())) {
        rewriter.setInsertionPoint(yield);
        rewriter.replaceOpWithNewOp<ReturnOp>(yield, yield.getOperands());
      }
    }

    Block *entry = rewriter.createBlock(&region);
    SmallVector<Value> operands;
    for (BlockArgument argument : body.getArguments().take_front(ownArguments))
      operands.push_back(entry->addArgument(argument.getType(), argument.getLoc()));
    llvm::append_range(operands, plan.captures);
    auto call = CallOp::create(rewriter, location, function, operands);
    scf::YieldOp::create(rewriter, location, call.getResults());
  }

private:
  std::string freshName() {
    std::string name;
    do
      name = "outlined_" + std::to_string(nextNumber++);
    while (symbols.lookup(name));
    return name;
  }

  RewriterBase &rewriter;
  SymbolTable symbols;
  unsigned nextNumber = 0;
};

} // namespace

IsolationPlan planOutlining(Region &region) {
  unsigned clones = 0;
  return planIsolation(region, [&](Operation *op) {
    return op->getNumRegions() == 0 && mayRunAgain(op) &&
           (op->hasTrait<OpTrait::ConstantLike>() || clones++ < clonesPerRegion);
  });
}

bool outlineRegions(RewriterBase &rewriter, ModuleOp root, RewriteCounts &counts,
                    function_ref<IsolationPlan(Region &)> plan) {
  unsigned outlined = 0, captured = 0, cloned = 0;
  root.walk([&](ModuleOp module) {
    Outliner outliner(rewriter, module);
    for (Operation &caller : module.getOps()) {
      if (!isFunctionOrInitializer(&caller) || !holdsOnlyPlainOps(&caller))
        continue;
      SmallVector<Region *> regions;
      collectRegions(&caller, regions);
      for (Region *region : regions) {
        const IsolationPlan isolation = plan(*region);
        if (isa<util::UtilDialect>(caller.getDialect()))
          outliner.outline<util::FuncOp, util::CallOp, util::ReturnOp>(*region, isolation, &caller);
        else
          outliner.outline<func::FuncOp, func::CallOp, func::ReturnOp>(*region, isolation, &caller);
        ++outlined;
        captured += isolation.captures.size();
        cloned += isolation.clones.size();
      }
    }
  });
  counts.add("outlined regions", outlined);
  counts.add("captured values", captured);
  counts.add("cloned ops", cloned);
  return outlined != 0;
}

} // namespace assay
