// Each test hands the check a needlessly long witness, and expects the plainest one back.

#include "tests/unit/verify/CheckFixture.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

class WitnessTest : public CheckFixture {
protected:
  /// The input returns the condition that stands at `$`, and the output returns false.
  std::string shrink(const std::string &pattern, llvm::StringRef condition, std::string witness) {
    options.firstScenario = std::move(witness);
    options.sampledUses = 0;
    options.solverTime = {};
    const CheckResult result =
        check(fill(pattern, condition), fill(pattern, "%differs = arith.constant false"));
    return result.witness ? result.witness->scenario
                          : "no witness: " + llvm::join(result.notes, "; ");
  }

  /// For a condition on `%x` and the constants `%a` and `%b`.
  std::string shrinkScalar(llvm::StringRef type, llvm::StringRef a, llvm::StringRef b,
                           llvm::StringRef condition, const std::string &argument) {
    const std::string pattern = llvm::formatv(R"(!t = {0}
      func.func @f(%x: !t) -> i1 {{
        %a = arith.constant {1} : !t
        %b = arith.constant {2} : !t
        $
        return %differs : i1
      })",
                                              type, a, b);
    return shrink(pattern, condition, "f(" + argument + ")");
  }
};

constexpr llvm::StringLiteral integerBetween = R"(
  %above = arith.cmpi sgt, %x, %a : !t
  %below = arith.cmpi slt, %x, %b : !t
  %differs = arith.andi %above, %below : i1)";
constexpr llvm::StringLiteral maskedEquals = R"(
  %masked = arith.andi %x, %a : !t
  %differs = arith.cmpi eq, %masked, %b : !t)";
constexpr llvm::StringLiteral floatBetween = R"(
  %above = arith.cmpf ogt, %x, %a : !t
  %below = arith.cmpf ole, %x, %b : !t
  %differs = arith.andi %above, %below : i1)";

TEST_F(WitnessTest, AnIntegerStopsJustPastItsThreshold) {
  EXPECT_EQ(shrinkScalar("i32", "1000", "2000000000", integerBetween, "1987654321"), "f(1001)");
  EXPECT_EQ(shrinkScalar("i32", "70000", "90000", integerBetween, "89999"), "f(70001)");
  EXPECT_EQ(shrinkScalar("i64", "-9000000000000", "-77", integerBetween, "-8123456789012"),
            "f(-78)");
  EXPECT_EQ(shrinkScalar("i128", "100000000000000000000000", "900000000000000000000000",
                         integerBetween, "812345678901234567890123"),
            "f(100000000000000000000001)");
}

TEST_F(WitnessTest, AnIntegerKeepsOnlyTheBitsThatMatter) {
  EXPECT_EQ(shrinkScalar("i32", "0x10F00", "0x10500", maskedEquals, "0x7A3BC5D7"), "f(-2561)");
  EXPECT_EQ(shrinkScalar("i32", "0x80010F00", "0x10500", maskedEquals, "0x7A3BC5D7"), "f(66816)");
  EXPECT_EQ(shrinkScalar("i32", "255", "90", maskedEquals, "0xF234565A"), "f(90)");
}

TEST_F(WitnessTest, AFloatBecomesAWholeNumber) {
  EXPECT_EQ(shrinkScalar("f32", "1000.0", "0x7F800000", floatBetween, "inf"), "f(1001.0)");
  EXPECT_EQ(shrinkScalar("f64", "-1.0e30", "-12.5", floatBetween, "-3.14159e20"), "f(-13.0)");
  EXPECT_EQ(shrinkScalar("f16", "20.0", "30.0", floatBetween, "27.33"), "f(21.0)");
}

TEST_F(WitnessTest, AFloatThatCannotBeWholeGetsFewDigits) {
  EXPECT_EQ(shrinkScalar("f64", "0.26", "0.39", floatBetween, "0.3141592653589"), "f(0.3)");
  EXPECT_EQ(shrinkScalar("f32", "0.0", "0.002", floatBetween, "1.2345e-30"), "f(0.001)");
  EXPECT_EQ(shrinkScalar("f64", "5.0e99", "1.0e300", floatBetween, "1.2345e250"), "f(1.0e+100)");
  EXPECT_EQ(
      shrinkScalar("f32", "0.0", "0.0", "%differs = arith.cmpf uno, %x, %x : f32", "0xFFC12345"),
      "f(nan)");
}

TEST_F(WitnessTest, ValuesThatBoundEachOtherShrinkInTurn) {
  const std::string pattern =
      "func.func @f(%x: i32, %y: i32, %z: i32) -> i1 { $ return %differs : i1 }";
  EXPECT_EQ(shrink(pattern, R"(
      %ten = arith.constant 10 : i32
      %first = arith.cmpi sgt, %x, %y : i32
      %second = arith.cmpi sgt, %y, %ten : i32
      %differs = arith.andi %first, %second : i1)",
                   "f(900000, 5000, 77)"),
            "f(12, 11, 0)");
}

const std::string countingModule = R"(
  util.global private mutable @sum = 0 : i32
  util.global public mutable @limit = 100 : i32
  func.func @add(%x: i32) {
    %old = util.global.load @sum : i32
    %new = arith.addi %old, %x : i32
    util.global.store %new, @sum : i32
    return
  }
  func.func @negate() {
    %zero = arith.constant 0 : i32
    %old = util.global.load @sum : i32
    %new = arith.subi %zero, %old : i32
    util.global.store %new, @sum : i32
    return
  }
  func.func @test() -> i1 {
    %sum = util.global.load @sum : i32
    %limit = util.global.load @limit : i32
    $
    return %differs : i1
  })";
/// Holds only of 1234567, which sampling does not find.
constexpr llvm::StringLiteral rareSum = R"(
  %factor = arith.constant 7 : i32
  %wanted = arith.constant 8641969 : i32
  %product = arith.muli %sum, %factor : i32
  %differs = arith.cmpi eq, %product, %wanted : i32)";
constexpr llvm::StringLiteral pastLimit = "%differs = arith.cmpi sgt, %sum, %limit : i32";

TEST_F(WitnessTest, CallsThatCancelEachOtherGoTogether) {
  EXPECT_EQ(shrink(countingModule, rareSum, "add(1234567); negate(); negate(); test(); add(1)"),
            "add(1234567); test()");
}

TEST_F(WitnessTest, CallsThatAddUpBecomeOne) {
  EXPECT_EQ(shrink(countingModule, rareSum, "add(1000000); add(234000); test(); add(567); test()"),
            "add(1234567); test()");
}

TEST_F(WitnessTest, AWriteOutlivesTheCallThatItCameWith) {
  std::string rareLimit = rareSum.str();
  rareLimit.replace(rareLimit.find("%sum"), 4, "%limit");
  EXPECT_EQ(shrink(countingModule, rareLimit, "limit:=1234567; negate(); test()"),
            "limit:=1234567; test()");
}

TEST_F(WitnessTest, OtherValuesCanFreeACall) {
  EXPECT_EQ(shrink(countingModule, pastLimit, "add(90); limit:=80; test()"), "limit:=-1; test()");
}

} // namespace
} // namespace assay
