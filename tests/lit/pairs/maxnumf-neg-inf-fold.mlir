// maxnumf(x, -inf) is folded to x, but for a NaN x the result must be -inf.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%x: f32) -> f32 {
  %c = arith.constant 0xFF800000 : f32
  %r = arith.maxnumf %x, %c : f32
  return %r : f32
}

//--- after.mlir
module {
  func.func @f(%arg0: f32) -> f32 {
    return %arg0 : f32
  }
}
