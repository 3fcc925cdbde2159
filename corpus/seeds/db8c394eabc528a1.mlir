module {
  util.func public @f5(%arg0: f64) -> (f64, f64, f64, bf16, i1) {
    %cst = arith.constant -2.555000e+02 : f64
    %0 = arith.cmpf ule, %arg0, %cst fastmath<nsz> : f64
    %1 = arith.cmpf ugt, %arg0, %arg0 : f64
    %2 = arith.uitofp %1 : i1 to f64
    %3 = arith.fptoui %2 : f64 to i1
    %4 = arith.truncf %arg0 to_nearest_away fastmath<nnan,ninf> : f64 to bf16
    %5 = arith.cmpf one, %arg0, %arg0 : f64
    %cst_0 = arith.constant 2.560000e+02 : bf16
    %6 = arith.select %5, %4, %cst_0 : bf16
    %7 = arith.select %0, %cst, %arg0 : f64
    %8 = arith.addf %arg0, %2 : f64
    %9 = arith.truncf %arg0 toward_zero : f64 to bf16
    %10 = arith.extf %9 : bf16 to f64
    util.return %10, %8, %7, %6, %3 : f64, f64, f64, bf16, i1
  }
  func.func private @e4(f64, f64, f64)
  func.func private @f1(%arg0: f64) {
    return
  }
  util.func private @f3(%arg0: f64, %arg1: f64, %arg2: f64) -> bf16 {
    func.call @e4(%arg2, %arg1, %arg0) : (f64, f64, f64) -> ()
    %0 = arith.truncf %arg1 upward : f64 to bf16
    func.call @e4(%arg1, %arg1, %arg1) : (f64, f64, f64) -> ()
    util.return %0 : bf16
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64, f64, bf16, bf16, f64) {
    %cst = arith.constant -1.000000e+01 : f64
    %cst_0 = arith.constant -3.000000e+00 : f64
    %0 = arith.mulf %cst, %cst_0 : f64
    %false = arith.constant false
    %1 = arith.select %arg3, %arg3, %false : i1
    %2 = arith.cmpf ueq, %0, %arg0 : f64
    cf.cond_br %2, ^bb7(%0, %0, %0 : f64, f64, f64), ^bb1
  ^bb1:  // pred: ^bb0
    %true = arith.constant true
    %3 = arith.andi %1, %true : i1
    cf.switch %3 : i1, [
      default: ^bb2]
  ^bb2:  // pred: ^bb1
    %4 = arith.sitofp %2 : i1 to f64
    cf.switch %arg3 : i1, [
      default: ^bb3(%4 : f64),
      0: ^bb4(%arg2 : f64)
    ]
  ^bb3(%5: f64):  // pred: ^bb2
    %true_1 = arith.constant true
    cf.assert %true_1, "a2"
    %6 = arith.minnumf %5, %arg1 : f64
    %7 = arith.minnumf %arg2, %5 fastmath<nnan> : f64
    %8 = arith.minnumf %arg0, %arg1 : f64
    %9 = arith.minnumf %5, %arg1 fastmath<nnan,ninf> : f64
    cf.br ^bb5(%8, %7, %6 : f64, f64, f64)
  ^bb4(%10: f64):  // pred: ^bb2
    %true_2 = arith.constant true
    cf.assert %true_2, "a2"
    %11 = arith.minnumf %10, %arg2 : f64
    %12 = arith.minnumf %arg0, %10 fastmath<nnan> : f64
    %13 = arith.minnumf %0, %arg2 : f64
    %14 = arith.minnumf %10, %arg2 fastmath<nnan,ninf> : f64
    cf.br ^bb5(%13, %12, %11 : f64, f64, f64)
  ^bb5(%15: f64, %16: f64, %17: f64):  // 2 preds: ^bb3, ^bb4
    %true_3 = arith.constant true
    %18 = arith.andi %2, %true_3 : i1
    %cst_4 = arith.constant 0.000000e+00 : f64
    cf.switch %18 : i1, [
      default: ^bb6(%17 : f64),
      0: ^bb6(%15 : f64),
      1: ^bb6(%arg0 : f64)
    ]
  ^bb6(%19: f64):  // 3 preds: ^bb5, ^bb5, ^bb5
    %cst_5 = arith.constant -1.000000e+01 : f64
    cf.br ^bb7(%19, %16, %cst_5 : f64, f64, f64)
  ^bb7(%20: f64, %21: f64, %22: f64):  // 2 preds: ^bb0, ^bb6
    %23 = util.call @f3(%22, %20, %21) : (f64, f64, f64) -> bf16
    cf.br ^bb8
  ^bb8:  // pred: ^bb7
    %cst_6 = arith.constant 2048.0000000000005 : f64
    %24 = arith.truncf %cst_6 toward_zero fastmath<ninf> : f64 to f16
    %25 = arith.extf %24 : f16 to f64
    %cst_7 = arith.constant 0x7FF0000000000000 : f64
    %26 = arith.truncf %cst_7 : f64 to bf16
    %cst_8 = arith.constant 1.000000e+00 : f64
    %27 = arith.truncf %cst_8 : f64 to bf16
    %cst_9 = arith.constant 2.000000e+00 : f64
    %28 = arith.truncf %cst_9 : f64 to f16
    %29 = arith.extf %28 : f16 to f64
    %cst_10 = arith.constant -1.000000e+00 : f64
    %30 = arith.truncf %cst_10 fastmath<nnan> : f64 to f16
    %31 = arith.extf %30 : f16 to f64
    %cst_11 = arith.constant 0.000000e+00 : f64
    %32 = arith.truncf %cst_11 : f64 to f16
    %33 = arith.extf %32 fastmath<ninf,nsz> : f16 to f64
    cf.br ^bb9(%33 : f64)
  ^bb9(%34: f64):  // pred: ^bb8
    %35 = arith.addf %27, %23 : bf16
    util.return %34, %31, %29, %35, %26, %25 : f64, f64, f64, bf16, bf16, f64
  }
}
