// A loop-invariant factor of unknown sign is folded into bounds and step, so a negative factor
// leaves a loop that never runs.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=scf-for-loop-range-folding \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: scf-for-loop-range-folding

//--- before.mlir
func.func @f(%k: index) -> index {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %four = arith.constant 4 : index
  %r = scf.for %i = %z to %four step %one iter_args(%acc = %z) -> index {
    %m = arith.muli %i, %k : index
    %s = arith.addi %acc, %m : index
    scf.yield %s : index
  }
  return %r : index
}

//--- after.mlir
module {
  func.func @f(%arg0: index) -> index {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %0 = arith.muli %c0, %arg0 : index
    %1 = arith.muli %c4, %arg0 : index
    %2 = arith.muli %c1, %arg0 : index
    %3 = scf.for %arg1 = %0 to %1 step %2 iter_args(%arg2 = %c0) -> (index) {
      %4 = arith.addi %arg2, %arg1 : index
      scf.yield %4 : index
    }
    return %3 : index
  }
}
