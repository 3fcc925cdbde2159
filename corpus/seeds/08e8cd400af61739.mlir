#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0) -> (d0 * 3)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d0 * 2 + d1)>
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
  util.func public @f1(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: i1, %arg4: index) -> (memref<4x?xbf16>, tensor<2x2xbf16>, tensor<2x2xbf16>, bf16, memref<?x?xbf16, strided<[4, ?], offset: ?>>, memref<2x2xbf16, strided<[2, ?], offset: ?>>, tensor<3xbf16>, tensor<?xbf16>) {
    %g0 = util.global.load @g0 : tensor<4x2xi1>
    %idx4 = index.constant 4
    %alloc = memref.alloc(%idx4) {alignment = 64 : i64} : memref<?x2xbf16>
    %idx4_0 = index.constant 4
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %0 = index.minu %arg4, %idx2
    %subview = memref.subview %alloc[0, 0] [%idx4_0, %0] [1, %idx1] : memref<?x2xbf16> to memref<?x?xbf16, strided<[2, ?]>>
    %from_elements = tensor.from_elements %arg1, %arg2, %arg1 : tensor<3xbf16>
    %cast = tensor.cast %from_elements : tensor<3xbf16> to tensor<?xbf16>
    %cst = arith.constant 1.249000e-14 : bf16
    %idx0 = index.constant 0
    %dim = tensor.dim %cast, %idx0 : tensor<?xbf16>
    %splat = tensor.splat %cst[%dim] : tensor<?xbf16>
    %1 = arith.divf %cast, %splat fastmath<nsz> : tensor<?xbf16>
    %cst_1 = arith.constant dense<[1.000000e+00, 2.000000e+00, 0.000000e+00, -1.000000e+00, -3.743890e-19, 6.000000e+00, -0.000000e+00]> : tensor<7xbf16>
    %from_elements_2 = tensor.from_elements %arg1, %arg1, %arg1 : tensor<3xbf16>
    %2:2 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map, #map], iterator_types = ["parallel"]} ins(%1, %arg1, %cst_1 : tensor<?xbf16>, bf16, tensor<7xbf16>) outs(%cast, %from_elements_2 : tensor<?xbf16>, tensor<3xbf16>) {
    ^bb0(%in: bf16, %in_22: bf16, %in_23: bf16, %out: bf16, %out_24: bf16):
      %7 = arith.addi %0, %arg4 : index
      %8 = arith.negf %in_23 : bf16
      %9 = arith.cmpi sle, %arg4, %7 : index
      %10 = arith.sitofp %9 : i1 to bf16
      %11 = arith.addf %10, %8 : bf16
      %12 = arith.addf %11, %in_22 : bf16
      %13 = arith.addf %12, %in : bf16
      %cst_25 = arith.constant 0.000000e+00 : bf16
      %14 = arith.fptoui %cst_25 : bf16 to i32
      %15 = arith.uitofp %14 : i32 to bf16
      linalg.yield %13, %15 : bf16, bf16
    } -> (tensor<?xbf16>, tensor<3xbf16>)
    %idx0_3 = index.constant 0
    %idx1_4 = index.constant 1
    %subview_5 = memref.subview %alloc[0, %idx0_3] [2, 2] [1, %idx1_4] : memref<?x2xbf16> to memref<2x2xbf16, strided<[2, ?], offset: ?>>
    util.global.store %g0, @g0 : tensor<4x2xi1>
    %idx0_6 = index.constant 0
    %idx1_7 = index.constant 1
    %idx0_8 = index.constant 0
    %idx1_9 = index.constant 1
    %idx3 = index.constant 3
    %3 = arith.remui %arg4, %idx3 : index
    %subview_10 = memref.subview %subview_5[%idx0_6, %idx0_8] [%idx1_7, %3] [2, %idx1_9] : memref<2x2xbf16, strided<[2, ?], offset: ?>> to memref<?x?xbf16, strided<[4, ?], offset: ?>>
    %idx1_11 = index.constant 1
    %idx1_12 = index.constant 1
    %4 = index.and %3, %idx1_12
    %cst_13 = arith.constant 0xFF80 : bf16
    memref.store %cst_13, %subview_5[%idx1_11, %4] : memref<2x2xbf16, strided<[2, ?], offset: ?>>
    %5 = memref.load %subview_5[%idx1_11, %4] : memref<2x2xbf16, strided<[2, ?], offset: ?>>
    %idx2_14 = index.constant 2
    %alloc_15 = memref.alloc(%idx2_14) : memref<4x?xbf16>
    memref.copy %alloc, %alloc_15 : memref<?x2xbf16> to memref<4x?xbf16>
    %cast_16 = memref.cast %alloc : memref<?x2xbf16> to memref<4x?xbf16>
    linalg.transpose ins(%cast_16 : memref<4x?xbf16>) outs(%alloc_15 : memref<4x?xbf16>) permutation = [0, 1] 
    %cst_17 = arith.constant 0x7F80 : bf16
    %from_elements_18 = tensor.from_elements %arg1, %cst_17, %arg1, %arg1 : tensor<2x2xbf16>
    %6 = tensor.empty() : tensor<2x2xbf16>
    %transposed = linalg.transpose ins(%from_elements_18 : tensor<2x2xbf16>) outs(%6 : tensor<2x2xbf16>) permutation = [0, 1] 
    %idx1_19 = index.constant 1
    %dim_20 = memref.dim %alloc_15, %idx1_19 : memref<4x?xbf16>
    %alloc_21 = memref.alloc(%dim_20) : memref<4x?xbf16>
    memref.copy %alloc_15, %alloc_21 : memref<4x?xbf16> to memref<4x?xbf16>
    memref.dealloc %alloc_15 : memref<4x?xbf16>
    util.return %alloc_21, %transposed, %from_elements_18, %5, %subview_10, %subview_5, %2#1, %2#0 : memref<4x?xbf16>, tensor<2x2xbf16>, tensor<2x2xbf16>, bf16, memref<?x?xbf16, strided<[4, ?], offset: ?>>, memref<2x2xbf16, strided<[2, ?], offset: ?>>, tensor<3xbf16>, tensor<?xbf16>
  }
  memref.global "private" constant @m3 : memref<5xi1> = dense<[true, true, true, false, true]>
  util.func public @f2(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: i1, %arg4: index, %arg5: memref<4x?xi1>, %arg6: tensor<4x?xbf16>, %arg7: tensor<4x?xbf16>) -> (i1, memref<?x?xi1, strided<[?, ?], offset: ?>>, tensor<3x?xbf16>, bf16) {
    %cst = arith.constant dense<0.000000e+00> : tensor<3x2xbf16>
    %idx2 = index.constant 2
    %idx1 = index.constant 1
    %0 = index.minu %arg4, %idx1
    %inserted = tensor.insert %arg1 into %cst[%idx2, %0] : tensor<3x2xbf16>
    %cast = tensor.cast %inserted : tensor<3x2xbf16> to tensor<?x2xbf16>
    %cst_0 = arith.constant dense<3.000000e+00> : tensor<6xbf16>
    %idx0 = index.constant 0
    %inserted_1 = tensor.insert %arg1 into %cst_0[%idx0] : tensor<6xbf16>
    %cast_2 = tensor.cast %inserted_1 : tensor<6xbf16> to tensor<?xbf16>
    %cst_3 = arith.constant dense<3.389530e+38> : tensor<3x2xbf16>
    %cast_4 = tensor.cast %cst_3 : tensor<3x2xbf16> to tensor<3x?xbf16>
    %1 = linalg.generic {indexing_maps = [#map3, #map4, #map3], iterator_types = ["parallel", "parallel"]} ins(%cast, %cast_2 : tensor<?x2xbf16>, tensor<?xbf16>) outs(%cast_4 : tensor<3x?xbf16>) {
    ^bb0(%in: bf16, %in_20: bf16, %out: bf16):
      %6 = arith.subi %0, %arg4 : index
      %idx0_21 = index.constant 0
      %7 = index.cmp ne(%arg4, %idx0_21)
      %8 = scf.if %7 -> (index) {
        %20 = arith.ceildivui %6, %arg4 : index
        scf.yield %20 : index
      } else {
        scf.yield %arg4 : index
      }
      %true_22 = arith.constant true
      %true_23 = arith.constant true
      %9 = arith.extsi %true_22 : i1 to i2
      %10 = arith.extsi %true_23 : i1 to i2
      %11 = arith.subi %9, %10 : i2
      %c0_i2 = arith.constant 0 : i2
      %12 = arith.shrui %11, %c0_i2 : i2
      %13 = arith.trunci %12 : i2 to i1
      %14 = arith.sitofp %13 : i1 to bf16
      %15 = arith.index_cast %8 : index to i32
      %16 = arith.sitofp %15 : i32 to bf16
      %17 = arith.addf %16, %14 : bf16
      %18 = arith.addf %17, %in_20 : bf16
      %19 = arith.addf %18, %in : bf16
      linalg.yield %19 : bf16
    } -> tensor<3x?xbf16>
    %idx1_5 = index.constant 1
    %idx1_6 = index.constant 1
    %inserted_7 = tensor.insert %arg1 into %1[%idx1_5, %idx1_6] : tensor<3x?xbf16>
    %idx1_8 = index.constant 1
    %dim = memref.dim %arg5, %idx1_8 : memref<4x?xi1>
    %idx2_9 = index.constant 2
    %2 = index.cmp sge(%dim, %idx2_9)
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx1_10 = index.constant 1
    %idx3 = index.constant 3
    %idx0_11 = index.constant 0
    %idx1_12 = index.constant 1
    %idx1_13 = index.constant 1
    %dim_14 = memref.dim %arg5, %idx1_13 : memref<4x?xi1>
    %subview = memref.subview %arg5[1, %idx0_11] [%idx3, %dim_14] [%idx1_10, %idx1_12] : memref<4x?xi1> to memref<?x?xi1, strided<[?, ?], offset: ?>>
    cf.br ^bb3(%subview, %arg3 : memref<?x?xi1, strided<[?, ?], offset: ?>>, i1)
  ^bb2:  // pred: ^bb0
    %alloc = memref.alloc() : memref<5xi1>
    %3 = memref.get_global @m3 : memref<5xi1>
    memref.copy %3, %alloc : memref<5xi1> to memref<5xi1>
    %idx1_15 = index.constant 1
    %idx2_16 = index.constant 2
    %idx2_17 = index.constant 2
    %idx2_18 = index.constant 2
    %idx1_19 = index.constant 1
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [%idx1_15], sizes: [%idx2_16, %idx2_17], strides: [%idx2_18, %idx1_19] : memref<5xi1> to memref<?x?xi1, strided<[?, ?], offset: ?>>
    %true = arith.constant true
    cf.br ^bb3(%reinterpret_cast, %true : memref<?x?xi1, strided<[?, ?], offset: ?>>, i1)
  ^bb3(%4: memref<?x?xi1, strided<[?, ?], offset: ?>>, %5: i1):  // 2 preds: ^bb1, ^bb2
    util.return %5, %4, %inserted_7, %arg1 : i1, memref<?x?xi1, strided<[?, ?], offset: ?>>, tensor<3x?xbf16>, bf16
  }
}
