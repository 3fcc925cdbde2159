// select(c, x, poison) becomes x: where the source gives poison any value is allowed.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%c: i1, %x: i32) -> i32 {
  %p = ub.poison : i32
  %r = arith.select %c, %x, %p : i32
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i1, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
}
