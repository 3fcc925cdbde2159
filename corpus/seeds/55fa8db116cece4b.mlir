#map = affine_map<(d0) -> ((d0 mod 5) floordiv 4)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d0)>
#map4 = affine_map<(d0) -> (1, d0)>
#map5 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map6 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d3, d4)>
#map7 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map8 = affine_map<(d0) -> (0, d0)>
module {
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: vector<1x2xf64>, %arg4: vector<1x2xindex>) -> (memref<?xindex, strided<[?]>>, vector<1x2xi1>, memref<?xindex, strided<[1], offset: ?>>, index, f64, vector<3x1xindex>, memref<4x2xf64>, f64, vector<2x2xindex>, f64, vector<3xindex>, vector<1xindex>) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : f64
    %0 = arith.subi %arg1, %g0 : index
    %c1 = arith.constant 1 : index
    %1 = arith.muli %c1, %0 : index
    %2 = arith.truncf %arg0 : f64 to f16
    %3 = math.absf %g1 : f64
    %4 = arith.andi %arg1, %1 : index
    %5 = affine.max #map(%arg1)
    %alloc = memref.alloc() : memref<3xindex>
    %6 = memref.get_global @m6 : memref<3xindex>
    memref.copy %6, %alloc : memref<3xindex> to memref<3xindex>
    %c1_0 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %7 = arith.minui %5, %c2 : index
    %subview = memref.subview %alloc[0] [%7] [%c1_0] : memref<3xindex> to memref<?xindex, strided<[?]>>
    %8 = memref.get_global @m4 : memref<3xf64>
    %c1_1 = arith.constant 1 : index
    %9 = memref.load %8[%c1_1] : memref<3xf64>
    %c64 = arith.constant 64 : index
    %10 = arith.andi %7, %c64 : index
    %11 = vector.extract_strided_slice %arg4 {offsets = [0, 0], sizes = [1, 2], strides = [1, 1]} : vector<1x2xindex> to vector<1x2xindex>
    %alloca = memref.alloca() : memref<1x2xindex>
    %12 = memref.get_global @m7 : memref<1x2xindex>
    memref.copy %12, %alloca : memref<1x2xindex> to memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %c18014398509481984 = arith.constant 18014398509481984 : index
    memref.store %c18014398509481984, %alloca[%c0, %c0_2] : memref<1x2xindex>
    %cst = arith.constant dense<[[[0.000000e+00, 1.000000e+00]]]> : vector<1x1x2xf64>
    %cst_3 = arith.constant dense<[[1.000000e+00, 2.000000e+00]]> : vector<1x2xf64>
    %cst_4 = arith.constant 0xFFF0000000000000 : f64
    %13 = vector.from_elements %cst_4 : vector<1x1xf64>
    %14 = vector.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_3, %13 : vector<1x1x2xf64>, vector<1x2xf64> into vector<1x1xf64>
    %c0_5 = arith.constant 0 : index
    %15 = memref.load %alloca[%c0_5, %5] : memref<1x2xindex>
    %c0_6 = arith.constant 0 : index
    %c0_7 = arith.constant 0 : index
    %cst_8 = arith.constant dense<129> : vector<1xindex>
    vector.store %cst_8, %alloca[%c0_6, %c0_7] : memref<1x2xindex>, vector<1xindex>
    %16 = vector.load %alloca[%c0_6, %c0_7] : memref<1x2xindex>, vector<1xindex>
    %c0_9 = arith.constant 0 : index
    %c1_10 = arith.constant 1 : index
    %c0_11 = arith.constant 0 : index
    %c1_12 = arith.constant 1 : index
    %c2_13 = arith.constant 2 : index
    %subview_14 = memref.subview %alloca[%c0_9, %c0_11] [%c1_10, %c2_13] [1, %c1_12] : memref<1x2xindex> to memref<?x?xindex, strided<[2, ?], offset: ?>>
    %c0_15 = arith.constant 0 : index
    %17 = memref.load %subview_14[%c0_15, %5] : memref<?x?xindex, strided<[2, ?], offset: ?>>
    %cst_16 = arith.constant -2.6232819559242981E-139 : f64
    util.global.store %cst_16, @g1 : f64
    %c1_17 = arith.constant 1 : index
    %dim = memref.dim %subview_14, %c1_17 : memref<?x?xindex, strided<[2, ?], offset: ?>>
    %cst_18 = arith.constant dense<[9223372036854775806, 8, 0]> : vector<3xindex>
    %18 = vector.insert %dim, %cst_18 [1] : index into vector<3xindex>
    %cst_19 = arith.constant dense<[10, 11, 12]> : vector<3xindex>
    %19 = arith.muli %18, %cst_19 : vector<3xindex>
    %c1_20 = arith.constant 1 : index
    %c1_21 = arith.constant 1 : index
    %c2_22 = arith.constant 2 : index
    %subview_23 = memref.subview %subview_14[0, 0] [%c1_21, %c2_22] [%c1_20, 1] : memref<?x?xindex, strided<[2, ?], offset: ?>> to memref<?x?xindex, strided<[?, ?], offset: ?>>
    %c0_24 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %20 = arith.andi %arg1, %c15 : index
    %21 = affine.min #map4(%20)
    %22 = memref.load %subview_23[%c0_24, %21] : memref<?x?xindex, strided<[?, ?], offset: ?>>
    %cst_25 = arith.constant dense<[[[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]]]> : vector<1x1x2x3xf64>
    %23 = vector.insert %3, %cst_25 [0, 0, 0, 0] : f64 into vector<1x1x2x3xf64>
    %cst_26 = arith.constant dense<1.000000e+00> : vector<1x2x2x3xf64>
    %cst_27 = arith.constant dense<[[[-3.000000e+00, 0.000000e+00]]]> : vector<1x1x2xf64>
    %24 = vector.insert %arg2, %cst_27 [0, 0, 1] : f64 into vector<1x1x2xf64>
    %25 = vector.contract {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"], kind = #vector.kind<add>} %23, %cst_26, %24 : vector<1x1x2x3xf64>, vector<1x2x2x3xf64> into vector<1x1x2xf64>
    %cst_28 = arith.constant 1.000000e+00 : f64
    %26 = math.fma %9, %3, %cst_28 : f64
    %27 = vector.extract_strided_slice %25 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<1x1x2xf64> to vector<1x1x2xf64>
    affine.parallel (%arg5) = (0) to (2) {
      %47 = affine.load %8[%arg5] : memref<3xf64>
      %48 = affine.load %8[%arg5] : memref<3xf64>
      %49 = math.copysign %48, %47 : f64
      %50 = arith.addi %arg5, %arg5 : index
      %51 = arith.index_cast %50 : index to i32
      %52 = arith.sitofp %51 : i32 to f64
      %53 = arith.addf %52, %49 : f64
      %54 = arith.addf %53, %26 : f64
      affine.store %54, %8[%arg5] : memref<3xf64>
    }
    %28 = math.isnan %27 {fastmath = #arith.fastmath<nsz>} : vector<1x1x2xf64>
    %alloc_29 = memref.alloc() : memref<8xf64>
    affine.for %arg5 = 0 to 6 {
      %47 = affine.load %alloc_29[-%arg5 + 6] : memref<8xf64>
      %48 = index.sub %22, %arg5
      %c-1 = arith.constant -1 : index
      %49 = index.or %22, %c-1
      %50 = arith.negf %47 : f64
      %51 = arith.index_cast %49 : index to i32
      %52 = arith.sitofp %51 : i32 to f64
      %53 = arith.index_cast %48 : index to i32
      %54 = arith.sitofp %53 : i32 to f64
      %55 = arith.addf %54, %52 : f64
      %56 = arith.addf %55, %50 : f64
      affine.store %56, %alloc_29[-%arg5 + 6] : memref<8xf64>
    }
    %c1712805889_i32 = arith.constant 1712805889 : i32
    %29 = math.fpowi %26, %c1712805889_i32 : f64, i32
    %30 = math.copysign %3, %arg0 : f64
    %collapse_shape = memref.collapse_shape %alloca [[0, 1]] : memref<1x2xindex> into memref<2xindex>
    %c0_30 = arith.constant 0 : index
    %31 = vector.transfer_read %collapse_shape[%c0_30], %arg1 {in_bounds = [true, false], permutation_map = #map8} : memref<2xindex>, vector<2x2xindex>
    %32 = memref.get_global @m4 : memref<3xf64>
    %c2_31 = arith.constant 2 : index
    %33 = memref.load %32[%c2_31] : memref<3xf64>
    %34 = math.absf %33 : f64
    %c0_32 = arith.constant 0 : index
    %dim_33 = memref.dim %alloc_29, %c0_32 : memref<8xf64>
    %35 = math.absf %34 : f64
    %expand_shape = memref.expand_shape %alloc_29 [[0, 1]] output_shape [4, 2] : memref<8xf64> into memref<4x2xf64>
    %c0_34 = arith.constant 0 : index
    %36 = vector.transfer_read %alloca[%c0_34, %21], %dim_33 : memref<1x2xindex>, vector<3x1xindex>
    %c3 = arith.constant 3 : index
    %alloc_35 = memref.alloc(%c3) : memref<?xindex>
    %alloca_36 = memref.alloca() : memref<f64>
    memref.store %30, %alloca_36[] : memref<f64>
    memref.store %3, %alloca_36[] : memref<f64>
    %cst_37 = arith.constant dense<false> : vector<1x1x2xi1>
    %37 = arith.subi %28, %cst_37 : vector<1x1x2xi1>
    %38 = memref.load %alloca_36[] : memref<f64>
    %39 = index.and %10, %17
    util.global.store %3, @g1 : f64
    %c0_38 = arith.constant 0 : index
    %c3_39 = arith.constant 3 : index
    %40 = arith.minui %5, %c3_39 : index
    %subview_40 = memref.subview %alloc_35[%c0_38] [%40] [1] : memref<?xindex> to memref<?xindex, strided<[1], offset: ?>>
    %41 = vector.extract_strided_slice %37 {offsets = [0], sizes = [1], strides = [1]} : vector<1x1x2xi1> to vector<1x1x2xi1>
    %c0_41 = arith.constant 0 : index
    %42 = vector.extract %41[%c0_41] : vector<1x2xi1> from vector<1x1x2xi1>
    %c0_42 = arith.constant 0 : index
    %dim_43 = memref.dim %subview, %c0_42 : memref<?xindex, strided<[?]>>
    %c1_44 = arith.constant 1 : index
    %43 = arith.cmpi sge, %dim_43, %c1_44 : index
    %44 = scf.if %43 -> (memref<?xindex, strided<[?]>>) {
      %c1_45 = arith.constant 1 : index
      %c0_46 = arith.constant 0 : index
      %dim_47 = memref.dim %subview, %c0_46 : memref<?xindex, strided<[?]>>
      %subview_48 = memref.subview %subview[0] [%dim_47] [%c1_45] : memref<?xindex, strided<[?]>> to memref<?xindex, strided<[?]>>
      scf.yield %subview_48 : memref<?xindex, strided<[?]>>
    } else {
      scf.yield %subview : memref<?xindex, strided<[?]>>
    }
    %45 = arith.xori %39, %15 : index
    %46 = arith.addi %45, %4 : index
    return %44, %42, %subview_40, %46, %38, %36, %expand_shape, %35, %31, %29, %19, %16 : memref<?xindex, strided<[?]>>, vector<1x2xi1>, memref<?xindex, strided<[1], offset: ?>>, index, f64, vector<3x1xindex>, memref<4x2xf64>, f64, vector<2x2xindex>, f64, vector<3xindex>, vector<1xindex>
  }
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0x7FF8000000000012 : f64
  memref.global @m2 : memref<3xf64> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]>
  util.global private mutable @g3 = 65 : index
  memref.global "private" @m4 : memref<3xf64> = uninitialized
  memref.global "private" constant @m6 : memref<3xindex> = dense<[0, 1, 2]>
  memref.global "private" constant @m7 : memref<1x2xindex> = dense<[[1, 2]]>
}
