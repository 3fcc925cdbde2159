// Tensors, vectors, affine arithmetic and math.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using CheckShaped = CheckFixture;

std::string onTensors(const std::string &type) {
  return "!t = " + type + R"(
    func.func @f(%a: !t, %b: !t) -> !t {
      $ : !t
      return %r : !t
    })";
}

TEST_F(CheckShaped, StaticAndDynamicShapesAreProved) {
  constexpr const char *sum = "%r = arith.addi %a, %b";
  constexpr const char *swapped = "%r = arith.addi %b, %a";
  EXPECT_EQ(judge(onTensors("tensor<8x16xi32>"), sum, swapped), "proved");
  EXPECT_EQ(judge(onTensors("tensor<?x2xi32>"), sum, swapped), "proved");
  for (const char *type : {"vector<2x2xi32>", "tensor<?x2xi32>", "tensor<i32>"})
    EXPECT_THAT(judge(onTensors(type), sum, "%r = arith.ori %a, %b"), StartsWith("wrong (value)"));
}

TEST_F(CheckShaped, AFunctionThatNeedsLargeSizesIsNotVacuous) {
  constexpr const char *pattern = R"(
    func.func @f(%m: memref<?xi8>) -> i8 {
      %r = affine.load %m[$] : memref<?xi8>
      return %r : i8
    })";
  EXPECT_THAT(judge(pattern, "20", "19"), StartsWith("wrong (value)"));
  EXPECT_EQ(check(fill(pattern, "2000"), fill(pattern, "1999")).verdict, Verdict::Wrong);
  EXPECT_EQ(checkWithoutRuns(fill(pattern, "2000"), fill(pattern, "1999")).cause,
            Cause::NotCompared);
}

TEST_F(CheckShaped, AConvolutionMayRelyOnAnInputThatIsLargeEnough) {
  constexpr const char *pattern = R"(
    func.func @f(%in: tensor<?xi8>, %kernel: tensor<2xi8>, %out: tensor<2xi8>) -> tensor<2xi8> {
      $
      %r = linalg.conv_1d ins(%used, %kernel : tensor<?xi8>, tensor<2xi8>) outs(%out : tensor<2xi8>) -> tensor<2xi8>
      return %r : tensor<2xi8>
    })";
  EXPECT_THAT(judge(pattern, "%used = tensor.cast %in : tensor<?xi8> to tensor<?xi8>",
                    "%c3 = arith.constant 3 : index\n"
                    "%used = tensor.extract_slice %in[0] [%c3] [1] : tensor<?xi8> to tensor<?xi8>"),
              StartsWith("proved"));
}

TEST_F(CheckShaped, PoisonIsPerElement) {
  constexpr const char *pattern = R"(
    func.func @f(%x: i8) -> tensor<2xi8> {
      %c0 = arith.constant 0 : index
      %empty = tensor.empty() : tensor<2xi8>
      %half = tensor.insert %x into %empty[%c0] : tensor<2xi8>
      %full = tensor.splat %x : tensor<2xi8>
      %poison = ub.poison : tensor<2xi8>
      return $ : tensor<2xi8>
    })";
  EXPECT_EQ(judge(pattern, "%half", "%full"), "proved");
  EXPECT_EQ(judge(pattern, "%empty", "%poison"), "proved");
  EXPECT_THAT(judge(pattern, "%full", "%half"),
              StartsWith("wrong (more poison) on f(0): element [1] of result 0"));
}

TEST_F(CheckShaped, EachElementOfAHugeTensorCounts) {
  constexpr const char *type = "tensor<1000000x1000000xf32>";
  EXPECT_THAT(judge(onTensors(type), "%true = arith.constant true\n%r = arith.select %true, %a, %b",
                    "%true = arith.constant true\n%r = arith.select %true, %b, %a"),
              StartsWith("wrong (value)"));
}

