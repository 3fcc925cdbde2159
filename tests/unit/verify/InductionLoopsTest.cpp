// Loops that are proved for every trip count, each beside a fault that no sampled run reaches.

#include "tests/unit/verify/InductionFixture.h"

namespace assay {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class InductionLoops : public InductionFixture {};

constexpr const char *function = R"(
  func.func private @report(i64)
  func.func @f(%n: i64, %a: i64, %c: i1) -> i64 {
    %zero = arith.constant 0 : i64
    %one = arith.constant 1 : i64
    %two = arith.constant 2 : i64
    %late = arith.constant 1000000000000 : i64
    $
    return %r : i64
  })";

std::string loop(const std::string &body, const std::string &result = "%r") {
  return result + " = scf.for %i = %zero to %n step %one iter_args(%s = %a) -> i64 : i64 {\n" +
         body + "\nscf.yield %t : i64 }\n";
}

const std::string summing = loop("%t = arith.addi %s, %i : i64");
constexpr const char *isLate = "%isLate = arith.cmpi eq, %i, %late : i64\n";

TEST_F(InductionLoops, CodeMayMoveOutOfALoopAndIntoIt) {
  const std::string product = "%p = arith.muli %a, %n : i64\n";
  const std::string inside = loop(product + "%t = arith.addi %s, %p : i64");
  const std::string environment = product + loop("%t = arith.addi %s, %p : i64");
  EXPECT_EQ(judge(function, inside, environment), "proved");
  EXPECT_EQ(judge(function, environment, inside), "proved");
}

TEST_F(InductionLoops, ADivisionMayNotLeaveALoopThatMayNotRun) {
  const std::string quotient = "%p = arith.divui %a, %n : i64\n";
  const std::string add = "%t = arith.addi %s, %p : i64";
  EXPECT_THAT(judge(function, loop(quotient + add), quotient + loop(add)),
              StartsWith("wrong (new undefined behaviour) on f(0, 0, false)"));
}

TEST_F(InductionLoops, AFaultAfterAThousandIterationsIsNeverProved) {
  const std::string faulty = "%k = arith.constant 1000 : i64\n" + loop(R"(
    %isLate = arith.cmpi eq, %i, %k : i64
    %j = arith.select %isLate, %zero, %i : i64
    %t = arith.addi %s, %j : i64)");
  EXPECT_THAT(proveAlone(function, summing, faulty), StartsWith("bounded"));
  EXPECT_EQ(check(fill(function, summing), fill(function, faulty)).verdict, Verdict::Wrong);
}

TEST_F(InductionLoops, AFaultForOneValueIsWrong) {
  // Neither side has the value as a constant, so no sampled run finds it.
  const std::string faulty = loop(R"(
    %k = arith.constant 7046029254386353131 : i64
    %m = arith.constant 1234567890123456789 : i64
    %mixed = arith.xori %s, %k : i64
    %isIt = arith.cmpi eq, %mixed, %m : i64
    %j = arith.select %isIt, %one, %i : i64
    %t = arith.addi %s, %j : i64)");
  EXPECT_THAT(judge(function, summing, faulty),
              StartsWith("wrong (value) on f(1, " +
                         std::to_string(7046029254386353131 ^ 1234567890123456789) + ", false)"));
}

