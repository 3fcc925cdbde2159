module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i31, i31, i31, i1, i1, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1:2 = scf.if %0 -> (i31, i31) {
      %67 = arith.divui %arg0, %arg0 : i31
      %c-68655171_i31 = arith.constant -68655171 : i31
      scf.yield %67, %c-68655171_i31 : i31, i31
    } else {
      %c-1073741823_i31_20 = arith.constant -1073741823 : i31
      scf.yield %c-1073741823_i31_20, %arg0 : i31, i31
    }
    %c-1073741823_i31 = arith.constant -1073741823 : i31
    %c1_i31 = arith.constant 1 : i31
    %c1_i31_0 = arith.constant 1 : i31
    %false = arith.constant false
    %2 = arith.cmpi sge, %arg1, %false : i1
    cf.cond_br %2, ^bb1(%c1_i31, %c1_i31_0 : i31, i31), ^bb3(%c1_i31, %c1_i31_0 : i31, i31)
  ^bb1(%3: i31, %4: i31):  // pred: ^bb0
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %sum, %overflow = arith.addui_extended %arg0, %c-1073741824_i31 : i31, i1
    %5 = arith.cmpi ne, %sum, %c-1073741824_i31 : i31
    %c0_i31_1 = arith.constant 0 : i31
    %c3_i31 = arith.constant 3 : i31
    %6 = arith.andi %1#1, %c3_i31 : i31
    cf.switch %6 : i31, [
      default: ^bb2,
      1: ^bb11(%5, %5, %4, %3, %1#0 : i1, i1, i31, i31, i31),
      2: ^bb9(%5, %overflow, %4, %3, %1#1 : i1, i1, i31, i31, i31),
      3: ^bb7(%5, %overflow, %4, %3, %arg0 : i1, i1, i31, i31, i31)
    ]
  ^bb2:  // pred: ^bb1
    cf.br ^bb5(%5, %overflow, %4, %3, %c0_i31_1 : i1, i1, i31, i31, i31)
  ^bb3(%7: i31, %8: i31):  // pred: ^bb0
    %c-1073741824_i31_2 = arith.constant -1073741824 : i31
    %sum_3, %overflow_4 = arith.addui_extended %1#1, %c-1073741824_i31_2 : i31, i1
    %9 = arith.cmpi ne, %sum_3, %c-1073741824_i31_2 : i31
    %c0_i31_5 = arith.constant 0 : i31
    %c3_i31_6 = arith.constant 3 : i31
    %10 = arith.andi %1#1, %c3_i31_6 : i31
    cf.switch %10 : i31, [
      default: ^bb4,
      1: ^bb11(%9, %9, %8, %7, %1#0 : i1, i1, i31, i31, i31),
      2: ^bb9(%9, %overflow_4, %8, %7, %1#1 : i1, i1, i31, i31, i31),
      3: ^bb7(%9, %overflow_4, %8, %7, %1#1 : i1, i1, i31, i31, i31)
    ]
  ^bb4:  // pred: ^bb3
    cf.br ^bb5(%9, %overflow_4, %8, %7, %c0_i31_5 : i1, i1, i31, i31, i31)
  ^bb5(%11: i1, %12: i1, %13: i31, %14: i31, %15: i31):  // 2 preds: ^bb2, ^bb4
    %c30_i31 = arith.constant 30 : i31
    %16 = arith.minui %14, %c30_i31 : i31
    %17 = arith.shli %15, %16 : i31
    %c1073741823_i31 = arith.constant 1073741823 : i31
    %c3_i31_7 = arith.constant 3 : i31
    %18 = arith.andi %17, %c3_i31_7 : i31
    cf.switch %18 : i31, [
      default: ^bb6,
      1: ^bb13(%17, %c-1073741823_i31, %arg1, %arg1, %1#0, %1#0 : i31, i31, i1, i1, i31, i31)
    ]
  ^bb6:  // pred: ^bb5
    cf.br ^bb12(%17, %13, %12, %11, %1#0, %c1073741823_i31 : i31, i31, i1, i1, i31, i31)
  ^bb7(%19: i1, %20: i1, %21: i31, %22: i31, %23: i31):  // 2 preds: ^bb1, ^bb3
    %c30_i31_8 = arith.constant 30 : i31
    %24 = arith.minui %22, %c30_i31_8 : i31
    %25 = arith.shli %23, %24 : i31
    %c1073741823_i31_9 = arith.constant 1073741823 : i31
    %c3_i31_10 = arith.constant 3 : i31
    %26 = arith.andi %25, %c3_i31_10 : i31
    cf.switch %26 : i31, [
      default: ^bb8,
      1: ^bb13(%25, %1#1, %arg1, %arg1, %1#1, %1#1 : i31, i31, i1, i1, i31, i31)
    ]
  ^bb8:  // pred: ^bb7
    cf.br ^bb12(%25, %21, %20, %19, %1#1, %c1073741823_i31_9 : i31, i31, i1, i1, i31, i31)
  ^bb9(%27: i1, %28: i1, %29: i31, %30: i31, %31: i31):  // 2 preds: ^bb1, ^bb3
    %c30_i31_11 = arith.constant 30 : i31
    %32 = arith.minui %30, %c30_i31_11 : i31
    %33 = arith.shli %31, %32 : i31
    %c1073741823_i31_12 = arith.constant 1073741823 : i31
    %c3_i31_13 = arith.constant 3 : i31
    %34 = arith.andi %33, %c3_i31_13 : i31
    cf.switch %34 : i31, [
      default: ^bb10,
      1: ^bb13(%33, %1#0, %arg1, %arg1, %1#0, %1#0 : i31, i31, i1, i1, i31, i31)
    ]
  ^bb10:  // pred: ^bb9
    cf.br ^bb12(%33, %29, %28, %27, %1#0, %c1073741823_i31_12 : i31, i31, i1, i1, i31, i31)
  ^bb11(%35: i1, %36: i1, %37: i31, %38: i31, %39: i31):  // 2 preds: ^bb1, ^bb3
    %c30_i31_14 = arith.constant 30 : i31
    %40 = arith.minui %38, %c30_i31_14 : i31
    %41 = arith.shli %39, %40 : i31
    %c1073741823_i31_15 = arith.constant 1073741823 : i31
    %c3_i31_16 = arith.constant 3 : i31
    %42 = arith.andi %41, %c3_i31_16 : i31
    cf.switch %42 : i31, [
      default: ^bb12(%41, %37, %36, %35, %arg0, %c1073741823_i31_15 : i31, i31, i1, i1, i31, i31),
      1: ^bb13(%41, %arg0, %arg1, %arg1, %arg0, %arg0 : i31, i31, i1, i1, i31, i31)
    ]
  ^bb12(%43: i31, %44: i31, %45: i1, %46: i1, %47: i31, %48: i31):  // 4 preds: ^bb6, ^bb8, ^bb10, ^bb11
    %c8_i31 = arith.constant 8 : i31
    %49 = arith.xori %48, %c8_i31 : i31
    %50 = arith.subi %47, %49 : i31
    %c-1073741824_i31_17 = arith.constant -1073741824 : i31
    %51 = arith.addi %c-1073741824_i31_17, %50 overflow<nuw> : i31
    cf.br ^bb14(%51, %46, %45, %44, %43, %1#1 : i31, i1, i1, i31, i31, i31)
  ^bb13(%52: i31, %53: i31, %54: i1, %55: i1, %56: i31, %57: i31):  // 4 preds: ^bb5, ^bb7, ^bb9, ^bb11
    %c8_i31_18 = arith.constant 8 : i31
    %58 = arith.xori %57, %c8_i31_18 : i31
    %59 = arith.subi %56, %58 : i31
    %c-1073741824_i31_19 = arith.constant -1073741824 : i31
    %60 = arith.addi %c-1073741824_i31_19, %59 : i31
    cf.br ^bb14(%60, %55, %54, %53, %52, %1#0 : i31, i1, i1, i31, i31, i31)
  ^bb14(%61: i31, %62: i1, %63: i1, %64: i31, %65: i31, %66: i31):  // 2 preds: ^bb12, ^bb13
    return %66, %65, %64, %63, %62, %61 : i31, i31, i31, i1, i1, i31
  }
}
