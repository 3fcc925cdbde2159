#map = affine_map<(d0) -> (d0, 2)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[-6306839866283705371, -6306839866283705371, -2]>
  memref.global @m4 : memref<3xindex> = dense<[0, -1, -2]>
  memref.global "private" constant @m6 : memref<4xindex> = dense<[0, 3, 6, 9]>
  memref.global "private" constant @m7 : memref<5xf64> = dense<[-3.000000e+00, 2147483648.0000005, 9.2233720368547748E+18, 0.000000e+00, 0.000000e+00]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: i1, %arg4: vector<3xf64>, %arg5: vector<index>) -> (vector<3xf64>, index, index, f16, index, vector<2xi1>, f64, vector<1xindex>, memref<?xindex, strided<[1], offset: 2>>, memref<5xf64>, index, index, index) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %cst = arith.constant -5.0340465755257164E-99 : f64
    %0 = math.absf %cst : f64
    %alloc = memref.alloc() : memref<4xindex>
    %1 = memref.get_global @m6 : memref<4xindex>
    memref.copy %1, %alloc : memref<4xindex> to memref<4xindex>
    affine.for %arg6 = 0 to 3 {
      %51 = affine.load %alloc[1] : memref<4xindex>
      %cst_24 = arith.constant 0xFFF8000000000000 : f64
      %cst_25 = arith.constant 2.500000e+00 : f64
      %cst_26 = arith.constant -4.940660e-324 : f64
      %52 = math.fma %cst_24, %cst_25, %cst_26 : f64
      %cst_27 = arith.constant 1.8446744073709552E+19 : f64
      %53 = arith.cmpf olt, %52, %cst_27 : f64
      %54 = arith.index_cast %53 : i1 to index
      %55 = arith.addi %54, %51 : index
      affine.store %55, %alloc[%arg6] : memref<4xindex>
    }
    %2 = memref.get_global @m3 : memref<3xindex>
    %c3 = arith.constant 3 : index
    %3 = arith.remui %arg1, %c3 : index
    %4 = memref.load %2[%3] : memref<3xindex>
    %c-7 = arith.constant -7 : index
    %5 = arith.muli %4, %c-7 : index
    %c6306839866283705371 = arith.constant 6306839866283705371 : index
    %6 = arith.muli %5, %c6306839866283705371 : index
    %cst_0 = arith.constant 4.940660e-324 : f64
    %7 = math.sqrt %cst_0 fastmath<nnan,ninf,nsz> : f64
    %8 = vector.extract_strided_slice %arg4 {offsets = [1], sizes = [2], strides = [1]} : vector<3xf64> to vector<2xf64>
    %cst_1 = arith.constant dense<2147483650> : vector<1x2xindex>
    %9 = memref.get_global @m2 : memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %10 = memref.load %9[%c0, %c0_2] : memref<1x2xindex>
    %c4 = arith.constant 4 : index
    %alloc_3 = memref.alloc(%c4) : memref<?xindex>
    memref.copy %alloc, %alloc_3 : memref<4xindex> to memref<?xindex>
    memref.store %arg1, %alloc_3[%3] : memref<?xindex>
    memref.copy %alloc_3, %alloc : memref<?xindex> to memref<4xindex>
    %11 = math.ceil %0 fastmath<nnan,ninf> : f64
    %c64 = arith.constant 64 : index
    %12 = arith.addi %arg1, %c64 : index
    %c0_4 = arith.constant 0 : index
    %13 = index.cmp sge(%12, %c0_4)
    %c1 = arith.constant 1 : index
    %14 = arith.minui %12, %c1 : index
    %c2 = arith.constant 2 : index
    %15 = affine.linearize_index disjoint [%14, %3] by (%c2, 4) : index
    %c0_5 = arith.constant 0 : index
    %16 = arith.andi %15, %c0_5 : index
    %17 = affine.delinearize_index %16 into (1) : index
    %18 = index.maxu %17, %10
    %19 = arith.addi %3, %c3 : index
    %c9223372036854775805 = arith.constant 9223372036854775805 : index
    %20 = arith.addi %19, %c9223372036854775805 overflow<nuw> : index
    %g0_6 = util.global.load @g0 : index
    %cst_7 = arith.constant -1.7976931348623157E+308 : f64
    util.global.store %cst_7, @g1 : f64
    %collapse_shape = memref.collapse_shape %9 [[0, 1]] : memref<1x2xindex> into memref<2xindex>
    %21 = memref.load %collapse_shape[%14] : memref<2xindex>
    %22 = arith.andi %19, %18 : index
    %c0_8 = arith.constant 0 : index
    %dim = memref.dim %collapse_shape, %c0_8 : memref<2xindex>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %collapse_shape : memref<2xindex> -> memref<index>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<index> to memref<?xindex, strided<[?], offset: ?>>
    %c0_9 = arith.constant 0 : index
    %23 = memref.load %reinterpret_cast[%c0_9] : memref<?xindex, strided<[?], offset: ?>>
    %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<5xf64>
    %24 = memref.get_global @m7 : memref<5xf64>
    memref.copy %24, %alloc_10 : memref<5xf64> to memref<5xf64>
    affine.parallel (%arg6) = (0) to (3) {
      %51 = affine.load %alloc_10[%arg6 + 1] : memref<5xf64>
      %52 = affine.load %alloc_10[%arg6 + 1] : memref<5xf64>
      %53 = arith.index_cast %arg6 : index to i32
      %54 = arith.sitofp %53 : i32 to f64
      %cst_24 = arith.constant 1.000000e+00 : f64
      %55 = math.copysign %54, %cst_24 : f64
      %56 = arith.addf %55, %52 : f64
      %57 = arith.addf %56, %51 : f64
      affine.store %57, %alloc_10[%arg6 + 1] : memref<5xf64>
    }
    %c1_11 = arith.constant 1 : index
    %subview = memref.subview %2[2] [%c1_11] [1] : memref<3xindex> to memref<?xindex, strided<[1], offset: 2>>
    %25 = math.atan2 %g1, %11 : f64
    %c1_12 = arith.constant 1 : index
    %c3923985419904544506 = arith.constant 3923985419904544506 : index
    %26 = vector.from_elements %c1_12, %c3923985419904544506 : vector<2xindex>
    %27 = vector.multi_reduction <and>, %cst_1, %26 [0] : vector<1x2xindex> to vector<2xindex>
    %cst_13 = arith.constant dense<0> : vector<1xindex>
    affine.vector_store %cst_13, %subview[0] : memref<?xindex, strided<[1], offset: 2>>, vector<1xindex>
    %cst_14 = arith.constant dense<[0.000000e+00, 1.7976931348623157E+308]> : vector<2xf64>
    %28 = vector.fma %8, %cst_14, %cst_14 : vector<2xf64>
    %c0_15 = arith.constant 0 : index
    %dim_16 = memref.dim %subview, %c0_15 : memref<?xindex, strided<[1], offset: 2>>
    %29 = math.roundeven %28 : vector<2xf64>
    %g1_17 = util.global.load @g1 : f64
    %30 = vector.from_elements %dim : vector<1xindex>
    affine.vector_store %30, %subview[0] : memref<?xindex, strided<[1], offset: 2>>, vector<1xindex>
    %31 = affine.vector_load %subview[0] : memref<?xindex, strided<[1], offset: 2>>, vector<1xindex>
    %32 = math.absf %g1_17 : f64
    %33 = arith.truncf %g1 upward : f64 to f16
    %34 = arith.extf %33 : f16 to f64
    %cst_18 = arith.constant dense<-9223372036854775808> : vector<2xindex>
    %35 = arith.cmpi ne, %27, %cst_18 : vector<2xindex>
    %alloc_19 = memref.alloc() : memref<3xindex>
    affine.for %arg6 = 0 to 2 {
      %51 = affine.load %2[2] : memref<3xindex>
      %52 = affine.load %alloc_19[%arg6] : memref<3xindex>
      %53 = arith.extf %33 : f16 to f64
      %54 = arith.minimumf %34, %53 : f64
      %cst_24 = arith.constant 0.000000e+00 : f64
      %55 = arith.cmpf olt, %54, %cst_24 : f64
      %56 = arith.index_cast %55 : i1 to index
      %57 = arith.addi %56, %52 : index
      %58 = arith.xori %57, %51 : index
      affine.store %58, %2[%arg6 + 1] : memref<3xindex>
    }
    %c0_20 = arith.constant 0 : index
    %36 = index.sub %23, %c0_20
    affine.for %arg6 = 0 to 2 {
      %51 = affine.load %2[%arg6] : memref<3xindex>
      %52 = affine.load %alloc_19[%arg6 + 1] : memref<3xindex>
      %53 = arith.addi %52, %51 : index
      %54 = arith.xori %53, %36 : index
      affine.store %54, %2[-%arg6 + 2] : memref<3xindex>
    }
    %37 = memref.get_global @m3 : memref<3xindex>
    %c15 = arith.constant 15 : index
    %38 = arith.andi %arg1, %c15 : index
    %39 = affine.min #map(%38)
    %40 = memref.load %37[%39] : memref<3xindex>
    %cst_21 = arith.constant -0.000000e+00 : f64
    %41 = arith.truncf %cst_21 upward : f64 to f16
    %42 = arith.truncf %g1_17 upward : f64 to f16
    %43 = math.fma %33, %41, %42 : f16
    %c1_22 = arith.constant 1 : index
    %44 = arith.muli %dim_16, %c1_22 : index
    %c-32 = arith.constant -32 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %45 = index.sub %c-32, %c9223372036854775807
    %cst_23 = arith.constant dense<[0.000000e+00, 3.000000e+00, 6.000000e+00]> : vector<3xf64>
    %46 = math.copysign %arg4, %cst_23 : vector<3xf64>
    %47 = arith.xori %40, %g0_6 : index
    %48 = arith.xori %47, %20 : index
    %49 = arith.xori %48, %6 : index
    %50 = arith.xori %49, %g0 : index
    %c-3 = arith.constant -3 : index
    return %46, %45, %44, %43, %50, %35, %32, %31, %subview, %alloc_10, %22, %21, %c-3 : vector<3xf64>, index, index, f16, index, vector<2xi1>, f64, vector<1xindex>, memref<?xindex, strided<[1], offset: 2>>, memref<5xf64>, index, index, index
  }
}
