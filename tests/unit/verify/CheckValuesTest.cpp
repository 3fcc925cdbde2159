// Functions without state: values, poison, undefined behaviour, choices and loops.

#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using CheckValues = CheckFixture;

constexpr const char *integers = R"(
  func.func @f(%a: i64, %b: i64) -> i64 {
    %zero = arith.constant 0 : i64
    %one = arith.constant 1 : i64
    $
    return %r : i64
  })";

constexpr const char *floats = R"(
  func.func @f(%a: f32, %b: f32) -> f32 {
    %zero = arith.constant 0.0 : f32
    %one = arith.constant 1.0 : f32
    $
    return %r : f32
  })";

constexpr const char *floatBits = R"(
  func.func @f(%a: f32) -> i32 {
    %one = arith.constant 1.0 : f32
    $
    %bits = arith.bitcast %r : f32 to i32
    return %bits : i32
  })";

TEST_F(CheckValues, ProvesForAllArguments) {
  EXPECT_EQ(judge(integers, "%r = arith.addi %a, %a : i64", "%r = arith.shli %a, %one : i64"),
            "proved");
}

TEST_F(CheckValues, FindsTheOneBadValue) {
  EXPECT_EQ(judge(integers, "%r = arith.andi %a, %zero : i64", R"(
    %k = arith.constant 1234567891234567 : i64
    %m = arith.constant 987654321987654321 : i64
    %x = arith.xori %a, %k : i64
    %hit = arith.cmpi eq, %x, %m : i64
    %r = arith.extui %hit : i1 to i64)"),
            "wrong (value) on f(" + std::to_string(1234567891234567 ^ 987654321987654321) +
                ", 0): result 0 of f(" + std::to_string(1234567891234567 ^ 987654321987654321) +
                ", 0): before, 0; after, 1");
}

TEST_F(CheckValues, PoisonMayBeRemovedButNotAdded) {
  const char *wraps = "%r = arith.subi %a, %b : i64";
  const char *poisons = "%r = arith.subi %a, %b overflow<nuw> : i64";
  EXPECT_EQ(judge(integers, poisons, wraps), "proved");
  EXPECT_THAT(judge(integers, wraps, poisons), StartsWith("wrong (more poison) on f(0, 1)"));
}

TEST_F(CheckValues, UndefinedBehaviourMayBeRemovedButNotAdded) {
  const char *divides = "%q = arith.divui %a, %b : i64\n%r = arith.ori %a, %a : i64";
  const char *plain = "%r = arith.ori %a, %zero : i64";
  EXPECT_EQ(judge(integers, divides, plain), "proved");
  EXPECT_EQ(judge(integers, plain, divides),
            "wrong (new undefined behaviour) on f(0, 0): f(0, 0): before, returns 0; after, "
            "undefined behaviour: division by zero or poison");
}

TEST_F(CheckValues, AVacuousProofIsUnknown) {
  const char *never = "%r = arith.divui %a, %zero : i64";
  EXPECT_EQ(judge(integers, never, "%r = arith.ori %a, %b : i64"),
            "unknown (vacuous): the proof is empty: the input is undefined in every call of @f");
  EXPECT_TRUE(check(fill(integers, never), fill(integers, never)).vacuous);
}

TEST_F(CheckValues, AFailedAssertionIsObservedButNotItsMessage) {
  const auto asserting = [](const std::string &message) {
    return "%ok = arith.cmpi ne, %a, %b : i64\ncf.assert %ok, \"" + message +
           "\"\n%r = arith.ori %a, %a : i64";
  };
  EXPECT_EQ(judge(integers, asserting("one"), asserting("other")), "proved");
  EXPECT_THAT(judge(integers, asserting("one"), "%r = arith.ori %a, %a : i64"),
              StartsWith("wrong (effects) on f(0, 0)"));
  EXPECT_THAT(judge(integers, "%r = arith.ori %a, %a : i64", asserting("one")),
              StartsWith("wrong (effects) on f(0, 0)"));
}

TEST_F(CheckValues, MovedDivisionsNeedNoCircuit) {
  const std::string test = "%c = arith.cmpi slt, %a, %b : i64\n";
  EXPECT_EQ(judge(integers, test + R"(
    %r = scf.if %c -> i64 {
      %q = arith.divui %a, %b : i64
      scf.yield %q : i64
    } else {
      %q = arith.divui %b, %a : i64
      scf.yield %q : i64
    })",
                  test + R"(
    %x = arith.select %c, %a, %b : i64
    %y = arith.select %c, %b, %a : i64
    %r = arith.divui %x, %y : i64)"),
            "proved");
}

