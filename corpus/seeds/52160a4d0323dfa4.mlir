#extern = #ml_program.extern : i64
module {
  util.func public @f9(%arg0: i64, %arg1: i100) -> (i100, vector<2xi32>) {
    %c-1_i100 = arith.constant -1 : i100
    %c1_i100 = arith.constant 1 : i100
    %0 = arith.shrsi %c-1_i100, %c1_i100 : i100
    %c99_i100 = arith.constant 99 : i100
    %1 = arith.shrsi %0, %c99_i100 : i100
    %c633825300114114700748351602686_i100 = arith.constant 633825300114114700748351602686 : i100
    %c0_i100 = arith.constant 0 : i100
    %2 = arith.xori %c633825300114114700748351602686_i100, %c0_i100 : i100
    %3 = ub.poison : i32
    %cst = arith.constant dense<[1, 2]> : vector<2xi32>
    %4 = vector.insert %3, %cst [0] : i32 into vector<2xi32>
    %c-1_i100_0 = arith.constant -1 : i100
    util.global.store %c-1_i100_0, @g3 : i100
    %5 = arith.minui %2, %1 : i100
    util.return %5, %4 : i100, vector<2xi32>
  }
  util.func public @f0(%arg0: i64, %arg1: i100, %arg2: i1) -> (i100, i100, i64) attributes {inlining_policy = #util.inline.never} {
    %c99_i100 = arith.constant 99 : i100
    %0 = arith.minui %arg1, %c99_i100 : i100
    %1 = arith.shli %arg1, %0 : i100
    %c0_i100 = arith.constant 0 : i100
    %c1_i100 = arith.constant 1 : i100
    %c1_i100_0 = arith.constant 1 : i100
    %2 = scf.for %arg3 = %c0_i100 to %c1_i100 step %c1_i100_0 iter_args(%arg4 = %arg0) -> (i64)  : i100 {
      %c63_i64 = arith.constant 63 : i64
      %10 = arith.muli %arg0, %c63_i64 : i64
      scf.yield %10 : i64
    }
    %3 = util.unfoldable_constant 9223372036854775806 : i64
    %c0_i100_1 = arith.constant 0 : i100
    %c3_i100 = arith.constant 3 : i100
    %c1_i100_2 = arith.constant 1 : i100
    %4:3 = scf.for %arg3 = %c0_i100_1 to %c3_i100 step %c1_i100_2 iter_args(%arg4 = %3, %arg5 = %2, %arg6 = %1) -> (i64, i64, i100)  : i100 {
      %10 = arith.muli %arg5, %arg4 : i64
      scf.yield %10, %3, %arg6 : i64, i64, i100
    }
    %5 = arith.uitofp %4#2 : i100 to f16
    %cst = arith.constant 1.270000e+02 : f16
    %6 = arith.minnumf %5, %cst : f16
    %cst_3 = arith.constant -5.000000e-01 : f16
    %7 = arith.maxnumf %6, %cst_3 : f16
    %8 = arith.fptoui %7 : f16 to i100
    %9 = arith.extui %4#1 : i64 to i100
    util.return %9, %8, %4#0 : i100, i100, i64
  }
  ml_program.global private mutable @g1(#extern) : i64
  ml_program.global private mutable @g2(#extern) : i64
  util.global public mutable @g3 = 9223372036854775807 : i100
  util.global public @g4 = -9223372036854775808 : i64
  util.global public @g5 {inlining_policy = #util.inline.never} : i64
  util.initializer {
    %g2 = ml_program.global_load @g2 : i64
    %c2305843009213693953_i64 = arith.constant 2305843009213693953 : i64
    %0 = arith.minui %g2, %c2305843009213693953_i64 : i64
    util.global.store %0, @g5 : i64
    util.return
  }
  func.func private @f8(%arg0: i64, %arg1: i64) -> i64 attributes {no_inline} {
    %0 = arith.maxsi %arg1, %arg0 : i64
    %c64_i64 = arith.constant 64 : i64
    %1 = arith.cmpi ult, %arg0, %c64_i64 : i64
    %2 = arith.shrsi %0, %arg0 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %true = arith.constant true
    %3 = arith.xori %1, %true : i1
    %4 = arith.select %3, %c-9223372036854775808_i64, %2 : i64
    %c3693647208230852532_i64 = arith.constant 3693647208230852532 : i64
    %5 = arith.cmpi ult, %4, %c3693647208230852532_i64 : i64
    %6 = arith.extui %5 : i1 to i64
    return %6 : i64
  }
  func.func private @f7(%arg0: i64, %arg1: i64) -> i64 {
    %0 = call @f8(%arg1, %arg0) : (i64, i64) -> i64
    return %0 : i64
  }
  func.func @f6(%arg0: i64, %arg1: i100) -> (i64, i100, i100, i64, i100) {
    %g1 = ml_program.global_load @g1 : i64
    util.global.store %arg1, @g3 : i100
    %c0_i100 = arith.constant 0 : i100
    %0 = arith.trunci %c0_i100 : i100 to i64
    %true = arith.constant true
    %1:3 = util.call @f0(%0, %arg1, %true) : (i64, i100, i1) -> (i100, i100, i64)
    %2 = call @f7(%0, %1#2) : (i64, i64) -> i64
    return %2, %1#1, %1#0, %g1, %1#1 : i64, i100, i100, i64, i100
  }
}
