// Kernels of static shape, each beside a fault that the same method must not prove.

#include "tests/unit/verify/KernelFixture.h"
#include "verify/fingerprint/PrimeField.h"

namespace assay {
namespace {

class KernelFingerprints : public KernelFixture {
protected:
  const testing::Matcher<std::string> isProved = testing::StartsWith("by fingerprints");
  const testing::Matcher<std::string> isRefused = testing::StartsWith("no");

  /// `$` stands for the body of a loop over %i that yields %t from the sum %s and the element %x.
  static std::string reduction(const std::string &type) {
    return "!e = " + type + R"(
      func.func @f(%a: tensor<40x!e>, %start: !e) -> !e {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c39 = arith.constant 39 : index
        %c40 = arith.constant 40 : index
        %r = scf.for %i = %c0 to %c40 step %c1 iter_args(%s = %start) -> !e {
          %back = arith.subi %c39, %i : index
          %x = tensor.extract %a[%i] : tensor<40x!e>
          %y = tensor.extract %a[%back] : tensor<40x!e>
          $ : !e
          scf.yield %t : !e
        }
        return %r : !e
      })";
  }

  static constexpr const char *onThree = R"(
    func.func @f(%a: f32, %b: f32, %c: f32) -> f32 {
      %half = arith.constant 0.5 : f32
      %two = arith.constant 2.0 : f32
      $
      return %r : f32
    })";
  static constexpr const char *onBuffers = R"(
    func.func @f(%p: memref<2xi32>, %q: memref<2xi32>, %x: i32, %y: i32) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      $
      return
    })";
};

TEST_F(KernelFingerprints, IntegersMayBeRegroupedButNotSubtractedInReverse) {
  EXPECT_THAT(prove(reduction("i32"), "%t = arith.addi %s, %x", "%t = arith.addi %y, %s"),
              isProved);
  EXPECT_THAT(prove(reduction("i32"), "%t = arith.maxsi %s, %x", "%t = arith.maxsi %s, %y"),
              isProved);
  EXPECT_THAT(prove(reduction("i32"), "%t = arith.maxsi %s, %x", "%t = arith.maxui %s, %x"),
              isRefused);
  EXPECT_THAT(prove(reduction("i32"), "%t = arith.subi %x, %s", "%t = arith.subi %y, %s"),
              isRefused);
}

TEST_F(KernelFingerprints, FloatsMayBeRegroupedOnlyWithLeave) {
  constexpr const char *forwards = "%t = arith.addf %s, %x";
  constexpr const char *backwards = "%t = arith.addf %s, %y";
  EXPECT_THAT(prove(reduction("f32"), forwards, backwards), isRefused);
  EXPECT_THAT(prove(reduction("f32"), forwards, "%t = arith.addf %s, %x fastmath<reassoc>"),
              isRefused);
  EXPECT_THAT(prove(reduction("f32"), "%t = arith.addf %s, %x fastmath<reassoc>", backwards),
              isProved);
  options.model.assumed = {Assumption::RealArithmetic};
  EXPECT_THAT(prove(reduction("f32"), forwards, backwards), isProved);
}

TEST_F(KernelFingerprints, RealsObeyTheLawsOfARingAndNoOthers) {
  options.model.assumed = {Assumption::RealArithmetic};
  constexpr const char *factored = "%s = arith.addf %b, %c : f32 %r = arith.mulf %a, %s : f32";
  const std::string products = "%p = arith.mulf %a, %b : f32 %q = arith.mulf %a, %c : f32 ";
  EXPECT_THAT(prove(onThree, factored, products + "%r = arith.addf %p, %q : f32"), isProved);
  EXPECT_THAT(prove(onThree, factored, products + "%r = arith.subf %p, %q : f32"), isRefused);
  EXPECT_THAT(prove(onThree, "%r = arith.divf %a, %two : f32", "%r = arith.mulf %a, %half : f32"),
              isProved);
  EXPECT_THAT(prove(onThree, "%r = arith.mulf %two, %half : f32", "%r = arith.divf %a, %a : f32"),
              isRefused);
}

TEST_F(KernelFingerprints, TheOutputMayAddNeitherPoisonNorUndefinedBehaviour) {
  constexpr const char *plain = "%t = arith.addi %s, %x";
  constexpr const char *flagged = "%t = arith.addi %s, %x overflow<nsw>";
  const std::string dividing = std::string("%unused = arith.divui %s, %x : !e ") + plain;
  EXPECT_THAT(prove(reduction("i32"), flagged, plain), isProved);
  EXPECT_THAT(prove(reduction("i32"), plain, flagged), isRefused);
  EXPECT_THAT(prove(reduction("i32"), dividing, plain), isProved);
  EXPECT_THAT(prove(reduction("i32"), plain, dividing), isRefused);
}

