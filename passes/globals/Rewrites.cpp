#include "passes/globals/Rewrites.h"

#include "passes/fold/Hook.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/RegionKindInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace assay::globals {

Global *Rewrites::nextChanged() {
  while (!changed.empty()) {
    Global *global = changed.front();
    changed.pop_front();
    isChanged.erase(global);
    if (global->op)
      return global;
  }
  return nullptr;
}

void Rewrites::markChanged(Global &global) {
  if (isChanged.insert(&global).second)
    changed.push_back(&global);
}

void Rewrites::erase(Operation *op) {
  SmallVector<Operation *> dead{op};
  while (!dead.empty()) {
    Operation *root = dead.pop_back_val();
    root->walk([&](Operation *next) {
      if (const Access *access = table.find(next)) {
        markChanged(*access->global);
        touched.insert(access->callable);
      }
      table.forget(next);
      isPending.erase(next);
    });
    llvm::SmallSetVector<Operation *, 4> definitions;
    root->walk([&](Operation *next) {
      for (const Value operand : next->getOperands())
        if (Operation *definition = operand.getDefiningOp();
            definition && !root->isAncestor(definition))
          definitions.insert(definition);
    });
    root->erase();
    llvm::copy_if(definitions, std::back_inserter(dead), isOpTriviallyDead);
  }
}

void Rewrites::replace(Operation *op, ValueRange values) {
  for (Operation *user : op->getUsers()) {
    if (const Access *access = table.find(user))
      markChanged(*access->global);
    else if (user->getNumRegions() == 0 && isPending.insert(user).second)
      pending.push_back(user);
  }
  op->replaceAllUsesWith(values);
  erase(op);
}

void Rewrites::foldPending() {
  while (!pending.empty()) {
    Operation *op = pending.pop_back_val();
    // The clean-up has erased unreachable blocks, so only a graph region can hold a cycle.
    SmallVector<OpFoldResult, 2> folded;
    if (!isPending.erase(op) || op->getNumResults() != 1 ||
        mayBeGraphRegion(*op->getParentRegion()) || failed(callFoldHook(op, indexWidth, folded)) ||
        folded.empty())
      continue;
    const Type type = op->getResult(0).getType();
    Value value = dyn_cast_if_present<Value>(folded.front());
    if (const auto constant = dyn_cast_if_present<Attribute>(folded.front())) {
      OpBuilder builder(op);
      if (Operation *made =
              op->getDialect()->materializeConstant(builder, constant, type, op->getLoc()))
        value = made->getResult(0);
    }
    if (mayReplaceFolded(op->getResult(0), value))
      replace(op, value);
  }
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
  replace(load, replacement->getResults());
  foldPending();
  return true;
}

void Rewrites::eraseStores(Global &global) {
  while (!global.stores().empty())
    erase(global.stores().back());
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
    replace(load, direct->getResults());
  }
  eraseGlobal(copy);
  markChanged(source);
}

void Rewrites::eraseGlobal(Global &global) {
  eraseStores(global);
  while (!global.usersIn(Role::Handle).empty())
    erase(global.usersIn(Role::Handle).back());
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
