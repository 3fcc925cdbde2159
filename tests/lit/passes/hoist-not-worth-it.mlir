// What is as cheap to make as to load gets no global.
// RUN: assay-opt %s --split-input-file --assay-hoist-const-exprs | FileCheck %s --implicit-check-not=util.global

// A fill.
// CHECK: linalg.fill
util.func public @zeros(%a: tensor<256x256xf32>, %b: tensor<256x256xf32>) -> tensor<256x256xf32> {
  %z = arith.constant 0.0 : f32
  %e = tensor.empty() : tensor<256x256xf32>
  %acc = linalg.fill ins(%z : f32) outs(%e : tensor<256x256xf32>) -> tensor<256x256xf32>
  %r = linalg.matmul ins(%a, %b : tensor<256x256xf32>, tensor<256x256xf32>) outs(%acc : tensor<256x256xf32>) -> tensor<256x256xf32>
  util.return %r : tensor<256x256xf32>
}

// -----

// A broadcast, an index sequence and a widening.
// CHECK: linalg.broadcast
// CHECK: linalg.index
// CHECK: arith.extf
func.func @f() -> (tensor<8x2xf32>, tensor<8xi32>, tensor<2xf64>) {
  %row = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %matrix = tensor.empty() : tensor<8x2xf32>
  %rows = linalg.broadcast ins(%row : tensor<2xf32>) outs(%matrix : tensor<8x2xf32>) dimensions = [0]
  %line = tensor.empty() : tensor<8xi32>
  %count = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%line : tensor<8xi32>) {
  ^bb0(%unused: i32):
    %i = linalg.index 0 : index
    %n = arith.index_cast %i : index to i32
    linalg.yield %n : i32
  } -> tensor<8xi32>
  %wide = arith.extf %row : tensor<2xf32> to tensor<2xf64>
  return %rows, %count, %wide : tensor<8x2xf32>, tensor<8xi32>, tensor<2xf64>
}
