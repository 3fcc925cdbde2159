module {
  func.func @affine_symbol(%arg0: i1, %arg1: memref<?xi32>, %arg2: index, %arg3: index) -> i32 {
    %0 = scf.execute_region -> i32 {
      %false = arith.constant false
      cf.cond_br %false, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %2 = arith.addi %arg2, %arg2 : index
      %3 = affine.load %arg1[symbol(%2)] : memref<?xi32>
      scf.yield %3 : i32
    ^bb2:  // pred: ^bb0
      %4 = arith.addi %arg3, %arg3 : index
      %c3 = arith.constant 3 : index
      %5 = affine.load %arg1[symbol(%c3)] : memref<?xi32>
      scf.yield %5 : i32
    }
    %1 = scf.execute_region -> i32 {
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %c2147483650 = arith.constant 2147483650 : index
      %2 = arith.addi %arg2, %c2147483650 : index
      %3 = affine.load %arg1[symbol(%2)] : memref<?xi32>
      scf.yield %3 : i32
    ^bb2:  // pred: ^bb0
      %4 = arith.addi %arg3, %arg3 : index
      %5 = affine.load %arg1[symbol(%4)] : memref<?xi32>
      scf.yield %5 : i32
    }
    return %1 : i32
  }
}
