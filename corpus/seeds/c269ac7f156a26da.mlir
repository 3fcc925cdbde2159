#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<(d0) -> (1, d0)>
#map2 = affine_map<()[s0] -> (0, s0 floordiv 6)>
#set = affine_set<(d0) : (-d0 >= 0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0x7FF8000000000012 : f64
  memref.global @m2 : memref<3xf64> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]>
  util.global private mutable @g3 = 65 : index
  util.initializer {
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<2x?xindex>
    %transpose = memref.transpose %alloc (d0, d1) -> (d0, d1) : memref<2x?xindex> to memref<2x?xindex, strided<[?, 1]>>
    util.return
  }
  memref.global "private" constant @m5 : memref<1x2xf64> = dense<[[1.000000e+01, 1.300000e+01]]>
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<[[10, 11]]>
  memref.global "private" constant @m7 : memref<2x1xf64> = dense<[[0xFFF8000000000000], [0x7FF0000000000000]]>
  func.func @f4(%arg0: f64, %arg1: index, %arg2: vector<3x1x4xindex>, %arg3: memref<3xf64>, %arg4: memref<3xindex>) -> (f64, index, index, f64, index, vector<1x2xf64>, f64, vector<3x1x2xi1>, vector<3x1x2xf64>, vector<1x4xi32>, index, f64) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %g3 = util.global.load @g3 : index
    %c-1 = arith.constant -1 : index
    %c10 = arith.constant 10 : index
    %0 = arith.cmpi uge, %c-1, %c10 : index
    %c1 = arith.constant 1 : index
    %alloca = memref.alloca(%c1) : memref<?x2xf64>
    %1 = memref.get_global @m5 : memref<1x2xf64>
    memref.copy %1, %alloca : memref<1x2xf64> to memref<?x2xf64>
    %c0 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %2 = arith.andi %arg1, %c15 : index
    %3 = affine.min #map(%2)
    memref.store %arg0, %alloca[%c0, %3] : memref<?x2xf64>
    %c0_0 = arith.constant 0 : index
    %cst = arith.constant 0xFFF0000000000000 : f64
    memref.store %cst, %alloca[%c0_0, %3] : memref<?x2xf64>
    %4 = math.roundeven %g1 fastmath<nnan,ninf> : f64
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %5 = memref.load %alloca[%c0_1, %c1_2] : memref<?x2xf64>
    %cst_3 = arith.constant 0x7FF800000000000F : f64
    %6 = math.roundeven %cst_3 : f64
    %cst_4 = arith.constant dense<4294967295> : vector<1x4xindex>
    %7 = vector.insert %arg1, %cst_4 [0, 1] : index into vector<1x4xindex>
    %8 = vector.multi_reduction <maxsi>, %arg2, %7 [0] : vector<3x1x4xindex> to vector<1x4xindex>
    %c1_5 = arith.constant 1 : index
    %dim = memref.dim %alloca, %c1_5 : memref<?x2xf64>
    %c1_6 = arith.constant 1 : index
    %c15_7 = arith.constant 15 : index
    %9 = arith.andi %dim, %c15_7 : index
    %10 = affine.min #map1(%9)
    %c1_8 = arith.constant 1 : index
    %subview = memref.subview %alloca[0, %10] [1, %c1_8] [%c1_6, 1] : memref<?x2xf64> to memref<1x?xf64, strided<[?, 1], offset: ?>>
    %11 = math.absf %arg0 : f64
    %cst_9 = arith.constant dense<3.9879122696427924E-29> : vector<1x2xf64>
    %12 = vector.broadcast %cst_9 : vector<1x2xf64> to vector<3x1x2xf64>
    %alloc = memref.alloc() : memref<1x2xindex>
    %13 = memref.get_global @m6 : memref<1x2xindex>
    memref.copy %13, %alloc : memref<1x2xindex> to memref<1x2xindex>
    %14 = math.isnan %11 : f64
    %15 = arith.fptosi %12 : vector<3x1x2xf64> to vector<3x1x2xi1>
    %cst_10 = arith.constant -1.270000e+02 : f64
    util.global.store %cst_10, @g1 : f64
    %cst_11 = arith.constant 0x7FF4000000000000 : f64
    %16 = math.absf %cst_11 : f64
    %c1_12 = arith.constant 1 : index
    %subview_13 = memref.subview %alloc[0, 0] [1, 1] [1, %c1_12] : memref<1x2xindex> to memref<1xindex, strided<[2]>>
    %c1_14 = arith.constant 1 : index
    %subview_15 = memref.subview %subview_13[0] [1] [%c1_14] : memref<1xindex, strided<[2]>> to memref<index, strided<[]>>
    %cst_16 = arith.constant dense<0xFFF8000000000012> : vector<1x2xf64>
    %17 = arith.minimumf %cst_9, %cst_16 : vector<1x2xf64>
    %18 = memref.get_global @m2 : memref<3xf64>
    %19 = memref.load %18[%dim] : memref<3xf64>
    %g1_17 = util.global.load @g1 : f64
    %20 = memref.load %subview_15[] : memref<index, strided<[]>>
    %c65535 = arith.constant 65535 : index
    %c2124284201554683735 = arith.constant 2124284201554683735 : index
    %21 = arith.muli %c65535, %c2124284201554683735 overflow<nsw> : index
    %22 = vector.bitcast %17 : vector<1x2xf64> to vector<1x4xi32>
    %alloc_18 = memref.alloc() : memref<2x1xf64>
    %23 = memref.get_global @m7 : memref<2x1xf64>
    memref.copy %23, %alloc_18 : memref<2x1xf64> to memref<2x1xf64>
    %c0_19 = arith.constant 0 : index
    memref.store %g1, %alloc_18[%10, %c0_19] : memref<2x1xf64>
    %c2 = arith.constant 2 : index
    %alloc_20 = memref.alloc(%c2) : memref<?x1xf64>
    affine.for %arg5 = 1 to 2 {
      affine.for %arg6 = 0 to 1 {
        %39 = affine.load %alloc_18[%arg5, %arg6] : memref<2x1xf64>
        %40 = affine.load %alloc_20[%arg5, %arg6] : memref<?x1xf64>
        %41 = arith.index_cast %arg6 : index to i32
        %42 = arith.sitofp %41 : i32 to f64
        %43 = index.mins %20, %arg6
        %44 = arith.index_cast %43 : index to i32
        %45 = arith.sitofp %44 : i32 to f64
        %46 = arith.addf %45, %42 : f64
        %47 = arith.addf %46, %40 : f64
        %48 = arith.addf %47, %39 : f64
        affine.store %48, %alloc_20[1, %arg6 floordiv 2] : memref<?x1xf64>
      }
    }
    affine.for %arg5 = 0 to 2 {
      affine.for %arg6 = 0 to 1 step 2 {
        %39 = affine.load %alloc_20[%arg5, %arg6 floordiv 2] : memref<?x1xf64>
        %40 = arith.index_cast %arg5 : index to i32
        %41 = arith.sitofp %40 : i32 to f64
        %42 = arith.addf %41, %39 : f64
        affine.store %42, %alloc_20[%arg5, %arg6] : memref<?x1xf64>
      }
    }
    affine.for %arg5 = 0 to 2 {
      affine.for %arg6 = 0 to 1 {
        %39 = affine.load %alloc_20[%arg5, %arg6] : memref<?x1xf64>
        %40 = affine.load %alloc_18[1, %arg6] : memref<2x1xf64>
        %41 = arith.index_cast %arg6 : index to i32
        %42 = arith.sitofp %41 : i32 to f64
        %43 = arith.muli %arg6, %arg5 : index
        %44 = arith.index_cast %43 : index to i1
        %45 = arith.uitofp %44 : i1 to f64
        %46 = arith.addf %45, %42 : f64
        %47 = arith.addf %46, %40 : f64
        %48 = arith.addf %47, %39 : f64
        affine.store %48, %alloc_20[%arg5, %arg6] : memref<?x1xf64>
      }
    }
    %24 = math.roundeven %12 fastmath<nsz> : vector<3x1x2xf64>
    %25 = vector.broadcast %14 : i1 to vector<3x1x2xi1>
    %26 = arith.addi %15, %25 : vector<3x1x2xi1>
    %cst_21 = arith.constant dense<false> : vector<3x1x2xi1>
    %27 = arith.addi %26, %cst_21 : vector<3x1x2xi1>
    %c0_22 = arith.constant 0 : index
    %28 = memref.load %alloc_20[%10, %c0_22] : memref<?x1xf64>
    %29 = math.sqrt %cst_9 : vector<1x2xf64>
    %30 = math.roundeven %11 : f64
    %c2_23 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    cf.cond_br %0, ^bb1(%c2_23 : index), ^bb1(%c3 : index)
  ^bb1(%31: index):  // 2 preds: ^bb0, ^bb0
    %c1_24 = arith.constant 1 : index
    cf.br ^bb2(%c1_24 : index)
  ^bb2(%32: index):  // pred: ^bb1
    %33:4 = affine.if #set(%3) -> (f64, index, index, f64) {
      %cst_25 = arith.constant -2.500000e+00 : f64
      %39:3 = affine.for %arg5 = max #map2()[%10] to 1 iter_args(%arg6 = %32, %arg7 = %arg1, %arg8 = %cst_25) -> (index, index, f64) {
        %cst_27 = arith.constant 1.000000e+00 : f64
        %cst_28 = arith.constant 6.000000e+00 : f64
        %40 = math.clampf %30 to [%cst_27, %cst_28] fastmath<nsz> : f64
        affine.yield %arg7, %arg6, %40 : index, index, f64
      }
      %cst_26 = arith.constant 0x7FF8000000000000 : f64
      affine.yield %39#2, %39#1, %39#0, %cst_26 : f64, index, index, f64
    } else {
      %c1_25 = arith.constant 1 : index
      %dim_26 = memref.dim %subview, %c1_25 : memref<1x?xf64, strided<[?, 1], offset: ?>>
      %c1_27 = arith.constant 1 : index
      %subview_28 = memref.subview %subview[0, 0] [1, 1] [%c1_27, 2] : memref<1x?xf64, strided<[?, 1], offset: ?>> to memref<1x1xf64, strided<[?, 2], offset: ?>>
      %c1_29 = arith.constant 1 : index
      %subview_30 = memref.subview %subview_28[0, 0] [%c1_29, 1] [1, 1] : memref<1x1xf64, strided<[?, 2], offset: ?>> to memref<?xf64, strided<[?], offset: ?>>
      %subview_31 = memref.subview %subview_30[0] [1] [1] : memref<?xf64, strided<[?], offset: ?>> to memref<1xf64, strided<[?], offset: ?>>
      %c0_32 = arith.constant 0 : index
      %39 = memref.load %subview_31[%c0_32] : memref<1xf64, strided<[?], offset: ?>>
      affine.yield %g1_17, %dim_26, %g3, %39 : f64, index, index, f64
    }
    %34 = arith.addf %33#0, %16 : f64
    %35 = arith.addf %34, %6 : f64
    %36 = arith.addf %33#3, %5 : f64
    %37 = arith.addf %36, %4 : f64
    %38 = arith.xori %31, %g0 : index
    return %37, %33#2, %33#1, %35, %38, %29, %28, %27, %24, %22, %21, %19 : f64, index, index, f64, index, vector<1x2xf64>, f64, vector<3x1x2xi1>, vector<3x1x2xf64>, vector<1x4xi32>, index, f64
  }
}
