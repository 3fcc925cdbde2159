// ub = lb + 1 is taken to mean exactly one iteration even though the addition may wrap.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%x: i32, %lo: index) -> i32 {
  %one = arith.constant 1 : index
  %hi = arith.addi %lo, %one : index
  %r = scf.for %i = %lo to %hi step %one iter_args(%s = %x) -> i32 {
    %t = arith.addi %s, %s : i32
    scf.yield %t : i32
  }
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i32, %arg1: index) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32
    return %0 : i32
  }
}
