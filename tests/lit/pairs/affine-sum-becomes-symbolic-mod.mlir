// x + ((x floordiv s) * s - 1) is mistaken for x - (x floordiv s) * s and becomes x mod s.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=canonicalize \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: pattern SimplifyAffineOp

//--- before.mlir
func.func @f(%x: index, %s: index) -> index {
  %last = affine.apply affine_map<(d0)[s0] -> ((d0 floordiv s0) * s0 - 1)>(%x)[%s]
  %r = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%x, %last)
  return %r : index
}

//--- after.mlir
#map = affine_map<()[s0, s1] -> (s1 mod s0)>
module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = affine.apply #map()[%arg1, %arg0]
    return %0 : index
  }
}
