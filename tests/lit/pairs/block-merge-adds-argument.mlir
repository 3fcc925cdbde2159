// Two blocks that differ only in outside operands are merged and the operands chosen by selects;
// the division still sees only the pair of the taken path.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^l, ^r
^l:
  %x = arith.divui %b, %a : i32
  return %x : i32
^r:
  %y = arith.divui %a, %b : i32
  return %y : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %0 = arith.select %arg0, %arg2, %arg1 : i32
    %1 = arith.select %arg0, %arg1, %arg2 : i32
    %2 = arith.divui %0, %1 : i32
    return %2 : i32
  }
}
