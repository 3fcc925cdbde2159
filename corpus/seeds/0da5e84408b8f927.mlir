module {
  func.func @affine_symbol(%arg0: i1, %arg1: memref<?xi32>, %arg2: index, %arg3: index) -> i32 {
    %0 = scf.execute_region -> i32 {
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %c4 = arith.constant 4 : index
      %1 = arith.remui %arg2, %c4 : index
      %2 = arith.addi %1, %arg2 : index
      %3 = affine.load %arg1[symbol(%2)] : memref<?xi32>
      scf.yield %3 : i32
    ^bb2:  // pred: ^bb0
      %4 = arith.addi %arg3, %arg3 : index
      %5 = affine.load %arg1[symbol(%4)] : memref<?xi32>
      scf.yield %5 : i32
    }
    return %0 : i32
  }
}
