module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i31, i31, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %29 = arith.divui %arg0, %arg0 : i31
      scf.yield %29 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c1073741823_i31 = arith.constant 1073741823 : i31
    %c1073741823_i31_0 = arith.constant 1073741823 : i31
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %3 = arith.cmpi ugt, %2, %c-1073741824_i31 : i31
    cf.cond_br %3, ^bb2(%c1073741823_i31_0 : i31), ^bb4(%c1073741823_i31_0 : i31)
  ^bb1(%4: i31, %5: i31, %6: i31):  // 3 preds: ^bb2, ^bb3, ^bb4
    %7 = arith.addi %6, %5 overflow<nuw> : i31
    %c1073741823_i31_1 = arith.constant 1073741823 : i31
    cf.br ^bb8(%7, %4, %c1073741823_i31_1 : i31, i31, i31)
  ^bb2(%8: i31):  // pred: ^bb0
    %c3_i31 = arith.constant 3 : i31
    %9 = arith.andi %1, %c3_i31 : i31
    cf.switch %9 : i31, [
      default: ^bb1(%8, %2, %1 : i31, i31, i31),
      1: ^bb7(%8, %c1073741823_i31, %2 : i31, i31, i31),
      2: ^bb6(%8, %c1073741823_i31, %c1073741823_i31 : i31, i31, i31),
      3: ^bb5(%8, %1, %arg0 : i31, i31, i31)
    ]
  ^bb3(%10: i31):  // no predecessors
    %c3_i31_2 = arith.constant 3 : i31
    %11 = arith.andi %2, %c3_i31_2 : i31
    cf.switch %11 : i31, [
      default: ^bb1(%10, %2, %2 : i31, i31, i31),
      1: ^bb7(%10, %arg0, %2 : i31, i31, i31),
      2: ^bb6(%10, %arg0, %arg0 : i31, i31, i31),
      3: ^bb5(%10, %2, %2 : i31, i31, i31)
    ]
  ^bb4(%12: i31):  // pred: ^bb0
    %c3_i31_3 = arith.constant 3 : i31
    %13 = arith.andi %2, %c3_i31_3 : i31
    cf.switch %13 : i31, [
      default: ^bb1(%12, %c1073741823_i31, %2 : i31, i31, i31),
      1: ^bb7(%12, %arg0, %c1073741823_i31 : i31, i31, i31),
      2: ^bb6(%12, %arg0, %arg0 : i31, i31, i31),
      3: ^bb5(%12, %2, %c1073741823_i31 : i31, i31, i31)
    ]
  ^bb5(%14: i31, %15: i31, %16: i31):  // 3 preds: ^bb2, ^bb3, ^bb4
    %17 = arith.addi %16, %15 : i31
    %c1073741823_i31_4 = arith.constant 1073741823 : i31
    cf.br ^bb8(%17, %14, %c1073741823_i31_4 : i31, i31, i31)
  ^bb6(%18: i31, %19: i31, %20: i31):  // 3 preds: ^bb2, ^bb3, ^bb4
    %21 = arith.addi %20, %19 : i31
    %c1073741823_i31_5 = arith.constant 1073741823 : i31
    cf.br ^bb8(%21, %18, %c1073741823_i31_5 : i31, i31, i31)
  ^bb7(%22: i31, %23: i31, %24: i31):  // 3 preds: ^bb2, ^bb3, ^bb4
    %25 = arith.addi %24, %23 : i31
    %c1073741823_i31_6 = arith.constant 1073741823 : i31
    cf.br ^bb8(%25, %22, %c1073741823_i31_6 : i31, i31, i31)
  ^bb8(%26: i31, %27: i31, %28: i31):  // 4 preds: ^bb1, ^bb5, ^bb6, ^bb7
    return %28, %27, %26 : i31, i31, i31
  }
}
