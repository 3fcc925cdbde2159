module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i31, i1, i1, i31, i1, i1) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1:2 = scf.if %0 -> (i31, i31) {
      %59 = arith.divui %arg0, %arg0 : i31
      %c-68655171_i31 = arith.constant -68655171 : i31
      scf.yield %59, %c-68655171_i31 : i31, i31
    } else {
      %c-1073741823_i31_18 = arith.constant -1073741823 : i31
      scf.yield %c-1073741823_i31_18, %arg0 : i31, i31
    }
    %c-1073741823_i31 = arith.constant -1073741823 : i31
    %c16383_i31 = arith.constant 16383 : i31
    %c3_i31 = arith.constant 3 : i31
    %2 = arith.andi %1#1, %c3_i31 : i31
    cf.switch %2 : i31, [
      default: ^bb2(%c-1073741823_i31, %c16383_i31 : i31, i31),
      1: ^bb5(%c-1073741823_i31, %c16383_i31 : i31, i31),
      2: ^bb4(%c-1073741823_i31, %c16383_i31 : i31, i31),
      3: ^bb3(%1#1, %c16383_i31 : i31, i31)
    ]
  ^bb1(%3: i31, %4: i31, %5: i1, %6: i1, %7: i31, %8: i31):  // 2 preds: ^bb7, ^bb9
    %9 = arith.subi %8, %1#0 : i31
    %c-1_i31 = arith.constant -1 : i31
    %10 = arith.cmpi sgt, %9, %c-1_i31 : i31
    %c2_i31 = arith.constant 2 : i31
    %11 = arith.cmpi eq, %4, %c2_i31 : i31
    cf.br ^bb11(%11, %10, %7, %6, %5, %3 : i1, i1, i31, i1, i1, i31)
  ^bb2(%12: i31, %13: i31):  // pred: ^bb0
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %sum, %overflow = arith.addui_extended %arg0, %c-1073741824_i31 : i31, i1
    %14 = arith.cmpi ne, %sum, %c-1073741824_i31 : i31
    %c0_i31_0 = arith.constant 0 : i31
    %15 = arith.cmpi ne, %overflow, %14 : i1
    cf.cond_br %15, ^bb6(%14, %overflow, %13, %12, %c0_i31_0 : i1, i1, i31, i31, i31), ^bb8(%arg1, %arg1, %arg0, %1#0, %c0_i31_0 : i1, i1, i31, i31, i31)
  ^bb3(%16: i31, %17: i31):  // pred: ^bb0
    %c-1073741824_i31_1 = arith.constant -1073741824 : i31
    %sum_2, %overflow_3 = arith.addui_extended %1#0, %c-1073741824_i31_1 : i31, i1
    %18 = arith.cmpi sgt, %sum_2, %c-1073741824_i31_1 : i31
    %c0_i31_4 = arith.constant 0 : i31
    %19 = arith.cmpi ne, %overflow_3, %18 : i1
    cf.cond_br %19, ^bb6(%18, %overflow_3, %17, %16, %c0_i31_4 : i1, i1, i31, i31, i31), ^bb8(%arg1, %arg1, %1#0, %arg0, %c0_i31_4 : i1, i1, i31, i31, i31)
  ^bb4(%20: i31, %21: i31):  // pred: ^bb0
    %c-1073741824_i31_5 = arith.constant -1073741824 : i31
    %sum_6, %overflow_7 = arith.addui_extended %c-1073741823_i31, %c-1073741824_i31_5 : i31, i1
    %22 = arith.cmpi ne, %sum_6, %c-1073741824_i31_5 : i31
    %c0_i31_8 = arith.constant 0 : i31
    %23 = arith.cmpi ne, %overflow_7, %22 : i1
    cf.cond_br %23, ^bb6(%22, %overflow_7, %21, %20, %c0_i31_8 : i1, i1, i31, i31, i31), ^bb8(%arg1, %arg1, %c-1073741823_i31, %1#1, %c0_i31_8 : i1, i1, i31, i31, i31)
  ^bb5(%24: i31, %25: i31):  // pred: ^bb0
    %c-1073741824_i31_9 = arith.constant -1073741824 : i31
    %sum_10, %overflow_11 = arith.addui_extended %1#1, %c-1073741824_i31_9 : i31, i1
    %26 = arith.cmpi slt, %sum_10, %c-1073741824_i31_9 : i31
    %c0_i31_12 = arith.constant 0 : i31
    %27 = arith.cmpi ne, %overflow_11, %26 : i1
    cf.cond_br %27, ^bb6(%26, %overflow_11, %25, %24, %c0_i31_12 : i1, i1, i31, i31, i31), ^bb8(%arg1, %arg1, %1#1, %arg0, %c0_i31_12 : i1, i1, i31, i31, i31)
  ^bb6(%28: i1, %29: i1, %30: i31, %31: i31, %32: i31):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %c30_i31 = arith.constant 30 : i31
    %33 = arith.minui %31, %c30_i31 : i31
    %34 = arith.shli %32, %33 : i31
    %c3_i31_13 = arith.constant 3 : i31
    %35 = arith.andi %arg0, %c3_i31_13 : i31
    cf.switch %35 : i31, [
      default: ^bb7,
      1: ^bb10(%34, %30, %29, %28, %1#1, %30 : i31, i31, i1, i1, i31, i31)
    ]
  ^bb7:  // pred: ^bb6
    cf.br ^bb1(%34, %30, %29, %28, %1#1, %34 : i31, i31, i1, i1, i31, i31)
  ^bb8(%36: i1, %37: i1, %38: i31, %39: i31, %40: i31):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %c30_i31_14 = arith.constant 30 : i31
    %41 = arith.minui %39, %c30_i31_14 : i31
    %42 = arith.shli %40, %41 : i31
    %c3_i31_15 = arith.constant 3 : i31
    %43 = arith.andi %arg0, %c3_i31_15 : i31
    cf.switch %43 : i31, [
      default: ^bb9,
      1: ^bb10(%42, %38, %37, %36, %1#1, %38 : i31, i31, i1, i1, i31, i31)
    ]
  ^bb9:  // pred: ^bb8
    cf.br ^bb1(%42, %38, %37, %36, %1#1, %42 : i31, i31, i1, i1, i31, i31)
  ^bb10(%44: i31, %45: i31, %46: i1, %47: i1, %48: i31, %49: i31):  // 2 preds: ^bb6, ^bb8
    %50 = arith.subi %49, %arg0 : i31
    %c-1_i31_16 = arith.constant -1 : i31
    %51 = arith.cmpi sgt, %50, %c-1_i31_16 : i31
    %c2_i31_17 = arith.constant 2 : i31
    %52 = arith.cmpi eq, %45, %c2_i31_17 : i31
    cf.br ^bb11(%52, %51, %48, %47, %46, %44 : i1, i1, i31, i1, i1, i31)
  ^bb11(%53: i1, %54: i1, %55: i31, %56: i1, %57: i1, %58: i31):  // 2 preds: ^bb1, ^bb10
    return %58, %57, %56, %55, %54, %53 : i31, i1, i1, i31, i1, i1
  }
}
