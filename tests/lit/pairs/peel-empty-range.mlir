// For ub < lb the split point ub - (ub - lb) mod step lies below ub, so the peeled tail runs an
// iteration the source never had.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=scf-for-loop-peeling \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: scf-for-loop-peeling: pattern ForLoopPeelingPattern

//--- before.mlir
func.func @f(%lo: index, %hi: index) -> index {
  %z = arith.constant 0 : index
  %st = arith.constant 4 : index
  %r = scf.for %i = %lo to %hi step %st iter_args(%acc = %z) -> index {
    %s = arith.addi %acc, %i : index
    scf.yield %s : index
  }
  return %r : index
}

//--- after.mlir
#map = affine_map<()[s0, s1, s2] -> (s1 - (s1 - s0) mod s2)>
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %0 = affine.apply #map()[%arg0, %arg1, %c4]
    %1 = scf.for %arg2 = %arg0 to %0 step %c4 iter_args(%arg3 = %c0) -> (index) {
      %3 = arith.addi %arg3, %arg2 : index
      scf.yield %3 : index
    }
    %2 = scf.for %arg2 = %0 to %arg1 step %c4 iter_args(%arg3 = %1) -> (index) {
      %3 = arith.addi %arg3, %arg2 : index
      scf.yield %3 : index
    }
    return %2 : index
  }
}
