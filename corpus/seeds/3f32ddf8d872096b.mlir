#extern = #ml_program.extern : i5
module {
  func.func @f13(%arg0: i5) -> i5 {
    %g7 = ml_program.global_load @g7 : i5
    %c3_i5 = arith.constant 3 : i5
    %0 = arith.andi %g7, %c3_i5 : i5
    %c0_i5 = arith.constant 0 : i5
    cf.switch %0 : i5, [
      default: ^bb3,
      16: ^bb3,
      1: ^bb1(%c0_i5 : i5)
    ]
  ^bb1(%1: i5):  // pred: ^bb0
    %2 = arith.cmpi ult, %1, %arg0 : i5
    cf.cond_br %2, ^bb2, ^bb2
  ^bb2:  // 2 preds: ^bb1, ^bb1
    %c0_i5_0 = arith.constant 0 : i5
    %3 = arith.cmpi ne, %g7, %c0_i5_0 : i5
    %4 = scf.if %3 -> (i5) {
      %7 = arith.ceildivui %arg0, %g7 : i5
      scf.yield %7 : i5
    } else {
      scf.yield %1 : i5
    }
    %c-1_i5 = arith.constant -1 : i5
    %5 = arith.cmpi ne, %4, %c-1_i5 : i5
    cf.cond_br %5, ^bb3, ^bb3
  ^bb3:  // 4 preds: ^bb0, ^bb0, ^bb2, ^bb2
    %6 = arith.shli %g7, %arg0 overflow<nuw> : i5
    return %6 : i5
  }
  func.func @f12() -> (i5, i5) {
    %g6 = ml_program.global_load @g6 : i5
    %g7 = ml_program.global_load @g7 : i5
    return %g7, %g6 : i5, i5
  }
  func.func @f3(%arg0: i5, %arg1: i1) -> (i5, i5) {
    %g1 = ml_program.global_load @g1 : i5
    %c-3_i5 = arith.constant -3 : i5
    %c1_i5 = arith.constant 1 : i5
    %c2_i5 = arith.constant 2 : i5
    %0 = arith.minsi %arg0, %c1_i5 : i5
    %c-7_i5 = arith.constant -7 : i5
    %c10_i5 = arith.constant 10 : i5
    %1:2 = scf.for %arg2 = %c-3_i5 to %0 step %c2_i5 iter_args(%arg3 = %c-7_i5, %arg4 = %c10_i5) -> (i5, i5)  : i5 {
      ml_program.global_store @g1 = %arg3 : i5
      %c-16_i5 = arith.constant -16 : i5
      scf.yield %c-16_i5, %arg2 : i5, i5
    }
    ml_program.global_store @g1 = %g1 : i5
    %2 = util.call @f4(%1#0) : (i5) -> i5
    return %2, %1#1 : i5, i5
  }
  ml_program.global private mutable @g0(14 : i5) : i5
  ml_program.global private mutable @g1(14 : i5) : i5
  func.func @f2(%arg0: i5, %arg1: i1) -> (i5, i5) {
    %g1 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %arg0 : i5
    %g1_0 = ml_program.global_load @g1 : i5
    %c10_i5 = arith.constant 10 : i5
    ml_program.global_store @g0 = %c10_i5 : i5
    %c-16_i5 = arith.constant -16 : i5
    %0 = arith.cmpi ule, %g1_0, %c-16_i5 : i5
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c10_i5_1 = arith.constant 10 : i5
    ml_program.global_store @g0 = %c10_i5_1 : i5
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g0 = ml_program.global_load @g0 : i5
    return %g0, %g1 : i5, i5
  }
  util.func public @f5() -> (i5, i5) {
    %g0 = ml_program.global_load @g0 : i5
    %g1 = ml_program.global_load @g1 : i5
    util.return %g1, %g0 : i5, i5
  }
  ml_program.global public mutable @g6(#extern) : i5
  func.func private @f8(%arg0: i5) -> (i5, i5) {
    %c1_i5 = arith.constant 1 : i5
    ml_program.global_store @g7 = %c1_i5 : i5
    %c-1_i5 = arith.constant -1 : i5
    %0 = arith.cmpi ult, %arg0, %c-1_i5 : i5
    scf.if %0 {
      %c1_i5_2 = arith.constant 1 : i5
      ml_program.global_store @g7 = %c1_i5_2 : i5
    }
    %g7 = ml_program.global_load @g7 : i5
    %c0_i5 = arith.constant 0 : i5
    ml_program.global_store @g6 = %c0_i5 : i5
    %c-3_i5 = arith.constant -3 : i5
    %1 = arith.cmpi eq, %g7, %c-3_i5 : i5
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_i5_0 = arith.constant 0 : i5
    ml_program.global_store @g6 = %c0_i5_0 : i5
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c0_i5_1 = arith.constant 0 : i5
    ml_program.global_store @g6 = %c0_i5_1 : i5
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g6 = ml_program.global_load @g6 : i5
    return %g6, %arg0 : i5, i5
  }
  ml_program.global private mutable @g7(1 : i5) : i5
  util.global public @g9 : i5
  util.global public @g10 : i5
  util.initializer {
    %c1_i5 = arith.constant 1 : i5
    %0:2 = func.call @f8(%c1_i5) : (i5) -> (i5, i5)
    util.global.store %0#1, @g9 : i5
    util.global.store %0#0, @g10 : i5
    util.return
  }
  util.initializer {
    %c0_i5 = arith.constant 0 : i5
    ml_program.global_store @g6 = %c0_i5 : i5
    %c1_i5 = arith.constant 1 : i5
    ml_program.global_store @g7 = %c1_i5 : i5
    util.return
  }
  util.func private @f4(%arg0: i5) -> i5 {
    %g1 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %g1 : i5
    %g1_0 = ml_program.global_load @g1 : i5
    util.return %g1_0 : i5
  }
  func.func private @e11(i5, i5)
  util.initializer {
    %c1_i5 = arith.constant 1 : i5
    ml_program.global_store @g7 = %c1_i5 : i5
    %c10_i5 = arith.constant 10 : i5
    %c-16_i5 = arith.constant -16 : i5
    func.call @e11(%c10_i5, %c-16_i5) : (i5, i5) -> ()
    util.return
  }
}
