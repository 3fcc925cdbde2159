#extern = #ml_program.extern : i32
module {
  func.func @f5(%arg0: i32, %arg1: i1) -> i32 {
    %g0 = ml_program.global_load_const @g0 : i32
    return %g0 : i32
  }
  ml_program.global public @g0(-2147483646 : i32) : i32
  func.func private @f11(%arg0: i32) {
    %g7 = ml_program.global_load @g7 : i32
    ml_program.global_store @g8 = %g7 : i32
    %g7_0 = ml_program.global_load_const @g7 : i32
    ml_program.global_store @g8 = %g7_0 : i32
    %g7_1 = ml_program.global_load_const @g7 : i32
    ml_program.global_store @g8 = %g7_1 : i32
    return
  }
  util.func public @f13() -> (i32, i32, i32) {
    %g7 = ml_program.global_load_const @g7 : i32
    %g8 = ml_program.global_load @g8 : i32
    %g9 = ml_program.global_load @g9 : i32
    util.return %g9, %g8, %g7 : i32, i32, i32
  }
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global private mutable @g2(-2147483646 : i32) : i32
  util.initializer {
    util.return
  ^bb1:  // no predecessors
    %g0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g2 = %g0 : i32
    util.return
  }
  func.func private @f3(%arg0: i32) -> (i32, i32, i32) {
    %g0 = ml_program.global_load @g0 : i32
    %g0_0 = ml_program.global_load @g0 : i32
    %c0_i32 = arith.constant 0 : i32
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %0:2 = scf.for %arg1 = %c0_i32 to %c4_i32 step %c1_i32 iter_args(%arg2 = %g0, %arg3 = %g0_0) -> (i32, i32)  : i32 {
      %g0_1 = ml_program.global_load_const @g0 : i32
      ml_program.global_store @g1 = %g0_1 : i32
      scf.yield %arg2, %arg1 : i32, i32
    }
    return %0#1, %0#0, %0#1 : i32, i32, i32
  }
  util.global public @g4 : i32
  util.initializer {
    %c1_i32 = arith.constant 1 : i32
    %0:3 = func.call @f3(%c1_i32) : (i32) -> (i32, i32, i32)
    %1 = arith.cmpi slt, %0#2, %0#1 : i32
    scf.if %1 {
    }
    %g0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0_0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g2 = %g0_0 : i32
    cf.br ^bb3(%0#0 : i32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%0#2 : i32)
  ^bb3(%2: i32):  // 2 preds: ^bb1, ^bb2
    util.global.store %2, @g4 : i32
    util.return
  }
  func.func @f6() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  func.func @f12(%arg0: i32, %arg1: i1) -> (i32, i32) {
    %g8 = ml_program.global_load @g8 : i32
    %g7 = ml_program.global_load @g7 : i32
    ml_program.global_store @g8 = %g7 : i32
    %g8_0 = ml_program.global_load @g8 : i32
    return %g8_0, %g8 : i32, i32
  }
  ml_program.global public @g7(#extern) : i32
  ml_program.global private mutable @g8(3 : i32) : i32
  ml_program.global private mutable @g9(3 : i32) : i32
  util.initializer {
    %g7 = ml_program.global_load_const @g7 : i32
    ml_program.global_store @g8 = %g7 : i32
    %g8 = ml_program.global_load @g8 : i32
    ml_program.global_store @g9 = %g8 : i32
    util.return
  }
  func.func @f10(%arg0: i32, %arg1: i1) -> (i1, i1) {
    %c0_i32 = arith.constant 0 : i32
    %c8_i32 = arith.constant 8 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.andi %arg0, %c3_i32 : i32
    %1 = arith.ori %0, %c2_i32 : i32
    %2:3 = scf.for %arg2 = %c0_i32 to %c8_i32 step %1 iter_args(%arg3 = %arg1, %arg4 = %arg1, %arg5 = %arg0) -> (i1, i1, i32)  : i32 {
      scf.if %arg3 {
      }
      %g9 = ml_program.global_load @g9 : i32
      scf.yield %arg4, %arg4, %g9 : i1, i1, i32
    }
    %f = constant @f11 : (i32) -> ()
    call_indirect %f(%2#2) : (i32) -> ()
    return %2#1, %2#0 : i1, i1
  }
}
