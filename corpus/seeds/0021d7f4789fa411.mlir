#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0 + 7)>
#map2 = affine_map<(d0) -> ((d0 floordiv 8) mod 4 + d0)>
#map3 = affine_map<(d0) -> (d0 * 4 - (d0 + 4))>
#map4 = affine_map<()[s0] -> (s0 mod 8)>
#map5 = affine_map<(d0)[s0] -> (d0 + s0 + 4)>
#map6 = affine_map<(d0) -> (d0 * 8 - 1)>
#map7 = affine_map<(d0)[s0] -> ((d0 mod 2 + s0 + 1) * 6)>
#map8 = affine_map<(d0) -> (d0 * 2)>
#map9 = affine_map<(d0, d1) -> (((d0 - 1) mod 4) mod 8)>
#map10 = affine_map<(d0, d1) -> (d0 ceildiv 2 - d1)>
#map11 = affine_map<(d0) -> (d0 + 11)>
#set = affine_set<(d0)[s0] : (d0 + s0 - d0 >= 0)>
module {
  util.func public @f3(%arg0: i8, %arg1: index) -> (memref<2x3x2x2x1xi8>, tensor<8xi8>, index, index, tensor<2x3x1x2xi8>, tensor<1x1xi8>, index, tensor<8xi8>, vector<3xi8>, vector<8x3xi8>, tensor<1xi8>, memref<3xi8>) {
    %cst = arith.constant dense<false> : tensor<1xi1>
    %true = arith.constant true
    %idx0 = index.constant 0
    %inserted = tensor.insert %true into %cst[%idx0] : tensor<1xi1>
    %cst_0 = arith.constant dense<10> : tensor<1xi8>
    %0 = linalg.copy ins(%inserted : tensor<1xi1>) outs(%cst_0 : tensor<1xi8>) -> tensor<1xi8>
    %alloc = memref.alloc() : memref<3xi8>
    %1 = memref.get_global @m4 : memref<3xi8>
    memref.copy %1, %alloc : memref<3xi8> to memref<3xi8>
    %alloc_1 = memref.alloc() : memref<3xi8>
    memref.copy %alloc, %alloc_1 : memref<3xi8> to memref<3xi8>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%alloc, %alloc : memref<3xi8>, memref<3xi8>) outs(%alloc_1 : memref<3xi8>) {
    ^bb0(%in: i8, %in_10: i8, %out: i8):
      %idx63 = index.constant 63
      %18 = index.and %arg1, %idx63
      %19 = index.shrs %arg1, %18
      %20 = arith.index_cast %19 : index to i8
      %21 = arith.xori %20, %in_10 : i8
      %22 = arith.xori %21, %in : i8
      %23 = arith.xori %22, %arg0 : i8
      linalg.yield %23 : i8
    }
    %idx0_2 = index.constant 0
    %2 = affine.linearize_index [%idx0_2] by (1) : index
    %3 = affine.delinearize_index %2 into (1) : index
    %expanded = tensor.expand_shape %cst_0 [[0, 1]] output_shape [1, 1] : tensor<1xi8> into tensor<1x1xi8>
    %cst_3 = arith.constant dense<[-3, -2, -1, 0, 0, 2, 3, 4]> : vector<8xi8>
    %4:8 = vector.to_elements %cst_3 : vector<8xi8>
    %5 = vector.from_elements %4#4, %4#1, %4#2, %4#3, %4#0, %4#5, %4#6, %4#7 : vector<8xi8>
    %idx1 = index.constant 1
    %from_elements = tensor.from_elements %idx1 : tensor<1xindex>
    %reshape = tensor.reshape %expanded(%from_elements) : (tensor<1x1xi8>, tensor<1xindex>) -> tensor<1xi8>
    %6 = math.ctpop %arg0 : i8
    %cst_4 = arith.constant dense<-128> : vector<3xi8>
    %7 = vector.outerproduct %5, %cst_4 : vector<8xi8>, vector<3xi8>
    %cst_5 = arith.constant dense<[0, 1, 2]> : vector<3xi8>
    %8 = arith.addi %cst_4, %cst_5 : vector<3xi8>
    %9 = arith.cmpi ult, %6, %arg0 : i8
    %10:4 = scf.if %9 -> (tensor<8xi8>, index, tensor<1x1xi8>, tensor<2x3x1x2xi8>) {
      %expanded_10 = tensor.expand_shape %cst_0 [[0, 1]] output_shape [1, 1] : tensor<1xi8> into tensor<1x1xi8>
      %18:2 = affine.if #set(%3)[%3] -> (index, tensor<8xi8>) {
        %cst_12 = arith.constant dense<[-6, 0, 16, 127, 22, 25, 28, 31]> : tensor<8xi8>
        affine.yield %arg1, %cst_12 : index, tensor<8xi8>
      } else {
        %from_elements_12 = tensor.from_elements %6, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 : tensor<8xi8>
        %19 = affine.apply #map1()[%3]
        %20 = affine.apply #map2(%19)
        affine.yield %20, %from_elements_12 : index, tensor<8xi8>
      }
      %cst_11 = arith.constant dense<[[[[10, 9]], [[75, 7]], [[5, 5]]], [[[127, 3]], [[2, 1]], [[0, -1]]]]> : tensor<2x3x1x2xi8>
      scf.yield %18#1, %18#0, %expanded_10, %cst_11 : tensor<8xi8>, index, tensor<1x1xi8>, tensor<2x3x1x2xi8>
    } else {
      %splat = tensor.splat %arg0 : tensor<2x5x1x2xi8>
      %cst_10 = arith.constant dense<[[[[1, 2], [3, 4]]], [[[5, 6], [7, 8]]]]> : tensor<2x1x2x2xi8>
      %idx0_11 = index.constant 0
      %idx0_12 = index.constant 0
      %idx1_13 = index.constant 1
      %inserted_14 = tensor.insert %6 into %cst_10[%idx0_11, %idx0_12, %3, %idx1_13] : tensor<2x1x2x2xi8>
      %cst_15 = arith.constant dense<-128> : tensor<2x3x1x2xi8>
      %18 = linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%splat, %inserted_14, %arg0, %arg0 : tensor<2x5x1x2xi8>, tensor<2x1x2x2xi8>, i8, i8) outs(%cst_15 : tensor<2x3x1x2xi8>) -> tensor<2x3x1x2xi8>
      %cst_16 = arith.constant dense<[1, 4, 7, 10, 13, 16, 19, 22]> : tensor<8xi8>
      %inserted_17 = tensor.insert %6 into %cst_16[%3] : tensor<8xi8>
      scf.yield %inserted_17, %3, %expanded, %18 : tensor<8xi8>, index, tensor<1x1xi8>, tensor<2x3x1x2xi8>
    }
    %11 = affine.apply #map3(%3)
    %12 = affine.max #map(%11)
    %13 = affine.linearize_index disjoint [%3, %3, %3, %3] by (2, 2, 2, 3) : index
    %cst_6 = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : tensor<8xi8>
    %cast = tensor.cast %cst_6 : tensor<8xi8> to tensor<8xi8>
    %alloc_7 = memref.alloc() : memref<2x3x1x2x2xi8>
    %14 = memref.get_global @m5 : memref<2x3x1x2x2xi8>
    memref.copy %14, %alloc_7 : memref<2x3x1x2x2xi8> to memref<2x3x1x2x2xi8>
    %alloc_8 = memref.alloc() : memref<3x2x1x1x2xi8>
    %15 = memref.get_global @m6 : memref<3x2x1x1x2xi8>
    memref.copy %15, %alloc_8 : memref<3x2x1x1x2xi8> to memref<3x2x1x1x2xi8>
    %c-3_i8 = arith.constant -3 : i8
    %alloc_9 = memref.alloc() : memref<2x3x2x2x1xi8>
    %16 = memref.get_global @m7 : memref<2x3x2x2x1xi8>
    memref.copy %16, %alloc_9 : memref<2x3x2x2x1xi8> to memref<2x3x2x2x1xi8>
    linalg.conv_2d_ngchw_gfchw_q {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%alloc_7, %alloc_8, %c-3_i8, %6 : memref<2x3x1x2x2xi8>, memref<3x2x1x1x2xi8>, i8, i8) outs(%alloc_9 : memref<2x3x2x2x1xi8>)
    %17 = arith.addi %reshape, %0 : tensor<1xi8>
    util.return %alloc_9, %cast, %13, %12, %10#3, %10#2, %10#1, %10#0, %8, %7, %17, %alloc_1 : memref<2x3x2x2x1xi8>, tensor<8xi8>, index, index, tensor<2x3x1x2xi8>, tensor<1x1xi8>, index, tensor<8xi8>, vector<3xi8>, vector<8x3xi8>, tensor<1xi8>, memref<3xi8>
  }
  memref.global "private" constant @m1 : memref<8xindex> = dense<[0, 1, 2, 3, 4, -9223372036854775808, 6, 7]>
  memref.global "private" constant @m2 : memref<1x4xi8> = dense<[[-3, -2, -1, 0]]>
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<8xi8>, %arg3: memref<8xi8>) -> (memref<4xi8>, memref<1x4xi8>, tensor<2x2xi8>, index, index, vector<4xi8>, vector<4xi8>, tensor<?x3xi8>, index, tensor<2x3xi8>, tensor<2x3xi8>) {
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
    %alloc = memref.alloc() : memref<8xi8>
    memref.copy %arg2, %alloc : memref<8xi8> to memref<8xi8>
    memref.copy %alloc, %arg3 : memref<8xi8> to memref<8xi8>
    %4 = affine.load %arg3[%3] : memref<8xi8>
    %alloc_0 = memref.alloc() : memref<8xindex>
    %5 = memref.get_global @m1 : memref<8xindex>
    memref.copy %5, %alloc_0 : memref<8xindex> to memref<8xindex>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%alloc_0 : memref<8xindex>) outs(%arg3 : memref<8xi8>) {
    ^bb0(%in: index, %out: i8):
      %13 = linalg.index 0 : index
      %14 = arith.index_cast %13 : index to i8
      %idx-7 = index.constant -7
      %idx0_4 = index.constant 0
      %15 = index.cmp sgt(%in, %idx0_4)
      %16 = scf.if %15 -> (index) {
        %23 = index.divs %idx-7, %in
        scf.yield %23 : index
      } else {
        scf.yield %in : index
      }
      %idx0_5 = index.constant 0
      %17 = index.cmp ne(%in, %idx0_5)
      %18 = scf.if %17 -> (index) {
        %23 = index.divs %16, %in
        scf.yield %23 : index
      } else {
        scf.yield %16 : index
      }
      %19 = arith.index_cast %18 : index to i8
      %20 = arith.xori %19, %out : i8
      %21 = arith.xori %20, %14 : i8
      %22 = arith.addi %21, %4 : i8
      linalg.yield %22 : i8
    }
    %6:4 = scf.execute_region -> (index, tensor<?x3xi8>, tensor<2xi8>, index) {
      %13 = arith.cmpi sgt, %arg0, %extracted : i8
      cf.cond_br %13, ^bb1, ^bb2(%arg1, %from_elements : index, tensor<2xi8>)
    ^bb1:  // pred: ^bb0
      %14 = linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%from_elements, %from_elements : tensor<2xi8>, tensor<2xi8>) outs(%from_elements : tensor<2xi8>) -> tensor<2xi8>
      %15 = affine.apply #map4()[%3]
      %idx1_4 = index.constant 1
      %16 = affine.apply #map5(%15)[%idx1_4]
      %17 = affine.apply #map6(%16)
      cf.cond_br %13, ^bb2(%17, %14 : index, tensor<2xi8>), ^bb2(%0, %from_elements : index, tensor<2xi8>)
    ^bb2(%18: index, %19: tensor<2xi8>):  // 3 preds: ^bb0, ^bb1, ^bb1
      %20 = affine.apply #map7(%3)[%3]
      %21 = affine.apply #map8(%20)
      %cast = tensor.cast %broadcasted : tensor<2x3xi8> to tensor<?x3xi8>
      %22 = affine.apply #map9(%21, %20)
      %23 = affine.apply #map8(%22)
      scf.yield %23, %cast, %19, %18 : index, tensor<?x3xi8>, tensor<2xi8>, index
    }
    %cst = arith.constant dense<[0, 1, 2, 1, 4, -1, 6, 7]> : vector<8xi8>
    %7 = vector.insert %arg0, %cst [6] : i8 into vector<8xi8>
    %res1, %res2 = vector.deinterleave %7 : vector<8xi8> -> vector<4xi8>
    %idx31 = index.constant 31
    %8 = index.and %6#3, %idx31
    %idx12 = index.constant 12
    %9 = index.sub %8, %idx12
    %10 = affine.apply #map10(%3, %9)
    %11 = affine.apply #map11(%9)
    %from_elements_1 = tensor.from_elements %arg0, %arg0, %4, %extracted : tensor<2x2xi8>
    %broadcasted_2 = linalg.broadcast ins(%6#2 : tensor<2xi8>) outs(%from_elements_1 : tensor<2x2xi8>) dimensions = [1] 
    %alloc_3 = memref.alloc() : memref<1x4xi8>
    %12 = memref.get_global @m2 : memref<1x4xi8>
    memref.copy %12, %alloc_3 : memref<1x4xi8> to memref<1x4xi8>
    %collapse_shape = memref.collapse_shape %alloc_3 [[0, 1]] : memref<1x4xi8> into memref<4xi8>
    memref.store %arg0, %collapse_shape[%3] : memref<4xi8>
    return %collapse_shape, %alloc_3, %broadcasted_2, %11, %10, %res2, %res1, %6#1, %6#0, %inserted, %splat : memref<4xi8>, memref<1x4xi8>, tensor<2x2xi8>, index, index, vector<4xi8>, vector<4xi8>, tensor<?x3xi8>, index, tensor<2x3xi8>, tensor<2x3xi8>
  }
  memref.global "private" constant @m4 : memref<3xi8> = dense<[1, 4, 7]>
  memref.global "private" constant @m5 : memref<2x3x1x2x2xi8> = dense<[[[[[0, -1], [-2, -3]]], [[[-4, -5], [-6, -7]]], [[[-8, -9], [-10, -11]]]], [[[[-12, -13], [-14, -15]]], [[[-16, -17], [-18, -19]]], [[[-20, -21], [-22, -23]]]]]>
  memref.global "private" constant @m6 : memref<3x2x1x1x2xi8> = dense<[[[[[1, 2]]], [[[3, 4]]]], [[[[5, 6]]], [[[7, 8]]]], [[[[9, 10]]], [[[11, 12]]]]]>
  memref.global "private" constant @m7 : memref<2x3x2x2x1xi8> = dense<[[[[[0], [1]], [[2], [3]]], [[[4], [5]], [[6], [7]]], [[[8], [9]], [[10], [11]]]], [[[[12], [13]], [[14], [15]]], [[[16], [17]], [[18], [19]]], [[[20], [-1]], [[22], [23]]]]]>
}
