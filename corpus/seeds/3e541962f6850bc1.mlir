module {
  func.func @outlined_0(%arg0: i1, %arg1: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg2 = %c1_i32 to %arg1 step %c1_i32 iter_args(%arg3 = %arg1) -> (i32)  : i32 {
      %1 = scf.if %arg0 -> (i32) {
        %2 = arith.addi %arg3, %c1_i32 : i32
        scf.yield %2 : i32
      } else {
        scf.yield %arg2 : i32
      }
      scf.yield %1 : i32
    }
    return %0 : i32
  }
}
