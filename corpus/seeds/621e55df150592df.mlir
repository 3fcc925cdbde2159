#map = affine_map<(d0) -> (1, d0)>
#map1 = affine_map<(d0) -> (d0, 1)>
module {
  memref.global "private" constant @m1 : memref<3x4x1x1x2xi8> = dense<8>
  memref.global "private" constant @m2 : memref<1x1x1x2xi8> = dense<[[[[1, 2]]]]>
  util.func public @f0(%arg0: i8, %arg1: index, %arg2: memref<i8>, %arg3: tensor<i8>, %arg4: tensor<i8>) -> (tensor<1x1x2x1x2xi8>, tensor<1x1x1x1x3xi8>, memref<3x4x1x1x2xi8>, memref<1xi8>, tensor<1x1x1x1x2xi8>) {
    %splat = tensor.splat %arg0 : tensor<1x1x3x3x2xi8>
    %cst = arith.constant dense<[[[[0, 1], [2, 3]], [[4, 5], [6, 7]], [[8, 9], [10, 11]]]]> : tensor<1x3x2x2xi8>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = arith.remui %arg1, %c3 : index
    %c1 = arith.constant 1 : index
    %1 = arith.andi %arg1, %c1 : index
    %c0_0 = arith.constant 0 : index
    %inserted = tensor.insert %arg0 into %cst[%c0, %0, %1, %c0_0] : tensor<1x3x2x2xi8>
    %cst_1 = arith.constant dense<[[[[[0, 1]]]]]> : tensor<1x1x1x1x2xi8>
    %2 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 1, 2]> : tensor<3xi64>, strides = dense<[2, 2, 1]> : tensor<3xi64>} ins(%splat, %inserted : tensor<1x1x3x3x2xi8>, tensor<1x3x2x2xi8>) outs(%cst_1 : tensor<1x1x1x1x2xi8>) -> tensor<1x1x1x1x2xi8>
    %expand_shape = memref.expand_shape %arg2 [] output_shape [1] : memref<i8> into memref<1xi8>
    %c42 = arith.constant 42 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<3x4x1x1x2xi8>
    %3 = memref.get_global @m1 : memref<3x4x1x1x2xi8>
    memref.copy %3, %alloc : memref<3x4x1x1x2xi8> to memref<3x4x1x1x2xi8>
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %c1_4 = arith.constant 1 : index
    %4 = arith.andi %c42, %c1_4 : index
    memref.store %arg0, %alloc[%1, %0, %c0_2, %c0_3, %4] : memref<3x4x1x1x2xi8>
    %alloc_5 = memref.alloc() : memref<1x1x1x2xi8>
    %5 = memref.get_global @m2 : memref<1x1x1x2xi8>
    memref.copy %5, %alloc_5 : memref<1x1x1x2xi8> to memref<1x1x1x2xi8>
    %alloc_6 = memref.alloc() : memref<3x4x1x1x2xi8>
    memref.copy %alloc, %alloc_6 : memref<3x4x1x1x2xi8> to memref<3x4x1x1x2xi8>
    linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 2, 1]> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%alloc, %alloc_5 : memref<3x4x1x1x2xi8>, memref<1x1x1x2xi8>) outs(%alloc_6 : memref<3x4x1x1x2xi8>)
    %c0_7 = arith.constant 0 : index
    memref.store %arg0, %expand_shape[%c0_7] : memref<1xi8>
    memref.store %arg0, %expand_shape[%c0_7] : memref<1xi8>
    memref.copy %alloc, %alloc_6 : memref<3x4x1x1x2xi8> to memref<3x4x1x1x2xi8>
    %cst_8 = arith.constant dense<[[[[[0, 1, 2], [3, 4, 5], [6, 7, 8], [9, 10, 11], [12, 13, 14]]]]]> : tensor<1x1x1x5x3xi8>
    %cst_9 = arith.constant dense<[[[[-3, 98, -1], [0, 1, 2], [3, 4, 5]]]]> : tensor<1x1x3x3xi8>
    %splat_10 = tensor.splat %arg0 : tensor<1x1x1x1x3xi8>
    %6 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 2, 2]> : tensor<3xi64>, strides = dense<[1, 2, 1]> : tensor<3xi64>} ins(%cst_8, %cst_9 : tensor<1x1x1x5x3xi8>, tensor<1x1x3x3xi8>) outs(%splat_10 : tensor<1x1x1x1x3xi8>) -> tensor<1x1x1x1x3xi8>
    %alloc_11 = memref.alloc() : memref<3x4x1x1x2xi8>
    memref.copy %alloc_6, %alloc_11 : memref<3x4x1x1x2xi8> to memref<3x4x1x1x2xi8>
    linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[2, 1, 2]> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%alloc_11, %alloc_5 : memref<3x4x1x1x2xi8>, memref<1x1x1x2xi8>) outs(%alloc : memref<3x4x1x1x2xi8>)
    %true = arith.constant true
    %splat_12 = tensor.splat %true : tensor<1x1x7x1x2xi1>
    %cst_13 = arith.constant dense<[[[[false, true]], [[false, true]], [[false, true]]]]> : tensor<1x3x1x2xi1>
    %cst_14 = arith.constant dense<[[[[[0, 1]], [[2, 0]]]]]> : tensor<1x1x2x1x2xi8>
    %7 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 2, 1]> : tensor<3xi64>, strides = dense<2> : tensor<3xi64>} ins(%splat_12, %cst_13 : tensor<1x1x7x1x2xi1>, tensor<1x3x1x2xi1>) outs(%cst_14 : tensor<1x1x2x1x2xi8>) -> tensor<1x1x2x1x2xi8>
    util.return %7, %6, %alloc, %expand_shape, %2 : tensor<1x1x2x1x2xi8>, tensor<1x1x1x1x3xi8>, memref<3x4x1x1x2xi8>, memref<1xi8>, tensor<1x1x1x1x2xi8>
  }
  func.func @f3(%arg0: i8, %arg1: index, %arg2: tensor<i8>, %arg3: memref<i8, strided<[], offset: 2>>) -> (tensor<1x1x1x2x?xi8>, index) {
    %cst = arith.constant dense<43> : tensor<2x1x5x2x1xi8>
    %c15 = arith.constant 15 : index
    %0 = arith.andi %arg1, %c15 : index
    %1 = affine.min #map(%0)
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %inserted = tensor.insert %arg0 into %cst[%1, %c0, %1, %c1, %c0_0] : tensor<2x1x5x2x1xi8>
    %cast = tensor.cast %inserted : tensor<2x1x5x2x1xi8> to tensor<2x?x5x2x1xi8>
    %cst_1 = arith.constant dense<-1> : tensor<1x2x2x1xi8>
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %2 = arith.remui %arg1, %c2 : index
    %c1_3 = arith.constant 1 : index
    %c0_4 = arith.constant 0 : index
    %inserted_5 = tensor.insert %arg0 into %cst_1[%c0_2, %2, %c1_3, %c0_4] : tensor<1x2x2x1xi8>
    %cst_6 = arith.constant dense<-127> : tensor<2x1x3x1x1xi8>
    %3 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[1, 2, 1]> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%cast, %inserted_5 : tensor<2x?x5x2x1xi8>, tensor<1x2x2x1xi8>) outs(%cst_6 : tensor<2x1x3x1x1xi8>) -> tensor<2x1x3x1x1xi8>
    %4 = memref.load %arg3[] : memref<i8, strided<[], offset: 2>>
    %cst_7 = arith.constant dense<0> : tensor<1x3x1x2x4xi8>
    %cst_8 = arith.constant dense<[[[[0, 0, -1, 0]]], [[[1, 2, 3, 4]]]]> : tensor<2x1x1x4xi8>
    %cast_9 = tensor.cast %cst_8 : tensor<2x1x1x4xi8> to tensor<2x1x?x4xi8>
    %cst_10 = arith.constant dense<[[[[[-2, 13, 16, 42], [22, 25, -31, 31]]]]]> : tensor<1x1x1x2x4xi8>
    %c0_11 = arith.constant 0 : index
    %c0_12 = arith.constant 0 : index
    %c0_13 = arith.constant 0 : index
    %c15_14 = arith.constant 15 : index
    %5 = arith.andi %2, %c15_14 : index
    %6 = affine.min #map1(%5)
    %inserted_15 = tensor.insert %4 into %cst_10[%c0_11, %c0_12, %c0_13, %6, %1] : tensor<1x1x1x2x4xi8>
    %cast_16 = tensor.cast %inserted_15 : tensor<1x1x1x2x4xi8> to tensor<1x1x1x2x?xi8>
    %7 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[2, 1, 1]> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%cst_7, %cast_9 : tensor<1x3x1x2x4xi8>, tensor<2x1x?x4xi8>) outs(%cast_16 : tensor<1x1x1x2x?xi8>) -> tensor<1x1x1x2x?xi8>
    %c0_17 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c0_18 = arith.constant 0 : index
    %c3_19 = arith.constant 3 : index
    %c1_20 = arith.constant 1 : index
    %8 = scf.for %arg4 = %c0_18 to %c3_19 step %c1_20 iter_args(%arg5 = %7) -> (tensor<1x1x1x2x?xi8>) {
      %9 = arith.index_cast %arg4 : index to i8
      %extracted_slice = tensor.extract_slice %arg5[0, %c0_17, 0, 0, %6] [1, 1, 1, 2, %c3] [1, 1, 2, 1, 1] : tensor<1x1x1x2x?xi8> to tensor<1x1x1x2x?xi8>
      %10 = arith.addi %extracted_slice, %extracted_slice : tensor<1x1x1x2x?xi8>
      %inserted_slice = tensor.insert_slice %10 into %arg5[0, %c0_17, 0, 0, %6] [1, 1, 1, 2, %c3] [1, 1, 2, 1, 1] : tensor<1x1x1x2x?xi8> into tensor<1x1x1x2x?xi8>
      scf.yield %inserted_slice : tensor<1x1x1x2x?xi8>
    }
    return %8, %1 : tensor<1x1x1x2x?xi8>, index
  }
}
