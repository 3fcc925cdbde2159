#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map2 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map3 = affine_map<(d0) -> (2, d0)>
module {
  memref.global "private" constant @m1 : memref<3x4x2xindex> = dense<-6805051777671212635>
  func.func @f0(%arg0: i3, %arg1: index, %arg2: index, %arg3: index, %arg4: vector<4xindex>) -> (i1, tensor<1x1x?xi3>, i3, i8, tensor<2x?x?x1x1xi3>, vector<2xindex>, tensor<?x2x2x2xindex>, memref<3x4x2xindex>) {
    %c17 = arith.constant 17 : index
    %0 = arith.andi %arg3, %c17 : index
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %1:3 = affine.delinearize_index %0 into (%c3, 3, %c2) : index, index, index
    %alloc = memref.alloc() : memref<3x4x2xindex>
    %2 = memref.get_global @m1 : memref<3x4x2xindex>
    memref.copy %2, %alloc : memref<3x4x2xindex> to memref<3x4x2xindex>
    memref.store %1#2, %alloc[%1#1, %1#2, %1#2] : memref<3x4x2xindex>
    %c2_0 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %3 = vector.transfer_read %alloc[%c2_0, %1#0, %c0], %c-9223372036854775808 {permutation_map = #map} : memref<3x4x2xindex>, vector<4xindex>
    vector.transfer_write %3, %alloc[%c2_0, %1#0, %c0] {permutation_map = #map} : vector<4xindex>, memref<3x4x2xindex>
    vector.transfer_write %arg4, %alloc[%c2_0, %1#0, %c0] {permutation_map = #map} : vector<4xindex>, memref<3x4x2xindex>
    %c0_1 = arith.constant 0 : index
    %c3_2 = arith.constant 3 : index
    %4 = arith.minui %1#0, %c3_2 : index
    %c0_3 = arith.constant 0 : index
    %cst = arith.constant dense<[[0, 1, 4294967296], [3, 4, 5], [6, 7, 8], [1, 10, 11]]> : vector<4x3xindex>
    %5 = vector.insert %1#2, %cst [0, 0] : index into vector<4x3xindex>
    %6 = vector.constant_mask [3, 3] : vector<3x4xi1>
    vector.mask %6 { vector.transfer_write %5, %alloc[%c0_1, %4, %c0_3] {in_bounds = [false, true], permutation_map = #map1} : vector<4x3xindex>, memref<3x4x2xindex> } : vector<3x4xi1>
    %7 = arith.ori %arg2, %arg2 : index
    %cst_4 = arith.constant dense<[[[-3, -2], [-1, 0], [1, 2], [3, 4]], [[5, 6], [7, 8], [9, 10], [11, 12]], [[13, 14], [15, 16], [17, 18], [19, 20]]]> : tensor<3x4x2xindex>
    %cast = tensor.cast %cst_4 : tensor<3x4x2xindex> to tensor<?x4x2xindex>
    %c3_5 = arith.constant 3 : index
    %expanded = tensor.expand_shape %cast [[0], [1, 2], [3]] output_shape [%c3_5, 2, 2, 2] : tensor<?x4x2xindex> into tensor<?x2x2x2xindex>
    %cst_6 = arith.constant dense<[1, 0, -1]> : tensor<3xi3>
    %cast_7 = tensor.cast %cst_6 : tensor<3xi3> to tensor<?xi3>
    %cst_8 = arith.constant dense<[-4, -1, 3]> : tensor<3xi3>
    %c2_9 = arith.constant 2 : index
    %inserted = tensor.insert %arg0 into %cst_8[%c2_9] : tensor<3xi3>
    %8 = linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%cast_7, %inserted : tensor<?xi3>, tensor<3xi3>) outs(%cast_7 : tensor<?xi3>) -> tensor<?xi3>
    %c0_10 = arith.constant 0 : index
    %c0_11 = arith.constant 0 : index
    %cst_12 = arith.constant dense<[1, 2]> : vector<2xindex>
    %9 = vector.insert %7, %cst_12 [0] : index into vector<2xindex>
    vector.transfer_write %9, %alloc[%1#1, %c0_10, %c0_11] {in_bounds = [true]} : vector<2xindex>, memref<3x4x2xindex>
    %c-9223372036854775808_13 = arith.constant -9223372036854775808 : index
    %10 = vector.transfer_read %alloc[%1#1, %c0_10, %c0_11], %c-9223372036854775808_13 {in_bounds = [true]} : memref<3x4x2xindex>, vector<2xindex>
    %cst_14 = arith.constant dense<[[[[[2, -3, 0]], [[3, -2, 1]]]], [[[[-4, -1, 2]], [[-3, 0, -3]]]]]> : tensor<2x1x2x1x3xi3>
    %cast_15 = tensor.cast %cst_14 : tensor<2x1x2x1x3xi3> to tensor<2x1x?x1x3xi3>
    %cst_16 = arith.constant dense<[[[[[2, 1, 0]], [[-1, -2, -3]]], [[[0, 3, 2]], [[1, 0, -3]]]], [[[[-2, -3, -4]], [[3, 2, 1]]], [[[0, -1, -2]], [[-3, -4, 3]]]]]> : tensor<2x2x2x1x3xi3>
    %cast_17 = tensor.cast %cst_16 : tensor<2x2x2x1x3xi3> to tensor<2x2x?x1x?xi3>
    %cst_18 = arith.constant dense<1> : tensor<2x1x2x1x1xi3>
    %cast_19 = tensor.cast %cst_18 : tensor<2x1x2x1x1xi3> to tensor<2x?x?x1x1xi3>
    %11 = linalg.batch_mmt4d ins(%cast_15, %cast_17 : tensor<2x1x?x1x3xi3>, tensor<2x2x?x1x?xi3>) outs(%cast_19 : tensor<2x?x?x1x1xi3>) -> tensor<2x?x?x1x1xi3>
    %c-4_i3 = arith.constant -4 : i3
    %12 = arith.extui %c-4_i3 : i3 to i8
    %c1 = arith.constant 1 : index
    %expanded_20 = tensor.expand_shape %8 [[0, 1]] output_shape [%c1, 3] : tensor<?xi3> into tensor<?x3xi3>
    %collapsed = tensor.collapse_shape %expanded_20 [[0, 1]] : tensor<?x3xi3> into tensor<?xi3>
    %c3_i3 = arith.constant 3 : i3
    %c3_21 = arith.constant 3 : index
    %expanded_22 = tensor.expand_shape %collapsed [[0, 1]] output_shape [1, %c3_21] : tensor<?xi3> into tensor<1x?xi3>
    %c8 = arith.constant 8 : index
    %13 = vector.transfer_read %alloc[%1#1, %1#2, %1#2], %c8 {permutation_map = #map2} : memref<3x4x2xindex>, vector<2x2xindex>
    %14 = vector.constant_mask [2, 1] : vector<2x2xi1>
    vector.mask %14 { vector.transfer_write %13, %alloc[%1#1, %1#2, %1#2] {permutation_map = #map2} : vector<2x2xindex>, memref<3x4x2xindex> } : vector<2x2xi1>
    %c3_23 = arith.constant 3 : index
    %expanded_24 = tensor.expand_shape %expanded_22 [[0, 1], [2]] output_shape [1, 1, %c3_23] : tensor<1x?xi3> into tensor<1x1x?xi3>
    %false = arith.constant false
    %15 = vector.broadcast %false : i1 to vector<1x1xi1>
    %cst_25 = arith.constant dense<0> : vector<1x1xindex>
    %16 = vector.insert %1#2, %cst_25 [0, 0] : index into vector<1x1xindex>
    vector.transfer_write %16, %alloc[%1#1, %1#1, %1#2], %15 {in_bounds = [false, true]} : vector<1x1xindex>, memref<3x4x2xindex>
    %c2_26 = arith.constant 2 : index
    %c2147483649 = arith.constant 2147483649 : index
    %17 = index.cmp ule(%c2_26, %c2147483649)
    return %17, %expanded_24, %c3_i3, %12, %11, %10, %expanded, %alloc : i1, tensor<1x1x?xi3>, i3, i8, tensor<2x?x?x1x1xi3>, vector<2xindex>, tensor<?x2x2x2xindex>, memref<3x4x2xindex>
  }
  memref.global "private" constant @m3 : memref<4xindex> = dense<[-3, -4, -5, -6]>
  util.func public @f2(%arg0: i3, %arg1: index, %arg2: i1, %arg3: vector<index>) -> (tensor<1x3x4x1x2xindex>, vector<6xindex>, vector<4xindex>) {
    %c1 = arith.constant 1 : index
    %0 = arith.andi %arg1, %c1 : index
    %alloc = memref.alloc() : memref<4xindex>
    %1 = memref.get_global @m3 : memref<4xindex>
    memref.copy %1, %alloc : memref<4xindex> to memref<4xindex>
    cf.br ^bb1(%0, %alloc : index, memref<4xindex>)
  ^bb1(%2: index, %3: memref<4xindex>):  // 2 preds: ^bb0, ^bb1
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<[0, 3, 6, 9]> : vector<4xindex>
    %4 = vector.insert %2, %cst [0] : index into vector<4xindex>
    vector.transfer_write %4, %3[%c0] : vector<4xindex>, memref<4xindex>
    %c274877906944 = arith.constant 274877906944 : index
    %5 = vector.transfer_read %3[%c0], %c274877906944 : memref<4xindex>, vector<4xindex>
    %c0_0 = arith.constant 0 : index
    %6 = arith.cmpi ugt, %2, %c0_0 : index
    %c3_i3 = arith.constant 3 : i3
    %c1_1 = arith.constant 1 : index
    %7 = arith.subi %2, %c1_1 : index
    cf.cond_br %6, ^bb1(%7, %3 : index, memref<4xindex>), ^bb2(%2, %c3_i3 : index, i3)
  ^bb2(%8: index, %9: i3):  // pred: ^bb1
    %cst_2 = arith.constant dense<[[[10, 9], [8, -2], [6, 5], [4, 3]], [[2, 1], [0, -1], [-2, -3], [-4, -5]], [[-6, -7], [-8, -1], [-10, -11], [-12, -13]]]> : tensor<3x4x2xindex>
    %cst_3 = arith.constant dense<4> : tensor<3x4x2xindex>
    %10 = arith.divsi %cst_2, %cst_3 : tensor<3x4x2xindex>
    %c0_4 = arith.constant 0 : index
    %11 = arith.cmpi sgt, %8, %c0_4 : index
    %cst_5 = arith.constant dense<[1, 2, 3, 4, 5, 6]> : vector<6xindex>
    %cst_6 = arith.constant dense<1> : tensor<1x3x4x1x2xindex>
    %c1_7 = arith.constant 1 : index
    %12 = arith.subi %8, %c1_7 : index
    cf.cond_br %11, ^bb6(%12, %10, %9 : index, tensor<3x4x2xindex>, i3), ^bb11(%cst_5, %cst_6 : vector<6xindex>, tensor<1x3x4x1x2xindex>)
  ^bb3(%13: index, %14: i3):  // pred: ^bb7
    %cst_8 = arith.constant dense<[[[10, 9], [8, -2], [6, 5], [4, 3]], [[2, 1], [0, -1], [-2, -3], [-4, -5]], [[-6, -7], [-8, -1], [-10, -11], [-12, -13]]]> : tensor<3x4x2xindex>
    %cst_9 = arith.constant dense<4> : tensor<3x4x2xindex>
    %15 = arith.divsi %cst_8, %cst_9 : tensor<3x4x2xindex>
    %c0_10 = arith.constant 0 : index
    %16 = arith.cmpi sgt, %13, %c0_10 : index
    %cst_11 = arith.constant dense<[1, 2, 3, 4, 5, 6]> : vector<6xindex>
    %cst_12 = arith.constant dense<1> : tensor<1x3x4x1x2xindex>
    %c1_13 = arith.constant 1 : index
    %17 = arith.subi %13, %c1_13 : index
    cf.cond_br %16, ^bb6(%17, %15, %14 : index, tensor<3x4x2xindex>, i3), ^bb11(%cst_11, %cst_12 : vector<6xindex>, tensor<1x3x4x1x2xindex>)
  ^bb4(%18: index, %19: i3):  // pred: ^bb9
    %cst_14 = arith.constant dense<[[[10, 9], [8, -2], [6, 5], [4, 3]], [[2, 1], [0, -1], [-2, -3], [-4, -5]], [[-6, -7], [-8, -1], [-10, -11], [-12, -13]]]> : tensor<3x4x2xindex>
    %cst_15 = arith.constant dense<4> : tensor<3x4x2xindex>
    %20 = arith.divsi %cst_14, %cst_15 : tensor<3x4x2xindex>
    %c0_16 = arith.constant 0 : index
    %21 = arith.cmpi sgt, %18, %c0_16 : index
    %cst_17 = arith.constant dense<[1, 2, 3, 4, 5, 6]> : vector<6xindex>
    %cst_18 = arith.constant dense<1> : tensor<1x3x4x1x2xindex>
    %c1_19 = arith.constant 1 : index
    %22 = arith.subi %18, %c1_19 : index
    cf.cond_br %21, ^bb6(%22, %20, %19 : index, tensor<3x4x2xindex>, i3), ^bb11(%cst_17, %cst_18 : vector<6xindex>, tensor<1x3x4x1x2xindex>)
  ^bb5(%23: index, %24: i3):  // pred: ^bb8
    %cst_20 = arith.constant dense<[[[10, 9], [8, -2], [6, 5], [4, 3]], [[2, 1], [0, -1], [-2, -3], [-4, -5]], [[-6, -7], [-8, -1], [-10, -11], [-12, -13]]]> : tensor<3x4x2xindex>
    %cst_21 = arith.constant dense<4> : tensor<3x4x2xindex>
    %25 = arith.divsi %cst_20, %cst_21 : tensor<3x4x2xindex>
    %c0_22 = arith.constant 0 : index
    %26 = arith.cmpi sgt, %23, %c0_22 : index
    %cst_23 = arith.constant dense<[1, 2, 3, 4, 5, 6]> : vector<6xindex>
    %cst_24 = arith.constant dense<1> : tensor<1x3x4x1x2xindex>
    %c1_25 = arith.constant 1 : index
    %27 = arith.subi %23, %c1_25 : index
    cf.cond_br %26, ^bb6(%27, %25, %24 : index, tensor<3x4x2xindex>, i3), ^bb11(%cst_23, %cst_24 : vector<6xindex>, tensor<1x3x4x1x2xindex>)
  ^bb6(%28: index, %29: tensor<3x4x2xindex>, %30: i3):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %expanded = tensor.expand_shape %29 [[0, 1], [2], [3, 4]] output_shape [1, 3, 4, 1, 2] : tensor<3x4x2xindex> into tensor<1x3x4x1x2xindex>
    %c0_i3 = arith.constant 0 : i3
    %31 = arith.cmpi uge, %30, %c0_i3 : i3
    cf.assert %31, "a4"
    %c2147483647 = arith.constant 2147483647 : index
    %32 = arith.cmpi slt, %arg1, %c2147483647 : index
    cf.cond_br %32, ^bb7(%28 : index), ^bb8(%28 : index)
  ^bb7(%33: index):  // pred: ^bb6
    %c0_26 = arith.constant 0 : index
    %34 = vector.broadcast %arg1 : index to vector<4xindex>
    vector.transfer_write %34, %3[%c0_26] : vector<4xindex>, memref<4xindex>
    %c1_27 = arith.constant 1 : index
    %35 = vector.constant_mask [3] : vector<4xi1>
    %36 = vector.mask %35 { vector.transfer_read %3[%c0_26], %c1_27 : memref<4xindex>, vector<4xindex> } : vector<4xi1> -> vector<4xindex>
    %c2_i3 = arith.constant 2 : i3
    %c5 = arith.constant 5 : index
    cf.cond_br %arg2, ^bb9(%33, %c2_i3, %36, %c5 : index, i3, vector<4xindex>, index), ^bb3(%33, %c2_i3 : index, i3)
  ^bb8(%37: index):  // pred: ^bb6
    %c0_28 = arith.constant 0 : index
    %38 = vector.broadcast %arg1 : index to vector<4xindex>
    vector.transfer_write %38, %3[%c0_28] : vector<4xindex>, memref<4xindex>
    %c1_29 = arith.constant 1 : index
    %39 = vector.constant_mask [3] : vector<4xi1>
    %40 = vector.mask %39 { vector.transfer_read %3[%c0_28], %c1_29 : memref<4xindex>, vector<4xindex> } : vector<4xi1> -> vector<4xindex>
    %c2_i3_30 = arith.constant 2 : i3
    %c5_31 = arith.constant 5 : index
    cf.cond_br %arg2, ^bb9(%37, %c2_i3_30, %40, %c5_31 : index, i3, vector<4xindex>, index), ^bb5(%37, %c2_i3_30 : index, i3)
  ^bb9(%41: index, %42: i3, %43: vector<4xindex>, %44: index):  // 3 preds: ^bb7, ^bb8, ^bb10
    %c0_32 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %45 = arith.andi %44, %c15 : index
    %46 = affine.min #map3(%45)
    %c2 = arith.constant 2 : index
    %c0_33 = arith.constant 0 : index
    %c1_34 = arith.constant 1 : index
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %47 = vector.transfer_read %expanded[%c0_32, %46, %c2, %c0_33, %c1_34], %c9223372036854775806 : tensor<1x3x4x1x2xindex>, vector<3xindex>
    %c6 = arith.constant 6 : index
    %48 = arith.remui %46, %c6 : index
    %c-1 = arith.constant -1 : index
    %49 = arith.addi %48, %c-1 : index
    %50 = vector.create_mask %49 : vector<3xi1>
    %51 = vector.mask %50 { vector.transfer_write %47, %expanded[%c0_32, %46, %c2, %c0_33, %c1_34] : vector<3xindex>, tensor<1x3x4x1x2xindex> } : vector<3xi1> -> tensor<1x3x4x1x2xindex>
    %c1_i3 = arith.constant 1 : i3
    %52 = arith.cmpi sgt, %42, %c1_i3 : i3
    %c-2_i3 = arith.constant -2 : i3
    cf.cond_br %52, ^bb4(%41, %c-2_i3 : index, i3), ^bb10(%41 : index)
  ^bb10(%53: index):  // pred: ^bb9
    %c1_35 = arith.constant 1 : index
    %54 = vector.transfer_read %3[%28], %c1_35 : memref<4xindex>, vector<6xindex>
    %c0_36 = arith.constant 0 : index
    %55 = arith.cmpi ne, %53, %c0_36 : index
    %false = arith.constant false
    %56 = arith.andi %55, %false : i1
    %c1_37 = arith.constant 1 : index
    %57 = arith.subi %53, %c1_37 : index
    cf.cond_br %56, ^bb9(%57, %c-2_i3, %43, %44 : index, i3, vector<4xindex>, index), ^bb11(%54, %51 : vector<6xindex>, tensor<1x3x4x1x2xindex>)
  ^bb11(%58: vector<6xindex>, %59: tensor<1x3x4x1x2xindex>):  // 5 preds: ^bb2, ^bb3, ^bb4, ^bb5, ^bb10
    util.return %59, %58, %5 : tensor<1x3x4x1x2xindex>, vector<6xindex>, vector<4xindex>
  }
}
