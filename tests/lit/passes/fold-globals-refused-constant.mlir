// A branch stays if its value would be a step that the verifier refuses.
// RUN: assay-opt %s --assay-fold-globals | FileCheck %s --implicit-check-not=util.global

// CHECK-LABEL: @step(
// CHECK: scf.if
// CHECK: scf.if
// CHECK: scf.parallel
util.global private @flag = true
func.func @step(%run: i1, %n: index, %x: i32, %m: memref<?xi32>) {
  %flag = util.global.load @flag : i1
  %zero = arith.constant 0 : index
  %step = scf.if %flag -> index {
    scf.yield %zero : index
  } else {
    scf.yield %n : index
  }
  scf.if %run {
    scf.parallel (%i) = (%zero) to (%n) step (%step) {
      memref.store %x, %m[%i] : memref<?xi32>
    }
  }
  return
}
