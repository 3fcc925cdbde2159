#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0, d1)[s0] -> ((d0 + d1 + 1) floordiv s0 - 3)>
#map3 = affine_map<()[s0] -> (0)>
#map4 = affine_map<()[s0, s1] -> (s0 floordiv s1)>
#map5 = affine_map<(d0) -> (d0 - 1)>
#map6 = affine_map<()[s0, s1] -> (s0 + s1 + 1)>
module {
  memref.global "private" constant @m1 : memref<3x3xi8> = dense<[[-3, 0, 3], [6, 9, 12], [0, 18, 1]]>
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<8xi8>, %arg3: memref<8xi8>) -> (index, tensor<i8>, tensor<1x3x2xi8>, vector<9xi8>, tensor<8xi8>, tensor<8xi8>, memref<3x3xi8>, vector<1xi8>, vector<8xi8>) {
    %idx1 = index.constant 1
    %0 = index.shl %arg1, %idx1
    %idx1_0 = index.constant 1
    %1 = index.shl %0, %idx1_0
    %cst = arith.constant dense<0> : vector<8xi8>
    %cst_1 = arith.constant dense<[0, -1, -2, -72, -127, -127, -127, -7]> : vector<8xi8>
    %2 = vector.insert %arg0, %cst_1 [0] : i8 into vector<8xi8>
    %3 = arith.xori %cst, %2 : vector<8xi8>
    %idx0 = index.constant 0
    %idx1_2 = index.constant 1
    %4 = vector.create_mask %idx1_2 : vector<1xi1>
    %5 = vector.transfer_read %arg3[%idx0], %arg0, %4 : memref<8xi8>, vector<1xi8>
    %6 = index.or %1, %arg1
    %cst_3 = arith.constant dense<[10, 11, 12, 13, 14, 15, 16, 17]> : tensor<8xi8>
    %cst_4 = arith.constant dense<3> : tensor<1xi8>
    %idx0_5 = index.constant 0
    %inserted = tensor.insert %arg0 into %cst_4[%idx0_5] : tensor<1xi8>
    %inserted_slice = tensor.insert_slice %inserted into %cst_3[4] [1] [1] : tensor<1xi8> into tensor<8xi8>
    %7 = index.mul %6, %1
    %idx1_6 = index.constant 1
    %8 = index.minu %7, %idx1_6
    %idx0_7 = index.constant 0
    %9 = affine.linearize_index disjoint [%8, %idx0_7] by (2, 2) : index
    %10:2 = affine.delinearize_index %9 into (1, 4) : index, index
    %cst_8 = arith.constant dense<[0, -1, -2, -3, -4]> : vector<5xi8>
    vector.store %cst_8, %arg2[%10#1] : memref<8xi8>, vector<5xi8>
    %11 = vector.load %arg2[%10#1] : memref<8xi8>, vector<5xi8>
    %12 = arith.cmpi sle, %11, %cst_8 : vector<5xi8>
    %13 = arith.select %12, %11, %cst_8 : vector<5xi1>, vector<5xi8>
    %14:5 = vector.to_elements %13 : vector<5xi8>
    %15 = vector.from_elements %14#2, %14#1, %14#0, %14#3, %14#4 : vector<5xi8>
    %16 = vector.extract %15[0] : i8 from vector<5xi8>
    %alloc = memref.alloc() : memref<3x3xi8>
    %17 = memref.get_global @m1 : memref<3x3xi8>
    memref.copy %17, %alloc : memref<3x3xi8> to memref<3x3xi8>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<3x3xi8> into memref<9xi8>
    %idx8 = index.constant 8
    %18 = index.and %7, %idx8
    memref.store %16, %collapse_shape[%18] : memref<9xi8>
    %idx0_9 = index.constant 0
    %19 = vector.transfer_read %collapse_shape[%idx0_9], %16 {in_bounds = [true]} : memref<9xi8>, vector<9xi8>
    %cst_10 = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7, 8]> : vector<9xi8>
    %20 = vector.insert %16, %cst_10 [0] : i8 into vector<9xi8>
    %21 = arith.ori %19, %20 : vector<9xi8>
    %cast = tensor.cast %inserted_slice : tensor<8xi8> to tensor<8xi8>
    %cst_11 = arith.constant dense<[[10, 13, -128, 19], [22, 25, 28, 31]]> : tensor<2x4xi8>
    %idx1_12 = index.constant 1
    %inserted_13 = tensor.insert %16 into %cst_11[%idx1_12, %10#0] : tensor<2x4xi8>
    %collapsed = tensor.collapse_shape %inserted_13 [[0, 1]] : tensor<2x4xi8> into tensor<8xi8>
    %22 = vector.insert_strided_slice %21, %21 {offsets = [0], strides = [1]} : vector<9xi8> into vector<9xi8>
    %splat = tensor.splat %arg0 : tensor<1x3x3xi8>
    %cst_14 = arith.constant dense<[0, 1]> : tensor<2xi8>
    %cst_15 = arith.constant dense<[[[126, 4], [-1, 10], [13, 1]]]> : tensor<1x3x2xi8>
    %23 = linalg.pooling_ncw_max {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%splat, %cst_14 : tensor<1x3x3xi8>, tensor<2xi8>) outs(%cst_15 : tensor<1x3x2xi8>) -> tensor<1x3x2xi8>
    %24 = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%cst_3, %inserted_slice : tensor<8xi8>, tensor<8xi8>) outs(%cst_3 : tensor<8xi8>) -> tensor<8xi8>
    %cst_16 = arith.constant dense<0> : tensor<i8>
    %25 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%24 : tensor<8xi8>) outs(%cst_16 : tensor<i8>) {
    ^bb0(%in: i8, %out: i8):
      %idx42 = index.constant 42
      %36 = index.mul %18, %idx42
      %37 = arith.index_cast %36 : index to i8
      %38 = arith.xori %37, %in : i8
      %39 = arith.maxui %38, %out : i8
      linalg.yield %39 : i8
    } -> tensor<i8>
    %26 = index.mul %10#1, %7
    %idx31 = index.constant 31
    %27 = index.and %1, %idx31
    %idx12 = index.constant 12
    %28 = index.sub %27, %idx12
    %idx7 = index.constant 7
    %29 = index.and %7, %idx7
    %idx1_17 = index.constant 1
    %30 = index.add %29, %idx1_17
    %31 = affine.apply #map2(%10#1, %28)[%30]
    %32 = affine.apply #map3()[%31]
    %idx7_18 = index.constant 7
    %33 = index.and %26, %idx7_18
    %idx1_19 = index.constant 1
    %34 = index.add %33, %idx1_19
    %35 = affine.apply #map4()[%32, %34]
    return %35, %25, %23, %22, %collapsed, %cast, %alloc, %5, %3 : index, tensor<i8>, tensor<1x3x2xi8>, vector<9xi8>, tensor<8xi8>, tensor<8xi8>, memref<3x3xi8>, vector<1xi8>, vector<8xi8>
  }
  memref.global "private" constant @m3 : memref<5xi8> = dense<1>
  func.func @f2(%arg0: i8, %arg1: index, %arg2: i1, %arg3: memref<8xindex>, %arg4: vector<8xi8>) -> (vector<8xindex>, memref<i8>, vector<2x2x2xindex>, tensor<2x1x1x3xi8>, memref<index>) {
    %cst = arith.constant dense<-127> : vector<8xindex>
    %0 = vector.shape_cast %cst : vector<8xindex> to vector<2x2x2xindex>
    %cst_0 = arith.constant dense<[[[-3, -2], [-1, 0], [1, 2], [3, 4]], [[5, 6], [7, 8], [9, 10], [11, 12]], [[13, 14], [15, 16], [17, 18], [19, 20]]]> : tensor<3x4x2xindex>
    %idx2 = index.constant 2
    %1 = index.and %arg1, %idx2
    %idx1 = index.constant 1
    %extracted = tensor.extract %cst_0[%1, %1, %idx1] : tensor<3x4x2xindex>
    %alloc = memref.alloc() : memref<index>
    memref.store %extracted, %alloc[] : memref<index>
    linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%arg3 : memref<8xindex>) outs(%alloc : memref<index>) {
    ^bb0(%in: index, %out: index):
      %15 = linalg.index 0 : index
      %16 = index.mul %1, %15
      %idx0_18 = index.constant 0
      %17 = index.cmp ne(%16, %idx0_18)
      %18 = scf.if %17 -> (index) {
        %20 = index.rems %extracted, %16
        scf.yield %20 : index
      } else {
        scf.yield %in : index
      }
      %19 = arith.andi %18, %out : index
      linalg.yield %19 : index
    }
    %alloc_1 = memref.alloc() : memref<8xindex>
    memref.copy %arg3, %alloc_1 : memref<8xindex> to memref<8xindex>
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%alloc_1 : memref<8xindex>) outs(%arg3 : memref<8xindex>) {
    ^bb0(%in: index, %out: index):
      %idx1_18 = index.constant 1
      %15 = index.or %extracted, %idx1_18
      %16 = index.ceildivs %in, %15
      %c-128_i8 = arith.constant -128 : i8
      %17 = math.ctpop %c-128_i8 : i8
      %18 = index.castu %16 : index to i1
      %19 = arith.index_cast %18 : i1 to index
      %20 = arith.index_cast %17 : i8 to index
      %21 = index.add %20, %19
      linalg.yield %21 : index
    }
    %2 = affine.apply #map5(%1)
    %3 = affine.apply #map6()[%2, %1]
    %cst_2 = arith.constant dense<127> : tensor<2x2x4x1xi8>
    %cst_3 = arith.constant dense<[[[[-3], [-2], [-1], [0]], [[1], [2], [3], [4]]], [[[5], [6], [7], [8]], [[9], [10], [11], [12]]], [[[13], [14], [15], [16]], [[17], [18], [19], [20]]]]> : tensor<3x2x4x1xi8>
    %idx2_4 = index.constant 2
    %idx1_5 = index.constant 1
    %idx0 = index.constant 0
    %idx0_6 = index.constant 0
    %inserted = tensor.insert %arg0 into %cst_3[%idx2_4, %idx1_5, %idx0, %idx0_6] : tensor<3x2x4x1xi8>
    %cst_7 = arith.constant dense<[[[[1, 2, 3]]], [[[4, 5, 6]]]]> : tensor<2x1x1x3xi8>
    %4 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[1, 2]> : tensor<2xi64>} ins(%cst_2, %inserted : tensor<2x2x4x1xi8>, tensor<3x2x4x1xi8>) outs(%cst_7 : tensor<2x1x1x3xi8>) -> tensor<2x1x1x3xi8>
    %alloc_8 = memref.alloc() : memref<5xi8>
    %5 = memref.get_global @m3 : memref<5xi8>
    memref.copy %5, %alloc_8 : memref<5xi8> to memref<5xi8>
    %idx0_9 = index.constant 0
    %idx1_10 = index.constant 1
    %idx2_11 = index.constant 2
    %6 = arith.remui %3, %idx2_11 : index
    %7 = affine.linearize_index disjoint [%idx0_9, %idx1_10, %6] by (2, 2) : index
    %alloc_12 = memref.alloc() : memref<5xi8>
    memref.copy %alloc_8, %alloc_12 : memref<5xi8> to memref<5xi8>
    memref.dealloc %alloc_8 : memref<5xi8>
    %cst_13 = arith.constant dense<[[[-3, -4], [-5, -6]], [[-7, -8], [-9, -10]]]> : vector<2x2x2xindex>
    %8 = vector.insert %7, %cst_13 [0, 0, 1] : index into vector<2x2x2xindex>
    %9 = arith.cmpi slt, %0, %8 : vector<2x2x2xindex>
    %10 = arith.select %9, %0, %8 : vector<2x2x2xi1>, vector<2x2x2xindex>
    %alloc_14 = memref.alloc() : memref<i8>
    memref.store %arg0, %alloc_14[] : memref<i8>
    linalg.reduce { arith.maxui } ins(%alloc_12 : memref<5xi8>) outs(%alloc_14 : memref<i8>) dimensions = [0] 
    %idx63 = index.constant 63
    %11 = index.shrs %2, %idx63
    %idx0_15 = index.constant 0
    %cst_16 = arith.constant dense<[0, 2, 5, 4, 6, 3, 7, 1]> : vector<8xindex>
    %12 = vector.broadcast %arg2 : i1 to vector<8xi1>
    %cst_17 = arith.constant dense<[-1, -4, -5, -6, -7, -8, 72, -10]> : vector<8xindex>
    %13 = vector.insert %11, %cst_17 [0] : index into vector<8xindex>
    %14 = vector.gather %arg3[%idx0_15] [%cst_16], %12, %13 : memref<8xindex>, vector<8xindex>, vector<8xi1>, vector<8xindex> into vector<8xindex>
    return %14, %alloc_14, %10, %4, %alloc : vector<8xindex>, memref<i8>, vector<2x2x2xindex>, tensor<2x1x1x3xi8>, memref<index>
  }
}
