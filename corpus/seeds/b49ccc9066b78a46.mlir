module {
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: f64, %arg4: vector<3xf64>) -> (memref<5xf64>, memref<?xindex, strided<[1], offset: ?>>, vector<1xindex>, memref<4xindex>) {
    %alloc = memref.alloc() : memref<4xindex>
    %0 = memref.get_global @m6 : memref<4xindex>
    memref.copy %0, %alloc : memref<4xindex> to memref<4xindex>
    %c3 = arith.constant 3 : index
    %1 = arith.andi %arg1, %c3 : index
    memref.store %arg1, %alloc[%1] : memref<4xindex>
    affine.for %arg5 = 0 to 4 {
      %14 = affine.load %alloc[0] : memref<4xindex>
      %15 = arith.xori %arg5, %14 : index
      %16 = arith.xori %15, %arg5 : index
      affine.store %16, %alloc[%arg5] : memref<4xindex>
    }
    %c5 = arith.constant 5 : index
    %2 = arith.minui %1, %c5 : index
    %3 = util.call @f7(%2, %alloc, %arg4) : (index, memref<4xindex>, vector<3xf64>) -> index
    %4 = math.floor %arg3 : f64
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %5 = vector.broadcast %c0 : index to vector<1xindex>
    vector.store %5, %alloc[%c1] : memref<4xindex>, vector<1xindex>
    %6 = vector.load %alloc[%c1] : memref<4xindex>, vector<1xindex>
    %7 = vector.broadcast %5 : vector<1xindex> to vector<4xindex>
    affine.for %arg5 = 0 to 3 {
      %14 = affine.load %alloc[1] : memref<4xindex>
      %c-1_6 = arith.constant -1 : index
      %15 = index.sub %14, %c-1_6
      %cst_7 = arith.constant 2.000000e+00 : f64
      %cst_8 = arith.constant 1.020000e+02 : f64
      %16 = math.clampf %4 to [%cst_7, %cst_8] fastmath<nnan> : f64
      %17 = math.copysign %16, %16 : f64
      %cst_9 = arith.constant 1.270000e+02 : f64
      %18 = arith.cmpf olt, %17, %cst_9 : f64
      %19 = arith.index_cast %18 : i1 to index
      %20 = arith.addi %19, %15 : index
      %21 = arith.addi %20, %arg5 : index
      %22 = arith.xori %21, %arg5 : index
      %23 = arith.addi %22, %3 : index
      affine.store %23, %alloc[%arg5 + 1] : memref<4xindex>
    }
    %c0_0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %subview = memref.subview %alloc[%c0_0] [%c4] [1] : memref<4xindex> to memref<?xindex, strided<[1], offset: ?>>
    %c3_1 = arith.constant 3 : index
    memref.store %c3_1, %subview[%1] : memref<?xindex, strided<[1], offset: ?>>
    %c0_2 = arith.constant 0 : index
    %8 = vector.reduction <mul>, %7, %c0_2 : vector<4xindex> into index
    %alloc_3 = memref.alloc() : memref<5xf64>
    %9 = memref.get_global @m10 : memref<5xf64>
    memref.copy %9, %alloc_3 : memref<5xf64> to memref<5xf64>
    affine.for %arg5 = 0 to 3 {
      %14 = affine.load %alloc_3[%arg5 * 2] : memref<5xf64>
      %15 = math.absf %14 : f64
      affine.store %15, %alloc_3[%arg5 + 2] : memref<5xf64>
    }
    %c0_4 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %10 = arith.minui %8, %c7 : index
    %c-1 = arith.constant -1 : index
    %11 = arith.addi %10, %c-1 : index
    %12 = vector.create_mask %11 : vector<5xi1>
    %cst = arith.constant -0.000000e+00 : f64
    %cst_5 = arith.constant -1.000000e+00 : f64
    %13 = vector.from_elements %arg2, %arg0, %cst, %cst_5, %arg2 : vector<5xf64>
    vector.maskedstore %alloc_3[%c0_4], %12, %13 : memref<5xf64>, vector<5xi1>, vector<5xf64>
    return %alloc_3, %subview, %6, %alloc : memref<5xf64>, memref<?xindex, strided<[1], offset: ?>>, vector<1xindex>, memref<4xindex>
  }
  util.global private @g0 = -9223372036854775808 : index
  util.global public @g1 = 0.000000e+00 : f64
  memref.global "private" @m2 : memref<1x2xindex> = uninitialized
  util.global private @g3 = -9223372036854775808 : index
  memref.global @m4 : memref<1x2xf64> = dense<[[1.000000e+01, -1.270000e+02]]>
  memref.global "private" constant @m6 : memref<4xindex> = dense<[0, 1, 2, 3]>
  memref.global "private" constant @m9 : memref<2x1xindex> = dense<[[10], [9]]>
  util.func private @f8(%arg0: index, %arg1: memref<4xindex>, %arg2: vector<3xf64>) -> index {
    %alloc = memref.alloc() : memref<2x1xindex>
    %0 = memref.get_global @m9 : memref<2x1xindex>
    memref.copy %0, %alloc : memref<2x1xindex> to memref<2x1xindex>
    %alloc_0 = memref.alloc() : memref<2x1xindex>
    memref.copy %alloc, %alloc_0 : memref<2x1xindex> to memref<2x1xindex>
    affine.for %arg3 = 1 to 2 {
      affine.for %arg4 = 0 to 1 {
        %9 = affine.load %alloc[(%arg3 + 1) mod 2, %arg4] : memref<2x1xindex>
        %10 = affine.load %alloc[1, %arg4] : memref<2x1xindex>
        %cst = arith.constant 1.000000e+00 : f64
        %11 = math.absf %cst fastmath<nsz> : f64
        %c1 = arith.constant 1 : index
        %12 = arith.ori %arg3, %c1 : index
        %c-305242740805283389 = arith.constant -305242740805283389 : index
        %13 = arith.ori %12, %c-305242740805283389 : index
        %cst_2 = arith.constant 5.000000e-01 : f64
        %14 = arith.cmpf olt, %11, %cst_2 : f64
        %15 = arith.index_cast %14 : i1 to index
        %16 = arith.xori %15, %13 : index
        %17 = arith.addi %16, %10 : index
        %18 = arith.xori %17, %9 : index
        %19 = arith.addi %18, %arg0 : index
        affine.store %19, %alloc_0[%arg3, %arg4] : memref<2x1xindex>
      }
    }
    affine.for %arg3 = 0 to 2 {
      affine.for %arg4 = 0 to 1 {
        %9 = affine.load %alloc_0[%arg3, %arg4] : memref<2x1xindex>
        %10 = affine.load %alloc_0[%arg3 floordiv 2, %arg4] : memref<2x1xindex>
        %idx42 = index.constant 42
        %11 = arith.xori %idx42, %arg3 : index
        %12 = arith.addi %11, %10 : index
        %13 = arith.xori %12, %9 : index
        %14 = arith.xori %13, %arg3 : index
        affine.store %14, %alloc[1, 0] : memref<2x1xindex>
      }
    }
    affine.for %arg3 = 0 to 2 step 2 {
      affine.for %arg4 = 0 to 1 {
        %9 = affine.load %alloc[%arg3, %arg4] : memref<2x1xindex>
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        %10 = index.mul %arg3, %c9223372036854775807
        %cst = arith.constant 1.000000e+00 : f64
        %cst_2 = arith.constant 1.4441283065701945E-30 : f64
        %11 = math.fma %cst, %cst, %cst_2 : f64
        %c8 = arith.constant 8 : index
        %c9007199254740992 = arith.constant 9007199254740992 : index
        %12 = index.or %c8, %c9007199254740992
        %cst_3 = arith.constant -0.000000e+00 : f64
        %13 = arith.cmpf olt, %11, %cst_3 : f64
        %14 = arith.index_cast %13 : i1 to index
        %15 = arith.addi %14, %12 : index
        %16 = arith.xori %15, %10 : index
        %17 = arith.addi %16, %9 : index
        affine.store %17, %alloc[%arg3, 0] : memref<2x1xindex>
      }
    }
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi sgt, %arg0, %c0 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-1 = arith.constant -1 : index
    %2 = arith.addi %arg0, %c-1 : index
    %3 = util.call @f7(%2, %arg1, %arg2) : (index, memref<4xindex>, vector<3xf64>) -> index
    %c0_1 = arith.constant 0 : index
    %4 = index.cmp sle(%arg0, %c0_1)
    %5 = vector.extract_strided_slice %arg2 {offsets = [0], sizes = [3], strides = [1]} : vector<3xf64> to vector<3xf64>
    cf.br ^bb3(%5, %4, %3 : vector<3xf64>, i1, index)
  ^bb2:  // pred: ^bb0
    %true = arith.constant true
    cf.br ^bb3(%arg2, %true, %arg0 : vector<3xf64>, i1, index)
  ^bb3(%6: vector<3xf64>, %7: i1, %8: index):  // 2 preds: ^bb1, ^bb2
    util.return %8 : index
  }
  util.func private @f7(%arg0: index, %arg1: memref<4xindex>, %arg2: vector<3xf64>) -> index {
    %cst = arith.constant -1.000000e+00 : f64
    %0 = math.roundeven %cst fastmath<nnan,ninf> : f64
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi ne, %arg0, %c0 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c1 = arith.constant 1 : index
    %2 = arith.subi %arg0, %c1 : index
    %3 = util.call @f8(%2, %arg1, %arg2) : (index, memref<4xindex>, vector<3xf64>) -> index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %4 = arith.subi %3, %c-9223372036854775808 : index
    cf.br ^bb3(%4 : index)
  ^bb2:  // pred: ^bb0
    %c65538 = arith.constant 65538 : index
    cf.br ^bb3(%c65538 : index)
  ^bb3(%5: index):  // 2 preds: ^bb1, ^bb2
    util.return %5 : index
  }
  memref.global "private" constant @m10 : memref<5xf64> = dense<[1.000000e+00, 2.000000e+00, 1.000000e+00, 4.000000e+00, 5.000000e+00]>
}
