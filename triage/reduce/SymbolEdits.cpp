#include "triage/reduce/Edits.h"

#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/CallInterfaces.h"

namespace assay::reduce {

using mlir::Operation;

static void dropWithUsers(EditableModule &piece, Operation *symbol) {
  if (!piece.holds(symbol))
    return;
  llvm::SmallVector<Operation *> users;
  symbol->walk([&](Operation *inner) { llvm::append_range(users, piece.usersOf(inner)); });
  piece.drop(symbol);
  for (Operation *user : users)
    if (piece.holds(user))
      piece.drop(user);
}

// Functions, globals, initializers and whatever else stands in a module.
void dropSymbols(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops())
    if (isTopLevel(op))
      edits.emplace_back([&piece, op] { dropWithUsers(piece, op); });
}

void inlineCalls(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops()) {
    auto callee = mlir::dyn_cast<mlir::FunctionOpInterface>(op);
    if (!callee || callee.isExternal())
      continue;
    const llvm::SmallVector<Operation *> users = piece.usersOf(op);
    if (users.empty() || !llvm::all_of(users, [&](Operation *user) {
          auto call = mlir::dyn_cast<mlir::CallOpInterface>(user);
          return call && !op->isAncestor(user) &&
                 call.getArgOperands().size() == callee.getNumArguments();
        }))
      continue;
    edits.emplace_back([&piece, callee, users]() mutable {
      for (Operation *user : users) {
        mlir::Region body;
        mlir::IRMapping mapping;
        callee.getFunctionBody().cloneInto(&body, mapping);
        spliceBody(piece, user, body, mlir::cast<mlir::CallOpInterface>(user).getArgOperands());
      }
      piece.discard(callee);
    });
  }
}

void flattenModules(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops())
    if (auto inner = mlir::dyn_cast<mlir::ModuleOp>(op))
      edits.emplace_back([&piece, inner]() mutable {
        inner->getBlock()->getOperations().splice(inner->getIterator(),
                                                  inner.getBody()->getOperations());
        piece.discard(inner);
      });
}

} // namespace assay::reduce
