#extern = #ml_program.extern : i32
module {
  func.func private @f8(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = call @e9(%arg0, %c0_i32, %arg0) : (i32, i32, i32) -> i32
    %g1 = ml_program.global_load @g1 : i32
    return %g1, %0 : i32, i32
  }
  ml_program.global public @g0(#extern) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global public mutable @g2(-2147483646 : i32) : i32
  util.global public @g3 : i32
  func.func @f15(%arg0: i32, %arg1: i1) {
    %c1_i32 = arith.constant 1 : i32
    return
  }
  util.initializer {
    %g0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g2 = %g0 : i32
    %g2 = ml_program.global_load @g2 : i32
    %g0_0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0_0 : i32
    util.global.store %g2, @g3 : i32
    util.return
  }
  util.global public @g4 : i32
  func.func @f10() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global public @g5 : i32
  util.global public @g6 : i32
  util.initializer {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %0 = arith.minui %c0_i32_0, %c2_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %1:3 = scf.for unsigned %arg0 = %c0_i32 to %0 step %c1_i32 iter_args(%arg1 = %c-2147483648_i32, %arg2 = %c-1_i32, %arg3 = %c1_i32_1) -> (i32, i32, i32)  : i32 {
      %g1 = ml_program.global_load @g1 : i32
      scf.yield %g1, %arg1, %arg0 : i32, i32, i32
    }
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %g0_2 = ml_program.global_load @g0 : i32
    ml_program.global_store @g1 = %g0_2 : i32
    %g0_3 = ml_program.global_load @g0 : i32
    ml_program.global_store @g2 = %g0_3 : i32
    util.global.store %1#2, @g4 : i32
    util.global.store %1#1, @g5 : i32
    util.global.store %1#0, @g6 : i32
    util.return
  }
  func.func @f7(%arg0: i32, %arg1: i1) -> (i32, i32) {
    %0:2 = scf.execute_region -> (i32, i32) {
      %1:2 = func.call @f8(%arg0) : (i32) -> (i32, i32)
      scf.yield %1#1, %1#0 : i32, i32
    }
    return %0#1, %0#0 : i32, i32
  }
  func.func private @e9(i32, i32, i32) -> i32
  util.global private @g12 {inlining_policy = #util.inline.never} : i32
  util.global private @g13 {inlining_policy = #util.inline.never} : i32
  util.global private @g14 {inlining_policy = #util.inline.never} : i32
  util.initializer {
    %c1_i32 = arith.constant 1 : i32
    util.global.store %c1_i32, @g12 : i32
    %c-1336452829_i32 = arith.constant -1336452829 : i32
    util.global.store %c-1336452829_i32, @g14 : i32
    util.return
  }
  func.func @f16() -> (i32, i32, i32) {
    %g12 = util.global.load immutable @g12 : i32
    %g13 = util.global.load @g13 : i32
    %g14 = util.global.load immutable @g14 : i32
    return %g14, %g13, %g12 : i32, i32, i32
  }
}
