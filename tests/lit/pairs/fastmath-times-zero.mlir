// x * 0.0 becomes 0.0 under nnan and nsz: NaN results are poison and the sign of zero does not
// matter.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%x: f32) -> f32 {
  %z = arith.constant 0.0 : f32
  %r = arith.mulf %x, %z fastmath<nnan,nsz> : f32
  return %r : f32
}

//--- after.mlir
module {
  func.func @f(%arg0: f32) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    return %cst : f32
  }
}
