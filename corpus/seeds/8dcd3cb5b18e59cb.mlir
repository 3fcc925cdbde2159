module {
  util.global private mutable @g0 = 2 : i8
  util.global private mutable @g1 : i8
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 2 : i8
  util.global public @g3 : i8
  util.global public @g4 : i16
  util.initializer {
    %c3_i8 = arith.constant 3 : i8
    %c10_i8 = arith.constant 10 : i8
    %c1_i8 = arith.constant 1 : i8
    %c-1_i16 = arith.constant -1 : i16
    %c127_i8 = arith.constant 127 : i8
    %0:2 = scf.for unsigned %arg0 = %c3_i8 to %c10_i8 step %c1_i8 iter_args(%arg1 = %c-1_i16, %arg2 = %c127_i8) -> (i16, i8)  : i8 {
      %g1_1 = util.global.load @g1 : i8
      util.global.store %g1_1, @g0 : i8
      scf.yield %arg1, %arg2 : i16, i8
    }
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %g1 = util.global.load @g1 : i8
    util.global.store %g1, @g2 : i8
    %g1_0 = util.global.load @g1 : i8
    util.global.store %g1_0, @g2 : i8
    util.global.store %0#1, @g3 : i8
    util.global.store %0#0, @g4 : i16
    util.return
  }
  func.func private @f6(%arg0: i8) -> (i8, i8, i8) {
    %0 = util.call @f7(%arg0) : (i8) -> i8
    %g2 = util.global.load @g2 : i8
    %g1 = util.global.load @g1 : i8
    util.global.store %g1, @g2 : i8
    %g2_0 = util.global.load @g2 : i8
    %1 = util.call @f7(%g2_0) : (i8) -> i8
    return %1, %g2, %0 : i8, i8, i8
  }
  util.func private @f7(%arg0: i8) -> i8 {
    %g0 = util.global.load @g0 : i8
    util.return %g0 : i8
  }
  func.func @f8() -> (i8, i8, i8, i8) {
    %g0 = util.global.load @g0 : i8
    %g1 = util.global.load @g1 : i8
    %g2 = util.global.load @g2 : i8
    return %g2, %g1, %g0, %g1 : i8, i8, i8, i8
  }
  func.func @f5(%arg0: i8, %arg1: i1) -> (i8, i8, i8, i16) {
    %g2 = util.global.load @g2 : i8
    %c2_i8 = arith.constant 2 : i8
    %f = constant @f6 : (i8) -> (i8, i8, i8)
    %0:3 = call_indirect %f(%c2_i8) : (i8) -> (i8, i8, i8)
    %1 = arith.addi %0#2, %g2 : i8
    %c0_i16 = arith.constant 0 : i16
    return %1, %0#1, %0#0, %c0_i16 : i8, i8, i8, i16
  }
}
