module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0x7FF8000000000012 : f64
  memref.global @m2 : memref<3xf64> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]>
  util.global private mutable @g3 = 65 : index
  util.initializer {
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<2x?xindex>
    %transpose = memref.transpose %alloc (d0, d1) -> (d0, d1) : memref<2x?xindex> to memref<2x?xindex, strided<[?, 1]>>
    util.return
  }
  util.func private @f6(%arg0: index) -> (f64, vector<3xindex>) {
    %cst = arith.constant dense<10> : vector<3xindex>
    %0 = vector.extract_strided_slice %cst {offsets = [0], sizes = [3], strides = [1]} : vector<3xindex> to vector<3xindex>
    %cst_0 = arith.constant 1.7976931348623157E+308 : f64
    %cst_1 = arith.constant 0x7FF0000000000000 : f64
    %1 = math.copysign %cst_0, %cst_1 : f64
    util.return %1, %0 : f64, vector<3xindex>
  }
  util.func private @f5(%arg0: vector<3xf64>, %arg1: memref<6x4xindex, strided<[4, 1], offset: ?>>, %arg2: index) -> (vector<3xindex>, f64) {
    %0 = memref.rank %arg1 : memref<6x4xindex, strided<[4, 1], offset: ?>>
    %1:2 = util.call @f6(%0) : (index) -> (f64, vector<3xindex>)
    util.return %1#1, %1#0 : vector<3xindex>, f64
  }
  memref.global "private" constant @m7 : memref<4xf64> = dense<2.500000e+00>
  memref.global "private" constant @m8 : memref<1x2xindex> = dense<-1761047484581960711>
  memref.global "private" constant @m9 : memref<4xindex> = dense<7>
  func.func @f4(%arg0: f64, %arg1: index, %arg2: vector<1x2xindex>) -> (f64, i64, memref<3xf64>, index, memref<?x2xindex>, i1, index, memref<4xf64>, memref<3xf64, strided<[1]>>, vector<3xindex>, vector<1x2xindex>, memref<6x4xindex>) attributes {no_inline} {
    %g3 = util.global.load @g3 : index
    %cst = arith.constant 2.555000e+02 : f64
    %cst_0 = arith.constant 1.000000e+01 : f64
    %0 = math.atan2 %cst, %cst_0 fastmath<nsz> : f64
    %1 = memref.get_global @m2 : memref<3xf64>
    %c2 = arith.constant 2 : index
    memref.store %0, %1[%c2] : memref<3xf64>
    %cst_1 = arith.constant dense<[0.000000e+00, -1.000000e+00, -2.000000e+00]> : vector<3xf64>
    %2 = math.roundeven %cst_1 : vector<3xf64>
    %3 = vector.constant_mask [3] : vector<3xi1>
    %c0 = arith.constant 0 : index
    %4 = vector.extract %3[%c0] : i1 from vector<3xi1>
    %alloc = memref.alloc() : memref<6x4xindex>
    %alloc_2 = memref.alloc() {alignment = 64 : i64} : memref<6x4xindex>
    memref.copy %alloc, %alloc_2 : memref<6x4xindex> to memref<6x4xindex>
    %alloc_3 = memref.alloc() : memref<6x4xindex>
    affine.for %arg3 = 0 to 6 step 2 {
      affine.for %arg4 = 0 to 4 {
        %29 = affine.load %alloc[%arg3, (%arg4 + 1) mod 4] : memref<6x4xindex>
        %c1_24 = arith.constant 1 : index
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        %30 = arith.addi %c1_24, %c9223372036854775807 : index
        %31 = arith.xori %30, %arg4 : index
        %32 = arith.addi %31, %29 : index
        %33 = arith.addi %32, %arg4 : index
        affine.store %33, %alloc_3[(%arg3 + 1) mod 6, %arg4] : memref<6x4xindex>
      }
    }
    affine.for %arg3 = 0 to 6 {
      affine.for %arg4 = 0 to 4 {
        %29 = affine.load %alloc_3[5, %arg4] : memref<6x4xindex>
        %30 = affine.load %alloc_3[%arg3, %arg4] : memref<6x4xindex>
        %31 = arith.andi %arg3, %30 : index
        %true = arith.constant true
        %32 = arith.select %true, %31, %30 : index
        %33 = arith.xori %32, %29 : index
        affine.store %33, %alloc_3[%arg3, %arg4] : memref<6x4xindex>
      }
    }
    affine.for %arg3 = 0 to 6 {
      affine.for %arg4 = 0 to 4 {
        %29 = affine.load %alloc_3[%arg3, -%arg4 + 3] : memref<6x4xindex>
        %30 = math.rsqrt %0 : f64
        %cst_24 = arith.constant -0.000000e+00 : f64
        %31 = arith.cmpf olt, %30, %cst_24 : f64
        %32 = arith.index_cast %31 : i1 to index
        %33 = arith.addi %32, %arg4 : index
        %34 = arith.xori %33, %29 : index
        %35 = arith.addi %34, %arg4 : index
        affine.store %35, %alloc_3[%arg3, -%arg4 + 3] : memref<6x4xindex>
      }
    }
    %c4 = arith.constant 4 : index
    %subview = memref.subview %alloc_3[0, 0] [6, %c4] [1, 1] : memref<6x4xindex> to memref<6x?xindex, strided<[4, 1]>>
    %c3 = arith.constant 3 : index
    %5 = index.sub %g3, %c3
    %cst_4 = arith.constant dense<42> : vector<1x2xindex>
    %6 = arith.subi %arg2, %cst_4 : vector<1x2xindex>
    %c0_5 = arith.constant 0 : index
    %7 = arith.cmpi eq, %5, %c0_5 : index
    cf.cond_br %7, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-1 = arith.constant -1 : index
    cf.br ^bb3(%c-1 : index)
  ^bb2:  // pred: ^bb0
    %8 = arith.remui %g3, %5 : index
    cf.br ^bb3(%8 : index)
  ^bb3(%9: index):  // 2 preds: ^bb1, ^bb2
    %c0_6 = arith.constant 0 : index
    %subview_7 = memref.subview %subview[%c0_6, 0] [6, 4] [1, 1] : memref<6x?xindex, strided<[4, 1]>> to memref<6x4xindex, strided<[4, 1], offset: ?>>
    %10 = vector.bitcast %2 : vector<3xf64> to vector<12xf16>
    %11 = vector.bitcast %10 : vector<12xf16> to vector<3xf64>
    %12:2 = util.call @f5(%11, %subview_7, %9) : (vector<3xf64>, memref<6x4xindex, strided<[4, 1], offset: ?>>, index) -> (vector<3xindex>, f64)
    %subview_8 = memref.subview %1[0] [3] [1] : memref<3xf64> to memref<3xf64, strided<[1]>>
    %cst_9 = arith.constant 0xFFF8000000000000 : f64
    %13 = math.floor %cst_9 : f64
    %alloc_10 = memref.alloc() : memref<4xf64>
    %14 = memref.get_global @m7 : memref<4xf64>
    memref.copy %14, %alloc_10 : memref<4xf64> to memref<4xf64>
    affine.parallel (%arg3) = (0) to (3) {
      %29 = affine.load %alloc_10[%arg3] : memref<4xf64>
      %cst_24 = arith.constant 0.000000e+00 : f64
      %30 = arith.minimumf %12#1, %cst_24 : f64
      %cst_25 = arith.constant -0.000000e+00 : f64
      %31 = arith.minimumf %30, %cst_25 : f64
      %32 = arith.addf %31, %29 : f64
      %33 = arith.addf %32, %13 : f64
      affine.store %33, %alloc_10[%arg3] : memref<4xf64>
    }
    %c0_11 = arith.constant 0 : index
    %cst_12 = arith.constant dense<[0, 1, 2, 3]> : vector<4xindex>
    %cst_13 = arith.constant dense<[false, false, false, true]> : vector<4xi1>
    %cst_14 = arith.constant dense<[-3.000000e+00, -4.000000e+00, 0xFFF8000000000000, -0.000000e+00]> : vector<4xf64>
    %15 = vector.insert %arg0, %cst_14 [2] : f64 into vector<4xf64>
    vector.scatter %alloc_10[%c0_11] [%cst_12], %cst_13, %15 : memref<4xf64>, vector<4xindex>, vector<4xi1>, vector<4xf64>
    %c0_15 = arith.constant 0 : index
    %16 = vector.from_elements %c0_15, %arg1, %g3 : vector<3xindex>
    %17 = arith.index_cast %16 : vector<3xindex> to vector<3xi64>
    %18 = arith.andi %5, %arg1 : index
    %19 = ub.poison : index
    %c1 = arith.constant 1 : index
    %dim = memref.dim %alloc_2, %c1 : memref<6x4xindex>
    %20 = arith.cmpi sge, %dim, %19 : index
    %c1_16 = arith.constant 1 : index
    %alloc_17 = memref.alloc(%c1_16) : memref<?x2xindex>
    %21 = memref.get_global @m8 : memref<1x2xindex>
    memref.copy %21, %alloc_17 : memref<1x2xindex> to memref<?x2xindex>
    %c0_18 = arith.constant 0 : index
    %c0_19 = arith.constant 0 : index
    %cst_20 = arith.constant dense<[1, 0]> : vector<2xindex>
    %22 = vector.constant_mask [1] : vector<2xi1>
    %cst_21 = arith.constant dense<[10, 13]> : vector<2xindex>
    vector.scatter %alloc_17[%c0_18, %c0_19] [%cst_20], %22, %cst_21 : memref<?x2xindex>, vector<2xindex>, vector<2xi1>, vector<2xindex>
    %23 = memref.get_global @m2 : memref<3xf64>
    %c0_22 = arith.constant 0 : index
    %24 = memref.load %23[%c0_22] : memref<3xf64>
    %25:3 = memref.alloca_scope  -> (index, memref<3xf64>, i64) {
      %alloca = memref.alloca() : memref<4xindex>
      %29 = memref.get_global @m9 : memref<4xindex>
      memref.copy %29, %alloca : memref<4xindex> to memref<4xindex>
      %30 = vector.extract_strided_slice %17 {offsets = [0], sizes = [3], strides = [1]} : vector<3xi64> to vector<3xi64>
      %31 = vector.extract %30[2] : i64 from vector<3xi64>
      %32 = memref.get_global @m2 : memref<3xf64>
      %c2_24 = arith.constant 2 : index
      memref.store %24, %32[%c2_24] : memref<3xf64>
      %c1_25 = arith.constant 1 : index
      %33 = memref.load %alloca[%c1_25] : memref<4xindex>
      memref.alloca_scope.return %33, %32, %31 : index, memref<3xf64>, i64
    }
    %cst_23 = arith.constant 0.000000e+00 : f64
    %26 = arith.cmpf ogt, %12#1, %cst_23 : f64
    %27 = arith.select %26, %12#1, %cst_23 : f64
    %28 = arith.addi %20, %4 : i1
    return %27, %25#2, %25#1, %25#0, %alloc_17, %28, %18, %alloc_10, %subview_8, %12#0, %6, %alloc_2 : f64, i64, memref<3xf64>, index, memref<?x2xindex>, i1, index, memref<4xf64>, memref<3xf64, strided<[1]>>, vector<3xindex>, vector<1x2xindex>, memref<6x4xindex>
  }
}
