module {
  memref.global "private" @m0 : memref<6x4x1xi9> = dense<[[[10], [11], [12], [13]], [[14], [15], [16], [17]], [[32], [19], [20], [21]], [[22], [23], [24], [25]], [[26], [27], [28], [29]], [[30], [31], [32], [33]]]>
  memref.global "private" @m1 : memref<4xi9> = dense<[10, 2, 12, -1]>
  util.func public @f2(%arg0: f32, %arg1: i9, %arg2: index, %arg3: i9, %arg4: i1, %arg5: memref<6x4x1xf32>, %arg6: memref<6x4x1xf32>) -> (vector<6x4x1xf32>, tensor<2x4xf32>, vector<6x4x1xi9>, index, i9) {
    %cst = arith.constant dense<[[-1.000000e+00, 1.84467441E+19, 3.000000e+00, 6.000000e+00], [9.000000e+00, 1.200000e+01, 1.500000e+01, -1.000000e+00]]> : tensor<2x4xf32>
    %idx1 = index.constant 1
    %0 = index.and %arg2, %idx1
    %idx0 = index.constant 0
    %inserted = tensor.insert %arg0 into %cst[%0, %idx0] : tensor<2x4xf32>
    %splat = tensor.splat %arg0 : tensor<2x4xf32>
    %1 = math.fma %inserted, %splat, %splat : tensor<2x4xf32>
    %2 = index.mins %arg2, %0
    %3 = vector.broadcast %arg0 : f32 to vector<6x4x1xf32>
    %cst_0 = arith.constant dense<2.560000e+02> : vector<6x4x1xf32>
    %4 = arith.maximumf %3, %cst_0 : vector<6x4x1xf32>
    %5 = math.atanh %arg0 : f32
    %cst_1 = arith.constant dense<[[[-3], [-2], [-1], [0]], [[1], [2], [3], [4]], [[5], [6], [7], [8]], [[9], [10], [11], [12]], [[13], [14], [15], [16]], [[17], [18], [19], [20]]]> : vector<6x4x1xi9>
    %cst_2 = arith.constant dense<-1> : vector<6x4x1xi9>
    %6 = vector.insert %arg3, %cst_2 [5, 0, 0] : i9 into vector<6x4x1xi9>
    %7 = arith.minui %cst_1, %6 : vector<6x4x1xi9>
    %c-256_i9 = arith.constant -256 : i9
    %8 = vector.insert %c-256_i9, %7 [1, 2, 0] : i9 into vector<6x4x1xi9>
    %9 = vector.extract %8[1, 2, 0] : i9 from vector<6x4x1xi9>
    %10 = vector.broadcast %8 : vector<6x4x1xi9> to vector<6x4x1xi9>
    %cst_3 = arith.constant dense<[[[-256], [1]], [[2], [3]]]> : vector<2x2x1xi9>
    %11 = vector.insert %9, %cst_3 [0, 0, 0] : i9 into vector<2x2x1xi9>
    %12 = vector.insert_strided_slice %11, %10 {offsets = [4, 2, 0], strides = [1, 1, 1]} : vector<2x2x1xi9> into vector<6x4x1xi9>
    %splat_4 = tensor.splat %5 : tensor<2x4xf32>
    %13 = scf.forall (%arg7) in (2) shared_outs(%arg8 = %1) -> (tensor<2x4xf32>) {
      %extracted_slice = tensor.extract_slice %splat_4[%arg7, 0] [1, 4] [1, 1] : tensor<2x4xf32> to tensor<1x4xf32>
      %16 = arith.index_cast %arg7 : index to i32
      %17 = arith.sitofp %16 : i32 to f32
      %cst_5 = arith.constant dense<[[1.000000e+00, 0.000000e+00, -1.000000e+00, -0.000000e+00]]> : tensor<1x4xf32>
      %18 = arith.addf %extracted_slice, %cst_5 : tensor<1x4xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %18 into %arg8[%arg7, 0] [1, 4] [1, 1] : tensor<1x4xf32> into tensor<2x4xf32>
      }
    }
    %14 = vector.broadcast %5 : f32 to vector<6x4x1xf32>
    %15 = vector.fma %4, %14, %3 : vector<6x4x1xf32>
    %c0_i9 = arith.constant 0 : i9
    util.return %15, %13, %12, %2, %c0_i9 : vector<6x4x1xf32>, tensor<2x4xf32>, vector<6x4x1xi9>, index, i9
  }
  util.func public @f3(%arg0: f32, %arg1: i9, %arg2: index, %arg3: memref<4x2xi9>, %arg4: tensor<1xi9>) -> (memref<4xi9>, tensor<4xi9>, i9, tensor<4x2xi9>, tensor<6xi9>, tensor<4x2xi9>) {
    %alloc = memref.alloc() : memref<4x2xi9>
    memref.copy %arg3, %alloc : memref<4x2xi9> to memref<4x2xi9>
    %0 = bufferization.to_tensor %alloc : memref<4x2xi9> to tensor<4x2xi9>
    %1 = bufferization.to_buffer %0 read_only : tensor<4x2xi9> to memref<4x2xi9>
    %alloc_0 = memref.alloc() : memref<4x2xi9>
    memref.copy %1, %alloc_0 : memref<4x2xi9> to memref<4x2xi9>
    %2 = math.cttz %arg1 : i9
    %from_elements = tensor.from_elements %2, %2, %arg1, %arg1, %2, %2 : tensor<6xi9>
    %alloc_1 = memref.alloc() : memref<4x2xi9>
    memref.copy %alloc_0, %alloc_1 : memref<4x2xi9> to memref<4x2xi9>
    %3 = bufferization.to_tensor %alloc_1 restrict writable : memref<4x2xi9> to tensor<4x2xi9>
    %idx5 = index.constant 5
    %4 = index.add %arg2, %idx5
    %5 = memref.get_global @m1 : memref<4xi9>
    %idx4 = index.constant 4
    %6 = arith.remui %4, %idx4 : index
    memref.store %2, %5[%6] : memref<4xi9>
    memref.store %arg1, %5[%6] : memref<4xi9>
    %7 = memref.load %5[%6] : memref<4xi9>
    %8 = math.roundeven %arg0 : f32
    %alloc_2 = memref.alloc() : memref<4xi9>
    memref.copy %5, %alloc_2 : memref<4xi9> to memref<4xi9>
    %9 = bufferization.to_tensor %alloc_2 restrict writable : memref<4xi9> to tensor<4xi9>
    %10 = bufferization.to_buffer %9 read_only : tensor<4xi9> to memref<4xi9>
    %alloc_3 = memref.alloc() : memref<4xi9>
    memref.copy %10, %alloc_3 : memref<4xi9> to memref<4xi9>
    %cst = arith.constant dense<[[[0.000000e+00], [-1.000000e+00], [-2.000000e+00], [-3.000000e+00]], [[-4.000000e+00], [-5.000000e+00], [-6.000000e+00], [-7.000000e+00]], [[-8.000000e+00], [0.000000e+00], [-1.000000e+01], [-1.100000e+01]], [[-1.200000e+01], [-1.300000e+01], [-1.400000e+01], [-1.500000e+01]], [[-1.600000e+01], [-1.700000e+01], [-1.800000e+01], [-1.900000e+01]], [[-2.000000e+01], [-2.100000e+01], [-2.200000e+01], [-2.300000e+01]]]> : vector<6x4x1xf32>
    %11 = vector.insert %8, %cst [1, 1, 0] : f32 into vector<6x4x1xf32>
    %cst_4 = arith.constant dense<[[[1.000000e+01], [1.300000e+01], [1.600000e+01], [1.900000e+01]], [[2.200000e+01], [2.500000e+01], [2.800000e+01], [3.100000e+01]], [[3.400000e+01], [3.700000e+01], [4.000000e+01], [4.300000e+01]], [[4.600000e+01], [4.900000e+01], [5.200000e+01], [5.500000e+01]], [[5.800000e+01], [6.100000e+01], [6.400000e+01], [6.700000e+01]], [[7.000000e+01], [7.300000e+01], [7.600000e+01], [7.900000e+01]]]> : vector<6x4x1xf32>
    %cst_5 = arith.constant dense<[[[0.000000e+00], [-1.000000e+00], [-2.000000e+00], [-3.000000e+00]], [[-4.000000e+00], [-5.000000e+00], [-6.000000e+00], [-7.000000e+00]], [[-8.000000e+00], [-9.000000e+00], [-1.000000e+01], [-1.100000e+01]], [[1.000000e+00], [-1.300000e+01], [-1.400000e+01], [-1.500000e+01]], [[-1.600000e+01], [-1.700000e+01], [-1.800000e+01], [-1.900000e+01]], [[-2.000000e+01], [-3.000000e+00], [-2.200000e+01], [-2.300000e+01]]]> : vector<6x4x1xf32>
    %12 = math.fma %11, %cst_4, %cst_5 fastmath<nsz> : vector<6x4x1xf32>
    util.return %alloc_3, %9, %7, %3, %from_elements, %0 : memref<4xi9>, tensor<4xi9>, i9, tensor<4x2xi9>, tensor<6xi9>, tensor<4x2xi9>
  }
}
