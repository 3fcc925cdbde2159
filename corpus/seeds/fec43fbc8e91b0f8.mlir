module {
  func.func private @f1(%arg0: f64) {
    return
  }
  util.func private @e2(%arg0: i64, %arg1: f64)
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, i1, i1, i1, f16) {
    %0 = arith.minnumf %arg2, %arg1 : f64
    cf.switch %arg3 : i1, [
      default: ^bb2(%0 : f64),
      0: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    %1 = arith.truncf %0 : f64 to f16
    %2 = arith.extf %1 : f16 to f64
    cf.br ^bb3(%2 : f64)
  ^bb2(%3: f64):  // pred: ^bb0
    %4 = arith.bitcast %arg2 : f64 to i64
    %5 = arith.bitcast %4 : i64 to f64
    %6 = arith.cmpf uno, %5, %arg0 : f64
    %7 = scf.if %6 -> (f64) {
      %cst_6 = arith.constant 2.2250738585072014E-308 : f64
      scf.yield %cst_6 : f64
    } else {
      %23 = scf.if %arg3 -> (f64) {
        util.call @e2(%4, %3) : (i64, f64) -> ()
        %24 = arith.divf %0, %arg2 : f64
        scf.yield %24 : f64
      } else {
        %24 = arith.truncf %5 : f64 to bf16
        %25 = arith.extf %24 : bf16 to f64
        scf.yield %25 : f64
      }
      scf.yield %23 : f64
    }
    %cst = arith.constant 0.000000e+00 : f16
    util.return %7, %arg3, %arg3, %arg3, %cst : f64, i1, i1, i1, f16
  ^bb3(%8: f64):  // pred: ^bb1
    %9 = arith.truncf %8 fastmath<ninf> : f64 to bf16
    %10 = arith.extf %9 fastmath<ninf> : bf16 to f64
    %11 = arith.truncf %10 downward : f64 to f16
    %true = arith.constant true
    %12 = arith.xori %arg3, %true : i1
    %true_0 = arith.constant true
    %13 = arith.xori %arg3, %true_0 : i1
    %14 = arith.cmpf ord, %arg2, %arg2 : f64
    %true_1 = arith.constant true
    %15 = arith.xori %14, %true_1 : i1
    %true_2 = arith.constant true
    %16 = arith.xori %arg3, %true_2 : i1
    %true_3 = arith.constant true
    %17 = arith.cmpi sge, %arg3, %true_3 : i1
    %true_4 = arith.constant true
    %18 = arith.xori %17, %true_4 : i1
    %true_5 = arith.constant true
    %19 = arith.xori %arg3, %true_5 : i1
    %20 = arith.addi %19, %15 : i1
    %21 = arith.xori %20, %13 : i1
    %22 = arith.addi %21, %12 : i1
    util.return %8, %22, %18, %16, %11 : f64, i1, i1, i1, f16
  }
  util.func private @f4(%arg0: f64, %arg1: f16) -> (f64, f16) {
    %0 = arith.cmpf oeq, %arg1, %arg1 : f16
    %1 = arith.select %0, %arg1, %arg1 : f16
    %2 = arith.mulf %arg0, %arg0 : f64
    %3 = arith.cmpf ole, %2, %arg0 : f64
    %4 = arith.select %3, %1, %arg1 : f16
    %cst = arith.constant 5.000000e-01 : f64
    %5 = arith.minnumf %2, %cst : f64
    %cst_0 = arith.constant -5.000000e-01 : f64
    %6 = arith.maxnumf %5, %cst_0 : f64
    %7 = arith.fptoui %6 : f64 to i1
    %8 = arith.uitofp %7 : i1 to f64
    util.return %8, %4 : f64, f16
  }
  util.func public @f3(%arg0: f64, %arg1: f64, %arg2: i1) -> (f64, f64, f64, f16) {
    %0 = arith.select %arg2, %arg1, %arg1 : f64
    %1 = arith.truncf %0 to_nearest_even : f64 to f16
    %2 = arith.extf %1 : f16 to f64
    %3 = arith.minimumf %2, %arg0 : f64
    %4:3 = scf.if %arg2 -> (f16, f64, f64) {
      %6 = arith.addf %3, %arg0 : f64
      %cst = arith.constant 1.000000e+00 : f64
      %7:2 = util.call @f4(%cst, %1) : (f64, f16) -> (f64, f16)
      scf.yield %7#1, %7#0, %6 : f16, f64, f64
    } else {
      %cst = arith.constant 3.5095674473915834E+142 : f64
      %6 = arith.mulf %arg1, %cst : f64
      %cst_0 = arith.constant 1.000000e+00 : f64
      %7 = arith.mulf %6, %cst_0 : f64
      scf.yield %1, %7, %arg0 : f16, f64, f64
    }
    %5 = arith.addf %0, %3 : f64
    util.return %5, %4#2, %4#1, %4#0 : f64, f64, f64, f16
  }
}
