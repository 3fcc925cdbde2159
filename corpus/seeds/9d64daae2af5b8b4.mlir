module {
  func.func private @f3(%arg0: f64) -> (i1, f64, f64) {
    %false = arith.constant false
    %true = arith.constant true
    %0 = arith.ori %false, %true : i1
    %false_0 = arith.constant false
    %1 = arith.cmpi eq, %0, %false_0 : i1
    %2:3 = scf.if %1 -> (f64, f64, i1) {
      util.scf.unreachable
      %cst = arith.constant 2.555000e+02 : f64
      %cst_1 = arith.constant 1.500000e+00 : f64
      %true_2 = arith.constant true
      scf.yield %cst, %cst_1, %true_2 : f64, f64, i1
    } else {
      %3 = scf.execute_region -> f64 {
        %8 = arith.truncf %arg0 : f64 to f16
        %9 = arith.extf %8 : f16 to f64
        scf.yield %9 : f64
      }
      %4 = arith.cmpf uno, %3, %arg0 : f64
      %5 = arith.negf %arg0 : f64
      %cst = arith.constant 1.000000e+00 : f64
      %cst_1 = arith.constant 0xFFF4000000000000 : f64
      %6 = arith.cmpf true, %cst, %cst_1 : f64
      %7 = arith.select %6, %3, %arg0 : f64
      scf.yield %7, %5, %4 : f64, f64, i1
    }
    return %2#2, %2#1, %2#0 : i1, f64, f64
  }
  func.func private @f1(%arg0: f64) {
    return
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (i1, f64, f64, f64, f16, i64, f64) {
    %0 = arith.select %arg3, %arg2, %arg1 : f64
    %1 = arith.select %arg3, %0, %arg2 : f64
    %2 = arith.divf %1, %arg1 : f64
    %3 = arith.select %arg3, %2, %arg0 : f64
    %4 = arith.bitcast %3 : f64 to i64
    %5 = arith.minnumf %arg1, %0 fastmath<ninf> : f64
    %6 = arith.truncf %5 : f64 to f16
    %7 = arith.addf %1, %arg2 fastmath<nsz> : f64
    %8 = arith.select %arg3, %7, %3 : f64
    %cst = arith.constant -1.000000e+00 : f16
    %cst_0 = arith.constant -6.550400e+04 : f16
    %9 = arith.cmpf oge, %cst, %cst_0 : f16
    %10 = arith.select %9, %cst, %cst_0 : f16
    %11 = arith.truncf %arg2 : f64 to f16
    %12 = arith.cmpf oge, %8, %8 : f64
    %13:5 = scf.if %12 -> (f64, f64, f64, f64, f16) {
      %18:4 = scf.if %12 -> (f64, f64, f64, f64) {
        %19 = arith.negf %5 : f64
        scf.yield %19, %0, %arg1, %arg1 : f64, f64, f64, f64
      } else {
        %19 = arith.addf %arg0, %arg1 fastmath<nsz> : f64
        %20 = arith.addf %arg0, %arg2 : f64
        %21 = arith.addf %arg0, %arg2 : f64
        scf.yield %21, %21, %20, %19 : f64, f64, f64, f64
      }
      %cst_1 = arith.constant -1.270000e+02 : f16
      scf.yield %18#3, %18#2, %18#1, %18#0, %cst_1 : f64, f64, f64, f64, f16
    } else {
      %18 = arith.select %12, %11, %10 : f16
      %19 = arith.cmpf one, %8, %arg1 : f64
      %20 = arith.select %19, %arg2, %1 : f64
      %21 = arith.bitcast %20 : f64 to i64
      %22 = arith.bitcast %21 : i64 to f64
      scf.yield %22, %8, %7, %22, %18 : f64, f64, f64, f64, f16
    }
    %14 = arith.select %arg3, %arg0, %13#3 : f64
    %15 = arith.cmpf ogt, %13#4, %13#4 : f16
    %16 = arith.select %15, %14, %13#2 : f64
    %17 = arith.cmpf oge, %7, %2 : f64
    util.return %17, %16, %13#1, %13#0, %6, %4, %arg2 : i1, f64, f64, f64, f16, i64, f64
  }
  util.func public @f2(%arg0: f64, %arg1: i1) -> (f64, i64, f16, f64, f64, f64) {
    %cst = arith.constant 0xFFF4000000000000 : f64
    %0 = arith.mulf %arg0, %cst : f64
    %1 = arith.mulf %0, %cst fastmath<nsz> : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %2 = arith.mulf %1, %cst_0 fastmath<nsz> : f64
    %3 = arith.truncf %2 to_nearest_away : f64 to bf16
    %4 = arith.extf %3 : bf16 to f64
    %5 = arith.subf %0, %4 fastmath<nnan,ninf> : f64
    %true = arith.constant true
    %6 = arith.select %arg1, %arg1, %true : i1
    %7:7 = util.call @f0(%1, %2, %4, %6) : (f64, f64, f64, i1) -> (i1, f64, f64, f64, f16, i64, f64)
    %cst_1 = arith.constant 0xFFF0000000000000 : f64
    %8 = arith.cmpf ult, %7#3, %cst_1 : f64
    %9:7 = util.call @f0(%7#2, %arg0, %7#2, %7#0) : (f64, f64, f64, i1) -> (i1, f64, f64, f64, f16, i64, f64)
    %10 = arith.truncf %9#6 : f64 to bf16
    %11 = arith.extf %10 : bf16 to f64
    %12 = arith.xori %9#5, %7#5 : i64
    %13 = arith.addf %9#4, %7#4 : f16
    %14 = arith.addf %9#1, %7#1 : f64
    %15 = arith.addf %14, %5 : f64
    util.return %11, %12, %13, %9#3, %9#2, %15 : f64, i64, f16, f64, f64, f64
  }
}
