#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0, d1) -> (d1)>
#map3 = affine_map<(d0, d1) -> (d1, d0)>
#map4 = affine_map<(d0, d1) -> (d0)>
#set = affine_set<()[s0] : (-s0 + 3 == 0)>
module {
  util.global private mutable @g0 = 1 : index
  memref.global @m1 : memref<2x1xf64> = dense<4.940660e-324>
  util.global private mutable @g2 = 1.819312368326007E-196 : f64
  memref.global "private" @m3 : memref<2x1x4xf64> = dense<[[[-3.000000e+00, -4.000000e+00, 2.2250738585072014E-308, -6.000000e+00]], [[0.000000e+00, -0.000000e+00, -9.000000e+00, 1.000000e+00]]]>
  memref.global "private" @m4 : memref<1x2xindex> = uninitialized
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: f64, %arg4: memref<3xindex>, %arg5: vector<1x2xindex>, %arg6: vector<1x2xindex>, %arg7: vector<3xindex>) -> (memref<?xindex, strided<[2], offset: ?>>, vector<3xi64>, vector<2xf64>, f64, i1, index, index, index, vector<1x2xi64>, i64, vector<3xf64>, f64) {
    %g0 = util.global.load @g0 : index
    %g2 = util.global.load @g2 : f64
    %0 = memref.get_global @m1 : memref<2x1xf64>
    %c1 = arith.constant 1 : index
    %1 = arith.minui %arg1, %c1 : index
    %c0 = arith.constant 0 : index
    %2 = memref.load %0[%1, %c0] : memref<2x1xf64>
    %c42 = arith.constant 42 : index
    %3 = arith.muli %g0, %c42 : index
    %c0_0 = arith.constant 0 : index
    %dim = memref.dim %0, %c0_0 : memref<2x1xf64>
    %4 = vector.broadcast %dim : index to vector<3xindex>
    %5 = arith.subi %arg7, %4 : vector<3xindex>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %6 = index.sub %c-9223372036854775808, %3
    %7 = vector.broadcast %arg5 : vector<1x2xindex> to vector<1x2x2xindex>
    %c0_1 = arith.constant 0 : index
    %8 = memref.load %0[%1, %c0_1] : memref<2x1xf64>
    %c0_2 = arith.constant 0 : index
    %dim_3 = memref.dim %arg4, %c0_2 : memref<3xindex>
    %cst = arith.constant 1.270000e+02 : f64
    %cst_4 = arith.constant 4.940660e-324 : f64
    %9 = math.atan2 %cst, %cst_4 : f64
    %subview = memref.subview %arg4[0] [3] [1] : memref<3xindex> to memref<3xindex, strided<[1]>>
    %subview_5 = memref.subview %subview[0] [3] [1] : memref<3xindex, strided<[1]>> to memref<3xindex, strided<[1]>>
    %c1_6 = arith.constant 1 : index
    %c4294967298 = arith.constant 4294967298 : index
    memref.store %c4294967298, %subview_5[%c1_6] : memref<3xindex, strided<[1]>>
    %cst_7 = arith.constant 0.000000e+00 : f64
    %10 = math.trunc %cst_7 : f64
    %c0_i32 = arith.constant 0 : i32
    %11 = math.fpowi %10, %c0_i32 : f64, i32
    %g2_8 = util.global.load @g2 : f64
    %cst_9 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]> : vector<3xf64>
    %12 = math.floor %cst_9 fastmath<nnan,ninf> : vector<3xf64>
    %13 = vector.transpose %7, [2, 0, 1] : vector<1x2x2xindex> to vector<2x1x2xindex>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg4 : memref<3xindex> -> memref<index>, index, index, index
    %c0_10 = arith.constant 0 : index
    %subview_11 = memref.subview %subview_5[%c0_10] [3] [1] : memref<3xindex, strided<[1]>> to memref<3xindex, strided<[1], offset: ?>>
    %14 = memref.get_global @m1 : memref<2x1xf64>
    %c0_12 = arith.constant 0 : index
    memref.store %g2_8, %14[%1, %c0_12] : memref<2x1xf64>
    %cst_13 = arith.constant -1.9771652989415526E+65 : f64
    memref.store %cst_13, %14[%1, %c0_12] : memref<2x1xf64>
    %c2 = arith.constant 2 : index
    %15 = arith.andi %strides, %c2 : index
    %16 = memref.load %subview_11[%15] : memref<3xindex, strided<[1], offset: ?>>
    util.global.store %dim_3, @g0 : index
    %17 = vector.broadcast %13 : vector<2x1x2xindex> to vector<2x1x2xindex>
    %c0_14 = arith.constant 0 : index
    %18 = vector.extract %17[%1, %c0_14, %1] : index from vector<2x1x2xindex>
    %alloc = memref.alloc() : memref<3xf64>
    %c0_15 = arith.constant 0 : index
    %19 = vector.transfer_read %alloc[%c0_15], %11 {in_bounds = [true]} : memref<3xf64>, vector<3xf64>
    %c3 = arith.constant 3 : index
    %20 = arith.remui %18, %c3 : index
    %cst_16 = arith.constant dense<-2638645992036361701> : vector<1xindex>
    vector.store %cst_16, %subview_5[%20] : memref<3xindex, strided<[1]>>, vector<1xindex>
    %c4 = arith.constant 4 : index
    %21 = arith.remui %6, %c4 : index
    %subview_17 = memref.subview %subview_11[0] [%21] [1] : memref<3xindex, strided<[1], offset: ?>> to memref<?xindex, strided<[1], offset: ?>>
    %c63 = arith.constant 63 : index
    %22 = arith.muli %1, %c63 : index
    %c-9223372036854775808_18 = arith.constant -9223372036854775808 : index
    %23 = arith.muli %22, %c-9223372036854775808_18 : index
    %cst_19 = arith.constant -2.2250738585072009E-308 : f64
    %24 = math.roundeven %cst_19 : f64
    %25 = vector.bitcast %19 : vector<3xf64> to vector<3xi64>
    %26 = vector.extract %25[%20] : i64 from vector<3xi64>
    %c0_20 = arith.constant 0 : index
    %c1_21 = arith.constant 1 : index
    %subview_22 = memref.subview %subview_5[%c0_20] [3] [%c1_21] : memref<3xindex, strided<[1]>> to memref<3xindex, strided<[?], offset: ?>>
    %subview_23 = memref.subview %subview_22[0] [3] [1] : memref<3xindex, strided<[?], offset: ?>> to memref<3xindex, strided<[?], offset: ?>>
    %c0_24 = arith.constant 0 : index
    %c134217728 = arith.constant 134217728 : index
    %27 = index.or %23, %c134217728
    %c68719476736 = arith.constant 68719476736 : index
    %28 = index.or %27, %c68719476736
    affine.for %arg8 = 0 to 2 {
      %51 = affine.load %subview_5[%arg8] : memref<3xindex, strided<[1]>>
      %52 = arith.xori %51, %28 : index
      affine.store %52, %subview_5[%arg8 + 1] : memref<3xindex, strided<[1]>>
    }
    %c0_i64 = arith.constant 0 : i64
    %29 = vector.broadcast %c0_i64 : i64 to vector<1x2xi64>
    %cst_25 = arith.constant dense<-2199023255552> : vector<1x2xi64>
    %30 = arith.muli %29, %cst_25 : vector<1x2xi64>
    %31:3 = affine.if #set()[%dim_3] -> (index, index, index) {
      %c3_43 = arith.constant 3 : index
      %51 = arith.remui %arg2, %c3_43 : index
      %52 = affine.delinearize_index %51 into (3) : index
      %c4294967296 = arith.constant 4294967296 : index
      affine.yield %52, %c4294967296, %16 : index, index, index
    } else {
      %51 = affine.load %subview_23[%dim_3 - 3] : memref<3xindex, strided<[?], offset: ?>>
      %c-1 = arith.constant -1 : index
      affine.yield %3, %51, %c-1 : index, index, index
    }
    %cst_26 = arith.constant dense<[0.000000e+00, -1.000000e+00]> : vector<2xf64>
    %cst_27 = arith.constant 0.000000e+00 : f64
    %32 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<maxnumf>} %cst_26, %cst_26, %cst_27 : vector<2xf64>, vector<2xf64> into f64
    %33 = arith.addf %32, %24 : f64
    %cst_28 = arith.constant -1.000000e+00 : f64
    %cst_29 = arith.constant 9.900000e+01 : f64
    %34 = math.clampf %arg3 to [%cst_28, %cst_29] fastmath<nnan> : f64
    %g0_30 = util.global.load @g0 : index
    %35 = math.isfinite %10 {fastmath = #arith.fastmath<ninf>} : f64
    %36 = arith.divf %arg3, %34 : f64
    %37 = math.trunc %arg0 : f64
    %cst_31 = arith.constant 5.000000e-01 : f64
    %38 = vector.broadcast %cst_31 : f64 to vector<2x2xf64>
    %cst_32 = arith.constant dense<-6.56894646629393E+195> : vector<2xf64>
    %39 = vector.insert %10, %cst_32 [1] : f64 into vector<2xf64>
    %cst_33 = arith.constant dense<0.000000e+00> : vector<2xf64>
    %40 = vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "reduction"], kind = #vector.kind<maxnumf>} %cst_26, %38, %cst_33 : vector<2xf64>, vector<2x2xf64> into vector<2xf64>
    %41 = arith.addf %40, %39 : vector<2xf64>
    %cst_34 = arith.constant -1.270000e+02 : f64
    %42 = vector.from_elements %37, %cst_34, %33 : vector<3xf64>
    %43 = vector.bitcast %42 : vector<3xf64> to vector<3xi64>
    %44 = vector.transpose %43, [0] : vector<3xi64> to vector<3xi64>
    %c0_35 = arith.constant 0 : index
    %dim_36 = memref.dim %subview_17, %c0_35 : memref<?xindex, strided<[1], offset: ?>>
    %c1_37 = arith.constant 1 : index
    %45 = arith.cmpi sge, %dim_36, %c1_37 : index
    scf.if %45 {
      %c0_43 = arith.constant 0 : index
      %cst_44 = arith.constant dense<65> : vector<1xindex>
      vector.store %cst_44, %subview_17[%c0_43] : memref<?xindex, strided<[1], offset: ?>>, vector<1xindex>
    }
    %c0_38 = arith.constant 0 : index
    %dim_39 = memref.dim %subview_17, %c0_38 : memref<?xindex, strided<[1], offset: ?>>
    %c0_40 = arith.constant 0 : index
    %dim_41 = memref.dim %subview_17, %c0_40 : memref<?xindex, strided<[1], offset: ?>>
    %c1_42 = arith.constant 1 : index
    %46 = arith.cmpi sge, %dim_41, %c1_42 : index
    %47 = scf.if %46 -> (memref<?xindex, strided<[2], offset: ?>>) {
      %c1_43 = arith.constant 1 : index
      %subview_44 = memref.subview %subview_17[0] [%c1_43] [2] : memref<?xindex, strided<[1], offset: ?>> to memref<?xindex, strided<[2], offset: ?>>
      scf.yield %subview_44 : memref<?xindex, strided<[2], offset: ?>>
    } else {
      %alloc_43 = memref.alloc() : memref<3xindex>
      memref.copy %subview_5, %alloc_43 : memref<3xindex, strided<[1]>> to memref<3xindex>
      %c2_44 = arith.constant 2 : index
      %51 = arith.andi %g0_30, %c2_44 : index
      memref.store %dim_39, %alloc_43[%51] : memref<3xindex>
      %c2_45 = arith.constant 2 : index
      %c1_46 = arith.constant 1 : index
      %reinterpret_cast = memref.reinterpret_cast %alloc_43 to offset: [%c2_45], sizes: [%c1_46], strides: [2] : memref<3xindex> to memref<?xindex, strided<[2], offset: ?>>
      scf.yield %reinterpret_cast : memref<?xindex, strided<[2], offset: ?>>
    }
    %48 = arith.addf %36, %8 : f64
    %49 = arith.addf %48, %2 : f64
    %50 = arith.addf %9, %g2 : f64
    return %47, %44, %41, %49, %35, %31#2, %31#1, %31#0, %30, %26, %12, %50 : memref<?xindex, strided<[2], offset: ?>>, vector<3xi64>, vector<2xf64>, f64, i1, index, index, index, vector<1x2xi64>, i64, vector<3xf64>, f64
  }
}
