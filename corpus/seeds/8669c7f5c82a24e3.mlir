#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d0, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map3 = affine_map<(d0) -> (2, d0)>
#map4 = affine_map<(d0) -> (d0, 1)>
#map5 = affine_map<(d0) -> (d0, 4)>
#set = affine_set<(d0)[s0, s1] : (s0 - 3 >= 0, -(d0 + s1) + 3 >= 0)>
module {
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: i1, %arg4: memref<3xindex, strided<[?], offset: ?>>, %arg5: vector<3xindex>, %arg6: vector<6xindex>) -> (f64, memref<?x1xf64, strided<[1, 1]>>, memref<?x1xf64>, index, memref<3xindex, strided<[1], offset: ?>>, f64, memref<4xf64, strided<[1]>>, f64, index, f64, f64, memref<3xf64>) {
    %g0 = util.global.load immutable @g0 : index
    %g3 = util.global.load @g3 : index
    %g4 = util.global.load immutable @g4 : index
    %alloc = memref.alloc() : memref<4xindex>
    %0 = memref.get_global @m6 : memref<4xindex>
    memref.copy %0, %alloc : memref<4xindex> to memref<4xindex>
    %c1 = arith.constant 1 : index
    %subview = memref.subview %alloc[%c1] [3] [1] : memref<4xindex> to memref<3xindex, strided<[1], offset: ?>>
    %c3 = arith.constant 3 : index
    %1 = arith.remui %g4, %c3 : index
    %2 = memref.load %subview[%1] : memref<3xindex, strided<[1], offset: ?>>
    %3 = memref.get_global @m2 : memref<3xf64>
    %c2 = arith.constant 2 : index
    %4 = memref.load %3[%c2] : memref<3xf64>
    %cst = arith.constant dense<[[[1.000000e+00, 1.100000e+01], [1.200000e+01, 1.300000e+01]], [[0x7FF8000000000000, 1.500000e+01], [1.600000e+01, 1.700000e+01]], [[1.800000e+01, 1.900000e+01], [2.000000e+01, 2.100000e+01]]]> : vector<3x2x2xf64>
    %cst_0 = arith.constant dense<[[[0.000000e+00], [-1.000000e+00], [-2.000000e+00]], [[-3.000000e+00], [-4.000000e+00], [-5.000000e+00]]]> : vector<2x3x1xf64>
    %cst_1 = arith.constant dense<[[[1.000000e+00], [2.000000e+00]], [[3.000000e+00], [2.500000e+00]], [[5.000000e+00], [0x7FF8000000000000]]]> : vector<3x2x1xf64>
    %5 = vector.insert %arg0, %cst_1 [1, 0, 0] : f64 into vector<3x2x1xf64>
    %cst_2 = arith.constant dense<0.000000e+00> : vector<3x2x1xf64>
    %6 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %cst_2 : vector<3x2x2xf64>, vector<2x3x1xf64> into vector<3x2x1xf64>
    %7 = arith.addf %6, %5 : vector<3x2x1xf64>
    %8 = math.atan %arg0 : f64
    %alloc_3 = memref.alloc() : memref<3xindex>
    memref.copy %arg4, %alloc_3 : memref<3xindex, strided<[?], offset: ?>> to memref<3xindex>
    memref.store %2, %alloc_3[%1] : memref<3xindex>
    memref.copy %alloc_3, %subview : memref<3xindex> to memref<3xindex, strided<[1], offset: ?>>
    %cst_4 = arith.constant 2.555000e+02 : f64
    %9 = math.ceil %cst_4 : f64
    %true = index.bool.constant true
    %c3_5 = arith.constant 3 : index
    %10:3 = affine.if #set(%1)[%c3_5, %1] -> (memref<3xf64>, index, f64) {
      %c2_32 = arith.constant 2 : index
      %alloc_33 = memref.alloc(%c2_32) : memref<2x2x?xindex>
      %43 = memref.get_global @m7 : memref<2x2x2xindex>
      memref.copy %43, %alloc_33 : memref<2x2x2xindex> to memref<2x2x?xindex>
      %c0_34 = arith.constant 0 : index
      %c1_35 = arith.constant 1 : index
      %44 = arith.andi %arg2, %c1_35 : index
      memref.store %g3, %alloc_33[%c0_34, %44, %44] : memref<2x2x?xindex>
      %c7 = arith.constant 7 : index
      %45 = arith.andi %arg1, %c7 : index
      %c1_36 = arith.constant 1 : index
      %46 = arith.addi %45, %c1_36 : index
      %47 = affine.load %alloc_33[(symbol(%1) floordiv symbol(%46)) mod 2, symbol(%1) mod 2, ((symbol(%arg2) mod 16) ceildiv 4) mod 2] : memref<2x2x?xindex>
      %48 = memref.get_global @m2 : memref<3xf64>
      %c1_37 = arith.constant 1 : index
      memref.store %9, %48[%c1_37] : memref<3xf64>
      affine.store %9, %48[%1] : memref<3xf64>
      %cst_38 = arith.constant -0.000000e+00 : f64
      affine.yield %48, %47, %cst_38 : memref<3xf64>, index, f64
    } else {
      %43 = arith.truncf %arg0 upward : f64 to f16
      %44 = arith.extf %43 : f16 to f64
      affine.yield %3, %g0, %44 : memref<3xf64>, index, f64
    }
    %11 = vector.broadcast %7 : vector<3x2x1xf64> to vector<3x2x2xf64>
    %c15 = arith.constant 15 : index
    %12 = arith.andi %g4, %c15 : index
    %13 = affine.min #map3(%12)
    %c15_6 = arith.constant 15 : index
    %14 = arith.andi %g4, %c15_6 : index
    %15 = affine.min #map4(%14)
    %c0 = arith.constant 0 : index
    %16 = vector.insert %10#2, %11 [%13, %15, %c0] : f64 into vector<3x2x2xf64>
    %17 = math.cosh %16 : vector<3x2x2xf64>
    %alloca = memref.alloca() : memref<index>
    memref.store %arg1, %alloca[] : memref<index>
    %cst_7 = arith.constant -2.2250738585072014E-308 : f64
    %18 = math.trunc %cst_7 : f64
    %subview_8 = memref.subview %subview[0] [3] [1] : memref<3xindex, strided<[1], offset: ?>> to memref<3xindex, strided<[1], offset: ?>>
    %c0_9 = arith.constant 0 : index
    %19 = vector.transfer_read %arg4[%c0_9], %g3 : memref<3xindex, strided<[?], offset: ?>>, vector<3xindex>
    %20 = memref.load %alloca[] : memref<index>
    %21 = memref.load %alloca[] : memref<index>
    %cast = memref.cast %3 : memref<3xf64> to memref<3xf64>
    %cast_10 = memref.cast %cast : memref<3xf64> to memref<3xf64>
    %alloc_11 = memref.alloc() : memref<4xf64>
    %22 = memref.get_global @m8 : memref<4xf64>
    memref.copy %22, %alloc_11 : memref<4xf64> to memref<4xf64>
    affine.for %arg7 = 0 to 3 {
      %43 = affine.load %alloc_11[%arg7] : memref<4xf64>
      %44 = affine.load %alloc_11[-%arg7 + 2] : memref<4xf64>
      %c-1 = arith.constant -1 : index
      %c65537 = arith.constant 65537 : index
      %45 = arith.addi %c-1, %c65537 : index
      %c-1_32 = arith.constant -1 : index
      %c-1_33 = arith.constant -1 : index
      %46 = arith.cmpi slt, %c-1_32, %c-1_33 : index
      %47 = arith.sitofp %46 : i1 to f64
      %48 = arith.index_cast %45 : index to i32
      %49 = arith.sitofp %48 : i32 to f64
      %50 = arith.addf %49, %47 : f64
      %51 = arith.addf %50, %44 : f64
      %52 = arith.addf %51, %43 : f64
      affine.store %52, %alloc_11[%arg7] : memref<4xf64>
    }
    %c2_12 = arith.constant 2 : index
    %23 = vector.insert %21, %19 [%c2_12] : index into vector<3xindex>
    %cst_13 = arith.constant 1.000000e+00 : f64
    %24:2 = util.call @e9(%cst_13) : (f64) -> (f64, f64)
    %25:2 = util.call @e9(%arg0) : (f64) -> (f64, f64)
    %26 = vector.extract %23[0] : index from vector<3xindex>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc_11 : memref<4xf64> -> memref<f64>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<f64> to memref<?xf64, strided<[?], offset: ?>>
    memref.store %25#1, %reinterpret_cast[%15] : memref<?xf64, strided<[?], offset: ?>>
    %c1_14 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %subview_15 = memref.subview %reinterpret_cast[0] [%c4] [%c1_14] : memref<?xf64, strided<[?], offset: ?>> to memref<?xf64, strided<[?], offset: ?>>
    %c1_16 = arith.constant 1 : index
    %27 = memref.load %subview_15[%c1_16] : memref<?xf64, strided<[?], offset: ?>>
    %c15_17 = arith.constant 15 : index
    %28 = arith.andi %13, %c15_17 : index
    %29 = affine.min #map5(%28)
    %subview_18 = memref.subview %subview_15[0] [%29] [1] : memref<?xf64, strided<[?], offset: ?>> to memref<?xf64, strided<[?], offset: ?>>
    %subview_19 = memref.subview %alloc_11[0] [4] [1] : memref<4xf64> to memref<4xf64, strided<[1]>>
    %c3_20 = arith.constant 3 : index
    %30 = memref.load %subview_19[%c3_20] : memref<4xf64, strided<[1]>>
    %subview_21 = memref.subview %subview[0] [3] [1] : memref<3xindex, strided<[1], offset: ?>> to memref<3xindex, strided<[1], offset: ?>>
    %31 = memref.load %subview_21[%15] : memref<3xindex, strided<[1], offset: ?>>
    %c4_22 = arith.constant 4 : index
    %alloc_23 = memref.alloc(%c4_22) : memref<?x1xf64>
    %transpose = memref.transpose %alloc_23 (d0, d1) -> (d0, d1) : memref<?x1xf64> to memref<?x1xf64, strided<[1, 1]>>
    %c0_24 = arith.constant 0 : index
    %cst_25 = arith.constant 1.500000e+00 : f64
    memref.store %cst_25, %transpose[%13, %c0_24] : memref<?x1xf64, strided<[1, 1]>>
    %cst_26 = arith.constant -1.270000e+02 : f64
    %cst_27 = arith.constant 1.000000e+00 : f64
    %32 = arith.divf %cst_26, %cst_27 : f64
    %33 = vector.extract_strided_slice %cst_0 {offsets = [1], sizes = [1], strides = [1]} : vector<2x3x1xf64> to vector<1x3x1xf64>
    %34 = vector.transpose %33, [2, 0, 1] : vector<1x3x1xf64> to vector<1x1x3xf64>
    %c0_28 = arith.constant 0 : index
    %c0_29 = arith.constant 0 : index
    %35 = vector.insert %32, %34 [%c0_28, %c0_29, 2] : f64 into vector<1x1x3xf64>
    %c0_30 = arith.constant 0 : index
    %c0_31 = arith.constant 0 : index
    %36 = vector.extract %35[%c0_30, %c0_31, %13] : f64 from vector<1x1x3xf64>
    %37 = arith.addf %36, %24#0 : f64
    %38 = arith.addi %31, %20 : index
    %39 = arith.addf %37, %18 : f64
    %40 = arith.xori %38, %10#1 : index
    %41 = arith.addf %39, %8 : f64
    %42 = arith.addf %30, %4 : f64
    util.return %41, %transpose, %alloc_23, %40, %subview_21, %42, %subview_19, %27, %26, %25#0, %24#1, %cast_10 : f64, memref<?x1xf64, strided<[1, 1]>>, memref<?x1xf64>, index, memref<3xindex, strided<[1], offset: ?>>, f64, memref<4xf64, strided<[1]>>, f64, index, f64, f64, memref<3xf64>
  }
  util.global private @g0 = -9223372036854775808 : index
  util.global public @g1 : f64
  util.initializer {
    %cst = arith.constant dense<[[-3.000000e+00, -2.000000e+00]]> : vector<1x2xf64>
    %cst_0 = arith.constant 2.6790608663204E-80 : f64
    util.global.store %cst_0, @g1 : f64
    util.return
  }
  memref.global "private" @m2 : memref<3xf64> = dense<[1.000000e+00, -2.000000e+00, 3.000000e+00]>
  util.global private mutable @g3 : index
  util.global private @g4 : index
  util.initializer {
    %c0 = arith.constant 0 : index
    util.global.store %c0, @g4 : index
    util.return
  }
  memref.global "private" constant @m6 : memref<4xindex> = dense<[10, 11, 12, 13]>
  memref.global "private" constant @m7 : memref<2x2x2xindex> = dense<[[[10, 11], [12, 13]], [[14, 15], [16, 17]]]>
  memref.global "private" constant @m8 : memref<4xf64> = dense<[1.435654486137399E+57, -2.2250738585072014E-308, -1.270000e+02, -6.000000e+00]>
  util.func private @e9(%arg0: f64) -> (f64, f64)
}
