#include "passes/hoist/Hoist.h"

#include "passes/common/ProgramFacts.h"
#include "passes/hoist/Plan.h"
#include "passes/hoist/Speculation.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace assay {
namespace {

using globals::Global;

/// Tracks, during a walk down the module, which globals are defined and initialized above the walk.
class InitializedGlobals {
public:
  explicit InitializedGlobals(const globals::GlobalTable &table) : table(table) {}

  void advancePast(Operation *member) { above.insert(member); }

  /// Whether an initializer here would read what the function's const-exprs read.
  bool holdRootsOf(const hoist::ConstExprs &constExprs, ArrayRef<hoist::Decision> decisions) const {
    bool allAreSet = true;
    for (const auto [expression, decision] : llvm::zip_equal(constExprs.all(), decisions))
      if (decision.isComputed)
        expression.op->walk([&](Operation *op) {
          if (const globals::Access *access = table.find(op))
            allAreSet &= isSet(*access->global);
        });
    return allAreSet;
  }

private:
  bool isSet(const Global &global) const {
    // A store in a function runs when some initializer calls it, which may be any.
    return above.contains(global.op) && llvm::all_of(global.stores(), [&](Operation *store) {
             Operation *callable = table.find(store)->callable;
             return above.contains(callable) && !isa<FunctionOpInterface>(callable);
           });
  }

  const globals::GlobalTable &table;
  llvm::DenseSet<Operation *> above;
};

} // namespace

bool hoistConstExprs(ModuleOp module, const hoist::LeafPolicy &policy, IndexWidth indexWidth,
                     RewriteCounts &counts) {
  globals::GlobalTable table(module);
  hoist::FixedGlobals isFixed(table);
  hoist::Hoister hoister(module, table, counts);
  InitializedGlobals initialized(table);
  ProgramFacts facts(module);
  bool hoistedAny = false;
  for (Operation *member : llvm::to_vector(llvm::make_pointer_range(module.getOps()))) {
    initialized.advancePast(member);
    // Start-up might call the function before the new globals are set.
    auto function = dyn_cast<FunctionOpInterface>(member);
    if (!function || function.isExternal() || table.timeRangeOfFunction(member).touchesStartUp())
      continue;

    const hoist::ConstExprs constExprs(member, table, isFixed, policy.purity);
    hoist::Speculation speculation(table, indexWidth);
    const auto isSafe = [&](Operation *op) {
      return (speculation.isSafe(op) || policy.purity.covers(op)) &&
             !facts.touchesTensorInMemory(op);
    };
    const std::vector<hoist::Decision> decisions = planHoisting(constExprs, isSafe, policy);
    hoistedAny |= llvm::any_of(decisions, std::mem_fn(&hoist::Decision::isLeaf));
    hoister.hoist(member, constExprs, decisions,
                  initialized.holdRootsOf(constExprs, decisions) ? member->getIterator()
                                                                 : module.getBody()->end());
  }
  return hoistedAny;
}

} // namespace assay
