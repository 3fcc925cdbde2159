#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map2 = affine_map<(d0) -> (d0 ceildiv 6)>
#map3 = affine_map<(d0)[s0] -> (d0 mod 16 + s0)>
#map4 = affine_map<(d0) -> (0)>
#map5 = affine_map<()[s0, s1] -> (13, s0 + s1)>
#map6 = affine_map<(d0) -> (0, d0)>
#map7 = affine_map<()[s0] -> (s0 * 6)>
#map8 = affine_map<(d0)[s0] -> (d0 + s0 + (s0 * 7 + 2) * 3 + 1)>
#map9 = affine_map<()[s0] -> (s0 * -2)>
#map10 = affine_map<(d0) -> ((d0 - 1) floordiv 4)>
#map11 = affine_map<(d0)[s0] -> ((d0 floordiv s0) mod 2)>
#set = affine_set<()[s0] : (-s0 + 2 >= 0)>
module {
  func.func @f0(%arg0: i16, %arg1: i4, %arg2: f64, %arg3: index, %arg4: index, %arg5: i16, %arg6: i1) -> (i1, tensor<1x2x?x1x2xi16>, vector<6xf64>, tensor<2x2xf64>, tensor<2x2xf64>) {
    %cst = arith.constant 0x7FF800000000000A : f64
    %from_elements = tensor.from_elements %arg2, %arg2, %arg2, %cst : tensor<2x2xf64>
    %cst_0 = arith.constant dense<[[-1.000000e+00, 1.7976931348623157E+308], [-5.000000e+00, -6.000000e+00]]> : tensor<2x2xf64>
    %c1 = arith.constant 1 : index
    %0 = arith.andi %arg4, %c1 : index
    %c15 = arith.constant 15 : index
    %1 = arith.andi %arg3, %c15 : index
    %2 = affine.min #map(%1)
    %inserted = tensor.insert %arg2 into %cst_0[%0, %2] : tensor<2x2xf64>
    %3 = tensor.empty() : tensor<2x2xf64>
    %4 = linalg.negf ins(%from_elements : tensor<2x2xf64>) outs(%3 : tensor<2x2xf64>) -> tensor<2x2xf64>
    %c0 = arith.constant 0 : index
    %5 = arith.cmpi sgt, %arg4, %c0 : index
    %6 = scf.if %5 -> (index) {
      %14 = affine.apply #map1(%2)[%arg4]
      scf.yield %14 : index
    } else {
      scf.yield %2 : index
    }
    %cst_1 = arith.constant dense<[10, 1, 12, 13, 14, 14272]> : vector<6xi16>
    %cst_2 = arith.constant dense<[0, 0, -32768, 3, 32767]> : vector<5xi16>
    %7 = vector.insert %arg5, %cst_2 [0] : i16 into vector<5xi16>
    %8 = vector.insert_strided_slice %7, %cst_1 {offsets = [1], strides = [1]} : vector<5xi16> into vector<6xi16>
    %9 = arith.uitofp %8 : vector<6xi16> to vector<6xf64>
    %10 = affine.apply #map2(%2)
    %11 = affine.apply #map3(%6)[%10]
    %12 = affine.apply #map4(%10)
    %c0_3 = arith.constant 0 : index
    %dim = tensor.dim %4, %c0_3 : tensor<2x2xf64>
    %13:2 = affine.if #set()[%dim] -> (tensor<1x2x?x1x2xi16>, i1) {
      %cst_4 = arith.constant dense<[[[[[32767, 9]]], [[[0, 7]]]]]> : tensor<1x2x1x1x2xi16>
      %c0_5 = arith.constant 0 : index
      %c0_6 = arith.constant 0 : index
      %c0_7 = arith.constant 0 : index
      %c0_8 = arith.constant 0 : index
      %inserted_9 = tensor.insert %arg0 into %cst_4[%c0_5, %c0_6, %c0_7, %c0_8, %12] : tensor<1x2x1x1x2xi16>
      %cast = tensor.cast %inserted_9 : tensor<1x2x1x1x2xi16> to tensor<1x2x?x1x2xi16>
      %14:2 = affine.for %arg7 = 0 to min #map5()[%12, %11] step 3 iter_args(%arg8 = %arg6, %arg9 = %cast) -> (i1, tensor<1x2x?x1x2xi16>) {
        %cst_10 = arith.constant dense<[[[[[-3, -2]], [[-1, 0]]], [[[1, 2]], [[1, 4]]]]]> : tensor<1x2x2x1x2xi16>
        %cast_11 = tensor.cast %cst_10 : tensor<1x2x2x1x2xi16> to tensor<1x2x?x1x2xi16>
        %15:2 = affine.for %arg10 = max #map6(%arg7) to 3 iter_args(%arg11 = %arg8, %arg12 = %cast_11) -> (i1, tensor<1x2x?x1x2xi16>) {
          %cst_12 = arith.constant dense<[[[[[-3, 9]]], [[[8, 7]]]]]> : tensor<1x2x1x1x2xi16>
          %cast_13 = tensor.cast %cst_12 : tensor<1x2x1x1x2xi16> to tensor<1x?x1x1x2xi16>
          %cst_14 = arith.constant dense<[[[[[-3, -2], [10, 0]]], [[[1, 2], [3, 4]]], [[[5, 6], [7, 8]]]]]> : tensor<1x3x1x2x2xi16>
          %cast_15 = tensor.cast %cst_14 : tensor<1x3x1x2x2xi16> to tensor<1x3x1x2x?xi16>
          %c0_i16 = arith.constant 0 : i16
          %splat = tensor.splat %c0_i16 : tensor<1x2x3x1x2xi16>
          %cast_16 = tensor.cast %splat : tensor<1x2x3x1x2xi16> to tensor<1x2x?x1x2xi16>
          %16 = linalg.batch_mmt4d ins(%cast_13, %cast_15 : tensor<1x?x1x1x2xi16>, tensor<1x3x1x2x?xi16>) outs(%cast_16 : tensor<1x2x?x1x2xi16>) -> tensor<1x2x?x1x2xi16>
          affine.yield %arg11, %16 : i1, tensor<1x2x?x1x2xi16>
        }
        affine.yield %15#0, %15#1 : i1, tensor<1x2x?x1x2xi16>
      }
      affine.yield %14#1, %14#0 : tensor<1x2x?x1x2xi16>, i1
    } else {
      %cst_4 = arith.constant dense<[[[[[-3, 0]]], [[[3, 6]]]]]> : tensor<1x2x1x1x2xi16>
      %c0_5 = arith.constant 0 : index
      %c1_6 = arith.constant 1 : index
      %14 = arith.andi %10, %c1_6 : index
      %c0_7 = arith.constant 0 : index
      %c0_8 = arith.constant 0 : index
      %inserted_9 = tensor.insert %arg5 into %cst_4[%c0_5, %14, %c0_7, %c0_8, %10] : tensor<1x2x1x1x2xi16>
      %cast = tensor.cast %inserted_9 : tensor<1x2x1x1x2xi16> to tensor<1x2x?x1x2xi16>
      affine.yield %cast, %arg6 : tensor<1x2x?x1x2xi16>, i1
    }
    return %13#1, %13#0, %9, %4, %inserted : i1, tensor<1x2x?x1x2xi16>, vector<6xf64>, tensor<2x2xf64>, tensor<2x2xf64>
  }
  func.func @f1(%arg0: i16, %arg1: i4, %arg2: f64, %arg3: index, %arg4: i4, %arg5: vector<4x1xi16>, %arg6: vector<6x1xindex>, %arg7: tensor<4x1xindex>) -> (index, tensor<6x1xf64>, tensor<5xf64>, index, tensor<4x2x3xf64>, index) {
    %c2 = arith.constant 2 : index
    %0 = affine.apply #map7()[%c2]
    %1 = affine.apply #map8(%0)[%0]
    %2 = affine.apply #map9()[%1]
    %3 = vector.extract_strided_slice %arg6 {offsets = [1], sizes = [4], strides = [1]} : vector<6x1xindex> to vector<4x1xindex>
    %4 = vector.extract %3[0, 0] : index from vector<4x1xindex>
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg7, %c1 : tensor<4x1xindex>
    %cst = arith.constant dense<[[[0.000000e+00, -1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00, 5.000000e+00]], [[6.000000e+00, 7.000000e+00, 8.000000e+00], [0x7FF8000000000090, 1.000000e+01, 1.100000e+01]], [[1.200000e+01, 1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01, 1.700000e+01]], [[1.800000e+01, 1.900000e+01, 2.000000e+01], [2.100000e+01, 2.200000e+01, 2.300000e+01]]]> : tensor<4x2x3xf64>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<4x2x3xf64>
    %5 = arith.subf %cst, %cst_0 : tensor<4x2x3xf64>
    %c-3 = arith.constant -3 : index
    %6 = index.sub %c-3, %dim
    %cst_1 = arith.constant dense<22714> : vector<4x1xi16>
    %7 = vector.insert %arg0, %cst_1 [1, 0] : i16 into vector<4x1xi16>
    %8 = arith.maxui %arg5, %7 : vector<4x1xi16>
    %cst_2 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, -1.270000e+02]> : tensor<5xf64>
    %9 = vector.extract %arg6[2, 0] : index from vector<6x1xindex>
    %cst_3 = arith.constant dense<[[1.000000e+01], [-0.000000e+00], [8.000000e+00], [7.000000e+00], [6.000000e+00], [5.000000e+00]]> : tensor<6x1xf64>
    %c-1_i4 = arith.constant -1 : i4
    %10 = index.casts %c-1_i4 : i4 to index
    %11 = index.casts %10 : index to i4
    %12 = affine.apply #map10(%2)
    %c7 = arith.constant 7 : index
    %13 = arith.andi %9, %c7 : index
    %c1_4 = arith.constant 1 : index
    %14 = arith.addi %13, %c1_4 : index
    %15 = affine.apply #map11(%12)[%14]
    return %15, %cst_3, %cst_2, %6, %5, %4 : index, tensor<6x1xf64>, tensor<5xf64>, index, tensor<4x2x3xf64>, index
  }
}
