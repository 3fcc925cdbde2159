module {
  util.global public @g0 {inlining_policy = #util.inline.never} = 0xFC00 : f16
  util.global private mutable @g1 = 0xFC00 : f16
  util.global public @g2 : i64
  util.global public @g3 : i64
  util.initializer {
    %c1_i64 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1_i64_0 = arith.constant 1 : i64
    %c1_i64_1 = arith.constant 1 : i64
    %c1_i64_2 = arith.constant 1 : i64
    %0:2 = scf.for %arg0 = %c1_i64 to %c2_i64 step %c1_i64_0 iter_args(%arg1 = %c1_i64_1, %arg2 = %c1_i64_2) -> (i64, i64)  : i64 {
      scf.yield %arg2, %arg1 : i64, i64
    }
    %g0 = util.global.load @g0 : f16
    util.global.store %g0, @g1 : f16
    util.global.store %0#1, @g2 : i64
    util.global.store %0#0, @g3 : i64
    util.return
  }
  func.func @f4(%arg0: f16, %arg1: i1) -> (f16, f16, f16) {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %cst = arith.constant -1.000000e+00 : f16
    %0 = arith.minimumf %arg0, %cst : f16
    cf.br ^bb3(%0 : f16)
  ^bb2:  // pred: ^bb0
    %cst_0 = arith.constant 2.000000e+00 : f16
    %1 = arith.minimumf %arg0, %cst_0 : f16
    cf.br ^bb3(%1 : f16)
  ^bb3(%2: f16):  // 2 preds: ^bb1, ^bb2
    %g1 = util.global.load @g1 : f16
    %g0 = util.global.load immutable @g0 : f16
    util.global.store %g0, @g1 : f16
    %g1_1 = util.global.load @g1 : f16
    return %g1_1, %g1, %2 : f16, f16, f16
  }
  func.func @f5() -> (f16, f16, i64) {
    %g0 = util.global.load @g0 : f16
    %g1 = util.global.load @g1 : f16
    %c8_i64 = arith.constant 8 : i64
    return %g1, %g0, %c8_i64 : f16, f16, i64
  }
  util.global public @g6 : f16
  func.func @f9() -> (f16, f16, f16) {
    %g6 = util.global.load immutable @g6 : f16
    %g7 = util.global.load @g7 : f16
    %g8 = util.global.load @g8 : f16
    return %g8, %g7, %g6 : f16, f16, f16
  }
  util.global private mutable @g7 = -2.243040e-03 : f16
  util.global private mutable @g8 : f16
  util.initializer {
    %cst = arith.constant 1.000000e+00 : f16
    util.global.store %cst, @g6 : f16
    %g6 = util.global.load @g6 : f16
    util.global.store %g6, @g7 : f16
    %g7 = util.global.load @g7 : f16
    util.global.store %g7, @g8 : f16
    util.return
  }
}
