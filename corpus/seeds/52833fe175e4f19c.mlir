#extern = #ml_program.extern : i1
module {
  func.func @f11(%arg0: i1, %arg1: i1) -> (i1, i1, i1) {
    %g0 = ml_program.global_load @g0 : i1
    %0:3 = util.call @f3(%g0) : (i1) -> (i1, i1, i1)
    return %0#2, %0#1, %0#0 : i1, i1, i1
  }
  util.func private @f3(%arg0: i1) -> (i1, i1, i1) {
    %g0 = ml_program.global_load @g0 : i1
    %false = arith.constant false
    ml_program.global_store @g0 = %false : i1
    %g0_0 = ml_program.global_load @g0 : i1
    %g0_1 = ml_program.global_load @g0 : i1
    %false_2 = arith.constant false
    ml_program.global_store @g0 = %false_2 : i1
    %g0_3 = ml_program.global_load @g0 : i1
    %0 = arith.addi %g0_3, %g0 : i1
    util.return %0, %g0_1, %g0_0 : i1, i1, i1
  }
  ml_program.global private mutable @g0(false) : i1
  ml_program.global private mutable @g1(#extern) : i1
  func.func @f17(%arg0: bf16, %arg1: i1) -> (bf16, bf16) {
    %g15 = ml_program.global_load @g15 : bf16
    %g15_0 = ml_program.global_load @g15 : bf16
    return %g15_0, %g15 : bf16, bf16
  }
  util.initializer {
    %false = arith.constant false
    ml_program.global_store @g0 = %false : i1
    %false_0 = arith.constant false
    ml_program.global_store @g1 = %false_0 : i1
    util.return
  }
  util.func private @f2(%arg0: i1) -> (i1, i1, i1) {
    %0:3 = util.call @f3(%arg0) : (i1) -> (i1, i1, i1)
    util.return %0#2, %0#1, %0#0 : i1, i1, i1
  }
  util.global public @g4 : i1
  util.global public @g5 : i1
  util.global public @g6 : i1
  util.global public @g7 : i1
  util.global public @g8 : i1
  util.global public @g9 : i1
  util.initializer {
    %true = arith.constant true
    %0:3 = util.call @f2(%true) : (i1) -> (i1, i1, i1)
    %false = arith.constant false
    %1:3 = util.call @f3(%false) : (i1) -> (i1, i1, i1)
    util.global.store %1#2, @g4 : i1
    util.global.store %1#1, @g5 : i1
    util.global.store %1#0, @g6 : i1
    util.global.store %0#2, @g7 : i1
    util.global.store %0#1, @g8 : i1
    util.global.store %0#0, @g9 : i1
    util.return
  }
  func.func @f10(%arg0: i1, %arg1: i1) -> i1 {
    scf.if %arg1 {
    }
    %false = arith.constant false
    ml_program.global_store @g1 = %false : i1
    %false_0 = arith.constant false
    ml_program.global_store @g1 = %false_0 : i1
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %false_1 = arith.constant false
    ml_program.global_store @g1 = %false_1 : i1
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g1 = ml_program.global_load @g1 : i1
    return %g1 : i1
  }
  func.func @f12() -> (i1, i1) {
    %g0 = ml_program.global_load @g0 : i1
    %g1 = ml_program.global_load @g1 : i1
    return %g1, %g0 : i1, i1
  }
  ml_program.global private mutable @g13(0.000000e+00 : bf16) : bf16
  ml_program.global private mutable @g14(-1.000000e+00 : bf16) : bf16
  ml_program.global private mutable @g15(-5.000000e-01 : bf16) : bf16
  util.func public @f18() -> (bf16, bf16, bf16) attributes {inlining_policy = #util.inline.always} {
    %g13 = ml_program.global_load @g13 : bf16
    %g14 = ml_program.global_load @g14 : bf16
    %g15 = ml_program.global_load @g15 : bf16
    util.return %g15, %g14, %g13 : bf16, bf16, bf16
  }
  func.func @f16(%arg0: bf16, %arg1: i1) -> bf16 {
    %g13 = ml_program.global_load @g13 : bf16
    ml_program.global_store @g14 = %g13 : bf16
    %cst = arith.constant 1.000000e+00 : bf16
    %0 = arith.cmpf false, %arg0, %cst : bf16
    scf.if %0 {
    } else {
      %g13_0 = ml_program.global_load @g13 : bf16
      ml_program.global_store @g14 = %g13_0 : bf16
    }
    %g14 = ml_program.global_load @g14 : bf16
    return %g14 : bf16
  }
}
