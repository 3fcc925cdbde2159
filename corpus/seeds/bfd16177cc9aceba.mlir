module {
  func.func @f0(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: i1) -> f32 {
    cf.br ^bb1(%arg1 : f32)
  ^bb1(%0: f32):  // pred: ^bb0
    %cst = arith.constant 0.000000e+00 : f32
    %1 = arith.maximumf %arg2, %cst : f32
    cf.br ^bb2(%1, %0 : f32, f32)
  ^bb2(%2: f32, %3: f32):  // pred: ^bb1
    %cst_0 = arith.constant 0x7F800000 : f32
    %4 = arith.mulf %2, %cst_0 : f32
    %5 = arith.mulf %4, %3 fastmath<ninf> : f32
    %cst_1 = arith.constant -1.000000e+00 : f32
    cf.br ^bb3(%5, %cst_1 : f32, f32)
  ^bb3(%6: f32, %7: f32):  // pred: ^bb2
    %8 = arith.maxnumf %arg0, %7 : f32
    %9 = arith.subf %8, %arg2 : f32
    %true = arith.constant true
    %10 = arith.andi %arg3, %true : i1
    %cst_2 = arith.constant -1.401300e-45 : f32
    cf.switch %10 : i1, [
      default: ^bb6(%arg0, %cst_2 : f32, f32),
      1: ^bb5(%arg1 : f32),
      0: ^bb4
    ]
  ^bb4:  // pred: ^bb3
    cf.br ^bb12(%arg1 : f32)
  ^bb5(%11: f32):  // pred: ^bb3
    cf.switch %arg3 : i1, [
      default: ^bb12(%11 : f32),
      1: ^bb6(%11, %9 : f32, f32),
      0: ^bb6(%11, %6 : f32, f32)
    ]
  ^bb6(%12: f32, %13: f32):  // 3 preds: ^bb3, ^bb5, ^bb5
    %cst_3 = arith.constant 1.000000e+00 : f32
    %cst_4 = arith.constant -1.000000e+00 : f32
    %14 = arith.remf %cst_3, %cst_4 : f32
    %15 = arith.negf %14 : f32
    %cst_5 = arith.constant 2.44473719E+20 : f32
    cf.cond_br %arg3, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    cf.br ^bb9
  ^bb8:  // pred: ^bb6
    cf.br ^bb9
  ^bb9:  // 2 preds: ^bb7, ^bb8
    %c1_i8 = arith.constant 1 : i8
    cf.br ^bb10(%c1_i8, %arg0 : i8, f32)
  ^bb10(%16: i8, %17: f32):  // 2 preds: ^bb9, ^bb10
    %18 = arith.addf %cst_5, %12 : f32
    %19 = arith.addf %15, %18 : f32
    %20 = arith.addf %17, %19 : f32
    %c0_i8 = arith.constant 0 : i8
    %21 = arith.cmpi sgt, %16, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %22 = arith.addi %16, %c-1_i8 : i8
    cf.cond_br %21, ^bb10(%22, %20 : i8, f32), ^bb11
  ^bb11:  // pred: ^bb10
    cf.br ^bb12(%13 : f32)
  ^bb12(%23: f32):  // 3 preds: ^bb4, ^bb5, ^bb11
    return %23 : f32
  }
}
