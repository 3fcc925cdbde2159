#map = affine_map<(d0) -> (1, d0)>
#map1 = affine_map<(d0, d1) -> (d1, 0)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global @m2 : memref<1x2xindex> = dense<[[0, 4611686018427387904]]>
  memref.global "private" constant @m3 : memref<1x2xf64> = dense<-0.000000e+00>
  memref.global "private" constant @m4 : memref<1x2xindex> = dense<[[1, 4]]>
  memref.global "private" constant @m6 : memref<3xindex> = dense<[5, 64, 3]>
  memref.global "private" constant @m7 : memref<2xindex> = dense<-8233704358195993301>
  func.func private @f8() -> index {
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) {alignment = 64 : i64} : memref<1x?xf64>
    %c2_0 = arith.constant 2 : index
    %expand_shape = memref.expand_shape %alloc [[0], [1, 2]] output_shape [1, %c2_0, 1] : memref<1x?xf64> into memref<1x?x1xf64>
    %collapse_shape = memref.collapse_shape %expand_shape [[0], [1, 2]] : memref<1x?x1xf64> into memref<1x?xf64>
    %c2_1 = arith.constant 2 : index
    return %c2_1 : index
  }
  memref.global "private" constant @m9 : memref<1x2xindex> = dense<[[1, 4]]>
  memref.global "private" constant @m10 : memref<4x2x3xindex> = dense<16>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: vector<1x2xindex>, %arg4: vector<3xf64>) -> (index, memref<?x?xindex, strided<[2, 1], offset: ?>>, index, memref<3xindex>, memref<1x1xindex, strided<[?, 1], offset: ?>>, f64, vector<2x3xf64>, index, vector<4x6xindex>, vector<1xf64>, f64, vector<1x2xindex>) {
    %g0 = util.global.load @g0 : index
    %alloc = memref.alloc() : memref<3xindex>
    %0 = memref.get_global @m6 : memref<3xindex>
    memref.copy %0, %alloc : memref<3xindex> to memref<3xindex>
    memref.copy %alloc, %alloc : memref<3xindex> to memref<3xindex>
    %alloc_0 = memref.alloc() : memref<2xindex>
    %1 = memref.get_global @m7 : memref<2xindex>
    memref.copy %1, %alloc_0 : memref<2xindex> to memref<2xindex>
    %c2 = arith.constant 2 : index
    %2 = arith.remui %arg1, %c2 : index
    memref.store %arg1, %alloc_0[%2] : memref<2xindex>
    affine.parallel (%arg5) = (0) to (1) {
      %45 = affine.load %alloc_0[%arg5 + 1] : memref<2xindex>
      %46 = affine.load %alloc_0[%arg5 + 1] : memref<2xindex>
      %false = arith.constant false
      %47 = arith.select %false, %45, %46 : index
      %48 = arith.addi %47, %g0 : index
      affine.store %48, %alloc_0[%arg5 + 1] : memref<2xindex>
    }
    %3 = memref.get_global @m3 : memref<1x2xf64>
    %c0 = arith.constant 0 : index
    %4 = memref.load %3[%c0, %2] : memref<1x2xf64>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %5 = index.mul %c-9223372036854775808, %arg1
    %f = func.constant @f8 : () -> index
    %6 = index.sub %5, %2
    %c1 = arith.constant 1 : index
    %subview = memref.subview %alloc_0[0] [%c1] [2] : memref<2xindex> to memref<?xindex, strided<[2]>>
    %7 = math.absf %4 : f64
    %c1_1 = arith.constant 1 : index
    %subview_2 = memref.subview %subview[0] [1] [%c1_1] : memref<?xindex, strided<[2]>> to memref<index, strided<[]>>
    %c2_3 = arith.constant 2 : index
    %subview_4 = memref.subview %alloc[1] [%c2_3] [1] : memref<3xindex> to memref<?xindex, strided<[1], offset: 1>>
    %cst = arith.constant dense<0.000000e+00> : vector<1xf64>
    %8 = vector.insert_strided_slice %cst, %arg4 {offsets = [0], strides = [1]} : vector<1xf64> into vector<3xf64>
    %9 = vector.extract %8[%2] : f64 from vector<3xf64>
    %cst_5 = arith.constant 0x7FF80000000000F5 : f64
    util.global.store %cst_5, @g1 : f64
    %alloc_6 = memref.alloc() : memref<1x2xindex>
    %10 = memref.get_global @m9 : memref<1x2xindex>
    memref.copy %10, %alloc_6 : memref<1x2xindex> to memref<1x2xindex>
    %c0_7 = arith.constant 0 : index
    %c0_8 = arith.constant 0 : index
    %cst_9 = arith.constant dense<-1> : vector<2xindex>
    %11 = vector.insert %6, %cst_9 [0] : index into vector<2xindex>
    vector.store %11, %alloc_6[%c0_7, %c0_8] : memref<1x2xindex>, vector<2xindex>
    %12 = memref.get_global @m3 : memref<1x2xf64>
    %c0_10 = arith.constant 0 : index
    %13 = memref.load %12[%c0_10, %2] : memref<1x2xf64>
    %c2_i32 = arith.constant 2 : i32
    %14 = math.fpowi %13, %c2_i32 fastmath<nnan> : f64, i32
    %15 = math.roundeven %cst : vector<1xf64>
    %16 = memref.get_global @m4 : memref<1x2xindex>
    %c0_11 = arith.constant 0 : index
    %c1_12 = arith.constant 1 : index
    %17 = memref.load %16[%c0_11, %c1_12] : memref<1x2xindex>
    %c1_13 = arith.constant 1 : index
    %dim = memref.dim %alloc_6, %c1_13 : memref<1x2xindex>
    %c15 = arith.constant 15 : index
    %18 = arith.andi %dim, %c15 : index
    %19 = affine.min #map(%18)
    %subview_14 = memref.subview %alloc_6[0, 0] [%19, 2] [1, 1] : memref<1x2xindex> to memref<?x2xindex, strided<[2, 1]>>
    %c0_15 = arith.constant 0 : index
    %c0_16 = arith.constant 0 : index
    %20 = vector.transfer_read %alloc_6[%c0_15, %c0_16], %19 {in_bounds = [false, true], permutation_map = #map1} : memref<1x2xindex>, vector<1x2xindex>
    %c0_17 = arith.constant 0 : index
    %c0_18 = arith.constant 0 : index
    %c1_19 = arith.constant 1 : index
    %21 = vector.transfer_read %alloc_6[%c0_17, %c0_18], %c1_19 {in_bounds = [false, true]} : memref<1x2xindex>, vector<2x2xindex>
    %c0_20 = arith.constant 0 : index
    %c1_21 = arith.constant 1 : index
    %c1_22 = arith.constant 1 : index
    %subview_23 = memref.subview %12[%c0_20, 1] [%c1_21, 1] [1, %c1_22] : memref<1x2xf64> to memref<?xf64, strided<[2], offset: ?>>
    %c0_24 = arith.constant 0 : index
    %22 = memref.load %subview_23[%c0_24] : memref<?xf64, strided<[2], offset: ?>>
    %23 = arith.truncf %cst fastmath<nsz> : vector<1xf64> to vector<1xf16>
    %24 = arith.extf %23 : vector<1xf16> to vector<1xf64>
    %c1_25 = arith.constant 1 : index
    %subview_26 = memref.subview %alloc_6[0, %19] [1, %c1_25] [1, 1] : memref<1x2xindex> to memref<1x?xindex, strided<[2, 1], offset: ?>>
    %c1_27 = arith.constant 1 : index
    %c0_28 = arith.constant 0 : index
    %c1_29 = arith.constant 1 : index
    %subview_30 = memref.subview %subview_26[0, %c0_28] [1, 1] [%c1_27, %c1_29] : memref<1x?xindex, strided<[2, 1], offset: ?>> to memref<1x1xindex, strided<[?, ?], offset: ?>>
    %alloc_31 = memref.alloc() : memref<4x2x3xindex>
    %25 = memref.get_global @m10 : memref<4x2x3xindex>
    memref.copy %25, %alloc_31 : memref<4x2x3xindex> to memref<4x2x3xindex>
    %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %alloc_31 : memref<4x2x3xindex> -> memref<index>, index, index, index, index, index, index, index
    %cst_32 = arith.constant dense<1.000000e+01> : vector<1xf64>
    %26 = vector.insert %arg0, %cst_32 [0] : f64 into vector<1xf64>
    %27 = math.fma %24, %cst, %26 : vector<1xf64>
    %c3 = arith.constant 3 : index
    %c-2 = arith.constant -2 : index
    %28 = vector.from_elements %c3, %c-2, %dim, %offset : vector<2x2xindex>
    %29 = arith.subi %21, %28 : vector<2x2xindex>
    %c0_33 = arith.constant 0 : index
    %dim_34 = memref.dim %subview_14, %c0_33 : memref<?x2xindex, strided<[2, 1]>>
    %c3_35 = arith.constant 3 : index
    %30 = arith.cmpi sge, %dim_34, %c3_35 : index
    cf.cond_br %30, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_36 = arith.constant 0 : index
    %c1_37 = arith.constant 1 : index
    %cst_38 = arith.constant dense<[[3], [1], [2]]> : vector<3x1xindex>
    vector.store %cst_38, %subview_14[%c0_36, %c1_37] : memref<?x2xindex, strided<[2, 1]>>, vector<3x1xindex>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %c1_39 = arith.constant 1 : index
    %c1_40 = arith.constant 1 : index
    %subview_41 = memref.subview %alloc_6[0, 0] [%c1_40, 2] [%c1_39, 1] : memref<1x2xindex> to memref<?x2xindex, strided<[?, 1]>>
    %c0_42 = arith.constant 0 : index
    %subview_43 = memref.subview %subview_41[%c0_42, 1] [1, 1] [1, 1] : memref<?x2xindex, strided<[?, 1]>> to memref<1x1xindex, strided<[?, 1], offset: ?>>
    %cst_44 = arith.constant dense<9007199254740993> : vector<4x6xindex>
    %31 = vector.insert %19, %cst_44 [3, 4] : index into vector<4x6xindex>
    %cst_45 = arith.constant dense<1> : vector<4x6xindex>
    %32 = arith.maxsi %31, %cst_45 : vector<4x6xindex>
    %33 = arith.ceildivsi %31, %32 : vector<4x6xindex>
    %c3_46 = arith.constant 3 : index
    %34 = affine.linearize_index disjoint [%2, %c3_46] by (6) : index
    %cst_47 = arith.constant 0.000000e+00 : f64
    %35 = vector.from_elements %9, %arg2, %arg0, %cst_47 : vector<2x2xf64>
    %cst_48 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : vector<2x3xf64>
    %cst_49 = arith.constant dense<0.000000e+00> : vector<2x3xf64>
    %36 = vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %35, %cst_48, %cst_49 : vector<2x2xf64>, vector<2x3xf64> into vector<2x3xf64>
    %37 = arith.addf %36, %cst_48 : vector<2x3xf64>
    %38 = math.absf %9 : f64
    %cast = memref.cast %subview_43 : memref<1x1xindex, strided<[?, 1], offset: ?>> to memref<1x?xindex, strided<[?, 1], offset: ?>>
    %cast_50 = memref.cast %cast : memref<1x?xindex, strided<[?, 1], offset: ?>> to memref<1x1xindex, strided<[?, 1], offset: ?>>
    %alloc_51 = memref.alloc() : memref<3xindex>
    memref.copy %alloc, %alloc_51 : memref<3xindex> to memref<3xindex>
    %g0_52 = util.global.load immutable @g0 : index
    %c1_53 = arith.constant 1 : index
    %c0_54 = arith.constant 0 : index
    %subview_55 = memref.subview %alloc_6[0, %c0_54] [%c1_53, 2] [1, 1] : memref<1x2xindex> to memref<?x2xindex, strided<[2, 1], offset: ?>>
    %c1_56 = arith.constant 1 : index
    %subview_57 = memref.subview %subview_55[0, 1] [%c1_56, 1] [1, 1] : memref<?x2xindex, strided<[2, 1], offset: ?>> to memref<?x1xindex, strided<[2, 1], offset: ?>>
    %c0_58 = arith.constant 0 : index
    %c1_59 = arith.constant 1 : index
    %c1_60 = arith.constant 1 : index
    %39 = arith.andi %offset, %c1_60 : index
    %subview_61 = memref.subview %subview_57[%c0_58, 0] [%c1_59, %39] [1, 1] : memref<?x1xindex, strided<[2, 1], offset: ?>> to memref<?x?xindex, strided<[2, 1], offset: ?>>
    %40 = func.call_indirect %f() : () -> index
    %41 = arith.addi %g0_52, %17 : index
    %42 = arith.addf %27, %15 : vector<1xf64>
    %43 = arith.addf %22, %14 : f64
    %44 = arith.addf %43, %7 : f64
    util.return %40, %subview_61, %41, %alloc_51, %cast_50, %38, %37, %34, %33, %42, %44, %20 : index, memref<?x?xindex, strided<[2, 1], offset: ?>>, index, memref<3xindex>, memref<1x1xindex, strided<[?, 1], offset: ?>>, f64, vector<2x3xf64>, index, vector<4x6xindex>, vector<1xf64>, f64, vector<1x2xindex>
  }
}
