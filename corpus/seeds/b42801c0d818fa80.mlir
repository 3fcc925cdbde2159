module {
  func.func @f0(%arg0: f16, %arg1: f16) -> (f16, f16, f16, f16, i1) {
    %0 = arith.negf %arg1 : f16
    %cst = arith.constant -0.000000e+00 : f16
    %c1023_i32 = arith.constant 1023 : i32
    %c3_i32 = arith.constant 3 : i32
    %1 = arith.andi %c1023_i32, %c3_i32 : i32
    cf.switch %1 : i32, [
      default: ^bb2(%0 : f16),
      1: ^bb5(%arg1 : f16),
      2: ^bb4(%arg1 : f16),
      3: ^bb3(%cst : f16)
    ]
  ^bb1(%2: f16, %3: f16):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %cst_0 = arith.constant 1.000000e+00 : f16
    %cst_1 = arith.constant -6.550400e+04 : f16
    %4 = arith.mulf %cst_0, %cst_1 fastmath<reassoc,nsz> : f16
    %false = arith.constant false
    %false_2 = arith.constant false
    %5 = arith.cmpi ule, %false, %false_2 : i1
    cf.br ^bb7(%5, %4, %3, %2, %0 : i1, f16, f16, f16, f16)
  ^bb2(%6: f16):  // pred: ^bb0
    %7 = arith.mulf %0, %6 : f16
    %8 = arith.cmpf one, %cst, %cst : f16
    cf.cond_br %8, ^bb1(%7, %arg0 : f16, f16), ^bb6(%0, %arg0 : f16, f16)
  ^bb3(%9: f16):  // pred: ^bb0
    %10 = arith.mulf %arg1, %9 : f16
    %11 = arith.cmpf one, %0, %0 : f16
    cf.cond_br %11, ^bb1(%10, %arg0 : f16, f16), ^bb6(%arg1, %arg0 : f16, f16)
  ^bb4(%12: f16):  // pred: ^bb0
    %13 = arith.mulf %arg0, %12 : f16
    %14 = arith.cmpf one, %cst, %cst : f16
    cf.cond_br %14, ^bb1(%13, %cst : f16, f16), ^bb6(%arg0, %cst : f16, f16)
  ^bb5(%15: f16):  // pred: ^bb0
    %16 = arith.mulf %arg0, %15 : f16
    %17 = arith.cmpf one, %cst, %cst : f16
    cf.cond_br %17, ^bb1(%16, %arg0 : f16, f16), ^bb6(%arg0, %arg0 : f16, f16)
  ^bb6(%18: f16, %19: f16):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %cst_3 = arith.constant 1.000000e+00 : f16
    %cst_4 = arith.constant -6.550400e+04 : f16
    %20 = arith.mulf %cst_3, %cst_4 fastmath<reassoc,nsz> : f16
    %false_5 = arith.constant false
    %false_6 = arith.constant false
    %21 = arith.cmpi slt, %false_5, %false_6 : i1
    cf.br ^bb7(%21, %20, %19, %18, %arg0 : i1, f16, f16, f16, f16)
  ^bb7(%22: i1, %23: f16, %24: f16, %25: f16, %26: f16):  // 2 preds: ^bb1, ^bb6
    return %26, %25, %24, %23, %22 : f16, f16, f16, f16, i1
  }
}
