module {
  func.func @shared_argument(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0 = arith.muli %arg1, %arg1 : i32
    return %0 : i32
  ^bb2:  // pred: ^bb0
    %1 = arith.muli %arg2, %arg2 : i32
    return %1 : i32
  }
}
