// The region utilities tell a rewriter's listener of each edit, as a pattern driver needs.

#include "fuzz/generate/Generator.h"
#include "passes/regions/Outline.h"
#include "passes/regions/Simplify.h"
#include "tests/unit/ParsedModules.h"

#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

using mlir::Operation;

/// Knows a module only from how it started, and from what it has been told since.
class Mirror : public mlir::RewriterBase::Listener {
public:
  explicit Mirror(Operation *root) : root(root), told(snapshot()) {}

  void expectUpToDate(unsigned seed) const {
    const auto actual = snapshot();
    EXPECT_EQ(told.size(), actual.size()) << "seed " << seed;
    for (const auto &[op, uses] : actual)
      EXPECT_TRUE(told.contains(op) && told.at(op) == uses)
          << op->getName().getStringRef().str() << ", seed " << seed;
  }

private:
  /// An op's operands and successors.
  using Uses = llvm::SmallVector<const void *, 4>;

  static Uses usesOf(Operation *op) {
    Uses uses(op->getSuccessors().begin(), op->getSuccessors().end());
    for (const mlir::Value operand : op->getOperands())
      uses.push_back(operand.getAsOpaquePointer());
    return uses;
  }

  llvm::DenseMap<Operation *, Uses> snapshot() const {
    llvm::DenseMap<Operation *, Uses> all;
    root->walk([&](Operation *op) { all[op] = usesOf(op); });
    return all;
  }

  void notifyOperationInserted(Operation *op, mlir::OpBuilder::InsertPoint) override {
    told[op] = usesOf(op);
  }
  void notifyOperationModified(Operation *op) override { told[op] = usesOf(op); }
  void notifyOperationErased(Operation *op) override { told.erase(op); }

  Operation *root;
  llvm::DenseMap<Operation *, Uses> told;
};

class RewriterTest : public testing::Test, protected ParsedModules {};

TEST_F(RewriterTest, HearsOfEachEdit) {
  const Generator generator = llvm::cantFail(Generator::create({.dialects = {}, .aim = "regions"}));
  for (unsigned seed = 0; seed < 300; ++seed) {
    const mlir::OwningOpRef<mlir::ModuleOp> module =
        generator.generate(context, bytesFromSeed(seed));
    Mirror mirror(*module);
    mlir::IRRewriter rewriter(&context, &mirror);
    RewriteCounts counts;
    simplifyRegions(rewriter, *module, {}, counts);
    mirror.expectUpToDate(seed);
    outlineRegions(rewriter, *module, counts);
    mirror.expectUpToDate(seed);
  }
}

TEST_F(RewriterTest, APatternSimplifiesAFunctionUntilTheDriverSettles) {
  std::string text =
      "func.func @f(%x: i32, %y: i32) -> i32 {\n cf.switch %x : i32, [default: ^a(%y : i32)";
  for (unsigned number = 0; number < 200; ++number)
    text += ", " + std::to_string(number) + ": ^b";
  mlir::ModuleOp module = parse(text + "]\n^a(%v: i32): return %v : i32\n^b: return %x : i32 }");
  mlir::RewritePatternSet patterns(&context);
  patterns.add(+[](mlir::func::FuncOp function, mlir::PatternRewriter &rewriter) {
    RewriteCounts counts;
    return mlir::success(simplifyRegions(rewriter, function, {}, counts));
  });
  EXPECT_TRUE(
      succeeded(applyPatternsGreedily(module, std::move(patterns),
                                      mlir::GreedyRewriteConfig().setRegionSimplificationLevel(
                                          mlir::GreedySimplifyRegionLevel::Disabled))));
  EXPECT_EQ(module.lookupSymbol<mlir::func::FuncOp>("f").getBlocks().size(), 2U);
}

} // namespace
} // namespace assay
