// Two external declarations with the same type are treated as identical functions, so one call is
// redirected to the other.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func private @floorf(f32) -> f32
func.func private @ceilf(f32) -> f32
func.func @f(%x: f32) -> (f32, f32) {
  %a = func.call @floorf(%x) : (f32) -> f32
  %b = func.call @ceilf(%x) : (f32) -> f32
  return %a, %b : f32, f32
}

//--- after.mlir
module {
  func.func private @floorf(f32) -> f32
  func.func @f(%arg0: f32) -> (f32, f32) {
    %0 = call @floorf(%arg0) : (f32) -> f32
    %1 = call @floorf(%arg0) : (f32) -> f32
    return %0, %1 : f32, f32
  }
}
