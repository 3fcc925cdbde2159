#map = affine_map<()[s0] -> (s0 ceildiv 2 + 4, s0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map5 = affine_map<(d0)[s0] -> (d0 mod s0)>
module {
  util.func private @e7(%arg0: memref<?xf64, strided<[?]>>)
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[1073741825, 8821731132425610253, -2]>
  memref.global @m4 : memref<1x2xf64> = uninitialized
  memref.global "private" constant @m6 : memref<3xindex> = dense<[0, 8821731132425610253, 6]>
  memref.global "private" constant @m8 : memref<5xf64> = dense<0.000000e+00>
  memref.global "private" constant @m9 : memref<3xi8> = dense<-87>
  memref.global "private" constant @m10 : memref<3xf64> = dense<[2.500000e+00, 1.000000e+00, 0x7FF0000000000000]>
  memref.global "private" constant @m11 : memref<3xf64> = dense<[6.6081178869251573E-100, 1.000000e+00, -5.000000e-01]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: memref<?xf64>) -> (vector<3x3xf64>, vector<3xf64>, vector<3x3xindex>, memref<?xf64, strided<[?]>>, index, index, index, index, f64, vector<1x1xi8>, memref<3xf64>, i8) {
    %g0 = util.global.load immutable @g0 : index
    %alloca = memref.alloca() : memref<3xindex>
    %0 = memref.get_global @m6 : memref<3xindex>
    memref.copy %0, %alloca : memref<3xindex> to memref<3xindex>
    %c3 = arith.constant 3 : index
    %1 = arith.remui %arg1, %c3 : index
    memref.store %g0, %alloca[%1] : memref<3xindex>
    memref.store %arg1, %alloca[%1] : memref<3xindex>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %2 = arith.muli %arg1, %c-9223372036854775808 : index
    %3 = memref.load %alloca[%1] : memref<3xindex>
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[[1], [9223372036854775807], [3]]> : vector<3x1xindex>
    %4 = vector.insert %2, %cst [2, 0] : index into vector<3x1xindex>
    %cst_0 = arith.constant dense<3> : vector<3x1xindex>
    %5 = arith.remui %4, %cst_0 : vector<3x1xindex>
    %6 = vector.constant_mask [0, 0] : vector<3x1xi1>
    %c8 = arith.constant 8 : index
    %7 = vector.from_elements %1, %c8, %1 : vector<3x1xindex>
    %8 = vector.gather %alloca[%c0] [%5], %6, %7 : memref<3xindex>, vector<3x1xindex>, vector<3x1xi1>, vector<3x1xindex> into vector<3x1xindex>
    %9 = memref.load %alloca[%1] : memref<3xindex>
    %c0_1 = arith.constant 0 : index
    %10 = arith.cmpi ne, %arg1, %c0_1 : index
    cf.cond_br %10, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %11 = index.floordivs %1, %arg1
    %c1 = arith.constant 1 : index
    cf.br ^bb3(%11, %c1 : index, index)
  ^bb2:  // pred: ^bb0
    %c-36028797018963969 = arith.constant -36028797018963969 : index
    cf.br ^bb3(%c-36028797018963969, %1 : index, index)
  ^bb3(%12: index, %13: index):  // 2 preds: ^bb1, ^bb2
    %14 = math.trunc %arg0 fastmath<ninf> : f64
    %15 = vector.broadcast %arg0 : f64 to vector<3xf64>
    %16 = vector.reduction <add>, %15, %14 : vector<3xf64> into f64
    %17 = affine.max #map()[%1]
    %c0_2 = arith.constant 0 : index
    %dim = memref.dim %arg2, %c0_2 : memref<?xf64>
    %c3_3 = arith.constant 3 : index
    %18 = arith.cmpi sge, %dim, %c3_3 : index
    %c2 = arith.constant 2 : index
    %c0_4 = arith.constant 0 : index
    %19 = arith.select %18, %c2, %c0_4 : index
    %c0_5 = arith.constant 0 : index
    %c1_6 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<2xf64>
    %c2_7 = arith.constant 2 : index
    %c1_8 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [%c2_7], strides: [%c1_8] : memref<2xf64> to memref<?xf64, strided<[?]>>
    %20:2 = scf.for %arg3 = %c0_5 to %19 step %c1_6 iter_args(%arg4 = %17, %arg5 = %reinterpret_cast) -> (index, memref<?xf64, strided<[?]>>) {
      %c1_40 = arith.constant 1 : index
      %c0_41 = arith.constant 0 : index
      %dim_42 = memref.dim %arg2, %c0_41 : memref<?xf64>
      %subview = memref.subview %arg2[0] [%dim_42] [%c1_40] : memref<?xf64> to memref<?xf64, strided<[?]>>
      scf.yield %arg4, %subview : index, memref<?xf64, strided<[?]>>
    }
    util.call @e7(%20#1) : (memref<?xf64, strided<[?]>>) -> ()
    %cst_9 = arith.constant dense<-1> : vector<1x2xindex>
    %c0_10 = arith.constant 0 : index
    %cst_11 = arith.constant dense<-1> : vector<2xindex>
    %21 = vector.insert %20#0, %cst_11 [1] : index into vector<2xindex>
    %22 = vector.insert %21, %cst_9 [%c0_10] : vector<2xindex> into vector<1x2xindex>
    %23 = vector.extract %22[0, 1] : index from vector<1x2xindex>
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    %24 = math.roundeven %16 fastmath<nnan> : f64
    %c0_12 = arith.constant 0 : index
    %dim_13 = memref.dim %20#1, %c0_12 : memref<?xf64, strided<[?]>>
    %true = arith.constant true
    %true_14 = arith.constant true
    %25 = arith.andi %true, %true_14 : i1
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<5xf64>
    %26 = memref.get_global @m8 : memref<5xf64>
    memref.copy %26, %alloc_15 : memref<5xf64> to memref<5xf64>
    %reinterpret_cast_16 = memref.reinterpret_cast %alloc_15 to offset: [2], sizes: [3], strides: [1] : memref<5xf64> to memref<3xf64, strided<[1], offset: 2>>
    %cst_17 = arith.constant 0.000000e+00 : f64
    %cst_18 = arith.constant dense<[[1, 4, 7], [10, 13, 16], [19, 22, 25]]> : vector<3x3xindex>
    cf.switch %25 : i1, [
      default: ^bb5(%reinterpret_cast_16 : memref<3xf64, strided<[1], offset: 2>>),
      0: ^bb7,
      1: ^bb6(%15, %cst_17, %cst_18 : vector<3xf64>, f64, vector<3x3xindex>)
    ]
  ^bb5(%27: memref<3xf64, strided<[1], offset: 2>>):  // pred: ^bb4
    %28 = vector.broadcast %8 : vector<3x1xindex> to vector<3x3xindex>
    %cst_19 = arith.constant 1.000000e+00 : f64
    %29 = math.absf %cst_19 : f64
    %c0_20 = arith.constant 0 : index
    %cst_21 = arith.constant 5.000000e-01 : f64
    %30 = vector.transfer_read %27[%c0_20], %cst_21 : memref<3xf64, strided<[1], offset: 2>>, vector<3xf64>
    cf.br ^bb6(%30, %29, %28 : vector<3xf64>, f64, vector<3x3xindex>)
  ^bb6(%31: vector<3xf64>, %32: f64, %33: vector<3x3xindex>):  // 2 preds: ^bb4, ^bb5
    %34 = math.absf %31 : vector<3xf64>
    %cst_22 = arith.constant dense<[[-3.000000e+00, 1.000000e+00], [-5.000000e+00, -6.000000e+00], [-7.000000e+00, -2147483647.9999998]]> : vector<3x2xf64>
    %35 = vector.insert %32, %cst_22 [2, 0] : f64 into vector<3x2xf64>
    %36 = vector.broadcast %arg0 : f64 to vector<3x3xf64>
    %37 = vector.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %35, %35, %36 : vector<3x2xf64>, vector<3x2xf64> into vector<3x3xf64>
    %cst_23 = arith.constant dense<0> : vector<1x1xi8>
    %alloc_24 = memref.alloc() : memref<3xf64>
    %38 = memref.get_global @m11 : memref<3xf64>
    memref.copy %38, %alloc_24 : memref<3xf64> to memref<3xf64>
    %c-2_i8 = arith.constant -2 : i8
    return %37, %34, %33, %20#1, %13, %12, %9, %3, %arg0, %cst_23, %alloc_24, %c-2_i8 : vector<3x3xf64>, vector<3xf64>, vector<3x3xindex>, memref<?xf64, strided<[?]>>, index, index, index, index, f64, vector<1x1xi8>, memref<3xf64>, i8
  ^bb7:  // pred: ^bb4
    %39 = math.floor %24 : f64
    %40 = vector.bitcast %15 : vector<3xf64> to vector<24xi8>
    %c1_25 = arith.constant 1 : index
    %41 = arith.maxsi %23, %c1_25 : index
    %42 = index.divs %dim_13, %41
    %43 = math.erfc %39 : f64
    %cst_26 = arith.constant 0.000000e+00 : f64
    %44 = arith.truncf %cst_26 upward : f64 to f16
    %c3_27 = arith.constant 3 : index
    %alloca_28 = memref.alloca(%c3_27) : memref<?xi8>
    %45 = memref.get_global @m9 : memref<3xi8>
    memref.copy %45, %alloca_28 : memref<3xi8> to memref<?xi8>
    %46 = memref.load %alloca_28[%1] : memref<?xi8>
    %c-1 = arith.constant -1 : index
    %c1_29 = arith.constant 1 : index
    %47 = index.sub %c-1, %c1_29
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %48 = index.sub %47, %c9223372036854775806
    %g0_30 = util.global.load immutable @g0 : index
    %alloc_31 = memref.alloc() : memref<3xindex>
    memref.copy %alloca, %alloc_31 : memref<3xindex> to memref<3xindex>
    memref.copy %alloc_31, %alloca : memref<3xindex> to memref<3xindex>
    %cst_32 = arith.constant dense<[[[10, 2, 12, 7]], [[14, 15, 16, 17]]]> : vector<2x1x4xi8>
    %cst_33 = arith.constant dense<[[-3, -2, -1, 0], [1, 2, 3, 4]]> : vector<2x4xi8>
    %c127_i8 = arith.constant 127 : i8
    %c-14_i8 = arith.constant -14 : i8
    %49 = vector.from_elements %c127_i8, %c-14_i8 : vector<2x1xi8>
    %cst_34 = arith.constant dense<0> : vector<2x1xi8>
    %50 = vector.contract {indexing_maps = [#map4, #map1, #map3], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<xor>} %cst_32, %cst_33, %cst_34 : vector<2x1x4xi8>, vector<2x4xi8> into vector<2x1xi8>
    %51 = arith.addi %50, %49 : vector<2x1xi8>
    util.global.store %arg0, @g1 : f64
    %alloc_35 = memref.alloc() : memref<3xf64>
    %52 = memref.get_global @m10 : memref<3xf64>
    memref.copy %52, %alloc_35 : memref<3xf64> to memref<3xf64>
    affine.parallel (%arg3) = (0) to (2) {
      %59 = affine.load %alloc_35[%arg3 + 1] : memref<3xf64>
      %60 = affine.load %alloc_35[%arg3 * 2] : memref<3xf64>
      %61 = arith.addf %60, %59 : f64
      affine.store %61, %alloc_35[%arg3 + 1] : memref<3xf64>
    }
    %53 = vector.extract_strided_slice %51 {offsets = [1], sizes = [1], strides = [1]} : vector<2x1xi8> to vector<1x1xi8>
    %54 = arith.minimumf %43, %39 : f64
    affine.for %arg3 = 0 to 2 {
      %59 = affine.load %alloca_28[0] : memref<?xi8>
      %60 = arith.index_cast %arg3 : index to i8
      %61 = arith.index_cast %arg3 : index to i8
      %62 = arith.andi %60, %61 : i8
      %63 = arith.xori %62, %59 : i8
      affine.store %63, %alloca_28[0] : memref<?xi8>
    }
    %c0_36 = arith.constant 0 : index
    %55 = arith.cmpi sgt, %48, %c0_36 : index
    cf.cond_br %55, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %56 = affine.apply #map5(%47)[%48]
    cf.br ^bb10(%56 : index)
  ^bb9:  // pred: ^bb7
    %c0_37 = arith.constant 0 : index
    cf.br ^bb10(%c0_37 : index)
  ^bb10(%57: index):  // 2 preds: ^bb8, ^bb9
    %cst_38 = arith.constant dense<[[1.000000e+00, 0.000000e+00, -1.000000e+00], [-2.000000e+00, -3.000000e+00, -4.000000e+00], [0.000000e+00, -6.000000e+00, -7.000000e+00]]> : vector<3x3xf64>
    %cst_39 = arith.constant dense<863194504861539386> : vector<3x3xindex>
    %58 = vector.insert %17, %cst_39 [0, 0] : index into vector<3x3xindex>
    return %cst_38, %15, %58, %20#1, %g0_30, %57, %42, %13, %54, %53, %alloc_35, %46 : vector<3x3xf64>, vector<3xf64>, vector<3x3xindex>, memref<?xf64, strided<[?]>>, index, index, index, index, f64, vector<1x1xi8>, memref<3xf64>, i8
  }
}
