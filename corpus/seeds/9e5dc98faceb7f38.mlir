#map = affine_map<(d0) -> (1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1, 0)>
#map2 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map3 = affine_map<(d0) -> (10, d0 mod 3)>
#map4 = affine_map<(d0) -> (d0, 1)>
#map5 = affine_map<(d0)[s0] -> (d0 + s0, d0 floordiv 2)>
#map6 = affine_map<(d0, d1) -> (d1, 0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = -9223372036854775808 : index
  util.initializer {
    %g0 = util.global.load @g0 : index
    %cst = arith.constant dense<[0.000000e+00, 3.000000e+00, 6.000000e+00]> : vector<3xf64>
    %cst_0 = arith.constant 2.845204307450029E+153 : f64
    %0 = vector.insert %cst_0, %cst [1] : f64 into vector<3xf64>
    %1 = math.isinf %0 : vector<3xf64>
    util.global.store %g0, @g1 : index
    util.return
  }
  memref.global "private" @m2 : memref<1x2xindex> = uninitialized
  memref.global "private" constant @m3 : memref<1x2xindex> = dense<[[0, -1]]>
  memref.global "private" constant @m4 : memref<3xindex> = dense<-9223372036854775808>
  memref.global "private" constant @m6 : memref<4x4xindex> = dense<2>
  memref.global "private" constant @m8 : memref<1x2xindex> = dense<[[10, 65]]>
  util.func private @f7(%arg0: index, %arg1: vector<4xindex>) -> (index, i64, index) {
    %c1 = arith.constant 1 : index
    %alloca = memref.alloca(%c1) : memref<?x2xindex>
    %0 = memref.get_global @m8 : memref<1x2xindex>
    memref.copy %0, %alloca : memref<1x2xindex> to memref<?x2xindex>
    %c0 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %1 = arith.andi %arg0, %c15 : index
    %2 = affine.min #map(%1)
    memref.store %2, %alloca[%c0, %2] : memref<?x2xindex>
    %3 = memref.load %alloca[%c0, %2] : memref<?x2xindex>
    %cst = arith.constant 0.000000e+00 : f64
    %4 = arith.bitcast %cst : f64 to i64
    %c0_0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %5 = memref.load %alloca[%c0_0, %c1_1] : memref<?x2xindex>
    util.return %5, %4, %3 : index, i64, index
  }
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: f64, %arg4: vector<3x3xf64>, %arg5: vector<3x3xf64>, %arg6: memref<1x?xf64, strided<[?, 1], offset: ?>>, %arg7: vector<4xindex>) -> (index, vector<3x2xf64>, index, vector<1x2xindex>, index, i64, index, vector<3x3xf64>, vector<2x2xindex>, vector<1xindex>, vector<3xi1>) {
    %g0 = util.global.load @g0 : index
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) : memref<1x?xindex>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.transfer_read %alloc[%c0, %c0_0], %arg2 {in_bounds = [false, false, true], permutation_map = #map1} : memref<1x?xindex>, vector<1x2x2xindex>
    %c0_1 = arith.constant 0 : index
    %1 = arith.cmpi sgt, %arg2, %c0_1 : index
    %2:2 = scf.if %1 -> (index, f64) {
      %61 = affine.apply #map2(%arg1)[%arg2]
      %cst_41 = arith.constant -1.000000e+00 : f64
      scf.yield %61, %cst_41 : index, f64
    } else {
      %cst_41 = arith.constant 0x7FF8000000000000 : f64
      scf.yield %arg2, %cst_41 : index, f64
    }
    %3 = memref.get_global @m4 : memref<3xindex>
    %c1 = arith.constant 1 : index
    %4 = memref.load %3[%c1] : memref<3xindex>
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %5 = arith.andi %2#0, %c1_3 : index
    %c1_4 = arith.constant 1 : index
    %6 = vector.transfer_read %alloc[%c0_2, %5], %c1_4 {in_bounds = [true, false]} : memref<1x?xindex>, vector<1x2xindex>
    vector.transfer_write %6, %alloc[%c0_2, %5] {in_bounds = [true, false]} : vector<1x2xindex>, memref<1x?xindex>
    %7 = memref.get_global @m3 : memref<1x2xindex>
    %c0_5 = arith.constant 0 : index
    %8 = memref.load %7[%c0_5, %5] : memref<1x2xindex>
    %c3 = arith.constant 3 : index
    %9 = vector.create_mask %c3 : vector<3xi1>
    %c31 = arith.constant 31 : index
    %10 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %11 = arith.subi %10, %c12 : index
    %12 = affine.for %arg8 = -2 to min #map3(%11) step 3 iter_args(%arg9 = %arg5) -> (vector<3x3xf64>) {
      affine.yield %arg9 : vector<3x3xf64>
    }
    %13 = math.tan %2#1 : f64
    %cst = arith.constant dense<[10, 31, 16]> : vector<3xindex>
    %14 = vector.insert %5, %cst [0] : index into vector<3xindex>
    %15 = vector.extract_strided_slice %14 {offsets = [2], sizes = [1], strides = [1]} : vector<3xindex> to vector<1xindex>
    %alloca = memref.alloca() : memref<1x2xindex>
    memref.copy %alloc, %alloca : memref<1x?xindex> to memref<1x2xindex>
    %c0_6 = arith.constant 0 : index
    %c1_7 = arith.constant 1 : index
    memref.store %2#0, %alloca[%c0_6, %c1_7] : memref<1x2xindex>
    %c0_8 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %16 = arith.andi %arg1, %c15 : index
    %17 = affine.min #map4(%16)
    memref.store %17, %alloca[%c0_8, %17] : memref<1x2xindex>
    %18 = vector.transpose %0, [1, 2, 0] : vector<1x2x2xindex> to vector<2x2x1xindex>
    %19 = vector.shape_cast %18 : vector<2x2x1xindex> to vector<2x2xindex>
    %c0_9 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %c1_10 = arith.constant 1 : index
    %c-1_11 = arith.constant -1 : index
    %subview = memref.subview %alloca[%c0_9, %c1_10] [1, 2] [%c-1, %c-1_11] : memref<1x2xindex> to memref<1x2xindex, strided<[?, ?], offset: ?>>
    %c0_12 = arith.constant 0 : index
    %c2_13 = arith.constant 2 : index
    %subview_14 = memref.subview %subview[%c0_12, 0] [1, %c2_13] [2, 1] : memref<1x2xindex, strided<[?, ?], offset: ?>> to memref<1x?xindex, strided<[?, ?], offset: ?>>
    %c0_15 = arith.constant 0 : index
    %c0_16 = arith.constant 0 : index
    %subview_17 = memref.subview %subview_14[%c0_15, %c0_16] [1, 2] [1, 1] : memref<1x?xindex, strided<[?, ?], offset: ?>> to memref<2xindex, strided<[?], offset: ?>>
    %c2_18 = arith.constant 2 : index
    %20 = arith.remui %2#0, %c2_18 : index
    %21 = memref.load %subview_17[%20] : memref<2xindex, strided<[?], offset: ?>>
    %alloc_19 = memref.alloc() : memref<1x2xindex>
    memref.copy %alloca, %alloc_19 : memref<1x2xindex> to memref<1x2xindex>
    %c63 = arith.constant 63 : index
    %22 = arith.andi %8, %c63 : index
    %23 = index.shru %21, %22
    %24 = vector.fma %12, %arg4, %arg5 : vector<3x3xf64>
    %25 = math.tanh %arg0 : f64
    %cst_20 = arith.constant dense<65538> : vector<2x2xindex>
    %26 = arith.addi %19, %cst_20 : vector<2x2xindex>
    %cst_21 = arith.constant dense<-1073741824> : vector<1x2xindex>
    %27 = vector.insert %2#0, %cst_21 [0, 1] : index into vector<1x2xindex>
    %cst_22 = arith.constant dense<0> : vector<1x2xindex>
    %28 = arith.muli %27, %cst_22 : vector<1x2xindex>
    %29 = math.absf %13 : f64
    %cst_23 = arith.constant 3.000000e+00 : f64
    %30 = arith.divf %2#1, %cst_23 : f64
    %c0_24 = arith.constant 0 : index
    %c15_25 = arith.constant 15 : index
    %31 = arith.andi %2#0, %c15_25 : index
    %32 = affine.min #map(%31)
    %33 = memref.load %alloc_19[%c0_24, %32] : memref<1x2xindex>
    %alloc_26 = memref.alloc() : memref<4x4xindex>
    %34 = memref.get_global @m6 : memref<4x4xindex>
    memref.copy %34, %alloc_26 : memref<4x4xindex> to memref<4x4xindex>
    %collapse_shape = memref.collapse_shape %alloc_26 [[0, 1]] : memref<4x4xindex> into memref<16xindex>
    %c7 = arith.constant 7 : index
    %35 = memref.load %collapse_shape[%c7] : memref<16xindex>
    %36 = arith.addi %28, %28 : vector<1x2xindex>
    %37 = vector.broadcast %36 : vector<1x2xindex> to vector<1x2xindex>
    %c1_27 = arith.constant 1 : index
    %subview_28 = memref.subview %collapse_shape[0] [16] [%c1_27] : memref<16xindex> to memref<16xindex, strided<[?]>>
    %subview_29 = memref.subview %subview_28[6] [8] [1] : memref<16xindex, strided<[?]>> to memref<8xindex, strided<[?], offset: ?>>
    %c7_30 = arith.constant 7 : index
    %38 = arith.minui %17, %c7_30 : index
    %c1073741823 = arith.constant 1073741823 : index
    memref.store %c1073741823, %subview_29[%38] : memref<8xindex, strided<[?], offset: ?>>
    %39 = memref.get_global @m2 : memref<1x2xindex>
    %c0_31 = arith.constant 0 : index
    %c1_32 = arith.constant 1 : index
    %40 = memref.load %39[%c0_31, %c1_32] : memref<1x2xindex>
    %41 = memref.load %subview_29[%20] : memref<8xindex, strided<[?], offset: ?>>
    %42 = vector.fma %24, %arg5, %arg5 : vector<3x3xf64>
    %43 = vector.transfer_read %subview_17[%5], %5 : memref<2xindex, strided<[?], offset: ?>>, vector<4xindex>
    %44 = arith.subi %43, %43 : vector<4xindex>
    %45:3 = util.call @f7(%arg1, %44) : (index, vector<4xindex>) -> (index, i64, index)
    %c1125899906842625 = arith.constant 1125899906842625 : index
    %46 = vector.from_elements %c1125899906842625, %arg2 : vector<1x2xindex>
    %47 = arith.addi %37, %46 : vector<1x2xindex>
    %48 = affine.max #map5(%32)[%11]
    %alloca_33 = memref.alloca() : memref<index>
    %c1_34 = arith.constant 1 : index
    %dim = memref.dim %arg6, %c1_34 : memref<1x?xf64, strided<[?, 1], offset: ?>>
    %c1_35 = arith.constant 1 : index
    %49 = arith.cmpi sge, %dim, %c1_35 : index
    cf.cond_br %49, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_36 = arith.constant 0 : index
    %c0_37 = arith.constant 0 : index
    %cst_38 = arith.constant -1.000000e+00 : f64
    %50 = vector.transfer_read %arg6[%c0_36, %c0_37], %cst_38 {in_bounds = [false, true], permutation_map = #map6} : memref<1x?xf64, strided<[?, 1], offset: ?>>, vector<3x2xf64>
    cf.br ^bb3(%50 : vector<3x2xf64>)
  ^bb2:  // pred: ^bb0
    %cst_39 = arith.constant 1.000000e+00 : f64
    %cst_40 = arith.constant 1.000000e+00 : f64
    %51 = vector.from_elements %30, %cst_39, %29, %cst_40, %30, %29 : vector<3x2xf64>
    cf.br ^bb3(%51 : vector<3x2xf64>)
  ^bb3(%52: vector<3x2xf64>):  // 2 preds: ^bb1, ^bb2
    %53 = memref.load %alloca_33[] : memref<index>
    %54 = arith.addi %53, %41 : index
    %55 = arith.addi %54, %40 : index
    %56 = arith.addi %55, %35 : index
    %57 = arith.addi %56, %33 : index
    %58 = arith.xori %57, %23 : index
    %59 = arith.xori %58, %4 : index
    %60 = arith.xori %59, %g0 : index
    return %60, %52, %48, %47, %45#2, %45#1, %45#0, %42, %26, %15, %9 : index, vector<3x2xf64>, index, vector<1x2xindex>, index, i64, index, vector<3x3xf64>, vector<2x2xindex>, vector<1xindex>, vector<3xi1>
  }
}
