// Each is undefined if it runs, which its verifier does not see. It must not move to start-up.
// RUN: assay-opt %s --assay-hoist-const-exprs | FileCheck %s --implicit-check-not=util.initializer

// CHECK: tensor.expand_shape
func.func @expand() -> tensor<1x2xi8> {
  %pair = arith.constant dense<[1, 2]> : tensor<2xi8>
  %row = tensor.expand_shape %pair [[0, 1]] output_shape [0, 2] : tensor<2xi8> into tensor<1x2xi8>
  return %row : tensor<1x2xi8>
}

// CHECK: tensor.reshape
func.func @reshape() -> tensor<1x2xi8> {
  %pair = arith.constant dense<[1, 2]> : tensor<2xi8>
  %sizes = arith.constant dense<[3, 2]> : tensor<2xi32>
  %row = tensor.reshape %pair(%sizes) : (tensor<2xi8>, tensor<2xi32>) -> tensor<1x2xi8>
  return %row : tensor<1x2xi8>
}
