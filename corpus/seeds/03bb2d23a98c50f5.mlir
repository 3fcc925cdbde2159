#map = affine_map<(d0) -> (0, 0)>
#map1 = affine_map<(d0)[s0] -> ((d0 floordiv s0) * 4, 4)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0x7FF8000000000012 : f64
  memref.global @m2 : memref<3xf64> = uninitialized
  util.global private mutable @g3 = -68719476737 : index
  memref.global "private" @m4 : memref<1x2xf64> = dense<[[0.000000e+00, 1.300000e+01]]>
  memref.global "private" constant @m6 : memref<2xf64> = dense<[-3.000000e+00, -2.000000e+00]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: index, %arg4: i1, %arg5: memref<3xf64>, %arg6: memref<1x2xindex, strided<[?, 1], offset: ?>>) -> (memref<?x2xindex>, memref<?x2xindex>, f64, f64, memref<3xf64>, memref<1x2xf64>, vector<3xindex>, f64, memref<?xf64, strided<[1], offset: 1>>, memref<2xf64>, memref<1x2xf64>, f64, index) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %g3 = util.global.load @g3 : index
    %0 = memref.get_global @m4 : memref<1x2xf64>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    memref.store %g1, %0[%c0, %c0_0] : memref<1x2xf64>
    %cst = arith.constant dense<[[-1.000000e+00, 1.000000e-01]]> : vector<1x2xf64>
    %cst_1 = arith.constant dense<[[0x7FF0000000000000, 0x4340000000000000]]> : vector<1x2xf64>
    %1 = vector.insert %arg0, %cst_1 [0, 0] : f64 into vector<1x2xf64>
    %2 = math.copysign %cst, %1 fastmath<ninf> : vector<1x2xf64>
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %cst_4 = arith.constant dense<[[-4897545637197544602, 0]]> : vector<1x2xindex>
    %3 = vector.insert %g3, %cst_4 [0, 1] : index into vector<1x2xindex>
    vector.store %3, %arg6[%c0_2, %c0_3] : memref<1x2xindex, strided<[?, 1], offset: ?>>, vector<1x2xindex>
    %c0_5 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %4 = arith.remui %arg3, %c2 : index
    %cst_6 = arith.constant dense<1.000000e+00> : vector<1x1xf64>
    %5 = vector.insert %g1, %cst_6 [0, 0] : f64 into vector<1x1xf64>
    vector.transfer_write %5, %0[%c0_5, %4] {in_bounds = [true, true]} : vector<1x1xf64>, memref<1x2xf64>
    %g0_7 = util.global.load immutable @g0 : index
    %c1 = arith.constant 1 : index
    %dim = memref.dim %0, %c1 : memref<1x2xf64>
    %c0_8 = arith.constant 0 : index
    %c0_9 = arith.constant 0 : index
    %6 = memref.load %0[%c0_8, %c0_9] : memref<1x2xf64>
    %cst_10 = arith.constant -5.8822624967866389E-305 : f64
    %7 = math.copysign %arg0, %cst_10 : f64
    %cast = memref.cast %arg6 : memref<1x2xindex, strided<[?, 1], offset: ?>> to memref<1x?xindex, strided<[?, 1], offset: ?>>
    %c0_11 = arith.constant 0 : index
    %c-1125899906842625 = arith.constant -1125899906842625 : index
    memref.store %c-1125899906842625, %cast[%c0_11, %4] : memref<1x?xindex, strided<[?, 1], offset: ?>>
    %c0_12 = arith.constant 0 : index
    %cst_13 = arith.constant -2.555000e+02 : f64
    %8 = vector.broadcast %cst_13 : f64 to vector<2xf64>
    %9 = vector.insert %8, %2 [%c0_12] : vector<2xf64> into vector<1x2xf64>
    %10 = math.absf %9 fastmath<ninf> : vector<1x2xf64>
    %dim_14 = memref.dim %cast, %4 : memref<1x?xindex, strided<[?, 1], offset: ?>>
    %c0_15 = arith.constant 0 : index
    %subview = memref.subview %cast[%c0_15, 1] [1, 1] [1, 1] : memref<1x?xindex, strided<[?, 1], offset: ?>> to memref<1x1xindex, strided<[?, 1], offset: ?>>
    %c0_16 = arith.constant 0 : index
    %c0_17 = arith.constant 0 : index
    %11 = memref.load %subview[%c0_16, %c0_17] : memref<1x1xindex, strided<[?, 1], offset: ?>>
    %12 = affine.max #map(%dim)
    %cst_18 = arith.constant -0.000000e+00 : f64
    %13 = vector.broadcast %cst_18 : f64 to vector<3xf64>
    %14 = vector.bitcast %13 : vector<3xf64> to vector<6xf32>
    %15 = vector.bitcast %14 : vector<6xf32> to vector<3xf64>
    %c0_19 = arith.constant 0 : index
    %c1_20 = arith.constant 1 : index
    %16 = vector.transfer_read %0[%c0_19, %c1_20], %7 {in_bounds = [false, true]} : memref<1x2xf64>, vector<1x1xf64>
    %17 = math.copysign %6, %6 : f64
    %cst_21 = arith.constant 0.000000e+00 : f64
    %18 = vector.broadcast %cst_21 : f64 to vector<3xf64>
    %19 = math.roundeven %18 : vector<3xf64>
    %c1_22 = arith.constant 1 : index
    %alloc = memref.alloc(%c1_22) : memref<?x1xindex>
    memref.copy %alloc, %subview : memref<?x1xindex> to memref<1x1xindex, strided<[?, 1], offset: ?>>
    %20 = memref.get_global @m4 : memref<1x2xf64>
    %c0_23 = arith.constant 0 : index
    %c1_24 = arith.constant 1 : index
    %21 = memref.load %20[%c0_23, %c1_24] : memref<1x2xf64>
    %cst_25 = arith.constant dense<1.000000e+00> : vector<1x1xf64>
    %22 = vector.shuffle %5, %cst_25 [-1] : vector<1x1xf64>, vector<1x1xf64>
    %23 = vector.extract %22[0] : vector<1xf64> from vector<1x1xf64>
    %c11 = arith.constant 11 : index
    %24 = arith.minui %arg3, %c11 : index
    %c2_26 = arith.constant 2 : index
    %25:2 = affine.delinearize_index %24 into (6, %c2_26) : index, index
    %alloc_27 = memref.alloc() : memref<1x2xf64>
    %c1_28 = arith.constant 1 : index
    %dim_29 = memref.dim %alloc_27, %c1_28 : memref<1x2xf64>
    %26 = vector.extract_strided_slice %23 {offsets = [0], sizes = [1], strides = [1]} : vector<1xf64> to vector<1xf64>
    %c0_30 = arith.constant 0 : index
    %27 = vector.extract %26[%c0_30] : f64 from vector<1xf64>
    %alloc_31 = memref.alloc() : memref<2xf64>
    %28 = memref.get_global @m6 : memref<2xf64>
    memref.copy %28, %alloc_31 : memref<2xf64> to memref<2xf64>
    affine.parallel (%arg7) = (0) to (2) {
      %40 = affine.load %alloc_31[%arg7] : memref<2xf64>
      %41 = arith.index_cast %arg7 : index to i32
      %42 = arith.sitofp %41 : i32 to f64
      %43 = arith.addf %42, %40 : f64
      %44 = arith.addf %43, %27 : f64
      affine.store %44, %alloc_31[%arg7] : memref<2xf64>
    }
    %c0_32 = arith.constant 0 : index
    %c2_33 = arith.constant 2 : index
    %subview_34 = memref.subview %alloc_31[%c0_32] [%c2_33] [1] : memref<2xf64> to memref<?xf64, strided<[1], offset: ?>>
    %c1_35 = arith.constant 1 : index
    memref.store %21, %subview_34[%c1_35] : memref<?xf64, strided<[1], offset: ?>>
    %c1_36 = arith.constant 1 : index
    %subview_37 = memref.subview %arg5[1] [%c1_36] [1] : memref<3xf64> to memref<?xf64, strided<[1], offset: 1>>
    %c0_38 = arith.constant 0 : index
    %29 = memref.load %subview_37[%c0_38] : memref<?xf64, strided<[1], offset: 1>>
    affine.vector_store %26, %subview_37[0] : memref<?xf64, strided<[1], offset: 1>>, vector<1xf64>
    %c10 = arith.constant 10 : index
    %30 = vector.broadcast %c10 : index to vector<3xindex>
    %cst_39 = arith.constant dense<9223372036854775807> : vector<3xindex>
    %31 = arith.addi %30, %cst_39 overflow<nsw> : vector<3xindex>
    %32 = math.atan2 %19, %15 : vector<3xf64>
    %c7 = arith.constant 7 : index
    %33 = arith.andi %dim_29, %c7 : index
    %c1_40 = arith.constant 1 : index
    %34 = arith.addi %33, %c1_40 : index
    %35 = affine.max #map1(%25#1)[%34]
    %36 = memref.get_global @m4 : memref<1x2xf64>
    %c0_41 = arith.constant 0 : index
    %cst_42 = arith.constant 0x7FF0000000000000 : f64
    memref.store %cst_42, %36[%c0_41, %12] : memref<1x2xf64>
    %37 = memref.get_global @m2 : memref<3xf64>
    memref.store %7, %37[%4] : memref<3xf64>
    %38 = memref.load %37[%4] : memref<3xf64>
    %39 = vector.extract %32[1] : f64 from vector<3xf64>
    %c1_43 = arith.constant 1 : index
    %alloc_44 = memref.alloc(%c1_43) : memref<?x2xindex>
    memref.copy %arg6, %alloc_44 : memref<1x2xindex, strided<[?, 1], offset: ?>> to memref<?x2xindex>
    %c0_45 = arith.constant 0 : index
    %c1_46 = arith.constant 1 : index
    memref.store %35, %alloc_44[%c0_45, %c1_46] : memref<?x2xindex>
    %alloc_47 = memref.alloc() : memref<1x2xindex>
    memref.copy %alloc_44, %alloc_47 : memref<?x2xindex> to memref<1x2xindex>
    %c0_48 = arith.constant 0 : index
    memref.store %25#0, %alloc_47[%c0_48, %25#1] : memref<1x2xindex>
    affine.for %arg7 = 0 to 1 {
      affine.for %arg8 = 0 to 2 {
        %40 = affine.load %alloc_44[%arg7, %arg8 floordiv 2] : memref<?x2xindex>
        %cst_49 = arith.constant -0.000000e+00 : f64
        %cst_50 = arith.constant 0x7FF8000000000000 : f64
        %41 = math.copysign %cst_49, %cst_50 : f64
        %42 = math.floor %41 fastmath<nsz> : f64
        %43 = math.absf %42 : f64
        %cst_51 = arith.constant 0.000000e+00 : f64
        %44 = arith.cmpf olt, %43, %cst_51 : f64
        %45 = arith.index_cast %44 : i1 to index
        %46 = arith.addi %45, %arg7 : index
        %47 = arith.xori %46, %40 : index
        %48 = arith.xori %47, %arg7 : index
        affine.store %48, %alloc_47[%arg7, 1] : memref<1x2xindex>
      }
    }
    affine.for %arg7 = 0 to 1 {
      affine.for %arg8 = 0 to 2 {
        %40 = affine.load %alloc_47[-%arg7, %arg8] : memref<1x2xindex>
        %41 = affine.load %cast[%arg7, 1] : memref<1x?xindex, strided<[?, 1], offset: ?>>
        %cst_49 = arith.constant 0x7FF8000000000006 : f64
        %42 = math.expm1 %cst_49 : f64
        %cst_50 = arith.constant 0.000000e+00 : f64
        %cst_51 = arith.constant 32767.999999999996 : f64
        %43 = arith.subf %cst_50, %cst_51 : f64
        %cst_52 = arith.constant -4.3972246416387806E-160 : f64
        %44 = arith.cmpf olt, %43, %cst_52 : f64
        %45 = arith.index_cast %44 : i1 to index
        %cst_53 = arith.constant 0x4340000000000000 : f64
        %46 = arith.cmpf olt, %42, %cst_53 : f64
        %47 = arith.index_cast %46 : i1 to index
        %48 = arith.addi %47, %45 : index
        %49 = arith.xori %48, %arg7 : index
        %50 = arith.xori %49, %41 : index
        %51 = arith.xori %50, %40 : index
        %52 = arith.xori %51, %arg7 : index
        affine.store %52, %alloc_44[%arg7, -%arg8 + 1] : memref<?x2xindex>
      }
    }
    return %alloc_44, %alloc_44, %39, %38, %37, %36, %31, %29, %subview_37, %alloc_31, %alloc_27, %17, %dim_14 : memref<?x2xindex>, memref<?x2xindex>, f64, f64, memref<3xf64>, memref<1x2xf64>, vector<3xindex>, f64, memref<?xf64, strided<[1], offset: 1>>, memref<2xf64>, memref<1x2xf64>, f64, index
  }
}
