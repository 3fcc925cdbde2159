#include "tests/unit/interpreter/Interpret.h"

#include <gtest/gtest.h>

namespace assay {
namespace {

class Programs : public testing::Test {
protected:
  ParsedModules modules;
};

TEST_F(Programs, CountedLoops) {
  const mlir::ModuleOp module = modules.parse(R"(
    func.func @signed(%lb: i8, %ub: i8, %step: i8) -> i8 {
      %zero = arith.constant 0 : i8
      %one = arith.constant 1 : i8
      %trips = scf.for %i = %lb to %ub step %step iter_args(%n = %zero) -> i8 : i8 {
        %next = arith.addi %n, %one : i8
        scf.yield %next : i8
      }
      return %trips : i8
    }
    func.func @unsigned(%lb: i8, %ub: i8, %step: i8) -> i8 {
      %last = scf.for unsigned %i = %lb to %ub step %step iter_args(%n = %lb) -> i8 : i8 {
        scf.yield %i : i8
      }
      return %last : i8
    })");
  EXPECT_EQ(interpret(module, "signed(-100, 100, 50); signed(5, -5, 1); unsigned(0, 200, 7)"),
            "signed(-100, 100, 50) -> 4\nsigned(5, -5, 1) -> 0\nunsigned(0, -56, 7) -> -60");
  EXPECT_EQ(interpret(module, "signed(0, 127, 100)"),
            "signed(0, 127, 100) -> undefined behaviour: the induction variable overflows");
  EXPECT_EQ(interpret(module, "signed(0, 0, 0)"),
            "signed(0, 0, 0) -> undefined behaviour: the loop's step is not positive, or poison");
  EXPECT_EQ(interpret(module, "unsigned(0, 1, 200)"), "unsigned(0, 1, -56) -> 0");
}

TEST_F(Programs, BlockArgumentsAreAssignedAtOnce) {
  const mlir::ModuleOp module = modules.parse(R"(
    func.func @rotate(%a: i8, %b: i8, %c: i8) -> (i8, i8, i8) {
      %true = arith.constant true
      %false = arith.constant false
      cf.br ^loop(%a, %b, %c, %true : i8, i8, i8, i1)
    ^loop(%x: i8, %y: i8, %z: i8, %again: i1):
      %same = util.optimization_barrier %x : i8
      cf.cond_br %again, ^loop(%y, %z, %same, %false : i8, i8, i8, i1), ^done
    ^done:
      return %same, %y, %z : i8, i8, i8
    })");
  EXPECT_EQ(interpret(module, "rotate(1, 2, 3)"), "rotate(1, 2, 3) -> (2, 3, 1)");
}

TEST_F(Programs, SwitchesCompareEveryBitAndRefusePoison) {
  const mlir::ModuleOp module = modules.parse(R"(
    func.func @pick(%k: index) -> i1 {
      %r = scf.index_switch %k -> i1
      case 2 {
        %true = arith.constant true
        scf.yield %true : i1
      }
      default {
        %false = arith.constant false
        scf.yield %false : i1
      }
      return %r : i1
    }
    func.func @caseless() {
      %p = ub.poison : i8
      cf.switch %p : i8, [default: ^done]
    ^done:
      return
    })");
  EXPECT_EQ(interpret(module, "pick(2); pick(4294967298); caseless()"),
            "pick(2) -> true\npick(4294967298) -> false\n"
            "caseless() -> undefined behaviour: control flow depends on poison");
}

constexpr llvm::StringLiteral counting = R"(
  func.func @count(%step: i64) {
    %zero = arith.constant 0 : i64
    %one = arith.constant 1 : i64
    %r = scf.while (%i = %one) : (i64) -> i64 {
      %more = arith.cmpi ne, %i, %zero : i64
      scf.condition(%more) %i : i64
    } do {
    ^body(%j: i64):
      %next = arith.addi %j, %step : i64
      scf.yield %next : i64
    }
    return
  }
  func.func @depth(%n: i32) -> i32 {
    %zero = arith.constant 0 : i32
    %one = arith.constant 1 : i32
    %done = arith.cmpi eq, %n, %zero : i32
    cf.cond_br %done, ^exit(%zero : i32), ^deeper
  ^deeper:
    %m = arith.subi %n, %one : i32
    %f = func.constant @depth : (i32) -> i32
    %below = func.call_indirect %f(%m) : (i32) -> i32
    %sum = arith.addi %below, %one : i32
    cf.br ^exit(%sum : i32)
  ^exit(%r: i32):
    return %r : i32
  })";

TEST_F(Programs, OnlyARepeatedStateShowsAnEndlessLoop) {
  const mlir::ModuleOp module = modules.parse(counting);
  const Limits limits{.fuel = 1'000'000};
  EXPECT_EQ(interpret(module, "count(-1)", {}, limits), "count(-1)");
  EXPECT_EQ(interpret(module, "count(2)", {}, limits), "count(2) -> out of fuel");
  // The state of this loop repeats after 1,024 iterations.
  EXPECT_EQ(interpret(module, "count(0x40000000000000)", {}, limits),
            "count(18014398509481984) -> never returns");
}

TEST_F(Programs, RecursionIsLimitedByMemoryAndNotByTheNativeStack) {
  const mlir::ModuleOp module = modules.parse(counting);
  EXPECT_EQ(interpret(module, "depth(300000)"), "depth(300000) -> 300000");
  EXPECT_EQ(interpret(module, "depth(-1)", {}, {.memoryBytes = 1 << 20}),
            "depth(-1) -> out of interpreted memory");
}

constexpr llvm::StringLiteral stateful = R"(
  util.global public mutable @seen : i32
  util.global private mutable @hidden = 4 : i32
  util.func private @ask(i32) -> i32
  util.initializer {
    %hidden = util.global.load @hidden : i32
    %answer = util.call @ask(%hidden) : (i32) -> i32
    util.global.store %answer, @seen : i32
    util.return
  }
  util.func @leak() -> !util.ptr<i32> {
    %p = util.global.address @hidden : !util.ptr<i32>
    util.return %p : !util.ptr<i32>
  }
  util.func @move(%from: !util.ptr<i32>, %to: !util.ptr<i32>) {
    %v = util.global.load.indirect %from : !util.ptr<i32> -> i32
    util.global.store.indirect %v, %to : i32 -> !util.ptr<i32>
    util.return
  }
  util.func @"check it"(%ok: i1) -> i32 {
    cf.assert %ok, "not \"ok\""
    %v = util.global.load @hidden : i32
    util.return %v : i32
  })";

