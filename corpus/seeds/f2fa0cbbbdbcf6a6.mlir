#map = affine_map<(d0, d1) -> (d0, d1, 0)>
module {
  util.global private mutable @g0 = 1 : index
  memref.global @m1 : memref<2x1xf64> = dense<4.940660e-324>
  util.global private mutable @g2 {inlining_policy = #util.inline.always} = 1.819312368326007E-196 : f64
  memref.global "private" @m3 : memref<1x2xf64> = uninitialized
  util.global private mutable @g4 {inlining_policy = #util.inline.never} = -1 : index
  memref.global "private" constant @m6 : memref<6xindex> = dense<[0, 4, 10, 4194305, 13, 4]>
  memref.global "private" constant @m7 : memref<4xindex> = dense<[1, 4, 0, 10]>
  memref.global "private" constant @m8 : memref<4xf64> = dense<[0xFFF8000000000000, 0x7FF0000000000000, -5.000000e-01, -1.2191812780083587E-40]>
  memref.global "private" constant @m10 : memref<3xf64> = dense<[0.000000e+00, 1.000000e+00, 2.000000e+00]>
  util.func private @f9() -> (f64, index) {
    %cst = arith.constant 1.000000e+00 : f64
    %0 = math.absf %cst : f64
    %alloc = memref.alloc() : memref<3xf64>
    %1 = memref.get_global @m10 : memref<3xf64>
    memref.copy %1, %alloc : memref<3xf64> to memref<3xf64>
    %c1073741824 = arith.constant 1073741824 : index
    %c3 = arith.constant 3 : index
    %2 = arith.remui %c1073741824, %c3 : index
    memref.store %0, %alloc[%2] : memref<3xf64>
    %3 = memref.load %alloc[%2] : memref<3xf64>
    %c-3210356220533855467 = arith.constant -3210356220533855467 : index
    util.return %3, %c-3210356220533855467 : f64, index
  }
  func.func @f5(%arg0: f64, %arg1: index, %arg2: vector<3xindex>, %arg3: vector<3xf64>, %arg4: vector<3xf64>) -> (index, f64, f64, f64, index, f64, memref<4xf64>, i64, vector<1x1x2xindex>, vector<3xindex>, vector<2x3xf64>, index) {
    %g0 = util.global.load @g0 : index
    %g4 = util.global.load @g4 : index
    %alloc = memref.alloc() : memref<8xf64>
    affine.for %arg5 = 0 to 5 {
      %47 = affine.load %alloc[0] : memref<8xf64>
      %48 = affine.load %alloc[%arg5 + 2] : memref<8xf64>
      %49 = arith.index_cast %arg5 : index to i32
      %50 = arith.sitofp %49 : i32 to f64
      %51 = arith.minnumf %50, %48 fastmath<nsz> : f64
      %52 = arith.addf %51, %47 : f64
      affine.store %52, %alloc[%arg5 + 2] : memref<8xf64>
    }
    %0 = memref.get_global @m1 : memref<2x1xf64>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    memref.store %arg0, %0[%c0, %c0_0] : memref<2x1xf64>
    %1 = memref.get_global @m1 : memref<2x1xf64>
    %c1 = arith.constant 1 : index
    %2 = arith.minui %g0, %c1 : index
    %c0_1 = arith.constant 0 : index
    %cst = arith.constant 0x7FF4000000000000 : f64
    memref.store %cst, %1[%2, %c0_1] : memref<2x1xf64>
    memref.store %arg0, %1[%2, %c0_1] : memref<2x1xf64>
    %3 = memref.load %0[%c0, %c0_0] : memref<2x1xf64>
    %g2 = util.global.load @g2 : f64
    %subview = memref.subview %1[0, 0] [2, 1] [1, 1] : memref<2x1xf64> to memref<2x1xf64, strided<[1, 1]>>
    %4 = arith.truncf %g2 upward : f64 to f16
    %5 = arith.fptoui %4 : f16 to i1
    %6 = math.copysign %3, %arg0 : f64
    %alloca = memref.alloca() : memref<6xindex>
    %7 = memref.get_global @m6 : memref<6xindex>
    memref.copy %7, %alloca : memref<6xindex> to memref<6xindex>
    memref.store %g4, %alloca[%2] : memref<6xindex>
    memref.store %g0, %alloca[%2] : memref<6xindex>
    %8 = memref.load %alloca[%2] : memref<6xindex>
    %subview_2 = memref.subview %alloca[1] [3] [1] : memref<6xindex> to memref<3xindex, strided<[1], offset: 1>>
    memref.store %8, %subview_2[%2] : memref<3xindex, strided<[1], offset: 1>>
    %9 = memref.load %alloca[%2] : memref<6xindex>
    %alloca_3 = memref.alloca() : memref<f64>
    %cst_4 = arith.constant 0.000000e+00 : f64
    memref.store %cst_4, %alloca_3[] : memref<f64>
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %10 = memref.load %alloca_3[] : memref<f64>
    %11 = memref.get_global @m3 : memref<1x2xf64>
    %c0_5 = arith.constant 0 : index
    %c1_6 = arith.constant 1 : index
    %12 = memref.load %11[%c0_5, %c1_6] : memref<1x2xf64>
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb4(%arg3 : vector<3xf64>),
      0: ^bb3(%arg4 : vector<3xf64>),
      1: ^bb2
    ]
  ^bb2:  // pred: ^bb1
    cf.br ^bb5(%arg2, %arg3 : vector<3xindex>, vector<3xf64>)
  ^bb3(%13: vector<3xf64>):  // pred: ^bb1
    cf.br ^bb4(%13 : vector<3xf64>)
  ^bb4(%14: vector<3xf64>):  // 2 preds: ^bb1, ^bb3
    %cst_7 = arith.constant dense<4294967298> : vector<3xindex>
    %15 = arith.subi %arg2, %cst_7 overflow<nuw> : vector<3xindex>
    %16 = arith.cmpf one, %arg0, %arg0 : f64
    cf.cond_br %16, ^bb5(%15, %14 : vector<3xindex>, vector<3xf64>), ^bb5(%15, %arg3 : vector<3xindex>, vector<3xf64>)
  ^bb5(%17: vector<3xindex>, %18: vector<3xf64>):  // 3 preds: ^bb2, ^bb4, ^bb4
    %alloc_8 = memref.alloc() : memref<4xindex>
    %19 = memref.get_global @m7 : memref<4xindex>
    memref.copy %19, %alloc_8 : memref<4xindex> to memref<4xindex>
    affine.for %arg5 = 0 to 3 {
      %47 = affine.load %alloc_8[%arg5 + 1] : memref<4xindex>
      %48 = index.sub %arg5, %47
      %49 = index.cmp uge(%arg5, %48)
      %50 = arith.index_cast %49 : i1 to index
      affine.store %50, %alloc_8[%arg5 + 1] : memref<4xindex>
    }
    %g0_9 = util.global.load @g0 : index
    %c1_10 = arith.constant 1 : index
    %20 = arith.addi %c1_10, %g4 : index
    %alloca_11 = memref.alloca() : memref<1x2xindex>
    %c0_12 = arith.constant 0 : index
    %c0_13 = arith.constant 0 : index
    memref.store %20, %alloca_11[%c0_12, %c0_13] : memref<1x2xindex>
    %g4_14 = util.global.load @g4 : index
    %c0_15 = arith.constant 0 : index
    %21 = memref.load %alloca_11[%c0_15, %2] : memref<1x2xindex>
    %22 = memref.load %alloca_3[] : memref<f64>
    %cast = memref.cast %alloca_11 : memref<1x2xindex> to memref<1x2xindex, strided<[?, ?], offset: ?>>
    %c0_16 = arith.constant 0 : index
    %c1_17 = arith.constant 1 : index
    %c0_18 = arith.constant 0 : index
    %c1_19 = arith.constant 1 : index
    %subview_20 = memref.subview %cast[%c0_16, %c0_18] [1, 2] [%c1_17, %c1_19] : memref<1x2xindex, strided<[?, ?], offset: ?>> to memref<1x2xindex, strided<[?, ?], offset: ?>>
    %c0_21 = arith.constant 0 : index
    %c0_22 = arith.constant 0 : index
    %23 = memref.load %subview_20[%c0_21, %c0_22] : memref<1x2xindex, strided<[?, ?], offset: ?>>
    %24 = vector.broadcast %18 : vector<3xf64> to vector<2x3xf64>
    %cst_23 = arith.constant dense<-2> : vector<3xindex>
    %25 = arith.addi %arg2, %cst_23 : vector<3xindex>
    %c0_24 = arith.constant 0 : index
    %c1_25 = arith.constant 1 : index
    %26 = vector.transfer_read %subview_20[%c0_24, %2], %c1_25 {in_bounds = [true, true, true], permutation_map = #map} : memref<1x2xindex, strided<[?, ?], offset: ?>>, vector<1x1x2xindex>
    %c-6883412634199873996 = arith.constant -6883412634199873996 : index
    %27 = arith.andi %23, %c-6883412634199873996 : index
    %cst_26 = arith.constant dense<[-2.500000e+00, 1.100000e+01, 1.200000e+01, 1.300000e+01]> : vector<4xf64>
    %28 = vector.bitcast %cst_26 : vector<4xf64> to vector<4xi64>
    %29 = vector.extract %28[1] : i64 from vector<4xi64>
    %cst_27 = arith.constant -1.000000e+00 : f64
    %cst_28 = arith.constant -1.000000e+00 : f64
    %30 = math.copysign %cst_27, %cst_28 : f64
    %c0_29 = arith.constant 0 : index
    %31 = arith.cmpi sgt, %g0_9, %c0_29 : index
    %c2 = arith.constant 2 : index
    %c0_30 = arith.constant 0 : index
    %32 = arith.select %31, %c2, %c0_30 : index
    %c0_31 = arith.constant 0 : index
    %c1_32 = arith.constant 1 : index
    %33:2 = scf.for %arg5 = %c0_31 to %32 step %c1_32 iter_args(%arg6 = %30, %arg7 = %2) -> (f64, index) {
      %47 = arith.floordivsi %27, %g0_9 : index
      scf.yield %arg6, %47 : f64, index
    }
    %alloc_33 = memref.alloc() : memref<4xf64>
    %34 = memref.get_global @m8 : memref<4xf64>
    memref.copy %34, %alloc_33 : memref<4xf64> to memref<4xf64>
    affine.for %arg5 = 0 to 3 {
      %47 = affine.load %alloc_33[-%arg5 + 2] : memref<4xf64>
      %48 = arith.truncf %33#0 to_nearest_away fastmath<nsz> : f64 to f16
      %49 = arith.extf %48 fastmath<ninf> : f16 to f64
      %cst_38 = arith.constant -1.000000e+00 : f64
      %50 = math.fma %47, %49, %cst_38 fastmath<ninf> : f64
      %51 = arith.andi %33#1, %arg5 : index
      %52 = arith.index_cast %51 : index to i32
      %53 = arith.sitofp %52 : i32 to f64
      %54 = arith.addf %53, %50 : f64
      affine.store %54, %alloc_33[%arg5] : memref<4xf64>
    }
    %35 = memref.get_global @m3 : memref<1x2xf64>
    %c0_34 = arith.constant 0 : index
    %36 = memref.load %35[%c0_34, %2] : memref<1x2xf64>
    %c0_35 = arith.constant 0 : index
    %dim = memref.dim %alloc_33, %c0_35 : memref<4xf64>
    %cst_36 = arith.constant 1.000000e+00 : f64
    %37 = math.atan %cst_36 : f64
    %38 = memref.get_global @m1 : memref<2x1xf64>
    %c0_37 = arith.constant 0 : index
    %39 = memref.load %38[%2, %c0_37] : memref<2x1xf64>
    %40:2 = util.call @f9() : () -> (f64, index)
    %41 = arith.addf %40#0, %22 : f64
    %42 = arith.xori %21, %g4_14 : index
    %43 = arith.addf %41, %12 : f64
    %44 = arith.addf %43, %10 : f64
    %45 = arith.xori %42, %9 : index
    %46 = arith.addf %44, %6 : f64
    return %40#1, %46, %39, %37, %dim, %36, %alloc_33, %29, %26, %25, %24, %45 : index, f64, f64, f64, index, f64, memref<4xf64>, i64, vector<1x1x2xindex>, vector<3xindex>, vector<2x3xf64>, index
  }
}
