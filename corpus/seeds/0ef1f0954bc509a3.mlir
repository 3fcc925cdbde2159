module {
  func.func @f0(%arg0: i31, %arg1: i1) -> i31 {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %31 = arith.divui %arg0, %arg0 : i31
      scf.yield %31 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c0_i31_0 = arith.constant 0 : i31
    %c8_i31 = arith.constant 8 : i31
    cf.cond_br %arg1, ^bb1(%c8_i31 : i31), ^bb2(%1 : i31)
  ^bb1(%3: i31):  // pred: ^bb0
    %4 = arith.subi %3, %2 : i31
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %5 = arith.xori %4, %c-1073741824_i31 : i31
    %c1_i31 = arith.constant 1 : i31
    cf.br ^bb3(%5, %c1_i31 : i31, i31)
  ^bb2(%6: i31):  // pred: ^bb0
    %7 = arith.subi %6, %c0_i31_0 : i31
    %c-1073741824_i31_1 = arith.constant -1073741824 : i31
    %8 = arith.xori %7, %c-1073741824_i31_1 : i31
    %c1_i31_2 = arith.constant 1 : i31
    cf.br ^bb3(%8, %c1_i31_2 : i31, i31)
  ^bb3(%9: i31, %10: i31):  // 2 preds: ^bb1, ^bb2
    %c-3_i31 = arith.constant -3 : i31
    %c1073741823_i31 = arith.constant 1073741823 : i31
    cf.cond_br %arg1, ^bb4(%c1073741823_i31 : i31), ^bb5(%9 : i31)
  ^bb4(%11: i31):  // pred: ^bb3
    %c8192_i31 = arith.constant 8192 : i31
    %c3_i31 = arith.constant 3 : i31
    %12 = arith.andi %9, %c3_i31 : i31
    cf.switch %12 : i31, [
      default: ^bb6(%11, %c8192_i31, %10 : i31, i31, i31),
      1: ^bb8(%9, %c8192_i31, %c-3_i31 : i31, i31, i31),
      2: ^bb7(%11, %c8192_i31, %arg0 : i31, i31, i31)
    ]
  ^bb5(%13: i31):  // pred: ^bb3
    %c8192_i31_3 = arith.constant 8192 : i31
    %c3_i31_4 = arith.constant 3 : i31
    %14 = arith.andi %9, %c3_i31_4 : i31
    cf.switch %14 : i31, [
      default: ^bb6(%13, %c8192_i31_3, %c-3_i31 : i31, i31, i31),
      1: ^bb8(%9, %c8192_i31_3, %9 : i31, i31, i31),
      2: ^bb7(%13, %c8192_i31_3, %9 : i31, i31, i31)
    ]
  ^bb6(%15: i31, %16: i31, %17: i31):  // 2 preds: ^bb4, ^bb5
    %18 = arith.cmpi eq, %17, %16 : i31
    %c1073741823_i31_5 = arith.constant 1073741823 : i31
    %19 = arith.select %18, %15, %c1073741823_i31_5 : i31
    cf.br ^bb9(%19 : i31)
  ^bb7(%20: i31, %21: i31, %22: i31):  // 2 preds: ^bb4, ^bb5
    %23 = arith.cmpi eq, %22, %21 : i31
    %c1073741823_i31_6 = arith.constant 1073741823 : i31
    %24 = arith.select %23, %20, %c1073741823_i31_6 : i31
    cf.br ^bb9(%24 : i31)
  ^bb8(%25: i31, %26: i31, %27: i31):  // 2 preds: ^bb4, ^bb5
    %28 = arith.cmpi eq, %27, %26 : i31
    %c1073741823_i31_7 = arith.constant 1073741823 : i31
    %29 = arith.select %28, %25, %c1073741823_i31_7 : i31
    cf.br ^bb9(%29 : i31)
  ^bb9(%30: i31):  // 3 preds: ^bb6, ^bb7, ^bb8
    return %30 : i31
  }
}
