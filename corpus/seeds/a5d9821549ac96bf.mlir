#map = affine_map<(d0)[s0] -> ((d0 mod 8) ceildiv 2, (d0 mod 8) floordiv s0, 16)>
#map1 = affine_map<(d0)[s0] -> (-d0 + s0)>
#map2 = affine_map<()[s0] -> (0)>
#map3 = affine_map<(d0, d1) -> (d0 + d1)>
#map4 = affine_map<(d0, d1)[s0] -> ((d1 + s0) * 3)>
#map5 = affine_map<(d0, d1) -> (d0 - d1)>
#map6 = affine_map<()[s0] -> ((s0 floordiv 3) * 3 - 1)>
#map7 = affine_map<(d0) -> (2, d0)>
#map8 = affine_map<(d0)[s0] -> (d0 mod s0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  memref.global @m1 : memref<3xf64> = uninitialized
  util.global public @g2 : f64
  util.initializer {
    %cst = arith.constant 1.000000e+00 : f64
    %cst_0 = arith.constant 9.2233720368547758E+18 : f64
    %cst_1 = arith.constant -0.000000e+00 : f64
    %0 = vector.from_elements %cst, %cst_0, %cst_1 : vector<3xf64>
    %cst_2 = arith.constant dense<[0.000000e+00, 2.555000e+02]> : vector<2xf64>
    %cst_3 = arith.constant 3.000000e+00 : f64
    %1 = vector.insert %cst_3, %cst_2 [0] : f64 into vector<2xf64>
    %2 = vector.shuffle %0, %1 [0, 4, 1, 2, 1, 2, 1, 3] : vector<3xf64>, vector<2xf64>
    %cst_4 = arith.constant -16777216.000000004 : f64
    util.global.store %cst_4, @g2 : f64
    util.return
  }
  memref.global "private" @m3 : memref<1x2xf64> = uninitialized
  memref.global "private" constant @m4 : memref<1x2xindex> = dense<[[-1, 2]]>
  memref.global "private" constant @m6 : memref<1x2xf64> = dense<-2.000000e+00>
  util.func private @e7(%arg0: index, %arg1: index) -> index
  memref.global "private" constant @m8 : memref<3x4xf64> = dense<[[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: f64, %arg4: i1, %arg5: memref<3xindex, strided<[1], offset: ?>>, %arg6: vector<1x1xf64>, %arg7: vector<1x2xindex>) -> (vector<1x1xf64>, index, vector<1x1xi1>, memref<1x2xf64, strided<[2, 1]>>, vector<3xindex>, f64, f64, f64, f64, memref<3xf64>, vector<3xindex>, memref<2x1xf64, strided<[1, 2]>>) {
    %g0 = util.global.load @g0 : index
    %0 = memref.get_global @m1 : memref<3xf64>
    %c1 = arith.constant 1 : index
    memref.store %arg3, %0[%c1] : memref<3xf64>
    affine.parallel (%arg8) = (0) to (2) {
      %53 = affine.load %0[%arg8 + 1] : memref<3xf64>
      %54 = affine.load %0[%arg8 + 1] : memref<3xf64>
      %55 = arith.index_cast %arg8 : index to i32
      %56 = arith.sitofp %55 : i32 to f64
      %57 = arith.addf %56, %54 : f64
      %58 = arith.addf %57, %53 : f64
      affine.store %58, %0[%arg8 + 1] : memref<3xf64>
    }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %0 : memref<3xf64> -> memref<f64>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<f64> to memref<?xf64, strided<[?], offset: ?>>
    %c2 = arith.constant 2 : index
    %1 = arith.minui %arg1, %c2 : index
    %2 = memref.load %reinterpret_cast[%1] : memref<?xf64, strided<[?], offset: ?>>
    %c1_0 = arith.constant 1 : index
    %3 = arith.muli %g0, %c1_0 : index
    %cst = arith.constant 2047.9999999999998 : f64
    %4 = vector.from_elements %cst : vector<1x1xf64>
    %5 = vector.fma %arg6, %4, %4 : vector<1x1xf64>
    %c7 = arith.constant 7 : index
    %6 = affine.load %reinterpret_cast[%c7 - 7] : memref<?xf64, strided<[?], offset: ?>>
    %c0 = arith.constant 0 : index
    %7 = vector.transfer_read %arg5[%c0], %arg1 : memref<3xindex, strided<[1], offset: ?>>, vector<3xindex>
    %cst_1 = arith.constant 1.3532489692231794E-205 : f64
    %c1_i32 = arith.constant 1 : i32
    %8 = math.fpowi %cst_1, %c1_i32 : f64, i32
    %alloc = memref.alloc() : memref<8xf64>
    affine.for %arg8 = 0 to 7 {
      %53 = affine.load %alloc[%arg8] : memref<8xf64>
      %54 = affine.load %alloc[%arg8] : memref<8xf64>
      %55 = index.casts %arg8 : index to i1
      %56 = arith.sitofp %55 : i1 to f64
      %57 = arith.addf %56, %54 : f64
      %58 = arith.addf %57, %53 : f64
      %59 = arith.addf %58, %6 : f64
      %60 = arith.addf %59, %8 : f64
      affine.store %60, %alloc[%arg8] : memref<8xf64>
    }
    %9 = arith.sitofp %arg4 : i1 to f64
    %cst_2 = arith.constant dense<65535> : vector<3xindex>
    %10 = arith.addi %7, %cst_2 : vector<3xindex>
    %11 = math.absf %9 : f64
    %alloc_3 = memref.alloc() : memref<1x2xf64>
    %12 = memref.get_global @m6 : memref<1x2xf64>
    memref.copy %12, %alloc_3 : memref<1x2xf64> to memref<1x2xf64>
    %transpose = memref.transpose %alloc_3 (d0, d1) -> (d1, d0) : memref<1x2xf64> to memref<2x1xf64, strided<[1, 2]>>
    %c7_4 = arith.constant 7 : index
    %13 = arith.andi %1, %c7_4 : index
    %c1_5 = arith.constant 1 : index
    %14 = arith.addi %13, %c1_5 : index
    %15 = affine.max #map(%arg1)[%14]
    %16 = affine.max #map1(%1)[%15]
    %cst_6 = arith.constant dense<-9223372036854775808> : vector<3xindex>
    %17 = arith.subi %10, %cst_6 overflow<nuw> : vector<3xindex>
    %subview = memref.subview %transpose[0, 0] [2, 1] [1, 1] : memref<2x1xf64, strided<[1, 2]>> to memref<2x1xf64, strided<[1, 2]>>
    %18 = affine.apply #map2()[%16]
    %19 = affine.apply #map3(%16, %18)
    %c16 = arith.constant 16 : index
    %20 = affine.apply #map4(%15, %19)[%c16]
    %21 = affine.apply #map5(%15, %20)
    %22 = affine.apply #map6()[%21]
    %23 = affine.apply #map5(%21, %22)
    %c-268435456 = arith.constant -268435456 : index
    %24 = util.call @e7(%g0, %c-268435456) : (index, index) -> index
    %25 = vector.extract_strided_slice %10 {offsets = [0], sizes = [3], strides = [1]} : vector<3xindex> to vector<3xindex>
    %cst_7 = arith.constant 2.500000e+00 : f64
    %cst_8 = arith.constant -1.270000e+02 : f64
    %cst_9 = arith.constant 0x41F0000000000000 : f64
    %26 = math.fma %cst_7, %cst_8, %cst_9 : f64
    %27 = memref.get_global @m1 : memref<3xf64>
    %c15 = arith.constant 15 : index
    %28 = arith.andi %23, %c15 : index
    %29 = affine.min #map7(%28)
    memref.store %26, %27[%29] : memref<3xf64>
    %30 = memref.load %27[%29] : memref<3xf64>
    %c65537 = arith.constant 65537 : index
    %31 = arith.muli %24, %c65537 : index
    %alloca = memref.alloca() : memref<3x4xf64>
    %32 = memref.get_global @m8 : memref<3x4xf64>
    memref.copy %32, %alloca : memref<3x4xf64> to memref<3x4xf64>
    %c3 = arith.constant 3 : index
    %33 = arith.andi %31, %c3 : index
    %34 = memref.load %alloca[%1, %33] : memref<3x4xf64>
    %c0_10 = arith.constant 0 : index
    %cst_11 = arith.constant 0x7FF800000000003D : f64
    %35 = vector.from_elements %cst_11 : vector<1xf64>
    %36 = vector.insert %35, %arg6 [%c0_10] : vector<1xf64> into vector<1x1xf64>
    %c2_12 = arith.constant 2 : index
    %37 = memref.load %alloca[%c2_12, %1] : memref<3x4xf64>
    %cst_13 = arith.constant 1.000000e+00 : f64
    %38 = math.erfc %cst_13 : f64
    %c-1048576 = arith.constant -1048576 : index
    %c0_14 = arith.constant 0 : index
    %39 = arith.cmpi sgt, %16, %c0_14 : index
    %c2_15 = arith.constant 2 : index
    %c0_16 = arith.constant 0 : index
    %40 = arith.select %39, %c2_15, %c0_16 : index
    %c0_17 = arith.constant 0 : index
    %c1_18 = arith.constant 1 : index
    %c1099511627776 = arith.constant 1099511627776 : index
    %41:4 = scf.for %arg8 = %c0_17 to %40 step %c1_18 iter_args(%arg9 = %38, %arg10 = %37, %arg11 = %17, %arg12 = %c1099511627776) -> (f64, f64, vector<3xindex>, index) {
      %53 = affine.apply #map8(%c-1048576)[%16]
      scf.yield %arg9, %arg10, %arg11, %53 : f64, f64, vector<3xindex>, index
    }
    %c0_19 = arith.constant 0 : index
    %dim = memref.dim %subview, %c0_19 : memref<2x1xf64, strided<[1, 2]>>
    %c1_20 = arith.constant 1 : index
    vector.transfer_write %35, %27[%c1_20] {in_bounds = [true]} : vector<1xf64>, memref<3xf64>
    %alloca_21 = memref.alloca() : memref<1x2xf64>
    memref.copy %alloc_3, %alloca_21 : memref<1x2xf64> to memref<1x2xf64>
    %c0_22 = arith.constant 0 : index
    %c2_23 = arith.constant 2 : index
    %42 = arith.remui %dim, %c2_23 : index
    memref.store %37, %alloca_21[%c0_22, %42] : memref<1x2xf64>
    %alloc_24 = memref.alloc() : memref<1x2xf64>
    memref.copy %alloca_21, %alloc_24 : memref<1x2xf64> to memref<1x2xf64>
    %subview_25 = memref.subview %alloc_24[0, 0] [1, 2] [1, 1] : memref<1x2xf64> to memref<1x2xf64, strided<[2, 1]>>
    %43 = math.isfinite %4 : vector<1x1xf64>
    %44 = memref.get_global @m4 : memref<1x2xindex>
    %c0_26 = arith.constant 0 : index
    %c1_27 = arith.constant 1 : index
    %45 = arith.andi %41#3, %c1_27 : index
    %46 = memref.load %44[%c0_26, %45] : memref<1x2xindex>
    %c63 = arith.constant 63 : index
    %47 = arith.andi %15, %c63 : index
    %48 = arith.shrsi %46, %47 : index
    %49 = math.copysign %36, %5 : vector<1x1xf64>
    %50 = arith.addf %41#0, %11 : f64
    %51 = arith.xori %48, %3 : index
    %52 = arith.addf %41#1, %2 : f64
    return %49, %51, %43, %subview_25, %41#2, %52, %50, %34, %30, %27, %25, %subview : vector<1x1xf64>, index, vector<1x1xi1>, memref<1x2xf64, strided<[2, 1]>>, vector<3xindex>, f64, f64, f64, f64, memref<3xf64>, vector<3xindex>, memref<2x1xf64, strided<[1, 2]>>
  }
}
