module {
  util.global private mutable @g1 = 14671 : i16
  func.func @f0(%arg0: i16, %arg1: i16, %arg2: i16) -> i16 {
    %g1 = util.global.load @g1 : i16
    %low, %high = arith.mului_extended %g1, %arg0 : i16
    util.global.store %arg2, @g1 : i16
    %c2_i16 = arith.constant 2 : i16
    %0 = arith.minui %arg1, %c2_i16 : i16
    %1 = arith.cmpi eq, %arg1, %arg0 : i16
    cf.cond_br %1, ^bb1(%0, %low : i16, i16), ^bb2(%0, %arg1 : i16, i16)
  ^bb1(%2: i16, %3: i16):  // pred: ^bb0
    util.global.store %high, @g1 : i16
    %c14671_i16 = arith.constant 14671 : i16
    %4:2 = util.optimization_barrier %3, %c14671_i16 : i16, i16
    %c0_i16 = arith.constant 0 : i16
    %5 = arith.cmpi sgt, %2, %c0_i16 : i16
    %c-1_i16 = arith.constant -1 : i16
    %6 = arith.addi %2, %c-1_i16 : i16
    cf.cond_br %5, ^bb4(%6, %4#1, %4#0 : i16, i16, i16), ^bb5
  ^bb2(%7: i16, %8: i16):  // pred: ^bb0
    util.global.store %arg0, @g1 : i16
    %c14671_i16_0 = arith.constant 14671 : i16
    %9:2 = util.optimization_barrier %8, %c14671_i16_0 : i16, i16
    %c0_i16_1 = arith.constant 0 : i16
    %10 = arith.cmpi sgt, %7, %c0_i16_1 : i16
    %c-1_i16_2 = arith.constant -1 : i16
    %11 = arith.addi %7, %c-1_i16_2 : i16
    cf.cond_br %10, ^bb4(%11, %9#1, %9#0 : i16, i16, i16), ^bb5
  ^bb3(%12: i16, %13: i16):  // pred: ^bb4
    util.global.store %high, @g1 : i16
    %c14671_i16_3 = arith.constant 14671 : i16
    %14:2 = util.optimization_barrier %13, %c14671_i16_3 : i16, i16
    %c0_i16_4 = arith.constant 0 : i16
    %15 = arith.cmpi sgt, %12, %c0_i16_4 : i16
    %c-1_i16_5 = arith.constant -1 : i16
    %16 = arith.addi %12, %c-1_i16_5 : i16
    cf.cond_br %15, ^bb4(%16, %14#1, %14#0 : i16, i16, i16), ^bb5
  ^bb4(%17: i16, %18: i16, %19: i16):  // 3 preds: ^bb1, ^bb2, ^bb3
    %20 = arith.xori %19, %18 : i16
    cf.br ^bb3(%17, %20 : i16, i16)
  ^bb5:  // 3 preds: ^bb1, ^bb2, ^bb3
    return %arg0 : i16
  }
}
