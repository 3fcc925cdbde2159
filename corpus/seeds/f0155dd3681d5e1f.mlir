module {
  func.func @f0(%arg0: f16, %arg1: i32, %arg2: f16, %arg3: i32, %arg4: i1) -> (f32, i32, f16) {
    %cst = arith.constant -0.000000e+00 : f16
    %0 = arith.extf %cst fastmath<reassoc,nsz> : f16 to f32
    %1 = arith.fptoui %0 : f32 to i32
    %cst_0 = arith.constant 0x7C00 : f16
    %2 = arith.mulf %arg2, %cst_0 : f16
    %3 = arith.negf %0 fastmath<reassoc,nsz> : f32
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_1 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst_2 = arith.constant -6.550400e+04 : f16
    %4:4 = scf.for unsigned %arg5 = %c0_i32 to %c0_i32_1 step %c1_i32 iter_args(%arg6 = %arg2, %arg7 = %arg3, %arg8 = %3, %arg9 = %cst_2) -> (f16, i32, f32, f16)  : i32 {
      %25 = arith.negf %3 : f32
      %cst_8 = arith.constant -6.550400e+04 : f16
      %26 = arith.extf %cst_8 : f16 to f32
      %cst_9 = arith.constant 1.270000e+02 : f32
      %27 = arith.minnumf %26, %cst_9 : f32
      %cst_10 = arith.constant -5.000000e-01 : f32
      %28 = arith.maxnumf %27, %cst_10 : f32
      %29 = arith.fptoui %28 : f32 to i32
      scf.yield %arg6, %29, %25, %2 : f16, i32, f32, f16
    }
    %cst_3 = arith.constant -3.000000e+00 : f16
    %cst_4 = arith.constant 1.000000e+00 : f16
    %5 = arith.divf %cst_3, %cst_4 fastmath<contract> : f16
    %c7_i32 = arith.constant 7 : i32
    %6 = arith.subi %4#1, %c7_i32 : i32
    %7 = arith.negf %5 fastmath<reassoc> : f16
    %8 = arith.subf %4#2, %0 : f32
    %9 = arith.negf %8 : f32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %10 = arith.xori %c-2147483647_i32, %c-2147483647_i32 : i32
    %11 = arith.subi %10, %c-2147483647_i32 : i32
    %c0_i32_5 = arith.constant 0 : i32
    %12 = arith.cmpi sgt, %6, %c0_i32_5 : i32
    %13 = scf.if %12 -> (i32) {
      %25 = arith.divsi %11, %6 : i32
      scf.yield %25 : i32
    } else {
      %c2097153_i32 = arith.constant 2097153 : i32
      scf.yield %c2097153_i32 : i32
    }
    %14 = arith.ori %13, %1 : i32
    %15 = arith.extf %7 : f16 to f32
    %16 = arith.truncf %15 to_nearest_even : f32 to f16
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c0_i32_6 = arith.constant 0 : i32
    %17 = arith.xori %c-2147483648_i32, %c0_i32_6 : i32
    %18 = arith.negf %4#2 fastmath<afn> : f32
    %19 = arith.addf %16, %4#3 fastmath<contract> : f16
    %20 = arith.negf %0 : f32
    %21 = arith.xori %17, %14 : i32
    %c-1_i32 = arith.constant -1 : i32
    %22 = arith.xori %21, %c-1_i32 : i32
    %cst_7 = arith.constant 2.2656064E+9 : f32
    %23 = arith.cmpf uno, %20, %cst_7 : f32
    %24:3 = scf.if %23 -> (f16, i32, f32) {
      %cst_8 = arith.constant 1.270000e+02 : f16
      %25 = arith.minnumf %19, %cst_8 : f16
      %cst_9 = arith.constant -1.270000e+02 : f16
      %26 = arith.maxnumf %25, %cst_9 : f16
      %27 = arith.fptosi %26 : f16 to i16
      %28 = arith.sitofp %27 : i16 to f16
      scf.yield %28, %arg1, %9 : f16, i32, f32
    } else {
      %25 = arith.negf %9 fastmath<contract> : f32
      %26 = arith.andi %22, %c-1_i32 : i32
      scf.yield %4#0, %26, %25 : f16, i32, f32
    }
    return %24#2, %24#1, %24#0 : f32, i32, f16
  }
}
