module {
  func.func @f3(%arg0: f64, %arg1: f64, %arg2: f64) -> (f64, f64, f64, f64) {
    %0 = arith.subf %arg1, %arg2 : f64
    %1 = arith.divf %0, %arg0 : f64
    %2 = arith.truncf %1 upward : f64 to bf16
    %3 = arith.extf %2 : bf16 to f64
    %4 = arith.cmpf ord, %3, %1 : f64
    %5 = arith.select %4, %arg2, %3 : f64
    %cst = arith.constant -2.000000e+00 : f64
    %6 = arith.cmpf ult, %0, %cst : f64
    %7 = arith.select %6, %5, %1 : f64
    %cst_0 = arith.constant -1.000000e+00 : f64
    %8 = arith.cmpf oeq, %7, %cst_0 : f64
    %9 = scf.if %8 -> (f64) {
      %false = arith.constant false
      %true = arith.constant true
      %16 = arith.andi %false, %true : i1
      %17 = arith.cmpi ugt, %16, %true : i1
      scf.if %17 {
        util.scf.unreachable "not reached"
      } else {
        func.call @e2(%arg0, %arg2, %2) : (f64, f64, bf16) -> ()
      }
      scf.yield %1 : f64
    } else {
      %16 = arith.cmpf ole, %5, %arg1 : f64
      %17 = arith.uitofp %16 : i1 to f64
      scf.yield %17 : f64
    }
    %10 = arith.cmpf uge, %9, %3 : f64
    %11:2 = scf.if %10 -> (f64, f64) {
      %cst_1 = arith.constant -5.000000e-01 : f64
      scf.yield %cst_1, %arg1 : f64, f64
    } else {
      %16 = arith.minnumf %0, %arg2 : f64
      util.optimization_barrier
      scf.yield %16, %7 : f64, f64
    }
    %12 = arith.cmpf oeq, %11#0, %5 : f64
    %13 = arith.select %12, %0, %9 : f64
    %14 = arith.truncf %5 : f64 to bf16
    %15 = arith.extf %14 : bf16 to f64
    return %15, %13, %11#1, %9 : f64, f64, f64, f64
  }
  func.func private @e2(f64, f64, bf16)
  func.func private @f1(%arg0: f64) {
    return
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (bf16, f64, i64) {
    %cst = arith.constant 0xFFF8000000000000 : f64
    %0 = arith.truncf %cst : f64 to bf16
    %1 = arith.extf %0 fastmath<nsz> : bf16 to f64
    %2 = arith.truncf %1 downward : f64 to bf16
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %3 = arith.truncf %cst downward : f64 to bf16
    %4 = arith.select %arg3, %2, %3 : bf16
    %c1_i64 = arith.constant 1 : i64
    cf.switch %arg3 : i1, [
      default: ^bb7(%c1_i64, %arg0, %2 : i64, f64, bf16),
      0: ^bb2(%4, %arg2 : bf16, f64)
    ]
  ^bb2(%5: bf16, %6: f64):  // pred: ^bb1
    %cst_0 = arith.constant 1.000000e+00 : f64
    func.call @e2(%cst_0, %6, %0) : (f64, f64, bf16) -> ()
    %7 = arith.cmpf ueq, %2, %0 : bf16
    cf.cond_br %7, ^bb3, ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb2
    %c-1_i8 = arith.constant -1 : i8
    %c2_i8 = arith.constant 2 : i8
    %8 = arith.minui %c-1_i8, %c2_i8 : i8
    cf.br ^bb4(%8 : i8)
  ^bb4(%9: i8):  // 2 preds: ^bb3, ^bb5
    %10 = arith.truncf %cst : f64 to f16
    %11 = arith.extf %10 fastmath<nnan> : f16 to f64
    cf.br ^bb5(%9, %cst : i8, f64)
  ^bb5(%12: i8, %13: f64):  // pred: ^bb4
    %cst_1 = arith.constant 1.270000e+02 : f64
    %14 = arith.minnumf %13, %cst_1 : f64
    %cst_2 = arith.constant -1.270000e+02 : f64
    %15 = arith.maxnumf %14, %cst_2 : f64
    %16 = arith.fptosi %15 : f64 to i64
    %c0_i8 = arith.constant 0 : i8
    %17 = arith.cmpi sgt, %12, %c0_i8 : i8
    %18 = arith.cmpf ule, %arg1, %arg0 : f64
    %19 = arith.andi %17, %18 : i1
    %c-1_i8_3 = arith.constant -1 : i8
    %20 = arith.addi %12, %c-1_i8_3 : i8
    cf.cond_br %19, ^bb4(%20 : i8), ^bb6
  ^bb6:  // pred: ^bb5
    cf.br ^bb7(%16, %11, %5 : i64, f64, bf16)
  ^bb7(%21: i64, %22: f64, %23: bf16):  // 2 preds: ^bb1, ^bb6
    %cst_4 = arith.constant 0x7FF0000000000000 : f64
    %24 = arith.minnumf %arg1, %cst_4 : f64
    util.return %23, %22, %21 : bf16, f64, i64
  }
}
