#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<(d0)[s0] -> ((-d0 + s0) floordiv 3)>
#map2 = affine_map<()[s0] -> (s0 * 2, s0)>
#map3 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[4503599627370497, 1, -2]>
  util.global private mutable @g4 = -9223372036854775808 : index
  memref.global "private" constant @m6 : memref<3xindex> = dense<[1, 9, -8589934592]>
  memref.global "private" constant @m7 : memref<1x2xindex> = dense<[[-3, 0]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: vector<1x2xf64>, %arg4: vector<1x2xf64>) -> (index, index, index, i1, index, vector<4x3xindex>, index, vector<4x1xindex>, vector<1x2xf64>, i64, i32, vector<5xindex>) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %g4 = util.global.load @g4 : index
    %c8589934592 = arith.constant 8589934592 : index
    %0 = vector.broadcast %c8589934592 : index to vector<4xindex>
    %c0 = arith.constant 0 : index
    %1 = vector.reduction <add>, %0, %c0 : vector<4xindex> into index
    %alloc = memref.alloc() : memref<3xindex>
    %2 = memref.get_global @m6 : memref<3xindex>
    memref.copy %2, %alloc : memref<3xindex> to memref<3xindex>
    affine.for %arg5 = 0 to 2 {
      %60 = affine.load %alloc[%arg5] : memref<3xindex>
      %61 = affine.load %alloc[2] : memref<3xindex>
      %c4611686018427387903 = arith.constant 4611686018427387903 : index
      %62 = arith.index_cast %c4611686018427387903 : index to i1
      %63 = arith.index_cast %62 : i1 to index
      %64 = arith.addi %63, %61 : index
      %65 = arith.addi %64, %60 : index
      %66 = arith.xori %65, %g4 : index
      %67 = arith.addi %66, %1 : index
      affine.store %67, %alloc[2] : memref<3xindex>
    }
    %subview = memref.subview %alloc[1] [2] [1] : memref<3xindex> to memref<2xindex, strided<[1], offset: 1>>
    %alloc_0 = memref.alloc() : memref<1x2xindex>
    %3 = memref.get_global @m7 : memref<1x2xindex>
    memref.copy %3, %alloc_0 : memref<1x2xindex> to memref<1x2xindex>
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    memref.store %arg1, %alloc_0[%c0_1, %c0_2] : memref<1x2xindex>
    %collapse_shape = memref.collapse_shape %alloc_0 [[0, 1]] : memref<1x2xindex> into memref<2xindex>
    %c15 = arith.constant 15 : index
    %4 = arith.andi %1, %c15 : index
    %5 = affine.min #map(%4)
    %c2 = arith.constant 2 : index
    memref.store %c2, %collapse_shape[%5] : memref<2xindex>
    %cst = arith.constant dense<256> : vector<4xindex>
    %6 = arith.subi %0, %cst : vector<4xindex>
    %c0_3 = arith.constant 0 : index
    %7 = arith.cmpi eq, %5, %c0_3 : index
    cf.cond_br %7, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%5 : index)
  ^bb2:  // pred: ^bb0
    %8 = arith.remui %5, %5 : index
    cf.br ^bb3(%8 : index)
  ^bb3(%9: index):  // 2 preds: ^bb1, ^bb2
    %cst_4 = arith.constant 4.940660e-324 : f64
    %cst_5 = arith.constant -1.000000e+00 : f64
    %cst_6 = arith.constant 9.900000e+01 : f64
    %10 = math.clampf %cst_4 to [%cst_5, %cst_6] : f64
    %11 = vector.extract_strided_slice %6 {offsets = [0], sizes = [4], strides = [1]} : vector<4xindex> to vector<4xindex>
    %12 = vector.extract %11[0] : index from vector<4xindex>
    %c31 = arith.constant 31 : index
    %13 = arith.andi %12, %c31 : index
    %c12 = arith.constant 12 : index
    %14 = arith.subi %13, %c12 : index
    %15 = affine.max #map1(%14)[%5]
    %16 = affine.max #map2()[%15]
    %cst_7 = arith.constant dense<-290973953981895947> : vector<4xindex>
    %17 = arith.subi %6, %cst_7 : vector<4xindex>
    %c1 = arith.constant 1 : index
    %18 = index.shrs %arg1, %c1
    %c1_8 = arith.constant 1 : index
    %19 = arith.maxui %16, %c1_8 : index
    %20 = index.floordivs %18, %19
    %cast = memref.cast %collapse_shape : memref<2xindex> to memref<2xindex>
    %cast_9 = memref.cast %cast : memref<2xindex> to memref<2xindex>
    %c1_10 = arith.constant 1 : index
    %21 = arith.minui %20, %c1_10 : index
    %22 = memref.load %cast_9[%21] : memref<2xindex>
    %23 = math.ceil %arg4 fastmath<ninf> : vector<1x2xf64>
    %cst_11 = arith.constant dense<3> : vector<4xindex>
    %24 = arith.ceildivsi %11, %cst_11 : vector<4xindex>
    %25 = memref.get_global @m3 : memref<3xindex>
    %c2_12 = arith.constant 2 : index
    memref.store %12, %25[%c2_12] : memref<3xindex>
    %c0_13 = arith.constant 0 : index
    %26 = arith.cmpi sgt, %9, %c0_13 : index
    cf.cond_br %26, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %27 = affine.apply #map3(%15)[%9]
    %c1_14 = arith.constant 1 : index
    %c0_15 = arith.constant 0 : index
    %c511 = arith.constant 511 : index
    %28 = vector.from_elements %27, %c1_14, %c0_15, %12, %c511 : vector<5xindex>
    cf.br ^bb6(%27, %28 : index, vector<5xindex>)
  ^bb5:  // pred: ^bb3
    %c1_16 = arith.constant 1 : index
    %cst_17 = arith.constant dense<[-7675450811502697922, -2, -1, 0, 1]> : vector<5xindex>
    cf.br ^bb6(%c1_16, %cst_17 : index, vector<5xindex>)
  ^bb6(%29: index, %30: vector<5xindex>):  // 2 preds: ^bb4, ^bb5
    %false = arith.constant false
    %true = arith.constant true
    %false_18 = arith.constant false
    %true_19 = arith.constant true
    %true_20 = arith.constant true
    %31 = vector.from_elements %false, %true, %false_18, %true_19, %true_20 : vector<5xi1>
    %cst_21 = arith.constant dense<[0, 1, 2, 3, 4]> : vector<5xindex>
    %32 = vector.insert %29, %cst_21 [3] : index into vector<5xindex>
    %33 = arith.select %31, %30, %32 : vector<5xi1>, vector<5xindex>
    %cst_22 = arith.constant 2.000000e+00 : f64
    %cst_23 = arith.constant 4.000000e+00 : f64
    %34 = math.clampf %10 to [%cst_22, %cst_23] fastmath<nnan> : f64
    %cst_24 = arith.constant dense<1> : vector<5xindex>
    %35 = arith.maxsi %32, %cst_24 : vector<5xindex>
    %36 = arith.remsi %33, %35 : vector<5xindex>
    %37 = vector.bitcast %23 : vector<1x2xf64> to vector<1x4xi32>
    %38 = vector.shape_cast %37 : vector<1x4xi32> to vector<2x1x2xi32>
    %39 = vector.extract %38[0, 0, 1] : i32 from vector<2x1x2xi32>
    %40 = index.casts %22 : index to i64
    %c1_25 = arith.constant 1 : index
    %alloca = memref.alloca(%c1_25) : memref<?x2xindex>
    %41 = math.atan2 %arg3, %arg4 fastmath<nsz> : vector<1x2xf64>
    %c0_26 = arith.constant 0 : index
    %42 = vector.insert %g1, %23 [0, %c0_26] : f64 into vector<1x2xf64>
    %cst_27 = arith.constant dense<7394188893219740321> : vector<1xindex>
    %c4294967298 = arith.constant 4294967298 : index
    %c-1 = arith.constant -1 : index
    %43 = vector.from_elements %15, %c4294967298, %c-1, %9 : vector<4x1xindex>
    %44 = vector.outerproduct %6, %cst_27, %43 {kind = #vector.kind<minsi>} : vector<4xindex>, vector<1xindex>
    %c0_28 = arith.constant 0 : index
    %c1_29 = arith.constant 1 : index
    %45 = memref.load %alloca[%c0_28, %c1_29] : memref<?x2xindex>
    %c1_30 = arith.constant 1 : index
    %46 = arith.maxui %9, %c1_30 : index
    %47 = arith.ceildivsi %arg1, %46 : index
    %cst_31 = arith.constant dense<16383> : vector<1xindex>
    %48 = arith.muli %cst_27, %cst_31 : vector<1xindex>
    %49 = vector.broadcast %48 : vector<1xindex> to vector<4x3xindex>
    %c0_32 = arith.constant 0 : index
    %c2_33 = arith.constant 2 : index
    %50 = arith.remui %47, %c2_33 : index
    %51 = memref.load %alloca[%c0_32, %50] : memref<?x2xindex>
    %52 = arith.truncf %34 fastmath<nnan,ninf> : f64 to f16
    %53 = arith.fptoui %52 : f16 to i1
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c9223372036854775807_34 = arith.constant 9223372036854775807 : index
    %c18014398509481984 = arith.constant 18014398509481984 : index
    %54 = index.maxu %c9223372036854775807, %c18014398509481984
    %c511_35 = arith.constant 511 : index
    %55 = index.maxu %54, %c511_35
    %c2_36 = arith.constant 2 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %56 = index.maxu %c2_36, %c-9223372036854775808
    %c0_37 = arith.constant 0 : index
    %57 = index.maxu %56, %c0_37
    %c-1_38 = arith.constant -1 : index
    %c-9223372036854775808_39 = arith.constant -9223372036854775808 : index
    %58 = index.maxu %c-1_38, %c-9223372036854775808_39
    %59 = arith.addi %51, %g0 : index
    return %58, %57, %55, %53, %59, %49, %45, %44, %41, %40, %39, %36 : index, index, index, i1, index, vector<4x3xindex>, index, vector<4x1xindex>, vector<1x2xf64>, i64, i32, vector<5xindex>
  }
}
