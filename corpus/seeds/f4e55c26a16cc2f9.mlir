#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
module {
  func.func @f0(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i1, %arg4: index, %arg5: tensor<i63>) -> (tensor<3x3xi63>, tensor<3x3xi63>, vector<2x4xf16>, tensor<1x1x?x?xi63>, vector<1x1x3xi63>, tensor<1x2x?x2xi63>, f16, i7, tensor<?xi63>) {
    %c1_i63 = arith.constant 1 : i63
    %0 = vector.transfer_read %arg5[], %c1_i63 : tensor<i63>, vector<i63>
    %cst = arith.constant dense<-2> : tensor<8xi63>
    %idx1 = index.constant 1
    %inserted = tensor.insert %arg1 into %cst[%idx1] : tensor<8xi63>
    %cast = tensor.cast %inserted : tensor<8xi63> to tensor<?xi63>
    %idx0 = index.constant 0
    %dim = tensor.dim %cast, %idx0 : tensor<?xi63>
    %splat = tensor.splat %arg1 : tensor<1x1x3x5xi63>
    %cast_0 = tensor.cast %splat : tensor<1x1x3x5xi63> to tensor<1x1x?x?xi63>
    %cst_1 = arith.constant dense<[[[[-3, -4, -5], [-6, -7, -8], [-9, -10, -11]]], [[[-12, -13, -14], [-15, -16, -17], [-18, -19, -20]]]]> : tensor<2x1x3x3xi63>
    %cast_2 = tensor.cast %cst_1 : tensor<2x1x3x3xi63> to tensor<?x1x3x3xi63>
    %cst_3 = arith.constant dense<[[[[0, 3]], [[6, 9]]]]> : tensor<1x2x1x2xi63>
    %idx0_4 = index.constant 0
    %idx2 = index.constant 2
    %1 = arith.remui %dim, %idx2 : index
    %idx0_5 = index.constant 0
    %inserted_6 = tensor.insert %arg1 into %cst_3[%idx0_4, %1, %idx0_5, %1] : tensor<1x2x1x2xi63>
    %cast_7 = tensor.cast %inserted_6 : tensor<1x2x1x2xi63> to tensor<1x2x?x2xi63>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%cast_0, %cast_2 : tensor<1x1x?x?xi63>, tensor<?x1x3x3xi63>) outs(%cast_7 : tensor<1x2x?x2xi63>) -> tensor<1x2x?x2xi63>
    %c42_i7 = arith.constant 42 : i7
    %c1_i7 = arith.constant 1 : i7
    %3 = arith.ori %arg0, %c1_i7 : i7
    %4 = math.ipowi %3, %c42_i7 : i7
    %cst_8 = arith.constant dense<[[1.000000e+01, 9.000000e+00, 2.555000e+02, 7.000000e+00], [6.000000e+00, 5.000000e+00, 0.000000e+00, 3.000000e+00]]> : vector<2x4xf16>
    %5 = vector.extract_strided_slice %cst_8 {offsets = [0], sizes = [2], strides = [1]} : vector<2x4xf16> to vector<2x4xf16>
    %6 = math.trunc %arg2 : f16
    %idx0_9 = index.constant 0
    %idx0_10 = index.constant 0
    %7 = vector.transfer_read %2[%idx0_9, %1, %idx0_10, %1], %arg1 {in_bounds = [true, true, false], permutation_map = #map} : tensor<1x2x?x2xi63>, vector<1x1x3xi63>
    %8 = vector.transfer_write %7, %2[%idx0_9, %1, %idx0_10, %1] {in_bounds = [true, true, false], permutation_map = #map} : vector<1x1x3xi63>, tensor<1x2x?x2xi63>
    %c0_i63 = arith.constant 0 : i63
    %idx1_11 = index.constant 1
    %idx1_12 = index.constant 1
    %idx1_13 = index.constant 1
    %9 = vector.create_mask %idx1_11, %idx1_12, %idx1_13 : vector<1x1x3xi1>
    %10 = vector.mask %9 { vector.transfer_read %8[%idx0_9, %1, %idx0_10, %1], %c0_i63 {in_bounds = [true, true, false], permutation_map = #map} : tensor<1x2x?x2xi63>, vector<1x1x3xi63> } : vector<1x1x3xi1> -> vector<1x1x3xi63>
    %idx0_14 = index.constant 0
    %idx0_15 = index.constant 0
    %c-966683261586888091_i63 = arith.constant -966683261586888091 : i63
    %inserted_16 = tensor.insert %c-966683261586888091_i63 into %cast_0[%idx0_14, %idx0_15, %1, %1] : tensor<1x1x?x?xi63>
    %11 = vector.broadcast %arg2 : f16 to vector<2x4xf16>
    %12 = arith.minnumf %5, %11 : vector<2x4xf16>
    %cst_17 = arith.constant dense<-1> : tensor<3x3xi63>
    %13 = tensor.empty() : tensor<3x3xi63>
    %14 = linalg.fill ins(%arg1 : i63) outs(%13 : tensor<3x3xi63>) -> tensor<3x3xi63>
    return %14, %cst_17, %12, %inserted_16, %10, %8, %6, %4, %cast : tensor<3x3xi63>, tensor<3x3xi63>, vector<2x4xf16>, tensor<1x1x?x?xi63>, vector<1x1x3xi63>, tensor<1x2x?x2xi63>, f16, i7, tensor<?xi63>
  }
  util.func private @f2(%arg0: tensor<f16>, %arg1: f16, %arg2: f16) -> i7 attributes {inlining_policy = #util.inline.always} {
    %c-27_i7 = arith.constant -27 : i7
    %0 = vector.from_elements %c-27_i7 : vector<1xi7>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi7> to vector<1xi7>
    %idx0 = index.constant 0
    %2 = vector.extract %1[%idx0] : i7 from vector<1xi7>
    util.return %2 : i7
  }
  func.func @f1(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i7, %arg4: i1, %arg5: index, %arg6: vector<4x6x1xf16>, %arg7: tensor<6x2xi7>) -> (i7, f16, tensor<2xi7>, tensor<2xi7>, vector<2x1x1xf16>, tensor<f16>, tensor<6x2xi7>, tensor<f16>, tensor<6x2xi7>) {
    %cst = arith.constant dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00], [5.000000e+00], [6.000000e+00]], [[7.000000e+00], [8.000000e+00], [9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01], [1.700000e+01], [1.800000e+01]], [[1.900000e+01], [2.000000e+01], [2.100000e+01], [2.200000e+01], [2.300000e+01], [2.400000e+01]]]> : vector<4x6x1xf16>
    %0 = arith.remf %arg6, %cst : vector<4x6x1xf16>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [4], strides = [1]} : vector<4x6x1xf16> to vector<4x6x1xf16>
    %2 = vector.shape_cast %1 : vector<4x6x1xf16> to vector<6x1x4xf16>
    %3 = vector.extract_strided_slice %2 {offsets = [0, 0, 0], sizes = [3, 1, 4], strides = [1, 1, 1]} : vector<6x1x4xf16> to vector<3x1x4xf16>
    %idx-1 = index.constant -1
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %4 = vector.create_mask %idx-1, %idx1, %idx1_0 : vector<3x1x4xi1>
    %5 = vector.mask %4 { vector.multi_reduction <add>, %3, %arg2 [0, 1, 2] : vector<3x1x4xf16> to f16 } : vector<3x1x4xi1> -> f16
    %cst_1 = arith.constant dense<4> : tensor<6x2xi7>
    %6 = arith.muli %arg7, %cst_1 : tensor<6x2xi7>
    %from_elements = tensor.from_elements %5 : tensor<f16>
    %cst_2 = arith.constant dense<1.000000e+01> : tensor<f16>
    %inserted = tensor.insert %5 into %cst_2[] : tensor<f16>
    %7 = linalg.elementwise kind=#linalg.elementwise_kind<div> ins(%from_elements, %inserted : tensor<f16>, tensor<f16>) outs(%inserted : tensor<f16>) -> tensor<f16>
    %8 = math.fma %5, %arg2, %arg2 : f16
    %9 = math.absi %arg7 : tensor<6x2xi7>
    %cst_3 = arith.constant dense<-4.082030e-01> : tensor<f16>
    %inserted_4 = tensor.insert %8 into %cst_3[] : tensor<f16>
    %10 = arith.maximumf %inserted, %inserted_4 : tensor<f16>
    %11 = vector.extract_strided_slice %3 {offsets = [0, 0], sizes = [3, 1], strides = [1, 1]} : vector<3x1x4xf16> to vector<3x1x4xf16>
    %12 = vector.extract_strided_slice %11 {offsets = [1, 0, 1], sizes = [2, 1, 1], strides = [1, 1, 1]} : vector<3x1x4xf16> to vector<2x1x1xf16>
    %cst_5 = arith.constant dense<[1, 3]> : tensor<2xi7>
    %idx1_6 = index.constant 1
    %inserted_7 = tensor.insert %arg0 into %cst_5[%idx1_6] : tensor<2xi7>
    %13 = tensor.empty() : tensor<2xi7>
    %broadcasted = linalg.broadcast ins(%inserted_7 : tensor<2xi7>) outs(%13 : tensor<2xi7>) dimensions = [] 
    %idx0 = index.constant 0
    %14 = index.and %arg5, %idx0
    %15 = index.add %arg5, %14
    %idx1_8 = index.constant 1
    %16:3 = scf.for %arg8 = %arg5 to %15 step %idx1_8 iter_args(%arg9 = %broadcasted, %arg10 = %8, %arg11 = %arg3) -> (tensor<2xi7>, f16, i7) {
      %17 = math.trunc %arg10 : f16
      %18 = util.call @f2(%inserted_4, %arg2, %5) : (tensor<f16>, f16, f16) -> i7
      scf.yield %arg9, %17, %18 : tensor<2xi7>, f16, i7
    }
    return %16#2, %16#1, %16#0, %inserted_7, %12, %10, %9, %7, %6 : i7, f16, tensor<2xi7>, tensor<2xi7>, vector<2x1x1xf16>, tensor<f16>, tensor<6x2xi7>, tensor<f16>, tensor<6x2xi7>
  }
  func.func @f3(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: index, %arg4: vector<i63>) -> (tensor<?x?x2x?xi63>, i7, tensor<?xi7>, index, f16, tensor<i7>, vector<i63>, tensor<4x4x?xi7>, vector<i63>) {
    %0 = vector.from_elements %arg1 : vector<i63>
    %cst = arith.constant dense<1> : vector<i63>
    %1 = arith.maxsi %0, %cst : vector<i63>
    %2 = arith.divsi %arg4, %1 : vector<i63>
    %cst_0 = arith.constant dense<-1> : tensor<i7>
    %cst_1 = arith.constant dense<1> : tensor<i7>
    %cst_2 = arith.constant dense<7> : tensor<i7>
    %3 = arith.andi %cst_1, %cst_2 : tensor<i7>
    %4 = math.ipowi %cst_0, %3 : tensor<i7>
    %5 = arith.extsi %4 : tensor<i7> to tensor<i63>
    %6 = arith.trunci %5 : tensor<i63> to tensor<i7>
    %inserted = tensor.insert %arg0 into %6[] : tensor<i7>
    %cst_3 = arith.constant dense<4> : vector<1xi7>
    %7 = vector.multi_reduction <xor>, %cst_3, %arg0 [0] : vector<1xi7> to i7
    %splat = tensor.splat %7 : tensor<3x4x1xi7>
    %cast = tensor.cast %splat : tensor<3x4x1xi7> to tensor<3x4x?xi7>
    %idx0 = index.constant 0
    %padded = tensor.pad %cast low[0, 0, %idx0] high[1, 0, 0] {
    ^bb0(%arg5: index, %arg6: index, %arg7: index):
      tensor.yield %arg0 : i7
    } : tensor<3x4x?xi7> to tensor<4x4x?xi7>
    %8 = arith.trunci %arg4 : vector<i63> to vector<i7>
    %9 = arith.extsi %8 : vector<i7> to vector<i63>
    %false = arith.constant false
    %from_elements = tensor.from_elements %false : tensor<i1>
    %cst_4 = arith.constant dense<0> : tensor<i7>
    %10 = linalg.select ins(%from_elements, %inserted, %4 : tensor<i1>, tensor<i7>, tensor<i7>) outs(%cst_4 : tensor<i7>) -> tensor<i7>
    %11 = math.roundeven %arg2 : f16
    %idx2 = index.constant 2
    %dim = tensor.dim %padded, %idx2 : tensor<4x4x?xi7>
    %cst_5 = arith.constant dense<0> : tensor<3x4xi7>
    %cast_6 = tensor.cast %cst_5 : tensor<3x4xi7> to tensor<3x?xi7>
    %cst_7 = arith.constant dense<4> : tensor<3xi7>
    %idx1 = index.constant 1
    %inserted_8 = tensor.insert %7 into %cst_7[%idx1] : tensor<3xi7>
    %cast_9 = tensor.cast %inserted_8 : tensor<3xi7> to tensor<?xi7>
    %cast_10 = tensor.cast %cast_6 : tensor<3x?xi7> to tensor<?x?xi7>
    %reduced = linalg.reduce { arith.ori } ins(%cast_10 : tensor<?x?xi7>) outs(%cast_9 : tensor<?xi7>) dimensions = [1] 
    %12 = vector.multi_reduction <maxsi>, %cst_3, %arg0 [0] : vector<1xi7> to i7
    %splat_11 = tensor.splat %arg1 : tensor<1x3x4x2xi63>
    %cast_12 = tensor.cast %splat_11 : tensor<1x3x4x2xi63> to tensor<1x?x4x2xi63>
    %c63_i63 = arith.constant 63 : i63
    %c32_i63 = arith.constant 32 : i63
    %from_elements_13 = tensor.from_elements %arg1, %c63_i63, %c32_i63, %arg1 : tensor<2x2xi63>
    %cast_14 = tensor.cast %from_elements_13 : tensor<2x2xi63> to tensor<?x?xi63>
    %splat_15 = tensor.splat %arg1 : tensor<1x1x2x2xi63>
    %cast_16 = tensor.cast %splat_15 : tensor<1x1x2x2xi63> to tensor<?x?x2x?xi63>
    %13 = linalg.pooling_nhwc_sum {dilations = dense<2> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%cast_12, %cast_14 : tensor<1x?x4x2xi63>, tensor<?x?xi63>) outs(%cast_16 : tensor<?x?x2x?xi63>) -> tensor<?x?x2x?xi63>
    return %13, %12, %reduced, %dim, %11, %10, %9, %padded, %2 : tensor<?x?x2x?xi63>, i7, tensor<?xi7>, index, f16, tensor<i7>, vector<i63>, tensor<4x4x?xi7>, vector<i63>
  }
}
