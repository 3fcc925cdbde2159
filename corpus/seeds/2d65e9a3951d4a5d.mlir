module {
  util.global private @end = -1 : i2
  func.func @unsigned(%arg0: i2) -> i2 {
    %end = util.global.load @end : i2
    %c0_i2 = arith.constant 0 : i2
    %c1_i2 = arith.constant 1 : i2
    %0 = scf.for unsigned %arg1 = %c0_i2 to %end step %c1_i2 iter_args(%arg2 = %arg0) -> (i2)  : i2 {
      %1 = arith.addi %arg2, %arg1 : i2
      scf.yield %1 : i2
    }
    return %0 : i2
  }
}
