// Whole modules: symbols, globals, pointers, external functions and sequences of calls.

#include "support/Deadline.h"
#include "tests/unit/verify/CheckFixture.h"

namespace assay {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using CheckModules = CheckFixture;

constexpr const char *externals = R"(
  util.global public mutable @g = 0 : i32
  util.func private @ask(i32) -> i32
  util.func private @tell(i32) -> i32
  util.func @f(%x: i32) -> i32 {
    $
    util.return %r : i32
  })";

std::string call(const std::string &result, const std::string &callee) {
  return "%" + result + " = util.call @" + callee + "(%x) : (i32) -> i32\n";
}

TEST_F(CheckModules, ExternalCallsAreObservedInOrder) {
  EXPECT_EQ(
      judge(externals, call("r", "ask") + call("s", "tell"), call("s", "tell") + call("r", "ask")),
      "wrong (effects) on f(0): f(0): before, calls ask(0); after, calls tell(0)");
  EXPECT_THAT(judge(externals, call("r", "ask") + call("s", "ask"), call("r", "ask")),
              StartsWith("wrong (effects)"));
  EXPECT_THAT(judge(externals, call("r", "ask"), call("r", "ask") + call("s", "ask")),
              StartsWith("wrong (effects)"));
}

TEST_F(CheckModules, AnExternalMayAnswerDifferentlyEachTime) {
  EXPECT_THAT(
      judge(externals, call("r", "ask") + call("s", "ask"), call("s", "ask") + call("r", "ask")),
      StartsWith("wrong (value) on f(0) {ask -> ("));
}

TEST_F(CheckModules, AnExternalReadsAndWritesPublicGlobals) {
  const std::string load = "%r = util.global.load @g : i32\n";
  const std::string store = "util.global.store %x, @g : i32\n";
  EXPECT_THAT(judge(externals, load + call("s", "ask"), call("s", "ask") + load),
              StartsWith("wrong (value)"));
  EXPECT_THAT(judge(externals, store + call("r", "ask") + store, call("r", "ask") + store),
              HasSubstr("global g at the call to ask in f("));
  options.model.closedWorld = true;
  EXPECT_EQ(judge(externals, load + call("s", "ask"), call("s", "ask") + load), "proved");
}

TEST_F(CheckModules, PoisonLeftInAPublicGlobalStaysThere) {
  const std::string pattern = R"(
    util.global public mutable @g = 0 : i32
    util.func @spoil() {
      %p = ub.poison : i32
      util.global.store %p, @g : i32
      util.return
    }
    util.func @get() -> i32 {
      %zero = arith.constant 0 : i32
      %g = util.global.load @g : i32
      %r = $ : i32
      util.return %r : i32
    })";
  EXPECT_THAT(judge(pattern, "arith.andi %zero, %zero", "arith.andi %g, %zero"),
              StartsWith("wrong (more poison) on spoil(); get()"));
}

constexpr const char *counter = R"(
  util.global private mutable @n = 0 : i32
  util.func @pure(%x: i32) -> i32 {
    util.return %x : i32
  }
  util.func @next() -> i32 {
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %n = util.global.load @n : i32
    %m = $ : i32
    util.global.store %m, @n : i32
    util.return %n : i32
  })";

TEST_F(CheckModules, StateIsCheckedOverSequencesOfCalls) {
  EXPECT_THAT(judge(counter, "arith.addi %n, %one", "arith.ori %n, %one"),
              StartsWith("wrong (value) on next(); next(); next()"));
  const CheckResult result =
      check(fill(counter, "arith.addi %n, %one"), fill(counter, "arith.addi %one, %n"));
  EXPECT_EQ(result.verdict, Verdict::Proved);
  ASSERT_EQ(result.functions.size(), 2U);
  EXPECT_EQ(result.functions[0].verdict, Verdict::Proved);
  EXPECT_FALSE(result.functions[0].changed);
  EXPECT_EQ(result.functions[1].verdict, Verdict::Proved);
  EXPECT_TRUE(result.functions[1].changed);
}

