module {
  func.func @token(%arg0: i1, %arg1: !async.token, %arg2: !async.token) -> !async.token {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %arg1 : !async.token
  ^bb2:  // pred: ^bb0
    return %arg2 : !async.token
  }
}
