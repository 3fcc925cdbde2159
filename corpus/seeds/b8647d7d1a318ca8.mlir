#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
module {
  memref.global "private" constant @m1 : memref<3x3x2xf16> = dense<[[[-3.000000e+00, -2.000000e+00], [-1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00]], [[3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01], [1.300000e+01, -1.000000e+00]]]>
  func.func @f0(%arg0: f16, %arg1: f16, %arg2: index, %arg3: tensor<0x3x2xf16>) -> (memref<3x1x2xf16, strided<[?, 2, ?], offset: ?>>, tensor<?x?x2xf16>, tensor<0x3x2xf16>, memref<0x3x2xf16>) {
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
    %padded = tensor.pad %cast low[1, %idx0, 0] high[2, 0, 0] {
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      %7 = arith.index_cast %arg4 : index to i32
      %8 = arith.sitofp %7 : i32 to f16
      %9 = arith.index_cast %arg5 : index to i32
      %10 = arith.sitofp %9 : i32 to f16
      %11 = arith.index_cast %arg6 : index to i32
      %12 = arith.sitofp %11 : i32 to f16
      %13 = arith.addf %12, %10 : f16
      %14 = arith.addf %13, %8 : f16
      %15 = arith.addf %14, %0 : f16
      tensor.yield %15 : f16
    } : tensor<?x3x2xf16> to tensor<?x?x2xf16>
    %4 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%padded, %padded : tensor<?x?x2xf16>, tensor<?x?x2xf16>) outs(%padded : tensor<?x?x2xf16>) {
    ^bb0(%in: f16, %in_11: f16, %out: f16):
      %7 = arith.minnumf %in_11, %in : f16
      %8 = arith.bitcast %7 : f16 to i16
      %9 = arith.extui %8 : i16 to i64
      %10 = arith.sitofp %9 : i64 to f16
      linalg.yield %10 : f16
    } -> tensor<?x?x2xf16>
    %alloc_2 = memref.alloc() : memref<3x3x2xf16>
    %5 = memref.get_global @m1 : memref<3x3x2xf16>
    memref.copy %5, %alloc_2 : memref<3x3x2xf16> to memref<3x3x2xf16>
    %idx1 = index.constant 1
    %idx3 = index.constant 3
    %idx1_3 = index.constant 1
    %6 = index.minu %arg2, %idx1_3
    %idx0_4 = index.constant 0
    %idx1_5 = index.constant 1
    %idx2 = index.constant 2
    %subview = memref.subview %alloc_2[0, %6, %idx0_4] [%idx3, 2, %idx2] [%idx1, 1, %idx1_5] : memref<3x3x2xf16> to memref<?x2x?xf16, strided<[?, 2, ?], offset: ?>>
    %subview_6 = memref.subview %subview[0, 1, 0] [3, 1, 2] [1, 1, 1] : memref<?x2x?xf16, strided<[?, 2, ?], offset: ?>> to memref<3x1x2xf16, strided<[?, 2, ?], offset: ?>>
    %idx0_7 = index.constant 0
    %idx0_8 = index.constant 0
    %idx1_9 = index.constant 1
    %cst_10 = arith.constant -1.000000e+00 : f16
    memref.store %cst_10, %subview_6[%idx0_7, %idx0_8, %idx1_9] : memref<3x1x2xf16, strided<[?, 2, ?], offset: ?>>
    return %subview_6, %4, %3, %alloc : memref<3x1x2xf16, strided<[?, 2, ?], offset: ?>>, tensor<?x?x2xf16>, tensor<0x3x2xf16>, memref<0x3x2xf16>
  }
  func.func @f2(%arg0: f16, %arg1: f16, %arg2: f16, %arg3: index, %arg4: memref<?x3x2xf16, strided<[?, ?, 1], offset: ?>>, %arg5: memref<2x1xf16>) -> (memref<?x?xf16>, index, tensor<2x1xf16>, tensor<2x1xf16>, tensor<2x2xf16>, tensor<2x?xf16>, f16) {
    %cst = arith.constant dense<[[-3.000000e+00], [-4.000000e+00]]> : tensor<2x1xf16>
    %cast = tensor.cast %cst : tensor<2x1xf16> to tensor<2x?xf16>
    %cst_0 = arith.constant dense<[[0.000000e+00, 2.500000e+00], [-1.000000e+00, -2.000000e+00]]> : tensor<2x2xf16>
    %0 = bufferization.clone %arg5 : memref<2x1xf16> to memref<2x1xf16>
    %1 = bufferization.to_tensor %0 restrict writable : memref<2x1xf16> to tensor<2x1xf16>
    %2 = arith.minnumf %arg2, %arg1 : f16
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg5 : memref<2x1xf16> -> memref<f16>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<f16> to memref<?x?xf16, strided<[?, ?], offset: ?>>
    %idx1 = index.constant 1
    %alloc = memref.alloc(%idx1) : memref<2x?xf16>
    memref.copy %reinterpret_cast, %alloc : memref<?x?xf16, strided<[?, ?], offset: ?>> to memref<2x?xf16>
    %idx1_1 = index.constant 1
    %idx0 = index.constant 0
    memref.store %2, %alloc[%idx1_1, %idx0] : memref<2x?xf16>
    %idx2 = index.constant 2
    %3 = index.and %arg3, %idx2
    %idx2_2 = index.constant 2
    %4 = arith.remui %arg3, %idx2_2 : index
    scf.forall (%arg6, %arg7) = (0, 0) to (%3, %4) step (1, 3) {
      %5 = memref.load %alloc[%arg6, %arg7] : memref<2x?xf16>
      %6 = arith.index_cast %arg6 : index to i32
      %7 = arith.sitofp %6 : i32 to f16
      %8 = arith.mulf %7, %5 : f16
      %9 = arith.remf %8, %8 : f16
      memref.store %9, %alloc[%arg6, %arg7] : memref<2x?xf16>
    }
    %splat = tensor.splat %arg0 : tensor<2x1xf16>
    %idx0_3 = index.constant 0
    %dim = tensor.dim %splat, %idx0_3 : tensor<2x1xf16>
    %cast_4 = memref.cast %alloc : memref<2x?xf16> to memref<?x?xf16>
    return %cast_4, %dim, %splat, %1, %cst_0, %cast, %arg2 : memref<?x?xf16>, index, tensor<2x1xf16>, tensor<2x1xf16>, tensor<2x2xf16>, tensor<2x?xf16>, f16
  }
  memref.global "private" constant @m4 : memref<3x3x2xf16> = dense<[[[1.000000e+00, 0.000000e+00], [-1.000000e+00, -2.000000e+00], [-3.000000e+00, -4.000000e+00]], [[-5.000000e+00, -6.000000e+00], [-7.000000e+00, -8.000000e+00], [-9.000000e+00, -1.000000e+01]], [[-1.100000e+01, -1.200000e+01], [-1.300000e+01, -1.400000e+01], [-1.500000e+01, -1.600000e+01]]]>
  util.func public @f3(%arg0: f16, %arg1: i1, %arg2: index) -> (f16, f16, tensor<2x1xf16>) {
    %splat = tensor.splat %arg0 : tensor<2x1xf16>
    %idx1 = index.constant 1
    %dim = tensor.dim %splat, %idx1 : tensor<2x1xf16>
    %idx0 = index.constant 0
    %0 = scf.forall (%arg3, %arg4) in (2, 1) shared_outs(%arg5 = %splat) -> (tensor<2x1xf16>) {
      %extracted_slice = tensor.extract_slice %arg5[%arg3, %arg4] [1, 1] [1, 1] : tensor<2x1xf16> to tensor<1x1xf16>
      %5 = arith.index_cast %arg4 : index to i32
      %6 = arith.sitofp %5 : i32 to f16
      %cst = arith.constant dense<1.000000e+00> : tensor<1x1xf16>
      %idx0_4 = index.constant 0
      %idx0_5 = index.constant 0
      %inserted = tensor.insert %6 into %cst[%idx0_4, %idx0_5] : tensor<1x1xf16>
      %7 = arith.addf %extracted_slice, %inserted : tensor<1x1xf16>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %7 into %arg5[%arg3, %arg4] [1, 1] [1, 1] : tensor<1x1xf16> into tensor<2x1xf16>
      }
    }
    %alloc = memref.alloc() : memref<3x3x2xf16>
    %1 = memref.get_global @m4 : memref<3x3x2xf16>
    memref.copy %1, %alloc : memref<3x3x2xf16> to memref<3x3x2xf16>
    %idx0_0 = index.constant 0
    %idx2 = index.constant 2
    memref.store %arg0, %alloc[%idx0_0, %idx2, %dim] : memref<3x3x2xf16>
    %idx2_1 = index.constant 2
    %2 = index.minu %arg2, %idx2_1
    %idx0_2 = index.constant 0
    %3 = memref.load %alloc[%dim, %2, %idx0_2] : memref<3x3x2xf16>
    %idx1_3 = index.constant 1
    %4 = memref.load %alloc[%dim, %2, %idx1_3] : memref<3x3x2xf16>
    util.return %4, %3, %0 : f16, f16, tensor<2x1xf16>
  }
}
