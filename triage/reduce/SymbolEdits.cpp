// Edits of top-level symbols and of function signatures.

#include "triage/reduce/Edits.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/CallInterfaces.h"

namespace assay::reduce {

using mlir::FunctionOpInterface;
using mlir::Operation;

static void dropWithUsers(EditableModule &editor, Operation *symbol) {
  if (!editor.contains(symbol))
    return;
  llvm::SmallVector<Operation *> users;
  symbol->walk([&](Operation *inner) { llvm::append_range(users, editor.usersOf(inner)); });
  editor.drop(symbol);
  for (Operation *user : users)
    editor.dropIfPresent(user);
}

// Drops functions, globals, initializers and any other top-level op.
void dropSymbols(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops())
    if (isTopLevel(op))
      edits.emplace_back([&editor, op] { dropWithUsers(editor, op); });
}

void inlineCalls(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops()) {
    auto callee = mlir::dyn_cast<mlir::FunctionOpInterface>(op);
    if (!callee || callee.isExternal())
      continue;
    const llvm::SmallVector<Operation *> users = editor.usersOf(op);
    if (users.empty() || !llvm::all_of(users, [&](Operation *user) {
          auto call = mlir::dyn_cast<mlir::CallOpInterface>(user);
          return call && !op->isAncestor(user) &&
                 call.getArgOperands().size() == callee.getNumArguments();
        }))
      continue;
    edits.emplace_back([&editor, callee, users]() mutable {
      for (Operation *user : users) {
        mlir::Region body;
        mlir::IRMapping mapping;
        callee.getFunctionBody().cloneInto(&body, mapping);
        spliceBody(editor, user, body, mlir::cast<mlir::CallOpInterface>(user).getArgOperands());
      }
      editor.discard(callee);
    });
  }
}

void flattenModules(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops())
    if (auto inner = mlir::dyn_cast<mlir::ModuleOp>(op))
      edits.emplace_back([&editor, inner]() mutable {
        inner->getBlock()->getOperations().splice(inner->getIterator(),
                                                  inner.getBody()->getOperations());
        editor.discard(inner);
      });
}

static llvm::SmallVector<FunctionOpInterface> functionsOnlyCalled(EditableModule &editor) {
  llvm::SmallVector<FunctionOpInterface> functions;
  for (Operation *op : editor.ops())
    if (auto function = mlir::dyn_cast<FunctionOpInterface>(op))
      if (llvm::all_of(editor.usersOf(op), llvm::IsaPred<mlir::CallOpInterface>))
        functions.push_back(function);
  return functions;
}

static void dropFunctionResult(EditableModule &editor, FunctionOpInterface function,
                               unsigned index) {
  const unsigned count = function.getNumResults();
  if (mlir::failed(function.eraseResult(index)))
    return;
  for (Operation *exit : exitsOf(function.getFunctionBody()))
    if (exit->getNumOperands() == count)
      exit->eraseOperand(index);
  for (Operation *call : editor.usersOf(function))
    if (call->getNumResults() == count)
      editor.dropResult(call, index);
}

void dropFunctionResults(EditableModule &editor, Edits &edits) {
  for (FunctionOpInterface function : functionsOnlyCalled(editor))
    for (const unsigned index : llvm::seq(function.getNumResults()))
      edits.emplace_back(
          [&editor, function, index] { dropFunctionResult(editor, function, index); });
}

static void dropFunctionArgument(EditableModule &editor, FunctionOpInterface function,
                                 unsigned index) {
  if (!function.isExternal())
    editor.replaceUses(function.getArgument(index), &function.front().front());
  if (mlir::failed(function.eraseArgument(index)))
    return;
  for (Operation *call : editor.usersOf(function))
    if (const mlir::OperandRange given = mlir::cast<mlir::CallOpInterface>(call).getArgOperands();
        index < given.size())
      eraseOperand(call, given.getBeginOperandIndex() + index);
}

void dropFunctionArguments(EditableModule &editor, Edits &edits) {
  for (FunctionOpInterface function : functionsOnlyCalled(editor))
    for (const unsigned index : llvm::seq(function.getNumArguments()))
      // A used argument would only be replaced by a constant, which is no smaller.
      if (function.isExternal() || function.getArgument(index).use_empty())
        edits.emplace_back(
            [&editor, function, index] { dropFunctionArgument(editor, function, index); });
}

/// Makes the function return `value` just before `cut`, and drops the rest of that block.
static void returnAt(EditableModule &editor, FunctionOpInterface function, Operation *cut,
                     mlir::Value value) {
  const llvm::SmallVector<Operation *> exits = exitsOf(function.getFunctionBody());
  const auto isReturn = [](Operation *op) { return op->hasTrait<mlir::OpTrait::ReturnLike>(); };
  const auto *model = llvm::find_if(exits, isReturn);
  if (model == exits.end())
    return;
  mlir::OpBuilder(cut).clone(**model)->setOperands(value);
  for (Operation &op :
       llvm::make_early_inc_range(llvm::make_range(cut->getIterator(), cut->getBlock()->end())))
    editor.discard(&op);
  for (Operation *exit : exits)
    if (editor.contains(exit) && isReturn(exit))
      exit->setOperands(editor.replacementFor(value, exit));
  function.removeResAttrsAttr();
  function.setType(function.cloneTypeWith(function.getArgumentTypes(), value.getType()));
}

// Returning a wrong value directly makes the stores, calls and branches that exposed it needless.
void returnEarlierValues(EditableModule &editor, Edits &edits) {
  for (FunctionOpInterface function : functionsOnlyCalled(editor)) {
    if (!editor.usersOf(function).empty())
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
            [&editor, function, &cut, value] { returnAt(editor, function, &cut, value); });
    }
  }
}

} // namespace assay::reduce
