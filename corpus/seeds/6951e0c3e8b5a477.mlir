module {
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i1) -> (i8, i8, i8, i8, i8) {
    %c8_i8 = arith.constant 8 : i8
    %0 = arith.cmpi ult, %arg2, %c8_i8 : i8
    %1 = arith.shrsi %arg2, %arg2 : i8
    %2 = arith.select %0, %1, %arg1 : i8
    %3 = arith.shrui %2, %arg0 : i8
    %4 = arith.muli %2, %arg1 : i8
    %5 = arith.extsi %arg3 : i1 to i8
    %c-1_i8 = arith.constant -1 : i8
    cf.switch %c-1_i8 : i8, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %false = arith.constant false
    %6 = arith.extsi %false : i1 to i8
    %7 = arith.muli %5, %6 : i8
    cf.br ^bb2(%5 : i8)
  ^bb2(%8: i8):  // pred: ^bb1
    %c-1_i8_0 = arith.constant -1 : i8
    %9 = arith.shrui %8, %c-1_i8_0 : i8
    %c0_i8 = arith.constant 0 : i8
    %10 = arith.shrui %9, %c0_i8 : i8
    %low, %high = arith.mulsi_extended %arg1, %10 : i8
    %c0_i8_1 = arith.constant 0 : i8
    %11 = arith.ori %7, %c0_i8_1 : i8
    return %11, %high, %low, %4, %3 : i8, i8, i8, i8, i8
  }
  ml_program.func @f1(%arg0: i8) -> (i8, i8, i8) {
    %c4_i8 = arith.constant 4 : i8
    %0 = arith.muli %arg0, %c4_i8 : i8
    %c7_i8 = arith.constant 7 : i8
    %1 = arith.minui %0, %c7_i8 : i8
    %c3_i8 = arith.constant 3 : i8
    %2 = arith.andi %arg0, %c3_i8 : i8
    cf.switch %2 : i8, [
      default: ^bb1(%1, %arg0 : i8, i8),
      0: ^bb5(%0, %arg0 : i8, i8),
      1: ^bb2(%1, %0 : i8, i8)
    ]
  ^bb1(%3: i8, %4: i8):  // pred: ^bb0
    %c0_i8 = arith.constant 0 : i8
    %5 = arith.cmpi sgt, %3, %c0_i8 : i8
    %6 = scf.if %5 -> (i8) {
      %28 = arith.divsi %4, %3 exact : i8
      scf.yield %28 : i8
    } else {
      %c0_i8_10 = arith.constant 0 : i8
      scf.yield %c0_i8_10 : i8
    }
    %c0_i8_0 = arith.constant 0 : i8
    %7 = arith.cmpi ne, %3, %c0_i8_0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c1_i8 = arith.constant 1 : i8
    %8 = arith.subi %3, %c1_i8 : i8
    cf.cond_br %7, ^bb4(%8, %6, %0 : i8, i8, i8), ^bb5(%c2_i8, %0 : i8, i8)
  ^bb2(%9: i8, %10: i8):  // pred: ^bb0
    %c0_i8_1 = arith.constant 0 : i8
    %11 = arith.cmpi sgt, %9, %c0_i8_1 : i8
    %12 = scf.if %11 -> (i8) {
      %28 = arith.divsi %10, %9 exact : i8
      scf.yield %28 : i8
    } else {
      %c0_i8_10 = arith.constant 0 : i8
      scf.yield %c0_i8_10 : i8
    }
    %c0_i8_2 = arith.constant 0 : i8
    %13 = arith.cmpi ne, %9, %c0_i8_2 : i8
    %c2_i8_3 = arith.constant 2 : i8
    %c1_i8_4 = arith.constant 1 : i8
    %14 = arith.subi %9, %c1_i8_4 : i8
    cf.cond_br %13, ^bb4(%14, %12, %arg0 : i8, i8, i8), ^bb5(%c2_i8_3, %arg0 : i8, i8)
  ^bb3(%15: i8, %16: i8):  // pred: ^bb4
    %c0_i8_5 = arith.constant 0 : i8
    %17 = arith.cmpi sgt, %15, %c0_i8_5 : i8
    %18 = scf.if %17 -> (i8) {
      %28 = arith.divsi %16, %15 exact : i8
      scf.yield %28 : i8
    } else {
      %c0_i8_10 = arith.constant 0 : i8
      scf.yield %c0_i8_10 : i8
    }
    %c0_i8_6 = arith.constant 0 : i8
    %19 = arith.cmpi ne, %15, %c0_i8_6 : i8
    %c2_i8_7 = arith.constant 2 : i8
    %c1_i8_8 = arith.constant 1 : i8
    %20 = arith.subi %15, %c1_i8_8 : i8
    cf.cond_br %19, ^bb4(%20, %18, %arg0 : i8, i8, i8), ^bb5(%c2_i8_7, %arg0 : i8, i8)
  ^bb4(%21: i8, %22: i8, %23: i8):  // 3 preds: ^bb1, ^bb2, ^bb3
    %24 = arith.xori %23, %22 : i8
    %c127_i8 = arith.constant 127 : i8
    %c1_i8_9 = arith.constant 1 : i8
    %25 = arith.cmpi ne, %0, %c1_i8_9 : i8
    cf.cond_br %25, ^bb5(%24, %24 : i8, i8), ^bb3(%21, %24 : i8, i8)
  ^bb5(%26: i8, %27: i8):  // 5 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb4
    %c-63_i8 = arith.constant -63 : i8
    ml_program.return %27, %26, %c-63_i8 : i8, i8, i8
  }
}
