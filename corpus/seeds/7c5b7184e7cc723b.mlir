#map = affine_map<(d0) -> (0, d0)>
#map1 = affine_map<(d0) -> (d0, 2)>
#map2 = affine_map<()[s0] -> (s0 + 2, s0)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[4503599627370497, 1, -2]>
  util.global public mutable @g4 : index
  memref.global "private" constant @m6 : memref<2xf64> = dense<1.270000e+02>
  memref.global "private" constant @m7 : memref<2xindex> = dense<[-3, 2147483649]>
  memref.global "private" constant @m8 : memref<1x2xf64> = dense<[[1.000000e+01, 9.000000e+00]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: i1) -> (memref<1x2xf64, strided<[2, ?], offset: ?>>, vector<4x1x2xi1>, memref<2xf64, strided<[1]>>, index, index, index, vector<1x2xindex>, f64, index, memref<2xindex>, vector<2x1xf64>, vector<1x2xindex>) {
    %g0 = util.global.load immutable @g0 : index
    %cst = arith.constant 2.000000e+00 : f64
    %0 = math.copysign %arg0, %cst : f64
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) {alignment = 64 : i64} : memref<?xf64>
    %1 = memref.get_global @m6 : memref<2xf64>
    memref.copy %1, %alloc : memref<2xf64> to memref<?xf64>
    affine.parallel (%arg3) = (0) to (2) {
      %45 = affine.load %alloc[%arg3] : memref<?xf64>
      %46 = affine.load %alloc[%arg3] : memref<?xf64>
      %47 = arith.index_cast %arg3 : index to i32
      %48 = arith.sitofp %47 : i32 to f64
      %49 = arith.addf %48, %46 : f64
      %50 = arith.addf %49, %45 : f64
      %51 = arith.addf %50, %0 : f64
      affine.store %51, %alloc[%arg3] : memref<?xf64>
    }
    %subview = memref.subview %alloc[0] [1] [2] : memref<?xf64> to memref<1xf64, strided<[2]>>
    %c0 = arith.constant 0 : index
    %2 = memref.load %subview[%c0] : memref<1xf64, strided<[2]>>
    %c0_0 = arith.constant 0 : index
    %cst_1 = arith.constant 0.000000e+00 : f64
    %3 = vector.transfer_read %subview[%c0_0], %cst_1 {in_bounds = [true, true], permutation_map = #map} : memref<1xf64, strided<[2]>>, vector<2x1xf64>
    %4 = arith.minsi %g0, %arg1 : index
    %c0_2 = arith.constant 0 : index
    %5 = arith.cmpi sgt, %arg1, %c0_2 : index
    %6 = scf.if %5 -> (index) {
      %45 = arith.ceildivsi %4, %arg1 : index
      scf.yield %45 : index
    } else {
      %c-1_45 = arith.constant -1 : index
      scf.yield %c-1_45 : index
    }
    %cast = memref.cast %alloc : memref<?xf64> to memref<2xf64, strided<[?], offset: ?>>
    %c1 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %subview_3 = memref.subview %cast[%c1] [2] [%c-1] : memref<2xf64, strided<[?], offset: ?>> to memref<2xf64, strided<[?], offset: ?>>
    %c0_4 = arith.constant 0 : index
    %c1_5 = arith.constant 1 : index
    %c15 = arith.constant 15 : index
    %7 = arith.andi %arg1, %c15 : index
    %8 = affine.min #map1(%7)
    %subview_6 = memref.subview %subview_3[%c0_4] [%8] [%c1_5] : memref<2xf64, strided<[?], offset: ?>> to memref<?xf64, strided<[?], offset: ?>>
    %g1 = util.global.load @g1 : f64
    %c0_7 = arith.constant 0 : index
    %c1_8 = arith.constant 1 : index
    %subview_9 = memref.subview %subview[%c0_7] [%c1_8] [1] : memref<1xf64, strided<[2]>> to memref<?xf64, strided<[2], offset: ?>>
    %c0_10 = arith.constant 0 : index
    %c1_11 = arith.constant 1 : index
    %subview_12 = memref.subview %subview_9[%c0_10] [%c1_11] [2] : memref<?xf64, strided<[2], offset: ?>> to memref<?xf64, strided<[4], offset: ?>>
    %g0_13 = util.global.load immutable @g0 : index
    %cst_14 = arith.constant dense<[[-3, -9223372036854775808]]> : vector<1x2xindex>
    %cst_15 = arith.constant dense<[[-9223372036854775808, 2147483648]]> : vector<1x2xindex>
    %9 = arith.addi %cst_14, %cst_15 : vector<1x2xindex>
    %10 = vector.extract_strided_slice %9 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xindex> to vector<1x2xindex>
    %11 = vector.extract_strided_slice %10 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xindex> to vector<1x2xindex>
    %cst_16 = arith.constant dense<[[1, 4]]> : vector<1x2xindex>
    %12 = memref.get_global @m2 : memref<1x2xindex>
    %c0_17 = arith.constant 0 : index
    %c2_18 = arith.constant 2 : index
    %13 = arith.remui %arg1, %c2_18 : index
    %14 = memref.load %12[%c0_17, %13] : memref<1x2xindex>
    %15 = affine.max #map2()[%8]
    %cst_19 = arith.constant dense<5.000000e-01> : vector<1xf64>
    %16 = vector.insert_strided_slice %cst_19, %3 {offsets = [0, 0], strides = [1]} : vector<1xf64> into vector<2x1xf64>
    %17 = math.sqrt %0 : f64
    %alloc_20 = memref.alloc() : memref<2xindex>
    %18 = memref.get_global @m7 : memref<2xindex>
    memref.copy %18, %alloc_20 : memref<2xindex> to memref<2xindex>
    affine.for %arg3 = 0 to 1 {
      %45 = affine.load %alloc_20[%arg3 * 2 + 1] : memref<2xindex>
      %cst_45 = arith.constant -6.2770265843786809E+22 : f64
      %46 = math.absf %cst_45 fastmath<nsz> : f64
      %cst_46 = arith.constant 2.000000e+00 : f64
      %47 = arith.cmpf olt, %46, %cst_46 : f64
      %48 = arith.index_cast %47 : i1 to index
      %49 = arith.xori %48, %45 : index
      %50 = arith.xori %49, %15 : index
      affine.store %50, %alloc_20[%arg3 + 1] : memref<2xindex>
    }
    %c3676392511839444590 = arith.constant 3676392511839444590 : index
    %19 = index.mins %c3676392511839444590, %g0_13
    %cst_21 = arith.constant 2.2250738585072014E-308 : f64
    %cst_22 = arith.constant -2.2250738585072014E-308 : f64
    %20 = vector.from_elements %cst_21, %17, %cst_22 : vector<3xf64>
    %cst_23 = arith.constant dense<[[0.000000e+00, 3.000000e+00, 6.000000e+00], [0xFFF0000000000000, 1.200000e+01, 1.500000e+01], [1.800000e+01, 2.100000e+01, -2.7868975478213003E-269]]> : vector<3x3xf64>
    %21 = vector.insert %g1, %cst_23 [1, 0] : f64 into vector<3x3xf64>
    %cst_24 = arith.constant dense<0.000000e+00> : vector<3xf64>
    %22 = vector.contract {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %20, %21, %cst_24 : vector<3xf64>, vector<3x3xf64> into vector<3xf64>
    %23 = arith.addf %22, %20 : vector<3xf64>
    %24 = vector.extract_strided_slice %23 {offsets = [2], sizes = [1], strides = [1]} : vector<3xf64> to vector<1xf64>
    %25 = vector.shape_cast %24 : vector<1xf64> to vector<1xf64>
    %26 = vector.interleave %25, %24 : vector<1xf64> -> vector<2xf64>
    %27 = math.roundeven %g1 : f64
    %28 = vector.broadcast %26 : vector<2xf64> to vector<1x2xf64>
    %29 = vector.extract_strided_slice %28 {offsets = [0, 0], sizes = [1, 2], strides = [1, 1]} : vector<1x2xf64> to vector<1x2xf64>
    %30 = vector.transpose %29, [0, 1] : vector<1x2xf64> to vector<1x2xf64>
    %cst_25 = arith.constant -5.4480908246308395E+254 : f64
    %31 = math.absf %cst_25 : f64
    %cst_26 = arith.constant dense<-1> : vector<1x2xindex>
    %32 = arith.addi %cst_14, %cst_26 : vector<1x2xindex>
    %33 = memref.get_global @m2 : memref<1x2xindex>
    %c0_27 = arith.constant 0 : index
    %c1_28 = arith.constant 1 : index
    %34 = memref.load %33[%c0_27, %c1_28] : memref<1x2xindex>
    %35 = math.isfinite %30 : vector<1x2xf64>
    %alloc_29 = memref.alloc() : memref<4xf64>
    %alloc_30 = memref.alloc() : memref<4xf64>
    memref.copy %alloc_29, %alloc_30 : memref<4xf64> to memref<4xf64>
    affine.for %arg3 = 0 to 2 {
      %45 = affine.load %alloc_29[%arg3] : memref<4xf64>
      %46 = affine.load %alloc_30[%arg3 + 2] : memref<4xf64>
      %47 = arith.index_cast %arg3 : index to i32
      %48 = arith.sitofp %47 : i32 to f64
      %49 = arith.addf %48, %46 : f64
      %50 = arith.addf %49, %45 : f64
      %51 = arith.addf %50, %31 : f64
      affine.store %51, %alloc_29[1] : memref<4xf64>
    }
    %expand_shape = memref.expand_shape %12 [[0, 1], [2]] output_shape [1, 1, 2] : memref<1x2xindex> into memref<1x1x2xindex>
    %c0_31 = arith.constant 0 : index
    %c0_32 = arith.constant 0 : index
    %36 = memref.load %expand_shape[%c0_31, %c0_32, %13] : memref<1x1x2xindex>
    %c0_33 = arith.constant 0 : index
    %37 = arith.cmpi ne, %arg1, %c0_33 : index
    %c2_34 = arith.constant 2 : index
    %c0_35 = arith.constant 0 : index
    %38 = arith.select %37, %c2_34, %c0_35 : index
    %c0_36 = arith.constant 0 : index
    %c1_37 = arith.constant 1 : index
    %c0_38 = arith.constant 0 : index
    %39:3 = scf.for %arg3 = %c0_36 to %38 step %c1_37 iter_args(%arg4 = %36, %arg5 = %alloc_29, %arg6 = %c0_38) -> (index, memref<4xf64>, index) {
      %45 = arith.ceildivui %13, %arg1 : index
      scf.yield %arg4, %arg5, %45 : index, memref<4xf64>, index
    }
    %subview_39 = memref.subview %39#1[0] [4] [1] : memref<4xf64> to memref<4xf64, strided<[1]>>
    %subview_40 = memref.subview %subview_39[0] [2] [1] : memref<4xf64, strided<[1]>> to memref<2xf64, strided<[1]>>
    %40 = vector.extract_strided_slice %35 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xi1> to vector<1x2xi1>
    %41 = vector.broadcast %40 : vector<1x2xi1> to vector<4x1x2xi1>
    %alloc_41 = memref.alloc() : memref<1x2xf64>
    %42 = memref.get_global @m8 : memref<1x2xf64>
    memref.copy %42, %alloc_41 : memref<1x2xf64> to memref<1x2xf64>
    %c0_42 = arith.constant 0 : index
    %c1_43 = arith.constant 1 : index
    %subview_44 = memref.subview %alloc_41[%c0_42, 0] [1, 2] [1, %c1_43] : memref<1x2xf64> to memref<1x2xf64, strided<[2, ?], offset: ?>>
    %43 = arith.addi %32, %11 : vector<1x2xindex>
    %44 = arith.xori %39#0, %6 : index
    return %subview_44, %41, %subview_40, %39#2, %44, %34, %43, %27, %19, %alloc_20, %16, %cst_16 : memref<1x2xf64, strided<[2, ?], offset: ?>>, vector<4x1x2xi1>, memref<2xf64, strided<[1]>>, index, index, index, vector<1x2xindex>, f64, index, memref<2xindex>, vector<2x1xf64>, vector<1x2xindex>
  }
}
