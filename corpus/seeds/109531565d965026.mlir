module {
  util.global private @g0 {inlining_policy = #util.inline.never} = 1 : i64
  func.func @f4(%arg0: i64, %arg1: i1) -> (i64, i64) {
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    scf.if %arg1 {
      %g0_0 = util.global.load immutable @g0 : i64
      util.global.store %g0_0, @g1 : i64
    }
    %g1 = util.global.load @g1 : i64
    %ptr_g0 = util.global.address @g0 : !util.ptr<i64>
    %0 = util.global.load.indirect %ptr_g0 : !util.ptr<i64> -> i64
    return %0, %g1 : i64, i64
  }
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @f2(%arg0: i64) -> i64 {
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.cmpi ne, %arg0, %c1_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    %g0_0 = util.global.load @g0 : i64
    util.global.store %g0_0, @g1 : i64
    %g1 = util.global.load @g1 : i64
    cf.br ^bb3(%g1 : i64)
  ^bb2:  // pred: ^bb0
    %c0_i64 = arith.constant 0 : i64
    cf.br ^bb3(%c0_i64 : i64)
  ^bb3(%1: i64):  // 2 preds: ^bb1, ^bb2
    return %1 : i64
  }
  util.global public @g3 : i64
  util.initializer {
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    %c-1_i64 = arith.constant -1 : i64
    %0 = func.call @f2(%c-1_i64) : (i64) -> i64
    util.global.store %0, @g3 : i64
    util.return
  }
  func.func @f5(%arg0: i64, %arg1: i1) -> (i64, i64) {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g0 = util.global.load @g0 : i64
    return %g0, %arg0 : i64, i64
  }
  func.func @f6() -> (i64, i64) {
    %g0 = util.global.load immutable @g0 : i64
    %g1 = util.global.load @g1 : i64
    return %g1, %g0 : i64, i64
  }
}
