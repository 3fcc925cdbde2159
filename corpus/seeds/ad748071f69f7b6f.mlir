module {
  func.func @sizes_differ(%arg0: memref<2xf32>, %arg1: memref<1xf32>) {
    %cast = memref.cast %arg1 : memref<1xf32> to memref<?xf32>
    linalg.copy ins(%arg0 : memref<2xf32>) outs(%cast : memref<?xf32>)
    return
  }
}
