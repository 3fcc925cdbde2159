module {
  util.initializer {
    %cst = arith.constant 6.097560e-05 : f16
    %cst_0 = arith.constant 0.000000e+00 : f16
    %0 = arith.addf %cst, %cst_0 : f16
    %cst_1 = arith.constant 6.550400e+04 : f16
    %1 = arith.addf %0, %cst_1 : f16
    util.return
  }
  util.func private @f1() -> (i1, i16) {
    %cst = arith.constant 0.000000e+00 : f16
    %cst_0 = arith.constant 5.000000e-01 : f16
    %0 = arith.cmpf ole, %cst, %cst_0 : f16
    %1 = arith.uitofp %0 : i1 to f16
    %cst_1 = arith.constant 1.270000e+02 : f16
    %2 = arith.minnumf %1, %cst_1 : f16
    %cst_2 = arith.constant -1.270000e+02 : f16
    %3 = arith.maxnumf %2, %cst_2 : f16
    %4 = arith.fptosi %3 : f16 to i16
    %cst_3 = arith.constant -1.000000e+01 : f16
    %5 = arith.cmpf ole, %cst_3, %1 : f16
    util.return %5, %4 : i1, i16
  }
  util.func private @f2(%arg0: f16, %arg1: i16, %arg2: f16) -> (f16, f16, i16, f16) {
    %0 = arith.subf %arg2, %arg0 fastmath<nsz> : f16
    %cst = arith.constant 1.270000e+02 : f16
    %1 = arith.minnumf %arg2, %cst : f16
    %cst_0 = arith.constant -5.000000e-01 : f16
    %2 = arith.maxnumf %1, %cst_0 : f16
    %3 = arith.fptoui %2 : f16 to i16
    %cst_1 = arith.constant 0.000000e+00 : f16
    %4 = arith.fptoui %cst_1 : f16 to i16
    %5 = arith.uitofp %4 : i16 to f16
    %6 = arith.fptoui %arg0 : f16 to i16
    %7 = arith.uitofp %6 : i16 to f16
    util.return %7, %5, %3, %0 : f16, f16, i16, f16
  }
  func.func private @f4(%arg0: f16, %arg1: i1, %arg2: i1) -> (f16, f16) {
    %cst = arith.constant -5.000000e-01 : f16
    %false = arith.constant false
    %0 = arith.cmpi uge, %arg2, %false : i1
    cf.cond_br %0, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    return %cst, %arg0 : f16, f16
  }
  util.func private @f3(%arg0: i1, %arg1: f16, %arg2: f16) -> (f16, f16) attributes {inlining_policy = #util.inline.never} {
    %0 = arith.minimumf %arg1, %arg2 fastmath<nsz> : f16
    %1:2 = func.call @f4(%0, %arg0, %arg0) : (f16, i1, i1) -> (f16, f16)
    %cst = arith.constant 0x7C00 : f16
    %2 = arith.maxnumf %cst, %1#1 : f16
    util.return %2, %1#0 : f16, f16
  }
  func.func private @e5() -> (f16, f16)
  util.func public @f0(%arg0: f16, %arg1: f16, %arg2: i1) -> (f16, f16, f16, f16, i16, i16) {
    %cst = arith.constant 0.000000e+00 : f16
    %cst_0 = arith.constant -1.000000e+00 : f16
    %0 = arith.minnumf %cst, %cst_0 : f16
    %1:2 = util.call @f1() : () -> (i1, i16)
    %2 = arith.maxnumf %0, %cst : f16
    %c2_i16 = arith.constant 2 : i16
    %cst_1 = arith.constant 1.000000e+00 : f16
    %cst_2 = arith.constant 0.000000e+00 : f16
    %true = arith.constant true
    %3:8 = scf.while (%arg3 = %c2_i16, %arg4 = %arg0, %arg5 = %1#1, %arg6 = %cst_1, %arg7 = %cst_2, %arg8 = %true) : (i16, f16, i16, f16, f16, i1) -> (i16, i1, i16, f16, i16, f16, f16, i1) {
      %6:2 = scf.if %arg2 -> (i16, i1) {
        %9:2 = util.call @f1() : () -> (i1, i16)
        scf.yield %9#1, %9#0 : i16, i1
      } else {
        %9 = arith.cmpf olt, %2, %arg1 : f16
        scf.if %1#0 {
          scf.if %9 {
          }
        }
        %c0_i16_3 = arith.constant 0 : i16
        %true_4 = arith.constant true
        scf.yield %c0_i16_3, %true_4 : i16, i1
      }
      %c0_i16 = arith.constant 0 : i16
      %7 = arith.cmpi ugt, %arg3, %c0_i16 : i16
      %false = arith.constant false
      %8 = arith.andi %7, %false : i1
      scf.condition(%8) %arg3, %6#1, %6#0, %arg4, %arg5, %arg6, %arg7, %arg8 : i16, i1, i16, f16, i16, f16, f16, i1
    } do {
    ^bb0(%arg3: i16, %arg4: i1, %arg5: i16, %arg6: f16, %arg7: i16, %arg8: f16, %arg9: f16, %arg10: i1):
      %cst_3 = arith.constant 0x7C00 : f16
      %6:4 = util.call @f2(%0, %arg5, %cst_3) : (f16, i16, f16) -> (f16, f16, i16, f16)
      %c-1_i16 = arith.constant -1 : i16
      %7 = arith.addi %arg3, %c-1_i16 : i16
      scf.yield %7, %6#3, %6#2, %6#1, %6#0, %arg4 : i16, f16, i16, f16, f16, i1
    }
    %4 = arith.cmpf one, %3#3, %3#3 : f16
    %5:2 = scf.if %4 -> (f16, f16) {
      %6:2 = util.call @f3(%3#7, %2, %2) : (i1, f16, f16) -> (f16, f16)
      scf.yield %6#1, %6#0 : f16, f16
    } else {
      %6:2 = func.call @e5() : () -> (f16, f16)
      scf.yield %6#1, %6#0 : f16, f16
    }
    util.return %5#1, %5#0, %3#6, %3#5, %3#4, %3#2 : f16, f16, f16, f16, i16, i16
  }
}
