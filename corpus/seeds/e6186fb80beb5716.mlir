module {
  util.global private @g0 {inlining_policy = #util.inline.never} = 8 : i8
  util.global private @g1 {inlining_policy = #util.inline.never} = 7 : i8
  util.global private @g2 : i8
  util.initializer {
    %0 = util.unfoldable_constant -127 : i8
    util.global.store %0, @g2 : i8
    util.return
  }
  func.func @f3(%arg0: i8) -> (i8, i8) {
    %g0 = util.global.load immutable @g0 : i8
    %g2 = util.global.load @g2 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.ori %g2, %c1_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.cmpi eq, %0, %c0_i8 : i8
    %2 = scf.if %1 -> (i8) {
      %g2_2 = util.global.load immutable @g2 : i8
      %10 = scf.while (%arg1 = %g2_2) : (i8) -> i8 {
        %11 = arith.cmpi eq, %arg1, %g2_2 : i8
        scf.condition(%11) %arg1 : i8
      } do {
      ^bb0(%arg1: i8):
        scf.yield %arg1 : i8
      }
      scf.yield %10 : i8
    } else {
      %c16_i8 = arith.constant 16 : i8
      scf.yield %c16_i8 : i8
    }
    %c0_i8_0 = arith.constant 0 : i8
    %3 = arith.xori %c0_i8_0, %c0_i8_0 : i8
    %4 = arith.xori %3, %g0 : i8
    %5 = arith.maxsi %2, %4 : i8
    %6 = arith.cmpi slt, %5, %4 : i8
    cf.cond_br %6, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_i8_1 = arith.constant 0 : i8
    %7 = scf.while (%arg1 = %c0_i8_1) : (i8) -> i8 {
      %10 = arith.cmpi eq, %arg1, %c0_i8_1 : i8
      scf.condition(%10) %arg1 : i8
    } do {
    ^bb0(%arg1: i8):
      scf.yield %arg1 : i8
    }
    cf.br ^bb3(%7, %arg0 : i8, i8)
  ^bb2:  // pred: ^bb0
    %c10_i8 = arith.constant 10 : i8
    %c4_i8 = arith.constant 4 : i8
    cf.br ^bb3(%c10_i8, %c4_i8 : i8, i8)
  ^bb3(%8: i8, %9: i8):  // 2 preds: ^bb1, ^bb2
    return %9, %8 : i8, i8
  }
}