TEST_F(CheckModules, ADroppedStoreShowsAfterAnotherCall) {
  options.model.closedWorld = true;
  EXPECT_THAT(judge(R"(
    util.global public mutable @g = 5 : i64
    util.func @set(%x: i64) {
      util.global.store %x, @g : i64
      util.return
    }
    util.func @reset() {
      %five = arith.constant 5 : i64
      $
      util.return
    })",
                    "util.global.store %five, @g : i64", ""),
              StartsWith("wrong (value) on set(0); reset(): global g after reset()"));
}

TEST_F(CheckModules, ANamedFunctionIsCheckedInTheStatesThatOthersMake) {
  const std::string pattern = R"(
    util.global private mutable @g = 0 : i64
    util.func @set(%x: i64) {
      util.global.store %x, @g : i64
      util.return
    }
    util.func @get() -> i64 {
      %r = $ : i64
      util.return %r : i64
    })";
  options.function = "get";
  EXPECT_THAT(judge(pattern, "util.global.load @g", "arith.constant 0"),
              StartsWith("wrong (value) on set(1); get()"));
  options.function = "set";
  EXPECT_EQ(judge(pattern, "util.global.load @g", "arith.constant 0"), "proved");
}

constexpr const char *pointers = R"(
  util.global public mutable @shown = 0 : i64
  util.global private mutable @hidden = 0 : i64
  util.func private @lend(!util.ptr<i64>)
  util.func private @wait()
  util.func @f(%p: !util.ptr<i64>, %q: !util.ptr<i64>, %x: i64) -> i64 {
    %hidden = util.global.address @hidden : !util.ptr<i64>
    $
    util.return %r : i64
  })";

TEST_F(CheckModules, PointerArgumentsMayAliasWhatIsShared) {
  const std::string store = "util.global.store.indirect %x, %p : i64 -> !util.ptr<i64>\n";
  const auto moved = [&](const std::string &load) {
    return judge(pointers, load + store, store + load);
  };
  EXPECT_THAT(moved("%r = util.global.load.indirect %q : !util.ptr<i64> -> i64\n"),
              StartsWith("conditional (value)"));
  EXPECT_THAT(moved("%r = util.global.load @shown : i64\n"), HasSubstr("f(&shown, "));
  EXPECT_THAT(moved("%r = util.global.load @hidden : i64\n"), testing::Not(StartsWith("wrong")));
}

TEST_F(CheckModules, TheOutsideReachesPrivateStateOnlyOnceItEscapes) {
  const std::string load = "%r = util.global.load @hidden : i64\n";
  const std::string wait = "util.call @wait() : () -> ()\n";
  const std::string lend = "util.call @lend(%hidden) : (!util.ptr<i64>) -> ()\n";
  EXPECT_EQ(judge(pointers, load + wait, wait + load), "proved");
  EXPECT_THAT(judge(pointers, lend + load + wait, lend + wait + load), StartsWith("wrong (value)"));
  // Lent last, it can be written only from the second call on.
  EXPECT_THAT(judge(pointers, load + wait + lend, wait + load + lend), StartsWith("wrong (value)"));
}

TEST_F(CheckModules, AliasingAmongHandedOutPointersIsObserved) {
  EXPECT_THAT(judge(R"(
    util.global private @a = 1 : i8
    util.global private @b = 1 : i8
    util.func @f() -> (!util.ptr<i8>, !util.ptr<i8>) {
      %a = util.global.address @a : !util.ptr<i8>
      %b = util.global.address @b : !util.ptr<i8>
      util.return $ : !util.ptr<i8>, !util.ptr<i8>
    })",
                    "%a, %b", "%b, %b"),
              HasSubstr("result 1 of f(): before, &2; after, &1"));
}

constexpr const char *undecided = R"(
  util.global private @g = #util.uninitialized : i32
  util.func @first(%x: i32) -> i32 {
    %g = util.global.load @g : i32
    %one = arith.constant 1 : i32
    %two = arith.constant 2 : i32
    %odd = arith.ori %g, %one : i32
    util.return $ : i32
  })";

