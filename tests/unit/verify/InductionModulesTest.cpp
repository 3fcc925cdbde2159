// State and calls that are proved for every history and depth.

#include "tests/unit/verify/InductionFixture.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class InductionModules : public InductionFixture {};

constexpr const char *relatedGlobals = R"(
  func.func private @configure() -> i64
  util.global private @size : i64
  util.global private mutable @value = 0 : i64
  util.global private mutable @copy = 0 : i64
  util.global private mutable @five = 5 : i64
  util.global private mutable @unread = 0 : i64
  util.initializer {
    %size = func.call @configure() : () -> i64
    util.global.store %size, @size : i64
    util.return
  }
  util.func @set(%x: i64) {
    %five = arith.constant 5 : i64
    util.global.store %x, @value : i64
    $
    util.global.store %five, @five : i64
    util.global.store %x, @unread : i64
    util.return
  }
  util.func @get() -> (i64, i64, i64) {
    %copy = util.global.load @copy : i64
    %five = util.global.load @five : i64
    %size = util.global.load @size : i64
    %area = arith.muli %size, %size : i64
    util.return %copy, %five, %area : i64, i64, i64
  })";

constexpr const char *foldedGlobals = R"(
  func.func private @configure() -> i64
  util.global private @area : i64
  util.global private mutable @renamed = 0 : i64
  util.initializer {
    %size = func.call @configure() : () -> i64
    %area = arith.muli %size, %size : i64
    util.global.store %area, @area : i64
    util.return
  }
  util.func @set(%x: i64) {
    util.global.store %x, @renamed : i64
    util.return
  }
  util.func @get() -> (i64, i64, i64) {
    %copy = util.global.load @renamed : i64
    %five = arith.constant 5 : i64
    %area = util.global.load @area : i64
    util.return %copy, %five, %area : i64, i64, i64
  })";

TEST_F(InductionModules, GlobalsMayBeEqualConstantCopiedUnreadOrComputedAtStartUp) {
  EXPECT_THAT(
      invariantsOf(fill(relatedGlobals, "util.global.store %x, @copy : i64"), foldedGlobals),
      AllOf(HasSubstr("input @five = 5"), HasSubstr("input @copy = input @value"),
            HasSubstr("output @renamed = input @value"),
            HasSubstr("output @area keeps its value from start-up")));
  EXPECT_THAT(judge(fill(relatedGlobals, ""), foldedGlobals),
              StartsWith("wrong (value) on set(1); get()"));
}

constexpr const char *counterModule = R"(
  util.global private mutable @count = 0 : i64
  util.func @tick() {
    %one = arith.constant 1 : i64
    %ten = arith.constant 10 : i64
    %n = util.global.load @count : i64
    %next = arith.addi %n, %one : i64
    %capped = arith.minui %next, %ten : i64
    util.global.store %capped, @count : i64
    util.return
  }
  util.func @isOver() -> i1 {
    %ten = arith.constant 10 : i64
    %n = util.global.load @count : i64
    $
    util.return %r : i1
  })";

TEST_F(InductionModules, AFaultAfterTenCallsIsNeverProved) {
  const char *never = "%r = arith.constant false";
  const char *atTen = "%r = arith.cmpi uge, %n, %ten : i64";
  EXPECT_EQ(
      proveAlone(counterModule, atTen, never),
      "bounded: no difference within 3 calls; --calls raises the bound; not proved in general: "
      "the prover could not show that the results match");
  EXPECT_THAT(invariantsOf(counterModule, "%r = arith.cmpi ugt, %n, %ten : i64", never),
              HasSubstr("input @count <=u 10"));
  options.callBound = 11;
  EXPECT_THAT(proveAlone(counterModule, atTen, never), StartsWith("wrong"));
}

TEST_F(InductionModules, TheOutsideBreaksARelationToAPublicGlobal) {
  constexpr const char *pattern = R"(
    util.global public mutable @shown = 0 : i64
    util.global private mutable @copy = 0 : i64
    util.func @set(%x: i64) {
      util.global.store %x, @shown : i64
      util.global.store %x, @copy : i64
      util.return
    }
    util.func @get() -> i64 {
      %r = util.global.load $ : i64
      util.return %r : i64
    })";
  EXPECT_THAT(judge(pattern, "@copy", "@shown"), StartsWith("wrong (value) on shown:=1; get()"));
  options.model.closedWorld = true;
  EXPECT_EQ(judge(pattern, "@copy", "@shown"), "proved");
}

