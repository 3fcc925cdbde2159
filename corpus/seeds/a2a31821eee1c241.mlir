#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d1 * 3)>
module {
  util.global private mutable @g0 : tensor<4x2xi1>
  util.initializer {
    %cst = arith.constant dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
    %true = arith.constant true
    %idx64 = index.constant 64
    %idx4 = index.constant 4
    %0 = arith.remui %idx64, %idx4 : index
    %idx1 = index.constant 1
    %inserted = tensor.insert %true into %cst[%0, %idx1] : tensor<4x2xi1>
    util.global.store %inserted, @g0 : tensor<4x2xi1>
    util.return
  }
  memref.global "private" constant @m2 : memref<4x2xbf16> = dense<[[-1.000000e+00, -2.000000e+00], [-1.000000e+00, 0.000000e+00], [0.000000e+00, 2.000000e+00], [0x7F80, 4.000000e+00]]>
  util.func public @f1(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: i1, %arg4: index, %arg5: tensor<4x2xbf16>, %arg6: memref<4x2xi1>) -> (tensor<4x2xbf16>, tensor<2x2x?xbf16>, bf16, tensor<1x?x4xbf16>, i1, tensor<4x2xi1>, tensor<2x?xi1>) {
    %g0 = util.global.load @g0 : tensor<4x2xi1>
    %idx63 = index.constant 63
    %0 = arith.muli %arg4, %idx63 : index
    %idx4 = index.constant 4
    %1 = arith.remui %0, %idx4 : index
    %idx1 = index.constant 1
    %2 = index.and %arg4, %idx1
    %3 = memref.load %arg6[%1, %2] : memref<4x2xi1>
    %cst = arith.constant dense<-9.223370e+18> : tensor<1x5x3xbf16>
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %idx0_0 = index.constant 0
    %inserted = tensor.insert %arg2 into %cst[%idx0, %idx2, %idx0_0] : tensor<1x5x3xbf16>
    %splat = tensor.splat %arg1 : tensor<2x3x4xbf16>
    %cast = tensor.cast %splat : tensor<2x3x4xbf16> to tensor<?x?x4xbf16>
    %cst_1 = arith.constant dense<[[[-3.000000e+00, -4.000000e+00, -5.000000e+00, -6.000000e+00], [-7.000000e+00, -8.000000e+00, -9.000000e+00, -1.000000e+01]]]> : tensor<1x2x4xbf16>
    %cast_2 = tensor.cast %cst_1 : tensor<1x2x4xbf16> to tensor<1x?x4xbf16>
    %4 = linalg.conv_1d_nwc_wcf {dilations = dense<2> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%inserted, %cast : tensor<1x5x3xbf16>, tensor<?x?x4xbf16>) outs(%cast_2 : tensor<1x?x4xbf16>) -> tensor<1x?x4xbf16>
    %idx4_3 = index.constant 4
    %alloc = memref.alloc(%idx4_3) : memref<?x2xbf16>
    %5 = memref.get_global @m2 : memref<4x2xbf16>
    memref.copy %5, %alloc : memref<4x2xbf16> to memref<?x2xbf16>
    %idx3 = index.constant 3
    %6 = memref.load %alloc[%idx3, %2] : memref<?x2xbf16>
    %cst_4 = arith.constant dense<[[[0.000000e+00, 1.000000e+00], [2.000000e+00, 3.000000e+00]], [[1.000980e-01, 1.000000e+01], [6.000000e+00, 7.000000e+00]]]> : tensor<2x2x2xbf16>
    %cast_5 = tensor.cast %cst_4 : tensor<2x2x2xbf16> to tensor<2x2x?xbf16>
    %cst_6 = arith.constant dense<0.000000e+00> : tensor<1xbf16>
    %7 = linalg.pooling_nwc_sum {dilations = dense<2> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cast_5, %cst_6 : tensor<2x2x?xbf16>, tensor<1xbf16>) outs(%cast_5 : tensor<2x2x?xbf16>) -> tensor<2x2x?xbf16>
    %g0_7 = util.global.load @g0 : tensor<4x2xi1>
    %idx3_8 = index.constant 3
    %8 = index.and %1, %idx3_8
    %idx1_9 = index.constant 1
    %9 = index.and %1, %idx1_9
    %extracted = tensor.extract %g0_7[%8, %9] : tensor<4x2xi1>
    %idx32768 = index.constant 32768
    %10 = index.cmp uge(%1, %idx32768)
    %11 = scf.if %10 -> (tensor<4x2xbf16>) {
      %cst_14 = arith.constant dense<-0.000000e+00> : tensor<4xbf16>
      %cast_15 = tensor.cast %cst_14 : tensor<4xbf16> to tensor<?xbf16>
      %12 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%arg5, %cast_15 : tensor<4x2xbf16>, tensor<?xbf16>) outs(%arg5 : tensor<4x2xbf16>) {
      ^bb0(%in: bf16, %in_16: bf16, %out: bf16):
        %13 = arith.subi %extracted, %10 overflow<nuw> : i1
        %true = arith.constant true
        %false = arith.constant false
        %14 = arith.cmpi sgt, %extracted, %false : i1
        %15:2 = scf.if %14 -> (i1, bf16) {
          %20 = arith.floordivsi %true, %extracted : i1
          scf.yield %20, %in_16 : i1, bf16
        } else {
          scf.yield %true, %in : i1, bf16
        }
        %16 = arith.sitofp %15#0 : i1 to bf16
        %17 = arith.sitofp %13 : i1 to bf16
        %18 = arith.addf %17, %16 : bf16
        %19 = arith.addf %18, %15#1 : bf16
        linalg.yield %19 : bf16
      } -> tensor<4x2xbf16>
      scf.yield %12 : tensor<4x2xbf16>
    } else {
      scf.yield %arg5 : tensor<4x2xbf16>
    }
    memref.store %arg3, %arg6[%2, %9] : memref<4x2xi1>
    %cst_10 = arith.constant dense<[[true, false], [true, false]]> : tensor<2x2xi1>
    %idx0_11 = index.constant 0
    %inserted_12 = tensor.insert %arg0 into %cst_10[%idx0_11, %9] : tensor<2x2xi1>
    %cast_13 = tensor.cast %inserted_12 : tensor<2x2xi1> to tensor<2x?xi1>
    util.return %11, %7, %6, %4, %3, %g0, %cast_13 : tensor<4x2xbf16>, tensor<2x2x?xbf16>, bf16, tensor<1x?x4xbf16>, i1, tensor<4x2xi1>, tensor<2x?xi1>
  }
  memref.global "private" constant @m4 : memref<3xi1> = dense<true>
  memref.global "private" constant @m5 : memref<3x4xbf16> = dense<[[1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01], [2.200000e+01, 2.500000e+01, 2.800000e+01, 1.166310e-38], [3.400000e+01, 3.700000e+01, 4.000000e+01, -3.389530e+38]]>
  memref.global "private" constant @m6 : memref<4xbf16> = dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00]>
  util.func public @f3(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: index) -> (tensor<?x2xbf16>, memref<?xbf16>, tensor<3xbf16>, memref<?xbf16>, memref<1xi1, strided<[1], offset: 1>>, i1) {
    %idx3 = index.constant 3
    %alloc = memref.alloc(%idx3) : memref<?xi1>
    %0 = memref.get_global @m4 : memref<3xi1>
    memref.copy %0, %alloc : memref<3xi1> to memref<?xi1>
    %idx2 = index.constant 2
    memref.store %arg0, %alloc[%idx2] : memref<?xi1>
    %idx1 = index.constant 1
    %1 = memref.load %alloc[%idx1] : memref<?xi1>
    %idx2_0 = index.constant 2
    %2 = index.minu %arg3, %idx2_0
    memref.store %arg2, %alloc[%2] : memref<?xi1>
    %subview = memref.subview %alloc[1] [1] [1] : memref<?xi1> to memref<1xi1, strided<[1], offset: 1>>
    %cst = arith.constant 2.500000e+00 : bf16
    %3 = arith.negf %cst : bf16
    %alloc_1 = memref.alloc() : memref<3xbf16>
    %idx3_2 = index.constant 3
    %idx4 = index.constant 4
    %alloc_3 = memref.alloc(%idx3_2, %idx4) : memref<?x?xbf16>
    %4 = memref.get_global @m5 : memref<3x4xbf16>
    memref.copy %4, %alloc_3 : memref<3x4xbf16> to memref<?x?xbf16>
    %alloc_4 = memref.alloc() : memref<4xbf16>
    %5 = memref.get_global @m6 : memref<4xbf16>
    memref.copy %5, %alloc_4 : memref<4xbf16> to memref<4xbf16>
    linalg.vecmat ins(%alloc_1, %alloc_3 : memref<3xbf16>, memref<?x?xbf16>) outs(%alloc_4 : memref<4xbf16>)
    %idx4_5 = index.constant 4
    %alloc_6 = memref.alloc(%idx4_5) : memref<?xbf16>
    memref.copy %alloc_4, %alloc_6 : memref<4xbf16> to memref<?xbf16>
    linalg.generic {indexing_maps = [#map2, #map2, #map2, #map2], iterator_types = ["parallel"]} ins(%alloc_4, %alloc_4, %alloc_4 : memref<4xbf16>, memref<4xbf16>, memref<4xbf16>) outs(%alloc_6 : memref<?xbf16>) {
    ^bb0(%in: bf16, %in_14: bf16, %in_15: bf16, %out: bf16):
      %10 = linalg.index 0 : index
      %11 = arith.index_cast %10 : index to i32
      %12 = arith.sitofp %11 : i32 to bf16
      %idx-519988445719478720 = index.constant -519988445719478720
      %13 = arith.remui %2, %idx-519988445719478720 : index
      %14 = arith.index_cast %13 : index to i32
      %15 = arith.sitofp %14 : i32 to bf16
      %16 = arith.addf %15, %12 : bf16
      %17 = arith.addf %16, %in_15 : bf16
      %18 = arith.addf %17, %in_14 : bf16
      %19 = arith.addf %18, %in : bf16
      %20 = arith.addf %19, %3 : bf16
      linalg.yield %20 : bf16
    }
    %cst_7 = arith.constant dense<-2.500000e+00> : tensor<3xbf16>
    %cst_8 = arith.constant dense<[1.000000e+00, 2.000000e+00, 9.223370e+18]> : tensor<3xbf16>
    %6 = arith.maxnumf %cst_7, %cst_8 : tensor<3xbf16>
    %cst_9 = arith.constant dense<-2.048000e+03> : tensor<3xbf16>
    %7 = arith.mulf %6, %cst_9 : tensor<3xbf16>
    %collapse_shape = memref.collapse_shape %alloc_3 [[0, 1]] : memref<?x?xbf16> into memref<?xbf16>
    %cst_10 = arith.constant dense<[[-3.000000e+00, -2.000000e+00], [-1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<4x2xbf16>
    %idx2_11 = index.constant 2
    %8 = arith.remui %arg3, %idx2_11 : index
    %inserted = tensor.insert %arg1 into %cst_10[%2, %8] : tensor<4x2xbf16>
    %cast = tensor.cast %inserted : tensor<4x2xbf16> to tensor<?x2xbf16>
    %cst_12 = arith.constant dense<[1.000000e+00, 9.000000e+00, 1.370770e+36, 7.000000e+00]> : tensor<4xbf16>
    %cast_13 = tensor.cast %cst_12 : tensor<4xbf16> to tensor<?xbf16>
    %9 = linalg.generic {indexing_maps = [#map, #map3, #map], iterator_types = ["parallel", "parallel"]} ins(%cast, %cast_13 : tensor<?x2xbf16>, tensor<?xbf16>) outs(%cast : tensor<?x2xbf16>) {
    ^bb0(%in: bf16, %in_14: bf16, %out: bf16):
      %10 = linalg.index 0 : index
      %11 = arith.index_cast %10 : index to i32
      %12 = arith.sitofp %11 : i32 to bf16
      %13 = arith.addf %12, %in_14 : bf16
      %14 = arith.addf %13, %in : bf16
      linalg.yield %14 : bf16
    } -> tensor<?x2xbf16>
    util.return %9, %collapse_shape, %7, %alloc_6, %subview, %1 : tensor<?x2xbf16>, memref<?xbf16>, tensor<3xbf16>, memref<?xbf16>, memref<1xi1, strided<[1], offset: 1>>, i1
  }
}
