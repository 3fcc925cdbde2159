#include "triage/reduce/EditableModule.h"

#include "triage/Origins.h"
#include "triage/reduce/Structure.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Interfaces/CallInterfaces.h"

namespace assay::reduce {

using mlir::Block;
using mlir::Operation;

EditableModule::EditableModule(mlir::ModuleOp original, const FailingRun &run)
    : run(run), copy(original.clone()) {
  context()
      ->loadDialect<mlir::arith::ArithDialect, mlir::cf::ControlFlowDialect, mlir::ub::UBDialect>();
  discarded.emplaceBlock();
  unreachableAtFirst.insert_range(unreachableBlocksIn(module()));

  mlir::SymbolTableCollection tables;
  module().getBody()->walk<mlir::WalkOrder::PreOrder>([&](Operation *op) {
    allOps.push_back(op);
    if (op->use_empty())
      unusedAtFirst.insert(op);
    for (mlir::Region &region : op->getRegions())
      llvm::append_range(allBlocks, llvm::make_pointer_range(region));
    op->getAttrDictionary().walk<mlir::WalkOrder::PreOrder>([&](mlir::SymbolRefAttr reference) {
      Operation *table = op->getParentWithTrait<mlir::OpTrait::SymbolTable>();
      if (Operation *symbol = tables.lookupSymbolIn(table, reference))
        symbolUsers[symbol].push_back(op);
      return mlir::WalkResult::skip();
    });
  });
}

EditableModule::~EditableModule() {
  module()->dropAllReferences();
  discarded.dropAllReferences();
}

llvm::SmallVector<Operation *> EditableModule::usersOf(Operation *symbol) {
  llvm::SmallSetVector<Operation *, 8> users;
  for (Operation *user : symbolUsers.lookup(symbol)) {
    while (Operation *next = replacements.lookup(user))
      user = next;
    if (contains(user))
      users.insert(user);
  }
  return llvm::to_vector(users);
}

mlir::Value EditableModule::constantLike(mlir::Value like, Operation *before) {
  const mlir::Attribute seen = run.valueOf(like);
  if (!seen)
    return nullptr;
  mlir::OpBuilder builder(before);
  if (const auto number = mlir::dyn_cast<mlir::TypedAttr>(seen))
    return mlir::arith::ConstantOp::create(builder, builder.getUnknownLoc(), number);
  return mlir::ub::PoisonOp::create(builder, builder.getUnknownLoc(), like.getType());
}

mlir::Value EditableModule::argumentLike(mlir::Value like, Operation *user) {
  auto function = mlir::dyn_cast_if_present<mlir::FunctionOpInterface>(
      user->getParentWithTrait<mlir::OpTrait::IsIsolatedFromAbove>());
  if (!function)
    return nullptr;
  const llvm::SmallVector<Operation *> callers = usersOf(function);
  if (!llvm::all_of(callers, llvm::IsaPred<mlir::CallOpInterface>) ||
      (!callers.empty() && !hasConstants(like.getType())))
    return nullptr;
  const unsigned index = function.getNumArguments();
  if (mlir::failed(function.insertArgument(index, like.getType(), {}, originOf(like))))
    return nullptr;
  for (Operation *caller : callers)
    mlir::cast<mlir::CallOpInterface>(caller).getArgOperandsMutable().append(
        constantLike(like, caller));
  return function.getArgument(index);
}

mlir::Value EditableModule::replacementFor(mlir::Value like, Operation *before) {
  if (const mlir::Value constant = constantLike(like, before))
    return constant;
  if (const mlir::Value argument = argumentLike(like, before))
    return argument;
  for (const mlir::Value value : valuesAbove(before))
    if (value != like && value.getType() == like.getType())
      return value;
  mlir::OpBuilder builder(before);
  return mlir::ub::PoisonOp::create(builder, builder.getUnknownLoc(), like.getType());
}

void EditableModule::replaceUses(mlir::Value value, Operation *before) {
  if (!value.use_empty())
    value.replaceAllUsesWith(replacementFor(value, before));
}

void EditableModule::replace(Operation *op, mlir::ValueRange values) {
  op->replaceAllUsesWith(llvm::to_vector(values));
  discard(op);
}

void EditableModule::drop(Operation *op) {
  for (const mlir::Value result : op->getResults())
    replaceUses(result, op);
  discard(op);
}

void EditableModule::discard(Operation *op) {
  op->dropAllReferences();
  op->moveBefore(&discarded.front(), discarded.front().end());
}

void EditableModule::discard(Block *block) {
  block->dropAllReferences();
  block->moveBefore(&discarded, discarded.end());
}

/// Builds a copy of `op` before it, and moves the regions there. The caller discards `op`.
Operation *EditableModule::recreate(Operation *op, mlir::TypeRange results,
                                    mlir::DictionaryAttr attributes) {
  // A registered op takes its properties from the attributes.
  const bool keepsProperties = !op->isRegistered() || attributes == op->getAttrDictionary();
  Operation *remade = mlir::OpBuilder(op).insert(Operation::create(
      op->getLoc(), op->getName(), results, op->getOperands(), attributes,
      keepsProperties ? op->getPropertiesStorage() : mlir::OpaqueProperties(nullptr),
      op->getSuccessors(), op->getNumRegions()));
  for (auto [from, to] : llvm::zip_equal(op->getRegions(), remade->getRegions()))
    to.takeBody(from);
  replacements[op] = remade;
  return remade;
}

void EditableModule::dropAttribute(Operation *op, mlir::StringAttr name) {
  mlir::NamedAttrList others(op->getAttrDictionary());
  others.erase(name);
  replace(op, recreate(op, op->getResultTypes(), others.getDictionary(context()))->getResults());
}

void EditableModule::dropResult(Operation *op, unsigned index) {
  replaceUses(op->getResult(index), op);
  llvm::SmallVector<mlir::Value> kept(op->getResults());
  kept.erase(kept.begin() + index);
  Operation *remade = recreate(op, mlir::ValueRange(kept), op->getAttrDictionary());
  for (auto [from, to] : llvm::zip_equal(kept, remade->getResults()))
    from.replaceAllUsesWith(to);
  discard(op);
}

void EditableModule::discardCutOffBlocks() {
  llvm::SmallVector<Block *> cutOff = unreachableBlocksIn(module());
  if (llvm::all_of(cutOff, [&](Block *block) { return unreachableAtFirst.contains(block); }))
    return;
  // Blocks that were unreachable from the start may refer to the newly unreachable ones, so all
  // unreachable blocks of an affected region go together.
  llvm::DenseSet<mlir::Region *> regions;
  for (Block *block : cutOff)
    if (!unreachableAtFirst.contains(block))
      regions.insert(block->getParent());
  llvm::erase_if(cutOff, [&](Block *block) { return !regions.contains(block->getParent()); });
  for (Block *block : cutOff)
    discard(block);
}

bool EditableModule::finish(Sweep sweep) {
  discardCutOffBlocks();
  llvm::SmallVector<Operation *> pending;
  module().getBody()->walk([&](Operation *op) { pending.push_back(op); });
  while (!pending.empty()) {
    Operation *op = pending.pop_back_val();
    const bool isSwept =
        sweep == Sweep::OpsWithoutEffects || op->hasTrait<mlir::OpTrait::ConstantLike>();
    if (!isSwept || op->getNumResults() == 0 || unusedAtFirst.contains(op) || !contains(op) ||
        !mlir::isOpTriviallyDead(op))
      continue;
    for (const mlir::Value operand : op->getOperands())
      if (Operation *source = operand.getDefiningOp())
        pending.push_back(source);
    discard(op);
  }

  const auto isIntact = [&](Operation *op) {
    return llvm::all_of(op->getOperands(),
                        [&](mlir::Value operand) {
                          return operand &&
                                 module().getBodyRegion().isAncestor(operand.getParentRegion());
                        }) &&
           llvm::all_of(op->getSuccessors(), [&](Block *block) {
             return block && block->getParent() == op->getParentRegion();
           });
  };
  return !module()
              ->walk([&](Operation *op) {
                return isIntact(op) ? mlir::WalkResult::advance() : mlir::WalkResult::interrupt();
              })
              .wasInterrupted();
}

} // namespace assay::reduce