TEST_F(CheckShaped, AHugeOpThatChangesIsNamed) {
  options.sampledUses = 1;
  options.limits.fuel = 1000;
  EXPECT_THAT(judge(onTensors("tensor<1000000x1000000xi8>"), "%r = arith.muli %a, %b",
                    "%r = arith.addi %b, %a"),
              testing::AllOf(
                  StartsWith("unknown"),
                  testing::HasSubstr("'arith.muli' on tensor<1000000x1000000xi8> is too large")));
}

TEST_F(CheckShaped, LargeOpsThatStayAsTheyAreNeedNoUnrolling) {
  constexpr const char *pattern = R"(
    !t = tensor<1024x1024xf32>
    func.func @f(%a: !t, %b: !t, %c: !t) -> !t {
      %true = arith.constant true
      %chosen = arith.select %true, %a, %b : !t
      %r = linalg.matmul ins($, %b : !t, !t) outs(%c : !t) -> !t
      return %r : !t
    })";
  EXPECT_EQ(judge(pattern, "%chosen", "%a"), "proved");
}

TEST_F(CheckShaped, LargeOpsThatChangeAreStillGoneThrough) {
  const std::string pattern = onTensors("tensor<20x20xi8>");
  EXPECT_EQ(judge(pattern, "%r = arith.addi %a, %b", "%r = arith.addi %b, %a"), "proved");
  EXPECT_THAT(judge(pattern, "%r = arith.subi %a, %b", "%r = arith.subi %b, %a"),
              StartsWith("wrong (value)"));
}

TEST_F(CheckShaped, APublicTensorGlobalIsObservedAndWritten) {
  constexpr const char *pattern = R"(
    util.global public mutable @g = dense<[1, 2]> : tensor<2xi8>
    util.func public @f() -> tensor<2xi8> {
      %r = $ : tensor<2xi8>
      util.return %r : tensor<2xi8>
    })";
  EXPECT_THAT(judge(pattern, "util.global.load @g", "arith.constant dense<[1, 2]>"),
              StartsWith("wrong (value) on g:=["));
  options.model.closedWorld = true;
  EXPECT_EQ(judge(pattern, "util.global.load @g", "arith.constant dense<[1, 2]>"), "proved");
}

constexpr const char *onIndices = R"(
  func.func @f(%a: index, %b: index) -> index {
    $
    return %r : index
  })";

TEST_F(CheckShaped, OverflowAfterANewDivisionDoesNotExcuseIt) {
  EXPECT_THAT(judge(onIndices, "%r = arith.constant 0 : index", R"(
    %q = affine.apply affine_map<()[a, b] -> ((a floordiv b) * 4611686018427387904)>()[%a, %b]
    %r = arith.constant 0 : index)"),
              StartsWith("wrong (new undefined behaviour)"));
}

constexpr const char *onFloats = R"(
  func.func @f(%a: f16, %b: f16) -> f16 {
    $
    return %r : f16
  })";

TEST_F(CheckShaped, ExactMathIsWrongByOneBit) {
  EXPECT_THAT(judge(onFloats, "%r = math.round %a : f16", "%r = math.roundeven %a : f16"),
              StartsWith("wrong (value)"));
  EXPECT_THAT(judge(onFloats, "%r = math.fma %a, %a, %b : f16",
                    "%p = arith.mulf %a, %a : f16\n%r = arith.addf %p, %b : f16"),
              StartsWith("wrong (value)"));
  EXPECT_EQ(judge(onFloats, "%r = math.sin %a : f16", "%r, %c = math.sincos %a : f16"), "proved");
}

