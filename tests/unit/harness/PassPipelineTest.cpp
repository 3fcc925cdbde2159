#include "harness/transform/PassPipeline.h"

#include "harness/input/Contexts.h"

#include "mlir/Parser/Parser.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "gmock/gmock.h"

namespace assay {
namespace {

enum class Later : uint8_t { Refuses, DoesNothing };

/// Names the first `modules` modules that one instance is given.
struct NamingPass : mlir::PassWrapper<NamingPass, mlir::OperationPass<mlir::ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(NamingPass)

  NamingPass(unsigned modules, Later later) : modules(modules), later(later) {}

  void runOnOperation() override {
    if (runs++ < modules)
      getOperation().setName("named");
    else if (later == Later::Refuses)
      signalPassFailure();
  }

  unsigned modules;
  Later later;
  unsigned runs = 0;
};

class PassPipelineTest : public testing::Test {
protected:
  static constexpr unsigned runs = 20;

  /// How many of `runs` modules come out with a name.
  unsigned countNamed(unsigned modules, Later later) {
    const std::unique_ptr<Transform> transform =
        llvm::cantFail(builtPipeline([&](mlir::OpPassManager &manager) {
          ++builds;
          manager.addPass(std::make_unique<NamingPass>(modules, later));
        })(*context));
    const auto input = mlir::parseSourceString<mlir::ModuleOp>("module {}", context.get());
    unsigned named = 0;
    for (unsigned run = 0; run < runs; ++run)
      if (const TransformResult output = transform->apply(*input); output.module)
        named += output.module.get().getName() == "named";
    return named;
  }

  std::string problemWithAnchor(llvm::StringRef anchor) {
    const TransformFactory factory = builtPipeline(
        [&](mlir::OpPassManager &manager) { manager.nest(anchor).addPass(mlir::createCSEPass()); });
    return llvm::toString(factory(*context).takeError());
  }

  ContextFactory contexts = llvm::cantFail(ContextFactory::create());
  std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  unsigned builds = 0;
};

TEST_F(PassPipelineTest, StateInAPassDoesNotReachTheNextModule) {
  for (const unsigned modules : {1, 5})
    for (const Later later : {Later::Refuses, Later::DoesNothing})
      EXPECT_EQ(countNamed(modules, later), runs);
}

TEST_F(PassPipelineTest, APipelineWithoutStateIsRarelyBuiltAgain) {
  EXPECT_EQ(countNamed(runs, Later::Refuses), runs);
  EXPECT_EQ(std::exchange(builds, 0), 1U);
  for (const Later later : {Later::Refuses, Later::DoesNothing}) {
    EXPECT_EQ(countNamed(0, later), 0U);
    EXPECT_LE(std::exchange(builds, 0), 3U);
  }
}

TEST_F(PassPipelineTest, TheAnchorsOfABuiltPipelineAreChecked) {
  EXPECT_EQ(problemWithAnchor("func.func"), "");
  EXPECT_THAT(problemWithAnchor("fun.func"), testing::HasSubstr("'fun.func' names no known op"));
  EXPECT_THAT(problemWithAnchor("scf.for"), testing::HasSubstr("not isolated from above"));
}

} // namespace
} // namespace assay