TEST_F(InductionLoops, LateFaultsOfEveryKindAreNeverProved) {
  const std::string add = "%t = arith.addi %s, %i : i64";
  for (const std::string &fault :
       {"scf.if %isLate { func.call @report(%s) : (i64) -> () }\n" + add,
        "%d = arith.select %isLate, %zero, %one : i64\n%q = arith.divui %s, %d : i64\n" + add,
        "%fine = arith.cmpi ne, %i, %late : i64\ncf.assert %fine, \"late\"\n" + add,
        std::string(R"(%sum = arith.addi %s, %i : i64
                       %poison = ub.poison : i64
                       %t = arith.select %isLate, %poison, %sum : i64)")})
    EXPECT_THAT(judge(function, summing, loop(isLate + fault)),
                testing::AnyOf(StartsWith("bounded"),
                               StartsWith("unknown: the solver never compared"),
                               StartsWith("unknown: the sides compute alike at small sizes")))
        << fault;
}

TEST_F(InductionLoops, TheOutputMayBeLessPoisonousButNotMore) {
  const std::string flagged = loop("%t = arith.addi %s, %late overflow<nuw> : i64");
  const std::string plain = loop("%t = arith.addi %s, %late : i64");
  EXPECT_EQ(judge(function, flagged, plain), "proved");
  EXPECT_THAT(judge(function, plain, flagged), StartsWith("wrong (more poison)"));
}

TEST_F(InductionLoops, CarriedValuesMayBeDroppedMergedAndSwapped) {
  EXPECT_EQ(judge(function, R"(
    %all:4 = scf.for %i = %zero to %n step %one
        iter_args(%dead = %one, %s = %a, %twin = %a, %fixed = %n) -> (i64, i64, i64, i64) : i64 {
      %d = arith.muli %dead, %s : i64
      %t = arith.addi %twin, %i : i64
      %u = arith.addi %i, %s : i64
      scf.yield %d, %t, %u, %fixed : i64, i64, i64, i64
    }
    %r = arith.xori %all#2, %all#3 : i64)",
                  loop("%t = arith.addi %s, %i : i64", "%x") + "%r = arith.xori %x, %n : i64"),
            "proved");
}

std::string branching(const std::string &step) {
  return R"(
    cf.br ^head(%zero, %a : i64, i64)
  ^head(%i: i64, %r: i64):
    %more = arith.cmpi slt, %i, %n : i64
    cf.cond_br %more, ^body, ^done
  ^body:
    %t = arith.addi %r, %i : i64
    )" + step +
         R"(
    cf.br ^head(%next, %t : i64, i64)
  ^done:)";
}

TEST_F(InductionLoops, ACountedLoopMayBecomeBranches) {
  EXPECT_EQ(judge(function, summing, branching("%next = arith.addi %i, %one overflow<nsw> : i64")),
            "proved");
  EXPECT_THAT(judge(function, summing, branching(std::string(isLate) + R"(
    %step = arith.select %isLate, %zero, %one : i64
    %next = arith.addi %i, %step : i64)")),
              HasSubstr("; not proved in general: "));
}

TEST_F(InductionLoops, ALoopMayBeRotated) {
  EXPECT_EQ(judge(function, branching("%next = arith.addi %i, %one : i64"), R"(
    %any = arith.cmpi slt, %zero, %n : i64
    cf.cond_br %any, ^body(%zero, %a : i64, i64), ^done(%a : i64)
  ^body(%i: i64, %s: i64):
    %t = arith.addi %s, %i : i64
    %next = arith.addi %i, %one : i64
    %more = arith.cmpi slt, %next, %n : i64
    cf.cond_br %more, ^body(%next, %t : i64, i64), ^done(%t : i64)
  ^done(%r: i64):)"),
            "proved");
}

std::string irreducible(const std::string &entry, const std::string &twist) {
  return entry + R"(
  ^left(%i: i64, %s: i64):
    %t = arith.muli %s, %a : i64
    cf.br ^right(%i, %t : i64, i64)
  ^right(%j: i64, %u: i64):
    func.call @report(%u) : (i64) -> ()
    )" + twist +
         R"(
    %more = arith.cmpi ne, %j, %zero : i64
    cf.cond_br %more, ^left(%k, %u : i64, i64), ^done(%u : i64)
  ^done(%r: i64):)";
}

