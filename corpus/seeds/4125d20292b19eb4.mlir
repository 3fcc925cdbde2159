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
  util.func public @f6(%arg0: i5, %arg1: i5) -> (i5, index, index, i5) {
    %g0 = util.global.load @g0 : i5
    %g4 = util.global.load @g4 : i5
    %g5 = util.global.load @g5 : i5
    %c-1_i5 = arith.constant -1 : i5
    %0 = arith.cmpi ult, %g5, %c-1_i5 : i5
    %1:3 = scf.if %0 -> (index, index, i5) {
      %g4_0 = util.global.load immutable @g4 : i5
      %g4_1 = util.global.load @g4 : i5
      %2 = arith.xori %g4_0, %g4_0 : i5
      %3 = index.castu %g4_0 : i5 to index
      %4 = index.castu %2 : i5 to index
      scf.yield %3, %4, %g4 : index, index, i5
    } else {
      %g4_0 = util.global.load immutable @g4 : i5
      %g4_1 = util.global.load @g4 : i5
      %2 = arith.addi %g4_0, %g4_1 : i5
      %3 = index.casts %2 : i5 to index
      %c14_i5 = arith.constant 14 : i5
      scf.yield %3, %3, %c14_i5 : index, index, i5
    }
    util.return %1#2, %1#1, %1#0, %g0 : i5, index, index, i5
  }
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
}
