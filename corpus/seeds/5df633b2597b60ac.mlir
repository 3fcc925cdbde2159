#map = affine_map<(d0) -> (1, d0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-9223372036854775808, 0]]>
  util.global private @g3 : index
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<[[-9223372036854775808, 0]]>
  util.func private @f5(%arg0: f64, %arg1: f64, %arg2: index) -> (memref<2xindex, strided<[1], offset: ?>>, index) {
    %0 = arith.cmpf oeq, %arg1, %arg0 : f64
    %c65536 = arith.constant 65536 : index
    %1 = arith.select %0, %arg2, %c65536 : index
    %alloc = memref.alloc() : memref<1x2xindex>
    %2 = memref.get_global @m6 : memref<1x2xindex>
    memref.copy %2, %alloc : memref<1x2xindex> to memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %subview = memref.subview %alloc[0, %c0] [1, 2] [2, 1] : memref<1x2xindex> to memref<2xindex, strided<[1], offset: ?>>
    util.return %subview, %1 : memref<2xindex, strided<[1], offset: ?>>, index
  }
  util.func private @f4() attributes {inlining_policy = #util.inline.never} {
    %cst = arith.constant -0.000000e+00 : f64
    %0 = math.floor %cst : f64
    %c1 = arith.constant 1 : index
    %1:2 = util.call @f5(%0, %0, %c1) : (f64, f64, index) -> (memref<2xindex, strided<[1], offset: ?>>, index)
    util.global.store %1#1, @g3 : index
    util.return
  }
  util.initializer {
    util.call @f4() : () -> ()
    util.return
  }
  memref.global "private" constant @m7 : memref<2xf64> = dense<[-3.000000e+00, -4.000000e+00]>
  memref.global "private" constant @m9 : memref<8xindex> = dense<[10, 11, 12, 13, 14, 15, 16, 17]>
  memref.global "private" constant @m10 : memref<2xf64> = dense<[-3.5851571562143245E-272, 4.940660e-324]>
  memref.global "private" constant @m11 : memref<3xindex> = dense<[1, 9223372036854775806, -1]>
  func.func @f8(%arg0: f64, %arg1: index, %arg2: i1, %arg3: vector<3xindex>) -> (memref<1x1xindex>, memref<1x1xindex>, f64, vector<3xindex>, memref<2x1xf64, strided<[1, 2]>>, vector<1x3xf64>, vector<3xindex>, i64, vector<8xindex>, memref<?xindex>, vector<1x2xf64>) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : f64
    %cst = arith.constant 1.000000e+00 : f64
    %0 = vector.broadcast %cst : f64 to vector<1x2xf64>
    %1 = arith.negf %0 : vector<1x2xf64>
    %c8 = arith.constant 8 : index
    %alloc = memref.alloc(%c8) : memref<?xindex>
    %2 = memref.get_global @m9 : memref<8xindex>
    memref.copy %2, %alloc : memref<8xindex> to memref<?xindex>
    %c7 = arith.constant 7 : index
    memref.store %g0, %alloc[%c7] : memref<?xindex>
    %c3 = arith.constant 3 : index
    %3 = affine.load %alloc[symbol(%c3)] : memref<?xindex>
    %c0 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %4 = vector.transfer_read %alloc[%c0], %c-9223372036854775808 {in_bounds = [true]} : memref<?xindex>, vector<8xindex>
    %c0_0 = arith.constant 0 : index
    %5 = arith.cmpi ne, %arg1, %c0_0 : index
    %6:2 = scf.if %5 -> (f64, memref<2x1xf64, strided<[1, 2]>>) {
      %32 = index.floordivs %arg1, %arg1
      %alloc_28 = memref.alloc() : memref<1x2xf64>
      %transpose = memref.transpose %alloc_28 (d0, d1) -> (d1, d0) : memref<1x2xf64> to memref<2x1xf64, strided<[1, 2]>>
      %c15 = arith.constant 15 : index
      %33 = arith.andi %32, %c15 : index
      %34 = affine.min #map(%33)
      %c0_29 = arith.constant 0 : index
      %35 = memref.load %transpose[%34, %c0_29] : memref<2x1xf64, strided<[1, 2]>>
      scf.yield %35, %transpose : f64, memref<2x1xf64, strided<[1, 2]>>
    } else {
      %c2 = arith.constant 2 : index
      %alloc_28 = memref.alloc(%c2) : memref<?xf64>
      %32 = memref.get_global @m10 : memref<2xf64>
      memref.copy %32, %alloc_28 : memref<2xf64> to memref<?xf64>
      %c2_29 = arith.constant 2 : index
      %33 = arith.remui %arg1, %c2_29 : index
      memref.store %arg0, %alloc_28[%33] : memref<?xf64>
      %reinterpret_cast = memref.reinterpret_cast %alloc_28 to offset: [0], sizes: [2, 1], strides: [1, 2] : memref<?xf64> to memref<2x1xf64, strided<[1, 2]>>
      scf.yield %g1, %reinterpret_cast : f64, memref<2x1xf64, strided<[1, 2]>>
    }
    %7 = arith.index_cast %arg1 : index to i64
    %c1 = arith.constant 1 : index
    %subview = memref.subview %6#1[%c1, 0] [1, 1] [2, 1] : memref<2x1xf64, strided<[1, 2]>> to memref<1x1xf64, strided<[2, 2], offset: ?>>
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    memref.store %6#0, %subview[%c0_1, %c0_2] : memref<1x1xf64, strided<[2, 2], offset: ?>>
    %cst_3 = arith.constant dense<[0, -9223372036854775808, 2, 3, 4, 5, 6, 7]> : vector<8xindex>
    affine.vector_store %cst_3, %alloc[0] : memref<?xindex>, vector<8xindex>
    %8 = affine.vector_load %alloc[0] : memref<?xindex>, vector<8xindex>
    %9 = vector.shuffle %8, %8 [6, 6, 11] : vector<8xindex>, vector<8xindex>
    %10 = vector.broadcast %9 : vector<3xindex> to vector<2x3xindex>
    %11 = vector.extract %10[1, 1] : index from vector<2x3xindex>
    %12:3 = vector.to_elements %arg3 : vector<3xindex>
    %13 = vector.from_elements %12#0, %12#1, %11 : vector<3xindex>
    %c0_4 = arith.constant 0 : index
    %c0_5 = arith.constant 0 : index
    %14 = vector.constant_mask [1, 3] : vector<2x3xi1>
    %15 = vector.transfer_read %subview[%c0_4, %c0_5], %arg0, %14 : memref<1x1xf64, strided<[2, 2], offset: ?>>, vector<2x3xf64>
    %cst_6 = arith.constant -0.000000e+00 : f64
    %16 = math.roundeven %cst_6 : f64
    %c0_7 = arith.constant 0 : index
    %cst_8 = arith.constant dense<[0, 1, 2, 3, -7, 5, 6, 7]> : vector<8xindex>
    vector.store %cst_8, %alloc[%c0_7] : memref<?xindex>, vector<8xindex>
    %cst_9 = arith.constant 2.000000e+00 : f64
    %cst_10 = arith.constant 1.020000e+02 : f64
    %17 = math.clampf %arg0 to [%cst_9, %cst_10] : f64
    %18 = arith.addi %13, %arg3 : vector<3xindex>
    %alloc_11 = memref.alloc() : memref<2x1xf64>
    memref.copy %6#1, %alloc_11 : memref<2x1xf64, strided<[1, 2]>> to memref<2x1xf64>
    %c0_12 = arith.constant 0 : index
    %c0_13 = arith.constant 0 : index
    memref.store %17, %alloc_11[%c0_12, %c0_13] : memref<2x1xf64>
    memref.copy %alloc_11, %6#1 : memref<2x1xf64> to memref<2x1xf64, strided<[1, 2]>>
    %cst_14 = arith.constant dense<-1.000000e+00> : vector<2x3xf64>
    %cst_15 = arith.constant dense<4.000000e+00> : vector<2x3xf64>
    %19 = math.clampf %15 to [%cst_14, %cst_15] fastmath<nnan> : vector<2x3xf64>
    %cst_16 = arith.constant 5.000000e-01 : f64
    %cst_17 = arith.constant 0x7FF00000000000B5 : f64
    %20 = math.fma %cst_16, %16, %cst_17 : f64
    %21 = vector.extract_strided_slice %19 {offsets = [1, 0], sizes = [1, 3], strides = [1, 1]} : vector<2x3xf64> to vector<1x3xf64>
    %cst_18 = arith.constant 5.000000e-01 : f64
    %22 = math.roundeven %cst_18 : f64
    %23 = math.copysign %22, %20 : f64
    %c1_19 = arith.constant 1 : index
    %dim = memref.dim %6#1, %c1_19 : memref<2x1xf64, strided<[1, 2]>>
    %c-576460752303423488 = arith.constant -576460752303423488 : index
    %24 = arith.andi %3, %c-576460752303423488 : index
    %alloc_20 = memref.alloc() : memref<3xindex>
    %25 = memref.get_global @m11 : memref<3xindex>
    memref.copy %25, %alloc_20 : memref<3xindex> to memref<3xindex>
    affine.for %arg4 = 0 to 2 {
      %32 = affine.load %alloc_20[%arg4 + 1] : memref<3xindex>
      %33 = affine.load %alloc_20[%arg4] : memref<3xindex>
      %34 = arith.addi %arg4, %33 : index
      %35 = arith.xori %34, %32 : index
      %36 = arith.addi %35, %arg4 : index
      %37 = arith.addi %36, %dim : index
      %38 = arith.xori %37, %24 : index
      affine.store %38, %alloc_20[%arg4] : memref<3xindex>
    }
    %subview_21 = memref.subview %6#1[0, 0] [2, 1] [1, 1] : memref<2x1xf64, strided<[1, 2]>> to memref<2x1xf64, strided<[1, 2]>>
    %c0_22 = arith.constant 0 : index
    %26 = memref.load %subview_21[%dim, %c0_22] : memref<2x1xf64, strided<[1, 2]>>
    %c0_23 = arith.constant 0 : index
    %27 = vector.constant_mask [3] : vector<3xi1>
    %28 = vector.transfer_read %alloc_20[%c0_23], %dim, %27 {in_bounds = [true]} : memref<3xindex>, vector<3xindex>
    %29 = math.trunc %26 : f64
    %30 = math.sqrt %23 : f64
    %c2929979025927210033 = arith.constant 2929979025927210033 : index
    %31 = vector.broadcast %c2929979025927210033 : index to vector<5xindex>
    affine.vector_store %31, %alloc[%dim floordiv 4] : memref<?xindex>, vector<5xindex>
    %alloc_24 = memref.alloc() : memref<1x1xindex>
    %c0_25 = arith.constant 0 : index
    %c0_26 = arith.constant 0 : index
    memref.store %dim, %alloc_24[%c0_25, %c0_26] : memref<1x1xindex>
    %alloc_27 = memref.alloc() : memref<1x1xindex>
    affine.for %arg4 = 0 to 1 {
      affine.for %arg5 = 0 to 1 {
        %32 = affine.load %alloc_24[-%arg4, %arg5] : memref<1x1xindex>
        %33 = affine.load %alloc_24[%arg4 floordiv 2, %arg5] : memref<1x1xindex>
        %cst_28 = arith.constant -1.000000e+00 : f64
        %34 = math.isinf %cst_28 : f64
        %35 = arith.index_cast %34 : i1 to index
        %36 = arith.xori %35, %arg4 : index
        %37 = arith.xori %36, %33 : index
        %38 = arith.xori %37, %32 : index
        %39 = arith.addi %38, %arg4 : index
        affine.store %39, %alloc_24[%arg4, 0] : memref<1x1xindex>
      }
    }
    affine.for %arg4 = 0 to 1 {
      affine.for %arg5 = 0 to 1 {
        %32 = affine.load %alloc_24[0, %arg5] : memref<1x1xindex>
        %33 = arith.minui %arg4, %32 : index
        %c0_28 = arith.constant 0 : index
        %c-1 = arith.constant -1 : index
        %34 = arith.subi %c0_28, %c-1 : index
        %35 = arith.xori %34, %33 : index
        affine.store %35, %alloc_24[%arg4, %arg5] : memref<1x1xindex>
      }
    }
    affine.for %arg4 = 0 to 1 {
      affine.for %arg5 = 1 to 1 {
        %32 = affine.load %alloc_24[-%arg4, %arg5] : memref<1x1xindex>
        %33 = affine.load %alloc_24[0, %arg5] : memref<1x1xindex>
        %34 = arith.addi %arg4, %33 : index
        %35 = arith.xori %34, %32 : index
        %36 = arith.xori %35, %arg4 : index
        affine.store %36, %alloc_27[%arg4 floordiv 2, %arg5] : memref<1x1xindex>
      }
    }
    return %alloc_27, %alloc_27, %29, %28, %subview_21, %21, %18, %7, %4, %alloc, %1 : memref<1x1xindex>, memref<1x1xindex>, f64, vector<3xindex>, memref<2x1xf64, strided<[1, 2]>>, vector<1x3xf64>, vector<3xindex>, i64, vector<8xindex>, memref<?xindex>, vector<1x2xf64>
  }
}
