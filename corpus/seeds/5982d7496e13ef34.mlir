module {
  func.func private @f1(%arg0: f64) {
    return
  }
  util.func private @f2(%arg0: f64) -> f64 {
    %cst = arith.constant 2.000000e+00 : f64
    %0 = arith.truncf %cst to_nearest_away : f64 to bf16
    %1 = arith.extf %0 : bf16 to f64
    util.return %1 : f64
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64, f64, i1, i1, bf16) {
    %cst = arith.constant 1.000000e+00 : f64
    %0 = arith.select %arg3, %cst, %arg2 : f64
    %1 = util.call @f2(%0) : (f64) -> f64
    %2 = arith.negf %1 : f64
    %3 = arith.uitofp %arg3 : i1 to f64
    %cst_0 = arith.constant 5.000000e-01 : f64
    %4 = arith.minnumf %3, %cst_0 : f64
    %cst_1 = arith.constant -5.000000e-01 : f64
    %5 = arith.maxnumf %4, %cst_1 : f64
    %6 = arith.fptosi %5 : f64 to i1
    %c127_i8 = arith.constant 127 : i8
    %c3_i8 = arith.constant 3 : i8
    %7 = arith.minui %c127_i8, %c3_i8 : i8
    %8 = arith.cmpf oge, %3, %2 : f64
    cf.cond_br %8, ^bb3(%7 : i8), ^bb1(%7, %arg1 : i8, f64)
  ^bb1(%9: i8, %10: f64):  // pred: ^bb0
    %11 = arith.cmpf one, %10, %arg0 : f64
    %12 = arith.cmpf ueq, %2, %0 : f64
    %cst_2 = arith.constant -127.99999999999999 : f64
    %13 = arith.truncf %cst_2 toward_zero : f64 to bf16
    cf.br ^bb4(%13, %12, %11, %0, %2, %arg2 : bf16, i1, i1, f64, f64, f64)
  ^bb2(%14: i8, %15: f64):  // pred: ^bb3
    %16 = arith.cmpf one, %15, %0 : f64
    %17 = arith.cmpf ueq, %3, %arg1 : f64
    %cst_3 = arith.constant -127.99999999999999 : f64
    %18 = arith.truncf %cst_3 toward_zero : f64 to bf16
    cf.br ^bb4(%18, %17, %16, %arg1, %3, %1 : bf16, i1, i1, f64, f64, f64)
  ^bb3(%19: i8):  // pred: ^bb0
    %cst_4 = arith.constant 1.000000e+00 : f64
    %20 = arith.addf %3, %cst_4 : f64
    %c0_i8 = arith.constant 0 : i8
    %21 = arith.cmpi sgt, %19, %c0_i8 : i8
    %cst_5 = arith.constant 0x7F93 : bf16
    %c1_i8 = arith.constant 1 : i8
    %22 = arith.subi %19, %c1_i8 : i8
    cf.cond_br %21, ^bb2(%22, %20 : i8, f64), ^bb4(%cst_5, %6, %6, %20, %20, %20 : bf16, i1, i1, f64, f64, f64)
  ^bb4(%23: bf16, %24: i1, %25: i1, %26: f64, %27: f64, %28: f64):  // 3 preds: ^bb1, ^bb2, ^bb3
    util.return %28, %27, %26, %25, %24, %23 : f64, f64, f64, i1, i1, bf16
  }
  func.func @f3(%arg0: i1) -> (f64, bf16, f16, f64, f16, f64) {
    %true = arith.constant true
    %0 = arith.select %arg0, %arg0, %true : i1
    %cst = arith.constant 0.000000e+00 : f64
    %1 = arith.truncf %cst : f64 to bf16
    %cst_0 = arith.constant -1.000000e+00 : f64
    %2 = arith.truncf %cst_0 upward fastmath<nnan,ninf> : f64 to f16
    %3 = arith.extf %2 : f16 to f64
    %cst_1 = arith.constant -0.000000e+00 : f64
    %4 = arith.truncf %cst_1 : f64 to bf16
    %5 = arith.extf %4 fastmath<nnan> : bf16 to f64
    %cst_2 = arith.constant 1.000000e+00 : f64
    %6 = arith.truncf %cst_2 : f64 to f16
    %cst_3 = arith.constant 1.000000e+00 : f64
    %7 = arith.truncf %cst_3 fastmath<nnan,ninf> : f64 to bf16
    %8 = arith.extf %7 fastmath<nnan,ninf> : bf16 to f64
    %cst_4 = arith.constant -0.000000e+00 : f64
    %9 = arith.truncf %cst_4 : f64 to f16
    %10 = arith.select %0, %0, %0 : i1
    %cst_5 = arith.constant 0.000000e+00 : f64
    %11 = arith.truncf %cst_5 : f64 to f16
    %12 = arith.select %10, %9, %11 : f16
    %c-3_i8 = arith.constant -3 : i8
    %c9_i8 = arith.constant 9 : i8
    %13 = arith.minui %c-3_i8, %c9_i8 : i8
    %true_6 = arith.constant true
    %14 = arith.andi %0, %true_6 : i1
    %cst_7 = arith.constant -0.000000e+00 : f64
    cf.switch %14 : i1, [
      default: ^bb2(%1, %cst_7 : bf16, f64),
      0: ^bb1(%13 : i8)
    ]
  ^bb1(%15: i8):  // 2 preds: ^bb0, ^bb1
    %cst_8 = arith.constant 0xFFF0000000000000 : f64
    %16 = arith.truncf %cst_8 : f64 to bf16
    %17 = arith.divf %1, %16 fastmath<nsz> : bf16
    %c0_i8 = arith.constant 0 : i8
    %18 = arith.cmpi ne, %15, %c0_i8 : i8
    %cst_9 = arith.constant 4.940660e-324 : f64
    %c-1_i8 = arith.constant -1 : i8
    %19 = arith.addi %15, %c-1_i8 : i8
    cf.cond_br %18, ^bb1(%19 : i8), ^bb2(%17, %cst_9 : bf16, f64)
  ^bb2(%20: bf16, %21: f64):  // 2 preds: ^bb0, ^bb1
    %22 = arith.addf %8, %3 : f64
    return %21, %20, %12, %22, %6, %5 : f64, bf16, f16, f64, f16, f64
  }
}
