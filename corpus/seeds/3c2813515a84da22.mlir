#map = affine_map<(d0)[s0, s1] -> (d0 mod 8, s0 + s1, 4)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d3, d0, d2)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map4 = affine_map<(d0) -> (d0 ceildiv 2)>
#map5 = affine_map<(d0)[s0] -> (((-d0 + s0) mod 8) * 2)>
module {
  memref.global "private" @m0 : memref<4xindex> = dense<[-3, -2, -1, 0]>
  memref.global "private" @m1 : memref<3xbf16> = dense<[1.000000e+01, 0.000000e+00, 0.000000e+00]>
  memref.global "private" @m2 : memref<8xindex> = dense<[0, 1, 2, 3, 4, 5, 6, 7]>
  memref.global "private" @m3 : memref<8xindex> = dense<[1, 4, 7, 10, 13, 16, 19, 22]>
  memref.global "private" constant @m4 : memref<8xbf16> = dense<[0x7FB1, 3.000000e+00, 6.000000e+00, 9.000000e+00, 1.200000e+01, 1.500000e+01, 1.800000e+01, -1.000000e+00]>
  memref.global "private" constant @m6 : memref<8xindex> = dense<[72057594037927936, 3, 6, 9, 12, 15, 18, 21]>
  util.func public @f5(%arg0: index, %arg1: bf16, %arg2: bf16, %arg3: tensor<4xindex>, %arg4: vector<4xbf16>, %arg5: vector<4xindex>, %arg6: vector<4xindex>) -> (tensor<5xbf16>, tensor<4xbf16>, tensor<?xi1>, vector<8xindex>, vector<8xindex>, vector<1x3xindex>, index, bf16, tensor<4xindex>, tensor<8xindex>, tensor<4xindex>, tensor<8xindex>) {
    %idx15 = index.constant 15
    %0 = index.minu %arg0, %idx15
    %idx2 = index.constant 2
    %1:4 = affine.delinearize_index %0 into (%idx2, 2, 4, 1) : index, index, index, index
    %idx1 = index.constant 1
    %2 = index.and %1#3, %idx1
    %3 = affine.delinearize_index %2 into (2) : index
    %idx1_0 = index.constant 1
    %4 = vector.from_elements %3, %1#2, %idx1_0 : vector<1x3xindex>
    %cst = arith.constant dense<[[0, 1, -131071]]> : vector<1x3xindex>
    %5 = arith.addi %4, %cst : vector<1x3xindex>
    %6 = math.roundeven %arg2 : bf16
    %idx0 = index.constant 0
    %cst_1 = arith.constant dense<[-3, 0, -1]> : vector<3xindex>
    %7 = vector.insert %1#1, %cst_1 [1] : index into vector<3xindex>
    %8 = vector.insert %7, %5 [%idx0] : vector<3xindex> into vector<1x3xindex>
    %9 = vector.transpose %8, [0, 1] : vector<1x3xindex> to vector<1x3xindex>
    %alloc = memref.alloc() : memref<8xindex>
    %10 = memref.get_global @m6 : memref<8xindex>
    memref.copy %10, %alloc : memref<8xindex> to memref<8xindex>
    %idx0_2 = index.constant 0
    %cst_3 = arith.constant dense<2> : vector<8xindex>
    %11 = vector.insert %1#0, %cst_3 [0] : index into vector<8xindex>
    vector.store %11, %alloc[%idx0_2] : memref<8xindex>, vector<8xindex>
    %12 = vector.load %alloc[%idx0_2] : memref<8xindex>, vector<8xindex>
    %cast = memref.cast %alloc : memref<8xindex> to memref<?xindex>
    %cast_4 = memref.cast %cast : memref<?xindex> to memref<8xindex>
    %from_elements = tensor.from_elements %6, %arg2, %arg1, %arg1 : tensor<4xbf16>
    %cast_5 = tensor.cast %from_elements : tensor<4xbf16> to tensor<?xbf16>
    %13 = arith.negf %cast_5 : tensor<?xbf16>
    %14 = affine.min #map(%1#3)[%1#1, %0]
    %idx65537 = index.constant 65537
    %15 = vector.insert %idx65537, %12 [%1#3] : index into vector<8xindex>
    %idx8 = index.constant 8
    affine.store %idx8, %cast_4[5] : memref<8xindex>
    %idx0_6 = index.constant 0
    %idx4 = index.constant 4
    %inserted_slice = tensor.insert_slice %13 into %13[%idx0_6] [%idx4] [1] : tensor<?xbf16> into tensor<?xbf16>
    %cst_7 = arith.constant 1.175490e-38 : bf16
    %idx0_8 = index.constant 0
    %dim = tensor.dim %inserted_slice, %idx0_8 : tensor<?xbf16>
    %splat = tensor.splat %cst_7[%dim] : tensor<?xbf16>
    %16 = arith.mulf %inserted_slice, %splat fastmath<nsz> : tensor<?xbf16>
    %17 = math.atan %arg1 : bf16
    %idx6 = index.constant 6
    memref.store %1#2, %cast_4[%idx6] : memref<8xindex>
    %idx1_9 = index.constant 1
    memref.store %idx1_9, %cast_4[%idx6] : memref<8xindex>
    %cst_10 = arith.constant dense<[-3, 0, 3, 6, 9, 12]> : vector<6xindex>
    vector.store %cst_10, %cast_4[%1#1] : memref<8xindex>, vector<6xindex>
    %idx3 = index.constant 3
    %18 = memref.load %cast_4[%idx3] : memref<8xindex>
    %19 = vector.broadcast %2 : index to vector<8xindex>
    %20 = vector.insert %arg2, %arg4 [0] : bf16 into vector<4xbf16>
    %cst_11 = arith.constant dense<0.000000e+00> : vector<4x1x2xbf16>
    %21 = vector.insert %17, %cst_11 [1, 0, 1] : bf16 into vector<4x1x2xbf16>
    %cst_12 = arith.constant dense<[[[0x7F80, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00], [1.000000e+01, 0.000000e+00, 1.200000e+01]]]> : vector<1x4x3xbf16>
    %cst_13 = arith.constant dense<[[[1.000000e+01, 9.000000e+00, 8.000000e+00], [7.000000e+00, -2.560000e+02, 5.000000e+00]], [[4.000000e+00, 3.000000e+00, 2.000000e+00], [1.000000e+00, 0.000000e+00, -1.000000e+00]], [[-2.000000e+00, -3.000000e+00, 1.166310e-38], [-5.000000e+00, -6.000000e+00, -7.000000e+00]], [[-8.000000e+00, -9.000000e+00, -1.000000e+01], [-1.100000e+01, -1.200000e+01, -1.300000e+01]]]> : vector<4x2x3xbf16>
    %22 = vector.insert %17, %cst_13 [0, 1, 2] : bf16 into vector<4x2x3xbf16>
    %23 = vector.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %21, %cst_12, %22 : vector<4x1x2xbf16>, vector<1x4x3xbf16> into vector<4x2x3xbf16>
    %24 = arith.cmpf olt, %16, %cast_5 : tensor<?xbf16>
    %cst_14 = arith.constant dense<[-3.000000e+00, -4.000000e+00, -5.000000e+00, -6.000000e+00]> : tensor<4xbf16>
    %cst_15 = arith.constant dense<1.280710e-18> : tensor<4xbf16>
    %25 = math.powf %cst_14, %cst_15 : tensor<4xbf16>
    %idx2_16 = index.constant 2
    %idx1_17 = index.constant 1
    %26 = index.cmp ugt(%2, %idx1_17)
    %idx42 = index.constant 42
    cf.cond_br %26, ^bb1(%idx2_16 : index), ^bb4(%idx2_16, %idx42 : index, index)
  ^bb1(%27: index):  // 3 preds: ^bb0, ^bb1, ^bb2
    %idx0_18 = index.constant 0
    %idx8_19 = index.constant 8
    %idx1_20 = index.constant 1
    scf.parallel (%arg7) = (%idx0_18) to (%idx8_19) step (%idx1_20) {
      %64 = memref.load %cast_4[%arg7] : memref<8xindex>
      %idx-2 = index.constant -2
      %65 = index.mins %64, %idx-2
      %66 = index.ceildivs %arg7, %65
      %idx130 = index.constant 130
      %67 = index.mul %66, %idx130
      memref.store %67, %cast_4[%arg7] : memref<8xindex>
      scf.reduce 
    }
    %idx0_21 = index.constant 0
    %28 = index.cmp ugt(%27, %idx0_21)
    %29 = index.cmp sge(%18, %14)
    %30 = arith.andi %28, %29 : i1
    %idx1_22 = index.constant 1
    %31 = index.sub %27, %idx1_22
    cf.cond_br %30, ^bb1(%31 : index), ^bb2(%27 : index)
  ^bb2(%32: index):  // pred: ^bb1
    %cst_23 = arith.constant dense<0x7F80> : tensor<4xbf16>
    %33 = arith.remf %cst_14, %cst_23 : tensor<4xbf16>
    %idx0_24 = index.constant 0
    %34 = index.cmp sgt(%32, %idx0_24)
    %idx-1 = index.constant -1
    %35 = index.add %32, %idx-1
    cf.cond_br %34, ^bb1(%35 : index), ^bb3(%32, %33 : index, tensor<4xbf16>)
  ^bb3(%36: index, %37: tensor<4xbf16>):  // pred: ^bb2
    %38 = vector.extract %20[1] : bf16 from vector<4xbf16>
    %from_elements_25 = tensor.from_elements %17 : tensor<1xbf16>
    %concat = tensor.concat dim(0) %37, %from_elements_25 : (tensor<4xbf16>, tensor<1xbf16>) -> tensor<5xbf16>
    %idx4_26 = index.constant 4
    %inserted = tensor.insert %38 into %concat[%idx4_26] : tensor<5xbf16>
    %cst_27 = arith.constant -0.000000e+00 : bf16
    %cst_28 = arith.constant dense<[-3, -2, -1, 0, 2, 2, -1, 4]> : tensor<8xindex>
    %cst_29 = arith.constant dense<[-3, 0, 3, 6, 9, 1152921504606846976, 15, 18]> : tensor<8xindex>
    util.return %inserted, %25, %24, %19, %15, %9, %3, %cst_27, %arg3, %cst_28, %arg3, %cst_29 : tensor<5xbf16>, tensor<4xbf16>, tensor<?xi1>, vector<8xindex>, vector<8xindex>, vector<1x3xindex>, index, bf16, tensor<4xindex>, tensor<8xindex>, tensor<4xindex>, tensor<8xindex>
  ^bb4(%39: index, %40: index):  // pred: ^bb0
    %41 = affine.apply #map4(%0)
    %idx31 = index.constant 31
    %42 = index.and %40, %idx31
    %idx12 = index.constant 12
    %43 = index.sub %42, %idx12
    %44 = affine.apply #map5(%43)[%41]
    cf.switch %26 : i1, [
      default: ^bb5(%39, %44 : index, index)]
  ^bb5(%45: index, %46: index):  // pred: ^bb4
    %splat_30 = tensor.splat %46 : tensor<4xindex>
    %cst_31 = arith.constant dense<63> : tensor<4xindex>
    %47 = arith.minui %splat_30, %cst_31 : tensor<4xindex>
    %48 = arith.shli %arg3, %47 : tensor<4xindex>
    %idx0_32 = index.constant 0
    %49 = index.cmp sgt(%45, %idx0_32)
    %cst_33 = arith.constant dense<[-1, -2, -1, 0, 1, 2, 3, 268435455]> : tensor<8xindex>
    %cst_34 = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : tensor<8xindex>
    %splat_35 = tensor.splat %0 : tensor<8xindex>
    %idx-1_36 = index.constant -1
    %50 = index.add %45, %idx-1_36
    cf.cond_br %49, ^bb6(%50, %48, %cst_33 : index, tensor<4xindex>, tensor<8xindex>), ^bb7(%cst_34, %48, %splat_35, %splat_30 : tensor<8xindex>, tensor<4xindex>, tensor<8xindex>, tensor<4xindex>)
  ^bb6(%51: index, %52: tensor<4xindex>, %53: tensor<8xindex>):  // 2 preds: ^bb5, ^bb6
    %idx0_37 = index.constant 0
    %54 = index.cmp ne(%51, %idx0_37)
    %55 = arith.andi %54, %26 : i1
    %idx1_38 = index.constant 1
    %56 = index.sub %51, %idx1_38
    cf.cond_br %55, ^bb6(%56, %52, %53 : index, tensor<4xindex>, tensor<8xindex>), ^bb7(%53, %52, %53, %52 : tensor<8xindex>, tensor<4xindex>, tensor<8xindex>, tensor<4xindex>)
  ^bb7(%57: tensor<8xindex>, %58: tensor<4xindex>, %59: tensor<8xindex>, %60: tensor<4xindex>):  // 2 preds: ^bb5, ^bb6
    %c2_i32 = arith.constant 2 : i32
    %61 = math.fpowi %6, %c2_i32 : bf16, i32
    %alloca = memref.alloca() : memref<8xindex>
    memref.copy %alloc, %alloca : memref<8xindex> to memref<8xindex>
    %idx7 = index.constant 7
    memref.store %1#0, %alloca[%idx7] : memref<8xindex>
    %idx7_39 = index.constant 7
    %62 = index.minu %arg0, %idx7_39
    %63 = memref.load %alloca[%62] : memref<8xindex>
    %alloc_40 = memref.alloc() : memref<8xindex>
    memref.copy %cast_4, %alloc_40 : memref<8xindex> to memref<8xindex>
    memref.copy %alloc_40, %alloca : memref<8xindex> to memref<8xindex>
    %splat_41 = tensor.splat %arg1 : tensor<5xbf16>
    util.return %splat_41, %25, %24, %11, %12, %4, %63, %61, %60, %59, %58, %57 : tensor<5xbf16>, tensor<4xbf16>, tensor<?xi1>, vector<8xindex>, vector<8xindex>, vector<1x3xindex>, index, bf16, tensor<4xindex>, tensor<8xindex>, tensor<4xindex>, tensor<8xindex>
  }
}
