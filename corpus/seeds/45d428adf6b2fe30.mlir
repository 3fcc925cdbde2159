module {
  func.func @f0(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i1, %arg4: index, %arg5: tensor<i63>) -> (tensor<i63>, vector<3x1xf16>, f16, vector<i16>, tensor<2xf16>, tensor<f16>, tensor<2x1xf16>) {
    %c-2251799813685248_i63 = arith.constant -2251799813685248 : i63
    %0 = vector.transfer_read %arg5[], %c-2251799813685248_i63 : tensor<i63>, vector<i63>
    %cst = arith.constant dense<[0.000000e+00, 2.000000e+00]> : tensor<2xf16>
    %idx0 = index.constant 0
    %cst_0 = arith.constant dense<[0, 1]> : vector<2xindex>
    %cst_1 = arith.constant dense<[false, true]> : vector<2xi1>
    %1 = vector.insert %arg3, %cst_1 [1] : i1 into vector<2xi1>
    %cst_2 = arith.constant 5.453490e-02 : f16
    %cst_3 = arith.constant 0.000000e+00 : f16
    %2 = vector.from_elements %cst_2, %cst_3 : vector<2xf16>
    %3 = vector.gather %cst[%idx0] [%cst_0], %1, %2 : tensor<2xf16>, vector<2xindex>, vector<2xi1>, vector<2xf16> into vector<2xf16>
    %4 = arith.negf %cst : tensor<2xf16>
    %cst_4 = arith.constant dense<2.000000e+00> : tensor<2xf16>
    %5 = arith.maxnumf %cst, %cst_4 : tensor<2xf16>
    %cast = tensor.cast %5 : tensor<2xf16> to tensor<2xf16>
    %expanded = tensor.expand_shape %cast [[0, 1]] output_shape [2, 1] : tensor<2xf16> into tensor<2x1xf16>
    %6 = vector.extract %0[] : i63 from vector<i63>
    %from_elements = tensor.from_elements %arg2 : tensor<f16>
    %7 = linalg.fill ins(%arg2 : f16) outs(%from_elements : tensor<f16>) -> tensor<f16>
    %8 = vector.broadcast %arg2 : f16 to vector<2xf16>
    %9 = vector.insert_strided_slice %8, %3 {offsets = [0], strides = [1]} : vector<2xf16> into vector<2xf16>
    %10 = vector.broadcast %arg2 : f16 to vector<f16>
    %11 = vector.transfer_write %10, %7[] : vector<f16>, tensor<f16>
    %from_elements_5 = tensor.from_elements %arg2, %arg2 : tensor<2xf16>
    %12 = tensor.empty() : tensor<2xf16>
    %13 = linalg.sqrt ins(%4 : tensor<2xf16>) outs(%12 : tensor<2xf16>) -> tensor<2xf16>
    %padded = tensor.pad %13 low[1] high[1] {
    ^bb0(%arg6: index):
      %23 = arith.index_cast %arg6 : index to i32
      %24 = arith.sitofp %23 : i32 to f16
      %25 = math.absi %6 : i63
      %26 = arith.sitofp %25 : i63 to f16
      %27 = arith.addf %26, %24 : f16
      tensor.yield %27 : f16
    } : tensor<2xf16> to tensor<4xf16>
    %idx3 = index.constant 3
    %14 = index.minu %arg4, %idx3
    %15 = vector.transfer_read %padded[%14], %arg2 : tensor<4xf16>, vector<f16>
    %16 = vector.reduction <add>, %9, %arg2 : vector<2xf16> into f16
    %17 = vector.bitcast %15 : vector<f16> to vector<i16>
    %cst_6 = arith.constant 0x7C00 : f16
    %18 = vector.from_elements %16, %cst_6 : vector<2x1xf16>
    %19 = vector.multi_reduction <add>, %18, %arg2 [0, 1] : vector<2x1xf16> to f16
    %20 = vector.multi_reduction <add>, %2, %19 [0] : vector<2xf16> to f16
    %21 = vector.shuffle %18, %18 [1, 2, 1] : vector<2x1xf16>, vector<2x1xf16>
    %cst_7 = arith.constant dense<1> : tensor<i63>
    %inserted = tensor.insert %arg1 into %cst_7[] : tensor<i63>
    %22 = arith.xori %arg5, %inserted : tensor<i63>
    return %22, %21, %20, %17, %from_elements_5, %11, %expanded : tensor<i63>, vector<3x1xf16>, f16, vector<i16>, tensor<2xf16>, tensor<f16>, tensor<2x1xf16>
  }
  func.func @f1(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i7, %arg4: f16, %arg5: index, %arg6: tensor<i7>, %arg7: tensor<i63>) -> (tensor<?x?x1x?xi7>, vector<2xf16>, tensor<4x?xi63>, tensor<?xi7>, tensor<2x?xi7>, tensor<1x?x?xi7>) {
    %extracted = tensor.extract %arg7[] : tensor<i63>
    %c32768_i63 = arith.constant 32768 : i63
    %c0_i63 = arith.constant 0 : i63
    %from_elements = tensor.from_elements %c32768_i63, %c0_i63, %extracted : tensor<1x3xi63>
    %cast = tensor.cast %from_elements : tensor<1x3xi63> to tensor<1x?xi63>
    %idx1 = index.constant 1
    %padded = tensor.pad %cast low[1, 0] high[0, %idx1] {
    ^bb0(%arg8: index, %arg9: index):
      tensor.yield %arg1 : i63
    } : tensor<1x?xi63> to tensor<2x?xi63>
    %padded_0 = tensor.pad %padded low[2, 0] high[0, 0] {
    ^bb0(%arg8: index, %arg9: index):
      tensor.yield %arg1 : i63
    } : tensor<2x?xi63> to tensor<4x?xi63>
    %cst = arith.constant dense<[0.000000e+00, -2.000000e+00, -1.000000e+00, -5.960460e-08]> : vector<4xf16>
    %0 = vector.insert %arg4, %cst [2] : f16 into vector<4xf16>
    %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<4xf16> to vector<2xf16>
    %cst_1 = arith.constant dense<-33> : tensor<1x5x4xi7>
    %idx0 = index.constant 0
    %idx4 = index.constant 4
    %idx3 = index.constant 3
    %2 = index.minu %arg5, %idx3
    %inserted = tensor.insert %arg3 into %cst_1[%idx0, %idx4, %2] : tensor<1x5x4xi7>
    %cast_2 = tensor.cast %inserted : tensor<1x5x4xi7> to tensor<?x5x4xi7>
    %c-64_i7 = arith.constant -64 : i7
    %splat = tensor.splat %c-64_i7 : tensor<3xi7>
    %cast_3 = tensor.cast %splat : tensor<3xi7> to tensor<?xi7>
    %splat_4 = tensor.splat %arg0 : tensor<1x3x4xi7>
    %cast_5 = tensor.cast %splat_4 : tensor<1x3x4xi7> to tensor<1x?x?xi7>
    %3 = linalg.pooling_nwc_max {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cast_2, %cast_3 : tensor<?x5x4xi7>, tensor<?xi7>) outs(%cast_5 : tensor<1x?x?xi7>) -> tensor<1x?x?xi7>
    %c7_i7 = arith.constant 7 : i7
    %c-64_i7_6 = arith.constant -64 : i7
    %from_elements_7 = tensor.from_elements %arg3, %c7_i7, %arg3, %c-64_i7_6, %arg3, %arg0 : tensor<3x2xi7>
    %cast_8 = tensor.cast %from_elements_7 : tensor<3x2xi7> to tensor<?x2xi7>
    %c2_i7 = arith.constant 2 : i7
    %from_elements_9 = tensor.from_elements %arg0, %arg3, %c2_i7, %arg0, %arg3, %arg0 : tensor<2x3xi7>
    %cast_10 = tensor.cast %from_elements_9 : tensor<2x3xi7> to tensor<2x?xi7>
    %transposed = linalg.transpose ins(%cast_8 : tensor<?x2xi7>) outs(%cast_10 : tensor<2x?xi7>) permutation = [1, 0] 
    %broadcasted = linalg.broadcast ins(%cast_3 : tensor<?xi7>) outs(%cast_3 : tensor<?xi7>) dimensions = [] 
    %transposed_11 = linalg.transpose ins(%padded_0 : tensor<4x?xi63>) outs(%padded_0 : tensor<4x?xi63>) permutation = [0, 1] 
    %4 = vector.from_elements %arg2, %arg4 : vector<2xf16>
    %5 = math.fma %1, %4, %4 : vector<2xf16>
    %splat_12 = tensor.splat %arg0 : tensor<1x2x1x10xi7>
    %cast_13 = tensor.cast %splat_12 : tensor<1x2x1x10xi7> to tensor<1x2x?x10xi7>
    %cst_14 = arith.constant dense<[[1, 0, -1, -2]]> : tensor<1x4xi7>
    %splat_15 = tensor.splat %arg0 : tensor<1x2x1x4xi7>
    %cast_16 = tensor.cast %splat_15 : tensor<1x2x1x4xi7> to tensor<?x?x1x?xi7>
    %6 = linalg.pooling_nchw_max {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%cast_13, %cst_14 : tensor<1x2x?x10xi7>, tensor<1x4xi7>) outs(%cast_16 : tensor<?x?x1x?xi7>) -> tensor<?x?x1x?xi7>
    %c7_i7_17 = arith.constant 7 : i7
    %idx0_18 = index.constant 0
    %dim = tensor.dim %cast_16, %idx0_18 : tensor<?x?x1x?xi7>
    %idx1_19 = index.constant 1
    %dim_20 = tensor.dim %cast_16, %idx1_19 : tensor<?x?x1x?xi7>
    %idx3_21 = index.constant 3
    %dim_22 = tensor.dim %cast_16, %idx3_21 : tensor<?x?x1x?xi7>
    %splat_23 = tensor.splat %c7_i7_17[%dim, %dim_20, %dim_22] : tensor<?x?x1x?xi7>
    %7 = arith.andi %cast_16, %splat_23 : tensor<?x?x1x?xi7>
    %8 = math.ipowi %6, %7 : tensor<?x?x1x?xi7>
    return %8, %5, %transposed_11, %broadcasted, %transposed, %3 : tensor<?x?x1x?xi7>, vector<2xf16>, tensor<4x?xi63>, tensor<?xi7>, tensor<2x?xi7>, tensor<1x?x?xi7>
  }
  func.func @f2(%arg0: i1, %arg1: index, %arg2: vector<f16>) -> (tensor<?x1xf16>, tensor<f16>, tensor<f16>, tensor<i7>, vector<8xf16>, tensor<?xf16>, vector<f16>) {
    %cst = arith.constant dense<0.000000e+00> : vector<f16>
    %0 = math.roundeven %cst : vector<f16>
    %cst_0 = arith.constant 0x7C00 : f16
    %splat = tensor.splat %cst_0 : tensor<3xf16>
    %cast = tensor.cast %splat : tensor<3xf16> to tensor<?xf16>
    %idx1 = index.constant 1
    %1 = index.and %arg1, %idx1
    %idx1_1 = index.constant 1
    %idx2 = index.constant 2
    %extracted_slice = tensor.extract_slice %cast[%1] [%idx2] [%idx1_1] : tensor<?xf16> to tensor<?xf16>
    %extracted_slice_2 = tensor.extract_slice %extracted_slice[0] [2] [1] : tensor<?xf16> to tensor<2xf16>
    %idx2_3 = index.constant 2
    %extracted_slice_4 = tensor.extract_slice %extracted_slice_2[0] [%idx2_3] [1] : tensor<2xf16> to tensor<?xf16>
    %cst_5 = arith.constant dense<[0.000000e+00, -1.000000e+00, -2.000000e+00, -3.000000e+00, -4.000000e+00, -5.000000e+00]> : vector<6xf16>
    %2 = vector.shuffle %cst_5, %cst_5 [11, 3, 3, 7, 4, 7, 2, 11] : vector<6xf16>, vector<6xf16>
    %c2_i7 = arith.constant 2 : i7
    %from_elements = tensor.from_elements %c2_i7 : tensor<i7>
    %c-2_i7 = arith.constant -2 : i7
    %splat_6 = tensor.splat %c-2_i7 : tensor<i7>
    %3 = arith.addi %from_elements, %splat_6 : tensor<i7>
    %cst_7 = arith.constant dense<-3.000000e+00> : tensor<f16>
    %cst_8 = arith.constant 5.000000e-01 : f16
    %inserted = tensor.insert %cst_8 into %cst_7[] : tensor<f16>
    %4 = tensor.empty() : tensor<f16>
    %5 = linalg.erf ins(%inserted : tensor<f16>) outs(%4 : tensor<f16>) -> tensor<f16>
    %cst_9 = arith.constant dense<0.000000e+00> : tensor<1x2x1xf16>
    %cst_10 = arith.constant -1.270000e+02 : f16
    %idx0 = index.constant 0
    %idx0_11 = index.constant 0
    %idx0_12 = index.constant 0
    %inserted_13 = tensor.insert %cst_10 into %cst_9[%idx0, %idx0_11, %idx0_12] : tensor<1x2x1xf16>
    %cast_14 = tensor.cast %inserted_13 : tensor<1x2x1xf16> to tensor<?x2x1xf16>
    %cst_15 = arith.constant dense<1.000000e+00> : tensor<1x1xf16>
    %cast_16 = tensor.cast %cst_15 : tensor<1x1xf16> to tensor<?x1xf16>
    %reduced = linalg.reduce { arith.minimumf } ins(%cast_14 : tensor<?x2x1xf16>) outs(%cast_16 : tensor<?x1xf16>) dimensions = [1] 
    return %reduced, %5, %inserted, %3, %2, %extracted_slice_4, %0 : tensor<?x1xf16>, tensor<f16>, tensor<f16>, tensor<i7>, vector<8xf16>, tensor<?xf16>, vector<f16>
  }
}
