module {
  util.func public @f3(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i63, %arg4: i1, %arg5: index, %arg6: vector<i63>) -> (tensor<2xf16>, tensor<?x?xf16>, i63, i8, vector<i63>) {
    %from_elements = tensor.from_elements %arg2 : tensor<f16>
    %0 = tensor.empty() : tensor<f16>
    %1 = linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%from_elements : tensor<f16>) outs(%0 : tensor<f16>) -> tensor<f16>
    %2 = vector.bitcast %arg6 : vector<i63> to vector<i63>
    %3 = vector.bitcast %2 : vector<i63> to vector<i63>
    %4 = linalg.elementwise kind=#linalg.elementwise_kind<erf> ins(%1 : tensor<f16>) outs(%from_elements : tensor<f16>) -> tensor<f16>
    %cst = arith.constant dense<[1.000000e+01, 0x7C00, 0x7C00, 1.900000e+01, 2.200000e+01]> : vector<5xf16>
    %5 = vector.extract_strided_slice %cst {offsets = [0], sizes = [5], strides = [1]} : vector<5xf16> to vector<5xf16>
    %6 = vector.bitcast %5 : vector<5xf16> to vector<10xi8>
    %idx10 = index.constant 10
    %7 = arith.remui %arg5, %idx10 : index
    %8 = vector.extract %6[%7] : i8 from vector<10xi8>
    %cst_0 = arith.constant dense<0> : tensor<2x4x2xi63>
    %cast = tensor.cast %cst_0 : tensor<2x4x2xi63> to tensor<?x?x2xi63>
    %cst_1 = arith.constant dense<[[[1], [2]], [[3], [4]], [[5], [6]], [[7], [-4611686018427387903]]]> : tensor<4x2x1xi63>
    %splat = tensor.splat %arg3 : tensor<2x1x2x1xi63>
    %9 = linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cast, %cst_1 : tensor<?x?x2xi63>, tensor<4x2x1xi63>) outs(%splat : tensor<2x1x2x1xi63>) -> tensor<2x1x2x1xi63>
    %idx1 = index.constant 1
    %10 = index.and %7, %idx1
    %idx0 = index.constant 0
    %idx0_2 = index.constant 0
    %idx0_3 = index.constant 0
    %extracted = tensor.extract %9[%10, %idx0, %idx0_2, %idx0_3] : tensor<2x1x2x1xi63>
    %11 = vector.broadcast %arg2 : f16 to vector<f16>
    %12 = vector.transfer_write %11, %4[] : vector<f16>, tensor<f16>
    %expanded = tensor.expand_shape %12 [] output_shape [1, 1] : tensor<f16> into tensor<1x1xf16>
    %idx2 = index.constant 2
    %idx1_4 = index.constant 1
    %idx1_5 = index.constant 1
    %idx0_6 = index.constant 0
    %padded = tensor.pad %expanded nofold low[%idx2, %idx1_5] high[%idx1_4, %idx0_6] {
    ^bb0(%arg7: index, %arg8: index):
      %13 = arith.index_cast %arg7 : index to i32
      %14 = arith.sitofp %13 : i32 to f16
      %15 = arith.index_cast %arg8 : index to i32
      %16 = arith.sitofp %15 : i32 to f16
      %17 = math.ceil %16 : f16
      %18 = math.absf %17 : f16
      %c-4611686018427387904_i63 = arith.constant -4611686018427387904 : i63
      %19 = math.ctlz %c-4611686018427387904_i63 : i63
      %20 = arith.sitofp %19 : i63 to f16
      %21 = arith.addf %20, %18 : f16
      %22 = arith.addf %21, %14 : f16
      tensor.yield %22 : f16
    } : tensor<1x1xf16> to tensor<?x?xf16>
    %cst_7 = arith.constant dense<[1.000000e+01, -1.500000e+00]> : tensor<2xf16>
    %idx0_8 = index.constant 0
    %inserted = tensor.insert %arg2 into %cst_7[%idx0_8] : tensor<2xf16>
    util.return %inserted, %padded, %extracted, %8, %3 : tensor<2xf16>, tensor<?x?xf16>, i63, i8, vector<i63>
  }
  util.func private @e1(%arg0: tensor<2xi63>) -> f16
  func.func private @e2(tensor<2x4xf16>) -> i7 attributes {no_inline}
  func.func @f0(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i1, %arg4: index, %arg5: tensor<i63>) -> (vector<1xf16>, vector<2x3xi32>, tensor<?x3x3x?x1xi63>, i7, f16, f16, vector<i63>, vector<i63>, i63) {
    %c1_i63 = arith.constant 1 : i63
    %0 = vector.transfer_read %arg5[], %c1_i63 : tensor<i63>, vector<i63>
    %cst = arith.constant -7.132810e+00 : f16
    %cst_0 = arith.constant -1.500000e+00 : f16
    %cst_1 = arith.constant 1.500000e+00 : f16
    %1 = math.fma %cst, %cst_0, %cst_1 : f16
    %2 = vector.transfer_read %arg5[], %arg1 : tensor<i63>, vector<i63>
    %cst_2 = arith.constant dense<[[0x7EB7, 1.100000e+01, 1.200000e+01, 6.470680e-04], [1.400000e+01, 1.500000e+01, -6.550400e+04, 1.700000e+01]]> : tensor<2x4xf16>
    %idx1 = index.constant 1
    %3 = index.minu %arg4, %idx1
    %inserted = tensor.insert %1 into %cst_2[%3, %3] : tensor<2x4xf16>
    %4 = math.sqrt %inserted : tensor<2x4xf16>
    %idx0 = index.constant 0
    %cst_3 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00, 2.555000e+02, 1.100000e+01, 1.200000e+01]]> : vector<2x6xf16>
    %5 = vector.transfer_write %cst_3, %4[%idx0, %3] {in_bounds = [true, false]} : vector<2x6xf16>, tensor<2x4xf16>
    %6 = math.fma %5, %inserted, %inserted : tensor<2x4xf16>
    %cst_4 = arith.constant dense<[0, -1]> : tensor<2xi63>
    %cast = tensor.cast %cst_4 : tensor<2xi63> to tensor<?xi63>
    %from_elements = tensor.from_elements %arg1, %arg1 : tensor<2xi63>
    %cast_5 = tensor.cast %cast : tensor<?xi63> to tensor<2xi63>
    %broadcasted = linalg.broadcast ins(%cast_5 : tensor<2xi63>) outs(%from_elements : tensor<2xi63>) dimensions = [] 
    %7 = util.call @e1(%broadcasted) : (tensor<2xi63>) -> f16
    %extracted = tensor.extract %6[%3, %3] : tensor<2x4xf16>
    %8 = math.acos %5 : tensor<2x4xf16>
    %9 = call @e2(%8) : (tensor<2x4xf16>) -> i7
    %cst_6 = arith.constant 0x7C00 : f16
    %10 = math.absf %cst_6 : f16
    %cst_7 = arith.constant dense<[[[[[10, 9]], [[8, 7]]], [[[6, 5]], [[1, 62]]], [[[2, 1]], [[-4611686018427387904, -1]]]]]> : tensor<1x3x2x1x2xi63>
    %cst_8 = arith.constant dense<[[[[[-3]], [[0]], [[3]]], [[[6]], [[9]], [[12]]], [[[15]], [[18]], [[21]]]]]> : tensor<1x3x3x1x1xi63>
    %idx0_9 = index.constant 0
    %idx2 = index.constant 2
    %11 = index.minu %arg4, %idx2
    %idx0_10 = index.constant 0
    %idx0_11 = index.constant 0
    %inserted_12 = tensor.insert %arg1 into %cst_8[%idx0_9, %11, %11, %idx0_10, %idx0_11] : tensor<1x3x3x1x1xi63>
    %cast_13 = tensor.cast %inserted_12 : tensor<1x3x3x1x1xi63> to tensor<?x3x3x?x1xi63>
    %12 = linalg.batch_mmt4d ins(%cst_7, %cst_7 : tensor<1x3x2x1x2xi63>, tensor<1x3x2x1x2xi63>) outs(%cast_13 : tensor<?x3x3x?x1xi63>) -> tensor<?x3x3x?x1xi63>
    %cst_14 = arith.constant dense<[[0.000000e+00, -1.000000e+00, -2.000000e+00, -3.000000e+00, -4.000000e+00, -5.000000e+00]]> : vector<1x6xf16>
    %13 = vector.shuffle %cst_3, %cst_14 [2, 1] : vector<2x6xf16>, vector<1x6xf16>
    %14 = vector.bitcast %13 : vector<2x6xf16> to vector<2x3xi32>
    %cst_15 = arith.constant dense<-4.558590e+00> : vector<1x6xf16>
    %15 = arith.maximumf %cst_14, %cst_15 : vector<1x6xf16>
    %16 = vector.from_elements %10 : vector<1xf16>
    %17 = vector.multi_reduction <add>, %15, %16 [1] : vector<1x6xf16> to vector<1xf16>
    return %17, %14, %12, %9, %extracted, %7, %2, %0, %arg1 : vector<1xf16>, vector<2x3xi32>, tensor<?x3x3x?x1xi63>, i7, f16, f16, vector<i63>, vector<i63>, i63
  }
  util.func public @f4(%arg0: index, %arg1: tensor<i7>, %arg2: vector<i7>) -> (tensor<3x?x3x1xi7>, vector<i16>, f16, i7, tensor<?x?x?xi7>, vector<i7>, tensor<index>) {
    %0 = vector.transfer_write %arg2, %arg1[] : vector<i7>, tensor<i7>
    %cst = arith.constant dense<1> : tensor<3xindex>
    %reshape = tensor.reshape %0(%cst) : (tensor<i7>, tensor<3xindex>) -> tensor<1x?x?xi7>
    %splat = tensor.splat %arg0 : tensor<index>
    %c63_i7 = arith.constant 63 : i7
    %1 = vector.insert %c63_i7, %arg2 [] : i7 into vector<i7>
    %2 = math.absi %reshape : tensor<1x?x?xi7>
    %cst_0 = arith.constant 0x7C00 : f16
    %3 = math.sqrt %cst_0 : f16
    %c-48_i7 = arith.constant -48 : i7
    %from_elements = tensor.from_elements %c-48_i7 : tensor<1x1x1xi7>
    %cast = tensor.cast %from_elements : tensor<1x1x1xi7> to tensor<1x?x?xi7>
    %4 = arith.subi %2, %cast : tensor<1x?x?xi7>
    %5 = arith.maxui %4, %4 : tensor<1x?x?xi7>
    %cst_1 = arith.constant 1.000000e+00 : f16
    %6 = math.trunc %cst_1 : f16
    %idx1 = index.constant 1
    %idx1_2 = index.constant 1
    %idx2 = index.constant 2
    %idx0 = index.constant 0
    %padded = tensor.pad %5 low[%idx1, %idx1_2, %idx2] high[2, 1, %idx0] {
    ^bb0(%arg3: index, %arg4: index, %arg5: index):
      %13 = arith.index_cast %arg3 : index to i7
      %14 = arith.index_cast %arg4 : index to i7
      %15 = arith.index_cast %arg5 : index to i7
      %16 = arith.xori %15, %14 : i7
      %17 = arith.addi %16, %13 : i7
      tensor.yield %17 : i7
    } : tensor<1x?x?xi7> to tensor<?x?x?xi7>
    %idx4 = index.constant 4
    %7 = arith.remui %arg0, %idx4 : index
    %idx3 = index.constant 3
    %8 = arith.remui %arg0, %idx3 : index
    %idx1_3 = index.constant 1
    %extracted = tensor.extract %padded[%7, %8, %idx1_3] : tensor<?x?x?xi7>
    %c0_i7 = arith.constant 0 : i7
    %9 = math.absi %c0_i7 : i7
    %cst_4 = arith.constant -1.000000e+00 : f16
    %10 = math.fma %6, %cst_4, %3 : f16
    %11 = arith.extui %arg2 : vector<i7> to vector<i16>
    %cst_5 = arith.constant dense<-19> : tensor<3x1x5x1xi7>
    %idx0_6 = index.constant 0
    %idx0_7 = index.constant 0
    %inserted = tensor.insert %9 into %cst_5[%8, %idx0_6, %7, %idx0_7] : tensor<3x1x5x1xi7>
    %cast_8 = tensor.cast %inserted : tensor<3x1x5x1xi7> to tensor<3x1x?x1xi7>
    %cst_9 = arith.constant dense<-1> : tensor<1x1xi7>
    %cast_10 = tensor.cast %cst_9 : tensor<1x1xi7> to tensor<1x?xi7>
    %cst_11 = arith.constant dense<[[[[1], [1], [2]]], [[[3], [4], [5]]], [[[6], [-2], [8]]]]> : tensor<3x1x3x1xi7>
    %cast_12 = tensor.cast %cst_11 : tensor<3x1x3x1xi7> to tensor<3x?x3x1xi7>
    %12 = linalg.pooling_nhwc_max_unsigned {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%cast_8, %cast_10 : tensor<3x1x?x1xi7>, tensor<1x?xi7>) outs(%cast_12 : tensor<3x?x3x1xi7>) -> tensor<3x?x3x1xi7>
    util.return %12, %11, %10, %extracted, %padded, %1, %splat : tensor<3x?x3x1xi7>, vector<i16>, f16, i7, tensor<?x?x?xi7>, vector<i7>, tensor<index>
  }
}
