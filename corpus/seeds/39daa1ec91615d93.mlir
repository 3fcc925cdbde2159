#map = affine_map<(d0) -> (d0, 0)>
#map1 = affine_map<()[s0] -> (s0)>
#map2 = affine_map<(d0) -> (d0 mod 4, d0 floordiv 8, d0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[-6306839866283705371, -6306839866283705371, -2]>
  memref.global "private" @m4 : memref<1x2xf64> = dense<1.000000e+00>
  memref.global "private" constant @m6 : memref<3xf64> = dense<[0.000000e+00, -1.0442661673793772E-262, 1.000000e+00]>
  memref.global "private" constant @m7 : memref<5xf64> = dense<1.000000e+00>
  memref.global "private" constant @m9 : memref<6xi64> = dense<[0, 1, 2, 3, 4, 130]>
  func.func @f5(%arg0: f64, %arg1: index) -> (index, memref<?xi64>, vector<2x6xi64>, memref<2xindex>, index, i1, f64, vector<1x2xindex>, f64, index, f64, f64) {
    %g1 = util.global.load @g1 : f64
    %alloc = memref.alloc() : memref<6xf64>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<6xf64>
    %0 = math.sqrt %g1 fastmath<ninf> : f64
    %c130 = arith.constant 130 : index
    %1 = arith.index_cast %c130 : index to i1
    util.global.store %arg0, @g1 : f64
    %2 = vector.from_elements %arg0, %arg0, %arg0 : vector<3xf64>
    %3 = vector.broadcast %2 : vector<3xf64> to vector<2x3xf64>
    %4 = vector.transpose %3, [0, 1] : vector<2x3xf64> to vector<2x3xf64>
    %alloc_0 = memref.alloc() : memref<3xf64>
    %5 = memref.get_global @m6 : memref<3xf64>
    memref.copy %5, %alloc_0 : memref<3xf64> to memref<3xf64>
    %6 = vector.interleave %4, %4 : vector<2x3xf64> -> vector<2x6xf64>
    %7 = vector.broadcast %6 : vector<2x6xf64> to vector<2x6xf64>
    %8 = arith.fptosi %7 : vector<2x6xf64> to vector<2x6xi1>
    %9 = arith.sitofp %8 : vector<2x6xi1> to vector<2x6xf64>
    %10 = vector.insert_strided_slice %3, %9 {offsets = [0, 2], strides = [1, 1]} : vector<2x3xf64> into vector<2x6xf64>
    %c1 = arith.constant 1 : index
    %c16777216 = arith.constant 16777216 : index
    %11 = index.sub %c1, %c16777216
    %c0_1 = arith.constant 0 : index
    %12 = vector.constant_mask [5] : vector<6xi1>
    %cst = arith.constant 2.2250738585072014E-308 : f64
    %13 = vector.transfer_read %alloc[%c0_1], %cst, %12 {in_bounds = [false, true], permutation_map = #map} : memref<6xf64>, vector<6x2xf64>
    %g0 = util.global.load immutable @g0 : index
    %alloca = memref.alloca() : memref<f64>
    memref.store %arg0, %alloca[] : memref<f64>
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %cst_2 = arith.constant -1.270000e+02 : f64
    %14 = arith.subf %0, %cst_2 : f64
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    %15 = math.absf %14 : f64
    %16 = vector.extract_strided_slice %7 {offsets = [0], sizes = [2], strides = [1]} : vector<2x6xf64> to vector<2x6xf64>
    %cst_3 = arith.constant -2.555000e+02 : f64
    %17 = math.roundeven %cst_3 : f64
    %sin, %cos = math.sincos %17 : f64
    %18 = arith.muli %11, %g0 overflow<nsw, nuw> : index
    %19 = math.fma %16, %16, %7 : vector<2x6xf64>
    %20 = memref.get_global @m3 : memref<3xindex>
    %c3 = arith.constant 3 : index
    %21 = arith.remui %dim, %c3 : index
    memref.store %arg1, %20[%21] : memref<3xindex>
    %22 = memref.load %alloca[] : memref<f64>
    %false = arith.constant false
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    cf.cond_br %false, ^bb5(%arg1 : index), ^bb4(%c-9223372036854775808 : index)
  ^bb4(%23: index):  // pred: ^bb3
    %cst_4 = arith.constant 1.270000e+02 : f64
    %c10 = arith.constant 10 : index
    %24 = vector.broadcast %dim : index to vector<1x2xindex>
    cf.cond_br %1, ^bb5(%23 : index), ^bb6(%7, %cst_4, %c10, %24 : vector<2x6xf64>, f64, index, vector<1x2xindex>)
  ^bb5(%25: index):  // 2 preds: ^bb3, ^bb4
    %26 = vector.constant_mask [1] : vector<3xi1>
    %cst_5 = arith.constant 0.000000e+00 : f64
    %27 = math.roundeven %cst_5 : f64
    %28 = vector.shuffle %19, %10 [0, 1] : vector<2x6xf64>, vector<2x6xf64>
    %c64 = arith.constant 64 : index
    %29 = vector.from_elements %c64, %arg1 : vector<1x2xindex>
    cf.br ^bb6(%28, %27, %25, %29 : vector<2x6xf64>, f64, index, vector<1x2xindex>)
  ^bb6(%30: vector<2x6xf64>, %31: f64, %32: index, %33: vector<1x2xindex>):  // 2 preds: ^bb4, ^bb5
    %c0_6 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %subview = memref.subview %20[%c0_6] [%c2] [2] : memref<3xindex> to memref<?xindex, strided<[2], offset: ?>>
    %c1_7 = arith.constant 1 : index
    %34 = arith.minui %32, %c1_7 : index
    %35 = memref.load %subview[%34] : memref<?xindex, strided<[2], offset: ?>>
    %cst_8 = arith.constant 0x7FF8000000000000 : f64
    cf.cond_br %1, ^bb7(%cst_8 : f64), ^bb7(%31 : f64)
  ^bb7(%36: f64):  // 2 preds: ^bb6, ^bb6
    %g0_9 = util.global.load immutable @g0 : index
    %37 = index.or %g0_9, %35
    %alloc_10 = memref.alloc() : memref<5xf64>
    %38 = memref.get_global @m7 : memref<5xf64>
    memref.copy %38, %alloc_10 : memref<5xf64> to memref<5xf64>
    memref.store %36, %alloc_10[%34] : memref<5xf64>
    affine.for %arg2 = 0 to 4 {
      %50 = affine.load %alloc_10[-%arg2 + 3] : memref<5xf64>
      %51 = affine.load %alloc_10[%arg2] : memref<5xf64>
      %52 = arith.index_cast %arg2 : index to i32
      %53 = arith.sitofp %52 : i32 to f64
      %c63 = arith.constant 63 : index
      %54 = arith.index_cast %c63 : index to i100
      %55 = arith.index_cast %54 : i100 to index
      %56 = arith.index_cast %55 : index to i32
      %57 = arith.sitofp %56 : i32 to f64
      %58 = arith.addf %57, %53 : f64
      %59 = arith.addf %58, %51 : f64
      %60 = arith.addf %59, %50 : f64
      affine.store %60, %alloc_10[-%arg2 + 3] : memref<5xf64>
    }
    %39 = memref.load %alloc_10[%21] : memref<5xf64>
    %40 = arith.cmpi ult, %11, %37 : index
    %alloca_11 = memref.alloca() : memref<1x2xindex>
    %c0_12 = arith.constant 0 : index
    memref.store %21, %alloca_11[%c0_12, %34] : memref<1x2xindex>
    %c0_13 = arith.constant 0 : index
    %c1_14 = arith.constant 1 : index
    %41 = memref.load %alloca_11[%c0_13, %c1_14] : memref<1x2xindex>
    %42 = memref.load %alloc_10[%34] : memref<5xf64>
    %expand_shape = memref.expand_shape %alloca_11 [[0, 1], [2]] output_shape [1, 1, 2] : memref<1x2xindex> into memref<1x1x2xindex>
    %c0_15 = arith.constant 0 : index
    %c0_16 = arith.constant 0 : index
    %43 = memref.load %expand_shape[%c0_15, %c0_16, %34] : memref<1x1x2xindex>
    %cst_17 = arith.constant dense<67108864> : vector<1xindex>
    affine.vector_store %cst_17, %expand_shape[0, 0, symbol(%34)] : memref<1x1x2xindex>, vector<1xindex>
    %44 = arith.andi %32, %21 : index
    %45 = arith.cmpi ule, %44, %21 : index
    cf.assert %45, "a8"
    %alloc_18 = memref.alloc() : memref<2xindex>
    affine.for %arg2 = 0 to 2 {
      %50 = affine.load %subview[%arg2] : memref<?xindex, strided<[2], offset: ?>>
      %51 = affine.load %alloc_18[%arg2] : memref<2xindex>
      %c-1 = arith.constant -1 : index
      %52 = index.sub %arg2, %c-1
      %c1_20 = arith.constant 1 : index
      %53 = arith.muli %52, %c1_20 : index
      %cst_21 = arith.constant 1.500000e+00 : f64
      %cst_22 = arith.constant -8.000000e+00 : f64
      %cst_23 = arith.constant -3.000000e+00 : f64
      %54 = math.clampf %cst_21 to [%cst_22, %cst_23] : f64
      %cst_24 = arith.constant -2.0829157039636017E-144 : f64
      %55 = arith.cmpf olt, %54, %cst_24 : f64
      %56 = arith.index_cast %55 : i1 to index
      %57 = arith.addi %56, %53 : index
      %58 = arith.addi %57, %51 : index
      %59 = arith.addi %58, %50 : index
      %60 = arith.addi %59, %43 : index
      affine.store %60, %alloc_18[%arg2] : memref<2xindex>
    }
    %46 = vector.bitcast %30 : vector<2x6xf64> to vector<2x6xi64>
    %c6 = arith.constant 6 : index
    %alloc_19 = memref.alloc(%c6) : memref<?xi64>
    %47 = memref.get_global @m9 : memref<6xi64>
    memref.copy %47, %alloc_19 : memref<6xi64> to memref<?xi64>
    affine.for %arg2 = 0 to 5 {
      %50 = affine.load %alloc_19[%arg2] : memref<?xi64>
      affine.store %50, %alloc_19[5] : memref<?xi64>
    }
    %48 = memref.alloca_scope  -> (index) {
      %c3_20 = arith.constant 3 : index
      %alloca_21 = memref.alloca(%c3_20) : memref<?xindex>
      memref.copy %20, %alloca_21 : memref<3xindex> to memref<?xindex>
      %c31 = arith.constant 31 : index
      %50 = arith.andi %11, %c31 : index
      %c12 = arith.constant 12 : index
      %51 = arith.subi %50, %c12 : index
      %52 = affine.max #map1()[%51]
      %53 = affine.max #map2(%52)
      %c3_22 = arith.constant 3 : index
      %54 = arith.remui %53, %c3_22 : index
      %55 = memref.load %alloca_21[%54] : memref<?xindex>
      memref.alloca_scope.return %55 : index
    }
    %49 = arith.addf %39, %15 : f64
    return %48, %alloc_19, %46, %alloc_18, %41, %40, %49, %33, %22, %18, %cos, %sin : index, memref<?xi64>, vector<2x6xi64>, memref<2xindex>, index, i1, f64, vector<1x2xindex>, f64, index, f64, f64
  }
}
