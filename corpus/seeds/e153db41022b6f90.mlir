#map = affine_map<(d0) -> (d0)>
module {
  util.global private mutable @g0 = dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
  memref.global constant @m2 : memref<4x2xi1> = dense<[[true, true], [false, true], [false, true], [false, true]]>
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: i1, %arg4: index, %arg5: tensor<4x?xbf16>, %arg6: memref<4x?xi1, strided<[?, ?], offset: ?>>) -> (memref<?xi1, strided<[?], offset: ?>>, index, index, tensor<2xi1>, tensor<2xi1>) {
    %idx1 = index.constant 1
    %dim = memref.dim %arg6, %idx1 : memref<4x?xi1, strided<[?, ?], offset: ?>>
    %idx2 = index.constant 2
    %0 = index.cmp sge(%dim, %idx2)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx4 = index.constant 4
    %1 = arith.remui %arg4, %idx4 : index
    %idx1_0 = index.constant 1
    %2 = index.and %1, %idx1_0
    %3 = memref.load %arg6[%1, %2] : memref<4x?xi1, strided<[?, ?], offset: ?>>
    cf.br ^bb3(%3 : i1)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0 : i1)
  ^bb3(%4: i1):  // 2 preds: ^bb1, ^bb2
    %splat = tensor.splat %arg3 : tensor<2xi1>
    %5 = tensor.empty() : tensor<2xi1>
    %6 = linalg.fill ins(%arg0 : i1) outs(%5 : tensor<2xi1>) -> tensor<2xi1>
    %7:2 = scf.if %arg2 -> (memref<?xi1>, i1) {
      %idx1_15 = index.constant 1
      %dim_16 = memref.dim %arg6, %idx1_15 : memref<4x?xi1, strided<[?, ?], offset: ?>>
      %alloc_17 = memref.alloc(%dim_16) : memref<4x?xi1>
      memref.copy %arg6, %alloc_17 : memref<4x?xi1, strided<[?, ?], offset: ?>> to memref<4x?xi1>
      %collapse_shape = memref.collapse_shape %alloc_17 [[0, 1]] : memref<4x?xi1> into memref<?xi1>
      %false = arith.constant false
      scf.yield %collapse_shape, %false : memref<?xi1>, i1
    } else {
      %13 = memref.get_global @m2 : memref<4x2xi1>
      %idx0_15 = index.constant 0
      %idx0_16 = index.constant 0
      %14 = memref.load %13[%idx0_15, %idx0_16] : memref<4x2xi1>
      %alloc_17 = memref.alloc() : memref<1xi1>
      %idx0_18 = index.constant 0
      memref.store %4, %alloc_17[%idx0_18] : memref<1xi1>
      %cast = memref.cast %alloc_17 : memref<1xi1> to memref<?xi1>
      scf.yield %cast, %14 : memref<?xi1>, i1
    }
    %cst = arith.constant dense<[[true, false], [false, false], [true, false], [true, false]]> : tensor<4x2xi1>
    util.global.store %cst, @g0 : tensor<4x2xi1>
    %8 = arith.cmpi ne, %arg2, %arg3 : i1
    %9:2 = scf.if %8 -> (index, bf16) {
      %idx64 = index.constant 64
      %13 = index.cmp ult(%arg4, %idx64)
      %14 = arith.shrui %arg4, %arg4 : index
      %idx65 = index.constant 65
      %15 = arith.select %13, %14, %idx65 : index
      %cst_15 = arith.constant -1.000000e+00 : bf16
      scf.yield %15, %cst_15 : index, bf16
    } else {
      scf.yield %arg4, %arg1 : index, bf16
    }
    %idx0 = index.constant 0
    %dim_1 = memref.dim %7#0, %idx0 : memref<?xi1>
    %alloc = memref.alloc(%dim_1) : memref<?xi1>
    memref.copy %7#0, %alloc : memref<?xi1> to memref<?xi1>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%7#0 : memref<?xi1>) outs(%alloc : memref<?xi1>) {
    ^bb0(%in: i1, %out: i1):
      %13 = arith.negf %9#1 : bf16
      %cst_15 = arith.constant -1.500000e+00 : bf16
      %14 = arith.cmpf olt, %13, %cst_15 : bf16
      %15 = arith.addi %14, %out : i1
      %16 = arith.addi %15, %in : i1
      linalg.yield %16 : i1
    }
    %idx0_2 = index.constant 0
    %dim_3 = tensor.dim %6, %idx0_2 : tensor<2xi1>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc : memref<?xi1> -> memref<i1>, index, index, index
    %idx0_4 = index.constant 0
    %dim_5 = memref.dim %alloc, %idx0_4 : memref<?xi1>
    %idx1_6 = index.constant 1
    %10 = index.cmp sge(%dim_5, %idx1_6)
    cf.cond_br %10, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %idx0_7 = index.constant 0
    %idx2_8 = index.constant 2
    %idx1_9 = index.constant 1
    %11 = index.minu %strides, %idx1_9
    %subview = memref.subview %alloc[%idx0_7] [%11] [%idx2_8] : memref<?xi1> to memref<?xi1, strided<[?], offset: ?>>
    cf.br ^bb6(%subview : memref<?xi1, strided<[?], offset: ?>>)
  ^bb5:  // pred: ^bb3
    %idx2_10 = index.constant 2
    %alloc_11 = memref.alloc(%idx2_10) : memref<?xi1>
    %idx0_12 = index.constant 0
    %idx2_13 = index.constant 2
    %idx1_14 = index.constant 1
    %reinterpret_cast = memref.reinterpret_cast %alloc_11 to offset: [%idx0_12], sizes: [%idx2_13], strides: [%idx1_14] : memref<?xi1> to memref<?xi1, strided<[?], offset: ?>>
    cf.br ^bb6(%reinterpret_cast : memref<?xi1, strided<[?], offset: ?>>)
  ^bb6(%12: memref<?xi1, strided<[?], offset: ?>>):  // 2 preds: ^bb4, ^bb5
    return %12, %dim_3, %9#0, %6, %splat : memref<?xi1, strided<[?], offset: ?>>, index, index, tensor<2xi1>, tensor<2xi1>
  }
  util.func public @f3(%arg0: i1, %arg1: bf16, %arg2: index, %arg3: memref<?x2xbf16, strided<[?, 1], offset: ?>>, %arg4: tensor<?x?xi1>) -> (memref<4xbf16>, tensor<?xbf16>, tensor<2x1x3x2xbf16>, tensor<1x3x?xbf16>) {
    %cst = arith.constant dense<2.560000e+02> : tensor<4x2xbf16>
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %inserted = tensor.insert %arg1 into %cst[%idx0, %idx1] : tensor<4x2xbf16>
    %idx4 = index.constant 4
    %0 = arith.remui %arg2, %idx4 : index
    %idx0_0 = index.constant 0
    %extracted = tensor.extract %inserted[%0, %idx0_0] : tensor<4x2xbf16>
    %cst_1 = arith.constant 1.859090e+19 : bf16
    %splat = tensor.splat %cst_1 : tensor<1x4x3xbf16>
    %cast = tensor.cast %splat : tensor<1x4x3xbf16> to tensor<?x?x3xbf16>
    %cst_2 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01]]> : tensor<2x3xbf16>
    %cast_3 = tensor.cast %cst_2 : tensor<2x3xbf16> to tensor<?x3xbf16>
    %splat_4 = tensor.splat %extracted : tensor<1x3x3xbf16>
    %cast_5 = tensor.cast %splat_4 : tensor<1x3x3xbf16> to tensor<1x3x?xbf16>
    %1 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cast, %cast_3 : tensor<?x?x3xbf16>, tensor<?x3xbf16>) outs(%cast_5 : tensor<1x3x?xbf16>) -> tensor<1x3x?xbf16>
    %cst_6 = arith.constant dense<-1.000000e+00> : tensor<2x1x5x2xbf16>
    %cast_7 = tensor.cast %cst_6 : tensor<2x1x5x2xbf16> to tensor<2x?x?x2xbf16>
    %cst_8 = arith.constant dense<0.000000e+00> : tensor<1x1x1x1xbf16>
    %idx0_9 = index.constant 0
    %idx0_10 = index.constant 0
    %idx0_11 = index.constant 0
    %idx0_12 = index.constant 0
    %inserted_13 = tensor.insert %extracted into %cst_8[%idx0_9, %idx0_10, %idx0_11, %idx0_12] : tensor<1x1x1x1xbf16>
    %cast_14 = tensor.cast %inserted_13 : tensor<1x1x1x1xbf16> to tensor<1x?x?x1xbf16>
    %cst_15 = arith.constant dense<[[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]], [[[7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]]]]> : tensor<2x1x3x2xbf16>
    %2 = linalg.conv_2d_nchw_fchw {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%cast_7, %cast_14 : tensor<2x?x?x2xbf16>, tensor<1x?x?x1xbf16>) outs(%cst_15 : tensor<2x1x3x2xbf16>) -> tensor<2x1x3x2xbf16>
    %from_elements = tensor.from_elements %extracted : tensor<1xbf16>
    %cast_16 = tensor.cast %from_elements : tensor<1xbf16> to tensor<?xbf16>
    %cst_17 = arith.constant dense<1.000000e+00> : tensor<1x1xbf16>
    %3 = linalg.vecmat ins(%cast_16, %cst_17 : tensor<?xbf16>, tensor<1x1xbf16>) outs(%cast_16 : tensor<?xbf16>) -> tensor<?xbf16>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xbf16>
    %alloc_18 = memref.alloc() : memref<4xbf16>
    memref.copy %alloc, %alloc_18 : memref<4xbf16> to memref<4xbf16>
    %idx3 = index.constant 3
    memref.store %extracted, %alloc_18[%idx3] : memref<4xbf16>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%alloc : memref<4xbf16>) outs(%alloc_18 : memref<4xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %cst_19 = arith.constant -3.424260e+06 : bf16
      %cst_20 = arith.constant 1.000000e+00 : bf16
      %4 = arith.divf %cst_19, %cst_20 fastmath<arcp> : bf16
      %cst_21 = arith.constant 3.389530e+38 : bf16
      %5 = arith.negf %cst_21 fastmath<nnan> : bf16
      %idx-1 = index.constant -1
      %6 = arith.cmpi slt, %idx-1, %0 : index
      %7 = arith.sitofp %6 : i1 to bf16
      %8 = arith.addf %7, %5 : bf16
      %9 = arith.addf %8, %4 : bf16
      %10 = arith.addf %9, %out : bf16
      %11 = arith.addf %10, %in : bf16
      linalg.yield %11 : bf16
    }
    util.return %alloc_18, %3, %2, %1 : memref<4xbf16>, tensor<?xbf16>, tensor<2x1x3x2xbf16>, tensor<1x3x?xbf16>
  }
}
