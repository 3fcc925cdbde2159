module {
  func.func @f4(%arg0: f64) -> (f64, f64, i1) {
    %0 = arith.cmpf ult, %arg0, %arg0 : f64
    %cst = arith.constant -1.000000e+00 : f64
    %1 = arith.select %0, %arg0, %cst : f64
    %2 = arith.subf %1, %arg0 : f64
    %3 = arith.mulf %2, %arg0 : f64
    %4 = arith.subf %3, %2 : f64
    %5 = arith.cmpf ole, %1, %4 fastmath<nsz> : f64
    %6 = arith.select %5, %3, %2 : f64
    %7 = arith.cmpf une, %arg0, %2 fastmath<ninf> : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %8 = arith.cmpf une, %3, %cst_0 : f64
    cf.cond_br %8, ^bb6, ^bb1
  ^bb1:  // pred: ^bb0
    %9 = arith.select %5, %7, %5 : i1
    cf.cond_br %5, ^bb6, ^bb2(%9 : i1)
  ^bb2(%10: i1):  // pred: ^bb1
    %11 = arith.bitcast %arg0 : f64 to i64
    %12 = arith.sitofp %11 : i64 to f64
    %c3_i64 = arith.constant 3 : i64
    %13 = arith.andi %11, %c3_i64 : i64
    cf.switch %13 : i64, [
      default: ^bb3,
      1: ^bb4
    ]
  ^bb3:  // pred: ^bb2
    %14 = arith.divf %2, %12 : f64
    %15 = arith.negf %14 : f64
    %16 = arith.cmpf olt, %6, %15 : f64
    %17 = arith.select %16, %1, %15 : f64
    cf.br ^bb5(%17 : f64)
  ^bb4:  // pred: ^bb2
    %18 = arith.divf %1, %3 : f64
    %19 = arith.negf %18 : f64
    %20 = arith.cmpf olt, %4, %19 : f64
    %21 = arith.select %20, %1, %19 : f64
    cf.br ^bb5(%21 : f64)
  ^bb5(%22: f64):  // 2 preds: ^bb3, ^bb4
    %23 = arith.select %5, %1, %4 : f64
    return %23, %22, %10 : f64, f64, i1
  ^bb6:  // 2 preds: ^bb0, ^bb1
    return %6, %arg0, %5 : f64, f64, i1
  }
  util.func private @f3(%arg0: f64, %arg1: i1, %arg2: f16) -> (i64, f16, f64, f64, f64) {
    cf.cond_br %arg1, ^bb1, ^bb3(%arg0 : f64)
  ^bb1:  // pred: ^bb0
    %cst = arith.constant 1.000000e+00 : f16
    %0 = arith.minimumf %arg2, %cst : f16
    %cst_0 = arith.constant 2.482420e+00 : f16
    %1 = arith.minimumf %0, %cst_0 : f16
    cf.br ^bb2(%arg0 : f64)
  ^bb2(%2: f64):  // pred: ^bb1
    %3 = arith.fptoui %2 : f64 to i64
    util.return %3, %1, %arg0, %arg0, %arg0 : i64, f16, f64, f64, f64
  ^bb3(%4: f64):  // pred: ^bb0
    %5 = arith.addf %4, %arg0 : f64
    %6 = arith.addf %4, %arg0 : f64
    %7 = arith.addf %4, %arg0 : f64
    %cst_1 = arith.constant 0x7E74 : f16
    %8 = arith.addf %arg2, %cst_1 : f16
    %cst_2 = arith.constant -255.99999999999997 : f64
    %cst_3 = arith.constant 0x7FF0000000000000 : f64
    %9 = arith.addf %cst_2, %cst_3 : f64
    %cst_4 = arith.constant -6.6967767135010704E+132 : f64
    %cst_5 = arith.constant 5.000000e-01 : f64
    %10 = arith.addf %cst_4, %cst_5 fastmath<nnan> : f64
    %cst_6 = arith.constant -2.2250738585072014E-308 : f64
    %11 = arith.addf %10, %cst_6 fastmath<nnan> : f64
    cf.switch %arg1 : i1, [
      default: ^bb4(%9 : f64),
      0: ^bb6,
      1: ^bb6
    ]
  ^bb4(%12: f64):  // pred: ^bb3
    %13 = arith.cmpf ueq, %12, %5 : f64
    cf.cond_br %13, ^bb7, ^bb6
  ^bb5:  // no predecessors
    %cst_7 = arith.constant 0.000000e+00 : f64
    %14 = arith.truncf %cst_7 upward : f64 to bf16
    cf.switch %arg1 : i1, [
      default: ^bb7,
      0: ^bb6
    ]
  ^bb6:  // 4 preds: ^bb3, ^bb3, ^bb4, ^bb5
    cf.br ^bb7
  ^bb7:  // 3 preds: ^bb4, ^bb5, ^bb6
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    util.return %c-9223372036854775808_i64, %8, %11, %7, %6 : i64, f16, f64, f64, f64
  }
  util.func private @f2(%arg0: i1, %arg1: f64) {
    %cst = arith.constant -1.000000e+00 : f64
    %0 = arith.cmpf une, %arg1, %cst : f64
    cf.cond_br %0, ^bb3, ^bb1
  ^bb1:  // pred: ^bb0
    %cst_0 = arith.constant 1.000000e+00 : f64
    %1 = arith.mulf %arg1, %cst_0 : f64
    %2 = arith.cmpf ule, %1, %arg1 : f64
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = arith.cmpf ogt, %arg1, %1 : f64
    cf.cond_br %3, ^bb3, ^bb3
  ^bb3:  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb2
    util.return
  }
  func.func private @f1(%arg0: f64) {
    return
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64, f64, f16, i64) {
    %0 = arith.subf %arg2, %arg1 : f64
    %1 = arith.truncf %0 : f64 to f16
    %2 = arith.extf %1 : f16 to f64
    %3 = arith.minimumf %2, %arg0 fastmath<nsz> : f64
    %4 = arith.mulf %arg1, %3 : f64
    %cst = arith.constant 0x7E00 : f16
    %5 = arith.cmpf ule, %1, %cst : f16
    util.call @f2(%5, %4) : (i1, f64) -> ()
    %6:5 = util.call @f3(%2, %arg3, %1) : (f64, i1, f16) -> (i64, f16, f64, f64, f64)
    util.return %6#4, %6#3, %6#2, %6#1, %6#0 : f64, f64, f64, f16, i64
  }
}
