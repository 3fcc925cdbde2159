module {
  util.initializer {
    %cst = arith.constant 6.097560e-05 : f16
    %cst_0 = arith.constant 1.551560e+01 : f16
    %0 = arith.addf %cst, %cst_0 : f16
    util.return
  }
  func.func private @e3(f16, f16) -> (f16, f16)
  util.func private @f4(%arg0: f16, %arg1: f16) {
    %true = arith.constant true
    %true_0 = arith.constant true
    %0 = arith.andi %true, %true_0 : i1
    %1 = arith.cmpi ule, %0, %true_0 : i1
    cf.cond_br %1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %2 = arith.minimumf %arg0, %arg1 : f16
    util.unreachable "not reached"
  ^bb2:  // pred: ^bb0
    util.return
  }
  util.func private @f2(%arg0: f16) -> f16 {
    %0:2 = func.call @e3(%arg0, %arg0) : (f16, f16) -> (f16, f16)
    %1 = arith.maximumf %0#1, %0#1 : f16
    %2 = arith.bitcast %1 : f16 to i16
    %3 = arith.uitofp %2 : i16 to f16
    %4 = arith.negf %3 : f16
    util.call @f4(%0#0, %0#1) : (f16, f16) -> ()
    util.return %3 : f16
  }
  util.func private @f1(%arg0: f16, %arg1: f16) -> f16 {
    %0 = arith.mulf %arg1, %arg0 fastmath<nsz> : f16
    %1 = arith.cmpf uno, %0, %0 : f16
    scf.if %1 {
    }
    %2 = util.call @f2(%0) : (f16) -> f16
    util.return %2 : f16
  }
  func.func @f0(%arg0: f16) -> (f16, i1, f16, f16) {
    %0 = util.call @f1(%arg0, %arg0) : (f16, f16) -> f16
    %cst = arith.constant 6.550400e+04 : f16
    %cst_0 = arith.constant -1.500000e+00 : f16
    %1 = arith.maxnumf %cst, %cst_0 : f16
    %cst_1 = arith.constant 0xFC00 : f16
    %2 = arith.maxnumf %1, %cst_1 : f16
    %3:4 = scf.execute_region -> (f16, f16, i1, f16) {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      %false = arith.constant false
      %true = arith.constant true
      %5 = arith.andi %false, %true : i1
      cf.switch %5 : i1, [
        default: ^bb2,
        1: ^bb3,
        0: ^bb4
      ]
    ^bb2:  // pred: ^bb1
      %6 = arith.cmpf ord, %2, %0 : f16
      %7 = arith.uitofp %6 : i1 to f16
      %cst_3 = arith.constant 5.000000e-01 : f16
      %8 = arith.minnumf %7, %cst_3 : f16
      %cst_4 = arith.constant -5.000000e-01 : f16
      %9 = arith.maxnumf %8, %cst_4 : f16
      %10 = arith.fptosi %9 : f16 to i1
      %true_5 = arith.constant true
      %cst_6 = arith.constant 0x7C00 : f16
      %cst_7 = arith.constant 2.500000e+00 : f16
      %true_8 = arith.constant true
      cf.switch %true_5 : i1, [
        default: ^bb5(%10, %cst_6 : i1, f16),
        1: ^bb5(%10, %arg0 : i1, f16),
        0: ^bb5(%10, %1 : i1, f16)
      ]
    ^bb3:  // pred: ^bb1
      %11 = arith.cmpf ord, %2, %cst : f16
      %12 = arith.uitofp %11 : i1 to f16
      %cst_9 = arith.constant 5.000000e-01 : f16
      %13 = arith.minnumf %12, %cst_9 : f16
      %cst_10 = arith.constant -5.000000e-01 : f16
      %14 = arith.maxnumf %13, %cst_10 : f16
      %15 = arith.fptosi %14 : f16 to i1
      %true_11 = arith.constant true
      %cst_12 = arith.constant 0x7C00 : f16
      %cst_13 = arith.constant 2.500000e+00 : f16
      %true_14 = arith.constant true
      cf.switch %true_11 : i1, [
        default: ^bb5(%15, %cst_12 : i1, f16),
        1: ^bb5(%15, %2 : i1, f16),
        0: ^bb5(%15, %arg0 : i1, f16)
      ]
    ^bb4:  // pred: ^bb1
      %16 = arith.cmpf ord, %cst, %1 : f16
      %17 = arith.uitofp %16 : i1 to f16
      %cst_15 = arith.constant 5.000000e-01 : f16
      %18 = arith.minnumf %17, %cst_15 : f16
      %cst_16 = arith.constant -5.000000e-01 : f16
      %19 = arith.maxnumf %18, %cst_16 : f16
      %20 = arith.fptosi %19 : f16 to i1
      %true_17 = arith.constant true
      %cst_18 = arith.constant 0x7C00 : f16
      %cst_19 = arith.constant 2.500000e+00 : f16
      %true_20 = arith.constant true
      cf.switch %true_17 : i1, [
        default: ^bb5(%20, %cst_18 : i1, f16),
        1: ^bb5(%20, %0 : i1, f16),
        0: ^bb5(%20, %0 : i1, f16)
      ]
    ^bb5(%21: i1, %22: f16):  // 9 preds: ^bb2, ^bb2, ^bb2, ^bb3, ^bb3, ^bb3, ^bb4, ^bb4, ^bb4
      %23:2 = func.call @e3(%arg0, %22) : (f16, f16) -> (f16, f16)
      scf.yield %23#1, %23#0, %21, %1 : f16, f16, i1, f16
    }
    %cst_2 = arith.constant 5.000000e-01 : f16
    %4 = arith.divf %3#3, %cst_2 : f16
    return %4, %3#2, %3#1, %3#0 : f16, i1, f16, f16
  }
}
