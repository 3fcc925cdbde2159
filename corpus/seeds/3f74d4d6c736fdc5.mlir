module {
  util.global private @g0 {inlining_policy = #util.inline.never} = 1 : i64
  func.func @f5() -> (i64, i64, i64) {
    %g0 = util.global.load immutable @g0 : i64
    %g1 = util.global.load @g1 : i64
    return %g1, %g0, %g0 : i64, i64, i64
  }
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func @f4(%arg0: i64, %arg1: i1) -> (i64, i64) {
    %ptr_g0 = util.global.address @g0 : !util.ptr<i64>
    %0 = util.global.load.indirect %ptr_g0 : !util.ptr<i64> -> i64
    %g0 = util.global.load immutable @g0 : i64
    return %g0, %0 : i64, i64
  }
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
    %c0_i64 = arith.constant 0 : i64
    %0 = func.call @f2(%c0_i64) : (i64) -> i64
    util.global.store %0, @g3 : i64
    util.return
  }
  func.func @f6(%arg0: i64, %arg1: i64, %arg2: i64) -> (i64, i64) {
    %g0 = util.global.load immutable @g0 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.cmpi slt, %g0, %c1_i64 : i64
    %1 = arith.extsi %0 : i1 to i64
    %2 = arith.trunci %arg0 overflow<nuw> : i64 to i16
    %3 = arith.extui %2 : i16 to i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c-9223372036854775808_i64_0 = arith.constant -9223372036854775808 : i64
    %4 = arith.subi %c-9223372036854775808_i64, %c-9223372036854775808_i64_0 : i64
    %5 = arith.select %0, %4, %3 : i64
    %c2_i64 = arith.constant 2 : i64
    %c5_i64 = arith.constant 5 : i64
    %6 = arith.minui %1, %c5_i64 : i64
    %7 = call @f7(%6, %c2_i64) : (i64, i64) -> i64
    return %7, %5 : i64, i64
  }
  func.func private @f7(%arg0: i64, %arg1: i64) -> i64 {
    %g0 = util.global.load immutable @g0 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.cmpi sgt, %arg0, %c0_i64 : i64
    %1 = scf.if %0 -> (i64) {
      %c-1_i64 = arith.constant -1 : i64
      %2 = arith.addi %arg0, %c-1_i64 : i64
      %3 = func.call @f7(%2, %g0) : (i64, i64) -> i64
      %c1_i64 = arith.constant 1 : i64
      %4 = arith.maxsi %3, %c1_i64 : i64
      %c-1_i64_0 = arith.constant -1 : i64
      %5 = arith.maxsi %4, %c-1_i64_0 : i64
      scf.yield %5 : i64
    } else {
      %c-7832708338120932351_i64 = arith.constant -7832708338120932351 : i64
      scf.yield %c-7832708338120932351_i64 : i64
    }
    return %1 : i64
  }
}
