module {
  func.func @f2(%arg0: i128, %arg1: i1) -> (i128, i128) {
    %g0 = util.global.load immutable @g0 : i128
    %g1 = util.global.load immutable @g1 : i128
    %0 = arith.trunci %g0 : i128 to i1
    %1 = arith.extsi %0 : i1 to i128
    %g0_0 = util.global.load @g0 : i128
    %c1_i128 = arith.constant 1 : i128
    %2 = arith.cmpi ult, %g0_0, %c1_i128 : i128
    %3 = scf.if %2 -> (i128) {
      %4 = scf.if %2 -> (i128) {
        %5 = arith.xori %1, %1 : i128
        scf.yield %5 : i128
      } else {
        scf.yield %1 : i128
      }
      scf.yield %4 : i128
    } else {
      %4 = scf.if %2 -> (i128) {
        %5 = arith.xori %1, %g0_0 : i128
        scf.yield %5 : i128
      } else {
        %c-1_i128 = arith.constant -1 : i128
        scf.yield %c-1_i128 : i128
      }
      scf.yield %4 : i128
    }
    return %3, %g1 : i128, i128
  }
  util.global private @g0 {inlining_policy = #util.inline.never} = -170141183460469231731687303715884105727 : i128
  util.global private @g1 : i128
  util.initializer {
    %0 = util.unfoldable_constant -2 : i128
    util.global.store %0, @g1 : i128
    util.return
  }
}