TEST_F(InductionLoops, AnIrreducibleLoopMayBeReachedInAnotherOrder) {
  const std::string leftFirst =
      "cf.cond_br %c, ^left(%n, %a : i64, i64), ^right(%n, %one : i64, i64)";
  const std::string rightFirst = R"(
    %true = arith.constant true
    %not = arith.xori %c, %true : i1
    cf.cond_br %not, ^right(%n, %one : i64, i64), ^left(%n, %a : i64, i64))";
  const std::string down = "%k = arith.subi %j, %one : i64";
  EXPECT_EQ(judge(function, irreducible(leftFirst, down), irreducible(rightFirst, down)), "proved");
  EXPECT_THAT(proveAlone(function, irreducible(leftFirst, down),
                         irreducible(rightFirst, "%k = arith.subi %j, %two : i64")),
              Not(StartsWith("proved")));
}

TEST_F(InductionLoops, EveryWayIntoAnIrreducibleLoopIsFollowedToTheEnd) {
  const auto entered = [](const std::string &first, const std::string &second) {
    return "cf.cond_br %c, " + first + ", " + second + R"(
    ^left(%i: i64):
      %j = arith.subi %i, %one : i64
      cf.br ^right(%j : i64)
    ^right(%k: i64):
      %more = arith.cmpi sgt, %k, %zero : i64
      cf.cond_br %more, ^left(%k : i64), ^done
    ^done:
    )";
  };
  const std::string left = "^left(%n : i64)";
  const std::string right = "^right(%n : i64)";
  for (const std::string &loop : {entered(left, right), entered(right, left)})
    for (const char *fault :
         {"%r = arith.select %c, %a, %n : i64", "%r = arith.select %c, %n, %a : i64"})
      EXPECT_THAT(proveAlone(function, loop + "%r = arith.ori %a, %a : i64", loop + fault),
                  StartsWith("wrong"));
}

TEST_F(InductionLoops, ALoopWithoutEffectsMayBeDeletedButNotOneWithThem) {
  const std::string plain = loop("%t = arith.muli %s, %a : i64");
  EXPECT_EQ(judge(function, loop("%t = arith.muli %s, %a : i64", "%dead") + plain, plain),
            "proved");
  const std::string reporting =
      loop(isLate + std::string("scf.if %isLate { func.call @report(%s) : (i64) -> () }\n") +
               "%t = arith.muli %s, %a : i64",
           "%dead");
  EXPECT_THAT(judge(function, reporting + plain, plain),
              StartsWith("unknown: the solver never compared 'func.call'"));
}

TEST_F(InductionLoops, ANewLoopMustEnd) {
  // The new loop branches on an argument.
  options.model.assumed = {Assumption::DefinedArguments};
  const auto countDown = [](const std::string &predicate) {
    return R"(
      %spun = scf.while (%i = %n) : (i64) -> i64 {
        %more = arith.cmpi )" +
           predicate + R"(, %i, %one : i64
        scf.condition(%more) %i : i64
      } do {
      ^body(%j: i64):
        %next = arith.subi %j, %two : i64
        scf.yield %next : i64
      }
      %r = arith.ori %a, %a : i64)";
  };
  const char *plain = "%r = arith.ori %a, %a : i64";
  EXPECT_EQ(judge(function, plain, countDown("ugt")), "proved");
  EXPECT_THAT(proveAlone(function, plain, countDown("ne")), Not(StartsWith("proved")));
}

TEST_F(InductionLoops, ACounterThatIsPoisonDoesNotShowThatALoopEnds) {
  constexpr const char *pattern = R"(
    func.func @f(%spins: i1) {
      $
      return
    })";
  EXPECT_THAT(proveAlone(pattern, "", R"(
      %poison = ub.poison : i8
      %zero = arith.constant 0 : i8
      %one = arith.constant 1 : i8
      %two = arith.constant 2 : i8
      %limit = arith.constant 100 : i8
      %start = arith.select %spins, %poison, %zero : i8
      cf.br ^head(%start : i8)
    ^head(%x: i8):
      %isFirst = arith.cmpi eq, %x, %zero : i8
      %step = arith.select %spins, %one, %two : i8
      %sum = arith.addi %x, %step : i8
      %next = arith.select %isFirst, %two, %sum : i8
      %more = arith.cmpi ult, %x, %limit : i8
      %again = arith.select %spins, %spins, %more : i1
      cf.cond_br %again, ^head(%next : i8), ^done
    ^done:)"),
              StartsWith("wrong"));
}

