#map = affine_map<(d0)[s0, s1] -> ((d0 mod 16 + s0 mod 16 + 1) floordiv s1)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> ()>
module {
  memref.global "private" constant @m1 : memref<2x3x2xi8> = dense<-7>
  memref.global "private" constant @m2 : memref<2x3x1xi8> = dense<[[[10], [11], [12]], [[13], [14], [64]]]>
  memref.global "private" constant @m3 : memref<2x1x2xi8> = dense<3>
  memref.global "private" constant @m4 : memref<3x6xi8> = dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, -3, 11, 12], [13, 14, 15, 16, 17, 18]]>
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<8xi8>, %arg3: memref<8xi8>) -> (i8, memref<18xi8>, memref<2x3x2xi8>, vector<8xi8>, tensor<2x1x?xi8>, tensor<2x3xi8>, tensor<2x3xi8>) {
    %idx8 = index.constant 8
    %0 = index.shl %arg1, %idx8
    %idx63 = index.constant 63
    %1 = index.shl %0, %idx63
    %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2xi8>
    %splat = tensor.splat %arg0 : tensor<2x3xi8>
    %2 = tensor.empty() : tensor<2x3xi8>
    %broadcasted = linalg.broadcast ins(%from_elements : tensor<2xi8>) outs(%2 : tensor<2x3xi8>) dimensions = [1] 
    %idx1 = index.constant 1
    %3 = index.minu %1, %idx1
    %idx2 = index.constant 2
    %inserted = tensor.insert %arg0 into %broadcasted[%3, %idx2] : tensor<2x3xi8>
    %idx0 = index.constant 0
    %extracted = tensor.extract %inserted[%idx0, %3] : tensor<2x3xi8>
    %4 = affine.load %arg3[%3] : memref<8xi8>
    %idx0_0 = index.constant 0
    %5 = vector.broadcast %4 : i8 to vector<8xi8>
    vector.store %5, %arg2[%idx0_0] : memref<8xi8>, vector<8xi8>
    %cst = arith.constant dense<[[[10, 11], [12, 13]], [[14, 15], [16, 17]]]> : tensor<2x2x2xi8>
    %from_elements_1 = tensor.from_elements %extracted, %extracted, %arg0, %extracted : tensor<2x2xi8>
    %cst_2 = arith.constant dense<[[[1, 0]], [[7, -2]]]> : tensor<2x1x2xi8>
    %6 = linalg.depthwise_conv_1d_nwc_wc {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cst, %from_elements_1 : tensor<2x2x2xi8>, tensor<2x2xi8>) outs(%cst_2 : tensor<2x1x2xi8>) -> tensor<2x1x2xi8>
    %alloc = memref.alloc() : memref<8xi8>
    memref.copy %arg2, %alloc : memref<8xi8> to memref<8xi8>
    memref.copy %alloc, %arg3 : memref<8xi8> to memref<8xi8>
    %cast = tensor.cast %6 : tensor<2x1x2xi8> to tensor<2x?x2xi8>
    %cast_3 = tensor.cast %cast : tensor<2x?x2xi8> to tensor<2x1x?xi8>
    memref.store %extracted, %arg3[%3] : memref<8xi8>
    %cst_4 = arith.constant dense<[1, 2, 3, 2, 5, 6, 7, 3]> : vector<8xi8>
    %7 = vector.insert %4, %cst_4 [7] : i8 into vector<8xi8>
    %cst_5 = arith.constant dense<-1> : vector<8xi8>
    %8 = vector.shuffle %7, %cst_5 [8, 9, 10, 11, 12, 13, 14, 15] : vector<8xi8>, vector<8xi8>
    %9 = memref.load %arg3[%3] : memref<8xi8>
    %alloc_6 = memref.alloc() : memref<2x3x2xi8>
    %10 = memref.get_global @m1 : memref<2x3x2xi8>
    memref.copy %10, %alloc_6 : memref<2x3x2xi8> to memref<2x3x2xi8>
    %alloc_7 = memref.alloc() : memref<1xi8>
    %idx0_8 = index.constant 0
    memref.store %9, %alloc_7[%idx0_8] : memref<1xi8>
    %alloc_9 = memref.alloc() : memref<2x3x2xi8>
    memref.copy %alloc_6, %alloc_9 : memref<2x3x2xi8> to memref<2x3x2xi8>
    %idx1_10 = index.constant 1
    %11 = index.minu %arg1, %idx1_10
    memref.store %9, %alloc_9[%3, %3, %11] : memref<2x3x2xi8>
    linalg.pooling_ncw_max {dilations = dense<2> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%alloc_6, %alloc_7 : memref<2x3x2xi8>, memref<1xi8>) outs(%alloc_9 : memref<2x3x2xi8>)
    %12 = affine.load %arg3[0] : memref<8xi8>
    %idx3 = index.constant 3
    %13 = index.divs %3, %idx3
    %c7_i8 = arith.constant 7 : i8
    %c1_i8 = arith.constant 1 : i8
    %14 = arith.ori %12, %c1_i8 : i8
    %15 = math.ipowi %14, %c7_i8 : i8
    %alloc_11 = memref.alloc() : memref<2x3x1xi8>
    %16 = memref.get_global @m2 : memref<2x3x1xi8>
    memref.copy %16, %alloc_11 : memref<2x3x1xi8> to memref<2x3x1xi8>
    %idx1_12 = index.constant 1
    %idx0_13 = index.constant 0
    memref.store %15, %alloc_11[%idx1_12, %3, %idx0_13] : memref<2x3x1xi8>
    %alloc_14 = memref.alloc() : memref<2x1x2xi8>
    %17 = memref.get_global @m3 : memref<2x1x2xi8>
    memref.copy %17, %alloc_14 : memref<2x1x2xi8> to memref<2x1x2xi8>
    %idx0_15 = index.constant 0
    %idx0_16 = index.constant 0
    memref.store %4, %alloc_14[%idx0_15, %idx0_16, %3] : memref<2x1x2xi8>
    linalg.batch_matmul ins(%alloc_11, %alloc_14 : memref<2x3x1xi8>, memref<2x1x2xi8>) outs(%alloc_9 : memref<2x3x2xi8>)
    %alloc_17 = memref.alloc() : memref<3x6xi8>
    %18 = memref.get_global @m4 : memref<3x6xi8>
    memref.copy %18, %alloc_17 : memref<3x6xi8> to memref<3x6xi8>
    %idx2_18 = index.constant 2
    %19 = index.and %13, %idx2_18
    %idx5 = index.constant 5
    %20 = index.and %3, %idx5
    memref.store %extracted, %alloc_17[%19, %20] : memref<3x6xi8>
    %collapse_shape = memref.collapse_shape %alloc_17 [[0, 1]] : memref<3x6xi8> into memref<18xi8>
    %21 = memref.load %collapse_shape[%11] : memref<18xi8>
    return %21, %collapse_shape, %alloc_9, %8, %cast_3, %inserted, %splat : i8, memref<18xi8>, memref<2x3x2xi8>, vector<8xi8>, tensor<2x1x?xi8>, tensor<2x3xi8>, tensor<2x3xi8>
  }
  memref.global "private" constant @m6 : memref<8xi8> = dense<[0, 1, 2, 3, 4, 5, 6, 7]>
  memref.global "private" constant @m7 : memref<2xi8> = dense<[1, 2]>
  memref.global "private" constant @m8 : memref<1x2xi8> = dense<10>
  func.func @f5(%arg0: i8, %arg1: index, %arg2: index, %arg3: i1) -> (tensor<1x?xi8>, memref<1x2xi8>, tensor<8xi8>, memref<i8>, tensor<4x1xi8>, tensor<4x1x1xi8>, tensor<8xi8>, tensor<8xi8>, tensor<2x1x1x1x1x3xi8>, memref<8xi8>) {
    %idx7 = index.constant 7
    %0 = index.and %arg2, %idx7
    %idx1 = index.constant 1
    %1 = index.add %0, %idx1
    %2 = affine.apply #map(%arg1)[%arg2, %1]
    %cst = arith.constant dense<8> : tensor<8xi8>
    %cast = tensor.cast %cst : tensor<8xi8> to tensor<8xi8>
    %cast_0 = tensor.cast %cast : tensor<8xi8> to tensor<8xi8>
    %alloc = memref.alloc() : memref<8xi8>
    %3 = memref.get_global @m6 : memref<8xi8>
    memref.copy %3, %alloc : memref<8xi8> to memref<8xi8>
    %idx7_1 = index.constant 7
    %4 = index.minu %2, %idx7_1
    memref.store %arg0, %alloc[%4] : memref<8xi8>
    %cst_2 = arith.constant dense<[127, 13, 1, -128, -1]> : tensor<5xi8>
    %inserted_slice = tensor.insert_slice %cst_2 into %cst[3] [5] [1] : tensor<5xi8> into tensor<8xi8>
    %idx7_3 = index.constant 7
    %5 = index.minu %2, %idx7_3
    %extracted = tensor.extract %inserted_slice[%5] : tensor<8xi8>
    %splat = tensor.splat %arg0 : tensor<2x2x4x1x1xi8>
    %cst_4 = arith.constant dense<[[[[[0, 3, 6]]], [[[9, 12, 15]]], [[[18, 21, 24]]], [[[27, 30, 33]]]], [[[[36, 39, 42]]], [[[45, 48, 51]]], [[[54, 57, 60]]], [[[63, 66, 69]]]]]> : tensor<2x4x1x1x3xi8>
    %splat_5 = tensor.splat %extracted : tensor<2x1x1x1x1x3xi8>
    %6 = linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<1> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%splat, %cst_4 : tensor<2x2x4x1x1xi8>, tensor<2x4x1x1x3xi8>) outs(%splat_5 : tensor<2x1x1x1x1x3xi8>) -> tensor<2x1x1x1x1x3xi8>
    %cst_6 = arith.constant dense<[10, -17, 2, 13, 2, 15, 16, 17]> : tensor<8xi8>
    %7 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel"]} ins(%cast_0, %cst_6 : tensor<8xi8>, tensor<8xi8>) outs(%cast : tensor<8xi8>) {
    ^bb0(%in: i8, %in_18: i8, %out: i8):
      %16 = index.mul %5, %5
      %17 = arith.index_cast %16 : index to i8
      %18 = arith.addi %17, %in_18 : i8
      %19 = arith.addi %18, %in : i8
      linalg.yield %19 : i8
    } -> tensor<8xi8>
    %cst_7 = arith.constant dense<1> : tensor<8xi8>
    %splat_8 = tensor.splat %arg3 : tensor<4x2x1xi1>
    %cst_9 = arith.constant dense<[false, true]> : tensor<2xi1>
    %idx1_10 = index.constant 1
    %inserted = tensor.insert %arg3 into %cst_9[%idx1_10] : tensor<2xi1>
    %from_elements = tensor.from_elements %arg0, %arg0, %arg0, %extracted : tensor<4x1x1xi8>
    %8 = linalg.pooling_nwc_max_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%splat_8, %inserted : tensor<4x2x1xi1>, tensor<2xi1>) outs(%from_elements : tensor<4x1x1xi8>) -> tensor<4x1x1xi8>
    %cast_11 = tensor.cast %from_elements : tensor<4x1x1xi8> to tensor<4x1x1xi8>
    %collapsed = tensor.collapse_shape %cast_11 [[0], [1, 2]] : tensor<4x1x1xi8> into tensor<4x1xi8>
    %cst_12 = arith.constant dense<10> : vector<4x2xi8>
    %9:8 = vector.to_elements %cst_12 : vector<4x2xi8>
    %10 = vector.from_elements %9#0, %9#1, %9#2, %9#3, %9#4, %9#5, %9#6, %9#7 : vector<4x2xi8>
    %11 = vector.extract %10[0, 1] : i8 from vector<4x2xi8>
    %alloc_13 = memref.alloc() : memref<2xi8>
    %12 = memref.get_global @m7 : memref<2xi8>
    memref.copy %12, %alloc_13 : memref<2xi8> to memref<2xi8>
    %idx2 = index.constant 2
    %13 = arith.remui %2, %idx2 : index
    memref.store %11, %alloc_13[%13] : memref<2xi8>
    %alloc_14 = memref.alloc() : memref<i8>
    memref.store %9#2, %alloc_14[] : memref<i8>
    linalg.generic {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction"]} ins(%alloc_13, %alloc_13 : memref<2xi8>, memref<2xi8>) outs(%alloc_14 : memref<i8>) {
    ^bb0(%in: i8, %in_18: i8, %out: i8):
      %16 = linalg.index 0 : index
      %17 = arith.index_cast %16 : index to i8
      %18 = math.ctlz %17 : i8
      %19 = arith.xori %18, %in_18 : i8
      %20 = arith.addi %19, %in : i8
      %21 = arith.maxsi %20, %out : i8
      linalg.yield %21 : i8
    }
    %cst_15 = arith.constant dense<[1, 4, 7, 10, 13, 16, 19, 22]> : tensor<8xi8>
    %alloc_16 = memref.alloc() : memref<1x2xi8>
    %14 = memref.get_global @m8 : memref<1x2xi8>
    memref.copy %14, %alloc_16 : memref<1x2xi8> to memref<1x2xi8>
    linalg.broadcast ins(%alloc_13 : memref<2xi8>) outs(%alloc_16 : memref<1x2xi8>) dimensions = [0] 
    %cast_17 = tensor.cast %cst : tensor<8xi8> to tensor<?xi8>
    %idx8 = index.constant 8
    %expanded = tensor.expand_shape %cast_17 [[0, 1]] output_shape [1, %idx8] : tensor<?xi8> into tensor<1x?xi8>
    %15 = arith.addi %cst_15, %inserted_slice : tensor<8xi8>
    return %expanded, %alloc_16, %15, %alloc_14, %collapsed, %8, %cst_7, %7, %6, %alloc : tensor<1x?xi8>, memref<1x2xi8>, tensor<8xi8>, memref<i8>, tensor<4x1xi8>, tensor<4x1x1xi8>, tensor<8xi8>, tensor<8xi8>, tensor<2x1x1x1x1x3xi8>, memref<8xi8>
  }
}
