#map = affine_map<(d0) -> (1, d0)>
#map1 = affine_map<(d0) -> (d0, 1)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[-9223372036854775808, 9223372036854775807, -524289]>
  memref.global "private" @m4 : memref<1x2xf64> = dense<[[1.000000e+01, 1.300000e+01]]>
  memref.global "private" constant @m6 : memref<5xf64> = dense<[1.000000e+01, -1.000000e+00, 1.600000e+01, 1.900000e+01, 2.200000e+01]>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: memref<1x2xf64>, %arg3: vector<1xindex>) -> (i64, memref<5xf64>, memref<?x?xf64, strided<[?, ?], offset: ?>>, index, memref<1x?xf64, strided<[2, 1]>>, memref<1x2xf64>, f64, memref<1x2xf64>, f64, f64, vector<1x1x1xindex>, vector<12xi16>) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) : memref<1x?xf64>
    memref.copy %arg2, %alloc : memref<1x2xf64> to memref<1x?xf64>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    memref.store %g1, %alloc[%c0, %c0_0] : memref<1x?xf64>
    %0 = math.roundeven %arg0 : f64
    %cst = arith.constant -1.270000e+02 : f64
    %1 = vector.broadcast %cst : f64 to vector<3xf64>
    %2 = vector.bitcast %1 : vector<3xf64> to vector<12xi16>
    %c32767_i16 = arith.constant 32767 : i16
    %3 = vector.insert %c32767_i16, %2 [1] : i16 into vector<12xi16>
    %4 = vector.extract %3[1] : i16 from vector<12xi16>
    %c5 = arith.constant 5 : index
    %5 = index.sub %c5, %g0
    %cst_1 = arith.constant dense<-1> : vector<1xindex>
    %6 = vector.insert_strided_slice %cst_1, %arg3 {offsets = [0], strides = [1]} : vector<1xindex> into vector<1xindex>
    %7 = vector.shape_cast %6 : vector<1xindex> to vector<1x1x1xindex>
    %8 = memref.get_global @m2 : memref<1x2xindex>
    %c0_2 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %9 = arith.andi %arg1, %c15 : index
    %10 = affine.min #map(%9)
    %11 = memref.load %8[%c0_2, %10] : memref<1x2xindex>
    %cst_3 = arith.constant -1.000000e+00 : f64
    %12 = math.trunc %cst_3 fastmath<ninf,nsz> : f64
    %alloca = memref.alloca() : memref<index>
    %c0_4 = arith.constant 0 : index
    %13 = index.xor %11, %c0_4
    %c0_5 = arith.constant 0 : index
    %14 = index.xor %13, %c0_5
    %15 = memref.load %alloca[] : memref<index>
    %16 = vector.bitcast %1 : vector<3xf64> to vector<3xi64>
    %c1 = arith.constant 1 : index
    %c0_6 = arith.constant 0 : index
    %c1_7 = arith.constant 1 : index
    %subview = memref.subview %alloc[0, %c0_6] [%c1, 2] [2, %c1_7] : memref<1x?xf64> to memref<?x2xf64, strided<[?, ?], offset: ?>>
    %17 = math.absf %0 : f64
    %18 = index.sub %15, %14
    %c0_8 = arith.constant 0 : index
    %c1_9 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %19 = arith.remui %10, %c3 : index
    %subview_10 = memref.subview %subview[0, %c0_8] [1, %19] [2, %c1_9] : memref<?x2xf64, strided<[?, ?], offset: ?>> to memref<1x?xf64, strided<[?, ?], offset: ?>>
    %20 = vector.extract_strided_slice %16 {offsets = [0], sizes = [2], strides = [1]} : vector<3xi64> to vector<2xi64>
    %21 = index.and %18, %5
    %22 = math.absf %arg0 : f64
    %alloc_11 = memref.alloc() : memref<1x2xf64>
    memref.copy %subview, %alloc_11 : memref<?x2xf64, strided<[?, ?], offset: ?>> to memref<1x2xf64>
    %c-1_i64 = arith.constant -1 : i64
    %23 = vector.multi_reduction <or>, %20, %c-1_i64 [0] : vector<2xi64> to i64
    %24 = index.mul %21, %15
    %c-1 = arith.constant -1 : index
    %25 = index.sub %18, %c-1
    %26 = math.absf %g1 fastmath<nsz> : f64
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %27 = arith.addi %c-9223372036854775808, %25 : index
    %g1_12 = util.global.load @g1 : f64
    %alloc_13 = memref.alloc() : memref<1x2xf64>
    %c2_14 = arith.constant 2 : index
    %subview_15 = memref.subview %alloc_13[0, 0] [1, %c2_14] [1, 1] : memref<1x2xf64> to memref<1x?xf64, strided<[2, 1]>>
    %c0_16 = arith.constant 0 : index
    %c15_17 = arith.constant 15 : index
    %28 = arith.andi %arg1, %c15_17 : index
    %29 = affine.min #map1(%28)
    %cst_18 = arith.constant 0.000000e+00 : f64
    memref.store %cst_18, %subview_15[%c0_16, %29] : memref<1x?xf64, strided<[2, 1]>>
    %c0_19 = arith.constant 0 : index
    %c0_20 = arith.constant 0 : index
    %30 = vector.broadcast %17 : f64 to vector<1x2xf64>
    vector.transfer_write %30, %subview_15[%c0_19, %c0_20] {in_bounds = [false, true]} : vector<1x2xf64>, memref<1x?xf64, strided<[2, 1]>>
    %c0_21 = arith.constant 0 : index
    %c0_22 = arith.constant 0 : index
    %31 = vector.constant_mask [2] : vector<2xi1>
    %32 = vector.transfer_read %subview_15[%c0_21, %c0_22], %g1_12, %31 : memref<1x?xf64, strided<[2, 1]>>, vector<2xf64>
    %c0_23 = arith.constant 0 : index
    %33 = arith.cmpi sgt, %19, %c0_23 : index
    %c2_24 = arith.constant 2 : index
    %c0_25 = arith.constant 0 : index
    %34 = arith.select %33, %c2_24, %c0_25 : index
    %c0_26 = arith.constant 0 : index
    %c1_27 = arith.constant 1 : index
    %35:2 = scf.for %arg4 = %c0_26 to %34 step %c1_27 iter_args(%arg5 = %32, %arg6 = %24) -> (vector<2xf64>, index) {
      %41 = index.divs %27, %19
      scf.yield %arg5, %41 : vector<2xf64>, index
    }
    %alloc_28 = memref.alloc() : memref<4xf64>
    affine.for %arg4 = 0 to 2 {
      %41 = affine.load %alloc_28[%arg4] : memref<4xf64>
      %42 = affine.load %alloc_28[%arg4 + 1] : memref<4xf64>
      %43 = arith.index_cast %arg4 : index to i32
      %44 = arith.sitofp %43 : i32 to f64
      %45 = arith.subf %44, %42 : f64
      %46 = arith.truncf %44 fastmath<nsz> : f64 to f16
      %47 = arith.extf %46 : f16 to f64
      %48 = index.sub %29, %29
      %49 = arith.index_cast %48 : index to i32
      %50 = arith.sitofp %49 : i32 to f64
      %51 = arith.addf %50, %47 : f64
      %52 = arith.addf %51, %45 : f64
      %53 = arith.addf %52, %41 : f64
      affine.store %53, %alloc_28[0] : memref<4xf64>
    }
    %36 = vector.reduction <maxnumf>, %35#0 : vector<2xf64> into f64
    %c1_29 = arith.constant 1 : index
    %dim = memref.dim %subview_10, %c1_29 : memref<1x?xf64, strided<[?, ?], offset: ?>>
    %c2_30 = arith.constant 2 : index
    %37 = arith.cmpi sge, %dim, %c2_30 : index
    %38 = scf.if %37 -> (memref<?x?xf64, strided<[?, ?], offset: ?>>) {
      %c15_32 = arith.constant 15 : index
      %41 = arith.andi %arg1, %c15_32 : index
      %42 = affine.min #map1(%41)
      %c1_33 = arith.constant 1 : index
      %dim_34 = memref.dim %subview_10, %c1_33 : memref<1x?xf64, strided<[?, ?], offset: ?>>
      %subview_35 = memref.subview %subview_10[0, 0] [%42, %dim_34] [2, 1] : memref<1x?xf64, strided<[?, ?], offset: ?>> to memref<?x?xf64, strided<[?, ?], offset: ?>>
      scf.yield %subview_35 : memref<?x?xf64, strided<[?, ?], offset: ?>>
    } else {
      %alloc_32 = memref.alloc() : memref<4xf64>
      memref.copy %alloc_28, %alloc_32 : memref<4xf64> to memref<4xf64>
      %c0_33 = arith.constant 0 : index
      %c2_34 = arith.constant 2 : index
      %c2_35 = arith.constant 2 : index
      %c2_36 = arith.constant 2 : index
      %c1_37 = arith.constant 1 : index
      %reinterpret_cast = memref.reinterpret_cast %alloc_32 to offset: [%c0_33], sizes: [%c2_34, %c2_35], strides: [%c2_36, %c1_37] : memref<4xf64> to memref<?x?xf64, strided<[?, ?], offset: ?>>
      scf.yield %reinterpret_cast : memref<?x?xf64, strided<[?, ?], offset: ?>>
    }
    %alloc_31 = memref.alloc() : memref<5xf64>
    %39 = memref.get_global @m6 : memref<5xf64>
    memref.copy %39, %alloc_31 : memref<5xf64> to memref<5xf64>
    affine.for %arg4 = 0 to 4 {
      %41 = affine.load %alloc_31[%arg4] : memref<5xf64>
      %42 = affine.load %alloc_31[%arg4] : memref<5xf64>
      %43 = arith.index_cast %arg4 : index to i32
      %44 = arith.sitofp %43 : i32 to f64
      %c-4370646099707975415 = arith.constant -4370646099707975415 : index
      %45 = arith.cmpi ne, %arg4, %c-4370646099707975415 : index
      %46 = arith.sitofp %45 : i1 to f64
      %47 = arith.addf %46, %44 : f64
      %48 = arith.addf %47, %42 : f64
      %49 = arith.addf %48, %41 : f64
      %50 = arith.addf %49, %36 : f64
      affine.store %50, %alloc_31[%arg4 + 1] : memref<5xf64>
    }
    %c-524289_i64 = arith.constant -524289 : i64
    %40 = arith.andi %23, %c-524289_i64 : i64
    util.return %40, %alloc_31, %38, %35#1, %subview_15, %alloc_13, %26, %alloc_11, %22, %12, %7, %3 : i64, memref<5xf64>, memref<?x?xf64, strided<[?, ?], offset: ?>>, index, memref<1x?xf64, strided<[2, 1]>>, memref<1x2xf64>, f64, memref<1x2xf64>, f64, f64, vector<1x1x1xindex>, vector<12xi16>
  }
}
