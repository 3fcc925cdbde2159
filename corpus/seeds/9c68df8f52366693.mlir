module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i1, i31, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %17 = arith.divui %arg0, %arg0 : i31
      scf.yield %17 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %1 : i31 to i100
    %3 = arith.trunci %2 : i100 to i31
    %c3_i31 = arith.constant 3 : i31
    %c2_i31 = arith.constant 2 : i31
    cf.br ^bb1(%c3_i31, %c2_i31 : i31, i31)
  ^bb1(%4: i31, %5: i31):  // pred: ^bb0
    %6 = arith.addi %5, %3 : i31
    cf.br ^bb3(%4, %6 : i31, i31)
  ^bb2(%7: i31, %8: i31):  // pred: ^bb3
    %9 = arith.addi %8, %1 : i31
    cf.br ^bb3(%7, %9 : i31, i31)
  ^bb3(%10: i31, %11: i31):  // 2 preds: ^bb1, ^bb2
    %12 = arith.addi %6, %arg0 : i31
    %c0_i31_0 = arith.constant 0 : i31
    %13 = arith.cmpi sgt, %10, %c0_i31_0 : i31
    %14 = arith.cmpi slt, %10, %12 : i31
    %15 = arith.andi %13, %14 : i1
    %c1_i31 = arith.constant 1 : i31
    %16 = arith.subi %10, %c1_i31 : i31
    %c863036212_i31 = arith.constant 863036212 : i31
    cf.cond_br %15, ^bb2(%16, %c863036212_i31 : i31, i31), ^bb4
  ^bb4:  // pred: ^bb3
    %c-2_i31 = arith.constant -2 : i31
    %sum, %overflow = arith.addui_extended %3, %c-2_i31 : i31, i1
    return %overflow, %sum, %11 : i1, i31, i31
  }
}
