// x + (x floordiv c - c) is mistaken for the idiom x - (x floordiv c) * c and becomes x mod c.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%a: index) -> index {
  %q = affine.apply affine_map<(d0) -> (d0 floordiv 4 - 4)>(%a)
  %r = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%a, %q)
  %one = arith.constant 1 : index
  %s = arith.addi %r, %one : index
  return %s : index
}

//--- after.mlir
#map = affine_map<()[s0] -> (s0 mod 4)>
module {
  func.func @f(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    %0 = affine.apply #map()[%arg0]
    %1 = arith.addi %0, %c1 : index
    return %1 : index
  }
}
