#map = affine_map<(d0) -> (d0)>
module {
  func.func @f() -> (tensor<8x2xf32>, tensor<8xi32>, tensor<2xf64>) {
    %cst = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
    %0 = tensor.empty() : tensor<8x2xf32>
    %broadcasted = linalg.broadcast ins(%cst : tensor<2xf32>) outs(%0 : tensor<8x2xf32>) dimensions = [0] 
    %broadcasted_0 = linalg.broadcast ins(%cst : tensor<2xf32>) outs(%broadcasted : tensor<8x2xf32>) dimensions = [0] 
    %cst_1 = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : tensor<8xi32>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%cst_1 : tensor<8xi32>) {
    ^bb0(%out: i32):
      %4 = linalg.index 0 : index
      %5 = arith.index_cast %4 : index to i32
      linalg.yield %5 : i32
    } -> tensor<8xi32>
    %2 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%1 : tensor<8xi32>) {
    ^bb0(%out: i32):
      %4 = linalg.index 0 : index
      %5 = arith.index_cast %4 : index to i32
      linalg.yield %5 : i32
    } -> tensor<8xi32>
    %cst_2 = arith.constant dense<[1.000000e+01, 0x7FC00000]> : tensor<2xf32>
    %cst_3 = arith.constant dense<[1.000000e+00, 0x7F800000]> : tensor<2xf32>
    %3 = arith.extf %cst_3 : tensor<2xf32> to tensor<2xf64>
    return %broadcasted_0, %cst_1, %3 : tensor<8x2xf32>, tensor<8xi32>, tensor<2xf64>
  }
}
