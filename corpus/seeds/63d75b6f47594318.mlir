module {
  util.global private @g0 {inlining_policy = #util.inline.never} = -170141183460469231731687303715884105727 : i128
  util.global private @g1 : i128
  util.initializer {
    %0 = util.unfoldable_constant -2 : i128
    util.global.store %0, @g1 : i128
    util.return
  }
  func.func @f2(%arg0: i128, %arg1: i1) -> i128 {
    %g0 = util.global.load immutable @g0 : i128
    %g1 = util.global.load @g1 : i128
    %c2_i128 = arith.constant 2 : i128
    %0 = arith.cmpi ne, %g1, %c2_i128 : i128
    %1 = scf.if %0 -> (i128) {
      %2 = scf.if %0 -> (i128) {
        %3 = arith.addi %g0, %g0 : i128
        scf.yield %3 : i128
      } else {
        %c0_i128 = arith.constant 0 : i128
        scf.yield %c0_i128 : i128
      }
      scf.yield %2 : i128
    } else {
      %2 = arith.xori %g0, %g1 : i128
      scf.yield %2 : i128
    }
    return %1 : i128
  }
}
