#map = affine_map<(d0) -> ((d0 floordiv 6) mod 4)>
#map1 = affine_map<(d0)[s0] -> ((d0 floordiv 6) mod 4 + 1, s0 - 1)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> (d0 + 7)>
#map4 = affine_map<(d0) -> (2, d0)>
module {
  util.global private mutable @g0 = 1 : index
  memref.global @m1 : memref<2x1xf64> = dense<4.940660e-324>
  util.global private mutable @g2 = 1.819312368326007E-196 : f64
  memref.global "private" @m3 : memref<2x1x4xf64> = dense<[[[0.000000e+00, 1.270000e+02, 1.819312368326007E-196, 3.000000e+00]], [[4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]]]>
  memref.global "private" @m4 : memref<3xf64> = dense<[1.000000e+00, 0.000000e+00, 2.2250738585072009E-308]>
  memref.global "private" constant @m6 : memref<2x3xindex> = dense<[[-3, 0, -3724091019710505720], [6, 1, 12]]>
  memref.global "private" constant @m7 : memref<1x2xindex> = dense<4294967298>
  memref.global "private" constant @m8 : memref<1x2xindex> = dense<[[1, 11]]>
  memref.global "private" constant @m9 : memref<2x2xf64> = dense<[[-3.000000e+00, 0.000000e+00], [3.000000e+00, 6.000000e+00]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: index, %arg4: i1, %arg5: vector<2x3xindex>, %arg6: vector<2x1xf64>) -> (index, f64, f64, index, f64, vector<2x1xf64>, memref<2x1xf64>, index, memref<2xindex, strided<[1], offset: 1>>, memref<3xindex>, f64, memref<1x2xindex>) {
    %g0 = util.global.load @g0 : index
    %g2 = util.global.load @g2 : f64
    %g2_0 = util.global.load @g2 : f64
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2:4 = affine.for %arg7 = #map(%1) to min #map1(%1)[%1] iter_args(%arg8 = %arg6, %arg9 = %arg3, %arg10 = %arg6, %arg11 = %g2_0) -> (vector<2x1xf64>, index, vector<2x1xf64>, f64) {
      %cst_37 = arith.constant 0.000000e+00 : f64
      %45:4 = affine.for %arg12 = 0 to 2 step 3 iter_args(%arg13 = %arg9, %arg14 = %cst_37, %arg15 = %arg8, %arg16 = %arg8) -> (index, f64, vector<2x1xf64>, vector<2x1xf64>) {
        %c-9223372036854775807 = arith.constant -9223372036854775807 : index
        %46:2 = affine.for %arg17 = #map2(%arg12) to #map3(%arg12) iter_args(%arg18 = %arg15, %arg19 = %c-9223372036854775807) -> (vector<2x1xf64>, index) {
          %c0_38 = arith.constant 0 : index
          %47 = arith.cmpi sle, %arg13, %c0_38 : index
          %48 = scf.if %47 -> (index) {
            %c65536 = arith.constant 65536 : index
            scf.yield %c65536 : index
          } else {
            %49 = index.divs %arg17, %arg13
            scf.yield %49 : index
          }
          affine.yield %arg18, %48 : vector<2x1xf64>, index
        }
        affine.yield %46#1, %arg14, %arg15, %46#0 : index, f64, vector<2x1xf64>, vector<2x1xf64>
      }
      affine.yield %45#2, %45#0, %45#3, %45#1 : vector<2x1xf64>, index, vector<2x1xf64>, f64
    }
    %alloc = memref.alloc() : memref<2x3xindex>
    %3 = memref.get_global @m6 : memref<2x3xindex>
    memref.copy %3, %alloc : memref<2x3xindex> to memref<2x3xindex>
    %c1 = arith.constant 1 : index
    %subview = memref.subview %alloc[1, 0] [%c1, 3] [1, 1] : memref<2x3xindex> to memref<?x3xindex, strided<[3, 1], offset: 3>>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %4 = arith.minui %2#1, %c2 : index
    %5 = memref.load %subview[%c0, %4] : memref<?x3xindex, strided<[3, 1], offset: 3>>
    %6 = affine.vector_load %subview[0, %1 mod 2] : memref<?x3xindex, strided<[3, 1], offset: 3>>, vector<2xindex>
    %c1_1 = arith.constant 1 : index
    %dim = memref.dim %alloc, %c1_1 : memref<2x3xindex>
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %cst = arith.constant dense<-8589934593> : vector<index>
    vector.transfer_write %cst, %subview[%c0_2, %c1_3] : vector<index>, memref<?x3xindex, strided<[3, 1], offset: 3>>
    %cst_4 = arith.constant dense<1> : vector<index>
    vector.transfer_write %cst_4, %subview[%c0_2, %c1_3] : vector<index>, memref<?x3xindex, strided<[3, 1], offset: 3>>
    %c2_5 = arith.constant 2 : index
    %c0_6 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %subview_7 = memref.subview %subview[0, %c0_6] [1, %c3] [%c2_5, 1] : memref<?x3xindex, strided<[3, 1], offset: 3>> to memref<?xindex, strided<[1], offset: ?>>
    %c1_8 = arith.constant 1 : index
    %7 = vector.broadcast %dim : index to vector<1xindex>
    vector.store %7, %subview_7[%c1_8] : memref<?xindex, strided<[1], offset: ?>>, vector<1xindex>
    %c2_9 = arith.constant 2 : index
    %8 = arith.minui %g0, %c2_9 : index
    %9 = memref.load %subview_7[%8] : memref<?xindex, strided<[1], offset: ?>>
    %10 = index.sub %arg1, %9
    %subview_10 = memref.subview %alloc[0, 0] [2, 3] [1, 1] : memref<2x3xindex> to memref<2x3xindex, strided<[3, 1]>>
    %c8202617631768648247 = arith.constant 8202617631768648247 : index
    %11 = vector.broadcast %c8202617631768648247 : index to vector<3xindex>
    %12 = arith.subi %11, %11 overflow<nsw> : vector<3xindex>
    %alloca = memref.alloca() : memref<3xf64>
    %c0_11 = arith.constant 0 : index
    %cst_12 = arith.constant -1.000000e+00 : f64
    memref.store %cst_12, %alloca[%c0_11] : memref<3xf64>
    %13 = arith.addi %10, %5 : index
    %14 = math.asin %2#2 : vector<2x1xf64>
    %collapse_shape = memref.collapse_shape %subview_10 [[0, 1]] : memref<2x3xindex, strided<[3, 1]>> into memref<6xindex, strided<[1]>>
    %c0_13 = arith.constant 0 : index
    %15 = memref.load %alloca[%c0_13] : memref<3xf64>
    %16 = vector.extract_strided_slice %arg5 {offsets = [0, 0], sizes = [2, 2], strides = [1, 1]} : vector<2x3xindex> to vector<2x2xindex>
    %cst_14 = arith.constant -1.7976931348623157E+308 : f64
    %17 = math.absf %cst_14 : f64
    %c1_15 = arith.constant 1 : index
    %c2_16 = arith.constant 2 : index
    %alloc_17 = memref.alloc(%c1_15, %c2_16) : memref<?x?xindex>
    %18 = memref.get_global @m8 : memref<1x2xindex>
    memref.copy %18, %alloc_17 : memref<1x2xindex> to memref<?x?xindex>
    %cast = memref.cast %alloc_17 : memref<?x?xindex> to memref<1x2xindex>
    %19:2 = affine.for %arg7 = 0 to 7 iter_args(%arg8 = %9, %arg9 = %cast) -> (index, memref<1x2xindex>) {
      %c1_37 = arith.constant 1 : index
      %alloca_38 = memref.alloca(%c1_37) : memref<?x2xindex>
      %45 = memref.get_global @m7 : memref<1x2xindex>
      memref.copy %45, %alloca_38 : memref<1x2xindex> to memref<?x2xindex>
      %c0_39 = arith.constant 0 : index
      %c1_40 = arith.constant 1 : index
      %46 = arith.andi %arg7, %c1_40 : index
      %c-3 = arith.constant -3 : index
      memref.store %c-3, %alloca_38[%c0_39, %46] : memref<?x2xindex>
      memref.store %13, %alloca_38[%c0_39, %46] : memref<?x2xindex>
      %alloc_41 = memref.alloc() : memref<1x2xindex>
      memref.copy %alloca_38, %alloc_41 : memref<?x2xindex> to memref<1x2xindex>
      %c0_42 = arith.constant 0 : index
      memref.store %arg7, %alloc_41[%c0_42, %46] : memref<1x2xindex>
      %c0_43 = arith.constant 0 : index
      %c0_44 = arith.constant 0 : index
      %c2_45 = arith.constant 2 : index
      %47 = vector.create_mask %c2_45 : vector<2xi1>
      vector.maskedstore %alloc_41[%c0_43, %c0_44], %47, %6 : memref<1x2xindex>, vector<2xi1>, vector<2xindex>
      %c0_46 = arith.constant 0 : index
      %48 = memref.load %alloca_38[%c0_46, %46] : memref<?x2xindex>
      affine.yield %48, %alloc_41 : index, memref<1x2xindex>
    }
    %c0_18 = arith.constant 0 : index
    %20 = memref.load %alloca[%c0_18] : memref<3xf64>
    %c1_19 = arith.constant 1 : index
    %21 = memref.load %alloca[%c1_19] : memref<3xf64>
    %c2_20 = arith.constant 2 : index
    %22 = memref.load %alloca[%c2_20] : memref<3xf64>
    %c1_21 = arith.constant 1 : index
    %dim_22 = memref.dim %19#1, %c1_21 : memref<1x2xindex>
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<3xindex>
    memref.copy %subview_7, %alloc_23 : memref<?xindex, strided<[1], offset: ?>> to memref<3xindex>
    %subview_24 = memref.subview %alloc_23[1] [2] [1] : memref<3xindex> to memref<2xindex, strided<[1], offset: 1>>
    %c0_25 = arith.constant 0 : index
    %c0_26 = arith.constant 0 : index
    memref.store %c0_26, %subview_24[%c0_25] : memref<2xindex, strided<[1], offset: 1>>
    %subview_27 = memref.subview %subview_24[0] [2] [1] : memref<2xindex, strided<[1], offset: 1>> to memref<2xindex, strided<[1], offset: 1>>
    %23 = arith.addi %dim_22, %19#0 : index
    %24 = memref.get_global @m1 : memref<2x1xf64>
    %c2_28 = arith.constant 2 : index
    %25 = arith.remui %2#1, %c2_28 : index
    %c0_29 = arith.constant 0 : index
    memref.store %17, %24[%25, %c0_29] : memref<2x1xf64>
    %26 = math.log10 %arg6 : vector<2x1xf64>
    %27 = memref.load %24[%25, %c0_29] : memref<2x1xf64>
    %cst_30 = arith.constant 0x7FF8000000000014 : f64
    %28 = math.sqrt %cst_30 fastmath<nsz> : f64
    %29 = math.absf %20 : f64
    %c1_31 = arith.constant 1 : index
    %30 = memref.load %subview_7[%c1_31] : memref<?xindex, strided<[1], offset: ?>>
    %c-1_i32 = arith.constant -1 : i32
    %31 = math.fpowi %29, %c-1_i32 : f64, i32
    %c2_32 = arith.constant 2 : index
    %alloca_33 = memref.alloca(%c2_32) : memref<2x?xf64>
    %32 = memref.get_global @m9 : memref<2x2xf64>
    memref.copy %32, %alloca_33 : memref<2x2xf64> to memref<2x?xf64>
    %33 = vector.broadcast %arg6 : vector<2x1xf64> to vector<3x2x1xf64>
    %34 = math.cbrt %33 : vector<3x2x1xf64>
    %c15 = arith.constant 15 : index
    %35 = arith.andi %1, %c15 : index
    %36 = affine.min #map4(%35)
    %subview_34 = memref.subview %alloca_33[0, 0] [%36, 1] [1, 1] : memref<2x?xf64> to memref<?x1xf64, strided<[?, 1]>>
    %37 = math.trunc %31 : f64
    %g0_35 = util.global.load @g0 : index
    %c0_36 = arith.constant 0 : index
    %38 = memref.load %alloca_33[%25, %c0_36] : memref<2x?xf64>
    %39 = arith.addi %g0_35, %g0_35 : index
    %40 = arith.addf %38, %21 : f64
    %41 = arith.addf %40, %15 : f64
    %42 = arith.addf %28, %2#3 : f64
    %43 = arith.addf %26, %2#0 : vector<2x1xf64>
    %44 = arith.addf %42, %g2 : f64
    return %39, %41, %37, %30, %44, %43, %24, %23, %subview_27, %alloc_23, %22, %19#1 : index, f64, f64, index, f64, vector<2x1xf64>, memref<2x1xf64>, index, memref<2xindex, strided<[1], offset: 1>>, memref<3xindex>, f64, memref<1x2xindex>
  }
}
