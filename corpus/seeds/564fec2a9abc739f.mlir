#map = affine_map<(d0) -> (10, d0)>
#map1 = affine_map<()[s0, s1, s2] -> ((s1 floordiv 8) floordiv s2)>
#map2 = affine_map<(d0, d1) -> (d0 - d1)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global "private" @m2 : memref<1x2xf64> = uninitialized
  util.initializer {
    %c-1 = arith.constant -1 : index
    %0 = vector.from_elements %c-1 : vector<index>
    %cst = arith.constant dense<65> : vector<index>
    %1 = arith.subi %0, %cst : vector<index>
    %c8 = arith.constant 8 : index
    %c15 = arith.constant 15 : index
    %2 = arith.andi %c8, %c15 : index
    %3 = affine.min #map(%2)
    %c-1_0 = arith.constant -1 : index
    %4 = arith.addi %3, %c-1_0 : index
    %5 = vector.create_mask %4 : vector<8xi1>
    util.return
  }
  util.global private @g3 : f64
  memref.global "private" constant @m4 : memref<3xindex> = dense<-1>
  util.initializer {
    %g0 = util.global.load @g0 : index
    %alloc = memref.alloc() : memref<3xindex>
    %0 = memref.get_global @m4 : memref<3xindex>
    memref.copy %0, %alloc : memref<3xindex> to memref<3xindex>
    %cst = arith.constant 0.000000e+00 : f64
    util.global.store %cst, @g3 : f64
    util.return
  }
  util.func private @f6(%arg0: f64, %arg1: memref<3xf64>) -> vector<3xindex> {
    %c-1 = arith.constant -1 : index
    %c1025 = arith.constant 1025 : index
    %c-2 = arith.constant -2 : index
    %0 = vector.from_elements %c-1, %c1025, %c-2 : vector<3xindex>
    %cst = arith.constant dense<-1> : vector<3xindex>
    %1 = arith.addi %0, %cst : vector<3xindex>
    util.return %1 : vector<3xindex>
  }
  memref.global "private" constant @m7 : memref<6x4xf64> = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 0xFFF0000000000000], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [-0.000000e+00, 1.400000e+01, 0x7FF0000000000000, 1.600000e+01], [1.700000e+01, 1.800000e+01, 1.900000e+01, 2.000000e+01], [1.500000e+00, 2.200000e+01, 2.300000e+01, 2.400000e+01]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: i1, %arg3: vector<1x2xf64>, %arg4: memref<3xindex>, %arg5: memref<3xindex>, %arg6: memref<3xf64>, %arg7: memref<3xf64>) -> (f64, memref<1xf64, strided<[?], offset: 2>>, f64, vector<1x2xi1>, f64, f64, vector<3xindex>, f16, index, index, memref<?x2xf64, strided<[4, 1], offset: ?>>, f64) {
    %g1 = util.global.load @g1 : f64
    %g3 = util.global.load @g3 : f64
    %cst = arith.constant 0.000000e+00 : f64
    %0 = util.call @f6(%cst, %arg6) : (f64, memref<3xf64>) -> vector<3xindex>
    %c2 = arith.constant 2 : index
    %1 = arith.minui %arg1, %c2 : index
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg7[%1] [1] [%c1] : memref<3xf64> to memref<f64, strided<[], offset: ?>>
    %cst_0 = arith.constant 0.000000e+00 : f64
    %2 = math.atan2 %g3, %cst_0 : f64
    %c0 = arith.constant 0 : index
    %c2_1 = arith.constant 2 : index
    %3 = affine.apply #map1()[%1, %c0, %c2_1]
    %4 = affine.apply #map2(%1, %3)
    %cst_2 = arith.constant dense<[1.000000e+00, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.000000e+00]> : vector<8xf64>
    %5 = index.sub %4, %4
    %c6 = arith.constant 6 : index
    %alloc = memref.alloc(%c6) : memref<?x4xf64>
    %6 = memref.get_global @m7 : memref<6x4xf64>
    memref.copy %6, %alloc : memref<6x4xf64> to memref<?x4xf64>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<?x4xf64> into memref<?xf64>
    %c23 = arith.constant 23 : index
    %7 = arith.andi %arg1, %c23 : index
    %8 = memref.load %collapse_shape[%7] : memref<?xf64>
    %c17 = arith.constant 17 : index
    %9 = arith.minui %5, %c17 : index
    %c3 = arith.constant 3 : index
    %10:4 = affine.delinearize_index %9 into (%c3, 3, 2, 1) : index, index, index, index
    %c1_3 = arith.constant 1 : index
    %subview_4 = memref.subview %collapse_shape[3] [%c1_3] [1] : memref<?xf64> to memref<?xf64, strided<[1], offset: 3>>
    %c0_5 = arith.constant 0 : index
    %11 = memref.load %subview_4[%c0_5] : memref<?xf64, strided<[1], offset: 3>>
    %alloc_6 = memref.alloc() : memref<1xf64>
    %c0_7 = arith.constant 0 : index
    memref.store %11, %alloc_6[%c0_7] : memref<1xf64>
    memref.copy %alloc_6, %subview_4 : memref<1xf64> to memref<?xf64, strided<[1], offset: 3>>
    %c3_8 = arith.constant 3 : index
    %subview_9 = memref.subview %arg7[0] [%c3_8] [1] : memref<3xf64> to memref<?xf64, strided<[1]>>
    %c1_10 = arith.constant 1 : index
    %12 = arith.muli %10#3, %c1_10 : index
    %c3_11 = arith.constant 3 : index
    %13 = arith.muli %12, %c3_11 : index
    %cst_12 = arith.constant dense<4339879067530353340> : vector<3xindex>
    %14 = arith.addi %0, %cst_12 : vector<3xindex>
    %c3_13 = arith.constant 3 : index
    %15 = arith.andi %arg1, %c3_13 : index
    %c-1 = arith.constant -1 : index
    %16 = arith.addi %15, %c-1 : index
    %c4 = arith.constant 4 : index
    %17 = vector.create_mask %16, %c4 : vector<1x2xi1>
    %alloca = memref.alloca() : memref<1x1xf64>
    %c0_14 = arith.constant 0 : index
    %c0_15 = arith.constant 0 : index
    memref.store %g3, %alloca[%c0_14, %c0_15] : memref<1x1xf64>
    %18 = arith.cmpi eq, %10#0, %13 : index
    %cst_16 = arith.constant 0x7FF8000000000039 : f64
    %c-7 = arith.constant -7 : index
    cf.cond_br %18, ^bb1, ^bb3(%cst_16, %c-7 : f64, index)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%9 : index)
  ^bb2(%19: index):  // pred: ^bb1
    %cst_17 = arith.constant 0x7FF0000000000000 : f64
    %20 = math.roundeven %cst_17 : f64
    %false = arith.constant false
    %cst_18 = arith.constant 0.000000e+00 : f64
    %c-7_19 = arith.constant -7 : index
    cf.cond_br %false, ^bb3(%20, %19 : f64, index), ^bb3(%cst_18, %c-7_19 : f64, index)
  ^bb3(%21: f64, %22: index):  // 3 preds: ^bb0, ^bb2, ^bb2
    %c1_20 = arith.constant 1 : index
    %subview_21 = memref.subview %alloc[1, %c1_20] [2, 2] [1, 1] : memref<?x4xf64> to memref<2x2xf64, strided<[4, 1], offset: ?>>
    %c2_22 = arith.constant 2 : index
    %c0_23 = arith.constant 0 : index
    %subview_24 = memref.subview %subview_21[0, %c0_23] [%c2_22, 2] [1, 1] : memref<2x2xf64, strided<[4, 1], offset: ?>> to memref<?x2xf64, strided<[4, 1], offset: ?>>
    %c0_25 = arith.constant 0 : index
    %c0_26 = arith.constant 0 : index
    %23 = memref.load %alloca[%c0_25, %c0_26] : memref<1x1xf64>
    %cast = memref.cast %subview_9 : memref<?xf64, strided<[1]>> to memref<3xf64, strided<[1]>>
    %cast_27 = memref.cast %cast : memref<3xf64, strided<[1]>> to memref<?xf64, strided<[1]>>
    %cst_28 = arith.constant 0.000000e+00 : f64
    memref.store %cst_28, %cast_27[%10#2] : memref<?xf64, strided<[1]>>
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    cf.switch %arg2 : i1, [
      default: ^bb4,
      1: ^bb5(%4 : index),
      0: ^bb5(%10#1 : index)
    ]
  ^bb4:  // pred: ^bb3
    %c1025 = arith.constant 1025 : index
    %24 = arith.muli %c1025, %22 : index
    cf.br ^bb5(%24 : index)
  ^bb5(%25: index):  // 3 preds: ^bb3, ^bb3, ^bb4
    %false_29 = arith.constant false
    %c-1_30 = arith.constant -1 : index
    cf.switch %false_29 : i1, [
      default: ^bb6,
      0: ^bb7(%9 : index),
      1: ^bb7(%16 : index)
    ]
  ^bb6:  // pred: ^bb5
    cf.br ^bb7(%10#3 : index)
  ^bb7(%26: index):  // 3 preds: ^bb5, ^bb5, ^bb6
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %27 = arith.andi %26, %c9223372036854775806 : index
    %subview_31 = memref.subview %cast_27[0] [3] [1] : memref<?xf64, strided<[1]>> to memref<3xf64, strided<[1]>>
    %28 = arith.truncf %23 : f64 to f16
    %29 = vector.bitcast %17 : vector<1x2xi1> to vector<1x2xi1>
    %30 = arith.addi %14, %0 : vector<3xindex>
    %cast_32 = memref.cast %subview_31 : memref<3xf64, strided<[1]>> to memref<3xf64, strided<[1]>>
    %cast_33 = memref.cast %cast_32 : memref<3xf64, strided<[1]>> to memref<3xf64, strided<[1]>>
    %c0_34 = arith.constant 0 : index
    %31 = memref.load %cast_33[%c0_34] : memref<3xf64, strided<[1]>>
    %32 = arith.select %18, %31, %2 : f64
    %subview_35 = memref.subview %cast_33[2] [1] [1] : memref<3xf64, strided<[1]>> to memref<1xf64, strided<[1], offset: 2>>
    %subview_36 = memref.subview %subview_35[0] [1] [1] : memref<1xf64, strided<[1], offset: 2>> to memref<1xf64, strided<[1], offset: 2>>
    %c0_37 = arith.constant 0 : index
    %33 = memref.load %subview_36[%c0_37] : memref<1xf64, strided<[1], offset: 2>>
    %cst_38 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : vector<8xf64>
    %34 = vector.fma %cst_2, %cst_38, %cst_38 : vector<8xf64>
    %35 = math.atan2 %34, %cst_2 fastmath<nnan> : vector<8xf64>
    %cast_39 = memref.cast %subview_36 : memref<1xf64, strided<[1], offset: 2>> to memref<1xf64, strided<[1], offset: 2>>
    %cast_40 = memref.cast %cast_39 : memref<1xf64, strided<[1], offset: 2>> to memref<1xf64, strided<[1], offset: 2>>
    %c0_41 = arith.constant 0 : index
    %36 = vector.extract %35[%c0_41] : f64 from vector<8xf64>
    %37 = vector.bitcast %29 : vector<1x2xi1> to vector<1x2xi1>
    %cst_42 = arith.constant 1.000000e+00 : f64
    %cst_43 = arith.constant -1.000000e+00 : f64
    %cst_44 = arith.constant -1.000000e+00 : f64
    %38 = math.clampf %cst_42 to [%cst_43, %cst_44] : f64
    %c1_45 = arith.constant 1 : index
    %subview_46 = memref.subview %cast_40[0] [1] [%c1_45] : memref<1xf64, strided<[1], offset: 2>> to memref<1xf64, strided<[?], offset: 2>>
    %c0_47 = arith.constant 0 : index
    %39 = memref.load %subview_46[%c0_47] : memref<1xf64, strided<[?], offset: 2>>
    %40 = arith.addf %39, %32 : f64
    %41 = arith.addf %40, %8 : f64
    %42 = arith.addf %38, %g1 : f64
    return %41, %subview_46, %42, %37, %36, %33, %30, %28, %27, %25, %subview_24, %21 : f64, memref<1xf64, strided<[?], offset: 2>>, f64, vector<1x2xi1>, f64, f64, vector<3xindex>, f16, index, index, memref<?x2xf64, strided<[4, 1], offset: ?>>, f64
  }
}
