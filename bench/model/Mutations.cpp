#include "bench/model/Mutations.h"

#include "bench/model/Toggles.h"
#include "tests/native/Instrumentation.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/SCF/Transforms/Transforms.h"

namespace assay::bench {

bool callsExternal(mlir::Operation *op) {
  auto call = mlir::dyn_cast<mlir::func::CallOp>(op);
  return call &&
         mlir::SymbolTable::lookupNearestSymbolFrom<mlir::func::FuncOp>(op, call.getCalleeAttr())
             .isExternal();
}

namespace {

using mlir::Operation;
namespace affine = mlir::affine;
namespace cf = mlir::cf;
namespace linalg = mlir::linalg;
namespace scf = mlir::scf;

// Attributes.

template <auto listToggles>
void applyAnyToggle(Operation *op, Random &random) {
  if (const std::vector<Toggle> toggles = listToggles(op); !toggles.empty())
    drawFrom(toggles, random).apply(op);
}

/// The value of a constant is no matter of the model.
bool hasInherentToggles(Operation *op) {
  return !op->hasTrait<mlir::OpTrait::ConstantLike>() && !listInherentToggles(op).empty();
}

// The order of ops.

/// Whether the op has effects, or may be undefined.
bool isOrdered(Operation *op) {
  return !mlir::isPure(op) && !op->hasTrait<mlir::OpTrait::IsTerminator>() &&
         !mlir::isa<mlir::SymbolOpInterface>(op);
}

/// Moves `op` before `anchor`, along with what it needs from its block, back to `anchor`.
void hoist(Operation *op, Operation *anchor) {
  llvm::SmallVector<Operation *> moved = {op};
  const auto isNeeded = [&](Operation *candidate) {
    return llvm::any_of(candidate->getUsers(), [&](Operation *user) {
      return llvm::is_contained(moved, op->getBlock()->findAncestorOpInBlock(*user));
    });
  };
  for (Operation *earlier = op->getPrevNode(); earlier && earlier != anchor;
       earlier = earlier->getPrevNode())
    if (isNeeded(earlier))
      moved.push_back(earlier);
  for (Operation *each : llvm::reverse(moved))
    each->moveBefore(anchor);
}

/// The next ordered op of the block that needs no result of `op`. Null if there is none.
Operation *nextOrdered(Operation *op) {
  llvm::SmallPtrSet<Operation *, 8> dependents = {op};
  for (Operation *later = op; later; later = later->getNextNode()) {
    if (dependents.contains(later))
      for (Operation *user : later->getUsers())
        dependents.insert(op->getBlock()->findAncestorOpInBlock(*user));
    else if (isOrdered(later))
      return later;
  }
  return nullptr;
}

void swapWithNext(Operation *op, Random &) {
  if (Operation *next = nextOrdered(op))
    hoist(next, op);
}

/// Whether the op and the next with effects take different memrefs, which are both arguments and
/// may overlap.
bool precedesOtherAccess(Operation *op) {
  const auto isArgument = [](mlir::Value value) {
    return mlir::isa<mlir::MemRefType>(value.getType()) && !value.getDefiningOp();
  };
  Operation *next = isOrdered(op) ? nextOrdered(op) : nullptr;
  return next && llvm::any_of(op->getOperands(), [&](mlir::Value first) {
           return isArgument(first) && llvm::any_of(next->getOperands(), [&](mlir::Value second) {
                    return isArgument(second) && first != second &&
                           mlir::getElementTypeOrSelf(first) == mlir::getElementTypeOrSelf(second);
                  });
         });
}

/// Whether an external call meets an op that loads or stores, in either order.
bool meetsExternalCall(Operation *op) {
  Operation *next = isOrdered(op) ? nextOrdered(op) : nullptr;
  return next && callsExternal(op) != callsExternal(next) &&
         mlir::isa<mlir::MemoryEffectOpInterface>(callsExternal(op) ? next : op);
}

/// The op whose condition or bounds decide whether `op` runs. Null if there is none.
Operation *controllerOf(Operation *op) {
  if (mlir::Block *predecessor = op->getBlock()->getSinglePredecessor())
    return predecessor->getTerminator();
  Operation *parent = op->getParentOp();
  return mlir::isa<scf::IfOp, affine::AffineIfOp, mlir::LoopLikeOpInterface>(parent) ? parent
                                                                                     : nullptr;
}

// Guards: branches that lead to an external call, which may exit.

bool isGuard(Operation *op) {
  const auto mayExit = [](mlir::Block *block) {
    return llvm::any_of(llvm::make_pointer_range(*block), callsExternal);
  };
  if (auto branch = mlir::dyn_cast<scf::IfOp>(op))
    return op->getNumResults() == 0 && mayExit(branch.thenBlock());
  return mlir::isa<cf::CondBranchOp>(op) && mayExit(op->getSuccessor(0));
}

void dropGuard(Operation *op, Random &) {
  if (auto branch = mlir::dyn_cast<cf::CondBranchOp>(op)) {
    mlir::OpBuilder builder(op);
    cf::BranchOp::create(builder, op->getLoc(), branch.getFalseDest(),
                         branch.getFalseDestOperands());
  }
  op->erase();
}

void negateGuard(Operation *op, Random &) {
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), op);
  const mlir::Value one = mlir::arith::ConstantIntOp::create(builder, 1, /*width=*/1);
  op->setOperand(0, mlir::arith::XOrIOp::create(builder, op->getOperand(0), one));
}

