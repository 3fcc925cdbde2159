module {
  func.func @f(%arg0: memref<?xi32>, %arg1: i32, %arg2: index) {
    affine.for %arg3 = 0 to 10 {
      %0 = affine.load %arg0[%arg3] : memref<?xi32>
      %1 = arith.index_cast %0 : i32 to index
      %2 = affine.for %arg4 = 0 to 3 iter_args(%arg5 = %arg2) -> (index) {
        affine.yield %1 : index
      }
      affine.store %arg1, %arg0[symbol(%2)] : memref<?xi32>
    }
    return
  }
}
