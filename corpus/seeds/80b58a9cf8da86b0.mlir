#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (0)>
#map2 = affine_map<(d0) -> ()>
#map3 = affine_map<()[s0] -> (((s0 mod 16) * 3) ceildiv 6 + 7)>
#map4 = affine_map<()[s0] -> ((s0 floordiv 4) mod 3)>
module {
  func.func private @e1(index) -> i8 attributes {no_inline}
  memref.global "private" constant @m2 : memref<3x3xi8> = dense<[[-3, -2, -1], [0, 1, 2], [3, 4, 5]]>
  memref.global "private" constant @m3 : memref<4xi8> = dense<[1, 2, 3, 4]>
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<8xi8>, %arg3: memref<8xi8>) -> (memref<i8>, vector<2x2x2xindex>, memref<9xi8>, tensor<?xi8>, tensor<2xi8>, index, vector<2x1xi8>, memref<8xi8>, vector<6xi8>, tensor<2x3xi8>) {
    %idx8 = index.constant 8
    %0 = index.shl %arg1, %idx8
    %idx63 = index.constant 63
    %1 = index.shl %0, %idx63
    %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2xi8>
    %cst = arith.constant dense<[[0, 11, 0], [13, 0, 0]]> : tensor<2x3xi8>
    %broadcasted = linalg.broadcast ins(%from_elements : tensor<2xi8>) outs(%cst : tensor<2x3xi8>) dimensions = [1] 
    %alloc = memref.alloc() : memref<8xi8>
    memref.copy %arg3, %alloc : memref<8xi8> to memref<8xi8>
    %idx7 = index.constant 7
    %2 = index.minu %1, %idx7
    memref.store %arg0, %alloc[%2] : memref<8xi8>
    %idx5 = index.constant 5
    %3 = arith.remui %2, %idx5 : index
    %4 = vector.from_elements %1, %1, %0, %1, %arg1, %1 : vector<6xindex>
    %cst_0 = arith.constant dense<4> : vector<6xindex>
    %5 = arith.remui %4, %cst_0 : vector<6xindex>
    %idx1 = index.constant 1
    %6 = vector.create_mask %idx1 : vector<6xi1>
    %cst_1 = arith.constant dense<[-3, -2, -1, 0, 1, 31]> : vector<6xi8>
    %7 = vector.gather %alloc[%3] [%5], %6, %cst_1 : memref<8xi8>, vector<6xindex>, vector<6xi1>, vector<6xi8> into vector<6xi8>
    %alloc_2 = memref.alloc() : memref<8xi8>
    memref.copy %arg2, %alloc_2 : memref<8xi8> to memref<8xi8>
    %cst_3 = arith.constant dense<[[127, 4]]> : vector<1x2xi8>
    %8 = vector.transpose %cst_3, [1, 0] : vector<1x2xi8> to vector<2x1xi8>
    %9 = index.maxu %arg1, %3
    %cst_4 = arith.constant dense<7> : tensor<2xi8>
    %idx1_5 = index.constant 1
    %10 = index.minu %1, %idx1_5
    %inserted = tensor.insert %arg0 into %cst_4[%10] : tensor<2xi8>
    %cst_6 = arith.constant dense<0> : tensor<2xi8>
    %11:2 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel"]} ins(%from_elements, %from_elements : tensor<2xi8>, tensor<2xi8>) outs(%inserted, %cst_6 : tensor<2xi8>, tensor<2xi8>) {
    ^bb0(%in: i8, %in_11: i8, %out: i8, %out_12: i8):
      %19 = arith.xori %in_11, %in : i8
      %20 = index.sizeof
      %21 = arith.index_cast %20 : index to i8
      linalg.yield %19, %21 : i8, i8
    } -> (tensor<2xi8>, tensor<2xi8>)
    %12 = affine.apply #map1(%10)
    %13 = index.sub %1, %12
    %14 = call @e1(%13) : (index) -> i8
    %cast = tensor.cast %11#1 : tensor<2xi8> to tensor<?xi8>
    %alloc_7 = memref.alloc() : memref<3x3xi8>
    %15 = memref.get_global @m2 : memref<3x3xi8>
    memref.copy %15, %alloc_7 : memref<3x3xi8> to memref<3x3xi8>
    %collapse_shape = memref.collapse_shape %alloc_7 [[0, 1]] : memref<3x3xi8> into memref<9xi8>
    %cst_8 = arith.constant dense<8> : vector<8xindex>
    %16 = vector.insert %10, %cst_8 [0] : index into vector<8xindex>
    %17 = vector.shape_cast %16 : vector<8xindex> to vector<2x2x2xindex>
    %alloc_9 = memref.alloc() : memref<4xi8>
    %18 = memref.get_global @m3 : memref<4xi8>
    memref.copy %18, %alloc_9 : memref<4xi8> to memref<4xi8>
    %alloc_10 = memref.alloc() : memref<i8>
    memref.store %14, %alloc_10[] : memref<i8>
    linalg.generic {indexing_maps = [#map, #map, #map2], iterator_types = ["reduction"]} ins(%alloc_9, %alloc_9 : memref<4xi8>, memref<4xi8>) outs(%alloc_10 : memref<i8>) {
    ^bb0(%in: i8, %in_11: i8, %out: i8):
      %19 = index.sub %13, %1
      %20 = arith.index_cast %19 : index to i8
      %21 = arith.xori %20, %in_11 : i8
      %22 = arith.addi %21, %in : i8
      %23 = arith.addi %22, %out : i8
      linalg.yield %23 : i8
    }
    linalg.generic {indexing_maps = [#map, #map2], iterator_types = ["reduction"]} ins(%alloc : memref<8xi8>) outs(%alloc_10 : memref<i8>) {
    ^bb0(%in: i8, %out: i8):
      %19 = index.casts %in : i8 to index
      %20 = arith.index_cast %19 : index to i8
      %21 = arith.addi %20, %out : i8
      linalg.yield %21 : i8
    }
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%collapse_shape : memref<9xi8>) {
    ^bb0(%out: i8):
      %19 = linalg.index 0 : index
      %20 = arith.index_cast %19 : index to i8
      %idx63_11 = index.constant 63
      %21 = index.minu %13, %idx63_11
      %22 = index.shrs %13, %21
      %23 = index.cmp ule(%22, %13)
      %24 = index.castu %13 : index to i8
      %25 = index.casts %24 : i8 to index
      %26 = arith.index_cast %25 : index to i8
      %27 = arith.extsi %23 : i1 to i8
      %28 = arith.xori %27, %26 : i8
      %29 = arith.xori %28, %20 : i8
      linalg.yield %29 : i8
    }
    return %alloc_10, %17, %collapse_shape, %cast, %11#0, %9, %8, %alloc_2, %7, %broadcasted : memref<i8>, vector<2x2x2xindex>, memref<9xi8>, tensor<?xi8>, tensor<2xi8>, index, vector<2x1xi8>, memref<8xi8>, vector<6xi8>, tensor<2x3xi8>
  }
  memref.global "private" constant @m5 : memref<4xindex> = dense<[2, 3, -1, -1]>
  memref.global "private" constant @m6 : memref<2xi8> = dense<[1, 0]>
  util.func public @f4(%arg0: i8, %arg1: index, %arg2: tensor<8xi8>, %arg3: vector<8xindex>, %arg4: memref<8xindex>) -> (tensor<8xi8>, memref<2xi8>, index, tensor<1x4xindex>, tensor<1x4xindex>, i8, vector<1x8xindex>, tensor<1x1x1x3x1xi8>, i1, vector<2xindex>, tensor<8xi8>) {
    %idx-2 = index.constant -2
    %0 = index.sub %arg1, %idx-2
    %idx0 = index.constant 0
    %extracted = tensor.extract %arg2[%idx0] : tensor<8xi8>
    %cst = arith.constant dense<8> : tensor<1xindex>
    %reshape = tensor.reshape %arg2(%cst) : (tensor<8xi8>, tensor<1xindex>) -> tensor<8xi8>
    %idx0_0 = index.constant 0
    %1 = index.cmp sgt(%0, %idx0_0)
    %2 = scf.if %1 -> (index) {
      %17 = index.divs %0, %0
      scf.yield %17 : index
    } else {
      scf.yield %0 : index
    }
    %cast = tensor.cast %reshape : tensor<8xi8> to tensor<8xi8>
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %3 = index.mul %0, %idx-9223372036854775808
    %idx9223372036854775807 = index.constant 9223372036854775807
    %4 = index.mul %3, %idx9223372036854775807
    %5 = affine.apply #map3()[%3]
    %6 = affine.apply #map4()[%5]
    %7 = vector.shuffle %arg3, %arg3 [5, 15] : vector<8xindex>, vector<8xindex>
    %8 = index.cmp ult(%5, %3)
    %9 = vector.from_elements %6, %4, %2, %4, %6, %3, %6, %3 : vector<8xindex>
    %10 = vector.broadcast %9 : vector<8xindex> to vector<3x8xindex>
    %cst_1 = arith.constant dense<[[[[-3, 0, 3], [6, 9, 12], [15, 18, 21], [24, 27, 30], [33, 36, 39]]]]> : tensor<1x1x5x3xi8>
    %cst_2 = arith.constant dense<[[[[10], [0], [12]], [[13], [7], [15]], [[16], [17], [18]]]]> : tensor<1x3x3x1xi8>
    %cst_3 = arith.constant dense<[[[[[0], [-1], [-2]]]]]> : tensor<1x1x1x3x1xi8>
    %idx0_4 = index.constant 0
    %idx0_5 = index.constant 0
    %idx0_6 = index.constant 0
    %idx2 = index.constant 2
    %idx0_7 = index.constant 0
    %inserted = tensor.insert %extracted into %cst_3[%idx0_4, %idx0_5, %idx0_6, %idx2, %idx0_7] : tensor<1x1x1x3x1xi8>
    %11 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%cst_1, %cst_2 : tensor<1x1x5x3xi8>, tensor<1x3x3x1xi8>) outs(%inserted : tensor<1x1x1x3x1xi8>) -> tensor<1x1x1x3x1xi8>
    %12 = vector.extract_strided_slice %10 {offsets = [0], sizes = [1], strides = [1]} : vector<3x8xindex> to vector<1x8xindex>
    %cst_8 = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : vector<8xindex>
    %13:8 = vector.to_elements %12 : vector<1x8xindex>
    %14 = vector.from_elements %13#0, %13#1, %13#2, %13#3, %13#4, %13#5, %13#6, %13#6 : vector<1x8xindex>
    %idx0_9 = index.constant 0
    %idx0_10 = index.constant 0
    %idx2_11 = index.constant 2
    %idx0_12 = index.constant 0
    %extracted_13 = tensor.extract %cst_1[%idx0_9, %idx0_10, %idx2_11, %idx0_12] : tensor<1x1x5x3xi8>
    memref.store %3, %arg4[%6] : memref<8xindex>
    %cst_14 = arith.constant dense<0> : tensor<4xindex>
    %splat = tensor.splat %5 : tensor<1x4xindex>
    %15 = tensor.empty() : tensor<1x4xindex>
    %broadcasted = linalg.broadcast ins(%cst_14 : tensor<4xindex>) outs(%15 : tensor<1x4xindex>) dimensions = [0] 
    %16:3 = memref.alloca_scope  -> (index, memref<2xi8>, tensor<8xi8>) {
      %alloca = memref.alloca() : memref<4xindex>
      %17 = memref.get_global @m5 : memref<4xindex>
      memref.copy %17, %alloca : memref<4xindex> to memref<4xindex>
      %idx1 = index.constant 1
      memref.store %13#6, %alloca[%idx1] : memref<4xindex>
      %expanded = tensor.expand_shape %reshape [[0, 1]] output_shape [4, 2] : tensor<8xi8> into tensor<4x2xi8>
      %collapsed = tensor.collapse_shape %expanded [[0, 1]] : tensor<4x2xi8> into tensor<8xi8>
      %idx3 = index.constant 3
      memref.store %2, %alloca[%idx3] : memref<4xindex>
      %alloc = memref.alloc() : memref<2xi8>
      %18 = memref.get_global @m6 : memref<2xi8>
      memref.copy %18, %alloc : memref<2xi8> to memref<2xi8>
      %alloc_15 = memref.alloc() : memref<2xi8>
      memref.copy %alloc, %alloc_15 : memref<2xi8> to memref<2xi8>
      linalg.sub ins(%alloc, %alloc : memref<2xi8>, memref<2xi8>) outs(%alloc_15 : memref<2xi8>)
      %19 = memref.load %alloca[%6] : memref<4xindex>
      memref.alloca_scope.return %19, %alloc_15, %collapsed : index, memref<2xi8>, tensor<8xi8>
    }
    util.return %16#2, %16#1, %16#0, %broadcasted, %splat, %extracted_13, %14, %11, %8, %7, %cast : tensor<8xi8>, memref<2xi8>, index, tensor<1x4xindex>, tensor<1x4xindex>, i8, vector<1x8xindex>, tensor<1x1x1x3x1xi8>, i1, vector<2xindex>, tensor<8xi8>
  }
}
