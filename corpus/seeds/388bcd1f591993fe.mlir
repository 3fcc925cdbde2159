module {
  util.func private @e5(%arg0: f64, %arg1: f64, %arg2: f64) -> (f64, f64) attributes {inlining_policy = #util.inline.never}
  func.func private @f1(%arg0: f64) {
    return
  }
  func.func private @f2(%arg0: f64, %arg1: f64) -> f64 {
    %true = arith.constant true
    %true_0 = arith.constant true
    %0 = arith.ori %true, %true_0 : i1
    %false = arith.constant false
    %1 = arith.cmpi ne, %0, %false : i1
    cf.assert %1, "a3"
    return %arg0 : f64
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, i1, f64, f64, i64) {
    %cst = arith.constant 1.500000e+00 : f64
    %0 = arith.divf %arg2, %cst : f64
    %cst_0 = arith.constant 9.2233720368547758E+18 : f64
    %1 = arith.divf %0, %cst_0 : f64
    %2 = arith.fptosi %arg0 : f64 to i64
    %3 = arith.negf %1 : f64
    %c7_i64 = arith.constant 7 : i64
    %cst_1 = arith.constant -0.000000e+00 : f64
    %4 = arith.cmpf une, %3, %cst_1 : f64
    %f = func.constant @f2 : (f64, f64) -> f64
    cf.cond_br %4, ^bb3(%f, %3, %arg1, %arg0 : (f64, f64) -> f64, f64, f64, f64), ^bb1(%c7_i64, %arg2 : i64, f64)
  ^bb1(%5: i64, %6: f64):  // pred: ^bb0
    %f_2 = func.constant @f2 : (f64, f64) -> f64
    cf.cond_br %arg3, ^bb3(%f_2, %arg0, %arg1, %arg1 : (f64, f64) -> f64, f64, f64, f64), ^bb2(%5, %6 : i64, f64)
  ^bb2(%7: i64, %8: f64):  // 2 preds: ^bb1, ^bb2
    %c0_i64 = arith.constant 0 : i64
    %9 = arith.cmpi ne, %7, %c0_i64 : i64
    %10 = arith.andi %9, %arg3 : i1
    %c1_i64 = arith.constant 1 : i64
    %11 = arith.subi %7, %c1_i64 : i64
    cf.cond_br %10, ^bb2(%11, %8 : i64, f64), ^bb3(%f_2, %8, %8, %6 : (f64, f64) -> f64, f64, f64, f64)
  ^bb3(%12: (f64, f64) -> f64, %13: f64, %14: f64, %15: f64):  // 3 preds: ^bb0, ^bb1, ^bb2
    %16 = func.call @f2(%arg1, %arg1) : (f64, f64) -> f64
    %cst_3 = arith.constant -1.000000e+00 : f64
    %17 = func.call @f2(%16, %cst_3) : (f64, f64) -> f64
    %18 = arith.uitofp %arg3 : i1 to f64
    %19 = arith.negf %18 : f64
    %20 = arith.divf %19, %17 : f64
    %21 = arith.negf %20 : f64
    %22 = arith.cmpf ult, %21, %15 : f64
    %23 = func.call_indirect %12(%arg1, %0) : (f64, f64) -> f64
    util.return %23, %22, %14, %13, %2 : f64, i1, f64, f64, i64
  }
  func.func private @f6(%arg0: f64) -> f64 {
    %cst = arith.constant 0x4340000000000000 : f64
    %0 = arith.truncf %cst : f64 to f16
    %1 = arith.extf %0 : f16 to f64
    %2 = arith.negf %0 : f16
    %c9_i8 = arith.constant 9 : i8
    %3 = arith.cmpf true, %0, %0 : f16
    cf.cond_br %3, ^bb1(%c9_i8, %1 : i8, f64), ^bb2(%c9_i8 : i8)
  ^bb1(%4: i8, %5: f64):  // 3 preds: ^bb0, ^bb2, ^bb3
    %6 = arith.bitcast %5 : f64 to i64
    %7 = arith.uitofp %6 : i64 to f64
    %cst_0 = arith.constant 0x7FF0000000000000 : f64
    %8 = arith.negf %cst_0 : f64
    %c0_i8 = arith.constant 0 : i8
    %9 = arith.cmpi ugt, %4, %c0_i8 : i8
    %c-3_i64 = arith.constant -3 : i64
    %10 = arith.cmpi sge, %6, %c-3_i64 : i64
    %11 = arith.andi %9, %10 : i1
    %cst_1 = arith.constant 0.000000e+00 : f64
    %c-1_i8 = arith.constant -1 : i8
    %12 = arith.addi %4, %c-1_i8 : i8
    cf.cond_br %11, ^bb3(%12, %cst_1 : i8, f64), ^bb4(%arg0 : f64)
  ^bb2(%13: i8):  // pred: ^bb0
    %14 = arith.cmpf ugt, %1, %arg0 : f64
    %15 = arith.select %14, %1, %1 : f64
    cf.br ^bb1(%13, %15 : i8, f64)
  ^bb3(%16: i8, %17: f64):  // pred: ^bb1
    %18 = arith.select %10, %17, %8 : f64
    cf.br ^bb1(%16, %7 : i8, f64)
  ^bb4(%19: f64):  // pred: ^bb1
    return %19 : f64
  }
  func.func @f4(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (f64, f64, i64, f64, f64, i1) {
    %cst = arith.constant 0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %0 = arith.minnumf %cst, %cst_0 : f64
    %cst_1 = arith.constant -1.000000e+00 : f64
    %1 = call @f2(%cst_1, %0) : (f64, f64) -> f64
    %2 = arith.truncf %0 to_nearest_away fastmath<nnan,ninf> : f64 to bf16
    %3 = arith.extf %2 fastmath<nsz> : bf16 to f64
    %4 = arith.subf %1, %3 : f64
    %5 = call @f2(%arg2, %arg1) {no_inline} : (f64, f64) -> f64
    %6 = arith.cmpf uno, %5, %arg0 : f64
    %7 = arith.select %6, %4, %arg2 : f64
    %8 = arith.select %arg3, %7, %3 : f64
    %9:2 = util.call @e5(%8, %arg2, %3) : (f64, f64, f64) -> (f64, f64)
    %10 = arith.addf %9#1, %9#0 : f64
    %11:5 = util.call @f0(%10, %5, %5, %arg3) : (f64, f64, f64, i1) -> (f64, i1, f64, f64, i64)
    %cst_2 = arith.constant 9.2233720368547758E+18 : f64
    %cst_3 = arith.constant -1.000000e+00 : f64
    %12 = arith.select %arg3, %cst_2, %cst_3 : f64
    %13 = arith.truncf %12 fastmath<ninf> : f64 to f16
    %14 = arith.extf %13 : f16 to f64
    %15 = arith.mulf %11#0, %14 : f64
    %16 = arith.mulf %9#0, %arg2 : f64
    %17 = arith.divf %16, %9#0 : f64
    %18 = arith.subf %12, %12 : f64
    %19 = call @f6(%18) : (f64) -> f64
    return %19, %17, %11#4, %11#3, %11#2, %11#1 : f64, f64, i64, f64, f64, i1
  }
}
