// The current expansion is right for all inputs, the minimum value included, and adds no new
// overflowing division.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%a: i8, %b: i8) -> i8 {
  %r = arith.ceildivsi %a, %b : i8
  return %r : i8
}

//--- after.mlir
module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.divsi %arg0, %arg1 : i8
    %1 = arith.muli %0, %arg1 : i8
    %2 = arith.cmpi ne, %arg0, %1 : i8
    %3 = arith.cmpi slt, %arg0, %c0_i8 : i8
    %4 = arith.cmpi slt, %arg1, %c0_i8 : i8
    %5 = arith.cmpi eq, %3, %4 : i1
    %6 = arith.andi %2, %5 : i1
    %7 = arith.addi %0, %c1_i8 : i8
    %8 = arith.select %6, %7, %0 : i8
    return %8 : i8
  }
}
