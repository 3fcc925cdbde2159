#map = affine_map<(d0)[s0] -> (d0 mod s0)>
#map1 = affine_map<()[s0] -> (s0)>
#map2 = affine_map<()[s0] -> (s0, s0)>
module {
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: i1, %arg4: vector<3xf64>, %arg5: memref<3xf64, strided<[?], offset: ?>>) -> (f64, index, vector<3xf64>, f64, vector<3xf64>, f64, index, index, f64, memref<3xf64, strided<[?], offset: ?>>, i64, f16) {
    %ptr_g1 = util.global.address @g1 : !util.ptr<f64>
    %0 = util.global.load.indirect %ptr_g1 : !util.ptr<f64> -> f64
    %g3 = util.global.load @g3 : f64
    %c0 = arith.constant 0 : index
    %1 = memref.get_global @m4 : memref<3xindex>
    %c3 = arith.constant 3 : index
    %2 = arith.remui %c0, %c3 : index
    %c63 = arith.constant 63 : index
    memref.store %c63, %1[%2] : memref<3xindex>
    %c0_0 = arith.constant 0 : index
    %3 = arith.cmpi sgt, %arg2, %c0_0 : index
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = affine.apply #map(%arg1)[%arg2]
    cf.br ^bb3(%4 : index)
  ^bb2:  // pred: ^bb0
    %c3_1 = arith.constant 3 : index
    cf.br ^bb3(%c3_1 : index)
  ^bb3(%5: index):  // 2 preds: ^bb1, ^bb2
    %c-7234714315741660533 = arith.constant -7234714315741660533 : index
    %6 = index.or %c-7234714315741660533, %5
    %c0_2 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %7 = index.cmp ult(%c0_2, %c-9223372036854775808)
    %8 = math.atan2 %arg0, %g3 : f64
    %9 = memref.get_global @m4 : memref<3xindex>
    %c-9223372036854775808_3 = arith.constant -9223372036854775808 : index
    memref.store %c-9223372036854775808_3, %9[%2] : memref<3xindex>
    %cst = arith.constant -3.4015132540841345E+269 : f64
    %10 = math.copysign %8, %cst : f64
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2xindex>
    %11 = memref.get_global @m6 : memref<2xindex>
    memref.copy %11, %alloc : memref<2xindex> to memref<2xindex>
    affine.for %arg6 = 0 to 1 {
      %58 = affine.load %alloc[%arg6 * 2] : memref<2xindex>
      %59 = affine.load %alloc[%arg6 + 1] : memref<2xindex>
      %c63_35 = arith.constant 63 : index
      %c63_36 = arith.constant 63 : index
      %60 = arith.andi %arg6, %c63_36 : index
      %61 = index.shru %c63_35, %60
      %c1_37 = arith.constant 1 : index
      %62 = arith.cmpi ule, %61, %c1_37 : index
      %63 = index.casts %62 : i1 to index
      %64 = arith.addi %63, %59 : index
      %65 = arith.addi %64, %58 : index
      affine.store %65, %alloc[%arg6 * 2] : memref<2xindex>
    }
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %12 = arith.index_castui %c-9223372036854775807 : index to i64
    %13 = arith.bitcast %12 : i64 to f64
    %c-131072 = arith.constant -131072 : index
    %14 = arith.index_castui %c-131072 : index to i1
    %c-1 = arith.constant -1 : index
    %15 = arith.index_castui %c-1 : index to i1
    %16 = arith.sitofp %15 : i1 to f16
    %c0_4 = arith.constant 0 : index
    %c65 = arith.constant 65 : index
    %17 = vector.transfer_read %9[%c0_4], %c65 {in_bounds = [true]} : memref<3xindex>, vector<3xindex>
    %g3_5 = util.global.load @g3 : f64
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<3x4xf64>
    %18 = affine.load %alloc_6[symbol(%2) mod 2, symbol(%2) mod 3] : memref<3x4xf64>
    %19 = affine.max #map1()[%2]
    %20 = math.trunc %18 : f64
    %c0_7 = arith.constant 0 : index
    %21 = vector.insert %6, %17 [%c0_7] : index into vector<3xindex>
    affine.for %arg6 = 0 to 3 {
      %58 = affine.load %1[%arg6] : memref<3xindex>
      %59 = affine.load %1[%arg6] : memref<3xindex>
      %cst_35 = arith.constant 0.000000e+00 : f64
      %60 = math.ceil %cst_35 : f64
      %c-7 = arith.constant -7 : index
      %c34359738368 = arith.constant 34359738368 : index
      %61 = arith.andi %59, %c34359738368 : index
      %c268435457 = arith.constant 268435457 : index
      %62 = arith.andi %61, %c268435457 : index
      %cst_36 = arith.constant -0.000000e+00 : f64
      %63 = arith.cmpf olt, %60, %cst_36 : f64
      %64 = arith.index_cast %63 : i1 to index
      %65 = arith.xori %64, %62 : index
      %66 = arith.addi %65, %58 : index
      affine.store %66, %1[%arg6] : memref<3xindex>
    }
    %c2 = arith.constant 2 : index
    %c64 = arith.constant 64 : index
    %22 = vector.transfer_read %1[%c2], %c64 : memref<3xindex>, vector<index>
    %23 = memref.get_global @m2 : memref<6x2x2xindex>
    %c3_8 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_9 = arith.constant 0 : index
    %24 = memref.load %23[%c3_8, %c1, %c0_9] : memref<6x2x2xindex>
    %25 = arith.fptosi %20 : f64 to i64
    %cst_10 = arith.constant -0.000000e+00 : f64
    %26 = memref.get_global @m4 : memref<3xindex>
    %c2_11 = arith.constant 2 : index
    memref.store %24, %26[%c2_11] : memref<3xindex>
    %27 = memref.load %26[%c2_11] : memref<3xindex>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %26 : memref<3xindex> -> memref<index>, index, index, index
    %c-7234714315741660533_12 = arith.constant -7234714315741660533 : index
    %28 = index.cmp ult(%offset, %c-7234714315741660533_12)
    %cast = memref.cast %arg5 : memref<3xf64, strided<[?], offset: ?>> to memref<3xf64, strided<[?], offset: ?>>
    %c2_13 = arith.constant 2 : index
    %29 = arith.andi %6, %c2_13 : index
    %30 = memref.load %cast[%29] : memref<3xf64, strided<[?], offset: ?>>
    %31 = arith.subi %21, %17 : vector<3xindex>
    %alloca = memref.alloca() : memref<3xindex>
    memref.copy %26, %alloca : memref<3xindex> to memref<3xindex>
    %c2_14 = arith.constant 2 : index
    memref.store %6, %alloca[%c2_14] : memref<3xindex>
    %32 = vector.broadcast %31 : vector<3xindex> to vector<3xindex>
    %c0_15 = arith.constant 0 : index
    %subview = memref.subview %alloca[%c0_15] [3] [1] : memref<3xindex> to memref<3xindex, strided<[1], offset: ?>>
    %c2_16 = arith.constant 2 : index
    %33 = arith.andi %arg1, %c2_16 : index
    %34 = memref.load %subview[%33] : memref<3xindex, strided<[1], offset: ?>>
    %35:3 = vector.to_elements %32 : vector<3xindex>
    %c-9223372036854775808_17 = arith.constant -9223372036854775808 : index
    %36 = vector.from_elements %35#2, %35#1, %c-9223372036854775808_17 : vector<3xindex>
    %37 = vector.shape_cast %36 : vector<3xindex> to vector<1x1x3xindex>
    %c0_18 = arith.constant 0 : index
    %38 = vector.extract %37[%c0_18, 0, 1] : index from vector<1x1x3xindex>
    %alloc_19 = memref.alloc() : memref<3xindex>
    memref.copy %alloca, %alloc_19 : memref<3xindex> to memref<3xindex>
    %c0_20 = arith.constant 0 : index
    %c1_21 = arith.constant 1 : index
    %subview_22 = memref.subview %alloc_19[%c0_20] [3] [%c1_21] : memref<3xindex> to memref<3xindex, strided<[?], offset: ?>>
    %39 = math.erfc %cst_10 : f64
    %cst_23 = arith.constant 0.000000e+00 : f64
    %40 = math.roundeven %cst_23 : f64
    %41 = math.sqrt %arg4 fastmath<nsz> : vector<3xf64>
    %42 = arith.sitofp %28 : i1 to f64
    %43 = vector.insert_strided_slice %arg4, %arg4 {offsets = [0], strides = [1]} : vector<3xf64> into vector<3xf64>
    %base_buffer_24, %offset_25, %sizes_26, %strides_27 = memref.extract_strided_metadata %subview_22 : memref<3xindex, strided<[?], offset: ?>> -> memref<index>, index, index, index
    %c0_28 = arith.constant 0 : index
    %subview_29 = memref.subview %subview[%c0_28] [3] [1] : memref<3xindex, strided<[1], offset: ?>> to memref<3xindex, strided<[1], offset: ?>>
    %44 = math.copysign %43, %arg4 fastmath<nsz> : vector<3xf64>
    %45 = affine.max #map2()[%19]
    %46 = vector.extract %17[%45] : index from vector<3xindex>
    %c1_30 = arith.constant 1 : index
    %cst_31 = arith.constant dense<5> : vector<1xindex>
    %47 = vector.insert %offset_25, %cst_31 [0] : index into vector<1xindex>
    vector.store %47, %subview_29[%c1_30] : memref<3xindex, strided<[1], offset: ?>>, vector<1xindex>
    %cst_32 = arith.constant 8.516465930409046E+67 : f64
    %cst_33 = arith.constant 5.000000e-01 : f64
    %48 = arith.minnumf %cst_32, %cst_33 : f64
    %cst_34 = arith.constant -5.000000e-01 : f64
    %49 = arith.maxnumf %48, %cst_34 : f64
    %50 = arith.fptosi %49 : f64 to i1
    %51 = arith.sitofp %50 : i1 to f64
    %52 = arith.addf %39, %30 : f64
    %53 = arith.xori %46, %27 : index
    %54 = arith.addf %51, %g3_5 : f64
    %55 = arith.addf %54, %13 : f64
    %56 = arith.addf %55, %10 : f64
    %57 = arith.addf %56, %0 : f64
    return %57, %53, %44, %42, %41, %40, %38, %34, %52, %cast, %25, %16 : f64, index, vector<3xf64>, f64, vector<3xf64>, f64, index, index, f64, memref<3xf64, strided<[?], offset: ?>>, i64, f16
  }
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global "private" constant @m2 : memref<6x2x2xindex> = dense<[[[10, 10], [12, 13]], [[14, 15], [16, 17]], [[18, 19], [20, 21]], [[22, 23], [24, 25]], [[4, 27], [28, 29]], [[30, 31], [32, 33]]]>
  util.global private mutable @g3 = -2.000000e+00 : f64
  memref.global "private" @m4 : memref<3xindex> = uninitialized
  memref.global "private" constant @m6 : memref<2xindex> = dense<[0, -1]>
}
