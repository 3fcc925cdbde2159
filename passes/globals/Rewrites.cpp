#include "passes/globals/Rewrites.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

using namespace mlir;

namespace assay::globals {

Global *Rewrites::nextChanged() {
  while (true) {
    // Tidying a region costs its whole size, so it waits until nothing else is left.
    if (changed.empty())
      finish();
    if (changed.empty())
      return nullptr;
    Global *global = changed.front();
    changed.pop_front();
    isChanged.erase(global);
    if (global->op)
      return global;
  }
}

void Rewrites::markChanged(Global &global) {
  if (isChanged.insert(&global).second)
    changed.push_back(&global);
}

void Rewrites::notifyOperationInserted(Operation *op, OpBuilder::InsertPoint previous) {
  if (const Access *access = previous.isSet() ? table.find(op) : nullptr) {
    table.noteMoved(op);
    markChanged(*access->global);
  }
}

void Rewrites::notifyOperationModified(Operation *op) {
  if (const Access *access = table.find(op))
    markChanged(*access->global);
  else
    Propagator::notifyOperationModified(op);
}

void Rewrites::notifyOperationErased(Operation *op) {
  if (const Access *access = table.find(op)) {
    markChanged(*access->global);
    touched.insert(access->callable);
  }
  table.forget(op);
  Propagator::notifyOperationErased(op);
}

bool Rewrites::inlineLoad(Operation *load, TypedAttr constant) {
  OpBuilder builder(load);
  Operation *replacement =
      arith::ConstantOp::materialize(builder, constant, constant.getType(), load->getLoc());
  if (!replacement)
    replacement = constant.getDialect().materializeConstant(builder, constant, constant.getType(),
                                                            load->getLoc());
  if (!replacement)
    return false;
  getRewriter().replaceOp(load, replacement);
  run();
  return true;
}

void Rewrites::eraseStores(Global &global) {
  while (!global.stores().empty())
    getRewriter().eraseOp(global.stores().back());
  run();
}

void Rewrites::foldStores(Global &global, TypedAttr constant) {
  global.kind->setInitialValue(global.op, constant);
  eraseStores(global);
}

void Rewrites::replaceCopy(Global &copy, Global &source) {
  // Replacing a load changes the list.
  for (Operation *load : SmallVector<Operation *>(copy.loads())) {
    OpBuilder builder(load);
    Operation *direct = source.kind->createLoad(builder, load->getLoc(), source.op);
    Access access = *table.find(load);
    access.global = &source;
    table.add(direct, access);
    getRewriter().replaceOp(load, direct);
  }
  eraseGlobal(copy);
  markChanged(source);
}

void Rewrites::eraseGlobal(Global &global) {
  eraseStores(global);
  while (!global.usersIn(Role::Handle).empty())
    getRewriter().eraseOp(global.usersIn(Role::Handle).back());
  table.forget(global.op);
  std::exchange(global.op, nullptr)->erase();
}

void Rewrites::mergeDuplicates(ArrayRef<SmallVector<Global *, 1>> groups) {
  llvm::DenseMap<Operation *, StringAttr> newNames;
  for (const ArrayRef<Global *> group : groups)
    for (const Global *duplicate : group.drop_front())
      newNames[duplicate->op] = SymbolTable::getSymbolName(group.front()->op);
  if (newNames.empty())
    return;
  table.renameMentions(newNames);

  for (const ArrayRef<Global *> group : groups) {
    Global &survivor = *group.front();
    SmallVector<Location> locations{survivor.op->getLoc()};
    for (Global *duplicate : group.drop_front()) {
      for (const Role role : {Role::Load, Role::Handle})
        while (!duplicate->usersIn(role).empty()) {
          Operation *user = duplicate->usersIn(role).back();
          survivor.kind->retarget(user, newNames.at(duplicate->op));
          touched.insert(table.find(user)->callable);
          table.move(user, survivor);
        }
      survivor.isMentioned |= duplicate->isMentioned;
      locations.push_back(duplicate->op->getLoc());
      eraseGlobal(*duplicate);
    }
    if (group.size() > 1)
      survivor.op->setLoc(FusedLoc::get(survivor.op->getContext(), locations));
  }
}

} // namespace assay::globals
