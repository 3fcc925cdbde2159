#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map6 = affine_map<(d0, d1) -> (d0, d1)>
module {
  util.global private mutable @g0 = dense<[[true, true], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
  memref.global "private" constant @m2 : memref<4xi1> = dense<[true, false, true, true]>
  memref.global "private" constant @m3 : memref<2x4xbf16> = dense<[[1.000000e+01, 1.300000e+01, 2.560000e+02, 1.900000e+01], [-1.500000e+00, 2.500000e+01, -3.269950e-24, 3.100000e+01]]>
  memref.global "private" constant @m4 : memref<2xbf16> = dense<[0.000000e+00, 3.000000e+00]>
  memref.global "private" constant @m5 : memref<4xbf16> = dense<[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01]>
  memref.global "private" constant @m6 : memref<2x4x1x2xbf16> = dense<[[[[-3.000000e+00, 1.000000e+00]], [[3.000000e+00, 6.000000e+00]], [[9.000000e+00, 1.200000e+01]], [[1.500000e+01, 1.800000e+01]]], [[[2.100000e+01, 2.400000e+01]], [[2.700000e+01, 3.000000e+01]], [[3.300000e+01, 3.600000e+01]], [[3.900000e+01, 4.200000e+01]]]]>
  memref.global "private" constant @m7 : memref<2x2x1x2xbf16> = dense<[[[[3.000000e+00, 2.000000e+00]], [[3.000000e+00, 4.000000e+00]]], [[[5.000000e+00, 6.000000e+00]], [[-1.000000e+00, 8.000000e+00]]]]>
  ml_program.func @f1(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: i1, %arg4: index, %arg5: memref<i1, strided<[], offset: ?>>, %arg6: memref<i1, strided<[], offset: ?>>) -> (bf16, memref<4xbf16>, tensor<4x2xbf16>, memref<3xi1, strided<[1], offset: ?>>, memref<4xi1>) {
    %alloc = memref.alloc() : memref<4xi1>
    %0 = memref.get_global @m2 : memref<4xi1>
    memref.copy %0, %alloc : memref<4xi1> to memref<4xi1>
    %idx1 = index.constant 1
    %subview = memref.subview %alloc[%idx1] [3] [1] : memref<4xi1> to memref<3xi1, strided<[1], offset: ?>>
    %idx2 = index.constant 2
    memref.store %arg0, %subview[%idx2] : memref<3xi1, strided<[1], offset: ?>>
    %splat = tensor.splat %arg2 : tensor<4x2xbf16>
    %idx2_0 = index.constant 2
    %alloc_1 = memref.alloc(%idx2_0) : memref<?x4xbf16>
    %1 = memref.get_global @m3 : memref<2x4xbf16>
    memref.copy %1, %alloc_1 : memref<2x4xbf16> to memref<?x4xbf16>
    %alloc_2 = memref.alloc() : memref<2xbf16>
    %2 = memref.get_global @m4 : memref<2xbf16>
    memref.copy %2, %alloc_2 : memref<2xbf16> to memref<2xbf16>
    %alloc_3 = memref.alloc() : memref<4xbf16>
    %3 = memref.get_global @m5 : memref<4xbf16>
    memref.copy %3, %alloc_3 : memref<4xbf16> to memref<4xbf16>
    linalg.contract indexing_maps = [#map, #map1, #map2] ins(%alloc_1, %alloc_2 : memref<?x4xbf16>, memref<2xbf16>) outs(%alloc_3 : memref<4xbf16>)
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb1,
      1: ^bb4(%arg2 : bf16),
      0: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    %idx2_4 = index.constant 2
    %idx4 = index.constant 4
    %idx1_5 = index.constant 1
    %alloc_6 = memref.alloc(%idx2_4, %idx4, %idx1_5) : memref<?x?x?x2xbf16>
    %4 = memref.get_global @m6 : memref<2x4x1x2xbf16>
    memref.copy %4, %alloc_6 : memref<2x4x1x2xbf16> to memref<?x?x?x2xbf16>
    %idx2_7 = index.constant 2
    %idx2_8 = index.constant 2
    %alloc_9 = memref.alloc(%idx2_7, %idx2_8) : memref<2x?x1x?xbf16>
    %5 = memref.get_global @m7 : memref<2x2x1x2xbf16>
    memref.copy %5, %alloc_9 : memref<2x2x1x2xbf16> to memref<2x?x1x?xbf16>
    %idx2_10 = index.constant 2
    %6 = arith.remui %arg4, %idx2_10 : index
    %idx1_11 = index.constant 1
    %idx0 = index.constant 0
    %idx0_12 = index.constant 0
    memref.store %arg1, %alloc_9[%6, %idx1_11, %idx0, %idx0_12] : memref<2x?x1x?xbf16>
    %idx2_13 = index.constant 2
    %alloc_14 = memref.alloc(%idx2_13) : memref<2x?x1x2xbf16>
    memref.copy %alloc_9, %alloc_14 : memref<2x?x1x?xbf16> to memref<2x?x1x2xbf16>
    %idx0_15 = index.constant 0
    memref.store %arg2, %alloc_14[%6, %6, %idx0_15, %6] : memref<2x?x1x2xbf16>
    linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%alloc_6, %alloc_9 : memref<?x?x?x2xbf16>, memref<2x?x1x?xbf16>) outs(%alloc_14 : memref<2x?x1x2xbf16>)
    cf.switch %arg3 : i1, [
      default: ^bb4(%arg1 : bf16),
      0: ^bb3(%alloc_14 : memref<2x?x1x2xbf16>)
    ]
  ^bb2:  // pred: ^bb0
    %idx2_16 = index.constant 2
    %idx4_17 = index.constant 4
    %idx1_18 = index.constant 1
    %alloc_19 = memref.alloc(%idx2_16, %idx4_17, %idx1_18) : memref<?x?x?x2xbf16>
    %7 = memref.get_global @m6 : memref<2x4x1x2xbf16>
    memref.copy %7, %alloc_19 : memref<2x4x1x2xbf16> to memref<?x?x?x2xbf16>
    %idx2_20 = index.constant 2
    %idx2_21 = index.constant 2
    %alloc_22 = memref.alloc(%idx2_20, %idx2_21) : memref<2x?x1x?xbf16>
    %8 = memref.get_global @m7 : memref<2x2x1x2xbf16>
    memref.copy %8, %alloc_22 : memref<2x2x1x2xbf16> to memref<2x?x1x?xbf16>
    %idx2_23 = index.constant 2
    %9 = arith.remui %arg4, %idx2_23 : index
    %idx1_24 = index.constant 1
    %idx0_25 = index.constant 0
    %idx0_26 = index.constant 0
    memref.store %arg2, %alloc_22[%9, %idx1_24, %idx0_25, %idx0_26] : memref<2x?x1x?xbf16>
    %idx2_27 = index.constant 2
    %alloc_28 = memref.alloc(%idx2_27) : memref<2x?x1x2xbf16>
    memref.copy %alloc_22, %alloc_28 : memref<2x?x1x?xbf16> to memref<2x?x1x2xbf16>
    %idx0_29 = index.constant 0
    memref.store %arg1, %alloc_28[%9, %9, %idx0_29, %9] : memref<2x?x1x2xbf16>
    linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%alloc_19, %alloc_22 : memref<?x?x?x2xbf16>, memref<2x?x1x?xbf16>) outs(%alloc_28 : memref<2x?x1x2xbf16>)
    cf.switch %arg3 : i1, [
      default: ^bb4(%arg2 : bf16),
      0: ^bb3(%alloc_28 : memref<2x?x1x2xbf16>)
    ]
  ^bb3(%10: memref<2x?x1x2xbf16>):  // 2 preds: ^bb1, ^bb2
    %idx1_30 = index.constant 1
    %dim = memref.dim %10, %idx1_30 : memref<2x?x1x2xbf16>
    %idx2_31 = index.constant 2
    %11 = index.cmp sge(%dim, %idx2_31)
    %12 = scf.if %11 -> (bf16) {
      %idx1_33 = index.constant 1
      %idx2_34 = index.constant 2
      %15 = arith.remui %arg4, %idx2_34 : index
      %idx0_35 = index.constant 0
      %idx1_36 = index.constant 1
      %16 = index.and %15, %idx1_36
      %17 = memref.load %10[%idx1_33, %15, %idx0_35, %16] : memref<2x?x1x2xbf16>
      scf.yield %17 : bf16
    } else {
      scf.yield %arg2 : bf16
    }
    %idx1_32 = index.constant 1
    %13 = index.cmp sge(%arg4, %idx1_32)
    cf.cond_br %13, ^bb4(%12 : bf16), ^bb4(%12 : bf16)
  ^bb4(%14: bf16):  // 5 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb3
    ml_program.return %14, %alloc_3, %splat, %subview, %alloc : bf16, memref<4xbf16>, tensor<4x2xbf16>, memref<3xi1, strided<[1], offset: ?>>, memref<4xi1>
  }
  memref.global "private" constant @m9 : memref<4xbf16> = dense<[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01]>
  util.func public @f8(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: i1, %arg4: index, %arg5: tensor<4x?xbf16>, %arg6: tensor<4x?xbf16>, %arg7: memref<?xbf16>) -> (memref<?xbf16, strided<[?], offset: ?>>, bf16, tensor<?xbf16>) {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xbf16>
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %0 = index.minu %arg4, %idx1_0
    %inserted = tensor.insert %arg1 into %cst[%idx1, %0] : tensor<2x2xbf16>
    %cast = tensor.cast %inserted : tensor<2x2xbf16> to tensor<?x2xbf16>
    %1 = linalg.matmul indexing_maps = [#map3, #map4, #map5] ins(%cast, %cast : tensor<?x2xbf16>, tensor<?x2xbf16>) outs(%cast : tensor<?x2xbf16>) -> tensor<?x2xbf16>
    %cst_1 = arith.constant dense<[-1.000980e-01, 0x7FC0]> : tensor<2xbf16>
    %idx1_2 = index.constant 1
    %inserted_3 = tensor.insert %arg1 into %cst_1[%idx1_2] : tensor<2xbf16>
    %cast_4 = tensor.cast %inserted_3 : tensor<2xbf16> to tensor<?xbf16>
    %2 = linalg.generic {indexing_maps = [#map6, #map2], iterator_types = ["parallel", "reduction"]} ins(%1 : tensor<?x2xbf16>) outs(%cast_4 : tensor<?xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %6 = linalg.index 0 : index
      %7 = arith.index_cast %6 : index to i32
      %8 = arith.sitofp %7 : i32 to bf16
      %idx0_6 = index.constant 0
      %9 = index.cmp ne(%0, %idx0_6)
      %10 = scf.if %9 -> (index) {
        %16 = arith.floordivsi %0, %0 : index
        scf.yield %16 : index
      } else {
        %idx9223372036854775807 = index.constant 9223372036854775807
        scf.yield %idx9223372036854775807 : index
      }
      %11 = arith.index_cast %10 : index to i32
      %12 = arith.sitofp %11 : i32 to bf16
      %13 = arith.addf %12, %8 : bf16
      %14 = arith.addf %13, %in : bf16
      %15 = arith.minimumf %14, %out : bf16
      linalg.yield %15 : bf16
    } -> tensor<?xbf16>
    %cst_5 = arith.constant 0.000000e+00 : bf16
    %3 = arith.addf %arg1, %cst_5 fastmath<fast> : bf16
    %idx0 = index.constant 0
    %dim = memref.dim %arg7, %idx0 : memref<?xbf16>
    %idx2 = index.constant 2
    %4 = index.cmp sge(%dim, %idx2)
    %5 = scf.if %4 -> (memref<?xbf16, strided<[?], offset: ?>>) {
      %idx0_6 = index.constant 0
      %idx1_7 = index.constant 1
      %idx0_8 = index.constant 0
      %dim_9 = memref.dim %arg7, %idx0_8 : memref<?xbf16>
      %subview = memref.subview %arg7[%idx0_6] [%dim_9] [%idx1_7] : memref<?xbf16> to memref<?xbf16, strided<[?], offset: ?>>
      scf.yield %subview : memref<?xbf16, strided<[?], offset: ?>>
    } else {
      %alloc = memref.alloc() : memref<4xbf16>
      %6 = memref.get_global @m9 : memref<4xbf16>
      memref.copy %6, %alloc : memref<4xbf16> to memref<4xbf16>
      %idx2_6 = index.constant 2
      %idx2_7 = index.constant 2
      %idx1_8 = index.constant 1
      %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [%idx2_6], sizes: [%idx2_7], strides: [%idx1_8] : memref<4xbf16> to memref<?xbf16, strided<[?], offset: ?>>
      scf.yield %reinterpret_cast : memref<?xbf16, strided<[?], offset: ?>>
    }
    util.return %5, %3, %2 : memref<?xbf16, strided<[?], offset: ?>>, bf16, tensor<?xbf16>
  }
}
