// RUN: mlir-opt %s --arith-expand | FileCheck %s

// CHECK-NOT: arith.minimumf
func.func @minimum(%a: f32, %b: f32) -> f32 {
  %r = arith.minimumf %a, %b : f32
  return %r : f32
}
