module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i31, i31, i31, i31, i100) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %20 = arith.divui %arg0, %arg0 : i31
      scf.yield %20 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c1073741823_i31 = arith.constant 1073741823 : i31
    %c1073741823_i31_0 = arith.constant 1073741823 : i31
    %false = arith.constant false
    cf.cond_br %false, ^bb1(%c1073741823_i31_0 : i31), ^bb2(%c1073741823_i31_0 : i31)
  ^bb1(%3: i31):  // pred: ^bb0
    %c32_i31 = arith.constant 32 : i31
    %4 = arith.ori %arg0, %c32_i31 : i31
    cf.cond_br %arg1, ^bb3(%4, %3 : i31, i31), ^bb4(%1, %arg0 : i31, i31)
  ^bb2(%5: i31):  // pred: ^bb0
    %c32_i31_1 = arith.constant 32 : i31
    %6 = arith.ori %arg0, %c32_i31_1 : i31
    cf.cond_br %arg1, ^bb3(%6, %5 : i31, i31), ^bb4(%2, %arg0 : i31, i31)
  ^bb3(%7: i31, %8: i31):  // 2 preds: ^bb1, ^bb2
    %c0_i31_2 = arith.constant 0 : i31
    %9 = arith.trunci %c0_i31_2 : i31 to i1
    %10 = arith.extui %9 : i1 to i100
    %c1_i31 = arith.constant 1 : i31
    cf.br ^bb5(%10, %8, %7, %2, %c1_i31 : i100, i31, i31, i31, i31)
  ^bb4(%11: i31, %12: i31):  // 2 preds: ^bb1, ^bb2
    %c0_i31_3 = arith.constant 0 : i31
    %13 = arith.trunci %c0_i31_3 : i31 to i1
    %14 = arith.extui %13 : i1 to i100
    %c1_i31_4 = arith.constant 1 : i31
    cf.br ^bb5(%14, %12, %11, %2, %c1_i31_4 : i100, i31, i31, i31, i31)
  ^bb5(%15: i100, %16: i31, %17: i31, %18: i31, %19: i31):  // 2 preds: ^bb3, ^bb4
    return %19, %18, %17, %16, %15 : i31, i31, i31, i31, i100
  }
}
