module {
  util.global private @g0 {inlining_policy = #util.inline.never} = 1 : i64
  util.func public @f6() -> (i64, i64) {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    util.return %g1, %g0 : i64, i64
  }
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  util.global public @g3 : i64
  util.initializer {
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    %c-1_i64 = arith.constant -1 : i64
    %0 = func.call @f2(%c-1_i64) : (i64) -> i64
    util.global.store %0, @g3 : i64
    util.return
  }
  util.global public @g4 : i64
  util.initializer {
    %c4294967296_i64 = arith.constant 4294967296 : i64
    %0 = func.call @f2(%c4294967296_i64) : (i64) -> i64
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    util.global.store %0, @g4 : i64
    util.return
  }
  util.initializer {
    util.return
  }
  func.func private @f2(%arg0: i64) -> i64 {
    %c3_i64 = arith.constant 3 : i64
    %0 = arith.cmpi uge, %arg0, %c3_i64 : i64
    %1 = arith.extui %0 : i1 to i64
    return %1 : i64
  ^bb1:  // no predecessors
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    %c42_i64 = arith.constant 42 : i64
    return %c42_i64 : i64
  }
  util.func public @f5(%arg0: i64, %arg1: i1) -> (i64, i64) {
    %g0 = util.global.load immutable @g0 : i64
    util.global.store %g0, @g1 : i64
    %g1 = util.global.load @g1 : i64
    %g0_0 = util.global.load @g0 : i64
    util.global.store %g0_0, @g1 : i64
    %g1_1 = util.global.load @g1 : i64
    util.return %g1_1, %g1 : i64, i64
  }
}
