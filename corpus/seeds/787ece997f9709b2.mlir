module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i31, i31, i1, i31, i31, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %72 = arith.divui %arg0, %arg0 : i31
      scf.yield %72 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c0_i31_0 = arith.constant 0 : i31
    %c67108863_i31 = arith.constant 67108863 : i31
    cf.cond_br %arg1, ^bb2(%c67108863_i31 : i31), ^bb3(%1 : i31)
  ^bb1(%3: i1, %4: i31):  // 2 preds: ^bb2, ^bb3
    %c8388607_i31 = arith.constant 8388607 : i31
    cf.br ^bb5(%4, %3, %c8388607_i31 : i31, i1, i31)
  ^bb2(%5: i31):  // pred: ^bb0
    %6 = arith.cmpi sgt, %5, %c0_i31_0 : i31
    cf.cond_br %arg1, ^bb1(%6, %2 : i1, i31), ^bb4(%6, %5 : i1, i31)
  ^bb3(%7: i31):  // pred: ^bb0
    %8 = arith.cmpi ne, %7, %2 : i31
    cf.cond_br %arg1, ^bb1(%8, %arg0 : i1, i31), ^bb4(%8, %7 : i1, i31)
  ^bb4(%9: i1, %10: i31):  // 2 preds: ^bb2, ^bb3
    %c8388607_i31_1 = arith.constant 8388607 : i31
    cf.br ^bb5(%10, %9, %c8388607_i31_1 : i31, i1, i31)
  ^bb5(%11: i31, %12: i1, %13: i31):  // 2 preds: ^bb1, ^bb4
    %c67108863_i31_2 = arith.constant 67108863 : i31
    %c-2_i31 = arith.constant -2 : i31
    cf.cond_br %arg1, ^bb6(%c0_i31_0, %c-2_i31 : i31, i31), ^bb7(%c0_i31_0, %c0_i31_0 : i31, i31)
  ^bb6(%14: i31, %15: i31):  // pred: ^bb5
    %c10_i31 = arith.constant 10 : i31
    %c-1_i31 = arith.constant -1 : i31
    %16 = arith.andi %c10_i31, %c-1_i31 : i31
    %c-65925083_i31 = arith.constant -65925083 : i31
    %17 = arith.andi %16, %c-65925083_i31 : i31
    %18 = arith.xori %17, %15 : i31
    %c3_i31 = arith.constant 3 : i31
    %19 = arith.andi %13, %c3_i31 : i31
    cf.switch %19 : i31, [
      default: ^bb8(%18, %14, %11, %arg0 : i31, i31, i31, i31),
      1: ^bb14(%c67108863_i31_2, %2, %11, %16 : i31, i31, i31, i31),
      2: ^bb12(%c0_i31_0, %15, %11, %14 : i31, i31, i31, i31),
      3: ^bb10(%16, %18, %11, %1 : i31, i31, i31, i31)
    ]
  ^bb7(%20: i31, %21: i31):  // pred: ^bb5
    %c10_i31_3 = arith.constant 10 : i31
    %c-1_i31_4 = arith.constant -1 : i31
    %22 = arith.andi %c10_i31_3, %c-1_i31_4 : i31
    %c-65925083_i31_5 = arith.constant -65925083 : i31
    %23 = arith.andi %22, %c-65925083_i31_5 : i31
    %24 = arith.xori %23, %21 : i31
    %c3_i31_6 = arith.constant 3 : i31
    %25 = arith.andi %arg0, %c3_i31_6 : i31
    cf.switch %25 : i31, [
      default: ^bb8(%24, %20, %arg0, %arg0 : i31, i31, i31, i31),
      1: ^bb14(%c0_i31_0, %13, %arg0, %22 : i31, i31, i31, i31),
      2: ^bb12(%1, %21, %arg0, %20 : i31, i31, i31, i31),
      3: ^bb10(%22, %24, %arg0, %1 : i31, i31, i31, i31)
    ]
  ^bb8(%26: i31, %27: i31, %28: i31, %29: i31):  // 2 preds: ^bb6, ^bb7
    %c67108862_i31 = arith.constant 67108862 : i31
    %30 = arith.cmpi ult, %29, %c67108862_i31 : i31
    %c-1_i31_7 = arith.constant -1 : i31
    %low, %high = arith.mulsi_extended %27, %c-1_i31_7 : i31
    %c2_i31 = arith.constant 2 : i31
    %c3_i31_8 = arith.constant 3 : i31
    %31 = arith.andi %27, %c3_i31_8 : i31
    cf.switch %31 : i31, [
      default: ^bb9,
      1: ^bb17(%13, %low, %30, %28, %c0_i31_0, %1 : i31, i31, i1, i31, i31, i31)
    ]
  ^bb9:  // pred: ^bb8
    cf.br ^bb16(%high, %low, %30, %28, %26, %c2_i31 : i31, i31, i1, i31, i31, i31)
  ^bb10(%32: i31, %33: i31, %34: i31, %35: i31):  // 2 preds: ^bb6, ^bb7
    %c67108862_i31_9 = arith.constant 67108862 : i31
    %36 = arith.cmpi ult, %35, %c67108862_i31_9 : i31
    %c-1_i31_10 = arith.constant -1 : i31
    %low_11, %high_12 = arith.mulsi_extended %33, %c-1_i31_10 : i31
    %c2_i31_13 = arith.constant 2 : i31
    %c3_i31_14 = arith.constant 3 : i31
    %37 = arith.andi %33, %c3_i31_14 : i31
    cf.switch %37 : i31, [
      default: ^bb11,
      1: ^bb17(%1, %low_11, %36, %34, %c0_i31_0, %c0_i31_0 : i31, i31, i1, i31, i31, i31)
    ]
  ^bb11:  // pred: ^bb10
    cf.br ^bb16(%high_12, %low_11, %36, %34, %32, %c2_i31_13 : i31, i31, i1, i31, i31, i31)
  ^bb12(%38: i31, %39: i31, %40: i31, %41: i31):  // 2 preds: ^bb6, ^bb7
    %c67108862_i31_15 = arith.constant 67108862 : i31
    %42 = arith.cmpi ult, %41, %c67108862_i31_15 : i31
    %c-1_i31_16 = arith.constant -1 : i31
    %low_17, %high_18 = arith.mulsi_extended %39, %c-1_i31_16 : i31
    %c2_i31_19 = arith.constant 2 : i31
    %c3_i31_20 = arith.constant 3 : i31
    %43 = arith.andi %39, %c3_i31_20 : i31
    cf.switch %43 : i31, [
      default: ^bb13,
      1: ^bb17(%13, %low_17, %42, %40, %1, %c0_i31_0 : i31, i31, i1, i31, i31, i31)
    ]
  ^bb13:  // pred: ^bb12
    cf.br ^bb16(%high_18, %low_17, %42, %40, %38, %c2_i31_19 : i31, i31, i1, i31, i31, i31)
  ^bb14(%44: i31, %45: i31, %46: i31, %47: i31):  // 2 preds: ^bb6, ^bb7
    %c67108862_i31_21 = arith.constant 67108862 : i31
    %48 = arith.cmpi ult, %47, %c67108862_i31_21 : i31
    %c-1_i31_22 = arith.constant -1 : i31
    %low_23, %high_24 = arith.mulsi_extended %45, %c-1_i31_22 : i31
    %c2_i31_25 = arith.constant 2 : i31
    %c3_i31_26 = arith.constant 3 : i31
    %49 = arith.andi %45, %c3_i31_26 : i31
    cf.switch %49 : i31, [
      default: ^bb15,
      1: ^bb17(%13, %low_23, %48, %46, %c0_i31_0, %13 : i31, i31, i1, i31, i31, i31)
    ]
  ^bb15:  // pred: ^bb14
    cf.br ^bb16(%high_24, %low_23, %48, %46, %44, %c2_i31_25 : i31, i31, i1, i31, i31, i31)
  ^bb16(%50: i31, %51: i31, %52: i1, %53: i31, %54: i31, %55: i31):  // 4 preds: ^bb9, ^bb11, ^bb13, ^bb15
    %c67108862_i31_27 = arith.constant 67108862 : i31
    %c0_i31_28 = arith.constant 0 : i31
    %56 = arith.addi %c67108862_i31_27, %c0_i31_28 overflow<nuw> : i31
    cf.br ^bb18(%56, %55, %54, %53, %52, %51, %50 : i31, i31, i31, i31, i1, i31, i31)
  ^bb17(%57: i31, %58: i31, %59: i1, %60: i31, %61: i31, %62: i31):  // 4 preds: ^bb8, ^bb10, ^bb12, ^bb14
    %c67108862_i31_29 = arith.constant 67108862 : i31
    %c0_i31_30 = arith.constant 0 : i31
    %63 = arith.addi %c67108862_i31_29, %c0_i31_30 : i31
    cf.br ^bb18(%63, %62, %61, %60, %59, %58, %57 : i31, i31, i31, i31, i1, i31, i31)
  ^bb18(%64: i31, %65: i31, %66: i31, %67: i31, %68: i1, %69: i31, %70: i31):  // 2 preds: ^bb16, ^bb17
    %71 = arith.addi %67, %64 : i31
    return %70, %69, %68, %71, %66, %65 : i31, i31, i1, i31, i31, i31
  }
}
