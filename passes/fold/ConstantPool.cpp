#include "passes/fold/ConstantPool.h"

#include "passes/common/OpFacts.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

namespace assay {

Block::iterator ConstantPool::Scope::end() const {
  return last ? std::next(last->getIterator()) : entry->begin();
}

ConstantPool::Scope &ConstantPool::scopeOf(Operation *op) {
  auto isScope = [&](Region *region) {
    Operation *owner = region->getParentOp();
    if (owner->mightHaveTrait<OpTrait::IsIsolatedFromAbove>())
      return true;
    const DialectFoldInterface *interface = interfaces.getInterfaceFor(owner);
    return interface && interface->shouldMaterializeInto(region);
  };
  // The regions on the way remember the answer, so that deep nests take linear time.
  SmallVector<Region *> passed;
  Region *region = op->getParentRegion();
  while (!scopes.contains(region) && !isScope(region)) {
    passed.push_back(region);
    Region *known = scopeRegions.lookup(region);
    region = known ? known : region->getParentRegion();
  }
  for (Region *inner : passed)
    scopeRegions[inner] = region;
  Scope &scope = scopes[region];
  scope.entry = &region->front();
  return scope;
}

Operation *ConstantPool::insert(Scope &scope, Operation *constant, bool isCreated) {
  Attribute value;
  matchPattern(constant, m_Constant(&value));
  Key key{constant->getDialect(), value, constant->getResult(0).getType()};
  auto [known, isNew] = scope.byKey.try_emplace(key, constant);
  if (!isNew && !isElided(value)) {
    constant->replaceAllUsesWith(known->second);
    constant->erase();
    merged += !isCreated;
    return known->second;
  }
  // A created constant is built in its place, which is then what `end` points at.
  if (scope.end() != constant->getIterator()) {
    constant->moveBefore(scope.entry, scope.end());
    moved |= !isCreated;
  }
  scope.last = constant;
  if (isCreated)
    created.try_emplace(constant, key);
  return constant;
}

void ConstantPool::adopt(Operation *constant) {
  insert(scopeOf(constant), constant, /*isCreated=*/false);
}

Value ConstantPool::getOrCreate(Operation *folded, Attribute value, Type type) {
  Scope &scope = scopeOf(folded);
  Dialect *dialect = folded->getDialect();
  if (Operation *known = scope.byKey.lookup({dialect, value, type}))
    return known->getResult(0);
  // The op may be another dialect's, as `ub.poison` is for `arith`, and so still be a duplicate.
  OpBuilder builder(scope.entry, scope.end());
  Operation *constant = dialect->materializeConstant(builder, value, type, folded->getLoc());
  return constant ? insert(scope, constant, /*isCreated=*/true)->getResult(0) : Value();
}

void ConstantPool::release(Operation *op) {
  auto known = created.find(op);
  if (known == created.end() || !op->use_empty())
    return;
  Scope &scope = scopeOf(op);
  scope.byKey.erase(known->second);
  if (scope.last == op)
    scope.last = op->getPrevNode();
  created.erase(known);
  op->erase();
}

void ConstantPool::closeScopesOf(Operation *op) {
  for (Region &region : op->getRegions()) {
    auto scope = scopes.find(&region);
    if (scope == scopes.end())
      continue;
    auto constants = llvm::make_range(scope->second.entry->begin(), scope->second.end());
    for (Operation &constant : llvm::make_early_inc_range(constants)) {
      bool isCreated = created.erase(&constant);
      if (constant.use_empty()) {
        constant.erase();
        erased += !isCreated;
      }
    }
    scopes.erase(scope);
  }
}

} // namespace assay
