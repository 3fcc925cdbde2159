#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> ()>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f5(%arg0: i1, %arg1: bf16, %arg2: index) -> (memref<?xi1, strided<[1], offset: ?>>, index, bf16) {
    %idx4 = index.constant 4
    %idx2 = index.constant 2
    %alloc = memref.alloc(%idx4, %idx2) : memref<?x?xbf16>
    %0 = memref.get_global @m6 : memref<4x2xbf16>
    memref.copy %0, %alloc : memref<4x2xbf16> to memref<?x?xbf16>
    %idx3 = index.constant 3
    %1 = index.minu %arg2, %idx3
    %idx0 = index.constant 0
    %2 = memref.load %alloc[%1, %idx0] : memref<?x?xbf16>
    %3 = index.cmp sgt(%arg2, %1)
    %4:2 = scf.if %3 -> (index, memref<4x?xbf16, strided<[?, 1], offset: ?>>) {
      %cst = arith.constant dense<[[false, true], [false, true], [false, true], [false, true]]> : tensor<4x2xi1>
      util.global.store %cst, @g0 : tensor<4x2xi1>
      %12 = arith.addi %1, %arg2 : index
      %idx4_10 = index.constant 4
      %alloc_11 = memref.alloc(%idx4_10) : memref<?xbf16>
      %idx0_12 = index.constant 0
      %idx1_13 = index.constant 1
      %idx1_14 = index.constant 1
      %reinterpret_cast_15 = memref.reinterpret_cast %alloc_11 to offset: [%idx0_12], sizes: [4, %idx1_13], strides: [%idx1_14, 1] : memref<?xbf16> to memref<4x?xbf16, strided<[?, 1], offset: ?>>
      scf.yield %12, %reinterpret_cast_15 : index, memref<4x?xbf16, strided<[?, 1], offset: ?>>
    } else {
      %idx0_10 = index.constant 0
      %idx0_11 = index.constant 0
      %idx2_12 = index.constant 2
      %12 = index.and %1, %idx2_12
      %subview = memref.subview %alloc[%idx0_10, %idx0_11] [4, %12] [1, 1] : memref<?x?xbf16> to memref<4x?xbf16, strided<[?, 1], offset: ?>>
      scf.yield %arg2, %subview : index, memref<4x?xbf16, strided<[?, 1], offset: ?>>
    }
    %5 = arith.divf %2, %arg1 fastmath<nnan> : bf16
    %idx1 = index.constant 1
    %dim = memref.dim %4#1, %idx1 : memref<4x?xbf16, strided<[?, 1], offset: ?>>
    %idx2_0 = index.constant 2
    %6 = index.cmp sge(%dim, %idx2_0)
    %idx2_1 = index.constant 2
    %idx0_2 = index.constant 0
    %7 = arith.select %6, %idx2_1, %idx0_2 : index
    %idx0_3 = index.constant 0
    %idx1_4 = index.constant 1
    %8 = scf.for %arg3 = %idx0_3 to %7 step %idx1_4 iter_args(%arg4 = %5) -> (bf16) {
      %idx2_10 = index.constant 2
      %idx1_11 = index.constant 1
      %12 = memref.load %4#1[%idx2_10, %idx1_11] : memref<4x?xbf16, strided<[?, 1], offset: ?>>
      scf.yield %12 : bf16
    }
    %idx0_5 = index.constant 0
    %9 = index.cmp sle(%4#0, %idx0_5)
    cf.cond_br %9, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg2 : index)
  ^bb2:  // pred: ^bb0
    %10 = arith.floordivsi %arg2, %4#0 : index
    cf.br ^bb3(%10 : index)
  ^bb3(%11: index):  // 2 preds: ^bb1, ^bb2
    %idx2_6 = index.constant 2
    %alloc_7 = memref.alloc(%idx2_6) : memref<?xi1>
    %idx0_8 = index.constant 0
    %idx2_9 = index.constant 2
    %reinterpret_cast = memref.reinterpret_cast %alloc_7 to offset: [%idx0_8], sizes: [%idx2_9], strides: [1] : memref<?xi1> to memref<?xi1, strided<[1], offset: ?>>
    return %reinterpret_cast, %11, %8 : memref<?xi1, strided<[1], offset: ?>>, index, bf16
  }
  util.global private mutable @g0 = dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
  memref.global "private" constant @m2 : memref<4x2xbf16> = dense<[[1.000000e+00, 1.000000e+00], [-1.000000e+00, -2.000000e+00], [-3.000000e+00, -4.000000e+00], [-5.000000e+00, 4.294970e+09]]>
  memref.global "private" constant @m3 : memref<4xbf16> = dense<-1.000000e+00>
  memref.global "private" constant @m4 : memref<4x4xbf16> = dense<[[0.000000e+00, -1.000000e+00, -2.000000e+00, -3.000000e+00], [-4.000000e+00, -5.000000e+00, -6.000000e+00, -7.000000e+00], [-8.000000e+00, -9.000000e+00, 0x7FC6, 1.270000e+02], [-1.200000e+01, -1.300000e+01, -1.400000e+01, -1.500000e+01]]>
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: i1, %arg4: index) -> (memref<?xbf16>, bf16, memref<?xbf16>, tensor<2x?xbf16>, tensor<2x?xbf16>, memref<4x2xbf16>, tensor<3xbf16>, i1) {
    %true = arith.constant true
    %0 = arith.muli %arg3, %true : i1
    %cst = arith.constant dense<[-3.000000e+00, -2.000000e+00]> : tensor<2xbf16>
    %idx1 = index.constant 1
    %inserted = tensor.insert %arg1 into %cst[%idx1] : tensor<2xbf16>
    %cast = tensor.cast %inserted : tensor<2xbf16> to tensor<?xbf16>
    %cst_0 = arith.constant dense<[[0.000000e+00, 1.000000e+00, 2.000000e+00], [1.000000e+00, -4.699030e+35, 5.000000e+00]]> : tensor<2x3xbf16>
    %idx2 = index.constant 2
    %1 = arith.remui %arg4, %idx2 : index
    %inserted_1 = tensor.insert %arg1 into %cst_0[%1, %1] : tensor<2x3xbf16>
    %cast_2 = tensor.cast %inserted_1 : tensor<2x3xbf16> to tensor<2x?xbf16>
    %cst_3 = arith.constant dense<[1.000000e+01, 9.000000e+00, 8.000000e+00]> : tensor<3xbf16>
    %2 = linalg.vecmat ins(%cast, %cast_2 : tensor<?xbf16>, tensor<2x?xbf16>) outs(%cst_3 : tensor<3xbf16>) -> tensor<3xbf16>
    %alloc = memref.alloc() : memref<4x2xbf16>
    %3 = memref.get_global @m2 : memref<4x2xbf16>
    memref.copy %3, %alloc : memref<4x2xbf16> to memref<4x2xbf16>
    %idx1_4 = index.constant 1
    %idx0 = index.constant 0
    memref.store %arg1, %alloc[%idx1_4, %idx0] : memref<4x2xbf16>
    %4 = memref.load %alloc[%1, %1] : memref<4x2xbf16>
    %5:2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} outs(%cast_2, %cast_2 : tensor<2x?xbf16>, tensor<2x?xbf16>) {
    ^bb0(%out: bf16, %out_17: bf16):
      %9 = linalg.index 0 : index
      %10 = arith.index_cast %9 : index to i32
      %11 = arith.sitofp %10 : i32 to bf16
      %cst_18 = arith.constant 1.000000e+00 : bf16
      %12 = arith.addf %cst_18, %11 : bf16
      %13 = arith.addf %12, %4 : bf16
      %14 = arith.divf %out_17, %4 fastmath<nnan,ninf> : bf16
      %false = arith.constant false
      %15 = arith.sitofp %false : i1 to bf16
      %16 = arith.addf %15, %14 : bf16
      linalg.yield %13, %16 : bf16, bf16
    } -> (tensor<2x?xbf16>, tensor<2x?xbf16>)
    %alloc_5 = memref.alloc() : memref<1xbf16>
    %idx0_6 = index.constant 0
    memref.store %4, %alloc_5[%idx0_6] : memref<1xbf16>
    %alloc_7 = memref.alloc() : memref<bf16>
    memref.store %arg1, %alloc_7[] : memref<bf16>
    %idx1_8 = index.constant 1
    %alloc_9 = memref.alloc(%idx1_8) : memref<?xbf16>
    linalg.generic {indexing_maps = [#map1, #map2, #map1], iterator_types = ["parallel"]} ins(%alloc_5, %alloc_7 : memref<1xbf16>, memref<bf16>) outs(%alloc_9 : memref<?xbf16>) {
    ^bb0(%in: bf16, %in_17: bf16, %out: bf16):
      %9 = linalg.index 0 : index
      %10 = arith.index_cast %9 : index to i32
      %11 = arith.sitofp %10 : i32 to bf16
      %cst_18 = arith.constant -2.725450e+31 : bf16
      %12 = arith.addf %11, %cst_18 : bf16
      %cst_19 = arith.constant 1.500000e+00 : bf16
      %13 = arith.addf %12, %cst_19 : bf16
      %14 = arith.addf %13, %in_17 : bf16
      %15 = arith.addf %14, %in : bf16
      linalg.yield %15 : bf16
    }
    %6 = memref.load %alloc_7[] : memref<bf16>
    %idx2_10 = index.constant 2
    %alloc_11 = memref.alloc(%idx2_10) : memref<?xbf16>
    %idx4 = index.constant 4
    %alloc_12 = memref.alloc(%idx4) : memref<?xbf16>
    %7 = memref.get_global @m3 : memref<4xbf16>
    memref.copy %7, %alloc_12 : memref<4xbf16> to memref<?xbf16>
    memref.store %arg1, %alloc_12[%1] : memref<?xbf16>
    linalg.matvec ins(%alloc, %alloc_11 : memref<4x2xbf16>, memref<?xbf16>) outs(%alloc_12 : memref<?xbf16>)
    %idx4_13 = index.constant 4
    %alloc_14 = memref.alloc(%idx4_13) : memref<?x4xbf16>
    %8 = memref.get_global @m4 : memref<4x4xbf16>
    memref.copy %8, %alloc_14 : memref<4x4xbf16> to memref<?x4xbf16>
    %idx4_15 = index.constant 4
    %alloc_16 = memref.alloc(%idx4_15) : memref<?x2xbf16>
    memref.copy %alloc, %alloc_16 : memref<4x2xbf16> to memref<?x2xbf16>
    linalg.contract indexing_maps = [#map3, #map4, #map5] {cast = #linalg.type_fn<cast_unsigned>} ins(%alloc_14, %alloc_16 : memref<?x4xbf16>, memref<?x2xbf16>) outs(%alloc : memref<4x2xbf16>)
    return %alloc_12, %6, %alloc_9, %5#1, %5#0, %alloc, %2, %0 : memref<?xbf16>, bf16, memref<?xbf16>, tensor<2x?xbf16>, tensor<2x?xbf16>, memref<4x2xbf16>, tensor<3xbf16>, i1
  }
  memref.global "private" constant @m6 : memref<4x2xbf16> = dense<[[1.175490e-38, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]]>
}