TEST_F(CheckValues, ZerosDifferAndNaNsDoNot) {
  const char *same = "%r = util.optimization_barrier %a : f32";
  EXPECT_THAT(judge(floats, "%r = arith.addf %a, %zero : f32", same),
              StartsWith("wrong (value) on f(-0.0, 0.0)"));
  EXPECT_EQ(judge(floats, same, "%r = arith.subf %a, %zero : f32"), "proved");
}

TEST_F(CheckValues, TheInputMayChooseASignAndTheOutputMayNot) {
  const char *strict = "%r = arith.addf %a, %b : f32";
  const char *loose = "%r = arith.addf %a, %b fastmath<nsz> : f32";
  EXPECT_EQ(judge(floats, loose, strict), "proved");
  EXPECT_EQ(judge(floats, loose, "%r = arith.addf %b, %a fastmath<nsz> : f32"), "proved");
  EXPECT_THAT(judge(floats, strict, loose), StartsWith("wrong (value) on choice#0=0x1; f("));

  const char *either = "%r = arith.maxnumf %a, %b : f32";
  EXPECT_EQ(judge(floats, either, R"(
    %first = arith.cmpf ugt, %a, %b : f32
    %larger = arith.select %first, %a, %b : f32
    %noA = arith.cmpf uno, %a, %a : f32
    %r = arith.select %noA, %b, %larger : f32)"),
            "proved");
}

TEST_F(CheckValues, OneChoiceCannotGoBothWays) {
  const std::string sum = "%s = arith.mulf %zero, %one fastmath<nsz> : f32\n";
  EXPECT_THAT(judge(floats, sum + "%r = arith.mulf %s, %s : f32", "%r = arith.negf %zero : f32"),
              HasSubstr("before, 0.0 (and no other choice matches); after, -0.0"));
}

TEST_F(CheckValues, AChoiceThatMakesTheInputUndefinedExcusesAnything) {
  EXPECT_THAT(judge(floats, R"(
    %s = arith.mulf %zero, %one fastmath<nsz> : f32
    %inf = arith.divf %one, %s : f32
    %isNegative = arith.cmpf olt, %inf, %zero : f32
    scf.if %isNegative {
      util.scf.unreachable
    }
    %r = arith.negf %a : f32)",
                    "%r = arith.addf %a, %one : f32"),
              StartsWith("proved"));
}

TEST_F(CheckValues, ArithmeticChoosesTheBitsOfANaN) {
  const char *keeps = "%r = util.optimization_barrier %a : f32";
  const char *computes = "%r = arith.mulf %a, %one : f32";
  EXPECT_EQ(judge(floatBits, computes, keeps), "proved");
  EXPECT_EQ(judge(floatBits, computes, "%r = arith.mulf %one, %a : f32"), "proved");
  EXPECT_THAT(judge(floatBits, keeps, computes), StartsWith("wrong (value)"));
}

TEST_F(CheckValues, ASmallDifferenceInAnInexactValueIsUnknown) {
  const char *exact = "%r = arith.divf %a, %b : f32";
  const char *loose = "%r = arith.divf %a, %b fastmath<arcp> : f32";
  const char *reciprocal = "%i = arith.divf %one, %b : f32\n%r = arith.mulf %a, %i : f32";
  EXPECT_EQ(judge(floats, loose, exact), "proved");
  EXPECT_EQ(judge(floats, loose, std::string("%unused = arith.negf %a : f32\n") + loose), "proved");
  EXPECT_THAT(judge(floats, exact, loose),
              HasSubstr("unknown: the input and the output may differ in a float"));
  EXPECT_THAT(judge(floats, loose, reciprocal), HasSubstr("within the tolerance"));
}

std::string loopTo(const std::string &bound, const std::string &body) {
  return "%r = scf.for %i = %zero to " + bound + " step %one iter_args(%s = %b) -> i64 : i64 {\n" +
         body + "\nscf.yield %t : i64 }";
}

constexpr const char *lateFault = R"(
  %late = arith.constant 1000000000000000 : i64
  %isLate = arith.cmpi eq, %i, %late : i64
  %twice = arith.addi %s, %s : i64
  %t = arith.select %isLate, %one, %twice : i64)";

