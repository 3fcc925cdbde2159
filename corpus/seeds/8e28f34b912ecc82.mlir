#extern = #ml_program.extern : i32
module {
  ml_program.global public @g0(#extern) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global private mutable @g2(#extern) : i32
  util.global public @g3 : i32
  util.global public @g4 : i32
  util.initializer {
    %g2 = ml_program.global_load @g2 : i32
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %g0_0 = ml_program.global_load_const @g0 : i32
    %g0_1 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g2 = %g0_1 : i32
    util.global.store %g0_0, @g3 : i32
    util.global.store %g2, @g4 : i32
    util.return
  }
  func.func @f5(%arg0: i32, %arg1: i1) {
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    return
  }
  util.func public @f6() -> (i32, i32, i32) attributes {inlining_policy = #util.inline.never} {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global private mutable @g7 : i32
}
