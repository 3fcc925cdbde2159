#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

class CheckFloatRules : public CheckFixture {
protected:
  CheckFloatRules() { options.strict = true; }

  /// Checks two bodies of one function, which set `%r`.
  CheckResult checkBodies(const std::string &before, const std::string &after) {
    return check(R"(
      func.func @f(%a: f32, %b: f32, %c: f32, %t: tensor<4xf32>) -> f32 {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %c2 = arith.constant 2 : index
        %c4 = arith.constant 4 : index
        %zero = arith.constant 0.0 : f32
        %one = arith.constant 1.0 : f32
        $
        return %r : f32
      })",
                 before, after);
  }
  Verdict verdictOn(const std::string &before, const std::string &after) {
    return checkBodies(before, after).verdict;
  }
  void grantRealArithmetic(bool onlyForReductions) {
    options.model.assumed = {Assumption::RealArithmetic};
    options.model.onlyReductionsAreReal = onlyForReductions;
  }

  static std::string copyOf(const std::string &value) {
    return "%r = arith.bitcast " + value + " : f32 to f32";
  }
  static std::string sumLoop(const std::string &result, const std::string &range,
                             const std::string &initial) {
    return result + " = scf.for %i = " + range + " iter_args(%s = " + initial + R"() -> f32 {
      %e = tensor.extract %t[%i] : tensor<4xf32>
      %n = arith.addf %s, %e : f32
      scf.yield %n : f32
    }
    )";
  }

  const std::string plusZero = "%r = arith.addf %a, %zero : f32";
  const std::string leftSum = "%s = arith.addf %a, %b : f32\n%r = arith.addf %s, %c : f32";
  const std::string rightSum = "%s = arith.addf %b, %c : f32\n%r = arith.addf %a, %s : f32";
};

TEST_F(CheckFloatRules, NoIdentityOfTheRealsIsWrongOnceGranted) {
  const std::vector<std::pair<std::string, std::string>> identities{
      {plusZero, copyOf("%a")},
      {"%r = arith.mulf %a, %zero : f32", copyOf("%zero")},
      {"%r = arith.subf %a, %a : f32", copyOf("%zero")},
      {leftSum, rightSum},
      {"%r = math.fma %a, %b, %c : f32",
       "%p = arith.mulf %a, %b : f32\n%r = arith.addf %p, %c : f32"},
      {"%r = arith.divf %a, %b : f32",
       "%i = arith.divf %one, %b : f32\n%r = arith.mulf %a, %i : f32"},
      {"%r = arith.maxnumf %a, %b : f32",
       "%l = arith.cmpf olt, %a, %b : f32\n%r = arith.select %l, %b, %a : f32"}};
  for (const auto &[lhs, rhs] : identities)
    EXPECT_EQ(verdictOn(lhs, rhs), Verdict::Wrong) << lhs;
  grantRealArithmetic(/*onlyForReductions=*/false);
  // `x * 0` is poison where `0` is not.
  options.model.assumed |= {Assumption::DefinedArguments};
  for (const auto &[lhs, rhs] : identities) {
    const CheckResult result = checkBodies(lhs, rhs);
    EXPECT_TRUE(result.verdict == Verdict::Proved || result.tested) << lhs << result.reason;
    EXPECT_FALSE(isFailure(verdictOn(rhs, lhs))) << rhs;
    EXPECT_EQ(verdictOn(lhs + "\n%d = arith.addi %c1, %c1 : index", lhs), Verdict::Proved) << lhs;
  }
  EXPECT_EQ(verdictOn(leftSum, "%r = arith.addf %a, %b : f32"), Verdict::Wrong);
  EXPECT_EQ(verdictOn(plusZero, "%r = arith.addf %a, %one : f32"), Verdict::Wrong);
}

