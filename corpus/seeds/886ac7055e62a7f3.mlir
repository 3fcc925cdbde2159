module {
  util.global private mutable @g0 : i5
  util.func private @f1() -> (i5, i5) {
    %g0 = util.global.load @g0 : i5
    %c8_i5 = arith.constant 8 : i5
    %0 = arith.addi %g0, %c8_i5 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.casts %1 : index to i5
    util.return %2, %g0 : i5, i5
  }
  util.global public @g2 : i5
  util.global public @g3 : i5
  util.initializer {
    %0:2 = util.call @f1() : () -> (i5, i5)
    %1 = util.unfoldable_constant 1 : i5
    util.global.store %1, @g0 : i5
    util.global.store %0#1, @g2 : i5
    util.global.store %0#0, @g3 : i5
    util.return
  }
  util.global private @g4 : i5
  util.initializer {
    %0 = util.unfoldable_constant 0 : i5
    util.global.store %0, @g4 : i5
    util.return
  }
  util.global private mutable @g5 : i5
  util.initializer {
    %0 = util.unfoldable_constant -3 : i5
    util.global.store %0, @g5 : i5
    util.return
  }
  util.func public @f6(%arg0: i5, %arg1: i5) -> (i5, i5, i1, i5, i5) {
    %g0 = util.global.load @g0 : i5
    %g4 = util.global.load @g4 : i5
    %g5 = util.global.load @g5 : i5
    %c-1_i5 = arith.constant -1 : i5
    %0 = arith.cmpi sle, %g5, %c-1_i5 : i5
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g4_0 = util.global.load immutable @g4 : i5
    %1 = arith.xori %g4_0, %g4_0 : i5
    %2 = arith.xori %1, %g4_0 : i5
    %3 = arith.addi %2, %g4_0 : i5
    %false = arith.constant false
    cf.br ^bb3(%3, %false, %3, %g0 : i5, i1, i5, i5)
  ^bb2:  // pred: ^bb0
    %g4_1 = util.global.load @g4 : i5
    %g4_2 = util.global.load immutable @g4 : i5
    %4 = arith.xori %g4_1, %g4_1 : i5
    %5 = index.castu %4 : i5 to index
    %6 = index.casts %5 : index to i1
    %7 = arith.divsi %g4_2, %g4_1 exact : i5
    %8 = index.castu %7 : i5 to index
    %9 = index.castu %8 : index to i5
    %10 = arith.addi %9, %g4 : i5
    %11 = arith.addi %6, %0 : i1
    %c-3_i5 = arith.constant -3 : i5
    cf.br ^bb3(%c-3_i5, %11, %9, %10 : i5, i1, i5, i5)
  ^bb3(%12: i5, %13: i1, %14: i5, %15: i5):  // 2 preds: ^bb1, ^bb2
    %c5_i5 = arith.constant 5 : i5
    util.return %15, %14, %13, %12, %c5_i5 : i5, i5, i1, i5, i5
  }
}