TEST_F(CheckModules, StartUpChoosesOnceForAllCalls) {
  EXPECT_EQ(judge(undecided, "%g", "%odd").substr(0, 7), "bounded");
  EXPECT_THAT(judge(undecided, "%odd", "%two"), HasSubstr("(and no other choice matches)"));
  // Each call alone could be matched.
  EXPECT_THAT(judge(undecided, "%g", "%x"), StartsWith("wrong (value)"));

  const std::string second = R"(
    util.func @second() -> i32 {
      %r = $ : i32
      util.return %r : i32
    })";
  EXPECT_THAT(judge(fill(undecided, "%g") + fill(second, "util.global.load @g"),
                    fill(undecided, "%one") + fill(second, "arith.constant 2")),
              StartsWith("wrong (value)"));
}

TEST_F(CheckModules, AnExternIsTheSameOnBothSides) {
  const std::string pattern = R"(
    ml_program.global private @e(#ml_program.extern<i32>) : i32
    func.func @f() -> i32 {
      %e = ml_program.global_load_const @e : i32
      %r = $ : i32
      return %r : i32
    })";
  EXPECT_EQ(judge(pattern, "arith.andi %e, %e", "arith.ori %e, %e"), "proved");
  EXPECT_THAT(judge(pattern, "arith.andi %e, %e", "arith.xori %e, %e"),
              StartsWith("wrong (value) on extern e=1; f()"));
}

TEST_F(CheckModules, PublicSymbolsMustStay) {
  EXPECT_EQ(judge("func.func $ @f() { return }", "", "private"),
            "wrong (interface) on : symbol @f: before, public; after, private");
  EXPECT_THAT(judge("module @m { $ }\nfunc.func @f() { return }", "func.func @f() { return }", ""),
              HasSubstr("symbol @m::f: before, public; after, gone"));
  EXPECT_THAT(judge("$\nfunc.func @f() { return }", "util.global nested @g : i1", ""),
              StartsWith("wrong (interface)"));
  EXPECT_EQ(judge("$\nfunc.func @f() { return }", "func.func nested @n() { return }", ""),
            "proved");
  EXPECT_EQ(judge(R"(module @m attributes {sym_visibility = "private"} { $ }
                     func.func @f() { return })",
                  "func.func @g() { return }", ""),
            "proved");
}

TEST_F(CheckModules, AChangedSignatureIsWrongOnlyIfAskedFor) {
  const std::string pattern = "func.func @f(%x: $) { return }";
  EXPECT_EQ(judge(pattern, "index", "i32"),
            "unknown: @f changed from (index) -> () to (i32) -> ()");
  options.strictInterface = true;
  EXPECT_THAT(judge(pattern, "index", "i64"), StartsWith("wrong (interface)"));
}

TEST_F(CheckModules, PrivateFunctionsStandInButCannotBeWrong) {
  const std::string pattern =
      "func.func private @f(%a: i64, %b: i64) -> i64 { %r = $ : i64\nreturn %r : i64 }";
  EXPECT_EQ(judge(pattern, "arith.ori %a, %b", "arith.ori %b, %a"), "proved");
  EXPECT_THAT(judge(pattern, "arith.ori %a, %b", "arith.xori %b, %a"),
              StartsWith("unknown: a private function differs"));
  EXPECT_THAT(judge(fill(pattern, "arith.ori %a, %b"), "module {}"),
              StartsWith("unknown: nothing to compare"));
  options.function = "f";
  EXPECT_THAT(judge(pattern, "arith.ori %a, %b", "arith.xori %b, %a"), StartsWith("wrong (value)"));
}

