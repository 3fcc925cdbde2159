#map = affine_map<(d0) -> (1, d0)>
#map1 = affine_map<()[s0] -> (s0 mod 16, s0 mod 16)>
#map2 = affine_map<()[s0] -> (s0 mod 16 + 2)>
#map3 = affine_map<(d0, d1) -> (d0 + d0 + d1)>
#map4 = affine_map<(d0, d1) -> (d0 + d0 + d1 + 5)>
#map5 = affine_map<(d0)[s0] -> (d0 floordiv s0 + s0 - 1)>
#map6 = affine_map<(d0, d1) -> (d0 + d1)>
#map7 = affine_map<()[s0, s1] -> (-(s0 ceildiv s1 - s1))>
#map8 = affine_map<(d0, d1) -> ((d1 ceildiv 4) * 8)>
#map9 = affine_map<(d0) -> (-(d0 floordiv 4 - 4))>
#map10 = affine_map<(d0) -> (0)>
#map11 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map12 = affine_map<(d0) -> (0, d0)>
module {
  func.func @f5(%arg0: f64, %arg1: index, %arg2: i1, %arg3: memref<3xf64, strided<[2]>>, %arg4: memref<4xf64>) -> (vector<2xf64>, f64, index, vector<1x1xi1>, f64, vector<2x2xf64>, f16, index, i1, f64, index, vector<1x4xf64>) {
    %g1 = util.global.load @g1 : f64
    %g3 = util.global.load immutable @g3 : index
    %0 = memref.get_global @m4 : memref<index>
    %1 = memref.load %0[] : memref<index>
    %subview = memref.subview %arg4[1] [2] [1] : memref<4xf64> to memref<2xf64, strided<[1], offset: 1>>
    %2 = memref.get_global @m2 : memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %3 = arith.andi %arg1, %c15 : index
    %4 = affine.min #map(%3)
    %5 = memref.load %2[%c0, %4] : memref<1x2xindex>
    %cst = arith.constant -0.000000e+00 : f64
    %cst_0 = arith.constant -1.270000e+02 : f64
    %6:4 = affine.for %arg5 = max #map1()[%arg1] to #map2()[%arg1] iter_args(%arg6 = %g3, %arg7 = %cst, %arg8 = %g1, %arg9 = %cst_0) -> (index, f64, f64, f64) {
      %cst_35 = arith.constant -1.000000e+00 : f64
      %70:3 = affine.for %arg10 = #map3(%arg5, %4) to #map4(%arg5, %4) iter_args(%arg11 = %g1, %arg12 = %cst_35, %arg13 = %arg0) -> (f64, f64, f64) {
        %71 = affine.load %subview[%arg10 mod 2] : memref<2xf64, strided<[1], offset: 1>>
        %72 = affine.load %arg3[%4] : memref<3xf64, strided<[2]>>
        affine.store %arg11, %arg4[%4 * 3] : memref<4xf64>
        %cst_36 = arith.constant 1.280000e+02 : f64
        affine.yield %cst_36, %72, %71 : f64, f64, f64
      }
      affine.yield %arg6, %70#2, %70#1, %70#0 : index, f64, f64, f64
    }
    %c0_1 = arith.constant 0 : index
    %7 = arith.cmpi sgt, %arg1, %c0_1 : index
    %c2 = arith.constant 2 : index
    %c0_2 = arith.constant 0 : index
    %8 = arith.select %7, %c2, %c0_2 : index
    %c0_3 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %9:3 = scf.for %arg5 = %c0_3 to %8 step %c1 iter_args(%arg6 = %c-9223372036854775808, %arg7 = %g3, %arg8 = %6#0) -> (index, index, index) {
      %70 = index.divs %g3, %arg1
      scf.yield %arg6, %70, %arg7 : index, index, index
    }
    %10 = index.castu %arg2 : i1 to index
    %cst_4 = arith.constant 65536.000000000015 : f64
    %11 = vector.broadcast %cst_4 : f64 to vector<2x4x3xf64>
    %12 = vector.bitcast %11 : vector<2x4x3xf64> to vector<2x4x3xi64>
    %13 = memref.get_global @m4 : memref<index>
    %14 = memref.load %13[] : memref<index>
    %subview_5 = memref.subview %arg4[0] [1] [1] : memref<4xf64> to memref<f64, strided<[]>>
    %15 = memref.load %subview_5[] : memref<f64, strided<[]>>
    %cst_6 = arith.constant dense<1> : vector<2x4x3xi64>
    %16 = arith.maxsi %12, %cst_6 : vector<2x4x3xi64>
    %17 = arith.divsi %12, %16 : vector<2x4x3xi64>
    %c0_7 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %subview_8 = memref.subview %arg4[%c0_7] [%c4] [1] : memref<4xf64> to memref<?xf64, strided<[1], offset: ?>>
    %c1_9 = arith.constant 1 : index
    %c1_10 = arith.constant 1 : index
    %subview_11 = memref.subview %subview_8[%c1_9] [3] [%c1_10] : memref<?xf64, strided<[1], offset: ?>> to memref<3xf64, strided<[?], offset: ?>>
    %subview_12 = memref.subview %subview_11[0] [3] [1] : memref<3xf64, strided<[?], offset: ?>> to memref<3xf64, strided<[?], offset: ?>>
    %18 = memref.load %subview_12[%4] : memref<3xf64, strided<[?], offset: ?>>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %subview_12 : memref<3xf64, strided<[?], offset: ?>> -> memref<f64>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<f64> to memref<?xf64, strided<[?], offset: ?>>
    %c8 = arith.constant 8 : index
    %19 = affine.apply #map5(%4)[%c8]
    %20 = affine.apply #map6(%4, %19)
    %c7 = arith.constant 7 : index
    %21 = arith.andi %9#0, %c7 : index
    %c1_13 = arith.constant 1 : index
    %22 = arith.addi %21, %c1_13 : index
    %23 = affine.apply #map7()[%20, %22]
    %24 = affine.apply #map6(%20, %23)
    %25 = affine.apply #map8(%4, %20)
    %26 = affine.apply #map6(%4, %25)
    %27 = affine.apply #map9(%26)
    %28 = affine.apply #map6(%26, %27)
    %29 = math.trunc %18 : f64
    %c0_14 = arith.constant 0 : index
    %30 = vector.transfer_read %subview[%c0_14], %6#3 {in_bounds = [true], permutation_map = #map10} : memref<2xf64, strided<[1], offset: 1>>, vector<2xf64>
    %cst_15 = arith.constant dense<[-3.000000e+00, 2147483648.0000005, 3.000000e+00, 6.000000e+00]> : vector<4xf64>
    %cst_16 = arith.constant dense<[[-3.000000e+00, 0.000000e+00, 3.000000e+00, 6.000000e+00], [9.000000e+00, 1.200000e+01, 1.500000e+01, 1.800000e+01]]> : vector<2x4xf64>
    %31 = vector.outerproduct %30, %cst_15, %cst_16 {kind = #vector.kind<maxnumf>} : vector<2xf64>, vector<4xf64>
    %32 = vector.extract_strided_slice %31 {offsets = [1], sizes = [1], strides = [1]} : vector<2x4xf64> to vector<1x4xf64>
    %33 = arith.muli %5, %20 : index
    %34 = vector.constant_mask [1, 1] : vector<1x2xi1>
    affine.vector_store %30, %arg4[%28 - 16] : memref<4xf64>, vector<2xf64>
    %35 = vector.extract_strided_slice %34 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<1x2xi1> to vector<1x1xi1>
    %36 = vector.extract_strided_slice %35 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<1x1xi1> to vector<1x1xi1>
    %c0_17 = arith.constant 0 : index
    %c0_18 = arith.constant 0 : index
    %37 = arith.cmpi sgt, %24, %c0_18 : index
    %38 = scf.if %37 -> (index) {
      %70 = affine.apply #map11(%c0_17)[%24]
      scf.yield %70 : index
    } else {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      scf.yield %c9223372036854775807 : index
    }
    %alloca = memref.alloca() : memref<1x2xf64>
    %subview_19 = memref.subview %alloca[0, 0] [1, 2] [1, 1] : memref<1x2xf64> to memref<2xf64, strided<[1]>>
    %c1_20 = arith.constant 1 : index
    %39 = memref.load %subview_19[%c1_20] : memref<2xf64, strided<[1]>>
    %cst_21 = arith.constant -0.000000e+00 : f64
    %40 = math.isnan %cst_21 : f64
    %c274877906945 = arith.constant 274877906945 : index
    %c0_22 = arith.constant 0 : index
    %41 = arith.addi %c274877906945, %c0_22 overflow<nuw> : index
    %c0_23 = arith.constant 0 : index
    %42 = memref.load %alloca[%c0_23, %4] : memref<1x2xf64>
    %43 = affine.load %arg3[(%4 floordiv 2) floordiv 2] : memref<3xf64, strided<[2]>>
    %c0_24 = arith.constant 0 : index
    %44 = vector.constant_mask [2] : vector<2xi1>
    %45 = vector.mask %44 { vector.transfer_read %subview_19[%c0_24], %6#3 {in_bounds = [true]} : memref<2xf64, strided<[1]>>, vector<2xf64> } : vector<2xi1> -> vector<2xf64>
    %46 = arith.truncf %29 : f64 to f16
    %c0_25 = arith.constant 0 : index
    %cst_26 = arith.constant 0x7FF800000000002E : f64
    %cst_27 = arith.constant dense<[true, false]> : vector<2xi1>
    %47 = vector.mask %cst_27 { vector.transfer_read %reinterpret_cast[%c0_25], %cst_26 {in_bounds = [true, false], permutation_map = #map12} : memref<?xf64, strided<[?], offset: ?>>, vector<2x2xf64> } : vector<2xi1> -> vector<2x2xf64>
    %c0_28 = arith.constant 0 : index
    %dim = memref.dim %arg4, %c0_28 : memref<4xf64>
    %cst_29 = arith.constant dense<[1.000000e+00, 0.000000e+00]> : vector<2xf64>
    %48 = vector.insert %6#3, %cst_29 [1] : f64 into vector<2xf64>
    vector.store %48, %arg4[%4] : memref<4xf64>, vector<2xf64>
    %49 = vector.load %arg4[%4] : memref<4xf64>, vector<2xf64>
    %alloca_30 = memref.alloca() : memref<3xf64>
    memref.copy %reinterpret_cast, %alloca_30 : memref<?xf64, strided<[?], offset: ?>> to memref<3xf64>
    memref.store %43, %alloca_30[%4] : memref<3xf64>
    memref.store %42, %alloca_30[%4] : memref<3xf64>
    %50 = memref.get_global @m4 : memref<index>
    %51 = memref.load %50[] : memref<index>
    %52 = vector.fma %49, %45, %45 : vector<2xf64>
    %53 = memref.get_global @m4 : memref<index>
    %54 = memref.load %53[] : memref<index>
    %55 = memref.load %alloca_30[%4] : memref<3xf64>
    %true = arith.constant true
    %56 = vector.from_elements %true : vector<1x1xi1>
    %57 = arith.muli %36, %56 overflow<nuw> : vector<1x1xi1>
    %58 = index.mul %54, %51
    %c7_31 = arith.constant 7 : index
    %59 = arith.minui %38, %c7_31 : index
    %c64 = arith.constant 64 : index
    %60 = arith.andi %59, %c64 : index
    %cst_32 = arith.constant -1.000000e+00 : f64
    %61 = math.tanh %cst_32 : f64
    %cst_33 = arith.constant dense<1.000000e+00> : vector<2xf64>
    %cst_34 = arith.constant dense<3.000000e+00> : vector<2xf64>
    %62 = math.clampf %52 to [%cst_33, %cst_34] fastmath<nnan,ninf> : vector<2xf64>
    %63 = arith.addf %55, %15 : f64
    %64 = arith.xori %58, %14 : index
    %65 = arith.xori %64, %9#2 : index
    %66 = arith.xori %65, %9#1 : index
    %67 = arith.addf %63, %6#2 : f64
    %68 = arith.addf %67, %6#1 : f64
    %69 = arith.addi %66, %1 : index
    return %62, %61, %69, %57, %68, %47, %46, %41, %40, %39, %33, %32 : vector<2xf64>, f64, index, vector<1x1xi1>, f64, vector<2x2xf64>, f16, index, i1, f64, index, vector<1x4xf64>
  }
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-9223372036854775808, 0]]>
  util.global private @g3 : index
  util.initializer {
    %cst = arith.constant 1.280000e+02 : f64
    %cst_0 = arith.constant 2.000000e+00 : f64
    %cst_1 = arith.constant 2.000000e+00 : f64
    %0 = math.clampf %cst to [%cst_0, %cst_1] : f64
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    util.global.store %c9223372036854775807, @g3 : index
    util.return
  }
  memref.global "private" constant @m4 : memref<index> = dense<-1>
}
