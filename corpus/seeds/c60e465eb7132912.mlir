#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  memref.global "private" constant @m1 : memref<2x2xf32> = dense<-1.000000e+00>
  func.func @f0(%arg0: index, %arg1: f32, %arg2: index, %arg3: f32, %arg4: vector<2x2xindex>) -> (f32, memref<?x2x2xf32, strided<[?, ?, 1]>>, tensor<4xf32>, index, tensor<4xi1>, tensor<2x2xindex>, vector<7xf32>, tensor<4xf32>, index, index, tensor<2x4xf32>) {
    %res1, %res2 = vector.deinterleave %arg4 : vector<2x2xindex> -> vector<2x1xindex>
    %0 = arith.addi %res2, %res1 : vector<2x1xindex>
    %cst = arith.constant dense<[[-3.000000e+00, -4.000000e+00, -5.000000e+00, -6.000000e+00], [-7.000000e+00, -8.000000e+00, 1.000000e+01, -1.000000e+01]]> : tensor<2x4xf32>
    %c2 = arith.constant 2 : index
    %1 = arith.remui %arg2, %c2 : index
    %inserted = tensor.insert %arg3 into %cst[%1, %1] : tensor<2x4xf32>
    %cst_0 = arith.constant dense<3.000000e+00> : tensor<2x4xf32>
    %2 = arith.addf %inserted, %cst_0 : tensor<2x4xf32>
    %c63 = arith.constant 63 : index
    %3 = arith.andi %arg2, %c63 : index
    %4 = arith.shrui %arg0, %3 : index
    %cst_1 = arith.constant dense<[[2.500000e+00, 2.000000e+00], [0x7F800000, 4.000000e+00]]> : tensor<2x2xf32>
    %c1 = arith.constant 1 : index
    %5 = arith.minui %4, %c1 : index
    %c1_2 = arith.constant 1 : index
    %inserted_3 = tensor.insert %arg1 into %cst_1[%5, %c1_2] : tensor<2x2xf32>
    %collapsed = tensor.collapse_shape %inserted_3 [[0, 1]] : tensor<2x2xf32> into tensor<4xf32>
    %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [1, 4] : tensor<4xf32> into tensor<1x4xf32>
    %generated = tensor.generate  {
    ^bb0(%arg5: index, %arg6: index):
      %cst_50 = arith.constant -1.000000e+00 : f32
      %cst_51 = arith.constant -0.000000e+00 : f32
      %35 = arith.addf %cst_50, %cst_51 : f32
      tensor.yield %35 : f32
    } : tensor<2x4xf32>
    %cst_4 = arith.constant dense<[[-902220716520294812, -1], [-2, -3]]> : tensor<2x2xindex>
    %c0 = arith.constant 0 : index
    %inserted_5 = tensor.insert %5 into %cst_4[%c0, %1] : tensor<2x2xindex>
    %cst_6 = arith.constant dense<-1320597179758341902> : tensor<2x2xindex>
    %c2_7 = arith.constant 2 : index
    %6 = arith.remui %4, %c2_7 : index
    %inserted_8 = tensor.insert %4 into %cst_6[%5, %6] : tensor<2x2xindex>
    %cast = tensor.cast %inserted_8 : tensor<2x2xindex> to tensor<?x?xindex>
    %cast_9 = tensor.cast %cast : tensor<?x?xindex> to tensor<2x2xindex>
    %cst_10 = arith.constant dense<63> : tensor<2x2xindex>
    %7 = arith.minui %cast_9, %cst_10 : tensor<2x2xindex>
    %8 = arith.shrsi %inserted_5, %7 : tensor<2x2xindex>
    %c2_11 = arith.constant 2 : index
    %alloc = memref.alloc(%c2_11) : memref<2x?xf32>
    %9 = memref.get_global @m1 : memref<2x2xf32>
    memref.copy %9, %alloc : memref<2x2xf32> to memref<2x?xf32>
    %c2_12 = arith.constant 2 : index
    %expand_shape = memref.expand_shape %alloc [[0, 1], [2]] output_shape [2, 1, %c2_12] : memref<2x?xf32> into memref<2x1x?xf32>
    %cst_13 = arith.constant dense<9223372036854775807> : vector<1xindex>
    %10 = vector.insert %4, %cst_13 [0] : index into vector<1xindex>
    %11 = vector.insert_strided_slice %10, %0 {offsets = [0, 0], strides = [1]} : vector<1xindex> into vector<2x1xindex>
    %12 = vector.insert %arg2, %11 [0, 0] : index into vector<2x1xindex>
    %cst_14 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 0x7F800000, 1.500000e+01, 1.600000e+01]]> : tensor<4x4xf32>
    %13 = linalg.vecmat ins(%collapsed, %cst_14 : tensor<4xf32>, tensor<4x4xf32>) outs(%collapsed : tensor<4xf32>) -> tensor<4xf32>
    %transpose = memref.transpose %expand_shape (d0, d1, d2) -> (d1, d0, d2) : memref<2x1x?xf32> to memref<1x2x?xf32, strided<[?, ?, 1]>>
    %cst_15 = arith.constant dense<-9223372036854775808> : tensor<2x2xindex>
    %cst_16 = arith.constant dense<[[0, 3014391482530273052], [6, -9223372036854775808]]> : tensor<2x2xindex>
    %cast_17 = tensor.cast %cst_16 : tensor<2x2xindex> to tensor<?x2xindex>
    %cast_18 = tensor.cast %cast_17 : tensor<?x2xindex> to tensor<2x2xindex>
    %low, %high = arith.mulsi_extended %cst_15, %cast_18 : tensor<2x2xindex>
    %alloca = memref.alloca() : memref<index>
    memref.store %4, %alloca[] : memref<index>
    %c1_19 = arith.constant 1 : index
    %alloc_20 = memref.alloc(%c1_19) : memref<1x?xindex>
    %c0_21 = arith.constant 0 : index
    %c0_22 = arith.constant 0 : index
    memref.store %arg2, %alloc_20[%c0_21, %c0_22] : memref<1x?xindex>
    %alloc_23 = memref.alloc() : memref<1x1xindex>
    %c0_24 = arith.constant 0 : index
    %c0_25 = arith.constant 0 : index
    memref.store %arg0, %alloc_23[%c0_24, %c0_25] : memref<1x1xindex>
    %c1_26 = arith.constant 1 : index
    %alloc_27 = memref.alloc(%c1_26) : memref<?x1xindex>
    %c0_28 = arith.constant 0 : index
    %c0_29 = arith.constant 0 : index
    memref.store %6, %alloc_27[%c0_28, %c0_29] : memref<?x1xindex>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_20, %alloc_23 : memref<1x?xindex>, memref<1x1xindex>) outs(%alloc_27 : memref<?x1xindex>) {
    ^bb0(%in: index, %in_50: index, %out: index):
      %35 = linalg.index 1 : index
      %36 = arith.addi %35, %in_50 : index
      %37 = index.mul %36, %35
      %38 = arith.addi %37, %in : index
      linalg.yield %38 : index
    }
    %14 = memref.load %alloca[] : memref<index>
    %cst_30 = arith.constant dense<true> : vector<2x1xi1>
    %15 = vector.mask %cst_30 { vector.multi_reduction <minui>, %12, %arg0 [0, 1] : vector<2x1xindex> to index } : vector<2x1xi1> -> index
    %c0_31 = arith.constant 0 : index
    %16 = vector.insert %15, %10 [%c0_31] : index into vector<1xindex>
    %17 = vector.extract %16[%c0_31] : index from vector<1xindex>
    %c0_32 = arith.constant 0 : index
    %18 = vector.extract %16[%c0_32] : index from vector<1xindex>
    %19 = arith.index_castui %5 : index to i32
    %20 = arith.index_castui %19 : i32 to index
    %c2_33 = arith.constant 2 : index
    %21 = arith.remui %20, %c2_33 : index
    %c0_34 = arith.constant 0 : index
    %cst_35 = arith.constant dense<0> : vector<1xindex>
    %c4 = arith.constant 4 : index
    %22 = arith.remui %1, %c4 : index
    %c-1 = arith.constant -1 : index
    %23 = arith.addi %22, %c-1 : index
    %24 = vector.create_mask %23 : vector<1xi1>
    %25 = vector.gather %high[%21, %c0_34] [%cst_35], %24, %10 : tensor<2x2xindex>, vector<1xindex>, vector<1xi1>, vector<1xindex> into vector<1xindex>
    %26 = arith.mulf %13, %collapsed : tensor<4xf32>
    %cst_36 = arith.constant dense<-1.17549435E-38> : vector<6xf32>
    %cst_37 = arith.constant dense<[-3.000000e+00, -4.000000e+00, -5.000000e+00, -6.000000e+00, -7.000000e+00]> : vector<5xf32>
    %27 = vector.insert %arg1, %cst_37 [1] : f32 into vector<5xf32>
    %28 = vector.shuffle %cst_36, %27 [6, 7, 8, 9, 10, 0, 1] : vector<6xf32>, vector<5xf32>
    %expanded_38 = tensor.expand_shape %expanded [[0, 1], [2]] output_shape [1, 1, 4] : tensor<1x4xf32> into tensor<1x1x4xf32>
    %collapsed_39 = tensor.collapse_shape %expanded_38 [[0, 1, 2]] : tensor<1x1x4xf32> into tensor<4xf32>
    %sum, %overflow = arith.addui_extended %low, %8 : tensor<2x2xindex>, tensor<2x2xi1>
    %expanded_40 = tensor.expand_shape %overflow [[0], [1, 2]] output_shape [2, 2, 1] : tensor<2x2xi1> into tensor<2x2x1xi1>
    %collapsed_41 = tensor.collapse_shape %expanded_40 [[0, 1, 2]] : tensor<2x2x1xi1> into tensor<4xi1>
    %29 = vector.extract %25[0] : index from vector<1xindex>
    %cst_42 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01]> : tensor<4xf32>
    %inserted_43 = tensor.insert %arg3 into %cst_42[%1] : tensor<4xf32>
    %30 = arith.divf %collapsed_39, %inserted_43 : tensor<4xf32>
    %c0_44 = arith.constant 0 : index
    %c0_45 = arith.constant 0 : index
    %31 = memref.load %alloc_27[%c0_44, %c0_45] : memref<?x1xindex>
    %cast_46 = memref.cast %transpose : memref<1x2x?xf32, strided<[?, ?, 1]>> to memref<?x2x2xf32, strided<[?, ?, 1]>>
    %c0_47 = arith.constant 0 : index
    %c2_48 = arith.constant 2 : index
    %32 = arith.remui %31, %c2_48 : index
    %c1_49 = arith.constant 1 : index
    %33 = memref.load %cast_46[%c0_47, %32, %c1_49] : memref<?x2x2xf32, strided<[?, ?, 1]>>
    %34 = arith.xori %29, %14 : index
    return %33, %cast_46, %30, %34, %collapsed_41, %sum, %28, %26, %18, %17, %generated : f32, memref<?x2x2xf32, strided<[?, ?, 1]>>, tensor<4xf32>, index, tensor<4xi1>, tensor<2x2xindex>, vector<7xf32>, tensor<4xf32>, index, index, tensor<2x4xf32>
  }
}
