module {
  func.func @escaping_argument(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    cf.cond_br %arg0, ^bb1(%arg1 : i32), ^bb1(%arg2 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
    %1 = "test.poll"(%0) : (i32) -> i1
    cf.cond_br %1, ^bb2, ^bb4
  ^bb2:  // 2 preds: ^bb1, ^bb3
    cf.cond_br %arg0, ^bb3(%arg3 : i32), ^bb3(%arg1 : i32)
  ^bb3(%2: i32):  // 2 preds: ^bb2, ^bb2
    %3 = "test.poll"(%2) : (i32) -> i1
    cf.cond_br %3, ^bb2, ^bb4
  ^bb4:  // 2 preds: ^bb1, ^bb3
    return %0 : i32
  }
}
