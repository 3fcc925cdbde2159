// The division now runs on fewer paths, so the output has less undefined behaviour than the
// source.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%c: i1, %a: i32, %b: i32) -> i32 {
  %q = arith.divui %a, %b : i32
  %r = scf.if %c -> i32 {
    scf.yield %q : i32
  } else {
    scf.yield %a : i32
  }
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %0 = scf.if %arg0 -> (i32) {
      %1 = arith.divui %arg1, %arg2 : i32
      scf.yield %1 : i32
    } else {
      scf.yield %arg1 : i32
    }
    return %0 : i32
  }
}
