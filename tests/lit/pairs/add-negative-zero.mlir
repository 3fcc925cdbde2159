// x + (-0.0) is x for every x, both zeros included (NaN payloads aside).
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%x: f32) -> f32 {
  %z = arith.constant -0.0 : f32
  %r = arith.addf %x, %z : f32
  return %r : f32
}

//--- after.mlir
module {
  func.func @f(%arg0: f32) -> f32 {
    return %arg0 : f32
  }
}
