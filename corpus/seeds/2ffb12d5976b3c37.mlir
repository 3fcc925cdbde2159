module {
  util.func public @f0(%arg0: f32, %arg1: i1) -> (f32, f32, f32) {
    %cst = arith.constant 1.270000e+02 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = arith.addf %cst, %cst_0 : f32
    %cst_1 = arith.constant 2.62575597E-8 : f32
    %1 = arith.maximumf %0, %cst_1 : f32
    %cst_2 = arith.constant -2.62575597E-8 : f32
    %2 = arith.maximumf %cst, %cst_2 : f32
    %3 = arith.cmpf true, %2, %1 : f32
    %cst_3 = arith.constant 1.000000e+00 : f32
    %4 = arith.select %3, %0, %cst_3 : f32
    %cst_4 = arith.constant 3.40282347E+38 : f32
    %cst_5 = arith.constant -0.000000e+00 : f32
    %5 = arith.mulf %cst_4, %cst_5 : f32
    %6 = arith.mulf %2, %4 : f32
    %7 = arith.subf %6, %5 : f32
    %true = arith.constant true
    %8 = arith.select %true, %1, %1 : f32
    %9 = arith.maximumf %7, %8 : f32
    %cst_6 = arith.constant 1.270000e+02 : f32
    %cst_7 = arith.constant 1.000000e+00 : f32
    %cst_8 = arith.constant 3.40282347E+38 : f32
    %10 = arith.minimumf %cst_7, %cst_8 : f32
    %cst_9 = arith.constant 1.17549435E-38 : f32
    %11 = arith.minimumf %10, %cst_9 : f32
    %cst_10 = arith.constant -1.000000e+00 : f32
    %12 = arith.subf %cst_10, %11 : f32
    %cst_11 = arith.constant 1.270000e+02 : f32
    %13 = arith.minnumf %cst_7, %cst_11 : f32
    %cst_12 = arith.constant -5.000000e-01 : f32
    %14 = arith.maxnumf %13, %cst_12 : f32
    %15 = arith.fptoui %14 : f32 to i16
    %16 = arith.uitofp %15 : i16 to f32
    %cst_13 = arith.constant 1.84467441E+19 : f32
    %cst_14 = arith.constant 2.500000e+00 : f32
    %17 = arith.mulf %cst_13, %cst_14 : f32
    %cst_15 = arith.constant 0.000000e+00 : f32
    %18 = arith.remf %cst_7, %cst_15 : f32
    %19 = arith.mulf %18, %17 : f32
    %20 = arith.subf %19, %16 : f32
    %cst_16 = arith.constant 2.500000e+00 : f32
    %21 = arith.minnumf %20, %cst_16 : f32
    %22 = arith.negf %21 : f32
    %cst_17 = arith.constant 1.000000e+00 : f32
    %23 = arith.cmpf oge, %22, %cst_17 : f32
    %cst_18 = arith.constant 0.000000e+00 : f32
    %24 = arith.select %23, %12, %cst_18 : f32
    util.return %24, %cst_6, %9 : f32, f32, f32
  }
}
