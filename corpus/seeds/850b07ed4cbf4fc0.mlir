module {
  func.func private @f1(%arg0: f64) {
    return
  }
  func.func private @f2(%arg0: f64, %arg1: f64) -> f64 {
    %0 = arith.truncf %arg1 : f64 to f16
    %1 = arith.truncf %arg0 downward : f64 to f16
    %2 = arith.extf %1 : f16 to f64
    return %2 : f64
  }
  func.func private @f3(%arg0: f64, %arg1: f64) -> f64 {
    return %arg1 : f64
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64, i64, f64) {
    %0 = arith.minnumf %arg1, %arg2 : f64
    %1 = arith.addf %0, %arg0 : f64
    %2 = arith.mulf %1, %arg1 : f64
    %c3_i8 = arith.constant 3 : i8
    %true = arith.constant true
    %3 = arith.andi %arg3, %true : i1
    %c8795622888365275677_i64 = arith.constant 8795622888365275677 : i64
    %f = func.constant @f2 : (f64, f64) -> f64
    %f_0 = func.constant @f2 : (f64, f64) -> f64
    cf.switch %3 : i1, [
      default: ^bb2(%c3_i8 : i8),
      1: ^bb3(%c3_i8, %2 : i8, f64),
      0: ^bb3(%c3_i8, %1 : i8, f64)
    ]
  ^bb1(%4: i8):  // pred: ^bb1
    %5 = arith.fptoui %2 : f64 to i64
    %6 = arith.subf %2, %arg0 : f64
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi ugt, %4, %c0_i8 : i8
    %8 = arith.andi %7, %arg3 : i1
    %f_1 = func.constant @f2 : (f64, f64) -> f64
    %f_2 = func.constant @f2 : (f64, f64) -> f64
    %c-1_i8 = arith.constant -1 : i8
    %9 = arith.addi %4, %c-1_i8 : i8
    cf.cond_br %8, ^bb1(%9 : i8), ^bb10(%6, %5, %arg2, %0, %f_1, %f_2 : f64, i64, f64, f64, (f64, f64) -> f64, (f64, f64) -> f64)
  ^bb2(%10: i8):  // pred: ^bb0
    %c-511_i64 = arith.constant -511 : i64
    %cst = arith.constant 0.000000e+00 : f64
    util.return %2, %2, %c-511_i64, %cst : f64, f64, i64, f64
  ^bb3(%11: i8, %12: f64):  // 3 preds: ^bb0, ^bb0, ^bb4
    %13 = arith.mulf %12, %arg2 fastmath<nsz> : f64
    %c0_i8_3 = arith.constant 0 : i8
    %14 = arith.cmpi sgt, %11, %c0_i8_3 : i8
    %15 = arith.cmpf false, %13, %2 : f64
    %16 = arith.andi %14, %15 : i1
    %c0_i64 = arith.constant 0 : i64
    %f_4 = func.constant @f2 : (f64, f64) -> f64
    %f_5 = func.constant @f2 : (f64, f64) -> f64
    %c1_i8 = arith.constant 1 : i8
    %17 = arith.subi %11, %c1_i8 : i8
    cf.cond_br %16, ^bb4(%17, %13 : i8, f64), ^bb10(%arg2, %c0_i64, %2, %arg2, %f_4, %f_5 : f64, i64, f64, f64, (f64, f64) -> f64, (f64, f64) -> f64)
  ^bb4(%18: i8, %19: f64):  // 2 preds: ^bb3, ^bb8
    %20 = arith.cmpf ord, %arg1, %arg2 : f64
    %21:2 = scf.if %20 -> (f64, f64) {
      %49 = arith.negf %12 : f64
      scf.yield %49, %49 : f64, f64
    } else {
      %cst_23 = arith.constant 1.500000e+00 : f64
      scf.yield %cst_23, %0 : f64, f64
    }
    %c3_i8_6 = arith.constant 3 : i8
    %22 = arith.andi %11, %c3_i8_6 : i8
    %23 = arith.addf %21#1, %21#0 : f64
    %cst_7 = arith.constant 0.000000e+00 : f64
    %cst_8 = arith.constant 0x435D4AE664A040DE : f64
    %c1_i64 = arith.constant 1 : i64
    %f_9 = func.constant @f2 : (f64, f64) -> f64
    %f_10 = func.constant @f2 : (f64, f64) -> f64
    cf.switch %22 : i8, [
      default: ^bb5(%18, %cst_7 : i8, f64),
      8: ^bb10(%cst_8, %c1_i64, %arg1, %12, %f_9, %f_10 : f64, i64, f64, f64, (f64, f64) -> f64, (f64, f64) -> f64),
      1: ^bb3(%18, %23 : i8, f64)
    ]
  ^bb5(%24: i8, %25: f64):  // pred: ^bb4
    %26 = arith.cmpf ugt, %23, %2 : f64
    %f_11 = func.constant @f2 : (f64, f64) -> f64
    %f_12 = func.constant @f2 : (f64, f64) -> f64
    cf.cond_br %26, ^bb6, ^bb8(%f_11, %f_12, %13, %2 : (f64, f64) -> f64, (f64, f64) -> f64, f64, f64)
  ^bb6:  // pred: ^bb5
    %f_13 = func.constant @f2 : (f64, f64) -> f64
    %f_14 = func.constant @f3 : (f64, f64) -> f64
    %cst_15 = arith.constant -65536.000000000015 : f64
    %cst_16 = arith.constant 1.000000e+00 : f64
    cf.cond_br %arg3, ^bb7, ^bb8(%f_13, %f_14, %cst_15, %cst_16 : (f64, f64) -> f64, (f64, f64) -> f64, f64, f64)
  ^bb7:  // pred: ^bb6
    %cst_17 = arith.constant 0x7FF8000000000045 : f64
    cf.cond_br %arg3, ^bb8(%f_14, %f_13, %cst_17, %arg2 : (f64, f64) -> f64, (f64, f64) -> f64, f64, f64), ^bb8(%f_14, %f_13, %0, %13 : (f64, f64) -> f64, (f64, f64) -> f64, f64, f64)
  ^bb8(%27: (f64, f64) -> f64, %28: (f64, f64) -> f64, %29: f64, %30: f64):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb7
    %c0_i8_18 = arith.constant 0 : i8
    %31 = arith.cmpi ne, %24, %c0_i8_18 : i8
    %32 = arith.addf %30, %29 : f64
    %33 = arith.addf %32, %25 : f64
    %34 = arith.addf %33, %19 : f64
    %c-1_i8_19 = arith.constant -1 : i8
    %35 = arith.addi %24, %c-1_i8_19 : i8
    cf.cond_br %31, ^bb4(%35, %34 : i8, f64), ^bb9(%24, %0 : i8, f64)
  ^bb9(%36: i8, %37: f64):  // 2 preds: ^bb8, ^bb9
    %38 = arith.negf %37 : f64
    %c0_i8_20 = arith.constant 0 : i8
    %39 = arith.cmpi ugt, %36, %c0_i8_20 : i8
    %c2_i64 = arith.constant 2 : i64
    %c-1_i8_21 = arith.constant -1 : i8
    %40 = arith.addi %36, %c-1_i8_21 : i8
    cf.cond_br %39, ^bb9(%40, %38 : i8, f64), ^bb10(%38, %c2_i64, %38, %34, %28, %27 : f64, i64, f64, f64, (f64, f64) -> f64, (f64, f64) -> f64)
  ^bb10(%41: f64, %42: i64, %43: f64, %44: f64, %45: (f64, f64) -> f64, %46: (f64, f64) -> f64):  // 4 preds: ^bb1, ^bb3, ^bb4, ^bb9
    %cst_22 = arith.constant 2.3460656587946799E+137 : f64
    %47 = func.call_indirect %45(%1, %cst_22) : (f64, f64) -> f64
    %48 = func.call_indirect %46(%47, %43) : (f64, f64) -> f64
    util.return %48, %44, %42, %41 : f64, f64, i64, f64
  }
  util.func public @f4(%arg0: f64, %arg1: i1) -> f64 {
    %0 = func.call @f3(%arg0, %arg0) : (f64, f64) -> f64
    util.return %0 : f64
  }
}
