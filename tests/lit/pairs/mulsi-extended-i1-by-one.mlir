// In i1 the constant 1 is -1, but mulsi_extended(x, 1) is rewritten as if it were +1, so the high
// half becomes the sign of x.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%x: i1) -> (i1, i1) {
  %t = arith.constant true
  %lo, %hi = arith.mulsi_extended %x, %t : i1
  return %lo, %hi : i1, i1
}

//--- after.mlir
module {
  func.func @f(%arg0: i1) -> (i1, i1) {
    %false = arith.constant false
    %0 = arith.cmpi slt, %arg0, %false : i1
    return %arg0, %0 : i1, i1
  }
}
