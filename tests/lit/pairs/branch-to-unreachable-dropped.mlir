// A branch whose one side is ub.unreachable is removed; taking that side was undefined behaviour.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^never, ^ok
^never:
  ub.unreachable
^ok:
  return %x : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i1, %arg1: i32) -> i32 {
    return %arg1 : i32
  }
}
