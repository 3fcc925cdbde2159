// (a * b) / b is a because nsw makes overflow poison and b = 0 is undefined behaviour.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%a: i8, %b: i8) -> i8 {
  %m = arith.muli %a, %b overflow<nsw> : i8
  %r = arith.divsi %m, %b : i8
  return %r : i8
}

//--- after.mlir
module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    return %arg0 : i8
  }
}
