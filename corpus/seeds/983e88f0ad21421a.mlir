module {
  util.func public @f0(%arg0: f16, %arg1: f16, %arg2: i1) -> (f16, f16, i16, i1, f16, i1, f16) {
    %cst = arith.constant 0.000000e+00 : f16
    %cst_0 = arith.constant -1.000000e+00 : f16
    %0 = arith.minnumf %cst, %cst_0 : f16
    %1:2 = util.call @f1() : () -> (i1, i16)
    %2 = arith.maximumf %0, %cst_0 : f16
    %cst_1 = arith.constant 0.000000e+00 : f16
    %3 = func.call @e2(%1#0, %cst_1) : (i1, f16) -> f16
    %cst_2 = arith.constant -5.000000e-01 : f16
    %4 = arith.cmpf ule, %3, %cst_2 : f16
    %5 = scf.if %4 -> (f16) {
      scf.yield %2 : f16
    } else {
      %cst_11 = arith.constant 6.550400e+04 : f16
      scf.yield %cst_11 : f16
    }
    %c0_i16 = arith.constant 0 : i16
    %6 = arith.andi %1#1, %c0_i16 : i16
    %7 = arith.cmpi ugt, %6, %c0_i16 : i16
    cf.cond_br %7, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    util.unreachable "not reached"
  ^bb2:  // pred: ^bb0
    %cst_3 = arith.constant 0.000000e+00 : f16
    %8 = arith.extf %cst_3 fastmath<nsz> : f16 to f32
    %cst_4 = arith.constant 1.270000e+02 : f32
    %9 = arith.minnumf %8, %cst_4 : f32
    %cst_5 = arith.constant -5.000000e-01 : f32
    %10 = arith.maxnumf %9, %cst_5 : f32
    %11 = arith.fptoui %10 : f32 to i16
    %cst_6 = arith.constant -1.000000e+00 : f16
    %cst_7 = arith.constant 9.125000e+02 : f16
    %12 = arith.remf %cst_6, %cst_7 : f16
    %false = arith.constant false
    %13 = func.call @e2(%false, %12) : (i1, f16) -> f16
    %cst_8 = arith.constant -1.707080e-03 : f16
    %14 = arith.divf %13, %cst_8 : f16
    %c1_i16 = arith.constant 1 : i16
    %false_9 = arith.constant false
    %15:6 = scf.while (%arg3 = %c1_i16, %arg4 = %14, %arg5 = %11, %arg6 = %5, %arg7 = %false_9) : (i16, f16, i16, f16, i1) -> (i16, i16, i1, f16, i16, i1) {
      %23 = arith.minimumf %arg6, %arg4 : f16
      %24:2 = util.call @f1() : () -> (i1, i16)
      %c0_i16_11 = arith.constant 0 : i16
      %25 = arith.cmpi ugt, %arg3, %c0_i16_11 : i16
      scf.condition(%25) %arg3, %24#1, %24#0, %23, %arg5, %arg7 : i16, i16, i1, f16, i16, i1
    } do {
    ^bb0(%arg3: i16, %arg4: i16, %arg5: i1, %arg6: f16, %arg7: i16, %arg8: i1):
      %23 = func.call @e3(%arg7) : (i16) -> f16
      %c1_i16_11 = arith.constant 1 : i16
      %24 = arith.subi %arg3, %c1_i16_11 : i16
      scf.yield %24, %23, %arg4, %arg6, %arg5 : i16, f16, i16, f16, i1
    }
    %16 = arith.addf %0, %15#3 : f16
    %17 = arith.addf %16, %12 : f16
    %18:2 = util.call @f1() : () -> (i1, i16)
    %cst_10 = arith.constant 0x7C00 : f16
    %c3_i8 = arith.constant 3 : i8
    %19:4 = scf.while (%arg3 = %c3_i8, %arg4 = %18#1, %arg5 = %cst_10, %arg6 = %arg1) : (i8, i16, f16, f16) -> (i8, i16, f16, f16) {
      %c2_i16 = arith.constant 2 : i16
      %23 = func.call @f4(%c2_i16, %0) : (i16, f16) -> f16
      %c0_i8 = arith.constant 0 : i8
      %24 = arith.cmpi sgt, %arg3, %c0_i8 : i8
      %cst_11 = arith.constant -1.000000e+00 : f16
      %25 = arith.cmpf ule, %23, %cst_11 : f16
      %26 = arith.andi %24, %25 : i1
      scf.condition(%26) %arg3, %arg4, %arg5, %arg6 : i8, i16, f16, f16
    } do {
    ^bb0(%arg3: i8, %arg4: i16, %arg5: f16, %arg6: f16):
      %cst_11 = arith.constant 0x7C00 : f16
      %cst_12 = arith.constant -6.103520e-05 : f16
      %23 = arith.mulf %cst_11, %cst_12 : f16
      %c1_i8 = arith.constant 1 : i8
      %24 = arith.subi %arg3, %c1_i8 : i8
      scf.yield %24, %arg4, %23, %arg5 : i8, i16, f16, f16
    }
    %20 = arith.xori %19#1, %15#4 : i16
    %21 = arith.xori %18#0, %15#2 : i1
    %22 = arith.addi %20, %15#1 : i16
    util.return %19#3, %19#2, %22, %21, %17, %15#5, %12 : f16, f16, i16, i1, f16, i1, f16
  }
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
    %cst_3 = arith.constant 0x7EED : f16
    %5 = arith.cmpf ult, %1, %cst_3 : f16
    util.return %5, %4 : i1, i16
  }
  func.func private @e2(i1, f16) -> f16
  func.func private @e3(i16) -> f16
  func.func private @e5(f16, i1) -> f16 attributes {no_inline}
  func.func private @f4(%arg0: i16, %arg1: f16) -> f16 {
    %c5_i16 = arith.constant 5 : i16
    %0 = arith.cmpi ult, %arg0, %c5_i16 : i16
    %1:2 = scf.if %0 -> (i1, f16) {
      %cst = arith.constant -1.000000e+01 : f16
      %6 = arith.cmpf ole, %arg1, %cst fastmath<nsz> : f16
      scf.yield %6, %arg1 : i1, f16
    } else {
      %cst = arith.constant 0.000000e+00 : f16
      %6 = func.call @e5(%cst, %0) : (f16, i1) -> f16
      scf.yield %0, %6 : i1, f16
    }
    %c0_i16 = arith.constant 0 : i16
    %2 = arith.cmpi ugt, %arg0, %c0_i16 : i16
    %3 = arith.andi %2, %1#0 : i1
    %4:2 = scf.if %3 -> (f16, f16) {
      %c1_i16 = arith.constant 1 : i16
      %6 = arith.subi %arg0, %c1_i16 : i16
      %7 = func.call @f4(%6, %1#1) : (i16, f16) -> f16
      %cst = arith.constant 1.500000e+00 : f16
      scf.yield %cst, %7 : f16, f16
    } else {
      %cst = arith.constant 1.270000e+02 : f16
      %cst_0 = arith.constant -6.550400e+04 : f16
      scf.yield %cst, %cst_0 : f16, f16
    }
    %5 = arith.addf %4#1, %4#0 : f16
    return %5 : f16
  }
}
