// arith.remui is declared always speculatable, so it is hoisted out of a loop that never runs and
// a zero divisor traps.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=loop-invariant-code-motion \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: loop-invariant-code-motion

//--- before.mlir
func.func @f(%n: index, %a: i32, %b: i32) -> i32 {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %r = scf.for %i = %z to %n step %one iter_args(%acc = %a) -> i32 {
    %q = arith.remui %a, %b : i32
    %s = arith.addi %acc, %q : i32
    scf.yield %s : i32
  }
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: index, %arg1: i32, %arg2: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = arith.remui %arg1, %arg2 : i32
    %1 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (i32) {
      %2 = arith.addi %arg4, %0 : i32
      scf.yield %2 : i32
    }
    return %1 : i32
  }
}
