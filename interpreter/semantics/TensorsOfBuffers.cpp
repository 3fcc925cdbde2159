#include "interpreter/semantics/TensorsOfBuffers.h"

#include "interpreter/semantics/Types.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"

namespace assay {

using mlir::Operation;
using mlir::OpOperand;
using mlir::bufferization::MaterializeInDestinationOp;
using mlir::bufferization::ToTensorOp;

static bool isTensorValue(mlir::Value value) {
  return mlir::isa<mlir::TensorType>(value.getType());
}

static bool isTensorView(Operation *op) {
  using namespace mlir::tensor;
  return mlir::isa_and_present<ExtractSliceOp, CastOp, ExpandShapeOp, CollapseShapeOp, ReshapeOp>(
      op);
}

static mlir::Value withoutTensorViews(mlir::Value tensor) {
  // Unreachable code may hold a cycle.
  llvm::SmallDenseSet<mlir::Value> seen;
  while (isTensorView(tensor.getDefiningOp()) && seen.insert(tensor).second)
    tensor = tensor.getDefiningOp()->getOperand(0);
  return tensor;
}

// Calls, functions and stores are told by name, since their dialect need not be registered.
static bool isAnyCall(Operation *op) { return op->getName().getStringRef().contains(".call"); }
static bool isAnyFunction(Operation *op) { return op->hasAttr("function_type"); }

static bool endsBlock(Operation *op) {
  return !op->getNextNode() && op->mightHaveTrait<mlir::OpTrait::IsTerminator>();
}

static bool isAnyReturn(Operation *op) {
  return endsBlock(op) && op->getNumSuccessors() == 0 && isAnyFunction(op->getParentOp());
}

static bool mayDoAnything(ModuleLowering &module, Operation *op) {
  const Semantics::Entry *entry = module.findEntry(op);
  return !entry || !entry->isBuiltin || module.findUnknownFlag(op) || isAnyCall(op);
}

/// Whether the op may give its tensor operand to code that cannot be followed from here.
static bool handsTensorOn(ModuleLowering &module, Operation *op) {
  return mayDoAnything(module, op) || isAnyReturn(op) ||
         op->getName().getStringRef().contains("store") ||
         mlir::isa<mlir::bufferization::ToBufferOp>(op);
}

/// False where the op only passes the tensor on within its function, or asks for its shape.
static bool touchesElements(OpOperand &use) {
  Operation *const user = use.getOwner();
  if (isTensorView(user))
    return use.getOperandNumber() != 0;
  if (auto select = mlir::dyn_cast<mlir::arith::SelectOp>(user))
    return isTensorValue(select.getCondition());
  return !mlir::isa<mlir::tensor::DimOp, mlir::tensor::RankOp, mlir::LoopLikeOpInterface>(user) &&
         (!endsBlock(user) || isAnyReturn(user));
}

/// Even an input of an op on whole tensors counts, since a pass may reuse it as the destination.
static bool mayOverwrite(OpOperand &use) {
  return touchesElements(use) &&
         !mlir::isa<mlir::tensor::ExtractOp, mlir::vector::TransferReadOp, mlir::vector::GatherOp>(
             use.getOwner());
}

static bool isDestination(OpOperand &use) {
  auto user = mlir::dyn_cast<mlir::DestinationStyleOpInterface>(use.getOwner());
  return user && user.isDpsInit(&use);
}

/// Adds the tensors that may share a buffer with the operand.
static void addAliasesThrough(OpOperand &use, bool isWritable,
                              llvm::SetVector<mlir::Value> &aliases) {
  const auto add = [&](mlir::ValueRange values) {
    aliases.insert_range(llvm::make_filter_range(values, isTensorValue));
  };
  const auto addAllOf = [&](Operation *op) {
    add(op->getResults());
    for (mlir::Region &region : op->getRegions())
      add(region.empty() ? mlir::ValueRange() : region.getArguments());
  };
  Operation *const user = use.getOwner();
  for (mlir::Block *successor : user->getSuccessors())
    add(successor->getArguments());
  if (endsBlock(user) && user->getNumSuccessors() == 0 && !isAnyReturn(user))
    addAllOf(user->getParentOp());
  const bool makesNewTensor =
      user->hasTrait<mlir::OpTrait::Elementwise>() ||
      mlir::isa<mlir::DestinationStyleOpInterface, mlir::bufferization::AllocTensorOp>(user);
  if (!touchesElements(use) || !makesNewTensor || (isWritable && isDestination(use)))
    addAllOf(user);
}

/// Whether the op, apart from its regions, may write or free the buffer of `tensor`.
static bool mayChangeBuffer(ModuleLowering &module, Operation *op, ToTensorOp tensor) {
  // Under `restrict`, no other tensor is in this buffer.
  if (auto other = mlir::dyn_cast<ToTensorOp>(op))
    return other.getWritable() && !tensor.getRestrict();
  if (mlir::isa<MaterializeInDestinationOp>(op))
    return op->getNumResults() == 0 || !tensor.getRestrict();
  if (mayDoAnything(module, op))
    return true;
  return llvm::any_of(op->getOperandTypes(), llvm::IsaPred<mlir::BaseMemRefType>) &&
         !mlir::isa<mlir::memref::LoadOp, mlir::memref::DimOp, mlir::affine::AffineLoadOp,
                    mlir::vector::LoadOp, mlir::vector::TransferReadOp, mlir::ViewLikeOpInterface>(
             op);
}

/// The first op after `tensor` in its block that may write or free its buffer, or null.
static Operation *findFirstChange(ModuleLowering &module, ToTensorOp tensor) {
  const auto stopAtChange = [&](Operation *op) {
    return mayChangeBuffer(module, op, tensor) ? mlir::WalkResult::interrupt()
                                               : mlir::WalkResult::advance();
  };
  Operation *op = tensor->getNextNode();
  while (op && !op->walk(stopAtChange).wasInterrupted())
    op = op->getNextNode();
  return op;
}

/// Whether `first` stands before `second` in the innermost block that holds both.
static bool standsBefore(Operation *first, Operation *second) {
  for (; second && second->getBlock(); second = second->getParentOp())
    if (Operation *const peer = second->getBlock()->findAncestorOpInBlock(*first))
      return peer->isBeforeInBlock(second);
  return false;
}

/// Whether a memref op may look at the buffer after `tensor`, and before `refill` if there is one.
static bool isBufferSeenAfter(ToTensorOp tensor, Operation *refill) {
  llvm::SetVector<mlir::Value> views;
  views.insert(tensor.getBuffer());
  for (size_t done = 0; done < views.size(); ++done) {
    const mlir::Value view = views[done];
    if (auto maker = view.getDefiningOp<mlir::ViewLikeOpInterface>())
      views.insert(maker.getViewSource());
    for (Operation *user : view.getUsers()) {
      if (mlir::isa<mlir::ViewLikeOpInterface>(user))
        views.insert(user->getResult(0));
      else if (user != tensor && !standsBefore(user, tensor) &&
               !(refill && standsBefore(refill, user)) &&
               !(mlir::isa<ToTensorOp>(user) && tensor.getRestrict()) &&
               !mlir::isa<mlir::memref::DeallocOp, mlir::memref::DimOp, MaterializeInDestinationOp>(
                   user))
        return true;
    }
  }
  return false;
}

static bool isMaterializedInto(OpOperand &use) {
  return mlir::isa<MaterializeInDestinationOp>(use.getOwner()) && isDestination(use);
}

/// Finds a write into the whole tensor after which nothing can compute in its place.
static Operation *findFinalWrite(ModuleLowering &module, ToTensorOp tensor,
                                 llvm::ArrayRef<OpOperand *> uses) {
  const auto leavesAlone = [&](OpOperand *use, Operation *write) {
    Operation *const user = use->getOwner();
    if (isAnyReturn(user))
      return !user->getParentOp()->hasAttr("sym_visibility");
    return !mayOverwrite(*use) || user == write ||
           (standsBefore(user, write) && !handsTensorOn(module, user));
  };
  for (OpOperand &use : tensor.getResult().getUses())
    if (Operation *const write = use.getOwner();
        isMaterializedInto(use) && write->getBlock() == tensor->getBlock() &&
        llvm::all_of(uses, [&](OpOperand *other) { return leavesAlone(other, write); }))
      return write;
  return nullptr;
}

static bool isOpaqueConversion(ModuleLowering &module, ToTensorOp op) {
  return !isShapedWithSemantics(op.getBuffer().getType(), module.model()) ||
         !isShapedWithSemantics(op.getType(), module.model()) || module.findUnknownFlag(op);
}

void TensorsOfBuffers::follow(ModuleLowering &module, ToTensorOp op, Escaped &escaped) {
  mlir::Block *const block = op->getBlock();
  const bool isOpaque = isOpaqueConversion(module, op);
  Operation *const firstChange = findFirstChange(module, op);
  // A materialization reads all of its source before it writes.
  const auto isLate = [&](Operation *user) {
    return !block->findAncestorOpInBlock(*user) ||
           (firstChange && !standsBefore(user, firstChange) &&
            (user != firstChange || !mlir::isa<MaterializeInDestinationOp>(user)));
  };

  TensorOfBuffer found;
  llvm::SmallVector<OpOperand *> uses;
  llvm::SetVector<mlir::Value> aliases;
  aliases.insert(op.getResult());
  bool leavesBlock = false;
  for (size_t done = 0; done < aliases.size(); ++done)
    for (OpOperand &use : aliases[done].getUses()) {
      Operation *const user = use.getOwner();
      uses.push_back(&use);
      const bool isHandedOn = handsTensorOn(module, user);
      const bool leaves = !block->findAncestorOpInBlock(*user) ||
                          (endsBlock(user) && user->getBlock() == block && !isAnyReturn(user));
      addAliasesThrough(use, op.getWritable(), leaves || isHandedOn ? escaped.values : aliases);
      leavesBlock |= leaves;
      escaped.leaveFunction |= isHandedOn;
      escaped.enterFunction |= isHandedOn && !isAnyReturn(user);
      found.mayBeOverwritten |= op.getWritable() && (leaves || mayOverwrite(use));

      const bool isLateRead = touchesElements(use) && isLate(user);
      if (isOpaque && (isLateRead || isHandedOn))
        orderedOps.insert(user);
      if (leaves || isHandedOn) {
        found.aliasKind = core::AliasKind::Tensor;
      } else if (isLateRead) {
        // A read that `lateReads` checks needs no other guard against a free.
        const bool isSure = !isDestination(use) && withoutTensorViews(use.get()) == op.getResult();
        found.aliasKind =
            std::max(found.aliasKind, isSure ? core::AliasKind::Clone : core::AliasKind::Tensor);
        if (isSure && !isOpaque)
          lateReads[user].push_back(op.getBuffer());
      }
    }

  if (op.getWritable() && !isOpaque && !leavesBlock)
    if (Operation *const write = findFinalWrite(module, op, uses); write && !isLate(write))
      found.finalWrite = write;
  for (OpOperand *use : uses)
    if (isMaterializedInto(*use) && use->getOwner() != found.finalWrite)
      orderedOps.insert(use->getOwner());
  auto refill = mlir::dyn_cast_if_present<MaterializeInDestinationOp>(firstChange);
  found.isOverwritingSeen =
      found.mayBeOverwritten &&
      isBufferSeenAfter(op, refill && refill.getDest() == op.getBuffer() ? refill.getOperation()
                                                                         : found.finalWrite);
  tensors[op] = found;
}

void TensorsOfBuffers::followEscaped(ModuleLowering &module, Escaped &escaped, bool ordersReads) {
  const auto add = [&](mlir::ValueRange values) {
    escaped.values.insert_range(llvm::make_filter_range(values, isTensorValue));
  };
  size_t done = 0;
  // The second round starts wherever a tensor can come from another function, or an earlier call.
  for (const bool isAcrossFunctions : {false, true}) {
    if (isAcrossFunctions && escaped.leaveFunction)
      for (const core::Function &function : module.program().functions)
        function.op->walk([&](Operation *op) {
          if (isAnyCall(op) ||
              (escaped.enterFunction && op->getName().getStringRef().contains("load")))
            add(op->getResults());
          if (escaped.enterFunction && op == function.op && !function.isExternal &&
              isAnyFunction(op) && op->getNumRegions() == 1 && !op->getRegion(0).empty())
            add(op->getRegion(0).getArguments());
        });
    for (; done < escaped.values.size(); ++done)
      for (OpOperand &use : escaped.values[done].getUses()) {
        Operation *const user = use.getOwner();
        addAliasesThrough(use, /*isWritable=*/true, escaped.values);
        if (handsTensorOn(module, user)) {
          escaped.leaveFunction = true;
          escaped.enterFunction |= !isAnyReturn(user);
        }
        if (ordersReads ? touchesElements(use) : isMaterializedInto(use))
          orderedOps.insert(user);
      }
  }
}

/// Whether the tensor is part of an argument, whose future buffer belongs to the caller.
static bool isInArgument(mlir::Value tensor) {
  llvm::SmallDenseSet<mlir::Value> seen;
  while (seen.insert(tensor).second) {
    tensor = withoutTensorViews(tensor);
    if (auto writer = tensor.getDefiningOp<mlir::DestinationStyleOpInterface>())
      tensor = writer.getTiedOpOperand(mlir::cast<mlir::OpResult>(tensor))->get();
  }
  const auto argument = mlir::dyn_cast<mlir::BlockArgument>(tensor);
  return argument && isAnyFunction(argument.getOwner()->getParentOp());
}

TensorsOfBuffers::TensorsOfBuffers(ModuleLowering &module) {
  Escaped ofOpaque;
  Escaped ofKnown;
  for (const core::Function &function : module.program().functions)
    function.op->walk([&](Operation *op) {
      if (auto tensor = mlir::dyn_cast<ToTensorOp>(op)) {
        conversions.push_back(op);
        follow(module, tensor, isOpaqueConversion(module, tensor) ? ofOpaque : ofKnown);
      } else if (auto write = mlir::dyn_cast<MaterializeInDestinationOp>(op)) {
        if (write.getRestrict())
          conversions.push_back(op);
        if (isTensorValue(write.getDest()) && isInArgument(write.getDest()))
          orderedOps.insert(op);
      }
    });
  // A buffer with semantics is lent, which already guards each read.
  followEscaped(module, ofKnown, /*ordersReads=*/false);
  followEscaped(module, ofOpaque, /*ordersReads=*/true);
}

llvm::SmallVector<mlir::Value> TensorsOfBuffers::restrictedAgainst(Operation *op) const {
  const auto bufferOf = [](Operation *conversion) { return conversion->getOperands().back(); };
  llvm::SmallVector<mlir::Value> buffers;
  for (Operation *other : conversions) {
    mlir::Block *const block = other->getBlock();
    const bool dominates =
        block->findAncestorOpInBlock(*op)
            ? standsBefore(other, op)
            : block->isEntryBlock() && block->getParent()->findAncestorOpInRegion(*op);
    if (dominates && (op->hasAttr("restrict") || other->hasAttr("restrict")) &&
        mlir::getElementTypeOrSelf(bufferOf(op)) == mlir::getElementTypeOrSelf(bufferOf(other)))
      buffers.push_back(bufferOf(other));
  }
  return buffers;
}

void checkTensorsOfBuffers(Lowering &lowering, Operation *op) {
  if (llvm::none_of(op->getOperands(), isTensorValue))
    return;
  const auto &tensors = lowering.module().fact<TensorsOfBuffers>();
  for (const mlir::Value buffer : tensors.lateReads.lookup(op))
    lowering.loadBuffer(lowering.value(buffer),
                        *scalarTypeOf(mlir::getElementTypeOrSelf(buffer), lowering.model()));
  if (!tensors.orderedOps.contains(op))
    return;
  const auto isShown = [&](mlir::Value value) {
    return !refersToMemory(value.getType(), lowering.model());
  };
  lowering.observe(op, llvm::filter_to_vector(op->getOperands(), isShown),
                   "what " + quotedName(op) + " does to the buffer of a tensor");
}

} // namespace assay
