#map = affine_map<(d0)[s0] -> (d0 mod s0)>
#map1 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map2 = affine_map<(d0) -> (d0, 1)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0xFFF8000000000000 : f64
  memref.global constant @m2 : memref<3xf64> = dense<0x7FF8000000000000>
  memref.global "private" @m3 : memref<1x2xindex> = uninitialized
  memref.global @m4 : memref<3xf64> = dense<[3.000000e+00, -0.000000e+00, 6.000000e+00]>
  memref.global "private" constant @m6 : memref<2x6x2xf64> = dense<[[[1.000000e+01, 1.300000e+01], [1.600000e+01, 1.900000e+01], [2.200000e+01, 2.500000e+01], [2.800000e+01, 3.100000e+01], [3.400000e+01, 3.700000e+01], [4.000000e+01, 4.300000e+01]], [[4.600000e+01, 4.900000e+01], [5.200000e+01, 5.500000e+01], [5.800000e+01, 6.100000e+01], [6.400000e+01, 6.700000e+01], [7.000000e+01, 7.300000e+01], [7.600000e+01, 7.900000e+01]]]>
  memref.global "private" constant @m7 : memref<3xindex> = dense<2>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: memref<1x?xf64>, %arg4: memref<?xf64>) -> (index, memref<2x2xf64, strided<[?, ?], offset: ?>>, index, f64, vector<3xindex>, vector<1x2xi1>, index, memref<?xindex, strided<[?], offset: ?>>, vector<3xindex>, vector<1xindex>, f64, i1) {
    %g1 = util.global.load @g1 : f64
    %cst = arith.constant dense<[[2, 3]]> : vector<1x2xindex>
    %0 = vector.extract %cst[0, 0] : index from vector<1x2xindex>
    %1 = vector.extract %cst[0, 1] : index from vector<1x2xindex>
    %2 = vector.from_elements %0, %1 : vector<1x2xindex>
    %cst_0 = arith.constant -0.000000e+00 : f64
    %3 = math.tanh %cst_0 : f64
    %4 = vector.broadcast %0 : index to vector<3xindex>
    %5 = vector.reduction <xor>, %4 : vector<3xindex> into index
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg4, %c0 : memref<?xf64>
    %6 = arith.minui %dim, %5 : index
    %g0 = util.global.load @g0 : index
    %cst_1 = arith.constant 0x7FF8000000000000 : f64
    %7 = math.isfinite %cst_1 {fastmath = #arith.fastmath<ninf>} : f64
    %cst_2 = arith.constant -256.00000000000006 : f64
    %8 = math.absf %cst_2 : f64
    %c5808253974083996669 = arith.constant 5808253974083996669 : index
    %c0_3 = arith.constant 0 : index
    %9 = arith.cmpi sgt, %6, %c0_3 : index
    cf.cond_br %9, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %10 = affine.apply #map(%c5808253974083996669)[%6]
    cf.br ^bb3(%10 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%0 : index)
  ^bb3(%11: index):  // 2 preds: ^bb1, ^bb2
    %c0_4 = arith.constant 0 : index
    %dim_5 = memref.dim %arg4, %c0_4 : memref<?xf64>
    %c2 = arith.constant 2 : index
    %12 = arith.cmpi sge, %dim_5, %c2 : index
    cf.cond_br %12, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %c0_6 = arith.constant 0 : index
    %13 = vector.transfer_read %arg4[%c0_6], %8 : memref<?xf64>, vector<1xf64>
    cf.br ^bb6(%13 : vector<1xf64>)
  ^bb5:  // pred: ^bb3
    %cst_7 = arith.constant dense<1.000000e+00> : vector<1xf64>
    cf.br ^bb6(%cst_7 : vector<1xf64>)
  ^bb6(%14: vector<1xf64>):  // 2 preds: ^bb4, ^bb5
    %alloc = memref.alloc() : memref<2x6x2xf64>
    %15 = memref.get_global @m6 : memref<2x6x2xf64>
    memref.copy %15, %alloc : memref<2x6x2xf64> to memref<2x6x2xf64>
    %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %alloc : memref<2x6x2xf64> -> memref<f64>, index, index, index, index, index, index, index
    %16 = arith.cmpi ugt, %strides#0, %11 : index
    %17 = index.castu %16 : i1 to index
    %18 = vector.reduction <maxnumf>, %14 : vector<1xf64> into f64
    %19 = math.roundeven %14 : vector<1xf64>
    %20 = arith.divf %18, %3 : f64
    %21 = arith.addi %17, %g0 overflow<nsw> : index
    %22 = math.atan2 %arg0, %20 : f64
    %alloc_8 = memref.alloc() : memref<3xindex>
    %23 = memref.get_global @m7 : memref<3xindex>
    memref.copy %23, %alloc_8 : memref<3xindex> to memref<3xindex>
    affine.for %arg5 = 0 to 2 {
      %56 = affine.load %alloc_8[%arg5 + 1] : memref<3xindex>
      %cst_40 = arith.constant 0xFFF0000000000000 : f64
      %cst_41 = arith.constant 2.000000e+00 : f64
      %cst_42 = arith.constant 2.000000e+00 : f64
      %57 = math.clampf %cst_40 to [%cst_41, %cst_42] : f64
      %cst_43 = arith.constant -1.000000e+00 : f64
      %cst_44 = arith.constant 1.000000e+00 : f64
      %58 = math.clampf %57 to [%cst_43, %cst_44] : f64
      %cst_45 = arith.constant -8.000000e+00 : f64
      %cst_46 = arith.constant -6.000000e+00 : f64
      %59 = math.clampf %58 to [%cst_45, %cst_46] : f64
      %cst_47 = arith.constant -0.000000e+00 : f64
      %60 = arith.cmpf olt, %59, %cst_47 : f64
      %61 = arith.index_cast %60 : i1 to index
      %62 = arith.addi %61, %arg5 : index
      %63 = arith.addi %62, %56 : index
      %64 = arith.addi %63, %arg5 : index
      %65 = arith.xori %64, %21 : index
      affine.store %65, %alloc_8[1] : memref<3xindex>
    }
    %subview = memref.subview %alloc_8[2] [1] [1] : memref<3xindex> to memref<1xindex, strided<[1], offset: 2>>
    %c0_9 = arith.constant 0 : index
    memref.store %5, %subview[%c0_9] : memref<1xindex, strided<[1], offset: 2>>
    %c0_10 = arith.constant 0 : index
    %24 = arith.cmpi sgt, %arg2, %c0_10 : index
    %25 = scf.if %24 -> (index) {
      %56 = affine.apply #map1(%arg1)[%arg2]
      scf.yield %56 : index
    } else {
      scf.yield %6 : index
    }
    %c0_11 = arith.constant 0 : index
    %cst_12 = arith.constant dense<0> : vector<1xindex>
    vector.store %cst_12, %subview[%c0_11] : memref<1xindex, strided<[1], offset: 2>>, vector<1xindex>
    %26 = math.isnan %19 : vector<1xf64>
    %27 = math.copysign %22, %g1 : f64
    %28 = arith.select %16, %11, %strides#0 : index
    %29 = math.copysign %27, %22 : f64
    %c0_13 = arith.constant 0 : index
    %30 = vector.transfer_read %subview[%c0_13], %28 {in_bounds = [true]} : memref<1xindex, strided<[1], offset: 2>>, vector<1xindex>
    %cst_14 = arith.constant dense<9223372036854775807> : vector<3xindex>
    %31 = vector.insert %25, %cst_14 [1] : index into vector<3xindex>
    %32 = vector.extract %31[1] : index from vector<3xindex>
    %c10 = arith.constant 10 : index
    %33 = arith.andi %32, %c10 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %34 = arith.addi %32, %c-9223372036854775808 overflow<nsw, nuw> : index
    %c0_15 = arith.constant 0 : index
    %35 = arith.addi %34, %c0_15 overflow<nsw, nuw> : index
    %base_buffer_16, %offset_17, %sizes_18, %strides_19 = memref.extract_strided_metadata %alloc_8 : memref<3xindex> -> memref<index>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer_16 to offset: [%offset_17], sizes: [%sizes_18], strides: [%strides_19] : memref<index> to memref<?xindex, strided<[?], offset: ?>>
    %c2_20 = arith.constant 2 : index
    %36 = arith.minui %33, %c2_20 : index
    %37 = memref.load %reinterpret_cast[%36] : memref<?xindex, strided<[?], offset: ?>>
    %cst_21 = arith.constant 1.000000e+00 : f64
    %cst_22 = arith.constant 1.000000e+00 : f64
    %38 = math.copysign %cst_21, %cst_22 : f64
    %c4 = arith.constant 4 : index
    %39 = arith.remui %strides#0, %c4 : index
    %c-1 = arith.constant -1 : index
    %40 = arith.addi %39, %c-1 : index
    %c2_23 = arith.constant 2 : index
    %41 = vector.create_mask %40, %c2_23 : vector<1x2xi1>
    %42 = arith.truncf %38 : f64 to f16
    %43 = arith.extf %42 : f16 to f64
    %c5 = arith.constant 5 : index
    %c2_24 = arith.constant 2 : index
    %44 = arith.remui %28, %c2_24 : index
    %c1 = arith.constant 1 : index
    %subview_25 = memref.subview %alloc[0, 0, %44] [2, %c5, %c1] [1, 1, 1] : memref<2x6x2xf64> to memref<2x?x?xf64, strided<[12, 2, 1], offset: ?>>
    %c1_26 = arith.constant 1 : index
    %c0_27 = arith.constant 0 : index
    %subview_28 = memref.subview %subview_25[0, 0, %c0_27] [2, 5, 1] [1, %c1_26, 1] : memref<2x?x?xf64, strided<[12, 2, 1], offset: ?>> to memref<2x5x1xf64, strided<[12, ?, 1], offset: ?>>
    %c4_29 = arith.constant 4 : index
    %45 = arith.minui %arg1, %c4_29 : index
    %c0_30 = arith.constant 0 : index
    memref.store %43, %subview_28[%44, %45, %c0_30] : memref<2x5x1xf64, strided<[12, ?, 1], offset: ?>>
    %c1_31 = arith.constant 1 : index
    %c2_32 = arith.constant 2 : index
    %subview_33 = memref.subview %subview_28[0, 0, 0] [2, 5, 1] [%c1_31, 1, %c2_32] : memref<2x5x1xf64, strided<[12, ?, 1], offset: ?>> to memref<2x5xf64, strided<[?, ?], offset: ?>>
    %cst_34 = arith.constant dense<[1, 63, -1]> : vector<3xindex>
    %46 = memref.get_global @m2 : memref<3xf64>
    %c2_35 = arith.constant 2 : index
    %47 = arith.andi %strides#0, %c2_35 : index
    %48 = memref.load %46[%47] : memref<3xf64>
    %49 = memref.get_global @m3 : memref<1x2xindex>
    %c0_36 = arith.constant 0 : index
    %50 = memref.load %49[%c0_36, %44] : memref<1x2xindex>
    %c0_37 = arith.constant 0 : index
    %subview_38 = memref.subview %subview_33[%c0_37, 1] [2, 2] [1, 1] : memref<2x5xf64, strided<[?, ?], offset: ?>> to memref<2x2xf64, strided<[?, ?], offset: ?>>
    %51 = memref.get_global @m3 : memref<1x2xindex>
    %c0_39 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %52 = arith.andi %40, %c15 : index
    %53 = affine.min #map2(%52)
    %54 = memref.load %51[%c0_39, %53] : memref<1x2xindex>
    %55 = arith.xori %54, %35 : index
    return %55, %subview_38, %50, %48, %cst_34, %41, %37, %reinterpret_cast, %31, %30, %29, %7 : index, memref<2x2xf64, strided<[?, ?], offset: ?>>, index, f64, vector<3xindex>, vector<1x2xi1>, index, memref<?xindex, strided<[?], offset: ?>>, vector<3xindex>, vector<1xindex>, f64, i1
  }
}
