#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0) -> (1, d0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = -9223372036854775808 : index
  util.global public mutable @g2 : index
  memref.global constant @m3 : memref<3xindex> = dense<[10, 13, 17592186044416]>
  memref.global "private" constant @m4 : memref<1x2xindex> = dense<-9223372036854775807>
  memref.global "private" constant @m6 : memref<3xindex> = dense<[1, 11, 12]>
  memref.global "private" constant @m7 : memref<1x2xindex> = dense<[[1, 2]]>
  memref.global "private" constant @m8 : memref<3xf64> = dense<6.2756093960839559E+245>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: f64, %arg4: i1) -> (f64, i1, i1, vector<2xf64>, f64, vector<1x1xindex>, index, index, memref<3xf64>, vector<4x2xf64>, index, memref<1x2xindex, strided<[?, ?], offset: ?>>, index) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : index
    %0 = arith.negf %arg3 : f64
    %cst = arith.constant dense<[[1, 0]]> : vector<1x2xindex>
    %cst_0 = arith.constant dense<-1> : vector<1x2xindex>
    %1 = arith.muli %cst, %cst_0 : vector<1x2xindex>
    %alloca = memref.alloca() : memref<3xindex>
    %2 = memref.get_global @m6 : memref<3xindex>
    memref.copy %2, %alloca : memref<3xindex> to memref<3xindex>
    %c3 = arith.constant 3 : index
    %3 = arith.remui %arg1, %c3 : index
    memref.store %3, %alloca[%3] : memref<3xindex>
    memref.store %3, %alloca[%3] : memref<3xindex>
    %cst_1 = arith.constant dense<0> : vector<1xindex>
    vector.store %cst_1, %alloca[%3] : memref<3xindex>, vector<1xindex>
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %alloca_2 = memref.alloca(%c1, %c2) {alignment = 64 : i64} : memref<?x?xindex>
    %4 = memref.get_global @m7 : memref<1x2xindex>
    memref.copy %4, %alloca_2 : memref<1x2xindex> to memref<?x?xindex>
    %c0 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    memref.store %arg1, %alloca_2[%c0, %c0_3] : memref<?x?xindex>
    memref.store %g1, %alloca_2[%c0, %c0_3] : memref<?x?xindex>
    %c4294967296 = arith.constant 4294967296 : index
    util.global.store %c4294967296, @g2 : index
    %cst_4 = arith.constant 0xFFF8000000000000 : f64
    %cst_5 = arith.constant 2.000000e+00 : f64
    %cst_6 = arith.constant 2.000000e+00 : f64
    %5 = math.clampf %cst_4 to [%cst_5, %cst_6] : f64
    %c0_7 = arith.constant 0 : index
    %dim = memref.dim %alloca_2, %c0_7 : memref<?x?xindex>
    %c1_8 = arith.constant 1 : index
    %dim_9 = memref.dim %alloca_2, %c1_8 : memref<?x?xindex>
    %alloc = memref.alloc(%dim, %dim_9) : memref<?x?xindex>
    memref.copy %alloca_2, %alloc : memref<?x?xindex> to memref<?x?xindex>
    %6 = memref.load %alloca[%3] : memref<3xindex>
    memref.copy %alloc, %alloc : memref<?x?xindex> to memref<?x?xindex>
    %cst_10 = arith.constant dense<[[1.000000e+00], [2.000000e+00], [3.000000e+00]]> : vector<3x1xf64>
    %cst_11 = arith.constant dense<1.000000e+01> : vector<1xf64>
    %7 = vector.broadcast %5 : f64 to vector<3xf64>
    %8 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxnumf>} %cst_10, %cst_11, %7 : vector<3x1xf64>, vector<1xf64> into vector<3xf64>
    %cst_12 = arith.constant 1.000000e+00 : f64
    %9 = math.atan %cst_12 : f64
    %c0_13 = arith.constant 0 : index
    %10 = vector.constant_mask [3] : vector<3xi1>
    %c-1 = arith.constant -1 : index
    %11 = vector.from_elements %arg1, %c-1, %3 : vector<3xindex>
    vector.maskedstore %alloca[%c0_13], %10, %11 : memref<3xindex>, vector<3xi1>, vector<3xindex>
    %c562949953421313 = arith.constant 562949953421313 : index
    %12 = arith.addi %arg1, %c562949953421313 : index
    %c0_14 = arith.constant 0 : index
    %c1_15 = arith.constant 1 : index
    %subview = memref.subview %alloc[%c0_14, 0] [%c1_15, 2] [1, 1] : memref<?x?xindex> to memref<?x2xindex, strided<[?, 1], offset: ?>>
    %c0_16 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %13 = arith.andi %12, %c15 : index
    %14 = affine.min #map3(%13)
    %15 = memref.load %subview[%c0_16, %14] : memref<?x2xindex, strided<[?, 1], offset: ?>>
    %16 = arith.xori %arg1, %15 : index
    %c1_17 = arith.constant 1 : index
    %subview_18 = memref.subview %alloc[0, 0] [1, 2] [1, %c1_17] : memref<?x?xindex> to memref<1x2xindex, strided<[?, ?]>>
    %17 = memref.get_global @m3 : memref<3xindex>
    %c2_19 = arith.constant 2 : index
    %18 = memref.load %17[%c2_19] : memref<3xindex>
    %alloc_20 = memref.alloc() : memref<3xf64>
    %19 = memref.get_global @m8 : memref<3xf64>
    memref.copy %19, %alloc_20 : memref<3xf64> to memref<3xf64>
    affine.for %arg5 = 0 to 3 {
      %41 = affine.load %alloca[1] : memref<3xindex>
      %42 = affine.load %17[%arg5] : memref<3xindex>
      %cst_48 = arith.constant -1.000000e+00 : f64
      %43 = math.trunc %cst_48 : f64
      %cst_49 = arith.constant 2.500000e+00 : f64
      %44 = math.copysign %43, %cst_49 : f64
      %c1_50 = arith.constant 1 : index
      %cst_51 = arith.constant 1.000000e+00 : f64
      %45 = arith.cmpf olt, %44, %cst_51 : f64
      %46 = arith.index_cast %45 : i1 to index
      %47 = arith.xori %46, %c1_50 : index
      %48 = arith.xori %47, %arg5 : index
      %49 = arith.addi %48, %42 : index
      %50 = arith.xori %49, %41 : index
      %51 = arith.addi %50, %arg5 : index
      %52 = arith.xori %51, %16 : index
      %53 = arith.xori %52, %18 : index
      affine.store %53, %alloca[-%arg5 + 2] : memref<3xindex>
    }
    %c0_21 = arith.constant 0 : index
    %subview_22 = memref.subview %subview_18[%c0_21, 0] [1, 2] [1, 1] : memref<1x2xindex, strided<[?, ?]>> to memref<1x2xindex, strided<[?, ?], offset: ?>>
    %c0_23 = arith.constant 0 : index
    %c1_24 = arith.constant 1 : index
    memref.store %6, %subview_22[%c0_23, %c1_24] : memref<1x2xindex, strided<[?, ?], offset: ?>>
    %cst_25 = arith.constant dense<-5205521585788433137> : vector<1x2xindex>
    %20 = vector.constant_mask [0] : vector<2xi1>
    %cst_26 = arith.constant dense<[1.000000e+00, 0xC1E0000000000000]> : vector<2xf64>
    %21 = vector.insert %9, %cst_26 [0] : f64 into vector<2xf64>
    %22 = vector.maskedload %alloc_20[%14], %20, %21 : memref<3xf64>, vector<2xi1>, vector<2xf64> into vector<2xf64>
    %23 = math.isinf %0 : f64
    %c0_27 = arith.constant 0 : index
    vector.store %cst_1, %subview[%c0_27, %14] : memref<?x2xindex, strided<[?, 1], offset: ?>>, vector<1xindex>
    %c0_28 = arith.constant 0 : index
    %c2_29 = arith.constant 2 : index
    %24 = index.shru %c0_28, %c2_29
    %c0_30 = arith.constant 0 : index
    %c1_31 = arith.constant 1 : index
    %subview_32 = memref.subview %subview_22[%c0_30, 0] [1, 2] [%c1_31, 1] : memref<1x2xindex, strided<[?, ?], offset: ?>> to memref<1x2xindex, strided<[?, ?], offset: ?>>
    %c0_33 = arith.constant 0 : index
    %c1_34 = arith.constant 1 : index
    %25 = memref.load %subview_32[%c0_33, %c1_34] : memref<1x2xindex, strided<[?, ?], offset: ?>>
    %26 = vector.broadcast %22 : vector<2xf64> to vector<4x2xf64>
    %alloc_35 = memref.alloc() : memref<3xf64>
    memref.copy %alloc_20, %alloc_35 : memref<3xf64> to memref<3xf64>
    %c0_36 = arith.constant 0 : index
    %dim_37 = memref.dim %alloc_35, %c0_36 : memref<3xf64>
    %27 = arith.muli %cst_25, %1 : vector<1x2xindex>
    %c0_38 = arith.constant 0 : index
    %28 = arith.cmpi eq, %24, %c0_38 : index
    %29 = scf.if %28 -> (index) {
      %c-5712163101798298325_48 = arith.constant -5712163101798298325 : index
      scf.yield %c-5712163101798298325_48 : index
    } else {
      %41 = index.divs %dim_37, %24
      scf.yield %41 : index
    }
    %30 = memref.get_global @m4 : memref<1x2xindex>
    %c0_39 = arith.constant 0 : index
    %c0_40 = arith.constant 0 : index
    %31 = memref.load %30[%c0_39, %c0_40] : memref<1x2xindex>
    %32 = vector.extract_strided_slice %27 {offsets = [0, 1], sizes = [1, 1], strides = [1, 1]} : vector<1x2xindex> to vector<1x1xindex>
    %cst_41 = arith.constant 1.000000e+00 : f64
    %cst_42 = arith.constant 0x7FF8000000000000 : f64
    %33 = math.fma %cst_41, %arg2, %cst_42 : f64
    %34 = math.trunc %21 : vector<2xf64>
    %c0_43 = arith.constant 0 : index
    vector.store %8, %alloc_35[%c0_43] : memref<3xf64>, vector<3xf64>
    %cst_44 = arith.constant -1.000000e+00 : f64
    %35 = math.isfinite %cst_44 : f64
    %36 = arith.sitofp %arg4 : i1 to f64
    %37 = arith.fptoui %36 : f64 to i1
    %cst_45 = arith.constant -1.000000e+00 : f64
    %cst_46 = arith.constant -0.000000e+00 : f64
    %38 = arith.subf %cst_45, %cst_46 : f64
    %cst_47 = arith.constant 2.000000e+00 : f64
    %39 = arith.subf %38, %cst_47 : f64
    %40 = arith.xori %31, %g0 : index
    %c-5712163101798298325 = arith.constant -5712163101798298325 : index
    return %39, %37, %35, %34, %33, %32, %40, %29, %alloc_35, %26, %25, %subview_32, %c-5712163101798298325 : f64, i1, i1, vector<2xf64>, f64, vector<1x1xindex>, index, index, memref<3xf64>, vector<4x2xf64>, index, memref<1x2xindex, strided<[?, ?], offset: ?>>, index
  }
}
