#map = affine_map<(d0) -> (2, d0)>
#map1 = affine_map<(d0) -> (1, d0)>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d0)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map6 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map7 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map8 = affine_map<(d0, d1) -> (d0 mod 2 + 7, d1 mod 16)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[0, -1, -9223372036854775808]>
  ml_program.global private mutable @g4(1 : index) : index
  memref.global "private" constant @m6 : memref<4x2xf64> = dense<1.000000e+01>
  memref.global "private" constant @m7 : memref<3xf64> = dense<[0x7FF4000000000000, 5.000000e-01, 0.000000e+00]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: f64, %arg4: i1) -> (vector<3xf64>, f64, vector<3xindex>, f64, i1, f64, index, vector<4x1xf64>, memref<4x2xf64, strided<[?, 1], offset: ?>>, memref<?x4xf64, strided<[1, 2]>>, vector<f64>, index, vector<1x2xf64>) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : f64
    %cst = arith.constant -0.000000e+00 : f64
    %cst_0 = arith.constant 0x7FF0000000000000 : f64
    %0 = math.copysign %cst, %cst_0 : f64
    %alloc = memref.alloc() : memref<4x2xf64>
    %1 = memref.get_global @m6 : memref<4x2xf64>
    memref.copy %1, %alloc : memref<4x2xf64> to memref<4x2xf64>
    %c2 = arith.constant 2 : index
    %subview = memref.subview %alloc[0, 0] [4, %c2] [1, 1] : memref<4x2xf64> to memref<4x?xf64, strided<[2, 1]>>
    %c3 = arith.constant 3 : index
    %2 = arith.minui %arg1, %c3 : index
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant 1.000000e+00 : f64
    memref.store %cst_1, %subview[%2, %c0] : memref<4x?xf64, strided<[2, 1]>>
    %g4 = ml_program.global_load @g4 : index
    %c3_2 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %cst_3 = arith.constant dense<false> : vector<1xi1>
    %3 = vector.mask %cst_3 { vector.transfer_read %alloc[%c3_2, %c1], %0 : memref<4x2xf64>, vector<1xf64> } : vector<1xi1> -> vector<1xf64>
    %alloca = memref.alloca() : memref<3xf64>
    %4 = memref.get_global @m7 : memref<3xf64>
    memref.copy %4, %alloca : memref<3xf64> to memref<3xf64>
    %c2_4 = arith.constant 2 : index
    %cst_5 = arith.constant -1.000000e+00 : f64
    memref.store %cst_5, %alloca[%c2_4] : memref<3xf64>
    %5 = math.roundeven %arg2 fastmath<ninf> : f64
    %c15 = arith.constant 15 : index
    %6 = arith.andi %g4, %c15 : index
    %7 = affine.min #map(%6)
    %8 = memref.load %alloca[%7] : memref<3xf64>
    %subview_6 = memref.subview %alloca[1] [1] [1] : memref<3xf64> to memref<f64, strided<[], offset: 1>>
    %cst_7 = arith.constant 0x41E0000000000000 : f64
    memref.store %cst_7, %subview_6[] : memref<f64, strided<[], offset: 1>>
    %cst_8 = arith.constant 0x7FF0000000000000 : f64
    %9 = vector.transfer_read %subview_6[], %cst_8 : memref<f64, strided<[], offset: 1>>, vector<f64>
    %transpose = memref.transpose %subview (d0, d1) -> (d1, d0) : memref<4x?xf64, strided<[2, 1]>> to memref<?x4xf64, strided<[1, 2]>>
    %alloc_9 = memref.alloc() : memref<3xf64>
    memref.copy %alloca, %alloc_9 : memref<3xf64> to memref<3xf64>
    %c1_10 = arith.constant 1 : index
    memref.store %arg2, %alloc_9[%c1_10] : memref<3xf64>
    affine.for %arg5 = 0 to 2 {
      %60 = affine.load %alloc_9[%arg5] : memref<3xf64>
      %61 = affine.load %alloc_9[%arg5 + 1] : memref<3xf64>
      %62 = arith.index_cast %arg5 : index to i32
      %63 = arith.sitofp %62 : i32 to f64
      %64 = arith.subf %63, %63 fastmath<nsz> : f64
      %65 = arith.addf %64, %61 : f64
      %66 = arith.addf %65, %60 : f64
      %67 = arith.addf %66, %8 : f64
      affine.store %67, %alloc_9[-%arg5 + 2] : memref<3xf64>
    }
    %10 = vector.transfer_read %subview_6[], %g1 : memref<f64, strided<[], offset: 1>>, vector<f64>
    %alloca_11 = memref.alloca() : memref<3xf64>
    memref.copy %alloc_9, %alloca_11 : memref<3xf64> to memref<3xf64>
    %cst_12 = arith.constant 0x7FF0000000000000 : f64
    memref.store %cst_12, %alloca_11[%7] : memref<3xf64>
    %11 = memref.load %alloca_11[%7] : memref<3xf64>
    %c1_13 = arith.constant 1 : index
    %c0_14 = arith.constant 0 : index
    %subview_15 = memref.subview %subview[0, %c0_14] [4, 2] [%c1_13, 1] : memref<4x?xf64, strided<[2, 1]>> to memref<4x2xf64, strided<[?, 1], offset: ?>>
    %subview_16 = memref.subview %subview_15[0, 0] [4, 2] [1, 1] : memref<4x2xf64, strided<[?, 1], offset: ?>> to memref<4x2xf64, strided<[?, 1], offset: ?>>
    %c2_17 = arith.constant 2 : index
    %c15_18 = arith.constant 15 : index
    %12 = arith.andi %7, %c15_18 : index
    %13 = affine.min #map1(%12)
    %14 = memref.load %subview_16[%c2_17, %13] : memref<4x2xf64, strided<[?, 1], offset: ?>>
    %15 = memref.load %alloca_11[%7] : memref<3xf64>
    %16 = vector.broadcast %10 : vector<f64> to vector<4xf64>
    %c2_19 = arith.constant 2 : index
    %17 = vector.insert %g1, %16 [%c2_19] : f64 into vector<4xf64>
    %18 = vector.extract %17[3] : f64 from vector<4xf64>
    %cst_20 = arith.constant -2.500000e+00 : f64
    %19 = vector.multi_reduction <add>, %3, %cst_20 [0] : vector<1xf64> to f64
    %cst_21 = arith.constant -0.000000e+00 : f64
    %20 = vector.from_elements %g1, %arg2, %arg3, %cst_21 : vector<4xf64>
    %cst_22 = arith.constant 0xFFF4000000000000 : f64
    %21 = vector.broadcast %cst_22 : f64 to vector<2x4xf64>
    %cst_23 = arith.constant -1.000000e+00 : f64
    %22 = vector.from_elements %arg3, %cst_23 : vector<2xf64>
    %23 = vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %20, %21, %22 : vector<4xf64>, vector<2x4xf64> into vector<2xf64>
    %alloca_24 = memref.alloca() : memref<3xf64>
    memref.copy %alloca_11, %alloca_24 : memref<3xf64> to memref<3xf64>
    memref.store %18, %alloca_24[%13] : memref<3xf64>
    %24 = memref.load %alloca_24[%13] : memref<3xf64>
    %c0_25 = arith.constant 0 : index
    %25 = vector.extract %23[%c0_25] : f64 from vector<2xf64>
    %cst_26 = arith.constant dense<[[-3.000000e+00, 0.000000e+00, 3.000000e+00], [6.000000e+00, 9.000000e+00, 1.200000e+01], [1.500000e+01, 1.800000e+01, 2.100000e+01], [2.400000e+01, 2.700000e+01, 3.000000e+01]]> : vector<4x3xf64>
    %cst_27 = arith.constant -1.000000e+00 : f64
    %26 = vector.from_elements %cst_27, %25, %arg0 : vector<3x1xf64>
    %cst_28 = arith.constant dense<0x7FF8000000000000> : vector<4x1xf64>
    %true = arith.constant true
    %27 = vector.broadcast %true : i1 to vector<4x1x3xi1>
    %28 = vector.mask %27 { vector.contract {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<minnumf>} %cst_26, %26, %cst_28 : vector<4x3xf64>, vector<3x1xf64> into vector<4x1xf64> } : vector<4x1x3xi1> -> vector<4x1xf64>
    %alloc_29 = memref.alloc() : memref<3xf64>
    memref.copy %alloca_24, %alloc_29 : memref<3xf64> to memref<3xf64>
    %29 = affine.max #map8(%7, %g4)
    %30 = memref.get_global @m3 : memref<3xindex>
    %c0_30 = arith.constant 0 : index
    %31 = memref.load %30[%c0_30] : memref<3xindex>
    %32 = math.copysign %0, %24 fastmath<nnan> : f64
    %c-1 = arith.constant -1 : index
    %33 = arith.index_cast %c-1 : index to i100
    %34 = arith.index_castui %33 : i100 to index
    %cst_31 = arith.constant 1.000000e+00 : f64
    %cst_32 = arith.constant -5.000000e-01 : f64
    %35 = arith.cmpf one, %cst_31, %cst_32 : f64
    %36 = arith.index_cast %35 : i1 to index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %37 = arith.index_cast %c-9223372036854775808 : index to i1
    %38 = arith.index_castui %37 : i1 to index
    %c-1_33 = arith.constant -1 : index
    %39 = arith.index_cast %c-1_33 : index to i1
    %cst_34 = arith.constant -1.000000e+01 : f64
    %40 = math.roundeven %cst_34 : f64
    %41 = vector.reduction <add>, %16, %40 : vector<4xf64> into f64
    %c64 = arith.constant 64 : index
    %42 = arith.cmpi ult, %36, %c64 : index
    %43 = arith.shli %38, %36 : index
    %c0_35 = arith.constant 0 : index
    %true_36 = arith.constant true
    %44 = arith.xori %42, %true_36 : i1
    %45 = arith.select %44, %c0_35, %43 : index
    %c2_37 = arith.constant 2 : index
    %46 = vector.from_elements %c2_37, %45, %34 : vector<3xindex>
    %c-1_38 = arith.constant -1 : index
    %47 = vector.from_elements %c-1_38, %13, %29 : vector<3xindex>
    %cst_39 = arith.constant dense<1> : vector<3xindex>
    %48 = arith.maxsi %47, %cst_39 : vector<3xindex>
    %49 = arith.remsi %46, %48 : vector<3xindex>
    %c2_40 = arith.constant 2 : index
    %50 = vector.transfer_read %alloc_29[%c2_40], %arg2 {in_bounds = [true]} : memref<3xf64>, vector<1xf64>
    %c1_41 = arith.constant 1 : index
    %subview_42 = memref.subview %alloca_24[0] [3] [%c1_41] : memref<3xf64> to memref<3xf64, strided<[?]>>
    %51 = memref.load %subview_42[%7] : memref<3xf64, strided<[?]>>
    %52 = vector.broadcast %50 : vector<1xf64> to vector<3xf64>
    %cst_43 = arith.constant -0.000000e+00 : f64
    %53 = vector.insert %cst_43, %52 [0] : f64 into vector<3xf64>
    %54 = vector.extract_strided_slice %53 {offsets = [0], sizes = [3], strides = [1]} : vector<3xf64> to vector<3xf64>
    %cst_44 = arith.constant -0.000000e+00 : f64
    util.global.store %cst_44, @g1 : f64
    %55 = arith.addf %51, %19 : f64
    %56 = arith.addf %55, %15 : f64
    %57 = arith.addf %56, %14 : f64
    %58 = arith.addf %57, %11 : f64
    %59 = arith.addf %58, %5 : f64
    %cst_45 = arith.constant dense<[[0.000000e+00, -2.2250738585072009E-308]]> : vector<1x2xf64>
    return %54, %59, %49, %41, %39, %32, %31, %28, %subview_16, %transpose, %9, %g0, %cst_45 : vector<3xf64>, f64, vector<3xindex>, f64, i1, f64, index, vector<4x1xf64>, memref<4x2xf64, strided<[?, 1], offset: ?>>, memref<?x4xf64, strided<[1, 2]>>, vector<f64>, index, vector<1x2xf64>
  }
}
