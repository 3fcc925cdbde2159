#map = affine_map<(d0) -> (d0, 1)>
module {
  util.global private mutable @g0 = 1 : index
  memref.global @m1 : memref<2x1xf64> = dense<4.940660e-324>
  util.global private mutable @g2 = 1.819312368326007E-196 : f64
  memref.global "private" @m3 : memref<2x1x4xf64> = dense<[[[0.000000e+00, 1.270000e+02, 1.819312368326007E-196, 3.000000e+00]], [[4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]]]>
  memref.global "private" constant @m4 : memref<4x3x2xf64> = dense<0x7FF0000000000000>
  memref.global "private" constant @m6 : memref<1x2xf64> = dense<[[0.000000e+00, 1.000000e+00]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: vector<6x4x1xf64>, %arg4: vector<6x4x1xf64>, %arg5: vector<3xindex>) -> (vector<1x4xindex>, vector<4x3x2xindex>, memref<1x1xindex>, memref<1x1xindex>, f64, memref<3xf64, strided<[1]>>, f64, f64, vector<4x2x3xindex>, f64, f64, i1) {
    %g0 = util.global.load @g0 : index
    %g2 = util.global.load @g2 : f64
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<3xf64>
    affine.for %arg6 = 0 to 2 {
      %35 = affine.load %alloc[%arg6 + 1] : memref<3xf64>
      %36 = arith.index_cast %arg6 : index to i32
      %37 = arith.sitofp %36 : i32 to f64
      %38 = math.cbrt %37 fastmath<nsz> : f64
      %39 = arith.addf %38, %35 : f64
      %40 = arith.addf %39, %g2 : f64
      affine.store %40, %alloc[%arg6 + 1] : memref<3xf64>
    }
    %0 = vector.extract %arg5[1] : index from vector<3xindex>
    %cst = arith.constant 3.000000e+00 : f64
    %1 = math.erfc %cst : f64
    %2 = arith.addi %g0, %arg2 : index
    %3 = memref.get_global @m1 : memref<2x1xf64>
    %c15 = arith.constant 15 : index
    %4 = arith.andi %2, %c15 : index
    %5 = affine.min #map(%4)
    %c0 = arith.constant 0 : index
    %6 = memref.load %3[%5, %c0] : memref<2x1xf64>
    %c268435456 = arith.constant 268435456 : index
    %7 = index.or %arg1, %c268435456
    util.global.store %7, @g0 : index
    %c63 = arith.constant 63 : index
    %8 = arith.andi %0, %c63 : index
    %9 = arith.shrui %7, %8 : index
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc : memref<3xf64> -> memref<f64>, index, index, index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %subview = memref.subview %3[%c0_0, 0] [%c2, %c1_1] [1, %c1] : memref<2x1xf64> to memref<?x?xf64, strided<[1, ?], offset: ?>>
    %c0_2 = arith.constant 0 : index
    %10 = memref.load %subview[%5, %c0_2] : memref<?x?xf64, strided<[1, ?], offset: ?>>
    %cst_3 = arith.constant dense<-2> : vector<1xindex>
    %cst_4 = arith.constant dense<2147483647> : vector<3x1xindex>
    %11 = vector.insert %sizes, %cst_4 [1, 0] : index into vector<3x1xindex>
    %12 = vector.outerproduct %arg5, %cst_3, %11 {kind = #vector.kind<or>} : vector<3xindex>, vector<1xindex>
    %g2_5 = util.global.load @g2 : f64
    %13 = math.isnan %arg3 : vector<6x4x1xf64>
    %cst_6 = arith.constant 2.000000e+00 : f64
    %cst_7 = arith.constant 2.000000e+00 : f64
    %14 = math.clampf %g2_5 to [%cst_6, %cst_7] fastmath<ninf> : f64
    %base_buffer_8, %offset_9, %sizes_10:2, %strides_11:2 = memref.extract_strided_metadata %subview : memref<?x?xf64, strided<[1, ?], offset: ?>> -> memref<f64>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer_8 to offset: [%offset_9], sizes: [%sizes_10#0, %sizes_10#1], strides: [%strides_11#0, %strides_11#1] : memref<f64> to memref<?x?xf64, strided<[?, ?], offset: ?>>
    %c0_12 = arith.constant 0 : index
    %15 = memref.load %reinterpret_cast[%5, %c0_12] : memref<?x?xf64, strided<[?, ?], offset: ?>>
    %alloca = memref.alloca() : memref<1x2xf64>
    %16 = memref.get_global @m6 : memref<1x2xf64>
    memref.copy %16, %alloca : memref<1x2xf64> to memref<1x2xf64>
    %c0_13 = arith.constant 0 : index
    %c1_14 = arith.constant 1 : index
    %17 = arith.minui %9, %c1_14 : index
    %cst_15 = arith.constant -2.5922222590828111E-308 : f64
    memref.store %cst_15, %alloca[%c0_13, %17] : memref<1x2xf64>
    %cst_16 = arith.constant 4.940660e-324 : f64
    %18 = arith.cmpf uno, %g2, %cst_16 : f64
    %true = arith.constant true
    %19 = arith.xori %18, %true : i1
    %cst_17 = arith.constant 0xFFF80000000000A2 : f64
    %cst_18 = arith.constant -1.000000e+00 : f64
    %cst_19 = arith.constant 1.000000e+00 : f64
    %20 = math.clampf %cst_17 to [%cst_18, %cst_19] : f64
    %c0_20 = arith.constant 0 : index
    %c0_21 = arith.constant 0 : index
    %21 = memref.load %alloca[%c0_20, %c0_21] : memref<1x2xf64>
    %cst_22 = arith.constant -0.000000e+00 : f64
    %22 = math.roundeven %cst_22 fastmath<nsz> : f64
    %c0_23 = arith.constant 0 : index
    %23 = memref.load %alloca[%c0_23, %5] : memref<1x2xf64>
    %24 = vector.broadcast %11 : vector<3x1xindex> to vector<4x3x2xindex>
    %25 = vector.transpose %24, [0, 2, 1] : vector<4x3x2xindex> to vector<4x2x3xindex>
    %cst_24 = arith.constant -1.500000e+00 : f64
    %alloc_25 = memref.alloc() : memref<3xf64>
    memref.copy %alloc, %alloc_25 : memref<3xf64> to memref<3xf64>
    %cast = memref.cast %alloc_25 : memref<3xf64> to memref<3xf64, strided<[1]>>
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %cst_26 = arith.constant 0xFFF8000000000075 : f64
    %26:6 = affine.for %arg6 = 0 to 5 iter_args(%arg7 = %5, %arg8 = %20, %arg9 = %cst_24, %arg10 = %cast, %arg11 = %c9223372036854775807, %arg12 = %cst_26) -> (index, f64, f64, memref<3xf64, strided<[1]>>, index, f64) {
      %35 = affine.load %reinterpret_cast[(%arg6 mod 2) floordiv 2, 0] : memref<?x?xf64, strided<[?, ?], offset: ?>>
      %c268435456_36 = arith.constant 268435456 : index
      %subview_37 = memref.subview %alloc[0] [3] [1] : memref<3xf64> to memref<3xf64, strided<[1]>>
      %36 = memref.load %subview_37[%17] : memref<3xf64, strided<[1]>>
      %37 = math.tan %22 : f64
      %g0_38 = util.global.load @g0 : index
      affine.store %g2, %subview_37[symbol(%5)] : memref<3xf64, strided<[1]>>
      affine.yield %g0_38, %37, %36, %subview_37, %c268435456_36, %35 : index, f64, f64, memref<3xf64, strided<[1]>>, index, f64
    }
    %cst_27 = arith.constant 256.00000000000006 : f64
    %27 = math.roundeven %cst_27 : f64
    %alloc_28 = memref.alloc() : memref<1x1xindex>
    %c0_29 = arith.constant 0 : index
    %c0_30 = arith.constant 0 : index
    memref.store %26#4, %alloc_28[%c0_29, %c0_30] : memref<1x1xindex>
    %alloc_31 = memref.alloc() : memref<1x1xindex>
    %c0_32 = arith.constant 0 : index
    %c0_33 = arith.constant 0 : index
    memref.store %26#0, %alloc_31[%c0_32, %c0_33] : memref<1x1xindex>
    affine.for %arg6 = 0 to 1 {
      affine.for %arg7 = 0 to 1 {
        %35 = affine.load %alloc_28[%arg6, %arg7] : memref<1x1xindex>
        %36 = arith.addi %arg7, %35 : index
        %37 = arith.addi %36, %arg7 : index
        affine.store %37, %alloc_28[%arg6, %arg7] : memref<1x1xindex>
      }
    }
    affine.for %arg6 = 0 to 1 {
      affine.for %arg7 = 1 to 1 {
        %35 = affine.load %alloc_28[%arg6, -%arg7] : memref<1x1xindex>
        %cst_36 = arith.constant 1.000000e+00 : f64
        %cst_37 = arith.constant -2.2250738585072009E-308 : f64
        %36 = arith.maxnumf %cst_36, %cst_37 : f64
        %cst_38 = arith.constant -2.2250738585072014E-308 : f64
        %37 = arith.cmpf olt, %36, %cst_38 : f64
        %38 = arith.index_cast %37 : i1 to index
        %39 = arith.addi %38, %arg7 : index
        %40 = arith.xori %39, %35 : index
        %41 = arith.xori %40, %arg7 : index
        affine.store %41, %alloc_31[0, %arg7] : memref<1x1xindex>
      }
    }
    affine.for %arg6 = 0 to 1 {
      affine.for %arg7 = 0 to 1 {
        %35 = affine.load %alloc_31[%arg6, 0] : memref<1x1xindex>
        %c-2 = arith.constant -2 : index
        %36 = index.sub %arg7, %c-2
        %c0_36 = arith.constant 0 : index
        %37 = index.sub %36, %c0_36
        %38 = index.castu %arg7 : index to i100
        %39 = index.casts %38 : i100 to index
        %40 = math.trunc %26#5 : f64
        %cst_37 = arith.constant 1.000000e-01 : f64
        %41 = arith.cmpf olt, %40, %cst_37 : f64
        %42 = arith.index_cast %41 : i1 to index
        %43 = arith.xori %42, %39 : index
        %44 = arith.addi %43, %37 : index
        %45 = arith.addi %44, %35 : index
        affine.store %45, %alloc_31[%arg6, %arg7] : memref<1x1xindex>
      }
    }
    %28 = vector.broadcast %12 : vector<3x1xindex> to vector<4x3x2xindex>
    %cst_34 = arith.constant dense<[-1, -1, 1, 4]> : vector<4xindex>
    %cst_35 = arith.constant dense<[[0, -1, -2, -3]]> : vector<1x4xindex>
    %29 = vector.insert %2, %cst_35 [0, 1] : index into vector<1x4xindex>
    %30 = vector.outerproduct %cst_3, %cst_34, %29 {kind = #vector.kind<xor>} : vector<1xindex>, vector<4xindex>
    %31 = arith.addf %26#2, %15 : f64
    %32 = arith.addf %31, %14 : f64
    %33 = arith.addf %32, %10 : f64
    %34 = arith.addf %33, %6 : f64
    return %30, %28, %alloc_31, %alloc_31, %27, %26#3, %34, %26#1, %25, %23, %21, %19 : vector<1x4xindex>, vector<4x3x2xindex>, memref<1x1xindex>, memref<1x1xindex>, f64, memref<3xf64, strided<[1]>>, f64, f64, vector<4x2x3xindex>, f64, f64, i1
  }
}
