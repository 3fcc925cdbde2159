module {
  util.global private mutable @g1 = 2 : i8
  util.func public @f0(%arg0: i8, %arg1: i16, %arg2: i1) -> (i8, i16, i16) {
    %0 = arith.extsi %arg2 : i1 to i8
    %g1 = util.global.load @g1 : i8
    util.global.store %0, @g1 : i8
    %c1_i8 = arith.constant 1 : i8
    %1 = arith.addi %arg0, %c1_i8 : i8
    %c1_i8_0 = arith.constant 1 : i8
    %c2_i16 = arith.constant 2 : i16
    %2:3 = scf.for %arg3 = %arg0 to %1 step %c1_i8_0 iter_args(%arg4 = %c2_i16, %arg5 = %arg1, %arg6 = %arg0) -> (i16, i16, i8)  : i8 {
      %15 = arith.addi %g1, %arg3 : i8
      scf.yield %arg5, %arg4, %15 : i16, i16, i8
    }
    %3 = arith.addi %g1, %2#2 : i8
    %c4_i8 = arith.constant 4 : i8
    %4 = arith.minsi %0, %c4_i8 : i8
    %c10_i8 = arith.constant 10 : i8
    %5 = arith.subi %4, %c10_i8 : i8
    %c-7_i8 = arith.constant -7 : i8
    %6 = arith.cmpi eq, %5, %c-7_i8 : i8
    %c-3_i8 = arith.constant -3 : i8
    %7 = arith.select %6, %c-3_i8, %3 : i8
    cf.cond_br %arg2, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %8 = arith.maxui %7, %3 : i8
    cf.cond_br %arg2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %c1_i8_1 = arith.constant 1 : i8
    util.global.store %c1_i8_1, @g1 : i8
    cf.br ^bb4
  ^bb3:  // pred: ^bb1
    cf.br ^bb4
  ^bb4:  // 2 preds: ^bb2, ^bb3
    %c3_i8 = arith.constant 3 : i8
    cf.switch %c3_i8 : i8, [
      default: ^bb5,
      0: ^bb7(%3 : i8),
      2: ^bb7(%7 : i8),
      4: ^bb7(%0 : i8),
      10: ^bb6(%0 : i8)
    ]
  ^bb5:  // pred: ^bb4
    cf.br ^bb7(%2#2 : i8)
  ^bb6(%9: i8):  // pred: ^bb4
    %10 = arith.extui %9 : i8 to i16
    %11 = arith.extui %3 : i8 to i16
    %12 = arith.muli %10, %11 : i16
    %13 = arith.trunci %12 : i16 to i8
    cf.br ^bb7(%13 : i8)
  ^bb7(%14: i8):  // 5 preds: ^bb4, ^bb4, ^bb4, ^bb5, ^bb6
    util.return %14, %2#1, %2#0 : i8, i16, i16
  }
}
