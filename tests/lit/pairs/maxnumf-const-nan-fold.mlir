// The maxnumf constant folder uses the NaN-propagating maximum.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f() -> f32 {
  %n = arith.constant 0x7FC00000 : f32
  %c = arith.constant 2.5 : f32
  %r = arith.maxnumf %n, %c : f32
  return %r : f32
}

//--- after.mlir
module {
  func.func @f() -> f32 {
    %cst = arith.constant 0x7FC00000 : f32
    return %cst : f32
  }
}