TEST_F(InductionLoops, ALoopMayBeCutInsideAnAllocationScope) {
  constexpr const char *pattern = R"(
    func.func private @report(i64)
    func.func @f(%n: index, %v: i64) {
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      $
      return
    })";
  EXPECT_THAT(judge(pattern, R"(
      %runs = arith.cmpi slt, %zero, %n : index
      cf.cond_br %runs, ^head(%zero : index), ^done
    ^head(%i: index):
      %square = arith.muli %v, %v : i64
      %u = arith.xori %square, %v : i64
      func.call @report(%u) : (i64) -> ()
      %next = arith.addi %i, %one : index
      %again = arith.cmpi slt, %next, %n : index
      cf.cond_br %again, ^head(%next : index), ^done
    ^done:)",
                    R"(
      scf.for %i = %zero to %n step %one {
        memref.alloca_scope {
          %cell = memref.alloca() : memref<i64>
          %isSecond = arith.cmpi eq, %i, %one : index
          scf.if %isSecond {
            memref.store %v, %cell[] : memref<i64>
          }
          %square = arith.muli %v, %v : i64
          %u = arith.xori %square, %v : i64
          func.call @report(%u) : (i64) -> ()
        }
      })"),
              testing::AnyOf(StartsWith("proved"), StartsWith("bounded")));
}

TEST_F(InductionLoops, UndefinedBehaviourThatAGuessWouldBringExcusesNothing) {
  // Were the two carried values equal, as the output has them, the input would divide by zero.
  const auto dividing = [](const std::string &second) {
    return R"(
      %all:2 = scf.for %i = %zero to %n step %one iter_args(%x = %a, %y = )" +
           second + R"()
          -> (i64, i64) : i64 {
        %u = arith.addi %x, %one : i64
        %v = arith.addi %y, %one : i64
        scf.yield %u, %v : i64, i64
      }
      %d = arith.subi %all#0, %all#1 : i64
      %r = arith.divui %late, %d : i64)";
  };
  EXPECT_THAT(judge(function, dividing("%zero"), dividing("%a")), StartsWith("wrong"));
}

TEST_F(InductionLoops, TheRangeOfACounterIsFound) {
  const auto clamped = [](const std::string &limit) {
    return loop("%j = arith.maxsi %i, " + limit + " : i64\n%t = arith.addi %s, %j : i64");
  };
  // With this call the function is no kernel, which leaves it to the induction.
  const std::string call = "func.call @report(%n) : (i64) -> ()\n";
  EXPECT_THAT(invariantsOf(function, call + clamped("%zero"), call + summing),
              HasSubstr("input %arg3 >= 0"));
  EXPECT_THAT(judge(function, clamped("%one"), summing), StartsWith("wrong"));
  EXPECT_THAT(judge(function,
                    loop("%j = arith.minsi %i, %late : i64\n%t = arith.addi %s, %j : i64"),
                    summing),
              StartsWith("unknown: the sides compute alike at small sizes, but not at"));
}

TEST_F(InductionLoops, SizesAndStridesHaveNoBound) {
  constexpr const char *pattern = R"(
    !m = memref<?x?xi32, strided<[?, ?]>>
    func.func private @report(i32)
    func.func @f(%m: !m) {
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %late = arith.constant 1000000000000 : index
      %n = memref.dim %m, %c0 : !m
      scf.for %i = %c0 to %n step %c1 {
        %row = $ : index
        %x = memref.load %m[%row, %c0] : !m
        func.call @report(%x) : (i32) -> ()
      }
      return
    })";
  EXPECT_EQ(judge(pattern, "arith.addi %i, %c0", "arith.muli %i, %c1"), "proved");
  EXPECT_THAT(proveAlone(pattern, "arith.addi %i, %c0", "arith.minsi %i, %late"),
              StartsWith("bounded"));
}

