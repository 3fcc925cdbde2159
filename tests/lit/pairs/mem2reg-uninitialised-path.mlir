// On the path with no store the source reads uninitialised memory, so the value chosen by the pass
// is allowed.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%c: i1, %x: i32) -> i32 {
  %m = memref.alloca() : memref<i32>
  cf.cond_br %c, ^set, ^get
^set:
  memref.store %x, %m[] : memref<i32>
  cf.br ^get
^get:
  %v = memref.load %m[] : memref<i32>
  return %v : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i1, %arg1: i32) -> i32 {
    %0 = ub.poison : i32
    cf.cond_br %arg0, ^bb1, ^bb2(%0 : i32)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg1 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    return %1 : i32
  }
}
