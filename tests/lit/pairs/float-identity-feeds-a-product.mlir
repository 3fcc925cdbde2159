// A folded identity leaves the same product, which needs no circuit.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%a: f32, %b: f32) -> f32 {
%c = arith.constant 1.0 : f32
%m = arith.mulf %a, %c : f32
%n = arith.divf %m, %b : f32
%r = arith.addf %n, %a : f32
 return %r : f32
}

//--- after.mlir
module {
  func.func @f(%arg0: f32, %arg1: f32) -> f32 {
    %0 = arith.divf %arg0, %arg1 : f32
    %1 = arith.addf %0, %arg0 : f32
    return %1 : f32
  }
}
