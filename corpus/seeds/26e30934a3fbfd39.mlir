module {
  func.func private @f1(%arg0: i8) {
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.minui %arg0, %c3_i8 : i8
    %c2_i8 = arith.constant 2 : i8
    cf.switch %arg0 : i8, [
      default: ^bb4(%0 : i8),
      0: ^bb1(%0, %c2_i8 : i8, i8),
      1: ^bb2(%0, %arg0 : i8, i8)
    ]
  ^bb1(%1: i8, %2: i8):  // 2 preds: ^bb0, ^bb3
    %c-128_i8 = arith.constant -128 : i8
    %3 = arith.muli %c-128_i8, %2 overflow<nsw> : i8
    %c0_i8 = arith.constant 0 : i8
    %4 = arith.cmpi ugt, %1, %c0_i8 : i8
    %5 = arith.cmpi ule, %1, %arg0 : i8
    %6 = arith.andi %4, %5 : i1
    %c-1_i8 = arith.constant -1 : i8
    %7 = arith.addi %1, %c-1_i8 : i8
    cf.cond_br %6, ^bb3(%7, %3 : i8, i8), ^bb9(%1, %3, %3, %arg0 : i8, i8, i8, i8)
  ^bb2(%8: i8, %9: i8):  // pred: ^bb0
    %c-128_i8_0 = arith.constant -128 : i8
    %10 = arith.muli %c-128_i8_0, %9 overflow<nsw> : i8
    %c0_i8_1 = arith.constant 0 : i8
    %11 = arith.cmpi ugt, %8, %c0_i8_1 : i8
    %12 = arith.cmpi ule, %8, %arg0 : i8
    %13 = arith.andi %11, %12 : i1
    %c-1_i8_2 = arith.constant -1 : i8
    %14 = arith.addi %8, %c-1_i8_2 : i8
    cf.cond_br %13, ^bb3(%14, %10 : i8, i8), ^bb9(%8, %10, %10, %arg0 : i8, i8, i8, i8)
  ^bb3(%15: i8, %16: i8):  // 2 preds: ^bb1, ^bb2
    %c-128_i8_3 = arith.constant -128 : i8
    %17 = arith.muli %c-128_i8_3, %16 overflow<nsw> : i8
    %c0_i8_4 = arith.constant 0 : i8
    %18 = arith.cmpi ugt, %15, %c0_i8_4 : i8
    %19 = arith.cmpi ule, %15, %arg0 : i8
    %20 = arith.andi %18, %19 : i1
    %c-1_i8_5 = arith.constant -1 : i8
    %21 = arith.addi %15, %c-1_i8_5 : i8
    cf.cond_br %20, ^bb1(%21, %17 : i8, i8), ^bb9(%15, %17, %17, %arg0 : i8, i8, i8, i8)
  ^bb4(%22: i8):  // pred: ^bb0
    %false = arith.constant false
    %c8_i8 = arith.constant 8 : i8
    %23 = arith.select %false, %c8_i8, %arg0 : i8
    cf.br ^bb5(%22, %23, %arg0 : i8, i8, i8)
  ^bb5(%24: i8, %25: i8, %26: i8):  // 3 preds: ^bb4, ^bb9, ^bb10
    %c0_i8_6 = arith.constant 0 : i8
    %c4_i8 = arith.constant 4 : i8
    %c3_i8_7 = arith.constant 3 : i8
    %27 = arith.cmpi ugt, %26, %c3_i8_7 : i8
    %c-1_i8_8 = arith.constant -1 : i8
    cf.cond_br %27, ^bb6(%c4_i8, %c0_i8_6 : i8, i8), ^bb8(%c-1_i8_8, %c0_i8_6 : i8, i8)
  ^bb6(%28: i8, %29: i8):  // 2 preds: ^bb5, ^bb7
    %c8_i8_9 = arith.constant 8 : i8
    %30 = arith.addi %c8_i8_9, %c8_i8_9 overflow<nsw, nuw> : i8
    %c42_i8 = arith.constant 42 : i8
    %31 = arith.addi %30, %c42_i8 overflow<nsw, nuw> : i8
    %c0_i8_10 = arith.constant 0 : i8
    %32 = arith.cmpi sgt, %28, %c0_i8_10 : i8
    %33 = arith.addi %31, %29 : i8
    %c-1_i8_11 = arith.constant -1 : i8
    %34 = arith.addi %28, %c-1_i8_11 : i8
    cf.cond_br %32, ^bb7(%34, %33 : i8, i8), ^bb8(%33, %25 : i8, i8)
  ^bb7(%35: i8, %36: i8):  // pred: ^bb6
    %c8_i8_12 = arith.constant 8 : i8
    %37 = arith.addi %c8_i8_12, %c8_i8_12 overflow<nsw, nuw> : i8
    %c42_i8_13 = arith.constant 42 : i8
    %38 = arith.addi %37, %c42_i8_13 overflow<nsw, nuw> : i8
    %c0_i8_14 = arith.constant 0 : i8
    %39 = arith.cmpi sgt, %35, %c0_i8_14 : i8
    %40 = arith.addi %38, %36 : i8
    %c-1_i8_15 = arith.constant -1 : i8
    %41 = arith.addi %35, %c-1_i8_15 : i8
    cf.cond_br %39, ^bb6(%41, %40 : i8, i8), ^bb8(%40, %25 : i8, i8)
  ^bb8(%42: i8, %43: i8):  // 3 preds: ^bb5, ^bb6, ^bb7
    %c0_i8_16 = arith.constant 0 : i8
    %44 = arith.cmpi ugt, %24, %c0_i8_16 : i8
    %c-1_i8_17 = arith.constant -1 : i8
    %c1_i8 = arith.constant 1 : i8
    %45 = arith.subi %24, %c1_i8 : i8
    cf.cond_br %44, ^bb10(%45, %42, %c-1_i8_17, %43 : i8, i8, i8, i8), ^bb11
  ^bb9(%46: i8, %47: i8, %48: i8, %49: i8):  // 3 preds: ^bb1, ^bb2, ^bb3
    %50 = arith.extsi %46 : i8 to i32
    cf.br ^bb5(%46, %49, %49 : i8, i8, i8)
  ^bb10(%51: i8, %52: i8, %53: i8, %54: i8):  // pred: ^bb8
    %55 = arith.extsi %51 : i8 to i32
    cf.br ^bb5(%51, %54, %54 : i8, i8, i8)
  ^bb11:  // pred: ^bb8
    return
  }
  func.func @f0(%arg0: i8, %arg1: i8, %arg2: i8) {
    return
  }
}
