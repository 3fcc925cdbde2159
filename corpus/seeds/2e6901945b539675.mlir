module {
  func.func private @e1(bf16, bf16) -> bf16
  func.func private @e2(bf16) attributes {no_inline}
  util.func private @e3(%arg0: bf16, %arg1: bf16)
  func.func @f0(%arg0: bf16) {
    %0 = call @e1(%arg0, %arg0) : (bf16, bf16) -> bf16
    %1 = arith.cmpf olt, %0, %arg0 : bf16
    cf.cond_br %1, ^bb4, ^bb1
  ^bb1:  // pred: ^bb0
    %cst = arith.constant 0x7F80 : bf16
    %2 = call @e1(%cst, %arg0) : (bf16, bf16) -> bf16
    call @e2(%0) : (bf16) -> ()
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb2(%2 : bf16),
      0: ^bb5,
      1: ^bb3(%0 : bf16)
    ]
  ^bb2(%3: bf16):  // pred: ^bb1
    %4 = util.optimization_barrier %3 : bf16
    call @e2(%arg0) : (bf16) -> ()
    %5 = util.unfoldable_constant -1.000000e+01 : bf16
    %6 = arith.cmpf ule, %4, %5 : bf16
    cf.cond_br %6, ^bb6, ^bb8
  ^bb3(%7: bf16):  // pred: ^bb1
    %8 = util.optimization_barrier %7 : bf16
    call @e2(%arg0) : (bf16) -> ()
    %9 = util.unfoldable_constant -1.000000e+01 : bf16
    %10 = arith.cmpf ule, %8, %9 : bf16
    cf.cond_br %10, ^bb6, ^bb8
  ^bb4:  // pred: ^bb0
    %cst_0 = arith.constant -8.388600e+07 : bf16
    call @e2(%cst_0) : (bf16) -> ()
    util.call @e3(%arg0, %0) : (bf16, bf16) -> ()
    %11 = arith.cmpf one, %0, %0 : bf16
    cf.cond_br %11, ^bb7, ^bb7
  ^bb5:  // pred: ^bb1
    %cst_1 = arith.constant -8.388600e+07 : bf16
    call @e2(%cst_1) : (bf16) -> ()
    util.call @e3(%0, %arg0) : (bf16, bf16) -> ()
    %12 = arith.cmpf one, %arg0, %arg0 : bf16
    cf.cond_br %12, ^bb7, ^bb7
  ^bb6:  // 2 preds: ^bb2, ^bb3
    %cst_2 = arith.constant -8.388600e+07 : bf16
    call @e2(%cst_2) : (bf16) -> ()
    util.call @e3(%0, %0) : (bf16, bf16) -> ()
    %13 = arith.cmpf one, %0, %0 : bf16
    cf.cond_br %13, ^bb7, ^bb7
  ^bb7:  // 6 preds: ^bb4, ^bb4, ^bb5, ^bb5, ^bb6, ^bb6
    cf.br ^bb8
  ^bb8:  // 3 preds: ^bb2, ^bb3, ^bb7
    %false_3 = arith.constant false
    %true = arith.constant true
    %14 = arith.andi %false_3, %true : i1
    cf.switch %14 : i1, [
      default: ^bb9(%arg0 : bf16),
      0: ^bb10(%arg0 : bf16),
      1: ^bb11(%0 : bf16)
    ]
  ^bb9(%15: bf16):  // pred: ^bb8
    %true_4 = arith.constant true
    cf.assert %true_4, "a4"
    %16 = arith.cmpf ord, %15, %15 : bf16
    cf.cond_br %16, ^bb13, ^bb14
  ^bb10(%17: bf16):  // pred: ^bb8
    %true_5 = arith.constant true
    cf.assert %true_5, "a4"
    %18 = arith.cmpf ord, %17, %17 : bf16
    cf.cond_br %18, ^bb13, ^bb14
  ^bb11(%19: bf16):  // pred: ^bb8
    %true_6 = arith.constant true
    cf.assert %true_6, "a4"
    %20 = arith.cmpf ord, %19, %19 : bf16
    cf.cond_br %20, ^bb13, ^bb14
  ^bb12(%21: bf16):  // no predecessors
    util.call @e3(%21, %arg0) : (bf16, bf16) -> ()
    %22 = arith.cmpf true, %arg0, %0 : bf16
    cf.cond_br %22, ^bb15, ^bb16
  ^bb13:  // 3 preds: ^bb9, ^bb10, ^bb11
    %cst_7 = arith.constant -1.166310e-38 : bf16
    %cst_8 = arith.constant -0.000000e+00 : bf16
    util.call @e3(%cst_7, %cst_8) : (bf16, bf16) -> ()
    cf.br ^bb17
  ^bb14:  // 3 preds: ^bb9, ^bb10, ^bb11
    %cst_9 = arith.constant -1.166310e-38 : bf16
    %cst_10 = arith.constant -0.000000e+00 : bf16
    util.call @e3(%cst_9, %cst_10) : (bf16, bf16) -> ()
    cf.br ^bb17
  ^bb15:  // pred: ^bb12
    %cst_11 = arith.constant -1.166310e-38 : bf16
    %cst_12 = arith.constant -0.000000e+00 : bf16
    util.call @e3(%cst_11, %cst_12) : (bf16, bf16) -> ()
    cf.br ^bb17
  ^bb16:  // pred: ^bb12
    %cst_13 = arith.constant -1.166310e-38 : bf16
    %cst_14 = arith.constant -0.000000e+00 : bf16
    util.call @e3(%cst_13, %cst_14) : (bf16, bf16) -> ()
    cf.br ^bb17
  ^bb17:  // 4 preds: ^bb13, ^bb14, ^bb15, ^bb16
    return
  }
  util.func private @e6(%arg0: bf16, %arg1: bf16) -> bf16 attributes {inlining_policy = #util.inline.never}
  func.func private @e7(bf16, i8) -> bf16
  util.func private @e8(%arg0: bf16, %arg1: bf16, %arg2: bf16) -> bf16
  func.func @f5(%arg0: bf16) -> i8 attributes {no_inline} {
    util.call @e3(%arg0, %arg0) : (bf16, bf16) -> ()
    %cst = arith.constant 2.380070e+24 : bf16
    call @e2(%cst) : (bf16) -> ()
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.cmpf ueq, %arg0, %arg0 : bf16
    %cst_0 = arith.constant 2.000000e+00 : bf16
    cf.cond_br %0, ^bb1(%c1_i8, %cst_0 : i8, bf16), ^bb1(%c1_i8, %arg0 : i8, bf16)
  ^bb1(%1: i8, %2: bf16):  // 2 preds: ^bb0, ^bb0
    %cst_1 = arith.constant -1.000000e+01 : bf16
    %3 = util.call @e6(%2, %cst_1) : (bf16, bf16) -> bf16
    %c0_i8 = arith.constant 0 : i8
    %4 = arith.cmpi sgt, %1, %c0_i8 : i8
    %c8_i8 = arith.constant 8 : i8
    %5 = arith.cmpi eq, %1, %c8_i8 : i8
    %6 = arith.andi %4, %5 : i1
    %c1_i8_2 = arith.constant 1 : i8
    %7 = arith.subi %1, %c1_i8_2 : i8
    cf.cond_br %6, ^bb5(%7, %3, %arg0 : i8, bf16, bf16), ^bb11(%1 : i8)
  ^bb2(%8: i8, %9: bf16):  // pred: ^bb5
    %cst_3 = arith.constant -1.000000e+01 : bf16
    %10 = util.call @e6(%9, %cst_3) : (bf16, bf16) -> bf16
    %c0_i8_4 = arith.constant 0 : i8
    %11 = arith.cmpi sgt, %8, %c0_i8_4 : i8
    %c8_i8_5 = arith.constant 8 : i8
    %12 = arith.cmpi eq, %8, %c8_i8_5 : i8
    %13 = arith.andi %11, %12 : i1
    %c1_i8_6 = arith.constant 1 : i8
    %14 = arith.subi %8, %c1_i8_6 : i8
    cf.cond_br %13, ^bb5(%14, %10, %arg0 : i8, bf16, bf16), ^bb11(%8 : i8)
  ^bb3(%15: i8, %16: bf16):  // pred: ^bb9
    %cst_7 = arith.constant -1.000000e+01 : bf16
    %17 = util.call @e6(%16, %cst_7) : (bf16, bf16) -> bf16
    %c0_i8_8 = arith.constant 0 : i8
    %18 = arith.cmpi sgt, %15, %c0_i8_8 : i8
    %c8_i8_9 = arith.constant 8 : i8
    %19 = arith.cmpi eq, %15, %c8_i8_9 : i8
    %20 = arith.andi %18, %19 : i1
    %c1_i8_10 = arith.constant 1 : i8
    %21 = arith.subi %15, %c1_i8_10 : i8
    cf.cond_br %20, ^bb5(%21, %17, %arg0 : i8, bf16, bf16), ^bb11(%15 : i8)
  ^bb4(%22: i8, %23: bf16):  // pred: ^bb10
    %cst_11 = arith.constant -1.000000e+01 : bf16
    %24 = util.call @e6(%23, %cst_11) : (bf16, bf16) -> bf16
    %c0_i8_12 = arith.constant 0 : i8
    %25 = arith.cmpi sgt, %22, %c0_i8_12 : i8
    %c8_i8_13 = arith.constant 8 : i8
    %26 = arith.cmpi eq, %22, %c8_i8_13 : i8
    %27 = arith.andi %25, %26 : i1
    %c1_i8_14 = arith.constant 1 : i8
    %28 = arith.subi %22, %c1_i8_14 : i8
    cf.cond_br %27, ^bb5(%28, %24, %arg0 : i8, bf16, bf16), ^bb11(%22 : i8)
  ^bb5(%29: i8, %30: bf16, %31: bf16):  // 5 preds: ^bb1, ^bb2, ^bb3, ^bb4, ^bb7
    %32 = util.unfoldable_constant 7 : i8
    %33 = arith.cmpf ole, %30, %31 : bf16
    %cst_15 = arith.constant 1.000000e+00 : bf16
    cf.cond_br %33, ^bb2(%29, %30 : i8, bf16), ^bb6(%29, %cst_15 : i8, bf16)
  ^bb6(%34: i8, %35: bf16):  // pred: ^bb5
    %36 = call @e7(%35, %34) : (bf16, i8) -> bf16
    %c0_i8_16 = arith.constant 0 : i8
    %37 = arith.cmpi ugt, %34, %c0_i8_16 : i8
    %c-128_i8 = arith.constant -128 : i8
    %38 = arith.cmpi ule, %32, %c-128_i8 : i8
    %39 = arith.andi %37, %38 : i1
    %c-1_i8 = arith.constant -1 : i8
    %40 = arith.addi %34, %c-1_i8 : i8
    cf.cond_br %39, ^bb7(%40, %36 : i8, bf16), ^bb11(%32 : i8)
  ^bb7(%41: i8, %42: bf16):  // pred: ^bb6
    %43 = util.call @e8(%30, %42, %30) : (bf16, bf16, bf16) -> bf16
    %c0_i8_17 = arith.constant 0 : i8
    %44 = arith.cmpi ugt, %41, %c0_i8_17 : i8
    %c1_i8_18 = arith.constant 1 : i8
    %45 = arith.subi %41, %c1_i8_18 : i8
    cf.cond_br %44, ^bb5(%45, %43, %43 : i8, bf16, bf16), ^bb8(%41 : i8)
  ^bb8(%46: i8):  // pred: ^bb7
    %47 = call @e1(%43, %43) : (bf16, bf16) -> bf16
    %48 = arith.cmpf ule, %47, %47 : bf16
    cf.cond_br %48, ^bb9(%46 : i8), ^bb10(%46 : i8)
  ^bb9(%49: i8):  // pred: ^bb8
    %50 = util.unfoldable_constant 7 : i8
    %c0_i8_19 = arith.constant 0 : i8
    %51 = arith.cmpi sgt, %49, %c0_i8_19 : i8
    %c-1_i8_20 = arith.constant -1 : i8
    %52 = arith.addi %49, %c-1_i8_20 : i8
    cf.cond_br %51, ^bb3(%52, %43 : i8, bf16), ^bb11(%50 : i8)
  ^bb10(%53: i8):  // pred: ^bb8
    %54 = util.unfoldable_constant 7 : i8
    %c0_i8_21 = arith.constant 0 : i8
    %55 = arith.cmpi sgt, %53, %c0_i8_21 : i8
    %c-1_i8_22 = arith.constant -1 : i8
    %56 = arith.addi %53, %c-1_i8_22 : i8
    cf.cond_br %55, ^bb4(%56, %43 : i8, bf16), ^bb11(%54 : i8)
  ^bb11(%57: i8):  // 7 preds: ^bb1, ^bb2, ^bb3, ^bb4, ^bb6, ^bb9, ^bb10
    return %57 : i8
  }
}
