#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d1, d0)>
module {
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: index, %arg4: tensor<3xi1>) -> (bf16, i1, i1, memref<?xi1>) attributes {no_inline} {
    %g0 = util.global.load @g0 : tensor<4x2xi1>
    %cst = arith.constant 1.270000e+02 : bf16
    %0 = arith.minnumf %arg2, %cst : bf16
    %cst_0 = arith.constant -1.270000e+02 : bf16
    %1 = arith.maxnumf %0, %cst_0 : bf16
    %2 = arith.fptosi %1 : bf16 to i65
    %3 = arith.uitofp %2 : i65 to bf16
    %4 = arith.uitofp %2 : i65 to bf16
    %5 = arith.minnumf %3, %4 : bf16
    %alloc = memref.alloc() : memref<4x2xi1>
    %6 = memref.get_global @m2 : memref<4x2xi1>
    memref.copy %6, %alloc : memref<4x2xi1> to memref<4x2xi1>
    %idx2 = index.constant 2
    %alloc_1 = memref.alloc(%idx2) : memref<?xi1>
    %7 = memref.get_global @m3 : memref<2xi1>
    memref.copy %7, %alloc_1 : memref<2xi1> to memref<?xi1>
    %alloc_2 = memref.alloc() : memref<2xi1>
    memref.copy %alloc_1, %alloc_2 : memref<?xi1> to memref<2xi1>
    %idx2_3 = index.constant 2
    %alloc_4 = memref.alloc(%idx2_3) : memref<4x?xi1>
    memref.copy %alloc, %alloc_4 : memref<4x2xi1> to memref<4x?xi1>
    linalg.generic {indexing_maps = [#map, #map1, #map1, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc, %alloc_1, %alloc_2 : memref<4x2xi1>, memref<?xi1>, memref<2xi1>) outs(%alloc_4 : memref<4x?xi1>) {
    ^bb0(%in: i1, %in_14: i1, %in_15: i1, %out: i1):
      %13 = arith.cmpf olt, %5, %5 : bf16
      %true_16 = arith.constant true
      %14 = arith.xori %13, %true_16 : i1
      %15 = arith.divf %3, %5 fastmath<reassoc> : bf16
      %16 = arith.divf %3, %15 fastmath<afn> : bf16
      %cst_17 = arith.constant 2.000000e+00 : bf16
      %17 = arith.cmpf olt, %16, %cst_17 : bf16
      %18 = arith.xori %17, %14 : i1
      %19 = arith.xori %18, %in_15 : i1
      %20 = arith.addi %19, %in_14 : i1
      %21 = arith.addi %20, %in : i1
      linalg.yield %21 : i1
    }
    %idx3 = index.constant 3
    %8 = index.minu %arg3, %idx3
    %idx0 = index.constant 0
    %9 = memref.load %alloc_4[%8, %idx0] : memref<4x?xi1>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc_1 : memref<?xi1> -> memref<i1>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<i1> to memref<?xi1, strided<[?], offset: ?>>
    %idx1 = index.constant 1
    %true = arith.constant true
    memref.store %true, %reinterpret_cast[%idx1] : memref<?xi1, strided<[?], offset: ?>>
    %idx1_5 = index.constant 1
    %extracted = tensor.extract %g0[%8, %idx1_5] : tensor<4x2xi1>
    %cst_6 = arith.constant dense<3.911890e+29> : tensor<1x4x4xbf16>
    %cast = tensor.cast %cst_6 : tensor<1x4x4xbf16> to tensor<1x?x4xbf16>
    %cst_7 = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xbf16>
    %cast_8 = tensor.cast %cst_7 : tensor<2xbf16> to tensor<?xbf16>
    %splat = tensor.splat %3 : tensor<1x4x3xbf16>
    %cast_9 = tensor.cast %splat : tensor<1x4x3xbf16> to tensor<1x?x?xbf16>
    %10 = linalg.pooling_ncw_max {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cast, %cast_8 : tensor<1x?x4xbf16>, tensor<?xbf16>) outs(%cast_9 : tensor<1x?x?xbf16>) -> tensor<1x?x?xbf16>
    %idx0_10 = index.constant 0
    %idx1_11 = index.constant 1
    %extracted_12 = tensor.extract %10[%idx0_10, %8, %idx1_11] : tensor<1x?x?xbf16>
    %idx1_13 = index.constant 1
    %11 = index.minu %arg3, %idx1_13
    %12 = memref.load %reinterpret_cast[%11] : memref<?xi1, strided<[?], offset: ?>>
    return %extracted_12, %extracted, %9, %alloc_1 : bf16, i1, i1, memref<?xi1>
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
  memref.global "private" constant @m2 : memref<4x2xi1> = dense<[[false, true], [false, true], [false, true], [false, true]]>
  memref.global "private" constant @m3 : memref<2xi1> = dense<true>
  memref.global "private" constant @m5 : memref<3x2xbf16> = dense<[[1.000000e+01, 9.000000e+00], [8.000000e+00, 7.000000e+00], [6.000000e+00, 5.000000e+00]]>
  memref.global "private" @m6 : memref<4x2xi1> = dense<[[false, true], [false, true], [false, true], [true, true]]>
  func.func @f4(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: bf16, %arg4: index, %arg5: tensor<4x2xi1>) -> (bf16, memref<1x?xbf16, strided<[4, ?], offset: ?>>, i1, bf16, i1, bf16) {
    %alloc = memref.alloc() : memref<3xbf16>
    %idx0 = index.constant 0
    %0 = memref.load %alloc[%idx0] : memref<3xbf16>
    %idx3 = index.constant 3
    %1 = index.and %arg4, %idx3
    %idx0_0 = index.constant 0
    %extracted = tensor.extract %arg5[%1, %idx0_0] : tensor<4x2xi1>
    %idx1 = index.constant 1
    %2 = memref.load %alloc[%idx1] : memref<3xbf16>
    %idx3_1 = index.constant 3
    %alloc_2 = memref.alloc(%idx3_1) : memref<?x2xbf16>
    %3 = memref.get_global @m5 : memref<3x2xbf16>
    memref.copy %3, %alloc_2 : memref<3x2xbf16> to memref<?x2xbf16>
    linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel", "parallel"]} outs(%alloc_2 : memref<?x2xbf16>) {
    ^bb0(%out: bf16):
      %false = arith.constant false
      %13 = arith.shli %extracted, %false : i1
      %14 = arith.sitofp %13 : i1 to bf16
      %15 = arith.addf %14, %2 : bf16
      linalg.yield %15 : bf16
    }
    %4 = scf.if %arg0 -> (index) {
      %idx0_18 = index.constant 0
      scf.yield %idx0_18 : index
    } else {
      %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc : memref<3xbf16> -> memref<bf16>, index, index, index
      scf.yield %sizes : index
    }
    %5 = memref.get_global @m6 : memref<4x2xi1>
    %idx2 = index.constant 2
    %idx0_3 = index.constant 0
    %6 = memref.load %5[%idx2, %idx0_3] : memref<4x2xi1>
    util.global.store %arg5, @g0 : tensor<4x2xi1>
    %idx3_4 = index.constant 3
    %7 = arith.remui %4, %idx3_4 : index
    %idx2_5 = index.constant 2
    %idx2_6 = index.constant 2
    %idx1_7 = index.constant 1
    %reinterpret_cast = memref.reinterpret_cast %alloc_2 to offset: [%7], sizes: [%idx2_5, %idx2_6], strides: [2, %idx1_7] : memref<?x2xbf16> to memref<?x?xbf16, strided<[2, ?], offset: ?>>
    %idx1_8 = index.constant 1
    %idx1_9 = index.constant 1
    %8 = memref.load %reinterpret_cast[%idx1_8, %idx1_9] : memref<?x?xbf16, strided<[2, ?], offset: ?>>
    %9 = memref.get_global @m6 : memref<4x2xi1>
    %idx2_10 = index.constant 2
    %idx0_11 = index.constant 0
    %10 = memref.load %9[%idx2_10, %idx0_11] : memref<4x2xi1>
    %idx1_12 = index.constant 1
    %idx0_13 = index.constant 0
    %idx2_14 = index.constant 2
    %subview = memref.subview %reinterpret_cast[%idx1_12, %idx0_13] [1, %idx2_14] [2, 1] : memref<?x?xbf16, strided<[2, ?], offset: ?>> to memref<1x?xbf16, strided<[4, ?], offset: ?>>
    %idx0_15 = index.constant 0
    %idx2_16 = index.constant 2
    %11 = arith.remui %4, %idx2_16 : index
    %12 = memref.load %subview[%idx0_15, %11] : memref<1x?xbf16, strided<[4, ?], offset: ?>>
    %idx0_17 = index.constant 0
    %cst = arith.constant -2.560000e+02 : bf16
    memref.store %cst, %subview[%idx0_17, %11] : memref<1x?xbf16, strided<[4, ?], offset: ?>>
    return %12, %subview, %10, %8, %6, %0 : bf16, memref<1x?xbf16, strided<[4, ?], offset: ?>>, i1, bf16, i1, bf16
  }
}
