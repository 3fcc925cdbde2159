#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global @m2 : memref<1x2xindex> = dense<[[1, -2]]>
  memref.global "private" constant @m3 : memref<3xindex> = dense<[9223372036854775807, 4611686018427387904, -5]>
  util.global private mutable @g4 = -9223372036854775808 : index
  memref.global "private" constant @m6 : memref<1x2xf64> = dense<[[0.000000e+00, 0xC170000000000000]]>
  memref.global "private" constant @m7 : memref<5xf64> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.000000e+00, 1.400000e+01]>
  memref.global "private" constant @m8 : memref<2x4xf64> = dense<[[0.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00], [1.200000e+01, 1.500000e+01, 1.800000e+01, 2.100000e+01]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: i1, %arg4: memref<4xf64>, %arg5: memref<4xf64>, %arg6: memref<4x1x2xf64>) -> (vector<8xi1>, f64, f64, f64, f64, memref<1x2xf64>, index, memref<2xindex, strided<[1], offset: ?>>, memref<2x4xf64>, index, memref<3xf64, strided<[1], offset: ?>>, index) {
    %g1 = util.global.load @g1 : f64
    %g4 = util.global.load @g4 : index
    %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %arg6 : memref<4x1x2xf64> -> memref<f64>, index, index, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1, %sizes#2], strides: [%strides#0, %strides#1, %strides#2] : memref<f64> to memref<?x?x?xf64, strided<[?, ?, ?], offset: ?>>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %subview = memref.subview %reinterpret_cast[%c0, %c0_0, 0] [1, 1, %c2] [1, 1, 1] : memref<?x?x?xf64, strided<[?, ?, ?], offset: ?>> to memref<1x1x?xf64, strided<[?, ?, ?], offset: ?>>
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %subview_2 = memref.subview %subview[%c0_1, 0, 1] [%c1, 1, 1] [2, 2, 1] : memref<1x1x?xf64, strided<[?, ?, ?], offset: ?>> to memref<?x1x1xf64, strided<[?, ?, ?], offset: ?>>
    %c0_3 = arith.constant 0 : index
    %c0_4 = arith.constant 0 : index
    %c0_5 = arith.constant 0 : index
    %0 = memref.load %subview_2[%c0_3, %c0_4, %c0_5] : memref<?x1x1xf64, strided<[?, ?, ?], offset: ?>>
    %alloca = memref.alloca() : memref<1x2xf64>
    %1 = memref.get_global @m6 : memref<1x2xf64>
    memref.copy %1, %alloca : memref<1x2xf64> to memref<1x2xf64>
    %c-2 = arith.constant -2 : index
    %c65535 = arith.constant 65535 : index
    %2 = index.mul %c-2, %c65535
    %c-1 = arith.constant -1 : index
    %3 = index.mul %2, %c-1
    %c0_6 = arith.constant 0 : index
    %c1_7 = arith.constant 1 : index
    %4 = memref.load %alloca[%c0_6, %c1_7] : memref<1x2xf64>
    %5 = memref.get_global @m3 : memref<3xindex>
    %c2_8 = arith.constant 2 : index
    %6 = arith.andi %2, %c2_8 : index
    %7 = memref.load %5[%6] : memref<3xindex>
    %c0_9 = arith.constant 0 : index
    %c1_10 = arith.constant 1 : index
    %8 = vector.transfer_read %alloca[%c0_9, %c1_10], %g1 {in_bounds = [true]} : memref<1x2xf64>, vector<1xf64>
    vector.transfer_write %8, %alloca[%c0_9, %c1_10] {in_bounds = [true]} : vector<1xf64>, memref<1x2xf64>
    %alloc = memref.alloc() : memref<index>
    memref.store %7, %alloc[] : memref<index>
    %cst = arith.constant dense<[4.940660e-324, 1.100000e+01, -1.500000e+00]> : vector<3xf64>
    %9 = math.asinh %cst : vector<3xf64>
    %transpose = memref.transpose %alloca (d0, d1) -> (d1, d0) : memref<1x2xf64> to memref<2x1xf64, strided<[1, 2]>>
    %c15 = arith.constant 15 : index
    %10 = arith.andi %3, %c15 : index
    %11 = affine.min #map(%10)
    %c0_11 = arith.constant 0 : index
    %12 = memref.load %transpose[%11, %c0_11] : memref<2x1xf64, strided<[1, 2]>>
    %13 = arith.divf %arg0, %12 : f64
    %c1_12 = arith.constant 1 : index
    %subview_13 = memref.subview %subview_2[0, 0, 0] [1, 1, 1] [%c1_12, 1, 1] : memref<?x1x1xf64, strided<[?, ?, ?], offset: ?>> to memref<1x1x1xf64, strided<[?, ?, ?], offset: ?>>
    %cst_14 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<3xf64>
    %14 = math.log1p %cst_14 : vector<3xf64>
    %c0_15 = arith.constant 0 : index
    %c0_16 = arith.constant 0 : index
    %c0_17 = arith.constant 0 : index
    %15 = memref.load %subview_13[%c0_15, %c0_16, %c0_17] : memref<1x1x1xf64, strided<[?, ?, ?], offset: ?>>
    %alloc_18 = memref.alloc() : memref<1x2xf64>
    memref.copy %alloca, %alloc_18 : memref<1x2xf64> to memref<1x2xf64>
    %base_buffer_19, %offset_20, %sizes_21:2, %strides_22:2 = memref.extract_strided_metadata %alloc_18 : memref<1x2xf64> -> memref<f64>, index, index, index, index, index
    %reinterpret_cast_23 = memref.reinterpret_cast %base_buffer_19 to offset: [%offset_20], sizes: [%sizes_21#0, %sizes_21#1], strides: [%strides_22#0, %strides_22#1] : memref<f64> to memref<?x?xf64, strided<[?, ?], offset: ?>>
    %cst_24 = arith.constant dense<1.000000e+00> : vector<3xf64>
    %cst_25 = arith.constant dense<1.010000e+02> : vector<3xf64>
    %16 = math.clampf %14 to [%cst_24, %cst_25] : vector<3xf64>
    %17 = arith.cmpf une, %16, %9 : vector<3xf64>
    %18 = arith.select %17, %16, %cst_14 : vector<3xi1>, vector<3xf64>
    %cst_26 = arith.constant -1.270000e+02 : f64
    %c16_i32 = arith.constant 16 : i32
    %19 = math.fpowi %cst_26, %c16_i32 : f64, i32
    %c4 = arith.constant 4 : index
    %20 = arith.remui %arg2, %c4 : index
    %c0_27 = arith.constant 0 : index
    %c0_28 = arith.constant 0 : index
    %cst_29 = arith.constant dense<[1, 0, -1, -2, -3, -4, -5, -6]> : vector<8xindex>
    %cst_30 = arith.constant dense<2> : vector<8xindex>
    %21 = arith.remui %cst_29, %cst_30 : vector<8xindex>
    %cst_31 = arith.constant dense<[false, true, false, true, false, true, false, true]> : vector<8xi1>
    %cst_32 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 0.000000e+00, -1.270000e+02, 7.000000e+00]> : vector<8xf64>
    %22 = vector.gather %arg6[%20, %c0_27, %c0_28] [%21], %cst_31, %cst_32 : memref<4x1x2xf64>, vector<8xindex>, vector<8xi1>, vector<8xf64> into vector<8xf64>
    %c1_33 = arith.constant 1 : index
    %c0_34 = arith.constant 0 : index
    %23 = memref.load %transpose[%c1_33, %c0_34] : memref<2x1xf64, strided<[1, 2]>>
    %24 = arith.subf %19, %4 : f64
    %c65534 = arith.constant 65534 : index
    %c0_35 = arith.constant 0 : index
    %25 = arith.cmpi sgt, %2, %c0_35 : index
    cf.cond_br %25, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %26 = affine.apply #map1(%c65534)[%2]
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    cf.br ^bb3(%26, %c-9223372036854775807 : index, index)
  ^bb2:  // pred: ^bb0
    %c4294967297 = arith.constant 4294967297 : index
    cf.br ^bb3(%arg1, %c4294967297 : index, index)
  ^bb3(%27: index, %28: index):  // 2 preds: ^bb1, ^bb2
    %29 = math.isnan %cst_32 : vector<8xf64>
    %30 = arith.muli %27, %3 : index
    %alloca_36 = memref.alloca() : memref<3xf64>
    %c0_37 = arith.constant 0 : index
    memref.store %24, %alloca_36[%c0_37] : memref<3xf64>
    %c2_38 = arith.constant 2 : index
    memref.store %23, %alloca_36[%c2_38] : memref<3xf64>
    %c4_39 = arith.constant 4 : index
    %alloc_40 = memref.alloc(%c4_39) {alignment = 64 : i64} : memref<?xf64>
    memref.copy %arg5, %alloc_40 : memref<4xf64> to memref<?xf64>
    %c1_41 = arith.constant 1 : index
    %reinterpret_cast_42 = memref.reinterpret_cast %alloc_40 to offset: [%c1_41], sizes: [3], strides: [1] : memref<?xf64> to memref<3xf64, strided<[1], offset: ?>>
    %alloc_43 = memref.alloc() : memref<5xf64>
    %31 = memref.get_global @m7 : memref<5xf64>
    memref.copy %31, %alloc_43 : memref<5xf64> to memref<5xf64>
    memref.store %15, %alloc_43[%11] : memref<5xf64>
    %c2_44 = arith.constant 2 : index
    %reinterpret_cast_45 = memref.reinterpret_cast %alloc_43 to offset: [%c2_44], sizes: [3], strides: [1] : memref<5xf64> to memref<3xf64, strided<[1], offset: ?>>
    %alloc_46 = memref.alloc() : memref<4xf64>
    memref.copy %arg4, %alloc_46 : memref<4xf64> to memref<4xf64>
    %c3 = arith.constant 3 : index
    memref.store %19, %alloc_46[%c3] : memref<4xf64>
    %c1_47 = arith.constant 1 : index
    %reinterpret_cast_48 = memref.reinterpret_cast %alloc_46 to offset: [%c1_47], sizes: [3], strides: [1] : memref<4xf64> to memref<3xf64, strided<[1], offset: ?>>
    cf.switch %arg3 : i1, [
      default: ^bb5(%reinterpret_cast_48 : memref<3xf64, strided<[1], offset: ?>>),
      0: ^bb4(%reinterpret_cast_42 : memref<3xf64, strided<[1], offset: ?>>),
      1: ^bb4(%reinterpret_cast_45 : memref<3xf64, strided<[1], offset: ?>>)
    ]
  ^bb4(%32: memref<3xf64, strided<[1], offset: ?>>):  // 2 preds: ^bb3, ^bb3
    cf.br ^bb5(%32 : memref<3xf64, strided<[1], offset: ?>>)
  ^bb5(%33: memref<3xf64, strided<[1], offset: ?>>):  // 2 preds: ^bb3, ^bb4
    %34 = memref.get_global @m2 : memref<1x2xindex>
    %c0_49 = arith.constant 0 : index
    %35 = memref.load %34[%c0_49, %11] : memref<1x2xindex>
    %alloc_50 = memref.alloc() : memref<2x4xf64>
    %36 = memref.get_global @m8 : memref<2x4xf64>
    memref.copy %36, %alloc_50 : memref<2x4xf64> to memref<2x4xf64>
    cf.br ^bb6(%alloc_50 : memref<2x4xf64>)
  ^bb6(%37: memref<2x4xf64>):  // pred: ^bb5
    %alloca_51 = memref.alloca() : memref<1x2xf64>
    %c1_52 = arith.constant 1 : index
    %alloc_53 = memref.alloc(%c1_52) : memref<?x2xindex>
    %c0_54 = arith.constant 0 : index
    %subview_55 = memref.subview %alloc_53[%c0_54, 0] [1, 2] [1, 1] : memref<?x2xindex> to memref<2xindex, strided<[1], offset: ?>>
    %c1_56 = arith.constant 1 : index
    %38 = memref.load %subview_55[%c1_56] : memref<2xindex, strided<[1], offset: ?>>
    %alloc_57 = memref.alloc() : memref<1x2xf64>
    memref.copy %alloca_51, %alloc_57 : memref<1x2xf64> to memref<1x2xf64>
    %g1_58 = util.global.load @g1 : f64
    %c0_59 = arith.constant 0 : index
    %39 = memref.load %alloca_36[%c0_59] : memref<3xf64>
    %c1_60 = arith.constant 1 : index
    %40 = memref.load %alloca_36[%c1_60] : memref<3xf64>
    %c2_61 = arith.constant 2 : index
    %41 = memref.load %alloca_36[%c2_61] : memref<3xf64>
    %cst_62 = arith.constant dense<true> : vector<8xi1>
    %42 = arith.addi %cst_31, %cst_62 overflow<nuw> : vector<8xi1>
    %cst_63 = arith.constant dense<true> : vector<8xi1>
    %43 = arith.cmpi sgt, %42, %cst_63 : vector<8xi1>
    %44 = arith.select %43, %42, %29 : vector<8xi1>, vector<8xi1>
    %45 = arith.xori %38, %28 : index
    %46 = arith.addf %41, %13 : f64
    %47 = arith.addf %46, %0 : f64
    %48 = arith.xori %45, %g4 : index
    return %44, %47, %40, %39, %g1_58, %alloc_57, %48, %subview_55, %37, %35, %33, %30 : vector<8xi1>, f64, f64, f64, f64, memref<1x2xf64>, index, memref<2xindex, strided<[1], offset: ?>>, memref<2x4xf64>, index, memref<3xf64, strided<[1], offset: ?>>, index
  }
}
