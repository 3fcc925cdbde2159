#map = affine_map<(d0) -> (d0, 2)>
#map1 = affine_map<()[s0, s1] -> (s0 floordiv s1 + 1)>
#map2 = affine_map<(d0, d1) -> (d0 + d1)>
#map3 = affine_map<(d0) -> (1, d0)>
#map4 = affine_map<(d0, d1) -> (d0, 0)>
module {
  util.global private @g0 = 6.553600e+04 : f64
  util.global public mutable @g1 = -1.500000e+00 : f64
  memref.global "private" @m2 : memref<1x2xf64> = dense<[[2.2250738585072014E-308, 0x4340000000000000]]>
  memref.global "private" @m3 : memref<1x2xindex> = uninitialized
  memref.global @m4 : memref<1x2xf64> = dense<[[1.000000e+01, 1.100000e+01]]>
  memref.global "private" constant @m6 : memref<3xf64> = dense<[0.000000e+00, 1.000000e+00, 2.000000e+00]>
  util.func private @f7(%arg0: f64, %arg1: index) -> (vector<6xi32>, vector<2xindex>) {
    %0 = vector.broadcast %arg1 : index to vector<1x2xindex>
    %cst = arith.constant dense<[-281474976710656, 4]> : vector<2xindex>
    %1 = vector.insert %arg1, %cst [1] : index into vector<2xindex>
    %2 = vector.multi_reduction <maxsi>, %0, %1 [0] : vector<1x2xindex> to vector<2xindex>
    %cst_0 = arith.constant dense<[1.000000e+00, 0.000000e+00, -1.000000e+00]> : vector<3xf64>
    %cst_1 = arith.constant 1.000000e+00 : f64
    %3 = vector.insert %cst_1, %cst_0 [2] : f64 into vector<3xf64>
    %4 = vector.bitcast %3 : vector<3xf64> to vector<6xi32>
    util.return %4, %2 : vector<6xi32>, vector<2xindex>
  }
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: f64, %arg4: vector<4xindex>, %arg5: vector<4xindex>, %arg6: memref<3xindex, strided<[1]>>, %arg7: memref<3xindex>, %arg8: memref<3xindex>) -> (vector<2xindex>, vector<6xi32>, memref<1x2xf64>, vector<3x2xi64>, memref<3xindex>, vector<3xindex>, memref<?x?xf64, strided<[2, 1]>>, i1, i100, vector<3xindex>, memref<?xindex, strided<[1]>>, memref<3xf64, strided<[1]>>) {
    %c562949953421312 = arith.constant 562949953421312 : index
    %c10 = arith.constant 10 : index
    %0 = index.sub %c562949953421312, %c10
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<?xindex>
    memref.copy %arg7, %alloc : memref<3xindex> to memref<?xindex>
    memref.copy %alloc, %arg8 : memref<?xindex> to memref<3xindex>
    %cst = arith.constant 0.000000e+00 : f64
    %1 = math.copysign %cst, %arg3 : f64
    %cst_0 = arith.constant 2.2250738585072009E-308 : f64
    %2 = math.expm1 %cst_0 : f64
    %3 = vector.extract_strided_slice %arg5 {offsets = [1], sizes = [3], strides = [1]} : vector<4xindex> to vector<3xindex>
    %4 = vector.broadcast %3 : vector<3xindex> to vector<3x3xindex>
    %c0 = arith.constant 0 : index
    vector.store %3, %arg8[%c0] : memref<3xindex>, vector<3xindex>
    %5 = vector.from_elements %arg3, %2 : vector<1x2xf64>
    %6 = math.tan %5 : vector<1x2xf64>
    %7 = arith.index_cast %arg1 : index to i100
    %8 = arith.trunci %7 : i100 to i1
    %9 = memref.get_global @m4 : memref<1x2xf64>
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %10 = memref.load %9[%c0_1, %c0_2] : memref<1x2xf64>
    %c8 = arith.constant 8 : index
    %11 = arith.cmpi ule, %0, %c8 : index
    %cst_3 = arith.constant -1.000000e+01 : f64
    %cst_4 = arith.constant -1.000000e+00 : f64
    %12 = vector.from_elements %cst_3, %arg3, %cst_4 : vector<3xf64>
    cf.cond_br %11, ^bb4, ^bb1(%12 : vector<3xf64>)
  ^bb1(%13: vector<3xf64>):  // pred: ^bb0
    %c2147483649 = arith.constant 2147483649 : index
    %14 = index.add %arg2, %c2147483649
    cf.switch %7 : i100, [
      default: ^bb2(%3 : vector<3xindex>)]
  ^bb2(%15: vector<3xindex>):  // pred: ^bb1
    %alloc_5 = memref.alloc() : memref<3xf64>
    %16 = memref.get_global @m6 : memref<3xf64>
    memref.copy %16, %alloc_5 : memref<3xf64> to memref<3xf64>
    cf.br ^bb3(%alloc_5 : memref<3xf64>)
  ^bb3(%17: memref<3xf64>):  // pred: ^bb2
    %18 = vector.transpose %6, [1, 0] : vector<1x2xf64> to vector<2x1xf64>
    %19 = vector.extract_strided_slice %18 {offsets = [0, 0], sizes = [2, 1], strides = [1, 1]} : vector<2x1xf64> to vector<2x1xf64>
    %c1 = arith.constant 1 : index
    %expand_shape = memref.expand_shape %alloc [[0, 1]] output_shape [%c1, 3] : memref<?xindex> into memref<?x3xindex>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1]] : memref<?x3xindex> into memref<?xindex>
    %c1_6 = arith.constant 1 : index
    memref.store %14, %collapse_shape[%c1_6] : memref<?xindex>
    %cst_7 = arith.constant 0xFFF0000000000000 : f64
    cf.br ^bb5(%collapse_shape, %19, %17, %15, %13, %cst_7, %3 : memref<?xindex>, vector<2x1xf64>, memref<3xf64>, vector<3xindex>, vector<3xf64>, f64, vector<3xindex>)
  ^bb4:  // pred: ^bb0
    %cst_8 = arith.constant 0x7FF0000000000000 : f64
    %20 = arith.cmpf uge, %1, %cst_8 : f64
    %21 = arith.sitofp %20 : i1 to f64
    %cst_9 = arith.constant dense<[[1.000000e+00], [2.000000e+00]]> : vector<2x1xf64>
    %alloc_10 = memref.alloc() : memref<3xf64>
    %cst_11 = arith.constant dense<-16777216.000000004> : vector<3xf64>
    %22 = vector.insert %arg0, %cst_11 [1] : f64 into vector<3xf64>
    cf.br ^bb5(%alloc, %cst_9, %alloc_10, %3, %22, %21, %3 : memref<?xindex>, vector<2x1xf64>, memref<3xf64>, vector<3xindex>, vector<3xf64>, f64, vector<3xindex>)
  ^bb5(%23: memref<?xindex>, %24: vector<2x1xf64>, %25: memref<3xf64>, %26: vector<3xindex>, %27: vector<3xf64>, %28: f64, %29: vector<3xindex>):  // 2 preds: ^bb3, ^bb4
    %subview = memref.subview %25[0] [3] [1] : memref<3xf64> to memref<3xf64, strided<[1]>>
    %c15 = arith.constant 15 : index
    %30 = arith.andi %arg1, %c15 : index
    %31 = affine.min #map(%30)
    %32 = memref.load %subview[%31] : memref<3xf64, strided<[1]>>
    %c7 = arith.constant 7 : index
    %33 = arith.andi %arg1, %c7 : index
    %c1_12 = arith.constant 1 : index
    %34 = arith.addi %33, %c1_12 : index
    %35 = affine.apply #map1()[%31, %34]
    %36 = affine.apply #map2(%31, %35)
    %cst_13 = arith.constant -0.000000e+00 : f64
    %cst_14 = arith.constant -1.000000e+00 : f64
    %cst_15 = arith.constant 1.000000e+00 : f64
    %37 = math.clampf %cst_13 to [%cst_14, %cst_15] : f64
    %c4 = arith.constant 4 : index
    %38 = arith.remui %36, %c4 : index
    %subview_16 = memref.subview %arg7[0] [%38] [1] : memref<3xindex> to memref<?xindex, strided<[1]>>
    %c0_17 = arith.constant 0 : index
    %dim = memref.dim %subview_16, %c0_17 : memref<?xindex, strided<[1]>>
    %39 = memref.get_global @m4 : memref<1x2xf64>
    %c0_18 = arith.constant 0 : index
    %c15_19 = arith.constant 15 : index
    %40 = arith.andi %dim, %c15_19 : index
    %41 = affine.min #map3(%40)
    %cst_20 = arith.constant 1.000000e+00 : f64
    memref.store %cst_20, %39[%c0_18, %41] : memref<1x2xf64>
    %42 = vector.broadcast %36 : index to vector<3xindex>
    %43 = arith.subi %29, %42 : vector<3xindex>
    %44 = memref.get_global @m2 : memref<1x2xf64>
    %c0_21 = arith.constant 0 : index
    memref.store %37, %44[%c0_21, %41] : memref<1x2xf64>
    %45 = arith.index_cast %31 : index to i100
    %c0_22 = arith.constant 0 : index
    %c1_23 = arith.constant 1 : index
    %cst_24 = arith.constant 1.000000e+00 : f64
    %46 = vector.constant_mask [1] : vector<3xi1>
    %47 = vector.mask %46 { vector.transfer_read %44[%c0_22, %c1_23], %cst_24 {in_bounds = [false, true], permutation_map = #map4} : memref<1x2xf64>, vector<3x2xf64> } : vector<3xi1> -> vector<3x2xf64>
    %cst_25 = arith.constant -2.000000e+00 : f64
    util.global.store %cst_25, @g1 : f64
    %cst_26 = arith.constant -8.000000e+00 : f64
    %cst_27 = arith.constant -8.000000e+00 : f64
    %48 = math.clampf %32 to [%cst_26, %cst_27] : f64
    %c1_28 = arith.constant 1 : index
    %dim_29 = memref.dim %39, %c1_28 : memref<1x2xf64>
    %49 = math.absf %47 : vector<3x2xf64>
    util.global.store %48, @g1 : f64
    %cst_30 = arith.constant 0xC340000000000001 : f64
    %50 = math.isnan %cst_30 : f64
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %39 : memref<1x2xf64> -> memref<f64>, index, index, index, index, index
    %51 = memref.get_global @m2 : memref<1x2xf64>
    %c0_31 = arith.constant 0 : index
    %c0_32 = arith.constant 0 : index
    memref.store %28, %51[%c0_31, %c0_32] : memref<1x2xf64>
    %c15_33 = arith.constant 15 : index
    %52 = arith.andi %offset, %c15_33 : index
    %53 = affine.min #map3(%52)
    %c2 = arith.constant 2 : index
    %subview_34 = memref.subview %51[0, 0] [%53, %c2] [1, 1] : memref<1x2xf64> to memref<?x?xf64, strided<[2, 1]>>
    %alloca = memref.alloca() : memref<3xindex>
    memref.copy %arg8, %alloca : memref<3xindex> to memref<3xindex>
    %c2_35 = arith.constant 2 : index
    %c7446240083485349909 = arith.constant 7446240083485349909 : index
    memref.store %c7446240083485349909, %alloca[%c2_35] : memref<3xindex>
    %c0_36 = arith.constant 0 : index
    %54 = vector.load %alloca[%c0_36] : memref<3xindex>, vector<3xindex>
    %alloc_37 = memref.alloc() : memref<3xindex>
    memref.copy %alloca, %alloc_37 : memref<3xindex> to memref<3xindex>
    %55 = vector.bitcast %49 : vector<3x2xf64> to vector<3x2xi64>
    %cst_38 = arith.constant -1.000000e+00 : f64
    %56 = math.roundeven %cst_38 fastmath<nnan> : f64
    %c0_39 = arith.constant 0 : index
    vector.store %3, %alloc_37[%c0_39] : memref<3xindex>, vector<3xindex>
    %57 = vector.broadcast %dim : index to vector<index>
    vector.transfer_write %57, %alloc_37[%dim_29] : vector<index>, memref<3xindex>
    %58 = memref.get_global @m4 : memref<1x2xf64>
    %c0_40 = arith.constant 0 : index
    %c1_41 = arith.constant 1 : index
    memref.store %56, %58[%c0_40, %c1_41] : memref<1x2xf64>
    %59 = memref.get_global @m4 : memref<1x2xf64>
    %c0_42 = arith.constant 0 : index
    %c1_43 = arith.constant 1 : index
    %60 = memref.load %59[%c0_42, %c1_43] : memref<1x2xf64>
    %c0_44 = arith.constant 0 : index
    %61:2 = util.call @f7(%60, %c0_44) : (f64, index) -> (vector<6xi32>, vector<2xindex>)
    %62 = arith.addi %43, %26 : vector<3xindex>
    %63 = arith.xori %50, %8 : i1
    util.return %61#1, %61#0, %58, %55, %alloc_37, %54, %subview_34, %63, %45, %62, %subview_16, %subview : vector<2xindex>, vector<6xi32>, memref<1x2xf64>, vector<3x2xi64>, memref<3xindex>, vector<3xindex>, memref<?x?xf64, strided<[2, 1]>>, i1, i100, vector<3xindex>, memref<?xindex, strided<[1]>>, memref<3xf64, strided<[1]>>
  }
}
