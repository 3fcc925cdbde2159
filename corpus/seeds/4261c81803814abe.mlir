module {
  func.func @f3(%arg0: f32, %arg1: i9, %arg2: index, %arg3: f32, %arg4: i9, %arg5: memref<6x4x1xindex>, %arg6: memref<6x4x1xindex>, %arg7: tensor<6x4x1xindex>, %arg8: tensor<6x4x1xindex>) -> (index, i1, memref<6x4x1xindex>, vector<3xindex>, tensor<6x4x1xindex>, vector<6x4x1xindex>) {
    %alloc = memref.alloc() : memref<6x4x1xindex>
    memref.copy %arg6, %alloc : memref<6x4x1xindex> to memref<6x4x1xindex>
    %alloc_0 = memref.alloc() : memref<6x4x1xindex>
    memref.copy %alloc, %alloc_0 : memref<6x4x1xindex> to memref<6x4x1xindex>
    %0 = bufferization.to_tensor %alloc_0 restrict : memref<6x4x1xindex> to tensor<6x4x1xindex>
    %cst = arith.constant 1.401300e-45 : f32
    %1 = math.fma %arg3, %arg0, %cst : f32
    %2 = bufferization.to_buffer %0 : tensor<6x4x1xindex> to memref<6x4x1xindex>
    %cst_1 = arith.constant dense<[[[-3], [-2], [-1], [0]], [[1], [2], [3], [4]], [[5], [6], [7], [8]], [[9], [10], [11], [12]], [[13], [14], [15], [16]], [[17], [18], [19], [20]]]> : vector<6x4x1xindex>
    %alloc_2 = memref.alloc() : memref<6x4x1xindex>
    memref.copy %arg5, %alloc_2 : memref<6x4x1xindex> to memref<6x4x1xindex>
    %3 = bufferization.to_tensor %alloc_2 restrict : memref<6x4x1xindex> to tensor<6x4x1xindex>
    %4 = scf.forall (%arg9) = (0) to (6) step (2) shared_outs(%arg10 = %3) -> (tensor<6x4x1xindex>) {
      %extracted_slice = tensor.extract_slice %arg10[%arg9, 0, 0] [2, 4, 1] [1, 1, 1] : tensor<6x4x1xindex> to tensor<2x4x1xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg10[%arg9, 0, 0] [2, 4, 1] [1, 1, 1] : tensor<2x4x1xindex> into tensor<6x4x1xindex>
      }
    }
    %idx5 = index.constant 5
    %5 = index.and %arg2, %idx5
    %idx3 = index.constant 3
    %6 = index.minu %5, %idx3
    %idx0 = index.constant 0
    %7 = vector.constant_mask [3] : vector<3xi1>
    %8 = vector.mask %7 { vector.transfer_read %2[%5, %6, %idx0], %5 : memref<6x4x1xindex>, vector<3xindex> } : vector<3xi1> -> vector<3xindex>
    %9 = bufferization.clone %arg6 : memref<6x4x1xindex> to memref<6x4x1xindex>
    %alloc_3 = memref.alloc() : memref<6x4x1xindex>
    memref.copy %9, %alloc_3 : memref<6x4x1xindex> to memref<6x4x1xindex>
    memref.dealloc %9 : memref<6x4x1xindex>
    %10 = arith.cmpf uge, %arg3, %1 : f32
    %idx3_4 = index.constant 3
    %11 = index.divs %5, %idx3_4
    return %11, %10, %alloc_3, %8, %4, %cst_1 : index, i1, memref<6x4x1xindex>, vector<3xindex>, tensor<6x4x1xindex>, vector<6x4x1xindex>
  }
  memref.global "private" @m0 : memref<6x4x1xi9> = dense<[[[10], [11], [12], [13]], [[14], [15], [16], [17]], [[32], [19], [20], [21]], [[22], [23], [24], [25]], [[26], [27], [28], [29]], [[30], [31], [32], [33]]]>
  memref.global "private" @m1 : memref<4xi9> = dense<[10, 235, 12, -1]>
  func.func @f2(%arg0: index, %arg1: vector<6x4x1xindex>, %arg2: vector<6x4x1xi9>, %arg3: tensor<2x3x4xi9>, %arg4: tensor<2x3x4xi9>) -> (memref<?x?x?xi9, strided<[?, ?, ?], offset: ?>>, memref<2x3x4xi9>, index, vector<6x4x1xi9>, vector<1xi9>, index, vector<2x4xi9>, memref<2x3x4xi9>, tensor<6xf32>, tensor<2x3x4xi9>) {
    %0 = bufferization.to_buffer %arg3 read_only : tensor<2x3x4xi9> to memref<2x3x4xi9>
    %alloc = memref.alloc() : memref<2x3x4xi9>
    memref.copy %0, %alloc : memref<2x3x4xi9> to memref<2x3x4xi9>
    %cst = arith.constant 3.40632798E+18 : f32
    %1 = math.floor %cst : f32
    %2 = arith.ori %arg4, %arg3 : tensor<2x3x4xi9>
    %from_elements = tensor.from_elements %1, %1, %1, %1, %1, %1 : tensor<6xf32>
    %3 = bufferization.clone %alloc : memref<2x3x4xi9> to memref<2x3x4xi9>
    %idx1 = index.constant 1
    %4 = index.and %arg0, %idx1
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    %c-1_i9 = arith.constant -1 : i9
    %5 = vector.transfer_read %0[%4, %idx0, %idx0_0], %c-1_i9 {in_bounds = [false, true]} : memref<2x3x4xi9>, vector<2x4xi9>
    %6 = arith.xori %arg0, %4 : index
    %cst_1 = arith.constant dense<0> : vector<1xi9>
    vector.store %cst_1, %3[%4, %4, %4] : memref<2x3x4xi9>, vector<1xi9>
    %7 = vector.load %3[%4, %4, %4] : memref<2x3x4xi9>, vector<1xi9>
    %idx63 = index.constant 63
    %8 = index.shrs %4, %idx63
    %cst_2 = arith.constant dense<[[[10], [9], [8], [7]], [[6], [5], [4], [3]], [[2], [1], [0], [-1]], [[-2], [-3], [-4], [-5]], [[-6], [-7], [-8], [-9]], [[-10], [235], [-12], [-13]]]> : vector<6x4x1xi9>
    %idx1_3 = index.constant 1
    %9 = index.shrs %8, %idx1_3
    %10 = affine.load %3[0, symbol(%4), 3] : memref<2x3x4xi9>
    %11 = bufferization.clone %alloc : memref<2x3x4xi9> to memref<2x3x4xi9>
    %alloc_4 = memref.alloc() : memref<2x3x4xi9>
    memref.copy %11, %alloc_4 : memref<2x3x4xi9> to memref<2x3x4xi9>
    memref.dealloc %11 : memref<2x3x4xi9>
    %base_buffer, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %3 : memref<2x3x4xi9> -> memref<i9>, index, index, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1, %sizes#2], strides: [%strides#0, %strides#1, %strides#2] : memref<i9> to memref<?x?x?xi9, strided<[?, ?, ?], offset: ?>>
    %idx1_5 = index.constant 1
    %idx2 = index.constant 2
    %12 = index.and %arg0, %idx2
    memref.store %10, %reinterpret_cast[%idx1_5, %12, %12] : memref<?x?x?xi9, strided<[?, ?, ?], offset: ?>>
    return %reinterpret_cast, %alloc_4, %9, %cst_2, %7, %6, %5, %3, %from_elements, %2 : memref<?x?x?xi9, strided<[?, ?, ?], offset: ?>>, memref<2x3x4xi9>, index, vector<6x4x1xi9>, vector<1xi9>, index, vector<2x4xi9>, memref<2x3x4xi9>, tensor<6xf32>, tensor<2x3x4xi9>
  }
}
