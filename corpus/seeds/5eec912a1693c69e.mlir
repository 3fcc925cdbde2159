#map = affine_map<(d0, d1, d2) -> (0, d2, d0)>
module {
  func.func @f2(%arg0: f32, %arg1: i9, %arg2: index, %arg3: i9, %arg4: tensor<2xi9>) -> (vector<6x4x1xf32>, tensor<6x4x1xf32>, memref<1xf32>, tensor<f32>, i9, tensor<2xi9>, vector<2x2xi9>) {
    %c255_i9 = arith.constant 255 : i9
    %0 = vector.from_elements %arg3, %c255_i9 : vector<2x1xi9>
    %cst = arith.constant dense<[[-3], [-2]]> : vector<2x1xi9>
    %1 = vector.interleave %0, %cst : vector<2x1xi9> -> vector<2x2xi9>
    %idx1 = index.constant 1
    %c2_i9 = arith.constant 2 : i9
    %inserted = tensor.insert %c2_i9 into %arg4[%idx1] : tensor<2xi9>
    %extracted = tensor.extract %inserted[%idx1] : tensor<2xi9>
    %cst_0 = arith.constant dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]], [[1.700000e+01], [1.800000e+01], [0.000000e+00], [2.000000e+01]], [[2.100000e+01], [2.200000e+01], [2.300000e+01], [2.400000e+01]]]> : vector<6x4x1xf32>
    %cst_1 = arith.constant dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]], [[1.700000e+01], [1.800000e+01], [1.900000e+01], [2.000000e+01]], [[2.100000e+01], [2.200000e+01], [2.300000e+01], [2.400000e+01]]]> : vector<6x4x1xf32>
    %2 = arith.divf %cst_0, %cst_1 : vector<6x4x1xf32>
    %cst_2 = arith.constant dense<[[[1.000000e+01], [1.300000e+01], [1.600000e+01], [1.900000e+01]], [[2.200000e+01], [1.000000e-01], [2.800000e+01], [0.000000e+00]], [[3.400000e+01], [3.700000e+01], [4.000000e+01], [4.300000e+01]], [[4.600000e+01], [4.900000e+01], [5.200000e+01], [5.500000e+01]], [[5.800000e+01], [-1.000000e+01], [6.400000e+01], [6.700000e+01]], [[7.000000e+01], [7.300000e+01], [7.600000e+01], [1.000000e+00]]]> : tensor<6x4x1xf32>
    %cst_3 = arith.constant dense<2.500000e+00> : tensor<6x4x1xf32>
    %3 = math.fma %cst_2, %cst_3, %cst_3 : tensor<6x4x1xf32>
    %alloc = memref.alloc() : memref<f32>
    memref.store %arg0, %alloc[] : memref<f32>
    %alloc_4 = memref.alloc() : memref<f32>
    memref.copy %alloc, %alloc_4 : memref<f32> to memref<f32>
    %4 = bufferization.to_tensor %alloc_4 restrict writable : memref<f32> to tensor<f32>
    %expand_shape = memref.expand_shape %alloc [] output_shape [1] : memref<f32> into memref<1xf32>
    %idx0 = index.constant 0
    %5 = memref.load %expand_shape[%idx0] : memref<1xf32>
    %cst_5 = arith.constant dense<[[[0.000000e+00], [1.000000e+00], [2.000000e+00], [3.000000e+00]], [[4.000000e+00], [5.000000e+00], [6.000000e+00], [7.000000e+00]], [[8.000000e+00], [9.000000e+00], [1.000000e+01], [1.100000e+01]], [[1.200000e+01], [1.300000e+01], [1.400000e+01], [1.500000e+01]], [[1.600000e+01], [1.700000e+01], [1.800000e+01], [1.900000e+01]], [[2.000000e+01], [2.100000e+01], [2.200000e+01], [2.300000e+01]]]> : tensor<6x4x1xf32>
    %idx1_6 = index.constant 1
    %idx2 = index.constant 2
    %idx0_7 = index.constant 0
    %inserted_8 = tensor.insert %5 into %cst_5[%idx1_6, %idx2, %idx0_7] : tensor<6x4x1xf32>
    %6 = scf.forall (%arg5, %arg6) = (0, 0) to (6, 4) step (3, 2) shared_outs(%arg7 = %3) -> (tensor<6x4x1xf32>) {
      %extracted_slice = tensor.extract_slice %inserted_8[%arg5, %arg6, 0] [3, 2, 1] [1, 1, 1] : tensor<6x4x1xf32> to tensor<3x2x1xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg7[%arg5, %arg6, 0] [3, 2, 1] [1, 1, 1] : tensor<3x2x1xf32> into tensor<6x4x1xf32>
      }
    }
    %7 = math.round %2 : vector<6x4x1xf32>
    %idx0_9 = index.constant 0
    %idx1_10 = index.constant 1
    %8 = index.and %arg2, %idx1_10
    %cst_11 = arith.constant -6.32718438E+9 : f32
    memref.store %cst_11, %expand_shape[%8] : memref<1xf32>
    return %7, %6, %expand_shape, %4, %extracted, %inserted, %1 : vector<6x4x1xf32>, tensor<6x4x1xf32>, memref<1xf32>, tensor<f32>, i9, tensor<2xi9>, vector<2x2xi9>
  }
  memref.global "private" @m0 : memref<6x4x1xi9> = dense<[[[113], [4], [7], [10]], [[13], [16], [19], [22]], [[25], [28], [31], [34]], [[37], [40], [43], [46]], [[49], [52], [55], [58]], [[61], [64], [67], [70]]]>
  memref.global "private" @m1 : memref<6x4x1xi9> = dense<[[[10], [11], [12], [13]], [[14], [15], [16], [17]], [[18], [19], [20], [21]], [[22], [23], [24], [25]], [[26], [27], [28], [29]], [[30], [31], [32], [33]]]>
  util.func public @f3(%arg0: f32, %arg1: i9, %arg2: index, %arg3: i9, %arg4: index, %arg5: i1, %arg6: memref<6x4x1xindex>, %arg7: memref<6x4x1xindex>, %arg8: vector<6x4x1xindex>, %arg9: tensor<6x4x1xi9>) -> (vector<2x1x12xindex>, vector<6x4x1xindex>, vector<1x2x6xi9>, vector<6x2xi9>, memref<24xindex>, i9) attributes {inlining_policy = #util.inline.always} {
    %c7_i9 = arith.constant 7 : i9
    %0 = arith.andi %arg3, %c7_i9 : i9
    %1 = math.ipowi %arg1, %0 : i9
    %idx6 = index.constant 6
    %2 = arith.remui %arg4, %idx6 : index
    %idx4 = index.constant 4
    %3 = arith.remui %arg2, %idx4 : index
    %idx0 = index.constant 0
    %4 = memref.load %arg7[%2, %3, %idx0] : memref<6x4x1xindex>
    %5 = vector.shape_cast %arg8 : vector<6x4x1xindex> to vector<2x6x2xindex>
    %6 = vector.broadcast %5 : vector<2x6x2xindex> to vector<2x6x2xindex>
    %7 = vector.extract %6[1] : vector<6x2xindex> from vector<2x6x2xindex>
    %cst = arith.constant dense<false> : vector<6x2xi1>
    %cst_0 = arith.constant dense<[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11]]> : vector<6x2xindex>
    %8 = arith.select %cst, %7, %cst_0 : vector<6x2xi1>, vector<6x2xindex>
    %collapse_shape = memref.collapse_shape %arg6 [[0, 1, 2]] : memref<6x4x1xindex> into memref<24xindex>
    %9 = bufferization.clone %collapse_shape : memref<24xindex> to memref<24xindex>
    %10 = arith.index_castui %8 : vector<6x2xindex> to vector<6x2xi9>
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    %11 = vector.transfer_read %arg9[%idx0_1, %3, %idx0_2], %arg3 {in_bounds = [true, false, true], permutation_map = #map} : tensor<6x4x1xi9>, vector<2x1x6xi9>
    %12 = vector.transpose %11, [1, 0, 2] : vector<2x1x6xi9> to vector<1x2x6xi9>
    %cst_3 = arith.constant dense<-9223372036854775808> : vector<6x4x1xindex>
    %13 = vector.broadcast %4 : index to vector<6x4x1xindex>
    %14 = vector.shape_cast %13 : vector<6x4x1xindex> to vector<24xindex>
    affine.store %arg2, %9[symbol(%3)] : memref<24xindex>
    %15 = vector.shape_cast %14 : vector<24xindex> to vector<2x1x12xindex>
    %16 = vector.extract_strided_slice %15 {offsets = [0, 0], sizes = [2, 1], strides = [1, 1]} : vector<2x1x12xindex> to vector<2x1x12xindex>
    util.return %16, %cst_3, %12, %10, %9, %1 : vector<2x1x12xindex>, vector<6x4x1xindex>, vector<1x2x6xi9>, vector<6x2xi9>, memref<24xindex>, i9
  }
}
