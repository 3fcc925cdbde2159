#map = affine_map<(d0)[s0] -> (-(d0 mod s0))>
#map1 = affine_map<(d0)[s0] -> (d0 + s0)>
#map2 = affine_map<()[s0] -> (s0 * 3)>
#map3 = affine_map<(d0)[s0] -> (d0 mod 4 - (s0 + 7) + (d0 + s0) * 2 + 4)>
#map4 = affine_map<()[s0] -> (s0 floordiv 4)>
#map5 = affine_map<(d0, d1)[s0] -> ((d0 + d1 + d1 + 4) mod 8 + 1)>
#map6 = affine_map<()[s0] -> (s0 floordiv 3)>
#map7 = affine_map<(d0) -> (0)>
#map8 = affine_map<(d0) -> (d0)>
#map9 = affine_map<(d0, d1)[s0] -> ((d0 floordiv s0) * 4, d1)>
module {
  memref.global "private" constant @m1 : memref<2x2x3x2xi8> = dense<[[[[0, 3], [6, 9], [12, 15]], [[18, 21], [24, 27], [30, 33]]], [[[36, 39], [42, 45], [48, 51]], [[54, 57], [60, 63], [66, 69]]]]>
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<5xi8, strided<[1], offset: 3>>) -> (index, tensor<2x2x4x1x1xi8>, vector<3xi8>, memref<i8>, memref<index>, memref<2x2x3x2xi8>, tensor<1x1x?xi8>) {
    %splat = tensor.splat %arg0 : tensor<1x2xi8>
    %cst = arith.constant dense<[[[1, 2, 3, 4], [5, 6, 7, 8]]]> : tensor<1x2x4xi8>
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %0 = arith.remui %arg1, %idx2 : index
    %idx1 = index.constant 1
    %inserted = tensor.insert %arg0 into %cst[%idx0, %0, %idx1] : tensor<1x2x4xi8>
    %cst_0 = arith.constant dense<[[1, 4, 7, 10]]> : tensor<1x4xi8>
    %1 = linalg.batch_vecmat ins(%splat, %inserted : tensor<1x2xi8>, tensor<1x2x4xi8>) outs(%cst_0 : tensor<1x4xi8>) -> tensor<1x4xi8>
    %idx8294874865699605016 = index.constant 8294874865699605016
    %2 = index.divs %0, %idx8294874865699605016
    %cast = tensor.cast %1 : tensor<1x4xi8> to tensor<1x?xi8>
    %idx4 = index.constant 4
    %expanded = tensor.expand_shape %cast [[0, 1], [2]] output_shape [1, 1, %idx4] : tensor<1x?xi8> into tensor<1x1x?xi8>
    %3 = index.mul %2, %arg1
    %cst_1 = arith.constant dense<[[[true, true, false, true]]]> : tensor<1x1x4xi1>
    %true = arith.constant true
    %idx0_2 = index.constant 0
    %idx0_3 = index.constant 0
    %idx1_4 = index.constant 1
    %inserted_5 = tensor.insert %true into %cst_1[%idx0_2, %idx0_3, %idx1_4] : tensor<1x1x4xi1>
    %cast_6 = tensor.cast %inserted_5 : tensor<1x1x4xi1> to tensor<1x1x?xi1>
    %4 = arith.select %cast_6, %expanded, %expanded : tensor<1x1x?xi1>, tensor<1x1x?xi8>
    %alloc = memref.alloc() : memref<2x2x3x2xi8>
    %5 = memref.get_global @m1 : memref<2x2x3x2xi8>
    memref.copy %5, %alloc : memref<2x2x3x2xi8> to memref<2x2x3x2xi8>
    %idx2_7 = index.constant 2
    %6 = arith.remui %3, %idx2_7 : index
    %idx1_8 = index.constant 1
    %idx0_9 = index.constant 0
    memref.store %arg0, %alloc[%6, %idx1_8, %6, %idx0_9] : memref<2x2x3x2xi8>
    %alloc_10 = memref.alloc() : memref<1x1xi8>
    %idx0_11 = index.constant 0
    %idx0_12 = index.constant 0
    memref.store %arg0, %alloc_10[%idx0_11, %idx0_12] : memref<1x1xi8>
    %alloc_13 = memref.alloc() : memref<2x2x3x2xi8>
    memref.copy %alloc, %alloc_13 : memref<2x2x3x2xi8> to memref<2x2x3x2xi8>
    linalg.pooling_nhwc_sum {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%alloc, %alloc_10 : memref<2x2x3x2xi8>, memref<1x1xi8>) outs(%alloc_13 : memref<2x2x3x2xi8>)
    %alloc_14 = memref.alloc() : memref<1x1xindex>
    %idx0_15 = index.constant 0
    %idx0_16 = index.constant 0
    memref.store %6, %alloc_14[%idx0_15, %idx0_16] : memref<1x1xindex>
    %collapse_shape = memref.collapse_shape %alloc_14 [] : memref<1x1xindex> into memref<index>
    %alloc_17 = memref.alloc() : memref<i8>
    memref.store %arg0, %alloc_17[] : memref<i8>
    %alloc_18 = memref.alloc() : memref<i8>
    memref.store %arg0, %alloc_18[] : memref<i8>
    linalg.sub ins(%alloc_17, %alloc_17 : memref<i8>, memref<i8>) outs(%alloc_18 : memref<i8>)
    %7 = vector.from_elements %arg0, %arg0, %arg0 : vector<3xi8>
    %8 = vector.broadcast %arg0 : i8 to vector<3xi8>
    %9 = arith.addi %7, %8 : vector<3xi8>
    %10 = index.or %6, %3
    %idx-9223372036854775808 = index.constant -9223372036854775808
    memref.store %idx-9223372036854775808, %collapse_shape[] : memref<index>
    %cst_19 = arith.constant dense<64> : tensor<2x2x5x1x1xi8>
    %idx0_20 = index.constant 0
    %idx1_21 = index.constant 1
    %idx0_22 = index.constant 0
    %idx0_23 = index.constant 0
    %inserted_24 = tensor.insert %arg0 into %cst_19[%idx0_20, %idx1_21, %0, %idx0_22, %idx0_23] : tensor<2x2x5x1x1xi8>
    %from_elements = tensor.from_elements %arg0, %arg0 : tensor<1x2x1x1x1xi8>
    %cst_25 = arith.constant dense<[[[[[-3]], [[0]], [[3]], [[6]]], [[[9]], [[12]], [[15]], [[42]]]], [[[[0]], [[24]], [[127]], [[30]]], [[[33]], [[36]], [[39]], [[42]]]]]> : tensor<2x2x4x1x1xi8>
    %idx0_26 = index.constant 0
    %idx1_27 = index.constant 1
    %11 = index.and %0, %idx1_27
    %idx3 = index.constant 3
    %idx0_28 = index.constant 0
    %idx0_29 = index.constant 0
    %inserted_30 = tensor.insert %arg0 into %cst_25[%idx0_26, %11, %idx3, %idx0_28, %idx0_29] : tensor<2x2x4x1x1xi8>
    %12 = linalg.conv_3d_ndhwc_dhwcf_q {dilations = dense<[2, 1, 1]> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%inserted_24, %from_elements, %arg0, %arg0 : tensor<2x2x5x1x1xi8>, tensor<1x2x1x1x1xi8>, i8, i8) outs(%inserted_30 : tensor<2x2x4x1x1xi8>) -> tensor<2x2x4x1x1xi8>
    %idx7 = index.constant 7
    %13 = index.and %10, %idx7
    %idx1_31 = index.constant 1
    %14 = index.add %13, %idx1_31
    %15 = affine.apply #map(%6)[%14]
    %16 = affine.apply #map1(%15)[%15]
    return %16, %12, %9, %alloc_18, %collapse_shape, %alloc_13, %4 : index, tensor<2x2x4x1x1xi8>, vector<3xi8>, memref<i8>, memref<index>, memref<2x2x3x2xi8>, tensor<1x1x?xi8>
  }
  memref.global "private" constant @m3 : memref<3x3xi8> = dense<1>
  memref.global "private" constant @m4 : memref<3xi8> = dense<64>
  util.func public @f2(%arg0: i8, %arg1: index, %arg2: index) -> (memref<3x3xi8>, vector<2xi8>, index, tensor<2x4xi8>, tensor<1x1x3x1x2x2xi8>, tensor<3xi8>, memref<3xi8>, tensor<3xi8>) {
    %cst = arith.constant dense<5> : vector<8xindex>
    %cst_0 = arith.constant dense<false> : vector<8xi1>
    %0 = vector.mask %cst_0 { vector.reduction <add>, %cst : vector<8xindex> into index } : vector<8xi1> -> index
    %cst_1 = arith.constant dense<-2> : tensor<3xi8>
    %idx2 = index.constant 2
    %inserted = tensor.insert %arg0 into %cst_1[%idx2] : tensor<3xi8>
    %1 = tensor.empty() : tensor<3xi8>
    %2 = linalg.copy ins(%inserted : tensor<3xi8>) outs(%1 : tensor<3xi8>) -> tensor<3xi8>
    %alloc = memref.alloc() : memref<3x3xi8>
    %3 = memref.get_global @m3 : memref<3x3xi8>
    memref.copy %3, %alloc : memref<3x3xi8> to memref<3x3xi8>
    %alloc_2 = memref.alloc() : memref<3xi8>
    %4 = memref.get_global @m4 : memref<3xi8>
    memref.copy %4, %alloc_2 : memref<3xi8> to memref<3xi8>
    %alloc_3 = memref.alloc() : memref<3xi8>
    memref.copy %alloc_2, %alloc_3 : memref<3xi8> to memref<3xi8>
    linalg.matvec ins(%alloc, %alloc_2 : memref<3x3xi8>, memref<3xi8>) outs(%alloc_3 : memref<3xi8>)
    %idx1 = index.constant 1
    %5 = affine.apply #map2()[%idx1]
    %6 = affine.apply #map3(%5)[%5]
    %7 = affine.apply #map4()[%6]
    %idx31 = index.constant 31
    %8 = index.and %0, %idx31
    %idx12 = index.constant 12
    %9 = index.sub %8, %idx12
    %10 = affine.apply #map5(%6, %9)[%7]
    %11 = affine.apply #map6()[%10]
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %12 = index.ceildivs %11, %idx-9223372036854775808
    %idx9223372036854775807 = index.constant 9223372036854775807
    %13 = index.ceildivs %12, %idx9223372036854775807
    %alloc_4 = memref.alloc() : memref<1xi8>
    %idx0 = index.constant 0
    memref.store %arg0, %alloc_4[%idx0] : memref<1xi8>
    %idx0_5 = index.constant 0
    %14 = vector.transfer_read %alloc_4[%idx0_5], %arg0 {in_bounds = [true], permutation_map = #map7} : memref<1xi8>, vector<2xi8>
    %15 = linalg.generic {indexing_maps = [#map8], iterator_types = ["parallel"]} outs(%2 : tensor<3xi8>) {
    ^bb0(%out: i8):
      %c1_i8 = arith.constant 1 : i8
      linalg.yield %c1_i8 : i8
    } -> tensor<3xi8>
    %cst_6 = arith.constant dense<1> : tensor<1x2x6x1x2xi8>
    %cst_7 = arith.constant dense<-1> : tensor<2x2x1x2x2xi8>
    %cst_8 = arith.constant dense<[[[[[[1, 2], [3, 4]]], [[[5, 6], [7, 8]]], [[[9, 10], [11, 12]]]]]]> : tensor<1x1x3x1x2x2xi8>
    %16 = linalg.depthwise_conv_3d_ndhwc_dhwcm {dilations = dense<[1, 1, 2]> : tensor<3xi64>, strides = dense<[1, 2, 1]> : tensor<3xi64>} ins(%cst_6, %cst_7 : tensor<1x2x6x1x2xi8>, tensor<2x2x1x2x2xi8>) outs(%cst_8 : tensor<1x1x3x1x2x2xi8>) -> tensor<1x1x3x1x2x2xi8>
    %cst_9 = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi8>
    %expanded = tensor.expand_shape %cst_9 [[0, 1]] output_shape [2, 4] : tensor<8xi8> into tensor<2x4xi8>
    %idx7 = index.constant 7
    %17 = index.and %13, %idx7
    %idx1_10 = index.constant 1
    %18 = index.add %17, %idx1_10
    %19 = affine.max #map9(%5, %7)[%18]
    %idx0_11 = index.constant 0
    %20 = index.cmp sgt(%arg2, %idx0_11)
    %21 = scf.if %20 -> (index) {
      %24 = index.floordivs %19, %arg2
      scf.yield %24 : index
    } else {
      %idx-2 = index.constant -2
      scf.yield %idx-2 : index
    }
    %cst_12 = arith.constant dense<1> : vector<2xi8>
    %22 = arith.addi %14, %cst_12 : vector<2xi8>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<3x3xi8> into memref<9xi8>
    %expand_shape = memref.expand_shape %collapse_shape [[0, 1]] output_shape [3, 3] : memref<9xi8> into memref<3x3xi8>
    %idx0_13 = index.constant 0
    %idx0_14 = index.constant 0
    %idx3 = index.constant 3
    %23 = vector.create_mask %idx3 : vector<3xi1>
    %cst_15 = arith.constant dense<[-7, 0, -9]> : vector<3xi8>
    vector.maskedstore %expand_shape[%idx0_13, %idx0_14], %23, %cst_15 : memref<3x3xi8>, vector<3xi1>, vector<3xi8>
    util.return %expand_shape, %22, %21, %expanded, %16, %15, %alloc_3, %inserted : memref<3x3xi8>, vector<2xi8>, index, tensor<2x4xi8>, tensor<1x1x3x1x2x2xi8>, tensor<3xi8>, memref<3xi8>, tensor<3xi8>
  }
}
