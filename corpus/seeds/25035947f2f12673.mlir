module {
  func.func private @f1(%arg0: f64) {
    return
  }
  func.func private @f2(%arg0: f64) -> i1 {
    %cst = arith.constant -1.000000e+00 : f64
    %0 = arith.cmpf oge, %arg0, %cst : f64
    %false = arith.constant false
    cf.cond_br %0, ^bb4(%false : i1), ^bb1
  ^bb1:  // pred: ^bb0
    %1 = arith.cmpf uge, %arg0, %arg0 : f64
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %cst_0 = arith.constant 0xFFF8000000000000 : f64
    %2 = arith.cmpf ole, %arg0, %cst_0 : f64
    %3 = arith.cmpf uge, %arg0, %arg0 : f64
    cf.cond_br %3, ^bb4(%2 : i1), ^bb4(%2 : i1)
  ^bb3:  // pred: ^bb1
    %cst_1 = arith.constant 0xFFF8000000000000 : f64
    %4 = arith.cmpf ole, %arg0, %cst_1 : f64
    %5 = arith.cmpf uge, %arg0, %arg0 : f64
    cf.cond_br %5, ^bb4(%4 : i1), ^bb4(%4 : i1)
  ^bb4(%6: i1):  // 5 preds: ^bb0, ^bb2, ^bb2, ^bb3, ^bb3
    return %6 : i1
  }
  func.func private @e3(i1)
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, bf16) {
    %0 = arith.minnumf %arg1, %arg2 : f64
    %1 = arith.addf %0, %arg0 : f64
    %2 = func.call @f2(%1) : (f64) -> i1
    %cst = arith.constant -1.000000e+00 : bf16
    cf.switch %2 : i1, [
      default: ^bb1,
      0: ^bb7(%cst, %0 : bf16, f64)
    ]
  ^bb1:  // pred: ^bb0
    func.call @e3(%arg3) : (i1) -> ()
    cf.switch %arg3 : i1, [
      default: ^bb2]
  ^bb2:  // pred: ^bb1
    %3 = arith.select %2, %2, %arg3 : i1
    cf.br ^bb3(%3, %arg1 : i1, f64)
  ^bb3(%4: i1, %5: f64):  // pred: ^bb2
    cf.switch %4 : i1, [
      default: ^bb4(%5 : f64)]
  ^bb4(%6: f64):  // pred: ^bb3
    %7 = arith.truncf %6 toward_zero : f64 to bf16
    %cst_0 = arith.constant -1.270000e+02 : bf16
    %8 = arith.select %4, %7, %cst_0 : bf16
    %9 = arith.truncf %arg2 : f64 to bf16
    %10 = arith.extf %9 : bf16 to f64
    %11 = arith.cmpf true, %arg0, %5 : f64
    cf.cond_br %11, ^bb5, ^bb6(%7, %10 : bf16, f64)
  ^bb5:  // pred: ^bb4
    %12 = arith.subf %8, %7 : bf16
    cf.br ^bb6(%12, %1 : bf16, f64)
  ^bb6(%13: bf16, %14: f64):  // 2 preds: ^bb4, ^bb5
    %15 = arith.cmpf ord, %14, %0 : f64
    cf.cond_br %15, ^bb7(%13, %6 : bf16, f64), ^bb7(%7, %6 : bf16, f64)
  ^bb7(%16: bf16, %17: f64):  // 3 preds: ^bb0, ^bb6, ^bb6
    util.return %17, %16 : f64, bf16
  }
  func.func private @f6(%arg0: f64) -> f64 attributes {no_inline} {
    %true = arith.constant true
    %true_0 = arith.constant true
    %0 = arith.andi %true, %true_0 : i1
    %cst = arith.constant 0.000000e+00 : f64
    %cst_1 = arith.constant 2.2250738585072014E-308 : f64
    %c42_i64 = arith.constant 42 : i64
    cf.switch %0 : i1, [
      default: ^bb1(%arg0 : f64),
      0: ^bb4(%arg0, %arg0, %cst, %cst_1, %c42_i64 : f64, f64, f64, f64, i64),
      1: ^bb2(%arg0 : f64)
    ]
  ^bb1(%1: f64):  // pred: ^bb0
    %2 = arith.subf %1, %arg0 fastmath<ninf,nsz> : f64
    cf.br ^bb3(%2 : f64)
  ^bb2(%3: f64):  // pred: ^bb0
    %4 = arith.subf %3, %arg0 fastmath<ninf,nsz> : f64
    cf.br ^bb3(%4 : f64)
  ^bb3(%5: f64):  // 2 preds: ^bb1, ^bb2
    %6 = arith.subf %arg0, %5 : f64
    %7 = arith.bitcast %6 : f64 to i64
    %8 = arith.cmpf true, %arg0, %arg0 : f64
    %cst_2 = arith.constant -0.000000e+00 : f64
    %9 = arith.select %8, %arg0, %cst_2 : f64
    %10 = arith.divf %6, %9 : f64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c3_i64 = arith.constant 3 : i64
    %11 = arith.cmpi eq, %c-9223372036854775808_i64, %c3_i64 : i64
    %cst_3 = arith.constant 0.000000e+00 : f64
    %cst_4 = arith.constant 1.7309545722208125E-35 : f64
    %12 = arith.divf %cst_3, %cst_4 : f64
    %cst_5 = arith.constant 1.270000e+02 : f64
    %cst_6 = arith.constant 0xFFF4000000000000 : f64
    %13 = arith.divf %cst_5, %cst_6 : f64
    %cst_7 = arith.constant 128.00000000000003 : f64
    %cst_8 = arith.constant 4.940660e-324 : f64
    %14 = arith.divf %10, %cst_8 : f64
    %cst_9 = arith.constant 0.000000e+00 : f64
    %cst_10 = arith.constant 0.000000e+00 : f64
    %15 = arith.divf %cst_9, %cst_10 : f64
    %cst_11 = arith.constant -4.940660e-324 : f64
    %16 = arith.divf %15, %cst_11 : f64
    cf.br ^bb4(%16, %14, %13, %12, %7 : f64, f64, f64, f64, i64)
  ^bb4(%17: f64, %18: f64, %19: f64, %20: f64, %21: i64):  // 2 preds: ^bb0, ^bb3
    %22 = arith.addf %20, %19 : f64
    %23 = arith.addf %22, %18 : f64
    return %23 : f64
  }
  util.func public @f4(%arg0: i1) -> (f64, bf16) attributes {inlining_policy = #util.inline.never} {
    %true = arith.constant true
    cf.assert %true, "a5"
    func.call @e3(%arg0) : (i1) -> ()
    %cst = arith.constant -1.000000e+00 : f64
    %cst_0 = arith.constant -1.6783376320954677E+186 : f64
    %cst_1 = arith.constant 0.000000e+00 : f64
    %0 = arith.cmpf uno, %cst, %cst_1 : f64
    %cst_2 = arith.constant 0xFFF8000000000000 : f64
    %1 = arith.subf %cst, %cst_2 fastmath<nnan,ninf> : f64
    %2 = arith.truncf %cst : f64 to bf16
    %3 = arith.subf %cst, %1 : f64
    %f = func.constant @f6 : (f64) -> f64
    cf.switch %0 : i1, [
      default: ^bb2,
      0: ^bb4(%cst, %f : f64, (f64) -> f64),
      1: ^bb1(%cst : f64)
    ]
  ^bb1(%4: f64):  // pred: ^bb0
    %f_3 = func.constant @f6 : (f64) -> f64
    cf.br ^bb3(%4, %f_3 : f64, (f64) -> f64)
  ^bb2:  // pred: ^bb0
    %f_4 = func.constant @f6 : (f64) -> f64
    %5 = arith.cmpf oeq, %cst, %cst : f64
    %cst_5 = arith.constant 0xFFF0000000000000 : f64
    cf.cond_br %5, ^bb3(%cst_5, %f_4 : f64, (f64) -> f64), ^bb4(%cst, %f_4 : f64, (f64) -> f64)
  ^bb3(%6: f64, %7: (f64) -> f64):  // 2 preds: ^bb1, ^bb2
    %8 = arith.mulf %6, %cst : f64
    cf.br ^bb4(%8, %7 : f64, (f64) -> f64)
  ^bb4(%9: f64, %10: (f64) -> f64):  // 3 preds: ^bb0, ^bb2, ^bb3
    %11 = func.call_indirect %10(%9) : (f64) -> f64
    util.return %11, %2 : f64, bf16
  }
}
