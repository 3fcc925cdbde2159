#map = affine_map<()[s0] -> (s0, 1)>
#map1 = affine_map<(d0) -> (d0, 2)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d1)>
#map6 = affine_map<(d0, d1) -> (d0, d1)>
#map7 = affine_map<(d0, d1) -> (d0)>
#map8 = affine_map<(d0) -> (d0, 1)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[10, 11]]>
  memref.global "private" constant @m3 : memref<3xindex> = dense<[0, 1, 32]>
  memref.global "private" @m4 : memref<3xindex> = dense<[-9223372036854775808, -8650634738153828959, -2]>
  memref.global "private" constant @m6 : memref<3xindex> = dense<[10, 11, 12]>
  memref.global "private" constant @m7 : memref<3xindex> = dense<[0, -1, -2]>
  memref.global "private" constant @m8 : memref<1x2xindex> = dense<[[-3, -2]]>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: vector<3xindex>) -> (i64, vector<3xf64>, index, vector<2xf64>, vector<2x2xi32>, memref<?x3xf64>, memref<?x3xf64>, memref<1xindex, strided<[?], offset: 2>>, memref<3xindex>, vector<1x2xf64>, vector<3xf64>, f64) {
    %g1 = util.global.load @g1 : f64
    %c1 = arith.constant 1 : index
    %alloc = memref.alloc(%c1) : memref<?x2xf64>
    %c1_0 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %subview = memref.subview %alloc[0, %c0] [%c1_0, 2] [1, 1] : memref<?x2xf64> to memref<?x2xf64, strided<[2, 1], offset: ?>>
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg1, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2 = affine.max #map()[%1]
    %cst = arith.constant dense<4> : vector<3xindex>
    %3 = arith.ceildivsi %arg2, %cst : vector<3xindex>
    %4:3 = memref.alloca_scope  -> (memref<3xf64>, f64, memref<?xf64, strided<[1], offset: ?>>) {
      %alloca = memref.alloca() : memref<3xf64>
      %collapse_shape = memref.collapse_shape %subview [[0, 1]] : memref<?x2xf64, strided<[2, 1], offset: ?>> into memref<?xf64, strided<[1], offset: ?>>
      %c0_36 = arith.constant 0 : index
      %56 = memref.load %collapse_shape[%c0_36] : memref<?xf64, strided<[1], offset: ?>>
      %alloc_37 = memref.alloc() : memref<3xf64>
      memref.copy %alloca, %alloc_37 : memref<3xf64> to memref<3xf64>
      memref.alloca_scope.return %alloc_37, %56, %collapse_shape : memref<3xf64>, f64, memref<?xf64, strided<[1], offset: ?>>
    }
    %c15 = arith.constant 15 : index
    %5 = arith.andi %2, %c15 : index
    %6 = affine.min #map1(%5)
    %7 = memref.load %4#0[%6] : memref<3xf64>
    %8 = math.log %g1 : f64
    %c-1 = arith.constant -1 : index
    %9 = arith.addi %2, %c-1 : index
    %c64 = arith.constant 64 : index
    %10 = arith.addi %9, %c64 : index
    %cst_1 = arith.constant dense<[[-3.000000e+00, -1.000000e+00, 4.940660e-324], [0.000000e+00, 1.000000e+00, 2.000000e+00]]> : vector<2x3xf64>
    %11 = vector.insert %8, %cst_1 [1, 0] : f64 into vector<2x3xf64>
    %cst_2 = arith.constant dense<2.500000e+00> : vector<2x2xf64>
    %cst_3 = arith.constant dense<1.000000e+00> : vector<3x2xf64>
    %cst_4 = arith.constant dense<0.000000e+00> : vector<3x2xf64>
    %12 = vector.contract {indexing_maps = [#map2, #map3, #map4], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxnumf>} %11, %cst_2, %cst_4 : vector<2x3xf64>, vector<2x2xf64> into vector<3x2xf64>
    %13 = arith.addf %12, %cst_3 : vector<3x2xf64>
    %c0_5 = arith.constant 0 : index
    %14 = vector.load %4#0[%c0_5] : memref<3xf64>, vector<3xf64>
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %cst_6 = arith.constant dense<[[1.000000e+00, 4.940660e-324]]> : vector<1x2xf64>
    cf.br ^bb2(%cst_6 : vector<1x2xf64>)
  ^bb2(%15: vector<1x2xf64>):  // pred: ^bb1
    %c0_7 = arith.constant 0 : index
    %c0_8 = arith.constant 0 : index
    vector.transfer_write %15, %subview[%c0_7, %c0_8] {in_bounds = [true, true]} : vector<1x2xf64>, memref<?x2xf64, strided<[2, 1], offset: ?>>
    %16 = vector.transfer_read %subview[%c0_7, %c0_8], %arg0 {in_bounds = [true, true]} : memref<?x2xf64, strided<[2, 1], offset: ?>>, vector<1x2xf64>
    %17 = arith.cmpf one, %g1, %g1 : f64
    %alloc_9 = memref.alloc() : memref<3xindex>
    %18 = memref.get_global @m6 : memref<3xindex>
    memref.copy %18, %alloc_9 : memref<3xindex> to memref<3xindex>
    %c2 = arith.constant 2 : index
    %19 = arith.minui %1, %c2 : index
    memref.store %10, %alloc_9[%19] : memref<3xindex>
    %alloc_10 = memref.alloc() : memref<3xindex>
    %20 = memref.get_global @m7 : memref<3xindex>
    memref.copy %20, %alloc_10 : memref<3xindex> to memref<3xindex>
    cf.cond_br %17, ^bb3(%16, %alloc_9 : vector<1x2xf64>, memref<3xindex>), ^bb4(%16, %alloc_10 : vector<1x2xf64>, memref<3xindex>)
  ^bb3(%21: vector<1x2xf64>, %22: memref<3xindex>):  // pred: ^bb2
    %c0_11 = arith.constant 0 : index
    %dim = memref.dim %4#2, %c0_11 : memref<?xf64, strided<[1], offset: ?>>
    %c2_12 = arith.constant 2 : index
    %23 = arith.cmpi sge, %dim, %c2_12 : index
    scf.if %23 {
      %c0_36 = arith.constant 0 : index
      %cst_37 = arith.constant dense<[-3.000000e+00, -2.000000e+00]> : vector<2xf64>
      %56 = vector.insert %g1, %cst_37 [1] : f64 into vector<2xf64>
      vector.store %56, %4#2[%c0_36] : memref<?xf64, strided<[1], offset: ?>>, vector<2xf64>
    }
    cf.br ^bb5(%22, %21 : memref<3xindex>, vector<1x2xf64>)
  ^bb4(%24: vector<1x2xf64>, %25: memref<3xindex>):  // pred: ^bb2
    %c0_13 = arith.constant 0 : index
    %dim_14 = memref.dim %4#2, %c0_13 : memref<?xf64, strided<[1], offset: ?>>
    %c2_15 = arith.constant 2 : index
    %26 = arith.cmpi sge, %dim_14, %c2_15 : index
    scf.if %26 {
      %c0_36 = arith.constant 0 : index
      %cst_37 = arith.constant dense<[-3.000000e+00, -2.000000e+00]> : vector<2xf64>
      %56 = vector.insert %g1, %cst_37 [1] : f64 into vector<2xf64>
      vector.store %56, %4#2[%c0_36] : memref<?xf64, strided<[1], offset: ?>>, vector<2xf64>
    }
    cf.br ^bb5(%25, %24 : memref<3xindex>, vector<1x2xf64>)
  ^bb5(%27: memref<3xindex>, %28: vector<1x2xf64>):  // 2 preds: ^bb3, ^bb4
    cf.br ^bb6
  ^bb6:  // pred: ^bb5
    %g1_16 = util.global.load @g1 : f64
    %29 = vector.shuffle %28, %28 [1] : vector<1x2xf64>, vector<1x2xf64>
    %30 = vector.broadcast %g1_16 : f64 to vector<2xf64>
    %31 = vector.broadcast %g1 : f64 to vector<2x2xf64>
    %32 = vector.contract {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %30, %31, %30 : vector<2xf64>, vector<2x2xf64> into vector<2xf64>
    %33 = arith.truncf %cst_3 : vector<3x2xf64> to vector<3x2xf16>
    %34 = arith.extf %33 : vector<3x2xf16> to vector<3x2xf64>
    %alloc_17 = memref.alloc() : memref<3xindex>
    memref.copy %27, %alloc_17 : memref<3xindex> to memref<3xindex>
    %c1_18 = arith.constant 1 : index
    %subview_19 = memref.subview %alloc_17[2] [1] [%c1_18] : memref<3xindex> to memref<1xindex, strided<[?], offset: 2>>
    %c0_20 = arith.constant 0 : index
    memref.store %9, %subview_19[%c0_20] : memref<1xindex, strided<[?], offset: 2>>
    %alloc_21 = memref.alloc() : memref<2x3xf64>
    %c2_22 = arith.constant 2 : index
    %alloc_23 = memref.alloc(%c2_22) : memref<?x3xf64>
    memref.copy %alloc_21, %alloc_23 : memref<2x3xf64> to memref<?x3xf64>
    %alloc_24 = memref.alloc() : memref<2x3xf64>
    memref.copy %alloc_21, %alloc_24 : memref<2x3xf64> to memref<2x3xf64>
    affine.for %arg3 = 1 to 2 {
      affine.for %arg4 = 0 to 3 {
        %56 = affine.load %alloc_21[-%arg3 + 1, %arg4] : memref<2x3xf64>
        %57 = arith.index_cast %arg4 : index to i32
        %58 = arith.sitofp %57 : i32 to f64
        %c5459635218147370663 = arith.constant 5459635218147370663 : index
        %59 = index.casts %c5459635218147370663 : index to i100
        %60 = index.casts %59 : i100 to index
        %61 = arith.index_cast %60 : index to i32
        %62 = arith.sitofp %61 : i32 to f64
        %63 = arith.addf %62, %58 : f64
        %64 = arith.addf %63, %56 : f64
        affine.store %64, %alloc_23[%arg3 floordiv 2, %arg4] : memref<?x3xf64>
      }
    }
    %c1_25 = arith.constant 1 : index
    %alloc_26 = memref.alloc(%c1_25) : memref<?x2xindex>
    %35 = memref.get_global @m8 : memref<1x2xindex>
    memref.copy %35, %alloc_26 : memref<1x2xindex> to memref<?x2xindex>
    %c0_27 = arith.constant 0 : index
    %subview_28 = memref.subview %alloc_26[%c0_27, 0] [1, 2] [1, 1] : memref<?x2xindex> to memref<1x2xindex, strided<[2, 1], offset: ?>>
    %36 = vector.bitcast %34 : vector<3x2xf64> to vector<3x4xi32>
    %37 = vector.broadcast %36 : vector<3x4xi32> to vector<3x4xi32>
    %38 = vector.extract_strided_slice %37 {offsets = [0, 1], sizes = [2, 2], strides = [1, 1]} : vector<3x4xi32> to vector<2x2xi32>
    %39 = vector.transpose %38, [0, 1] : vector<2x2xi32> to vector<2x2xi32>
    %cst_29 = arith.constant 0x7FF8000000000000 : f64
    %40 = math.copysign %cst_29, %arg0 : f64
    %c-3 = arith.constant -3 : index
    %41 = index.divs %1, %c-3
    %42 = math.atan %32 fastmath<ninf> : vector<2xf64>
    %c0_30 = arith.constant 0 : index
    %c15_31 = arith.constant 15 : index
    %43 = arith.andi %41, %c15_31 : index
    %44 = affine.min #map8(%43)
    %45 = memref.load %subview_28[%c0_30, %44] : memref<1x2xindex, strided<[2, 1], offset: ?>>
    %cst_32 = arith.constant dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00]> : vector<3xf64>
    %46 = vector.insert %40, %cst_32 [2] : f64 into vector<3xf64>
    %47 = vector.contract {indexing_maps = [#map5, #map6, #map7], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %30, %13, %46 : vector<2xf64>, vector<3x2xf64> into vector<3xf64>
    util.global.store %g1_16, @g1 : f64
    %48 = vector.broadcast %47 : vector<3xf64> to vector<3xf64>
    %cst_33 = arith.constant -1.500000e+00 : f64
    %49 = vector.insert %cst_33, %48 [1] : f64 into vector<3xf64>
    %50 = arith.cmpf true, %g1, %8 : f64
    %51 = arith.sitofp %50 : i1 to f64
    %cst_34 = arith.constant 1.270000e+02 : f64
    %52 = arith.minnumf %51, %cst_34 : f64
    %cst_35 = arith.constant -1.270000e+02 : f64
    %53 = arith.maxnumf %52, %cst_35 : f64
    %54 = arith.fptosi %53 : f64 to i64
    %55 = arith.addf %7, %4#1 : f64
    util.return %54, %49, %45, %42, %39, %alloc_23, %alloc_23, %subview_19, %alloc_17, %29, %14, %55 : i64, vector<3xf64>, index, vector<2xf64>, vector<2x2xi32>, memref<?x3xf64>, memref<?x3xf64>, memref<1xindex, strided<[?], offset: 2>>, memref<3xindex>, vector<1x2xf64>, vector<3xf64>, f64
  }
}
