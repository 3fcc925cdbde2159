#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<(d0) -> (d0, 6)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  util.func private @e7(%arg0: index)
  util.global private @g0 = -9223372036854775808 : index
  util.global public @g1 : f64
  util.initializer {
    %cst = arith.constant dense<[[-3.000000e+00, -2.000000e+00]]> : vector<1x2xf64>
    %cst_0 = arith.constant 1.000000e-01 : f64
    util.global.store %cst_0, @g1 : f64
    util.return
  }
  memref.global @m2 : memref<1x2xf64> = dense<[[1.000000e+00, 2.000000e+00]]>
  memref.global @m3 : memref<3xindex> = dense<[0, 9223372036854775807, 32]>
  memref.global "private" constant @m4 : memref<8xf64> = dense<[-3.000000e+00, -2.2250738585072009E-308, 1.500000e+00, 0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, -1.000000e-01]>
  memref.global "private" constant @m6 : memref<2xf64> = dense<[-1.000000e+00, 0.000000e+00]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: i1, %arg4: memref<4xf64>, %arg5: vector<1x2xindex>, %arg6: memref<1x2xf64>, %arg7: memref<1x2xf64>) -> (f64, vector<3xi1>, index, vector<2x3x4xi1>, memref<2x1xf64, strided<[1, 2]>>, memref<?xf64, strided<[?], offset: ?>>, f64, f64, f64, index, f64, index) {
    %g0 = util.global.load @g0 : index
    %transpose = memref.transpose %arg7 (d0, d1) -> (d1, d0) : memref<1x2xf64> to memref<2x1xf64, strided<[1, 2]>>
    %alloca = memref.alloca() : memref<3xindex>
    %0 = memref.get_global @m3 : memref<3xindex>
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    memref.store %c0, %0[%c2] : memref<3xindex>
    %1 = memref.load %0[%c2] : memref<3xindex>
    %c3 = arith.constant 3 : index
    %2 = arith.remui %arg1, %c3 : index
    %3 = memref.load %alloca[%2] : memref<3xindex>
    %4 = memref.get_global @m2 : memref<1x2xf64>
    %c0_0 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %5 = arith.andi %2, %c15 : index
    %6 = affine.min #map(%5)
    %cst = arith.constant 1.000000e+00 : f64
    memref.store %cst, %4[%c0_0, %6] : memref<1x2xf64>
    %c-1 = arith.constant -1 : index
    %7 = vector.create_mask %c-1 : vector<3xi1>
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %c-1_3 = arith.constant -1 : index
    %subview = memref.subview %4[%c0_1, %c1_2] [1, 2] [%c1, %c-1_3] : memref<1x2xf64> to memref<1x2xf64, strided<[?, ?], offset: ?>>
    %c0_4 = arith.constant 0 : index
    %8 = affine.linearize_index [%c0_4] by (1) : index
    %c1_5 = arith.constant 1 : index
    %9:2 = affine.delinearize_index %8 into (%c1_5, 1) : index, index
    %10 = arith.truncf %arg2 : f64 to f16
    %cst_6 = arith.constant 1.270000e+02 : f16
    %11 = arith.minnumf %10, %cst_6 : f16
    %cst_7 = arith.constant -5.000000e-01 : f16
    %12 = arith.maxnumf %11, %cst_7 : f16
    %13 = arith.fptoui %12 : f16 to i64
    %cst_8 = arith.constant dense<[[-1.000000e+00, 0.000000e+00], [-1.000000e+00, -2.000000e+00], [-3.000000e+00, -4.000000e+00], [-5.000000e+00, -6.000000e+00]]> : vector<4x2xf64>
    %14 = vector.insert %arg0, %cst_8 [3, 1] : f64 into vector<4x2xf64>
    %cst_9 = arith.constant dense<1.000000e+00> : vector<3x2xf64>
    %cst_10 = arith.constant dense<[[1.7976931348623157E+308, -1.000000e+00, -16777216.000000004, 0xFFF0000000000000], [-4.000000e+00, -5.000000e+00, -6.000000e+00, -7.000000e+00], [-8.000000e+00, -9.000000e+00, -1.000000e+01, -1.100000e+01]]> : vector<3x4xf64>
    %c15_11 = arith.constant 15 : index
    %15 = arith.andi %6, %c15_11 : index
    %16 = affine.min #map1(%15)
    %c-1_12 = arith.constant -1 : index
    %17 = arith.addi %16, %c-1_12 : index
    %c3_13 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %18 = arith.minui %9#1, %c4 : index
    %c-1_14 = arith.constant -1 : index
    %19 = arith.addi %18, %c-1_14 : index
    %20 = vector.create_mask %17, %c3_13, %19 : vector<4x3x2xi1>
    %21 = vector.mask %20 { vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %14, %cst_9, %cst_10 : vector<4x2xf64>, vector<3x2xf64> into vector<3x4xf64> } : vector<4x3x2xi1> -> vector<3x4xf64>
    %22 = vector.extract_strided_slice %arg5 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xindex> to vector<1x2xindex>
    %c1_15 = arith.constant 1 : index
    %dim = memref.dim %subview, %c1_15 : memref<1x2xf64, strided<[?, ?], offset: ?>>
    %23 = vector.transpose %22, [0, 1] : vector<1x2xindex> to vector<1x2xindex>
    %c0_16 = arith.constant 0 : index
    %cst_17 = arith.constant dense<[7523899236655647203, -7869049728270644585, -1]> : vector<3xindex>
    vector.store %cst_17, %0[%c0_16] : memref<3xindex>, vector<3xindex>
    %c1_18 = arith.constant 1 : index
    %subview_19 = memref.subview %subview[0, %9#0] [%c1_18, 1] [1, 1] : memref<1x2xf64, strided<[?, ?], offset: ?>> to memref<?xf64, strided<[?], offset: ?>>
    %c2_20 = arith.constant 2 : index
    %subview_21 = memref.subview %subview_19[0] [1] [%c2_20] : memref<?xf64, strided<[?], offset: ?>> to memref<1xf64, strided<[?], offset: ?>>
    %alloc = memref.alloc() : memref<2xf64>
    %24 = memref.get_global @m6 : memref<2xf64>
    memref.copy %24, %alloc : memref<2xf64> to memref<2xf64>
    %alloc_22 = memref.alloc() : memref<2xf64>
    memref.copy %alloc, %alloc_22 : memref<2xf64> to memref<2xf64>
    %c0_23 = arith.constant 0 : index
    memref.store %arg0, %alloc_22[%c0_23] : memref<2xf64>
    affine.parallel (%arg8) = (0) to (2) {
      %55 = affine.load %alloc_22[%arg8] : memref<2xf64>
      %56 = affine.load %alloc[%arg8] : memref<2xf64>
      %57 = arith.index_cast %arg8 : index to i32
      %58 = arith.sitofp %57 : i32 to f64
      %c63 = arith.constant 63 : index
      %59 = arith.minui %dim, %c63 : index
      %60 = arith.shrsi %dim, %59 : index
      %61 = arith.index_cast %60 : index to i32
      %62 = arith.sitofp %61 : i32 to f64
      %63 = arith.addf %62, %58 : f64
      %64 = arith.addf %63, %56 : f64
      %65 = arith.addf %64, %55 : f64
      affine.store %65, %alloc[%arg8] : memref<2xf64>
    }
    %25 = arith.muli %23, %arg5 overflow<nuw> : vector<1x2xindex>
    %26 = arith.index_cast %9#1 : index to i1
    %27 = vector.extract_strided_slice %14 {offsets = [0], sizes = [4], strides = [1]} : vector<4x2xf64> to vector<4x2xf64>
    %c2_24 = arith.constant 2 : index
    %cst_25 = arith.constant 0x7FF80000000000ED : f64
    %cst_26 = arith.constant 0xFFF0000000000000 : f64
    %28 = vector.from_elements %cst_25, %cst_26 : vector<2xf64>
    %29 = vector.insert %28, %27 [%c2_24] : vector<2xf64> into vector<4x2xf64>
    %30 = vector.extract %29[%2, 1] : f64 from vector<4x2xf64>
    %31 = arith.muli %25, %22 overflow<nsw, nuw> : vector<1x2xindex>
    %32 = vector.transpose %31, [0, 1] : vector<1x2xindex> to vector<1x2xindex>
    %33 = vector.extract_strided_slice %32 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xindex> to vector<1x2xindex>
    %c3_27 = arith.constant 3 : index
    %alloc_28 = memref.alloc(%c3_27) : memref<?xf64>
    %subview_29 = memref.subview %alloc_28[0] [3] [1] : memref<?xf64> to memref<3xf64, strided<[1]>>
    %c0_30 = arith.constant 0 : index
    %34 = memref.load %subview_29[%c0_30] : memref<3xf64, strided<[1]>>
    %ptr_g0 = util.global.address @g0 : !util.ptr<index>
    %35 = util.global.load.indirect %ptr_g0 : !util.ptr<index> -> index
    %c1_31 = arith.constant 1 : index
    %36 = memref.load %subview_29[%c1_31] : memref<3xf64, strided<[1]>>
    %c2147483647 = arith.constant 2147483647 : index
    %37 = vector.broadcast %c2147483647 : index to vector<2xindex>
    %38:3 = affine.for %arg8 = 0 to 3 iter_args(%arg9 = %36, %arg10 = %37, %arg11 = %34) -> (f64, vector<2xindex>, f64) {
      %55 = affine.load %alloc[%arg8 floordiv 8] : memref<2xf64>
      %56 = vector.extract_strided_slice %33 {offsets = [0, 0], sizes = [1, 2], strides = [1, 1]} : vector<1x2xindex> to vector<1x2xindex>
      %57 = vector.extract %56[0] : vector<2xindex> from vector<1x2xindex>
      %cst_38 = arith.constant 2.048000e+03 : f64
      affine.store %cst_38, %subview_21[0] : memref<1xf64, strided<[?], offset: ?>>
      affine.yield %55, %57, %arg9 : f64, vector<2xindex>, f64
    }
    %39 = vector.bitcast %21 : vector<3x4xf64> to vector<3x4xi64>
    %40 = vector.bitcast %39 : vector<3x4xi64> to vector<3x4xf64>
    %c8867730397648755349 = arith.constant 8867730397648755349 : index
    %41 = vector.reduction <minui>, %38#1, %c8867730397648755349 : vector<2xindex> into index
    %c1_i32 = arith.constant 1 : i32
    %42 = math.fpowi %30, %c1_i32 : f64, i32
    %cst_32 = arith.constant 0.000000e+00 : f64
    %43 = math.floor %cst_32 fastmath<nnan> : f64
    %44 = memref.get_global @m4 : memref<8xf64>
    %c3_33 = arith.constant 3 : index
    %45 = memref.load %44[%c3_33] : memref<8xf64>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %46 = arith.muli %arg1, %c-9223372036854775808 overflow<nsw> : index
    %c1_34 = arith.constant 1 : index
    %subview_35 = memref.subview %subview_21[0] [%c1_34] [1] : memref<1xf64, strided<[?], offset: ?>> to memref<?xf64, strided<[?], offset: ?>>
    %transpose_36 = memref.transpose %transpose (d0, d1) -> (d0, d1) : memref<2x1xf64, strided<[1, 2]>> to memref<2x1xf64, strided<[1, 2]>>
    %47 = arith.cmpf false, %40, %40 fastmath<nnan> : vector<3x4xf64>
    %48 = vector.broadcast %47 : vector<3x4xi1> to vector<2x3x4xi1>
    %49 = arith.subi %19, %46 : index
    %50 = vector.broadcast %7 : vector<3xi1> to vector<3xi1>
    %c4624017137938865792 = arith.constant 4624017137938865792 : index
    util.call @e7(%c4624017137938865792) : (index) -> ()
    %cst_37 = arith.constant 2.000000e+00 : f64
    %51 = arith.addf %45, %38#0 : f64
    %52 = arith.xori %49, %3 : index
    %53 = arith.xori %52, %1 : index
    %54 = arith.xori %53, %g0 : index
    return %cst_37, %50, %54, %48, %transpose_36, %subview_35, %51, %43, %42, %41, %38#2, %35 : f64, vector<3xi1>, index, vector<2x3x4xi1>, memref<2x1xf64, strided<[1, 2]>>, memref<?xf64, strided<[?], offset: ?>>, f64, f64, f64, index, f64, index
  }
}
