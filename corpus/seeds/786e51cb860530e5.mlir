#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0) -> ()>
module {
  memref.global "private" constant @m1 : memref<6x3x1xf16> = dense<-3.276800e+04>
  func.func @f0(%arg0: f16, %arg1: f16, %arg2: index, %arg3: tensor<0x3x2xf16>) -> (f16, f16, tensor<?x4x2xf16>, tensor<1x5x?xf16>, memref<0x?x2xf16, strided<[?, ?, ?], offset: ?>>) {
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
    %padded = tensor.pad %3 low[0, 0, %idx0] high[1, 2, %idx0_2] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      tensor.yield %0 : f16
    } : tensor<0x3x2xf16> to tensor<1x5x?xf16>
    %idx0_3 = index.constant 0
    %idx4 = index.constant 4
    %4 = index.and %arg2, %idx4
    %idx1 = index.constant 1
    %5 = index.minu %4, %idx1
    %extracted = tensor.extract %padded[%idx0_3, %4, %5] : tensor<1x5x?xf16>
    %cast_4 = memref.cast %alloc : memref<0x3x2xf16> to memref<0x?x2xf16, strided<[?, ?, ?], offset: ?>>
    %splat = tensor.splat %arg1 : tensor<5xf16>
    %6 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%padded, %splat : tensor<1x5x?xf16>, tensor<5xf16>) outs(%padded : tensor<1x5x?xf16>) {
    ^bb0(%in: f16, %in_11: f16, %out: f16):
      %cst_12 = arith.constant 1.000000e+00 : f16
      %13 = arith.divf %in_11, %cst_12 : f16
      %14 = arith.addf %13, %in : f16
      %15 = arith.addf %14, %extracted : f16
      linalg.yield %15 : f16
    } -> tensor<1x5x?xf16>
    %cst_5 = arith.constant 1.270000e+02 : f16
    %7 = arith.addf %extracted, %cst_5 : f16
    %8 = arith.maxnumf %6, %padded : tensor<1x5x?xf16>
    %9 = arith.minnumf %7, %0 : f16
    %cst_6 = arith.constant dense<-1.000000e+00> : tensor<3x4x2xf16>
    %idx3 = index.constant 3
    %extracted_slice = tensor.extract_slice %cst_6[0, 0, 0] [%idx3, 4, 2] [1, 1, 1] : tensor<3x4x2xf16> to tensor<?x4x2xf16>
    %10 = arith.addf %9, %arg0 : f16
    %alloc_7 = memref.alloc() : memref<6x3x1xf16>
    %11 = memref.get_global @m1 : memref<6x3x1xf16>
    memref.copy %11, %alloc_7 : memref<6x3x1xf16> to memref<6x3x1xf16>
    %idx3_8 = index.constant 3
    %idx0_9 = index.constant 0
    %idx0_10 = index.constant 0
    %12 = memref.load %alloc_7[%idx3_8, %idx0_9, %idx0_10] : memref<6x3x1xf16>
    return %12, %10, %extracted_slice, %8, %cast_4 : f16, f16, tensor<?x4x2xf16>, tensor<1x5x?xf16>, memref<0x?x2xf16, strided<[?, ?, ?], offset: ?>>
  }
  util.func public @f2(%arg0: f16, %arg1: index, %arg2: memref<3x3x2xf16>, %arg3: memref<2x1xf16>) -> (tensor<4x2xf16>, tensor<3x3x?xf16>, tensor<1xf16>) {
    %idx3 = index.constant 3
    %0 = arith.remui %arg1, %idx3 : index
    %idx2 = index.constant 2
    %1 = arith.remui %0, %idx2 : index
    %idx1 = index.constant 1
    scf.forall (%arg4, %arg5) in (%0, %1) {
      %4 = memref.load %arg3[%arg4, %arg5] : memref<2x1xf16>
      %5 = arith.index_cast %arg5 : index to i32
      %6 = arith.sitofp %5 : i32 to f16
      %7 = arith.divf %6, %4 : f16
      %8 = arith.extf %7 : f16 to f32
      %9 = arith.truncf %8 : f32 to f16
      memref.store %9, %arg3[%arg4, %arg5] : memref<2x1xf16>
    }
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    memref.store %arg0, %arg3[%idx0, %idx0_0] : memref<2x1xf16>
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    %2 = memref.load %arg3[%idx0_1, %idx0_2] : memref<2x1xf16>
    %cst = arith.constant dense<0xFC00> : tensor<1xf16>
    %concat = tensor.concat dim(0) %cst : (tensor<1xf16>) -> tensor<1xf16>
    %idx2_3 = index.constant 2
    %splat = tensor.splat %2[%idx2_3] : tensor<3x3x?xf16>
    %cst_4 = arith.constant dense<[[-3.000000e+00, 1.000000e+00], [-1.270000e+02, 9.983770e-05], [1.000000e+00, 2.000000e+00], [1.500000e+00, 4.000000e+00]]> : tensor<4x2xf16>
    %splat_5 = tensor.splat %arg0 : tensor<4x2xf16>
    %cst_6 = arith.constant dense<0.000000e+00> : tensor<2xf16>
    %3 = linalg.generic {indexing_maps = [#map2, #map2, #map3, #map2], iterator_types = ["parallel", "parallel"]} ins(%cst_4, %splat_5, %cst_6 : tensor<4x2xf16>, tensor<4x2xf16>, tensor<2xf16>) outs(%splat_5 : tensor<4x2xf16>) {
    ^bb0(%in: f16, %in_7: f16, %in_8: f16, %out: f16):
      %4 = arith.addf %in_8, %in_7 : f16
      %5 = arith.addf %4, %in : f16
      linalg.yield %5 : f16
    } -> tensor<4x2xf16>
    util.return %3, %splat, %concat : tensor<4x2xf16>, tensor<3x3x?xf16>, tensor<1xf16>
  }
  memref.global "private" constant @m4 : memref<2xf16> = dense<[6.550400e+04, 0.000000e+00]>
  memref.global "private" constant @m5 : memref<3x3x2xf16> = dense<[[[1.000000e+01, 9.000000e+00], [8.000000e+00, 7.000000e+00], [6.000000e+00, 5.000000e+00]], [[4.000000e+00, 3.000000e+00], [2.000000e+00, 2.000000e+00], [0.000000e+00, -1.000000e+00]], [[-2.000000e+00, -1.270000e+02], [-4.000000e+00, -5.000000e+00], [-6.000000e+00, -7.000000e+00]]]>
  func.func @f3(%arg0: f16, %arg1: f16, %arg2: i1, %arg3: index, %arg4: memref<2x1xf16>, %arg5: memref<3x3x?xf16, strided<[?, ?, 1], offset: ?>>, %arg6: tensor<3x3x2xf16>) -> (memref<?x?x2xf16>, memref<f16>, index) {
    %idx1 = index.constant 1
    %dim = memref.dim %arg5, %idx1 : memref<3x3x?xf16, strided<[?, ?, 1], offset: ?>>
    %0 = arith.divf %arg1, %arg0 : f16
    %alloc = memref.alloc() : memref<2xf16>
    %1 = memref.get_global @m4 : memref<2xf16>
    memref.copy %1, %alloc : memref<2xf16> to memref<2xf16>
    %alloc_0 = memref.alloc() : memref<f16>
    memref.store %0, %alloc_0[] : memref<f16>
    linalg.generic {indexing_maps = [#map4, #map4, #map5], iterator_types = ["reduction"]} ins(%alloc, %alloc : memref<2xf16>, memref<2xf16>) outs(%alloc_0 : memref<f16>) {
    ^bb0(%in: f16, %in_4: f16, %out: f16):
      %cst = arith.constant 0x7E8E : f16
      %3 = arith.cmpf une, %in_4, %cst : f16
      %4 = arith.sitofp %3 : i1 to f16
      %cst_5 = arith.constant 5.000000e-01 : f16
      %5 = arith.minnumf %4, %cst_5 : f16
      %cst_6 = arith.constant -5.000000e-01 : f16
      %6 = arith.maxnumf %5, %cst_6 : f16
      %7 = arith.fptosi %6 : f16 to i1
      %8 = arith.sitofp %7 : i1 to f16
      %9 = arith.addf %8, %in : f16
      %10 = arith.minimumf %9, %out : f16
      linalg.yield %10 : f16
    }
    %idx3 = index.constant 3
    %idx3_1 = index.constant 3
    %alloc_2 = memref.alloc(%idx3, %idx3_1) : memref<?x?x2xf16>
    %2 = memref.get_global @m5 : memref<3x3x2xf16>
    memref.copy %2, %alloc_2 : memref<3x3x2xf16> to memref<?x?x2xf16>
    %idx3_3 = index.constant 3
    scf.forall (%arg7, %arg8, %arg9) = (0, 0, 0) to (%idx3_3, 3, 2) step (3, 1, 1) {
      %3 = memref.load %alloc_2[%arg7, %arg8, %arg9] : memref<?x?x2xf16>
      %4 = arith.index_cast %arg8 : index to i32
      %5 = arith.sitofp %4 : i32 to f16
      %6 = arith.mulf %0, %5 : f16
      %7 = arith.minnumf %3, %6 fastmath<nsz> : f16
      memref.store %7, %alloc_2[%arg7, %arg8, %arg9] : memref<?x?x2xf16>
    }
    return %alloc_2, %alloc_0, %dim : memref<?x?x2xf16>, memref<f16>, index
  }
}