TEST_F(InductionModules, TheOutsideWritesAPrivateGlobalThatWasHandedOut) {
  constexpr const char *pattern = R"(
    util.global private mutable @g = 7 : i64
    util.func @expose() -> !util.ptr<i64> {
      %p = util.global.address @g : !util.ptr<i64>
      util.return %p : !util.ptr<i64>
    }
    util.func @get() -> i64 {
      %v = util.global.load @g : i64
      $
      util.return %r : i64
    })";
  const char *loaded = "%r = arith.ori %v, %v : i64";
  EXPECT_EQ(judge(pattern, loaded, "%r = arith.andi %v, %v : i64"), "proved");
  EXPECT_THAT(judge(pattern, loaded, "%r = arith.constant 7 : i64"),
              StartsWith("wrong (value) on expose()"));
}

TEST_F(InductionModules, OneFunctionThatBreaksTheRelationSpoilsAllThatReadIt) {
  constexpr const char *pattern = R"(
    util.global private mutable @g = 0 : i64
    util.func @bump() {
      %one = arith.constant 1 : i64
      %late = arith.constant 1000000 : i64
      %v = util.global.load @g : i64
      %next = arith.addi %v, %one : i64
      %r = arith.$ %next, %late : i64
      util.global.store %r, @g : i64
      util.return
    }
    util.func @get() -> i64 {
      %v = util.global.load @g : i64
      util.return %v : i64
    }
    util.func @unrelated(%x: i64) -> i64 { util.return %x : i64 })";
  const CheckResult result = check(fill(pattern, "minui"), fill(pattern, "remui"));
  ASSERT_EQ(result.functions.size(), 3U);
  EXPECT_EQ(result.functions[1].verdict, Verdict::Bounded);
  EXPECT_EQ(result.functions[2].verdict, Verdict::Proved);
}

