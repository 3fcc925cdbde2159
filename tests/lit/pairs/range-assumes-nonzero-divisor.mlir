// The remainder is below 6 for every divisor but zero, and zero is undefined behaviour.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%x: i32, %y: i32) -> i1 {
  %six = arith.constant 6 : i32
  %d = arith.minui %y, %six : i32
  %r = arith.remui %x, %d : i32
  %c = arith.cmpi ult, %r, %six : i32
  return %c : i1
}

//--- after.mlir
module {
  func.func @f(%arg0: i32, %arg1: i32) -> i1 {
    %true = arith.constant true
    return %true : i1
  }
}
