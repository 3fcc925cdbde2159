module {
  util.global private mutable @g0 : i5
  util.func private @f1() -> i5 {
    %g0 = util.global.load @g0 : i5
    %c8_i5 = arith.constant 8 : i5
    %0 = arith.addi %g0, %c8_i5 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.castu %1 : index to i5
    %c-16_i5 = arith.constant -16 : i5
    %3 = arith.addi %2, %c-16_i5 : i5
    util.return %3 : i5
  }
  util.global public @g2 : i5
  util.initializer {
    %0 = util.call @f1() : () -> i5
    %1 = util.unfoldable_constant 15 : i5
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
  util.global private @g4 : i5
  util.initializer {
    %0 = util.unfoldable_constant 15 : i5
    util.global.store %0, @g4 : i5
    util.return
  }
  func.func @f5(%arg0: i5, %arg1: i5, %arg2: i5) -> (i5, i5, i5) {
    %g0 = util.global.load @g0 : i5
    %0 = arith.maxsi %g0, %arg2 : i5
    %1 = arith.cmpi slt, %0, %arg2 : i5
    %2 = scf.if %1 -> (i5) {
      %g3_0 = util.global.load immutable @g3 : i5
      %12 = scf.while (%arg3 = %g3_0) : (i5) -> i5 {
        %13 = arith.cmpi eq, %arg3, %g3_0 : i5
        scf.condition(%13) %arg3 : i5
      } do {
      ^bb0(%arg3: i5):
        scf.yield %arg3 : i5
      }
      scf.yield %12 : i5
    } else {
      scf.yield %arg1 : i5
    }
    %c0_i5 = arith.constant 0 : i5
    %3 = arith.cmpi ult, %2, %c0_i5 : i5
    %4:2 = scf.if %3 -> (i5, i5) {
      %g3_0 = util.global.load immutable @g3 : i5
      %12 = scf.while (%arg3 = %g3_0) : (i5) -> i5 {
        %13 = arith.cmpi eq, %arg3, %g3_0 : i5
        scf.condition(%13) %arg3 : i5
      } do {
      ^bb0(%arg3: i5):
        scf.yield %arg3 : i5
      }
      %c-3_i5 = arith.constant -3 : i5
      scf.yield %12, %c-3_i5 : i5, i5
    } else {
      scf.yield %g0, %arg0 : i5, i5
    }
    %c8_i5 = arith.constant 8 : i5
    %5 = arith.cmpi ne, %4#0, %c8_i5 : i5
    cf.assert %5, "a6"
    %c10_i5 = arith.constant 10 : i5
    %c15_i5 = arith.constant 15 : i5
    %6 = arith.cmpi sle, %c10_i5, %c15_i5 : i5
    %7:2 = scf.if %6 -> (i5, i5) {
      %12 = arith.xori %c10_i5, %c10_i5 : i5
      %c5_i5 = arith.constant 5 : i5
      scf.yield %12, %c5_i5 : i5, i5
    } else {
      %12 = arith.xori %c10_i5, %c10_i5 : i5
      scf.yield %12, %c10_i5 : i5, i5
    }
    %g3 = util.global.load @g3 : i5
    %g4 = util.global.load @g4 : i5
    %8 = arith.addi %g3, %g4 : i5
    %9 = index.castu %8 : i5 to index
    %10 = index.castu %9 : index to i5
    %11 = arith.xori %10, %7#0 : i5
    return %11, %7#1, %4#1 : i5, i5, i5
  }
}
