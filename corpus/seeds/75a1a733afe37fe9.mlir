#map = affine_map<()[s0] -> (0, s0 mod 5)>
#set = affine_set<()[s0, s1, s2] : (s0 * -2 + 25 >= 0, (s1 mod 3) floordiv s2 - 1 >= 0)>
module {
  func.func @f0(%arg0: i3, %arg1: index, %arg2: index, %arg3: index, %arg4: vector<4xindex>) -> (tensor<1x1x1x1xindex>, index, i3, index, tensor<1x1xindex>, index, index, memref<4xindex>) {
    %c17 = arith.constant 17 : index
    %0 = arith.minui %arg3, %c17 : index
    %1:3 = affine.delinearize_index %0 into (3, 3, 2) : index, index, index
    %2 = affine.linearize_index disjoint [%1#0, %1#1, %1#2] by (3, 2) : index
    %alloc = memref.alloc() : memref<4xindex>
    %3 = memref.get_global @m1 : memref<4xindex>
    memref.copy %3, %alloc : memref<4xindex> to memref<4xindex>
    %c2 = arith.constant 2 : index
    %4 = arith.minui %arg2, %c2 : index
    %c63 = arith.constant 63 : index
    %5 = vector.transfer_read %alloc[%4], %c63 {in_bounds = [true]} : memref<4xindex>, vector<2xindex>
    %false = arith.constant false
    %6 = vector.broadcast %false : i1 to vector<2xi1>
    vector.mask %6 { vector.transfer_write %5, %alloc[%4] {in_bounds = [true]} : vector<2xindex>, memref<4xindex> } : vector<2xi1>
    %cst = arith.constant dense<-3> : tensor<1xindex>
    %expanded = tensor.expand_shape %cst [[0, 1]] output_shape [1, 1] : tensor<1xindex> into tensor<1x1xindex>
    %expanded_0 = tensor.expand_shape %expanded [[0, 1], [2, 3]] output_shape [1, 1, 1, 1] : tensor<1x1xindex> into tensor<1x1x1x1xindex>
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %7 = vector.broadcast %c9223372036854775807 : index to vector<2xindex>
    vector.mask %6 { vector.transfer_write %7, %alloc[%4] : vector<2xindex>, memref<4xindex> } : vector<2xi1>
    %c0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %c2199023255552 = arith.constant 2199023255552 : index
    %inserted = tensor.insert %c2199023255552 into %expanded_0[%c0, %c0_1, %c0_2, %c0_3] : tensor<1x1x1x1xindex>
    %c0_4 = arith.constant 0 : index
    %c0_5 = arith.constant 0 : index
    %c0_6 = arith.constant 0 : index
    %c0_7 = arith.constant 0 : index
    %extracted = tensor.extract %inserted[%c0_4, %c0_5, %c0_6, %c0_7] : tensor<1x1x1x1xindex>
    %extracted_8 = tensor.extract %inserted[%c0, %c0_1, %c0_2, %c0_3] : tensor<1x1x1x1xindex>
    %c24 = arith.constant 24 : index
    %8 = arith.remui %extracted_8, %c24 : index
    %c6 = arith.constant 6 : index
    %c2_9 = arith.constant 2 : index
    %c2_10 = arith.constant 2 : index
    %9:4 = affine.delinearize_index %8 into (%c6, %c2_9, %c2_10, 1) : index, index, index, index
    %expanded_11 = tensor.expand_shape %cst [[0, 1]] output_shape [1, 1] : tensor<1xindex> into tensor<1x1xindex>
    %c268435456 = arith.constant 268435456 : index
    %10 = arith.muli %9#3, %c268435456 : index
    %c3 = arith.constant 3 : index
    %11 = arith.muli %10, %c3 : index
    %c7 = arith.constant 7 : index
    %12 = arith.andi %9#2, %c7 : index
    %c1 = arith.constant 1 : index
    %13 = arith.addi %12, %c1 : index
    %14:5 = affine.if #set()[%2, %4, %13] -> (tensor<1x1xindex>, index, i3, index, tensor<1x1x1x1xindex>) {
      %c-1_i3 = arith.constant -1 : i3
      %15:3 = affine.for %arg5 = max #map()[%10] to 3 iter_args(%arg6 = %c-1_i3, %arg7 = %11, %arg8 = %expanded_11) -> (i3, index, tensor<1x1xindex>) {
        %16:2 = affine.for %arg9 = 0 to 1 iter_args(%arg10 = %arg8, %arg11 = %arg7) -> (tensor<1x1xindex>, index) {
          %c0_12 = arith.constant 0 : index
          %17 = vector.transfer_read %alloc[%c0_12], %9#3 {in_bounds = [true]} : memref<4xindex>, vector<4xindex>
          vector.transfer_write %17, %alloc[%c0_12] {in_bounds = [true]} : vector<4xindex>, memref<4xindex>
          affine.yield %arg10, %arg11 : tensor<1x1xindex>, index
        }
        affine.yield %arg6, %16#1, %16#0 : i3, index, tensor<1x1xindex>
      }
      %c-5343329933940681107 = arith.constant -5343329933940681107 : index
      affine.yield %15#2, %15#1, %15#0, %c-5343329933940681107, %inserted : tensor<1x1xindex>, index, i3, index, tensor<1x1x1x1xindex>
    } else {
      %c0_12 = arith.constant 0 : index
      %c0_13 = arith.constant 0 : index
      %c0_14 = arith.constant 0 : index
      %c0_15 = arith.constant 0 : index
      %c1_16 = arith.constant 1 : index
      %inserted_17 = tensor.insert %c1_16 into %inserted[%c0_12, %c0_13, %c0_14, %c0_15] : tensor<1x1x1x1xindex>
      %c0_18 = arith.constant 0 : index
      %c0_19 = arith.constant 0 : index
      %c0_20 = arith.constant 0 : index
      %c0_21 = arith.constant 0 : index
      %extracted_22 = tensor.extract %inserted_17[%c0_18, %c0_19, %c0_20, %c0_21] : tensor<1x1x1x1xindex>
      affine.yield %expanded_11, %9#1, %arg0, %extracted_22, %inserted_17 : tensor<1x1xindex>, index, i3, index, tensor<1x1x1x1xindex>
    }
    return %14#4, %14#3, %14#2, %14#1, %14#0, %9#0, %extracted, %alloc : tensor<1x1x1x1xindex>, index, i3, index, tensor<1x1xindex>, index, index, memref<4xindex>
  }
  memref.global "private" constant @m1 : memref<4xindex> = dense<9223372036854775807>
  memref.global "private" constant @m3 : memref<3x3x2xi3> = dense<2>
  memref.global "private" constant @m4 : memref<3x2xi3> = dense<[[2, -2], [0, -1], [-2, -3]]>
  memref.global "private" constant @m5 : memref<3x3xi3> = dense<0>
  func.func @f2(%arg0: i3, %arg1: index, %arg2: memref<4xindex>, %arg3: memref<4xindex>) -> (tensor<1x1x?xindex>, index, tensor<2x1x1x2xi3>, vector<4xindex>, tensor<?x1x2x2xindex>, tensor<2x1x2x1xi3>, index, memref<3x?xi3>, tensor<1x3x4x2xindex>, vector<4xindex>) {
    %c0 = arith.constant 0 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = vector.broadcast %c-9223372036854775808 : index to vector<4xindex>
    vector.transfer_write %0, %arg3[%c0] {in_bounds = [true]} : vector<4xindex>, memref<4xindex>
    %c1 = arith.constant 1 : index
    %1 = vector.transfer_read %arg3[%c0], %c1 {in_bounds = [true]} : memref<4xindex>, vector<4xindex>
    %cst = arith.constant dense<[1, 4, 7, 0]> : tensor<4xindex>
    %cast = tensor.cast %cst : tensor<4xindex> to tensor<?xindex>
    %c1_0 = arith.constant 1 : index
    %expanded = tensor.expand_shape %cast [[0, 1]] output_shape [%c1_0, 4] : tensor<?xindex> into tensor<?x4xindex>
    %c0_1 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %2 = vector.create_mask %c4 : vector<4xi1>
    vector.transfer_write %0, %arg2[%c0_1], %2 : vector<4xindex>, memref<4xindex>
    %cst_2 = arith.constant dense<[[[0, 562949953421312], [6, 9], [12, 15], [18, 21]], [[24, 27], [30, 33], [36, 39], [42, 45]], [[48, 51], [54, 57], [60, 63], [66, 69]]]> : tensor<3x4x2xindex>
    %expanded_3 = tensor.expand_shape %cst_2 [[0, 1], [2], [3]] output_shape [1, 3, 4, 2] : tensor<3x4x2xindex> into tensor<1x3x4x2xindex>
    %c1_4 = arith.constant 1 : index
    %expanded_5 = tensor.expand_shape %expanded [[0, 1], [2]] output_shape [%c1_4, 1, 4] : tensor<?x4xindex> into tensor<?x1x4xindex>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<3x3x2xi3>
    %3 = memref.get_global @m3 : memref<3x3x2xi3>
    memref.copy %3, %alloc : memref<3x3x2xi3> to memref<3x3x2xi3>
    %c2 = arith.constant 2 : index
    %alloc_6 = memref.alloc(%c2) : memref<3x?xi3>
    %4 = memref.get_global @m4 : memref<3x2xi3>
    memref.copy %4, %alloc_6 : memref<3x2xi3> to memref<3x?xi3>
    %c2_7 = arith.constant 2 : index
    %5 = arith.minui %arg1, %c2_7 : index
    %c2_8 = arith.constant 2 : index
    %6 = arith.remui %arg1, %c2_8 : index
    memref.store %arg0, %alloc_6[%5, %6] : memref<3x?xi3>
    %c3 = arith.constant 3 : index
    %alloc_9 = memref.alloc(%c3) : memref<3x?xi3>
    %7 = memref.get_global @m5 : memref<3x3xi3>
    memref.copy %7, %alloc_9 : memref<3x3xi3> to memref<3x?xi3>
    linalg.batch_matvec ins(%alloc, %alloc_6 : memref<3x3x2xi3>, memref<3x?xi3>) outs(%alloc_9 : memref<3x?xi3>)
    %c-2 = arith.constant -2 : index
    %8 = arith.maxsi %5, %c-2 : index
    %c-9223372036854775805 = arith.constant -9223372036854775805 : index
    %9 = arith.maxsi %8, %c-9223372036854775805 : index
    %c3_i3 = arith.constant 3 : i3
    %splat = tensor.splat %c3_i3 : tensor<4xi3>
    %expanded_10 = tensor.expand_shape %splat [[0, 1]] output_shape [2, 2] : tensor<4xi3> into tensor<2x2xi3>
    %expanded_11 = tensor.expand_shape %expanded_10 [[0, 1], [2, 3]] output_shape [2, 1, 2, 1] : tensor<2x2xi3> into tensor<2x1x2x1xi3>
    %c1_12 = arith.constant 1 : index
    %expanded_13 = tensor.expand_shape %expanded_5 [[0], [1], [2, 3]] output_shape [%c1_12, 1, 2, 2] : tensor<?x1x4xindex> into tensor<?x1x2x2xindex>
    %c2_14 = arith.constant 2 : index
    %c0_15 = arith.constant 0 : index
    memref.store %arg0, %alloc_9[%c2_14, %c0_15] : memref<3x?xi3>
    %c3_16 = arith.constant 3 : index
    %10 = arith.minui %5, %c3_16 : index
    %c4294967296 = arith.constant 4294967296 : index
    %11 = vector.from_elements %c4294967296 : vector<1xindex>
    vector.transfer_write %11, %arg3[%10] : vector<1xindex>, memref<4xindex>
    %c0_17 = arith.constant 0 : index
    %c4_18 = arith.constant 4 : index
    %12 = vector.transfer_read %arg3[%c0_17], %c4_18 {in_bounds = [true]} : memref<4xindex>, vector<4xindex>
    %c1_19 = arith.constant 1 : index
    %expanded_20 = tensor.expand_shape %expanded [[0, 1], [2]] output_shape [1, %c1_19, 4] : tensor<?x4xindex> into tensor<1x?x4xindex>
    %cast_21 = tensor.cast %expanded_20 : tensor<1x?x4xindex> to tensor<1x?x?xindex>
    %expanded_22 = tensor.expand_shape %splat [[0, 1]] output_shape [2, 2] : tensor<4xi3> into tensor<2x2xi3>
    %expanded_23 = tensor.expand_shape %expanded_22 [[0, 1], [2, 3]] output_shape [2, 1, 1, 2] : tensor<2x2xi3> into tensor<2x1x1x2xi3>
    %c2_24 = arith.constant 2 : index
    %13 = arith.index_cast %c2_24 : index to i3
    %14 = arith.index_castui %13 : i3 to index
    %c1_25 = arith.constant 1 : index
    %c4_26 = arith.constant 4 : index
    %expanded_27 = tensor.expand_shape %cast_21 [[0, 1], [2], [3]] output_shape [1, 1, %c1_25, %c4_26] : tensor<1x?x?xindex> into tensor<1x1x?x?xindex>
    %collapsed = tensor.collapse_shape %expanded_27 [[0], [1], [2, 3]] : tensor<1x1x?x?xindex> into tensor<1x1x?xindex>
    return %collapsed, %14, %expanded_23, %12, %expanded_13, %expanded_11, %9, %alloc_9, %expanded_3, %1 : tensor<1x1x?xindex>, index, tensor<2x1x1x2xi3>, vector<4xindex>, tensor<?x1x2x2xindex>, tensor<2x1x2x1xi3>, index, memref<3x?xi3>, tensor<1x3x4x2xindex>, vector<4xindex>
  }
}
