#map = affine_map<(d0) -> (1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d0)>
#map4 = affine_map<(d0, d1) -> (d1, d0)>
module {
  util.global private mutable @g0 = 1 : index
  memref.global "private" @m1 : memref<2x1xindex> = uninitialized
  memref.global "private" constant @m2 : memref<3xf64> = dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00]>
  memref.global "private" constant @m3 : memref<1x2xf64> = dense<[[0x7FF8000000000028, 9.000000e+00]]>
  memref.global constant @m4 : memref<1x2xf64> = dense<[[0x7FF8000000000082, -1.000000e+00]]>
  memref.global "private" constant @m6 : memref<5xindex> = dense<1048575>
  memref.global "private" constant @m7 : memref<9xindex> = dense<[0, 0, 7506552851864657400, -2, 4, -1, 6, 7, 8]>
  ml_program.func @f5(%arg0: f64, %arg1: index, %arg2: memref<1x?xindex>) -> (vector<1x1x2xf64>, index, vector<4xf64>, f64, f64, index, vector<2xf64>, vector<5xindex>, vector<3xindex>, f64, f64, vector<1x2xindex>, memref<4x2xindex, strided<[?, 1], offset: ?>>) {
    %g0 = util.global.load @g0 : index
    %0 = math.isfinite %arg0 : f64
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg2, %c1 : memref<1x?xindex>
    %alloc = memref.alloc(%dim) : memref<1x?xindex>
    memref.copy %arg2, %alloc : memref<1x?xindex> to memref<1x?xindex>
    %cst = arith.constant dense<[[0.000000e+00, -1.000000e+00]]> : vector<1x2xf64>
    %1 = vector.bitcast %cst : vector<1x2xf64> to vector<1x8xi16>
    %2 = vector.bitcast %1 : vector<1x8xi16> to vector<1x2xf64>
    %3 = vector.broadcast %2 : vector<1x2xf64> to vector<2x1x2xf64>
    %c0 = arith.constant 0 : index
    %4 = arith.addi %c0, %g0 : index
    %5 = math.atan2 %arg0, %arg0 : f64
    %cst_0 = arith.constant 2.048000e+03 : f64
    %cst_1 = arith.constant 1.000000e+00 : f64
    %6 = vector.from_elements %cst_0, %cst_1 : vector<2x1x1xf64>
    %7 = vector.insert_strided_slice %6, %3 {offsets = [0, 0, 1], strides = [1, 1, 1]} : vector<2x1x1xf64> into vector<2x1x2xf64>
    %c1_2 = arith.constant 1 : index
    %dim_3 = memref.dim %alloc, %c1_2 : memref<1x?xindex>
    %c2 = arith.constant 2 : index
    %8 = arith.cmpi sge, %dim_3, %c2 : index
    %9:2 = scf.if %8 -> (index, vector<3xf64>) {
      %c0_57 = arith.constant 0 : index
      %c15 = arith.constant 15 : index
      %54 = arith.andi %4, %c15 : index
      %55 = affine.min #map(%54)
      %56 = memref.load %alloc[%c0_57, %55] : memref<1x?xindex>
      %57 = vector.broadcast %5 : f64 to vector<3xf64>
      scf.yield %56, %57 : index, vector<3xf64>
    } else {
      %cst_57 = arith.constant dense<[1.000000e+01, -1.000000e+00, 0x7FF8000000000000]> : vector<3xf64>
      %54 = vector.insert %5, %cst_57 [0] : f64 into vector<3xf64>
      scf.yield %g0, %54 : index, vector<3xf64>
    }
    %c1_4 = arith.constant 1 : index
    %dim_5 = memref.dim %arg2, %c1_4 : memref<1x?xindex>
    %c3 = arith.constant 3 : index
    %10 = arith.cmpi sge, %dim_5, %c3 : index
    %c2_6 = arith.constant 2 : index
    %c0_7 = arith.constant 0 : index
    %11 = arith.select %10, %c2_6, %c0_7 : index
    %c0_8 = arith.constant 0 : index
    %c1_9 = arith.constant 1 : index
    %cst_10 = arith.constant -1.000000e+00 : f64
    %alloc_11 = memref.alloc() : memref<2xindex>
    %c1_12 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %alloc_11 to offset: [1], sizes: [1, 1], strides: [%c1_12, 1] : memref<2xindex> to memref<1x1xindex, strided<[?, 1], offset: 1>>
    %12:2 = scf.for %arg3 = %c0_8 to %11 step %c1_9 iter_args(%arg4 = %cst_10, %arg5 = %reinterpret_cast) -> (f64, memref<1x1xindex, strided<[?, 1], offset: 1>>) {
      %subview_57 = memref.subview %arg2[0, 1] [1, 1] [1, 1] : memref<1x?xindex> to memref<1x1xindex, strided<[?, 1], offset: 1>>
      scf.yield %arg4, %subview_57 : f64, memref<1x1xindex, strided<[?, 1], offset: 1>>
    }
    %cast = memref.cast %alloc : memref<1x?xindex> to memref<?x?xindex>
    %c0_13 = arith.constant 0 : index
    %dim_14 = memref.dim %cast, %c0_13 : memref<?x?xindex>
    %c1_15 = arith.constant 1 : index
    %dim_16 = memref.dim %cast, %c1_15 : memref<?x?xindex>
    %alloc_17 = memref.alloc(%dim_14, %dim_16) : memref<?x?xindex>
    memref.copy %cast, %alloc_17 : memref<?x?xindex> to memref<?x?xindex>
    %13 = arith.muli %arg1, %9#0 : index
    %14 = arith.cmpi slt, %4, %13 : index
    %15 = memref.get_global @m3 : memref<1x2xf64>
    %c0_18 = arith.constant 0 : index
    %c2_19 = arith.constant 2 : index
    %16 = arith.remui %4, %c2_19 : index
    %17 = memref.load %15[%c0_18, %16] : memref<1x2xf64>
    %cst_20 = arith.constant dense<4294967295> : vector<1x2xindex>
    %cst_21 = arith.constant dense<[[-3, -2]]> : vector<1x2xindex>
    %18 = vector.insert %16, %cst_21 [0, 0] : index into vector<1x2xindex>
    %19 = arith.addi %cst_20, %18 : vector<1x2xindex>
    %alloc_22 = memref.alloc() : memref<5xindex>
    %20 = memref.get_global @m6 : memref<5xindex>
    memref.copy %20, %alloc_22 : memref<5xindex> to memref<5xindex>
    %alloc_23 = memref.alloc() : memref<5xindex>
    memref.copy %alloc_22, %alloc_23 : memref<5xindex> to memref<5xindex>
    affine.for %arg3 = 0 to 5 {
      %54 = affine.load %alloc_22[4] : memref<5xindex>
      %c-1 = arith.constant -1 : index
      %c-9223372036854775808 = arith.constant -9223372036854775808 : index
      %55 = arith.muli %c-1, %c-9223372036854775808 : index
      %56 = arith.xori %55, %arg3 : index
      %57 = arith.xori %56, %54 : index
      %58 = arith.addi %57, %arg3 : index
      affine.store %58, %alloc_22[%arg3] : memref<5xindex>
    }
    %cst_24 = arith.constant dense<9223372036854775807> : vector<1x2xindex>
    %21 = arith.muli %19, %cst_24 : vector<1x2xindex>
    %cst_25 = arith.constant dense<524287> : vector<4xindex>
    %22 = vector.insert %g0, %cst_25 [2] : index into vector<4xindex>
    vector.store %22, %alloc_22[%16] : memref<5xindex>, vector<4xindex>
    %cst_26 = arith.constant -1.000000e+00 : f64
    %23 = math.sqrt %cst_26 : f64
    %24 = arith.subi %arg1, %16 : index
    %c2_27 = arith.constant 2 : index
    %25 = arith.minui %4, %c2_27 : index
    %c1_28 = arith.constant 1 : index
    %c3_29 = arith.constant 3 : index
    %subview = memref.subview %alloc_22[%25] [%c3_29] [%c1_28] : memref<5xindex> to memref<?xindex, strided<[?], offset: ?>>
    %c2_30 = arith.constant 2 : index
    %26 = arith.andi %25, %c2_30 : index
    memref.store %24, %subview[%26] : memref<?xindex, strided<[?], offset: ?>>
    %27 = memref.get_global @m2 : memref<3xf64>
    %c3_31 = arith.constant 3 : index
    %28 = arith.remui %24, %c3_31 : index
    %29 = memref.load %27[%28] : memref<3xf64>
    %c0_32 = arith.constant 0 : index
    %c2_33 = arith.constant 2 : index
    %30 = vector.transfer_read %subview[%c0_32], %c2_33 : memref<?xindex, strided<[?], offset: ?>>, vector<3xindex>
    %31 = memref.get_global @m2 : memref<3xf64>
    %c3_34 = arith.constant 3 : index
    %32 = arith.remui %24, %c3_34 : index
    %33 = memref.load %31[%32] : memref<3xf64>
    %34 = math.sqrt %5 : f64
    %35 = arith.minnumf %23, %34 : f64
    %36 = math.roundeven %29 fastmath<ninf,nsz> : f64
    %37 = vector.multi_reduction <minnumf>, %6, %5 [0, 1, 2] : vector<2x1x1xf64> to f64
    %cst_35 = arith.constant dense<-9223372036854775807> : vector<1xindex>
    %38 = vector.insert_strided_slice %cst_35, %30 {offsets = [1], strides = [1]} : vector<1xindex> into vector<3xindex>
    %39 = vector.shape_cast %38 : vector<3xindex> to vector<3xindex>
    %c0_36 = arith.constant 0 : index
    %c0_37 = arith.constant 0 : index
    %40 = vector.constant_mask [1] : vector<5xi1>
    %41 = vector.mask %40 { vector.transfer_read %alloc_22[%c0_36], %c0_37 {in_bounds = [true]} : memref<5xindex>, vector<5xindex> } : vector<5xi1> -> vector<5xindex>
    %c0_38 = arith.constant 0 : index
    %dim_39 = memref.dim %alloc_17, %c0_38 : memref<?x?xindex>
    %cst_40 = arith.constant dense<[[1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01], [2.200000e+01, 2.500000e+01, 2.800000e+01, 3.100000e+01]]> : vector<2x4xf64>
    %cst_41 = arith.constant 0x7FF0000000000007 : f64
    %42 = vector.from_elements %cst_41, %35, %arg0, %23 : vector<4xf64>
    %cst_42 = arith.constant 0.000000e+00 : f64
    %43 = vector.from_elements %cst_42, %23 : vector<2xf64>
    %44 = vector.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst_40, %42, %43 : vector<2x4xf64>, vector<4xf64> into vector<2xf64>
    %45 = arith.andi %13, %dim_39 : index
    %cst_43 = arith.constant -6.7882032828624821E-263 : f64
    %cst_44 = arith.constant -1.000000e+00 : f64
    %cst_45 = arith.constant 1.000000e+00 : f64
    %46 = math.clampf %cst_43 to [%cst_44, %cst_45] : f64
    %cst_46 = arith.constant 0x7FF4000000000000 : f64
    %cst_47 = arith.constant 1.000000e+00 : f64
    %cst_48 = arith.constant 3.000000e+00 : f64
    %47 = math.clampf %cst_46 to [%cst_47, %cst_48] : f64
    %cst_49 = arith.constant dense<1.000000e+00> : vector<4x4xf64>
    %cst_50 = arith.constant dense<0.000000e+00> : vector<4xf64>
    %48 = vector.contract {indexing_maps = [#map2, #map4, #map3], iterator_types = ["parallel", "reduction"], kind = #vector.kind<minnumf>} %42, %cst_49, %cst_50 : vector<4xf64>, vector<4x4xf64> into vector<4xf64>
    %49 = arith.addf %48, %42 : vector<4xf64>
    %c0_51 = arith.constant 0 : index
    %dim_52 = memref.dim %12#1, %c0_51 : memref<1x1xindex, strided<[?, 1], offset: 1>>
    %50 = vector.extract_strided_slice %7 {offsets = [0], sizes = [1], strides = [1]} : vector<2x1x2xf64> to vector<1x1x2xf64>
    %51 = arith.addf %36, %17 : f64
    %52 = arith.addf %51, %12#0 : f64
    %alloc_53 = memref.alloc() : memref<9xindex>
    %53 = memref.get_global @m7 : memref<9xindex>
    memref.copy %53, %alloc_53 : memref<9xindex> to memref<9xindex>
    %c1_54 = arith.constant 1 : index
    %c2_55 = arith.constant 2 : index
    %reinterpret_cast_56 = memref.reinterpret_cast %alloc_53 to offset: [%c1_54], sizes: [4, 2], strides: [%c2_55, 1] : memref<9xindex> to memref<4x2xindex, strided<[?, 1], offset: ?>>
    ml_program.return %50, %dim_52, %49, %47, %46, %45, %44, %41, %39, %52, %33, %21, %reinterpret_cast_56 : vector<1x1x2xf64>, index, vector<4xf64>, f64, f64, index, vector<2xf64>, vector<5xindex>, vector<3xindex>, f64, f64, vector<1x2xindex>, memref<4x2xindex, strided<[?, 1], offset: ?>>
  }
}
