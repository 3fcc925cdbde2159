#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<(d0) -> (4, d0)>
#map2 = affine_map<(d0) -> (d0 - 3, d0 mod 2)>
#map3 = affine_map<(d0) -> (d0, 2)>
module {
  util.global private mutable @g0 = 1 : index
  memref.global "private" @m1 : memref<2x1xindex> = uninitialized
  memref.global "private" constant @m2 : memref<3xf64> = dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00]>
  memref.global "private" constant @m3 : memref<1x2xf64> = dense<[[0x7FF8000000000028, 9.000000e+00]]>
  memref.global constant @m4 : memref<1x2xf64> = dense<[[0x7FF8000000000082, -1.000000e+00]]>
  memref.global "private" constant @m6 : memref<3xf64> = dense<[1.000000e+00, 0.000000e+00, -1.2929533459589521E+126]>
  memref.global "private" constant @m7 : memref<5xindex> = dense<-2>
  memref.global "private" constant @m8 : memref<4xf64> = dense<[1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index) -> (f64, f64, index, f64, memref<4xf64>, vector<7xindex>, index, f64, index, vector<2xf64>, f64, memref<?xf64, strided<[1], offset: ?>>) attributes {no_inline} {
    %g0 = util.global.load @g0 : index
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<?xf64>
    %0 = memref.get_global @m6 : memref<3xf64>
    memref.copy %0, %alloc : memref<3xf64> to memref<?xf64>
    %c1 = arith.constant 1 : index
    %1 = arith.minui %g0, %c1 : index
    %cst = arith.constant dense<[-3.000000e+00, -4.000000e+00]> : vector<2xf64>
    vector.store %cst, %alloc[%1] : memref<?xf64>, vector<2xf64>
    %c63 = arith.constant 63 : index
    %2 = arith.andi %arg1, %c63 : index
    %3 = arith.shrsi %arg2, %2 : index
    %subview = memref.subview %alloc[0] [3] [1] : memref<?xf64> to memref<3xf64, strided<[1]>>
    %c0 = arith.constant 0 : index
    %c3_0 = arith.constant 3 : index
    %4 = arith.remui %arg2, %c3_0 : index
    %subview_1 = memref.subview %subview[%c0] [%4] [1] : memref<3xf64, strided<[1]>> to memref<?xf64, strided<[1], offset: ?>>
    %cst_2 = arith.constant 1.000000e+01 : f64
    %5 = math.trunc %cst_2 fastmath<nnan> : f64
    %6 = arith.truncf %cst fastmath<nsz> : vector<2xf64> to vector<2xf16>
    %7 = arith.extf %6 fastmath<nsz> : vector<2xf16> to vector<2xf64>
    %8 = arith.index_cast %arg2 : index to i1
    %9 = arith.index_castui %8 : i1 to index
    %c0_3 = arith.constant 0 : index
    %10 = index.sub %9, %c0_3
    %c0_4 = arith.constant 0 : index
    %11 = arith.cmpi eq, %arg1, %c0_4 : index
    cf.cond_br %11, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%3 : index)
  ^bb2:  // pred: ^bb0
    %12 = arith.ceildivsi %10, %arg1 : index
    cf.br ^bb3(%12 : index)
  ^bb3(%13: index):  // 2 preds: ^bb1, ^bb2
    %14 = arith.addi %13, %g0 : index
    %c1_5 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %15 = arith.andi %c1_5, %c-1 : index
    %c-1_6 = arith.constant -1 : index
    %16 = arith.andi %15, %c-1_6 : index
    %c3_7 = arith.constant 3 : index
    %alloca = memref.alloca(%c3_7) : memref<?xf64>
    memref.copy %alloc, %alloca : memref<?xf64> to memref<?xf64>
    %c0_8 = arith.constant 0 : index
    %dim = memref.dim %alloca, %c0_8 : memref<?xf64>
    %alloc_9 = memref.alloc(%dim) : memref<?xf64>
    memref.copy %alloca, %alloc_9 : memref<?xf64> to memref<?xf64>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %17 = index.sub %16, %c-9223372036854775808
    %c5 = arith.constant 5 : index
    %18 = arith.subi %17, %c5 overflow<nsw> : index
    %19 = memref.get_global @m1 : memref<2x1xindex>
    %c1_10 = arith.constant 1 : index
    %c0_11 = arith.constant 0 : index
    %20 = memref.load %19[%c1_10, %c0_11] : memref<2x1xindex>
    %21 = memref.get_global @m3 : memref<1x2xf64>
    %c0_12 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %22 = arith.andi %14, %c15 : index
    %23 = affine.min #map(%22)
    %24 = memref.load %21[%c0_12, %23] : memref<1x2xf64>
    %cst_13 = arith.constant -0.000000e+00 : f64
    %25 = math.sqrt %cst_13 : f64
    %alloc_14 = memref.alloc() : memref<5xindex>
    %26 = memref.get_global @m7 : memref<5xindex>
    memref.copy %26, %alloc_14 : memref<5xindex> to memref<5xindex>
    %c15_15 = arith.constant 15 : index
    %27 = arith.andi %14, %c15_15 : index
    %28 = affine.min #map1(%27)
    memref.store %20, %alloc_14[%28] : memref<5xindex>
    %alloc_16 = memref.alloc() : memref<5xindex>
    memref.copy %alloc_14, %alloc_16 : memref<5xindex> to memref<5xindex>
    affine.for %arg3 = 0 to 4 {
      %43 = affine.load %alloc_16[%arg3 + 1] : memref<5xindex>
      %44 = affine.load %alloc_14[%arg3 + 1] : memref<5xindex>
      %45 = arith.xori %44, %43 : index
      affine.store %45, %alloc_14[-%arg3 + 3] : memref<5xindex>
    }
    %29 = affine.max #map2(%1)
    %c0_17 = arith.constant 0 : index
    %subview_18 = memref.subview %alloc_14[%c0_17] [5] [1] : memref<5xindex> to memref<5xindex, strided<[1], offset: ?>>
    %c1_19 = arith.constant 1 : index
    %c15_20 = arith.constant 15 : index
    %30 = arith.andi %29, %c15_20 : index
    %31 = affine.min #map3(%30)
    %c0_21 = arith.constant 0 : index
    %c0_22 = arith.constant 0 : index
    %32 = affine.linearize_index disjoint [%c1_19, %31, %c0_21, %c0_22] by (3, 1, 1) : index
    %33 = vector.constant_mask [1] : vector<7xi1>
    %34 = vector.mask %33 { vector.transfer_read %subview_18[%31], %28 : memref<5xindex, strided<[1], offset: ?>>, vector<7xindex> } : vector<7xi1> -> vector<7xindex>
    %subview_23 = memref.subview %alloc_9[1] [2] [1] : memref<?xf64> to memref<2xf64, strided<[1], offset: 1>>
    %c1_24 = arith.constant 1 : index
    %35 = memref.load %subview_23[%c1_24] : memref<2xf64, strided<[1], offset: 1>>
    %alloc_25 = memref.alloc() : memref<4xf64>
    %36 = memref.get_global @m8 : memref<4xf64>
    memref.copy %36, %alloc_25 : memref<4xf64> to memref<4xf64>
    affine.for %arg3 = 0 to 4 {
      %43 = affine.load %alloc_25[%arg3] : memref<4xf64>
      %44 = affine.load %alloc_25[%arg3] : memref<4xf64>
      %c-1_34 = arith.constant -1 : index
      %c16384 = arith.constant 16384 : index
      %45 = index.add %c-1_34, %c16384
      %46 = arith.index_cast %45 : index to i32
      %47 = arith.sitofp %46 : i32 to f64
      %48 = arith.addf %47, %44 : f64
      %49 = arith.addf %48, %43 : f64
      %50 = arith.addf %49, %35 : f64
      affine.store %50, %alloc_25[%arg3] : memref<4xf64>
    }
    %cst_26 = arith.constant 8.2482456711475539E+102 : f64
    %37 = arith.divf %cst_26, %25 : f64
    %cst_27 = arith.constant dense<[-3.000000e+00, 0.000000e+00]> : vector<2xf64>
    vector.store %cst_27, %alloc_25[%1] : memref<4xf64>, vector<2xf64>
    %cst_28 = arith.constant 1.500000e+00 : f64
    %cst_29 = arith.constant 1.000000e+00 : f64
    %38 = math.copysign %cst_28, %cst_29 : f64
    %39 = arith.index_cast %17 : index to i1
    %40 = arith.index_castui %39 : i1 to index
    %41 = math.copysign %38, %cst_28 : f64
    %c0_30 = arith.constant 0 : index
    %dim_31 = memref.dim %alloc_25, %c0_30 : memref<4xf64>
    %c2_i32 = arith.constant 2 : i32
    %42 = math.fpowi %arg0, %c2_i32 : f64, i32
    %alloc_32 = memref.alloc() : memref<2x4xindex>
    %c4 = arith.constant 4 : index
    %alloc_33 = memref.alloc(%c4) : memref<2x?xindex>
    affine.for %arg3 = 0 to 2 {
      affine.for %arg4 = 0 to 4 {
        %43 = affine.load %alloc_32[%arg3, %arg4 floordiv 2] : memref<2x4xindex>
        %44 = affine.load %alloc_32[%arg3, 3] : memref<2x4xindex>
        %cst_34 = arith.constant 1.500000e+00 : f64
        %cst_35 = arith.constant 2.000000e+00 : f64
        %cst_36 = arith.constant 7.000000e+00 : f64
        %45 = math.clampf %cst_34 to [%cst_35, %cst_36] : f64
        %cst_37 = arith.constant -1.2929533459589521E+126 : f64
        %46 = arith.truncf %cst_37 toward_zero : f64 to f16
        %47 = arith.extf %46 fastmath<ninf,nsz> : f16 to f64
        %48 = math.sqrt %46 : f16
        %cst_38 = arith.constant 2.000000e+00 : f16
        %49 = arith.cmpf olt, %48, %cst_38 : f16
        %50 = arith.index_cast %49 : i1 to index
        %cst_39 = arith.constant -1.000000e+00 : f64
        %51 = arith.cmpf olt, %47, %cst_39 : f64
        %52 = arith.index_cast %51 : i1 to index
        %cst_40 = arith.constant 0.000000e+00 : f64
        %53 = arith.cmpf olt, %45, %cst_40 : f64
        %54 = arith.index_cast %53 : i1 to index
        %55 = arith.xori %54, %52 : index
        %56 = arith.xori %55, %50 : index
        %57 = arith.addi %56, %arg4 : index
        %58 = arith.xori %57, %44 : index
        %59 = arith.xori %58, %43 : index
        %60 = arith.addi %59, %arg4 : index
        %61 = arith.xori %60, %dim_31 : index
        affine.store %61, %alloc_33[%arg3, %arg4] : memref<2x?xindex>
      }
    }
    return %42, %41, %40, %37, %alloc_25, %34, %32, %24, %18, %7, %5, %subview_1 : f64, f64, index, f64, memref<4xf64>, vector<7xindex>, index, f64, index, vector<2xf64>, f64, memref<?xf64, strided<[1], offset: ?>>
  }
}
