module {
  func.func @f(%arg0: i1, %arg1: i1, %arg2: i32, %arg3: i32) -> i32 {
    %0 = arith.addi %arg2, %arg3 : i32
    cf.cond_br %arg0, ^bb1(%0, %arg2 : i32, i32), ^bb1(%arg3, %arg2 : i32, i32)
  ^bb1(%1: i32, %2: i32):  // 2 preds: ^bb0, ^bb0
    cf.cond_br %arg1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    return %2 : i32
  ^bb3:  // pred: ^bb1
    return %arg3 : i32
  ^bb4:  // no predecessors
    ub.unreachable
  }
}
