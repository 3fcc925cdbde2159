#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> ()>
#map3 = affine_map<(d0, d1) -> (d1)>
module {
  func.func @f0(%arg0: f16, %arg1: f16, %arg2: index, %arg3: tensor<0x3x2xf16>) -> (tensor<4xbf16>, tensor<1x5x?xbf16>, memref<0x3x2xf16>) {
    %0 = arith.subf %arg1, %arg0 : f16
    %1 = bufferization.to_buffer %arg3 read_only : tensor<0x3x2xf16> to memref<0x3x2xf16>
    %alloc = memref.alloc() : memref<0x3x2xf16>
    memref.copy %1, %alloc : memref<0x3x2xf16> to memref<0x3x2xf16>
    %cst = arith.constant dense<> : tensor<0x3x2xf16>
    %cast = tensor.cast %cst : tensor<0x3x2xf16> to tensor<?x3x2xf16>
    %cast_0 = tensor.cast %cast : tensor<?x3x2xf16> to tensor<0x3x2xf16>
    %2 = arith.cmpf ugt, %arg3, %cast_0 : tensor<0x3x2xf16>
    %cast_1 = tensor.cast %cast : tensor<?x3x2xf16> to tensor<0x3x2xf16>
    %3 = arith.select %2, %arg3, %cast_1 : tensor<0x3x2xi1>, tensor<0x3x2xf16>
    %idx0 = index.constant 0
    %idx0_2 = index.constant 0
    %padded = tensor.pad %3 nofold low[0, 0, %idx0] high[1, 2, %idx0_2] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %0 : f16
    } : tensor<0x3x2xf16> to tensor<1x5x?xf16>
    %4 = bufferization.to_buffer %padded : tensor<1x5x?xf16> to memref<1x5x?xf16>
    %5 = bufferization.to_tensor %4 : memref<1x5x?xf16> to tensor<1x5x?xf16>
    %6 = tensor.bitcast %5 : tensor<1x5x?xf16> to tensor<1x5x?xbf16>
    %cst_3 = arith.constant dense<true> : tensor<1x5x2xi1>
    %cast_4 = tensor.cast %cst_3 : tensor<1x5x2xi1> to tensor<1x?x2xi1>
    %cast_5 = tensor.cast %cast_4 : tensor<1x?x2xi1> to tensor<1x5x?xi1>
    %cst_6 = arith.constant -1.000980e-01 : bf16
    %splat = tensor.splat %cst_6 : tensor<1x5x2xbf16>
    %cast_7 = tensor.cast %splat : tensor<1x5x2xbf16> to tensor<?x5x2xbf16>
    %cast_8 = tensor.cast %cast_7 : tensor<?x5x2xbf16> to tensor<1x5x?xbf16>
    %7 = arith.select %cast_5, %6, %cast_8 : tensor<1x5x?xi1>, tensor<1x5x?xbf16>
    %idx5 = index.constant 5
    %idx0_9 = index.constant 0
    %idx1 = index.constant 1
    %extracted_slice = tensor.extract_slice %6[0, 0, %idx0_9] [1, %idx5, 2] [1, 1, %idx1] : tensor<1x5x?xbf16> to tensor<1x?x2xbf16>
    %idx2 = index.constant 2
    %idx1_10 = index.constant 1
    %idx5_11 = index.constant 5
    %idx1_12 = index.constant 1
    %extracted_slice_13 = tensor.extract_slice %extracted_slice[0, 0, 0] [%idx1_10, %idx5_11, 1] [%idx2, 1, %idx1_12] : tensor<1x?x2xbf16> to tensor<?x?x1xbf16>
    %extracted_slice_14 = tensor.extract_slice %extracted_slice_13[0, 0, 0] [1, 4, 1] [1, 1, 1] : tensor<?x?x1xbf16> to tensor<4xbf16>
    %idx1_15 = index.constant 1
    %expand_shape = memref.expand_shape %4 [[0], [1], [2, 3]] output_shape [1, 5, 2, %idx1_15] : memref<1x5x?xf16> into memref<1x5x2x?xf16>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1, 2, 3]] : memref<1x5x2x?xf16> into memref<?xf16>
    return %extracted_slice_14, %7, %alloc : tensor<4xbf16>, tensor<1x5x?xbf16>, memref<0x3x2xf16>
  }
  util.func public @f1(%arg0: f16, %arg1: i1, %arg2: index, %arg3: tensor<3x3x?xf16>) -> (tensor<?xf16>, tensor<2xf16>, tensor<2xf16>, tensor<?x3x2xf16>) {
    %cst = arith.constant 1.866150e-02 : f16
    %0 = arith.remf %arg0, %cst : f16
    %cst_0 = arith.constant 2.048000e+03 : f16
    %1 = arith.remf %0, %cst_0 fastmath<nsz> : f16
    %idx3 = index.constant 3
    %generated = tensor.generate %idx3 {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      %6 = arith.index_cast %arg4 : index to i32
      %7 = arith.sitofp %6 : i32 to f16
      %8 = arith.remf %7, %7 fastmath<nsz> : f16
      %9 = arith.addf %8, %1 : f16
      tensor.yield %9 : f16
    } : tensor<?x3x2xf16>
    %cst_1 = arith.constant dense<[[1.866150e-02, 2.000000e+00], [-5.000000e-01, -6.103520e-05]]> : tensor<2x2xf16>
    %cast = tensor.cast %cst_1 : tensor<2x2xf16> to tensor<2x?xf16>
    %cst_2 = arith.constant dense<[1.000000e+00, -5.960460e-08]> : tensor<2xf16>
    %idx1 = index.constant 1
    %2 = index.minu %arg2, %idx1
    %inserted = tensor.insert %arg0 into %cst_2[%2] : tensor<2xf16>
    %3 = linalg.generic {indexing_maps = [#map, #map1, #map1], iterator_types = ["parallel", "reduction"]} ins(%cast, %inserted : tensor<2x?xf16>, tensor<2xf16>) outs(%inserted : tensor<2xf16>) {
    ^bb0(%in: f16, %in_9: f16, %out: f16):
      %6 = arith.minnumf %1, %in_9 : f16
      %7 = arith.addf %6, %in : f16
      %8 = arith.maximumf %7, %out : f16
      linalg.yield %8 : f16
    } -> tensor<2xf16>
    %idx1_3 = index.constant 1
    %cst_4 = arith.constant -1.000000e+00 : f16
    %inserted_5 = tensor.insert %cst_4 into %inserted[%idx1_3] : tensor<2xf16>
    %cst_6 = arith.constant 0x7C00 : f16
    %4 = linalg.generic {indexing_maps = [#map, #map2, #map3], iterator_types = ["reduction", "parallel"]} ins(%cast, %cst_6 : tensor<2x?xf16>, f16) outs(%inserted : tensor<2xf16>) {
    ^bb0(%in: f16, %in_9: f16, %out: f16):
      %6 = arith.addf %in_9, %in : f16
      %7 = arith.maximumf %6, %out : f16
      linalg.yield %7 : f16
    } -> tensor<2xf16>
    %5 = arith.mulf %4, %inserted_5 : tensor<2xf16>
    %idx0 = index.constant 0
    %idx1_7 = index.constant 1
    %extracted_slice = tensor.extract_slice %cast[%idx0, 0] [2, 2] [%idx1_7, 1] : tensor<2x?xf16> to tensor<2x2xf16>
    %idx2 = index.constant 2
    %extracted_slice_8 = tensor.extract_slice %extracted_slice[0, 0] [%idx2, 1] [1, 1] : tensor<2x2xf16> to tensor<?xf16>
    util.return %extracted_slice_8, %5, %3, %generated : tensor<?xf16>, tensor<2xf16>, tensor<2xf16>, tensor<?x3x2xf16>
  }
  memref.global "private" constant @m3 : memref<2x1xf16> = dense<[[1.000000e+00], [2.000000e+00]]>
  func.func @f2(%arg0: f16, %arg1: f16, %arg2: i1, %arg3: index) -> (tensor<3x?x?xf16>, f16) {
    %alloc = memref.alloc() : memref<2x1xf16>
    %0 = memref.get_global @m3 : memref<2x1xf16>
    memref.copy %0, %alloc : memref<2x1xf16> to memref<2x1xf16>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    memref.store %arg1, %alloc[%idx0, %idx0_0] : memref<2x1xf16>
    %idx0_1 = index.constant 0
    %idx2 = index.constant 2
    %idx2_2 = index.constant 2
    %idx0_3 = index.constant 0
    %idx1 = index.constant 1
    %idx1_4 = index.constant 1
    scf.parallel (%arg4, %arg5) = (%idx0_1, %idx0_3) to (%idx2, %idx1) step (%idx2_2, %idx1_4) {
      %5 = memref.load %alloc[%arg4, %arg5] : memref<2x1xf16>
      %6 = arith.index_cast %arg5 : index to i32
      %7 = arith.sitofp %6 : i32 to f16
      %8 = arith.maxnumf %7, %5 : f16
      memref.store %8, %alloc[%arg4, %arg5] : memref<2x1xf16>
      scf.reduce 
    }
    %idx1_5 = index.constant 1
    %1 = index.minu %arg3, %idx1_5
    %idx0_6 = index.constant 0
    %2 = memref.load %alloc[%1, %idx0_6] : memref<2x1xf16>
    %cst = arith.constant dense<[[[1.000000e+01, 9.000000e+00], [8.000000e+00, 7.000000e+00], [6.000000e+00, 5.000000e+00]], [[4.000000e+00, 3.000000e+00], [1.500000e+00, 1.000000e+00], [3.000000e+00, -1.000000e+00]], [[0xFC00, -3.000000e+00], [-4.000000e+00, -5.000000e+00], [0xFC00, -7.000000e+00]]]> : tensor<3x3x2xf16>
    %cast = tensor.cast %cst : tensor<3x3x2xf16> to tensor<3x?x?xf16>
    %cst_7 = arith.constant 6.103520e-05 : f16
    %idx1_8 = index.constant 1
    %dim = tensor.dim %cast, %idx1_8 : tensor<3x?x?xf16>
    %idx2_9 = index.constant 2
    %dim_10 = tensor.dim %cast, %idx2_9 : tensor<3x?x?xf16>
    %splat = tensor.splat %cst_7[%dim, %dim_10] : tensor<3x?x?xf16>
    %3 = arith.cmpf oeq, %cast, %splat : tensor<3x?x?xf16>
    %cst_11 = arith.constant dense<[[[1.000000e+00, 0.000000e+00], [-1.000000e+00, -2.000000e+00], [-3.000000e+00, -4.000000e+00]], [[-5.000000e+00, -6.000000e+00], [-7.000000e+00, -8.000000e+00], [-9.000000e+00, -1.000000e+01]], [[-1.100000e+01, -1.200000e+01], [-1.300000e+01, -1.400000e+01], [-1.500000e+01, -1.600000e+01]]]> : tensor<3x3x2xf16>
    %cast_12 = tensor.cast %cst_11 : tensor<3x3x2xf16> to tensor<3x?x?xf16>
    %4 = arith.select %3, %cast, %cast_12 : tensor<3x?x?xi1>, tensor<3x?x?xf16>
    return %4, %2 : tensor<3x?x?xf16>, f16
  }
}
