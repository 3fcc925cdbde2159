// A global that folds takes the code that it guards with it.
// RUN: assay-opt %s --split-input-file --assay-fold-globals | FileCheck %s --implicit-check-not=util.global
// RUN: assay check %s --passes=assay-fold-globals
// RUN: assay check %s --passes=assay-optimize

// A flag guards the only store.
// CHECK-LABEL: @f(
// CHECK-NEXT: %[[ZERO:.*]] = arith.constant 0
// CHECK-NEXT: util.return %[[ZERO]]
util.global private @debug = false
util.global private mutable @log = 0 : i32
util.func public @f(%x: i32) -> i32 {
  %d = util.global.load @debug : i1
  scf.if %d {
    util.global.store %x, @log : i32
  }
  %v = util.global.load @log : i32
  util.return %v : i32
}

// -----

// A load goes through a known address.
// CHECK-LABEL: @f(
// CHECK-NEXT: %[[K:.*]] = arith.constant 3
// CHECK-NEXT: util.return %[[K]]
util.global private mutable @k = 3 : i32
util.func public @f(%x: i32) -> i32 {
  %p = util.global.address @k : !util.ptr<i32>
  %v = util.global.load.indirect %p : !util.ptr<i32> -> i32
  util.return %v : i32
}

// -----

// A store goes through one, and writes back what it loaded.
// CHECK-LABEL: @keep(
// CHECK-NEXT: %[[K:.*]] = arith.constant 4
// CHECK-NEXT: util.return %[[K]]
util.global private mutable @g = 4 : i32
util.func @keep() -> i32 {
  %p = util.global.address @g : !util.ptr<i32>
  %v = util.global.load @g : i32
  util.global.store.indirect %v, %p : i32 -> !util.ptr<i32>
  util.return %v : i32
}

// -----

// Each branch decides the next, past a dead loop.
// CHECK-LABEL: @blocks(
// CHECK-NEXT: util.return %arg0
util.global private @mode = 2 : i32
util.global private mutable @trace = 0 : i32
util.func @blocks(%x: i32, %again: i1) -> i32 {
  %mode = util.global.load @mode : i32
  %true = arith.constant true
  cf.switch %mode : i32, [default: ^loop, 1: ^loop, 2: ^join(%true : i1)]
^loop:
  util.global.store %x, @trace : i32
  cf.cond_br %again, ^loop, ^join(%again : i1)
^join(%c: i1):
  cf.assert %c, "never"
  cf.cond_br %c, ^end(%x : i32), ^other
^other:
  %trace = util.global.load @trace : i32
  cf.br ^end(%trace : i32)
^end(%r: i32):
  util.return %r : i32
}

// -----

// Loops run once or never.
// CHECK-LABEL: @loops(
// CHECK-NEXT: %[[R:.*]] = arith.muli %arg0, %arg0
// CHECK-NEXT: return %[[R]]
util.global private @none = 0 : index
util.global private @one = 1 : index
func.func @loops(%x: i32, %m: memref<i32>) -> i32 {
  %none = util.global.load @none : index
  %one = util.global.load @one : index
  scf.for %i = %none to %none step %one {
    memref.store %x, %m[] : memref<i32>
  }
  scf.parallel (%i, %j) = (%none, %one) to (%one, %none) step (%one, %one) {
    memref.store %x, %m[] : memref<i32>
  }
  scf.forall (%i) in (%none) {
    memref.store %x, %m[] : memref<i32>
  }
  affine.for %i = 0 to %none {
    memref.store %x, %m[] : memref<i32>
  }
  affine.if affine_set<()[n] : (n - 2 >= 0)>()[%one] {
    memref.store %x, %m[] : memref<i32>
  }
  %more = arith.cmpi ugt, %none, %one : index
  %same = scf.while (%a = %x) : (i32) -> i32 {
    scf.condition(%more) %a : i32
  } do {
  ^bb0(%b: i32):
    memref.store %b, %m[] : memref<i32>
    scf.yield %b : i32
  }
  %square = scf.for %i = %none to %one step %one iter_args(%a = %same) -> i32 {
    %r = scf.index_switch %i -> i32
    case 0 {
      %p = arith.muli %a, %a : i32
      scf.yield %p : i32
    }
    default {
      scf.yield %a : i32
    }
    scf.yield %r : i32
  }
  return %square : i32
}

// -----

// -1 is a large bound if it is unsigned.
// CHECK-LABEL: @unsigned(
// CHECK: scf.for unsigned
util.global private @end = -1 : i2
func.func @unsigned(%x: i2) -> i2 {
  %end = util.global.load @end : i2
  %zero = arith.constant 0 : i2
  %one = arith.constant 1 : i2
  %r = scf.for unsigned %i = %zero to %end step %one iter_args(%a = %x) -> i2 : i2 {
    %n = arith.addi %a, %i : i2
    scf.yield %n : i2
  }
  return %r : i2
}