TEST_F(Programs, TheEnvironmentSeesAndWritesWhatIsShared) {
  EXPECT_EQ(
      interpret(modules.parse(stateful),
                R"(start-up {ask -> (7)}; leak(); &1:=9:i32; "check it"(true); move(&1, &seen);)"
                R"(move(new(3), &1); "check it"(false); leak())"),
      R"(start-up
  seen = 0
  calls ask(4)
  seen = 7
leak() -> &1
  &1 = 4
"check it"(true) -> 9
  &1 = 9
move(&1, &seen)
  seen = 9
move(new(3), &1)
  &1 = 3
  &2 = 3
"check it"(false) -> failed assertion "not \22ok\22")");
}

TEST_F(Programs, BadCallsNameTheirFault) {
  const mlir::ModuleOp module = modules.parse(stateful);
  EXPECT_EQ(interpret(module, "nothing()"), "there is no function @nothing to call");
  EXPECT_EQ(interpret(module, "leak(1)"), "@leak needs 0 values");
  EXPECT_EQ(interpret(module, "ask()"), "@ask needs 1 value");
  EXPECT_EQ(interpret(module, "ask(1, 2)"), "@ask needs 1 value");
  EXPECT_EQ(interpret(module, "ask(1"), "expected ')' at the end");
  EXPECT_EQ(interpret(module, "ask(x)"), "'x' is not a value of type i32");
  EXPECT_EQ(interpret(module, "leak() leak()"), "expected ';' before 'leak()'");
  EXPECT_EQ(interpret(module, "hidden:=1; leak()"), "there is no public global @hidden");
  EXPECT_EQ(interpret(module, "seen:=1"), "a write must be followed by a call");
  EXPECT_EQ(interpret(module, "seen:=1; leak()", {.closedWorld = true}),
            "the environment cannot write @seen");
}

TEST_F(Programs, GlobalsWithoutAValue) {
  const mlir::ModuleOp module = modules.parse(R"(
    util.global private @blank : i8
    ml_program.global private @given(#ml_program.extern<i8>) : i8
    func.func @get() -> (i8, i8) {
      %a = util.global.load @blank : i8
      %b = ml_program.global_load_const @given : i8
      return %a, %b : i8, i8
    })");
  EXPECT_EQ(interpret(module, "extern given=3; choice#0=0x5; get()"), "get() -> (0, 3)");
  EXPECT_EQ(interpret(module, "choice#0=0x5; get()", {.uninitialized = Uninitialized::Undefined}),
            "get() -> (5, 0)");
}

TEST_F(Programs, WhatHasNoSemanticsStopsOnlyTheRunsThatReachIt) {
  const mlir::ModuleOp module = modules.parse(R"(
    func.func @f(%c: i1) {
      scf.if %c {
        "mystery.op"() : () -> ()
      }
      return
    })");
  EXPECT_EQ(interpret(module, "f(false); f(true)"),
            "f(false)\nf(true) -> no semantics for 'mystery.op'");
}

} // namespace
} // namespace assay
