#include "triage/reduce/Edits.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Interfaces/CallInterfaces.h"

namespace assay::reduce {

using mlir::FunctionOpInterface;
using mlir::Operation;

static llvm::SmallVector<FunctionOpInterface> functionsOnlyCalled(EditableModule &piece) {
  llvm::SmallVector<FunctionOpInterface> functions;
  for (Operation *op : piece.ops())
    if (auto function = mlir::dyn_cast<FunctionOpInterface>(op))
      if (llvm::all_of(piece.usersOf(op), llvm::IsaPred<mlir::CallOpInterface>))
        functions.push_back(function);
  return functions;
}

static void dropFunctionResult(EditableModule &piece, FunctionOpInterface function,
                               unsigned index) {
  const unsigned count = function.getNumResults();
  if (mlir::failed(function.eraseResult(index)))
    return;
  for (Operation *exit : exitsOf(function.getFunctionBody()))
    if (exit->getNumOperands() == count)
      exit->eraseOperand(index);
  for (Operation *call : piece.usersOf(function))
    if (call->getNumResults() == count)
      piece.dropResult(call, index);
}

void dropFunctionResults(EditableModule &piece, Edits &edits) {
  for (FunctionOpInterface function : functionsOnlyCalled(piece))
    for (const unsigned index : llvm::seq(function.getNumResults()))
      edits.emplace_back([&piece, function, index] { dropFunctionResult(piece, function, index); });
}

static void dropFunctionArgument(EditableModule &piece, FunctionOpInterface function,
                                 unsigned index) {
  if (!function.isExternal())
    piece.release(function.getArgument(index), &function.front().front());
  if (mlir::failed(function.eraseArgument(index)))
    return;
  for (Operation *call : piece.usersOf(function))
    if (const mlir::OperandRange given = mlir::cast<mlir::CallOpInterface>(call).getArgOperands();
        index < given.size())
      eraseOperand(call, given.getBeginOperandIndex() + index);
}

void dropFunctionArguments(EditableModule &piece, Edits &edits) {
  for (FunctionOpInterface function : functionsOnlyCalled(piece))
    for (const unsigned index : llvm::seq(function.getNumArguments()))
      // One that is used would only give way to a constant, which is no smaller.
      if (function.isExternal() || function.getArgument(index).use_empty())
        edits.emplace_back(
            [&piece, function, index] { dropFunctionArgument(piece, function, index); });
}

/// Makes the function return `value` where it came to `cut`.
static void returnAt(EditableModule &piece, FunctionOpInterface function, Operation *cut,
                     mlir::Value value) {
  const llvm::SmallVector<Operation *> exits = exitsOf(function.getFunctionBody());
  const auto isReturn = [](Operation *op) { return op->hasTrait<mlir::OpTrait::ReturnLike>(); };
  const auto *model = llvm::find_if(exits, isReturn);
  if (model == exits.end())
    return;
  mlir::OpBuilder(cut).clone(**model)->setOperands(value);
  for (Operation &op :
       llvm::make_early_inc_range(llvm::make_range(cut->getIterator(), cut->getBlock()->end())))
    piece.discard(&op);
  for (Operation *exit : exits)
    if (piece.holds(exit) && isReturn(exit))
      exit->setOperands(piece.standIn(value, exit));
  function.removeResAttrsAttr();
  function.setType(function.cloneTypeWith(function.getArgumentTypes(), value.getType()));
}

// A wrong value need not go through a store, a call or a branch to be seen.
void returnEarlierValues(EditableModule &piece, Edits &edits) {
  for (FunctionOpInterface function : functionsOnlyCalled(piece)) {
    if (!piece.usersOf(function).empty())
      continue;
    for (Operation &cut : function.getFunctionBody().getOps()) {
      llvm::SmallSetVector<mlir::Value, 4> values;
      cut.walk([&](Operation *inner) {
        for (mlir::Value operand : inner->getOperands())
          if (operand.getParentRegion() == cut.getParentRegion())
            values.insert(operand);
      });
      if (constexpr size_t mostAbove = 12; cut.hasTrait<mlir::OpTrait::ReturnLike>())
        values.insert_range(llvm::ArrayRef<mlir::Value>(valuesAbove(&cut)).take_front(mostAbove));
      for (const mlir::Value value : values)
        edits.emplace_back(
            [&piece, function, &cut, value] { returnAt(piece, function, &cut, value); });
    }
  }
}

} // namespace assay::reduce
