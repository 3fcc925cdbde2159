// A product that does not wrap cancels against its factor.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%a: i32, %b: i32) -> i32 {
%m = arith.muli %a, %b overflow<nsw> : i32
%r = arith.divsi %m, %b : i32
 return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    return %arg0 : i32
  }
}