TEST_F(CheckShaped, AnUnorderedSumIsWrongOnlyWhereNoOrderRounds) {
  constexpr const char *pattern = R"(
    func.func @f(%v: vector<3xf16>, %acc: f16) -> f16 {
      %reversed = vector.shuffle %v, %v [2, 1, 0] : vector<3xf16>, vector<3xf16>
      %repeated = vector.shuffle %v, %v [0, 1, 1] : vector<3xf16>, vector<3xf16>
      %r = vector.multi_reduction <add>, $, %acc [0] : vector<3xf16> to f16
      return %r : f16
    })";
  options.solverTime = std::chrono::milliseconds(0);
  EXPECT_EQ(check(fill(pattern, "%v"), fill(pattern, "%reversed")).verdict, Verdict::Unknown);
  EXPECT_EQ(check(fill(pattern, "%v"), fill(pattern, "%repeated")).verdict, Verdict::Wrong);
}

TEST_F(CheckShaped, UnorderedSumsAreNotAlikeJustByTheirValueInOrder) {
  constexpr const char *pattern = R"(
    func.func @f() -> f32 {
      %v = arith.constant dense<$> : vector<3xf32>
      %zero = arith.constant 0.0 : f32
      %r = vector.multi_reduction <add>, %v, %zero [0] : vector<3xf32> to f32
      return %r : f32
    })";
  EXPECT_THAT(judge(pattern, "[0.25, 0.25, 0.0]", "[1.0e30, -1.0e30, 0.5]"), StartsWith("unknown"));
}

TEST_F(CheckShaped, AMaskThatIsAllTrueChangesNoReduction) {
  constexpr const char *pattern = R"(
    func.func @f(%v: vector<2xf16>) -> f16 {
      %all = arith.constant dense<true> : vector<2xi1>
      %r = $
      return %r : f16
    })";
  for (const std::string reduction :
       {"<add>, %v", "<maxnumf>, %v fastmath<nnan>", "<maximumf>, %v fastmath<ninf>"}) {
    const std::string plain = "vector.reduction " + reduction + " : vector<2xf16> into f16";
    const std::string masked = "vector.mask %all { " + plain + " } : vector<2xi1> -> f16";
    EXPECT_EQ(judge(pattern, masked, plain), "proved");
    EXPECT_EQ(judge(pattern, plain, masked), "proved");
    EXPECT_THAT(judge(pattern, masked, "arith.constant 42.0 : f16"), StartsWith("wrong"));
  }
}

TEST_F(CheckShaped, APoisonTensorHasNoSizesToKeep) {
  constexpr const char *pattern = R"(
    func.func @f() -> tensor<?xi8> {
      %fixed = ub.poison : tensor<2xi8>
      %cast = tensor.cast %fixed : tensor<2xi8> to tensor<?xi8>
      %open = ub.poison : tensor<?xi8>
      return $ : tensor<?xi8>
    })";
  EXPECT_EQ(judge(pattern, "%cast", "%open"), "proved");
}

TEST_F(CheckShaped, OddFormsThatMLIRAcceptsGetAnAnswer) {
  constexpr const char *pattern = R"(
    func.func @f(%v: vector<2x1xf32>) -> f32 {
      %first = vector.extract %v[0, 0] : f32 from vector<2x1xf32>
      $
      return %r : f32
    })";
  constexpr const char *first = "%r = vector.extract %v[0, 0] : f32 from vector<2x1xf32>";
  EXPECT_EQ(judge(pattern, "%r = vector.extract %v[0] : f32 from vector<2x1xf32>", first),
            "proved");
  EXPECT_THAT(judge(pattern,
                    "%r = vector.multi_reduction <xor>, %v, %first [0, 1] : vector<2x1xf32> to f32",
                    first),
              StartsWith("unknown: no semantics for a reduction"));
}

TEST_F(CheckShaped, PoisonPaddingIsUndefined) {
  const char *const module = R"(
    func.func @f(%t: tensor<1xi8>, %x: i8) -> tensor<1xi8> {
      %amount = $ : index
      %r = tensor.pad %t low[%amount] high[0] {
      ^bb0(%i: index):
        tensor.yield %x : i8
      } : tensor<1xi8> to tensor<1xi8>
      return %r : tensor<1xi8>
    })";
  EXPECT_THAT(judge(module, "arith.constant 0", "ub.poison"),
              StartsWith("wrong (new undefined behaviour)"));
}

