module {
  util.func public @f0(%arg0: f32, %arg1: i1) -> (i32, f32, f32) {
    %cst = arith.constant 1.270000e+02 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = arith.addf %cst, %cst_0 : f32
    %cst_1 = arith.constant 2.62575597E-8 : f32
    %1 = arith.maximumf %0, %cst_1 : f32
    %2 = arith.mulf %1, %cst : f32
    %cst_2 = arith.constant -5.000000e-01 : f32
    %3 = arith.mulf %2, %cst_2 : f32
    %cst_3 = arith.constant -0.000000e+00 : f32
    %4 = arith.bitcast %cst_3 : f32 to i32
    %5 = arith.sitofp %4 : i32 to f32
    %6 = arith.mulf %5, %3 : f32
    %cst_4 = arith.constant 0.000000e+00 : f32
    %7 = arith.subf %6, %cst_4 : f32
    %8 = arith.maxnumf %7, %2 : f32
    %9 = arith.minnumf %cst, %8 : f32
    %cst_5 = arith.constant 0x7F800000 : f32
    %10 = arith.minnumf %9, %cst_5 : f32
    %cst_6 = arith.constant -2.000000e+00 : f32
    %cst_7 = arith.constant -2.58150963E+33 : f32
    %11 = arith.minnumf %cst_6, %cst_7 : f32
    %cst_8 = arith.constant 1.000000e-01 : f32
    %12 = arith.minnumf %11, %cst_8 : f32
    %13 = arith.negf %12 : f32
    %14 = arith.bitcast %13 : f32 to i32
    %cst_9 = arith.constant 0x7F800000 : f32
    %15 = arith.minnumf %cst_9, %13 : f32
    %cst_10 = arith.constant 1.000000e+00 : f32
    %cst_11 = arith.constant -1.000000e+00 : f32
    %16 = arith.mulf %cst_10, %cst_11 : f32
    %17 = arith.divf %16, %15 : f32
    %18 = arith.minnumf %17, %12 : f32
    %19 = arith.mulf %18, %13 : f32
    %20 = arith.mulf %19, %cst_6 fastmath<nsz> : f32
    %21 = arith.subf %20, %18 : f32
    util.return %14, %21, %10 : i32, f32, f32
  }
}