TEST_F(CheckFloatRules, ReductionsAloneMayBeReal) {
  const std::string whole = sumLoop("%r", "%c0 to %c4 step %c1", "%a");
  const auto split = [](const std::string &initial) {
    return sumLoop("%even", "%c0 to %c4 step %c2", "%a") +
           sumLoop("%odd", "%c1 to %c4 step %c2", initial) + "%r = arith.addf %even, %odd : f32";
  };
  const std::string inMemory = R"(
    %m = memref.alloca() : memref<f32>
    memref.store %a, %m[] : memref<f32>
    scf.for %i = %c0 to %c4 step %c1 {
      %e = tensor.extract %t[%i] : tensor<4xf32>
      %s = memref.load %m[] : memref<f32>
      %n = arith.addf %s, %e : f32
      memref.store %n, %m[] : memref<f32>
    }
    %r = memref.load %m[] : memref<f32>)";
  const std::string structured = R"(
    %start = tensor.from_elements %a : tensor<f32>
    %sum = linalg.reduce { arith.addf } ins(%t : tensor<4xf32>) outs(%start : tensor<f32>)
      dimensions = [0]
    %r = tensor.extract %sum[] : tensor<f32>)";
  const std::string read = R"(
    %v = vector.transfer_read %t[%c0], %zero : tensor<4xf32>, vector<4xf32>
    %r = vector.reduction )";
  const std::string tail = ", %v, %a : vector<4xf32> into f32";
  const std::string regrouped = R"(
    %v = vector.transfer_read %t[%c0], %zero : tensor<4xf32>, vector<4xf32>
    %e:4 = vector.to_elements %v : vector<4xf32>
    %p = arith.addf %e#0, %e#2 : f32
    %q = arith.addf %e#1, %e#3 : f32
    %s = arith.addf %p, %q : f32
    %r = arith.addf %s, %a : f32)";
  const std::array sums{whole, inMemory, structured, read + "<add>" + tail};
  for (const std::string &sum : sums)
    EXPECT_EQ(verdictOn(sum, regrouped), Verdict::Wrong) << sum;

  grantRealArithmetic(/*onlyForReductions=*/true);
  options.solverTime = std::chrono::milliseconds(800);
  for (const std::string &sum : sums) {
    EXPECT_EQ(verdictOn(sum, regrouped), Verdict::Proved) << sum;
    EXPECT_EQ(verdictOn(sum, split("%zero")), Verdict::Proved) << sum;
    EXPECT_EQ(verdictOn(sum, split("%one")), Verdict::Wrong) << sum;
    EXPECT_EQ(verdictOn(sum, sumLoop("%r", "%c1 to %c4 step %c1", "%a")), Verdict::Wrong) << sum;
  }
  EXPECT_EQ(verdictOn(plusZero, copyOf("%a")), Verdict::Wrong);
  EXPECT_EQ(verdictOn(leftSum, rightSum), Verdict::Wrong);
  EXPECT_EQ(verdictOn(read + "<maxnumf>" + tail, read + "<maximumf>" + tail), Verdict::Wrong);
}

TEST_F(CheckFloatRules, ASmallFaultInAReductionIsNotRounding) {
  options.strict = false;
  const std::string sum = sumLoop("%sum", "%c0 to %c4 step %c1", "%a");
  const auto scaledBy = [&](const std::string &factor) {
    return sum + "%k = arith.constant " + factor + " : f32\n%r = arith.mulf %sum, %k : f32";
  };
  EXPECT_EQ(verdictOn(scaledBy("3.0"), scaledBy("3.001")), Verdict::Wrong);
}

TEST_F(CheckFloatRules, AClampClamps) {
  const std::string clamp = "%r = math.clampf %a to [%b, %c] : f32";
  const auto expanded = [](const std::string &cap, const std::string &floor) {
    return "%m = arith.minimumf %a, " + cap + " : f32\n%r = arith.maximumf %m, " + floor + " : f32";
  };
  EXPECT_EQ(verdictOn(clamp, expanded("%c", "%b")), Verdict::Proved);
  EXPECT_EQ(verdictOn(clamp, expanded("%b", "%c")), Verdict::Wrong);
  EXPECT_EQ(verdictOn(expanded("%c", "%b"), clamp), Verdict::Wrong);
}

TEST_F(CheckFloatRules, AFoldMaySkipAnOpThatChoseTheSignOfAZero) {
  for (const auto &[type, inner, outer] :
       {std::tuple<std::string, std::string, std::string>{
            "f32", "arith.negf %x fastmath<nsz> : f32", "arith.negf %y : f32"},
        {"f64", "arith.extf %x fastmath<nsz> : f32 to f64", "arith.truncf %y : f64 to f32"}}) {
    const std::string pattern =
        llvm::join_items("", "func.func @f(%x: f32) -> (f32, ", type, ") {\n%y = ", inner,
                         "\n%z = ", outer, "\n$, %y : f32, ", type, "}");
    EXPECT_EQ(judge(pattern, "return %z", "return %x"), "proved");
    EXPECT_EQ(judge(pattern, "return %z", "%d = arith.constant 0 : i8\nreturn %z"), "proved");
    EXPECT_EQ(check(pattern, "return %x", "return %z").verdict, Verdict::Wrong);
  }
}

TEST_F(CheckFloatRules, OnlyASignallingNaNMayWinOverANumber) {
  for (const std::string name : {"maxnumf", "minnumf"}) {
    const auto with = [&](const std::string &bits) {
      return llvm::join_items("", "%n = arith.constant ", bits, " : f32\n%r = arith.", name,
                              " %n, %one : f32");
    };
    const std::string nan = "%r = arith.constant 0x7FE00000 : f32";
    EXPECT_EQ(verdictOn(with("0x7FA00000"), nan), Verdict::Proved);
    EXPECT_EQ(verdictOn(with("0x7FA00000"), copyOf("%one")), Verdict::Proved);
    EXPECT_EQ(verdictOn(with("0x7FA00000"), copyOf("%zero")), Verdict::Wrong);
    EXPECT_EQ(verdictOn(with("0x7FC00000"), nan), Verdict::Wrong);
  }
}

TEST_F(CheckFloatRules, AClampOfASignallingNaNIsANumber) {
  EXPECT_NE(verdictOn("%n = arith.constant 0x7FA00000 : f32\n"
                      "%low = arith.minnumf %n, %one : f32\n%r = arith.maxnumf %low, %zero : f32",
                      "%r = arith.constant 0x7FE00000 : f32"),
            Verdict::Proved);
}

} // namespace
} // namespace assay
