// (-a) * (-b) equals a * b exactly; only the sign of a NaN can differ, and that is unspecified.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%a: f32, %b: f32) -> f32 {
  %x = arith.negf %a : f32
  %y = arith.negf %b : f32
  %r = arith.mulf %x, %y : f32
  return %r : f32
}

//--- after.mlir
module {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.mulf %arg0, %arg1 : f32
    return %0 : f32
  }
}
