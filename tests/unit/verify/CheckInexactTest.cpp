// Floats without an exact answer: a fault is `wrong`, and what rounding explains is not.

#include "tests/unit/verify/CheckFixture.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

class CheckInexact : public CheckFixture {
protected:
  CheckInexact() { options.solverTime = {}; }

  /// Each body defines %r from %a, %b and %c. `T` stands for the type.
  CheckResult checkAt(const std::string &type, const std::string &before,
                      const std::string &after) {
    const auto function = [&](const std::string &body) {
      std::string text = "func.func @f(%a: T, %b: T, %c: T) -> T {\n" + body + "\nreturn %r : T\n}";
      for (size_t at = 0; (at = text.find('T')) != std::string::npos;)
        text.replace(at, 1, type);
      return text;
    };
    return check(function(before), function(after));
  }
};

constexpr std::array types = {"f16", "bf16", "f32", "f64"};

TEST_F(CheckInexact, AGrossDifferenceIsWrongUnderEveryFlagAndType) {
  for (const std::string type : types) {
    for (const std::string flag : {"reassoc", "contract", "arcp", "afn", "fast"})
      EXPECT_EQ(checkAt(type, "%r = arith.mulf %a, %b fastmath<" + flag + "> : T",
                        "%r = arith.addf %a, %b fastmath<" + flag + "> : T")
                    .verdict,
                Verdict::Wrong)
          << type << flag;
    for (const std::string other : {"log", "exp2", "expm1", "cosh"})
      EXPECT_EQ(checkAt(type, "%r = math.exp %a : T", "%r = math." + other + " %a : T").verdict,
                Verdict::Wrong)
          << type << other;
  }
}

TEST_F(CheckInexact, ANumberAgainstNaNIsWrong) {
  const std::string two = "%two = arith.constant 2.0 : T\n";
  const CheckResult result = checkAt("f32", two + "%r = math.powf %a, %two : T", two + R"(
    %l = math.log %a : T
    %p = arith.mulf %l, %two : T
    %r = math.exp %p : T)");
  ASSERT_TRUE(result.witness);
  EXPECT_EQ(result.witness->before, "1.0");
  EXPECT_EQ(result.witness->after, "nan");
}

TEST_F(CheckInexact, AFaultShowsThroughAMagnitudeAndAMaximum) {
  const std::string rest = "%m = math.absf %e : T\n%r = arith.maximumf %m, %b : T";
  EXPECT_EQ(
      checkAt("f32", "%e = math.sin %a : T\n" + rest, "%e = math.cos %a : T\n" + rest).verdict,
      Verdict::Wrong);
}

TEST_F(CheckInexact, TheOpenSignOfAZeroHidesNoFault) {
  for (const std::string flags : {"nsz", "fast"}) {
    std::string zeros = "%z0 = arith.subf %a, %a fastmath<" + flags + "> : T\n";
    for (int index = 1; index <= 12; ++index)
      zeros += llvm::formatv("%z{0} = arith.addf %z{1}, %z{1} fastmath<{2}> : T\n", index,
                             index - 1, flags);
    EXPECT_EQ(checkAt("f32", zeros + "%r = arith.addf %z12, %b : T",
                      zeros + "%r = arith.addf %z12, %c : T")
                  .verdict,
              Verdict::Wrong)
        << flags;
    EXPECT_EQ(
        checkAt("f32", zeros + "%r = math.copysign %b, %z12 : T", zeros + "%r = math.absf %b : T")
            .verdict,
        Verdict::Unknown)
        << flags;
    EXPECT_EQ(checkAt("f32", zeros + "%r = math.atan2 %z12, %b : T",
                      zeros + "%n = arith.negf %z12 : T\n%r = math.atan2 %n, %b : T")
                  .verdict,
              Verdict::Unknown)
        << flags;
  }
}

TEST_F(CheckInexact, PoisonThatNoRoundingCausesIsWrong) {
  const std::string rest = "%e = math.exp %a : T\n%q = arith.divf %e, %d fastmath<fast> : T\n"
                           "%r = arith.maximumf %q, %e : T";
  const CheckResult result =
      checkAt("f32", "%d = arith.constant 2.0 : T\n" + rest, "%d = ub.poison : T\n" + rest);
  ASSERT_TRUE(result.witness);
  EXPECT_EQ(result.witness->kind, DifferenceKind::MorePoison);
}

