#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0) -> (d0, 4)>
#map4 = affine_map<(d0) -> (d0, 1)>
#map5 = affine_map<(d0) -> (d0, 2)>
module {
  util.global private @g0 = -9223372036854775808 : index
  memref.global @m1 : memref<3xindex> = dense<[1, 5037536821050016076, 3]>
  memref.global constant @m2 : memref<2x2x6xf64> = dense<[[[0.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00, 1.200000e+01, 1.500000e+01], [1.800000e+01, 2.100000e+01, 2.400000e+01, 2.700000e+01, 3.000000e+01, 3.300000e+01]], [[3.600000e+01, 3.900000e+01, 4.200000e+01, 4.500000e+01, 4.800000e+01, 5.100000e+01], [5.400000e+01, 5.700000e+01, 6.000000e+01, 6.300000e+01, 6.600000e+01, 6.900000e+01]]]>
  memref.global "private" @m3 : memref<1x2xf64> = uninitialized
  memref.global "private" @m4 : memref<3xindex> = dense<[-3, -4, -5]>
  memref.global "private" constant @m6 : memref<4x1xf64> = dense<[[0.000000e+00], [3.000000e+00], [6.000000e+00], [9.000000e+00]]>
  memref.global "private" constant @m7 : memref<4xf64> = dense<[0.000000e+00, -1.000000e+00, 6.000000e+00, 9.000000e+00]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: index, %arg4: i1, %arg5: memref<?xindex>, %arg6: memref<?xindex>, %arg7: vector<3xindex>) -> (f64, index, f64, f64, index, vector<1x3xf64>, vector<1xf64>, index, vector<1x2xi64>, vector<3xindex>, vector<3x1x2xf64>) {
    %g0 = util.global.load @g0 : index
    %cst = arith.constant dense<-1.000000e+01> : vector<1x2xf64>
    %0 = vector.bitcast %cst : vector<1x2xf64> to vector<1x2xi64>
    %1 = vector.bitcast %0 : vector<1x2xi64> to vector<1x2xf64>
    %2 = vector.broadcast %1 : vector<1x2xf64> to vector<3x1x2xf64>
    %cst_0 = arith.constant dense<[10, 11, 12]> : vector<3xindex>
    %3 = arith.subi %arg7, %cst_0 : vector<3xindex>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg5, %c0 : memref<?xindex>
    %4 = vector.bitcast %cst : vector<1x2xf64> to vector<1x2xi64>
    %5 = memref.get_global @m2 : memref<2x2x6xf64>
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %6 = arith.minui %arg1, %c1 : index
    %c5 = arith.constant 5 : index
    %7 = arith.andi %dim, %c5 : index
    %8 = memref.load %5[%c0_1, %6, %7] : memref<2x2x6xf64>
    %9 = math.atan %8 : f64
    %cst_2 = arith.constant dense<[[0.000000e+00], [1.000000e+00], [2.000000e+00]]> : vector<3x1xf64>
    %10 = vector.broadcast %arg2 : f64 to vector<1xf64>
    %cst_3 = arith.constant 1.2277404757613684E-132 : f64
    %11 = vector.from_elements %arg0, %cst_3, %arg2 : vector<3xf64>
    %cst_4 = arith.constant dense<0.000000e+00> : vector<3xf64>
    %12 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst_2, %10, %cst_4 : vector<3x1xf64>, vector<1xf64> into vector<3xf64>
    %13 = arith.addf %12, %11 : vector<3xf64>
    %14 = math.floor %arg0 : f64
    %c0_5 = arith.constant 0 : index
    %c1_6 = arith.constant 1 : index
    %c1_7 = arith.constant 1 : index
    %c6 = arith.constant 6 : index
    %subview = memref.subview %5[%c0_5, 0, 0] [2, %c1_6, %c6] [1, 1, %c1_7] : memref<2x2x6xf64> to memref<2x?x?xf64, strided<[12, 6, ?], offset: ?>>
    %c0_8 = arith.constant 0 : index
    %c0_9 = arith.constant 0 : index
    %subview_10 = memref.subview %subview[%c0_8, %c0_9, 1] [2, 1, 4] [1, 1, 1] : memref<2x?x?xf64, strided<[12, 6, ?], offset: ?>> to memref<2x1x4xf64, strided<[12, 6, ?], offset: ?>>
    %c0_11 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %15 = memref.load %subview_10[%6, %c0_11, %c3] : memref<2x1x4xf64, strided<[12, 6, ?], offset: ?>>
    %cst_12 = arith.constant 0x7FF0000000000000 : f64
    %16 = arith.cmpf ogt, %14, %cst_12 : f64
    %17 = arith.sitofp %16 : i1 to f64
    %18 = memref.get_global @m2 : memref<2x2x6xf64>
    %c1_13 = arith.constant 1 : index
    %c1_14 = arith.constant 1 : index
    %c3_15 = arith.constant 3 : index
    %19 = memref.load %18[%c1_13, %c1_14, %c3_15] : memref<2x2x6xf64>
    %g0_16 = util.global.load immutable @g0 : index
    %alloca = memref.alloca() : memref<4x1xf64>
    %20 = memref.get_global @m6 : memref<4x1xf64>
    memref.copy %20, %alloca : memref<4x1xf64> to memref<4x1xf64>
    %c3_17 = arith.constant 3 : index
    %c0_18 = arith.constant 0 : index
    memref.store %17, %alloca[%c3_17, %c0_18] : memref<4x1xf64>
    %c0_19 = arith.constant 0 : index
    %cst_20 = arith.constant 0x7FF0000000000000 : f64
    memref.store %cst_20, %alloca[%6, %c0_19] : memref<4x1xf64>
    %cst_21 = arith.constant 1.500000e+00 : f64
    memref.store %cst_21, %alloca[%6, %c0_19] : memref<4x1xf64>
    %21 = index.or %arg3, %g0_16
    %22 = memref.load %alloca[%6, %c0_19] : memref<4x1xf64>
    %23 = vector.broadcast %13 : vector<3xf64> to vector<3x3xf64>
    %c1_22 = arith.constant 1 : index
    %24 = vector.extract %23[%c1_22] : vector<3xf64> from vector<3x3xf64>
    %alloc = memref.alloc() : memref<4x1xf64>
    memref.copy %alloca, %alloc : memref<4x1xf64> to memref<4x1xf64>
    %cst_23 = arith.constant 0x4340000000000000 : f64
    %25 = math.copysign %cst_23, %22 fastmath<ninf> : f64
    %c0_24 = arith.constant 0 : index
    %c1_25 = arith.constant 1 : index
    %c15 = arith.constant 15 : index
    %26 = arith.andi %arg1, %c15 : index
    %27 = affine.min #map3(%26)
    %c1_26 = arith.constant 1 : index
    %subview_27 = memref.subview %alloc[%c0_24, 0] [%27, 1] [%c1_25, %c1_26] : memref<4x1xf64> to memref<?x1xf64, strided<[?, ?], offset: ?>>
    %28 = vector.extract_strided_slice %24 {offsets = [0], sizes = [3], strides = [1]} : vector<3xf64> to vector<3xf64>
    %29 = arith.truncf %14 downward fastmath<nsz> : f64 to f16
    %30 = arith.extf %29 : f16 to f64
    %cst_28 = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xindex>
    %cst_29 = arith.constant dense<4> : vector<8xindex>
    %31 = arith.remsi %cst_28, %cst_29 : vector<8xindex>
    %c0_30 = arith.constant 0 : index
    %dim_31 = memref.dim %5, %c0_30 : memref<2x2x6xf64>
    %cst_32 = arith.constant 0.000000e+00 : f64
    %32 = math.trunc %cst_32 fastmath<nnan> : f64
    %cst_33 = arith.constant dense<[[1.000000e+00, 4.000000e+00, 7.000000e+00]]> : vector<1x3xf64>
    %33 = vector.insert %30, %cst_33 [0, 0] : f64 into vector<1x3xf64>
    %cst_34 = arith.constant dense<0.000000e+00> : vector<1xf64>
    %34 = vector.contract {indexing_maps = [#map1, #map, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %28, %33, %cst_34 : vector<3xf64>, vector<1x3xf64> into vector<1xf64>
    %35 = arith.addf %34, %10 : vector<1xf64>
    %36 = arith.muli %31, %31 : vector<8xindex>
    %alloc_35 = memref.alloc() : memref<4xf64>
    %37 = memref.get_global @m7 : memref<4xf64>
    memref.copy %37, %alloc_35 : memref<4xf64> to memref<4xf64>
    affine.parallel (%arg8) = (0) to (2) {
      %61 = affine.load %alloc_35[%arg8 + 2] : memref<4xf64>
      %62 = arith.index_cast %arg8 : index to i32
      %63 = arith.sitofp %62 : i32 to f64
      %64 = index.or %dim_31, %arg8
      %65 = math.roundeven %61 fastmath<nnan,ninf> : f64
      %66 = index.sub %64, %arg8
      %67 = arith.index_cast %66 : index to i32
      %68 = arith.sitofp %67 : i32 to f64
      %69 = arith.addf %68, %65 : f64
      %70 = arith.addf %69, %63 : f64
      %71 = arith.addf %70, %32 : f64
      affine.store %71, %alloc_35[%arg8 + 2] : memref<4xf64>
    }
    %38 = vector.extract %36[1] : index from vector<8xindex>
    %cst_36 = arith.constant dense<[[-3.000000e+00, -4.000000e+00, -5.000000e+00]]> : vector<1x3xf64>
    %39 = math.fma %33, %cst_36, %cst_36 : vector<1x3xf64>
    %cast = memref.cast %alloc_35 : memref<4xf64> to memref<4xf64, strided<[?], offset: ?>>
    %c3_37 = arith.constant 3 : index
    %c-1 = arith.constant -1 : index
    %subview_38 = memref.subview %cast[%c3_37] [4] [%c-1] : memref<4xf64, strided<[?], offset: ?>> to memref<4xf64, strided<[?], offset: ?>>
    %cst_39 = arith.constant -1.000000e+01 : f64
    %40 = math.copysign %arg0, %cst_39 fastmath<nnan,ninf> : f64
    %41 = math.roundeven %40 fastmath<nsz> : f64
    %42 = memref.get_global @m4 : memref<3xindex>
    %43 = memref.load %42[%6] : memref<3xindex>
    %44 = memref.get_global @m2 : memref<2x2x6xf64>
    %c1_40 = arith.constant 1 : index
    %45 = arith.andi %38, %c1_40 : index
    %c15_41 = arith.constant 15 : index
    %46 = arith.andi %dim_31, %c15_41 : index
    %47 = affine.min #map4(%46)
    %c2 = arith.constant 2 : index
    %48 = memref.load %44[%45, %47, %c2] : memref<2x2x6xf64>
    %cast_42 = memref.cast %subview_38 : memref<4xf64, strided<[?], offset: ?>> to memref<?xf64, strided<[?], offset: ?>>
    %c2_43 = arith.constant 2 : index
    %49 = memref.load %cast_42[%c2_43] : memref<?xf64, strided<[?], offset: ?>>
    %g0_44 = util.global.load immutable @g0 : index
    %c0_45 = arith.constant 0 : index
    %dim_46 = memref.dim %subview_27, %c0_45 : memref<?x1xf64, strided<[?, ?], offset: ?>>
    %c3_47 = arith.constant 3 : index
    %50 = arith.cmpi sge, %dim_46, %c3_47 : index
    cf.cond_br %50, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c15_48 = arith.constant 15 : index
    %51 = arith.andi %dim, %c15_48 : index
    %52 = affine.min #map5(%51)
    %c0_49 = arith.constant 0 : index
    %53 = memref.load %subview_27[%52, %c0_49] : memref<?x1xf64, strided<[?, ?], offset: ?>>
    cf.br ^bb3(%53 : f64)
  ^bb2:  // pred: ^bb0
    %cst_50 = arith.constant 0.000000e+00 : f64
    cf.br ^bb3(%cst_50 : f64)
  ^bb3(%54: f64):  // 2 preds: ^bb1, ^bb2
    %55 = arith.addf %54, %41 : f64
    %56 = arith.addf %55, %25 : f64
    %57 = arith.addf %56, %19 : f64
    %58 = arith.addf %57, %15 : f64
    %59 = arith.addf %58, %9 : f64
    %60 = arith.xori %g0_44, %g0 : index
    return %59, %60, %49, %48, %43, %39, %35, %21, %4, %3, %2 : f64, index, f64, f64, index, vector<1x3xf64>, vector<1xf64>, index, vector<1x2xi64>, vector<3xindex>, vector<3x1x2xf64>
  }
}
