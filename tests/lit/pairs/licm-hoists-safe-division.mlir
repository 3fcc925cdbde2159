// Division by the constant 7 can neither divide by zero nor overflow, so it may be speculated.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%n: index, %a: i32) -> i32 {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %k = arith.constant 7 : i32
  %r = scf.for %i = %z to %n step %one iter_args(%acc = %a) -> i32 {
    %q = arith.divsi %a, %k : i32
    %s = arith.addi %acc, %q : i32
    scf.yield %s : i32
  }
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: index, %arg1: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c7_i32 = arith.constant 7 : i32
    %0 = arith.divsi %arg1, %c7_i32 : i32
    %1 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %arg1) -> (i32) {
      %2 = arith.addi %arg3, %0 : i32
      scf.yield %2 : i32
    }
    return %1 : i32
  }
}
