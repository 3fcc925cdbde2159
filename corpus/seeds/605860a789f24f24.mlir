module {
  func.func @f0(%arg0: i64, %arg1: i8) -> (i64, i8, i8) {
    %c2_i64 = arith.constant 2 : i64
    cf.br ^bb1(%c2_i64, %arg1 : i64, i8)
  ^bb1(%0: i64, %1: i8):  // 2 preds: ^bb0, ^bb6
    %c-1_i64 = arith.constant -1 : i64
    %c4_i8 = arith.constant 4 : i8
    %c3_i64 = arith.constant 3 : i64
    %2 = arith.andi %0, %c3_i64 : i64
    cf.switch %2 : i64, [
      default: ^bb2(%arg0 : i64),
      1: ^bb3(%c-1_i64 : i64)
    ]
  ^bb2(%3: i64):  // pred: ^bb1
    %4 = arith.cmpi eq, %arg0, %3 : i64
    cf.cond_br %4, ^bb4(%3, %c4_i8 : i64, i8), ^bb5(%arg0, %c4_i8 : i64, i8)
  ^bb3(%5: i64):  // pred: ^bb1
    %6 = arith.cmpi eq, %0, %5 : i64
    cf.cond_br %6, ^bb4(%5, %arg1 : i64, i8), ^bb5(%0, %arg1 : i64, i8)
  ^bb4(%7: i64, %8: i8):  // 2 preds: ^bb2, ^bb3
    %c-127_i8 = arith.constant -127 : i8
    %c126_i8 = arith.constant 126 : i8
    %9 = arith.addi %c-127_i8, %c126_i8 overflow<nuw> : i8
    cf.br ^bb6(%9, %8, %7, %8 : i8, i8, i64, i8)
  ^bb5(%10: i64, %11: i8):  // 2 preds: ^bb2, ^bb3
    %c-127_i8_0 = arith.constant -127 : i8
    %c126_i8_1 = arith.constant 126 : i8
    %12 = arith.addi %c-127_i8_0, %c126_i8_1 : i8
    cf.br ^bb6(%12, %11, %10, %11 : i8, i8, i64, i8)
  ^bb6(%13: i8, %14: i8, %15: i64, %16: i8):  // 2 preds: ^bb4, ^bb5
    %c0_i64 = arith.constant 0 : i64
    %17 = arith.cmpi ugt, %0, %c0_i64 : i64
    %c-1_i64_2 = arith.constant -1 : i64
    %18 = arith.addi %0, %c-1_i64_2 : i64
    cf.cond_br %17, ^bb1(%18, %1 : i64, i8), ^bb7
  ^bb7:  // pred: ^bb6
    %19 = scf.execute_region -> i64 {
      %c0_i8 = arith.constant 0 : i8
      %20 = arith.cmpi ule, %c4_i8, %c0_i8 : i8
      cf.cond_br %20, ^bb4(%0 : i64), ^bb1(%15 : i64)
    ^bb1(%21: i64):  // pred: ^bb0
      %c2_i8 = arith.constant 2 : i8
      %c1_i64 = arith.constant 1 : i64
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      cf.switch %c2_i8 : i8, [
        default: ^bb3(%c1_i64 : i64),
        0: ^bb3(%c-9223372036854775808_i64 : i64),
        1: ^bb2
      ]
    ^bb2:  // pred: ^bb1
      %true = arith.constant true
      cf.cond_br %true, ^bb3(%21 : i64), ^bb3(%21 : i64)
    ^bb3(%22: i64):  // 4 preds: ^bb1, ^bb1, ^bb2, ^bb2
      %c-126_i64 = arith.constant -126 : i64
      %23 = arith.cmpi ne, %0, %c-126_i64 : i64
      cf.assert %23, "a1"
      cf.cond_br %20, ^bb4(%22 : i64), ^bb4(%15 : i64)
    ^bb4(%24: i64):  // 3 preds: ^bb0, ^bb3, ^bb3
      %c0_i8_3 = arith.constant 0 : i8
      %25 = arith.cmpi uge, %16, %c0_i8_3 : i8
      cf.assert %25, "a2"
      scf.yield %24 : i64
    }
    return %19, %14, %13 : i64, i8, i8
  }
}
