// The fold hooks of upstream ops that the checker has no semantics for are not called.
// RUN: assay-opt %s --split-input-file --allow-unregistered-dialect --assay-optimize | FileCheck %s

// (a - b) + b is not a.
// CHECK: complex.sub
// CHECK: complex.add
func.func @f(%ar: f32, %br: f32) -> f32 {
  %a = complex.create %ar, %ar : complex<f32>
  %b = complex.create %br, %br : complex<f32>
  %d = complex.sub %a, %b : complex<f32>
  %s = complex.add %d, %b : complex<f32>
  %r = complex.re %s : complex<f32>
  return %r : f32
}

// -----

// A float times zero need not be zero.
// CHECK: %[[R:.*]] = tosa.mul
// CHECK-NEXT: return %[[R]]
func.func @f(%a: tensor<1xf32>) -> tensor<1xf32> {
  %z = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %s = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %r = tosa.mul %a, %z, %s : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
  return %r : tensor<1xf32>
}

// -----

// Packing a splat keeps its padding.
// CHECK: linalg.pack {{.*}} padding_value
func.func @f(%pad: i32) -> tensor<2x4xi32> {
  %u = arith.constant dense<7> : tensor<6xi32>
  %d = tensor.empty() : tensor<2x4xi32>
  %p = linalg.pack %u padding_value(%pad : i32) inner_dims_pos = [0] inner_tiles = [4] into %d : tensor<6xi32> -> tensor<2x4xi32>
  return %p : tensor<2x4xi32>
}

// -----

// A round trip through a quantized type rounds.
// CHECK: quant.qcast
// CHECK-NEXT: quant.dcast
!q = !quant.uniform<i8:f32, 0.5>
func.func @f(%x: f32) -> f32 {
  %q = quant.qcast %x : f32 to !q
  %d = quant.dcast %q : !q to f32
  return %d : f32
}

// -----

// A scalable vector may be longer than its least size.
// CHECK: vector.transfer_read
// CHECK-NOT: in_bounds
// CHECK: return
func.func @f(%m: memref<4xf32>, %pad: f32) -> vector<[4]xf32> {
  %c0 = arith.constant 0 : index
  %v = vector.transfer_read %m[%c0], %pad : memref<4xf32>, vector<[4]xf32>
  return %v : vector<[4]xf32>
}
