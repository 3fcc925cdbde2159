#map = affine_map<(d0) -> (d0, 1)>
#map1 = affine_map<(d0) -> (1, d0)>
module {
  memref.global "private" constant @m1 : memref<4xindex> = dense<0>
  func.func @f0(%arg0: i3, %arg1: index, %arg2: index, %arg3: index, %arg4: vector<4xindex>) -> (vector<4xindex>, tensor<?x4xindex>, tensor<2x?x?x2xi3>, tensor<1x1x4xindex>, tensor<3x1x4x2xindex>, tensor<?x4x2x1xindex>, i3, tensor<1x3x4x2xindex>, vector<index>, tensor<1x3x4x2xindex>, vector<2xindex>, tensor<3x1x4x2xindex>) {
    %c17 = arith.constant 17 : index
    %0 = arith.minui %arg3, %c17 : index
    %1:3 = affine.delinearize_index %0 into (3, 3, 2) : index, index, index
    %2 = affine.linearize_index disjoint [%1#0, %1#1, %1#2] by (3, 2) : index
    %alloc = memref.alloc() : memref<4xindex>
    %3 = memref.get_global @m1 : memref<4xindex>
    memref.copy %3, %alloc : memref<4xindex> to memref<4xindex>
    %c2 = arith.constant 2 : index
    memref.store %arg2, %alloc[%c2] : memref<4xindex>
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %cst = arith.constant dense<[true, false, true, true]> : vector<4xi1>
    %4 = vector.mask %cst { vector.transfer_read %alloc[%c0], %c5 : memref<4xindex>, vector<4xindex> } : vector<4xi1> -> vector<4xindex>
    vector.transfer_write %4, %alloc[%c0] : vector<4xindex>, memref<4xindex>
    %cst_0 = arith.constant dense<[[[1, 0], [-1, -4194305], [-3, -4], [4194305, -6]], [[-7, -8], [-9223372036854775807, -10], [-11, 3], [-13, -14]], [[-15, -16], [-17, -18], [-19, -20], [-21, -22]]]> : tensor<3x4x2xindex>
    %c2_1 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c15 = arith.constant 15 : index
    %5 = arith.andi %arg1, %c15 : index
    %6 = affine.min #map(%5)
    %inserted = tensor.insert %2 into %cst_0[%c2_1, %c1, %6] : tensor<3x4x2xindex>
    %expanded = tensor.expand_shape %inserted [[0], [1, 2], [3]] output_shape [3, 4, 1, 2] : tensor<3x4x2xindex> into tensor<3x4x1x2xindex>
    %cast = tensor.cast %expanded : tensor<3x4x1x2xindex> to tensor<3x?x1x?xindex>
    %expanded_2 = tensor.expand_shape %inserted [[0, 1], [2], [3]] output_shape [1, 3, 4, 2] : tensor<3x4x2xindex> into tensor<1x3x4x2xindex>
    %expanded_3 = tensor.expand_shape %inserted [[0], [1, 2], [3]] output_shape [3, 2, 2, 2] : tensor<3x4x2xindex> into tensor<3x2x2x2xindex>
    %expanded_4 = tensor.expand_shape %inserted [[0, 1], [2], [3]] output_shape [3, 1, 4, 2] : tensor<3x4x2xindex> into tensor<3x1x4x2xindex>
    %7 = vector.extract_strided_slice %arg4 {offsets = [2], sizes = [2], strides = [1]} : vector<4xindex> to vector<2xindex>
    %expanded_5 = tensor.expand_shape %inserted [[0, 1], [2], [3]] output_shape [1, 3, 4, 2] : tensor<3x4x2xindex> into tensor<1x3x4x2xindex>
    %cast_6 = tensor.cast %expanded_5 : tensor<1x3x4x2xindex> to tensor<1x3x4x2xindex>
    %c3 = arith.constant 3 : index
    %8 = arith.andi %arg2, %c3 : index
    %cst_7 = arith.constant dense<-1> : vector<index>
    vector.transfer_write %cst_7, %alloc[%8] : vector<index>, memref<4xindex>
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %9 = vector.transfer_read %alloc[%8], %c9223372036854775807 : memref<4xindex>, vector<index>
    %expanded_8 = tensor.expand_shape %inserted [[0, 1], [2], [3]] output_shape [1, 3, 4, 2] : tensor<3x4x2xindex> into tensor<1x3x4x2xindex>
    %c-3_i3 = arith.constant -3 : i3
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %splat = tensor.splat %c-9223372036854775808 : tensor<1x4x2x1xindex>
    %cast_9 = tensor.cast %splat : tensor<1x4x2x1xindex> to tensor<?x4x2x1xindex>
    %c-2_i3 = arith.constant -2 : i3
    %10:3 = affine.for %arg5 = 0 to 8 step 3 iter_args(%arg6 = %c-3_i3, %arg7 = %cast_9, %arg8 = %c-2_i3) -> (i3, tensor<?x4x2x1xindex>, i3) {
      %cst_18 = arith.constant dense<[[[[0], [-6662435830055642882]], [[-2], [-3]], [[-4], [0]], [[-6], [-7]]], [[[-8], [-9]], [[-10], [-11]], [[-12], [-13]], [[-14], [-15]]]]> : tensor<2x4x2x1xindex>
      %cast_19 = tensor.cast %cst_18 : tensor<2x4x2x1xindex> to tensor<?x4x2x1xindex>
      %16 = affine.for %arg9 = 1 to 6 iter_args(%arg10 = %cast_19) -> (tensor<?x4x2x1xindex>) {
        %expanded_20 = tensor.expand_shape %inserted [[0], [1], [2, 3]] output_shape [3, 4, 2, 1] : tensor<3x4x2xindex> into tensor<3x4x2x1xindex>
        %cast_21 = tensor.cast %expanded_20 : tensor<3x4x2x1xindex> to tensor<?x4x2x1xindex>
        affine.yield %cast_21 : tensor<?x4x2x1xindex>
      }
      affine.yield %arg6, %16, %arg0 : i3, tensor<?x4x2x1xindex>, i3
    }
    %expanded_10 = tensor.expand_shape %inserted [[0], [1, 2], [3]] output_shape [3, 1, 4, 2] : tensor<3x4x2xindex> into tensor<3x1x4x2xindex>
    %cst_11 = arith.constant dense<[0, 1, 2, 3]> : tensor<4xindex>
    %expanded_12 = tensor.expand_shape %cst_11 [[0, 1]] output_shape [1, 4] : tensor<4xindex> into tensor<1x4xindex>
    %collapsed = tensor.collapse_shape %expanded_12 [[0, 1]] : tensor<1x4xindex> into tensor<4xindex>
    %expanded_13 = tensor.expand_shape %collapsed [[0, 1]] output_shape [2, 2] : tensor<4xindex> into tensor<2x2xindex>
    %expanded_14 = tensor.expand_shape %expanded_13 [[0], [1, 2]] output_shape [2, 1, 2] : tensor<2x2xindex> into tensor<2x1x2xindex>
    %c10 = arith.constant 10 : index
    %11 = vector.transfer_read %alloc[%6], %c10 {in_bounds = [true]} : memref<4xindex>, vector<2xindex>
    vector.transfer_write %11, %alloc[%6] {in_bounds = [true]} : vector<2xindex>, memref<4xindex>
    %12 = memref.load %alloc[%8] : memref<4xindex>
    %expanded_15 = tensor.expand_shape %expanded_14 [[0], [1, 2], [3]] output_shape [2, 1, 1, 2] : tensor<2x1x2xindex> into tensor<2x1x1x2xindex>
    %cast_16 = tensor.cast %expanded_15 : tensor<2x1x1x2xindex> to tensor<2x?x?x2xindex>
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %13 = arith.cmpi ule, %6, %12 : index
    cf.cond_br %13, ^bb2, ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb1
    %c1_17 = arith.constant 1 : index
    %14:4 = scf.index_switch %c1_17 -> tensor<1x1x4xindex>, tensor<2x?x?x2xi3>, tensor<?x4xindex>, vector<4xindex> 
    case 0 {
      %16 = arith.index_cast %cast_16 : tensor<2x?x?x2xindex> to tensor<2x?x?x2xi3>
      %cst_18 = arith.constant dense<[[[10, 9, 8, 7]]]> : tensor<1x1x4xindex>
      %c0_19 = arith.constant 0 : index
      %c0_20 = arith.constant 0 : index
      %inserted_21 = tensor.insert %arg3 into %cst_18[%c0_19, %c0_20, %8] : tensor<1x1x4xindex>
      %cst_22 = arith.constant dense<-2> : tensor<1x4xindex>
      %cast_23 = tensor.cast %cst_22 : tensor<1x4xindex> to tensor<?x4xindex>
      scf.yield %inserted_21, %16, %cast_23, %arg4 : tensor<1x1x4xindex>, tensor<2x?x?x2xi3>, tensor<?x4xindex>, vector<4xindex>
    }
    case 4194305 {
      %expanded_18 = tensor.expand_shape %collapsed [[0, 1]] output_shape [1, 4] : tensor<4xindex> into tensor<1x4xindex>
      %cast_19 = tensor.cast %expanded_18 : tensor<1x4xindex> to tensor<?x4xindex>
      %c9223372036854775807_20 = arith.constant 9223372036854775807 : index
      %c-4 = arith.constant -4 : index
      %c9223372036854775807_21 = arith.constant 9223372036854775807 : index
      %from_elements = tensor.from_elements %c9223372036854775807_20, %c-4, %12, %c9223372036854775807_21 : tensor<1x1x4xindex>
      %cst_22 = arith.constant dense<[[[[2, 3], [-4, -3]]], [[[-2, -1], [0, 1]]]]> : tensor<2x1x2x2xi3>
      %c1_23 = arith.constant 1 : index
      %c0_24 = arith.constant 0 : index
      %c1_25 = arith.constant 1 : index
      %inserted_26 = tensor.insert %arg0 into %cst_22[%c1_23, %c0_24, %c1_25, %6] : tensor<2x1x2x2xi3>
      %cast_27 = tensor.cast %inserted_26 : tensor<2x1x2x2xi3> to tensor<2x?x?x2xi3>
      scf.yield %from_elements, %cast_27, %cast_19, %arg4 : tensor<1x1x4xindex>, tensor<2x?x?x2xi3>, tensor<?x4xindex>, vector<4xindex>
    }
    case 1 {
      %c0_18 = arith.constant 0 : index
      %16 = vector.load %alloc[%c0_18] : memref<4xindex>, vector<4xindex>
      %cst_19 = arith.constant dense<[[[-3, -2, 0, -9223372036854775808]]]> : tensor<1x1x4xindex>
      %c0_20 = arith.constant 0 : index
      %c0_21 = arith.constant 0 : index
      %inserted_22 = tensor.insert %0 into %cst_19[%c0_20, %c0_21, %8] : tensor<1x1x4xindex>
      %cst_23 = arith.constant dense<[[[[1, -4], [-1, 2]], [[-3, 0], [3, -2]]], [[[1, -4], [-1, 2]], [[-3, 0], [3, -2]]]]> : tensor<2x2x2x2xi3>
      %c15_24 = arith.constant 15 : index
      %17 = arith.andi %0, %c15_24 : index
      %18 = affine.min #map1(%17)
      %c15_25 = arith.constant 15 : index
      %19 = arith.andi %arg1, %c15_25 : index
      %20 = affine.min #map1(%19)
      %inserted_26 = tensor.insert %arg0 into %cst_23[%18, %20, %18, %18] : tensor<2x2x2x2xi3>
      %cast_27 = tensor.cast %inserted_26 : tensor<2x2x2x2xi3> to tensor<2x?x?x2xi3>
      %cst_28 = arith.constant dense<-6968138148434674450> : tensor<3x4xindex>
      %cast_29 = tensor.cast %cst_28 : tensor<3x4xindex> to tensor<?x4xindex>
      scf.yield %inserted_22, %cast_27, %cast_29, %16 : tensor<1x1x4xindex>, tensor<2x?x?x2xi3>, tensor<?x4xindex>, vector<4xindex>
    }
    default {
      %expanded_18 = tensor.expand_shape %expanded_12 [[0, 1], [2]] output_shape [1, 1, 4] : tensor<1x4xindex> into tensor<1x1x4xindex>
      %c0_19 = arith.constant 0 : index
      %c4 = arith.constant 4 : index
      %16 = vector.create_mask %c4 : vector<4xi1>
      vector.transfer_write %arg4, %alloc[%c0_19], %16 : vector<4xindex>, memref<4xindex>
      %c-4_i3 = arith.constant -4 : i3
      %splat_20 = tensor.splat %c-4_i3 : tensor<2x2x2x2xi3>
      %cast_21 = tensor.cast %splat_20 : tensor<2x2x2x2xi3> to tensor<2x?x?x2xi3>
      %cst_22 = arith.constant dense<[[10, 9, 8, 7], [6, 5, 4, 3]]> : tensor<2x4xindex>
      %cast_23 = tensor.cast %cst_22 : tensor<2x4xindex> to tensor<?x4xindex>
      scf.yield %expanded_18, %cast_21, %cast_23, %arg4 : tensor<1x1x4xindex>, tensor<2x?x?x2xi3>, tensor<?x4xindex>, vector<4xindex>
    }
    %15 = arith.addi %expanded_8, %expanded_2 : tensor<1x3x4x2xindex>
    return %14#3, %14#2, %14#1, %14#0, %expanded_10, %10#1, %10#0, %15, %9, %cast_6, %7, %expanded_4 : vector<4xindex>, tensor<?x4xindex>, tensor<2x?x?x2xi3>, tensor<1x1x4xindex>, tensor<3x1x4x2xindex>, tensor<?x4x2x1xindex>, i3, tensor<1x3x4x2xindex>, vector<index>, tensor<1x3x4x2xindex>, vector<2xindex>, tensor<3x1x4x2xindex>
  }
  memref.global "private" constant @m3 : memref<3x6xindex> = dense<[[1, -9223372036854775807, 3, 4, 5, 6], [7, 8, 9, 10, 3, 12], [13, 14, -1, 16, 17, 42]]>
  memref.global "private" constant @m4 : memref<4xindex> = dense<[0, 1, 2, 3]>
  ml_program.func @f2(%arg0: i3, %arg1: index, %arg2: vector<4xi3>, %arg3: vector<3x4x2xi3>) -> (index, i1, index, memref<4xindex>, tensor<2x1x2xindex>, memref<3x6xindex>, index) {
    %alloc = memref.alloc() : memref<3x6xindex>
    %0 = memref.get_global @m3 : memref<3x6xindex>
    memref.copy %0, %alloc : memref<3x6xindex> to memref<3x6xindex>
    %c3 = arith.constant 3 : index
    %1 = arith.remui %arg1, %c3 : index
    %c-1 = arith.constant -1 : index
    %2 = vector.transfer_read %alloc[%1, %1], %c-1 {in_bounds = [true]} : memref<3x6xindex>, vector<4xindex>
    %cst = arith.constant dense<10> : tensor<4xindex>
    %expanded = tensor.expand_shape %cst [[0, 1]] output_shape [4, 1] : tensor<4xindex> into tensor<4x1xindex>
    %collapsed = tensor.collapse_shape %expanded [[0, 1]] : tensor<4x1xindex> into tensor<4xindex>
    %expanded_0 = tensor.expand_shape %collapsed [[0, 1]] output_shape [2, 2] : tensor<4xindex> into tensor<2x2xindex>
    %expanded_1 = tensor.expand_shape %expanded_0 [[0], [1, 2]] output_shape [2, 1, 2] : tensor<2x2xindex> into tensor<2x1x2xindex>
    %c0 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %cst_3 = arith.constant dense<[[1, 4, 7, 10, 13, 16], [19, 22, 25, 28, 31, 34], [37, 40, 43, 46, 49, 52]]> : vector<3x6xindex>
    vector.transfer_write %cst_3, %alloc[%c0, %c0_2] {in_bounds = [true, true]} : vector<3x6xindex>, memref<3x6xindex>
    %alloc_4 = memref.alloc() : memref<index>
    memref.store %1, %alloc_4[] : memref<index>
    memref.store %1, %alloc_4[] : memref<index>
    %alloc_5 = memref.alloc() : memref<4xindex>
    %3 = memref.get_global @m4 : memref<4xindex>
    memref.copy %3, %alloc_5 : memref<4xindex> to memref<4xindex>
    %c0_6 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %4 = vector.create_mask %c4 : vector<4xi1>
    vector.transfer_write %2, %alloc_5[%c0_6], %4 {in_bounds = [true]} : vector<4xindex>, memref<4xindex>
    %5 = memref.load %alloc_4[] : memref<index>
    %true = index.bool.constant true
    %6 = memref.load %alloc_4[] : memref<index>
    memref.dealloc %alloc_4 : memref<index>
    %c-4503599627370496 = arith.constant -4503599627370496 : index
    ml_program.return %6, %true, %5, %alloc_5, %expanded_1, %alloc, %c-4503599627370496 : index, i1, index, memref<4xindex>, tensor<2x1x2xindex>, memref<3x6xindex>, index
  }
}