TEST_F(CheckInexact, LicensedRewritesRaiseNoAlarm) {
  const std::string sum = "%s = arith.addf %a, %b fastmath<reassoc> : T\n";
  const std::string fused = "%s = math.fma %a, %b, %c : T\n";
  const std::string unfused = "%p = arith.mulf %a, %b fastmath<contract> : T\n"
                              "%s = arith.addf %p, %c fastmath<contract> : T\n";
  const std::string toInteger = "%i = arith.fptosi %s : T to i64\n%r = arith.sitofp %i : i64 to T";
  const std::string toBranch = "%k = arith.cmpf ogt, %s, %c : T\n%r = arith.select %k, %a, %b : T";
  const std::vector<std::pair<std::string, std::string>> rewrites = {
      {sum + "%r = arith.subf %s, %a fastmath<reassoc> : T", "%r = arith.maximumf %b, %b : T"},
      {sum + "%r = arith.addf %s, %c fastmath<reassoc> : T",
       "%s = arith.addf %b, %c : T\n%r = arith.addf %a, %s : T"},
      {"%r = arith.divf %a, %b fastmath<arcp> : T",
       "%one = arith.constant 1.0 : T\n%i = arith.divf %one, %b : T\n%r = arith.mulf %a, %i : T"},
      {"%r = math.expm1 %a : T",
       "%one = arith.constant 1.0 : T\n%e = math.exp %a : T\n%r = arith.subf %e, %one : T"},
      {"%r = math.tan %a : T",
       "%s = math.sin %a : T\n%k = math.cos %a : T\n%r = arith.divf %s, %k : T"},
      {unfused + toInteger, fused + toInteger},
      {unfused + toBranch, fused + toBranch},
      {unfused + "%r = math.floor %s : T", fused + "%r = math.floor %s : T"},
      {unfused + "%r = math.sin %s : T", fused + "%r = math.sin %s : T"},
      {unfused + "%r = math.sqrt %s : T", fused + "%r = math.sqrt %s : T"},
      {unfused + "%r = arith.remf %s, %b : T", fused + "%r = arith.remf %s, %b : T"},
      {unfused + "%r = arith.divf %b, %s : T", fused + "%r = arith.divf %b, %s : T"}};
  options.sampledUses = 3'000;
  for (const std::string type : types)
    for (const auto &[before, after] : rewrites) {
      const CheckResult result = checkAt(type, before, after);
      EXPECT_EQ(result.verdict, Verdict::Unknown) << type << "\n"
                                                  << before << "\n"
                                                  << result.reason;
    }
}

TEST_F(CheckInexact, TheToleranceSaysHowCoarseAnApproximationMayBe) {
  const std::string exact = "%r = math.tanh %a : T";
  const std::string coarse =
      "%k = arith.constant 1.02 : T\n%t = math.tanh %a : T\n%r = arith.mulf %t, %k : T";
  EXPECT_EQ(checkAt("f32", exact, coarse).verdict, Verdict::Wrong);
  options.model.floatTolerance = 0.05;
  const CheckResult result = checkAt("f32", exact, coarse);
  EXPECT_EQ(result.cause, Cause::InexactFloats);
  EXPECT_TRUE(result.tested);
}

TEST_F(CheckInexact, ADifferenceThatOnlyWideBoundsExplainIsNotTested) {
  const std::string low = "%t = arith.bitcast %e : T to i32\n%k = arith.constant 255 : i32\n"
                          "%l = arith.andi %t, %k : i32\n%r = arith.sitofp %l : i32 to T";
  const CheckResult result =
      checkAt("f32", "%e = math.exp %a : T\n" + low, "%e = math.exp2 %a : T\n" + low);
  EXPECT_EQ(result.cause, Cause::InexactFloats);
  EXPECT_FALSE(result.tested);
}

TEST_F(CheckInexact, AnOutputThatOverflowsOrLosesPrecisionIsNotTested) {
  const std::vector<std::pair<std::string, std::string>> rewrites = {
      {"%r = math.tanh %a : T", R"(%one = arith.constant 1.0 : T
         %d = arith.addf %a, %a : T
         %e = math.exp %d : T
         %n = arith.subf %e, %one : T
         %s = arith.addf %e, %one : T
         %r = arith.divf %n, %s : T)"},
      {"%r = math.sin %a : T",
       "%n = arith.truncf %a : T to bf16\n%s = math.sin %n : bf16\n%r = arith.extf %s : bf16 to T"},
      {"%t = math.tanh %a : T\n%r = arith.maximumf %t, %b : T",
       "%t = math.tanh %a : T\n%r = arith.maxnumf %t, %b : T"}};
  for (const auto &[before, after] : rewrites) {
    const CheckResult result = checkAt("f32", before, after);
    EXPECT_GE(result.verdict, Verdict::Unknown) << after;
    EXPECT_FALSE(result.tested) << after;
  }
}

TEST_F(CheckInexact, ABranchOnAnInexactValueTaintsOnlyWhereItCouldTip) {
  constexpr const char *pattern = R"(
    func.func @f(%x: f32, %a: i32, %m: memref<f32>) -> i32 {
      %e = math.exp %x : f32
      %c = arith.cmpf ogt, %e, %x : f32
      scf.if %c {
        memref.store %x, %m[] : memref<f32>
      }
      %r = arith.$ %a, %a : i32
      return %r : i32
    })";
  EXPECT_EQ(check(pattern, "addi", "subi").verdict, Verdict::Wrong);
}

} // namespace
} // namespace assay
