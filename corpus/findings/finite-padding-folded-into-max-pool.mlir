// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([[[[-inf]]]])"
// signature: "wrong: value by pattern FoldPadToTensorOp"
// reason: "element [0, 0, 0, 0] of result 0 of f([[[[-inf]]]]): before, -3.4028235e+38; after, -inf"
// before: "-3.4028235e+38"
// after: "-inf"
// elements: "1 of 1 element differs, at [0, 0, 0, 0]"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern FoldPadToTensorOp on tosa.max_pool2d"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
// |     %0 = tosa.const_shape  {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// |     %cst = arith.constant dense<-3.40282347E+38> : tensor<1xf32>
// |     %1 = tosa.pad %arg0, %0, %cst : (tensor<1x1x1x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x2x1x1xf32>
// |     %2 = tosa.max_pool2d %arg0 {kernel = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
// |     return %2 : tensor<1x1x1x1xf32>
// |   }
// | }

module {
  func.func @f(%arg0: tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32> {
    %0 = tosa.const_shape  {values = dense<[0, 0, 1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
    %cst = arith.constant dense<-3.40282347E+38> : tensor<1xf32>
    %1 = tosa.pad %arg0, %0, %cst : (tensor<1x1x1x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x2x1x1xf32>
    %2 = tosa.max_pool2d %1 {kernel = array<i64: 2, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x1x1xf32>) -> tensor<1x1x1x1xf32>
    return %2 : tensor<1x1x1x1xf32>
  }
}
