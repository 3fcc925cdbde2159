#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1 * 2 + d0)>
module {
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: index) -> (tensor<4x4xbf16>, index, memref<?xbf16, strided<[?], offset: ?>>, tensor<?x4xbf16>) {
    %g0 = util.global.load @g0 : tensor<4x2xbf16>
    %idx1 = index.constant 1
    %0 = index.and %arg2, %idx1
    %1:3 = scf.while (%arg3 = %0, %arg4 = %arg1, %arg5 = %arg0) : (index, bf16, i1) -> (index, bf16, i1) {
      %idx0_17 = index.constant 0
      %5 = index.cmp sgt(%arg3, %idx0_17)
      scf.condition(%5) %arg3, %arg4, %arg5 : index, bf16, i1
    } do {
    ^bb0(%arg3: index, %arg4: bf16, %arg5: i1):
      util.global.store %g0, @g0 : tensor<4x2xbf16>
      %idx-1 = index.constant -1
      %5 = index.add %arg3, %idx-1
      scf.yield %5, %arg4, %arg0 : index, bf16, i1
    }
    %idx2 = index.constant 2
    %alloc = memref.alloc(%idx2) : memref<4x?xbf16>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %alloc : memref<4x?xbf16> -> memref<bf16>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<bf16> to memref<?x?xbf16, strided<[?, ?], offset: ?>>
    util.global.store %g0, @g0 : tensor<4x2xbf16>
    util.global.store %g0, @g0 : tensor<4x2xbf16>
    %cst = arith.constant dense<[[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [1.147010e+16, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]]> : tensor<4x4xbf16>
    %cast = tensor.cast %cst : tensor<4x4xbf16> to tensor<?x4xbf16>
    %2 = linalg.fill ins(%1#1 : bf16) outs(%cast : tensor<?x4xbf16>) -> tensor<?x4xbf16>
    %idx0 = index.constant 0
    %idx1_0 = index.constant 1
    %idx4 = index.constant 4
    %idx2_1 = index.constant 2
    %3 = arith.remui %1#0, %idx2_1 : index
    %subview = memref.subview %reinterpret_cast[%idx0, %3] [%idx4, 1] [%idx1_0, 1] : memref<?x?xbf16, strided<[?, ?], offset: ?>> to memref<?xbf16, strided<[?], offset: ?>>
    %alloc_2 = memref.alloc() : memref<1x1xi1>
    %idx0_3 = index.constant 0
    %idx0_4 = index.constant 0
    memref.store %1#2, %alloc_2[%idx0_3, %idx0_4] : memref<1x1xi1>
    %alloc_5 = memref.alloc() : memref<1x1xi1>
    %idx0_6 = index.constant 0
    %idx0_7 = index.constant 0
    memref.store %arg0, %alloc_5[%idx0_6, %idx0_7] : memref<1x1xi1>
    %alloc_8 = memref.alloc() : memref<1x1xi1>
    %idx0_9 = index.constant 0
    %idx0_10 = index.constant 0
    memref.store %arg0, %alloc_8[%idx0_9, %idx0_10] : memref<1x1xi1>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_2, %alloc_5 : memref<1x1xi1>, memref<1x1xi1>) outs(%alloc_8 : memref<1x1xi1>) {
    ^bb0(%in: i1, %in_17: i1, %out: i1):
      %cst_18 = arith.constant 0.000000e+00 : bf16
      %cst_19 = arith.constant 0.000000e+00 : bf16
      %5 = arith.divf %cst_18, %cst_19 : bf16
      %cst_20 = arith.constant -0.000000e+00 : bf16
      %6 = arith.addf %5, %cst_20 : bf16
      %cst_21 = arith.constant 1.147010e+16 : bf16
      %7 = arith.cmpf olt, %6, %cst_21 : bf16
      %8 = arith.addi %7, %in_17 : i1
      %9 = arith.xori %8, %in : i1
      linalg.yield %9 : i1
    }
    %base_buffer_11, %offset_12, %sizes_13:2, %strides_14:2 = memref.extract_strided_metadata %alloc_8 : memref<1x1xi1> -> memref<i1>, index, index, index, index, index
    %cst_15 = arith.constant dense<[-3.000000e+00, -4.000000e+00, -7.118240e-31, -6.000000e+00, -7.000000e+00, -8.000000e+00, -1.270000e+02, 3.389530e+38, 1.000000e+00, -1.200000e+01]> : tensor<10xbf16>
    %idx1_16 = index.constant 1
    %inserted = tensor.insert %arg1 into %cst_15[%idx1_16] : tensor<10xbf16>
    %splat = tensor.splat %1#1 : tensor<4x4xbf16>
    %4 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%cast, %inserted : tensor<?x4xbf16>, tensor<10xbf16>) outs(%splat : tensor<4x4xbf16>) {
    ^bb0(%in: bf16, %in_17: bf16, %out: bf16):
      %5 = linalg.index 0 : index
      %6 = arith.index_cast %5 : index to i32
      %7 = arith.sitofp %6 : i32 to bf16
      %8 = arith.divf %7, %7 fastmath<fast> : bf16
      %9 = arith.addf %8, %in_17 : bf16
      %10 = arith.addf %9, %in : bf16
      linalg.yield %10 : bf16
    } -> tensor<4x4xbf16>
    return %4, %strides_14#1, %subview, %2 : tensor<4x4xbf16>, index, memref<?xbf16, strided<[?], offset: ?>>, tensor<?x4xbf16>
  }
  util.global private mutable @g0 = dense<[[1.000000e+00, 0.000000e+00], [-1.000000e+00, -2.000000e+00], [-3.000000e+00, -4.000000e+00], [-5.000000e+00, -6.000000e+00]]> : tensor<4x2xbf16>
  memref.global "private" constant @m3 : memref<3xi1> = dense<[false, true, false]>
  memref.global "private" @m4 : memref<3xbf16> = uninitialized
  func.func @f2(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: index, %arg4: tensor<3x3xbf16>) -> (bf16, tensor<1x?xi1>, bf16, tensor<?x2x2x1x1xbf16>, tensor<?x1xbf16>, bf16, memref<2xi1, strided<[?], offset: ?>>, i1) {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = arith.muli %arg3, %idx-9223372036854775808 : index
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %extracted = tensor.extract %arg4[%idx0, %idx1] : tensor<3x3xbf16>
    %idx3 = index.constant 3
    %alloc = memref.alloc(%idx3) : memref<?xi1>
    %1 = memref.get_global @m3 : memref<3xi1>
    memref.copy %1, %alloc : memref<3xi1> to memref<?xi1>
    %idx0_0 = index.constant 0
    %idx1_1 = index.constant 1
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [%idx0_0], sizes: [2], strides: [%idx1_1] : memref<?xi1> to memref<2xi1, strided<[?], offset: ?>>
    %idx3_2 = index.constant 3
    %alloca = memref.alloca(%idx3_2) : memref<?xbf16>
    %idx1_3 = index.constant 1
    %cst = arith.constant -1.000000e+01 : bf16
    memref.store %cst, %alloca[%idx1_3] : memref<?xbf16>
    %2 = memref.load %alloca[%idx1_3] : memref<?xbf16>
    %idx3_4 = index.constant 3
    %3 = arith.remui %0, %idx3_4 : index
    %subview = memref.subview %alloca[%3] [1] [1] : memref<?xbf16> to memref<1xbf16, strided<[1], offset: ?>>
    %idx0_5 = index.constant 0
    %4 = memref.load %subview[%idx0_5] : memref<1xbf16, strided<[1], offset: ?>>
    %idx2 = index.constant 2
    %5 = memref.load %alloca[%idx2] : memref<?xbf16>
    %cst_6 = arith.constant dense<[[[1.000000e+00, 4.000000e+00, 7.000000e+00], [1.000000e+01, 1.300000e+01, 1.600000e+01], [1.900000e+01, 2.200000e+01, 2.500000e+01]], [[2.800000e+01, 3.100000e+01, 3.400000e+01], [3.700000e+01, 4.000000e+01, 4.300000e+01], [4.600000e+01, 4.900000e+01, 5.200000e+01]]]> : tensor<2x3x3xbf16>
    %idx2_7 = index.constant 2
    %6 = arith.remui %arg3, %idx2_7 : index
    %idx2_8 = index.constant 2
    %inserted = tensor.insert %extracted into %cst_6[%6, %6, %idx2_8] : tensor<2x3x3xbf16>
    %cast = tensor.cast %inserted : tensor<2x3x3xbf16> to tensor<2x3x?xbf16>
    %cst_9 = arith.constant dense<0x7FD9> : tensor<2x3x1xbf16>
    %cast_10 = tensor.cast %cst_9 : tensor<2x3x1xbf16> to tensor<2x?x1xbf16>
    %cst_11 = arith.constant dense<[[1.000000e+00], [4.000000e+00], [-3.389530e+38]]> : tensor<3x1xbf16>
    %idx2_12 = index.constant 2
    %idx0_13 = index.constant 0
    %inserted_14 = tensor.insert %arg1 into %cst_11[%idx2_12, %idx0_13] : tensor<3x1xbf16>
    %cast_15 = tensor.cast %inserted_14 : tensor<3x1xbf16> to tensor<?x1xbf16>
    %7 = linalg.batch_reduce_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%cast, %cast_10 : tensor<2x3x?xbf16>, tensor<2x?x1xbf16>) outs(%cast_15 : tensor<?x1xbf16>) -> tensor<?x1xbf16>
    %cst_16 = arith.constant dense<[[[[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]], [[8.000000e+00, 9.000000e+00, 1.000000e+01, 3.389530e+38, 1.200000e+01, 0.000000e+00, 1.400000e+01]], [[1.500000e+01, 1.600000e+01, 1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01]]]]]> : tensor<1x1x3x1x7xbf16>
    %cast_17 = tensor.cast %cst_16 : tensor<1x1x3x1x7xbf16> to tensor<?x?x3x1x?xbf16>
    %cst_18 = arith.constant dense<1.000000e+00> : tensor<2x1x2x1x4xbf16>
    %cast_19 = tensor.cast %cst_18 : tensor<2x1x2x1x4xbf16> to tensor<?x1x?x?x4xbf16>
    %cst_20 = arith.constant dense<[[[[[0.000000e+00]], [[0.000000e+00]]], [[[-2.000000e+00]], [[3.389530e+38]]]]]> : tensor<1x2x2x1x1xbf16>
    %cast_21 = tensor.cast %cst_20 : tensor<1x2x2x1x1xbf16> to tensor<?x2x2x1x1xbf16>
    %8 = linalg.conv_3d_ncdhw_fcdhw {dilations = dense<[1, 1, 2]> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%cast_17, %cast_19 : tensor<?x?x3x1x?xbf16>, tensor<?x1x?x?x4xbf16>) outs(%cast_21 : tensor<?x2x2x1x1xbf16>) -> tensor<?x2x2x1x1xbf16>
    %idx3_22 = index.constant 3
    %dim = tensor.dim %8, %idx3_22 : tensor<?x2x2x1x1xbf16>
    %9 = arith.negf %5 : bf16
    %from_elements = tensor.from_elements %arg2, %arg0, %arg2, %arg0 : tensor<1x4xi1>
    %cast_23 = tensor.cast %from_elements : tensor<1x4xi1> to tensor<1x?xi1>
    %10 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%cast_23 : tensor<1x?xi1>) {
    ^bb0(%out: i1):
      linalg.yield %out : i1
    } -> tensor<1x?xi1>
    %11 = memref.get_global @m4 : memref<3xbf16>
    %12 = memref.load %11[%dim] : memref<3xbf16>
    %idx0_24 = index.constant 0
    memref.store %extracted, %subview[%idx0_24] : memref<1xbf16, strided<[1], offset: ?>>
    memref.store %12, %subview[%idx0_24] : memref<1xbf16, strided<[1], offset: ?>>
    %13 = memref.load %subview[%idx0_24] : memref<1xbf16, strided<[1], offset: ?>>
    %14 = arith.addf %13, %2 : bf16
    return %14, %10, %9, %8, %7, %4, %reinterpret_cast, %arg2 : bf16, tensor<1x?xi1>, bf16, tensor<?x2x2x1x1xbf16>, tensor<?x1xbf16>, bf16, memref<2xi1, strided<[?], offset: ?>>, i1
  }
}
