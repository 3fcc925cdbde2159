// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "func.func(tosa-to-linalg)"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([inf, inf])"
// signature: "wrong: value by pattern ReduceConverter"
// reason: "element [0] of result 0 of f([inf, inf]): before, inf; after, 3.4028235e+38"
// before: "inf"
// after: "3.4028235e+38"
// elements: "1 of 1 element differs, at [0]"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "tosa-to-linalg: pattern ReduceConverter on tosa.reduce_min"
// Just before that step
// | module {
// |   func.func @f(%arg0: tensor<2xf32>) -> tensor<1xf32> {
// |     %0 = tensor.empty() : tensor<f32>
// |     %cst = arith.constant 3.40282347E+38 : f32
// |     %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<f32>) -> tensor<f32>
// |     %reduced = linalg.reduce ins(%arg0 : tensor<2xf32>) outs(%1 : tensor<f32>) dimensions = [0] 
// |       (%in: f32, %init: f32) {
// |         %3 = arith.minimumf %in, %init : f32
// |         linalg.yield %3 : f32
// |       }
// |     %expanded = tensor.expand_shape %reduced [] output_shape [1] : tensor<f32> into tensor<1xf32>
// |     %2 = tosa.reduce_min %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
// |     return %2 : tensor<1xf32>
// |   }
// | }
// Just after it
// | module {
// |   func.func @f(%arg0: tensor<2xf32>) -> tensor<1xf32> {
// |     %0 = tensor.empty() : tensor<f32>
// |     %cst = arith.constant 3.40282347E+38 : f32
// |     %1 = linalg.fill ins(%cst : f32) outs(%0 : tensor<f32>) -> tensor<f32>
// |     %reduced = linalg.reduce ins(%arg0 : tensor<2xf32>) outs(%1 : tensor<f32>) dimensions = [0] 
// |       (%in: f32, %init: f32) {
// |         %2 = arith.minimumf %in, %init : f32
// |         linalg.yield %2 : f32
// |       }
// |     %expanded = tensor.expand_shape %reduced [] output_shape [1] : tensor<f32> into tensor<1xf32>
// |     return %expanded : tensor<1xf32>
// |   }
// | }

module {
  func.func @f(%arg0: tensor<2xf32>) -> tensor<1xf32> {
    %0 = tosa.reduce_min %arg0 {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
