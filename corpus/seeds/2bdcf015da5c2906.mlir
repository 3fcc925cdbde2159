module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i31, i1, i1, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %19 = arith.divui %arg0, %arg0 : i31
      scf.yield %19 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c0_i31_0 = arith.constant 0 : i31
    %c-3_i31 = arith.constant -3 : i31
    cf.cond_br %arg1, ^bb1(%c-3_i31 : i31), ^bb2(%c-3_i31 : i31)
  ^bb1(%3: i31):  // pred: ^bb0
    %4 = arith.cmpi sge, %3, %c0_i31_0 : i31
    %5 = arith.cmpi sle, %arg0, %1 : i31
    cf.cond_br %5, ^bb3(%4 : i1), ^bb4(%arg1 : i1)
  ^bb2(%6: i31):  // pred: ^bb0
    %7 = arith.cmpi sge, %6, %c0_i31_0 : i31
    %8 = arith.cmpi sle, %c0_i31_0, %c0_i31_0 : i31
    cf.cond_br %8, ^bb3(%7 : i1), ^bb4(%arg1 : i1)
  ^bb3(%9: i1):  // 2 preds: ^bb1, ^bb2
    %c42_i31 = arith.constant 42 : i31
    %c1_i31 = arith.constant 1 : i31
    %10 = arith.cmpi uge, %c42_i31, %c1_i31 : i31
    %11 = arith.addi %c0_i31_0, %2 overflow<nuw> : i31
    cf.br ^bb5(%11, %10, %9, %1 : i31, i1, i1, i31)
  ^bb4(%12: i1):  // 2 preds: ^bb1, ^bb2
    %c42_i31_1 = arith.constant 42 : i31
    %c1_i31_2 = arith.constant 1 : i31
    %13 = arith.cmpi uge, %c42_i31_1, %c1_i31_2 : i31
    %14 = arith.addi %1, %arg0 overflow<nuw> : i31
    cf.br ^bb5(%14, %13, %12, %2 : i31, i1, i1, i31)
  ^bb5(%15: i31, %16: i1, %17: i1, %18: i31):  // 2 preds: ^bb3, ^bb4
    return %18, %17, %16, %15 : i31, i1, i1, i31
  }
}
