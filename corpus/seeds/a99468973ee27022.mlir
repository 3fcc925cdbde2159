#map = affine_map<()[s0] -> (s0 * 3 + 7, s0 + 1)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[-7, -2, -1936367081227050172]>
  util.global private mutable @g4 : f64
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<0>
  memref.global "private" constant @m7 : memref<2xf64> = dense<[0.000000e+00, 2.000000e+00]>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: index, %arg4: vector<1x2xf64>, %arg5: vector<1x2xf64>, %arg6: vector<index>) -> (memref<?x1xindex, strided<[1, ?], offset: ?>>, index, index, index, vector<2xf64>, vector<index>, vector<2x4x2xf64>, vector<1x2xf64>, vector<1x2xi1>, memref<3x1xindex>, i1, vector<2xindex>) {
    %g1 = util.global.load @g1 : f64
    %g4 = util.global.load @g4 : f64
    %0 = arith.subi %arg3, %arg3 : index
    %c-6 = arith.constant -6 : index
    %c0 = arith.constant 0 : index
    %c-7 = arith.constant -7 : index
    %1 = vector.from_elements %c-6, %c0, %c-7, %arg1 : vector<2x2xindex>
    %cst = arith.constant dense<[3, -1]> : vector<2xindex>
    %2 = vector.multi_reduction <minsi>, %1, %cst [0] : vector<2x2xindex> to vector<2xindex>
    %3 = math.cbrt %g1 : f64
    %false = index.bool.constant false
    %c2 = arith.constant 2 : index
    %c64 = arith.constant 64 : index
    %4 = index.divs %c2, %c64
    %c-2 = arith.constant -2 : index
    %5 = index.divs %4, %c-2
    %g0 = util.global.load @g0 : index
    util.global.store %3, @g4 : f64
    %6 = memref.get_global @m3 : memref<3xindex>
    %c2_0 = arith.constant 2 : index
    %7 = arith.minui %5, %c2_0 : index
    memref.store %g0, %6[%7] : memref<3xindex>
    %c0_1 = arith.constant 0 : index
    %dim = memref.dim %6, %c0_1 : memref<3xindex>
    %c31 = arith.constant 31 : index
    %8 = arith.andi %dim, %c31 : index
    %c12 = arith.constant 12 : index
    %9 = arith.subi %8, %c12 : index
    %10 = affine.max #map()[%9]
    %expand_shape = memref.expand_shape %6 [[0, 1]] output_shape [3, 1] : memref<3xindex> into memref<3x1xindex>
    %c-641794813192790599 = arith.constant -641794813192790599 : index
    %11 = arith.andi %10, %c-641794813192790599 : index
    %cst_2 = arith.constant 2.000000e+00 : f64
    %12 = math.atan2 %g4, %cst_2 : f64
    util.global.store %12, @g1 : f64
    %13 = math.isnan %arg5 {fastmath = #arith.fastmath<ninf,nsz>} : vector<1x2xf64>
    %c1 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %subview = memref.subview %expand_shape[%7, 0] [1, %c1_3] [1, %c1] : memref<3x1xindex> to memref<1x?xindex, strided<[1, ?], offset: ?>>
    %14 = arith.maxnumf %arg2, %arg2 : f64
    %sin, %cos = math.sincos %arg4 : vector<1x2xf64>
    %cst_4 = arith.constant 0.000000e+00 : f64
    %cst_5 = arith.constant 1.000000e+00 : f64
    %15 = arith.minnumf %cst_4, %cst_5 : f64
    %16 = math.copysign %15, %14 fastmath<nsz> : f64
    %17 = arith.truncf %16 upward : f64 to f16
    %18 = arith.extf %17 : f16 to f64
    %c0_6 = arith.constant 0 : index
    %19 = vector.from_elements %11 : vector<1xindex>
    vector.store %19, %expand_shape[%7, %c0_6] : memref<3x1xindex>, vector<1xindex>
    %20 = math.copysign %18, %14 : f64
    %cst_7 = arith.constant 0.000000e+00 : f64
    %21 = vector.broadcast %cst_7 : f64 to vector<7x2xf64>
    %22 = vector.shuffle %cos, %21 [0] : vector<1x2xf64>, vector<7x2xf64>
    %23 = vector.extract_strided_slice %22 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xf64> to vector<1x2xf64>
    %24 = vector.broadcast %23 : vector<1x2xf64> to vector<2x4x2xf64>
    %c2_8 = arith.constant 2 : index
    %25 = arith.remui %0, %c2_8 : index
    %c2_9 = arith.constant 2 : index
    %cst_10 = arith.constant dense<[1.000000e+01, 1.100000e+01]> : vector<2xf64>
    %26 = vector.insert %cst_10, %24 [%25, %c2_9] : vector<2xf64> into vector<2x4x2xf64>
    %cst_11 = arith.constant dense<-8.000000e+00> : vector<2x4x2xf64>
    %cst_12 = arith.constant dense<9.200000e+01> : vector<2x4x2xf64>
    %27 = math.clampf %26 to [%cst_11, %cst_12] fastmath<nnan> : vector<2x4x2xf64>
    %g4_13 = util.global.load @g4 : f64
    %28 = arith.muli %arg6, %arg6 overflow<nuw> : vector<index>
    %cst_14 = arith.constant dense<[1.000000e+00, 4.000000e+00, 7.000000e+00]> : vector<3xf64>
    %29 = vector.insert %g4_13, %cst_14 [0] : f64 into vector<3xf64>
    %30 = vector.extract_strided_slice %29 {offsets = [1], sizes = [2], strides = [1]} : vector<3xf64> to vector<2xf64>
    %31:2 = memref.alloca_scope  -> (index, index) {
      %alloca = memref.alloca() : memref<1x2xindex>
      %37 = memref.get_global @m6 : memref<1x2xindex>
      memref.copy %37, %alloca : memref<1x2xindex> to memref<1x2xindex>
      %c0_24 = arith.constant 0 : index
      %c5 = arith.constant 5 : index
      memref.store %c5, %alloca[%c0_24, %25] : memref<1x2xindex>
      memref.store %arg1, %alloca[%c0_24, %25] : memref<1x2xindex>
      %38 = memref.load %alloca[%c0_24, %25] : memref<1x2xindex>
      %c0_25 = arith.constant 0 : index
      %c1_26 = arith.constant 1 : index
      %cst_27 = arith.constant dense<0> : vector<1xindex>
      vector.store %cst_27, %alloca[%c0_25, %c1_26] : memref<1x2xindex>, vector<1xindex>
      %c0_28 = arith.constant 0 : index
      %39 = memref.load %alloca[%c0_28, %25] : memref<1x2xindex>
      memref.alloca_scope.return %39, %38 : index, index
    }
    %32 = memref.get_global @m3 : memref<3xindex>
    %c2_15 = arith.constant 2 : index
    %33 = memref.load %32[%c2_15] : memref<3xindex>
    %c2_16 = arith.constant 2 : index
    %34 = arith.remui %5, %c2_16 : index
    %subview_17 = memref.subview %subview[0, 0] [%34, 1] [1, 1] : memref<1x?xindex, strided<[1, ?], offset: ?>> to memref<?x1xindex, strided<[1, ?], offset: ?>>
    %c1_18 = arith.constant 1 : index
    %dim_19 = memref.dim %subview_17, %c1_18 : memref<?x1xindex, strided<[1, ?], offset: ?>>
    %alloc = memref.alloc() : memref<2xf64>
    %35 = memref.get_global @m7 : memref<2xf64>
    memref.copy %35, %alloc : memref<2xf64> to memref<2xf64>
    memref.store %20, %alloc[%dim_19] : memref<2xf64>
    %alloc_20 = memref.alloc() : memref<2xf64>
    memref.copy %alloc, %alloc_20 : memref<2xf64> to memref<2xf64>
    affine.for %arg7 = 1 to 2 {
      %37 = affine.load %alloc[%arg7] : memref<2xf64>
      %38 = arith.index_cast %arg7 : index to i32
      %39 = arith.sitofp %38 : i32 to f64
      %cst_24 = arith.constant 1.7976931348623157E+308 : f64
      %40 = math.atan2 %39, %cst_24 fastmath<nnan,ninf> : f64
      %cst_25 = arith.constant 2048.0000000000005 : f64
      %cst_26 = arith.constant 0x7FF8000000000000 : f64
      %41 = math.copysign %cst_25, %cst_26 : f64
      %42 = math.absf %40 : f64
      %43 = arith.addf %42, %41 : f64
      %44 = arith.addf %43, %37 : f64
      affine.store %44, %alloc[%arg7] : memref<2xf64>
    }
    affine.for %arg7 = 0 to 2 {
      %37 = affine.load %alloc[%arg7] : memref<2xf64>
      %38 = arith.index_cast %arg7 : index to i32
      %39 = arith.sitofp %38 : i32 to f64
      %cst_24 = arith.constant 2.2250738585072009E-308 : f64
      %cst_25 = arith.constant 1.000000e+00 : f64
      %cst_26 = arith.constant -2.500000e+00 : f64
      %40 = math.fma %cst_24, %cst_25, %cst_26 : f64
      %41 = arith.addf %40, %39 : f64
      %42 = arith.addf %41, %37 : f64
      affine.store %42, %alloc_20[%arg7] : memref<2xf64>
    }
    affine.for %arg7 = 1 to 2 {
      %37 = affine.load %alloc_20[%arg7 floordiv 2] : memref<2xf64>
      %38 = affine.load %alloc[%arg7] : memref<2xf64>
      %39 = arith.index_cast %arg7 : index to i32
      %40 = arith.sitofp %39 : i32 to f64
      %c0_24 = arith.constant 0 : index
      %41 = arith.shrsi %arg7, %c0_24 exact : index
      %42 = arith.index_cast %41 : index to i32
      %43 = arith.sitofp %42 : i32 to f64
      %44 = arith.addf %43, %40 : f64
      %45 = arith.addf %44, %38 : f64
      %46 = arith.addf %45, %37 : f64
      affine.store %46, %alloc_20[(%arg7 + 1) mod 2] : memref<2xf64>
    }
    %c0_21 = arith.constant 0 : index
    %dim_22 = memref.dim %subview_17, %c0_21 : memref<?x1xindex, strided<[1, ?], offset: ?>>
    %c2_23 = arith.constant 2 : index
    %36 = arith.cmpi sge, %dim_22, %c2_23 : index
    scf.if %36 {
      %c0_24 = arith.constant 0 : index
      %37 = vector.from_elements %11, %5 : vector<1x2xindex>
      vector.transfer_write %37, %subview_17[%25, %c0_24] : vector<1x2xindex>, memref<?x1xindex, strided<[1, ?], offset: ?>>
    }
    util.return %subview_17, %33, %31#1, %31#0, %30, %28, %27, %sin, %13, %expand_shape, %false, %2 : memref<?x1xindex, strided<[1, ?], offset: ?>>, index, index, index, vector<2xf64>, vector<index>, vector<2x4x2xf64>, vector<1x2xf64>, vector<1x2xi1>, memref<3x1xindex>, i1, vector<2xindex>
  }
}
