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
  func.func @f6(%arg0: i5, %arg1: i5, %arg2: i5) -> (index, i5) {
    %g0 = util.global.load @g0 : i5
    %g4 = util.global.load @g4 : i5
    %g5 = util.global.load @g5 : i5
    %0 = arith.cmpi slt, %g5, %g4 : i5
    %1:2 = scf.if %0 -> (i5, index) {
      %c-8_i5 = arith.constant -8 : i5
      %2 = arith.addi %c-8_i5, %c-8_i5 : i5
      %c0_i5 = arith.constant 0 : i5
      %c-1_i5 = arith.constant -1 : i5
      %3 = arith.addi %c0_i5, %c-1_i5 overflow<nsw, nuw> : i5
      %4 = index.castu %3 : i5 to index
      %idx9223372036854775807 = index.constant 9223372036854775807
      %5 = index.add %4, %idx9223372036854775807
      %6 = arith.addi %2, %g0 : i5
      scf.yield %6, %5 : i5, index
    } else {
      %idx2 = index.constant 2
      scf.yield %arg2, %idx2 : i5, index
    }
    return %1#1, %1#0 : index, i5
  }
}