/// Puts the first op that the guard protects in front of it.
void delayGuard(Operation *op, Random &random) {
  if (!mlir::isa<cf::CondBranchOp>(op))
    return swapWithNext(op, random);
  mlir::Block *onward = op->getSuccessor(1);
  if (auto jump = mlir::dyn_cast<cf::BranchOp>(onward->front()))
    onward = jump.getDest();
  const auto ops = llvm::make_pointer_range(*onward);
  if (const auto first = llvm::find_if(ops, isOrdered); first != ops.end())
    hoist(*first, op);
}

// Loop kinds.

/// Moves the ops of `from` into `to`, which has only a terminator.
void moveBody(mlir::Block &from, mlir::Block &to, mlir::ValueRange counters) {
  from.getTerminator()->erase();
  mlir::IRRewriter(from.getParentOp()).inlineBlockBefore(&from, to.getTerminator(), counters);
}

bool onlyHasEffects(Operation *loop) {
  return loop->getNumResults() == 0 && !mlir::isMemoryEffectFree(loop);
}

bool isPlainFor(Operation *op) {
  auto loop = mlir::dyn_cast<scf::ForOp>(op);
  return loop && loop.getInductionVar().getType().isIndex() && !loop.getUnsignedCmp();
}

void parallelize(Operation *op, Random &random) {
  if (auto loop = mlir::dyn_cast<affine::AffineForOp>(op))
    return (void)affine::affineParallelize(loop);
  auto loop = mlir::cast<scf::ForOp>(op);
  mlir::ImplicitLocOpBuilder builder(op->getLoc(), op);
  const mlir::Value lower = loop.getLowerBound();
  const mlir::Value upper = loop.getUpperBound();
  const mlir::Value step = loop.getStep();
  using Bound = mlir::OpFoldResult;
  mlir::Block *body = random() % 2 == 0
                          ? scf::ParallelOp::create(builder, lower, upper, step).getBody()
                          : scf::ForallOp::create(
                                builder, llvm::ArrayRef<Bound>{lower}, llvm::ArrayRef<Bound>{upper},
                                llvm::ArrayRef<Bound>{step}, mlir::ValueRange(), std::nullopt)
                                .getBody();
  moveBody(*loop.getBody(), *body, body->getArguments());
  op->erase();
}

