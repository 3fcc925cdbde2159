module {
  util.initializer {
    %c3_i64 = arith.constant 3 : i64
    %cst = arith.constant 1.95448101 : f32
    cf.br ^bb1(%c3_i64, %cst : i64, f32)
  ^bb1(%0: i64, %1: f32):  // 2 preds: ^bb0, ^bb3
    %c9_i64 = arith.constant 9 : i64
    %2 = arith.andi %0, %c9_i64 : i64
    cf.br ^bb2(%2, %0 : i64, i64)
  ^bb2(%3: i64, %4: i64):  // 2 preds: ^bb1, ^bb2
    %c2147483647_i64 = arith.constant 2147483647 : i64
    %5 = arith.cmpi ule, %3, %c2147483647_i64 : i64
    %6 = arith.uitofp %5 : i1 to f32
    %7 = arith.xori %4, %3 : i64
    %c0_i64 = arith.constant 0 : i64
    %8 = arith.cmpi sgt, %3, %c0_i64 : i64
    %c-1_i64 = arith.constant -1 : i64
    %9 = arith.addi %3, %c-1_i64 : i64
    cf.cond_br %8, ^bb2(%9, %7 : i64, i64), ^bb3
  ^bb3:  // pred: ^bb2
    %c0_i64_0 = arith.constant 0 : i64
    %10 = arith.cmpi ugt, %0, %c0_i64_0 : i64
    %11 = arith.andi %10, %5 : i1
    %c-1_i64_1 = arith.constant -1 : i64
    %12 = arith.addi %0, %c-1_i64_1 : i64
    cf.cond_br %11, ^bb1(%12, %1 : i64, f32), ^bb4
  ^bb4:  // pred: ^bb3
    util.return
  }
  func.func @f0(%arg0: f32, %arg1: i64, %arg2: i64) -> (i64, i64, i64, i64) {
    %c2_i64 = arith.constant 2 : i64
    %0 = arith.andi %arg1, %c2_i64 : i64
    cf.br ^bb1(%0, %arg2 : i64, i64)
  ^bb1(%1: i64, %2: i64):  // 2 preds: ^bb0, ^bb9
    cf.switch %arg2 : i64, [
      default: ^bb2,
      0: ^bb9,
      1: ^bb9,
      2: ^bb2,
      3: ^bb9
    ]
  ^bb2:  // 2 preds: ^bb1, ^bb1
    %cst = arith.constant 0.000000e+00 : f32
    %c3103714154839392692_i64 = arith.constant 3103714154839392692 : i64
    %c4_i64 = arith.constant 4 : i64
    %3 = arith.minui %arg1, %c4_i64 : i64
    %c7_i64 = arith.constant 7 : i64
    %4 = arith.andi %arg1, %c7_i64 : i64
    cf.switch %4 : i64, [
      default: ^bb3(%3 : i64),
      1: ^bb4(%3 : i64),
      2: ^bb5(%3 : i64),
      3: ^bb7(%3 : i64),
      4: ^bb6(%3 : i64)
    ]
  ^bb3(%5: i64):  // pred: ^bb2
    %c0_i64 = arith.constant 0 : i64
    %6 = arith.cmpi sgt, %5, %c0_i64 : i64
    %c1_i64 = arith.constant 1 : i64
    %7 = arith.cmpi uge, %arg1, %c1_i64 : i64
    %8 = arith.andi %6, %7 : i1
    %c1_i64_0 = arith.constant 1 : i64
    %9 = arith.subi %5, %c1_i64_0 : i64
    cf.cond_br %8, ^bb5(%9 : i64), ^bb8(%arg1, %5, %1 : i64, i64, i64)
  ^bb4(%10: i64):  // pred: ^bb2
    %c0_i64_1 = arith.constant 0 : i64
    %11 = arith.cmpi sgt, %10, %c0_i64_1 : i64
    %c1_i64_2 = arith.constant 1 : i64
    %12 = arith.cmpi uge, %arg1, %c1_i64_2 : i64
    %13 = arith.andi %11, %12 : i1
    %c1_i64_3 = arith.constant 1 : i64
    %14 = arith.subi %10, %c1_i64_3 : i64
    cf.cond_br %13, ^bb5(%14 : i64), ^bb8(%arg1, %10, %arg1 : i64, i64, i64)
  ^bb5(%15: i64):  // 6 preds: ^bb2, ^bb3, ^bb4, ^bb5, ^bb6, ^bb7
    %16 = arith.muli %arg1, %15 : i64
    %17 = arith.subf %arg0, %cst fastmath<nsz> : f32
    %c0_i64_4 = arith.constant 0 : i64
    %18 = arith.cmpi sgt, %15, %c0_i64_4 : i64
    %c1_i64_5 = arith.constant 1 : i64
    %19 = arith.subi %15, %c1_i64_5 : i64
    cf.cond_br %18, ^bb5(%19 : i64), ^bb8(%arg2, %c3103714154839392692_i64, %16 : i64, i64, i64)
  ^bb6(%20: i64):  // pred: ^bb2
    %21 = arith.muli %arg2, %20 : i64
    %22 = arith.subf %arg0, %cst fastmath<nsz> : f32
    %c0_i64_6 = arith.constant 0 : i64
    %23 = arith.cmpi sgt, %20, %c0_i64_6 : i64
    %c1_i64_7 = arith.constant 1 : i64
    %24 = arith.subi %20, %c1_i64_7 : i64
    cf.cond_br %23, ^bb5(%24 : i64), ^bb8(%arg1, %arg2, %21 : i64, i64, i64)
  ^bb7(%25: i64):  // pred: ^bb2
    %26 = arith.muli %arg1, %25 : i64
    %27 = arith.subf %cst, %arg0 fastmath<nsz> : f32
    %c0_i64_8 = arith.constant 0 : i64
    %28 = arith.cmpi sgt, %25, %c0_i64_8 : i64
    %c1_i64_9 = arith.constant 1 : i64
    %29 = arith.subi %25, %c1_i64_9 : i64
    cf.cond_br %28, ^bb5(%29 : i64), ^bb8(%c3103714154839392692_i64, %c3103714154839392692_i64, %26 : i64, i64, i64)
  ^bb8(%30: i64, %31: i64, %32: i64):  // 5 preds: ^bb3, ^bb4, ^bb5, ^bb6, ^bb7
    return %32, %31, %30, %arg2 : i64, i64, i64, i64
  ^bb9:  // 3 preds: ^bb1, ^bb1, ^bb1
    %c2_i64_10 = arith.constant 2 : i64
    %33 = arith.addi %2, %c2_i64_10 : i64
    %c0_i64_11 = arith.constant 0 : i64
    %34 = arith.cmpi sgt, %1, %c0_i64_11 : i64
    %c-1_i64 = arith.constant -1 : i64
    %35 = arith.addi %1, %c-1_i64 : i64
    cf.cond_br %34, ^bb1(%35, %33 : i64, i64), ^bb10
  ^bb10:  // pred: ^bb9
    %c1_i64_12 = arith.constant 1 : i64
    return %1, %1, %2, %c1_i64_12 : i64, i64, i64, i64
  }
}