std::string recursive(llvm::StringRef parameters, llvm::StringRef arguments, llvm::StringRef first,
                      llvm::StringRef types, llvm::StringRef sum) {
  return llvm::formatv(R"(
    func.func private @report(i64)
    util.global private mutable @depth = 0 : i64
    func.func private @walk({0}) -> i64 {{
      %zero = arith.constant 0 : i64
      %one = arith.constant 1 : i64
      %three = arith.constant 3 : i64
      %late = arith.constant 1000000 : i64
      %done = arith.cmpi eq, %n, %zero : i64
      %r = scf.if %done -> i64 {{
        scf.yield %x : i64
      } else {{
        %m = arith.subi %n, %one : i64
        %d = util.global.load @depth : i64
        %e = arith.addi %d, %one : i64
        util.global.store %e, @depth : i64
        %inner = func.call @walk({1}) : ({3}) -> i64
        func.call @report(%e) : (i64) -> ()
        {4}
        scf.yield %sum : i64
      }
      return %r : i64
    }
    func.func @f(%n: i64, %x: i64) -> i64 {{
      %three = arith.constant 3 : i64
      %r = func.call @walk({2}) : ({3}) -> i64
      return %r : i64
    })",
                       parameters, arguments, first, types, sum);
}

TEST_F(InductionModules, RecursionIsSummarisedAcrossAChangeOfSignature) {
  const std::string before =
      recursive("%unused: i64, %n: i64, %k: i64, %x: i64", "%e, %m, %k, %x", "%x, %n, %three, %x",
                "i64, i64, i64, i64", "%sum = arith.addi %inner, %k : i64");
  const auto after = [](llvm::StringRef sum) {
    return recursive("%x: i64, %n: i64", "%x, %m", "%x, %n", "i64, i64", sum);
  };
  EXPECT_THAT(invariantsOf(before, after("%sum = arith.addi %inner, %three : i64")),
              AllOf(HasSubstr("at each call of @walk: input argument 2 = 3"),
                    HasSubstr("output argument 0 = input argument 3"),
                    HasSubstr("output result 0 = input result 0")));
  options.sampledUses = 0;
  EXPECT_THAT(judge(before, after(R"(%isLate = arith.cmpi eq, %d, %late : i64
                                     %k = arith.select %isLate, %one, %three : i64
                                     %sum = arith.addi %inner, %k : i64)")),
              StartsWith("bounded"));
}

TEST_F(InductionModules, WhatFollowsACallThatMayNotReturnExcusesNothing) {
  constexpr const char *pattern = R"(
    func.func private @report(i64)
    func.func private @descend(%n: i64) {
      %zero = arith.constant 0 : i64
      %one = arith.constant 1 : i64
      %more = arith.cmpi ne, %n, %zero : i64
      cf.assert %more, "bottom"
      %again = arith.cmpi ne, %n, %one : i64
      scf.if %again {
        %m = arith.shrui %n, %one : i64
        func.call @descend(%m) : (i64) -> ()
      }
      return
    }
    func.func @f(%n: i64) {
      %k = arith.constant $ : i64
      func.call @report(%k) : (i64) -> ()
      func.call @descend(%n) : (i64) -> ()
      ub.unreachable
    })";
  EXPECT_THAT(judge(pattern, "1", "2"), StartsWith("wrong"));
}

TEST_F(InductionModules, TheOutsideMayWriteDuringASummarisedCall) {
  constexpr const char *pattern = R"(
    func.func private @report()
    util.global public mutable @g = 0 : i64
    func.func private @descend(%n: i64) {
      %one = arith.constant 1 : i64
      %late = arith.constant 1000000000000 : i64
      %isLate = arith.cmpi eq, %n, %late : i64
      scf.if %isLate { func.call @report() : () -> () }
      %again = arith.cmpi ult, %n, %late : i64
      scf.if %again {
        %m = arith.addi %n, %one : i64
        func.call @descend(%m) : (i64) -> ()
      }
      return
    }
    func.func @f() -> i64 {
      %zero = arith.constant 0 : i64
      %early = util.global.load @g : i64
      func.call @descend(%zero) : (i64) -> ()
      %late = util.global.load @g : i64
      return $ : i64
    })";
  options.solverTime = std::chrono::seconds(1);
  EXPECT_THAT(proveAlone(pattern, "%late", "%early"), Not(StartsWith("proved")));
}

TEST_F(InductionModules, ACallDuringStartUpShowsGlobalsThatItDoesNotWrite) {
  constexpr const char *pattern = R"(
    util.global public @g : i64
    util.global private @isUsual : i1
    func.func private @look()
    func.func private @get() -> i64
    func.func private @countDown(%n: i64) {
      %zero = arith.constant 0 : i64
      %one = arith.constant 1 : i64
      %more = arith.cmpi ne, %n, %zero : i64
      scf.if %more {
        func.call @look() : () -> ()
        %m = arith.subi %n, %one : i64
        func.call @countDown(%m) : (i64) -> ()
      }
      return
    }
    util.initializer {
      %x = func.call @get() : () -> i64
      %rare = arith.constant 1234567 : i64
      %isUsual = arith.cmpi ne, %x, %rare : i64
      %odd = arith.constant $ : i64
      %v = arith.select %isUsual, %rare, %odd : i64
      util.global.store %v, @g : i64
      util.global.store %isUsual, @isUsual : i1
      util.return
    }
    util.initializer {
      %one = arith.constant 1 : i64
      func.call @countDown(%one) : (i64) -> ()
      %isUsual = util.global.load @isUsual : i1
      cf.assert %isUsual, "start-up never ends with the odd value"
      util.return
    })";
  EXPECT_THAT(proveAlone(pattern, "2", "3"), StartsWith("wrong"));
}

/// Each function calls the next twice, so inlining them all would never end.
std::string doublingCalls(llvm::StringRef bottom) {
  constexpr unsigned depth = 60;
  std::string text =
      llvm::formatv("func.func private @f0(%x: i64) -> i64 {{\n{0}\nreturn %r : i64 }\n", bottom);
  for (unsigned level = 1; level <= depth; ++level)
    text += llvm::formatv(R"(func.func {2} @f{0}(%x: i64) -> i64 {{
                               %y = call @f{1}(%x) : (i64) -> i64
                               %r = call @f{1}(%y) : (i64) -> i64
                               return %r : i64
                             })",
                          level, level - 1, level == depth ? "" : "private");
  return text;
}

TEST_F(InductionModules, ADeepCallGraphIsProvedWithoutInliningIt) {
  options.sampledUses = 2;
  EXPECT_EQ(judge(doublingCalls("%r = arith.addi %x, %x : i64"),
                  doublingCalls("%k = arith.constant 1 : i64\n%r = arith.shli %x, %k : i64")),
            "proved");
}

TEST_F(InductionModules, AProofOfCallsThatAreAlwaysUndefinedIsVacuous) {
  constexpr const char *pattern = R"(
    util.global private mutable @g = 0 : i64
    util.func @f(%x: i64) -> i64 {
      %v = util.global.load @g : i64
      %q = arith.divui %x, %v : i64
      %r = arith.$ %q, %q : i64
      util.global.store %r, @g : i64
      util.return %r : i64
    })";
  EXPECT_THAT(judge(pattern, "ori", "andi"), StartsWith("unknown (vacuous)"));
}

} // namespace
} // namespace assay
