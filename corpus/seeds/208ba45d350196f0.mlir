module {
  util.global private @g0 {inlining_policy = #util.inline.never} = 1 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  util.global public @g3 {assay.note = @g0} : i64
  util.initializer {
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    %c-7_i64 = arith.constant -7 : i64
    %f = func.constant @f2 : (i64) -> i64
    %0 = func.call_indirect %f(%c-7_i64) : (i64) -> i64
    util.global.store %0, @g3 : i64
    util.return
  }
  util.func public @f5() -> (i64, i64, i64) {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    %c1_i64 = arith.constant 1 : i64
    util.return %g1, %g0, %c1_i64 : i64, i64, i64
  }
  func.func private @f7(%arg0: i1) -> i64 {
    %c8_i64 = arith.constant 8 : i64
    %c-1_i64 = arith.constant -1 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.cmpi sgt, %c-1_i64, %c0_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.divsi %c8_i64, %c-1_i64 : i64
    cf.br ^bb3(%1 : i64)
  ^bb2:  // pred: ^bb0
    %c9223372036854775806_i64 = arith.constant 9223372036854775806 : i64
    cf.br ^bb3(%c9223372036854775806_i64 : i64)
  ^bb3(%2: i64):  // 2 preds: ^bb1, ^bb2
    %c8_i64_0 = arith.constant 8 : i64
    %3 = arith.andi %2, %c8_i64_0 : i64
    return %3 : i64
  }
  func.func @f6(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i1) -> i64 {
    %0 = call @f7(%arg3) : (i1) -> i64
    return %0 : i64
  }
  func.func @f4(%arg0: i64, %arg1: i1) -> (i64, i64, i64) {
    %g1 = util.global.load @g1 : i64
    %c0_i64 = arith.constant 0 : i64
    %f = constant @f2 : (i64) -> i64
    %0 = call_indirect %f(%c0_i64) : (i64) -> i64
    %g1_0 = util.global.load @g1 : i64
    return %g1_0, %0, %g1 : i64, i64, i64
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
}
