module {
  func.func @f3(%arg0: i32, %arg1: i1) -> i32 attributes {no_inline} {
    %f = constant @f4 : (i32) -> i32
    %0 = call_indirect %f(%arg0) : (i32) -> i32
    %f_0 = constant @f4 : (i32) -> i32
    %1 = call_indirect %f_0(%0) : (i32) -> i32
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    return %1 : i32
  }
  util.func public @f6() -> (i32, i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    util.return %g2, %g1, %g0, %c-2147483647_i32 : i32, i32, i32, i32
  }
  ml_program.global public @g0(-2147483646 : i32) : i32
  func.func @f5(%arg0: i32, %arg1: i1) {
    return
  ^bb1:  // no predecessors
    return
  }
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  util.func public @f9(%arg0: i32, %arg1: i1) -> i32 {
    %c0_i32 = arith.constant 0 : i32
    ml_program.global_store @g7 = %c0_i32 : i32
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_i32_0 = arith.constant 0 : i32
    ml_program.global_store @g7 = %c0_i32_0 : i32
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c0_i32_1 = arith.constant 0 : i32
    ml_program.global_store @g7 = %c0_i32_1 : i32
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g7 = ml_program.global_load @g7 : i32
    %c4194305_i32 = arith.constant 4194305 : i32
    ml_program.global_store @g8 = %c4194305_i32 : i32
    util.return %g7 : i32
  }
  ml_program.global private mutable @g2(-2147483646 : i32) : i32
  util.initializer {
    %c0_i32 = arith.constant 0 : i32
    %c7_i32 = arith.constant 7 : i32
    %c1_i32 = arith.constant 1 : i32
    %c7_i32_0 = arith.constant 7 : i32
    %0 = arith.minsi %c7_i32_0, %c7_i32 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %1 = scf.for %arg0 = %c0_i32 to %0 step %c1_i32 iter_args(%arg1 = %c-2147483647_i32) -> (i32)  : i32 {
      scf.yield %arg1 : i32
    }
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %2 = arith.cmpi ule, %1, %c-1_i32 : i32
    scf.if %2 {
    } else {
      %g1 = ml_program.global_load @g1 : i32
      ml_program.global_store @g2 = %g1 : i32
    }
    util.return
  }
  ml_program.global private mutable @g7(0 : i32) : i32
  func.func private @f4(%arg0: i32) -> i32 {
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    scf.execute_region {
      %g0_0 = ml_program.global_load @g0 : i32
      ml_program.global_store @g1 = %g0_0 : i32
      scf.yield
    }
    %g1 = ml_program.global_load @g1 : i32
    return %g1 : i32
  }
  ml_program.global private mutable @g8(4194305 : i32) : i32
  util.initializer {
    %c0_i32 = arith.constant 0 : i32
    ml_program.global_store @g7 = %c0_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-1_i32 = arith.constant -1 : i32
    cf.br ^bb1(%c1_i32, %c-1_i32 : i32, i32)
  ^bb1(%0: i32, %1: i32):  // 2 preds: ^bb0, ^bb1
    %c4194305_i32 = arith.constant 4194305 : i32
    ml_program.global_store @g8 = %c4194305_i32 : i32
    %2 = arith.xori %1, %0 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %3 = arith.cmpi ne, %0, %c0_i32_0 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %4 = arith.subi %0, %c1_i32_1 : i32
    cf.cond_br %3, ^bb1(%4, %2 : i32, i32), ^bb2
  ^bb2:  // pred: ^bb1
    util.return
  }
  util.func public @f10() -> (i32, i32) {
    %g7 = ml_program.global_load @g7 : i32
    %g8 = ml_program.global_load @g8 : i32
    util.return %g8, %g7 : i32, i32
  }
}
