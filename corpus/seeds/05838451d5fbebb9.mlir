module {
  util.global private mutable @g0 : i8
  util.global private mutable @g1 : i8
  util.global private @g2 {inlining_policy = #util.inline.never} : i8
  util.initializer {
    %g1 = util.global.load @g1 : i8
    util.global.store %g1, @g0 : i8
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %c1_i8 = arith.constant 1 : i8
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.cmpi ugt, %c1_i8, %c2_i8 : i8
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0_0 = util.global.load @g0 : i8
    util.global.store %g0_0, @g2 : i8
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  util.global public @g3 : i8
  util.initializer {
    %c-128_i8 = arith.constant -128 : i8
    %g1 = util.global.load @g1 : i8
    util.global.store %g1, @g3 : i8
    util.return
  }
  util.func public @f4(%arg0: i8, %arg1: i1) -> (i8, i8, i8) attributes {assay.note = @g1} {
    %c-7_i8 = arith.constant -7 : i8
    %g1 = util.global.load @g1 : i8
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %g1_0 = util.global.load @g1 : i8
    util.return %g1_0, %g1, %arg0 : i8, i8, i8
  ^bb1:  // no predecessors
    %g0_1 = util.global.load @g0 : i8
    util.global.store %g0_1, @g1 : i8
    %c127_i8 = arith.constant 127 : i8
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    util.return %c127_i8, %c1_i8, %c0_i8 : i8, i8, i8
  }
  func.func @f5() -> (i8, i8, i8) attributes {assay.note = @g7} {
    %g0 = util.global.load @g0 : i8
    %g1 = util.global.load @g1 : i8
    %g2 = util.global.load immutable @g2 : i8
    return %g2, %g1, %g0 : i8, i8, i8
  }
  util.global private @g6 {inlining_policy = #util.inline.never} : i8
  util.global public mutable @g7 = 0 : i8
  func.func @f9() -> (i8, i8) {
    %g6 = util.global.load @g6 : i8
    %g7 = util.global.load @g7 : i8
    return %g7, %g6 : i8, i8
  }
  func.func @f8(%arg0: i8, %arg1: i1) -> i8 attributes {no_inline} {
    %g6 = util.global.load @g6 : i8
    %g6_0 = util.global.load @g6 : i8
    return %g6 : i8
  }
}
