module {
  util.global private @g0 = -9223372036854775808 : index
  memref.global @m1 : memref<3xindex> = dense<[1, 5037536821050016076, 3]>
  memref.global constant @m2 : memref<2x2x6xf64> = dense<[[[0.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00, 1.200000e+01, 1.500000e+01], [1.800000e+01, 2.100000e+01, 2.400000e+01, 2.700000e+01, 3.000000e+01, 3.300000e+01]], [[3.600000e+01, 3.900000e+01, 4.200000e+01, 4.500000e+01, 4.800000e+01, 5.100000e+01], [5.400000e+01, 5.700000e+01, 6.000000e+01, 6.300000e+01, 6.600000e+01, 6.900000e+01]]]>
  memref.global "private" @m3 : memref<1x2xf64> = uninitialized
  memref.global "private" @m4 : memref<3xindex> = dense<[-3, -4, -5]>
  memref.global "private" constant @m6 : memref<3xindex> = dense<[0, 1, 7]>
  memref.global "private" constant @m7 : memref<3xf64> = dense<0xFFF0000000000000>
  memref.global "private" constant @m8 : memref<4x1xf64> = dense<-3.276800e+04>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: index, %arg4: i1, %arg5: memref<?xindex>, %arg6: vector<3xf64>) -> (memref<4x1xf64>, i1, index, vector<2xindex>, memref<1xf64, strided<[1], offset: ?>>, f64, vector<3xf64>, f64, index, f64, f64, f64) {
    %g0 = util.global.load immutable @g0 : index
    %alloca = memref.alloca() : memref<3xindex>
    %0 = memref.get_global @m6 : memref<3xindex>
    memref.copy %0, %alloca : memref<3xindex> to memref<3xindex>
    %c0 = arith.constant 0 : index
    memref.store %g0, %alloca[%c0] : memref<3xindex>
    %alloc = memref.alloc() : memref<4xf64>
    affine.for %arg7 = 0 to 3 {
      %42 = affine.load %alloc[%arg7 + 1] : memref<4xf64>
      affine.store %42, %alloc[%arg7 + 1] : memref<4xf64>
    }
    %1 = memref.load %alloca[%c0] : memref<3xindex>
    %c0_0 = arith.constant 0 : index
    %cst = arith.constant dense<[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01]> : vector<4xf64>
    vector.store %cst, %alloc[%c0_0] : memref<4xf64>, vector<4xf64>
    %alloca_1 = memref.alloca() : memref<2xf64>
    %c0_2 = arith.constant 0 : index
    memref.store %arg2, %alloca_1[%c0_2] : memref<2xf64>
    %c1 = arith.constant 1 : index
    %cst_3 = arith.constant 0.000000e+00 : f64
    memref.store %cst_3, %alloca_1[%c1] : memref<2xf64>
    %c5 = arith.constant 5 : index
    %cst_4 = arith.constant -1.000000e-01 : f64
    cf.br ^bb1(%c5, %cst_4 : index, f64)
  ^bb1(%2: index, %3: f64):  // 2 preds: ^bb0, ^bb2
    %c0_5 = arith.constant 0 : index
    %4 = arith.cmpi ne, %2, %c0_5 : index
    %alloc_6 = memref.alloc() : memref<3xindex>
    memref.copy %alloca, %alloc_6 : memref<3xindex> to memref<3xindex>
    %c1_7 = arith.constant 1 : index
    %5 = arith.subi %2, %c1_7 : index
    cf.cond_br %4, ^bb2(%5 : index), ^bb3(%arg0, %1, %alloc_6 : f64, index, memref<3xindex>)
  ^bb2(%6: index):  // pred: ^bb1
    %g0_8 = util.global.load immutable @g0 : index
    %true = arith.constant true
    %7 = vector.broadcast %true : i1 to vector<3xi1>
    %8 = vector.broadcast %3 : f64 to vector<3xf64>
    %9 = arith.select %7, %arg6, %8 : vector<3xi1>, vector<3xf64>
    %cst_9 = arith.constant 0.000000e+00 : f64
    %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<3xindex>
    memref.copy %alloca, %alloc_10 : memref<3xindex> to memref<3xindex>
    cf.cond_br %arg4, ^bb3(%cst_9, %g0_8, %alloc_10 : f64, index, memref<3xindex>), ^bb1(%6, %cst_9 : index, f64)
  ^bb3(%10: f64, %11: index, %12: memref<3xindex>):  // 2 preds: ^bb1, ^bb2
    %c1_11 = arith.constant 1 : index
    %13 = arith.muli %arg3, %c1_11 : index
    %alloc_12 = memref.alloc() : memref<1x2xindex>
    %c0_13 = arith.constant 0 : index
    %dim = memref.dim %alloc_12, %c0_13 : memref<1x2xindex>
    %14 = vector.insert %10, %arg6 [1] : f64 into vector<3xf64>
    %15 = vector.extract %14[1] : f64 from vector<3xf64>
    %cst_14 = arith.constant 0.000000e+00 : f64
    %16 = math.absf %cst_14 : f64
    %cst_15 = arith.constant -5.1178409279948223E-25 : f64
    %17 = arith.truncf %cst_15 to_nearest_away : f64 to f16
    %18 = arith.extf %17 : f16 to f64
    %c0_16 = arith.constant 0 : index
    %19 = memref.load %alloca_1[%c0_16] : memref<2xf64>
    %c1_17 = arith.constant 1 : index
    %20 = memref.load %alloca_1[%c1_17] : memref<2xf64>
    %c2 = arith.constant 2 : index
    %21 = memref.load %alloca[%c2] : memref<3xindex>
    %22 = math.floor %20 : f64
    %23 = math.absf %14 : vector<3xf64>
    %c0_18 = arith.constant 0 : index
    %c0_19 = arith.constant 0 : index
    %c533695447646357188 = arith.constant 533695447646357188 : index
    %24 = vector.broadcast %c533695447646357188 : index to vector<2xindex>
    vector.store %24, %alloc_12[%c0_18, %c0_19] : memref<1x2xindex>, vector<2xindex>
    %cst_20 = arith.constant -1.9414860672063087E-18 : f64
    %25 = arith.truncf %cst_20 : f64 to f16
    %26 = arith.extf %25 : f16 to f64
    %cst_21 = arith.constant dense<2> : vector<2xindex>
    %27 = arith.remsi %24, %cst_21 : vector<2xindex>
    %28 = arith.addi %27, %27 : vector<2xindex>
    %alloc_22 = memref.alloc() : memref<3xf64>
    %29 = memref.get_global @m7 : memref<3xf64>
    memref.copy %29, %alloc_22 : memref<3xf64> to memref<3xf64>
    %c0_23 = arith.constant 0 : index
    %dim_24 = memref.dim %alloc_22, %c0_23 : memref<3xf64>
    %30 = math.absf %26 : f64
    %cst_25 = arith.constant dense<[2.2250738585072014E-308, 0.000000e+00, -1.000000e+00]> : vector<3xf64>
    %c0_26 = arith.constant 0 : index
    %dim_27 = memref.dim %alloc_22, %c0_26 : memref<3xf64>
    %c0_28 = arith.constant 0 : index
    %cst_29 = arith.constant dense<0x7FF0000000000000> : vector<3xf64>
    vector.store %cst_29, %alloc_22[%c0_28] : memref<3xf64>, vector<3xf64>
    %g0_30 = util.global.load immutable @g0 : index
    %cst_31 = arith.constant -3.000000e+00 : f64
    %31 = vector.from_elements %cst_31 : vector<1xf64>
    vector.transfer_write %31, %alloc_22[%dim] {in_bounds = [true]} : vector<1xf64>, memref<3xf64>
    affine.for %arg7 = 0 to 2 {
      %42 = affine.load %12[%arg7 + 1] : memref<3xindex>
      %c42 = arith.constant 42 : index
      %c64 = arith.constant 64 : index
      %43 = arith.cmpi ult, %arg7, %c64 : index
      %44 = arith.shli %c42, %arg7 : index
      %45 = arith.select %43, %44, %dim_27 : index
      %c1_45 = arith.constant 1 : index
      %46 = arith.maxsi %dim_27, %c1_45 : index
      %47 = index.ceildivs %45, %46
      %c5815642063082832288 = arith.constant 5815642063082832288 : index
      %48 = arith.andi %g0_30, %c5815642063082832288 : index
      %c3407729973771943520 = arith.constant 3407729973771943520 : index
      %49 = arith.andi %48, %c3407729973771943520 : index
      %50 = arith.xori %49, %47 : index
      %51 = arith.xori %50, %42 : index
      affine.store %51, %12[%arg7] : memref<3xindex>
    }
    %c0_32 = arith.constant 0 : index
    %subview = memref.subview %alloc_22[%c0_32] [3] [1] : memref<3xf64> to memref<3xf64, strided<[1], offset: ?>>
    %subview_33 = memref.subview %subview[0] [1] [1] : memref<3xf64, strided<[1], offset: ?>> to memref<1xf64, strided<[1], offset: ?>>
    %c0_34 = arith.constant 0 : index
    memref.store %15, %subview_33[%c0_34] : memref<1xf64, strided<[1], offset: ?>>
    %c0_35 = arith.constant 0 : index
    %32 = vector.constant_mask [3] : vector<3xi1>
    vector.mask %32 { vector.transfer_write %cst_25, %subview_33[%c0_35] : vector<3xf64>, memref<1xf64, strided<[1], offset: ?>> } : vector<3xi1>
    %alloc_36 = memref.alloc() : memref<3xindex>
    memref.copy %12, %alloc_36 : memref<3xindex> to memref<3xindex>
    affine.for %arg7 = 0 to 2 {
      %42 = affine.load %alloca[%arg7 + 1] : memref<3xindex>
      %43 = affine.load %alloc_36[%arg7 + 1] : memref<3xindex>
      %c1_45 = arith.constant 1 : index
      %c6573203163550309051 = arith.constant 6573203163550309051 : index
      %44 = arith.ori %c1_45, %c6573203163550309051 : index
      %45 = arith.xori %44, %arg7 : index
      %46 = arith.xori %45, %43 : index
      %47 = arith.xori %46, %42 : index
      %48 = arith.xori %47, %arg7 : index
      affine.store %48, %12[%arg7 + 1] : memref<3xindex>
    }
    %33 = vector.insert %dim_24, %28 [1] : index into vector<2xindex>
    %34 = vector.transpose %33, [0] : vector<2xindex> to vector<2xindex>
    %35 = vector.insert %1, %34 [0] : index into vector<2xindex>
    %cast = memref.cast %alloc_36 : memref<3xindex> to memref<?xindex>
    %cast_37 = memref.cast %cast : memref<?xindex> to memref<3xindex>
    %cst_38 = arith.constant 0xFFF0000000000000 : f64
    %cst_39 = arith.constant 0.000000e+00 : f64
    %36 = arith.minimumf %cst_38, %cst_39 : f64
    %subview_40 = memref.subview %cast_37[0] [3] [1] : memref<3xindex> to memref<3xindex, strided<[1]>>
    %37 = memref.load %subview_40[%dim] : memref<3xindex, strided<[1]>>
    %38 = math.isinf %36 {fastmath = #arith.fastmath<nnan>} : f64
    %alloc_41 = memref.alloc() : memref<4x1xf64>
    %39 = memref.get_global @m8 : memref<4x1xf64>
    memref.copy %39, %alloc_41 : memref<4x1xf64> to memref<4x1xf64>
    %c0_42 = arith.constant 0 : index
    %c0_43 = arith.constant 0 : index
    %cst_44 = arith.constant dense<1.000000e-01> : vector<4x1xf64>
    vector.store %cst_44, %alloc_41[%c0_42, %c0_43] : memref<4x1xf64>, vector<4x1xf64>
    %40 = arith.addi %37, %13 : index
    %41 = arith.xori %40, %11 : index
    return %alloc_41, %38, %41, %35, %subview_33, %30, %23, %22, %21, %19, %18, %16 : memref<4x1xf64>, i1, index, vector<2xindex>, memref<1xf64, strided<[1], offset: ?>>, f64, vector<3xf64>, f64, index, f64, f64, f64
  }
}
