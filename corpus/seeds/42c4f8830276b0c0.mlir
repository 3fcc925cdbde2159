module {
  util.func private @f2(%arg0: i9) {
    %g0 = ml_program.global_load_const @g0 : i9
    ml_program.global_store @g1 = %g0 : i9
    util.return
  }
  ml_program.global private @g0(-1 : i9) : i9
  ml_program.global private mutable @g1(-1 : i9) : i9
  util.initializer {
    %g0 = ml_program.global_load_const @g0 : i9
    ml_program.global_store @g1 = %g0 : i9
    util.return
  }
  util.global public @g3 : i9
  util.global public @g4 : i9
  util.global public @g5 : i9
  util.global public @g6 : i9
  util.global public @g7 : i9
  util.initializer {
    %c0_i9 = arith.constant 0 : i9
    %c8_i9 = arith.constant 8 : i9
    %c2_i9 = arith.constant 2 : i9
    %c-254_i9 = arith.constant -254 : i9
    %c7_i9 = arith.constant 7 : i9
    %0:2 = scf.for unsigned %arg0 = %c0_i9 to %c8_i9 step %c2_i9 iter_args(%arg1 = %c-254_i9, %arg2 = %c7_i9) -> (i9, i9)  : i9 {
      util.call @f2(%arg1) : (i9) -> ()
      scf.yield %arg0, %arg1 : i9, i9
    }
    %g1 = ml_program.global_load @g1 : i9
    %g0 = ml_program.global_load_const @g0 : i9
    ml_program.global_store @g1 = %g0 : i9
    %g1_0 = ml_program.global_load @g1 : i9
    %g1_1 = ml_program.global_load @g1 : i9
    util.global.store %g1_1, @g3 : i9
    util.global.store %g1_0, @g4 : i9
    util.global.store %g1, @g5 : i9
    util.global.store %0#1, @g6 : i9
    util.global.store %0#0, @g7 : i9
    util.return
  }
  func.func @f9() -> (i9, i9) {
    %g0 = ml_program.global_load_const @g0 : i9
    %g1 = ml_program.global_load @g1 : i9
    return %g1, %g0 : i9, i9
  }
  util.global private @g10 : i9
  util.global public @g11 : i9
  util.func public @f8(%arg0: i9, %arg1: i1) {
    %c32_i9 = arith.constant 32 : i9
    %0 = arith.cmpi uge, %arg0, %c32_i9 : i9
    scf.if %0 {
      util.call @f2(%arg0) : (i9) -> ()
    }
    %c4_i9 = arith.constant 4 : i9
    %1 = arith.select %arg1, %arg0, %c4_i9 : i9
    util.call @f2(%1) : (i9) -> ()
    util.return
  }
  util.initializer {
    %0 = util.unfoldable_constant 32 : i9
    %g10 = util.global.load immutable @g10 : i9
    util.global.store %0, @g10 : i9
    util.global.store %g10, @g11 : i9
    util.return
  }
}
