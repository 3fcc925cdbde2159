module {
  ml_program.global public @g0(-2147483646 : i32) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global public mutable @g2(-2147483646 : i32) : i32
  util.initializer {
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    util.return
  }
  util.global public @g3 : i32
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
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %1 = arith.cmpi ule, %0#1, %c2147483647_i32 : i32
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.global.store %0#0, @g3 : i32
    util.return
  }
  func.func @f5() -> (i32, i32, i32) {
    %g0 = ml_program.global_load @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  func.func @f4(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
    %0:2 = scf.if %arg1 -> (i32, i32) {
      %g1 = ml_program.global_load @g1 : i32
      %g1_0 = ml_program.global_load @g1 : i32
      scf.yield %g1_0, %g1 : i32, i32
    } else {
      scf.yield %arg0, %arg0 : i32, i32
    }
    return %0#1, %0#0, %arg0 : i32, i32, i32
  }
  ml_program.global public mutable @g6(-1 : i32) : i32
  ml_program.global private mutable @g7(-2147483648 : i32) : i32
  util.initializer {
    %c-1_i32 = arith.constant -1 : i32
    ml_program.global_store @g6 = %c-1_i32 : i32
    %c256_i32 = arith.constant 256 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0 = arith.cmpi ult, %c256_i32, %c-2147483648_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-2147483648_i32_0 = arith.constant -2147483648 : i32
    ml_program.global_store @g7 = %c-2147483648_i32_0 : i32
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c-2147483648_i32_1 = arith.constant -2147483648 : i32
    ml_program.global_store @g7 = %c-2147483648_i32_1 : i32
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  util.func public @f8() -> (i32, i32) {
    %g6 = ml_program.global_load @g6 : i32
    %g7 = ml_program.global_load @g7 : i32
    util.return %g7, %g6 : i32, i32
  }
}
