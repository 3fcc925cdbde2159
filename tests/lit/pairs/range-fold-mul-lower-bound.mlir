// Folding iv * c into the loop range scales the upper bound and step but not the lower bound.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%lo: index, %hi: index) -> index {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %five = arith.constant 5 : index
  %r = scf.for %i = %lo to %hi step %one iter_args(%acc = %z) -> index {
    %m = arith.muli %i, %five : index
    %s = arith.addi %acc, %m : index
    scf.yield %s : index
  }
  return %r : index
}

//--- after.mlir
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c5 = arith.constant 5 : index
    %0 = arith.muli %arg1, %c5 : index
    %1 = arith.muli %c1, %c5 : index
    %2 = scf.for %arg2 = %arg0 to %0 step %1 iter_args(%arg3 = %c0) -> (index) {
      %3 = arith.addi %arg3, %arg2 : index
      scf.yield %3 : index
    }
    return %2 : index
  }
}
