module {
  func.func @f(%arg0: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %alloc = memref.alloc() : memref<1xi32>
    memref.store %arg0, %alloc[%c0] : memref<1xi32>
    %0 = bufferization.to_tensor %alloc restrict : memref<1xi32> to tensor<1xi32>
    %extracted = tensor.extract %0[%c0] : tensor<1xi32>
    memref.dealloc %alloc : memref<1xi32>
    return %extracted : i32
  }
}
