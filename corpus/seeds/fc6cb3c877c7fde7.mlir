#extern = #ml_program.extern : i1
module {
  func.func private @f3(%arg0: i1) -> (i1, i1) attributes {no_inline} {
    %f = constant @f4 : (i1) -> ()
    call_indirect %f(%arg0) : (i1) -> ()
    %false = arith.constant false
    ml_program.global_store @g0 = %false : i1
    %false_0 = arith.constant false
    %0 = arith.cmpi slt, %arg0, %false_0 : i1
    %1:2 = scf.if %0 -> (i1, i1) {
      %g0 = ml_program.global_load @g0 : i1
      %false_1 = arith.constant false
      ml_program.global_store @g0 = %false_1 : i1
      %g0_2 = ml_program.global_load @g0 : i1
      scf.yield %g0_2, %g0 : i1, i1
    } else {
      %true = arith.constant true
      %false_1 = arith.constant false
      scf.yield %true, %false_1 : i1, i1
    }
    return %1#1, %1#0 : i1, i1
  }
  ml_program.global private mutable @g0(false) : i1
  ml_program.global private mutable @g1(#extern) : i1
  util.initializer {
    %false = arith.constant false
    ml_program.global_store @g0 = %false : i1
    %false_0 = arith.constant false
    ml_program.global_store @g1 = %false_0 : i1
    util.return
  }
  func.func private @f11(%arg0: bf16) {
    return
  ^bb1:  // no predecessors
    %cst = arith.constant -1.000000e+00 : bf16
    util.global.store %cst, @g7 : bf16
    return
  }
  func.func @f12() -> (bf16, bf16, bf16) {
    %g7 = util.global.load @g7 : bf16
    %g8 = util.global.load @g8 : bf16
    %g9 = util.global.load immutable @g9 : bf16
    return %g9, %g8, %g7 : bf16, bf16, bf16
  }
  util.initializer {
    %false = arith.constant false
    ml_program.global_store @g1 = %false : i1
    %true = arith.constant true
    %false_0 = arith.constant false
    %0 = arith.cmpi sle, %true, %false_0 : i1
    scf.if %0 {
      %false_1 = arith.constant false
    } else {
      %false_1 = arith.constant false
      ml_program.global_store @g1 = %false_1 : i1
    }
    util.return
  }
  func.func @f5() -> (i1, i1) {
    %g0 = ml_program.global_load @g0 : i1
    %g1 = ml_program.global_load @g1 : i1
    return %g1, %g0 : i1, i1
  }
  func.func private @f4(%arg0: i1) {
    return
  ^bb1:  // no predecessors
    %false = arith.constant false
    ml_program.global_store @g1 = %false : i1
    return
  }
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = 0x7F95 : bf16
  util.global private @g8 {inlining_policy = #util.inline.never} = 0x7F95 : bf16
  util.global private @g9 {inlining_policy = #util.inline.never} = 0x7F97 : bf16
  func.func @f2(%arg0: i1, %arg1: i1) -> (i1, i1) attributes {no_inline} {
    %f = constant @f3 : (i1) -> (i1, i1)
    %0:2 = call_indirect %f(%arg1) : (i1) -> (i1, i1)
    %true = arith.constant true
    %f_0 = constant @f4 : (i1) -> ()
    call_indirect %f_0(%true) : (i1) -> ()
    return %0#1, %0#0 : i1, i1
  }
  func.func @f10(%arg0: bf16, %arg1: i1) {
    %0 = arith.cmpf olt, %arg0, %arg0 : bf16
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %cst = arith.constant -0.000000e+00 : bf16
    cf.br ^bb3(%cst : bf16)
  ^bb2:  // pred: ^bb0
    %cst_0 = arith.constant 1.000000e+00 : bf16
    cf.br ^bb3(%cst_0 : bf16)
  ^bb3(%1: bf16):  // 2 preds: ^bb1, ^bb2
    %g9 = util.global.load immutable @g9 : bf16
    cf.cond_br %arg1, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %cst_1 = arith.constant -0.000000e+00 : bf16
    cf.br ^bb6(%cst_1 : bf16)
  ^bb5:  // pred: ^bb3
    %f = constant @f11 : (bf16) -> ()
    call_indirect %f(%1) : (bf16) -> ()
    cf.br ^bb6(%g9 : bf16)
  ^bb6(%2: bf16):  // 2 preds: ^bb4, ^bb5
    util.global.store %2, @g7 : bf16
    return
  }
}
