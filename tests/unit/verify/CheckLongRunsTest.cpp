// Faults that show only at large sizes, or after many calls.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using testing::HasSubstr;

class CheckLongRuns : public CheckFixture {
protected:
  CheckLongRuns() { options.solverTime = {}; }

  /// For a pattern whose `$` is an index that %i should be, and that goes wrong from `limit` on.
  CheckResult checkWrapAt(const std::string &pattern, int limit) {
    return check(pattern, "%k = affine.apply affine_map<(i) -> (i)>(%i)",
                 "%k = affine.apply affine_map<(i) -> (i mod " + std::to_string(limit) + ")>(%i)");
  }
};

constexpr const char *copy = R"(
  func.func @f(%a: memref<?x?xf32>, %b: memref<?x?xf32>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %h = memref.dim %a, %c0 : memref<?x?xf32>
    %w = memref.dim %a, %c1 : memref<?x?xf32>
    affine.for %j = 0 to %h {
      affine.for %i = 0 to %w {
        $
        %v = affine.load %a[%j, %k] : memref<?x?xf32>
        affine.store %v, %b[%j, %i] : memref<?x?xf32>
      }
    }
    return
  })";

TEST_F(CheckLongRuns, SizesGoPastEachConstant) {
  for (const int tile : {16, 77, 256, 4096})
    EXPECT_EQ(checkWrapAt(copy, tile).verdict, Verdict::Wrong) << tile;
}

TEST_F(CheckLongRuns, HundredsOfOtherConstantsHideNoTile) {
  std::string clutter;
  for (int number = 2; number < 600; ++number)
    clutter += "%unused" + std::to_string(number) + " = arith.constant " + std::to_string(number) +
               " : i32\n";
  const std::string wraps = "%k = affine.apply affine_map<(i) -> (i mod 1000)>(%i)\n%big = "
                            "arith.constant 9999999 : i32\n";
  EXPECT_EQ(check(copy, "%k = affine.apply affine_map<(i) -> (i)>(%i)", clutter + wraps).verdict,
            Verdict::Wrong);
}

TEST_F(CheckLongRuns, SizesGoPastTheRangeOfANarrowCounter) {
  constexpr const char *sum = R"(
    func.func @f(%n: i64) -> i64 {
      %c0 = arith.constant 0 : i64
      %c1 = arith.constant 1 : i64
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %c0) -> i64 : i64 {
        $
        %t = arith.addi %s, %k : i64
        scf.yield %t : i64
      }
      return %r : i64
    })";
  const CheckResult result =
      check(sum, "%k = arith.ori %i, %i : i64",
            "%b = arith.trunci %i : i64 to i16\n%k = arith.extui %b : i16 to i64");
  EXPECT_EQ(result.witnessScenario(), "f(65537)");
}

TEST_F(CheckLongRuns, SizesThatMustBeEqualOrAddUpDo) {
  constexpr const char *pattern = R"(
    func.func @f(%a: tensor<?x?xi32>, %b: tensor<37x?xi32>, %c: tensor<?x?xi32>, %d: tensor<?x?xi32>)
        -> tensor<?x?xi32> {
      %p = linalg.matmul ins(%a, %b : tensor<?x?xi32>, tensor<37x?xi32>) outs(%c : tensor<?x?xi32>) -> tensor<?x?xi32>
      %twice = tensor.concat dim(0) %p, %p : (tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
      %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>],
                           iterator_types = ["parallel", "parallel"]}
          ins(%twice : tensor<?x?xi32>) outs(%d : tensor<?x?xi32>) {
      ^bb0(%x: i32, %old: i32):
        %i = linalg.index 1 : index
        $
        %n = arith.index_cast %k : index to i32
        %s = arith.addi %x, %n : i32
        linalg.yield %s : i32
      } -> tensor<?x?xi32>
      return %r : tensor<?x?xi32>
    })";
  EXPECT_EQ(checkWrapAt(pattern, 64).verdict, Verdict::Wrong);
}

TEST_F(CheckLongRuns, AnInputGrowsWithTheOutputOfAStridedConvolution) {
  constexpr const char *pattern = R"(
    func.func @f(%in: tensor<?xi32>, %kernel: tensor<5xi32>, %out: tensor<?xi32>) -> tensor<?xi32> {
      %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (2 * i + j)>, affine_map<(i, j) -> (j)>,
                                            affine_map<(i, j) -> (i)>],
                           iterator_types = ["parallel", "reduction"]}
          ins(%in, %kernel : tensor<?xi32>, tensor<5xi32>) outs(%out : tensor<?xi32>) {
      ^bb0(%x: i32, %w: i32, %old: i32):
        %i = linalg.index 0 : index
        $
        %n = arith.index_cast %k : index to i32
        %p = arith.muli %x, %n : i32
        %s = arith.addi %old, %p : i32
        linalg.yield %s : i32
      } -> tensor<?xi32>
      return %r : tensor<?xi32>
    })";
  EXPECT_EQ(checkWrapAt(pattern, 128).verdict, Verdict::Wrong);
}

