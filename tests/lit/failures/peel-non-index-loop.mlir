// Peeling builds an affine.apply on the bounds of a loop whose induction type is not index.
// RUN: exits 1 assay check %s --tool='mlir-opt --scf-for-loop-peeling' | FileCheck %s
// RUN: exits 1 assay check %s --passes=scf-for-loop-peeling | FileCheck %s
// RUN: assay reduce %s --passes=scf-for-loop-peeling -o %t | FileCheck %s --check-prefixes=CHECK,BLAME
// CHECK: {{^}}invalid
// BLAME: blame: scf-for-loop-peeling

func.func @f(%n: i32) -> i32 {
  %z = arith.constant 0 : i32
  %st = arith.constant 3 : i32
  %r = scf.for %i = %z to %n step %st iter_args(%s = %z) -> i32 : i32 {
    %t = arith.addi %s, %i : i32
    scf.yield %t : i32
  }
  return %r : i32
}