TEST_F(InductionLoops, LowBitsThatNeverChangeAreFound) {
  const auto stepping = [](const std::string &last) {
    return R"(%x = scf.for %i = %zero to %n step %one iter_args(%s = %zero) -> i64 : i64 {
                %twice = arith.shli %i, %one : i64
                %t = arith.addi %s, %twice : i64
                scf.yield %t : i64
              })" +
           last;
  };
  EXPECT_EQ(
      judge(function, stepping("%r = arith.andi %x, %one : i64"), "%r = arith.constant 0 : i64"),
      "proved");
}

TEST_F(InductionLoops, AProductMayBecomeACounterOfItsOwn) {
  const auto reduced = [](const std::string &step) {
    return R"(%all:2 = scf.for %i = %zero to %n step %one iter_args(%s = %a, %p = %zero)
                  -> (i64, i64) : i64 {
                %t = arith.xori %s, %p : i64
                %k = arith.constant )" +
           step + R"( : i64
                %q = arith.addi %p, %k : i64
                scf.yield %t, %q : i64, i64
              }
              %r = arith.ori %all#0, %all#0 : i64)";
  };
  const std::string product = loop(R"(%k = arith.constant 12 : i64
                                      %p = arith.muli %i, %k : i64
                                      %t = arith.xori %s, %p : i64)");
  EXPECT_EQ(judge(function, product, reduced("12")), "proved");
  EXPECT_THAT(judge(function, product, reduced("13")), StartsWith("wrong"));
}

TEST_F(InductionLoops, OneChoiceOfTheInputCannotFollowOneInEachRound) {
  constexpr const char *pattern = R"(
    func.func private @report(f32)
    func.func @f(%n: index, %x: f32) {
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      $
      return
    })";
  const std::string choice = "%y = arith.addf %x, %x fastmath<nsz> : f32\n";
  const std::string head = "scf.for %i = %zero to %n step %one {\n";
  const std::string tail = "func.call @report(%y) : (f32) -> () }";
  EXPECT_EQ(judge(pattern, head + choice + tail, choice + head + tail), "proved");
  EXPECT_THAT(judge(pattern, choice + head + tail, head + choice + tail), StartsWith("wrong"));
}

TEST_F(InductionLoops, ALoopOverAMillionElementsCostsOneRound) {
  constexpr const char *pattern = R"(
    func.func @f(%m: memref<1000000xi32>, %x: i32) {
      affine.for %i = 0 to 1000000 {
        %v = affine.load %m[%i] : memref<1000000xi32>
        $
        affine.store %w, %m[%i] : memref<1000000xi32>
      }
      return
    })";
  options.sampledUses = 2;
  const char *doubled = "%w = arith.addi %v, %v : i32";
  EXPECT_EQ(judge(pattern, doubled, "%k = arith.constant 2 : i32\n%w = arith.muli %v, %k : i32"),
            "proved");
}

TEST_F(InductionLoops, ABufferFromAnEarlierRoundIsNotTheOneOfThisRound) {
  constexpr const char *pattern = R"(
    func.func @f(%n: index) -> i64 {
      %zero = arith.constant 0 : index
      %one = arith.constant 1 : index
      %late = arith.constant 1000000000 : index
      %none = arith.constant 0 : i64
      %first = memref.alloc() : memref<i64>
      memref.store %none, %first[] : memref<i64>
      %all:2 = scf.for %i = %zero to %n step %one iter_args(%old = %first, %s = %none)
          -> (memref<i64>, i64) {
        %new = memref.alloc() : memref<i64>
        %v = arith.index_cast %i : index to i64
        memref.store %v, %new[] : memref<i64>
        %isLate = arith.cmpi ugt, %i, %late : index
        %read = arith.select %isLate, $, %new : memref<i64>
        %t = memref.load %read[] : memref<i64>
        scf.yield %new, %t : memref<i64>, i64
      }
      return %all#1 : i64
    })";
  EXPECT_THAT(judge(pattern, "%old", "%new"), StartsWith("bounded"));
}

} // namespace
} // namespace assay
