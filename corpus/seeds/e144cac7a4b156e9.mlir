module {
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: i8, %arg4: index, %arg5: vector<6xf16>, %arg6: vector<6xf16>) -> (memref<2xi8, strided<[2]>>, memref<1x1xf16, strided<[4, 2]>>, f16, i8, i1) attributes {no_inline} {
    %idx1 = index.constant 1
    %alloc = memref.alloc(%idx1) : memref<?x2xf16>
    %0 = memref.get_global @m2 : memref<1x2xf16>
    memref.copy %0, %alloc : memref<1x2xf16> to memref<?x2xf16>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    memref.store %arg2, %alloc[%idx0, %idx0_0] : memref<?x2xf16>
    %idx0_1 = index.constant 0
    %idx2 = index.constant 2
    %1 = arith.remui %arg4, %idx2 : index
    memref.store %arg1, %alloc[%idx0_1, %1] : memref<?x2xf16>
    %2 = vector.extract %arg5[3] : f16 from vector<6xf16>
    %3 = vector.extract %arg5[3] : f16 from vector<6xf16>
    %4 = arith.addi %1, %idx2 : index
    %5 = util.call @e3(%4, %arg5) : (index, vector<6xf16>) -> i8
    %alloc_2 = memref.alloc() : memref<1x2xf16>
    memref.copy %alloc, %alloc_2 : memref<?x2xf16> to memref<1x2xf16>
    memref.copy %alloc_2, %alloc : memref<1x2xf16> to memref<?x2xf16>
    %idx1_3 = index.constant 1
    %alloc_4 = memref.alloc(%idx1_3) : memref<?x2xf16>
    memref.copy %alloc_2, %alloc_4 : memref<1x2xf16> to memref<?x2xf16>
    memref.copy %alloc_4, %alloc : memref<?x2xf16> to memref<?x2xf16>
    %subview = memref.subview %alloc[0, 0] [1, 1] [1, 2] : memref<?x2xf16> to memref<1x1xf16, strided<[2, 2]>>
    %idx0_5 = index.constant 0
    %idx0_6 = index.constant 0
    memref.store %arg1, %subview[%idx0_5, %idx0_6] : memref<1x1xf16, strided<[2, 2]>>
    %6 = vector.broadcast %arg5 : vector<6xf16> to vector<4x6xf16>
    %7 = arith.cmpi slt, %arg0, %5 : i8
    %8 = util.unfoldable_constant 127 : i8
    %9 = arith.divf %3, %2 : f16
    %idx6 = index.constant 6
    %10 = vector.create_mask %idx6 : vector<6xi1>
    %11 = vector.mask %10 { vector.reduction <minnumf>, %arg6, %3 : vector<6xf16> into f16 } : vector<6xi1> -> f16
    %12 = vector.shape_cast %6 : vector<4x6xf16> to vector<6x4xf16>
    %13 = vector.extract %12[%1, 2] : f16 from vector<6x4xf16>
    %14 = arith.divf %13, %11 : f16
    %cst = arith.constant dense<[[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01], [1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01], [2.500000e+01, 2.800000e+01, 3.100000e+01, 6.550400e+04], [-1.000000e+00, 4.000000e+01, 4.300000e+01, 4.600000e+01], [4.900000e+01, 5.200000e+01, 5.500000e+01, 5.800000e+01], [6.100000e+01, 2.000000e+00, 9.997550e-02, 7.000000e+01]]> : vector<6x4xf16>
    %15 = vector.insert %14, %cst [5, 3] : f16 into vector<6x4xf16>
    %16 = math.copysign %12, %15 : vector<6x4xf16>
    %idx0_7 = index.constant 0
    %idx0_8 = index.constant 0
    %17 = vector.load %alloc[%idx0_7, %idx0_8] : memref<?x2xf16>, vector<2xf16>
    %18 = vector.from_elements %11, %9 : vector<2xf16>
    %19 = arith.maxnumf %17, %18 : vector<2xf16>
    %cst_9 = arith.constant dense<1.000000e+00> : vector<2xf16>
    %cst_10 = arith.constant dense<6.000000e+00> : vector<2xf16>
    %20 = math.clampf %19 to [%cst_9, %cst_10] : vector<2xf16>
    %idx1_11 = index.constant 1
    %21 = index.minu %1, %idx1_11
    %22 = vector.extract %20[%21] : f16 from vector<2xf16>
    ml_program.global_store @g0 = %arg0 : i8
    %subview_12 = memref.subview %subview[0, 0] [1, 1] [2, 1] : memref<1x1xf16, strided<[2, 2]>> to memref<1x1xf16, strided<[4, 2]>>
    %g0 = ml_program.global_load @g0 : i8
    %23 = vector.extract %16[3] : vector<4xf16> from vector<6x4xf16>
    %idx3 = index.constant 3
    %24 = util.call @f4(%idx3, %20, %23, %g0) : (index, vector<2xf16>, vector<4xf16>, i8) -> memref<2xi8, strided<[2]>>
    return %24, %subview_12, %22, %8, %7 : memref<2xi8, strided<[2]>>, memref<1x1xf16, strided<[4, 2]>>, f16, i8, i1
  }
  ml_program.global public mutable @g0(-128 : i8) : i8
  memref.global "private" constant @m2 : memref<1x2xf16> = dense<-0.000000e+00>
  util.func private @e3(%arg0: index, %arg1: vector<6xf16>) -> i8
  memref.global "private" constant @m5 : memref<3xi8> = dense<[-3, -4, 4]>
  util.func private @f4(%arg0: index, %arg1: vector<2xf16>, %arg2: vector<4xf16>, %arg3: i8) -> memref<2xi8, strided<[2]>> {
    %c42_i8 = arith.constant 42 : i8
    %0 = vector.broadcast %c42_i8 : i8 to vector<4xi8>
    %cst = arith.constant dense<-1> : vector<4xi8>
    %1 = arith.addi %0, %cst : vector<4xi8>
    %idx0 = index.constant 0
    %2 = index.cmp sgt(%arg0, %idx0)
    %3:2 = scf.if %2 -> (i8, memref<2xi8, strided<[2]>>) {
      %c127_i8 = arith.constant 127 : i8
      %idx1 = index.constant 1
      %4 = index.sub %arg0, %idx1
      %5 = util.call @f4(%4, %arg1, %arg2, %c127_i8) : (index, vector<2xf16>, vector<4xf16>, i8) -> memref<2xi8, strided<[2]>>
      %6 = vector.reduction <xor>, %1, %arg3 : vector<4xi8> into i8
      scf.yield %6, %5 : i8, memref<2xi8, strided<[2]>>
    } else {
      %c1_i8 = arith.constant 1 : i8
      %alloc = memref.alloc() : memref<3xi8>
      %4 = memref.get_global @m5 : memref<3xi8>
      memref.copy %4, %alloc : memref<3xi8> to memref<3xi8>
      %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [2], strides: [2] : memref<3xi8> to memref<2xi8, strided<[2]>>
      scf.yield %c1_i8, %reinterpret_cast : i8, memref<2xi8, strided<[2]>>
    }
    util.return %3#1 : memref<2xi8, strided<[2]>>
  }
  memref.global "private" constant @m7 : memref<6xi8> = dense<[1, 2, 32, 7, -7, 6]>
  memref.global "private" constant @m8 : memref<4x3xi8> = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12]]>
  util.func public @f6(%arg0: i8, %arg1: f16, %arg2: index) -> (memref<12xi8>, i8, memref<6xi8>, vector<2x3xf16>) {
    %alloc = memref.alloc() : memref<6xi8>
    %0 = memref.get_global @m7 : memref<6xi8>
    memref.copy %0, %alloc : memref<6xi8> to memref<6xi8>
    %idx5 = index.constant 5
    %1 = index.minu %arg2, %idx5
    %idx6 = index.constant 6
    %2 = index.minu %arg2, %idx6
    %3 = memref.load %alloc[%2] : memref<6xi8>
    ml_program.global_store @g0 = %3 : i8
    %cst = arith.constant dense<-7> : vector<i8>
    %4 = vector.extract %cst[] : i8 from vector<i8>
    %cst_0 = arith.constant 0x7C00 : f16
    %5 = vector.from_elements %arg1, %arg1, %cst_0, %arg1, %arg1, %arg1 : vector<2x3xf16>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<2x3xf16>
    %6 = arith.remf %5, %cst_1 : vector<2x3xf16>
    %cast = memref.cast %alloc : memref<6xi8> to memref<6xi8>
    %cast_2 = memref.cast %cast : memref<6xi8> to memref<6xi8>
    %cst_3 = arith.constant dense<32> : vector<i8>
    %cst_4 = arith.constant dense<1> : vector<i8>
    %7 = arith.maxsi %cst_3, %cst_4 : vector<i8>
    %8 = arith.floordivsi %cst, %7 : vector<i8>
    %9 = arith.negf %arg1 : f16
    %idx1 = index.constant 1
    %idx-1 = index.constant -1
    %10 = index.cmp slt(%1, %idx-1)
    cf.cond_br %10, ^bb1(%idx1, %4 : index, i8), ^bb2(%idx1, %3 : index, i8)
  ^bb1(%11: index, %12: i8):  // 3 preds: ^bb0, ^bb3, ^bb4
    %13 = vector.extract %8[] : i8 from vector<i8>
    %idx1_5 = index.constant 1
    %c1_i8 = arith.constant 1 : i8
    memref.store %c1_i8, %cast_2[%idx1_5] : memref<6xi8>
    %14 = arith.extf %9 : f16 to f64
    %15 = arith.truncf %14 : f64 to f16
    %16 = memref.load %cast_2[%idx1_5] : memref<6xi8>
    %idx0 = index.constant 0
    %17 = index.cmp ne(%11, %idx0)
    %18 = arith.andi %17, %10 : i1
    %19 = arith.xori %16, %13 : i8
    %20 = arith.xori %19, %12 : i8
    %idx-1_6 = index.constant -1
    %21 = index.add %11, %idx-1_6
    cf.cond_br %18, ^bb3(%21, %20 : index, i8), ^bb5(%11, %20, %15 : index, i8, f16)
  ^bb2(%22: index, %23: i8):  // pred: ^bb0
    %24 = vector.extract %cst[] : i8 from vector<i8>
    %idx1_7 = index.constant 1
    %c1_i8_8 = arith.constant 1 : i8
    memref.store %c1_i8_8, %cast_2[%idx1_7] : memref<6xi8>
    %25 = arith.extf %arg1 : f16 to f64
    %26 = arith.truncf %25 : f64 to f16
    %27 = memref.load %cast_2[%idx1_7] : memref<6xi8>
    %idx0_9 = index.constant 0
    %28 = index.cmp ne(%22, %idx0_9)
    %29 = arith.andi %28, %10 : i1
    %30 = arith.xori %27, %24 : i8
    %31 = arith.xori %30, %23 : i8
    %idx-1_10 = index.constant -1
    %32 = index.add %22, %idx-1_10
    cf.cond_br %29, ^bb3(%32, %31 : index, i8), ^bb5(%22, %31, %26 : index, i8, f16)
  ^bb3(%33: index, %34: i8):  // 2 preds: ^bb1, ^bb2
    %35 = vector.extract %8[] : i8 from vector<i8>
    %idx1_11 = index.constant 1
    %c1_i8_12 = arith.constant 1 : i8
    memref.store %c1_i8_12, %cast_2[%idx1_11] : memref<6xi8>
    %36 = arith.extf %arg1 : f16 to f64
    %37 = arith.truncf %36 : f64 to f16
    %38 = memref.load %cast_2[%idx1_11] : memref<6xi8>
    %idx0_13 = index.constant 0
    %39 = index.cmp ne(%33, %idx0_13)
    %40 = arith.andi %39, %10 : i1
    %41 = arith.xori %38, %35 : i8
    %42 = arith.xori %41, %34 : i8
    %idx-1_14 = index.constant -1
    %43 = index.add %33, %idx-1_14
    cf.cond_br %40, ^bb1(%43, %42 : index, i8), ^bb5(%33, %42, %37 : index, i8, f16)
  ^bb4(%44: index, %45: i8):  // pred: ^bb5
    %46 = vector.extract %cst_3[] : i8 from vector<i8>
    %idx1_15 = index.constant 1
    %c1_i8_16 = arith.constant 1 : i8
    memref.store %c1_i8_16, %cast_2[%idx1_15] : memref<6xi8>
    %47 = arith.extf %9 : f16 to f64
    %48 = arith.truncf %47 : f64 to f16
    %49 = memref.load %cast_2[%idx1_15] : memref<6xi8>
    %idx0_17 = index.constant 0
    %50 = index.cmp ne(%44, %idx0_17)
    %51 = arith.andi %50, %10 : i1
    %52 = arith.xori %49, %46 : i8
    %53 = arith.xori %52, %45 : i8
    %idx-1_18 = index.constant -1
    %54 = index.add %44, %idx-1_18
    cf.cond_br %51, ^bb1(%54, %53 : index, i8), ^bb5(%44, %53, %48 : index, i8, f16)
  ^bb5(%55: index, %56: i8, %57: f16):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %cst_19 = arith.constant dense<[-3, 1, -5, 127]> : vector<4xi8>
    %cst_20 = arith.constant dense<true> : vector<4xi1>
    %58 = vector.insert %10, %cst_20 [3] : i1 into vector<4xi1>
    %59 = vector.mask %58 { vector.reduction <maxsi>, %cst_19, %arg0 : vector<4xi8> into i8 } : vector<4xi1> -> i8
    %idx0_21 = index.constant 0
    %60 = index.cmp ugt(%55, %idx0_21)
    %61 = arith.andi %60, %10 : i1
    %62 = arith.addi %59, %56 : i8
    %idx1_22 = index.constant 1
    %63 = index.sub %55, %idx1_22
    cf.cond_br %61, ^bb4(%63, %62 : index, i8), ^bb6(%55, %62, %57 : index, i8, f16)
  ^bb6(%64: index, %65: i8, %66: f16):  // pred: ^bb5
    %cst_23 = arith.constant 0xFC00 : f16
    %67 = math.acos %cst_23 : f16
    cf.br ^bb7(%64, %67, %66, %65, %4 : index, f16, f16, i8, i8)
  ^bb7(%68: index, %69: f16, %70: f16, %71: i8, %72: i8):  // pred: ^bb6
    %alloc_24 = memref.alloc() : memref<4x3xi8>
    %73 = memref.get_global @m8 : memref<4x3xi8>
    memref.copy %73, %alloc_24 : memref<4x3xi8> to memref<4x3xi8>
    %collapse_shape = memref.collapse_shape %alloc_24 [[0, 1]] : memref<4x3xi8> into memref<12xi8>
    cf.br ^bb8(%68, %70 : index, f16)
  ^bb8(%74: index, %75: f16):  // pred: ^bb7
    %76 = math.trunc %70 : f16
    %idx0_25 = index.constant 0
    %77 = index.cmp sgt(%74, %idx0_25)
    %78 = vector.from_elements %69 : vector<1x1xf16>
    %idx-1_26 = index.constant -1
    %79 = index.add %74, %idx-1_26
    cf.cond_br %77, ^bb10(%79, %76, %75, %78 : index, f16, f16, vector<1x1xf16>), ^bb11
  ^bb9(%80: index, %81: f16):  // pred: ^bb10
    %82 = math.trunc %9 : f16
    %idx0_27 = index.constant 0
    %83 = index.cmp sgt(%80, %idx0_27)
    %84 = vector.from_elements %arg1 : vector<1x1xf16>
    %idx-1_28 = index.constant -1
    %85 = index.add %80, %idx-1_28
    cf.cond_br %83, ^bb10(%85, %82, %81, %84 : index, f16, f16, vector<1x1xf16>), ^bb11
  ^bb10(%86: index, %87: f16, %88: f16, %89: vector<1x1xf16>):  // 2 preds: ^bb8, ^bb9
    ml_program.global_store @g0 = %72 : i8
    %90 = arith.addf %88, %87 : f16
    cf.br ^bb9(%86, %90 : index, f16)
  ^bb11:  // 2 preds: ^bb8, ^bb9
    util.return %collapse_shape, %71, %cast_2, %6 : memref<12xi8>, i8, memref<6xi8>, vector<2x3xf16>
  }
}
