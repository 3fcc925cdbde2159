// affine.apply with a mod by a symbol is treated as speculatable and hoisted out of a loop that
// never runs.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=loop-invariant-code-motion \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: loop-invariant-code-motion

//--- before.mlir
func.func @f(%n: index, %a: index, %b: index) -> index {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %r = scf.for %i = %z to %n step %one iter_args(%acc = %a) -> index {
    %q = affine.apply affine_map<()[s0, s1] -> (s0 mod s1)>()[%a, %b]
    %s = arith.addi %acc, %q : index
    scf.yield %s : index
  }
  return %r : index
}

//--- after.mlir
#map = affine_map<()[s0, s1] -> (s0 mod s1)>
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %0 = affine.apply #map()[%arg1, %arg2]
    %1 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (index) {
      %2 = arith.addi %arg4, %0 : index
      scf.yield %2 : index
    }
    return %1 : index
  }
}
