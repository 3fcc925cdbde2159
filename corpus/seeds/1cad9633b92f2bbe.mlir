module {
  func.func @f3(%arg0: f64, %arg1: i1) -> (f64, bf16) {
    %cst = arith.constant 0x7FF8000000000000 : f64
    %0 = arith.select %arg1, %arg0, %cst : f64
    %1 = arith.truncf %0 fastmath<ninf> : f64 to bf16
    %2 = call @f2(%arg0) : (f64) -> f64
    %3 = arith.maxsi %arg1, %arg1 : i1
    %4 = arith.cmpi sge, %3, %arg1 : i1
    cf.assert %4, "a4"
    %true = arith.constant true
    %5 = arith.andi %arg1, %true : i1
    cf.switch %5 : i1, [
      default: ^bb1(%2 : f64)]
  ^bb1(%6: f64):  // pred: ^bb0
    %7 = arith.truncf %6 to_nearest_even : f64 to f16
    %8 = arith.extf %7 fastmath<nnan,ninf> : f16 to f64
    %cst_0 = arith.constant -9.868160e-01 : f16
    %cst_1 = arith.constant -1.000000e+00 : f16
    %9 = arith.cmpf ogt, %cst_0, %cst_1 : f16
    cf.cond_br %9, ^bb2(%8 : f64), ^bb3(%arg0 : f64)
  ^bb2(%10: f64):  // pred: ^bb1
    %11 = arith.divf %2, %arg0 : f64
    %12 = arith.cmpf oge, %2, %11 : f64
    cf.switch %12 : i1, [
      default: ^bb4(%10 : f64),
      0: ^bb4(%11 : f64)
    ]
  ^bb3(%13: f64):  // pred: ^bb1
    %14 = arith.divf %arg0, %2 : f64
    %15 = arith.cmpf oge, %arg0, %14 : f64
    cf.switch %15 : i1, [
      default: ^bb4(%13 : f64),
      0: ^bb4(%14 : f64)
    ]
  ^bb4(%16: f64):  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    %17 = call @f2(%0) : (f64) -> f64
    %18 = util.optimization_barrier %17 : f64
    %19 = arith.select %arg1, %18, %16 : f64
    %c1_i8 = arith.constant 1 : i8
    %cst_2 = arith.constant 1.000000e+00 : f64
    cf.switch %arg1 : i1, [
      default: ^bb5(%c1_i8, %19 : i8, f64),
      0: ^bb13(%arg0 : f64),
      1: ^bb13(%arg0 : f64)
    ]
  ^bb5(%20: i8, %21: f64):  // 3 preds: ^bb4, ^bb11, ^bb12
    %c0_i8 = arith.constant 0 : i8
    %22 = arith.cmpi ne, %20, %c0_i8 : i8
    %23 = arith.andi %22, %arg1 : i1
    %c-1_i8 = arith.constant -1 : i8
    %24 = arith.addi %20, %c-1_i8 : i8
    cf.cond_br %23, ^bb6(%24 : i8), ^bb13(%17 : f64)
  ^bb6(%25: i8):  // pred: ^bb5
    %c2_i8 = arith.constant 2 : i8
    %26 = arith.andi %20, %c2_i8 : i8
    %cst_3 = arith.constant 0x7F80 : bf16
    %cst_4 = arith.constant 1.166310e-38 : bf16
    %27 = arith.cmpf ole, %cst_3, %cst_4 : bf16
    cf.cond_br %27, ^bb7(%26 : i8), ^bb8(%26 : i8)
  ^bb7(%28: i8):  // pred: ^bb6
    %29 = call @f2(%arg0) : (f64) -> f64
    %cst_5 = arith.constant 1.000000e+00 : bf16
    %cst_6 = arith.constant 2.000000e+00 : bf16
    %30 = arith.cmpf uge, %cst_5, %cst_6 : bf16
    cf.cond_br %30, ^bb10(%28, %29 : i8, f64), ^bb10(%28, %2 : i8, f64)
  ^bb8(%31: i8):  // pred: ^bb6
    %32 = call @f2(%2) : (f64) -> f64
    %cst_7 = arith.constant 1.000000e+00 : bf16
    %cst_8 = arith.constant 2.000000e+00 : bf16
    %33 = arith.cmpf uge, %cst_7, %cst_8 : bf16
    cf.cond_br %33, ^bb10(%31, %32 : i8, f64), ^bb10(%31, %17 : i8, f64)
  ^bb9(%34: i8):  // pred: ^bb10
    %35 = call @f2(%2) : (f64) -> f64
    %cst_9 = arith.constant 1.000000e+00 : bf16
    %cst_10 = arith.constant 2.000000e+00 : bf16
    %36 = arith.cmpf uge, %cst_9, %cst_10 : bf16
    cf.cond_br %36, ^bb10(%34, %35 : i8, f64), ^bb10(%34, %2 : i8, f64)
  ^bb10(%37: i8, %38: f64):  // 6 preds: ^bb7, ^bb7, ^bb8, ^bb8, ^bb9, ^bb9
    %39 = arith.sitofp %arg1 : i1 to f64
    %c0_i8_11 = arith.constant 0 : i8
    %40 = arith.cmpi sgt, %37, %c0_i8_11 : i8
    %c1_i8_12 = arith.constant 1 : i8
    %41 = arith.subi %37, %c1_i8_12 : i8
    cf.cond_br %40, ^bb9(%41 : i8), ^bb11(%39 : f64)
  ^bb11(%42: f64):  // pred: ^bb10
    %c3_i8 = arith.constant 3 : i8
    %43 = arith.andi %25, %c3_i8 : i8
    %44 = arith.addf %42, %38 : f64
    %45 = arith.addf %44, %21 : f64
    cf.switch %43 : i8, [
      default: ^bb12(%25, %45 : i8, f64),
      1: ^bb13(%45 : f64),
      0: ^bb5(%25, %45 : i8, f64),
      2: ^bb13(%0 : f64),
      3: ^bb13(%42 : f64)
    ]
  ^bb12(%46: i8, %47: f64):  // pred: ^bb11
    %48 = call @f2(%arg0) : (f64) -> f64
    %49 = arith.addf %48, %47 : f64
    cf.cond_br %arg1, ^bb13(%49 : f64), ^bb5(%46, %49 : i8, f64)
  ^bb13(%50: f64):  // 7 preds: ^bb4, ^bb4, ^bb5, ^bb11, ^bb11, ^bb11, ^bb12
    return %50, %1 : f64, bf16
  }
  func.func private @f1(%arg0: f64) {
    return
  }
  func.func private @f2(%arg0: f64) -> f64 {
    %0 = arith.cmpf une, %arg0, %arg0 : f64
    cf.cond_br %0, ^bb1, ^bb5(%arg0 : f64)
  ^bb1:  // pred: ^bb0
    %1 = arith.cmpf uno, %arg0, %arg0 : f64
    %cst = arith.constant -1.000000e+01 : f64
    %2 = arith.select %1, %arg0, %cst : f64
    %3 = arith.mulf %2, %cst : f64
    %cst_0 = arith.constant 0x7FF8000000000012 : f64
    %4 = arith.mulf %3, %cst_0 : f64
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb2,
      0: ^bb3,
      1: ^bb4
    ]
  ^bb2:  // pred: ^bb1
    %cst_1 = arith.constant 16777215.999999998 : f64
    %5 = arith.cmpf ueq, %cst_1, %4 : f64
    %6 = arith.select %5, %arg0, %3 : f64
    cf.br ^bb5(%6 : f64)
  ^bb3:  // pred: ^bb1
    %cst_2 = arith.constant 16777215.999999998 : f64
    %7 = arith.cmpf ueq, %cst_2, %4 : f64
    %8 = arith.select %7, %3, %arg0 : f64
    cf.br ^bb5(%8 : f64)
  ^bb4:  // pred: ^bb1
    %cst_3 = arith.constant 16777215.999999998 : f64
    %9 = arith.cmpf ueq, %cst_3, %4 : f64
    %10 = arith.select %9, %4, %4 : f64
    cf.br ^bb5(%10 : f64)
  ^bb5(%11: f64):  // 4 preds: ^bb0, ^bb2, ^bb3, ^bb4
    return %11 : f64
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> i1 {
    %0 = arith.minnumf %arg1, %arg2 : f64
    %1 = arith.addf %0, %arg0 : f64
    %2 = func.call @f2(%1) : (f64) -> f64
    %3 = arith.cmpf ueq, %2, %2 : f64
    %true = arith.constant true
    %4 = arith.select %3, %arg3, %true : i1
    %5 = func.call @f2(%arg0) : (f64) -> f64
    %6 = arith.truncf %arg1 : f64 to bf16
    %7 = arith.extf %6 : bf16 to f64
    %8 = arith.cmpf ule, %7, %arg2 : f64
    %false = arith.constant false
    %9 = arith.select %8, %4, %false : i1
    util.return %9 : i1
  }
}
