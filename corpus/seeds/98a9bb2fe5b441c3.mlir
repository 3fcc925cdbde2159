#map = affine_map<(d0, d1, d2, d3) -> (d1, d0)>
module {
  util.func private @f1(%arg0: vector<2x1xf16>, %arg1: vector<i63>) -> (tensor<?xf16>, tensor<?x?xi63>) {
    %cst = arith.constant dense<[[10], [2048]]> : tensor<2x1xi63>
    %cast = tensor.cast %cst : tensor<2x1xi63> to tensor<?x?xi63>
    %cst_0 = arith.constant dense<[[0], [-2523138875982242616]]> : tensor<2x1xi63>
    %cast_1 = tensor.cast %cst_0 : tensor<2x1xi63> to tensor<?x1xi63>
    %cast_2 = tensor.cast %cast_1 : tensor<?x1xi63> to tensor<?x?xi63>
    %0 = arith.addi %cast, %cast_2 : tensor<?x?xi63>
    %1 = arith.maxui %cast, %0 : tensor<?x?xi63>
    %cst_3 = arith.constant dense<[0.000000e+00, -1.000000e+00, 3.000000e+00]> : tensor<3xf16>
    %cast_4 = tensor.cast %cst_3 : tensor<3xf16> to tensor<?xf16>
    %2 = linalg.abs ins(%cast_4 : tensor<?xf16>) outs(%cast_4 : tensor<?xf16>) -> tensor<?xf16>
    %3 = math.trunc %2 : tensor<?xf16>
    util.return %3, %1 : tensor<?xf16>, tensor<?x?xi63>
  }
  func.func @f0(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i1, %arg4: index, %arg5: tensor<i63>) -> (tensor<?x?x?x2xf16>, tensor<?x?xi63>, tensor<f16>, vector<1xf16>, tensor<i7>, tensor<?xf16>) {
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
    %4 = vector.from_elements %arg2 : vector<1xf16>
    %5 = vector.from_elements %arg2, %arg2 : vector<2x1xf16>
    %6 = vector.outerproduct %3, %4, %5 {kind = #vector.kind<add>} : vector<2xf16>, vector<1xf16>
    %7:2 = util.call @f1(%6, %0) : (vector<2x1xf16>, vector<i63>) -> (tensor<?xf16>, tensor<?x?xi63>)
    %cst_4 = arith.constant dense<-63> : tensor<i7>
    %8 = vector.extract_strided_slice %4 {offsets = [0], sizes = [1], strides = [1]} : vector<1xf16> to vector<1xf16>
    %9 = vector.shuffle %8, %8 [0] : vector<1xf16>, vector<1xf16>
    %10 = vector.extract_strided_slice %9 {offsets = [0], sizes = [1], strides = [1]} : vector<1xf16> to vector<1xf16>
    %11 = vector.shuffle %10, %10 [0] : vector<1xf16>, vector<1xf16>
    %cst_5 = arith.constant -6.929680e+00 : f16
    %from_elements = tensor.from_elements %cst_5 : tensor<f16>
    %cst_6 = arith.constant dense<-0.000000e+00> : tensor<f16>
    %12 = arith.maxnumf %from_elements, %cst_6 : tensor<f16>
    %cast = tensor.cast %7#1 : tensor<?x?xi63> to tensor<?x?xi63>
    %cast_7 = tensor.cast %cast : tensor<?x?xi63> to tensor<?x?xi63>
    %cst_8 = arith.constant 1.000000e+00 : f16
    %cst_9 = arith.constant -9.997550e-02 : f16
    %13 = math.fma %arg2, %cst_8, %cst_9 : f16
    %splat = tensor.splat %13 : tensor<1x2x2x3xf16>
    %cast_10 = tensor.cast %splat : tensor<1x2x2x3xf16> to tensor<?x2x2x?xf16>
    %cst_11 = arith.constant dense<[[-3.000000e+00, -2.000000e+00], [-1.000000e+00, 0.000000e+00]]> : tensor<2x2xf16>
    %idx2 = index.constant 2
    %14 = arith.remui %arg4, %idx2 : index
    %idx0_12 = index.constant 0
    %inserted = tensor.insert %arg2 into %cst_11[%14, %idx0_12] : tensor<2x2xf16>
    %cast_13 = tensor.cast %inserted : tensor<2x2xf16> to tensor<2x?xf16>
    %cst_14 = arith.constant dense<[[[[1.000000e+01, 1.100000e+01]], [[-0.000000e+00, 0xFC00]]]]> : tensor<1x2x1x2xf16>
    %idx0_15 = index.constant 0
    %idx0_16 = index.constant 0
    %idx0_17 = index.constant 0
    %inserted_18 = tensor.insert %13 into %cst_14[%idx0_15, %14, %idx0_16, %idx0_17] : tensor<1x2x1x2xf16>
    %cast_19 = tensor.cast %inserted_18 : tensor<1x2x1x2xf16> to tensor<?x?x?x2xf16>
    %15 = linalg.pooling_nchw_max {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%cast_10, %cast_13 : tensor<?x2x2x?xf16>, tensor<2x?xf16>) outs(%cast_19 : tensor<?x?x?x2xf16>) -> tensor<?x?x?x2xf16>
    return %15, %cast_7, %12, %11, %cst_4, %7#0 : tensor<?x?x?x2xf16>, tensor<?x?xi63>, tensor<f16>, vector<1xf16>, tensor<i7>, tensor<?xf16>
  }
  util.func public @f2(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: index, %arg4: vector<i7>) -> (vector<1x3xf16>, tensor<3x1x?x2xf16>, tensor<i7>, vector<f16>, tensor<f16>, tensor<2xi7>) {
    %cst = arith.constant -6.550400e+04 : f16
    %from_elements = tensor.from_elements %cst : tensor<f16>
    %0 = math.sqrt %arg2 : f16
    %splat = tensor.splat %arg0 : tensor<2xi7>
    %c8_i7 = arith.constant 8 : i7
    %splat_0 = tensor.splat %c8_i7 : tensor<2xi7>
    %1 = tensor.empty() : tensor<2xi7>
    %2 = linalg.add ins(%splat, %splat : tensor<2xi7>, tensor<2xi7>) outs(%1 : tensor<2xi7>) -> tensor<2xi7>
    %splat_1 = tensor.splat %0 : tensor<f16>
    %3 = arith.maximumf %from_elements, %splat_1 : tensor<f16>
    %cst_2 = arith.constant 3.275200e+04 : f16
    %4 = vector.broadcast %cst_2 : f16 to vector<f16>
    %cst_3 = arith.constant dense<6.097560e-05> : vector<f16>
    %5 = arith.minnumf %4, %cst_3 : vector<f16>
    %splat_4 = tensor.splat %0 : tensor<3x2x2x1xf16>
    %cast = tensor.cast %splat_4 : tensor<3x2x2x1xf16> to tensor<?x2x2x?xf16>
    %cst_5 = arith.constant dense<[[[[1.000000e+01], [-1.000000e+00]], [[0.000000e+00], [1.300000e+01]]], [[[-1.000000e+00], [1.500000e+01]], [[1.000000e+00], [1.700000e+01]]]]> : tensor<2x2x2x1xf16>
    %cast_6 = tensor.cast %cst_5 : tensor<2x2x2x1xf16> to tensor<?x2x?x1xf16>
    %cst_7 = arith.constant dense<[[[[1.000000e+01, 9.000000e+00], [8.000000e+00, 7.000000e+00]], [[6.000000e+00, 5.000000e+00], [4.000000e+00, 3.000000e+00]]], [[[2.000000e+00, -0.000000e+00], [0.000000e+00, -1.000000e+00]], [[-2.000000e+00, -3.000000e+00], [-4.000000e+00, -5.000000e+00]]], [[[-6.000000e+00, -7.000000e+00], [-8.000000e+00, -9.000000e+00]], [[-1.000000e+01, -1.100000e+01], [-1.200000e+01, -1.300000e+01]]]]> : tensor<3x2x2x2xf16>
    %cast_8 = tensor.cast %cst_7 : tensor<3x2x2x2xf16> to tensor<?x2x2x2xf16>
    %6 = linalg.mmt4d ins(%cast, %cast_6 : tensor<?x2x2x?xf16>, tensor<?x2x?x1xf16>) outs(%cast_8 : tensor<?x2x2x2xf16>) -> tensor<?x2x2x2xf16>
    %7 = arith.negf %6 : tensor<?x2x2x2xf16>
    %8 = math.exp %5 fastmath<nsz> : vector<f16>
    %cst_9 = arith.constant dense<false> : tensor<i1>
    %true = arith.constant true
    %inserted = tensor.insert %true into %cst_9[] : tensor<i1>
    %from_elements_10 = tensor.from_elements %arg0 : tensor<i7>
    %9 = linalg.select ins(%inserted, %from_elements_10, %from_elements_10 : tensor<i1>, tensor<i7>, tensor<i7>) outs(%from_elements_10 : tensor<i7>) -> tensor<i7>
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx0_11 = index.constant 0
    %idx2 = index.constant 2
    %idx0_12 = index.constant 0
    %idx1_13 = index.constant 1
    %extracted_slice = tensor.extract_slice %7[0, %idx0, %idx0_11, %idx0_12] [3, 1, %idx2, 2] [1, %idx1, 1, %idx1_13] : tensor<?x2x2x2xf16> to tensor<3x1x?x2xf16>
    %idx2_14 = index.constant 2
    %10 = index.and %arg3, %idx2_14
    %idx0_15 = index.constant 0
    %idx0_16 = index.constant 0
    %idx0_17 = index.constant 0
    %cst_18 = arith.constant 0.000000e+00 : f16
    %11 = vector.transfer_read %extracted_slice[%10, %idx0_15, %idx0_16, %idx0_17], %cst_18 : tensor<3x1x?x2xf16>, vector<2xf16>
    %12 = vector.transfer_write %11, %extracted_slice[%10, %idx0_15, %idx0_16, %idx0_17] : vector<2xf16>, tensor<3x1x?x2xf16>
    %idx0_19 = index.constant 0
    %idx0_20 = index.constant 0
    %idx2_21 = index.constant 2
    %13 = arith.remui %10, %idx2_21 : index
    %idx0_22 = index.constant 0
    %14 = vector.transfer_read %12[%idx0_19, %idx0_20, %13, %idx0_22], %0 {in_bounds = [false, true], permutation_map = #map} : tensor<3x1x?x2xf16>, vector<1x3xf16>
    util.return %14, %12, %9, %8, %3, %splat_0 : vector<1x3xf16>, tensor<3x1x?x2xf16>, tensor<i7>, vector<f16>, tensor<f16>, tensor<2xi7>
  }
  func.func @f3(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i63, %arg4: f16, %arg5: index, %arg6: tensor<i7>, %arg7: tensor<i63>) -> (tensor<?xf16>, vector<5xindex>, i63, tensor<i63>, tensor<i63>) {
    %cst = arith.constant 0.000000e+00 : f16
    %from_elements = tensor.from_elements %arg4, %cst, %arg2, %arg4, %arg4, %arg4 : tensor<6xf16>
    %cast = tensor.cast %from_elements : tensor<6xf16> to tensor<?xf16>
    %cast_0 = tensor.cast %cast : tensor<?xf16> to tensor<?xf16>
    %idx0 = index.constant 0
    %idx0_1 = index.constant 0
    %padded = tensor.pad %cast_0 low[%idx0] high[%idx0_1] {
    ^bb0(%arg8: index):
      tensor.yield %arg2 : f16
    } : tensor<?xf16> to tensor<?xf16>
    %0 = math.absi %arg7 : tensor<i63>
    %splat = tensor.splat %arg3 : tensor<i63>
    %1 = arith.andi %0, %splat : tensor<i63>
    %c1_i63 = arith.constant 1 : i63
    %2 = arith.ori %arg1, %c1_i63 : i63
    %c0_i63 = arith.constant 0 : i63
    %3 = arith.cmpi ne, %2, %c0_i63 : i63
    cf.cond_br %3, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %from_elements_2 = tensor.from_elements %arg2, %arg4, %arg4, %arg4, %arg4, %arg4 : tensor<6xf16>
    %cast_3 = tensor.cast %from_elements_2 : tensor<6xf16> to tensor<?xf16>
    %4 = arith.remf %padded, %cast_3 : tensor<?xf16>
    %cst_4 = arith.constant dense<2> : tensor<i63>
    %5 = tensor.empty() : tensor<i63>
    %6 = linalg.div ins(%1, %cst_4 : tensor<i63>, tensor<i63>) outs(%5 : tensor<i63>) -> tensor<i63>
    %7 = math.absi %arg1 : i63
    %8 = vector.step : vector<5xindex>
    %idx4 = index.constant 4
    %9 = index.and %arg5, %idx4
    %cst_5 = arith.constant dense<[0, 1]> : vector<2xi32>
    %idx2 = index.constant 2
    %10 = vector.create_mask %idx2 : vector<2xi1>
    %11 = vector.from_elements %arg2, %arg2 : vector<2xf16>
    %12 = vector.scatter %4[%9] [%cst_5], %10, %11 : tensor<?xf16>, vector<2xi32>, vector<2xi1>, vector<2xf16> -> tensor<?xf16>
    return %12, %8, %7, %6, %0 : tensor<?xf16>, vector<5xindex>, i63, tensor<i63>, tensor<i63>
  }
}
