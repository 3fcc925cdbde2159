module {
  ml_program.global public @g0(-2147483646 : i32) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global public mutable @g2(-2147483646 : i32) : i32
  util.global public @g3 : i32
  util.initializer {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g1_0 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1_0 : i32
    util.global.store %g1, @g3 : i32
    util.return
  }
  util.initializer {
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    util.return
  }
  func.func @f4() -> (i32, i32, i32) {
    %g0 = ml_program.global_load @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global private @g5 : i32
  util.global private mutable @g6 = 32 : i32
  util.global private mutable @g7 : i32
  util.global public @g8 : i32
  util.initializer {
    %g5 = util.global.load @g5 : i32
    %0 = util.unfoldable_constant 1 : i32
    util.global.store %0, @g5 : i32
    %c-1_i32 = arith.constant -1 : i32
    %1 = arith.cmpi ult, %g5, %c-1_i32 : i32
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g5_0 = util.global.load @g5 : i32
    util.global.store %g5_0, @g6 : i32
    cf.br ^bb3(%g5 : i32)
  ^bb2:  // pred: ^bb0
    %g5_1 = util.global.load @g5 : i32
    util.global.store %g5_1, @g6 : i32
    cf.br ^bb3(%g5 : i32)
  ^bb3(%2: i32):  // 2 preds: ^bb1, ^bb2
    %g6 = util.global.load @g6 : i32
    util.global.store %g6, @g7 : i32
    util.global.store %2, @g8 : i32
    util.return
  }
  util.global public @g9 : i32
  util.global public @g10 : i32
  util.initializer {
    %g6 = util.global.load @g6 : i32
    %g5 = util.global.load @g5 : i32
    util.global.store %g5, @g6 : i32
    %g6_0 = util.global.load @g6 : i32
    %g6_1 = util.global.load @g6 : i32
    util.global.store %g6_1, @g7 : i32
    %c-1_i32 = arith.constant -1 : i32
    %0 = arith.cmpi sle, %g6_0, %c-1_i32 : i32
    scf.if %0 {
      %g6_2 = util.global.load @g6 : i32
      util.global.store %g6_2, @g7 : i32
    }
    %g7 = util.global.load @g7 : i32
    util.global.store %g7, @g9 : i32
    util.global.store %g6, @g10 : i32
    util.return
  }
  func.func @f11(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
    %g5 = util.global.load immutable @g5 : i32
    %g6 = util.global.load @g6 : i32
    %g7 = util.global.load @g7 : i32
    return %g7, %g6, %g5 : i32, i32, i32
  }
  func.func @f12() -> (i32, i32, i32, i32) {
    %g5 = util.global.load immutable @g5 : i32
    %g6 = util.global.load @g6 : i32
    %g7 = util.global.load @g7 : i32
    return %g7, %g6, %g5, %g5 : i32, i32, i32, i32
  }
}
