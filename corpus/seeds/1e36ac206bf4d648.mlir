#extern = #ml_program.extern : i32
module {
  util.func public @f6() -> (i32, i32, i32) attributes {inlining_policy = #util.inline.never} {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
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
  util.global private mutable @g7 : i32
  func.func @f8(%arg0: i32, %arg1: i1) attributes {no_inline} {
    %g1 = ml_program.global_load @g1 : i32
    call @f5(%g1, %arg1) : (i32, i1) -> ()
    util.global.store %arg0, @g7 : i32
    %c-831083592_i32 = arith.constant -831083592 : i32
    ml_program.global_store @g2 = %c-831083592_i32 : i32
    %c-686841728_i32 = arith.constant -686841728 : i32
    util.global.store %c-686841728_i32, @g7 : i32
    %c4194304_i32 = arith.constant 4194304 : i32
    util.global.store %c4194304_i32, @g7 : i32
    %c686841727_i32 = arith.constant 686841727 : i32
    call @f5(%c686841727_i32, %arg1) : (i32, i1) -> ()
    %c0_i32 = arith.constant 0 : i32
    %true = arith.constant true
    call @f5(%c0_i32, %true) {no_inline} : (i32, i1) -> ()
    %c134217728_i32 = arith.constant 134217728 : i32
    util.global.store %c134217728_i32, @g7 : i32
    return
  }
}
