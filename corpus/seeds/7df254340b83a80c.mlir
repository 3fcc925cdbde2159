module {
  func.func @f0(%arg0: i64, %arg1: i8) -> (i8, i64, i8, i64) {
    %c2_i64 = arith.constant 2 : i64
    cf.br ^bb1(%c2_i64, %arg1 : i64, i8)
  ^bb1(%0: i64, %1: i8):  // 2 preds: ^bb0, ^bb6
    %c-1_i64 = arith.constant -1 : i64
    %c4_i8 = arith.constant 4 : i8
    %c8_i64 = arith.constant 8 : i64
    cf.br ^bb2(%c8_i64 : i64)
  ^bb2(%2: i64):  // pred: ^bb1
    %3 = arith.cmpi ne, %arg0, %0 : i64
    cf.cond_br %3, ^bb4(%2, %c4_i8 : i64, i8), ^bb5(%arg0, %c4_i8 : i64, i8)
  ^bb3(%4: i64):  // no predecessors
    %5 = arith.cmpi ne, %0, %arg0 : i64
    cf.cond_br %5, ^bb4(%4, %arg1 : i64, i8), ^bb5(%0, %arg1 : i64, i8)
  ^bb4(%6: i64, %7: i8):  // 2 preds: ^bb2, ^bb3
    %c-127_i8 = arith.constant -127 : i8
    %c126_i8 = arith.constant 126 : i8
    %8 = arith.addi %c-127_i8, %c126_i8 overflow<nuw> : i8
    cf.br ^bb6(%8, %7, %6, %7 : i8, i8, i64, i8)
  ^bb5(%9: i64, %10: i8):  // 2 preds: ^bb2, ^bb3
    %c-127_i8_0 = arith.constant -127 : i8
    %c126_i8_1 = arith.constant 126 : i8
    %11 = arith.addi %c-127_i8_0, %c126_i8_1 : i8
    cf.br ^bb6(%11, %10, %9, %10 : i8, i8, i64, i8)
  ^bb6(%12: i8, %13: i8, %14: i64, %15: i8):  // 2 preds: ^bb4, ^bb5
    %16 = arith.addi %1, %15 : i8
    %c0_i64 = arith.constant 0 : i64
    %17 = arith.cmpi ne, %0, %c0_i64 : i64
    %c1_i64 = arith.constant 1 : i64
    %18 = arith.subi %0, %c1_i64 : i64
    cf.cond_br %17, ^bb1(%18, %16 : i64, i8), ^bb7
  ^bb7:  // pred: ^bb6
    %c2_i8 = arith.constant 2 : i8
    %19 = arith.andi %1, %c2_i8 : i8
    %c127_i8 = arith.constant 127 : i8
    %c1_i8 = arith.constant 1 : i8
    cf.switch %c127_i8 : i8, [
      default: ^bb10(%19 : i8),
      0: ^bb10(%19 : i8),
      1: ^bb12(%14, %c1_i8, %14, %12 : i64, i8, i64, i8),
      254: ^bb8(%19, %14 : i8, i64)
    ]
  ^bb8(%20: i8, %21: i64):  // 2 preds: ^bb7, ^bb9
    %22 = call @e1(%21) : (i64) -> i64
    cf.br ^bb9(%20, %22 : i8, i64)
  ^bb9(%23: i8, %24: i64):  // 2 preds: ^bb8, ^bb11
    %c127_i8_2 = arith.constant 127 : i8
    %25 = arith.divui %13, %c127_i8_2 : i8
    %c0_i8 = arith.constant 0 : i8
    %26 = arith.cmpi ne, %23, %c0_i8 : i8
    %c1_i8_3 = arith.constant 1 : i8
    %27 = arith.subi %23, %c1_i8_3 : i8
    cf.cond_br %26, ^bb8(%27, %24 : i8, i64), ^bb12(%24, %25, %24, %arg1 : i64, i8, i64, i8)
  ^bb10(%28: i8):  // 2 preds: ^bb7, ^bb7
    %c0_i8_4 = arith.constant 0 : i8
    %29 = arith.cmpi ugt, %28, %c0_i8_4 : i8
    %c0_i8_5 = arith.constant 0 : i8
    %c0_i8_6 = arith.constant 0 : i8
    %c-2_i64 = arith.constant -2 : i64
    %c1_i8_7 = arith.constant 1 : i8
    %30 = arith.subi %28, %c1_i8_7 : i8
    cf.cond_br %29, ^bb11(%30, %c0_i8_5 : i8, i8), ^bb12(%c-1_i64, %c0_i8_6, %c-2_i64, %1 : i64, i8, i64, i8)
  ^bb11(%31: i8, %32: i8):  // pred: ^bb10
    %c0_i8_8 = arith.constant 0 : i8
    %33 = arith.cmpi ugt, %31, %c0_i8_8 : i8
    %c2_i64_9 = arith.constant 2 : i64
    %c-1_i8 = arith.constant -1 : i8
    %34 = arith.addi %31, %c-1_i8 : i8
    cf.cond_br %33, ^bb9(%34, %0 : i8, i64), ^bb12(%c-1_i64, %32, %c2_i64_9, %1 : i64, i8, i64, i8)
  ^bb12(%35: i64, %36: i8, %37: i64, %38: i8):  // 4 preds: ^bb7, ^bb9, ^bb10, ^bb11
    return %38, %37, %36, %35 : i8, i64, i8, i64
  }
  func.func private @e1(i64) -> i64
}
