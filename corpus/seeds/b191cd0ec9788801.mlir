#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
module {
  memref.global "private" constant @m1 : memref<1x4x3xi8> = dense<[[[1, 0, -1], [-2, -3, -4], [-5, -6, -7], [-8, -9, -10]]]>
  memref.global "private" constant @m2 : memref<2x3x2xi8> = dense<-128>
  memref.global "private" constant @m3 : memref<1x3x2xi8> = dense<0>
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<8xi8>, %arg3: memref<8xi8>) -> (memref<i8>, vector<8xi8>, memref<1x3x2xi8>, tensor<2xindex>, tensor<1x2x1x3xi8>, tensor<2x3xi8>) attributes {no_inline} {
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
    %cst = arith.constant dense<[10, 0, -8, 13, 14, 15, 16, 17]> : vector<8xi8>
    %4 = vector.insert %arg0, %cst [6] : i8 into vector<8xi8>
    %5 = vector.multi_reduction <add>, %4, %arg0 [0] : vector<8xi8> to i8
    %true = arith.constant true
    %splat_0 = tensor.splat %true : tensor<2x3xi1>
    %6 = arith.select %splat_0, %inserted, %splat : tensor<2x3xi1>, tensor<2x3xi8>
    %idx-2 = index.constant -2
    %7 = index.mins %3, %idx-2
    %8 = index.ceildivs %0, %7
    %cst_1 = arith.constant dense<[[[[-3, -4, -5, -6], [-7, -8, -9, -10], [-11, -12, -13, 1], [-15, -16, -17, -18], [-19, -20, -21, -22]]]]> : tensor<1x1x5x4xi8>
    %cst_2 = arith.constant dense<[[[[-3, 0], [3, 6], [9, 12]]], [[[-1, 18], [21, 24], [27, 30]]]]> : tensor<2x1x3x2xi8>
    %cst_3 = arith.constant dense<[[[[-1, -2, -1]], [[0, 2, 2]]]]> : tensor<1x2x1x3xi8>
    %9 = linalg.conv_2d_nchw_fchw {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%cst_1, %cst_2 : tensor<1x1x5x4xi8>, tensor<2x1x3x2xi8>) outs(%cst_3 : tensor<1x2x1x3xi8>) -> tensor<1x2x1x3xi8>
    %extracted_slice = tensor.extract_slice %9[0, 1, 0, 2] [1, 1, 1, 1] [1, 1, 1, 1] : tensor<1x2x1x3xi8> to tensor<1x1x1x1xi8>
    %cst_4 = arith.constant dense<1> : tensor<1x1x1x1xi8>
    %10 = arith.muli %extracted_slice, %cst_4 : tensor<1x1x1x1xi8>
    %inserted_slice = tensor.insert_slice %10 into %9[0, 1, 0, 2] [1, 1, 1, 1] [1, 1, 1, 1] : tensor<1x1x1x1xi8> into tensor<1x2x1x3xi8>
    %idx0_5 = index.constant 0
    %idx0_6 = index.constant 0
    %idx0_7 = index.constant 0
    %extracted_8 = tensor.extract %inserted_slice[%idx0_5, %3, %idx0_6, %idx0_7] : tensor<1x2x1x3xi8>
    %cst_9 = arith.constant dense<[1, 2]> : tensor<2xindex>
    %idx-8796093022208 = index.constant -8796093022208
    %from_elements_10 = tensor.from_elements %idx-8796093022208, %8 : tensor<2xindex>
    %11 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%cst_9, %cst_9 : tensor<2xindex>, tensor<2xindex>) outs(%from_elements_10 : tensor<2xindex>) {
    ^bb0(%in: index, %in_18: index, %out: index):
      %idx0_19 = index.constant 0
      %19 = index.cmp sle(%in_18, %idx0_19)
      %20 = scf.if %19 -> (index) {
        scf.yield %out : index
      } else {
        %22 = index.rems %out, %in_18
        scf.yield %22 : index
      }
      %21 = index.xor %20, %in
      linalg.yield %21 : index
    } -> tensor<2xindex>
    %idx1_11 = index.constant 1
    %12 = index.maxs %arg1, %idx1_11
    %13 = index.divs %arg1, %12
    %alloc = memref.alloc() : memref<1x4x3xi8>
    %14 = memref.get_global @m1 : memref<1x4x3xi8>
    memref.copy %14, %alloc : memref<1x4x3xi8> to memref<1x4x3xi8>
    %alloc_12 = memref.alloc() : memref<2x3x2xi8>
    %15 = memref.get_global @m2 : memref<2x3x2xi8>
    memref.copy %15, %alloc_12 : memref<2x3x2xi8> to memref<2x3x2xi8>
    %idx1_13 = index.constant 1
    %idx1_14 = index.constant 1
    %16 = index.minu %arg1, %idx1_14
    memref.store %extracted_8, %alloc_12[%3, %idx1_13, %16] : memref<2x3x2xi8>
    %alloc_15 = memref.alloc() : memref<1x3x2xi8>
    %17 = memref.get_global @m3 : memref<1x3x2xi8>
    memref.copy %17, %alloc_15 : memref<1x3x2xi8> to memref<1x3x2xi8>
    %idx0_16 = index.constant 0
    memref.store %5, %alloc_15[%idx0_16, %16, %3] : memref<1x3x2xi8>
    linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%alloc, %alloc_12 : memref<1x4x3xi8>, memref<2x3x2xi8>) outs(%alloc_15 : memref<1x3x2xi8>)
    %18 = vector.shuffle %4, %4 [2, 3, 2, 13, 13, 2, 4, 7] : vector<8xi8>, vector<8xi8>
    %alloc_17 = memref.alloc() : memref<i8>
    memref.store %extracted_8, %alloc_17[] : memref<i8>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg3 : memref<8xi8>) outs(%alloc_17 : memref<i8>) {
    ^bb0(%in: i8, %out: i8):
      %19 = linalg.index 0 : index
      %20 = arith.index_cast %19 : index to i8
      %21 = arith.xori %20, %in : i8
      %22 = arith.muli %21, %out : i8
      linalg.yield %22 : i8
    }
    return %alloc_17, %18, %alloc_15, %11, %inserted_slice, %6 : memref<i8>, vector<8xi8>, memref<1x3x2xi8>, tensor<2xindex>, tensor<1x2x1x3xi8>, tensor<2x3xi8>
  }
  memref.global "private" constant @m5 : memref<3xi8> = dense<[0, 3, 6]>
  memref.global "private" constant @m6 : memref<3x3x2xi8> = dense<[[[-3, -4], [-5, -1], [-7, -8]], [[-9, 32], [-11, -12], [-13, -14]], [[-15, 0], [-17, -18], [-1, -20]]]>
  memref.global "private" constant @m7 : memref<3x2x4x1xi128> = dense<[[[[10], [11], [4], [13]], [[14], [15], [16], [17]]], [[[18], [19], [20], [4294967295]], [[22], [23], [274877906944], [25]]], [[[2], [27], [28], [29]], [[30], [31], [32], [33]]]]>
  memref.global "private" constant @m8 : memref<1x2x1x1xi128> = dense<[[[[0]], [[7]]]]>
  memref.global "private" constant @m9 : memref<3x2x2x1xi128> = dense<-170141183460469231731687303715884105727>
  util.func public @f4(%arg0: i8, %arg1: index, %arg2: i8, %arg3: tensor<8xi8>, %arg4: vector<8xindex>) -> (memref<3x2x2x1xi128>, tensor<2xi128>, tensor<2x2x2xi8>, tensor<2xi128>, tensor<2x3xindex>, memref<3x3x2xi8>, tensor<?xi8>, memref<3xi8>) {
    %alloc = memref.alloc() : memref<3xi8>
    %0 = memref.get_global @m5 : memref<3xi8>
    memref.copy %0, %alloc : memref<3xi8> to memref<3xi8>
    %idx2 = index.constant 2
    memref.store %arg0, %alloc[%idx2] : memref<3xi8>
    linalg.fill ins(%arg2 : i8) outs(%alloc : memref<3xi8>)
    %cast = tensor.cast %arg3 : tensor<8xi8> to tensor<?xi8>
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<3x3x2xi8>
    %1 = memref.get_global @m6 : memref<3x3x2xi8>
    memref.copy %1, %alloc_0 : memref<3x3x2xi8> to memref<3x3x2xi8>
    %alloc_1 = memref.alloc() : memref<1xi8>
    %idx0 = index.constant 0
    memref.store %arg2, %alloc_1[%idx0] : memref<1xi8>
    %alloc_2 = memref.alloc() : memref<3x3x2xi8>
    memref.copy %alloc_0, %alloc_2 : memref<3x3x2xi8> to memref<3x3x2xi8>
    %idx2_3 = index.constant 2
    %idx1 = index.constant 1
    %idx0_4 = index.constant 0
    memref.store %arg2, %alloc_2[%idx2_3, %idx1, %idx0_4] : memref<3x3x2xi8>
    linalg.pooling_nwc_min {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%alloc_0, %alloc_1 : memref<3x3x2xi8>, memref<1xi8>) outs(%alloc_2 : memref<3x3x2xi8>)
    %idx0_5 = index.constant 0
    %dim = memref.dim %alloc_2, %idx0_5 : memref<3x3x2xi8>
    %2 = vector.multi_reduction <add>, %arg4, %dim [0] : vector<8xindex> to index
    %from_elements = tensor.from_elements %2, %arg1, %dim, %2, %2, %dim : tensor<2x3xindex>
    %collapsed = tensor.collapse_shape %from_elements [[0, 1]] : tensor<2x3xindex> into tensor<6xindex>
    %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [2, 3] : tensor<6xindex> into tensor<2x3xindex>
    %c0_i128 = arith.constant 0 : i128
    %splat = tensor.splat %c0_i128 : tensor<2x3x2xi128>
    %c-170141183460469231731687303715884105727_i128 = arith.constant -170141183460469231731687303715884105727 : i128
    %c-170141183460469231731687303715884105727_i128_6 = arith.constant -170141183460469231731687303715884105727 : i128
    %from_elements_7 = tensor.from_elements %c-170141183460469231731687303715884105727_i128, %c-170141183460469231731687303715884105727_i128_6 : tensor<2xi128>
    %cst = arith.constant dense<88> : tensor<2x2x2xi8>
    %3 = linalg.pooling_nwc_max_unsigned {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%splat, %from_elements_7 : tensor<2x3x2xi128>, tensor<2xi128>) outs(%cst : tensor<2x2x2xi8>) -> tensor<2x2x2xi8>
    %idx3 = index.constant 3
    %4 = arith.remui %arg1, %idx3 : index
    %idx2_8 = index.constant 2
    %idx1_9 = index.constant 1
    memref.store %arg2, %alloc_2[%4, %idx2_8, %idx1_9] : memref<3x3x2xi8>
    %5 = tensor.empty() : tensor<2xi128>
    %6 = linalg.max ins(%from_elements_7, %from_elements_7 : tensor<2xi128>, tensor<2xi128>) outs(%5 : tensor<2xi128>) -> tensor<2xi128>
    %alloc_10 = memref.alloc() : memref<3x2x4x1xi128>
    %7 = memref.get_global @m7 : memref<3x2x4x1xi128>
    memref.copy %7, %alloc_10 : memref<3x2x4x1xi128> to memref<3x2x4x1xi128>
    %alloc_11 = memref.alloc() : memref<1x2x1x1xi128>
    %8 = memref.get_global @m8 : memref<1x2x1x1xi128>
    memref.copy %8, %alloc_11 : memref<1x2x1x1xi128> to memref<1x2x1x1xi128>
    %c-8_i128 = arith.constant -8 : i128
    %idx0_12 = index.constant 0
    %idx1_13 = index.constant 1
    %9 = index.and %2, %idx1_13
    %idx0_14 = index.constant 0
    %idx0_15 = index.constant 0
    memref.store %c-8_i128, %alloc_11[%idx0_12, %9, %idx0_14, %idx0_15] : memref<1x2x1x1xi128>
    %c2047_i128 = arith.constant 2047 : i128
    %c-1_i128 = arith.constant -1 : i128
    %alloc_16 = memref.alloc() : memref<3x2x2x1xi128>
    %10 = memref.get_global @m9 : memref<3x2x2x1xi128>
    memref.copy %10, %alloc_16 : memref<3x2x2x1xi128> to memref<3x2x2x1xi128>
    %c-3_i128 = arith.constant -3 : i128
    %idx1_17 = index.constant 1
    %idx1_18 = index.constant 1
    %idx1_19 = index.constant 1
    %11 = index.and %dim, %idx1_19
    %idx0_20 = index.constant 0
    memref.store %c-3_i128, %alloc_16[%idx1_17, %idx1_18, %11, %idx0_20] : memref<3x2x2x1xi128>
    linalg.conv_2d_nhwc_hwcf_q {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%alloc_10, %alloc_11, %c2047_i128, %c-1_i128 : memref<3x2x4x1xi128>, memref<1x2x1x1xi128>, i128, i128) outs(%alloc_16 : memref<3x2x2x1xi128>)
    util.return %alloc_16, %6, %3, %from_elements_7, %expanded, %alloc_2, %cast, %alloc : memref<3x2x2x1xi128>, tensor<2xi128>, tensor<2x2x2xi8>, tensor<2xi128>, tensor<2x3xindex>, memref<3x3x2xi8>, tensor<?xi8>, memref<3xi8>
  }
}
