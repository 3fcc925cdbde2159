module {
  func.func @through_a_loop_with_two_entries(%arg0: i1, %arg1: i32) -> i32 {
    cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb2(%arg1 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb2
    cf.br ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    cf.cond_br %arg0, ^bb1(%1 : i32), ^bb3
  ^bb3:  // pred: ^bb2
    return %1 : i32
  }
}
