#include "fuzz/loop/Oracles.h"

#include "harness/transform/PassPipeline.h"
#include "interpreter/semantics/Semantics.h"
#include "tests/unit/GeneratorFixture.h"

#include "mlir/Transforms/Passes.h"

namespace assay {
namespace {

class OraclesTest : public GeneratorTest {
protected:
  /// What the prover said of each module, or "-" if it was not asked.
  std::vector<std::string> askProver(unsigned count, FeatureSet &proved) {
    mlir::registerCanonicalizerPass();
    const Generator generator = create({.dialects = scalarDialects});
    generator.loadDialects(context);
    const auto transform = llvm::cantFail(passPipeline("canonicalize")(context));
    Oracles oracles(semantics, {}, {}, proved);
    std::vector<std::string> answers;
    forEachModule(generator, count, [&](mlir::ModuleOp input) {
      TransformCoverage coverage;
      const TransformResult output = coverage.watch(*transform, input);
      coverage.compare(input, *output.module);
      const std::optional<CaseResult> proof = oracles.byProver(input, *output.module, coverage);
      answers.push_back(proof ? (spell(proof->check.verdict) + proof->check.reason).str() : "-");
    });
    return answers;
  }

  const Semantics semantics = Semantics::builtin();
};

TEST_F(OraclesTest, TheProverStopsAtTheSamePointsEveryTime) {
  const auto answers = askProver(150, *std::make_unique<FeatureSet>());
  EXPECT_THAT(answers, testing::IsSupersetOf({"proved", "-"}));
  EXPECT_EQ(answers, askProver(150, *std::make_unique<FeatureSet>()));
}

TEST_F(OraclesTest, TheProverGetsARewriteOnce) {
  const auto proved = std::make_unique<FeatureSet>();
  EXPECT_THAT(askProver(1, *proved), testing::ElementsAre(testing::Ne("-")));
  EXPECT_THAT(askProver(1, *proved), testing::ElementsAre("-"));
}

} // namespace
} // namespace assay
