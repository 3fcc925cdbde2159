// RUN: assay-opt --split-input-file --assay-hoist-const-exprs %s | FileCheck %s
// RUN: assay check %s --passes=assay-hoist-const-exprs --require=proved

// A later hoist reloads an earlier one, and a truth value is not kept.
// CHECK-LABEL: util.global private @k
// CHECK-NEXT: util.global private @__hoisted_i32 : i32
// CHECK-NEXT: util.initializer
// CHECK-NEXT: util.global.load @k
// CHECK-NEXT: arith.muli
// CHECK: util.global private @__hoisted_i32_0 : i32
// CHECK-NEXT: util.initializer
// CHECK: util.global.load @__hoisted_i32 :
// CHECK: arith.divsi
// CHECK: util.func public @tree
// CHECK-NEXT: %[[SQUARE:.*]] = util.global.load immutable @__hoisted_i32 :
// CHECK-NEXT: %[[THIRD:.*]] = util.global.load immutable @__hoisted_i32_0 :
// CHECK-NEXT: arith.cmpi slt, %[[SQUARE]], %[[THIRD]]
// CHECK-NEXT: arith.addi %arg0, %[[THIRD]]
util.global private @k = 20 : i32
util.func @tree(%x: i32) -> (i1, i32) {
  %k = util.global.load @k : i32
  %three = arith.constant 3 : i32
  %square = arith.muli %k, %k : i32
  %third = arith.divsi %square, %three : i32
  %less = arith.cmpi slt, %square, %third : i32
  %sum = arith.addi %x, %third : i32
  util.return %less, %sum : i1, i32
}

// -----

// What could fail, or never end, stays behind its guard, whatever MLIR declares.
// CHECK-LABEL: util.global private @zero
// CHECK-NOT: util.initializer
util.global private @zero = 0 : i32
util.func @guarded(%c: i1) -> (i32, i32, i32) {
  %zero = util.global.load @zero : i32
  %r:3 = scf.if %c -> (i32, i32, i32) {
    %rest = arith.remui %zero, %zero : i32
    %poison = ub.poison : i1
    %picked = scf.if %poison -> i32 {
      scf.yield %zero : i32
    } else {
      scf.yield %zero : i32
    }
    %true = arith.constant true
    %spun = scf.while : () -> i32 {
      scf.condition(%true) %zero : i32
    } do {
    ^body(%unused: i32):
      scf.yield
    }
    scf.yield %rest, %picked, %spun : i32, i32, i32
  } else {
    scf.yield %zero, %zero, %zero : i32, i32, i32
  }
  util.return %r#0, %r#1, %r#2 : i32, i32, i32
}

// -----

// The new initializer follows the one that sets its root. Nothing leaves a function that start-up
// calls, and a region that captures an argument is no const-expr.
// CHECK-LABEL: util.func public @early
// CHECK-NEXT: util.global.load immutable @__hoisted_i32
// CHECK-NEXT: arith.constant true
// CHECK-NEXT: scf.if
// CHECK: util.func private @helper
// CHECK: arith.addi
// CHECK: util.global.store %{{.*}}, @late
// CHECK: util.global private @__hoisted_i32
// CHECK-NOT: __hoisted_i32_0
util.global private @late : i32
util.func @early(%x: i32) -> i32 {
  %late = util.global.load immutable @late : i32
  %twice = arith.addi %late, %late : i32
  %true = arith.constant true
  %r = scf.if %true -> i32 {
    scf.yield %x : i32
  } else {
    scf.yield %twice : i32
  }
  util.return %r : i32
}
util.func private @helper() -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  util.return %two : i32
}
util.initializer {
  %v = util.call @helper() : () -> i32
  util.global.store %v, @late : i32
  util.return
}

// -----

// An op that chooses a sign is computed once, for both its users.
// CHECK-LABEL: util.global private @f
// CHECK: arith.negf
// CHECK-NOT: arith.negf
util.global private @f = 0.0 : f32
util.func @shared() -> (f32, f32) {
  %f = util.global.load @f : f32
  %either = arith.negf %f fastmath<nsz> : f32
  %a = arith.addf %either, %either : f32
  %b = arith.mulf %either, %f : f32
  util.return %a, %b : f32, f32
}
