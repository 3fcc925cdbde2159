// The call in between does not touch the global, so the first store is dead and the load can be
// forwarded.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
ml_program.global private mutable @g(0 : i32) : i32
func.func private @twice(%v: i32) -> i32 {
  %r = arith.addi %v, %v : i32
  return %r : i32
}
func.func @f(%a: i32, %b: i32) -> i32 {
  ml_program.global_store @g = %a : i32
  %t = func.call @twice(%b) : (i32) -> i32
  ml_program.global_store @g = %t : i32
  %r = ml_program.global_load @g : i32
  return %r : i32
}

//--- after.mlir
module {
  ml_program.global private mutable @g(0 : i32) : i32
  func.func private @twice(%arg0: i32) -> i32 {
    %0 = arith.addi %arg0, %arg0 : i32
    return %0 : i32
  }
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %0 = call @twice(%arg1) : (i32) -> i32
    ml_program.global_store @g = %0 : i32
    return %0 : i32
  }
}
