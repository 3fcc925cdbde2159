module {
  func.func @affine_symbol(%arg0: i1, %arg1: memref<?xi32>, %arg2: index, %arg3: index) -> i32 {
    %0 = scf.execute_region -> i32 {
      %c2_i31 = arith.constant 2 : i31
      %c0_i31 = arith.constant 0 : i31
      %1 = arith.cmpi ne, %c2_i31, %c0_i31 : i31
      cf.cond_br %1, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %2 = arith.addi %arg2, %arg2 : index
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
