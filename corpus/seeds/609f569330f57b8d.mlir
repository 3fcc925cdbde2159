#map = affine_map<(d0) -> (0)>
#map1 = affine_map<(d0) -> (d0, 1)>
#map2 = affine_map<()[s0, s1] -> (s0 mod 5 + s1 - 1 - 8, s1)>
module {
  util.global private @g0 : index
  util.global private @g1 = 4742864027348418396 : index
  memref.global "private" @m2 : memref<1x2xf64> = dense<[[0.000000e+00, -1.000000e+00]]>
  util.global private mutable @g3 : index
  memref.global "private" constant @m4 : memref<1x2xindex> = dense<[[-4742864027348418397, -2]]>
  util.initializer {
    %g1 = util.global.load @g1 : index
    %cst = arith.constant 0.000000e+00 : f64
    %0 = arith.truncf %cst : f64 to f16
    %1 = arith.extf %0 : f16 to f64
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c1, %c2) : memref<?x?xindex>
    %2 = memref.get_global @m4 : memref<1x2xindex>
    memref.copy %2, %alloc : memref<1x2xindex> to memref<?x?xindex>
    %c16 = arith.constant 16 : index
    %3 = affine.load %alloc[0, %c16 - 16] : memref<?x?xindex>
    util.global.store %g1, @g3 : index
    util.return
  }
  memref.global "private" constant @m5 : memref<5xindex> = dense<[-3, -4, -5, -6, -7]>
  memref.global "private" constant @m7 : memref<6xindex> = dense<[0, 2, 3, 4, 5, 6]>
  memref.global "private" constant @m8 : memref<6x4xf64> = dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, -1.7976931348623157E+308], [1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01], [1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01], [2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01], [3.000000e+01, 3.100000e+01, 3.200000e+01, 3.300000e+01]]>
  memref.global "private" constant @m9 : memref<2xf64> = dense<[1.000000e+00, -0.000000e+00]>
  memref.global "private" constant @m10 : memref<3xf64> = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]>
  memref.global "private" constant @m11 : memref<3xf64> = dense<[0.000000e+00, -1.000000e+00, -2.000000e+00]>
  func.func @f6(%arg0: f64, %arg1: index, %arg2: index, %arg3: i1, %arg4: vector<1x2xf64>) -> (memref<1x2xindex>, f64, f64, index, index, vector<3xf64>, index, index, vector<1x2xf64>, vector<5xindex>, f16, vector<1x2xf64>, index) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : index
    %g3 = util.global.load @g3 : index
    %alloc = memref.alloc() : memref<6xindex>
    %0 = memref.get_global @m7 : memref<6xindex>
    memref.copy %0, %alloc : memref<6xindex> to memref<6xindex>
    affine.for %arg5 = 0 to 5 {
      %49 = affine.load %alloc[-%arg5 + 5] : memref<6xindex>
      %cst_28 = arith.constant 1.000000e+00 : f64
      %50 = math.ceil %cst_28 : f64
      %51 = math.log10 %50 : f64
      %cst_29 = arith.constant 0x7FF8000000000000 : f64
      %52 = arith.cmpf olt, %51, %cst_29 : f64
      %53 = arith.index_cast %52 : i1 to index
      %54 = arith.xori %53, %arg5 : index
      %55 = arith.addi %54, %49 : index
      %56 = arith.addi %55, %arg5 : index
      %57 = arith.xori %56, %g1 : index
      %58 = arith.xori %57, %g3 : index
      affine.store %58, %alloc[-%arg5 + 5] : memref<6xindex>
    }
    %c3 = arith.constant 3 : index
    %1 = memref.load %alloc[%c3] : memref<6xindex>
    %c3_0 = arith.constant 3 : index
    %c-1 = arith.constant -1 : index
    %2 = vector.transfer_read %alloc[%c3_0], %c-1 {in_bounds = [true], permutation_map = #map} : memref<6xindex>, vector<2xindex>
    %c15 = arith.constant 15 : index
    %3 = arith.andi %g0, %c15 : index
    %4 = affine.min #map1(%3)
    %cst = arith.constant dense<[-1, -2, -1, 0, 9223372036854775807]> : vector<5xindex>
    %5 = vector.insert %arg2, %cst [3] : index into vector<5xindex>
    vector.store %5, %alloc[%4] : memref<6xindex>, vector<5xindex>
    %c7 = arith.constant 7 : index
    %6 = arith.andi %g1, %c7 : index
    %c-1_1 = arith.constant -1 : index
    %7 = arith.addi %6, %c-1_1 : index
    %8 = vector.create_mask %7 : vector<5xi1>
    %9 = vector.bitcast %8 : vector<5xi1> to vector<5xi1>
    %cst_2 = arith.constant dense<-1.000000e+00> : vector<1x2xf64>
    %cst_3 = arith.constant dense<-1.000000e+00> : vector<1x2xf64>
    %10 = math.clampf %arg4 to [%cst_2, %cst_3] fastmath<nnan,ninf,nsz> : vector<1x2xf64>
    %11 = memref.get_global @m5 : memref<5xindex>
    %c0 = arith.constant 0 : index
    %12 = memref.load %11[%c0] : memref<5xindex>
    %cst_4 = arith.constant 0xFFF0000000000063 : f64
    %13 = arith.truncf %cst_4 : f64 to f16
    %14 = arith.andi %arg2, %12 : index
    %15 = memref.load %alloc[%4] : memref<6xindex>
    %16 = vector.extract_strided_slice %5 {offsets = [0], sizes = [5], strides = [1]} : vector<5xindex> to vector<5xindex>
    %17 = math.expm1 %arg4 : vector<1x2xf64>
    %18 = arith.cmpi sle, %arg1, %arg2 : index
    %19 = index.casts %18 : i1 to index
    %c3_5 = arith.constant 3 : index
    %20 = arith.minui %19, %c3_5 : index
    %cst_6 = arith.constant dense<0xC1E0000000000000> : vector<3xf64>
    %cst_7 = arith.constant dense<[1.000000e+01, 0.000000e+00, 0.000000e+00]> : vector<3xf64>
    cf.cond_br %arg3, ^bb1(%20, %cst_6 : index, vector<3xf64>), ^bb2(%20, %cst_7 : index, vector<3xf64>)
  ^bb1(%21: index, %22: vector<3xf64>):  // pred: ^bb0
    %c0_8 = arith.constant 0 : index
    %23 = arith.cmpi ne, %21, %c0_8 : index
    %24 = arith.andi %23, %18 : i1
    %c1 = arith.constant 1 : index
    %25 = arith.subi %21, %c1 : index
    cf.cond_br %24, ^bb2(%25, %22 : index, vector<3xf64>), ^bb3(%22 : vector<3xf64>)
  ^bb2(%26: index, %27: vector<3xf64>):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg3, ^bb3(%27 : vector<3xf64>), ^bb3(%27 : vector<3xf64>)
  ^bb3(%28: vector<3xf64>):  // 3 preds: ^bb1, ^bb2, ^bb2
    %c-2 = arith.constant -2 : index
    %29 = arith.shrsi %19, %c-2 : index
    %alloc_9 = memref.alloc() : memref<2xf64>
    %30 = memref.get_global @m9 : memref<2xf64>
    memref.copy %30, %alloc_9 : memref<2xf64> to memref<2xf64>
    %c0_10 = arith.constant 0 : index
    memref.store %arg0, %alloc_9[%c0_10] : memref<2xf64>
    %cast = memref.cast %alloc_9 : memref<2xf64> to memref<?xf64>
    %c4294967297 = arith.constant 4294967297 : index
    %31:2 = affine.for %arg5 = 0 to 9 step 3 iter_args(%arg6 = %cast, %arg7 = %c4294967297) -> (memref<?xf64>, index) {
      %c6 = arith.constant 6 : index
      %alloc_28 = memref.alloc(%c6) : memref<?x4xf64>
      %49 = memref.get_global @m8 : memref<6x4xf64>
      memref.copy %49, %alloc_28 : memref<6x4xf64> to memref<?x4xf64>
      %c5 = arith.constant 5 : index
      %c2 = arith.constant 2 : index
      memref.store %arg0, %alloc_28[%c5, %c2] : memref<?x4xf64>
      %collapse_shape = memref.collapse_shape %alloc_28 [[0, 1]] : memref<?x4xf64> into memref<?xf64>
      %c0_29 = arith.constant 0 : index
      affine.yield %collapse_shape, %c0_29 : memref<?xf64>, index
    }
    %c0_11 = arith.constant 0 : index
    %dim = memref.dim %31#0, %c0_11 : memref<?xf64>
    %c1_12 = arith.constant 1 : index
    %32 = arith.cmpi sge, %dim, %c1_12 : index
    %33 = scf.if %32 -> (vector<3xf64>) {
      %c0_28 = arith.constant 0 : index
      %c0_29 = arith.constant 0 : index
      %49 = vector.create_mask %c0_29 : vector<3xi1>
      %50 = vector.mask %49 { vector.transfer_read %31#0[%c0_28], %arg0 : memref<?xf64>, vector<3xf64> } : vector<3xi1> -> vector<3xf64>
      scf.yield %50 : vector<3xf64>
    } else {
      scf.yield %28 : vector<3xf64>
    }
    %c0_13 = arith.constant 0 : index
    %c-1_14 = arith.constant -1 : index
    %34 = arith.addi %c0_13, %c-1_14 : index
    %c0_15 = arith.constant 0 : index
    %dim_16 = memref.dim %11, %c0_15 : memref<5xindex>
    %c0_17 = arith.constant 0 : index
    %35 = arith.cmpi ne, %dim_16, %c0_17 : index
    %36 = scf.if %35 -> (index) {
      %49 = arith.ceildivsi %g0, %dim_16 : index
      scf.yield %49 : index
    } else {
      %c-2844931239058441650 = arith.constant -2844931239058441650 : index
      scf.yield %c-2844931239058441650 : index
    }
    %37 = affine.max #map2()[%36, %7]
    %38 = memref.get_global @m5 : memref<5xindex>
    %c3_18 = arith.constant 3 : index
    %39 = memref.load %38[%c3_18] : memref<5xindex>
    %alloca = memref.alloca() : memref<1x2xindex>
    %c0_19 = arith.constant 0 : index
    %c1_20 = arith.constant 1 : index
    memref.store %37, %alloca[%c0_19, %c1_20] : memref<1x2xindex>
    %40 = math.log %arg0 fastmath<ninf> : f64
    %true = arith.constant true
    %alloc_21 = memref.alloc() : memref<3xf64>
    %41 = memref.get_global @m10 : memref<3xf64>
    memref.copy %41, %alloc_21 : memref<3xf64> to memref<3xf64>
    %c1_22 = arith.constant 1 : index
    memref.store %40, %alloc_21[%c1_22] : memref<3xf64>
    %c3_23 = arith.constant 3 : index
    %alloc_24 = memref.alloc(%c3_23) : memref<?xf64>
    %42 = memref.get_global @m11 : memref<3xf64>
    memref.copy %42, %alloc_24 : memref<3xf64> to memref<?xf64>
    %cast_25 = memref.cast %alloc_24 : memref<?xf64> to memref<3xf64>
    cf.cond_br %true, ^bb4(%alloc_21 : memref<3xf64>), ^bb4(%cast_25 : memref<3xf64>)
  ^bb4(%43: memref<3xf64>):  // 2 preds: ^bb3, ^bb3
    %c0_26 = arith.constant 0 : index
    %44 = memref.load %43[%c0_26] : memref<3xf64>
    cf.br ^bb5(%arg0 : f64)
  ^bb5(%45: f64):  // pred: ^bb4
    %alloc_27 = memref.alloc() : memref<1x2xindex>
    memref.copy %alloca, %alloc_27 : memref<1x2xindex> to memref<1x2xindex>
    %46 = arith.xori %39, %15 : index
    %47 = arith.xori %46, %14 : index
    %48 = arith.addi %47, %1 : index
    return %alloc_27, %45, %44, %48, %34, %33, %31#1, %29, %17, %16, %13, %10, %dim_16 : memref<1x2xindex>, f64, f64, index, index, vector<3xf64>, index, index, vector<1x2xf64>, vector<5xindex>, f16, vector<1x2xf64>, index
  }
}
