// i8 -> index -> i8 loses nothing, unlike the opposite round trip.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%a: i8) -> i8 {
  %w = arith.index_cast %a : i8 to index
  %r = arith.index_cast %w : index to i8
  return %r : i8
}

//--- after.mlir
module {
  func.func @f(%arg0: i8) -> i8 {
    return %arg0 : i8
  }
}
