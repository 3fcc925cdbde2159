// Loops with dependences, guards that exit, attributes, and modules without hazards.
#include "interpreter/semantics/Semantics.h"
#include "tests/unit/GeneratorFixture.h"
#include "verify/Check.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace assay;
using namespace mlir;

namespace {

/// Whether the loop stores to a buffer at other subscripts than it loads from.
bool shiftsElements(Operation *loop) {
  Block &body = loop->getRegion(0).front();
  for (auto store : body.getOps<affine::AffineStoreOp>())
    for (auto load : body.getOps<affine::AffineLoadOp>())
      if (load.getMemRef() == store.getMemRef() && load.getMap() != store.getMap())
        return true;
  return false;
}

TEST_F(GeneratorTest, LoopsThatShiftElementsAreMostlySequential) {
  unsigned sequential = 0;
  unsigned parallel = 0;
  forEachModule(create({.dialects = {"affine", "memref"}}), 2000, [&](ModuleOp module) {
    module.walk([&](affine::AffineForOp loop) { sequential += shiftsElements(loop); });
    module.walk([&](affine::AffineParallelOp loop) { parallel += shiftsElements(loop); });
  });
  EXPECT_GT(parallel, 0U);
  EXPECT_GT(sequential, 5 * parallel);
}

TEST_F(GeneratorTest, SomeDivisionsFollowAGuardThatExits) {
  const auto followsGuard = [](Operation *op) {
    auto guard =
        dyn_cast_if_present<scf::IfOp>(isa<arith::DivUIOp>(op) ? op->getPrevNode() : nullptr);
    auto test = guard ? guard.getCondition().getDefiningOp<arith::CmpIOp>() : nullptr;
    return test && test.getLhs() == op->getOperand(1) &&
           !guard.thenBlock()->getOps<func::CallOp>().empty();
  };
  EXPECT_GE(countModules(10000, followsGuard), 5U);
}

std::set<std::string> attributesOfFunctions(ModuleOp module) {
  std::set<std::string> names;
  for (auto function : module.getOps<func::FuncOp>())
    function->getAttrDictionary().walk([&](DictionaryAttr dictionary) {
      for (const NamedAttribute attribute : dictionary)
        if (attribute.getName().strref().starts_with("llvm."))
          names.insert(attribute.getName().str());
    });
  return names;
}

TEST_F(GeneratorTest, AttributesOccurOnlyWithTheirDialect) {
  std::set<std::string> names;
  const auto collect = [&](ModuleOp module) { names.merge(attributesOfFunctions(module)); };
  forEachModule(create({.dialects = {"memref"}}), 500, collect);
  EXPECT_THAT(names, testing::IsEmpty());
  forEachModule(create({.dialects = {"llvm", "memref"}}), 2000, collect);
  EXPECT_THAT(names, testing::ElementsAre("llvm.emit_c_interface", "llvm.linkage", "llvm.noalias",
                                          "llvm.noundef", "llvm.range", "llvm.readnone",
                                          "llvm.readonly", "llvm.signext", "llvm.zeroext"));
}

TEST_F(GeneratorTest, ModulesKeepThePromisesOfTheirAttributes) {
  CheckOptions options;
  options.solverTime = {};
  options.sampledUses = 8;
  RunCounts runs;
  const Generator generator = create({.dialects = {"llvm", "memref"}, .allowsHazards = false});
  forEachModule(generator, 2000, [&](ModuleOp module) {
    if (!attributesOfFunctions(module).empty())
      runs += llvm::cantFail(checkRefinement(module, module, Semantics::builtin(), options)).runs;
  });
  ASSERT_GT(runs.total(), 500U);
  EXPECT_EQ(runs.withoutSemantics, 0U);
  EXPECT_LE(runs.inputUndefined, runs.total() / 50);
}

TEST_F(GeneratorTest, WithoutHazardsNoOpHasOverflowFlags) {
  const auto countFlags = [&](bool allowsHazards) {
    unsigned flagged = 0;
    forEachModule(create({.dialects = {"arith"}, .allowsHazards = allowsHazards}), 500,
                  [&](ModuleOp module) {
                    module.walk([&](arith::ArithIntegerOverflowFlagsInterface op) {
                      flagged += op.hasNoSignedWrap() || op.hasNoUnsignedWrap();
                    });
                  });
    return flagged;
  };
  EXPECT_GT(countFlags(true), 0U);
  EXPECT_EQ(countFlags(false), 0U);
}

} // namespace
