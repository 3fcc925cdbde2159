// An unused effect-free loop may be deleted although it may never end; after.mlir is the output of
// mlir-opt 22.1.8 --canonicalize.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %two = arith.constant 2 : i32
  %r = scf.while (%i = %x) : (i32) -> i32 {
    %more = arith.cmpi ne, %i, %zero : i32
    scf.condition(%more) %i : i32
  } do {
  ^body(%j: i32):
    %next = arith.addi %j, %two : i32
    scf.yield %next : i32
  }
  return %x : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i32) -> i32 {
    return %arg0 : i32
  }
}
