module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i31, i31, i31, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %38 = arith.divui %arg0, %arg0 : i31
      scf.yield %38 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c1073741823_i31 = arith.constant 1073741823 : i31
    %c2_i31 = arith.constant 2 : i31
    %c3_i31 = arith.constant 3 : i31
    %3 = arith.andi %arg0, %c3_i31 : i31
    cf.switch %3 : i31, [
      default: ^bb2(%c2_i31 : i31),
      1: ^bb5(%1 : i31),
      2: ^bb4(%2 : i31),
      3: ^bb3(%1 : i31)
    ]
  ^bb1(%4: i31, %5: i31):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %c0_i31_0 = arith.constant 0 : i31
    %6 = arith.trunci %c0_i31_0 : i31 to i1
    %7 = arith.extsi %6 : i1 to i31
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    cf.br ^bb9(%7, %5, %4, %c-1073741824_i31, %5 : i31, i31, i31, i31, i31)
  ^bb2(%8: i31):  // pred: ^bb0
    %c32_i31 = arith.constant 32 : i31
    %9 = arith.ori %arg0, %c32_i31 : i31
    %c3_i31_1 = arith.constant 3 : i31
    %10 = arith.andi %arg0, %c3_i31_1 : i31
    cf.switch %10 : i31, [
      default: ^bb1(%9, %8 : i31, i31),
      1: ^bb8(%9, %2 : i31, i31),
      2: ^bb7(%9, %1 : i31, i31)
    ]
  ^bb3(%11: i31):  // pred: ^bb0
    %c32_i31_2 = arith.constant 32 : i31
    %12 = arith.ori %1, %c32_i31_2 : i31
    %c3_i31_3 = arith.constant 3 : i31
    %13 = arith.andi %1, %c3_i31_3 : i31
    cf.switch %13 : i31, [
      default: ^bb1(%12, %11 : i31, i31),
      1: ^bb8(%12, %arg0 : i31, i31),
      2: ^bb7(%12, %arg0 : i31, i31)
    ]
  ^bb4(%14: i31):  // pred: ^bb0
    %c32_i31_4 = arith.constant 32 : i31
    %15 = arith.ori %c1073741823_i31, %c32_i31_4 : i31
    %c3_i31_5 = arith.constant 3 : i31
    %16 = arith.andi %c1073741823_i31, %c3_i31_5 : i31
    cf.switch %16 : i31, [
      default: ^bb1(%15, %14 : i31, i31),
      1: ^bb8(%15, %1 : i31, i31),
      2: ^bb7(%15, %1 : i31, i31)
    ]
  ^bb5(%17: i31):  // pred: ^bb0
    %c32_i31_6 = arith.constant 32 : i31
    %18 = arith.ori %2, %c32_i31_6 : i31
    %c3_i31_7 = arith.constant 3 : i31
    %19 = arith.andi %2, %c3_i31_7 : i31
    cf.switch %19 : i31, [
      default: ^bb1(%18, %17 : i31, i31),
      1: ^bb8(%18, %2 : i31, i31),
      2: ^bb7(%18, %c1073741823_i31 : i31, i31)
    ]
  ^bb6(%20: i31, %21: i31):  // no predecessors
    %c0_i31_8 = arith.constant 0 : i31
    %22 = arith.trunci %c0_i31_8 : i31 to i1
    %23 = arith.extsi %22 : i1 to i31
    %c-1073741824_i31_9 = arith.constant -1073741824 : i31
    cf.br ^bb9(%23, %21, %20, %c-1073741824_i31_9, %21 : i31, i31, i31, i31, i31)
  ^bb7(%24: i31, %25: i31):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %c0_i31_10 = arith.constant 0 : i31
    %26 = arith.trunci %c0_i31_10 : i31 to i1
    %27 = arith.extsi %26 : i1 to i31
    %c-1073741824_i31_11 = arith.constant -1073741824 : i31
    cf.br ^bb9(%27, %25, %24, %c-1073741824_i31_11, %25 : i31, i31, i31, i31, i31)
  ^bb8(%28: i31, %29: i31):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %c0_i31_12 = arith.constant 0 : i31
    %30 = arith.trunci %c0_i31_12 : i31 to i1
    %31 = arith.extsi %30 : i1 to i31
    %c-1073741824_i31_13 = arith.constant -1073741824 : i31
    cf.br ^bb9(%31, %29, %28, %c-1073741824_i31_13, %29 : i31, i31, i31, i31, i31)
  ^bb9(%32: i31, %33: i31, %34: i31, %35: i31, %36: i31):  // 4 preds: ^bb1, ^bb6, ^bb7, ^bb8
    %37 = arith.xori %35, %32 : i31
    return %36, %37, %34, %33 : i31, i31, i31, i31
  }
}
