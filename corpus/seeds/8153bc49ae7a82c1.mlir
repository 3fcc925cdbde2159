#map = affine_map<(d0) -> (d0)>
module {
  func.func @f() -> (tensor<8x2xf32>, tensor<8xi32>, tensor<2xf64>) {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %0 = tensor.empty() : tensor<8x2xf32>
    %broadcasted = linalg.broadcast ins(%cst : tensor<2xf32>) outs(%0 : tensor<8x2xf32>) dimensions = [0] 
    %1 = tensor.empty() : tensor<8xi32>
    %2 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%1 : tensor<8xi32>) {
    ^bb0(%out: i32):
      %5 = linalg.index 0 : index
      %6 = arith.index_cast %5 : index to i32
      linalg.yield %6 : i32
    } -> tensor<8xi32>
    %3 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%2 : tensor<8xi32>) {
    ^bb0(%out: i32):
      %5 = linalg.index 0 : index
      %6 = arith.index_cast %5 : index to i32
      linalg.yield %6 : i32
    } -> tensor<8xi32>
    %cst_0 = arith.constant dense<[1.000000e+01, 0x7FC00000]> : tensor<2xf32>
    %4 = arith.extf %cst_0 : tensor<2xf32> to tensor<2xf64>
    return %broadcasted, %1, %4 : tensor<8x2xf32>, tensor<8xi32>, tensor<2xf64>
  }
}
