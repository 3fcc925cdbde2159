#map = affine_map<(d0) -> (d0 mod 4, 0)>
#map1 = affine_map<()[s0] -> (s0 floordiv 8 + 9)>
#map2 = affine_map<(d0, d1) -> (d0 + d1)>
#map3 = affine_map<()[s0] -> ((s0 mod 6) floordiv 2)>
#map4 = affine_map<(d0)[s0] -> (-(d0 floordiv s0 + s0))>
#map5 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d1, d2, d3)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map8 = affine_map<(d0, d1) -> (d0, d1)>
#map9 = affine_map<(d0, d1) -> (d1)>
#map10 = affine_map<(d0, d1) -> (d0)>
#map11 = affine_map<()[s0] -> (s0, s0)>
#map12 = affine_map<(d0)[s0] -> (d0, s0)>
module {
  memref.global "private" @m0 : memref<3xindex> = dense<[1, 1, 3]>
  memref.global @m1 : memref<1x2xf64> = dense<1.000000e+01>
  memref.global "private" constant @m2 : memref<3xindex> = dense<[-3, -2, -1]>
  util.global private @g3 = 1.000000e+00 : f64
  memref.global @m4 : memref<3xf64> = dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]>
  memref.global "private" constant @m6 : memref<1x2xf64> = dense<[[-2.6681795772947031E+133, 4.000000e+00]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: memref<2x2xf64>, %arg4: vector<3xindex>, %arg5: vector<3xindex>) -> (memref<1x2xf64>, vector<3x3xf64>, f64, i100, index, index, index, memref<2x2xf64, strided<[2, 1], offset: ?>>, memref<2x2xf64, strided<[2, 1]>>, vector<1x3xindex>) {
    %g3 = util.global.load immutable @g3 : f64
    %0 = arith.subi %arg5, %arg4 : vector<3xindex>
    %1 = vector.broadcast %0 : vector<3xindex> to vector<1x3xindex>
    %transpose = memref.transpose %arg3 (d0, d1) -> (d0, d1) : memref<2x2xf64> to memref<2x2xf64, strided<[2, 1]>>
    %alloca = memref.alloca() : memref<2xindex>
    %c1 = arith.constant 1 : index
    memref.store %arg1, %alloca[%c1] : memref<2xindex>
    %cst = arith.constant 0.000000e+00 : f64
    %2 = math.copysign %g3, %cst : f64
    %c0 = arith.constant 0 : index
    %subview = memref.subview %transpose[%c0, 0] [2, 2] [1, 1] : memref<2x2xf64, strided<[2, 1]>> to memref<2x2xf64, strided<[2, 1], offset: ?>>
    %c2 = arith.constant 2 : index
    %3 = arith.remui %arg1, %c2 : index
    %cst_0 = arith.constant -1.000000e+00 : f64
    memref.store %cst_0, %subview[%3, %3] : memref<2x2xf64, strided<[2, 1], offset: ?>>
    %c0_1 = arith.constant 0 : index
    %4 = memref.load %alloca[%c0_1] : memref<2xindex>
    %c1_2 = arith.constant 1 : index
    %5 = memref.load %alloca[%c1_2] : memref<2xindex>
    %alloc = memref.alloc() : memref<2x2xf64>
    memref.copy %subview, %alloc : memref<2x2xf64, strided<[2, 1], offset: ?>> to memref<2x2xf64>
    %c0_3 = arith.constant 0 : index
    %c0_4 = arith.constant 0 : index
    memref.store %2, %alloc[%c0_3, %c0_4] : memref<2x2xf64>
    memref.copy %alloc, %subview : memref<2x2xf64> to memref<2x2xf64, strided<[2, 1], offset: ?>>
    %6 = affine.max #map(%3)
    %7 = affine.apply #map1()[%6]
    %8 = affine.apply #map2(%6, %7)
    %9 = affine.apply #map3()[%8]
    %10 = affine.apply #map2(%8, %9)
    %c7 = arith.constant 7 : index
    %11 = arith.andi %arg1, %c7 : index
    %c1_5 = arith.constant 1 : index
    %12 = arith.addi %11, %c1_5 : index
    %13 = affine.apply #map4(%10)[%12]
    %14 = affine.apply #map2(%10, %13)
    %c1_6 = arith.constant 1 : index
    %c4096 = arith.constant 4096 : index
    %15 = arith.addi %c1_6, %c4096 overflow<nsw, nuw> : index
    %c169055778963644546 = arith.constant 169055778963644546 : index
    %16 = arith.addi %15, %c169055778963644546 overflow<nsw, nuw> : index
    %alloca_7 = memref.alloca() : memref<1x2xf64>
    %17 = memref.get_global @m6 : memref<1x2xf64>
    memref.copy %17, %alloca_7 : memref<1x2xf64> to memref<1x2xf64>
    %c0_8 = arith.constant 0 : index
    memref.store %arg2, %alloca_7[%c0_8, %3] : memref<1x2xf64>
    %c0_9 = arith.constant 0 : index
    %c1_10 = arith.constant 1 : index
    %cst_11 = arith.constant 0.000000e+00 : f64
    memref.store %cst_11, %alloca_7[%c0_9, %c1_10] : memref<1x2xf64>
    %18 = arith.index_cast %16 : index to i100
    %19 = memref.load %alloca_7[%c0_9, %c1_10] : memref<1x2xf64>
    %cst_12 = arith.constant dense<-2.500000e+00> : vector<3x4x1xf64>
    %cst_13 = arith.constant dense<0x7FF8000000000000> : vector<3x3xf64>
    %20 = vector.insert %g3, %cst_13 [0, 0] : f64 into vector<3x3xf64>
    %21 = vector.contract {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "parallel", "reduction", "reduction"], kind = #vector.kind<add>} %cst_12, %cst_12, %20 : vector<3x4x1xf64>, vector<3x4x1xf64> into vector<3x3xf64>
    %alloc_14 = memref.alloc() : memref<1x2xf64>
    memref.copy %alloca_7, %alloc_14 : memref<1x2xf64> to memref<1x2xf64>
    return %alloc_14, %21, %19, %18, %14, %5, %4, %subview, %transpose, %1 : memref<1x2xf64>, vector<3x3xf64>, f64, i100, index, index, index, memref<2x2xf64, strided<[2, 1], offset: ?>>, memref<2x2xf64, strided<[2, 1]>>, vector<1x3xindex>
  }
  util.func public @f7(%arg0: i1, %arg1: index, %arg2: vector<1x2xf64>, %arg3: memref<2x4x3xindex>, %arg4: memref<3xf64>) -> (memref<?x2xindex, strided<[6, 2], offset: ?>>, f64, f64, memref<2xf64, strided<[1]>>, vector<2xindex>, f64, index) {
    %0 = memref.get_global @m0 : memref<3xindex>
    %c3 = arith.constant 3 : index
    %1 = arith.remui %arg1, %c3 : index
    %2 = memref.load %0[%1] : memref<3xindex>
    %c2 = arith.constant 2 : index
    %3 = vector.constant_mask [1] : vector<1xi1>
    %cst = arith.constant 1.000000e+00 : f64
    %4 = vector.transfer_read %arg4[%c2], %cst, %3 {in_bounds = [true]} : memref<3xf64>, vector<1xf64>
    vector.transfer_write %4, %arg4[%c2], %3 {in_bounds = [true]} : vector<1xf64>, memref<3xf64>
    %cst_0 = arith.constant 2.500000e+00 : f64
    %cst_1 = arith.constant 2.000000e+00 : f64
    %cst_2 = arith.constant 7.000000e+00 : f64
    %5 = math.clampf %cst_0 to [%cst_1, %cst_2] : f64
    %cst_3 = arith.constant dense<[0, 1]> : vector<2xindex>
    %cst_4 = arith.constant dense<1> : vector<2xindex>
    %6 = arith.ceildivsi %cst_3, %cst_4 : vector<2xindex>
    %g3 = util.global.load immutable @g3 : f64
    %7 = index.sub %1, %arg1
    %subview = memref.subview %arg4[0] [2] [1] : memref<3xf64> to memref<2xf64, strided<[1]>>
    %8 = math.roundeven %g3 : f64
    %9 = index.casts %1 : index to i64
    %c4 = arith.constant 4 : index
    %10 = arith.andi %7, %c4 : index
    %c-8951894531737796606_i64 = arith.constant -8951894531737796606 : i64
    %11 = arith.cmpi ugt, %9, %c-8951894531737796606_i64 : i64
    %c-3 = arith.constant -3 : index
    cf.cond_br %11, ^bb1(%10, %7 : index, index), ^bb1(%10, %c-3 : index, index)
  ^bb1(%12: index, %13: index):  // 3 preds: ^bb0, ^bb0, ^bb1
    %c0 = arith.constant 0 : index
    %14 = arith.cmpi sgt, %12, %c0 : index
    %c1 = arith.constant 1 : index
    %15 = arith.subi %12, %c1 : index
    cf.cond_br %14, ^bb1(%15, %13 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %cst_5 = arith.constant 0x7FF0000000000000 : f64
    %16 = math.absf %cst_5 : f64
    %c0_6 = arith.constant 0 : index
    %c1_7 = arith.constant 1 : index
    %subview_8 = memref.subview %arg3[%c0_6, 0, 0] [2, 4, 3] [%c1_7, 1, 1] : memref<2x4x3xindex> to memref<2x4x3xindex, strided<[?, 3, 1], offset: ?>>
    %c0_9 = arith.constant 0 : index
    %c2_10 = arith.constant 2 : index
    %17 = arith.remui %13, %c2_10 : index
    %c0_11 = arith.constant 0 : index
    %subview_12 = memref.subview %subview_8[%c0_9, 3, %c0_11] [1, %17, 2] [1, 2, 2] : memref<2x4x3xindex, strided<[?, 3, 1], offset: ?>> to memref<?x2xindex, strided<[6, 2], offset: ?>>
    util.return %subview_12, %16, %8, %subview, %6, %5, %2 : memref<?x2xindex, strided<[6, 2], offset: ?>>, f64, f64, memref<2xf64, strided<[1]>>, vector<2xindex>, f64, index
  }
  util.func private @f9(%arg0: f64, %arg1: vector<3xindex>) -> (vector<3xf64>, vector<2x3xf64>) {
    %cst = arith.constant dense<[[1.000000e+00, 4.000000e+00, 7.000000e+00], [1.000000e+01, 1.300000e+01, 1.600000e+01]]> : vector<2x3xf64>
    %0 = math.floor %cst : vector<2x3xf64>
    %cst_0 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 2.2250738585072014E-308], [1.600000e+01, 1.700000e+01, 1.800000e+01]]> : vector<3x3xf64>
    %cst_1 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00]> : vector<3xf64>
    %cst_2 = arith.constant dense<0.000000e+00> : vector<3xf64>
    %1 = vector.contract {indexing_maps = [#map8, #map9, #map10], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst_0, %cst_1, %cst_2 : vector<3x3xf64>, vector<3xf64> into vector<3xf64>
    %2 = arith.addf %1, %cst_1 : vector<3xf64>
    util.return %2, %0 : vector<3xf64>, vector<2x3xf64>
  }
  util.func public @f8(%arg0: f64, %arg1: index, %arg2: i1) -> (f64, vector<2x3xf64>, vector<3xf64>, index, f64, vector<3xindex>, f64, index, memref<f64, strided<[], offset: ?>>) {
    %alloc = memref.alloc() : memref<3xf64>
    %subview = memref.subview %alloc[0] [3] [1] : memref<3xf64> to memref<3xf64, strided<[1]>>
    %c5 = arith.constant 5 : index
    %0 = arith.addi %arg1, %c5 : index
    %cst = arith.constant dense<[1.000000e+01, 9.000000e+00, 8.000000e+00]> : vector<3xf64>
    %cst_0 = arith.constant dense<-4.940660e-324> : vector<3x3xf64>
    %1 = vector.insert %arg0, %cst_0 [0, 1] : f64 into vector<3x3xf64>
    %2 = vector.contract {indexing_maps = [#map9, #map8, #map10], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %cst, %1, %cst : vector<3xf64>, vector<3x3xf64> into vector<3xf64>
    %c3 = arith.constant 3 : index
    %3 = arith.remui %0, %c3 : index
    %subview_1 = memref.subview %subview[%3] [1] [1] : memref<3xf64, strided<[1]>> to memref<f64, strided<[], offset: ?>>
    %4 = memref.get_global @m2 : memref<3xindex>
    %5 = memref.load %4[%3] : memref<3xindex>
    %cst_2 = arith.constant -2.536115353864953E-72 : f64
    %6 = vector.multi_reduction <minnumf>, %2, %cst_2 [0] : vector<3xf64> to f64
    %cst_3 = arith.constant dense<[-3, -2, -1]> : vector<3xindex>
    %7 = vector.insert %arg1, %cst_3 [0] : index into vector<3xindex>
    %cst_4 = arith.constant dense<42> : vector<3xindex>
    %8 = arith.addi %7, %cst_4 : vector<3xindex>
    %cst_5 = arith.constant 0.000000e+00 : f64
    %cst_6 = arith.constant 0.000000e+00 : f64
    %9 = math.powf %cst_5, %cst_6 : f64
    %10 = affine.max #map11()[%3]
    %11 = affine.max #map12(%10)[%10]
    %cst_7 = arith.constant -5.000000e-01 : f64
    %cst_8 = arith.constant 0xFFF0000000000033 : f64
    %12 = math.copysign %cst_7, %cst_8 : f64
    %13 = arith.truncf %12 : f64 to f16
    %14 = arith.extf %13 fastmath<nnan> : f16 to f64
    %15:2 = util.call @f9(%14, %7) : (f64, vector<3xindex>) -> (vector<3xf64>, vector<2x3xf64>)
    %16 = memref.get_global @m1 : memref<1x2xf64>
    %c0 = arith.constant 0 : index
    %c0_9 = arith.constant 0 : index
    %17 = memref.load %16[%c0, %c0_9] : memref<1x2xf64>
    util.return %17, %15#1, %15#0, %11, %9, %8, %6, %5, %subview_1 : f64, vector<2x3xf64>, vector<3xf64>, index, f64, vector<3xindex>, f64, index, memref<f64, strided<[], offset: ?>>
  }
}
