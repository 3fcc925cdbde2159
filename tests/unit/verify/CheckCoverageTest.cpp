// A verdict that passes rests on a comparison of the changed code.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using testing::HasSubstr;
using CheckCoverage = CheckFixture;

/// The call keeps the function from being a kernel, which would be proved for all sizes.
constexpr const char *loopOverBuffer = R"(
  func.func private @start()
  func.func @f(%m: memref<?xi32>, %x: i32) {
    func.call @start() : () -> ()
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %n = memref.dim %m, %c0 : memref<?xi32>
    $
    return
  })";
constexpr const char *plainLoop = R"(
  scf.for %i = %c0 to %n step %c1 {
    memref.store %x, %m[%i] : memref<?xi32>
  })";

/// `stored` defines %v, and may use the tile's start %o.
std::string tiledLoop(int tile, const std::string &stored = "%v = arith.ori %x, %x : i32") {
  return "%tile = arith.constant " + std::to_string(tile) + R"( : index
    scf.for %o = %c0 to %n step %tile {
      %next = arith.addi %o, %tile : index
      %end = arith.minsi %next, %n : index
      scf.for %i = %o to %end step %c1 {
        )" +
         stored + R"(
        memref.store %v, %m[%i] : memref<?xi32>
      }
    })";
}

TEST_F(CheckCoverage, TheBoundGrowsUntilEachChangedLoopGoesRoundTwice) {
  const CheckResult result = check(loopOverBuffer, plainLoop, tiledLoop(4));
  EXPECT_EQ(result.verdict, Verdict::Bounded);
  EXPECT_EQ(result.cause, Cause::SizeBound);
  EXPECT_THAT(result.reason, HasSubstr("dynamic sizes up to 8"));
}

TEST_F(CheckCoverage, AFaultThatOnlyTheSolverFindsShowsInASecondTile) {
  const std::string rareFault = R"(
    %square = arith.muli %x, %x : i32
    %rare = arith.constant 1522756 : i32
    %isRare = arith.cmpi eq, %square, %rare : i32
    %isLate = arith.cmpi ne, %o, %c0 : index
    %both = arith.andi %isRare, %isLate : i1
    %v = arith.select %both, %rare, %x : i32)";
  EXPECT_EQ(check(loopOverBuffer, plainLoop, tiledLoop(8, rareFault)).verdict, Verdict::Wrong);
}

TEST_F(CheckCoverage, ATileBeyondEveryBoundIsOnlyTested) {
  options.solverTime = std::chrono::seconds(1);
  const CheckResult result = check(loopOverBuffer, plainLoop, tiledLoop(1000));
  EXPECT_EQ(result.verdict, Verdict::Unknown);
  EXPECT_EQ(result.cause, Cause::NotCompared);
  EXPECT_THAT(result.reason, HasSubstr("the second iteration of 'scf.for'"));
  EXPECT_TRUE(result.tested);
}

TEST_F(CheckCoverage, ATileThatNoRunFillsIsNotTested) {
  options.solverTime = {};
  const CheckResult result = check(loopOverBuffer, plainLoop, tiledLoop(2'000'000'000));
  EXPECT_NE(result.runs.agreed, 0U);
  EXPECT_FALSE(result.tested);
  EXPECT_THAT(result.reason, HasSubstr("no run compared the second iteration"));
}

TEST_F(CheckCoverage, DeadCodeAndLoopsOfOneRoundNeedNoComparison) {
  const std::string unrolled = R"(
    %c2 = arith.constant 2 : index
    %odd = arith.andi %n, %c1 : index
    %even = arith.subi %n, %odd : index
    %isNegative = arith.cmpi slt, %n, %c0 : index
    scf.if %isNegative {
      memref.store %x, %m[%n] : memref<?xi32>
    }
    scf.for %i = %c0 to %even step %c2 {
      %j = arith.addi %i, %c1 : index
      memref.store %x, %m[%i] : memref<?xi32>
      memref.store %x, %m[%j] : memref<?xi32>
    }
    scf.for %i = %even to %n step %c1 {
      memref.store %x, %m[%i] : memref<?xi32>
    })";
  const CheckResult result = check(loopOverBuffer, plainLoop, unrolled);
  EXPECT_EQ(result.verdict, Verdict::Bounded) << result.reason;
  EXPECT_TRUE(result.tested);
}

TEST_F(CheckCoverage, ABoundThatWasNotReachedIsUnknown) {
  options.unrollBound = 100'000;
  options.solverTime = std::chrono::milliseconds(500);
  const CheckResult result = check(loopOverBuffer, plainLoop, tiledLoop(2));
  EXPECT_EQ(result.verdict, Verdict::Unknown);
  EXPECT_THAT(result.cause, testing::AnyOf(Cause::SolverTime, Cause::TooLarge));
}

TEST_F(CheckCoverage, EachChangedFunctionIsTestedByItself) {
  constexpr const char *pattern = R"(
    func.func @plain(%x: i32) -> i32 {
      return %x : i32
    }
    func.func @opaque(%x: i32) -> i32 {
      %r = "test.$"(%x) : (i32) -> i32
      return %r : i32
    })";
  const CheckResult result = check(pattern, "double", "halve");
  EXPECT_NE(result.runs.agreed, 0U);
  EXPECT_EQ(result.cause, Cause::NoSemantics);
  EXPECT_FALSE(result.tested);
  EXPECT_FALSE(result.hasEvidence);
}