TEST_F(KernelFingerprints, StoresChangePlacesOnlyIfTheyCannotMeet) {
  const std::string first = "memref.store %x, %p[%c0] : memref<2xi32>\n";
  const std::string beside = "memref.store %y, %p[%c1] : memref<2xi32>\n";
  const std::string other = "memref.store %y, %q[%c1] : memref<2xi32>\n";
  EXPECT_THAT(prove(onBuffers, first + beside, beside + first), isProved);
  EXPECT_THAT(prove(onBuffers, first + other, other + first), isRefused);
  options.model.assumed = {Assumption::DistinctArguments};
  EXPECT_THAT(prove(onBuffers, first + other, other + first), isProved);
}

TEST_F(KernelFingerprints, AnElementIsWrittenBackOnlyIfItIsWritable) {
  constexpr const char *writeBack = R"(%v = memref.load %p[%c0] : memref<2xi32>
                                       memref.store %v, %p[%c0] : memref<2xi32>)";
  options.model.assumed = {Assumption::DistinctArguments};
  EXPECT_THAT(prove(onBuffers, "", writeBack), isRefused);
  options.model.assumed |= {Assumption::WritableArguments};
  EXPECT_THAT(prove(onBuffers, "", writeBack), isProved);
}

TEST_F(KernelFingerprints, ACancelledTermMayStillBePoison) {
  constexpr const char *twice = "%r = arith.addf %a, %a : f32";
  const std::string sum = "%s = arith.addf %a, %a : f32 %zero = arith.constant 0.0 : f32 ";
  for (const char *nothing : {"%n = arith.mulf %c, %zero : f32", "%n = arith.subf %c, %c : f32"}) {
    const std::string padded = sum + nothing + " %r = arith.addf %s, %n : f32";
    options.model.assumed = {Assumption::RealArithmetic};
    EXPECT_THAT(prove(onThree, twice, padded), isRefused);
    EXPECT_THAT(prove(onThree, padded, twice), isProved);
    options.model.assumed |= {Assumption::DefinedArguments};
    EXPECT_THAT(prove(onThree, twice, padded), isProved);
  }
  options.model.assumed = {Assumption::RealArithmetic};
  EXPECT_THAT(prove(onThree, "%s = arith.subf %b, %c : f32 %r = arith.addf %a, %s : f32",
                    "%s = arith.subf %a, %c : f32 %r = arith.addf %s, %b : f32"),
              isProved);
}

TEST_F(KernelFingerprints, OneSumHasOneRounding) {
  const std::string left = "%ab = arith.addf %a, %b fastmath<reassoc> : f32 "
                           "%s = arith.addf %ab, %c fastmath<reassoc> : f32 ";
  const std::string right = "%bc = arith.addf %b, %c : f32 %u = arith.addf %a, %bc : f32 ";
  const std::string before = left + "%r = arith.divf %s, %s : f32";
  EXPECT_THAT(prove(onThree, before, right + "%r = arith.divf %u, %u : f32"), isProved);
  EXPECT_THAT(prove(onThree, before, left + right + "%r = arith.divf %s, %u : f32"), isRefused);
}

TEST_F(KernelFingerprints, RegroupingKeepsTheSignOfZero) {
  const auto plus = [](const std::string &zero) {
    return "%s = arith.addf %a, %b : f32 %z = arith.constant " + zero +
           " : f32 %r = arith.addf %s, %z : f32";
  };
  constexpr const char *sum = "%r = arith.addf %a, %b fastmath<reassoc> : f32";
  EXPECT_THAT(prove(onThree, sum, plus("-0.0")), isProved);
  EXPECT_THAT(prove(onThree, sum, plus("0.0")), isRefused);
}

TEST_F(KernelFingerprints, AMaximumMayChangeTheBitsOfANaN) {
  const std::string most = "%least = arith.constant 0xFF800000 : f32 "
                           "%m = arith.maximumf %a, %least : f32 ";
  const auto fromBits = [](const std::string &value) {
    return "%bits = arith.bitcast " + value + " : f32 to i32 %r = arith.sitofp %bits : i32 to f32";
  };
  EXPECT_THAT(prove(onThree, "%r = arith.negf %a : f32", most + "%r = arith.negf %m : f32"),
              isProved);
  EXPECT_THAT(prove(onThree, fromBits("%a"), most + fromBits("%m")), isRefused);
}

TEST(PrimeField, FloatsKeepTheirExactSumsAndProducts) {
  using namespace field;
  for (const double lhs : {0.0, 1.5, -0.375, 0x1p100, 0x1p-140})
    for (const double factor : {1.0, -3.0, 0.125}) {
      EXPECT_EQ(multiply(ofFloat(lhs), ofFloat(factor)), ofFloat(lhs * factor));
      EXPECT_EQ(add(ofFloat(lhs), ofFloat(lhs * factor)), ofFloat(lhs + lhs * factor));
    }
  EXPECT_NE(ofFloat(0x1p61), ofFloat(1));
  EXPECT_EQ(multiply(invert(ofInteger(12345)), ofInteger(12345)), ofInteger(1));
}

} // namespace
} // namespace assay
