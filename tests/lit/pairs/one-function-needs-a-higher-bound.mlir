// Another function fits the bound, but the changed one needs more iterations to return.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private mutable @g = 0 : i32
util.func public @get() -> i32 { %v = util.global.load @g : i32
 util.return %v : i32 }
util.func public @step(%x: i32, %n: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c8 = arith.constant 8 : i32
  %u = arith.ori %n, %c8 : i32
  %c15 = arith.constant 15 : i32
  %ub = arith.andi %u, %c15 : i32
  %g = util.global.load @g : i32
  %t:2 = scf.while (%i = %ub, %s = %g) : (i32, i32) -> (i32, i32) {
    %c = arith.cmpi ne, %i, %c0 : i32
    scf.condition(%c) %i, %s : i32, i32
  } do { ^b(%i: i32, %s: i32):
    %j = arith.subi %i, %c1 : i32
    %s2 = arith.addi %s, %c1 : i32
    scf.yield %j, %s2 : i32, i32 }
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %r = arith.select %rare, %c0, %t#1 : i32
  util.global.store %r, @g : i32
  util.return
}

//--- after.mlir
util.global private mutable @g = 0 : i32
util.func public @get() -> i32 { %v = util.global.load @g : i32
 util.return %v : i32 }
util.func public @step(%x: i32, %n: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c8 = arith.constant 8 : i32
  %u = arith.ori %n, %c8 : i32
  %c15 = arith.constant 15 : i32
  %ub = arith.andi %u, %c15 : i32
  %g = util.global.load @g : i32
  %t:2 = scf.while (%i = %ub, %s = %g) : (i32, i32) -> (i32, i32) {
    %c = arith.cmpi ne, %i, %c0 : i32
    scf.condition(%c) %i, %s : i32, i32
  } do { ^b(%i: i32, %s: i32):
    %j = arith.subi %i, %c1 : i32
    %s2 = arith.addi %s, %c1 : i32
    scf.yield %j, %s2 : i32, i32 }
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %r = arith.select %rare, %c1, %t#1 : i32
  util.global.store %r, @g : i32
  util.return
}
