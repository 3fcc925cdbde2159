module {
  util.func private @f3(%arg0: f64, %arg1: f64, %arg2: f64) -> (f64, f64, f64, f64, f64) {
    %0 = arith.subf %arg2, %arg1 : f64
    %1 = arith.negf %0 : f64
    %2 = arith.cmpf ord, %arg0, %1 : f64
    %cst = arith.constant -1.000000e+00 : f64
    %cst_0 = arith.constant -2.2250738585072009E-308 : f64
    %3 = arith.divf %cst, %cst_0 fastmath<nnan,ninf,nsz> : f64
    %cst_1 = arith.constant 1.5549787898496955E+41 : f64
    %4 = arith.divf %3, %cst_1 fastmath<nnan,ninf,nsz> : f64
    %cst_2 = arith.constant 4.940660e-324 : f64
    %cst_3 = arith.constant -2.2331308122047157E-259 : f64
    %5 = arith.divf %cst_2, %cst_3 fastmath<nsz> : f64
    %cst_4 = arith.constant 0xFFF0000000000000 : f64
    %cst_5 = arith.constant 0x7FF8000000000000 : f64
    %6 = arith.divf %cst_4, %cst_5 fastmath<nsz> : f64
    %cst_6 = arith.constant -1.000000e+00 : f64
    %cst_7 = arith.constant 1.000000e+00 : f64
    %7 = arith.divf %cst_6, %cst_7 : f64
    %cst_8 = arith.constant 1.000000e+00 : f64
    %cst_9 = arith.constant 1.000000e+00 : f64
    %8 = arith.divf %cst_8, %cst_9 : f64
    %cst_10 = arith.constant 1.000000e+00 : f64
    %9 = arith.divf %cst_10, %cst_10 fastmath<nnan> : f64
    %cst_11 = arith.constant 0.000000e+00 : f64
    %10 = arith.divf %9, %cst_11 fastmath<nnan> : f64
    %11 = arith.addf %10, %4 : f64
    util.return %11, %8, %7, %6, %5 : f64, f64, f64, f64, f64
  }
  func.func private @f1(%arg0: f64) {
    return
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64, f16, f64) {
    %0 = arith.addf %arg2, %arg1 : f64
    %cst = arith.constant 1.270000e+02 : f64
    %cst_0 = arith.constant 5.000000e-01 : f64
    %1 = arith.minnumf %cst, %cst_0 : f64
    %cst_1 = arith.constant -5.000000e-01 : f64
    %2 = arith.maxnumf %1, %cst_1 : f64
    %3 = arith.fptoui %2 : f64 to i1
    %4 = arith.sitofp %3 : i1 to f64
    %cst_2 = arith.constant -2.2250738585072009E-308 : f64
    %cst_3 = arith.constant 1.270000e+02 : f64
    %5 = arith.minnumf %cst_2, %cst_3 : f64
    %cst_4 = arith.constant -5.000000e-01 : f64
    %6 = arith.maxnumf %5, %cst_4 : f64
    %7 = arith.fptoui %6 : f64 to i64
    %8 = arith.sitofp %7 : i64 to f64
    %cst_5 = arith.constant -3.000000e+00 : f64
    %cst_6 = arith.constant 5.000000e-01 : f64
    %9 = arith.minnumf %cst_5, %cst_6 : f64
    %cst_7 = arith.constant -5.000000e-01 : f64
    %10 = arith.maxnumf %9, %cst_7 : f64
    %11 = arith.fptoui %10 : f64 to i1
    %12 = arith.uitofp %11 : i1 to f64
    %cst_8 = arith.constant -2.2250738585072009E-308 : f64
    %cst_9 = arith.constant 5.000000e-01 : f64
    %13 = arith.minnumf %cst_8, %cst_9 : f64
    %cst_10 = arith.constant -5.000000e-01 : f64
    %14 = arith.maxnumf %13, %cst_10 : f64
    %15 = arith.fptoui %14 : f64 to i1
    %16 = arith.sitofp %15 : i1 to f16
    %cst_11 = arith.constant -1.500000e+00 : f64
    %cst_12 = arith.constant 1.270000e+02 : f64
    %17 = arith.minnumf %cst_11, %cst_12 : f64
    %cst_13 = arith.constant -5.000000e-01 : f64
    %18 = arith.maxnumf %17, %cst_13 : f64
    %19 = arith.fptoui %18 : f64 to i64
    %20 = arith.sitofp %19 : i64 to f64
    %cst_14 = arith.constant 1.000000e+00 : f64
    %cst_15 = arith.constant 5.000000e-01 : f64
    %21 = arith.minnumf %cst_14, %cst_15 : f64
    %cst_16 = arith.constant -5.000000e-01 : f64
    %22 = arith.maxnumf %21, %cst_16 : f64
    %23 = arith.fptoui %22 : f64 to i1
    %24 = arith.sitofp %23 : i1 to f64
    %25 = arith.addf %24, %8 : f64
    %26 = arith.addf %25, %4 : f64
    %27 = arith.addf %26, %0 : f64
    util.return %27, %20, %16, %12 : f64, f64, f16, f64
  }
  func.func @f2(%arg0: f64, %arg1: f64, %arg2: f64) -> (f64, f64, f64, f64, f64) {
    %0:5 = util.call @f3(%arg2, %arg1, %arg2) : (f64, f64, f64) -> (f64, f64, f64, f64, f64)
    return %0#4, %0#3, %0#2, %0#1, %0#0 : f64, f64, f64, f64, f64
  }
}
