module {
  util.global private mutable @g0 : i8
  util.global private mutable @g1 : i8
  util.global private mutable @g2 = -127 : i8
  util.initializer {
    %g1 = util.global.load @g1 : i8
    util.global.store %g1, @g0 : i8
    %c3_i8 = arith.constant 3 : i8
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %g0_0 = util.global.load @g0 : i8
    util.global.store %g0_0, @g2 : i8
    util.return
  }
  func.func @f3(%arg0: i8, %arg1: i1) -> (i8, i8) {
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %g1 = util.global.load @g1 : i8
    return %g1, %arg0 : i8, i8
  ^bb1:  // no predecessors
    %g0_0 = util.global.load @g0 : i8
    util.global.store %g0_0, @g1 : i8
    %c1_i8 = arith.constant 1 : i8
    %c127_i8 = arith.constant 127 : i8
    return %c1_i8, %c127_i8 : i8, i8
  }
  util.global private mutable @g6 = 3 : i8
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = 3 : i8
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = 3 : i8
  util.func private @f10(%arg0: i8) -> (i8, i8, i8) {
    %g8 = util.global.load @g8 : i8
    %g8_0 = util.global.load @g8 : i8
    %g8_1 = util.global.load @g8 : i8
    %g8_2 = util.global.load @g8 : i8
    %0 = arith.xori %g8_2, %g8 : i8
    util.return %0, %g8_1, %g8_0 : i8, i8, i8
  }
  func.func @f4() -> (i8, i8, i8) {
    %g0 = util.global.load @g0 : i8
    %g1 = util.global.load @g1 : i8
    %g2 = util.global.load @g2 : i8
    return %g2, %g1, %g0 : i8, i8, i8
  }
  func.func @f11(%arg0: i8, %arg1: i1) -> i8 {
    %g8 = util.global.load @g8 : i8
    return %g8 : i8
  }
  func.func @f13(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i1) -> (i8, i1) {
    %0 = arith.muli %arg2, %arg2 : i8
    %c-2_i8 = arith.constant -2 : i8
    %1 = arith.minui %0, %c-2_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    %2 = arith.minui %1, %c0_i8 : i8
    %3 = arith.trunci %2 : i8 to i1
    %4 = arith.extsi %3 : i1 to i8
    %low, %high = arith.mulsi_extended %4, %arg1 : i8
    %c64_i8 = arith.constant 64 : i8
    %5 = arith.muli %high, %c64_i8 overflow<nsw, nuw> : i8
    %c6_i8 = arith.constant 6 : i8
    %6 = arith.shrsi %5, %c6_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %7 = arith.shrsi %6, %c1_i8 exact : i8
    %c-1_i8 = arith.constant -1 : i8
    %8 = arith.minsi %7, %c-1_i8 : i8
    %9 = arith.cmpi eq, %8, %low : i8
    %c3_i8 = arith.constant 3 : i8
    %c1_i8_0 = arith.constant 1 : i8
    %10 = arith.addi %c3_i8, %c1_i8_0 : i8
    %c2_i8 = arith.constant 2 : i8
    %11 = arith.addi %10, %c2_i8 : i8
    %c1_i8_1 = arith.constant 1 : i8
    %12 = arith.andi %11, %c1_i8_1 : i8
    return %12, %9 : i8, i1
  }
  util.func public @f12() -> (i8, i8, i8) {
    %g6 = util.global.load @g6 : i8
    %g7 = util.global.load @g7 : i8
    %g8 = util.global.load @g8 : i8
    util.return %g8, %g7, %g6 : i8, i8, i8
  }
  func.func @f9(%arg0: i8, %arg1: i1) -> (i8, i8, i8) {
    %0:3 = util.call @f10(%arg0) : (i8) -> (i8, i8, i8)
    return %0#2, %0#1, %0#0 : i8, i8, i8
  }
}
