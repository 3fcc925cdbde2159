#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
module {
  func.func @f(%arg0: tensor<4x4xf32>) -> (index, f32, memref<?xf32>, index) {
    %c0 = arith.constant 0 : index
    %0 = sparse_tensor.convert %arg0 : tensor<4x4xf32> to tensor<4x4xf32, #sparse>
    %1 = sparse_tensor.number_of_entries %0 : tensor<4x4xf32, #sparse>
    %2 = sparse_tensor.values %0 : tensor<4x4xf32, #sparse> to memref<?xf32>
    %c-1 = arith.constant -1 : index
    %3 = arith.divsi %c0, %c-1 : index
    %4 = memref.load %2[%c0] : memref<?xf32>
    bufferization.dealloc_tensor %0 : tensor<4x4xf32, #sparse>
    return %1, %4, %2, %3 : index, f32, memref<?xf32>, index
  }
}
