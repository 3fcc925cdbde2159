module {
  func.func @unknown_operand(%arg0: i32, %arg1: i32) {
    %c2_i31 = arith.constant 2 : i31
    %c0_i31 = arith.constant 0 : i31
    %c252957264_i31 = arith.constant 252957264 : i31
    %0 = arith.cmpi sgt, %c252957264_i31, %c0_i31 : i31
    "test.br"()[^bb1, ^bb2, ^bb3] : () -> ()
  ^bb1:  // pred: ^bb0
    "test.use"(%arg1) : (i32) -> ()
    return
  ^bb2:  // pred: ^bb0
    "test.use"(%arg1) : (i32) -> ()
    return
  ^bb3:  // pred: ^bb0
    "test.use"(%arg0) : (i32) -> ()
    return
  }
}
