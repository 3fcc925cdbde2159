func.func @double(%m: memref<?xi32>) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %m, %c0 : memref<?xi32>
  affine.for %i = 0 to %n {
    %v = affine.load %m[%i] : memref<?xi32>
    %d = arith.addi %v, %v : i32
    affine.store %d, %m[%i] : memref<?xi32>
  }
  return
}
