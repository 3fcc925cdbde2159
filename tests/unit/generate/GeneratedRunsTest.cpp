#include "fuzz/generate/Generator.h"
#include "interpreter/semantics/Semantics.h"
#include "tests/unit/GeneratorNames.h"
#include "verify/Check.h"

#include <gmock/gmock.h>

using namespace assay;

namespace {

/// Checks each of `count` modules against itself.
void expectMostlyDefinedRuns(const GeneratorOptions &generatorOptions, unsigned count,
                             bool mayBeSlow = false) {
  Generator generator = llvm::cantFail(Generator::create(generatorOptions));
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  CheckOptions options;
  options.model.indexWidth = generatorOptions.indexWidth;
  options.solverTime = {};
  options.sampledUses = 8;

  RunCounts runs;
  for (unsigned seed = 0; seed < count; ++seed) {
    auto module = generator.generate(context, bytesFromSeed(seed));
    options.seed = seed;
    CheckResult result =
        llvm::cantFail(checkRefinement(*module, *module, Semantics::builtin(), options));
    // A breach of the start-up order is a note. The generator commits only this one, on purpose.
    EXPECT_THAT(result.notes, testing::Each(testing::HasSubstr("after an 'immutable' load")))
        << "seed " << seed;
    runs += result.runs;
  }
  ASSERT_GE(runs.total(), count);
  // Bit counts and powers of large tensors end too, but can take longer than the fuel lasts.
  EXPECT_LE(runs.inputOutOfFuel, mayBeSlow ? runs.total() / 1000 : 0);
  EXPECT_EQ(runs.withoutSemantics, 0U);
  EXPECT_LE(runs.inputUndefined, runs.total() / 10);
}

TEST(GeneratedRunsTest, EndAndAreMostlyDefined) {
  expectMostlyDefinedRuns({}, 1500, /*mayBeSlow=*/true);
}

TEST(GeneratedRunsTest, EndAndAreMostlyDefinedInTheDialectsOnRequest) {
  expectMostlyDefinedRuns({.dialects = {"vm"}}, 300);
  expectMostlyDefinedRuns({.dialects = {"complex", "arith"}}, 150);
  expectMostlyDefinedRuns({.dialects = {"tosa"}}, 150, /*mayBeSlow=*/true);
}

TEST(GeneratedRunsTest, EndAndAreMostlyDefinedAtIndexWidth32) {
  expectMostlyDefinedRuns({.dialects = {}, .indexWidth = 32}, 500, /*mayBeSlow=*/true);
}

TEST(GeneratedRunsTest, EndAndAreMostlyDefinedWithoutArith) {
  expectMostlyDefinedRuns({.dialects = {"cf", "scf"}}, 300);
  expectMostlyDefinedRuns({.dialects = {"cf", "scf", "index"}}, 300);
}

TEST(GeneratedRunsTest, EndAndAreMostlyDefinedInEachShapedDialect) {
  for (const std::string &dialect : shapedDialects) {
    SCOPED_TRACE(dialect);
    expectMostlyDefinedRuns({.dialects = {dialect}}, 125, /*mayBeSlow=*/true);
    expectMostlyDefinedRuns({.dialects = {dialect, "memref", "scf"}}, 125, /*mayBeSlow=*/true);
  }
}

TEST(GeneratedRunsTest, EndAndAreMostlyDefinedUnderEachAim) {
  for (const std::string &aim : aimNames) {
    SCOPED_TRACE(aim);
    expectMostlyDefinedRuns({.dialects = {}, .aim = aim}, 400);
  }
}

TEST(GeneratedRunsTest, CoverEveryOpOfTheInterpreterInTheirDialects) {
  std::vector<llvm::StringRef> interpreted = Semantics::builtin().opNames();
  std::vector<llvm::StringRef> wanted = opsOfGeneratedDialects(interpreted);
  EXPECT_THAT(llvm::cantFail(Generator::create({})).opNames(), testing::IsSupersetOf(wanted));
}

TEST(GeneratedRunsTest, CoverTheDialectsThatAreMadeOnRequest) {
  const auto made =
      llvm::cantFail(Generator::create({.dialects = {"complex", "tosa", "vm"}})).opNames();
  Names missing;
  for (const llvm::StringRef name : Semantics::builtin().opNames())
    if (!llvm::is_contained(made, name) &&
        llvm::is_contained({"complex", "gpu", "tosa", "vm"}, name.split('.').first))
      missing.push_back(name.str());
  EXPECT_THAT(missing,
              testing::ElementsAre("gpu.printf", "gpu.warp_execute_on_lane_0", "gpu.yield",
                                   "tosa.apply_scale", "tosa.cond_if", "tosa.transpose_conv2d",
                                   "tosa.while_loop", "tosa.yield"));
}

} // namespace
