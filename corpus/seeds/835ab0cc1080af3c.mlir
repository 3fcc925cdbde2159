module {
  func.func @f5(%arg0: f64) -> (i64, f64, f64, f64, i1, i1) attributes {llvm.emit_c_interface} {
    %g0 = util.global.load immutable @g0 : f64
    %0 = arith.cmpf ole, %g0, %arg0 fastmath<ninf> : f64
    %cst = arith.constant 0.000000e+00 : f64
    %1 = arith.maximumf %g0, %cst : f64
    %cst_0 = arith.constant 0xFFF8000000000000 : f64
    %cst_1 = arith.constant 2.2823999014301435E+265 : f64
    %2 = arith.cmpf ugt, %cst_0, %cst_1 : f64
    %3 = arith.bitcast %g0 : f64 to i64
    %4 = arith.bitcast %3 : i64 to f64
    %5 = ub.poison : f64
    %6 = util.unfoldable_constant -2.500000e+00 : f64
    %cst_2 = arith.constant 0xFFF0000000000000 : f64
    %7 = arith.cmpf uge, %1, %cst_2 : f64
    %8 = arith.uitofp %7 : i1 to f64
    %cst_3 = arith.constant 1.270000e+02 : f64
    %9 = arith.minnumf %8, %cst_3 : f64
    %cst_4 = arith.constant -1.270000e+02 : f64
    %10 = arith.maxnumf %9, %cst_4 : f64
    %11 = arith.fptosi %10 : f64 to i64
    return %11, %6, %5, %4, %2, %0 : i64, f64, f64, f64, i1, i1
  }
  util.global private @g0 : f64
  util.initializer {
    %true = arith.constant true
    %cst = arith.constant -1.270000e+02 : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %0 = arith.select %true, %cst, %cst_0 : f64
    util.global.store %0, @g0 : f64
    util.return
  }
  func.func private @f2(%arg0: f64, %arg1: f64) -> (f64, f64) {
    %0 = util.unfoldable_constant -1.000000e+00 : f64
    %1 = arith.divf %0, %arg0 : f64
    %2 = arith.maxnumf %arg1, %arg0 : f64
    %3 = arith.maxnumf %1, %arg0 : f64
    %4 = arith.cmpf ule, %0, %arg1 : f64
    %5 = arith.select %4, %3, %arg1 : f64
    %6 = ub.poison : f64
    %cst = arith.constant 0xFFF0000000000000 : f64
    %7 = arith.maxnumf %6, %cst fastmath<nsz> : f64
    return %7, %5 : f64, f64
  }
  util.func public @f1(%arg0: f64) -> (f64, f64, f64, i1, f64, f64) {
    %g0 = util.global.load immutable @g0 : f64
    %0 = ub.poison : f64
    %1 = ub.poison : f64
    %2 = arith.cmpf uge, %g0, %g0 : f64
    %cst = arith.constant 1.000000e+00 : f64
    %3 = arith.select %2, %1, %cst : f64
    %4 = arith.cmpf uge, %arg0, %arg0 : f64
    %5 = arith.uitofp %4 : i1 to f64
    %6 = arith.cmpf ueq, %arg0, %arg0 : f64
    %7 = arith.uitofp %6 : i1 to f64
    %8 = arith.cmpf ugt, %arg0, %arg0 : f64
    %9 = arith.uitofp %8 : i1 to f64
    %10 = arith.cmpf ule, %arg0, %arg0 : f64
    %11 = arith.uitofp %10 : i1 to f64
    %12 = arith.fptosi %11 : f64 to i1
    %13 = arith.cmpf ogt, %arg0, %arg0 : f64
    %14 = arith.uitofp %13 : i1 to f64
    %cst_0 = arith.constant 1.270000e+02 : f64
    %15 = arith.bitcast %cst_0 : f64 to i64
    %16 = arith.bitcast %15 : i64 to f64
    %17 = util.unfoldable_constant 2.500000e+00 : f64
    %18:2 = func.call @f2(%1, %16) : (f64, f64) -> (f64, f64)
    %19 = arith.addf %14, %5 : f64
    %20 = arith.addf %18#1, %3 : f64
    %21 = arith.addf %20, %0 : f64
    util.return %21, %18#0, %19, %12, %9, %7 : f64, f64, f64, i1, f64, f64
  }
  func.func private @f4(%arg0: f64, %arg1: f64) -> f64 {
    %0 = util.unfoldable_constant 255.99999999999997 : f64
    %cst = arith.constant 4.940660e-324 : f64
    %1 = arith.cmpf ult, %arg0, %cst : f64
    %2 = arith.select %1, %0, %arg0 : f64
    return %2 : f64
  }
  func.func @f3(%arg0: f64) -> (f64, f64, f64, i1, f64, f64) {
    %cst = arith.constant 2.000000e+00 : f64
    %0 = arith.addf %arg0, %cst : f64
    %1:2 = call @f2(%0, %0) : (f64, f64) -> (f64, f64)
    %cst_0 = arith.constant -2.2823999014301435E+265 : f64
    %2 = arith.divf %1#1, %cst_0 : f64
    %cst_1 = arith.constant -1.000000e+01 : f64
    %3 = arith.divf %2, %cst_1 : f64
    %4 = arith.addf %arg0, %3 : f64
    %cst_2 = arith.constant 0x7FF00000000000AC : f64
    %5 = arith.cmpf oge, %0, %cst_2 : f64
    %cst_3 = arith.constant 0xFFF0000000000000 : f64
    %6 = arith.select %5, %0, %cst_3 : f64
    %7:6 = util.call @f1(%6) : (f64) -> (f64, f64, f64, i1, f64, f64)
    %8 = call @f4(%7#5, %7#0) : (f64, f64) -> f64
    %cst_4 = arith.constant 0xFFF0000000000000 : f64
    %9:2 = call @f2(%8, %cst_4) {no_inline} : (f64, f64) -> (f64, f64)
    %10:6 = util.call @f1(%7#4) : (f64) -> (f64, f64, f64, i1, f64, f64)
    %11 = util.unfoldable_constant 0x7FF0000000000000 : f64
    %12 = arith.addf %10#2, %10#0 : f64
    %13 = arith.addf %12, %9#1 : f64
    %14 = arith.addf %13, %9#0 : f64
    %15 = arith.addi %10#3, %7#3 : i1
    %16 = arith.addf %11, %7#2 : f64
    %17 = arith.addf %14, %7#1 : f64
    %18 = arith.addf %17, %4 : f64
    %19 = arith.addf %18, %1#0 : f64
    return %16, %10#5, %10#4, %15, %19, %10#1 : f64, f64, f64, i1, f64, f64
  }
}
