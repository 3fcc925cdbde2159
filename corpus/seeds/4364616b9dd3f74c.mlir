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
    %c1_i31 = arith.constant 1 : i31
    %c3_i31 = arith.constant 3 : i31
    %3 = arith.andi %2, %c3_i31 : i31
    cf.switch %3 : i31, [
      default: ^bb1(%c1_i31 : i31),
      1: ^bb4(%c1_i31 : i31),
      2: ^bb3(%c1_i31 : i31),
      3: ^bb2(%c1_i31 : i31)
    ]
  ^bb1(%4: i31):  // pred: ^bb0
    %5 = arith.cmpi sge, %4, %c0_i31_0 : i31
    cf.cond_br %arg1, ^bb5(%5 : i1), ^bb6(%5 : i1)
  ^bb2(%6: i31):  // pred: ^bb0
    %7 = arith.cmpi slt, %6, %c0_i31_0 : i31
    cf.cond_br %arg1, ^bb5(%7 : i1), ^bb6(%7 : i1)
  ^bb3(%8: i31):  // pred: ^bb0
    %9 = arith.cmpi sgt, %8, %arg0 : i31
    cf.cond_br %arg1, ^bb5(%9 : i1), ^bb6(%9 : i1)
  ^bb4(%10: i31):  // pred: ^bb0
    %11 = arith.cmpi sle, %10, %c0_i31_0 : i31
    cf.cond_br %arg1, ^bb5(%11 : i1), ^bb6(%11 : i1)
  ^bb5(%12: i1):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c42_i31 = arith.constant 42 : i31
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %13 = arith.cmpi slt, %c42_i31, %c-1073741824_i31 : i31
    %c-1_i31 = arith.constant -1 : i31
    cf.br ^bb7(%13, %12, %c-1_i31 : i1, i1, i31)
  ^bb6(%14: i1):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c42_i31_1 = arith.constant 42 : i31
    %c-1073741824_i31_2 = arith.constant -1073741824 : i31
    %15 = arith.cmpi slt, %c42_i31_1, %c-1073741824_i31_2 : i31
    %c-1_i31_3 = arith.constant -1 : i31
    cf.br ^bb7(%15, %14, %c-1_i31_3 : i1, i1, i31)
  ^bb7(%16: i1, %17: i1, %18: i31):  // 2 preds: ^bb5, ^bb6
    return %18, %17, %16, %1 : i31, i1, i1, i31
  }
}
