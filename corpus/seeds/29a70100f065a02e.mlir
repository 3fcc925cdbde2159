module {
  func.func @f3(%arg0: i8, %arg1: i1) -> (i8, i8, i8) {
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %0:4 = util.call @f4(%arg0) : (i8) -> (i8, i8, i8, i8)
    %c37_i8 = arith.constant 37 : i8
    %1 = arith.addi %0#3, %0#0 : i8
    return %1, %0#2, %0#1 : i8, i8, i8
  }
  util.global private mutable @g0 : i8
  util.func private @f4(%arg0: i8) -> (i8, i8, i8, i8) {
    %g1 = util.global.load @g1 : i8
    %g2 = util.global.load @g2 : i8
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g2 : i8
    %g2_0 = util.global.load @g2 : i8
    util.return %g2_0, %g2, %g1, %g2 : i8, i8, i8, i8
  }
  util.global private mutable @g1 : i8
  util.global private mutable @g2 = -127 : i8
  util.initializer attributes {assay.note = @g8} {
    %g1 = util.global.load @g1 : i8
    util.global.store %g1, @g0 : i8
    %c3_i8 = arith.constant 3 : i8
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %g0_0 = util.global.load @g0 : i8
    util.global.store %g0_0, @g2 : i8
    util.return
  }
  func.func @f5() -> (i8, i8, i8) {
    %g0 = util.global.load @g0 : i8
    %g1 = util.global.load @g1 : i8
    %g2 = util.global.load @g2 : i8
    return %g2, %g1, %g0 : i8, i8, i8
  }
  func.func @f9() -> (i8, i8, i8) {
    %g6 = util.global.load @g6 : i8
    %g7 = util.global.load @g7 : i8
    %g8 = util.global.load @g8 : i8
    return %g8, %g7, %g6 : i8, i8, i8
  }
  util.global private mutable @g6 = -33 : i8
  util.global private mutable @g7 : i8
  util.global public mutable @g8 {inlining_policy = #util.inline.never} = -33 : i8
  util.initializer {
    %0 = util.unfoldable_constant 2 : i8
    util.global.store %0, @g6 : i8
    %c-128_i8 = arith.constant -128 : i8
    util.global.store %c-128_i8, @g7 : i8
    %1 = util.unfoldable_constant -1 : i8
    util.global.store %1, @g8 : i8
    util.return
  }
}
