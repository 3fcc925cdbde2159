#map = affine_map<(d0, d1) -> (0, d1)>
#map1 = affine_map<(d0, d1)[s0] -> ((d1 * 2) floordiv s0)>
#map2 = affine_map<(d0, d1) -> (d0 + d1)>
#map3 = affine_map<(d0)[s0] -> (-((d0 floordiv s0) * s0))>
#map4 = affine_map<(d0, d1)[s0] -> (d0 * 8, (d1 * 6) floordiv s0, 16)>
#map5 = affine_map<(d0) -> (d0, -2, 4)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global public @g1 = 0.000000e+00 : f64
  memref.global "private" @m2 : memref<1x2xindex> = uninitialized
  util.global private @g3 = -9223372036854775808 : index
  memref.global "private" @m4 : memref<1x2xf64> = uninitialized
  memref.global "private" constant @m6 : memref<3x4xindex> = dense<65537>
  memref.global "private" constant @m7 : memref<4x3xindex> = dense<[[0, 1, 2], [3, 4, 5], [6, 7, 8], [9, 10, 11]]>
  ml_program.func @f5(%arg0: f64, %arg1: index, %arg2: i1) -> (vector<2xindex>, index, f64, index, index, f64, memref<1x2xindex, strided<[2, 1]>>, index, index, index, i1, f64) {
    %g0 = util.global.load @g0 : index
    %cst = arith.constant dense<[[0, 3]]> : vector<1x2xindex>
    %0 = vector.insert %arg1, %cst [0, 0] : index into vector<1x2xindex>
    %cst_0 = arith.constant dense<3> : vector<1x2xindex>
    %1 = arith.divsi %0, %cst_0 : vector<1x2xindex>
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<?x4xindex>
    %2 = memref.get_global @m6 : memref<3x4xindex>
    memref.copy %2, %alloc : memref<3x4xindex> to memref<?x4xindex>
    %subview = memref.subview %alloc[0, 0] [2, 4] [1, 1] : memref<?x4xindex> to memref<2x4xindex, strided<[4, 1]>>
    %3 = math.sqrt %arg0 : f64
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %4 = arith.minui %arg1, %c2 : index
    %5 = vector.transfer_read %subview[%c0, %4], %arg1 {in_bounds = [true, true], permutation_map = #map} : memref<2x4xindex, strided<[4, 1]>>, vector<2x2xindex>
    %c2_1 = arith.constant 2 : index
    %6 = arith.minui %4, %c2_1 : index
    %7 = memref.load %alloc[%6, %6] : memref<?x4xindex>
    %cst_2 = arith.constant dense<[[true, false], [true, false]]> : vector<2x2xi1>
    %8 = vector.broadcast %arg1 : index to vector<2x2xindex>
    %9 = arith.select %cst_2, %5, %8 : vector<2x2xi1>, vector<2x2xindex>
    %c0_3 = arith.constant 0 : index
    %dim = memref.dim %subview, %c0_3 : memref<2x4xindex, strided<[4, 1]>>
    %cst_4 = arith.constant -4.1821760530905128E+91 : f64
    %10 = math.copysign %cst_4, %3 : f64
    %11 = vector.bitcast %cst_2 : vector<2x2xi1> to vector<2x2xi1>
    %c1 = arith.constant 1 : index
    %12 = arith.andi %6, %c1 : index
    %13 = vector.extract %11[%12] : vector<2xi1> from vector<2x2xi1>
    %alloc_5 = memref.alloc() : memref<4x3xindex>
    %14 = memref.get_global @m7 : memref<4x3xindex>
    memref.copy %14, %alloc_5 : memref<4x3xindex> to memref<4x3xindex>
    %subview_6 = memref.subview %alloc_5[1, 1] [1, 2] [1, 1] : memref<4x3xindex> to memref<2xindex, strided<[1], offset: 4>>
    %15 = memref.get_global @m4 : memref<1x2xf64>
    %c0_7 = arith.constant 0 : index
    %cst_8 = arith.constant 1.000000e+00 : f64
    memref.store %cst_8, %15[%c0_7, %12] : memref<1x2xf64>
    %c1_9 = arith.constant 1 : index
    %16 = arith.addi %6, %c1_9 : index
    %17 = memref.load %15[%c0_7, %12] : memref<1x2xf64>
    %18 = math.floor %3 : f64
    %true = arith.constant true
    %19 = vector.reduction <xor>, %13, %true : vector<2xi1> into i1
    %cst_10 = arith.constant 0.000000e+00 : f64
    %20 = arith.truncf %cst_10 : f64 to f16
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %21 = arith.maxui %16, %c9223372036854775806 : index
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %22 = arith.maxsi %21, %c-9223372036854775807 : index
    %c-8388608 = arith.constant -8388608 : index
    %23 = arith.maxui %dim, %c-8388608 : index
    %cst_11 = arith.constant 1.000000e+00 : f64
    %24 = math.log1p %cst_11 : f64
    %25:2 = scf.if %arg2 -> (i1, f64) {
      %68 = math.roundeven %24 fastmath<ninf,nsz> : f64
      %c0_37 = arith.constant 0 : index
      %69 = arith.cmpi ugt, %arg1, %c0_37 : index
      %70 = arith.index_cast %69 : i1 to index
      %71 = arith.index_castui %70 : index to i1
      scf.yield %71, %68 : i1, f64
    } else {
      %true_37 = arith.constant true
      scf.yield %true_37, %18 : i1, f64
    }
    %c-7 = arith.constant -7 : index
    %26 = arith.maxsi %12, %c-7 : index
    %c4 = arith.constant 4 : index
    %27 = arith.ori %26, %c4 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %28 = arith.andi %27, %c-9223372036854775808 : index
    %c1_12 = arith.constant 1 : index
    %29 = arith.andi %28, %c1_12 : index
    %c0_13 = arith.constant 0 : index
    %30 = arith.cmpi ule, %29, %c0_13 : index
    %c5 = arith.constant 5 : index
    %31 = arith.cmpi eq, %29, %c5 : index
    %c-9223372036854775807_14 = arith.constant -9223372036854775807 : index
    %32 = arith.cmpi uge, %29, %c-9223372036854775807_14 : index
    %c-1 = arith.constant -1 : index
    %33 = arith.cmpi ugt, %29, %c-1 : index
    %34 = memref.get_global @m4 : memref<1x2xf64>
    %c0_15 = arith.constant 0 : index
    %35 = memref.load %34[%c0_15, %12] : memref<1x2xf64>
    %c137438953472 = arith.constant 137438953472 : index
    %cst_16 = arith.constant -1.000000e+00 : f64
    %cst_17 = arith.constant 1.000000e+01 : f64
    %c2097151 = arith.constant 2097151 : index
    %36 = vector.broadcast %c2097151 : index to vector<4x3xindex>
    %37:6 = affine.for %arg3 = -2 to 1 iter_args(%arg4 = %35, %arg5 = %c137438953472, %arg6 = %33, %arg7 = %cst_16, %arg8 = %cst_17, %arg9 = %36) -> (f64, index, i1, f64, f64, vector<4x3xindex>) {
      %68 = affine.load %15[0, %arg3 mod 2] : memref<1x2xf64>
      %c0_37 = arith.constant 0 : index
      %69 = memref.load %15[%c0_37, %12] : memref<1x2xf64>
      %c0_38 = arith.constant 0 : index
      affine.store %c0_38, %alloc[%arg3 + 2, %arg3 mod 2] : memref<?x4xindex>
      %cst_39 = arith.constant dense<[[-3, -4, 5797797845517922421], [-6, -7, -8], [-9, -10, -11], [-12, -13, -14]]> : vector<4x3xindex>
      %70 = vector.insert %4, %cst_39 [1, 2] : index into vector<4x3xindex>
      affine.yield %69, %arg5, %arg6, %68, %arg4, %70 : f64, index, i1, f64, f64, vector<4x3xindex>
    }
    %cst_18 = arith.constant dense<[[0.000000e+00, -1.000000e+00]]> : vector<1x2xf64>
    %38 = vector.insert %10, %cst_18 [0, 0] : f64 into vector<1x2xf64>
    %cst_19 = arith.constant dense<1.000000e+00> : vector<1x2xf64>
    %cst_20 = arith.constant dense<6.000000e+00> : vector<1x2xf64>
    %39 = math.clampf %38 to [%cst_19, %cst_20] : vector<1x2xf64>
    %40 = memref.get_global @m2 : memref<1x2xindex>
    %c0_21 = arith.constant 0 : index
    memref.store %16, %40[%c0_21, %12] : memref<1x2xindex>
    %c0_22 = arith.constant 0 : index
    %c0_23 = arith.constant 0 : index
    %cst_24 = arith.constant dense<[2097150, 9223372036854775806]> : vector<2xindex>
    vector.store %cst_24, %40[%c0_22, %c0_23] : memref<1x2xindex>, vector<2xindex>
    %41 = memref.get_global @m2 : memref<1x2xindex>
    %c0_25 = arith.constant 0 : index
    memref.store %dim, %41[%c0_25, %12] : memref<1x2xindex>
    %alloc_26 = memref.alloc() : memref<1x2xindex>
    memref.copy %40, %alloc_26 : memref<1x2xindex> to memref<1x2xindex>
    %c0_27 = arith.constant 0 : index
    memref.store %37#1, %alloc_26[%c0_27, %12] : memref<1x2xindex>
    memref.copy %alloc_26, %41 : memref<1x2xindex> to memref<1x2xindex>
    %g1 = util.global.load immutable @g1 : f64
    %42 = math.ceil %g1 : f64
    %false = index.bool.constant false
    %c4294967298 = arith.constant 4294967298 : index
    %43 = index.ceildivs %7, %c4294967298
    %g3 = util.global.load immutable @g3 : index
    %44 = memref.get_global @m2 : memref<1x2xindex>
    %c0_28 = arith.constant 0 : index
    %c0_29 = arith.constant 0 : index
    %45 = memref.load %44[%c0_28, %c0_29] : memref<1x2xindex>
    %subview_30 = memref.subview %41[0, 0] [1, 2] [1, 1] : memref<1x2xindex> to memref<1x2xindex, strided<[2, 1]>>
    %cst_31 = arith.constant 0xFFF8000000000077 : f64
    %46 = math.trunc %cst_31 : f64
    %c8 = arith.constant 8 : index
    %47 = affine.apply #map1(%dim, %4)[%c8]
    %48 = affine.apply #map2(%dim, %47)
    %c2_32 = arith.constant 2 : index
    %49 = affine.apply #map3(%12)[%c2_32]
    %50 = affine.apply #map2(%12, %49)
    %cst_33 = arith.constant 2.2250738585072014E-308 : f64
    %51 = arith.truncf %cst_33 : f64 to f16
    %52 = arith.extf %51 fastmath<ninf> : f16 to f64
    %c1_34 = arith.constant 1 : index
    %dim_35 = memref.dim %subview_30, %c1_34 : memref<1x2xindex, strided<[2, 1]>>
    %c2_36 = arith.constant 2 : index
    %53 = affine.max #map4(%dim, %dim_35)[%c2_36]
    %54 = affine.max #map5(%53)
    %55 = vector.multi_reduction <add>, %8, %cst_24 [1] : vector<2x2xindex> to vector<2xindex>
    %56 = arith.addf %52, %37#4 : f64
    %57 = arith.addf %56, %37#3 : f64
    %58 = arith.xori %false, %37#2 : i1
    %59 = arith.addf %57, %37#0 : f64
    %60 = arith.xori %58, %32 : i1
    %61 = arith.addi %60, %31 : i1
    %62 = arith.addi %61, %30 : i1
    %63 = arith.addf %59, %25#1 : f64
    %64 = arith.addi %62, %25#0 : i1
    %65 = arith.xori %64, %19 : i1
    %66 = arith.addf %63, %17 : f64
    %67 = arith.xori %45, %g0 : index
    ml_program.return %55, %54, %66, %50, %48, %46, %subview_30, %67, %g3, %43, %65, %42 : vector<2xindex>, index, f64, index, index, f64, memref<1x2xindex, strided<[2, 1]>>, index, index, index, i1, f64
  }
}
