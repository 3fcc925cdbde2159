// maximumf(x, -inf) is x even for NaN, unlike the same fold on maxnumf.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%x: f32) -> f32 {
  %n = arith.constant 0xFF800000 : f32
  %r = arith.maximumf %x, %n : f32
  return %r : f32
}

//--- after.mlir
module {
  func.func @f(%arg0: f32) -> f32 {
    return %arg0 : f32
  }
}