TEST_F(CheckCoverage, ChangedCodeBehindAnOpaqueOpIsNotTested) {
  constexpr const char *pattern = R"(
    func.func @f(%c: i1, %x: i32) -> i32 {
      %r = scf.if %c -> i32 {
        %y = "test.read"() : () -> i32
        %z = arith.$ %x, %y : i32
        scf.yield %z : i32
      } else {
        scf.yield %x : i32
      }
      return %r : i32
    })";
  const CheckResult result = check(pattern, "addi", "subi");
  EXPECT_NE(result.runs.agreed, 0U);
  EXPECT_FALSE(result.tested);
}

constexpr const char *undefinedLoop = R"(
  func.func @f(%m: memref<4xi32>, %n: index, %x: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> i32 {
      %v = memref.load %m[%c4] : memref<4xi32>
      %s = arith.$ %a, %v : i32
      scf.yield %s : i32
    }
    return %r : i32
  })";

TEST_F(CheckCoverage, ALoopThatIsUndefinedWheneverItRunsProvesNothing) {
  EXPECT_THAT(judge(undefinedLoop, "addi", "subi"),
              testing::StartsWith("unknown: the proof is empty: the input is undefined"));
  EXPECT_EQ(check(undefinedLoop, "addi", "subi").cause, Cause::UndefinedInput);
}

TEST_F(CheckCoverage, NorDoesOneAfterWhichTheInputIsAlwaysUndefined) {
  constexpr const char *pattern = R"(
    func.func @f(%n: i64, %x: i64) -> i64 {
      %c0 = arith.constant 0 : i64
      %c1 = arith.constant 1 : i64
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> i64 : i64 {
        %s = arith.$ %a, %i : i64
        scf.yield %s : i64
      }
      %q = arith.divui %r, %c0 : i64
      return %x : i64
    })";
  EXPECT_EQ(check(pattern, "addi", "subi").cause, Cause::UndefinedInput);
}

TEST_F(CheckCoverage, ABranchThatSaysThatItIsUnreachableMayGo) {
  constexpr const char *pattern = R"(
    func.func @f(%c: i1, %x: i32) -> i32 {
      $
    ^bad:
      ub.unreachable
    ^good:
      return %x : i32
    })";
  EXPECT_EQ(judge(pattern, "cf.cond_br %c, ^bad, ^good", "cf.br ^good"), "proved");
}

TEST_F(CheckCoverage, AnAccumulationIntoUninitializedMemoryProvesNothing) {
  // Half of the result, and all of the other one, is real.
  constexpr const char *pattern = R"(
    func.func @f(%a: tensor<2xi32>, %b: tensor<4xi32>) -> (tensor<4xi32>, tensor<2xi32>) {
      %e = tensor.empty() : tensor<2xi32>
      %s = arith.$ %e, %a : tensor<2xi32>
      %r = tensor.insert_slice %s into %b[0] [2] [1] : tensor<2xi32> into tensor<4xi32>
      return %r, %a : tensor<4xi32>, tensor<2xi32>
    })";
  EXPECT_THAT(judge(pattern, "addi", "muli"), HasSubstr("is always poison"));
  EXPECT_EQ(check(pattern, "addi", "muli").cause, Cause::OnlyPoison);
}

TEST_F(CheckCoverage, OtherPoisonMayBeFoldedOrStandBesideARealResult) {
  constexpr const char *pattern = R"(
    func.func @f(%a: i32) -> (i32, i32) {
      %wide = arith.constant 40 : i32
      $
      return %p, %r : i32, i32
    })";
  const std::string shifted = "%p = arith.shli %a, %wide : i32\n";
  const std::string kept = "%r = arith.constant 1 : i32";
  EXPECT_EQ(check(pattern, shifted + kept, "%p = arith.shrui %a, %wide : i32\n" + kept).cause,
            Cause::OnlyPoison);
  EXPECT_EQ(check(pattern, shifted + kept, "%p = arith.constant 5 : i32\n" + kept).cause,
            Cause::OnlyPoison);
  EXPECT_EQ(check(pattern, shifted + kept, "%p = ub.poison : i32\n" + kept).verdict,
            Verdict::Proved);
  EXPECT_EQ(check(pattern, shifted + "%r = arith.ori %a, %a : i32",
                  "%p = arith.constant 5 : i32\n%r = arith.andi %a, %a : i32")
                .verdict,
            Verdict::Proved);
}

