module {
  func.func @unknown_terminator(%arg0: i32) {
    "test.br"(%arg0)[^bb1] : (i32) -> ()
  ^bb1(%0: i32):  // pred: ^bb0
    return
  }
}
