#include "tests/plugins/wrong/WrongPasses.h"

#include "passes/common/BlockTree.h"
#include "passes/sink/Legality.h"
#include "passes/sink/Sink.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;

namespace assay::wrong {
namespace {

/// A pass that also sinks the ops that `isAlsoSunk` accepts.
auto alsoSinking(bool (*isAlsoSunk)(Operation *)) {
  return [isAlsoSunk](ModuleOp module) {
    RewriteCounts counts;
    SinkLegality legality(module);
    sinkOps(module, [&](Operation *op) { return legality.maySink(op) || isAlsoSunk(op); }, counts);
  };
}

bool onlyReads(Operation *op) { return hasSingleEffect<MemoryEffects::Read>(op); }
bool isCall(Operation *op) { return isa<CallOpInterface>(op); }
bool hasRegions(Operation *op) { return op->getNumRegions() > 0; }

/// Moves `op` to the common dominator of the users in its own region, before the first of them.
void sinkToDirectUsers(Operation *op, const BlockTree &tree) {
  Block *target = nullptr;
  for (Operation *user : op->getUsers())
    if (Block *block = user->getBlock(); tree.isReachable(block))
      target = target ? tree.commonDominator(target, block) : block;
  if (!target)
    return;
  target = tree.lastBlockOutsideLoops(op->getBlock(), target);
  Operation *first = &target->back();
  for (Operation *user : op->getUsers())
    if (user->getBlock() == target && user->isBeforeInBlock(first))
      first = user;
  op->moveBefore(first);
}

void sinkIgnoringNestedUsers(ModuleOp module) {
  SinkLegality legality(module);
  for (Operation &function : module.getOps()) {
    for (Region &body : function.getRegions()) {
      if (body.empty())
        continue;
      BlockTree tree(body);
      for (Operation &op : llvm::make_early_inc_range(llvm::reverse(body.front())))
        if (legality.maySink(&op))
          sinkToDirectUsers(&op, tree);
    }
  }
}

} // namespace

void addSinkingPasses() {
  addPass("sink-past-nested-user", "Overlooks the users in nested regions",
          sinkIgnoringNestedUsers);
  addPass("sink-load", "Sinks a load past stores", alsoSinking(onlyReads));
  addPass("sink-immutable-load", "Trusts a load that declares no effect",
          alsoSinking(isMemoryEffectFree));
  addPass("sink-call", "Sinks a call past effects, or off a path", alsoSinking(isCall));
  addPass("sink-nested-effects", "Overlooks the effects in an op's regions",
          alsoSinking(hasRegions));
}

} // namespace assay::wrong