TEST_F(CheckCoverage, AnAccumulationThatIsTooLargeToSampleProvesNothingEither) {
  constexpr const char *pattern = R"(
    func.func @f(%a: tensor<1000x1000xi32>) -> tensor<1000x1000xi32> {
      %e = tensor.empty() : tensor<1000x1000xi32>
      %s = arith.$ %e, %a : tensor<1000x1000xi32>
      return %s : tensor<1000x1000xi32>
    })";
  options.solverTime = std::chrono::seconds(2);
  const CheckResult result = check(pattern, "addi", "muli");
  EXPECT_EQ(result.verdict, Verdict::Unknown);
  EXPECT_FALSE(result.tested);
}

TEST_F(CheckCoverage, PoisonThatNothingSeesMayBeDropped) {
  constexpr const char *pattern = R"(
    func.func @f(%a: tensor<2xi32>) -> tensor<2xi32> {
      %e = tensor.empty() : tensor<2xi32>
      $
      return %a : tensor<2xi32>
    })";
  EXPECT_EQ(check(pattern, "%s = arith.addi %e, %a : tensor<2xi32>", "").verdict, Verdict::Proved);
}

constexpr const char *uncalled = R"(
  func.func @version() {
    return
  }
  func.func private @kernel(%a: i32) -> i32 {
    %r = func.call @helper(%a) : (i32) -> i32
    return %r : i32
  }
  func.func private @helper(%a: i32) -> i32 {
    %two = arith.constant 2 : i32
    %r = $ : i32
    return %r : i32
  })";

TEST_F(CheckCoverage, APrivateFunctionThatNothingCallsMustAgreeByItself) {
  EXPECT_EQ(judge(uncalled, "arith.addi %a, %a", "arith.muli %a, %two"), "proved");
  const CheckResult result = check(uncalled, "arith.addi %a, %a", "arith.addi %a, %two");
  EXPECT_EQ(result.cause, Cause::PrivateFunction);
  EXPECT_THAT(result.reason, HasSubstr("kernel(0)"));
  EXPECT_FALSE(result.tested);
}

TEST_F(CheckCoverage, SuchAFunctionMayBeDroppedButNotRetypedOrRenamedUnseen) {
  const std::string alone = "func.func @version() { return }";
  const std::string before = alone + "func.func private @kernel(%a: i32) { return }";
  EXPECT_EQ(judge(before, alone), "proved");
  EXPECT_EQ(check(before, alone + "func.func private @other(%a: i32) { return }").cause,
            Cause::InterfaceChanged);
  EXPECT_EQ(check(before, alone + "func.func private @kernel() { return }").cause,
            Cause::InterfaceChanged);
}

TEST_F(CheckCoverage, CallsOfSuchAFunctionAreNoPartOfThePublicOnesHistory) {
  constexpr const char *pattern = R"(
    util.global private mutable @g = 1 : i32
    util.func private @never(%x: i32) {
      %y = arith.ori %x, %x : i32
      util.global.store %y, @g : i32
      util.return
    }
    util.func public @get() -> i32 {
      %v = $ : i32
      util.return %v : i32
    })";
  std::string after = fill(pattern, "arith.constant 1");
  after.replace(after.find("ori"), 3, "andi");
  EXPECT_EQ(check(fill(pattern, "util.global.load @g"), after).verdict, Verdict::Proved);
}

TEST_F(CheckCoverage, APrintIsObservedAndSeesNoMemory) {
  constexpr const char *pattern = R"(
    func.func @f(%m: memref<i32>, %x: i32) -> i32 {
      memref.store %x, %m[] : memref<i32>
      $
      return %r : i32
    })";
  const std::string load = "\n%r = memref.load %m[] : memref<i32>\n";
  const std::string print = "vector.print %x : i32";
  EXPECT_EQ(judge(pattern, print + load, load + print), "proved");
  EXPECT_THAT(judge(pattern, print + load, load), HasSubstr("before, prints 0; after, returns 0"));
  EXPECT_EQ(judge(pattern, print + load,
                  "%w = arith.extsi %x : i32 to i64\nvector.print %w : i64" + load),
            "proved");
  EXPECT_THAT(judge(pattern, print + load,
                    "%w = arith.extui %x : i32 to i64\nvector.print %w : i64" + load),
              HasSubstr("before, -1; after, 4294967295"));
}

TEST_F(CheckCoverage, FreeingACloneTwiceIsWrong) {
  constexpr const char *pattern = R"(
    func.func @f(%m: memref<2xi32>) {
      %c = bufferization.clone %m : memref<2xi32> to memref<2xi32>
      memref.dealloc %c : memref<2xi32>
      $
      return
    })";
  EXPECT_THAT(judge(pattern, "", "memref.dealloc %c : memref<2xi32>"),
              testing::StartsWith("wrong (new undefined behaviour)"));
}

} // namespace
} // namespace assay
