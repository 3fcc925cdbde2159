// The index is dropped: in bounds every element is 6, and out of bounds the source is undefined.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%i: index) -> i32 {
  %t = arith.constant dense<6> : tensor<4xi32>
  %r = tensor.extract %t[%i] : tensor<4xi32>
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: index) -> i32 {
    %c6_i32 = arith.constant 6 : i32
    return %c6_i32 : i32
  }
}
