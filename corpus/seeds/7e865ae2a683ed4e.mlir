#map = affine_map<(d0) -> (1, d0)>
module {
  util.global private mutable @g0 = 1 : index
  memref.global @m1 : memref<2x1xf64> = dense<4.940660e-324>
  util.global private mutable @g2 {inlining_policy = #util.inline.always} = 1.819312368326007E-196 : f64
  memref.global "private" @m3 : memref<1x2xf64> = uninitialized
  util.global private mutable @g4 {inlining_policy = #util.inline.never} = -1 : index
  memref.global "private" constant @m6 : memref<2xindex> = dense<[4294967298, 0]>
  memref.global "private" constant @m7 : memref<3xindex> = dense<[9223372036854775807, 1, -2]>
  memref.global "private" constant @m9 : memref<4x2xindex> = dense<1>
  func.func private @f8() -> index {
    %alloc = memref.alloc() : memref<4x2xindex>
    %0 = memref.get_global @m9 : memref<4x2xindex>
    memref.copy %0, %alloc : memref<4x2xindex> to memref<4x2xindex>
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c0 = arith.constant 0 : index
    %c-2 = arith.constant -2 : index
    %c15 = arith.constant 15 : index
    %1 = arith.andi %c-2, %c15 : index
    %2 = affine.min #map(%1)
    memref.store %c9223372036854775807, %alloc[%c0, %2] : memref<4x2xindex>
    %c0_0 = arith.constant 0 : index
    return %c0_0 : index
  }
  func.func @f5(%arg0: f64, %arg1: index, %arg2: vector<8xindex>, %arg3: memref<1x2xf64>) -> (f64, f64, vector<4x6xf32>, vector<2xindex>, f64, f64, index, memref<?x1xindex, strided<[2, ?], offset: ?>>, memref<2x1xf64>, f64, index, f64) {
    %g2 = util.global.load @g2 : f64
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) : memref<?xindex>
    %0 = memref.get_global @m6 : memref<2xindex>
    memref.copy %0, %alloc : memref<2xindex> to memref<?xindex>
    %alloc_0 = memref.alloc() : memref<2xindex>
    memref.copy %alloc, %alloc_0 : memref<?xindex> to memref<2xindex>
    %c0 = arith.constant 0 : index
    memref.store %arg1, %alloc_0[%c0] : memref<2xindex>
    affine.parallel (%arg4) = (0) to (1) {
      %48 = affine.load %alloc_0[%arg4 * 2] : memref<2xindex>
      %49 = affine.load %alloc[-%arg4 + 1] : memref<?xindex>
      %50 = math.isnan %g2 : f64
      %51 = arith.index_cast %50 : i1 to index
      %52 = arith.xori %51, %arg4 : index
      %53 = arith.xori %52, %49 : index
      %54 = arith.addi %53, %48 : index
      %55 = arith.xori %54, %arg4 : index
      affine.store %55, %alloc[%arg4 + 1] : memref<?xindex>
    }
    %c0_1 = arith.constant 0 : index
    %1 = arith.cmpi sgt, %arg1, %c0_1 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2 = index.divs %arg1, %arg1
    cf.br ^bb3(%2 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1 : index)
  ^bb3(%3: index):  // 2 preds: ^bb1, ^bb2
    %c0_2 = arith.constant 0 : index
    %c-7 = arith.constant -7 : index
    %4 = vector.from_elements %c0_2, %3, %c-7 : vector<3xindex>
    %5 = vector.extract_strided_slice %4 {offsets = [2], sizes = [1], strides = [1]} : vector<3xindex> to vector<1xindex>
    %c63 = arith.constant 63 : index
    %6 = arith.andi %arg1, %c63 : index
    %7 = index.shru %arg1, %6
    %cst = arith.constant 0x7FF0000000000000 : f64
    %cst_3 = arith.constant 0.000000e+00 : f64
    %8 = math.powf %cst, %cst_3 : f64
    %c3 = arith.constant 3 : index
    %alloca = memref.alloca(%c3) : memref<?xindex>
    %9 = memref.get_global @m7 : memref<3xindex>
    memref.copy %9, %alloca : memref<3xindex> to memref<?xindex>
    %subview = memref.subview %alloca[1] [2] [1] : memref<?xindex> to memref<2xindex, strided<[1], offset: 1>>
    %subview_4 = memref.subview %subview[0] [2] [1] : memref<2xindex, strided<[1], offset: 1>> to memref<2xindex, strided<[1], offset: 1>>
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    memref.store %c-1, %subview_4[%c1] : memref<2xindex, strided<[1], offset: 1>>
    %c0_5 = arith.constant 0 : index
    %10 = memref.load %alloca[%c0_5] : memref<?xindex>
    %11 = arith.cmpf false, %8, %arg0 : f64
    %12 = arith.uitofp %11 : i1 to f64
    %cst_6 = arith.constant -1.000000e+00 : f64
    %13 = math.absf %cst_6 fastmath<ninf> : f64
    %14 = arith.muli %10, %10 overflow<nsw> : index
    %c4 = arith.constant 4 : index
    %15 = index.mul %c4, %c4
    %cst_7 = arith.constant dense<1.7976931348623157E+308> : vector<3xf64>
    %16 = math.atanh %cst_7 : vector<3xf64>
    %true = arith.constant true
    %17 = arith.uitofp %true : i1 to f64
    %18 = math.copysign %12, %17 : f64
    %19 = vector.broadcast %16 : vector<3xf64> to vector<4x3xf64>
    %c1_8 = arith.constant 1 : index
    %subview_9 = memref.subview %subview_4[1] [1] [%c1_8] : memref<2xindex, strided<[1], offset: 1>> to memref<1xindex, strided<[?], offset: 2>>
    %c0_10 = arith.constant 0 : index
    memref.store %15, %subview_9[%c0_10] : memref<1xindex, strided<[?], offset: 2>>
    %cst_11 = arith.constant 1.000000e+00 : f64
    %20 = math.trunc %cst_11 : f64
    %c8039644657412314731 = arith.constant 8039644657412314731 : index
    util.global.store %c8039644657412314731, @g0 : index
    %21 = memref.get_global @m1 : memref<2x1xf64>
    %c2_12 = arith.constant 2 : index
    %22 = arith.remui %7, %c2_12 : index
    %c0_13 = arith.constant 0 : index
    %23 = memref.load %21[%22, %c0_13] : memref<2x1xf64>
    %g4 = util.global.load @g4 : index
    %cst_14 = arith.constant -0.000000e+00 : f64
    %cst_15 = arith.constant 1.000000e+01 : f64
    %24 = math.fma %cst_14, %23, %cst_15 : f64
    %cst_16 = arith.constant 2.000000e+00 : f64
    %cst_17 = arith.constant 2.000000e+00 : f64
    %25 = math.clampf %8 to [%cst_16, %cst_17] fastmath<nnan> : f64
    %subview_18 = memref.subview %subview_9[0] [1] [1] : memref<1xindex, strided<[?], offset: 2>> to memref<index, strided<[], offset: 2>>
    %c-2 = arith.constant -2 : index
    memref.store %c-2, %subview_18[] : memref<index, strided<[], offset: 2>>
    %c0_19 = arith.constant 0 : index
    %subview_20 = memref.subview %subview_9[%c0_19] [1] [1] : memref<1xindex, strided<[?], offset: 2>> to memref<1xindex, strided<[?], offset: ?>>
    %c1_21 = arith.constant 1 : index
    %subview_22 = memref.subview %subview_20[0] [1] [%c1_21] : memref<1xindex, strided<[?], offset: ?>> to memref<1xindex, strided<[?], offset: ?>>
    %c0_23 = arith.constant 0 : index
    memref.store %arg1, %subview_22[%c0_23] : memref<1xindex, strided<[?], offset: ?>>
    %26 = memref.get_global @m1 : memref<2x1xf64>
    %c1_24 = arith.constant 1 : index
    %27 = arith.minui %3, %c1_24 : index
    %c0_25 = arith.constant 0 : index
    memref.store %25, %26[%27, %c0_25] : memref<2x1xf64>
    %alloc_26 = memref.alloc() : memref<1x2xindex>
    %c2_27 = arith.constant 2 : index
    %28 = arith.remui %arg1, %c2_27 : index
    %c0_28 = arith.constant 0 : index
    %c1_29 = arith.constant 1 : index
    %subview_30 = memref.subview %alloc_26[0, %c0_28] [%28, 1] [1, %c1_29] : memref<1x2xindex> to memref<?x1xindex, strided<[2, ?], offset: ?>>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %subview_22 : memref<1xindex, strided<[?], offset: ?>> -> memref<index>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<index> to memref<?xindex, strided<[?], offset: ?>>
    %c0_31 = arith.constant 0 : index
    %29 = memref.load %reinterpret_cast[%c0_31] : memref<?xindex, strided<[?], offset: ?>>
    %cst_32 = arith.constant 1.500000e+00 : f64
    %30 = arith.truncf %cst_32 to_nearest_even fastmath<nnan,ninf> : f64 to f16
    %31 = arith.extf %30 : f16 to f64
    %32 = call @f8() : () -> index
    %33 = vector.bitcast %19 : vector<4x3xf64> to vector<4x3xi64>
    %34 = memref.get_global @m3 : memref<1x2xf64>
    %c0_33 = arith.constant 0 : index
    %35 = memref.load %34[%c0_33, %28] : memref<1x2xf64>
    %c0_34 = arith.constant 0 : index
    %cst_35 = arith.constant dense<[10, 9, 8]> : vector<3xindex>
    %36 = vector.constant_mask [2] : vector<3xi1>
    vector.mask %36 { vector.transfer_write %cst_35, %reinterpret_cast[%c0_34] : vector<3xindex>, memref<?xindex, strided<[?], offset: ?>> } : vector<3xi1>
    %cst_36 = arith.constant dense<7> : vector<3xindex>
    %37 = vector.insert %32, %cst_36 [0] : index into vector<3xindex>
    %38 = vector.interleave %37, %cst_35 : vector<3xindex> -> vector<6xindex>
    %39 = vector.extract %38[%22] : index from vector<6xindex>
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %c-7_37 = arith.constant -7 : index
    %40 = vector.from_elements %39, %c9223372036854775806, %c-7_37 : vector<3xindex>
    %41 = vector.extract_strided_slice %40 {offsets = [1], sizes = [2], strides = [1]} : vector<3xindex> to vector<2xindex>
    %42 = vector.bitcast %33 : vector<4x3xi64> to vector<4x6xf32>
    %cst_38 = arith.constant 0x41E0000000000000 : f64
    %43 = math.absf %cst_38 : f64
    %cst_39 = arith.constant -0.000000e+00 : f64
    %44 = math.absf %cst_39 : f64
    %45 = arith.addf %44, %18 : f64
    %46 = arith.addi %29, %14 : index
    %47 = arith.addf %35, %13 : f64
    return %45, %43, %42, %41, %47, %31, %46, %subview_30, %26, %24, %g4, %20 : f64, f64, vector<4x6xf32>, vector<2xindex>, f64, f64, index, memref<?x1xindex, strided<[2, ?], offset: ?>>, memref<2x1xf64>, f64, index, f64
  }
}
