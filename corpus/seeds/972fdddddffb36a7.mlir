#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<()[s0, s1] -> (s0 + s1)>
#map3 = affine_map<(d0) -> ()>
#map4 = affine_map<(d0)[s0] -> (-(d0 floordiv 4) + s0 floordiv 4 + d0 + s0)>
#map5 = affine_map<(d0) -> (d0 * 2)>
module {
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<8xi8>, %arg3: memref<8xi8>) -> (index, tensor<3xi8>, tensor<3xi8>, vector<8xi8>, vector<8xi8>, tensor<8xi1>, tensor<3x4xindex>, tensor<2x3xi8>, tensor<2x3xi8>) {
    %idx8 = index.constant 8
    %0 = index.shl %arg1, %idx8
    %idx63 = index.constant 63
    %1 = index.shl %0, %idx63
    %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2xi8>
    %c2_i8 = arith.constant 2 : i8
    %from_elements_0 = tensor.from_elements %arg0, %arg0, %c2_i8, %arg0, %arg0, %arg0 : tensor<2x3xi8>
    %2 = tensor.empty() : tensor<2x3xi8>
    %broadcasted = linalg.broadcast ins(%from_elements : tensor<2xi8>) outs(%2 : tensor<2x3xi8>) dimensions = [1] 
    %3 = index.sub %1, %arg1
    %alloc = memref.alloc() : memref<8xi8>
    memref.copy %arg3, %alloc : memref<8xi8> to memref<8xi8>
    %idx8_1 = index.constant 8
    %4 = arith.remui %3, %idx8_1 : index
    memref.store %arg0, %alloc[%4] : memref<8xi8>
    %idx6 = index.constant 6
    memref.store %arg0, %alloc[%idx6] : memref<8xi8>
    %c4_i8 = arith.constant 4 : i8
    memref.store %c4_i8, %alloc[%idx6] : memref<8xi8>
    %5 = memref.load %alloc[%idx6] : memref<8xi8>
    %splat = tensor.splat %arg1 : tensor<2xindex>
    %cst = arith.constant dense<[-1, 11]> : tensor<2xindex>
    %cst_2 = arith.constant dense<[-3, 0]> : tensor<2xindex>
    %6 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel"]} ins(%splat, %splat, %cst : tensor<2xindex>, tensor<2xindex>, tensor<2xindex>) outs(%cst_2 : tensor<2xindex>) {
    ^bb0(%in: index, %in_15: index, %in_16: index, %out: index):
      %25 = index.maxs %4, %in_16
      %26 = index.xor %25, %in_15
      %27 = index.xor %26, %in
      linalg.yield %27 : index
    } -> tensor<2xindex>
    %idx0 = index.constant 0
    %extracted = tensor.extract %6[%idx0] : tensor<2xindex>
    %alloc_3 = memref.alloc() : memref<8xi8>
    memref.copy %alloc, %alloc_3 : memref<8xi8> to memref<8xi8>
    memref.store %5, %alloc_3[%4] : memref<8xi8>
    %alloc_4 = memref.alloc() : memref<8xi8>
    memref.copy %arg2, %alloc_4 : memref<8xi8> to memref<8xi8>
    %idx1 = index.constant 1
    memref.store %arg0, %alloc_4[%idx1] : memref<8xi8>
    linalg.mul ins(%alloc_3, %alloc_4 : memref<8xi8>, memref<8xi8>) outs(%arg3 : memref<8xi8>)
    %cst_5 = arith.constant dense<[[-3, -4, -5, -6], [-7, -8, -9, -10], [-11, -12, -13, -14]]> : tensor<3x4xindex>
    %cst_6 = arith.constant dense<[[0, 1, 2, 3], [4, -1400409170821575336, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xindex>
    %7 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%cst_5 : tensor<3x4xindex>) outs(%cst_6 : tensor<3x4xindex>) {
    ^bb0(%in: index, %out: index):
      %25 = index.add %in, %extracted
      linalg.yield %25 : index
    } -> tensor<3x4xindex>
    linalg.fill ins(%arg0 : i8) outs(%arg3 : memref<8xi8>)
    %8 = index.mul %4, %4
    %splat_7 = tensor.splat %5 : tensor<8xi8>
    %cst_8 = arith.constant dense<[-3, 3, 3, 6, -89, 12, 2, -2]> : tensor<8xi8>
    %9 = arith.cmpi ule, %splat_7, %cst_8 : tensor<8xi8>
    %alloc_9 = memref.alloc() : memref<8xi8>
    memref.copy %alloc, %alloc_9 : memref<8xi8> to memref<8xi8>
    memref.copy %alloc_9, %arg3 : memref<8xi8> to memref<8xi8>
    %10 = vector.broadcast %5 : i8 to vector<8xi8>
    %11:8 = vector.to_elements %10 : vector<8xi8>
    %12 = vector.from_elements %11#0, %11#1, %11#2, %11#3, %11#4, %11#5, %11#6, %11#7 : vector<8xi8>
    %13 = vector.shape_cast %12 : vector<8xi8> to vector<8xi8>
    %alloc_10 = memref.alloc() : memref<8xi8>
    memref.copy %arg3, %alloc_10 : memref<8xi8> to memref<8xi8>
    %idx0_11 = index.constant 0
    %cst_12 = arith.constant dense<[5, 11, 12, 13, 2, 15, 16, 17]> : vector<8xindex>
    %cst_13 = arith.constant dense<8> : vector<8xindex>
    %14 = arith.remui %cst_12, %cst_13 : vector<8xindex>
    %idx10 = index.constant 10
    %15 = index.and %8, %idx10
    %idx-1 = index.constant -1
    %16 = index.add %15, %idx-1
    %17 = vector.create_mask %16 : vector<8xi1>
    %18 = vector.broadcast %5 : i8 to vector<8xi8>
    %19 = vector.gather %alloc_10[%idx0_11] [%14], %17, %18 : memref<8xi8>, vector<8xindex>, vector<8xi1>, vector<8xi8> into vector<8xi8>
    %splat_14 = tensor.splat %arg0 : tensor<3xi8>
    %20 = tensor.empty() : tensor<3xi8>
    %21 = linalg.fill ins(%arg0 : i8) outs(%20 : tensor<3xi8>) -> tensor<3xi8>
    %idx31 = index.constant 31
    %22 = index.and %extracted, %idx31
    %idx12 = index.constant 12
    %23 = index.sub %22, %idx12
    %24 = affine.apply #map2()[%23, %16]
    return %24, %21, %splat_14, %19, %13, %9, %7, %broadcasted, %from_elements_0 : index, tensor<3xi8>, tensor<3xi8>, vector<8xi8>, vector<8xi8>, tensor<8xi1>, tensor<3x4xindex>, tensor<2x3xi8>, tensor<2x3xi8>
  }
  memref.global "private" constant @m2 : memref<4x4xi8> = dense<[[0, 1, 2, 3], [116, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]]>
  memref.global "private" constant @m3 : memref<8xi8> = dense<3>
  memref.global "private" constant @m4 : memref<4x1x4xi8> = dense<[[[115, -4, -5, 2]], [[-7, -8, -9, -10]], [[-11, -12, -13, -14]], [[-15, 0, -17, 5]]]>
  memref.global "private" constant @m5 : memref<3xindex> = dense<64>
  util.func public @f1(%arg0: i8, %arg1: index, %arg2: tensor<8xindex>, %arg3: tensor<8xindex>) -> (memref<i8>, memref<4x1x4xi8>, tensor<4x2xi8>, tensor<4x2xi8>, index, i8, vector<8xi8>, memref<16xi8>, tensor<4xi8>) attributes {inlining_policy = #util.inline.never} {
    %cst = arith.constant dense<[1, 5, 3, 4]> : tensor<4xi8>
    %idx2 = index.constant 2
    %inserted = tensor.insert %arg0 into %cst[%idx2] : tensor<4xi8>
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map3, #map, #map], iterator_types = ["parallel"]} ins(%inserted, %inserted, %arg0 : tensor<4xi8>, tensor<4xi8>, i8) outs(%inserted, %inserted : tensor<4xi8>, tensor<4xi8>) {
    ^bb0(%in: i8, %in_14: i8, %in_15: i8, %out: i8, %out_16: i8):
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %14 = index.cmp sge(%arg1, %idx-9223372036854775808)
      %idx1_17 = index.constant 1
      %15 = index.cmp ne(%arg1, %idx1_17)
      %idx63 = index.constant 63
      %16 = index.minu %arg1, %idx63
      %17 = index.shrs %arg1, %16
      %18 = arith.index_cast %17 : index to i8
      %19 = arith.extsi %15 : i1 to i8
      %20 = arith.extsi %14 : i1 to i8
      %21 = arith.addi %20, %19 : i8
      %22 = arith.xori %21, %18 : i8
      %23 = arith.addi %22, %in_15 : i8
      %24 = arith.addi %23, %in_14 : i8
      %25 = arith.xori %24, %in : i8
      linalg.yield %25, %arg0 : i8, i8
    } -> (tensor<4xi8>, tensor<4xi8>)
    %alloc = memref.alloc() : memref<4x4xi8>
    %1 = memref.get_global @m2 : memref<4x4xi8>
    memref.copy %1, %alloc : memref<4x4xi8> to memref<4x4xi8>
    %idx1 = index.constant 1
    %idx2_0 = index.constant 2
    memref.store %arg0, %alloc[%idx1, %idx2_0] : memref<4x4xi8>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<4x4xi8> into memref<16xi8>
    %idx2_1 = index.constant 2
    %idx3 = index.constant 3
    %2 = index.and %arg1, %idx3
    %c1_i8 = arith.constant 1 : i8
    memref.store %c1_i8, %alloc[%idx2_1, %2] : memref<4x4xi8>
    memref.store %arg0, %alloc[%idx2_1, %2] : memref<4x4xi8>
    %cst_2 = arith.constant dense<0> : vector<8xi8>
    %3 = vector.shape_cast %cst_2 : vector<8xi8> to vector<8xi8>
    %4 = vector.transpose %3, [0] : vector<8xi8> to vector<8xi8>
    %5 = memref.load %alloc[%idx2_1, %2] : memref<4x4xi8>
    %alloc_3 = memref.alloc() : memref<4x4xi8>
    memref.copy %alloc, %alloc_3 : memref<4x4xi8> to memref<4x4xi8>
    linalg.transpose ins(%alloc : memref<4x4xi8>) outs(%alloc_3 : memref<4x4xi8>) permutation = [0, 1] 
    %extracted = tensor.extract %0#1[%2] : tensor<4xi8>
    %6 = affine.apply #map4(%2)[%2]
    %7 = affine.apply #map5(%6)
    %alloc_4 = memref.alloc() : memref<8xi8>
    %8 = memref.get_global @m3 : memref<8xi8>
    memref.copy %8, %alloc_4 : memref<8xi8> to memref<8xi8>
    %idx0 = index.constant 0
    memref.store %extracted, %alloc_4[%idx0] : memref<8xi8>
    memref.store %arg0, %alloc_4[%6] : memref<8xi8>
    %9 = memref.load %alloc_4[%2] : memref<8xi8>
    memref.dealloc %alloc_4 : memref<8xi8>
    %cst_5 = arith.constant dense<1> : tensor<i8>
    %cst_6 = arith.constant dense<[[1, 2], [3, 4], [5, 6], [7, 8]]> : tensor<4x2xi8>
    %idx3_7 = index.constant 3
    %idx1_8 = index.constant 1
    %10 = index.and %2, %idx1_8
    %inserted_9 = tensor.insert %9 into %cst_6[%idx3_7, %10] : tensor<4x2xi8>
    %11 = tensor.empty() : tensor<4x2xi8>
    %broadcasted = linalg.broadcast ins(%cst_5 : tensor<i8>) outs(%11 : tensor<4x2xi8>) dimensions = [0, 1] 
    %alloc_10 = memref.alloc() : memref<4x1x4xi8>
    %12 = memref.get_global @m4 : memref<4x1x4xi8>
    memref.copy %12, %alloc_10 : memref<4x1x4xi8> to memref<4x1x4xi8>
    linalg.broadcast ins(%alloc_3 : memref<4x4xi8>) outs(%alloc_10 : memref<4x1x4xi8>) dimensions = [1] 
    %alloc_11 = memref.alloc() : memref<3xindex>
    %13 = memref.get_global @m5 : memref<3xindex>
    memref.copy %13, %alloc_11 : memref<3xindex> to memref<3xindex>
    %alloc_12 = memref.alloc() : memref<3xindex>
    memref.copy %alloc_11, %alloc_12 : memref<3xindex> to memref<3xindex>
    %alloc_13 = memref.alloc() : memref<i8>
    memref.store %arg0, %alloc_13[] : memref<i8>
    linalg.generic {indexing_maps = [#map, #map, #map3], iterator_types = ["reduction"]} ins(%alloc_11, %alloc_12 : memref<3xindex>, memref<3xindex>) outs(%alloc_13 : memref<i8>) {
    ^bb0(%in: index, %in_14: index, %out: i8):
      %14 = index.mul %in, %10
      %15 = arith.index_cast %14 : index to i8
      %16 = arith.index_cast %in_14 : index to i8
      %17 = arith.xori %16, %15 : i8
      %18 = arith.maxsi %17, %out : i8
      linalg.yield %18 : i8
    }
    util.return %alloc_13, %alloc_10, %broadcasted, %inserted_9, %7, %5, %4, %collapse_shape, %0#0 : memref<i8>, memref<4x1x4xi8>, tensor<4x2xi8>, tensor<4x2xi8>, index, i8, vector<8xi8>, memref<16xi8>, tensor<4xi8>
  }
}
