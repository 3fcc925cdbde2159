module {
  util.global private mutable @g0 : i5
  util.global public @g2 : i5
  util.initializer {
    %0 = util.call @f1() : () -> i5
    %1 = util.unfoldable_constant -16 : i5
    util.global.store %1, @g0 : i5
    util.global.store %0, @g2 : i5
    util.return
  }
  util.global private @g3 : i5
  util.initializer {
    %0 = util.unfoldable_constant 0 : i5
    util.global.store %0, @g3 : i5
    util.return
  }
  util.func private @f1() -> i5 {
    %g0 = util.global.load @g0 : i5
    %c8_i5 = arith.constant 8 : i5
    %0 = arith.addi %g0, %c8_i5 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.castu %1 : index to i5
    %c-16_i5 = arith.constant -16 : i5
    %3 = arith.xori %2, %c-16_i5 : i5
    util.return %3 : i5
  }
  func.func @f5(%arg0: i5, %arg1: i5, %arg2: i5) -> (i5, i1, i5, i5) {
    %g0 = util.global.load @g0 : i5
    %g3 = util.global.load @g3 : i5
    %g4 = util.global.load immutable @g4 : i5
    %g4_0 = util.global.load immutable @g4 : i5
    %0 = arith.xori %g4, %g4_0 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.casts %1 : index to i1
    %g4_1 = util.global.load @g4 : i5
    %3 = arith.xori %g4_1, %g4_1 : i5
    %g4_2 = util.global.load immutable @g4 : i5
    %4 = arith.addi %g4_2, %g4_2 : i5
    %g4_3 = util.global.load immutable @g4 : i5
    %c0_i5 = arith.constant 0 : i5
    %5 = arith.cmpi eq, %g4_3, %c0_i5 : i5
    %6 = scf.if %5 -> (i5) {
      %9 = scf.if %5 -> (i5) {
        %10 = arith.addi %4, %g4_3 : i5
        scf.yield %10 : i5
      } else {
        scf.yield %g4_3 : i5
      }
      scf.yield %9 : i5
    } else {
      %9 = arith.addi %4, %4 : i5
      scf.yield %9 : i5
    }
    %g4_4 = util.global.load immutable @g4 : i5
    %c15_i5 = arith.constant 15 : i5
    %7 = arith.cmpi ugt, %g4_4, %c15_i5 : i5
    %8 = scf.if %7 -> (i5) {
      %9 = scf.if %7 -> (i5) {
        %10 = arith.addi %6, %g4_4 : i5
        scf.yield %10 : i5
      } else {
        %c-1_i5 = arith.constant -1 : i5
        scf.yield %c-1_i5 : i5
      }
      scf.yield %9 : i5
    } else {
      %9 = arith.xori %6, %g4_4 : i5
      scf.yield %9 : i5
    }
    return %8, %2, %g3, %g0 : i5, i1, i5, i5
  }
  util.global public @g4 : i5
  util.initializer {
    %g0 = util.global.load @g0 : i5
    %g3 = util.global.load @g3 : i5
    %c0_i5 = arith.constant 0 : i5
    %0 = arith.cmpi sgt, %g3, %c0_i5 : i5
    %true = arith.constant true
    %1 = arith.andi %0, %true : i1
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c-15_i5 = arith.constant -15 : i5
    %2 = arith.divsi %c-15_i5, %g3 : i5
    cf.br ^bb3(%2, %g0 : i5, i5)
  ^bb2:  // pred: ^bb0
    %c2_i5 = arith.constant 2 : i5
    cf.br ^bb3(%g0, %c2_i5 : i5, i5)
  ^bb3(%3: i5, %4: i5):  // 2 preds: ^bb1, ^bb2
    util.global.store %3, @g4 : i5
    util.return
  }
}
