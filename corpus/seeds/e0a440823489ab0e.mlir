module {
  util.global private mutable @g0 = 3 : i4
  util.global public mutable @g1 {inlining_policy = #util.inline.never} : i4
  util.global public @g2 : i4
  util.global public @g3 : i4
  util.initializer {
    %cst = arith.constant 0.000000e+00 : f16
    %cst_0 = arith.constant 0.000000e+00 : f16
    %0 = arith.cmpf olt, %cst, %cst_0 : f16
    %1 = scf.if %0 -> (i4) {
      %c3_i4 = arith.constant 3 : i4
      util.global.store %c3_i4, @g0 : i4
      %c1_i4 = arith.constant 1 : i4
      scf.yield %c1_i4 : i4
    } else {
      %c3_i4 = arith.constant 3 : i4
      util.global.store %c3_i4, @g0 : i4
      %c-3_i4 = arith.constant -3 : i4
      scf.yield %c-3_i4 : i4
    }
    %g1 = util.global.load @g1 : i4
    %c0_i4 = arith.constant 0 : i4
    util.global.store %c0_i4, @g1 : i4
    util.global.store %g1, @g2 : i4
    util.global.store %1, @g3 : i4
    util.return
  }
  util.func public @f9() -> (i4, i4) {
    %g6 = util.global.load @g6 : i4
    %g7 = util.global.load @g7 : i4
    util.return %g7, %g6 : i4, i4
  }
  func.func @f4(%arg0: i4, %arg1: i1) {
    %c-6_i4 = arith.constant -6 : i4
    return
  }
  func.func @f5() -> (i4, i4) {
    %g0 = util.global.load @g0 : i4
    %g1 = util.global.load @g1 : i4
    return %g1, %g0 : i4, i4
  }
  util.global private mutable @g6 = 0 : i4
  util.global private mutable @g7 {inlining_policy = #util.inline.never} : i4
  util.initializer {
    %c0_i4 = arith.constant 0 : i4
    util.global.store %c0_i4, @g6 : i4
    %c-3_i4 = arith.constant -3 : i4
    util.global.store %c-3_i4, @g7 : i4
    util.return
  }
  func.func @f8(%arg0: i4, %arg1: i1) -> i4 {
    %c-3_i4 = arith.constant -3 : i4
    util.global.store %c-3_i4, @g7 : i4
    %c7_i4 = arith.constant 7 : i4
    return %c7_i4 : i4
  }
}
