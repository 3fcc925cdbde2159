module {
  func.func @f5(%arg0: i64, %arg1: i1) -> (i4, i64, i4, i4) {
    %g3 = util.global.load @g3 : i4
    %f = constant @f6 : (i64) -> (i4, i64, i4)
    %0:3 = call_indirect %f(%arg0) : (i64) -> (i4, i64, i4)
    return %0#2, %0#1, %0#0, %g3 : i4, i64, i4, i4
  }
  util.global private @g1 {inlining_policy = #util.inline.never} = 4 : i64
  util.global private @g2 {inlining_policy = #util.inline.never} = 4 : i4
  util.global private @g3 {inlining_policy = #util.inline.never} = 4 : i4
  util.global private @g4 {inlining_policy = #util.inline.never} = 4 : i4
  util.initializer {
    scf.execute_region {
      scf.yield
    }
    %c-8_i4 = arith.constant -8 : i4
    %c0_i4 = arith.constant 0 : i4
    %0 = arith.cmpi ugt, %c-8_i4, %c0_i4 : i4
    scf.if %0 {
    }
    util.return
  }
  util.func public @f8(%arg0: i64, %arg1: i1) -> i4 {
    %g1 = util.global.load @g1 : i64
    %0 = arith.cmpi ne, %g1, %arg0 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.cmpi eq, %arg0, %g1 : i64
    %2 = scf.if %1 -> (i4) {
      %g3 = util.global.load immutable @g3 : i4
      scf.yield %g3 : i4
    } else {
      %c-8_i4 = arith.constant -8 : i4
      scf.yield %c-8_i4 : i4
    }
    cf.br ^bb3(%2 : i4)
  ^bb2:  // pred: ^bb0
    %c2_i4 = arith.constant 2 : i4
    cf.br ^bb3(%c2_i4 : i4)
  ^bb3(%3: i4):  // 2 preds: ^bb1, ^bb2
    util.return %3 : i4
  }
  util.func private @f7(%arg0: i64) -> (i64, i4) attributes {inlining_policy = #util.inline.never} {
    %g2 = util.global.load @g2 : i4
    %g1 = util.global.load @g1 : i64
    util.return %g1, %g2 : i64, i4
  }
  func.func private @f6(%arg0: i64) -> (i4, i64, i4) {
    %c4503599627370497_i64 = arith.constant 4503599627370497 : i64
    %0 = arith.cmpi sgt, %arg0, %c4503599627370497_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c4_i4 = arith.constant 4 : i4
    cf.br ^bb3(%c4_i4 : i4)
  ^bb2:  // pred: ^bb0
    %c-8_i4 = arith.constant -8 : i4
    cf.br ^bb3(%c-8_i4 : i4)
  ^bb3(%1: i4):  // 2 preds: ^bb1, ^bb2
    %2:2 = util.call @f7(%arg0) : (i64) -> (i64, i4)
    return %2#1, %2#0, %1 : i4, i64, i4
  }
  func.func @f9() -> (i4, i4, i4, i64) attributes {no_inline} {
    %g1 = util.global.load immutable @g1 : i64
    %g2 = util.global.load immutable @g2 : i4
    %g3 = util.global.load immutable @g3 : i4
    %g4 = util.global.load immutable @g4 : i4
    return %g4, %g3, %g2, %g1 : i4, i4, i4, i64
  }
}
