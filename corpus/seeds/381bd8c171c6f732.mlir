#map = affine_map<(d0) -> (1, d0)>
module {
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: vector<1x2xindex>) -> (f64, index, index, index, f64, f64, memref<1xf64, strided<[1], offset: 2>>, f64, memref<?xindex, strided<[?]>>, memref<8xindex>, memref<3x2xindex, strided<[3, 1], offset: ?>>, vector<5xi64>) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<?xf64>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<?xf64>
    %g1_0 = util.global.load @g1 : f64
    %0 = vector.insert_strided_slice %arg2, %arg2 {offsets = [0, 0], strides = [1, 1]} : vector<1x2xindex> into vector<1x2xindex>
    %c3_1 = arith.constant 3 : index
    %alloc_2 = memref.alloc(%c3_1) : memref<?xindex>
    %1 = memref.get_global @m6 : memref<3xindex>
    memref.copy %1, %alloc_2 : memref<3xindex> to memref<?xindex>
    affine.parallel (%arg3) = (0) to (3) {
      %47 = affine.load %alloc_2[%arg3] : memref<?xindex>
      %48 = arith.xori %47, %dim : index
      affine.store %48, %alloc_2[%arg3] : memref<?xindex>
    }
    %cst = arith.constant dense<2> : vector<3xindex>
    %c1 = arith.constant 1 : index
    %subview = memref.subview %alloc_2[0] [3] [%c1] : memref<?xindex> to memref<3xindex, strided<[?]>>
    %c2 = arith.constant 2 : index
    %2 = arith.andi %arg1, %c2 : index
    memref.store %2, %subview[%2] : memref<3xindex, strided<[?]>>
    affine.for %arg3 = 0 to 2 {
      %47 = affine.load %alloc_2[%arg3 + 1] : memref<?xindex>
      %cst_40 = arith.constant 2.046476023264846E-172 : f64
      %48 = math.roundeven %cst_40 fastmath<nnan> : f64
      %cst_41 = arith.constant 2.500000e+00 : f64
      %49 = math.isnan %cst_41 : f64
      %50 = arith.index_cast %49 : i1 to index
      %cst_42 = arith.constant 1.000000e+00 : f64
      %51 = arith.cmpf olt, %48, %cst_42 : f64
      %52 = arith.index_cast %51 : i1 to index
      %53 = arith.addi %52, %50 : index
      %54 = arith.addi %53, %47 : index
      affine.store %54, %alloc_2[%arg3 + 1] : memref<?xindex>
    }
    %3 = arith.remf %g1_0, %g1 : f64
    %cst_3 = arith.constant 1.8446744073709556E+19 : f64
    %cst_4 = arith.constant -1.270000e+02 : f64
    %4 = math.copysign %cst_3, %cst_4 : f64
    %c2_5 = arith.constant 2 : index
    %5:2 = util.call @f7(%c2_5, %cst) : (index, vector<3xindex>) -> (vector<5xi64>, memref<3x2xindex, strided<[3, 1], offset: ?>>)
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<8xindex>
    %6 = memref.get_global @m8 : memref<8xindex>
    memref.copy %6, %alloc_6 : memref<8xindex> to memref<8xindex>
    affine.parallel (%arg3) = (0) to (6) {
      %47 = affine.load %alloc_6[-%arg3 + 7] : memref<8xindex>
      %48 = affine.load %alloc_6[1] : memref<8xindex>
      %49 = arith.subi %arg3, %48 : index
      %50 = arith.addi %49, %47 : index
      affine.store %50, %alloc_6[-%arg3 + 7] : memref<8xindex>
    }
    %cst_7 = arith.constant 1.270000e+02 : f64
    %7 = math.roundeven %cst_7 : f64
    %c3_8 = arith.constant 3 : index
    %8 = arith.remui %dim, %c3_8 : index
    %subview_9 = memref.subview %subview[0] [%8] [1] : memref<3xindex, strided<[?]>> to memref<?xindex, strided<[?]>>
    %9 = memref.get_global @m3 : memref<3xindex>
    %c1_10 = arith.constant 1 : index
    %10 = memref.load %9[%c1_10] : memref<3xindex>
    %cst_11 = arith.constant dense<[-3.000000e+00, 0.000000e+00, 3.000000e+00]> : vector<3xf64>
    %11 = math.absf %cst_11 : vector<3xf64>
    %alloca = memref.alloca() : memref<3xindex>
    %c0_12 = arith.constant 0 : index
    memref.store %10, %alloca[%c0_12] : memref<3xindex>
    %c1_13 = arith.constant 1 : index
    memref.store %arg1, %alloca[%c1_13] : memref<3xindex>
    %c3_14 = arith.constant 3 : index
    %12 = arith.minui %dim, %c3_14 : index
    %13 = arith.cmpi sge, %2, %8 : index
    %c32769 = arith.constant 32769 : index
    %c0_15 = arith.constant 0 : index
    cf.cond_br %13, ^bb2(%12, %arg1, %c0_15, %7 : index, index, index, f64), ^bb1(%12, %c32769 : index, index)
  ^bb1(%14: index, %15: index):  // 3 preds: ^bb0, ^bb1, ^bb3
    %g1_16 = util.global.load @g1 : f64
    %c-4 = arith.constant -4 : index
    %16 = index.mul %15, %c-4
    %c5 = arith.constant 5 : index
    %17 = index.mul %16, %c5
    %c0_17 = arith.constant 0 : index
    %18 = arith.cmpi ugt, %14, %c0_17 : index
    %c1_18 = arith.constant 1 : index
    %19 = arith.subi %14, %c1_18 : index
    cf.cond_br %18, ^bb1(%19, %17 : index, index), ^bb2(%14, %17, %17, %g1_16 : index, index, index, f64)
  ^bb2(%20: index, %21: index, %22: index, %23: f64):  // 2 preds: ^bb0, ^bb1
    %c0_19 = arith.constant 0 : index
    %24 = arith.cmpi ugt, %20, %c0_19 : index
    %false = arith.constant false
    %25 = arith.andi %24, %false : i1
    %c64 = arith.constant 64 : index
    %c2_20 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    %26 = arith.addi %20, %c-1 : index
    cf.cond_br %25, ^bb3(%26, %arg1 : index, index), ^bb4(%c64, %c2_20 : index, index)
  ^bb3(%27: index, %28: index):  // pred: ^bb2
    %cst_21 = arith.constant dense<[-3, -9223372036854775808, -9223372036854775808, 0]> : vector<4xindex>
    %29 = vector.insert %28, %cst_21 [3] : index into vector<4xindex>
    vector.store %29, %alloc_6[%27] : memref<8xindex>, vector<4xindex>
    %c0_22 = arith.constant 0 : index
    %30 = arith.cmpi ne, %27, %c0_22 : index
    %31 = arith.addi %22, %21 : index
    %c4294967295 = arith.constant 4294967295 : index
    %c1_23 = arith.constant 1 : index
    %32 = arith.subi %27, %c1_23 : index
    cf.cond_br %30, ^bb1(%32, %31 : index, index), ^bb4(%31, %c4294967295 : index, index)
  ^bb4(%33: index, %34: index):  // 2 preds: ^bb2, ^bb3
    %c1_24 = arith.constant 1 : index
    %alloca_25 = memref.alloca(%c1_24) : memref<?x2xf64>
    %c0_26 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %35 = arith.andi %33, %c15 : index
    %36 = affine.min #map(%35)
    memref.store %7, %alloca_25[%c0_26, %36] : memref<?x2xf64>
    %c1_27 = arith.constant 1 : index
    %subview_28 = memref.subview %alloca_25[0, 0] [%c1_27, 2] [1, 1] : memref<?x2xf64> to memref<?x2xf64, strided<[2, 1]>>
    %c1_29 = arith.constant 1 : index
    %c1_30 = arith.constant 1 : index
    %subview_31 = memref.subview %subview_28[0, 0] [1, 2] [%c1_29, %c1_30] : memref<?x2xf64, strided<[2, 1]>> to memref<1x2xf64, strided<[?, ?]>>
    %c0_32 = arith.constant 0 : index
    memref.store %3, %subview_31[%c0_32, %36] : memref<1x2xf64, strided<[?, ?]>>
    %subview_33 = memref.subview %alloc[2] [1] [1] : memref<?xf64> to memref<1xf64, strided<[1], offset: 2>>
    %c0_34 = arith.constant 0 : index
    %37 = memref.load %subview_33[%c0_34] : memref<1xf64, strided<[1], offset: 2>>
    %c0_35 = arith.constant 0 : index
    %c1_36 = arith.constant 1 : index
    %38 = memref.load %alloca_25[%c0_35, %c1_36] : memref<?x2xf64>
    %c0_37 = arith.constant 0 : index
    %39 = memref.load %alloca[%c0_37] : memref<3xindex>
    %c1_38 = arith.constant 1 : index
    %40 = memref.load %alloca[%c1_38] : memref<3xindex>
    %c2_39 = arith.constant 2 : index
    %41 = memref.load %alloca[%c2_39] : memref<3xindex>
    %42 = vector.extract_strided_slice %11 {offsets = [0], sizes = [3], strides = [1]} : vector<3xf64> to vector<3xf64>
    %43 = vector.extract %42[2] : f64 from vector<3xf64>
    %44 = arith.xori %41, %34 : index
    %45 = arith.addf %43, %4 : f64
    %46 = arith.addi %44, %g0 : index
    util.return %45, %46, %40, %39, %38, %37, %subview_33, %23, %subview_9, %alloc_6, %5#1, %5#0 : f64, index, index, index, f64, f64, memref<1xf64, strided<[1], offset: 2>>, f64, memref<?xindex, strided<[?]>>, memref<8xindex>, memref<3x2xindex, strided<[3, 1], offset: ?>>, vector<5xi64>
  }
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[-6306839866283705371, -6306839866283705371, -2]>
  memref.global "private" @m4 : memref<2x4xf64> = dense<[[0.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00], [1.200000e+01, 1.500000e+01, 1.800000e+01, 2.100000e+01]]>
  memref.global "private" constant @m6 : memref<3xindex> = dense<[-3, -2, -1]>
  util.func private @f7(%arg0: index, %arg1: vector<3xindex>) -> (vector<5xi64>, memref<3x2xindex, strided<[3, 1], offset: ?>>) {
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) {alignment = 64 : i64} : memref<?x3xindex>
    %c0 = arith.constant 0 : index
    %subview = memref.subview %alloc[%c0, 0] [3, 2] [1, 1] : memref<?x3xindex> to memref<3x2xindex, strided<[3, 1], offset: ?>>
    %cst = arith.constant dense<[-2.500000e+00, -4.000000e+00, -5.000000e+00, -6.000000e+00, 1.000000e+00]> : vector<5xf64>
    %0 = vector.bitcast %cst : vector<5xf64> to vector<5xi64>
    %1 = vector.shape_cast %0 : vector<5xi64> to vector<1x1x5xi64>
    %c0_0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %2 = vector.extract %1[%c0_0, %c0_1] : vector<5xi64> from vector<1x1x5xi64>
    util.return %2, %subview : vector<5xi64>, memref<3x2xindex, strided<[3, 1], offset: ?>>
  }
  memref.global "private" constant @m8 : memref<8xindex> = dense<[1, 0, -1, -2, -3, -4, -5, -6]>
}
