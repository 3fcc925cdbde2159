// The range of shli is taken from its corner values although bits are shifted out, so a comparison
// is folded to the wrong constant.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%x: i8) -> i1 {
  %two = arith.constant 2 : i8
  %z = arith.constant 0 : i8
  %s = arith.shli %x, %two : i8
  %k = arith.constant -50 : i8
  %c = arith.cmpi slt, %s, %k : i8
  return %c : i1
}

//--- after.mlir
module {
  func.func @f(%arg0: i8) -> i1 {
    %false = arith.constant false
    return %false : i1
  }
}
