module {
  func.func @affine_symbol(%arg0: i1, %arg1: memref<?xi32>, %arg2: index, %arg3: index) -> i32 {
    %0 = scf.execute_region -> i32 {
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %1 = arith.addi %arg2, %arg2 overflow<nsw> : index
      %2 = affine.load %arg1[symbol(%1)] : memref<?xi32>
      scf.yield %2 : i32
    ^bb2:  // pred: ^bb0
      %3 = arith.shrsi %arg3, %arg3 : index
      %4 = arith.shrsi %arg3, %3 : index
      %5 = arith.addi %4, %arg3 : index
      %6 = affine.load %arg1[symbol(%5)] : memref<?xi32>
      scf.yield %6 : i32
    }
    return %0 : i32
  }
}
