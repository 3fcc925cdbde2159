func.func @f(%x: i32) -> i32 {
  %buffer = memref.alloc() : memref<i32>
  memref.store %x, %buffer[] : memref<i32>
  %tensor = bufferization.to_tensor %buffer restrict : memref<i32> to tensor<i32>
  %value = tensor.extract %tensor[] : tensor<i32>
  memref.dealloc %buffer : memref<i32>
  return %value : i32
}
