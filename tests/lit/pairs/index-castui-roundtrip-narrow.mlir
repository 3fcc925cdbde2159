// index -> i16 -> index with index_castui is folded to the original value although the first cast
// drops the high bits.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=canonicalize \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: pattern IndexCastUIOfIndexCastUI

//--- before.mlir
func.func @f(%x: index) -> index {
  %n = arith.index_castui %x : index to i16
  %w = arith.index_castui %n : i16 to index
  return %w : index
}

//--- after.mlir
module {
  func.func @f(%arg0: index) -> index {
    return %arg0 : index
  }
}
