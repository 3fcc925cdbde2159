#include "assay/Testing.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"

#include <gtest/gtest-spi.h>

namespace assay {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char *roundTrip = R"(
  func.func @f(%x: index) -> index {
    %narrow = arith.index_cast %x : index to i8
    %wide = arith.index_cast %narrow : i8 to index
    return %wide : index
  })";

struct AbortingPass : mlir::PassWrapper<AbortingPass, mlir::OperationPass<mlir::func::FuncOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AbortingPass)

  void runOnOperation() override { std::abort(); }
};

TEST(Api, ComparesTwoModules) {
  const char *identity = "func.func @f(%x: index) -> index { return %x : index }";
  EXPECT_EQ(llvm::cantFail(Checker().compare(roundTrip, roundTrip)).check.verdict, Verdict::Proved);
  EXPECT_EQ(llvm::cantFail(Checker().compare(roundTrip, identity)).check.witness->scenario,
            "f(128)");
  EXPECT_EQ(llvm::cantFail(Checker().compare(roundTrip, "nonsense")).check.verdict,
            Verdict::Invalid);
}

TEST(Api, DefinesOpsByALowering) {
  constexpr const char *quantized = R"(
    func.func @f(%x: f32) -> f32 {
      %q = quant.qcast %x : f32 to !quant.uniform<i8:f32, 0.5>
      %r = quant.dcast %q : !quant.uniform<i8:f32, 0.5> to f32
      return %r : f32
    })";
  Checker checker;
  EXPECT_EQ(llvm::cantFail(checker.check(quantized, "canonicalize")).check.verdict,
            Verdict::Unknown);
  llvm::cantFail(checker.define({.pipelines = {"lower-quant-ops"}}));
  const CheckResult result = llvm::cantFail(checker.check(quantized, "canonicalize")).check;
  EXPECT_EQ(result.verdict, Verdict::Wrong);
  ASSERT_EQ(result.trusted.size(), 1U);
  EXPECT_THAT(result.trusted.front().ops, testing::ElementsAre("quant.dcast", "quant.qcast"));
}

TEST(Api, SurvivesAPassThatCrashes) {
  const auto addPass = [](mlir::OpPassManager &passes) {
    passes.addPass(std::make_unique<AbortingPass>());
  };
  EXPECT_EQ(llvm::cantFail(Checker().check(roundTrip, addPass)).check.verdict, Verdict::Crash);
}

TEST(Api, NamesWhatIsWrongWithItsArguments) {
  EXPECT_THAT(llvm::toString(Checker().check("nonsense", "cse").takeError()),
              HasSubstr("<input>:1:1: error"));
  EXPECT_THAT(llvm::toString(Checker().check(roundTrip, "csee").takeError()),
              HasSubstr("unknown pass 'csee'"));
  Checker checker;
  checker.options.function = "g";
  EXPECT_THAT(llvm::toString(checker.check(roundTrip, "cse").takeError()),
              HasSubstr("no function @g"));
}

TEST(Matcher, TakesAPipelineOrAFunction) {
  EXPECT_THAT(roundTrip, isPreservedBy("assay-optimize"));
  EXPECT_THAT(std::string(roundTrip), Not(isPreservedBy("canonicalize")));
  EXPECT_THAT(roundTrip, isPreservedBy([](mlir::OpPassManager &passes) {
                passes.addPass(mlir::createCSEPass());
              }));
}

TEST(Matcher, ShowsTheWitness) {
  EXPECT_NONFATAL_FAILURE(EXPECT_THAT(roundTrip, isPreservedBy("canonicalize")), "calls:  f(128)");
}

TEST(Matcher, AcceptsAConditionalPassOnlyIfItsAssumptionIsGranted) {
  constexpr const char *module = R"(
    func.func @f(%to: memref<2xi8>, %from: memref<2xi8>) {
      affine.for %i = 0 to 2 {
        %first = affine.load %from[0] : memref<2xi8>
        %twice = arith.addi %first, %first : i8
        affine.store %twice, %to[%i] : memref<2xi8>
      }
      return
    })";
  const PreservationMatcher hoists =
      isPreservedBy("affine-loop-invariant-code-motion", {}, Requirement::None);
  EXPECT_THAT(module, hoists.assuming({Assumption::DistinctArguments}));
  EXPECT_THAT(module, Not(hoists.assuming({Assumption::NoCallbacks})));
  EXPECT_NONFATAL_FAILURE(EXPECT_THAT(module, hoists), "(--assume=distinct-arguments)");
}

TEST(Matcher, FailsOnAMistakeEvenIfNegated) {
  EXPECT_NONFATAL_FAILURE(EXPECT_THAT(roundTrip, Not(isPreservedBy("csee"))), "unknown pass");
}

} // namespace
} // namespace assay
