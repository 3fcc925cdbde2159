// A possibly poison shift times zero becomes 0, which refines poison.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%x: i32, %s: i32) -> i32 {
  %z = arith.constant 0 : i32
  %p = arith.shli %x, %s : i32
  %r = arith.muli %p, %z : i32
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32 : i32
  }
}
