#map = affine_map<(d0) -> (1, d0)>
module {
  memref.global "private" @m0 : memref<3xindex> = uninitialized
  memref.global "private" constant @m2 : memref<2xindex> = dense<[1, 2]>
  func.func @f1(%arg0: f64, %arg1: index, %arg2: f64, %arg3: memref<?x1xindex>) -> (memref<1xindex, strided<[2], offset: ?>>, index) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg3, %c0 : memref<?x1xindex>
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi sge, %dim, %c2 : index
    %c2_0 = arith.constant 2 : index
    %c0_1 = arith.constant 0 : index
    %1 = arith.select %0, %c2_0, %c0_1 : index
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<2xindex>
    %2 = memref.get_global @m2 : memref<2xindex>
    memref.copy %2, %alloc : memref<2xindex> to memref<2xindex>
    %c15 = arith.constant 15 : index
    %3 = arith.andi %arg1, %c15 : index
    %4 = affine.min #map(%3)
    memref.store %arg1, %alloc[%4] : memref<2xindex>
    %c1_3 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [1], sizes: [1, 1], strides: [%c1_3, 1] : memref<2xindex> to memref<1x1xindex, strided<[?, 1], offset: 1>>
    %5 = scf.for %arg4 = %c0_2 to %1 step %c1 iter_args(%arg5 = %reinterpret_cast) -> (memref<1x1xindex, strided<[?, 1], offset: 1>>) {
      %c1_16 = arith.constant 1 : index
      %subview_17 = memref.subview %arg3[1, 0] [1, 1] [%c1_16, 1] : memref<?x1xindex> to memref<1x1xindex, strided<[?, 1], offset: 1>>
      scf.yield %subview_17 : memref<1x1xindex, strided<[?, 1], offset: 1>>
    }
    %c0_4 = arith.constant 0 : index
    %c0_5 = arith.constant 0 : index
    %6 = memref.load %5[%c0_4, %c0_5] : memref<1x1xindex, strided<[?, 1], offset: 1>>
    %c0_6 = arith.constant 0 : index
    %c0_7 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %7 = arith.andi %arg1, %c3 : index
    %c-1 = arith.constant -1 : index
    %8 = arith.addi %7, %c-1 : index
    %9 = vector.create_mask %8 : vector<1xi1>
    %c8 = arith.constant 8 : index
    %10 = vector.broadcast %c8 : index to vector<1xindex>
    vector.maskedstore %5[%c0_6, %c0_7], %9, %10 : memref<1x1xindex, strided<[?, 1], offset: 1>>, vector<1xi1>, vector<1xindex>
    %c0_8 = arith.constant 0 : index
    %c1_9 = arith.constant 1 : index
    %subview = memref.subview %5[0, %c0_8] [1, %c1_9] [2, 1] : memref<1x1xindex, strided<[?, 1], offset: 1>> to memref<?xindex, strided<[1], offset: ?>>
    %subview_10 = memref.subview %subview[0] [1] [2] : memref<?xindex, strided<[1], offset: ?>> to memref<1xindex, strided<[2], offset: ?>>
    %c0_11 = arith.constant 0 : index
    %dim_12 = memref.dim %arg3, %c0_11 : memref<?x1xindex>
    %c3_13 = arith.constant 3 : index
    %11 = arith.cmpi sge, %dim_12, %c3_13 : index
    cf.cond_br %11, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c1_14 = arith.constant 1 : index
    %c0_15 = arith.constant 0 : index
    vector.store %10, %arg3[%c1_14, %c0_15] : memref<?x1xindex>, vector<1xindex>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return %subview_10, %6 : memref<1xindex, strided<[2], offset: ?>>, index
  }
  util.global private mutable @g3 = 0.000000e+00 : f64
  memref.global "private" constant @m4 : memref<1x2xf64> = dense<[[1.000000e+00, 0x7FF0000000000000]]>
  util.global public @g5 = 0.000000e+00 : f64
  util.global private mutable @g6 : f64
  memref.global "private" constant @m8 : memref<1x2xindex> = dense<[[-3, -2]]>
  memref.global "private" constant @m9 : memref<1x2xf64> = dense<[[-3.000000e+00, -4.000000e+00]]>
  func.func @f7(%arg0: f64, %arg1: index, %arg2: i1) -> (vector<1x4xf64>, index, vector<1x2xf64>, vector<2x1xindex>, index, vector<1x2xindex>, index, f64, f64) {
    %cst = arith.constant 1.000000e+01 : f64
    %0 = arith.negf %cst fastmath<nnan,ninf> : f64
    %c5 = arith.constant 5 : index
    %1 = vector.from_elements %c5, %arg1 : vector<1x2xindex>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %2 = vector.from_elements %c-9223372036854775808 : vector<1xindex>
    %3 = vector.multi_reduction <maxsi>, %1, %2 [1] : vector<1x2xindex> to vector<1xindex>
    %cst_0 = arith.constant 1.000000e+00 : f64
    %4 = math.copysign %arg0, %cst_0 fastmath<nnan> : f64
    %c17 = arith.constant 17 : index
    %5 = arith.andi %arg1, %c17 : index
    %c6 = arith.constant 6 : index
    %6:4 = affine.delinearize_index %5 into (3, %c6, 1, 1) : index, index, index, index
    %c1 = arith.constant 1 : index
    %7 = affine.linearize_index disjoint [%6#1, %6#2, %6#3] by (%c1, 1) : index
    %8:3 = memref.alloca_scope  -> (index, vector<1x2xindex>, vector<1x2xf64>) {
      %alloca = memref.alloca() : memref<1x2xindex>
      %18 = memref.get_global @m8 : memref<1x2xindex>
      memref.copy %18, %alloca : memref<1x2xindex> to memref<1x2xindex>
      %19 = vector.broadcast %3 : vector<1xindex> to vector<1x2xindex>
      %c0_5 = arith.constant 0 : index
      %c1_6 = arith.constant 1 : index
      %20 = arith.minui %7, %c1_6 : index
      %21 = memref.load %alloca[%c0_5, %20] : memref<1x2xindex>
      %cst_7 = arith.constant dense<[[1.000000e+00, 0.000000e+00]]> : vector<1x2xf64>
      memref.alloca_scope.return %21, %19, %cst_7 : index, vector<1x2xindex>, vector<1x2xf64>
    }
    %9 = vector.extract_strided_slice %8#2 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xf64> to vector<1x2xf64>
    %c0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %10 = arith.andi %6#0, %c1_1 : index
    %11 = vector.extract %9[%c0, %10] : f64 from vector<1x2xf64>
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) : memref<1x?xf64>
    %12 = memref.get_global @m9 : memref<1x2xf64>
    memref.copy %12, %alloc : memref<1x2xf64> to memref<1x?xf64>
    %13 = memref.rank %alloc : memref<1x?xf64>
    %14 = vector.transpose %1, [1, 0] : vector<1x2xindex> to vector<2x1xindex>
    %15 = vector.fma %9, %8#2, %8#2 : vector<1x2xf64>
    %c0_2 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0_2 : memref<1x?xf64>
    %c0_3 = arith.constant 0 : index
    %c1_4 = arith.constant 1 : index
    %16 = vector.constant_mask [1, 1] : vector<1x4xi1>
    %17 = vector.transfer_read %alloc[%c0_3, %c1_4], %11, %16 : memref<1x?xf64>, vector<1x4xf64>
    return %17, %dim, %15, %14, %13, %8#1, %8#0, %4, %0 : vector<1x4xf64>, index, vector<1x2xf64>, vector<2x1xindex>, index, vector<1x2xindex>, index, f64, f64
  }
  memref.global "private" constant @m11 : memref<1x2xf64> = dense<[[1.000000e+01, 1.100000e+01]]>
  memref.global "private" constant @m12 : memref<3xf64> = dense<[1.000000e+01, 9.000000e+00, 8.000000e+00]>
  util.func public @f10(%arg0: index) -> (memref<?x2xf64>, vector<3xi1>, f64, index, f64, memref<?x?xf64, strided<[?, ?], offset: ?>>, vector<1x2xf64>, memref<?x2xf64>, i1) {
    %c1 = arith.constant 1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = arith.muli %c1, %c-9223372036854775808 : index
    %cst = arith.constant 1.500000e+00 : f64
    %1 = math.isinf %cst : f64
    %2 = index.casts %0 : index to i100
    %3 = index.casts %2 : i100 to index
    %c1_0 = arith.constant 1 : index
    %alloc = memref.alloc(%c1_0) : memref<?x2xf64>
    %4 = memref.get_global @m11 : memref<1x2xf64>
    memref.copy %4, %alloc : memref<1x2xf64> to memref<?x2xf64>
    %c1_1 = arith.constant 1 : index
    %5 = arith.minui %3, %c1_1 : index
    %dim = memref.dim %alloc, %5 : memref<?x2xf64>
    %cst_2 = arith.constant 0.000000e+00 : f64
    %6 = vector.broadcast %cst_2 : f64 to vector<1x2xf64>
    %cst_3 = arith.constant dense<[[-89176388.715469792, 0x7FF4000000000000]]> : vector<1x2xf64>
    %7 = math.atan2 %6, %cst_3 : vector<1x2xf64>
    %8 = vector.extract_strided_slice %7 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xf64> to vector<1x2xf64>
    %c3 = arith.constant 3 : index
    %alloc_4 = memref.alloc(%c3) : memref<?xf64>
    %9 = memref.get_global @m12 : memref<3xf64>
    memref.copy %9, %alloc_4 : memref<3xf64> to memref<?xf64>
    %c3_5 = arith.constant 3 : index
    %expand_shape = memref.expand_shape %alloc_4 [[0, 1]] output_shape [1, %c3_5] : memref<?xf64> into memref<1x?xf64>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %expand_shape : memref<1x?xf64> -> memref<f64>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<f64> to memref<?x?xf64, strided<[?, ?], offset: ?>>
    %c0 = arith.constant 0 : index
    %10 = memref.load %reinterpret_cast[%c0, %5] : memref<?x?xf64, strided<[?, ?], offset: ?>>
    %cst_6 = arith.constant 0.000000e+00 : f64
    %11 = math.cbrt %cst_6 : f64
    %12 = index.or %dim, %0
    %cst_7 = arith.constant 2.555000e+02 : f64
    %13 = math.acosh %cst_7 : f64
    %c3_8 = arith.constant 3 : index
    %14 = vector.create_mask %c3_8 : vector<3xi1>
    %15 = vector.broadcast %14 : vector<3xi1> to vector<3xi1>
    %c1_9 = arith.constant 1 : index
    %alloc_10 = memref.alloc(%c1_9) : memref<?x2xf64>
    %c0_11 = arith.constant 0 : index
    %c0_12 = arith.constant 0 : index
    %16 = vector.transfer_read %alloc_10[%c0_11, %c0_12], %11 : memref<?x2xf64>, vector<2xf64>
    vector.transfer_write %16, %alloc_10[%c0_11, %c0_12] : vector<2xf64>, memref<?x2xf64>
    util.return %alloc_10, %15, %13, %12, %10, %reinterpret_cast, %8, %alloc, %1 : memref<?x2xf64>, vector<3xi1>, f64, index, f64, memref<?x?xf64, strided<[?, ?], offset: ?>>, vector<1x2xf64>, memref<?x2xf64>, i1
  }
}
