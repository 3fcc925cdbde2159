module {
  util.global private @g0 {inlining_policy = #util.inline.never} = -170141183460469231731687303715884105727 : i128
  util.global private @g1 : i128
  util.initializer {
    %0 = util.unfoldable_constant 1 : i128
    util.global.store %0, @g1 : i128
    util.return
  }
  ml_program.func @f2(%arg0: i128, %arg1: i128) -> (i128, i128, i128, i1, i128) {
    %g1 = util.global.load @g1 : i128
    %c1_i128 = arith.constant 1 : i128
    %0 = arith.ori %g1, %c1_i128 : i128
    %c0_i128 = arith.constant 0 : i128
    %1 = arith.cmpi eq, %0, %c0_i128 : i128
    %2:2 = scf.if %1 -> (i128, i128) {
      %c0_i128_4 = arith.constant 0 : i128
      %8 = scf.while (%arg2 = %c0_i128_4) : (i128) -> i128 {
        %9 = arith.cmpi eq, %arg2, %c0_i128_4 : i128
        scf.condition(%9) %arg2 : i128
      } do {
      ^bb0(%arg2: i128):
        scf.yield %arg2 : i128
      }
      %c1_i128_5 = arith.constant 1 : i128
      scf.yield %8, %c1_i128_5 : i128, i128
    } else {
      scf.yield %arg1, %arg0 : i128, i128
    }
    %g0 = util.global.load immutable @g0 : i128
    %3 = arith.xori %g0, %g0 : i128
    %g1_0 = util.global.load immutable @g1 : i128
    %4 = arith.xori %g1_0, %g1_0 : i128
    %5 = arith.cmpi sge, %4, %g1_0 : i128
    %c0_i128_1 = arith.constant 0 : i128
    %c1_i128_2 = arith.constant 1 : i128
    %c1_i128_3 = arith.constant 1 : i128
    %c-3_i128 = arith.constant -3 : i128
    %6:4 = scf.for unsigned %arg2 = %c0_i128_1 to %c1_i128_2 step %c1_i128_3 iter_args(%arg3 = %5, %arg4 = %3, %arg5 = %3, %arg6 = %c-3_i128) -> (i1, i128, i128, i128)  : i128 {
      %c170141183460469231731687303715884105726_i128 = arith.constant 170141183460469231731687303715884105726 : i128
      %8 = arith.xori %c170141183460469231731687303715884105726_i128, %c170141183460469231731687303715884105726_i128 : i128
      %c4_i128 = arith.constant 4 : i128
      %9 = arith.cmpi eq, %c170141183460469231731687303715884105726_i128, %c4_i128 : i128
      %c4294967298_i128 = arith.constant 4294967298 : i128
      %10 = arith.select %9, %c4294967298_i128, %8 : i128
      scf.yield %arg3, %10, %10, %arg4 : i1, i128, i128, i128
    }
    %7 = arith.xori %6#3, %2#0 : i128
    ml_program.return %7, %6#2, %6#1, %6#0, %2#1 : i128, i128, i128, i1, i128
  }
}
