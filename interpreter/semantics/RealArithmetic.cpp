#include "interpreter/semantics/RealArithmetic.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/TypeSwitch.h"

namespace assay {

namespace arith = mlir::arith;
namespace vector = mlir::vector;
using mlir::Operation;

/// Whether the op is a sum or a product of many terms by itself. Other kinds do not round.
static bool isRoundingReduction(Operation *op) {
  const auto rounds = [](vector::CombiningKind kind) {
    return kind == vector::CombiningKind::ADD || kind == vector::CombiningKind::MUL;
  };
  return llvm::TypeSwitch<Operation *, bool>(op)
      .Case<vector::ReductionOp, vector::MultiDimReductionOp, vector::ScanOp,
            vector::ContractionOp>([&](auto reduction) { return rounds(reduction.getKind()); })
      .Case([&](vector::OuterProductOp product) {
        return product.getAcc() && rounds(product.getKind());
      })
      .Case([](mlir::affine::AffineParallelOp loop) {
        return llvm::any_of(loop.getReductions(), [](mlir::Attribute attribute) {
          const auto kind = mlir::cast<arith::AtomicRMWKindAttr>(attribute).getValue();
          return kind == arith::AtomicRMWKind::addf || kind == arith::AtomicRMWKind::mulf;
        });
      })
      .Default(false);
}

static bool isAccumulationStep(Operation *op) {
  return mlir::isa<arith::AddFOp, arith::SubFOp, arith::MulFOp, mlir::math::FmaOp, vector::FMAOp>(
      op);
}

/// Whether a running total may pass through the op on its way around a loop.
static bool carriesTotal(Operation *op) {
  return isAccumulationStep(op) || isRoundingReduction(op) ||
         mlir::isa<arith::SelectOp, arith::ExtFOp, arith::TruncFOp, vector::ShapeCastOp,
                   vector::BroadcastOp>(op);
}

/// The blocks that repeat around the op: bodies of loops, and targets of branches.
static llvm::SmallVector<mlir::Block *> repeatedBlocksAround(Operation *op) {
  llvm::SmallVector<mlir::Block *> blocks;
  for (; op->getParentOp(); op = op->getParentOp())
    if (mlir::isa<mlir::LoopLikeOpInterface>(op->getParentOp()) || !op->getBlock()->isEntryBlock())
      blocks.push_back(op->getBlock());
  return blocks;
}

static bool isCarriedTotal(mlir::BlockArgument argument) {
  Operation *const owner = argument.getOwner()->getParentOp();
  if (auto structured = mlir::dyn_cast<mlir::linalg::LinalgOp>(owner))
    return argument.getArgNumber() >= structured.getNumDpsInputs() &&
           (structured.getNumReductionLoops() > 0 || !repeatedBlocksAround(owner).empty());
  return mlir::isa<mlir::LoopLikeOpInterface, mlir::scf::ReduceOp>(owner) ||
         !argument.getOwner()->isEntryBlock();
}

/// Whether the op reads an element that another iteration may read too.
static bool rereadsElement(Operation *op) {
  if (!mlir::isa<mlir::memref::LoadOp, mlir::affine::AffineLoadOp, mlir::affine::AffineVectorLoadOp,
                 mlir::tensor::ExtractOp, vector::ExtractOp, vector::LoadOp, vector::MaskedLoadOp,
                 vector::TransferReadOp>(op))
    return false;
  const auto isIndexOfRead = [&](mlir::Value counter) {
    return llvm::is_contained(op->getOperands(), counter);
  };
  // An affine map may send several iterations to one element.
  const auto map = op->getAttrOfType<mlir::AffineMapAttr>("map");
  const bool mixesCounters = map && !map.getValue().isProjectedPermutation();
  return llvm::any_of(repeatedBlocksAround(op), [&](mlir::Block *block) {
    auto loop = mlir::dyn_cast<mlir::LoopLikeOpInterface>(block->getParentOp());
    const auto counters = loop ? loop.getLoopInductionVars() : std::nullopt;
    return mixesCounters || !counters || !llvm::all_of(*counters, isIndexOfRead);
  });
}

static bool writesBack(Operation *op, Operation *read) {
  if (mlir::isa<mlir::MemRefType>(read->getOperand(0).getType()))
    return llvm::is_contained(op->getOperands(), read->getOperand(0));
  return mlir::isa<mlir::tensor::InsertOp, vector::InsertOp, vector::TransferWriteOp>(op);
}

/// Whether the op lies on a path from the total of one iteration to that of the next.
static bool accumulates(Operation *op) {
  // Keeps the search linear in a long run of arithmetic.
  constexpr size_t mostSteps = 256;
  bool startsAtArgument = false;
  llvm::SmallVector<Operation *> reads;
  llvm::SmallSetVector<Operation *, 8> earlier;
  earlier.insert(op);
  for (size_t done = 0; done < std::min(earlier.size(), mostSteps); ++done)
    for (const mlir::Value operand : earlier[done]->getOperands()) {
      Operation *const source = operand.getDefiningOp();
      if (!source)
        startsAtArgument |= isCarriedTotal(mlir::cast<mlir::BlockArgument>(operand));
      else if (carriesTotal(source))
        earlier.insert(source);
      else if (rereadsElement(source))
        reads.push_back(source);
    }

  llvm::SmallSetVector<Operation *, 8> later;
  later.insert(op);
  for (size_t done = 0; done < std::min(later.size(), mostSteps); ++done)
    for (Operation *user : later[done]->getUsers()) {
      if (carriesTotal(user))
        later.insert(user);
      else if (user->hasTrait<mlir::OpTrait::IsTerminator>()
                   ? startsAtArgument
                   : llvm::any_of(reads, std::bind_front(writesBack, user)))
        return true;
    }
  return false;
}

bool computesOnReals(Operation *op, const Model &model) {
  return model.assumes(Assumption::RealArithmetic) &&
         (!model.onlyReductionsAreReal || isRoundingReduction(op) ||
          (isAccumulationStep(op) && accumulates(op)));
}

} // namespace assay
