#map = affine_map<(d0) -> (3, d0 * 2)>
#map1 = affine_map<(d0) -> (d0 - 4)>
#map2 = affine_map<(d0) -> (d0 - 1)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global public @g1 = 0.000000e+00 : f64
  memref.global "private" @m2 : memref<1x2xindex> = uninitialized
  util.global private @g3 = -9223372036854775808 : index
  memref.global @m4 : memref<1x2xf64> = dense<[[1.000000e+01, -1.270000e+02]]>
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<[[0, 1]]>
  util.func private @f7(%arg0: memref<1x2xindex>, %arg1: f64, %arg2: f64) -> (memref<3xindex>, memref<1x?xindex, strided<[2, 1]>>, vector<1x2xindex>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0, %c0_0] : memref<1x2xindex>, vector<1x2xindex>
    %cst = arith.constant dense<[[1, 2]]> : vector<1x2xindex>
    %1 = arith.cmpi ule, %0, %cst : vector<1x2xindex>
    %2 = arith.select %1, %0, %cst : vector<1x2xi1>, vector<1x2xindex>
    %c2 = arith.constant 2 : index
    %subview = memref.subview %arg0[0, 0] [1, %c2] [1, 1] : memref<1x2xindex> to memref<1x?xindex, strided<[2, 1]>>
    %alloc = memref.alloc() : memref<3xindex>
    util.return %alloc, %subview, %2 : memref<3xindex>, memref<1x?xindex, strided<[2, 1]>>, vector<1x2xindex>
  }
  memref.global "private" constant @m8 : memref<4xindex> = dense<64>
  memref.global "private" constant @m9 : memref<4xindex> = dense<[1, 2, 3, 4]>
  memref.global "private" constant @m10 : memref<4x2xindex> = dense<[[0, 1], [2, 1], [4, -3], [6, 7]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: f64, %arg4: vector<3xindex>, %arg5: vector<3xindex>, %arg6: vector<3xindex>) -> (f64, vector<3xindex>, index, index, vector<3xindex>, f64, memref<4xindex>, f64, vector<1x2xindex>, memref<1x?xindex, strided<[2, 1]>>, memref<3xindex>, vector<1x2xf64>) {
    %g0 = util.global.load @g0 : index
    %g3 = util.global.load immutable @g3 : index
    %cst = arith.constant 1.000000e+01 : f64
    %0 = math.ceil %cst : f64
    %cst_0 = arith.constant -1.270000e+02 : f64
    %1 = arith.cmpf ole, %0, %cst_0 : f64
    %2 = index.castu %1 : i1 to index
    %alloc = memref.alloc() : memref<1x2xindex>
    %3 = memref.get_global @m6 : memref<1x2xindex>
    memref.copy %3, %alloc : memref<1x2xindex> to memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %cst_3 = arith.constant dense<false> : vector<1x4xi1>
    %4 = vector.mask %cst_3 { vector.transfer_read %alloc[%c0, %c0_1], %c0_2 {in_bounds = [true, false]} : memref<1x2xindex>, vector<1x4xindex> } : vector<1x4xi1> -> vector<1x4xindex>
    %5 = vector.broadcast %4 : vector<1x4xindex> to vector<1x1x4xindex>
    %c65537 = arith.constant 65537 : index
    %c7551694567227487156 = arith.constant 7551694567227487156 : index
    %6 = arith.addi %c65537, %c7551694567227487156 : index
    %cst_4 = arith.constant 7.3364206587849267E-246 : f64
    %7 = math.sqrt %cst_4 : f64
    %cst_5 = arith.constant dense<[[1.000000e+01, 9.000000e+00]]> : vector<1x2xf64>
    %cst_6 = arith.constant dense<0x4340000000000000> : vector<1x2xf64>
    %8 = arith.minimumf %cst_5, %cst_6 : vector<1x2xf64>
    %cst_7 = arith.constant 0xFFF8000000000029 : f64
    %9 = math.sqrt %cst_7 : f64
    %10 = math.copysign %7, %9 : f64
    %expand_shape = memref.expand_shape %alloc [[0, 1], [2]] output_shape [1, 1, 2] : memref<1x2xindex> into memref<1x1x2xindex>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1], [2]] : memref<1x1x2xindex> into memref<1x2xindex>
    %cst_8 = arith.constant -1.500000e+00 : f64
    %11:3 = util.call @f7(%collapse_shape, %10, %cst_8) : (memref<1x2xindex>, f64, f64) -> (memref<3xindex>, memref<1x?xindex, strided<[2, 1]>>, vector<1x2xindex>)
    %12 = memref.get_global @m4 : memref<1x2xf64>
    %c0_9 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    memref.store %arg3, %12[%c0_9, %c1] : memref<1x2xf64>
    %13 = math.roundeven %arg2 : f64
    affine.for %arg7 = 0 to 2 {
      %24 = affine.load %11#0[%arg7] : memref<3xindex>
      %25 = affine.load %11#0[0] : memref<3xindex>
      %cst_21 = arith.constant 1.000000e+00 : f64
      %26 = arith.maxnumf %13, %cst_21 : f64
      %cst_22 = arith.constant -3.000000e+00 : f64
      %27 = arith.cmpf olt, %26, %cst_22 : f64
      %28 = arith.index_cast %27 : i1 to index
      %29 = arith.addi %28, %arg7 : index
      %30 = arith.xori %29, %25 : index
      %31 = arith.xori %30, %24 : index
      %32 = arith.addi %31, %arg7 : index
      affine.store %32, %11#0[%arg7 + 1] : memref<3xindex>
    }
    %c31 = arith.constant 31 : index
    %14 = arith.andi %6, %c31 : index
    %c12 = arith.constant 12 : index
    %15 = arith.subi %14, %c12 : index
    %cst_10 = arith.constant dense<-0.000000e+00> : vector<1xf64>
    affine.vector_store %cst_10, %12[0, %15 mod 2] : memref<1x2xf64>, vector<1xf64>
    %c1_11 = arith.constant 1 : index
    %alloca = memref.alloca(%c1_11) : memref<?x2xf64>
    memref.copy %12, %alloca : memref<1x2xf64> to memref<?x2xf64>
    %c0_12 = arith.constant 0 : index
    %c1_13 = arith.constant 1 : index
    memref.store %arg0, %alloca[%c0_12, %c1_13] : memref<?x2xf64>
    %c2 = arith.constant 2 : index
    %c0_14 = arith.constant 0 : index
    %16 = vector.insert %c0_14, %arg4 [%c2] : index into vector<3xindex>
    %17 = vector.extract %16[%c2] : index from vector<3xindex>
    %c0_15 = arith.constant 0 : index
    %c1_16 = arith.constant 1 : index
    %18 = memref.load %alloca[%c0_15, %c1_16] : memref<?x2xf64>
    memref.copy %alloca, %12 : memref<?x2xf64> to memref<1x2xf64>
    %cst_17 = arith.constant 0.000000e+00 : f64
    %alloc_18 = memref.alloc() : memref<4xindex>
    %19 = memref.get_global @m9 : memref<4xindex>
    memref.copy %19, %alloc_18 : memref<4xindex> to memref<4xindex>
    %20:5 = affine.for %arg7 = 0 to min #map(%15) iter_args(%arg8 = %18, %arg9 = %cst_17, %arg10 = %16, %arg11 = %alloc_18, %arg12 = %arg2) -> (f64, f64, vector<3xindex>, memref<4xindex>, f64) {
      %c4 = arith.constant 4 : index
      %alloc_21 = memref.alloc(%c4) : memref<?xindex>
      %24 = memref.get_global @m8 : memref<4xindex>
      memref.copy %24, %alloc_21 : memref<4xindex> to memref<?xindex>
      memref.store %g3, %alloc_21[%arg7] : memref<?xindex>
      %cast = memref.cast %alloc_21 : memref<?xindex> to memref<4xindex>
      %cst_22 = arith.constant -0.000000e+00 : f64
      %25:3 = affine.for %arg13 = 0 to 10 step 3 iter_args(%arg14 = %arg10, %arg15 = %cast, %arg16 = %cst_22) -> (vector<3xindex>, memref<4xindex>, f64) {
        %26 = affine.load %12[0, (%arg13 + %arg7 - %arg13) mod 2] : memref<1x2xf64>
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        %c0_23 = arith.constant 0 : index
        %27 = arith.muli %c9223372036854775807, %c0_23 : index
        %alloc_24 = memref.alloc() : memref<4xindex>
        affine.parallel (%arg17) = (0) to (4) {
          %28 = affine.load %alloc_24[%arg17] : memref<4xindex>
          %c64 = arith.constant 64 : index
          %29 = index.sub %arg17, %c64
          %c0_25 = arith.constant 0 : index
          %30 = index.sub %29, %c0_25
          %31 = index.casts %30 : index to i64
          %32 = arith.index_cast %31 : i64 to index
          %33 = arith.xori %32, %28 : index
          %34 = arith.xori %33, %27 : index
          affine.store %34, %alloc_24[%arg17] : memref<4xindex>
        }
        affine.store %17, %alloc_24[symbol(%15) mod 4] : memref<4xindex>
        affine.yield %arg14, %alloc_24, %26 : vector<3xindex>, memref<4xindex>, f64
      }
      affine.yield %25#2, %arg9, %25#0, %25#1, %arg8 : f64, f64, vector<3xindex>, memref<4xindex>, f64
    }
    %21 = arith.maxnumf %20#1, %20#4 : f64
    %cst_19 = arith.constant 0x7FF0000000000000 : f64
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %cst_20 = arith.constant 1.000000e+00 : f64
    %22:6 = affine.for %arg7 = 0 to 3 step 3 iter_args(%arg8 = %cst_19, %arg9 = %16, %arg10 = %2, %arg11 = %c-9223372036854775807, %arg12 = %20#2, %arg13 = %cst_20) -> (f64, vector<3xindex>, index, index, vector<3xindex>, f64) {
      %c16 = arith.constant 16 : index
      %cst_21 = arith.constant 0xFFF000000000000E : f64
      %24:4 = affine.for %arg14 = #map1(%arg7) to #map2(%arg7) iter_args(%arg15 = %arg9, %arg16 = %c16, %arg17 = %cst_21, %arg18 = %6) -> (vector<3xindex>, index, f64, index) {
        %alloc_22 = memref.alloc() : memref<3xindex>
        %25 = affine.load %alloc_22[%arg7] : memref<3xindex>
        %26:2 = memref.alloca_scope  -> (index, f64) {
          %c2_23 = arith.constant 2 : index
          %alloca_24 = memref.alloca(%c2_23) : memref<4x?xindex>
          %28 = memref.get_global @m10 : memref<4x2xindex>
          memref.copy %28, %alloca_24 : memref<4x2xindex> to memref<4x?xindex>
          %c0_25 = arith.constant 0 : index
          %c1_26 = arith.constant 1 : index
          %29 = arith.andi %15, %c1_26 : index
          memref.store %arg1, %alloca_24[%c0_25, %29] : memref<4x?xindex>
          %c70368744177663 = arith.constant 70368744177663 : index
          memref.store %c70368744177663, %alloca_24[%c0_25, %29] : memref<4x?xindex>
          %ptr_g1 = util.global.address @g1 : !util.ptr<f64>
          %30 = util.global.load.indirect %ptr_g1 : !util.ptr<f64> -> f64
          %31 = memref.load %alloca_24[%29, %29] : memref<4x?xindex>
          memref.alloca_scope.return %31, %30 : index, f64
        }
        affine.store %26#0, %20#3[2] : memref<4xindex>
        %27 = affine.load %20#3[2] : memref<4xindex>
        affine.yield %arg15, %27, %26#1, %25 : vector<3xindex>, index, f64, index
      }
      affine.yield %24#2, %20#2, %24#3, %24#1, %24#0, %arg8 : f64, vector<3xindex>, index, index, vector<3xindex>, f64
    }
    %23 = arith.addi %22#3, %g0 : index
    return %22#5, %22#4, %23, %22#2, %22#1, %22#0, %20#3, %20#0, %11#2, %11#1, %11#0, %8 : f64, vector<3xindex>, index, index, vector<3xindex>, f64, memref<4xindex>, f64, vector<1x2xindex>, memref<1x?xindex, strided<[2, 1]>>, memref<3xindex>, vector<1x2xf64>
  }
}
