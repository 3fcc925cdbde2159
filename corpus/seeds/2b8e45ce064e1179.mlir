#map = affine_map<(d0)[s0] -> (d0 mod s0)>
#map1 = affine_map<()[s0] -> (s0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0xFFF8000000000000 : f64
  memref.global constant @m2 : memref<3xf64> = dense<0x7FF8000000000000>
  memref.global "private" @m3 : memref<1x2xindex> = uninitialized
  memref.global @m4 : memref<3xf64> = dense<[0xFFF8000000000000, -4.3313879293229265E+191, 6.000000e+00]>
  util.func private @e6(%arg0: i1, %arg1: f64, %arg2: index)
  memref.global "private" constant @m7 : memref<2x3x4xindex> = dense<[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]], [[13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24]]]>
  memref.global "private" constant @m8 : memref<5xf64> = dense<[-2.2250738585072014E-308, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: memref<3xindex>, %arg3: memref<3xindex, strided<[1], offset: ?>>) -> (f64, vector<3xf64>, index, index, vector<2xf64>, index, f64, memref<5xf64, strided<[1], offset: ?>>, f64, index, i1, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : f64
    %0 = arith.muli %arg1, %g0 : index
    %1 = memref.get_global @m4 : memref<3xf64>
    %c2 = arith.constant 2 : index
    %2 = memref.load %1[%c2] : memref<3xf64>
    %c2_0 = arith.constant 2 : index
    %subview = memref.subview %1[2] [1] [%c2_0] : memref<3xf64> to memref<f64, strided<[], offset: 2>>
    memref.store %g1, %subview[] : memref<f64, strided<[], offset: 2>>
    %c-1 = arith.constant -1 : index
    %3 = arith.muli %0, %c-1 : index
    %cst = arith.constant dense<[[-2941935908766942636, -9223372036854775807]]> : vector<1x2xindex>
    %cst_1 = arith.constant dense<256> : vector<1x2xindex>
    %4 = arith.addi %cst, %cst_1 : vector<1x2xindex>
    affine.parallel (%arg4) = (0) to (2) {
      %44 = affine.load %1[%arg4] : memref<3xf64>
      %cst_48 = arith.constant -0.000000e+00 : f64
      %cst_49 = arith.constant 0x7FF0000000000000 : f64
      %45 = arith.minimumf %cst_48, %cst_49 : f64
      %cst_50 = arith.constant -0.000000e+00 : f64
      %46 = arith.minimumf %45, %cst_50 : f64
      %47 = arith.addf %46, %44 : f64
      %48 = arith.addf %47, %2 : f64
      affine.store %48, %1[%arg4] : memref<3xf64>
    }
    %5 = math.roundeven %arg0 : f64
    %c0 = arith.constant 0 : index
    %dim = memref.dim %1, %c0 : memref<3xf64>
    util.global.store %arg0, @g1 : f64
    %cst_2 = arith.constant dense<0.000000e+00> : vector<6xf64>
    %6 = math.absf %cst_2 fastmath<nnan,ninf,nsz> : vector<6xf64>
    %alloc = memref.alloc() : memref<3xindex>
    memref.copy %arg2, %alloc : memref<3xindex> to memref<3xindex>
    %c3 = arith.constant 3 : index
    %7 = arith.remui %dim, %c3 : index
    %8 = vector.constant_mask [1] : vector<1xi1>
    %9 = vector.from_elements %dim : vector<1xindex>
    vector.maskedstore %alloc[%7], %8, %9 : memref<3xindex>, vector<1xi1>, vector<1xindex>
    %g0_3 = util.global.load @g0 : index
    %c0_4 = arith.constant 0 : index
    %10 = arith.cmpi sgt, %arg1, %c0_4 : index
    %11 = scf.if %10 -> (index) {
      %44 = affine.apply #map(%dim)[%arg1]
      scf.yield %44 : index
    } else {
      scf.yield %dim : index
    }
    %12 = memref.get_global @m2 : memref<3xf64>
    %13 = memref.load %12[%7] : memref<3xf64>
    %alloc_5 = memref.alloc() : memref<3xf64>
    memref.copy %1, %alloc_5 : memref<3xf64> to memref<3xf64>
    %c0_6 = arith.constant 0 : index
    %cst_7 = arith.constant dense<-3.000000e+00> : vector<2xf64>
    %14 = vector.insert %5, %cst_7 [1] : f64 into vector<2xf64>
    vector.store %14, %alloc_5[%c0_6] : memref<3xf64>, vector<2xf64>
    %c1 = arith.constant 1 : index
    %subview_8 = memref.subview %1[0] [3] [%c1] : memref<3xf64> to memref<3xf64, strided<[?]>>
    %c2_9 = arith.constant 2 : index
    %subview_10 = memref.subview %subview_8[1] [%c2_9] [1] : memref<3xf64, strided<[?]>> to memref<?xf64, strided<[?], offset: ?>>
    %c1_11 = arith.constant 1 : index
    %15 = arith.andi %11, %c1_11 : index
    %cst_12 = arith.constant 1.000000e+00 : f64
    memref.store %cst_12, %subview_10[%15] : memref<?xf64, strided<[?], offset: ?>>
    %cst_13 = arith.constant dense<2.000000e+00> : vector<6xf64>
    %cst_14 = arith.constant dense<1.020000e+02> : vector<6xf64>
    %16 = math.clampf %cst_2 to [%cst_13, %cst_14] : vector<6xf64>
    %cst_15 = arith.constant -4.940660e-324 : f64
    %17 = math.cbrt %cst_15 : f64
    %18 = memref.get_global @m2 : memref<3xf64>
    %c2_16 = arith.constant 2 : index
    %19 = arith.andi %11, %c2_16 : index
    %20 = memref.load %18[%19] : memref<3xf64>
    %cst_17 = arith.constant -0.000000e+00 : f64
    %21 = arith.subf %5, %cst_17 : f64
    %c0_18 = arith.constant 0 : index
    %22 = vector.transfer_read %subview_10[%c0_18], %21 : memref<?xf64, strided<[?], offset: ?>>, vector<2xf64>
    %23 = index.sub %15, %11
    %c0_19 = arith.constant 0 : index
    %dim_20 = memref.dim %alloc_5, %c0_19 : memref<3xf64>
    %cst_21 = arith.constant dense<0xFFF0000000000000> : vector<1xf64>
    %24 = vector.insert %17, %cst_21 [0] : f64 into vector<1xf64>
    affine.vector_store %24, %alloc_5[1] : memref<3xf64>, vector<1xf64>
    %c5 = arith.constant 5 : index
    %25 = index.cmp sle(%dim_20, %c5)
    %cst_22 = arith.constant 0.000000e+00 : f64
    util.call @e6(%25, %cst_22, %23) : (i1, f64, index) -> ()
    %26 = arith.addi %cst, %4 : vector<1x2xindex>
    %27 = vector.extract_strided_slice %26 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xindex> to vector<1x2xindex>
    %c2_23 = arith.constant 2 : index
    %c3_24 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %alloca = memref.alloca(%c2_23, %c3_24, %c4) : memref<?x?x?xindex>
    %28 = memref.get_global @m7 : memref<2x3x4xindex>
    memref.copy %28, %alloca : memref<2x3x4xindex> to memref<?x?x?xindex>
    %c0_25 = arith.constant 0 : index
    %c1_26 = arith.constant 1 : index
    %c1_27 = arith.constant 1 : index
    memref.store %g0_3, %alloca[%c0_25, %c1_26, %c1_27] : memref<?x?x?xindex>
    %c0_28 = arith.constant 0 : index
    %dim_29 = memref.dim %12, %c0_28 : memref<3xf64>
    %29 = memref.load %alloca[%c0_25, %c1_26, %c1_27] : memref<?x?x?xindex>
    %30 = math.isfinite %arg0 : f64
    %31 = index.sub %23, %11
    %c1_30 = arith.constant 1 : index
    %32 = memref.load %alloca[%15, %c1_30, %dim_29] : memref<?x?x?xindex>
    %c5_31 = arith.constant 5 : index
    %alloc_32 = memref.alloc(%c5_31) : memref<?xf64>
    %33 = memref.get_global @m8 : memref<5xf64>
    memref.copy %33, %alloc_32 : memref<5xf64> to memref<?xf64>
    memref.store %20, %alloc_32[%19] : memref<?xf64>
    %alloc_33 = memref.alloc() : memref<5xf64>
    memref.copy %alloc_32, %alloc_33 : memref<?xf64> to memref<5xf64>
    affine.for %arg4 = 0 to 4 {
      %44 = affine.load %alloc_33[%arg4] : memref<5xf64>
      %cst_48 = arith.constant -1.3916787797476799E-90 : f64
      %cst_49 = arith.constant -2147483647.9999998 : f64
      %cst_50 = arith.constant 414709206958616.06 : f64
      %45 = math.fma %cst_48, %cst_49, %cst_50 : f64
      %46 = arith.addf %45, %44 : f64
      affine.store %46, %alloc_32[-%arg4 + 4] : memref<?xf64>
    }
    %34 = math.absf %13 : f64
    %35 = affine.max #map1()[%dim_29]
    %c0_34 = arith.constant 0 : index
    %subview_35 = memref.subview %alloc_32[%c0_34] [5] [1] : memref<?xf64> to memref<5xf64, strided<[1], offset: ?>>
    %c4_36 = arith.constant 4 : index
    %36 = arith.andi %31, %c4_36 : index
    %37 = memref.load %subview_35[%36] : memref<5xf64, strided<[1], offset: ?>>
    %c0_37 = arith.constant 0 : index
    %dim_38 = memref.dim %subview_35, %c0_37 : memref<5xf64, strided<[1], offset: ?>>
    %cst_39 = arith.constant dense<-8> : vector<2xi32>
    %38 = math.fpowi %22, %cst_39 fastmath<nnan> : vector<2xf64>, vector<2xi32>
    %c0_40 = arith.constant 0 : index
    %dim_41 = memref.dim %subview_35, %c0_40 : memref<5xf64, strided<[1], offset: ?>>
    %cst_42 = arith.constant 0xFFF0000000000000 : f64
    %39 = arith.truncf %cst_42 : f64 to f16
    %40 = arith.extf %39 fastmath<ninf> : f16 to f64
    %g0_43 = util.global.load immutable @g0 : index
    %alloca_44 = memref.alloca() {alignment = 64 : i64} : memref<3xf64>
    %c2_45 = arith.constant 2 : index
    %cst_46 = arith.constant 0.000000e+00 : f64
    memref.store %cst_46, %alloca_44[%c2_45] : memref<3xf64>
    memref.store %40, %alloca_44[%c2_45] : memref<3xf64>
    %c0_47 = arith.constant 0 : index
    %41 = vector.transfer_read %alloca_44[%c0_47], %5 {in_bounds = [true]} : memref<3xf64>, vector<3xf64>
    %42 = memref.load %alloca_44[%7] : memref<3xf64>
    %43 = arith.xori %g0_43, %3 : index
    return %42, %41, %43, %dim_41, %38, %dim_38, %37, %subview_35, %34, %32, %30, %29 : f64, vector<3xf64>, index, index, vector<2xf64>, index, f64, memref<5xf64, strided<[1], offset: ?>>, f64, index, i1, index
  }
}
