module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[-6306839866283705371, -6306839866283705371, -2]>
  memref.global "private" constant @m4 : memref<1x2xf64> = dense<[[-0.000000e+00, 0x7FF8000000000000]]>
  memref.global "private" constant @m6 : memref<3xf64> = dense<[0.000000e+00, -1.000000e+00, -2.000000e+00]>
  memref.global "private" constant @m8 : memref<3xf64> = dense<[0.000000e+00, -1.000000e+00, 2.000000e+00]>
  util.func private @f7(%arg0: f64, %arg1: vector<1xf64>) -> (memref<3xf64>, memref<3xf64>) {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0xFFF8000000000000 : f64
    %0 = math.fma %arg0, %cst, %cst_0 : f64
    %alloc = memref.alloc() : memref<3xf64>
    %1 = memref.get_global @m8 : memref<3xf64>
    memref.copy %1, %alloc : memref<3xf64> to memref<3xf64>
    %c1 = arith.constant 1 : index
    memref.store %0, %alloc[%c1] : memref<3xf64>
    %cast = memref.cast %alloc : memref<3xf64> to memref<3xf64>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant 1.270000e+02 : f64
    memref.store %cst_1, %cast[%c0] : memref<3xf64>
    util.return %cast, %alloc : memref<3xf64>, memref<3xf64>
  }
  memref.global "private" constant @m9 : memref<8xf64> = dense<0.000000e+00>
  memref.global "private" constant @m10 : memref<4xf64> = dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: index, %arg4: i1, %arg5: memref<1x2xf64>) -> (index, vector<4xi16>, memref<1xf64, strided<[?], offset: ?>>, index, index, memref<8xf64>, f64, f64, i1, memref<3xf64>, f64, memref<3xf64>) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %alloca = memref.alloca() : memref<index>
    %0 = memref.load %alloca[] : memref<index>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %1 = arith.minui %arg3, %c1 : index
    %2 = vector.constant_mask [1] : vector<1xi1>
    %3 = vector.from_elements %arg0 : vector<1xf64>
    vector.maskedstore %arg5[%c0, %1], %2, %3 : memref<1x2xf64>, vector<1xi1>, vector<1xf64>
    %4 = memref.load %alloca[] : memref<index>
    %5 = affine.load %arg5[0, 0] : memref<1x2xf64>
    %cst = arith.constant dense<2.000000e+00> : vector<1xf64>
    %cst_0 = arith.constant dense<4.000000e+00> : vector<1xf64>
    %6 = math.clampf %3 to [%cst, %cst_0] fastmath<nsz> : vector<1xf64>
    %7 = math.ceil %g1 fastmath<nnan,ninf> : f64
    %alloc = memref.alloc() : memref<3xf64>
    %8 = memref.get_global @m6 : memref<3xf64>
    memref.copy %8, %alloc : memref<3xf64> to memref<3xf64>
    affine.parallel (%arg6) = (0) to (2) {
      %42 = affine.load %alloc[%arg6 * 2] : memref<3xf64>
      %c3 = arith.constant 3 : index
      %43 = arith.cmpi sgt, %arg6, %c3 : index
      %true = arith.constant true
      %44 = arith.xori %43, %true : i1
      %45 = arith.sitofp %44 : i1 to f64
      %46 = arith.addf %45, %42 : f64
      %47 = arith.addf %46, %5 : f64
      %48 = arith.addf %47, %7 : f64
      affine.store %48, %alloc[%arg6 * 2] : memref<3xf64>
    }
    %9 = math.absf %g1 fastmath<nsz> : f64
    %10 = math.atan2 %9, %g1 fastmath<nnan> : f64
    %cst_1 = arith.constant 0xFFF0000000000000 : f64
    %11:2 = util.call @f7(%cst_1, %6) : (f64, vector<1xf64>) -> (memref<3xf64>, memref<3xf64>)
    %12 = math.isnan %g1 : f64
    %13 = memref.get_global @m2 : memref<1x2xindex>
    %c0_2 = arith.constant 0 : index
    %14 = memref.load %13[%c0_2, %1] : memref<1x2xindex>
    %cst_3 = arith.constant -2.2250738585072009E-308 : f64
    %15 = vector.constant_mask [0] : vector<1xi1>
    %16 = vector.mask %15 { vector.multi_reduction <mul>, %6, %cst_3 [0] : vector<1xf64> to f64 } : vector<1xi1> -> f64
    %c1_4 = arith.constant 1 : index
    %17 = memref.load %11#1[%c1_4] : memref<3xf64>
    %g0_5 = util.global.load @g0 : index
    %18 = vector.bitcast %3 : vector<1xf64> to vector<4xi16>
    %c0_6 = arith.constant 0 : index
    %19 = vector.extract %3[%c0_6] : f64 from vector<1xf64>
    %20 = math.rsqrt %19 fastmath<nsz> : f64
    %alloc_7 = memref.alloc() : memref<8xf64>
    %21 = memref.get_global @m9 : memref<8xf64>
    memref.copy %21, %alloc_7 : memref<8xf64> to memref<8xf64>
    affine.parallel (%arg6) = (0) to (6) {
      %42 = affine.load %alloc_7[%arg6] : memref<8xf64>
      %c3 = arith.constant 3 : index
      %c-9223372036854775808_18 = arith.constant -9223372036854775808 : index
      %43 = arith.subi %c3, %c-9223372036854775808_18 overflow<nsw> : index
      %44 = arith.truncf %20 toward_zero : f64 to f16
      %cst_19 = arith.constant 0xFE0A : f16
      %45 = arith.cmpf olt, %44, %cst_19 : f16
      %46 = arith.sitofp %45 : i1 to f64
      %47 = arith.index_cast %43 : index to i32
      %48 = arith.sitofp %47 : i32 to f64
      %49 = arith.addf %48, %46 : f64
      %50 = arith.addf %49, %42 : f64
      affine.store %50, %alloc_7[%arg6] : memref<8xf64>
    }
    %22 = math.roundeven %6 : vector<1xf64>
    %c4 = arith.constant 4 : index
    %alloc_8 = memref.alloc(%c4) : memref<?xf64>
    %23 = memref.get_global @m10 : memref<4xf64>
    memref.copy %23, %alloc_8 : memref<4xf64> to memref<?xf64>
    %c2 = arith.constant 2 : index
    memref.store %19, %alloc_8[%c2] : memref<?xf64>
    %alloc_9 = memref.alloc() : memref<4xf64>
    memref.copy %alloc_8, %alloc_9 : memref<?xf64> to memref<4xf64>
    affine.for %arg6 = 0 to 4 {
      %42 = affine.load %alloc_9[%arg6] : memref<4xf64>
      %43 = affine.load %alloc_9[%arg6] : memref<4xf64>
      %44 = arith.index_cast %arg6 : index to i32
      %45 = arith.sitofp %44 : i32 to f64
      %46 = index.xor %arg6, %arg6
      %47 = arith.index_cast %46 : index to i32
      %48 = arith.sitofp %47 : i32 to f64
      %49 = arith.addf %48, %45 : f64
      %50 = arith.addf %49, %43 : f64
      %51 = arith.addf %50, %42 : f64
      affine.store %51, %alloc_8[%arg6] : memref<?xf64>
    }
    %c0_10 = arith.constant 0 : index
    %dim = memref.dim %alloc_8, %c0_10 : memref<?xf64>
    %cst_11 = arith.constant dense<1.000000e+00> : vector<1xf64>
    %24 = vector.insert %9, %cst_11 [0] : f64 into vector<1xf64>
    %25 = vector.insert_strided_slice %24, %22 {offsets = [0], strides = [1]} : vector<1xf64> into vector<1xf64>
    %26 = memref.get_global @m2 : memref<1x2xindex>
    %c0_12 = arith.constant 0 : index
    %27 = memref.load %26[%c0_12, %1] : memref<1x2xindex>
    %28 = vector.extract_strided_slice %25 {offsets = [0], sizes = [1], strides = [1]} : vector<1xf64> to vector<1xf64>
    %29 = vector.insert_strided_slice %28, %25 {offsets = [0], strides = [1]} : vector<1xf64> into vector<1xf64>
    %30 = vector.extract %29[0] : f64 from vector<1xf64>
    %cast = memref.cast %alloc_8 : memref<?xf64> to memref<4xf64, strided<[?], offset: ?>>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %31 = arith.subi %0, %c-9223372036854775808 overflow<nsw> : index
    %c10 = arith.constant 10 : index
    %32 = arith.muli %31, %c10 : index
    %c2_13 = arith.constant 2 : index
    %subview = memref.subview %cast[3] [1] [%c2_13] : memref<4xf64, strided<[?], offset: ?>> to memref<1xf64, strided<[?], offset: ?>>
    %c32767_i16 = arith.constant 32767 : i16
    %33 = vector.insert %c32767_i16, %18 [2] : i16 into vector<4xi16>
    %34 = math.trunc %30 : f64
    %cst_14 = arith.constant 1.000000e+00 : f64
    %cst_15 = arith.constant 1.000000e+00 : f64
    %cst_16 = arith.constant 1.010000e+02 : f64
    %35 = math.clampf %cst_14 to [%cst_15, %cst_16] fastmath<nnan> : f64
    affine.parallel (%arg6) = (0) to (1) {
      %42 = affine.load %subview[%arg6] : memref<1xf64, strided<[?], offset: ?>>
      %43 = affine.load %subview[%arg6] : memref<1xf64, strided<[?], offset: ?>>
      %44 = arith.index_cast %arg6 : index to i32
      %45 = arith.sitofp %44 : i32 to f64
      %46 = arith.addf %45, %43 : f64
      %47 = arith.addf %46, %42 : f64
      %48 = arith.addf %47, %34 : f64
      %49 = arith.addf %48, %35 : f64
      affine.store %49, %subview[%arg6] : memref<1xf64, strided<[?], offset: ?>>
    }
    %c0_17 = arith.constant 0 : index
    %36 = arith.cmpi eq, %dim, %c0_17 : index
    cf.cond_br %36, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-7 = arith.constant -7 : index
    cf.br ^bb3(%c-7 : index)
  ^bb2:  // pred: ^bb0
    %37 = index.divu %g0_5, %dim
    cf.br ^bb3(%37 : index)
  ^bb3(%38: index):  // 2 preds: ^bb1, ^bb2
    %39 = arith.xori %38, %14 : index
    %40 = arith.addi %39, %4 : index
    %41 = arith.xori %40, %g0 : index
    return %41, %33, %subview, %32, %27, %alloc_7, %17, %16, %12, %11#0, %10, %alloc : index, vector<4xi16>, memref<1xf64, strided<[?], offset: ?>>, index, index, memref<8xf64>, f64, f64, i1, memref<3xf64>, f64, memref<3xf64>
  }
}
