func.func @addFirst(%to: memref<4xi32>, %from: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    %first = affine.load %from[0] : memref<4xi32>
    %old = affine.load %to[%i] : memref<4xi32>
    %new = arith.addi %old, %first : i32
    affine.store %new, %to[%i] : memref<4xi32>
  }
  return
}
