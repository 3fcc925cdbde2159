// When x equals x floordiv c the flattener overwrites a coefficient instead of adding to it, so x
// mod c is simplified wrongly.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%a: index) -> index {
  %r = affine.apply affine_map<(d0) -> (((d0 - (d0 + 3)) floordiv 4) mod 4)>(%a)
  return %r : index
}

//--- after.mlir
module {
  func.func @f(%arg0: index) -> index {
    %c4 = arith.constant 4 : index
    return %c4 : index
  }
}
