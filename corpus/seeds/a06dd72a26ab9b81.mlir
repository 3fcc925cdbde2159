#map = affine_map<(d0) -> (d0 * 16 + 1)>
#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
module {
  util.global private @weight = dense_resource<__elided___3_3> : tensor<4xi32>
  util.global private @bias = dense_resource<__elided___3_3> : tensor<4xi32>
  func.func @elided(%arg0: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<2x2xf32, #sparse>, tensor<4xi32>, index, tensor<4xi32>, i64, tensor<4xf16>, f16) {
    %0 = tensor.empty() : tensor<2x2xf32, #sparse>
    %c10 = arith.constant 10 : index
    %c8 = arith.constant 8 : index
    %c-2_i64 = arith.constant -2 : i64
    %1:5 = affine.for %arg1 = 0 to 1 iter_args(%arg2 = %arg0, %arg3 = %c10, %arg4 = %c8, %arg5 = %arg0, %arg6 = %c-2_i64) -> (tensor<4xi32>, index, index, tensor<4xi32>, i64) {
      %5 = vector.broadcast %arg1 : index to vector<3x2xindex>
      %cst_8 = arith.constant dense<6011917000527967816> : vector<3x2xindex>
      %6 = arith.ori %5, %cst_8 : vector<3x2xindex>
      %7 = affine.apply #map(%arg1)
      %8 = arith.addi %arg0, %arg0 : tensor<4xi32>
      %cast = tensor.cast %8 : tensor<4xi32> to tensor<4xi32>
      %cast_9 = tensor.cast %cast : tensor<4xi32> to tensor<4xi32>
      %9 = vector.extract_strided_slice %6 {offsets = [0], sizes = [3], strides = [1]} : vector<3x2xindex> to vector<3x2xindex>
      %10 = vector.extract %9[1, 1] : index from vector<3x2xindex>
      %c1_i64 = arith.constant 1 : i64
      affine.yield %cast_9, %10, %7, %arg2, %c1_i64 : tensor<4xi32>, index, index, tensor<4xi32>, i64
    }
    %cst = arith.constant 1.000000e+01 : f16
    %cst_0 = arith.constant 5.960460e-08 : f16
    %cst_1 = arith.constant -1.000000e+00 : f16
    %cst_2 = arith.constant 1.000000e+00 : f16
    %from_elements = tensor.from_elements %cst, %cst_0, %cst_1, %cst_2 : tensor<4xf16>
    %cst_3 = arith.constant dense<1.314840e+01> : tensor<4xf16>
    %2 = arith.mulf %from_elements, %cst_3 : tensor<4xf16>
    %cst_4 = arith.constant dense<[1.846680e+00, 1.100000e+01, 5.960460e-08, 1.300000e+01, 1.400000e+01]> : vector<5xf16>
    %cst_5 = arith.constant 3.000000e+00 : f16
    %3 = vector.reduction <maxnumf>, %cst_4, %cst_5 : vector<5xf16> into f16
    %4 = tensor.empty() : tensor<2x2xf32, #sparse>
    %cst_6 = arith.constant dense_resource<__elided___3_3> : tensor<4xi32>
    %cst_7 = arith.constant dense_resource<__elided___3_3> : tensor<4xi32>
    %weight = util.global.load @weight : tensor<4xi32>
    %bias = util.global.load @bias : tensor<4xi32>
    return %cst_6, %cst_7, %arg0, %weight, %4, %1#0, %1#2, %1#3, %1#4, %2, %3 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<2x2xf32, #sparse>, tensor<4xi32>, index, tensor<4xi32>, i64, tensor<4xf16>, f16
  }
}
