module {
  func.func private @e6() -> f64
  func.func private @f1(%arg0: f64) {
    return
  }
  util.func private @e4(%arg0: i1, %arg1: f16) -> (f64, f64)
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f16, f64) {
    %0 = arith.select %arg3, %arg2, %arg1 : f64
    cf.assert %arg3, "a2"
    %1 = arith.negf %0 fastmath<ninf> : f64
    %true = arith.constant true
    %2 = arith.xori %arg3, %true : i1
    util.optimization_barrier
    %cst = arith.constant 2.500000e+00 : f64
    %3 = arith.cmpf false, %arg0, %cst : f64
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = arith.select %arg3, %1, %arg0 : f64
    %5 = arith.divf %4, %arg0 : f64
    %6 = arith.cmpf uno, %arg0, %0 : f64
    cf.cond_br %6, ^bb3(%5 : f64), ^bb3(%4 : f64)
  ^bb2:  // pred: ^bb0
    %7 = arith.select %arg3, %1, %arg2 : f64
    %8 = arith.divf %7, %arg2 : f64
    %9 = arith.cmpf uno, %arg2, %arg0 : f64
    cf.cond_br %9, ^bb3(%8 : f64), ^bb3(%7 : f64)
  ^bb3(%10: f64):  // 4 preds: ^bb1, ^bb1, ^bb2, ^bb2
    %11 = arith.cmpf ult, %arg0, %0 : f64
    %cst_0 = arith.constant -3.000000e+00 : f16
    cf.cond_br %11, ^bb4, ^bb5(%cst_0 : f16)
  ^bb4:  // pred: ^bb3
    %cst_1 = arith.constant 0x7FF00000000000DC : f64
    %12 = arith.truncf %cst_1 fastmath<nsz> : f64 to f16
    cf.switch %2 : i1, [
      default: ^bb5(%12 : f16)]
  ^bb5(%13: f16):  // 2 preds: ^bb3, ^bb4
    %true_2 = arith.constant true
    cf.assert %true_2, "a3"
    cf.br ^bb6
  ^bb6:  // pred: ^bb5
    %14 = arith.select %2, %2, %arg3 : i1
    %cst_3 = arith.constant 2.000000e+00 : f16
    %15 = arith.select %14, %13, %cst_3 : f16
    %16:2 = util.call @e4(%2, %15) : (i1, f16) -> (f64, f64)
    %17 = arith.cmpf false, %16#1, %0 : f64
    %18 = arith.select %17, %16#1, %0 : f64
    %19 = arith.truncf %16#0 : f64 to f16
    %20 = arith.select %arg3, %19, %15 : f16
    util.return %20, %10 : f16, f64
  }
  func.func @f5(%arg0: f64) -> (f64, f64, f64, f64, f64, f64) {
    %0 = arith.truncf %arg0 to_nearest_even : f64 to bf16
    %1 = arith.extf %0 : bf16 to f64
    %2 = arith.truncf %1 : f64 to f16
    %cst = arith.constant 5.000000e-01 : f16
    %3 = arith.minnumf %2, %cst : f16
    %cst_0 = arith.constant -5.000000e-01 : f16
    %4 = arith.maxnumf %3, %cst_0 : f16
    %5 = arith.fptoui %4 : f16 to i1
    %cst_1 = arith.constant -1.530520e+15 : bf16
    %6 = arith.cmpf oge, %0, %cst_1 : bf16
    %7 = arith.addf %arg0, %1 fastmath<nnan,ninf> : f64
    %true = arith.constant true
    %8 = arith.andi %6, %true : i1
    cf.switch %8 : i1, [
      default: ^bb1(%1 : f64),
      0: ^bb2
    ]
  ^bb1(%9: f64):  // pred: ^bb0
    cf.br ^bb3(%9, %arg0 : f64, f64)
  ^bb2:  // pred: ^bb0
    %true_2 = arith.constant true
    %10 = arith.andi %5, %true_2 : i1
    cf.switch %10 : i1, [
      default: ^bb3(%1, %1 : f64, f64),
      0: ^bb3(%arg0, %1 : f64, f64)
    ]
  ^bb3(%11: f64, %12: f64):  // 3 preds: ^bb1, ^bb2, ^bb2
    %13 = arith.truncf %12 to_nearest_away fastmath<nsz> : f64 to f16
    %14 = arith.extf %13 : f16 to f64
    %15 = arith.cmpf olt, %14, %11 : f64
    %cst_3 = arith.constant 0xFFF8000000000000 : f64
    %cst_4 = arith.constant -0.000000e+00 : f64
    %16 = arith.select %15, %cst_3, %cst_4 : f64
    %17 = arith.minnumf %16, %7 : f64
    %18 = arith.truncf %17 : f64 to bf16
    %19 = call @e6() : () -> f64
    %20 = call @e6() : () -> f64
    %21 = arith.divf %20, %19 : f64
    %cst_5 = arith.constant 4.940660e-324 : f64
    %22 = arith.negf %cst_5 fastmath<nnan,ninf,nsz> : f64
    %cst_6 = arith.constant -1.000000e+00 : f64
    %23 = arith.negf %cst_6 : f64
    %cst_7 = arith.constant 2.400707219157187E-264 : f64
    %24 = arith.negf %cst_7 fastmath<nnan,ninf> : f64
    %cst_8 = arith.constant -1.000000e+00 : f64
    %25 = arith.negf %cst_8 : f64
    %cst_9 = arith.constant 2.0813716586142134E-100 : f64
    %26 = arith.negf %cst_9 fastmath<nnan,ninf> : f64
    return %26, %25, %24, %23, %22, %21 : f64, f64, f64, f64, f64, f64
  }
}
