#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map4 = affine_map<(d0, d1) -> (d0, 0)>
module {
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
    %g3 = util.global.load @g3 : index
    %cst = arith.constant dense<0x7FF8000000000000> : vector<3xf64>
    %0 = math.tanh %cst fastmath<nsz> : vector<3xf64>
    %cst_0 = arith.constant dense<[[-3.000000e+00, 0.000000e+00]]> : vector<1x2xf64>
    %cst_1 = arith.constant 0x7FF8000000000000 : f64
    %1 = vector.insert %cst_1, %cst_0 [0, 1] : f64 into vector<1x2xf64>
    %2 = math.tanh %1 : vector<1x2xf64>
    %cst_2 = arith.constant 1.000000e+01 : f64
    %3 = math.tanh %cst_2 : f64
    util.global.store %g3, @g4 : index
    util.return
  }
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<[[0, 1]]>
  memref.global "private" constant @m7 : memref<2x4x3xindex> = dense<[[[0, 3, 6], [9, 12, 15], [18, 21, 24], [27, 30, 33]], [[36, 39, 42], [45, 48, 51], [8, 57, 64], [63, 66, 69]]]>
  memref.global "private" constant @m9 : memref<1x2xindex> = dense<[[-3, -4]]>
  util.func private @f8(%arg0: index) -> (index, index, vector<2xf64>) {
    %c2 = arith.constant 2 : index
    %alloca = memref.alloca(%c2) {alignment = 64 : i64} : memref<1x?xindex>
    %0 = memref.get_global @m9 : memref<1x2xindex>
    memref.copy %0, %alloca : memref<1x2xindex> to memref<1x?xindex>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %c-3 = arith.constant -3 : index
    memref.store %c-3, %alloca[%c0, %c0_0] : memref<1x?xindex>
    %cst = arith.constant dense<1.000000e+00> : vector<1xf64>
    %cst_1 = arith.constant 0.000000e+00 : f64
    %1 = vector.insert %cst_1, %cst [0] : f64 into vector<1xf64>
    %cst_2 = arith.constant dense<[[1.000000e+01, 1.7976931348623157E+308]]> : vector<1x2xf64>
    %cst_3 = arith.constant 0.000000e+00 : f64
    %cst_4 = arith.constant 0xFFF8000000000000 : f64
    %2 = vector.from_elements %cst_3, %cst_4 : vector<2xf64>
    %3 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<minimumf>} %1, %cst_2, %2 : vector<1xf64>, vector<1x2xf64> into vector<2xf64>
    %4 = memref.load %alloca[%c0, %c0_0] : memref<1x?xindex>
    %c0_5 = arith.constant 0 : index
    %c0_6 = arith.constant 0 : index
    %5 = memref.load %alloca[%c0_5, %c0_6] : memref<1x?xindex>
    util.return %5, %4, %3 : index, index, vector<2xf64>
  }
  func.func @f5(%arg0: i1, %arg1: index, %arg2: memref<4x3xf64>) -> (vector<2xf64>, index, index, memref<2x?x1xindex, strided<[?, 6, ?], offset: ?>>, f64, memref<?x?xf64, strided<[?, ?], offset: ?>>, vector<2xf64>, f64, index, index, i64, index) attributes {no_inline} {
    %g3 = util.global.load @g3 : index
    %0 = arith.muli %arg1, %arg1 : index
    %c1 = arith.constant 1 : index
    %subview = memref.subview %arg2[3, 0] [1, 3] [1, %c1] : memref<4x3xf64> to memref<1x3xf64, strided<[3, ?], offset: 9>>
    %c1_0 = arith.constant 1 : index
    %subview_1 = memref.subview %subview[0, 1] [%c1_0, 2] [1, 1] : memref<1x3xf64, strided<[3, ?], offset: 9>> to memref<?x2xf64, strided<[3, ?], offset: ?>>
    %cst = arith.constant dense<0> : vector<4x2x3xindex>
    %cst_2 = arith.constant dense<9223372036854775807> : vector<4x2x3xindex>
    %1 = arith.muli %cst, %cst_2 : vector<4x2x3xindex>
    %cst_3 = arith.constant dense<[-3.000000e+00, -2.000000e+00, 0.000000e+00]> : vector<3xf64>
    affine.vector_store %cst_3, %arg2[(symbol(%0) mod 4) ceildiv 4, 0] : memref<4x3xf64>, vector<3xf64>
    %2 = memref.get_global @m2 : memref<3xf64>
    %c3 = arith.constant 3 : index
    %3 = arith.remui %g3, %c3 : index
    %4 = memref.load %2[%3] : memref<3xf64>
    %5 = arith.subi %3, %0 : index
    %c2 = arith.constant 2 : index
    %alloca = memref.alloca(%c2) : memref<1x?xindex>
    %6 = memref.get_global @m6 : memref<1x2xindex>
    memref.copy %6, %alloca : memref<1x2xindex> to memref<1x?xindex>
    %c0 = arith.constant 0 : index
    %c1_4 = arith.constant 1 : index
    memref.store %5, %alloca[%c0, %c1_4] : memref<1x?xindex>
    %7 = index.casts %3 : index to i64
    %c0_5 = arith.constant 0 : index
    %dim = memref.dim %2, %c0_5 : memref<3xf64>
    %g3_6 = util.global.load @g3 : index
    %c1_7 = arith.constant 1 : index
    %dim_8 = memref.dim %arg2, %c1_7 : memref<4x3xf64>
    %c0_9 = arith.constant 0 : index
    %c0_10 = arith.constant 0 : index
    %8 = memref.load %alloca[%c0_9, %c0_10] : memref<1x?xindex>
    %9 = vector.extract %1[1, 1] : vector<3xindex> from vector<4x2x3xindex>
    %c-1_i64 = arith.constant -1 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %10 = arith.xori %c-1_i64, %c-9223372036854775808_i64 : i64
    %c0_11 = arith.constant 0 : index
    %c0_12 = arith.constant 0 : index
    %11 = memref.load %alloca[%c0_11, %c0_12] : memref<1x?xindex>
    %cst_13 = arith.constant dense<1> : vector<3xindex>
    %cst_14 = arith.constant dense<1> : vector<3xindex>
    %12 = arith.maxsi %cst_13, %cst_14 : vector<3xindex>
    %13 = arith.remsi %9, %12 : vector<3xindex>
    %c2147483648 = arith.constant 2147483648 : index
    %c0_15 = arith.constant 0 : index
    %14 = arith.cmpi sgt, %3, %c0_15 : index
    %15 = scf.if %14 -> (index) {
      %32 = affine.apply #map3(%c2147483648)[%3]
      scf.yield %32 : index
    } else {
      scf.yield %5 : index
    }
    %c1_16 = arith.constant 1 : index
    %cst_17 = arith.constant -1.000000e+00 : f64
    %cst_18 = arith.constant -4.5109126576473404E-72 : f64
    %16:3 = affine.for %arg3 = 1 to 22 step 3 iter_args(%arg4 = %c1_16, %arg5 = %cst_17, %arg6 = %cst_18) -> (index, f64, f64) {
      %32 = affine.load %2[0] : memref<3xf64>
      %33 = vector.shuffle %13, %13 [4, 4, 3, 5] : vector<3xindex>, vector<3xindex>
      %34 = vector.shape_cast %33 : vector<4xindex> to vector<1x4x1xindex>
      %35 = vector.transpose %34, [1, 2, 0] : vector<1x4x1xindex> to vector<4x1x1xindex>
      %36 = vector.transpose %35, [0, 1, 2] : vector<4x1x1xindex> to vector<4x1x1xindex>
      %c3_47 = arith.constant 3 : index
      %37 = arith.minui %arg4, %c3_47 : index
      %c0_48 = arith.constant 0 : index
      %38 = vector.extract %36[%37, %c0_48, 0] : index from vector<4x1x1xindex>
      %cst_49 = arith.constant 0x7FF8000000000000 : f64
      affine.store %cst_49, %subview_1[0, 0] : memref<?x2xf64, strided<[3, ?], offset: ?>>
      affine.yield %38, %arg5, %32 : index, f64, f64
    }
    %17 = arith.addi %9, %cst_13 : vector<3xindex>
    %c0_19 = arith.constant 0 : index
    %c1_20 = arith.constant 1 : index
    %18 = arith.minui %16#0, %c1_20 : index
    %cst_21 = arith.constant 1.000000e+00 : f64
    %19 = vector.transfer_read %subview_1[%c0_19, %18], %cst_21 {in_bounds = [true, true], permutation_map = #map4} : memref<?x2xf64, strided<[3, ?], offset: ?>>, vector<1x2xf64>
    %c1_22 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c1_23 = arith.constant 1 : index
    %subview_24 = memref.subview %arg2[0, 1] [%c4, %c1_23] [%c1_22, 1] : memref<4x3xf64> to memref<?x?xf64, strided<[?, 1], offset: 1>>
    %20 = vector.extract %19[0] : vector<2xf64> from vector<1x2xf64>
    %21 = vector.transpose %20, [0] : vector<2xf64> to vector<2xf64>
    %cst_25 = arith.constant -0.000000e+00 : f64
    %22 = math.log %cst_25 fastmath<nnan> : f64
    %c1_26 = arith.constant 1 : index
    %dim_27 = memref.dim %alloca, %c1_26 : memref<1x?xindex>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %subview_24 : memref<?x?xf64, strided<[?, 1], offset: 1>> -> memref<f64>, index, index, index, index, index
    %cst_28 = arith.constant dense<4.940660e-324> : vector<2xf64>
    %23 = vector.insert %16#1, %cst_28 [1] : f64 into vector<2xf64>
    %24 = math.fma %21, %23, %20 : vector<2xf64>
    %base_buffer_29, %offset_30, %sizes_31:2, %strides_32:2 = memref.extract_strided_metadata %arg2 : memref<4x3xf64> -> memref<f64>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer_29 to offset: [%offset_30], sizes: [%sizes_31#0, %sizes_31#1], strides: [%strides_32#0, %strides_32#1] : memref<f64> to memref<?x?xf64, strided<[?, ?], offset: ?>>
    %c1_33 = arith.constant 1 : index
    %25 = memref.load %reinterpret_cast[%dim_27, %c1_33] : memref<?x?xf64, strided<[?, ?], offset: ?>>
    %c2_34 = arith.constant 2 : index
    %c4_35 = arith.constant 4 : index
    %alloc = memref.alloc(%c2_34, %c4_35) : memref<?x?x3xindex>
    %26 = memref.get_global @m7 : memref<2x4x3xindex>
    memref.copy %26, %alloc : memref<2x4x3xindex> to memref<?x?x3xindex>
    %c2_36 = arith.constant 2 : index
    %c2_37 = arith.constant 2 : index
    %c3_38 = arith.constant 3 : index
    %subview_39 = memref.subview %alloc[0, 1, 0] [%c2_36, %c2_37, %c3_38] [1, 2, 1] : memref<?x?x3xindex> to memref<?x?x?xindex, strided<[?, 6, 1], offset: 3>>
    %c0_40 = arith.constant 0 : index
    %c1_41 = arith.constant 1 : index
    %c1_42 = arith.constant 1 : index
    %subview_43 = memref.subview %subview_39[0, %c0_40, 2] [2, %c1_41, 1] [1, 1, %c1_42] : memref<?x?x?xindex, strided<[?, 6, 1], offset: 3>> to memref<2x?x1xindex, strided<[?, 6, ?], offset: ?>>
    %c0_44 = arith.constant 0 : index
    %c0_45 = arith.constant 0 : index
    %c0_46 = arith.constant 0 : index
    memref.store %strides#1, %subview_43[%c0_44, %c0_45, %c0_46] : memref<2x?x1xindex, strided<[?, 6, ?], offset: ?>>
    %27:3 = util.call @f8(%8) : (index) -> (index, index, vector<2xf64>)
    %28 = arith.xori %15, %g3_6 : index
    %29 = arith.addi %28, %dim : index
    %30 = arith.xori %10, %7 : i64
    %31 = arith.addf %25, %4 : f64
    return %27#2, %27#1, %27#0, %subview_43, %31, %reinterpret_cast, %24, %22, %29, %11, %30, %dim_8 : vector<2xf64>, index, index, memref<2x?x1xindex, strided<[?, 6, ?], offset: ?>>, f64, memref<?x?xf64, strided<[?, ?], offset: ?>>, vector<2xf64>, f64, index, index, i64, index
  }
}
