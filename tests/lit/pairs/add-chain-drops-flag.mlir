// The merged addition has no nsw, so it is defined wherever the source is and more.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%x: i8) -> i8 {
  %a = arith.constant 90 : i8
  %b = arith.constant 110 : i8
  %s = arith.addi %x, %a overflow<nsw> : i8
  %t = arith.addi %s, %b : i8
  return %t : i8
}

//--- after.mlir
module {
  func.func @f(%arg0: i8) -> i8 {
    %c-56_i8 = arith.constant -56 : i8
    %0 = arith.addi %arg0, %c-56_i8 : i8
    return %0 : i8
  }
}
