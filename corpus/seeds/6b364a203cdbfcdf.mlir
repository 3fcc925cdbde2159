module {
  func.func @unknown_predecessor(%arg0: i32, %arg1: i32) -> i32 {
    "test.br"()[^bb1, ^bb2, ^bb3] : () -> ()
  ^bb1:  // pred: ^bb0
    return %arg0 : i32
  ^bb2:  // pred: ^bb0
    return %arg1 : i32
  ^bb3:  // pred: ^bb0
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c-2147483648_i32_0 = arith.constant -2147483648 : i32
    %c-2147483648_i32_1 = arith.constant -2147483648 : i32
    return %c-2147483648_i32_1 : i32
  }
}