TEST_F(CheckValues, WhereInductionFailsTheBoundAndTheGapAreStated) {
  const std::string before = loopTo("%a", "%t = arith.addi %s, %s : i64");
  const std::string after = loopTo("%a", lateFault);
  EXPECT_EQ(judge(integers, before, after),
            "bounded: no difference within 4 iterations of each loop or recursion; --unroll raises "
            "the bound; not proved in general: "
            "'scf.for' at line 5 of the output does not always compute what 'scf.for' at line 5 "
            "of the input does, for result 0");
  options.unrollBound = 7;
  EXPECT_THAT(judge(integers, before, after), HasSubstr("within 7 iterations"));
}

TEST_F(CheckValues, LoopsWithAFixedCountAreProved) {
  EXPECT_EQ(
      judge(integers,
            "%n = arith.constant 1000 : i64\n" + loopTo("%n", "%t = arith.addi %s, %one : i64"),
            "%n = arith.constant 1000 : i64\n%r = arith.addi %b, %n : i64"),
      "proved");
}

TEST_F(CheckValues, TheBoundStretchesUntilAUseFits) {
  const std::string count = "%ten = arith.constant 10 : i64\n%n = arith.maxsi %a, %ten : i64\n";
  EXPECT_THAT(judge(integers, count + loopTo("%n", "%t = arith.addi %s, %s : i64"),
                    count + loopTo("%n", lateFault)),
              StartsWith("bounded: no difference within 16 iterations"));
}

TEST_F(CheckValues, FewInputsAreAllTried) {
  EXPECT_EQ(judge(R"(
    func.func @f(%n: i8) -> i8 {
      %zero = arith.constant 0 : i8
      %one = arith.constant 1 : i8
      $
      return %r : i8
    })",
                  R"(%r = scf.for %i = %zero to %n step %one iter_args(%s = %zero) -> i8 : i8 {
                       %t = arith.addi %s, %one : i8
                       scf.yield %t : i8
                     })",
                  "%r = arith.maxsi %n, %zero : i8"),
            "proved");
}

std::string spinning(const std::string &next) {
  return R"(
    %spun = scf.while (%i = %a) : (i64) -> i64 {
      %odd = arith.trunci %i : i64 to i1
      scf.condition(%odd) %i : i64
    } do {
    ^body(%j: i64):
      %two = arith.constant 2 : i64
      %next = )" +
         next + R"( : i64
      scf.yield %next : i64
    }
    %r = arith.ori %b, %b : i64)";
}

TEST_F(CheckValues, AnEndlessLoopMayBeRemovedButNotAdded) {
  // The new loop branches on an argument.
  options.model.assumed = {Assumption::DefinedArguments};
  const char *plain = "%r = arith.ori %b, %b : i64";
  EXPECT_EQ(judge(integers, spinning("arith.xori %j, %two"), plain), "proved");
  EXPECT_EQ(judge(integers, plain, spinning("arith.xori %j, %two")),
            "wrong (endless loop) on f(1, 0): f(1, 0): before, returns 0; after, never returns");
  // No state repeats in time, and running out of fuel is no evidence.
  EXPECT_THAT(judge(integers, plain, spinning("arith.addi %j, %two")),
              StartsWith("unknown: the output may never return"));
}

TEST_F(CheckValues, AnOpWithoutSemanticsIsNamedAndNeverWrong) {
  EXPECT_EQ(
      judge(integers, R"(%r = "mystery.op"(%a) : (i64) -> i64)", "%r = arith.ori %a, %b : i64"),
      "unknown: no semantics for 'mystery.op'; --define and --define-by-passes can define an op");
}

TEST_F(CheckValues, OneEntryTeachesBothInterpreterAndProver) {
  using core::Primitive;
  semantics.addScalar("toy.average", {}, [](core::Builder &b, const ScalarOp &op) {
    const core::Reg common = b.apply(Primitive::And, op.lhs(), op.rhs());
    const core::Reg rest = b.apply(Primitive::Xor, op.lhs(), op.rhs());
    return b.apply(Primitive::Add, common, b.apply(Primitive::LShr, rest, b.integer(rest.type, 1)));
  });
  const char *average = R"(%r = "toy.average"(%a, %b) : (i64, i64) -> i64)";
  EXPECT_EQ(judge(integers, average, R"(
    %x = arith.extui %a : i64 to i65
    %y = arith.extui %b : i64 to i65
    %k = arith.constant 1 : i65
    %sum = arith.addi %x, %y : i65
    %half = arith.shrui %sum, %k : i65
    %r = arith.trunci %half : i65 to i64)"),
            "proved");
  EXPECT_THAT(
      judge(integers, average, "%s = arith.addi %a, %b : i64\n%r = arith.shrui %s, %one : i64"),
      StartsWith("wrong (value) on f("));
}

} // namespace
} // namespace assay
