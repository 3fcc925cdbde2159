module {
  util.func public @f5(%arg0: i1) -> i5 {
    %c-16_i5 = arith.constant -16 : i5
    %c5_i5 = arith.constant 5 : i5
    %0 = arith.addi %c-16_i5, %c5_i5 : i5
    util.return %0 : i5
  }
  util.global private @g0 : i5
  func.func private @f1(%arg0: i3, %arg1: i5) -> (i5, i3) attributes {no_inline} {
    %c0_i5 = arith.constant 0 : i5
    %0 = arith.xori %arg1, %c0_i5 : i5
    %c-1_i5 = arith.constant -1 : i5
    %1 = arith.xori %0, %c-1_i5 : i5
    %c-1_i5_0 = arith.constant -1 : i5
    %2 = arith.cmpi ne, %1, %c-1_i5_0 : i5
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %3 = arith.addi %arg1, %1 : i5
    %4 = arith.addi %3, %0 : i5
    %c3_i3 = arith.constant 3 : i3
    %5 = arith.maxsi %arg0, %c3_i3 : i3
    cf.br ^bb3(%5, %4 : i3, i5)
  ^bb2:  // pred: ^bb0
    %6 = arith.addi %0, %arg1 : i5
    %7 = arith.addi %6, %arg1 : i5
    %c3_i3_1 = arith.constant 3 : i3
    %8 = arith.maxsi %arg0, %c3_i3_1 : i3
    cf.br ^bb3(%8, %7 : i3, i5)
  ^bb3(%9: i3, %10: i5):  // 2 preds: ^bb1, ^bb2
    %11 = arith.trunci %10 : i5 to i3
    %c0_i3 = arith.constant 0 : i3
    %c0_i3_2 = arith.constant 0 : i3
    %12 = arith.addi %c0_i3, %c0_i3_2 : i3
    cf.cond_br %2, ^bb4(%12 : i3), ^bb5(%11 : i3)
  ^bb4(%13: i3):  // pred: ^bb3
    %14 = arith.xori %arg1, %10 : i5
    %c0_i3_3 = arith.constant 0 : i3
    %15 = arith.xori %13, %c0_i3_3 : i3
    cf.br ^bb6(%15, %14 : i3, i5)
  ^bb5(%16: i3):  // pred: ^bb3
    %17 = arith.xori %1, %1 : i5
    %c0_i3_4 = arith.constant 0 : i3
    %18 = arith.xori %16, %c0_i3_4 : i3
    cf.br ^bb6(%18, %17 : i3, i5)
  ^bb6(%19: i3, %20: i5):  // 2 preds: ^bb4, ^bb5
    %c3_i3_5 = arith.constant 3 : i3
    %21 = arith.addi %19, %c3_i3_5 : i3
    %c1_i3 = arith.constant 1 : i3
    %22 = arith.addi %21, %c1_i3 : i3
    cf.cond_br %2, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    %23 = arith.addi %12, %22 : i3
    %c-8_i5 = arith.constant -8 : i5
    %24 = arith.xori %20, %c-8_i5 : i5
    %c0_i3_6 = arith.constant 0 : i3
    cf.switch %10 : i5, [
      default: ^bb9(%24, %23 : i5, i3),
      0: ^bb10(%10, %c0_i3_6 : i5, i3)
    ]
  ^bb8:  // pred: ^bb6
    %25 = arith.addi %19, %19 : i3
    %c-8_i5_7 = arith.constant -8 : i5
    %26 = arith.xori %arg1, %c-8_i5_7 : i5
    %c0_i3_8 = arith.constant 0 : i3
    cf.switch %20 : i5, [
      default: ^bb9(%26, %25 : i5, i3),
      0: ^bb10(%20, %c0_i3_8 : i5, i3)
    ]
  ^bb9(%27: i5, %28: i3):  // 2 preds: ^bb7, ^bb8
    %29 = arith.andi %27, %20 : i5
    %c-1_i3 = arith.constant -1 : i3
    cf.switch %29 : i5, [
      default: ^bb11(%28, %27 : i3, i5),
      0: ^bb11(%9, %arg1 : i3, i5),
      1: ^bb11(%arg0, %0 : i3, i5),
      2: ^bb11(%c-1_i3, %20 : i3, i5),
      4: ^bb11(%12, %27 : i3, i5)
    ]
  ^bb10(%30: i5, %31: i3):  // 2 preds: ^bb7, ^bb8
    %32 = arith.andi %30, %arg1 : i5
    %c-1_i3_9 = arith.constant -1 : i3
    cf.switch %32 : i5, [
      default: ^bb11(%31, %30 : i3, i5),
      0: ^bb11(%21, %arg1 : i3, i5),
      1: ^bb11(%21, %20 : i3, i5),
      2: ^bb11(%c-1_i3_9, %arg1 : i3, i5),
      4: ^bb11(%9, %30 : i3, i5)
    ]
  ^bb11(%33: i3, %34: i5):  // 10 preds: ^bb9, ^bb9, ^bb9, ^bb9, ^bb9, ^bb10, ^bb10, ^bb10, ^bb10, ^bb10
    return %34, %33 : i5, i3
  }
  util.initializer {
    %c-2_i3 = arith.constant -2 : i3
    %c1_i5 = arith.constant 1 : i5
    %0:2 = func.call @f1(%c-2_i3, %c1_i5) : (i3, i5) -> (i5, i3)
    util.global.store %0#0, @g0 : i5
    util.return
  }
  util.global private mutable @g2 = -4 : i3
  util.global private @g3 = -4 : i3
  ml_program.func @f4(%arg0: i3, %arg1: i5) -> (i5, i3) {
    %g0 = util.global.load immutable @g0 : i5
    %g2 = util.global.load @g2 : i3
    %0 = arith.addi %g0, %arg1 : i5
    ml_program.return %0, %g2 : i5, i3
  }
  func.func @f6(%arg0: i3, %arg1: i5, %arg2: i3) -> i1 {
    %0 = arith.cmpi ult, %arg0, %arg2 : i3
    return %0 : i1
  }
}
