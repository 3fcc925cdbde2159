// index -> i8 -> index with the signed index_cast is folded to the original value, losing the
// truncation and sign extension.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=canonicalize \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: pattern IndexCastOfIndexCast

//--- before.mlir
func.func @f(%x: index) -> index {
  %n = arith.index_cast %x : index to i8
  %w = arith.index_cast %n : i8 to index
  return %w : index
}

//--- after.mlir
module {
  func.func @f(%arg0: index) -> index {
    return %arg0 : index
  }
}
