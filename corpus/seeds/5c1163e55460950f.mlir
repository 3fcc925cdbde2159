module {
  func.func @affine_symbol(%arg0: i1, %arg1: memref<?xi32>, %arg2: index, %arg3: index, %arg4: index) -> i32 {
    %0 = scf.execute_region -> i32 {
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %1 = arith.addi %arg2, %arg2 overflow<nsw, nuw> : index
      %2 = affine.load %arg1[symbol(%1)] : memref<?xi32>
      scf.yield %2 : i32
    ^bb2:  // pred: ^bb0
      %3 = arith.addi %arg3, %arg3 : index
      %c63 = arith.constant 63 : index
      %4 = arith.andi %3, %c63 : index
      %5 = arith.shrui %3, %arg4 exact : index
      %6 = arith.addi %5, %arg3 : index
      %7 = affine.load %arg1[symbol(%6)] : memref<?xi32>
      scf.yield %7 : i32
    }
    return %0 : i32
  }
}
