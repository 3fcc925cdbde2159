module {
  func.func @merge_after_merge(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32, %arg4: i32) -> i32 {
    cf.cond_br %arg0, ^bb3, ^bb4
  ^bb1(%0: i32):  // 2 preds: ^bb3, ^bb4
    %1 = arith.subi %0, %arg2 : i32
    return %1 : i32
  ^bb2(%2: i32):  // 2 preds: ^bb3, ^bb4
    return %2 : i32
  ^bb3:  // pred: ^bb0
    cf.cond_br %arg1, ^bb1(%arg2 : i32), ^bb2(%arg2 : i32)
  ^bb4:  // pred: ^bb0
    cf.cond_br %arg1, ^bb1(%arg3 : i32), ^bb2(%arg4 : i32)
  }
}
