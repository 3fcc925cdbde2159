#include "tests/plugins/wrong/WrongPasses.h"

#include "dialect/UtilOps.h"
#include "passes/hoist/Plan.h"
#include "passes/hoist/Speculation.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;

namespace assay::wrong {
namespace {

enum class Omission : uint8_t {
  Speculation,
  DeclaredPureDivisions,
  Loops,
  Placement,
  StartUpCallers,
  StoresToRoots,
};

bool skipsCheck(Operation *op, Omission omission) {
  if (omission == Omission::DeclaredPureDivisions)
    return isa<arith::RemUIOp, arith::RemSIOp, arith::FloorDivSIOp>(op);
  if (omission == Omission::Loops)
    return isa<LoopLikeOpInterface>(op) && isMemoryEffectFree(op);
  return omission == Omission::Speculation && op->getNumRegions() == 0;
}

void hoistWithout(Omission omission, ModuleOp module) {
  globals::GlobalTable table(module);
  hoist::FixedGlobals fixedGlobals(table);
  const auto isFixed = [&](Operation *load) {
    const globals::Global &global = *table.find(load)->global;
    return fixedGlobals(load) ||
           (omission == Omission::StoresToRoots && !global.isVisible && !global.escapes);
  };
  RewriteCounts counts;
  hoist::Hoister hoister(module, table, counts);
  hoist::Trust purity;
  if (omission == Omission::Loops)
    purity.pureOps.insert("scf.while");
  for (FunctionOpInterface function : llvm::to_vector(module.getOps<FunctionOpInterface>())) {
    if (function.isExternal() || (omission != Omission::StartUpCallers &&
                                  table.timeRangeOfFunction(function).touchesStartUp()))
      continue;
    const hoist::ConstExprs constExprs(function, table, isFixed, purity);
    hoist::Speculation speculation(table, IndexWidth::Bits64);
    const auto isSafe = [&](Operation *op) {
      return speculation.isSafe(op) || skipsCheck(op, omission);
    };
    hoister.hoist(function, constExprs, planHoisting(constExprs, isSafe, {purity, 0}),
                  omission == Omission::Placement ? function->getIterator()
                                                  : module.getBody()->end());
  }
}

void add(llvm::StringLiteral name, llvm::StringLiteral description, Omission omission) {
  addPass(name, description, [omission](ModuleOp module) { hoistWithout(omission, module); });
}

} // namespace

void addHoistingPasses() {
  add("hoist-guarded", "Hoists what may fail from behind its guard", Omission::Speculation);
  add("hoist-declared-pure", "Believes MLIR that some divisions cannot fail",
      Omission::DeclaredPureDivisions);
  add("hoist-endless-loop", "Hoists a loop that may not end", Omission::Loops);
  add("hoist-above-root", "Puts the new initializer above the one that sets its root",
      Omission::Placement);
  add("hoist-from-start-up", "Hoists from a function that an initializer calls",
      Omission::StartUpCallers);
  add("hoist-changing-root", "Takes a global that is still stored as a root",
      Omission::StoresToRoots);
}

} // namespace assay::wrong
