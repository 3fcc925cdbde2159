#map = affine_map<(d0) -> (-d0)>
#map1 = affine_map<(d0, d1) -> (d0 + d1)>
#map2 = affine_map<(d0) -> (d0 floordiv 2 + 2)>
#map3 = affine_map<(d0) -> ((d0 floordiv 4) * 4 + 1)>
#map4 = affine_map<(d0, d1) -> (d0 - d1)>
#map5 = affine_map<()[s0] -> (-(s0 floordiv 6))>
#map6 = affine_map<(d0) -> (0, d0 mod 6)>
#map7 = affine_map<(d0, d1) -> (3, d0 + d1)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-9223372036854775808, 0]]>
  util.global private @g3 : index
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<[[-392555484136046845, -1]]>
  util.func private @f5(%arg0: f64, %arg1: f64, %arg2: f64) -> index attributes {inlining_policy = #util.inline.never} {
    %alloc = memref.alloc() : memref<1x2xindex>
    %0 = memref.get_global @m6 : memref<1x2xindex>
    memref.copy %0, %alloc : memref<1x2xindex> to memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %1 = memref.load %alloc[%c0, %c1] : memref<1x2xindex>
    util.return %1 : index
  }
  util.func private @f4() {
    %cst = arith.constant -0.000000e+00 : f64
    %0 = math.floor %cst : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %1 = util.call @f5(%0, %0, %cst_0) : (f64, f64, f64) -> index
    util.global.store %1, @g3 : index
    util.return
  }
  util.initializer {
    util.call @f4() : () -> ()
    util.return
  }
  util.global private @g7 = -9223372036854775808 : index
  memref.global "private" constant @m9 : memref<1x2xf64> = dense<[[1.000000e+00, -1.000000e+00]]>
  util.func private @e10(%arg0: f64, %arg1: memref<?xindex, strided<[1]>>, %arg2: index) -> f64
  memref.global "private" constant @m11 : memref<4xindex> = dense<[1, 4, 7, 10]>
  func.func @f8(%arg0: f64, %arg1: index, %arg2: i1, %arg3: memref<5xf64, strided<[?], offset: ?>>, %arg4: vector<1x2xindex>) -> (memref<4xindex>, index, f16, f64, vector<3xindex>, vector<4x2xf64>, vector<1xindex>, index, index, index, f64, memref<3xindex>, f64) {
    %g0 = util.global.load @g0 : index
    %ptr_g1 = util.global.address @g1 : !util.ptr<f64>
    %0 = util.global.load.indirect %ptr_g1 : !util.ptr<f64> -> f64
    %g3 = util.global.load @g3 : index
    %g7 = util.global.load immutable @g7 : index
    %c3 = arith.constant 3 : index
    %1 = arith.andi %arg1, %c3 : index
    %alloca = memref.alloca() : memref<3xindex>
    %c3_0 = arith.constant 3 : index
    %2 = arith.remui %1, %c3_0 : index
    %c5770061798581727141 = arith.constant 5770061798581727141 : index
    memref.store %c5770061798581727141, %alloca[%2] : memref<3xindex>
    %subview = memref.subview %alloca[0] [3] [1] : memref<3xindex> to memref<3xindex, strided<[1]>>
    %c0 = arith.constant 0 : index
    %3 = memref.load %subview[%c0] : memref<3xindex, strided<[1]>>
    %4 = memref.load %alloca[%2] : memref<3xindex>
    %cst = arith.constant -1.000000e+00 : f64
    %cst_1 = arith.constant 0.000000e+00 : f64
    %5 = math.powf %cst, %cst_1 : f64
    affine.for %arg5 = 0 to 2 {
      %35 = affine.load %subview[%arg5 + 1] : memref<3xindex, strided<[1]>>
      %36 = arith.divf %5, %cst fastmath<ninf,nsz> : f64
      %cst_31 = arith.constant 5.76079849253227E+78 : f64
      %37 = arith.cmpf olt, %36, %cst_31 : f64
      %38 = arith.index_cast %37 : i1 to index
      %39 = arith.xori %38, %35 : index
      %40 = arith.addi %39, %4 : index
      affine.store %40, %subview[%arg5 + 1] : memref<3xindex, strided<[1]>>
    }
    %alloc = memref.alloc() : memref<3xindex>
    memref.copy %alloca, %alloc : memref<3xindex> to memref<3xindex>
    %c1 = arith.constant 1 : index
    %subview_2 = memref.subview %alloc[0] [%c1] [1] : memref<3xindex> to memref<?xindex, strided<[1]>>
    %c0_3 = arith.constant 0 : index
    memref.store %3, %subview_2[%c0_3] : memref<?xindex, strided<[1]>>
    %alloca_4 = memref.alloca() : memref<1x2xf64>
    %6 = memref.get_global @m9 : memref<1x2xf64>
    memref.copy %6, %alloca_4 : memref<1x2xf64> to memref<1x2xf64>
    %c0_5 = arith.constant 0 : index
    %c0_6 = arith.constant 0 : index
    memref.store %arg0, %alloca_4[%c0_5, %c0_6] : memref<1x2xf64>
    %cst_7 = arith.constant 3.000000e+00 : f64
    %7 = util.call @e10(%cst_7, %subview_2, %g7) : (f64, memref<?xindex, strided<[1]>>, index) -> f64
    %alloc_8 = memref.alloc() : memref<1x2xf64>
    memref.copy %alloca_4, %alloc_8 : memref<1x2xf64> to memref<1x2xf64>
    %c5 = arith.constant 5 : index
    %low, %high = arith.mului_extended %arg1, %c5 : index
    %c2 = arith.constant 2 : index
    %c1_9 = arith.constant 1 : index
    %low_10, %high_11 = arith.mului_extended %c2, %c1_9 : index
    %c-35184372088831 = arith.constant -35184372088831 : index
    %low_12, %high_13 = arith.mului_extended %arg1, %c-35184372088831 : index
    %cst_14 = arith.constant dense<-3> : vector<1xindex>
    %true = arith.constant true
    %8 = vector.from_elements %arg2, %true : vector<1x2xi1>
    %9 = vector.mask %8 { vector.multi_reduction <maxui>, %arg4, %cst_14 [1] : vector<1x2xindex> to vector<1xindex> } : vector<1x2xi1> -> vector<1xindex>
    %10 = affine.apply #map(%2)
    %11 = affine.apply #map1(%2, %10)
    %12 = affine.apply #map2(%11)
    %13 = affine.apply #map1(%11, %12)
    %14 = affine.apply #map3(%13)
    %15 = affine.apply #map4(%13, %14)
    %16 = affine.apply #map5()[%15]
    %17 = affine.apply #map1(%15, %16)
    %18 = arith.andi %17, %g7 : index
    %c-1 = arith.constant -1 : index
    %19 = arith.index_cast %c-1 : index to i100
    %20 = arith.sitofp %19 : i100 to f64
    %cst_15 = arith.constant dense<[[1.000000e+01, 1.100000e+01], [1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01]]> : vector<4x2xf64>
    %cst_16 = arith.constant dense<[[-3.000000e+00, -2.000000e+00], [-1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<4x2xf64>
    %21 = math.copysign %cst_15, %cst_16 : vector<4x2xf64>
    affine.for %arg5 = 0 to 2 {
      %35 = affine.load %subview[%arg5 + 1] : memref<3xindex, strided<[1]>>
      %36 = affine.load %alloc[%arg5 + 1] : memref<3xindex>
      %37 = index.sub %arg5, %36
      %38 = arith.addi %37, %35 : index
      affine.store %38, %alloc[%arg5 + 1] : memref<3xindex>
    }
    %c0_17 = arith.constant 0 : index
    %c1_18 = arith.constant 1 : index
    %22 = memref.load %alloc_8[%c0_17, %c1_18] : memref<1x2xf64>
    %23 = vector.broadcast %low_12 : index to vector<3xindex>
    %cst_19 = arith.constant dense<64> : vector<3xindex>
    %24 = arith.muli %23, %cst_19 : vector<3xindex>
    %c1_i32 = arith.constant 1 : i32
    %25 = math.fpowi %22, %c1_i32 : f64, i32
    %cst_20 = arith.constant 2.500000e+00 : f64
    %26 = arith.truncf %cst_20 fastmath<nnan> : f64 to f16
    %27:2 = affine.for %arg5 = max #map6(%11) to min #map7(%11, %15) iter_args(%arg6 = %high, %arg7 = %20) -> (index, f64) {
      %cst_31 = arith.constant 0xFFF8000000000000 : f64
      %35 = math.roundeven %cst_31 : f64
      affine.yield %arg6, %35 : index, f64
    }
    %28 = index.sub %27#0, %18
    %c0_21 = arith.constant 0 : index
    %c0_22 = arith.constant 0 : index
    %c2_23 = arith.constant 2 : index
    %subview_24 = memref.subview %alloca_4[%c0_21, %c0_22] [1, %c2_23] [1, 1] : memref<1x2xf64> to memref<1x?xf64, strided<[2, 1], offset: ?>>
    %c1_25 = arith.constant 1 : index
    %subview_26 = memref.subview %subview_24[0, 0] [%c1_25, 2] [2, 1] : memref<1x?xf64, strided<[2, 1], offset: ?>> to memref<?x2xf64, strided<[4, 1], offset: ?>>
    %c0_27 = arith.constant 0 : index
    %c1_28 = arith.constant 1 : index
    %29 = arith.andi %high_11, %c1_28 : index
    memref.store %27#1, %subview_26[%c0_27, %29] : memref<?x2xf64, strided<[4, 1], offset: ?>>
    %g1 = util.global.load @g1 : f64
    %30 = index.maxu %15, %high
    %31 = math.roundeven %g1 : f64
    %alloc_29 = memref.alloc() : memref<4xindex>
    %32 = memref.get_global @m11 : memref<4xindex>
    memref.copy %32, %alloc_29 : memref<4xindex> to memref<4xindex>
    %c1_30 = arith.constant 1 : index
    memref.store %30, %alloc_29[%c1_30] : memref<4xindex>
    affine.for %arg5 = 0 to 4 {
      %35 = affine.load %alloc_29[%arg5] : memref<4xindex>
      %cst_31 = arith.constant 1.000000e+00 : f64
      %36 = arith.fptosi %cst_31 : f64 to i100
      %37 = math.atan2 %31, %g1 : f64
      %38 = arith.subf %37, %31 : f64
      %cst_32 = arith.constant 0.000000e+00 : f64
      %39 = arith.cmpf olt, %38, %cst_32 : f64
      %40 = arith.index_cast %39 : i1 to index
      %41 = arith.index_cast %36 : i100 to index
      %42 = arith.xori %41, %40 : index
      %43 = arith.addi %42, %35 : index
      affine.store %43, %alloc_29[%arg5] : memref<4xindex>
    }
    %33 = arith.xori %28, %g3 : index
    %34 = arith.addi %33, %g0 : index
    return %alloc_29, %34, %26, %25, %24, %21, %9, %high_13, %low_10, %low, %7, %alloc, %0 : memref<4xindex>, index, f16, f64, vector<3xindex>, vector<4x2xf64>, vector<1xindex>, index, index, index, f64, memref<3xindex>, f64
  }
}
