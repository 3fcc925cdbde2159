#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
module {
  util.global private @weight = dense_resource<__elided___3> : tensor<4xi32>
  util.global private @bias = dense_resource<__elided___3> : tensor<4xi32>
  func.func @elided() -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<2x2xf32, #sparse>) {
    %0 = tensor.empty() : tensor<2x2xf32, #sparse>
    %cst = arith.constant dense_resource<__elided___3> : tensor<4xi32>
    %cst_0 = arith.constant dense_resource<__elided___3> : tensor<4xi32>
    %weight = util.global.load @weight : tensor<4xi32>
    %bias = util.global.load @bias : tensor<4xi32>
    return %cst, %cst_0, %weight, %bias, %0 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<2x2xf32, #sparse>
  }
}
