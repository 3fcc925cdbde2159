module {
  util.global private mutable @g0 : i1
  util.global private mutable @g1 : i1
  util.global private mutable @g2 = false
  func.func private @f8(%arg0: i1) -> (i1, i1, i1) {
    %false = arith.constant false
    %f = constant @f9 : (i1) -> (i1, i1)
    %0:2 = call_indirect %f(%false) : (i1) -> (i1, i1)
    %1:2 = call @f9(%0#1) : (i1) -> (i1, i1)
    return %1#1, %1#0, %0#0 : i1, i1, i1
  }
  util.global public @g3 : i1
  func.func @f6(%arg0: i1, %arg1: i1) -> (i1, i1, i1) {
    %g1 = util.global.load @g1 : i1
    %g2 = util.global.load @g2 : i1
    %g0 = util.global.load @g0 : i1
    util.global.store %g0, @g2 : i1
    %g2_0 = util.global.load @g2 : i1
    return %g2_0, %g2, %g1 : i1, i1, i1
  }
  func.func @f10() -> (i1, i1, i1) {
    %g0 = util.global.load @g0 : i1
    %g1 = util.global.load @g1 : i1
    %g2 = util.global.load @g2 : i1
    return %g2, %g1, %g0 : i1, i1, i1
  }
  util.global public @g4 : i1
  func.func private @f9(%arg0: i1) -> (i1, i1) {
    %true = arith.constant true
    %0 = arith.andi %arg0, %true : i1
    return %0, %0 : i1, i1
  }
  util.global public @g5 : i1
  util.initializer {
    %g1 = util.global.load @g1 : i1
    %g0 = util.global.load @g0 : i1
    util.global.store %g0, @g1 : i1
    %g1_0 = util.global.load @g1 : i1
    %c-1_i64 = arith.constant -1 : i64
    %c0_i64 = arith.constant 0 : i64
    %sum, %overflow = arith.addui_extended %c-1_i64, %c0_i64 : i64, i1
    %g0_1 = util.global.load @g0 : i1
    util.global.store %g0_1, @g1 : i1
    %g0_2 = util.global.load @g0 : i1
    util.global.store %g0_2, @g2 : i1
    %c10_i64 = arith.constant 10 : i64
    %c12_i64 = arith.constant 12 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.minsi %sum, %c12_i64 : i64
    %1:3 = scf.for %arg0 = %c10_i64 to %0 step %c1_i64 iter_args(%arg1 = %overflow, %arg2 = %g1_0, %arg3 = %g1) -> (i1, i1, i1)  : i64 {
      %g0_3 = util.global.load @g0 : i1
      util.global.store %g0_3, @g2 : i1
      scf.yield %arg2, %arg1, %arg3 : i1, i1, i1
    }
    util.global.store %1#2, @g3 : i1
    util.global.store %1#1, @g4 : i1
    util.global.store %1#0, @g5 : i1
    util.return
  }
  util.func public @f7(%arg0: i1, %arg1: i1) -> (i1, i1, i1) {
    %0 = arith.cmpi uge, %arg1, %arg0 : i1
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g0 = util.global.load @g0 : i1
    util.global.store %g0, @g2 : i1
    %c2_i64 = arith.constant 2 : i64
    %c1_i64 = arith.constant 1 : i64
    %1 = arith.cmpi eq, %c2_i64, %c1_i64 : i64
    cf.cond_br %1, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %g0_0 = util.global.load @g0 : i1
    util.global.store %g0_0, @g2 : i1
    cf.br ^bb6
  ^bb5:  // pred: ^bb3
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    %g2 = util.global.load @g2 : i1
    %true = arith.constant true
    %2:3 = func.call @f8(%true) : (i1) -> (i1, i1, i1)
    %3 = arith.addi %2#2, %g2 : i1
    util.return %3, %2#1, %2#0 : i1, i1, i1
  }
}
