module {
  func.func private @f7(%arg0: f64) -> f16 {
    %0 = arith.minnumf %arg0, %arg0 : f64
    %1 = arith.truncf %0 to_nearest_away : f64 to f16
    return %1 : f16
  }
  util.func private @e3(%arg0: f64, %arg1: f64, %arg2: f64)
  func.func private @f1(%arg0: f64) {
    return
  }
  func.func private @f2(%arg0: f64) {
    %0 = arith.cmpf one, %arg0, %arg0 : f64
    cf.cond_br %0, ^bb1, ^bb4
  ^bb1:  // pred: ^bb0
    %1 = arith.cmpf uge, %arg0, %arg0 : f64
    %cst = arith.constant -0.000000e+00 : f64
    %2 = arith.select %1, %arg0, %cst : f64
    %3 = arith.cmpf ugt, %2, %arg0 : f64
    cf.cond_br %3, ^bb2(%arg0 : f64), ^bb3(%2 : f64)
  ^bb2(%4: f64):  // pred: ^bb1
    %5 = arith.cmpf oge, %4, %arg0 : f64
    %6 = arith.select %5, %4, %4 : f64
    %7 = arith.cmpf ugt, %6, %2 : f64
    cf.cond_br %7, ^bb4, ^bb4
  ^bb3(%8: f64):  // pred: ^bb1
    %9 = arith.cmpf oge, %8, %2 : f64
    %10 = arith.select %9, %8, %8 : f64
    %11 = arith.cmpf ugt, %10, %arg0 : f64
    cf.cond_br %11, ^bb4, ^bb4
  ^bb4:  // 5 preds: ^bb0, ^bb2, ^bb2, ^bb3, ^bb3
    return
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64) {
    %0 = arith.minnumf %arg1, %arg2 : f64
    %1 = arith.addf %0, %arg0 : f64
    func.call @f2(%1) : (f64) -> ()
    %2 = arith.subf %1, %arg1 : f64
    %3 = arith.cmpf oge, %2, %arg0 : f64
    cf.cond_br %3, ^bb2(%1 : f64), ^bb1
  ^bb1:  // pred: ^bb0
    %cst = arith.constant 2.500000e+00 : f64
    cf.br ^bb2(%cst : f64)
  ^bb2(%4: f64):  // 2 preds: ^bb0, ^bb1
    %5 = arith.cmpf oge, %arg2, %4 : f64
    cf.cond_br %5, ^bb6, ^bb3(%arg2 : f64)
  ^bb3(%6: f64):  // pred: ^bb2
    %7 = arith.subf %6, %2 : f64
    %8 = arith.cmpf une, %7, %arg1 : f64
    %9 = arith.uitofp %8 : i1 to f64
    %cst_0 = arith.constant -1.000000e-01 : f64
    %10 = arith.mulf %9, %cst_0 fastmath<ninf> : f64
    %cst_1 = arith.constant 1.000000e+00 : f64
    cf.switch %arg3 : i1, [
      default: ^bb4,
      0: ^bb7(%6, %arg0 : f64, f64),
      1: ^bb7(%6, %cst_1 : f64, f64)
    ]
  ^bb4:  // pred: ^bb3
    util.call @e3(%10, %2, %9) : (f64, f64, f64) -> ()
    cf.br ^bb5
  ^bb5:  // pred: ^bb4
    %cst_2 = arith.constant 0xFFF0000000000000 : f64
    %11 = arith.mulf %2, %cst_2 : f64
    util.return %11, %0 : f64, f64
  ^bb6:  // pred: ^bb2
    %12 = arith.truncf %1 to_nearest_away : f64 to f16
    %13 = arith.extf %12 : f16 to f64
    cf.br ^bb7(%13, %4 : f64, f64)
  ^bb7(%14: f64, %15: f64):  // 3 preds: ^bb3, ^bb3, ^bb6
    util.return %15, %14 : f64, f64
  }
  func.func private @e5() -> f64
  util.func private @f6(%arg0: f64) -> f64 attributes {inlining_policy = #util.inline.never} {
    %cst = arith.constant -1.000000e+00 : f64
    %0 = arith.subf %arg0, %cst : f64
    %cst_0 = arith.constant -2.2250738585072014E-308 : f64
    %1 = arith.subf %0, %cst_0 : f64
    %2 = arith.bitcast %1 : f64 to i64
    %3 = arith.sitofp %2 : i64 to f64
    util.return %3 : f64
  }
  func.func @f4(%arg0: f64, %arg1: f64) -> (f64, i1) {
    %0 = call @e5() : () -> f64
    %1 = arith.subf %0, %arg1 : f64
    %2 = util.call @f6(%1) : (f64) -> f64
    %cst = arith.constant 0x7FF0000000000000 : f64
    %3 = arith.cmpf ult, %2, %cst fastmath<nnan,ninf> : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %4 = arith.addf %0, %cst_0 : f64
    %5 = arith.cmpf ord, %4, %arg0 : f64
    %true = arith.constant true
    %6 = arith.select %5, %3, %true : i1
    %cst_1 = arith.constant -1.000000e+00 : f64
    %7 = arith.addf %cst_1, %cst_1 : f64
    %cst_2 = arith.constant -1.500000e+00 : f64
    %8 = arith.addf %7, %cst_2 : f64
    %9 = arith.subf %8, %4 : f64
    return %9, %6 : f64, i1
  }
}
