#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0) -> (0, d0)>
#map4 = affine_map<(d0) -> (d0, 0)>
#map5 = affine_map<(d0)[s0] -> (d0 mod s0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global public @g1 : f64
  util.initializer {
    %cst = arith.constant dense<[[-3.000000e+00, -2.000000e+00]]> : vector<1x2xf64>
    %cst_0 = arith.constant 1.000000e-01 : f64
    util.global.store %cst_0, @g1 : f64
    util.return
  }
  memref.global @m2 : memref<1x2xf64> = dense<[[1.000000e+00, 2.000000e+00]]>
  memref.global @m3 : memref<3xindex> = dense<[2147483649, 0, 3]>
  memref.global "private" @m4 : memref<6xf64> = dense<[128.00000000000003, 0.000000e+00, 1.000000e+00, -2.000000e+00, 4294967295.9999995, 4294967295.9999995]>
  memref.global "private" constant @m6 : memref<3xf64> = dense<[1.000000e+01, 9.000000e+00, 3.000000e+00]>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: vector<3xindex>, %arg3: vector<3xindex>, %arg4: memref<1x2xindex>) -> (index, vector<1xindex>, vector<2x2xf64>, vector<2x3xindex>, vector<2x3xf64>, vector<1x2xindex>, i100, f64, memref<3xf64>, memref<3xindex>, f64, f64) {
    %g0 = util.global.load @g0 : index
    %c7 = arith.constant 7 : index
    %0 = arith.minui %arg1, %c7 : index
    %1:2 = affine.delinearize_index %0 into (2, 4) : index, index
    %2 = affine.linearize_index disjoint [%1#0, %1#1] by (2, 4) : index
    %3 = arith.truncf %arg0 : f64 to f16
    %cst = arith.constant dense<[[0.000000e+00, 1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00, 5.000000e+00], [6.000000e+00, 7.000000e+00, 8.000000e+00]]> : vector<3x3xf64>
    %4 = vector.insert %arg0, %cst [1, 0] : f64 into vector<3x3xf64>
    %cst_0 = arith.constant dense<[[1.000000e+01, 9.000000e+00, 8.000000e+00], [7.000000e+00, 6.000000e+00, 5.000000e+00], [4.000000e+00, 1.270000e+02, 2.000000e+00]]> : vector<3x3xf64>
    %5 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maximumf>} %4, %cst_0, %4 : vector<3x3xf64>, vector<3x3xf64> into vector<3x3xf64>
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %6 = arith.minui %2, %c1_2 : index
    %subview = memref.subview %arg4[0, 0] [%c1_1, %6] [%c1, 1] : memref<1x2xindex> to memref<?x?xindex, strided<[?, 1]>>
    %cst_3 = arith.constant -0.000000e+00 : f16
    %7 = math.roundeven %cst_3 fastmath<nnan,ninf> : f16
    %cst_4 = arith.constant 0xFE94 : f16
    %8 = math.roundeven %cst_4 fastmath<nnan> : f16
    %c1_5 = arith.constant 1 : index
    %dim = memref.dim %subview, %c1_5 : memref<?x?xindex, strided<[?, 1]>>
    %c2 = arith.constant 2 : index
    %9 = arith.cmpi sge, %dim, %c2 : index
    %c2_6 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %10 = arith.select %9, %c2_6, %c0 : index
    %c0_7 = arith.constant 0 : index
    %c1_8 = arith.constant 1 : index
    %cst_9 = arith.constant -1.000000e+00 : f64
    %11 = scf.for %arg5 = %c0_7 to %10 step %c1_8 iter_args(%arg6 = %cst_9) -> (f64) {
      %c0_35 = arith.constant 0 : index
      %c0_36 = arith.constant 0 : index
      %c4_37 = arith.constant 4 : index
      %c5_38 = arith.constant 5 : index
      %43 = vector.from_elements %c4_37, %c5_38 : vector<2xindex>
      vector.store %43, %subview[%c0_35, %c0_36] : memref<?x?xindex, strided<[?, 1]>>, vector<2xindex>
      scf.yield %arg6 : f64
    }
    %c1_10 = arith.constant 1 : index
    %12 = index.shru %g0, %c1_10
    %13 = vector.extract_strided_slice %5 {offsets = [1], sizes = [2], strides = [1]} : vector<3x3xf64> to vector<2x3xf64>
    %c1_11 = arith.constant 1 : index
    %dim_12 = memref.dim %subview, %c1_11 : memref<?x?xindex, strided<[?, 1]>>
    %c3 = arith.constant 3 : index
    %14 = arith.cmpi sge, %dim_12, %c3 : index
    scf.if %14 {
      %cst_35 = arith.constant dense<32767> : vector<1xindex>
      affine.vector_store %cst_35, %subview[0, (symbol(%0) * 4) mod 3] : memref<?x?xindex, strided<[?, 1]>>, vector<1xindex>
    }
    %cst_13 = arith.constant dense<0> : vector<3xindex>
    %15 = arith.muli %arg3, %cst_13 : vector<3xindex>
    %16 = vector.extract %15[1] : index from vector<3xindex>
    %17 = memref.get_global @m3 : memref<3xindex>
    %c2_14 = arith.constant 2 : index
    %18 = arith.andi %16, %c2_14 : index
    %c2097151 = arith.constant 2097151 : index
    memref.store %c2097151, %17[%18] : memref<3xindex>
    memref.store %16, %17[%18] : memref<3xindex>
    %cst_15 = arith.constant -1.000000e+01 : f64
    %19 = math.atan2 %cst_15, %11 : f64
    %g1 = util.global.load immutable @g1 : f64
    affine.parallel (%arg5) = (0) to (3) {
      %43 = affine.load %17[%arg5] : memref<3xindex>
      %44 = arith.addi %arg5, %43 : index
      %45 = arith.addi %44, %arg5 : index
      affine.store %45, %17[%arg5] : memref<3xindex>
    }
    %cast = memref.cast %17 : memref<3xindex> to memref<3xindex>
    %c0_16 = arith.constant 0 : index
    %20 = memref.load %cast[%c0_16] : memref<3xindex>
    %c0_17 = arith.constant 0 : index
    %21 = arith.cmpi sgt, %2, %c0_17 : index
    cf.cond_br %21, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %22 = index.divs %20, %2
    cf.br ^bb3(%22 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%18 : index)
  ^bb3(%23: index):  // 2 preds: ^bb1, ^bb2
    %alloc = memref.alloc() : memref<3xf64>
    %24 = memref.get_global @m6 : memref<3xf64>
    memref.copy %24, %alloc : memref<3xf64> to memref<3xf64>
    affine.for %arg5 = 0 to 3 {
      %43 = affine.load %alloc[%arg5] : memref<3xf64>
      %cst_35 = arith.constant 1.500000e+00 : f64
      %44 = math.cosh %cst_35 : f64
      %cst_36 = arith.constant 0.000000e+00 : f64
      %45 = math.erfc %cst_36 : f64
      %46 = math.atan2 %45, %45 : f64
      %47 = arith.addf %46, %44 : f64
      %48 = arith.addf %47, %43 : f64
      affine.store %48, %alloc[%arg5] : memref<3xf64>
    }
    %25 = memref.get_global @m4 : memref<6xf64>
    %c4 = arith.constant 4 : index
    %26 = memref.load %25[%c4] : memref<6xf64>
    %c1_18 = arith.constant 1 : index
    %subview_19 = memref.subview %25[%c1_18] [5] [1] : memref<6xf64> to memref<5xf64, strided<[1], offset: ?>>
    %c5 = arith.constant 5 : index
    %27 = arith.remui %16, %c5 : index
    %subview_20 = memref.subview %subview_19[1] [%27] [1] : memref<5xf64, strided<[1], offset: ?>> to memref<?xf64, strided<[1], offset: ?>>
    %c0_21 = arith.constant 0 : index
    %28 = arith.index_cast %c0_21 : index to i100
    %29 = memref.get_global @m3 : memref<3xindex>
    %c0_22 = arith.constant 0 : index
    memref.store %23, %29[%c0_22] : memref<3xindex>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    memref.store %c-9223372036854775808, %29[%c0_22] : memref<3xindex>
    %alloc_23 = memref.alloc() : memref<3xindex>
    memref.copy %alloc_23, %29 : memref<3xindex> to memref<3xindex>
    %cst_24 = arith.constant -1.000000e+01 : f64
    %30 = math.absf %cst_24 : f64
    %cst_25 = arith.constant dense<[[1, 2]]> : vector<1x2xindex>
    %c1_26 = arith.constant 1 : index
    %c10 = arith.constant 10 : index
    %31 = arith.andi %c1_26, %c10 : index
    %cst_27 = arith.constant dense<0.000000e+00> : vector<2x3xf64>
    %32 = vector.fma %13, %cst_27, %cst_27 : vector<2x3xf64>
    %c0_28 = arith.constant 0 : index
    %c-3 = arith.constant -3 : index
    %33 = vector.transfer_read %29[%c0_28], %c-3 {in_bounds = [true, true], permutation_map = #map3} : memref<3xindex>, vector<2x3xindex>
    %34 = index.mins %31, %27
    %cast_29 = memref.cast %subview_20 : memref<?xf64, strided<[1], offset: ?>> to memref<?xf64, strided<[1], offset: ?>>
    %c-9223372036854775808_30 = arith.constant -9223372036854775808 : index
    %35 = vector.from_elements %34, %16, %27, %2, %c-9223372036854775808_30, %16 : vector<2x3xindex>
    %36 = arith.addi %33, %35 overflow<nsw> : vector<2x3xindex>
    %c0_31 = arith.constant 0 : index
    %dim_32 = memref.dim %cast_29, %c0_31 : memref<?xf64, strided<[1], offset: ?>>
    %c2_33 = arith.constant 2 : index
    %37 = arith.cmpi sge, %dim_32, %c2_33 : index
    %38 = scf.if %37 -> (vector<2x2xf64>) {
      %c0_35 = arith.constant 0 : index
      %cst_36 = arith.constant 1.2143020373244152E+191 : f64
      %43 = vector.transfer_read %cast_29[%c0_35], %cst_36 {in_bounds = [true, true], permutation_map = #map4} : memref<?xf64, strided<[1], offset: ?>>, vector<2x2xf64>
      scf.yield %43 : vector<2x2xf64>
    } else {
      %43 = vector.broadcast %30 : f64 to vector<2x2xf64>
      scf.yield %43 : vector<2x2xf64>
    }
    %39 = affine.vector_load %arg4[0, 1] : memref<1x2xindex>, vector<1xindex>
    %c-4542880393970967052 = arith.constant -4542880393970967052 : index
    %c0_34 = arith.constant 0 : index
    %40 = arith.cmpi sgt, %16, %c0_34 : index
    cf.cond_br %40, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %41 = affine.apply #map5(%c-4542880393970967052)[%16]
    cf.br ^bb6(%41 : index)
  ^bb5:  // pred: ^bb3
    cf.br ^bb6(%arg1 : index)
  ^bb6(%42: index):  // 2 preds: ^bb4, ^bb5
    util.return %42, %39, %38, %36, %32, %cst_25, %28, %26, %alloc, %cast, %g1, %19 : index, vector<1xindex>, vector<2x2xf64>, vector<2x3xindex>, vector<2x3xf64>, vector<1x2xindex>, i100, f64, memref<3xf64>, memref<3xindex>, f64, f64
  }
}
