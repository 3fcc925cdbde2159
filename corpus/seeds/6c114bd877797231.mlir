module {
  func.func @f15() -> (i32, i32, i32, i64) {
    %g5 = util.global.load @g5 : i64
    %g6 = util.global.load @g6 : i32
    %g7 = util.global.load @g7 : i32
    %g8 = util.global.load @g8 : i32
    return %g8, %g7, %g6, %g5 : i32, i32, i32, i64
  }
  func.func @f13(%arg0: i64, %arg1: i1) -> i32 attributes {assay.note = @g5} {
    %0 = call @f14(%arg0) : (i64) -> i32
    return %0 : i32
  }
  util.func public @f3() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
  ml_program.global public @g0(-2147483646 : i32) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32 {assay.note = @g1}
  ml_program.global private mutable @g2(-2147483646 : i32) : i32
  util.global private mutable @g5 {inlining_policy = #util.inline.never} = 2147483648 : i64
  util.global private mutable @g6 {inlining_policy = #util.inline.never} = -2147483648 : i32
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = -2147483648 : i32
  util.func private @f11(%arg0: i64) -> i32 {
    %g6 = util.global.load @g6 : i32
    util.return %g6 : i32
  }
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = -2147483648 : i32
  util.global public @g9 : i32
  util.global public @g10 : i32
  util.initializer {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %0 = arith.minsi %c0_i32_0, %c2_i32 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %1 = arith.andi %c1_i32_1, %c3_i32 : i32
    %2 = arith.ori %1, %c1_i32 : i32
    %c-1777479895_i32 = arith.constant -1777479895 : i32
    %c0_i32_2 = arith.constant 0 : i32
    %3:2 = scf.for %arg0 = %c0_i32 to %0 step %2 iter_args(%arg1 = %c-1777479895_i32, %arg2 = %c0_i32_2) -> (i32, i32)  : i32 {
      scf.yield %arg1, %arg2 : i32, i32
    }
    util.global.store %3#1, @g9 : i32
    util.global.store %3#0, @g10 : i32
    util.return
  }
  util.global public @g12 : i32
  util.initializer {
    %c-1_i64 = arith.constant -1 : i64
    %0 = util.call @f11(%c-1_i64) : (i64) -> i32
    util.global.store %0, @g12 : i32
    util.return
  }
  func.func private @f14(%arg0: i64) -> i32 {
    %c-1_i32 = arith.constant -1 : i32
    return %c-1_i32 : i32
  }
}