constexpr const char *reduction = R"(
  func.func @f(%m: memref<?xi32>, %first: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %n = memref.dim %m, %c0 : memref<?xi32>
    $
    %r = scf.for %i = %c0 to %end step %c1 iter_args(%s = %first) -> i32 {
      %v = memref.load %m[%i] : memref<?xi32>
      %t = arith.OP %s, %v : i32
      scf.yield %t : i32
    }
    return %r : i32
  })";

TEST_F(CheckLongRuns, AReductionThatSaturatesShowsItsLastElement) {
  for (const std::string op : {"andi", "ori", "minui", "maxui", "minsi", "maxsi", "muli"}) {
    std::string pattern = reduction;
    pattern.replace(pattern.find("OP"), 2, op);
    pattern.replace(pattern.find(", %first: i32) -> i32 {"), 23,
                    ") -> i32 {\n%zero = arith.constant 0 : index\n%first = memref.load %m[%zero] "
                    ": memref<?xi32>");
    EXPECT_EQ(check(pattern, "%end = arith.maxsi %n, %c0 : index",
                    "%most = arith.constant 64 : index\n%end = arith.minsi %n, %most : index")
                  .verdict,
              Verdict::Wrong)
        << op;
  }
}

TEST_F(CheckLongRuns, SizesGoPastALimitThatIsNoLiteral) {
  std::string pattern = reduction;
  pattern.replace(pattern.find("OP"), 2, "addi");
  EXPECT_EQ(check(pattern, "%end = arith.maxsi %n, %c0 : index", R"(
    %bits = arith.constant 15 : index
    %high = arith.shrui %n, %bits : index
    %end = arith.subi %n, %high : index)")
                .verdict,
            Verdict::Wrong);
}

TEST_F(CheckLongRuns, ALargeStaticKernelIsRunWhole) {
  constexpr const char *pattern = R"(
    func.func @f(%a: tensor<?x200x200xi32>, %b: tensor<?x200x200xi32>) -> tensor<?x200x200xi32> {
      %r = arith.$ %a, %b : tensor<?x200x200xi32>
      return %r : tensor<?x200x200xi32>
    })";
  const CheckResult result = check(pattern, "addi", "subi");
  ASSERT_TRUE(result.witness);
  EXPECT_EQ(result.witness->scenario,
            "f([else 0] sizes [3, 200, 200], [else 1] sizes [3, 200, 200])");
  EXPECT_EQ(result.witness->elements,
            "120,000 of 120,000 elements differ, within [0..2, 0..199, 0..199]");
}

TEST_F(CheckLongRuns, AWitnessOfALongRunReplaysAsPrinted) {
  options.firstScenario = checkWrapAt(copy, 100).witnessScenario();
  EXPECT_THAT(options.firstScenario, HasSubstr("else ("));
  options.sampledUses = 0;
  EXPECT_EQ(checkWrapAt(copy, 100).verdict, Verdict::Wrong);
}

TEST_F(CheckLongRuns, AWitnessListsNoLongRowOfZeros) {
  constexpr const char *pattern = R"(
    func.func @f(%a: tensor<16x16xi32>) -> i32 {
      %i = arith.constant $ : index
      %r = tensor.extract %a[%i, %i] : tensor<16x16xi32>
      return %r : i32
    })";
  EXPECT_THAT(check(pattern, "3", "5").witnessScenario(),
              testing::AnyOf("f([51: 1, else 0])", "f([85: 1, else 0])"));
}

TEST_F(CheckLongRuns, SomeSequencesHaveHundredsOfCalls) {
  constexpr const char *pattern = R"(
    util.global private mutable @n = 0 : i32
    util.func public @next() -> i32 {
      %one = arith.constant 1 : i32
      %v = util.global.load @n : i32
      %s = arith.addi %v, %one : i32
      %mask = arith.constant $ : i32
      %t = arith.andi %s, %mask : i32
      util.global.store %t, @n : i32
      util.return %v : i32
    })";
  const CheckResult result = check(pattern, "-1", "511");
  ASSERT_TRUE(result.witness);
  EXPECT_EQ(result.witness->before, "512");
  EXPECT_EQ(result.witness->after, "0");

  options.firstScenario = check(pattern, "-1", "65535").witnessScenario();
  EXPECT_EQ(options.firstScenario, "next() * 65537");
  options.sampledUses = 0;
  EXPECT_EQ(check(pattern, "-1", "65535").verdict, Verdict::Wrong);
}

} // namespace
} // namespace assay
