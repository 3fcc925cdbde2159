#extern = #ml_program.extern : i32
module {
  ml_program.global public @g0(#extern) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global private mutable @g2(-2147483646 : i32) : i32
  util.initializer {
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c-2_i32 = arith.constant -2 : i32
    %g0_0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g2 = %g0_0 : i32
    util.return
  ^bb1:  // no predecessors
    util.return
  }
  util.global public @g3 : i32
  util.initializer {
    %g0 = ml_program.global_load_const @g0 : i32
    %g0_0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0_0 : i32
    util.global.store %g0, @g3 : i32
    util.return
  ^bb1:  // no predecessors
    %g0_1 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g2 = %g0_1 : i32
    util.return
  }
  util.func public @f4(%arg0: i32, %arg1: i1) -> i32 {
    %g0 = ml_program.global_load_const @g0 : i32
    %g0_0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g1 = %g0_0 : i32
    util.return %g0 : i32
  }
  func.func private @f12(%arg0: i32) -> (i32, i32, i32) {
    %g8 = util.global.load immutable @g8 : i32
    %g8_0 = util.global.load immutable @g8 : i32
    %g8_1 = util.global.load immutable @g8 : i32
    %g8_2 = util.global.load @g8 : i32
    %0 = arith.xori %g8_2, %g8 : i32
    return %0, %g8_1, %g8_0 : i32, i32, i32
  }
  func.func @f6() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global public @g7 {inlining_policy = #util.inline.never} : i32
  util.global private @g8 : i32
  func.func @f5(%arg0: i32, %arg1: i1) -> i32 {
    %g0 = ml_program.global_load @g0 : i32
    return %g0 : i32
  }
  util.global private mutable @g9 : i32
  util.global public @g10 : i32
  util.initializer {
    %g7 = util.global.load @g7 : i32
    util.global.store %g7, @g8 : i32
    %c127_i32 = arith.constant 127 : i32
    %c-3_i32 = arith.constant -3 : i32
    %0 = arith.cmpi sgt, %c127_i32, %c-3_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g8 = util.global.load @g8 : i32
    %g8_0 = util.global.load @g8 : i32
    util.global.store %g8_0, @g9 : i32
    util.global.store %g8, @g10 : i32
    util.return
  }
  util.func public @f13() -> (i32, i32, i32) {
    %g7 = util.global.load immutable @g7 : i32
    %g8 = util.global.load immutable @g8 : i32
    %g9 = util.global.load @g9 : i32
    util.return %g9, %g8, %g7 : i32, i32, i32
  }
  func.func @f11(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
    %g9 = util.global.load @g9 : i32
    %f = constant @f12 : (i32) -> (i32, i32, i32)
    %0:3 = call_indirect %f(%g9) : (i32) -> (i32, i32, i32)
    return %0#2, %0#1, %0#0 : i32, i32, i32
  }
}
