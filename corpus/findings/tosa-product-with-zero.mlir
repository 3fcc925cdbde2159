// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([inf], [0])"
// signature: "wrong: value by the fold of tosa.mul"
// reason: "element [0] of result 0 of f([inf], [0]): before, nan; after, 0.0"
// before: "nan"
// after: "0.0"
// elements: "1 of 1 element differs, at [0]"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: the fold of tosa.mul"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xi8>) -> tensor<1xf32> {
// |     %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// |     %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
// |     return %0 : tensor<1xf32>
// |   }
// | }

module {
  func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<1xi8>) -> tensor<1xf32> {
    %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %0 = tosa.mul %arg0, %cst, %arg1 : (tensor<1xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
