module {
  func.func @f2(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i7, %arg4: index, %arg5: tensor<i7>, %arg6: tensor<i7>, %arg7: vector<i63>, %arg8: vector<i63>) -> (tensor<2x?x1x?x1xi63>, index, vector<2xindex>, tensor<2x?x3xi7>, i7, vector<f16>, vector<i7>) attributes {no_inline} {
    %0 = vector.from_elements %arg3 : vector<i7>
    %1 = vector.from_elements %arg2 : vector<f16>
    %2 = arith.negf %1 : vector<f16>
    %from_elements = tensor.from_elements %arg2 : tensor<f16>
    %3 = math.absf %from_elements : tensor<f16>
    %cst = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : vector<2x4xi7>
    %4 = vector.insert %arg0, %cst [1, 3] : i7 into vector<2x4xi7>
    %c-63_i7 = arith.constant -63 : i7
    %5 = vector.broadcast %c-63_i7 : i7 to vector<2x4xi7>
    %6 = vector.shuffle %4, %5 [1, 2] : vector<2x4xi7>, vector<2x4xi7>
    %7 = vector.transfer_write %2, %3[] : vector<f16>, tensor<f16>
    %from_elements_0 = tensor.from_elements %arg0, %arg0, %arg0, %arg3 : tensor<2x2xi7>
    %cast = tensor.cast %from_elements_0 : tensor<2x2xi7> to tensor<2x?xi7>
    %cst_1 = arith.constant dense<[[[0, 1, 2], [3, 4, 5]], [[6, 7, 8], [9, 10, 11]]]> : tensor<2x2x3xi7>
    %idx2 = index.constant 2
    %8 = arith.remui %arg4, %idx2 : index
    %idx1 = index.constant 1
    %9 = index.minu %arg4, %idx1
    %inserted = tensor.insert %arg3 into %cst_1[%8, %9, %8] : tensor<2x2x3xi7>
    %cast_2 = tensor.cast %inserted : tensor<2x2x3xi7> to tensor<2x?x3xi7>
    %broadcasted = linalg.broadcast ins(%cast : tensor<2x?xi7>) outs(%cast_2 : tensor<2x?x3xi7>) dimensions = [2] 
    %10 = arith.maximumf %2, %1 : vector<f16>
    %11 = vector.extract_strided_slice %6 {offsets = [0], sizes = [2], strides = [1]} : vector<2x4xi7> to vector<2x4xi7>
    %idx3 = index.constant 3
    %12 = vector.extract %11[%9, %idx3] : i7 from vector<2x4xi7>
    %13 = arith.trunci %broadcasted : tensor<2x?x3xi7> to tensor<2x?x3xi1>
    %14 = arith.extui %13 : tensor<2x?x3xi1> to tensor<2x?x3xi7>
    %15 = vector.step : vector<2xindex>
    %idx1_3 = index.constant 1
    %dim = tensor.dim %14, %idx1_3 : tensor<2x?x3xi7>
    %splat = tensor.splat %arg1 : tensor<2x4x1x1x2xi63>
    %cast_4 = tensor.cast %splat : tensor<2x4x1x1x2xi63> to tensor<2x?x?x1x2xi63>
    %c1_i63 = arith.constant 1 : i63
    %c63_i63 = arith.constant 63 : i63
    %from_elements_5 = tensor.from_elements %arg1, %c1_i63, %c63_i63, %arg1 : tensor<1x1x2x1x2xi63>
    %cast_6 = tensor.cast %from_elements_5 : tensor<1x1x2x1x2xi63> to tensor<1x?x?x1x2xi63>
    %c8_i63 = arith.constant 8 : i63
    %c1_i63_7 = arith.constant 1 : i63
    %cst_8 = arith.constant dense<0> : tensor<2x2x1x1x1xi63>
    %cast_9 = tensor.cast %cst_8 : tensor<2x2x1x1x1xi63> to tensor<2x?x1x?x1xi63>
    %16 = linalg.conv_2d_nhwgc_gfhwc_q {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%cast_4, %cast_6, %c8_i63, %c1_i63_7 : tensor<2x?x?x1x2xi63>, tensor<1x?x?x1x2xi63>, i63, i63) outs(%cast_9 : tensor<2x?x1x?x1xi63>) -> tensor<2x?x1x?x1xi63>
    return %16, %dim, %15, %14, %12, %10, %0 : tensor<2x?x1x?x1xi63>, index, vector<2xindex>, tensor<2x?x3xi7>, i7, vector<f16>, vector<i7>
  }
  func.func @f0(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i1, %arg4: index, %arg5: tensor<i63>) -> (i63, vector<f16>, vector<i7>, tensor<?xf16>, tensor<3x?xi63>, vector<f16>, tensor<f16>, tensor<f16>, tensor<?xi63>, tensor<f16>, tensor<i63>, vector<f16>, vector<2x3xf16>) {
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
    %cst_0 = arith.constant dense<0> : tensor<i63>
    %inserted = tensor.insert %4 into %cst_0[] : tensor<i63>
    %7 = arith.addi %arg5, %inserted : tensor<i63>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<f16>
    %inserted_2 = tensor.insert %arg2 into %cst_1[] : tensor<f16>
    %8 = tensor.empty() : tensor<f16>
    %9 = linalg.abs ins(%inserted_2 : tensor<f16>) outs(%8 : tensor<f16>) -> tensor<f16>
    %splat = tensor.splat %4 : tensor<3xi63>
    %cast = tensor.cast %splat : tensor<3xi63> to tensor<?xi63>
    %broadcasted = linalg.broadcast ins(%cast : tensor<?xi63>) outs(%cast : tensor<?xi63>) dimensions = [] 
    %splat_3 = tensor.splat %arg2 : tensor<f16>
    %10 = math.copysign %9, %splat_3 : tensor<f16>
    %11 = vector.transfer_read %10[], %arg2 : tensor<f16>, vector<f16>
    %12 = vector.transfer_write %11, %10[] : vector<f16>, tensor<f16>
    %13 = vector.transfer_read %12[], %arg2 : tensor<f16>, vector<f16>
    %cst_4 = arith.constant -1.000000e+00 : f16
    %inserted_5 = tensor.insert %cst_4 into %9[] : tensor<f16>
    %14 = vector.insert %arg2, %13 [] : f16 into vector<f16>
    %splat_6 = tensor.splat %arg2 : tensor<2x2xf16>
    %cast_7 = tensor.cast %splat_6 : tensor<2x2xf16> to tensor<?x?xf16>
    %transposed = linalg.transpose ins(%cast_7 : tensor<?x?xf16>) outs(%cast_7 : tensor<?x?xf16>) permutation = [0, 1] 
    %cst_8 = arith.constant dense<[[-3, 1, -5], [2, -7, 0], [-9, -4611686018427387904, -11]]> : tensor<3x3xi63>
    %cast_9 = tensor.cast %cst_8 : tensor<3x3xi63> to tensor<3x?xi63>
    %splat_10 = tensor.splat %arg1 : tensor<3x3xi63>
    %cast_11 = tensor.cast %splat_10 : tensor<3x3xi63> to tensor<3x?xi63>
    %transposed_12 = linalg.transpose ins(%cast_9 : tensor<3x?xi63>) outs(%cast_11 : tensor<3x?xi63>) permutation = [0, 1] 
    %cst_13 = arith.constant dense<[-0.000000e+00, -1.499020e-01]> : tensor<2xf16>
    %cast_14 = tensor.cast %cst_13 : tensor<2xf16> to tensor<?xf16>
    %reduced = linalg.reduce { arith.maximumf } ins(%transposed : tensor<?x?xf16>) outs(%cast_14 : tensor<?xf16>) dimensions = [1] 
    %15 = arith.trunci %0 : vector<i63> to vector<i7>
    %16 = vector.from_elements %arg2 : vector<f16>
    %c-1_i63 = arith.constant -1 : i63
    %17 = vector.constant_mask [2] : vector<2xi1>
    %18 = vector.mask %17 { vector.multi_reduction <or>, %2, %c-1_i63 [0] : vector<2xi63> to i63 } : vector<2xi1> -> i63
    %cst_15 = arith.constant dense<-2.555000e+02> : vector<2x3xf16>
    return %18, %16, %15, %reduced, %transposed_12, %14, %inserted_5, %12, %broadcasted, %inserted_2, %7, %6, %cst_15 : i63, vector<f16>, vector<i7>, tensor<?xf16>, tensor<3x?xi63>, vector<f16>, tensor<f16>, tensor<f16>, tensor<?xi63>, tensor<f16>, tensor<i63>, vector<f16>, vector<2x3xf16>
  }
  func.func @f1(%arg0: index) -> (i7, vector<f16>, vector<2x1xi7>, tensor<?xi7>, vector<2x1xi7>, i63, f16) {
    %c32_i7 = arith.constant 32 : i7
    %splat = tensor.splat %c32_i7 : tensor<2xi7>
    %idx1 = index.constant 1
    %c-64_i7 = arith.constant -64 : i7
    %padded = tensor.pad %splat low[2] high[%idx1] {
    ^bb0(%arg1: index):
      tensor.yield %c-64_i7 : i7
    } : tensor<2xi7> to tensor<?xi7>
    %c63_i7 = arith.constant 63 : i7
    %c-63_i7 = arith.constant -63 : i7
    %0 = vector.from_elements %c63_i7, %c-63_i7 : vector<2xi7>
    %c-1_i7 = arith.constant -1 : i7
    %1 = vector.broadcast %c-1_i7 : i7 to vector<1xi7>
    %c1_i7 = arith.constant 1 : i7
    %2 = vector.broadcast %c1_i7 : i7 to vector<2x1xi7>
    %3 = vector.outerproduct %0, %1, %2 {kind = #vector.kind<minui>} : vector<2xi7>, vector<1xi7>
    %4 = vector.extract_strided_slice %3 {offsets = [0, 0], sizes = [2, 1], strides = [1, 1]} : vector<2x1xi7> to vector<2x1xi7>
    %c1_i63 = arith.constant 1 : i63
    %c-4611686018427387904_i63 = arith.constant -4611686018427387904 : i63
    %c7_i63 = arith.constant 7 : i63
    %5 = arith.andi %c-4611686018427387904_i63, %c7_i63 : i63
    %6 = math.ipowi %c1_i63, %5 : i63
    %7 = vector.interleave %4, %3 : vector<2x1xi7> -> vector<2x2xi7>
    %res1, %res2 = vector.deinterleave %7 : vector<2x2xi7> -> vector<2x1xi7>
    %8 = vector.multi_reduction <add>, %res2, %0 [1] : vector<2x1xi7> to vector<2xi7>
    %idx1_0 = index.constant 1
    %idx4 = index.constant 4
    %extracted_slice = tensor.extract_slice %padded[1] [%idx4] [%idx1_0] : tensor<?xi7> to tensor<?xi7>
    %idx3 = index.constant 3
    %9 = index.and %arg0, %idx3
    %extracted = tensor.extract %extracted_slice[%9] : tensor<?xi7>
    %10 = vector.from_elements %extracted, %extracted : vector<2x1xi7>
    %11 = vector.outerproduct %8, %1, %10 {kind = #vector.kind<maxsi>} : vector<2xi7>, vector<1xi7>
    %cst = arith.constant -5.706250e+01 : f16
    %12 = vector.from_elements %cst : vector<f16>
    %13 = math.roundeven %12 : vector<f16>
    %idx4_1 = index.constant 4
    %idx0 = index.constant 0
    %idx1_2 = index.constant 1
    %14 = scf.parallel (%arg1) = (%idx0) to (%idx4_1) step (%idx1_2) init (%extracted) -> i7 {
      %15 = arith.index_cast %arg1 : index to i7
      %cst_4 = arith.constant 6.550400e+04 : f16
      %cst_5 = arith.constant 8.349410e-04 : f16
      %cst_6 = arith.constant 5.960460e-08 : f16
      %16 = math.fma %cst_4, %cst_5, %cst_6 : f16
      %cst_7 = arith.constant -1.836800e+04 : f16
      %17 = arith.cmpf olt, %16, %cst_7 : f16
      %18 = arith.extsi %17 : i1 to i7
      %19 = arith.xori %18, %15 : i7
      scf.reduce(%19 : i7) {
      ^bb0(%arg2: i7, %arg3: i7):
        %20 = arith.maxsi %arg2, %arg3 : i7
        scf.reduce.return %20 : i7
      }
    }
    %cst_3 = arith.constant 6.550400e+04 : f16
    return %14, %13, %11, %extracted_slice, %res1, %6, %cst_3 : i7, vector<f16>, vector<2x1xi7>, tensor<?xi7>, vector<2x1xi7>, i63, f16
  }
}