void makeSequential(Operation *op, Random &) {
  mlir::IRRewriter rewriter(op);
  if (auto loop = mlir::dyn_cast<scf::ParallelOp>(op))
    return (void)scf::parallelForToNestedFors(rewriter, loop);
  if (auto loop = mlir::dyn_cast<scf::ForallOp>(op))
    return (void)scf::forallToForLoop(rewriter, loop);
  auto loop = mlir::cast<affine::AffineParallelOp>(op);
  llvm::SmallVector<mlir::Value> counters;
  for (const auto [dimension, step] : llvm::enumerate(loop.getSteps())) {
    auto inner = affine::AffineForOp::create(
        rewriter, op->getLoc(), loop.getLowerBoundsOperands(), loop.getLowerBoundMap(dimension),
        loop.getUpperBoundsOperands(), loop.getUpperBoundMap(dimension), step);
    counters.push_back(inner.getInductionVar());
    rewriter.setInsertionPointToStart(inner.getBody());
  }
  moveBody(*loop.getBody(), *rewriter.getInsertionBlock(), counters);
  op->erase();
}

void flipIterator(Operation *op, Random &random) {
  using mlir::utils::IteratorType;
  mlir::IRRewriter rewriter(op);
  auto generic = mlir::dyn_cast<linalg::GenericOp>(op);
  if (!generic)
    generic = linalg::generalizeNamedOp(rewriter, mlir::cast<linalg::LinalgOp>(op))
                  .value_or(linalg::GenericOp());
  if (!generic)
    return;
  auto iterators = llvm::to_vector(generic.getIteratorTypes().getValue());
  const size_t dimension = random() % iterators.size();
  const bool isParallel = generic.getIteratorTypesArray()[dimension] == IteratorType::parallel;
  iterators[dimension] = linalg::IteratorTypeAttr::get(
      rewriter.getContext(), isParallel ? IteratorType::reduction : IteratorType::parallel);
  generic.setIteratorTypesAttr(rewriter.getArrayAttr(iterators));
}

/// The mutations of guards and of the order come first.
constexpr size_t guardAndOrderCount = 7;
constexpr std::array ofModel = {
    Mutation{"guard dropped", isGuard, dropGuard},
    Mutation{"guard negated", isGuard, negateGuard},
    Mutation{"guard delayed", isGuard, delayGuard},
    Mutation{"accesses swapped", precedesOtherAccess, swapWithNext},
    Mutation{"call crossed", meetsExternalCall, swapWithNext},
    Mutation{"ops swapped", [](Operation *op) { return isOrdered(op) && nextOrdered(op); },
             swapWithNext},
    Mutation{"op hoisted", [](Operation *op) { return isOrdered(op) && controllerOf(op); },
             [](Operation *op, Random &) { hoist(op, controllerOf(op)); }},
    Mutation{"loop made parallel",
             [](Operation *op) {
               return onlyHasEffects(op) && (isPlainFor(op) || mlir::isa<affine::AffineForOp>(op));
             },
             parallelize},
    Mutation{"loop made sequential",
             [](Operation *op) {
               return onlyHasEffects(op) &&
                      mlir::isa<scf::ParallelOp, scf::ForallOp, affine::AffineParallelOp>(op);
             },
             makeSequential},
    Mutation{"loop reversed",
             [](Operation *op) {
               return isPlainFor(op) || mlir::isa<scf::ParallelOp, scf::ForallOp>(op);
             },
             [](Operation *op, Random &) {
               native::reverseIterations(mlir::cast<mlir::LoopLikeOpInterface>(op));
             }},
    Mutation{"iterator flipped",
             [](Operation *op) {
               auto structured = mlir::dyn_cast<linalg::LinalgOp>(op);
               return structured && structured.getNumLoops() != 0;
             },
             flipIterator},
    Mutation{"function attribute", [](Operation *op) { return mlir::isa<mlir::func::FuncOp>(op); },
             applyAnyToggle<listFunctionToggles>},
    Mutation{"op attribute", hasInherentToggles, applyAnyToggle<listInherentToggles>},
};

} // namespace

llvm::ArrayRef<Mutation> modelMutations() { return ofModel; }

llvm::ArrayRef<Mutation> guardAndOrderMutations() {
  return modelMutations().take_front(guardAndOrderCount);
}

} // namespace assay::bench
