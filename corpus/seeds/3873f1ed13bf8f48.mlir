module {
  ml_program.global public @g0(-2147483646 : i32) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global public mutable @g2(-2147483646 : i32) : i32
  util.initializer {
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    util.return
  }
  func.func @f10() -> (i32, i32, i32) {
    %g7 = util.global.load @g7 : i32
    %g8 = util.global.load @g8 : i32
    return %g8, %g7, %g8 : i32, i32, i32
  }
  util.initializer {
    %g0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c1_i32_0 = arith.constant 1 : i32
    %c2147483645_i32 = arith.constant 2147483645 : i32
    scf.for %arg0 = %c1_i32 to %c1_i32_0 step %c2147483645_i32  : i32 {
    }
    %c1_i32_1 = arith.constant 1 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %0 = arith.cmpi eq, %c1_i32_1, %c-2147483647_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %g1_2 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1_2 : i32
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  util.global public @g3 : i32
  func.func @f9(%arg0: i32, %arg1: i1) -> (i32, i32, i1) attributes {no_inline} {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %0:3 = scf.for %arg2 = %c0_i32 to %c2_i32 step %c1_i32 iter_args(%arg3 = %arg1, %arg4 = %arg0, %arg5 = %arg0) -> (i1, i32, i32)  : i32 {
      %g8 = util.global.load @g8 : i32
      util.global.store %g8, @g7 : i32
      scf.yield %arg3, %arg4, %arg5 : i1, i32, i32
    }
    return %0#2, %0#1, %0#0 : i32, i32, i1
  }
  util.initializer {
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %0 = arith.cmpi ule, %c0_i32, %c2147483646_i32 : i32
    scf.if %0 {
      %g0_0 = ml_program.global_load @g0 : i32
      ml_program.global_store @g1 = %g0_0 : i32
    } else {
      %g0_0 = ml_program.global_load_const @g0 : i32
      ml_program.global_store @g1 = %g0_0 : i32
    }
    %g1 = ml_program.global_load @g1 : i32
    util.global.store %g1, @g3 : i32
    util.return
  }
  func.func private @f5(%arg0: i32) -> i32 {
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %0 = arith.cmpi ule, %arg0, %c2147483647_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g1_0 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1_0 : i32
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %g1_1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1_1 : i32
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g2 = ml_program.global_load @g2 : i32
    return %g2 : i32
  }
  func.func @f4(%arg0: i32, %arg1: i1) -> (i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g0_0 = ml_program.global_load_const @g0 : i32
    %f = constant @f5 : (i32) -> i32
    %0 = call_indirect %f(%g0_0) : (i32) -> i32
    return %0, %g0 : i32, i32
  }
  func.func @f6() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global private mutable @g7 {inlining_policy = #util.inline.never} : i32
  util.global private mutable @g8 : i32
}
