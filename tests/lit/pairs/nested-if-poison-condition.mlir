// Nested scf.if ops are merged by and-ing their conditions, so the code branches on a poison inner
// condition that the source never looked at.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=canonicalize \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: pattern CombineNestedIfs

//--- before.mlir
func.func @f(%c: i1, %s: i8, %x: i32) -> i32 {
  %m = memref.alloca() : memref<i32>
  %z = arith.constant 0 : i32
  memref.store %z, %m[] : memref<i32>
  %one = arith.constant 1 : i8
  %sh = arith.shli %one, %s : i8
  %p = arith.trunci %sh : i8 to i1
  scf.if %c {
    scf.if %p {
      memref.store %x, %m[] : memref<i32>
    }
  }
  %r = memref.load %m[] : memref<i32>
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i1, %arg1: i8, %arg2: i32) -> i32 {
    %c1_i8 = arith.constant 1 : i8
    %c0_i32 = arith.constant 0 : i32
    %alloca = memref.alloca() : memref<i32>
    memref.store %c0_i32, %alloca[] : memref<i32>
    %0 = arith.shli %c1_i8, %arg1 : i8
    %1 = arith.trunci %0 : i8 to i1
    %2 = arith.andi %arg0, %1 : i1
    scf.if %2 {
      memref.store %arg2, %alloca[] : memref<i32>
    }
    %3 = memref.load %alloca[] : memref<i32>
    return %3 : i32
  }
}
