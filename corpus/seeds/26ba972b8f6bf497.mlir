#map = affine_map<()[s0] -> (((s0 mod 12) floordiv 6) * -6)>
#map1 = affine_map<(d0) -> ((d0 floordiv 2) * -2)>
#map2 = affine_map<(d0, d1) -> (d0 - d1)>
#map3 = affine_map<(d0)[s0] -> (d0 mod 4 + s0)>
#map4 = affine_map<(d0, d1) -> (d0 + d1)>
#map5 = affine_map<(d0) -> (5, d0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0x7FF8000000000012 : f64
  memref.global @m2 : memref<3xf64> = dense<[0.000000e+00, -1.000000e+00, -2.000000e+00]>
  memref.global "private" @m3 : memref<1x2xindex> = uninitialized
  memref.global "private" @m4 : memref<3xindex> = uninitialized
  memref.global "private" constant @m6 : memref<8xindex> = dense<[0, 0, 2, 2, 4, 5, 6, 7]>
  memref.global "private" constant @m7 : memref<4xindex> = dense<[-9223372036854775807, -7, 9223372036854775807, 13]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: i1, %arg4: memref<?xindex>, %arg5: memref<?xindex>) -> (index, index, vector<1xindex>, f64, i1, vector<1x2xindex>, memref<index, strided<[]>>, f64, memref<index, strided<[], offset: ?>>, memref<8xindex>, memref<index, strided<[]>>) attributes {no_inline} {
    %g1 = util.global.load @g1 : f64
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg4, %c0 : memref<?xindex>
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi sge, %dim, %c2 : index
    %1:2 = scf.if %0 -> (index, memref<index, strided<[]>>) {
      %subview_22 = memref.subview %arg4[0] [1] [1] : memref<?xindex> to memref<index, strided<[]>>
      %34 = memref.load %subview_22[] : memref<index, strided<[]>>
      scf.yield %34, %subview_22 : index, memref<index, strided<[]>>
    } else {
      %alloc_22 = memref.alloc() : memref<1xindex>
      %reinterpret_cast = memref.reinterpret_cast %alloc_22 to offset: [0], sizes: [], strides: [] : memref<1xindex> to memref<index, strided<[]>>
      scf.yield %arg2, %reinterpret_cast : index, memref<index, strided<[]>>
    }
    %c0_0 = arith.constant 0 : index
    %dim_1 = memref.dim %arg4, %c0_0 : memref<?xindex>
    %c1 = arith.constant 1 : index
    %2 = arith.cmpi sge, %dim_1, %c1 : index
    scf.if %2 {
      %34 = vector.from_elements %arg1 : vector<1xindex>
      affine.vector_store %34, %arg4[0] : memref<?xindex>, vector<1xindex>
    }
    %alloc = memref.alloc() : memref<8xindex>
    %3 = memref.get_global @m6 : memref<8xindex>
    memref.copy %3, %alloc : memref<8xindex> to memref<8xindex>
    %alloc_2 = memref.alloc() : memref<8xindex>
    memref.copy %alloc, %alloc_2 : memref<8xindex> to memref<8xindex>
    %c6 = arith.constant 6 : index
    memref.store %arg1, %alloc_2[%c6] : memref<8xindex>
    affine.for %arg6 = 0 to 7 {
      %34 = affine.load %alloc[%arg6 + 1] : memref<8xindex>
      %35 = affine.load %alloc_2[-%arg6 + 7] : memref<8xindex>
      %c0_22 = arith.constant 0 : index
      %36 = arith.addi %arg6, %c0_22 : index
      %cst_23 = arith.constant 3.000000e+00 : f64
      %37 = math.copysign %g1, %cst_23 : f64
      %cst_24 = arith.constant 2.2250738585072014E-308 : f64
      %38 = arith.cmpf olt, %37, %cst_24 : f64
      %39 = arith.index_cast %38 : i1 to index
      %40 = arith.xori %39, %36 : index
      %41 = arith.addi %40, %35 : index
      %42 = arith.addi %41, %34 : index
      %43 = arith.xori %42, %1#0 : index
      affine.store %43, %alloc[-%arg6 + 6] : memref<8xindex>
    }
    %4 = math.tanh %g1 fastmath<nsz> : f64
    %cst = arith.constant dense<[[7, 0]]> : vector<1x2xindex>
    %5 = vector.insert %arg1, %cst [0, 0] : index into vector<1x2xindex>
    %cst_3 = arith.constant dense<[[0, 1]]> : vector<1x2xindex>
    %6 = arith.muli %5, %cst_3 : vector<1x2xindex>
    %alloc_4 = memref.alloc() : memref<4xindex>
    %7 = memref.get_global @m7 : memref<4xindex>
    memref.copy %7, %alloc_4 : memref<4xindex> to memref<4xindex>
    %alloc_5 = memref.alloc() : memref<4xindex>
    memref.copy %alloc_4, %alloc_5 : memref<4xindex> to memref<4xindex>
    %c0_6 = arith.constant 0 : index
    memref.store %arg1, %alloc_5[%c0_6] : memref<4xindex>
    affine.for %arg6 = 0 to 2 {
      %34 = affine.load %alloc_4[%arg6] : memref<4xindex>
      %35 = affine.load %alloc_5[%arg6] : memref<4xindex>
      %c4294967297 = arith.constant 4294967297 : index
      %36 = arith.muli %c4294967297, %35 : index
      %37 = arith.addi %36, %34 : index
      affine.store %37, %alloc_4[%arg6] : memref<4xindex>
    }
    %8 = arith.negf %4 fastmath<nnan,nsz> : f64
    %9 = affine.apply #map()[%arg2]
    %10 = affine.apply #map1(%9)
    %11 = affine.apply #map2(%9, %10)
    %12 = affine.apply #map3(%11)[%11]
    %13 = affine.apply #map4(%11, %12)
    %c3 = arith.constant 3 : index
    %c1_7 = arith.constant 1 : index
    %subview = memref.subview %alloc_4[%c3] [1] [%c1_7] : memref<4xindex> to memref<1xindex, strided<[?], offset: ?>>
    %subview_8 = memref.subview %subview[0] [1] [1] : memref<1xindex, strided<[?], offset: ?>> to memref<index, strided<[], offset: ?>>
    %14 = arith.truncf %8 : f64 to f16
    %15 = arith.extf %14 : f16 to f64
    affine.for %arg6 = 0 to 2 {
      %34 = affine.load %alloc_5[%arg6 + 2] : memref<4xindex>
      %cst_22 = arith.constant 2.000000e+00 : f16
      %35 = math.log10 %cst_22 : f16
      %36 = arith.muli %34, %34 : index
      %c8192 = arith.constant 8192 : index
      %c2_23 = arith.constant 2 : index
      %37 = index.ceildivs %c8192, %c2_23
      %c9223372036854775806 = arith.constant 9223372036854775806 : index
      %38 = index.ceildivs %37, %c9223372036854775806
      %cst_24 = arith.constant 0xFC00 : f16
      %39 = arith.cmpf olt, %35, %cst_24 : f16
      %40 = arith.index_cast %39 : i1 to index
      %41 = arith.xori %40, %38 : index
      %42 = arith.xori %41, %36 : index
      affine.store %42, %alloc_5[%arg6 + 2] : memref<4xindex>
    }
    %subview_9 = memref.subview %alloc_5[0] [1] [1] : memref<4xindex> to memref<index, strided<[]>>
    %16 = vector.from_elements %arg3, %arg3 : vector<1x2xi1>
    %17 = arith.select %16, %6, %cst_3 : vector<1x2xi1>, vector<1x2xindex>
    %alloc_10 = memref.alloc() : memref<1xindex>
    affine.for %arg6 = 0 to 1 {
      %34 = affine.load %alloc_10[0] : memref<1xindex>
      %cst_22 = arith.constant 0xFC00 : f16
      %35 = math.sqrt %cst_22 fastmath<ninf> : f16
      %cst_23 = arith.constant -1.000000e+00 : f16
      %36 = math.roundeven %cst_23 fastmath<ninf> : f16
      %cst_24 = arith.constant 5.117190e-01 : f16
      %37 = arith.cmpf olt, %36, %cst_24 : f16
      %38 = arith.index_cast %37 : i1 to index
      %cst_25 = arith.constant 3.276800e+04 : f16
      %39 = arith.cmpf olt, %35, %cst_25 : f16
      %40 = arith.index_cast %39 : i1 to index
      %41 = arith.addi %40, %38 : index
      %42 = arith.xori %41, %arg6 : index
      %43 = arith.addi %42, %34 : index
      %44 = arith.xori %43, %arg6 : index
      affine.store %44, %alloc_10[0] : memref<1xindex>
    }
    %c64 = arith.constant 64 : index
    %18 = arith.cmpi ult, %13, %c64 : index
    %19 = arith.shli %13, %13 : index
    %c0_11 = arith.constant 0 : index
    %20 = arith.cmpi ult, %19, %c0_11 : index
    %21 = arith.select %18, %20, %arg3 : i1
    %cst_12 = arith.constant -5.000000e-01 : f64
    %cst_13 = arith.constant 0.000000e+00 : f64
    %22 = math.copysign %cst_12, %cst_13 : f64
    %c0_14 = arith.constant 0 : index
    %cst_15 = arith.constant dense<-1> : vector<1xindex>
    vector.store %cst_15, %alloc_10[%c0_14] : memref<1xindex>, vector<1xindex>
    %23 = vector.load %alloc_10[%c0_14] : memref<1xindex>, vector<1xindex>
    %cst_16 = arith.constant 1.000000e+00 : f64
    %cst_17 = arith.constant 1.000000e+00 : f64
    %cst_18 = arith.constant 1.010000e+02 : f64
    %24 = math.clampf %cst_16 to [%cst_17, %cst_18] : f64
    %25 = math.atan2 %24, %22 : f64
    %cst_19 = arith.constant dense<1> : vector<1xindex>
    %26 = arith.maxsi %cst_15, %cst_19 : vector<1xindex>
    %27 = arith.divsi %23, %26 exact : vector<1xindex>
    %cast = memref.cast %alloc_10 : memref<1xindex> to memref<?xindex, strided<[?], offset: ?>>
    %c0_20 = arith.constant 0 : index
    %28 = memref.load %cast[%c0_20] : memref<?xindex, strided<[?], offset: ?>>
    %c0_21 = arith.constant 0 : index
    %29 = memref.load %cast[%c0_21] : memref<?xindex, strided<[?], offset: ?>>
    %c15 = arith.constant 15 : index
    %30 = arith.andi %arg1, %c15 : index
    %31 = affine.min #map5(%30)
    %c-1 = arith.constant -1 : index
    %32 = arith.addi %31, %c-1 : index
    %33 = vector.create_mask %32 : vector<3xi1>
    return %29, %28, %27, %25, %21, %17, %subview_9, %15, %subview_8, %alloc, %1#1 : index, index, vector<1xindex>, f64, i1, vector<1x2xindex>, memref<index, strided<[]>>, f64, memref<index, strided<[], offset: ?>>, memref<8xindex>, memref<index, strided<[]>>
  }
}
