module {
  func.func private @f2(%arg0: f64, %arg1: f64) -> f64 {
    %0 = arith.subf %arg1, %arg0 : f64
    %1 = arith.cmpf une, %0, %arg1 : f64
    %2 = arith.select %1, %arg0, %0 : f64
    %3 = arith.cmpf oge, %2, %arg1 : f64
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %true = arith.constant true
    cf.switch %true : i1, [
      default: ^bb2,
      0: ^bb2,
      1: ^bb2
    ]
  ^bb2:  // 4 preds: ^bb0, ^bb1, ^bb1, ^bb1
    %4 = arith.cmpf olt, %arg1, %2 : f64
    cf.cond_br %4, ^bb3, ^bb6(%0 : f64)
  ^bb3:  // pred: ^bb2
    %5 = arith.minimumf %arg0, %0 : f64
    %6 = arith.minnumf %5, %0 : f64
    %false = arith.constant false
    %true_0 = arith.constant true
    %7 = arith.maxsi %false, %true_0 : i1
    %8 = arith.cmpi sge, %7, %true_0 : i1
    cf.assert %8, "a3"
    %true_1 = arith.constant true
    cf.switch %true_1 : i1, [
      default: ^bb6(%5 : f64),
      0: ^bb6(%2 : f64),
      1: ^bb4
    ]
  ^bb4:  // pred: ^bb3
    %9 = arith.cmpf olt, %6, %0 : f64
    %10 = arith.select %9, %6, %0 : f64
    %11 = arith.cmpf one, %10, %0 : f64
    cf.cond_br %11, ^bb6(%arg0 : f64), ^bb5
  ^bb5:  // pred: ^bb4
    %12 = arith.fptosi %arg0 : f64 to i1
    %13 = arith.sitofp %12 : i1 to f64
    %14 = arith.cmpf ult, %6, %arg1 : f64
    %cst = arith.constant -0.000000e+00 : f64
    cf.cond_br %14, ^bb6(%13 : f64), ^bb6(%cst : f64)
  ^bb6(%15: f64):  // 6 preds: ^bb2, ^bb3, ^bb3, ^bb4, ^bb5, ^bb5
    return %0 : f64
  }
  func.func private @f1(%arg0: f64) {
    return
  }
  func.func private @f4(%arg0: f64, %arg1: f64) -> f64 {
    %0 = arith.cmpf oge, %arg1, %arg0 : f64
    %cst = arith.constant -0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %1 = arith.select %0, %cst, %cst_0 : f64
    return %1 : f64
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64) {
    %0 = arith.minnumf %arg1, %arg2 : f64
    %1 = arith.addf %0, %arg0 : f64
    %2 = arith.mulf %arg0, %arg0 : f64
    %3:2 = scf.if %arg3 -> (f64, (f64, f64) -> f64) {
      %cst = arith.constant -0.000000e+00 : f64
      %4 = arith.truncf %cst to_nearest_away fastmath<nsz> : f64 to bf16
      %5 = arith.extf %4 : bf16 to f64
      %f = func.constant @f2 : (f64, f64) -> f64
      scf.yield %5, %f : f64, (f64, f64) -> f64
    } else {
      %f = func.constant @f2 : (f64, f64) -> f64
      %f_0 = func.constant @f4 : (f64, f64) -> f64
      %4 = arith.select %arg3, %f, %f_0 : (f64, f64) -> f64
      scf.yield %2, %4 : f64, (f64, f64) -> f64
    }
    util.return %3#0, %1 : f64, f64
  }
  func.func private @e6() -> (f64, f64)
  func.func private @e7(bf16, f16) -> f64
  func.func @f5(%arg0: f64, %arg1: f64) -> f64 {
    %0:2 = call @e6() : () -> (f64, f64)
    %1 = arith.cmpf false, %0#1, %0#0 : f64
    %2 = arith.select %1, %arg1, %0#0 : f64
    %3 = call @f4(%2, %arg0) : (f64, f64) -> f64
    %4 = arith.truncf %arg1 fastmath<ninf> : f64 to f16
    %cst = arith.constant 1.000000e+00 : f64
    %5 = arith.truncf %cst : f64 to bf16
    %6 = call @e7(%5, %4) : (bf16, f16) -> f64
    %7 = arith.cmpf one, %0#1, %6 : f64
    %8 = arith.select %7, %0#1, %3 : f64
    %true = arith.constant true
    %9:2 = util.call @f0(%8, %arg1, %0#1, %true) : (f64, f64, f64, i1) -> (f64, f64)
    %true_0 = arith.constant true
    %10 = arith.select %true_0, %9#1, %9#0 : f64
    %11 = arith.cmpf true, %10, %arg0 : f64
    %12 = arith.select %11, %0#0, %8 : f64
    %13 = arith.cmpf olt, %6, %12 : f64
    %14 = arith.select %13, %6, %12 : f64
    %15 = arith.addf %2, %14 : f64
    %16 = arith.cmpf olt, %15, %0#0 : f64
    %17 = arith.uitofp %16 : i1 to f64
    return %17 : f64
  }
}
