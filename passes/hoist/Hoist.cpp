#include "passes/hoist/Hoist.h"

#include "passes/hoist/Hoister.h"
#include "passes/hoist/Speculation.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

using namespace mlir;

namespace assay {
namespace {

using globals::Global;

/// Follows a walk down the module, and knows which globals are defined and set above it.
class SetGlobals {
public:
  explicit SetGlobals(const globals::GlobalTable &table) : table(table) {}

  void pass(Operation *member) { above.insert(member); }

  /// Whether an initializer here would read what the function's const-exprs read.
  bool holdRootsOf(const hoist::ConstExprs &constExprs, ArrayRef<hoist::Fate> fates) const {
    bool allAreSet = true;
    for (const auto [expression, fate] : llvm::zip_equal(constExprs.all(), fates))
      if (fate.isComputed)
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
  SetGlobals setGlobals(table);
  bool hoistedAny = false;
  for (Operation *member : llvm::to_vector(llvm::make_pointer_range(module.getOps()))) {
    setGlobals.pass(member);
    // Start-up might call the function before the new globals are set.
    auto function = dyn_cast<FunctionOpInterface>(member);
    if (!function || function.isExternal() || table.spanOfFunction(member).touchesStartUp())
      continue;

    const hoist::ConstExprs constExprs(member, table, isFixed, policy.trust);
    hoist::Speculation speculation(table, indexWidth);
    const auto isSafe = [&](Operation *op) {
      return speculation.isSafe(op) || policy.trust.covers(op);
    };
    const std::vector<hoist::Fate> fates = planHoisting(constExprs, isSafe, policy);
    hoistedAny |= llvm::any_of(fates, std::mem_fn(&hoist::Fate::isLeaf));
    hoister.hoist(member, constExprs, fates,
                  setGlobals.holdRootsOf(constExprs, fates) ? member->getIterator()
                                                            : module.getBody()->end());
  }
  return hoistedAny;
}

} // namespace assay
