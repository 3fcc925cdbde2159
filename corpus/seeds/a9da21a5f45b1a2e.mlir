module {
  ml_program.func @f5(%arg0: i64) -> i64 {
    %c-1_i64 = arith.constant -1 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.cmpi ne, %arg0, %c0_i64 : i64
    %1 = scf.if %0 -> (i64) {
      %2 = arith.divui %c-1_i64, %arg0 exact : i64
      scf.yield %2 : i64
    } else {
      scf.yield %arg0 : i64
    }
    ml_program.return %1 : i64
  }
  func.func @f3(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i1) -> i64 {
    %g0 = util.global.load @g0 : i64
    %0 = call @e4(%g0, %arg3) : (i64, i1) -> i64
    return %0 : i64
  }
  util.global private mutable @g0 = 1023 : i64
  util.global private mutable @g1 = 1023 : i64
  util.initializer {
    %c-2_i64 = arith.constant -2 : i64
    %c-1_i64 = arith.constant -1 : i64
    %0 = arith.maxui %c-2_i64, %c-1_i64 : i64
    %c2266577472225957171_i64 = arith.constant 2266577472225957171 : i64
    %1 = arith.cmpi ne, %0, %c2266577472225957171_i64 : i64
    %2 = arith.extui %1 : i1 to i64
    %c7_i64 = arith.constant 7 : i64
    %3 = arith.divsi %2, %c7_i64 : i64
    %c65537_i64 = arith.constant 65537 : i64
    %4 = arith.cmpi uge, %2, %c65537_i64 : i64
    util.return
  }
  func.func @f2(%arg0: i64, %arg1: i64, %arg2: i64) -> (i1, i64, i64) {
    %g1 = util.global.load @g1 : i64
    %c0_i64 = arith.constant 0 : i64
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %c3_i64 = arith.constant 3 : i64
    %0 = arith.andi %g1, %c3_i64 : i64
    %1 = arith.ori %0, %c1_i64 : i64
    %c0_i64_0 = arith.constant 0 : i64
    %false = arith.constant false
    %2:3 = scf.for unsigned %arg3 = %c0_i64 to %c2_i64 step %1 iter_args(%arg4 = %arg2, %arg5 = %c0_i64_0, %arg6 = %false) -> (i64, i64, i1)  : i64 {
      %c34359738368_i64 = arith.constant 34359738368 : i64
      %3 = arith.cmpi uge, %arg5, %c34359738368_i64 : i64
      scf.yield %arg4, %arg2, %3 : i64, i64, i1
    }
    return %2#2, %2#1, %2#0 : i1, i64, i64
  }
  func.func private @e4(i64, i1) -> i64 attributes {no_inline}
}