TEST_F(CheckModules, WhatIsUntouchedNeedsNoSemantics) {
  const std::string pattern = R"(
    func.func @opaque(%t: () -> ()) -> i8 {
      %r = "mystery.op"(%t) {with = @helper} : (() -> ()) -> i8
      return %r : i8
    }
    func.func private @helper() { $ return }
    func.func @other() { $ return })";
  const char *noise = "%unused = arith.constant 0 : i8\n";
  EXPECT_EQ(judge(fill(pattern, ""), noise, ""), "proved");
  EXPECT_THAT(judge(fill(fill(pattern, noise), ""), fill(fill(pattern, ""), "")),
              StartsWith("unknown: no semantics for the type of @opaque"));
}

TEST_F(CheckModules, RunsThatCallNothingAreNoEvidence) {
  const std::string pattern = "func.func @f(%t: () -> ()) { $ return }";
  const CheckResult result = check(fill(pattern, "%c = arith.constant true\n"), fill(pattern, ""));
  EXPECT_EQ(result.verdict, Verdict::Unknown);
  EXPECT_EQ(result.runs.agreed, 0U);
}

TEST_F(CheckModules, ANewBreachOfTheStartUpOrderIsUnknown) {
  const std::string global = "util.global private @late = 1 : i8\n";
  const std::string rest = R"(
    util.initializer {
      %v = util.global.load @late : i8
      util.return
    }
    util.func @f() { util.return }
  )";
  const CheckResult result = check(global + rest, rest + global);
  EXPECT_EQ(result.verdict, Verdict::Unknown);
  EXPECT_EQ(check(rest + global, global + rest).verdict, Verdict::Proved);
  EXPECT_THAT(result.notes, ElementsAre("the output breaks the start-up order rules: an "
                                        "initializer above @late uses it"));
}

TEST_F(CheckModules, ASlowStartUpIsNotRunAgainForEachFunction) {
  std::string module = R"(
    util.global private @g : i64
    util.initializer {
      %one = arith.constant 1 : i64
      %many = arith.constant 1000000000000 : i64
      %sum = scf.for %i = %one to %many step %one iter_args(%s = %one) -> i64 : i64 {
        %next = arith.muli %s, %i : i64
        scf.yield %next : i64
      }
      util.global.store %sum, @g : i64
      util.return
    })";
  std::string changed = module;
  for (const int index : llvm::seq(50)) {
    const std::string function = "util.func @f" + std::to_string(index) + R"(() -> i64 {
      %g = util.global.load @g : i64
      $
      util.return %r : i64
    })";
    module += fill(function, "%r = arith.addi %g, %g : i64");
    changed += fill(function, "%r = arith.muli %g, %g : i64");
  }
  options.sampledUses = 0;
  options.limits.fuel = 1000;
  options.solverTime = std::chrono::milliseconds(30);
  const WorkMeter meter;
  const CheckResult result = check(module, changed);
  EXPECT_THAT(result.runs.inputOutOfFuel, testing::AllOf(testing::Gt(0), testing::Lt(10)));
  EXPECT_LT(meter.spent(), 4 * options.solverTime);
}

TEST_F(CheckModules, AWitnessGoesOnUntilNoChoiceMatches) {
  const CheckResult result = check(R"(
    util.global private mutable @g = #util.uninitialized : i32
    util.func public @get() -> i32 {
      %v = util.global.load @g : i32
      util.return %v : i32
    })",
                                   R"(
    util.global private mutable @h = 5 : i32
    util.func public @get() -> i32 {
      %v = util.global.load @h : i32
      %w = arith.addi %v, %v : i32
      util.global.store %w, @h : i32
      util.return %v : i32
    })");
  ASSERT_TRUE(result.witness);
  EXPECT_EQ(result.witness->scenario, "get(); get()");
}

