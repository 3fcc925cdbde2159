module {
  ml_program.global public @g0(-2147483646 : i32) : i32
  util.func public @f6(%arg0: i32, %arg1: i1) {
    %g5 = util.global.load @g5 : i32
    %c-2_i32 = arith.constant -2 : i32
    util.global.store %c-2_i32, @g5 : i32
    util.global.store %g5, @g5 : i32
    %c-2_i32_0 = arith.constant -2 : i32
    util.global.store %c-2_i32_0, @g4 : i32
    util.global.store %arg0, @g4 : i32
    util.global.store %arg0, @g5 : i32
    util.return
  }
  ml_program.global private mutable @g1(-2147483646 : i32) : i32 {assay.note = @g1}
  ml_program.global public mutable @g2(-2147483646 : i32) : i32
  util.initializer {
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    util.return
  }
  util.initializer {
    %g0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c-7_i32 = arith.constant -7 : i32
    %c-6_i32 = arith.constant -6 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0:2 = scf.for %arg0 = %c-7_i32 to %c-6_i32 step %c2_i32 iter_args(%arg1 = %c1_i32, %arg2 = %c-2147483648_i32) -> (i32, i32)  : i32 {
      %g0_0 = ml_program.global_load_const @g0 : i32
      scf.yield %g0_0, %arg1 : i32, i32
    }
    %1 = arith.cmpi ult, %0#1, %0#0 : i32
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  func.func @f3() -> (i32, i32, i32) {
    %g0 = ml_program.global_load @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global private mutable @g4 : i32
  util.global private mutable @g5 : i32
  util.func public @f7() -> i32 attributes {inlining_policy = #util.inline.always} {
    %g5 = util.global.load @g5 : i32
    util.return %g5 : i32
  }
}
