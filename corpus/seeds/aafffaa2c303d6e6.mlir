module {
  func.func @f1(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i1, %arg4: index) -> (tensor<2x1x3xi7>, tensor<f16>, i1, tensor<i63>, tensor<?x2xi7>) attributes {no_inline} {
    %cst = arith.constant dense<0> : vector<i7>
    %0 = vector.insert %arg0, %cst [] : i7 into vector<i7>
    %1 = vector.extract %0[] : i7 from vector<i7>
    %c-64_i7 = arith.constant -64 : i7
    %from_elements = tensor.from_elements %1, %arg0, %arg0, %arg0, %arg0, %c-64_i7 : tensor<3x2xi7>
    %idx3 = index.constant 3
    %idx1 = index.constant 1
    %extracted_slice = tensor.extract_slice %from_elements[0, 0] [%idx3, 2] [1, %idx1] : tensor<3x2xi7> to tensor<?x2xi7>
    %2 = vector.constant_mask [1, 5] : vector<2x6xi1>
    %idx1_0 = index.constant 1
    %idx2 = index.constant 2
    %3 = vector.insert %arg3, %2 [%idx1_0, %idx2] : i1 into vector<2x6xi1>
    %idx1_1 = index.constant 1
    %4 = index.minu %arg4, %idx1_1
    %5 = vector.insert %arg3, %3 [%4, %4] : i1 into vector<2x6xi1>
    %6 = vector.shape_cast %5 : vector<2x6xi1> to vector<4x3x1xi1>
    %splat = tensor.splat %arg1 : tensor<i63>
    %cst_2 = arith.constant -5.289600e+04 : f16
    %7 = math.absf %cst_2 : f16
    %idx1_3 = index.constant 1
    %8 = vector.extract %6[%idx1_3] : vector<3x1xi1> from vector<4x3x1xi1>
    %9 = vector.shape_cast %8 : vector<3x1xi1> to vector<1x3x1xi1>
    %idx0 = index.constant 0
    %10 = vector.insert %8, %9 [%idx0] : vector<3x1xi1> into vector<1x3x1xi1>
    %idx0_4 = index.constant 0
    %idx0_5 = index.constant 0
    %11 = vector.extract %10[%idx0_4, 0, %idx0_5] : i1 from vector<1x3x1xi1>
    %cst_6 = arith.constant dense<[[[0, 3, 1], [9, 12, 15]], [[18, 21, 24], [27, 30, 7]]]> : tensor<2x2x3xi7>
    %idx0_7 = index.constant 0
    %idx1_8 = index.constant 1
    %inserted = tensor.insert %arg0 into %cst_6[%idx0_7, %4, %idx1_8] : tensor<2x2x3xi7>
    %cast = tensor.cast %inserted : tensor<2x2x3xi7> to tensor<2x?x3xi7>
    %from_elements_9 = tensor.from_elements %1 : tensor<1xi7>
    %12 = linalg.pooling_nwc_max {dilations = dense<2> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cast, %from_elements_9 : tensor<2x?x3xi7>, tensor<1xi7>) outs(%cast : tensor<2x?x3xi7>) -> tensor<2x?x3xi7>
    %splat_10 = tensor.splat %7 : tensor<f16>
    %from_elements_11 = tensor.from_elements %arg2 : tensor<f16>
    %13 = math.fma %splat_10, %from_elements_11, %from_elements_11 : tensor<f16>
    %idx1_12 = index.constant 1
    %idx0_13 = index.constant 0
    %idx1_14 = index.constant 1
    %extracted_slice_15 = tensor.extract_slice %12[0, %idx1_12, %idx0_13] [2, 1, 3] [1, 1, %idx1_14] : tensor<2x?x3xi7> to tensor<2x1x3xi7>
    return %extracted_slice_15, %13, %11, %splat, %extracted_slice : tensor<2x1x3xi7>, tensor<f16>, i1, tensor<i63>, tensor<?x2xi7>
  }
  func.func @f0(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i1, %arg4: index, %arg5: tensor<i63>) -> (tensor<2x1x?x1xf16>, tensor<f16>, f16, vector<i63>, tensor<i63>, tensor<2x1x?x1xf16>, vector<f16>, i63) {
    %c1_i63 = arith.constant 1 : i63
    %0 = vector.transfer_read %arg5[], %c1_i63 : tensor<i63>, vector<i63>
    %cst = arith.constant dense<[10, 9, 8, 7]> : vector<4xi63>
    %1 = vector.insert %arg1, %cst [3] : i63 into vector<4xi63>
    %2 = vector.extract_strided_slice %1 {offsets = [1], sizes = [2], strides = [1]} : vector<4xi63> to vector<2xi63>
    %idx1 = index.constant 1
    %3 = index.and %arg4, %idx1
    %4 = vector.extract %2[%3] : i63 from vector<2xi63>
    %5 = vector.from_elements %arg2 : vector<f16>
    %6 = math.floor %5 : vector<f16>
    %cst_0 = arith.constant dense<62> : tensor<i63>
    %7 = arith.addi %arg5, %cst_0 : tensor<i63>
    %cst_1 = arith.constant -6.103520e-05 : f16
    %8 = math.absf %cst_1 : f16
    %splat = tensor.splat %arg2 : tensor<2x1x4x3xf16>
    %cast = tensor.cast %splat : tensor<2x1x4x3xf16> to tensor<?x?x?x3xf16>
    %cst_2 = arith.constant dense<6.097560e-05> : tensor<1x3xf16>
    %cast_3 = tensor.cast %cst_2 : tensor<1x3xf16> to tensor<?x3xf16>
    %cst_4 = arith.constant dense<[[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]]], [[[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]]]]> : tensor<2x1x4x1xf16>
    %cast_5 = tensor.cast %cst_4 : tensor<2x1x4x1xf16> to tensor<2x1x?x1xf16>
    %9 = linalg.pooling_nchw_max {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%cast, %cast_3 : tensor<?x?x?x3xf16>, tensor<?x3xf16>) outs(%cast_5 : tensor<2x1x?x1xf16>) -> tensor<2x1x?x1xf16>
    %10 = arith.remf %5, %6 : vector<f16>
    %cst_6 = arith.constant dense<3> : vector<i63>
    %11 = arith.divui %0, %cst_6 : vector<i63>
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %idx0_7 = index.constant 0
    %12 = vector.broadcast %8 : f16 to vector<1xf16>
    %13 = vector.transfer_write %12, %9[%3, %idx0, %idx3, %idx0_7] {in_bounds = [true]} : vector<1xf16>, tensor<2x1x?x1xf16>
    %14 = linalg.sub ins(%7, %cst_0 : tensor<i63>, tensor<i63>) outs(%7 : tensor<i63>) -> tensor<i63>
    %cst_8 = arith.constant dense<-3607042471720767923> : vector<i63>
    %cst_9 = arith.constant dense<7> : vector<i63>
    %15 = arith.andi %cst_8, %cst_9 : vector<i63>
    %16 = math.ipowi %11, %15 : vector<i63>
    %from_elements = tensor.from_elements %arg2 : tensor<f16>
    %17 = tensor.empty() : tensor<f16>
    %18 = linalg.reciprocal ins(%from_elements : tensor<f16>) outs(%17 : tensor<f16>) -> tensor<f16>
    %19 = math.fma %arg2, %8, %8 : f16
    %20 = vector.transfer_write %5, %from_elements[] : vector<f16>, tensor<f16>
    %idx2 = index.constant 2
    %21 = arith.remui %arg4, %idx2 : index
    %idx1_10 = index.constant 1
    %22 = scf.forall (%arg6, %arg7) in (2, %21) shared_outs(%arg8 = %9) -> (tensor<2x1x?x1xf16>) {
      %extracted_slice = tensor.extract_slice %9[%arg6, %arg7, 0, 0] [1, 1, 4, 1] [1, 1, 1, 1] : tensor<2x1x?x1xf16> to tensor<1x1x4x1xf16>
      %23 = arith.index_cast %arg6 : index to i32
      %24 = arith.sitofp %23 : i32 to f16
      %cst_11 = arith.constant dense<[[[[1.500000e+00], [0xFD00], [0x7E00], [0xFFDD]]]]> : tensor<1x1x4x1xf16>
      %idx0_12 = index.constant 0
      %idx0_13 = index.constant 0
      %idx0_14 = index.constant 0
      %inserted = tensor.insert %24 into %cst_11[%idx0_12, %idx0_13, %21, %idx0_14] : tensor<1x1x4x1xf16>
      %cast_15 = tensor.cast %inserted : tensor<1x1x4x1xf16> to tensor<?x1x4x1xf16>
      %cast_16 = tensor.cast %cast_15 : tensor<?x1x4x1xf16> to tensor<1x1x4x1xf16>
      %25 = arith.mulf %extracted_slice, %cast_16 : tensor<1x1x4x1xf16>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %25 into %arg8[%arg6, %arg7, 0, 0] [1, 1, 4, 1] [1, 1, 1, 1] : tensor<1x1x4x1xf16> into tensor<2x1x?x1xf16>
      }
    }
    return %22, %20, %19, %16, %14, %13, %10, %4 : tensor<2x1x?x1xf16>, tensor<f16>, f16, vector<i63>, tensor<i63>, tensor<2x1x?x1xf16>, vector<f16>, i63
  }
  func.func @f2(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: f16, %arg4: index, %arg5: vector<1xf16>) -> (vector<1xi7>, vector<2x2xf16>, tensor<i7>, tensor<f16>, tensor<i7>) {
    %0 = vector.multi_reduction <minnumf>, %arg5, %arg3 [0] : vector<1xf16> to f16
    %1 = index.castu %arg0 : i7 to index
    %2 = index.casts %1 : index to i7
    %cst = arith.constant dense<[[[[0], [1], [2], [6]], [[4], [5], [6], [7]]], [[[8], [9], [10], [11]], [[12], [13], [14], [15]]]]> : tensor<2x2x4x1xi7>
    %cast = tensor.cast %cst : tensor<2x2x4x1xi7> to tensor<2x2x4x?xi7>
    %cst_0 = arith.constant dense<[[[[-3], [-2]], [[-1], [0]]]]> : tensor<1x2x2x1xi7>
    %cast_1 = tensor.cast %cst_0 : tensor<1x2x2x1xi7> to tensor<?x?x?x1xi7>
    %c8_i7 = arith.constant 8 : i7
    %from_elements = tensor.from_elements %2, %2, %c8_i7, %arg0 : tensor<2x1x2x1xi7>
    %cast_2 = tensor.cast %from_elements : tensor<2x1x2x1xi7> to tensor<2x1x?x1xi7>
    %3 = linalg.conv_2d_nchw_fchw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%cast, %cast_1 : tensor<2x2x4x?xi7>, tensor<?x?x?x1xi7>) outs(%cast_2 : tensor<2x1x?x1xi7>) -> tensor<2x1x?x1xi7>
    %true = arith.constant true
    %from_elements_3 = tensor.from_elements %true : tensor<i1>
    %splat = tensor.splat %arg0 : tensor<i7>
    %4 = tensor.empty() : tensor<i7>
    %5 = linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%from_elements_3, %splat, %splat : tensor<i1>, tensor<i7>, tensor<i7>) outs(%4 : tensor<i7>) -> tensor<i7>
    %rank = tensor.rank %5 : tensor<i7>
    %from_elements_4 = tensor.from_elements %arg3 : tensor<f16>
    %6 = math.trunc %from_elements_4 : tensor<f16>
    %7 = vector.multi_reduction <minnumf>, %arg5, %0 [0] : vector<1xf16> to f16
    %inserted = tensor.insert %7 into %6[] : tensor<f16>
    %cst_5 = arith.constant dense<1> : tensor<i7>
    %cst_6 = arith.constant dense<1> : tensor<i7>
    %8 = arith.maxsi %5, %cst_6 : tensor<i7>
    %9 = arith.divsi %cst_5, %8 : tensor<i7>
    %cst_7 = arith.constant -6.103520e-05 : f16
    %10 = vector.from_elements %cst_7, %arg2, %arg3, %arg3 : vector<2x2xf16>
    %11 = math.asinh %10 : vector<2x2xf16>
    %idx2 = index.constant 2
    %12 = arith.remui %rank, %idx2 : index
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx0_8 = index.constant 0
    %padded = tensor.pad %3 low[0, %12, 0, %idx0_8] high[0, %idx0, %idx1, 0] {
    ^bb0(%arg6: index, %arg7: index, %arg8: index, %arg9: index):
      tensor.yield %2 : i7
    } : tensor<2x1x?x1xi7> to tensor<2x?x?x?xi7>
    %idx1_9 = index.constant 1
    %dim = tensor.dim %padded, %idx1_9 : tensor<2x?x?x?xi7>
    %idx2_10 = index.constant 2
    %13 = index.cmp sge(%dim, %idx2_10)
    cf.cond_br %13, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx1_11 = index.constant 1
    %idx1_12 = index.constant 1
    %idx1_13 = index.constant 1
    %idx0_14 = index.constant 0
    %cst_15 = arith.constant dense<0> : vector<1xi32>
    %14 = vector.constant_mask [1] : vector<1xi1>
    %cst_16 = arith.constant dense<63> : vector<1xi7>
    %15 = vector.gather %padded[%idx1_11, %idx1_12, %idx1_13, %idx0_14] [%cst_15], %14, %cst_16 : tensor<2x?x?x?xi7>, vector<1xi32>, vector<1xi1>, vector<1xi7> into vector<1xi7>
    cf.br ^bb3(%15 : vector<1xi7>)
  ^bb2:  // pred: ^bb0
    %cst_17 = arith.constant dense<63> : vector<1xi7>
    %16 = vector.insert %2, %cst_17 [0] : i7 into vector<1xi7>
    cf.br ^bb3(%16 : vector<1xi7>)
  ^bb3(%17: vector<1xi7>):  // 2 preds: ^bb1, ^bb2
    return %17, %11, %9, %inserted, %splat : vector<1xi7>, vector<2x2xf16>, tensor<i7>, tensor<f16>, tensor<i7>
  }
}
