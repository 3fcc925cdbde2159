module {
  util.global private mutable @g0 : i5
  util.global public @g2 : i5
  func.func @f8(%arg0: i1) -> (i5, i5) {
    %g4 = util.global.load @g4 : i5
    %c8_i5 = arith.constant 8 : i5
    %0 = arith.cmpi ugt, %g4, %c8_i5 : i5
    %c3_i5 = arith.constant 3 : i5
    %1:2 = scf.if %0 -> (i5, i5) {
      %8 = arith.addi %c3_i5, %c3_i5 : i5
      scf.yield %8, %g4 : i5, i5
    } else {
      %8:2 = scf.if %0 -> (i5, i5) {
        %9 = arith.xori %c3_i5, %c3_i5 : i5
        scf.yield %9, %c3_i5 : i5, i5
      } else {
        %c1_i5 = arith.constant 1 : i5
        scf.yield %c1_i5, %g4 : i5, i5
      }
      scf.yield %8#1, %8#0 : i5, i5
    }
    %c-1_i5 = arith.constant -1 : i5
    %2 = arith.andi %1#1, %c-1_i5 : i5
    %3 = arith.cmpi ugt, %2, %c-1_i5 : i5
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g4_0 = util.global.load immutable @g4 : i5
    %4 = scf.while (%arg1 = %g4_0) : (i5) -> i5 {
      %8 = arith.cmpi eq, %arg1, %g4_0 : i5
      scf.condition(%8) %arg1 : i5
    } do {
    ^bb0(%arg1: i5):
      scf.yield %arg1 : i5
    }
    cf.br ^bb3(%4 : i5)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%1#1 : i5)
  ^bb3(%5: i5):  // 2 preds: ^bb1, ^bb2
    %g4_1 = util.global.load @g4 : i5
    %c-16_i5 = arith.constant -16 : i5
    %6 = arith.cmpi sle, %g4_1, %c-16_i5 : i5
    %7:2 = scf.if %6 -> (i5, i5) {
      %8 = arith.addi %5, %g4_1 : i5
      %c7_i5 = arith.constant 7 : i5
      scf.yield %8, %c7_i5 : i5, i5
    } else {
      %8 = scf.if %6 -> (i5) {
        %9 = arith.xori %5, %5 : i5
        scf.yield %9 : i5
      } else {
        scf.yield %g4_1 : i5
      }
      scf.yield %8, %g4_1 : i5, i5
    }
    return %7#0, %7#1 : i5, i5
  }
  util.global public @g3 : i5
  util.initializer {
    %0:2 = util.call @f1() : () -> (i5, i5)
    %1 = util.unfoldable_constant -16 : i5
    util.global.store %1, @g0 : i5
    util.global.store %0#1, @g2 : i5
    util.global.store %0#0, @g3 : i5
    util.return
  }
  util.func private @f1() -> (i5, i5) {
    %g0 = util.global.load @g0 : i5
    %c8_i5 = arith.constant 8 : i5
    %0 = arith.addi %g0, %c8_i5 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.casts %1 : index to i5
    util.return %2, %g0 : i5, i5
  }
  util.global private @g4 = 3 : i5
  util.global public @g5 : i5
  util.global public @g7 : index
  func.func private @f6() -> index {
    %g5 = util.global.load @g5 : i5
    %0 = arith.addi %g5, %g5 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.casts %1 : index to i5
    %3 = index.castu %2 : i5 to index
    return %3 : index
  }
  util.initializer {
    %0 = func.call @f6() : () -> index
    %1 = util.unfoldable_constant 8 : i5
    util.global.store %1, @g5 : i5
    util.global.store %0, @g7 : index
    util.return
  }
}