TEST_F(CheckShaped, ASizeThatDoesNotFitInAnIndexExcludesTheUse) {
  options.model.indexWidth = 32;
  const char *const module = R"(
    func.func @f(%n: index) -> i1 {
      %zero = arith.constant 0 : index
      %wide = memref.alloc(%n) : memref<?x4xi8>
      %flat = memref.collapse_shape %wide [[0, 1]] : memref<?x4xi8> into memref<?xi8>
      %size = memref.dim %flat, %zero : memref<?xi8>
      %r = $
      return %r : i1
    })";
  EXPECT_EQ(judge(module, "arith.cmpi sge, %size, %zero : index", "arith.constant true"), "proved");
}

TEST_F(CheckShaped, AnUnrankedValueHasTheRankOfItsSource) {
  const char *pattern = R"(
    func.func @f(%t: tensor<2xi32>) -> tensor<*xi32> {
      $
      return %r : tensor<*xi32>
    })";
  const std::string inferred = R"(
      %ranked = $ %t : (tensor<2xi32>) -> tensor<2xi32>
      %r = tensor.cast %ranked : tensor<2xi32> to tensor<*xi32>)";
  const char *unranked = "%r = tosa.bitwise_not %t : (tensor<2xi32>) -> tensor<*xi32>";
  EXPECT_EQ(judge(pattern, unranked, fill(inferred, "tosa.bitwise_not")), "proved");
  EXPECT_THAT(judge(pattern, unranked, fill(inferred, "tosa.clz")), StartsWith("wrong"));
}

TEST_F(CheckShaped, OpeningTheOrderOfASumNeedsRealArithmetic) {
  const char *pattern = R"(
    func.func @f(%v: vector<4xf32>, %start: f32) -> f32 {
      %r = $ : vector<4xf32> to f32
      return %r : f32
    })";
  const CheckResult result = check(R"(
    func.func @f(%v: vector<4xf32>, %start: f32) -> f32 {
      %r = vector.reduction <add>, %v, %start : vector<4xf32> into f32
      return %r : f32
    })",
                                   fill(pattern, "vector.multi_reduction <add>, %v, %start [0]"));
  ASSERT_EQ(result.verdict, Verdict::Conditional) << result.reason;
  EXPECT_EQ(result.condition->needed, AssumptionSet{Assumption::RealArithmetic});
  EXPECT_EQ(result.condition->verdict, Verdict::Proved);
}

TEST_F(CheckShaped, FixingRanksHidesNoChangeOfASignature) {
  const auto returning = [](llvm::StringRef type) {
    return llvm::formatv(R"(
      func.func @f(%t: tensor<2xi32>) -> {0} {{
        %r = tensor.cast %t : tensor<2xi32> to {0}
        return %r : {0}
      })",
                         type)
        .str();
  };
  EXPECT_EQ(check(returning("tensor<?xi32>"), returning("tensor<*xi32>")).cause,
            Cause::InterfaceChanged);
}

TEST_F(CheckShaped, ARegroupedSumHidesNoRareFaultBesideIt) {
  const char *pattern = R"(
    func.func @f(%v: vector<4xf32>, %start: f32, %x: i32) -> (f32, i1) {
      %factor = arith.constant 40503 : i32
      %key = arith.constant 123456789 : i32
      %hash = arith.muli %x, %factor : i32
      $
      return %sum, %isKey : f32, i1
    })";
  EXPECT_EQ(check(pattern,
                  R"(%sum = vector.reduction <add>, %v, %start : vector<4xf32> into f32
                     %isKey = arith.cmpi eq, %hash, %key : i32)",
                  R"(%sum = vector.multi_reduction <add>, %v, %start [0] : vector<4xf32> to f32
                     %isKey = arith.constant false)")
                .verdict,
            Verdict::Wrong);
}

} // namespace
} // namespace assay
