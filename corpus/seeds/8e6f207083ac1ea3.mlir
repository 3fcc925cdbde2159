module {
  func.func private @f1(%arg0: f64) {
    return
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, i64, f64, bf16, f64, f64, f64) {
    %0 = arith.minnumf %arg2, %arg1 : f64
    %cst = arith.constant -1.000000e+00 : f64
    %1 = arith.truncf %cst : f64 to f16
    %2 = arith.extf %1 : f16 to f64
    %3 = arith.truncf %2 downward : f64 to bf16
    %4 = arith.extf %3 : bf16 to f64
    %5 = arith.subf %0, %0 : f64
    %cst_0 = arith.constant -0.000000e+00 : bf16
    %6 = arith.cmpf oge, %3, %cst_0 fastmath<nsz> : bf16
    %7 = arith.select %arg3, %6, %arg3 : i1
    %8 = arith.subf %arg0, %2 : f64
    %9 = arith.select %7, %8, %0 : f64
    %10 = arith.truncf %9 : f64 to bf16
    %11 = arith.bitcast %10 : bf16 to f16
    %12 = arith.truncf %arg1 : f64 to f16
    %13 = arith.extf %12 : f16 to f64
    %14 = arith.divf %13, %0 fastmath<nnan> : f64
    %15 = arith.truncf %arg2 to_nearest_even : f64 to f16
    %16 = arith.extf %15 : f16 to f64
    %17 = arith.subf %16, %14 : f64
    %18 = arith.divf %17, %14 fastmath<nnan> : f64
    %19 = arith.minnumf %18, %0 : f64
    %20 = arith.truncf %2 upward : f64 to f16
    %21 = arith.select %6, %20, %12 : f16
    %22 = arith.truncf %19 upward : f64 to f16
    %23 = arith.extf %22 : f16 to f64
    %24 = arith.addf %23, %13 fastmath<nnan,ninf> : f64
    %25 = arith.minnumf %24, %19 : f64
    %26 = arith.addf %25, %0 : f64
    %27 = arith.minimumf %13, %26 : f64
    %c3_i8 = arith.constant 3 : i8
    %cst_1 = arith.constant -0.000000e+00 : f64
    cf.br ^bb1(%c3_i8, %cst_1 : i8, f64)
  ^bb1(%28: i8, %29: f64):  // 2 preds: ^bb0, ^bb1
    %30 = arith.truncf %arg1 to_nearest_away : f64 to bf16
    %c0_i8 = arith.constant 0 : i8
    %31 = arith.cmpi ugt, %28, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %32 = arith.addi %28, %c-1_i8 : i8
    cf.cond_br %31, ^bb1(%32, %29 : i8, f64), ^bb2(%28 : i8)
  ^bb2(%33: i8):  // pred: ^bb1
    %34 = arith.bitcast %0 : f64 to i64
    cf.br ^bb3(%arg2 : f64)
  ^bb3(%35: f64):  // pred: ^bb2
    util.return %35, %34, %29, %30, %29, %27, %26 : f64, i64, f64, bf16, f64, f64, f64
  }
  func.func private @f3() -> f64 {
    %cst = arith.constant 1.7976931348623157E+308 : f64
    %0 = arith.truncf %cst upward fastmath<ninf> : f64 to bf16
    %1 = arith.extf %0 : bf16 to f64
    %cst_0 = arith.constant 1.270000e+02 : f64
    return %cst_0 : f64
  }
  func.func private @f4() -> f64 {
    %cst = arith.constant 1.000000e-01 : f64
    %cst_0 = arith.constant -0.000000e+00 : f64
    %0 = arith.cmpf oge, %cst, %cst_0 : f64
    %1 = arith.select %0, %cst_0, %cst : f64
    return %1 : f64
  }
  util.func private @e5(%arg0: f64, %arg1: f64)
  util.func public @f2(%arg0: f64, %arg1: f64, %arg2: i1) -> (f64, f64, f64) {
    %0 = arith.select %arg2, %arg1, %arg0 : f64
    %cst = arith.constant 0.000000e+00 : f64
    cf.switch %arg2 : i1, [
      default: ^bb1,
      1: ^bb2,
      0: ^bb4(%arg1 : f64)
    ]
  ^bb1:  // pred: ^bb0
    util.return %arg1, %0, %arg0 : f64, f64, f64
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    %1 = arith.cmpf ugt, %arg1, %0 : f64
    %2 = arith.select %1, %arg0, %0 : f64
    cf.br ^bb4(%2 : f64)
  ^bb4(%3: f64):  // 2 preds: ^bb0, ^bb3
    %f = func.constant @f3 : () -> f64
    %f_0 = func.constant @f4 : () -> f64
    %4 = arith.select %arg2, %f, %f_0 : () -> f64
    util.call @e5(%3, %0) : (f64, f64) -> ()
    %cst_1 = arith.constant 1.000000e+00 : f64
    %5 = arith.minimumf %3, %cst_1 fastmath<nnan> : f64
    %6 = func.call @f3() : () -> f64
    %true = arith.constant true
    %7 = arith.ori %arg2, %true : i1
    %false = arith.constant false
    %8 = arith.cmpi ne, %7, %false : i1
    cf.assert %8, "a6"
    %9 = func.call_indirect %4() : () -> f64
    util.return %9, %6, %5 : f64, f64, f64
  }
}
