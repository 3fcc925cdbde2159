module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global "private" constant @m2 : memref<1x2xindex> = dense<[[0, 1]]>
  util.initializer {
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) : memref<1x?xindex>
    %0 = memref.get_global @m2 : memref<1x2xindex>
    memref.copy %0, %alloc : memref<1x2xindex> to memref<1x?xindex>
    %c-1 = arith.constant -1 : index
    %c0 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c1 = arith.constant 1 : index
    %1 = arith.andi %c-9223372036854775808, %c1 : index
    memref.store %c-1, %alloc[%c0, %1] : memref<1x?xindex>
    %c1_0 = arith.constant 1 : index
    %subview = memref.subview %alloc[0, 0] [1, 1] [1, %c1_0] : memref<1x?xindex> to memref<1x1xindex, strided<[?, ?]>>
    %cst = arith.constant 1.000000e+00 : f64
    util.global.store %cst, @g1 : f64
    util.return
  }
  memref.global @m3 : memref<2x4xf64> = dense<16777215.999999998>
  memref.global "private" @m4 : memref<1x2xf64> = uninitialized
  memref.global "private" constant @m5 : memref<1x2xf64> = dense<[[1.000000e+00, 2.000000e+00]]>
  memref.global "private" constant @m7 : memref<3xf64> = dense<[0.000000e+00, -1.000000e+00, -2.000000e+00]>
  memref.global "private" constant @m8 : memref<1x2xf64> = dense<0.000000e+00>
  func.func @f6(%arg0: f64, %arg1: index, %arg2: index, %arg3: i1, %arg4: vector<3xf64>, %arg5: vector<4xf64>) -> (memref<8xindex>, vector<1x2xf64>, memref<?xf64, strided<[1], offset: ?>>, f64, vector<1x2xindex>, vector<3xi1>, f64, memref<?xf64, strided<[?], offset: ?>>, i1, i1, i1, index, index) {
    %g0 = util.global.load @g0 : index
    %cst = arith.constant 0x7FF0000000000000 : f64
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<3xf64>
    %0 = memref.get_global @m7 : memref<3xf64>
    memref.copy %0, %alloc : memref<3xf64> to memref<3xf64>
    %cst_0 = arith.constant dense<2.2250738585072009E-308> : vector<1xf64>
    affine.vector_store %cst_0, %alloc[0] : memref<3xf64>, vector<1xf64>
    %cst_1 = arith.constant 1.000000e+00 : f64
    %1 = arith.truncf %cst_1 toward_zero : f64 to f16
    %c63 = arith.constant 63 : index
    %2 = arith.andi %g0, %c63 : index
    %3 = index.shru %arg1, %2
    %subview = memref.subview %alloc[0] [2] [1] : memref<3xf64> to memref<2xf64, strided<[1]>>
    %g0_2 = util.global.load @g0 : index
    %cst_3 = arith.constant -1.000000e+00 : f64
    %4 = math.roundeven %cst_3 : f64
    %5 = index.mins %g0_2, %3
    %cst_4 = arith.constant -1.500000e+00 : f64
    %6 = math.roundeven %cst_4 : f64
    %cst_5 = arith.constant 0x7FF8000000000000 : f64
    %7 = vector.insert %cst_5, %arg5 [2] : f64 into vector<4xf64>
    %c2 = arith.constant 2 : index
    %8 = arith.andi %arg1, %c2 : index
    %9 = memref.load %alloc[%8] : memref<3xf64>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %subview_6 = memref.subview %subview[%c0] [2] [%c1] : memref<2xf64, strided<[1]>> to memref<2xf64, strided<[?], offset: ?>>
    %c0_7 = arith.constant 0 : index
    %c1_8 = arith.constant 1 : index
    %c2_9 = arith.constant 2 : index
    %10 = arith.minui %arg1, %c2_9 : index
    %subview_10 = memref.subview %subview_6[%c0_7] [%10] [%c1_8] : memref<2xf64, strided<[?], offset: ?>> to memref<?xf64, strided<[?], offset: ?>>
    %c0_11 = arith.constant 0 : index
    %11 = affine.linearize_index disjoint [%c0_11] by (3) : index
    %c-533611331132373087 = arith.constant -533611331132373087 : index
    %12 = arith.andi %11, %c-533611331132373087 : index
    %c3 = arith.constant 3 : index
    %13 = arith.andi %12, %c3 : index
    %c-7527528823444402312 = arith.constant -7527528823444402312 : index
    %14 = arith.minsi %10, %c-7527528823444402312 : index
    %c7374383463628529692 = arith.constant 7374383463628529692 : index
    %15 = arith.minui %14, %c7374383463628529692 : index
    %16 = arith.minsi %15, %13 : index
    %c2860523259473399144 = arith.constant 2860523259473399144 : index
    %17 = arith.cmpi sle, %16, %c2860523259473399144 : index
    %c1_12 = arith.constant 1 : index
    %18 = arith.cmpi ult, %16, %c1_12 : index
    %c10 = arith.constant 10 : index
    %19 = arith.cmpi slt, %16, %c10 : index
    %c-549755813887 = arith.constant -549755813887 : index
    %20 = arith.cmpi sgt, %16, %c-549755813887 : index
    %21 = vector.multi_reduction <maxnumf>, %7, %9 [0] : vector<4xf64> to f64
    %c0_13 = arith.constant 0 : index
    %dim = memref.dim %subview_10, %c0_13 : memref<?xf64, strided<[?], offset: ?>>
    %c2_14 = arith.constant 2 : index
    %22 = arith.cmpi sge, %dim, %c2_14 : index
    cf.cond_br %22, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_15 = arith.constant 0 : index
    %c0_16 = arith.constant 0 : index
    %dim_17 = memref.dim %subview_10, %c0_16 : memref<?xf64, strided<[?], offset: ?>>
    %subview_18 = memref.subview %subview_10[%c0_15] [%dim_17] [1] : memref<?xf64, strided<[?], offset: ?>> to memref<?xf64, strided<[?], offset: ?>>
    cf.br ^bb3(%subview_18 : memref<?xf64, strided<[?], offset: ?>>)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%subview_10 : memref<?xf64, strided<[?], offset: ?>>)
  ^bb3(%23: memref<?xf64, strided<[?], offset: ?>>):  // 2 preds: ^bb1, ^bb2
    %c0_19 = arith.constant 0 : index
    %subview_20 = memref.subview %subview[%c0_19] [2] [1] : memref<2xf64, strided<[1]>> to memref<2xf64, strided<[1], offset: ?>>
    %c1_21 = arith.constant 1 : index
    %24 = memref.load %subview_20[%c1_21] : memref<2xf64, strided<[1], offset: ?>>
    %c1_22 = arith.constant 1 : index
    %alloca = memref.alloca(%c1_22) : memref<?x2xf64>
    %25 = memref.get_global @m8 : memref<1x2xf64>
    memref.copy %25, %alloca : memref<1x2xf64> to memref<?x2xf64>
    %c0_23 = arith.constant 0 : index
    %c1_24 = arith.constant 1 : index
    %26 = arith.andi %8, %c1_24 : index
    %cst_25 = arith.constant -1.500000e+00 : f64
    memref.store %cst_25, %alloca[%c0_23, %26] : memref<?x2xf64>
    affine.for %arg6 = 0 to 3 {
      %36 = affine.load %alloc[%arg6] : memref<3xf64>
      %37 = arith.muli %arg6, %26 : index
      %c2860523259473399144_46 = arith.constant 2860523259473399144 : index
      %38 = arith.addi %37, %c2860523259473399144_46 : index
      %39 = arith.index_cast %38 : index to i32
      %40 = arith.sitofp %39 : i32 to f64
      %41 = arith.addf %40, %36 : f64
      %42 = arith.addf %41, %24 : f64
      affine.store %42, %alloc[2] : memref<3xf64>
    }
    %c0_26 = arith.constant 0 : index
    %c0_27 = arith.constant 0 : index
    %27 = memref.load %alloca[%c0_26, %c0_27] : memref<?x2xf64>
    %28 = arith.fptosi %arg4 : vector<3xf64> to vector<3xi1>
    %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<1x2xf64>
    memref.copy %alloca, %alloc_28 : memref<?x2xf64> to memref<1x2xf64>
    memref.copy %alloc_28, %alloca : memref<1x2xf64> to memref<?x2xf64>
    %cst_29 = arith.constant dense<[[-9223372036854775808, 9223372036854775807]]> : vector<1x2xindex>
    %cst_30 = arith.constant dense<1> : vector<1x2xindex>
    %29 = arith.ceildivui %cst_29, %cst_30 : vector<1x2xindex>
    %c1_31 = arith.constant 1 : index
    %subview_32 = memref.subview %alloca[0, 0] [%c1_31, 2] [1, 1] : memref<?x2xf64> to memref<?x2xf64, strided<[2, 1]>>
    %c0_33 = arith.constant 0 : index
    %c0_34 = arith.constant 0 : index
    %30 = memref.load %subview_32[%c0_33, %c0_34] : memref<?x2xf64, strided<[2, 1]>>
    %31 = ub.poison : f64
    %32 = arith.andi %arg1, %g0_2 : index
    %c1_35 = arith.constant 1 : index
    %subview_36 = memref.subview %subview_20[%26] [%c1_35] [1] : memref<2xf64, strided<[1], offset: ?>> to memref<?xf64, strided<[1], offset: ?>>
    %c0_37 = arith.constant 0 : index
    %subview_38 = memref.subview %subview_36[%c0_37] [1] [1] : memref<?xf64, strided<[1], offset: ?>> to memref<1xf64, strided<[1], offset: ?>>
    %c1_39 = arith.constant 1 : index
    %subview_40 = memref.subview %subview_38[0] [%c1_39] [1] : memref<1xf64, strided<[1], offset: ?>> to memref<?xf64, strided<[1], offset: ?>>
    %c0_41 = arith.constant 0 : index
    memref.store %6, %subview_40[%c0_41] : memref<?xf64, strided<[1], offset: ?>>
    %alloc_42 = memref.alloc() : memref<1x2xf64>
    memref.copy %subview_32, %alloc_42 : memref<?x2xf64, strided<[2, 1]>> to memref<1x2xf64>
    %c0_43 = arith.constant 0 : index
    %c0_44 = arith.constant 0 : index
    %33 = vector.transfer_read %alloc_42[%c0_43, %c0_44], %4 {in_bounds = [true, true]} : memref<1x2xf64>, vector<1x2xf64>
    %alloc_45 = memref.alloc() : memref<8xindex>
    affine.for %arg6 = 0 to 5 {
      %36 = affine.load %alloc_45[6] : memref<8xindex>
      %37 = math.absf %31 : f64
      %cst_46 = arith.constant 1.270000e+02 : f64
      %38 = arith.minnumf %31, %cst_46 : f64
      %cst_47 = arith.constant -1.270000e+02 : f64
      %39 = arith.maxnumf %38, %cst_47 : f64
      %40 = arith.fptosi %39 : f64 to i64
      %41 = arith.uitofp %40 : i64 to f64
      %c-2_i64 = arith.constant -2 : i64
      %42 = arith.minui %40, %c-2_i64 : i64
      %c1_i64 = arith.constant 1 : i64
      %43 = arith.minui %42, %c1_i64 : i64
      %44 = arith.index_cast %43 : i64 to index
      %cst_48 = arith.constant -1.7976931348623157E+308 : f64
      %45 = arith.cmpf olt, %41, %cst_48 : f64
      %46 = arith.index_cast %45 : i1 to index
      %cst_49 = arith.constant 0.000000e+00 : f64
      %47 = arith.cmpf olt, %37, %cst_49 : f64
      %48 = arith.index_cast %47 : i1 to index
      %49 = arith.xori %48, %46 : index
      %50 = arith.xori %49, %44 : index
      %51 = arith.addi %50, %arg6 : index
      %52 = arith.xori %51, %36 : index
      %53 = arith.xori %52, %arg6 : index
      %54 = arith.addi %53, %32 : index
      affine.store %54, %alloc_45[%arg6 + 1] : memref<8xindex>
    }
    %34 = arith.xori %20, %17 : i1
    %35 = arith.addf %30, %cst : f64
    %c268435456 = arith.constant 268435456 : index
    return %alloc_45, %33, %subview_40, %35, %29, %28, %27, %23, %34, %19, %18, %5, %c268435456 : memref<8xindex>, vector<1x2xf64>, memref<?xf64, strided<[1], offset: ?>>, f64, vector<1x2xindex>, vector<3xi1>, f64, memref<?xf64, strided<[?], offset: ?>>, i1, i1, i1, index, index
  }
}
