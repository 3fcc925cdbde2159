#extern = #ml_program.extern : i32
module {
  func.func @f13() -> (i32, i32) {
    %g7 = util.global.load @g7 : i32
    %g8 = util.global.load @g8 : i32
    return %g8, %g7 : i32, i32
  }
  func.func @f12(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
    %g8 = util.global.load immutable @g8 : i32
    %g8_0 = util.global.load @g8 : i32
    return %g8_0, %g8, %g8 : i32, i32, i32
  }
  ml_program.global public @g0(#extern) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  util.func public @f6() -> (i32, i32, i32) {
    %g0 = ml_program.global_load @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
  func.func @f11(%arg0: i32, %arg1: i1) -> (i32, i32, i32, i1) {
    %c0_i32 = arith.constant 0 : i32
    %c5_i32 = arith.constant 5 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for unsigned %arg2 = %c0_i32 to %c5_i32 step %c1_i32 iter_args(%arg3 = %arg1) -> (i1)  : i32 {
      %c-2147483648_i32 = arith.constant -2147483648 : i32
      %2 = arith.cmpi uge, %arg2, %c-2147483648_i32 : i32
      scf.if %2 {
        %g8_5 = util.global.load immutable @g8 : i32
        util.global.store %g8_5, @g7 : i32
      }
      scf.yield %arg3 : i1
    }
    %g8 = util.global.load @g8 : i32
    util.global.store %g8, @g7 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %1 = arith.cmpi uge, %arg0, %c0_i32_0 : i32
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %g8_1 = util.global.load immutable @g8 : i32
    util.global.store %g8_1, @g7 : i32
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g7 = util.global.load @g7 : i32
    %g7_2 = util.global.load @g7 : i32
    %g8_3 = util.global.load immutable @g8 : i32
    util.global.store %g8_3, @g7 : i32
    %g7_4 = util.global.load @g7 : i32
    return %g7_4, %g7_2, %g7, %0 : i32, i32, i32, i1
  }
  ml_program.global private mutable @g2(#extern) : i32
  util.global public @g3 : i32
  func.func @f5(%arg0: i32, %arg1: i1) {
    return
  }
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
}
