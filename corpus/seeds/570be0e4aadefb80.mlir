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
  func.func private @f12(%arg0: i32) -> (i32, i32, i32) {
    %g9 = util.global.load @g9 : i32
    %g9_0 = util.global.load @g9 : i32
    %g9_1 = util.global.load @g9 : i32
    %g9_2 = util.global.load @g9 : i32
    %0 = arith.addi %g9_2, %g9 : i32
    return %0, %g9_1, %g9_0 : i32, i32, i32
  }
  util.global public @g4 : i32
  util.initializer {
    %g0 = ml_program.global_load @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c7_i32 = arith.constant 7 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.addi %c7_i32, %c0_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %1:2 = scf.for %arg0 = %c7_i32 to %0 step %c1_i32 iter_args(%arg1 = %c-2147483647_i32, %arg2 = %c-2147483648_i32) -> (i32, i32)  : i32 {
      scf.yield %arg2, %arg1 : i32, i32
    }
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    util.global.store %1#1, @g3 : i32
    util.global.store %1#0, @g4 : i32
    util.return
  }
  func.func @f6() -> (i32, i32, i32) attributes {assay.note = @g9} {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    return %g2, %g1, %g0 : i32, i32, i32
  }
  func.func @f13() -> (i32, i32) {
    %g8 = util.global.load immutable @g8 : i32
    %g9 = util.global.load @g9 : i32
    return %g9, %g8 : i32, i32
  }
  util.global private @g8 {inlining_policy = #util.inline.never} = 2097152 : i32
  util.global private mutable @g9 {inlining_policy = #util.inline.never} = 2097152 : i32
  func.func private @f11(%arg0: i32) -> (i32, i32, i32) attributes {no_inline} {
    %f = constant @f12 : (i32) -> (i32, i32, i32)
    %0:3 = call_indirect %f(%arg0) : (i32) -> (i32, i32, i32)
    return %0#2, %0#1, %0#0 : i32, i32, i32
  }
  func.func @f5(%arg0: i32, %arg1: i1) -> i32 attributes {assay.note = @g1} {
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1 : i32
    %c127_i32 = arith.constant 127 : i32
    return %c127_i32 : i32
  }
  func.func @f10(%arg0: i32, %arg1: i1) -> (i32, i32, i32) {
    %c2048_i32 = arith.constant 2048 : i32
    %0 = arith.cmpi slt, %arg0, %c2048_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c10_i32 = arith.constant 10 : i32
    %c11_i32 = arith.constant 11 : i32
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg2 = %c10_i32 to %c11_i32 step %c1_i32  : i32 {
    }
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %f = constant @f11 : (i32) -> (i32, i32, i32)
    %1:3 = call_indirect %f(%arg0) : (i32) -> (i32, i32, i32)
    return %1#2, %1#1, %1#0 : i32, i32, i32
  }
}
