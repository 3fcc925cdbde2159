module {
  func.func private @f3(%arg0: f64) -> f64 {
    %cst = arith.constant 0x7FF00000000000DC : f64
    %0 = arith.truncf %cst fastmath<nsz> : f64 to f16
    %1 = arith.cmpf oeq, %arg0, %arg0 : f64
    %cst_0 = arith.constant 0x7FF0000000000000 : f64
    %2 = arith.truncf %cst_0 : f64 to f16
    %3 = arith.extf %2 : f16 to f64
    %cst_1 = arith.constant 1.7976931348623157E+308 : f64
    %4 = arith.truncf %cst_1 fastmath<nnan,ninf> : f64 to bf16
    %cst_2 = arith.constant -0.000000e+00 : f64
    %5 = arith.truncf %cst_2 fastmath<nnan,nsz> : f64 to bf16
    %6 = arith.extf %5 : bf16 to f64
    %cst_3 = arith.constant -16777216.000000004 : f64
    %7 = arith.truncf %cst_3 upward fastmath<ninf> : f64 to bf16
    %cst_4 = arith.constant 1.000000e+00 : f64
    %8 = arith.truncf %cst_4 to_nearest_even fastmath<nnan> : f64 to f16
    %9 = arith.extf %8 : f16 to f64
    %cst_5 = arith.constant 1.000000e+00 : f64
    %10 = arith.truncf %cst_5 fastmath<ninf> : f64 to bf16
    %11 = arith.extf %10 : bf16 to f64
    return %3 : f64
  }
  func.func private @f1(%arg0: f64) {
    return
  }
  func.func private @f2(%arg0: f64) -> f64 {
    %0 = arith.negf %arg0 fastmath<nsz> : f64
    %1 = arith.truncf %0 to_nearest_even : f64 to f16
    %2 = arith.extf %1 : f16 to f64
    %cst = arith.constant -1.000000e+00 : f64
    %3 = arith.bitcast %cst : f64 to i64
    %4 = arith.bitcast %3 : i64 to f64
    %c-7380797057079935864_i64 = arith.constant -7380797057079935864 : i64
    %5 = arith.cmpi sgt, %3, %c-7380797057079935864_i64 : i64
    %6 = arith.bitcast %3 : i64 to f64
    %7 = arith.select %5, %4, %6 : f64
    %8 = arith.addf %7, %2 : f64
    return %8 : f64
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64, f64, f64) {
    %0 = arith.select %arg3, %arg2, %arg1 : f64
    %cst = arith.constant 1.7976931348623157E+308 : f64
    %1 = arith.select %arg3, %cst, %arg2 : f64
    %2:5 = scf.if %arg3 -> (f64, f64, (f64) -> f64, f64, f64) {
      %5 = arith.negf %1 fastmath<ninf> : f64
      %f = func.constant @f2 : (f64) -> f64
      scf.yield %5, %1, %f, %arg1, %arg1 : f64, f64, (f64) -> f64, f64, f64
    } else {
      %5:3 = scf.if %arg3 -> (f64, (f64) -> f64, f64) {
        %cst_1 = arith.constant 0xFFF0000000000000 : f64
        %f = func.constant @f2 : (f64) -> f64
        scf.yield %cst_1, %f, %arg1 : f64, (f64) -> f64, f64
      } else {
        %6 = arith.subf %arg0, %0 : f64
        %f = func.constant @f2 : (f64) -> f64
        %f_1 = func.constant @f3 : (f64) -> f64
        %7 = arith.select %arg3, %f, %f_1 : (f64) -> f64
        scf.yield %6, %7, %6 : f64, (f64) -> f64, f64
      }
      %cst_0 = arith.constant -2.555000e+02 : f64
      scf.yield %5#2, %5#2, %5#1, %5#0, %cst_0 : f64, f64, (f64) -> f64, f64, f64
    }
    %3 = func.call_indirect %2#2(%arg1) : (f64) -> f64
    %4 = arith.addf %2#1, %2#0 : f64
    util.return %3, %2#4, %2#3, %4 : f64, f64, f64, f64
  }
  func.func private @e5(i1, f64) attributes {no_inline}
  util.func private @e6(%arg0: f64)
  func.func @f4(%arg0: f64, %arg1: f64, %arg2: i1) -> i1 {
    call @e5(%arg2, %arg0) : (i1, f64) -> ()
    util.call @e6(%arg1) : (f64) -> ()
    %true = arith.constant true
    %0 = arith.ori %arg2, %true : i1
    %false = arith.constant false
    %1 = arith.cmpi eq, %0, %false : i1
    %2 = scf.if %1 -> (i1) {
      util.scf.unreachable
      scf.yield %arg2 : i1
    } else {
      %3 = arith.minnumf %arg0, %arg1 : f64
      %4 = arith.truncf %3 to_nearest_even : f64 to bf16
      %5 = arith.extf %4 : bf16 to f64
      %6 = arith.truncf %5 : f64 to f16
      %cst = arith.constant 5.000000e-01 : f16
      %7 = arith.minnumf %6, %cst : f16
      %cst_0 = arith.constant -5.000000e-01 : f16
      %8 = arith.maxnumf %7, %cst_0 : f16
      %9 = arith.fptoui %8 : f16 to i1
      scf.yield %9 : i1
    }
    return %2 : i1
  }
}
