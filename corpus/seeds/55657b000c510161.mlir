module {
  util.global private @g0 {inlining_policy = #util.inline.never} = -170141183460469231731687303715884105727 : i128
  util.global private @g1 : i128
  util.initializer {
    %0 = util.unfoldable_constant -2 : i128
    util.global.store %0, @g1 : i128
    util.return
  }
  func.func @f2(%arg0: i128, %arg1: i1) -> (i128, i128, i128) {
    %g0 = util.global.load immutable @g0 : i128
    %g1 = util.global.load @g1 : i128
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    %0 = arith.cmpi ne, %g1, %c170141183460469231731687303715884105727_i128 : i128
    %1:2 = scf.if %0 -> (i128, i128) {
      %2 = scf.if %0 -> (i128) {
        %3 = arith.xori %g1, %g1 : i128
        scf.yield %3 : i128
      } else {
        %c-170141183460469231731687303715884105727_i128 = arith.constant -170141183460469231731687303715884105727 : i128
        scf.yield %c-170141183460469231731687303715884105727_i128 : i128
      }
      scf.yield %2, %g1 : i128, i128
    } else {
      %2 = arith.addi %g1, %g1 : i128
      %c-1_i128 = arith.constant -1 : i128
      scf.yield %2, %c-1_i128 : i128, i128
    }
    return %1#0, %1#1, %g0 : i128, i128, i128
  }
}
