// The result of cmpf never gets a range, so a loop-carried value that depends on it keeps the
// range of its initial value.
// RUN: split-file %s %t
// RUN: exits 3 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}unknown

//--- before.mlir
func.func @f(%p: f32, %q: f32) -> i32 {
  %z = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  %g = arith.cmpf olt, %p, %q : f32
  %r = scf.while (%i = %z) : (i32) -> i32 {
    %c = arith.cmpi slt, %i, %three : i32
    scf.condition(%c) %i : i32
  } do {
  ^bb0(%j: i32):
    %d = arith.select %g, %one, %three : i32
    %n = arith.addi %j, %d : i32
    scf.yield %n : i32
  }
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: f32, %arg1: f32) -> i32 {
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.cmpf olt, %arg0, %arg1 : f32
    %1 = scf.while (%arg2 = %c0_i32) : (i32) -> i32 {
      scf.condition(%true) %arg2 : i32
    } do {
    ^bb0(%arg2: i32):
      %2 = arith.select %0, %c1_i32, %c3_i32 : i32
      %3 = arith.addi %arg2, %2 : i32
      scf.yield %3 : i32
    }
    return %1 : i32
  }
}
