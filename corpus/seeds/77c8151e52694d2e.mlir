#extern = #ml_program.extern : i1
module {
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
  util.global public @g6 {assay.note = @g13} : i1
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
  func.func @f11(%arg0: i1, %arg1: i1) {
    %false = arith.constant false
    ml_program.global_store @g0 = %false : i1
    return
  }
  func.func @f12() -> (i1, i1, bf16) {
    %g0 = ml_program.global_load @g0 : i1
    %g1 = ml_program.global_load @g1 : i1
    %cst = arith.constant 1.859090e+19 : bf16
    return %g1, %g0, %cst : i1, i1, bf16
  }
  util.global public mutable @g13 : i1
  util.global private mutable @g14 : i1
  util.initializer {
    %0 = util.unfoldable_constant true
    util.global.store %0, @g13 : i1
    %1 = util.unfoldable_constant true
    util.global.store %1, @g14 : i1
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
  util.initializer {
    %false = arith.constant false
    util.global.store %false, @g13 : i1
    %0 = util.unfoldable_constant false
    util.global.store %0, @g13 : i1
    %1 = util.unfoldable_constant true
    util.global.store %1, @g14 : i1
    util.return
  }
  func.func @f15(%arg0: i1, %arg1: i1) -> (i1, i1, bf16) {
    %g14 = util.global.load @g14 : i1
    %ptr_g13 = util.global.address @g13 : !util.ptr<i1>
    %0 = util.global.load.indirect %ptr_g13 : !util.ptr<i1> -> i1
    %1 = arith.sitofp %0 : i1 to bf16
    %cst = arith.constant 5.000000e-01 : bf16
    %2 = arith.minnumf %1, %cst : bf16
    %cst_0 = arith.constant -5.000000e-01 : bf16
    %3 = arith.maxnumf %2, %cst_0 : bf16
    %4 = arith.fptosi %3 : bf16 to i1
    return %4, %g14, %1 : i1, i1, bf16
  }
  util.func public @f16() -> (i1, i1) {
    %g13 = util.global.load @g13 : i1
    %g14 = util.global.load @g14 : i1
    util.return %g14, %g13 : i1, i1
  }
}