TEST_F(CheckModules, AHugeOpHoldsBackOnlyTheFunctionsThatReachIt) {
  constexpr const char *pattern = R"(
    func.func @huge(%t: tensor<20000x20000xi8>) -> tensor<20000x20000xi8> {
      %sum = arith.addi %t, %t : tensor<20000x20000xi8>
      return %sum : tensor<20000x20000xi8>
    }
    func.func @f(%x: i32) -> i1 {
      %c0 = arith.constant 0 : i32
      %c1 = arith.constant 1 : i32
      %c40 = arith.constant 40 : i32
      %rare = arith.constant 123456789 : i32
      %r = scf.for %i = %c0 to %c40 step %c1 iter_args(%sum = %x) -> i32 : i32 {
        %next = arith.addi %sum, %i : i32
        scf.yield %next : i32
      }
      %hit = arith.cmpi eq, %r, %rare : i32
      %never = arith.constant false
      return $ : i1
    })";
  EXPECT_EQ(check(fill(pattern, "%hit"), fill(pattern, "%never")).verdict, Verdict::Wrong);
}

// Most sampled bounds are too large to finish, so that the first round saves fuel.
TEST_F(CheckModules, RunsGetAllTheirFuelUnlessAllIsProved) {
  constexpr const char *pattern = R"(
    func.func @f(%n: i32) -> i32 {
      %c0 = arith.constant 0 : i32
      %c1 = arith.constant 1 : i32
      %late = arith.constant 2000 : i32
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c0) -> i32 : i32 {
        %capped = arith.minsi %i, %late : i32
        %next = arith.addi %sum, $ : i32
        scf.yield %next : i32
      }
      return %r : i32
    })";
  EXPECT_EQ(check(fill(pattern, "%i"), fill(pattern, "%capped")).verdict, Verdict::Wrong);
}

TEST_F(CheckModules, AnExternOfAnotherTypeGivesNoWitness) {
  const auto loads = [](const std::string &type, const std::string &cast) {
    return "memref.global \"private\" constant @e : memref<" + type +
           ">\nfunc.func @f() -> i32 {\n%e = memref.get_global @e : memref<" + type +
           ">\n%v = memref.load %e[] : memref<" + type + ">\n%r = arith.bitcast %v : " + cast +
           "\nreturn %r : i32\n}";
  };
  EXPECT_EQ(judge(loads("f32", "f32 to i32"), loads("i32", "i32 to i32")),
            "unknown: the extern @e changed from memref<f32> to memref<i32>");
}

TEST_F(CheckModules, UnnamedModulesAreNotPairedOnceTheirPlacesShift) {
  const char *const module = "module { $ module { func.func @f() { return } } }";
  EXPECT_THAT(
      judge(module, "module {}", ""),
      StartsWith("unknown: the input and the output have different numbers of unnamed modules"));
}

TEST_F(CheckModules, OneFunctionIsNotProvedPastAPublicGlobalThatIsLost) {
  options.function = "f";
  const char *const stores = R"(
    util.global public mutable @g = 0 : i8
    func.func @f(%x: i8) {
      util.global.store %x, @g : i8
      return
    })";
  EXPECT_EQ(judge(stores, "func.func @f(%x: i8) { return }"),
            "unknown: the function may use @g, which is not public with the same type in the input "
            "and the output");
}

TEST_F(CheckModules, AGlobalMayLieInAModuleFurtherOut) {
  const char *const module = R"(
    ml_program.global private mutable @g($ : i32) : i32
    module @inner {
      func.func @f() -> i32 {
        %v = ml_program.global_load @g : i32
        return %v : i32
      }
    })";
  EXPECT_THAT(judge(module, "1", "2"), StartsWith("wrong (value) on inner::f()"));
}

TEST_F(CheckModules, ACallOfAPureFunctionIsNoEffect) {
  const char *const module = R"(
    func.func private @round_down(f32) -> f32 attributes {llvm.readnone}
    func.func @f(%x: f32) -> f32 {
      $
      return %r : f32
    })";
  const std::string call = "%r = func.call @round_down(%x) : (f32) -> f32\n";
  EXPECT_THAT(
      judge(module, "%r = math.floor %x : f32", call),
      StartsWith("unknown: no semantics for the attributes of the external function @round_down"));
  EXPECT_EQ(judge(module, call + "%dead = arith.negf %x : f32", call), "proved");
}

} // namespace
} // namespace assay
