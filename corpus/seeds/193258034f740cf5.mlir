module {
  util.func public @f0(%arg0: f32) -> (i32, i32, f32, f32, f32, f32) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = arith.mulf %cst, %cst_0 : f32
    %cst_1 = arith.constant -0.000000e+00 : f32
    %1 = arith.mulf %0, %cst_1 : f32
    %cst_2 = arith.constant 0.000000e+00 : f32
    %cst_3 = arith.constant 0.000000e+00 : f32
    %2 = arith.subf %cst_2, %cst_3 : f32
    %cst_4 = arith.constant 3.000000e+00 : f32
    %3 = arith.subf %2, %cst_4 : f32
    %4 = arith.bitcast %3 : f32 to i32
    %5 = arith.bitcast %4 : i32 to f32
    %6 = arith.subf %5, %3 : f32
    %7 = arith.extf %6 : f32 to f64
    %8 = arith.truncf %7 fastmath<nnan> : f64 to f32
    %9 = arith.minnumf %3, %8 : f32
    %10 = arith.subf %9, %9 fastmath<nnan,ninf,nsz> : f32
    %11 = arith.cmpf olt, %2, %3 : f32
    %12 = arith.sitofp %11 : i1 to f32
    %13 = arith.subf %12, %10 : f32
    %cst_5 = arith.constant 1.270000e+02 : f32
    %14 = arith.minnumf %3, %cst_5 : f32
    %cst_6 = arith.constant -5.000000e-01 : f32
    %15 = arith.maxnumf %14, %cst_6 : f32
    %16 = arith.fptoui %15 : f32 to i32
    %17 = arith.bitcast %16 : i32 to f32
    %cst_7 = arith.constant 0.000000e+00 : f32
    %cst_8 = arith.constant 1.000000e+00 : f32
    %cst_9 = arith.constant 0.000000e+00 : f32
    %cst_10 = arith.constant -0.000000e+00 : f32
    %cst_11 = arith.constant 0.000000e+00 : f32
    %cst_12 = arith.constant -0.000000e+00 : f32
    %cst_13 = arith.constant 0x7FC00000 : f32
    %18 = arith.bitcast %cst_13 : f32 to i32
    %cst_14 = arith.constant 0x7FC00002 : f32
    %19 = arith.bitcast %cst_14 : f32 to i32
    %20 = arith.addf %cst_12, %cst_8 : f32
    %21 = arith.addf %20, %cst_7 : f32
    %22 = arith.addf %cst_9, %13 : f32
    %23 = arith.addf %21, %17 : f32
    %24 = arith.addf %23, %1 : f32
    util.return %19, %18, %24, %cst_11, %cst_10, %22 : i32, i32, f32, f32, f32, f32
  }
}
