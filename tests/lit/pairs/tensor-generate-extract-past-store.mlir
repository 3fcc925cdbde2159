// The body of tensor.generate is re-evaluated at the extract, after memory it reads has changed.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=canonicalize \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: pattern ExtractFromTensorGenerate

//--- before.mlir
func.func @f(%a: i32, %b: i32) -> i32 {
  %m = memref.alloca() : memref<i32>
  %z = arith.constant 0 : index
  memref.store %a, %m[] : memref<i32>
  %t = tensor.generate {
  ^bb0(%i: index):
    %v = memref.load %m[] : memref<i32>
    tensor.yield %v : i32
  } : tensor<2xi32>
  memref.store %b, %m[] : memref<i32>
  %r = tensor.extract %t[%z] : tensor<2xi32>
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %alloca = memref.alloca() : memref<i32>
    memref.store %arg0, %alloca[] : memref<i32>
    memref.store %arg1, %alloca[] : memref<i32>
    %0 = memref.load %alloca[] : memref<i32>
    return %0 : i32
  }
}
