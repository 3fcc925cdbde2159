module {
  func.func @unknown_operand(%arg0: i32, %arg1: i32) {
    "test.br"()[^bb1, ^bb2, ^bb3] : () -> ()
  ^bb1:  // pred: ^bb0
    "test.use"(%arg0) : (i32) -> ()
    return
  ^bb2:  // pred: ^bb0
    "test.use"(%arg1) : (i32) -> ()
    return
  ^bb3:  // pred: ^bb0
    "test.use"(%arg0) : (i32) -> ()
    return
  }
}
