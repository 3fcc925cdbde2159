module {
  func.func @f16(%arg0: i9, %arg1: i1) -> (i9, i9, i9) {
    %g11 = util.global.load @g11 : i9
    %g11_0 = util.global.load @g11 : i9
    %g11_1 = util.global.load @g11 : i9
    util.global.store %g11_1, @g10 : i9
    %c-1_i9 = arith.constant -1 : i9
    return %g11_0, %g11, %c-1_i9 : i9, i9, i9
  }
  ml_program.global private @g0(-1 : i9) : i9
  ml_program.global private mutable @g1(-1 : i9) : i9
  util.initializer {
    %g0 = ml_program.global_load_const @g0 : i9
    ml_program.global_store @g1 = %g0 : i9
    util.return
  }
  util.func private @f2(%arg0: i9) -> (i9, i9) attributes {inlining_policy = #util.inline.never} {
    %c8_i9 = arith.constant 8 : i9
    %0 = arith.cmpi sle, %arg0, %c8_i9 : i9
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %g0 = ml_program.global_load_const @g0 : i9
    ml_program.global_store @g1 = %g0 : i9
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g1 = ml_program.global_load @g1 : i9
    %g0_0 = ml_program.global_load_const @g0 : i9
    ml_program.global_store @g1 = %g0_0 : i9
    %g1_1 = ml_program.global_load @g1 : i9
    util.return %g1_1, %g1 : i9, i9
  }
  func.func private @f3(%arg0: i9) -> (i9, i9) {
    %g0 = ml_program.global_load @g0 : i9
    %g0_0 = ml_program.global_load_const @g0 : i9
    return %g0_0, %g0 : i9, i9
  }
  util.global public @g4 : i9
  util.global public @g5 : i9
  util.global public @g6 : i9
  util.global public @g7 : i9
  util.initializer {
    %c0_i9 = arith.constant 0 : i9
    %c8_i9 = arith.constant 8 : i9
    %c2_i9 = arith.constant 2 : i9
    %c2_i9_0 = arith.constant 2 : i9
    %0 = scf.for unsigned %arg0 = %c0_i9 to %c8_i9 step %c2_i9 iter_args(%arg1 = %c2_i9_0) -> (i9)  : i9 {
      scf.yield %arg1 : i9
    }
    %1:2 = util.call @f2(%0) : (i9) -> (i9, i9)
    %c-2_i9 = arith.constant -2 : i9
    %2:2 = func.call @f3(%c-2_i9) : (i9) -> (i9, i9)
    util.global.store %2#1, @g4 : i9
    util.global.store %2#0, @g5 : i9
    util.global.store %1#1, @g6 : i9
    util.global.store %1#0, @g7 : i9
    util.return
  }
  util.func public @f17() -> (i9, i9) {
    %g10 = util.global.load @g10 : i9
    %g11 = util.global.load @g11 : i9
    util.return %g11, %g10 : i9, i9
  }
  func.func @f9() -> (i9, i9) {
    %g0 = ml_program.global_load @g0 : i9
    %g1 = ml_program.global_load @g1 : i9
    return %g1, %g0 : i9, i9
  }
  util.global private mutable @g10 = -1 : i9
  util.global private mutable @g11 {inlining_policy = #util.inline.never} : i9
  func.func private @f13(%arg0: i9) -> i9 {
    %g10 = util.global.load @g10 : i9
    util.global.store %g10, @g11 : i9
    %g11 = util.global.load @g11 : i9
    return %g11 : i9
  }
  util.func private @f14(%arg0: i9) -> i9 {
    %g11 = util.global.load @g11 : i9
    util.return %g11 : i9
  }
  func.func @f8(%arg0: i9, %arg1: i1) {
    %g0 = ml_program.global_load_const @g0 : i9
    ml_program.global_store @g1 = %g0 : i9
    return
  }
  util.func private @f12(%arg0: i9) -> i9 attributes {inlining_policy = #util.inline.never} {
    %0 = func.call @f13(%arg0) : (i9) -> i9
    %1 = util.call @f14(%0) : (i9) -> i9
    util.return %1 : i9
  }
  util.global public @g15 : i9
  util.initializer {
    %c8_i9 = arith.constant 8 : i9
    %0 = util.call @f12(%c8_i9) : (i9) -> i9
    util.global.store %0, @g15 : i9
    util.return
  }
}
