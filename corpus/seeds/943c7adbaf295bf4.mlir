#map = affine_map<(d0) -> (d0 * 2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d0)>
#map4 = affine_map<(d0) -> (d0, 1)>
#map5 = affine_map<(d0) -> (3, d0)>
module {
  func.func @f1(%arg0: f64, %arg1: index, %arg2: f64, %arg3: memref<?x1xindex>) -> (index, vector<1xindex>, vector<1x2xindex>, f64, memref<1x1xindex, strided<[?, ?], offset: ?>>) attributes {no_inline} {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg3, %c0 : memref<?x1xindex>
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi sge, %dim, %c2 : index
    %c2_0 = arith.constant 2 : index
    %c0_1 = arith.constant 0 : index
    %1 = arith.select %0, %c2_0, %c0_1 : index
    %c0_2 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<3xindex>
    %2 = memref.get_global @m2 : memref<3xindex>
    memref.copy %2, %alloc : memref<3xindex> to memref<3xindex>
    %c2_3 = arith.constant 2 : index
    %c1_4 = arith.constant 1 : index
    %c1_5 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [%c2_3], sizes: [1, 1], strides: [%c1_4, %c1_5] : memref<3xindex> to memref<1x1xindex, strided<[?, ?], offset: ?>>
    %3 = scf.for %arg4 = %c0_2 to %1 step %c1 iter_args(%arg5 = %reinterpret_cast) -> (memref<1x1xindex, strided<[?, ?], offset: ?>>) {
      %c1_14 = arith.constant 1 : index
      %c0_15 = arith.constant 0 : index
      %c1_16 = arith.constant 1 : index
      %subview = memref.subview %arg3[1, %c0_15] [1, 1] [%c1_14, %c1_16] : memref<?x1xindex> to memref<1x1xindex, strided<[?, ?], offset: ?>>
      scf.yield %subview : memref<1x1xindex, strided<[?, ?], offset: ?>>
    }
    %cst = arith.constant -8.000000e+00 : f64
    %cst_6 = arith.constant 9.200000e+01 : f64
    %4 = math.clampf %arg2 to [%cst, %cst_6] : f64
    %cst_7 = arith.constant dense<-9223372036854775808> : vector<1x2xindex>
    %c1_8 = arith.constant 1 : index
    %dim_9 = memref.dim %3, %c1_8 : memref<1x1xindex, strided<[?, ?], offset: ?>>
    %5 = affine.max #map(%dim_9)
    util.call @e3() : () -> ()
    %c0_10 = arith.constant 0 : index
    %dim_11 = memref.dim %arg3, %c0_10 : memref<?x1xindex>
    %c1_12 = arith.constant 1 : index
    %6 = arith.cmpi sge, %dim_11, %c1_12 : index
    %7 = scf.if %6 -> (vector<1xindex>) {
      %c0_14 = arith.constant 0 : index
      %c0_15 = arith.constant 0 : index
      %10 = vector.constant_mask [0] : vector<1xi1>
      %cst_16 = arith.constant dense<10> : vector<1xindex>
      %11 = vector.insert %5, %cst_16 [0] : index into vector<1xindex>
      %12 = vector.maskedload %arg3[%c0_14, %c0_15], %10, %11 : memref<?x1xindex>, vector<1xi1>, vector<1xindex> into vector<1xindex>
      scf.yield %12 : vector<1xindex>
    } else {
      %10 = vector.from_elements %arg1 : vector<1xindex>
      scf.yield %10 : vector<1xindex>
    }
    %8 = memref.get_global @m0 : memref<3xindex>
    %c0_13 = arith.constant 0 : index
    %9 = memref.load %8[%c0_13] : memref<3xindex>
    return %9, %7, %cst_7, %4, %3 : index, vector<1xindex>, vector<1x2xindex>, f64, memref<1x1xindex, strided<[?, ?], offset: ?>>
  }
  util.func private @e3() attributes {inlining_policy = #util.inline.never}
  memref.global "private" @m0 : memref<3xindex> = uninitialized
  memref.global "private" constant @m2 : memref<3xindex> = dense<-4964365333785271135>
  memref.global "private" constant @m4 : memref<3xindex> = dense<[0, 1, 2]>
  memref.global "private" constant @m5 : memref<1x2xindex> = dense<1>
  util.global private mutable @g6 {inlining_policy = #util.inline.never} = 1.000000e+01 : f64
  memref.global "private" @m7 : memref<4xindex> = dense<0>
  memref.global "private" constant @m9 : memref<3xf64> = dense<0x7FF80000000000B9>
  func.func @f8(%arg0: f64, %arg1: index) -> (index, vector<2x2xf64>) {
    %g6 = util.global.load @g6 : f64
    %0 = math.absf %g6 : f64
    %cst = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 5.000000e-01, 1.600000e+01, 1.700000e+01]]> : vector<2x4xf64>
    %cst_0 = arith.constant dense<[[-3.000000e+00, -2.000000e+00], [1.000000e+00, 0.000000e+00]]> : vector<2x2xf64>
    %1 = vector.insert %g6, %cst_0 [1, 0] : f64 into vector<2x2xf64>
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c7 = arith.constant 7 : index
    %2 = arith.remui %arg1, %c7 : index
    %c-1 = arith.constant -1 : index
    %3 = arith.addi %2, %c-1 : index
    %4 = vector.create_mask %c1, %c4, %3 : vector<2x2x4xi1>
    %5 = vector.mask %4 { vector.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst, %1 : vector<2x4xf64>, vector<2x4xf64> into vector<2x2xf64> } : vector<2x2x4xi1> -> vector<2x2xf64>
    %6 = math.floor %5 : vector<2x2xf64>
    %7 = memref.get_global @m5 : memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %8 = arith.andi %arg1, %c15 : index
    %9 = affine.min #map4(%8)
    %10 = memref.load %7[%c0, %9] : memref<1x2xindex>
    %11 = arith.muli %10, %9 : index
    %12 = index.and %3, %11
    %13 = vector.broadcast %0 : f64 to vector<8xf64>
    %14 = vector.reduction <add>, %13, %arg0 : vector<8xf64> into f64
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<?xf64>
    %15 = memref.get_global @m9 : memref<3xf64>
    memref.copy %15, %alloc : memref<3xf64> to memref<?xf64>
    memref.store %14, %alloc[%9] : memref<?xf64>
    affine.for %arg2 = 0 to 3 {
      %18 = affine.load %alloc[%arg2] : memref<?xf64>
      %cst_2 = arith.constant 2.500000e+00 : f64
      %19 = math.isnan %cst_2 : f64
      %cst_3 = arith.constant -0.000000e+00 : f64
      %cst_4 = arith.constant 1.000000e+00 : f64
      %cst_5 = arith.constant 1.000000e+00 : f64
      %20 = math.clampf %cst_3 to [%cst_4, %cst_5] : f64
      %21 = arith.sitofp %19 : i1 to f64
      %22 = arith.addf %21, %20 : f64
      %23 = arith.addf %22, %18 : f64
      affine.store %23, %alloc[%arg2] : memref<?xf64>
    }
    %c15_1 = arith.constant 15 : index
    %16 = arith.andi %3, %c15_1 : index
    %17 = affine.min #map5(%16)
    %subview = memref.subview %alloc[0] [%17] [1] : memref<?xf64> to memref<?xf64, strided<[1]>>
    return %12, %6 : index, vector<2x2xf64>
  }
  memref.global "private" constant @m11 : memref<1x2xindex> = dense<[[10, 11]]>
  util.func public @f10(%arg0: f64, %arg1: index, %arg2: f64, %arg3: index, %arg4: memref<1x?xindex>, %arg5: vector<1x2xf64>) -> (memref<1x?xindex>, vector<3xindex>, index, vector<1x2xindex>, vector<1xindex>, f64) attributes {inlining_policy = #util.inline.always} {
    %0 = math.copysign %arg2, %arg0 fastmath<nnan> : f64
    %1 = vector.broadcast %arg1 : index to vector<1x2xindex>
    %c-2699057670627122868 = arith.constant -2699057670627122868 : index
    %2 = vector.from_elements %arg1, %c-2699057670627122868 : vector<1x2xindex>
    %3 = arith.addi %1, %2 : vector<1x2xindex>
    %collapse_shape = memref.collapse_shape %arg4 [[0, 1]] : memref<1x?xindex> into memref<?xindex>
    %4 = index.casts %arg3 : index to i1
    %5 = index.castu %4 : i1 to index
    %cst = arith.constant dense<64> : vector<1xindex>
    %c-1 = arith.constant -1 : index
    %c1 = arith.constant 1 : index
    %6 = vector.create_mask %c-1, %c1 : vector<1x2xi1>
    %7 = vector.mask %6 { vector.multi_reduction <maxsi>, %3, %cst [1] : vector<1x2xindex> to vector<1xindex> } : vector<1x2xi1> -> vector<1xindex>
    %cst_0 = arith.constant dense<[[-8233392198661093533, 11]]> : vector<1x2xindex>
    %8 = index.mul %5, %5
    %c0 = arith.constant 0 : index
    %dim = memref.dim %collapse_shape, %c0 : memref<?xindex>
    %c3 = arith.constant 3 : index
    %9 = arith.cmpi sge, %dim, %c3 : index
    %c2 = arith.constant 2 : index
    %c0_1 = arith.constant 0 : index
    %10 = arith.select %9, %c2, %c0_1 : index
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %11:2 = scf.for %arg6 = %c0_2 to %10 step %c1_3 iter_args(%arg7 = %8, %arg8 = %5) -> (index, index) {
      %c0_7 = arith.constant 0 : index
      %17 = memref.load %collapse_shape[%c0_7] : memref<?xindex>
      scf.yield %arg7, %17 : index, index
    }
    %c-3 = arith.constant -3 : index
    %c0_4 = arith.constant 0 : index
    %12 = arith.cmpi ne, %11#0, %c0_4 : index
    %13 = scf.if %12 -> (index) {
      %17 = index.divs %c-3, %11#0
      scf.yield %17 : index
    } else {
      scf.yield %11#0 : index
    }
    %14 = vector.broadcast %13 : index to vector<3xindex>
    %cst_5 = arith.constant dense<7> : vector<3xindex>
    %15 = arith.addi %14, %cst_5 : vector<3xindex>
    util.global.store %arg0, @g6 : f64
    %c2_6 = arith.constant 2 : index
    %alloc = memref.alloc(%c2_6) : memref<1x?xindex>
    %16 = memref.get_global @m11 : memref<1x2xindex>
    memref.copy %16, %alloc : memref<1x2xindex> to memref<1x?xindex>
    util.return %alloc, %15, %11#1, %cst_0, %7, %0 : memref<1x?xindex>, vector<3xindex>, index, vector<1x2xindex>, vector<1xindex>, f64
  }
}
