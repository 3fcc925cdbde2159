module {
  ml_program.global private @g0(-1 : i9) : i9
  ml_program.global private mutable @g1(-1 : i9) : i9
  util.initializer {
    %g0 = ml_program.global_load_const @g0 : i9
    ml_program.global_store @g1 = %g0 : i9
    util.return
  }
  util.global public @g2 : i9
  util.global public @g3 : i9
  util.global public @g4 : i9
  util.global public @g5 : i9
  util.global public @g6 : i9
  util.initializer {
    %c0_i9 = arith.constant 0 : i9
    %c7_i9 = arith.constant 7 : i9
    %c2_i9 = arith.constant 2 : i9
    %c0_i9_0 = arith.constant 0 : i9
    %0 = arith.maxui %c0_i9_0, %c0_i9 : i9
    %c1_i9 = arith.constant 1 : i9
    %1 = scf.for unsigned %arg0 = %0 to %c7_i9 step %c2_i9 iter_args(%arg1 = %c1_i9) -> (i9)  : i9 {
      %2 = arith.cmpi sge, %arg1, %arg0 : i9
      %3 = arith.extsi %2 : i1 to i9
      scf.yield %3 : i9
    }
    %g1 = ml_program.global_load @g1 : i9
    %g0 = ml_program.global_load_const @g0 : i9
    ml_program.global_store @g1 = %g0 : i9
    %g1_1 = ml_program.global_load @g1 : i9
    %g1_2 = ml_program.global_load @g1 : i9
    %g0_3 = ml_program.global_load @g0 : i9
    ml_program.global_store @g1 = %g0_3 : i9
    %g1_4 = ml_program.global_load @g1 : i9
    util.global.store %g1_4, @g2 : i9
    util.global.store %g1_2, @g3 : i9
    util.global.store %g1_1, @g4 : i9
    util.global.store %g1, @g5 : i9
    util.global.store %1, @g6 : i9
    util.return
  }
  util.global public mutable @g8 {inlining_policy = #util.inline.never} : i9
  func.func @f11() -> (i9, i9) {
    %g8 = util.global.load @g8 : i9
    %g9 = util.global.load immutable @g9 : i9
    return %g9, %g8 : i9, i9
  }
  util.global private @g9 : i9
  util.initializer {
    %g8 = util.global.load @g8 : i9
    util.global.store %g8, @g9 : i9
    util.return
  }
  func.func @f7() -> (i9, i9) {
    %g0 = ml_program.global_load_const @g0 : i9
    %g1 = ml_program.global_load @g1 : i9
    return %g1, %g0 : i9, i9
  }
  func.func @f10(%arg0: i9, %arg1: i1) {
    return
  }
}
