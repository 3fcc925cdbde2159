#map = affine_map<(d0) -> (d0, 7)>
#map1 = affine_map<(d0) -> (d0, 2)>
#map2 = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  memref.global @m1 : memref<3xf64> = uninitialized
  util.global public @g2 = 0xFFF800000000003D : f64
  memref.global "private" @m3 : memref<3xindex> = dense<8986744725854828302>
  util.global private mutable @g4 = -9223372036854775808 : index
  util.func private @f5() {
    %g0 = util.global.load @g0 : index
    %cst = arith.constant dense<[[0xFFF8000000000000, 1.000000e+00]]> : vector<1x2xf64>
    %0 = vector.bitcast %cst : vector<1x2xf64> to vector<1x4xi32>
    %1 = vector.broadcast %0 : vector<1x4xi32> to vector<2x2x4xi32>
    util.global.store %g0, @g4 : index
    util.return
  }
  util.initializer {
    util.call @f5() : () -> ()
    util.return
  }
  memref.global "private" constant @m8 : memref<3x2xf64> = dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, -0.000000e+00], [5.000000e+00, 6.000000e+00]]>
  util.func private @f7(%arg0: f64) -> memref<3x2xf64> {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    util.global.store %c-9223372036854775808, @g4 : index
    %alloc = memref.alloc() : memref<3x2xf64>
    %0 = memref.get_global @m8 : memref<3x2xf64>
    memref.copy %0, %alloc : memref<3x2xf64> to memref<3x2xf64>
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %1 = arith.remui %c2, %c3 : index
    %c0 = arith.constant 0 : index
    memref.store %arg0, %alloc[%1, %c0] : memref<3x2xf64>
    util.return %alloc : memref<3x2xf64>
  }
  util.func private @f9(%arg0: f64, %arg1: memref<3x2xf64>) -> memref<8xf64> {
    %c-5 = arith.constant -5 : index
    %c3 = arith.constant 3 : index
    %cst = arith.constant -1.000000e+00 : f64
    affine.store %cst, %arg1[symbol(%c-5) floordiv symbol(%c3) + 2, symbol(%c-5) floordiv 3 + 2] : memref<3x2xf64>
    %0 = affine.load %arg1[symbol(%c-5) floordiv symbol(%c3) + 2, symbol(%c-5) floordiv 3 + 2] : memref<3x2xf64>
    %alloc = memref.alloc() : memref<8xf64>
    affine.for %arg2 = 0 to 6 {
      %1 = affine.load %alloc[%arg2] : memref<8xf64>
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      %2 = arith.andi %arg2, %c-9223372036854775807 : index
      %cst_0 = arith.constant 1.000000e+01 : f64
      %3 = math.absf %cst_0 : f64
      %4 = arith.index_cast %2 : index to i32
      %5 = arith.sitofp %4 : i32 to f64
      %6 = arith.addf %5, %3 : f64
      %7 = arith.addf %6, %1 : f64
      %8 = arith.addf %7, %arg0 : f64
      %9 = arith.addf %8, %0 : f64
      affine.store %9, %alloc[%arg2 + 1] : memref<8xf64>
    }
    util.return %alloc : memref<8xf64>
  }
  memref.global "private" constant @m10 : memref<8xf32> = dense<0.000000e+00>
  memref.global "private" constant @m11 : memref<8xf32> = dense<-6.3026985E-26>
  util.func public @f6(%arg0: f64, %arg1: index, %arg2: index, %arg3: index, %arg4: memref<1x2xindex>) -> (index, index, index, f64, f64, memref<?xindex, strided<[1]>>, f64, memref<8xf32>, i64, vector<6xf32>, vector<1xf64>, i1, f64) {
    %g0 = util.global.load @g0 : index
    %g4 = util.global.load @g4 : index
    %cst = arith.constant 1.000000e+00 : f64
    %0 = util.call @f7(%cst) : (f64) -> memref<3x2xf64>
    %cst_0 = arith.constant 1.1166572517689221E-176 : f64
    %1 = util.call @f9(%cst_0, %0) : (f64, memref<3x2xf64>) -> memref<8xf64>
    %2 = arith.index_cast %arg3 : index to i100
    %cst_1 = arith.constant -1.500000e+00 : f64
    %3 = math.isnan %cst_1 {fastmath = #arith.fastmath<nnan>} : f64
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %1 : memref<8xf64> -> memref<f64>, index, index, index
    %base_buffer_2, %offset_3, %sizes_4:2, %strides_5:2 = memref.extract_strided_metadata %arg4 : memref<1x2xindex> -> memref<index>, index, index, index, index, index
    %cst_6 = arith.constant dense<0x7FF8000000000000> : vector<3xf64>
    %4 = vector.extract_strided_slice %cst_6 {offsets = [0], sizes = [1], strides = [1]} : vector<3xf64> to vector<1xf64>
    %5 = vector.bitcast %cst_6 : vector<3xf64> to vector<6xf32>
    %cst_7 = arith.constant 1.000000e+00 : f64
    %cst_8 = arith.constant -4.940660e-324 : f64
    %6 = math.atan2 %cst_7, %cst_8 : f64
    %7 = math.cosh %5 : vector<6xf32>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %0, %c0 : memref<3x2xf64>
    %c2 = arith.constant 2 : index
    %c0_9 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %subview = memref.subview %0[1, %c0_9] [%c2, 2] [1, %c1] : memref<3x2xf64> to memref<?x2xf64, strided<[2, ?], offset: ?>>
    %c2_10 = arith.constant 2 : index
    %8 = arith.remui %dim, %c2_10 : index
    %c1_11 = arith.constant 1 : index
    %9 = arith.minui %strides_5#0, %c1_11 : index
    %cst_12 = arith.constant -1.7062726145291035E+174 : f64
    memref.store %cst_12, %subview[%8, %9] : memref<?x2xf64, strided<[2, ?], offset: ?>>
    %cst_13 = arith.constant -1.000000e+00 : f64
    %10 = arith.truncf %cst_13 to_nearest_away : f64 to f16
    %11 = arith.fptosi %10 : f16 to i64
    %c16 = arith.constant 16 : index
    %alloc = memref.alloc() : memref<8xf32>
    %12 = memref.get_global @m11 : memref<8xf32>
    memref.copy %12, %alloc : memref<8xf32> to memref<8xf32>
    %13:3 = affine.for %arg5 = 0 to 18 step 2 iter_args(%arg6 = %c16, %arg7 = %alloc, %arg8 = %6) -> (index, memref<8xf32>, f64) {
      %28 = affine.load %subview[1, %arg5 mod 2] : memref<?x2xf64, strided<[2, ?], offset: ?>>
      %alloc_25 = memref.alloc() : memref<8xf32>
      %29 = memref.get_global @m10 : memref<8xf32>
      memref.copy %29, %alloc_25 : memref<8xf32> to memref<8xf32>
      %cst_26 = arith.constant 0x7FC000DE : f32
      %c5 = arith.constant 5 : index
      memref.store %cst_26, %alloc_25[%c5] : memref<8xf32>
      affine.for %arg9 = 0 to 8 {
        %30 = affine.load %alloc_25[%arg9] : memref<8xf32>
        %31 = arith.index_cast %arg9 : index to i32
        %32 = arith.sitofp %31 : i32 to f32
        %c2_28 = arith.constant 2 : index
        %33 = arith.addi %arg6, %c2_28 : index
        %c3 = arith.constant 3 : index
        %34 = arith.addi %33, %c3 : index
        %35 = arith.index_cast %34 : index to i1
        %36 = index.or %33, %arg6
        %37 = arith.index_cast %36 : index to i32
        %38 = arith.sitofp %37 : i32 to f32
        %39 = arith.sitofp %35 : i1 to f32
        %40 = arith.addf %39, %38 : f32
        %41 = arith.addf %40, %32 : f32
        %42 = arith.addf %41, %30 : f32
        affine.store %42, %alloc_25[2] : memref<8xf32>
      }
      %cst_27 = arith.constant 0.000000e+00 : f32
      affine.store %cst_27, %alloc_25[%8] : memref<8xf32>
      affine.yield %arg5, %alloc_25, %28 : index, memref<8xf32>, f64
    }
    %alloc_14 = memref.alloc() : memref<8xf32>
    memref.copy %alloc_14, %13#1 : memref<8xf32> to memref<8xf32>
    %c15 = arith.constant 15 : index
    %14 = arith.andi %13#0, %c15 : index
    %15 = affine.min #map(%14)
    %cst_15 = arith.constant 0.000000e+00 : f32
    %16 = vector.transfer_read %13#1[%15], %cst_15 : memref<8xf32>, vector<10xf32>
    %17 = vector.constant_mask [4] : vector<10xi1>
    vector.mask %17 { vector.transfer_write %16, %13#1[%15] : vector<10xf32>, memref<8xf32> } : vector<10xi1>
    %c31 = arith.constant 31 : index
    %18 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %19 = arith.subi %18, %c12 : index
    %cst_16 = arith.constant dense<0x7F800000> : vector<1xf32>
    affine.vector_store %cst_16, %13#1[%19 mod 6] : memref<8xf32>, vector<1xf32>
    %c2_17 = arith.constant 2 : index
    %c15_18 = arith.constant 15 : index
    %20 = arith.andi %sizes, %c15_18 : index
    %21 = affine.min #map1(%20)
    %subview_19 = memref.subview %arg4[0, 0] [1, %21] [%c2_17, 1] : memref<1x2xindex> to memref<?xindex, strided<[1]>>
    %cst_20 = arith.constant 0.000000e+00 : f64
    %cst_21 = arith.constant 5.000000e-01 : f64
    %22 = math.log2 %cst_21 : f64
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %23 = index.and %g4, %c-9223372036854775808
    %c0_22 = arith.constant 0 : index
    %24 = index.and %23, %c0_22
    %g4_23 = util.global.load @g4 : index
    %c0_24 = arith.constant 0 : index
    %25 = arith.cmpi sgt, %19, %c0_24 : index
    %26 = scf.if %25 -> (index) {
      %28 = affine.apply #map2(%arg1)[%19]
      scf.yield %28 : index
    } else {
      scf.yield %9 : index
    }
    %27 = arith.xori %g4_23, %g0 : index
    util.return %26, %27, %24, %22, %cst_20, %subview_19, %13#2, %13#1, %11, %7, %4, %3, %arg0 : index, index, index, f64, f64, memref<?xindex, strided<[1]>>, f64, memref<8xf32>, i64, vector<6xf32>, vector<1xf64>, i1, f64
  }
}
