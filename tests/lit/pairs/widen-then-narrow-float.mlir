// Extending is exact, so truncating back returns the value (signalling NaNs aside).
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%a: f32) -> f32 {
  %x = arith.extf %a : f32 to f64
  %r = arith.truncf %x : f64 to f32
  return %r : f32
}

//--- after.mlir
module {
  func.func @f(%arg0: f32) -> f32 {
    return %arg0 : f32
  }
}
