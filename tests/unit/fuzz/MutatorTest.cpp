#include "fuzz/mutate/Mutator.h"

#include "tests/unit/GeneratorFixture.h"

#include "mlir/IR/Matchers.h"
#include "mlir/Parser/Parser.h"

namespace assay {
namespace {

using mlir::ModuleOp;
using mlir::OwningOpRef;

class MutatorTest : public GeneratorTest {
protected:
  MutatorTest() { generator.loadDialects(context); }

  const Generator generator = create();
  const Mutator mutator{generator};
};

TEST_F(MutatorTest, MutantsVerifyDifferAndLeaveTheParentAlone) {
  constexpr unsigned count = 500;
  unsigned seed = 0;
  unsigned changed = 0;
  forEachModule(generator, count, [&](ModuleOp parent) {
    const std::string before = print(parent);
    const OwningOpRef<ModuleOp> mutant = mutator.mutate(parent, ++seed);
    EXPECT_EQ(print(parent), before);
    if (!mutant)
      return;
    EXPECT_TRUE(succeeded(verify(*mutant))) << print(*mutant);
    EXPECT_EQ(print(*mutant), print(*mutator.mutate(parent, seed)));
    changed += print(*mutant) != before;
  });
  EXPECT_GT(changed, count * 8 / 10);
}

TEST_F(MutatorTest, CrossoverCarriesOverAnOpThatTheGeneratorLacks) {
  const Generator narrow = create({.dialects = {"arith"}});
  const auto donor = mlir::parseSourceString<ModuleOp>(R"(
    func.func @f(%x: i32) -> i32 {
      %count = math.ctpop %x : i32
      return %count : i32
    })",
                                                       &context);
  ASSERT_TRUE(donor);
  unsigned seed = 0;
  unsigned carried = 0;
  forEachModule(narrow, 100, [&](ModuleOp parent) {
    if (const OwningOpRef<ModuleOp> child = Mutator(narrow).cross(parent, *donor, ++seed)) {
      EXPECT_TRUE(succeeded(verify(*child))) << print(*child);
      carried += llvm::StringRef(print(*child)).contains("math.ctpop");
    }
  });
  EXPECT_GT(carried, 50U);
}

TEST_F(MutatorTest, LeavesTheUnprintedBodyOfANamedOpAlone) {
  const auto parent = mlir::parseSourceString<ModuleOp>(R"(
    func.func @f(%from: memref<2xf32>, %to: memref<2xf32>, %x: f32) -> f32 {
      %y = arith.addf %x, %x : f32
      linalg.reciprocal ins(%from : memref<2xf32>) outs(%to : memref<2xf32>)
      return %y : f32
    })",
                                                        &context);
  ASSERT_TRUE(parent);
  unsigned seen = 0;
  for (uint64_t seed = 0; seed < 500; ++seed)
    if (const OwningOpRef<ModuleOp> child = mutator.mutate(*parent, seed))
      child.get()->walk([&](mlir::Operation *op) {
        if (op->getName().getStringRef() != "linalg.reciprocal")
          return;
        ++seen;
        mlir::Block &body = op->getRegion(0).front();
        ASSERT_EQ(body.getOperations().size(), 3U);
        mlir::Operation *division = body.front().getNextNode();
        EXPECT_TRUE(matchPattern(division->getOperand(0), mlir::m_OneFloat()));
        EXPECT_EQ(division->getOperand(1), body.getArgument(0));
        EXPECT_EQ(body.back().getOperand(0), division->getResult(0));
      });
  EXPECT_GT(seen, 100U);
}

TEST_F(MutatorTest, TakesModulesThatNoGeneratorWouldMake) {
  context.allowUnregisteredDialects();
  for (const char *text :
       {"module {}", "%0 = arith.addi %0, %0 : i32", "func.func private @outside(i32)",
        "module { module { func.func @f() { return } } }",
        R"(%0 = "other.op"() ({ "other.end"() : () -> () }) : () -> !other.type)",
        "func.func @f(%x: tensor<*xf32>, %y: i0, %z: complex<f32>) { return }"}) {
    const auto parent = mlir::parseSourceString<ModuleOp>(text, &context);
    ASSERT_TRUE(parent) << text;
    for (uint64_t seed = 0; seed < 100; ++seed)
      for (const OwningOpRef<ModuleOp> &child :
           {mutator.mutate(*parent, seed), mutator.cross(*parent, *parent, seed)})
        EXPECT_TRUE(!child || succeeded(verify(*child))) << text;
  }
}

} // namespace
} // namespace assay
