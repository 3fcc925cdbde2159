// RUN: assay-opt --assay-optimize --split-input-file %s | FileCheck %s

// Other code defines a declared global, and may read and write it.
// CHECK-LABEL: func @declared
// CHECK: memref.store
// CHECK: memref.load
memref.global "private" @status : memref<i32>
memref.global "private" @ready : memref<i32>
func.func @declared(%x: i32) -> i32 {
  %status = memref.get_global @status : memref<i32>
  memref.store %x, %status[] : memref<i32>
  %ready = memref.get_global @ready : memref<i32>
  %r = memref.load %ready[] : memref<i32>
  return %r : i32
}

// -----

// An exported function may store after start-up.
// CHECK: util.global private mutable @count
util.global private mutable @count : i32
func.func private @exported(%x: i32) attributes {llvm.emit_c_interface} {
  util.global.store %x, @count : i32
  return
}
func.func @get() -> i32 {
  %r = util.global.load @count : i32
  return %r : i32
}

// -----

// CHECK: util.global private @weight
// CHECK: util.global private @bias
// CHECK-LABEL: func @elided
// CHECK-COUNT-2: arith.constant dense_resource
util.global private @weight = dense_resource<__elided__> : tensor<4xi32>
util.global private @bias = dense_resource<__elided__> : tensor<4xi32>
func.func @elided() -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %a = arith.constant dense_resource<__elided__> : tensor<4xi32>
  %b = arith.constant dense_resource<__elided__> : tensor<4xi32>
  %weight = util.global.load @weight : tensor<4xi32>
  %bias = util.global.load @bias : tensor<4xi32>
  return %a, %b, %weight, %bias : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

// -----

// CHECK-LABEL: module attributes {dlti.dl_spec
// CHECK: arith.index_cast
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> i64 {
    %big = arith.constant 4294967301 : index
    %r = arith.index_cast %big : index to i64
    return %r : i64
  }
}
