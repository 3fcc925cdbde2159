#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d0 + d1 mod 8, d1 mod 5 - d1 mod 8)>
#map4 = affine_map<(d0) -> (0, d0)>
module {
  func.func private @e9() -> (index, f64)
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global "private" constant @m2 : memref<1x2xf64> = dense<[[1.000000e+01, 1.100000e+01]]>
  util.global private mutable @g3 = 4.940660e-324 : f64
  memref.global "private" constant @m4 : memref<2x2xindex> = dense<[[0, 1], [2, 3]]>
  util.initializer {
    %alloc = memref.alloc() : memref<2x2xindex>
    %0 = memref.get_global @m4 : memref<2x2xindex>
    memref.copy %0, %alloc : memref<2x2xindex> to memref<2x2xindex>
    %c-7 = arith.constant -7 : index
    %c2 = arith.constant 2 : index
    %1 = arith.remui %c-7, %c2 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<10> : vector<1xindex>
    vector.store %cst, %alloc[%1, %c0] : memref<2x2xindex>, vector<1xindex>
    %2 = vector.load %alloc[%1, %c0] : memref<2x2xindex>, vector<1xindex>
    %cst_0 = arith.constant -1.000000e+00 : f64
    util.global.store %cst_0, @g3 : f64
    util.return
  }
  util.global private mutable @g5 = -0.000000e+00 : f64
  util.func private @f7() -> vector<1x2xf64> {
    %cst = arith.constant dense<[[0x7FF8000000000000, -1.000000e+00]]> : vector<1x2xf64>
    %cst_0 = arith.constant 0xFFF0000000000000 : f64
    %0 = vector.insert %cst_0, %cst [0, 0] : f64 into vector<1x2xf64>
    %cst_1 = arith.constant dense<0x7FF8000000000000> : vector<1x2xf64>
    %1 = arith.minnumf %0, %cst_1 : vector<1x2xf64>
    util.return %1 : vector<1x2xf64>
  }
  memref.global "private" constant @m8 : memref<3xf64> = dense<[0x4170000000000000, 0x7FF0000000000000, -1.7976931348623157E+308]>
  func.func @f6(%arg0: f64, %arg1: index, %arg2: f64, %arg3: vector<3xindex>, %arg4: memref<3xindex>) -> (index, f64, index, f64, memref<3xf64>, vector<2xf64>, index, vector<1x2xindex>, vector<1x2xf64>, vector<6x1xf64>, vector<2x2xindex>, index, index) {
    %g3 = util.global.load @g3 : f64
    %g5 = util.global.load @g5 : f64
    %cst = arith.constant dense<[0.000000e+00, 1.000000e+00, 1.000000e+00]> : vector<3xf64>
    %cst_0 = arith.constant dense<1.000000e+00> : vector<3xf64>
    %cst_1 = arith.constant dense<6.000000e+00> : vector<3xf64>
    %0 = math.clampf %cst to [%cst_0, %cst_1] : vector<3xf64>
    %cst_2 = arith.constant 1.000000e+00 : f64
    %1 = math.copysign %g3, %cst_2 fastmath<nsz> : f64
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %2 = arith.remui %arg1, %c4 : index
    %subview = memref.subview %arg4[%c0] [%2] [1] : memref<3xindex> to memref<?xindex, strided<[1], offset: ?>>
    %c0_3 = arith.constant 0 : index
    %dim = memref.dim %subview, %c0_3 : memref<?xindex, strided<[1], offset: ?>>
    %c1 = arith.constant 1 : index
    %3 = arith.cmpi sge, %dim, %c1 : index
    %4 = scf.if %3 -> (index) {
      %c0_38 = arith.constant 0 : index
      %38 = memref.load %subview[%c0_38] : memref<?xindex, strided<[1], offset: ?>>
      scf.yield %38 : index
    } else {
      scf.yield %2 : index
    }
    %5 = arith.index_cast %arg1 : index to i100
    %6 = arith.uitofp %5 : i100 to f64
    %cst_4 = arith.constant dense<1.000000e-01> : vector<3x3xf64>
    %cst_5 = arith.constant dense<0.000000e+00> : vector<3xf64>
    %7 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maximumf>} %cst, %cst_4, %cst_5 : vector<3xf64>, vector<3x3xf64> into vector<3xf64>
    %8 = arith.addf %7, %cst : vector<3xf64>
    %cast = memref.cast %subview : memref<?xindex, strided<[1], offset: ?>> to memref<?xindex, strided<[1], offset: ?>>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-1 = arith.constant -1 : index
    %9 = arith.muli %c-9223372036854775808, %c-1 : index
    %10 = index.xor %9, %4
    %c0_6 = arith.constant 0 : index
    %dim_7 = memref.dim %cast, %c0_6 : memref<?xindex, strided<[1], offset: ?>>
    %c1_8 = arith.constant 1 : index
    %11 = arith.cmpi sge, %dim_7, %c1_8 : index
    %c2 = arith.constant 2 : index
    %c0_9 = arith.constant 0 : index
    %12 = arith.select %11, %c2, %c0_9 : index
    %c0_10 = arith.constant 0 : index
    %c1_11 = arith.constant 1 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c-7 = arith.constant -7 : index
    %13 = vector.broadcast %c-7 : index to vector<1xindex>
    %14:2 = scf.for %arg5 = %c0_10 to %12 step %c1_11 iter_args(%arg6 = %c9223372036854775807, %arg7 = %13) -> (index, vector<1xindex>) {
      %c0_38 = arith.constant 0 : index
      %c9223372036854775807_39 = arith.constant 9223372036854775807 : index
      %38 = vector.transfer_read %cast[%c0_38], %c9223372036854775807_39 {in_bounds = [true]} : memref<?xindex, strided<[1], offset: ?>>, vector<1xindex>
      scf.yield %arg6, %38 : index, vector<1xindex>
    }
    %15 = affine.max #map3(%2, %14#0)
    %c0_12 = arith.constant 0 : index
    %dim_13 = memref.dim %cast, %c0_12 : memref<?xindex, strided<[1], offset: ?>>
    %c2_14 = arith.constant 2 : index
    %16 = arith.cmpi sge, %dim_13, %c2_14 : index
    %17:2 = scf.if %16 -> (vector<2x2xindex>, vector<1x2xindex>) {
      %c0_38 = arith.constant 0 : index
      %38 = vector.transfer_read %cast[%c0_38], %15 {in_bounds = [true, false], permutation_map = #map4} : memref<?xindex, strided<[1], offset: ?>>, vector<2x2xindex>
      %cst_39 = arith.constant dense<3> : vector<1x2xindex>
      scf.yield %38, %cst_39 : vector<2x2xindex>, vector<1x2xindex>
    } else {
      %cst_38 = arith.constant dense<[[-3, 1470193126317779088], [3, 9223372036854775807]]> : vector<2x2xindex>
      %c-578799749729677846 = arith.constant -578799749729677846 : index
      %38 = vector.broadcast %c-578799749729677846 : index to vector<1x2xindex>
      scf.yield %cst_38, %38 : vector<2x2xindex>, vector<1x2xindex>
    }
    %cst_15 = arith.constant dense<[[0.000000e+00, -1.000000e+00, -2.000000e+00, -0.000000e+00, 0.000000e+00, -5.000000e+00]]> : vector<1x6xf64>
    %18 = vector.transpose %cst_15, [1, 0] : vector<1x6xf64> to vector<6x1xf64>
    %cst_16 = arith.constant 1.000000e+00 : f64
    %19 = math.copysign %cst_16, %arg0 : f64
    %20 = util.call @f7() : () -> vector<1x2xf64>
    %cst_17 = arith.constant dense<3> : vector<1x2xindex>
    %21 = arith.floordivsi %17#1, %cst_17 : vector<1x2xindex>
    %22 = math.cosh %19 : f64
    %cst_18 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]> : vector<3xf64>
    %cst_19 = arith.constant dense<[1.000000e+00, 0.000000e+00, -1.000000e+00]> : vector<3xf64>
    %23 = vector.insert %22, %cst_19 [1] : f64 into vector<3xf64>
    %24 = math.copysign %23, %cst fastmath<ninf> : vector<3xf64>
    %c0_20 = arith.constant 0 : index
    %dim_21 = memref.dim %arg4, %c0_20 : memref<3xindex>
    %c0_22 = arith.constant 0 : index
    %25 = arith.cmpi sle, %dim_21, %c0_22 : index
    cf.cond_br %25, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c42 = arith.constant 42 : index
    cf.br ^bb3(%c42 : index)
  ^bb2:  // pred: ^bb0
    %26 = arith.floordivsi %dim_21, %dim_21 : index
    cf.br ^bb3(%26 : index)
  ^bb3(%27: index):  // 2 preds: ^bb1, ^bb2
    %28 = memref.get_global @m2 : memref<1x2xf64>
    %c0_23 = arith.constant 0 : index
    %c1_24 = arith.constant 1 : index
    %29 = memref.load %28[%c0_23, %c1_24] : memref<1x2xf64>
    %30 = vector.extract_strided_slice %cst_18 {offsets = [1], sizes = [2], strides = [1]} : vector<3xf64> to vector<2xf64>
    %31 = arith.uitofp %5 : i100 to f64
    %32 = arith.divf %6, %31 fastmath<nnan,ninf> : f64
    %alloc = memref.alloc() : memref<3xf64>
    %33 = memref.get_global @m8 : memref<3xf64>
    memref.copy %33, %alloc : memref<3xf64> to memref<3xf64>
    affine.for %arg5 = 0 to 2 {
      %38 = affine.load %alloc[%arg5] : memref<3xf64>
      %c1_i32 = arith.constant 1 : i32
      %39 = math.fpowi %38, %c1_i32 : f64, i32
      %40 = arith.addf %39, %29 : f64
      %41 = arith.addf %40, %32 : f64
      affine.store %41, %alloc[%arg5 + 1] : memref<3xf64>
    }
    %34 = arith.minimumf %arg2, %1 fastmath<nnan> : f64
    %c4_25 = arith.constant 4 : index
    %alloca = memref.alloca(%c4_25) : memref<?x4xindex>
    %c1_26 = arith.constant 1 : index
    memref.store %14#0, %alloca[%c1_26, %2] : memref<?x4xindex>
    %c2_27 = arith.constant 2 : index
    %expand_shape = memref.expand_shape %alloca [[0, 1], [2]] output_shape [%c2_27, 2, 4] : memref<?x4xindex> into memref<?x2x4xindex>
    affine.vector_store %14#1, %expand_shape[0, 1, 0] : memref<?x2x4xindex>, vector<1xindex>
    %c2_28 = arith.constant 2 : index
    %c1_29 = arith.constant 1 : index
    %c1_30 = arith.constant 1 : index
    %c0_31 = arith.constant 0 : index
    %subview_32 = memref.subview %expand_shape[0, 1, %c0_31] [%c1_29, %c1_30, 4] [%c2_28, 2, 1] : memref<?x2x4xindex> to memref<?x?x4xindex, strided<[?, 8, 1], offset: ?>>
    %c0_33 = arith.constant 0 : index
    %dim_34 = memref.dim %alloca, %c0_33 : memref<?x4xindex>
    %alloc_35 = memref.alloc(%dim_34) : memref<?x4xindex>
    memref.copy %alloca, %alloc_35 : memref<?x4xindex> to memref<?x4xindex>
    %35:2 = call @e9() : () -> (index, f64)
    %c3 = arith.constant 3 : index
    %c0_36 = arith.constant 0 : index
    %36 = memref.load %alloc_35[%c3, %c0_36] : memref<?x4xindex>
    %37 = arith.addf %34, %g5 : f64
    %c-1_37 = arith.constant -1 : index
    return %36, %35#1, %35#0, %37, %alloc, %30, %27, %21, %20, %18, %17#0, %10, %c-1_37 : index, f64, index, f64, memref<3xf64>, vector<2xf64>, index, vector<1x2xindex>, vector<1x2xf64>, vector<6x1xf64>, vector<2x2xindex>, index, index
  }
}
