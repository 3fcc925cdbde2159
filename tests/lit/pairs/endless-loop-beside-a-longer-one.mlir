// A loop that merely runs longer must not hide another that never ends.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%x: i32, %n: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c15 = arith.constant 15 : i32
  %u = arith.andi %n, %c15 : i32
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %r = arith.addi %u, %c0 : i32
  return %r : i32
}

//--- after.mlir
func.func @f(%x: i32, %n: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c15 = arith.constant 15 : i32
  %u = arith.andi %n, %c15 : i32
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %r = scf.for %i = %c0 to %u step %c1 iter_args(%s = %c0) -> i32 : i32 {
    %t = arith.addi %s, %c1 : i32
    scf.yield %t : i32
  }
 %c2 = arith.constant 2 : i32
 %is = arith.cmpi eq, %u, %c2 : i32
 %w = arith.andi %is, %rare : i1
 scf.while : () -> () { scf.condition(%w) } do { scf.yield }
  return %r : i32
}
