// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "func.func(tosa-to-linalg-named)"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([[[[-inf]]]])"
// signature: "wrong: value by pattern MaxPool2dConverter"
// reason: "element [0, 0, 0, 0] of result 0 of f([[[[-inf]]]]): before, -inf; after, -3.4028235e+38"
// before: "-inf"
// after: "-3.4028235e+38"
// elements: "1 of 1 element differs, at [0, 0, 0, 0]"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "tosa-to-linalg-named: pattern MaxPool2dConverter on tosa.max_pool2d"
// Just before that step
// | module {
// |   func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
// |     %cst = arith.constant -3.40282347E+38 : f32
// |     %0 = tensor.empty() : tensor<1x1x1x1xf32>
// |     %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// |     %2 = tensor.empty() : tensor<1x1xf32>
// |     %3 = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%arg0, %2 : tensor<1x1x1x1xf32>, tensor<1x1xf32>) outs(%1 : tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// |     %4 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// |     return %4 : tensor<1x1x1x1xf32>
// |   }
// | }
// Just after it
// | module {
// |   func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
// |     %cst = arith.constant -3.40282347E+38 : f32
// |     %0 = tensor.empty() : tensor<1x1x1x1xf32>
// |     %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// |     %2 = tensor.empty() : tensor<1x1xf32>
// |     %3 = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%arg0, %2 : tensor<1x1x1x1xf32>, tensor<1x1xf32>) outs(%1 : tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// |     return %3 : tensor<1x1x1x1xf32>
// |   }
// | }

module {
  func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
    return %0 : tensor<1x1x1x1xf32>
  }
}
