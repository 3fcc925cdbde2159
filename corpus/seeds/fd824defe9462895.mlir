#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f3(%arg0: i1, %arg1: bf16, %arg2: index) -> (i1, tensor<bf16>, i1, tensor<2xbf16>, bf16) attributes {no_inline} {
    %0 = arith.cmpf olt, %arg1, %arg1 : bf16
    %1 = scf.if %0 -> (bf16) {
      %cst_12 = arith.constant 1.000000e+00 : bf16
      %25 = arith.divf %arg1, %cst_12 fastmath<ninf> : bf16
      %cst_13 = arith.constant -2.560000e+02 : bf16
      %26 = arith.divf %25, %cst_13 : bf16
      scf.yield %26 : bf16
    } else {
      %cst_12 = arith.constant dense<[[0.000000e+00, 1.000000e+00], [2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00]]> : tensor<4x2xbf16>
      %idx2_13 = index.constant 2
      %idx1 = index.constant 1
      %inserted_14 = tensor.insert %arg1 into %cst_12[%idx2_13, %idx1] : tensor<4x2xbf16>
      %idx4 = index.constant 4
      %25 = arith.remui %arg2, %idx4 : index
      %idx1_15 = index.constant 1
      %26 = index.minu %arg2, %idx1_15
      %extracted = tensor.extract %inserted_14[%25, %26] : tensor<4x2xbf16>
      scf.yield %extracted : bf16
    }
    %idx2 = index.constant 2
    %cst = arith.constant 2.560000e+02 : bf16
    %2 = arith.cmpf uge, %arg1, %cst : bf16
    %false = arith.constant false
    %cst_0 = arith.constant dense<2.500000e+00> : tensor<bf16>
    %inserted = tensor.insert %arg1 into %cst_0[] : tensor<bf16>
    cf.cond_br %2, ^bb1(%idx2, %arg0 : index, i1), ^bb2(%idx2, %false, %inserted, %arg0, %arg1 : index, i1, tensor<bf16>, i1, bf16)
  ^bb1(%3: index, %4: i1):  // 2 preds: ^bb0, ^bb1
    %cst_1 = arith.constant dense<1.000000e+00> : tensor<4x2xbf16>
    %cast = tensor.cast %cst_1 : tensor<4x2xbf16> to tensor<?x?xbf16>
    %5 = linalg.copy ins(%cast : tensor<?x?xbf16>) outs(%cast : tensor<?x?xbf16>) -> tensor<?x?xbf16>
    %cst_2 = arith.constant dense<1.000000e+00> : tensor<bf16>
    %6 = linalg.generic {indexing_maps = [#map, #map, #map, #map1], iterator_types = ["reduction", "reduction"]} ins(%cast, %5, %cast : tensor<?x?xbf16>, tensor<?x?xbf16>, tensor<?x?xbf16>) outs(%cst_2 : tensor<bf16>) {
    ^bb0(%in: bf16, %in_12: bf16, %in_13: bf16, %out: bf16):
      %25 = arith.addf %in_13, %in_12 : bf16
      %26 = arith.addf %25, %in : bf16
      %27 = arith.maximumf %26, %out : bf16
      linalg.yield %27 : bf16
    } -> tensor<bf16>
    %idx0 = index.constant 0
    %7 = index.cmp sgt(%3, %idx0)
    %cst_3 = arith.constant 1.166310e-38 : bf16
    %idx-1 = index.constant -1
    %8 = index.add %3, %idx-1
    cf.cond_br %7, ^bb1(%8, %4 : index, i1), ^bb3(%3, %4, %6, %4, %cst_3 : index, i1, tensor<bf16>, i1, bf16)
  ^bb2(%9: index, %10: i1, %11: tensor<bf16>, %12: i1, %13: bf16):  // pred: ^bb0
    %cst_4 = arith.constant dense<[true, false]> : tensor<2xi1>
    %cast_5 = tensor.cast %cst_4 : tensor<2xi1> to tensor<?xi1>
    %splat = tensor.splat %arg0 : tensor<2xi1>
    %cast_6 = tensor.cast %splat : tensor<2xi1> to tensor<?xi1>
    %from_elements = tensor.from_elements %arg1, %arg1 : tensor<2xbf16>
    %14 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel"]} ins(%cast_5, %cast_6 : tensor<?xi1>, tensor<?xi1>) outs(%from_elements : tensor<2xbf16>) {
    ^bb0(%in: i1, %in_12: i1, %out: bf16):
      %false_13 = arith.constant false
      %true = arith.constant true
      %25 = arith.ceildivsi %false_13, %true : i1
      %false_14 = arith.constant false
      %true_15 = arith.constant true
      %26 = arith.ceildivsi %false_14, %true_15 : i1
      %false_16 = arith.constant false
      %27 = arith.cmpi ne, %in, %false_16 : i1
      %28 = scf.if %27 -> (i1) {
        %31 = arith.ceildivui %26, %in : i1
        scf.yield %31 : i1
      } else {
        %true_17 = arith.constant true
        scf.yield %true_17 : i1
      }
      %29 = arith.sitofp %28 : i1 to bf16
      %30 = arith.addf %29, %13 : bf16
      linalg.yield %30 : bf16
    } -> tensor<2xbf16>
    cf.br ^bb4(%14, %12, %11, %10 : tensor<2xbf16>, i1, tensor<bf16>, i1)
  ^bb3(%15: index, %16: i1, %17: tensor<bf16>, %18: i1, %19: bf16):  // pred: ^bb1
    %cst_7 = arith.constant dense<[true, false]> : tensor<2xi1>
    %cast_8 = tensor.cast %cst_7 : tensor<2xi1> to tensor<?xi1>
    %splat_9 = tensor.splat %arg0 : tensor<2xi1>
    %cast_10 = tensor.cast %splat_9 : tensor<2xi1> to tensor<?xi1>
    %from_elements_11 = tensor.from_elements %arg1, %arg1 : tensor<2xbf16>
    %20 = linalg.generic {indexing_maps = [#map2, #map2, #map2], iterator_types = ["parallel"]} ins(%cast_8, %cast_10 : tensor<?xi1>, tensor<?xi1>) outs(%from_elements_11 : tensor<2xbf16>) {
    ^bb0(%in: i1, %in_12: i1, %out: bf16):
      %false_13 = arith.constant false
      %true = arith.constant true
      %25 = arith.ceildivsi %false_13, %true : i1
      %false_14 = arith.constant false
      %true_15 = arith.constant true
      %26 = arith.ceildivsi %false_14, %true_15 : i1
      %false_16 = arith.constant false
      %27 = arith.cmpi ne, %in, %false_16 : i1
      %28 = scf.if %27 -> (i1) {
        %31 = arith.ceildivui %26, %in : i1
        scf.yield %31 : i1
      } else {
        %true_17 = arith.constant true
        scf.yield %true_17 : i1
      }
      %29 = arith.sitofp %28 : i1 to bf16
      %30 = arith.addf %29, %19 : bf16
      linalg.yield %30 : bf16
    } -> tensor<2xbf16>
    cf.br ^bb4(%20, %18, %17, %16 : tensor<2xbf16>, i1, tensor<bf16>, i1)
  ^bb4(%21: tensor<2xbf16>, %22: i1, %23: tensor<bf16>, %24: i1):  // 2 preds: ^bb2, ^bb3
    return %24, %23, %22, %21, %1 : i1, tensor<bf16>, i1, tensor<2xbf16>, bf16
  }
  util.global private mutable @g0 : tensor<4x2xi1>
  util.initializer {
    %cst = arith.constant dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
    %false = arith.constant false
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %inserted = tensor.insert %false into %cst[%idx1, %idx0] : tensor<4x2xi1>
    util.global.store %inserted, @g0 : tensor<4x2xi1>
    util.return
  }
  memref.global "private" constant @m2 : memref<2x1xbf16> = dense<1.000000e+00>
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: index, %arg4: memref<4x?xi1>, %arg5: memref<3xi1>) -> (memref<?xi1, strided<[?], offset: ?>>, bf16, i1) {
    %g0 = util.global.load @g0 : tensor<4x2xi1>
    %idx3 = index.constant 3
    %idx0 = index.constant 0
    %inserted = tensor.insert %arg0 into %g0[%idx3, %idx0] : tensor<4x2xi1>
    %idx2 = index.constant 2
    %idx1 = index.constant 1
    %extracted = tensor.extract %inserted[%idx2, %idx1] : tensor<4x2xi1>
    %idx1_0 = index.constant 1
    %subview = memref.subview %arg5[0] [2] [%idx1_0] : memref<3xi1> to memref<2xi1, strided<[?]>>
    %subview_1 = memref.subview %subview[0] [2] [1] : memref<2xi1, strided<[?]>> to memref<2xi1, strided<[?]>>
    %idx1_2 = index.constant 1
    %dim = memref.dim %arg4, %idx1_2 : memref<4x?xi1>
    %idx1_3 = index.constant 1
    %0 = index.cmp sge(%dim, %idx1_3)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx0_4 = index.constant 0
    %idx0_5 = index.constant 0
    %idx2_6 = index.constant 2
    %idx2_7 = index.constant 2
    %1 = arith.remui %arg3, %idx2_7 : index
    %subview_8 = memref.subview %arg4[%idx0_4, %idx0_5] [4, %1] [1, %idx2_6] : memref<4x?xi1> to memref<4x?xi1, strided<[?, ?], offset: ?>>
    cf.br ^bb3(%subview_8 : memref<4x?xi1, strided<[?, ?], offset: ?>>)
  ^bb2:  // pred: ^bb0
    %alloc = memref.alloc() : memref<10xi1>
    %idx2_9 = index.constant 2
    %idx2_10 = index.constant 2
    %idx2_11 = index.constant 2
    %idx1_12 = index.constant 1
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [%idx2_9], sizes: [4, %idx2_10], strides: [%idx2_11, %idx1_12] : memref<10xi1> to memref<4x?xi1, strided<[?, ?], offset: ?>>
    cf.br ^bb3(%reinterpret_cast : memref<4x?xi1, strided<[?, ?], offset: ?>>)
  ^bb3(%2: memref<4x?xi1, strided<[?, ?], offset: ?>>):  // 2 preds: ^bb1, ^bb2
    util.global.store %inserted, @g0 : tensor<4x2xi1>
    %idx0_13 = index.constant 0
    %3 = memref.load %subview_1[%idx0_13] : memref<2xi1, strided<[?]>>
    %idx1_14 = index.constant 1
    %dim_15 = memref.dim %2, %idx1_14 : memref<4x?xi1, strided<[?, ?], offset: ?>>
    %alloc_16 = memref.alloc(%dim_15) : memref<4x?xi1>
    memref.copy %2, %alloc_16 : memref<4x?xi1, strided<[?, ?], offset: ?>> to memref<4x?xi1>
    %collapse_shape = memref.collapse_shape %alloc_16 [[0, 1]] : memref<4x?xi1> into memref<?xi1>
    %idx1_17 = index.constant 1
    %dim_18 = tensor.dim %g0, %idx1_17 : tensor<4x2xi1>
    %alloc_19 = memref.alloc() : memref<1xi1>
    %idx0_20 = index.constant 0
    memref.store %extracted, %alloc_19[%idx0_20] : memref<1xi1>
    %idx2_21 = index.constant 2
    %idx1_22 = index.constant 1
    %alloc_23 = memref.alloc(%idx2_21, %idx1_22) : memref<?x?xbf16>
    %4 = memref.get_global @m2 : memref<2x1xbf16>
    memref.copy %4, %alloc_23 : memref<2x1xbf16> to memref<?x?xbf16>
    %alloc_24 = memref.alloc() : memref<2x1xbf16>
    memref.copy %alloc_23, %alloc_24 : memref<?x?xbf16> to memref<2x1xbf16>
    linalg.elementwise kind=#linalg.elementwise_kind<select> indexing_maps = [#map3, #map, #map, #map] ins(%alloc_19, %alloc_23, %alloc_23 : memref<1xi1>, memref<?x?xbf16>, memref<?x?xbf16>) outs(%alloc_24 : memref<2x1xbf16>)
    util.global.store %g0, @g0 : tensor<4x2xi1>
    util.global.store %inserted, @g0 : tensor<4x2xi1>
    %idx1_25 = index.constant 1
    %idx0_26 = index.constant 0
    %5 = memref.load %alloc_24[%idx1_25, %idx0_26] : memref<2x1xbf16>
    %idx0_27 = index.constant 0
    %dim_28 = memref.dim %collapse_shape, %idx0_27 : memref<?xi1>
    %idx3_29 = index.constant 3
    %6 = index.cmp sge(%dim_28, %idx3_29)
    %7 = scf.if %6 -> (memref<?xi1, strided<[?], offset: ?>>) {
      %idx0_30 = index.constant 0
      %idx2_31 = index.constant 2
      %idx3_32 = index.constant 3
      %8 = arith.remui %dim_18, %idx3_32 : index
      %subview_33 = memref.subview %collapse_shape[%idx0_30] [%8] [%idx2_31] : memref<?xi1> to memref<?xi1, strided<[?], offset: ?>>
      scf.yield %subview_33 : memref<?xi1, strided<[?], offset: ?>>
    } else {
      %alloc_30 = memref.alloc() : memref<4xi1>
      %idx2_31 = index.constant 2
      %idx2_32 = index.constant 2
      %idx1_33 = index.constant 1
      %reinterpret_cast_34 = memref.reinterpret_cast %alloc_30 to offset: [%idx2_31], sizes: [%idx2_32], strides: [%idx1_33] : memref<4xi1> to memref<?xi1, strided<[?], offset: ?>>
      scf.yield %reinterpret_cast_34 : memref<?xi1, strided<[?], offset: ?>>
    }
    return %7, %5, %3 : memref<?xi1, strided<[?], offset: ?>>, bf16, i1
  }
}
