module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i31, i31, i1, i31, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %18 = arith.divui %arg0, %arg0 : i31
      scf.yield %18 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c0_i31_0 = arith.constant 0 : i31
    %c-1_i31 = arith.constant -1 : i31
    %3 = arith.cmpi ule, %2, %c0_i31_0 : i31
    cf.cond_br %3, ^bb2(%c-1_i31 : i31), ^bb3(%c-1_i31 : i31)
  ^bb1(%4: i1, %5: i31):  // 2 preds: ^bb2, ^bb3
    cf.br ^bb5(%5, %4 : i31, i1)
  ^bb2(%6: i31):  // pred: ^bb0
    %7 = arith.cmpi sgt, %6, %c0_i31_0 : i31
    %c0_i31_1 = arith.constant 0 : i31
    %c3_i31 = arith.constant 3 : i31
    %8 = arith.andi %c0_i31_0, %c3_i31 : i31
    cf.switch %8 : i31, [
      default: ^bb1(%7, %c0_i31_1 : i1, i31),
      1: ^bb4(%arg1, %c0_i31_1 : i1, i31)
    ]
  ^bb3(%9: i31):  // pred: ^bb0
    %10 = arith.cmpi sgt, %9, %1 : i31
    %c0_i31_2 = arith.constant 0 : i31
    %c3_i31_3 = arith.constant 3 : i31
    %11 = arith.andi %1, %c3_i31_3 : i31
    cf.switch %11 : i31, [
      default: ^bb1(%10, %c0_i31_2 : i1, i31),
      1: ^bb4(%arg1, %c0_i31_2 : i1, i31)
    ]
  ^bb4(%12: i1, %13: i31):  // 2 preds: ^bb2, ^bb3
    cf.br ^bb5(%13, %12 : i31, i1)
  ^bb5(%14: i31, %15: i1):  // 2 preds: ^bb1, ^bb4
    %c-1_i31_4 = arith.constant -1 : i31
    %c1_i31 = arith.constant 1 : i31
    %c31_i31 = arith.constant 31 : i31
    %16 = arith.xori %c1_i31, %c31_i31 : i31
    %c3_i31_5 = arith.constant 3 : i31
    %17 = arith.xori %16, %c3_i31_5 : i31
    return %17, %c-1_i31_4, %15, %14, %1 : i31, i31, i1, i31, i31
  }
}
