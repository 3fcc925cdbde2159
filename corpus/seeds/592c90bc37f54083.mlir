module {
  util.initializer {
    %cst = arith.constant -9.007190e+15 : bf16
    %cst_0 = arith.constant -9.007190e+15 : bf16
    %0 = arith.cmpf oge, %cst, %cst_0 : bf16
    cf.cond_br %0, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    util.return
  }
  util.global public @g0 {inlining_policy = #util.inline.never} = 0.000000e+00 : bf16
  util.global private mutable @g1 = 0.000000e+00 : bf16
  util.global public @g2 : bf16
  util.global public @g3 : bf16
  util.global public @g4 : bf16
  util.initializer {
    %g1 = util.global.load @g1 : bf16
    %g1_0 = util.global.load @g1 : bf16
    %g0 = util.global.load @g0 : bf16
    util.global.store %g0, @g1 : bf16
    %g1_1 = util.global.load @g1 : bf16
    util.global.store %g1_1, @g2 : bf16
    util.global.store %g1_0, @g3 : bf16
    util.global.store %g1, @g4 : bf16
    util.return
  }
  func.func private @f6(%arg0: bf16) -> (bf16, bf16) {
    %g0 = util.global.load @g0 : bf16
    %g0_0 = util.global.load immutable @g0 : bf16
    return %g0_0, %g0 : bf16, bf16
  }
  func.func @f7() -> (bf16, bf16) {
    %g0 = util.global.load immutable @g0 : bf16
    %g1 = util.global.load @g1 : bf16
    return %g1, %g0 : bf16, bf16
  }
  func.func @f5(%arg0: bf16, %arg1: i1) -> (bf16, bf16) {
    %cst = arith.constant 0.000000e+00 : bf16
    %g0 = util.global.load immutable @g0 : bf16
    %0:2 = call @f6(%g0) : (bf16) -> (bf16, bf16)
    return %0#1, %0#0 : bf16, bf16
  }
}
