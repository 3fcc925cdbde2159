#extern = #ml_program.extern : i32
module {
  ml_program.global public @g0(#extern) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global private mutable @g2(-2147483646 : i32) : i32
  util.global public @g3 : i32
  util.global public @g4 : i32
  util.initializer {
    %c1853084017_i32 = arith.constant 1853084017 : i32
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %0 = arith.cmpi eq, %c1853084017_i32, %c2147483646_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c2147483646_i32_0 = arith.constant 2147483646 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    cf.br ^bb3(%c2147483646_i32_0, %c-2147483648_i32 : i32, i32)
  ^bb2:  // pred: ^bb0
    %g1 = ml_program.global_load @g1 : i32
    %g0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %g1_1 = ml_program.global_load @g1 : i32
    cf.br ^bb3(%g1_1, %g1 : i32, i32)
  ^bb3(%1: i32, %2: i32):  // 2 preds: ^bb1, ^bb2
    %g1_2 = ml_program.global_load @g1 : i32
    %g0_3 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0_3 : i32
    %g1_4 = ml_program.global_load @g1 : i32
    %g0_5 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0_5 : i32
    %g0_6 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0_6 : i32
    %3 = arith.cmpi sgt, %1, %g1_4 : i32
    scf.if %3 {
      %g0_7 = ml_program.global_load_const @g0 : i32
      ml_program.global_store @g2 = %g0_7 : i32
    }
    util.global.store %g1_2, @g3 : i32
    util.global.store %2, @g4 : i32
    util.return
  }
  util.func public @f6() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private mutable @g9 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.initializer {
    util.return
  }
  func.func @f10(%arg0: f32, %arg1: i1) attributes {no_inline} {
    return
  ^bb1:  // no predecessors
    return
  }
  util.func public @f11() -> (f32, f32) {
    %g8 = util.global.load @g8 : f32
    %g9 = util.global.load @g9 : f32
    util.return %g9, %g8 : f32, f32
  }
  func.func @f5(%arg0: i32, %arg1: i1) -> i32 attributes {assay.note = @g8} {
    %g1 = ml_program.global_load @g1 : i32
    return %g1 : i32
  }
}
