#map = affine_map<(d0) -> (d0, 5)>
#map1 = affine_map<(d0) -> (8, d0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0x7FF8000000000012 : f64
  memref.global @m2 : memref<3xf64> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]>
  util.global private mutable @g3 = 65 : index
  memref.global "private" constant @m4 : memref<2x3xindex> = dense<[[10, 11, 12], [13, 14, 15]]>
  util.initializer {
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<2x?xindex>
    %0 = memref.get_global @m4 : memref<2x3xindex>
    memref.copy %0, %alloc : memref<2x3xindex> to memref<2x?xindex>
    %transpose = memref.transpose %alloc (d0, d1) -> (d0, d1) : memref<2x?xindex> to memref<2x?xindex, strided<[?, 1]>>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c5 = arith.constant 5 : index
    memref.store %c5, %transpose[%c1, %c2] : memref<2x?xindex, strided<[?, 1]>>
    util.return
  }
  memref.global "private" constant @m6 : memref<6x4xf64> = dense<1.6207096560725806E-93>
  memref.global "private" constant @m7 : memref<3xf64> = dense<[0x7FF0000000000000, 1.000000e+00, -1.000000e+00]>
  memref.global "private" constant @m8 : memref<4xindex> = dense<5>
  memref.global "private" constant @m9 : memref<4xindex> = dense<[256, 11, 12, 13]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: memref<1x2xindex>, %arg4: memref<?xindex, strided<[1], offset: ?>>, %arg5: vector<3xf64>, %arg6: vector<3xf64>) -> (memref<1x?xindex, strided<[?, ?], offset: ?>>, vector<4xi32>, memref<1x?xindex, strided<[?, ?], offset: ?>>, vector<2xf64>, f64, f64, vector<1x2xf64>, f64, i1, vector<3xf64>) {
    %g1 = util.global.load @g1 : f64
    %0 = arith.cmpf ole, %arg6, %arg5 : vector<3xf64>
    %1 = arith.select %0, %arg6, %arg6 : vector<3xi1>, vector<3xf64>
    %2 = vector.extract_strided_slice %1 {offsets = [0], sizes = [2], strides = [1]} : vector<3xf64> to vector<2xf64>
    %3 = vector.extract %2[1] : f64 from vector<2xf64>
    %4 = math.roundeven %1 fastmath<ninf> : vector<3xf64>
    %c-1 = arith.constant -1 : index
    %5 = arith.andi %c-1, %arg1 : index
    %6 = math.tanh %3 : f64
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg3, %c1 : memref<1x2xindex>
    %c-2 = arith.constant -2 : index
    %7 = index.sub %dim, %c-2
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %8 = index.sub %7, %c-9223372036854775808
    %cst = arith.constant 0.000000e+00 : f64
    %9 = math.fma %g1, %6, %cst fastmath<nnan> : f64
    %g3 = util.global.load @g3 : index
    %10 = vector.broadcast %3 : f64 to vector<1x2xf64>
    %11 = math.log %10 : vector<1x2xf64>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg3 : memref<1x2xindex> -> memref<index>, index, index, index, index, index
    %c5 = arith.constant 5 : index
    %12 = arith.andi %sizes#0, %c5 : index
    %c-1_0 = arith.constant -1 : index
    %13 = arith.addi %12, %c-1_0 : index
    %14 = vector.create_mask %13 : vector<3xi1>
    %c6 = arith.constant 6 : index
    %c4 = arith.constant 4 : index
    %alloca = memref.alloca(%c6, %c4) : memref<?x?xf64>
    %15 = memref.get_global @m6 : memref<6x4xf64>
    memref.copy %15, %alloca : memref<6x4xf64> to memref<?x?xf64>
    %c15 = arith.constant 15 : index
    %16 = arith.andi %g3, %c15 : index
    %17 = affine.min #map(%16)
    %c3 = arith.constant 3 : index
    %18 = arith.andi %8, %c3 : index
    %cst_1 = arith.constant 1.000000e+00 : f64
    memref.store %cst_1, %alloca[%17, %18] : memref<?x?xf64>
    %19 = memref.load %alloca[%17, %18] : memref<?x?xf64>
    %c3_2 = arith.constant 3 : index
    %20 = memref.load %alloca[%17, %c3_2] : memref<?x?xf64>
    %c0 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %c3_4 = arith.constant 3 : index
    %c-1_5 = arith.constant -1 : index
    %subview = memref.subview %alloca[%c0, %c3_4] [6, 4] [%c1_3, %c-1_5] : memref<?x?xf64> to memref<6x4xf64, strided<[?, ?], offset: ?>>
    memref.store %arg0, %subview[%18, %18] : memref<6x4xf64, strided<[?, ?], offset: ?>>
    %c2 = arith.constant 2 : index
    %21:3 = affine.for %arg7 = 1 to min #map1(%c2) iter_args(%arg8 = %17, %arg9 = %14, %arg10 = %arg0) -> (index, vector<3xi1>, f64) {
      %69 = affine.load %subview[%arg7 mod 6, 2] : memref<6x4xf64, strided<[?, ?], offset: ?>>
      %70 = vector.extract_strided_slice %14 {offsets = [0], sizes = [3], strides = [1]} : vector<3xi1> to vector<3xi1>
      %c8 = arith.constant 8 : index
      affine.store %arg0, %alloca[3, symbol(%18) ceildiv symbol(%c8)] : memref<?x?xf64>
      affine.yield %arg8, %70, %69 : index, vector<3xi1>, f64
    }
    %true = arith.constant true
    %22 = vector.reduction <minui>, %21#1, %true : vector<3xi1> into i1
    %subview_6 = memref.subview %alloca[0, 0] [6, 2] [1, 2] : memref<?x?xf64> to memref<6x2xf64, strided<[?, 2]>>
    %c3_7 = arith.constant 3 : index
    %c1_8 = arith.constant 1 : index
    %23 = arith.andi %21#0, %c1_8 : index
    memref.store %3, %subview_6[%c3_7, %23] : memref<6x2xf64, strided<[?, 2]>>
    %c0_9 = arith.constant 0 : index
    %subview_10 = memref.subview %subview[0, %c0_9] [4, 2] [1, 3] : memref<6x4xf64, strided<[?, ?], offset: ?>> to memref<4x2xf64, strided<[?, ?], offset: ?>>
    %c1_11 = arith.constant 1 : index
    %cst_12 = arith.constant -1.000000e+00 : f64
    memref.store %cst_12, %subview_10[%18, %c1_11] : memref<4x2xf64, strided<[?, ?], offset: ?>>
    %alloca_13 = memref.alloca() {alignment = 64 : i64} : memref<3xf64>
    %24 = memref.get_global @m7 : memref<3xf64>
    memref.copy %24, %alloca_13 : memref<3xf64> to memref<3xf64>
    memref.store %21#2, %alloca_13[%23] : memref<3xf64>
    %alloc = memref.alloc() : memref<3xf64>
    memref.copy %alloca_13, %alloc : memref<3xf64> to memref<3xf64>
    %alloca_14 = memref.alloca() : memref<2xf64>
    %25 = vector.interleave %21#1, %14 : vector<3xi1> -> vector<6xi1>
    %26 = vector.extract %25[%17] : i1 from vector<6xi1>
    %c0_15 = arith.constant 0 : index
    %c1_16 = arith.constant 1 : index
    %cst_17 = arith.constant dense<0> : vector<1xindex>
    %27 = vector.insert %arg2, %cst_17 [0] : index into vector<1xindex>
    vector.store %27, %arg3[%c0_15, %c1_16] : memref<1x2xindex>, vector<1xindex>
    %28 = memref.load %alloc[%23] : memref<3xf64>
    %29 = arith.truncf %g1 : f64 to f16
    %30 = arith.extf %29 fastmath<nsz> : f16 to f64
    %c1_18 = arith.constant 1 : index
    %subview_19 = memref.subview %alloca_13[1] [2] [%c1_18] : memref<3xf64> to memref<2xf64, strided<[?], offset: 1>>
    %c0_20 = arith.constant 0 : index
    %cst_21 = arith.constant -1.000000e+00 : f64
    memref.store %cst_21, %subview_19[%c0_20] : memref<2xf64, strided<[?], offset: 1>>
    %c0_22 = arith.constant 0 : index
    %31 = memref.load %alloca_14[%c0_22] : memref<2xf64>
    %c1_23 = arith.constant 1 : index
    %32 = memref.load %alloca_14[%c1_23] : memref<2xf64>
    %c0_24 = arith.constant 0 : index
    %dim_25 = memref.dim %subview, %c0_24 : memref<6x4xf64, strided<[?, ?], offset: ?>>
    %33 = vector.insert %2, %11 [0] : vector<2xf64> into vector<1x2xf64>
    %34 = vector.extract_strided_slice %33 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xf64> to vector<1x2xf64>
    %c2_26 = arith.constant 2 : index
    %c0_27 = arith.constant 0 : index
    %cst_28 = arith.constant -0.000000e+00 : f64
    %35 = vector.from_elements %3, %cst_28, %30, %arg0 : vector<4xf64>
    vector.store %35, %alloca[%c2_26, %c0_27] : memref<?x?xf64>, vector<4xf64>
    %c0_29 = arith.constant 0 : index
    %c2_30 = arith.constant 2 : index
    %subview_31 = memref.subview %subview_19[%c0_29] [%c2_30] [1] : memref<2xf64, strided<[?], offset: 1>> to memref<?xf64, strided<[?], offset: ?>>
    %36 = memref.load %subview_31[%23] : memref<?xf64, strided<[?], offset: ?>>
    %c0_32 = arith.constant 0 : index
    %c1_33 = arith.constant 1 : index
    %subview_34 = memref.subview %subview_31[%c0_32] [2] [%c1_33] : memref<?xf64, strided<[?], offset: ?>> to memref<2xf64, strided<[?], offset: ?>>
    %37 = memref.load %subview_34[%23] : memref<2xf64, strided<[?], offset: ?>>
    %38 = math.absf %2 fastmath<ninf> : vector<2xf64>
    %39 = arith.addi %18, %dim_25 overflow<nuw> : index
    %40 = vector.bitcast %11 : vector<1x2xf64> to vector<1x4xi32>
    %c3_35 = arith.constant 3 : index
    %c4_36 = arith.constant 4 : index
    %alloc_37 = memref.alloc(%c4_36) : memref<?xindex>
    %41 = memref.get_global @m8 : memref<4xindex>
    memref.copy %41, %alloc_37 : memref<4xindex> to memref<?xindex>
    %c2_38 = arith.constant 2 : index
    %c2_39 = arith.constant 2 : index
    %c2_40 = arith.constant 2 : index
    %c1_41 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %alloc_37 to offset: [%c2_38], sizes: [1, %c2_39], strides: [%c2_40, %c1_41] : memref<?xindex> to memref<1x?xindex, strided<[?, ?], offset: ?>>
    %alloc_42 = memref.alloc() : memref<4xindex>
    %42 = memref.get_global @m9 : memref<4xindex>
    memref.copy %42, %alloc_42 : memref<4xindex> to memref<4xindex>
    memref.store %39, %alloc_42[%18] : memref<4xindex>
    %c2_43 = arith.constant 2 : index
    %c2_44 = arith.constant 2 : index
    %c2_45 = arith.constant 2 : index
    %c1_46 = arith.constant 1 : index
    %reinterpret_cast_47 = memref.reinterpret_cast %alloc_42 to offset: [%c2_43], sizes: [1, %c2_44], strides: [%c2_45, %c1_46] : memref<4xindex> to memref<1x?xindex, strided<[?, ?], offset: ?>>
    %cst_48 = arith.constant dense<[1, 2, 3, 4]> : vector<4xi32>
    %alloc_49 = memref.alloc() : memref<4xindex>
    %c2_50 = arith.constant 2 : index
    %c2_51 = arith.constant 2 : index
    %c2_52 = arith.constant 2 : index
    %c1_53 = arith.constant 1 : index
    %reinterpret_cast_54 = memref.reinterpret_cast %alloc_49 to offset: [%c2_50], sizes: [1, %c2_51], strides: [%c2_52, %c1_53] : memref<4xindex> to memref<1x?xindex, strided<[?, ?], offset: ?>>
    cf.cond_br %26, ^bb3(%reinterpret_cast_47, %cst_48, %reinterpret_cast_54 : memref<1x?xindex, strided<[?, ?], offset: ?>>, vector<4xi32>, memref<1x?xindex, strided<[?, ?], offset: ?>>), ^bb1(%c3_35, %reinterpret_cast : index, memref<1x?xindex, strided<[?, ?], offset: ?>>)
  ^bb1(%43: index, %44: memref<1x?xindex, strided<[?, ?], offset: ?>>):  // 2 preds: ^bb0, ^bb2
    %45 = vector.extract_strided_slice %40 {offsets = [0], sizes = [1], strides = [1]} : vector<1x4xi32> to vector<1x4xi32>
    %46 = vector.extract_strided_slice %45 {offsets = [0], sizes = [1], strides = [1]} : vector<1x4xi32> to vector<1x4xi32>
    %47 = vector.extract %46[0] : vector<4xi32> from vector<1x4xi32>
    %c0_55 = arith.constant 0 : index
    %48 = arith.cmpi sgt, %43, %c0_55 : index
    %49 = arith.cmpf ugt, %6, %arg0 : f64
    %50 = arith.andi %48, %49 : i1
    %c1_56 = arith.constant 1 : index
    %51 = arith.subi %43, %c1_56 : index
    cf.cond_br %50, ^bb2(%51, %44 : index, memref<1x?xindex, strided<[?, ?], offset: ?>>), ^bb3(%44, %47, %44 : memref<1x?xindex, strided<[?, ?], offset: ?>>, vector<4xi32>, memref<1x?xindex, strided<[?, ?], offset: ?>>)
  ^bb2(%52: index, %53: memref<1x?xindex, strided<[?, ?], offset: ?>>):  // pred: ^bb1
    %54 = vector.extract_strided_slice %40 {offsets = [0], sizes = [1], strides = [1]} : vector<1x4xi32> to vector<1x4xi32>
    %55 = vector.extract_strided_slice %54 {offsets = [0], sizes = [1], strides = [1]} : vector<1x4xi32> to vector<1x4xi32>
    %56 = vector.extract %55[0] : vector<4xi32> from vector<1x4xi32>
    %c0_57 = arith.constant 0 : index
    %57 = arith.cmpi sgt, %52, %c0_57 : index
    %58 = arith.cmpf ugt, %3, %6 : f64
    %59 = arith.andi %57, %58 : i1
    %c1_58 = arith.constant 1 : index
    %60 = arith.subi %52, %c1_58 : index
    cf.cond_br %59, ^bb1(%60, %53 : index, memref<1x?xindex, strided<[?, ?], offset: ?>>), ^bb3(%53, %56, %53 : memref<1x?xindex, strided<[?, ?], offset: ?>>, vector<4xi32>, memref<1x?xindex, strided<[?, ?], offset: ?>>)
  ^bb3(%61: memref<1x?xindex, strided<[?, ?], offset: ?>>, %62: vector<4xi32>, %63: memref<1x?xindex, strided<[?, ?], offset: ?>>):  // 3 preds: ^bb0, ^bb1, ^bb2
    %64 = arith.addf %37, %31 : f64
    %65 = arith.addf %64, %28 : f64
    %66 = arith.addf %65, %20 : f64
    %67 = arith.addf %66, %19 : f64
    %68 = arith.addf %67, %9 : f64
    return %63, %62, %61, %38, %68, %36, %34, %32, %22, %4 : memref<1x?xindex, strided<[?, ?], offset: ?>>, vector<4xi32>, memref<1x?xindex, strided<[?, ?], offset: ?>>, vector<2xf64>, f64, f64, vector<1x2xf64>, f64, i1, vector<3xf64>
  }
}
