module {
  func.func @unknown_predecessor(%arg0: i32, %arg1: i32) -> i32 {
    "test.br"()[^bb1, ^bb2, ^bb3] : () -> ()
  ^bb1:  // pred: ^bb0
    %c0_i32 = arith.constant 0 : i32
    %0:2 = util.call @f0(%arg0, %c0_i32, %c0_i32) : (i32, i32, i32) -> (i32, i64)
    %1 = util.unfoldable_constant 32 : i32
    return %1 : i32
  ^bb2:  // pred: ^bb0
    return %arg1 : i32
  ^bb3:  // pred: ^bb0
    return %arg0 : i32
  }
  util.func private @f1(%arg0: i32) -> (i64, i32) {
    %0 = util.unfoldable_constant 1 : i32
    %c-2_i64 = arith.constant -2 : i64
    %1 = arith.trunci %c-2_i64 : i64 to i1
    %2 = arith.extui %1 : i1 to i64
    util.return %2, %0 : i64, i32
  }
  util.func private @f0(%arg0: i32, %arg1: i32, %arg2: i32) -> (i32, i64) {
    %0 = util.optimization_barrier %arg2 : i32
    %1:2 = util.call @f1(%0) : (i32) -> (i64, i32)
    util.return %1#1, %1#0 : i32, i64
  }
}
