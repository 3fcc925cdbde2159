#extern = #ml_program.extern : i32
module {
  util.func public @f6() -> (i32, i32, i32) {
    %g0 = ml_program.global_load @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
  func.func @f5(%arg0: i32, %arg1: i1) {
    return
  }
  ml_program.global public @g0(#extern) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global private mutable @g2(#extern) : i32
  util.global public @g3 : i32
  util.global public @g4 : i32
  util.initializer {
    %g2 = ml_program.global_load @g2 : i32
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g2 = %g0 : i32
    %g2_0 = ml_program.global_load @g2 : i32
    %g0_1 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0_1 : i32
    %g0_2 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g2 = %g0_2 : i32
    util.global.store %g2_0, @g3 : i32
    util.global.store %g2, @g4 : i32
    util.return
  }
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = 0 : i32
  util.global private @g8 : i32
  util.func private @f13(%arg0: i32) -> (i32, i32, i32) {
    %g8 = util.global.load @g8 : i32
    util.global.store %g8, @g7 : i32
    %g8_0 = util.global.load immutable @g8 : i32
    %g8_1 = util.global.load immutable @g8 : i32
    util.return %g8_1, %g8_0, %g8_0 : i32, i32, i32
  }
  util.global public @g9 : i32
  util.global public @g10 : i32
  util.initializer {
    %g8 = util.global.load @g8 : i32
    %g7 = util.global.load @g7 : i32
    util.global.store %g7, @g8 : i32
    %g8_0 = util.global.load @g8 : i32
    %g8_1 = util.global.load @g8 : i32
    util.global.store %g8_1, @g7 : i32
    util.global.store %g8_0, @g9 : i32
    util.global.store %g8, @g10 : i32
    util.return
  }
  func.func @f11(%arg0: i32, %arg1: i1) -> (i32, i32, i32, i1) attributes {no_inline} {
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0:2 = scf.for unsigned %arg2 = %c0_i32 to %c0_i32_0 step %c1_i32 iter_args(%arg3 = %arg1, %arg4 = %arg0) -> (i1, i32)  : i32 {
      %c10_i32 = arith.constant 10 : i32
      scf.yield %arg3, %c10_i32 : i1, i32
    }
    %g8 = util.global.load immutable @g8 : i32
    %g8_1 = util.global.load immutable @g8 : i32
    %g8_2 = util.global.load @g8 : i32
    util.global.store %g8_2, @g7 : i32
    return %g8_1, %g8, %0#1, %0#0 : i32, i32, i32, i1
  }
  func.func @f12(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
    %0:3 = util.call @f13(%arg0) : (i32) -> (i32, i32, i32)
    return %0#2, %0#1, %0#0 : i32, i32, i32
  }
  func.func @f14() -> (i32, i32, i32) {
    %g7 = util.global.load @g7 : i32
    %g8 = util.global.load immutable @g8 : i32
    return %g8, %g7, %g8 : i32, i32, i32
  }
}
