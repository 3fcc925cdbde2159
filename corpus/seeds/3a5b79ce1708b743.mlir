module {
  util.func private @e2(%arg0: i32, %arg1: f32, %arg2: i32)
  func.func @f0(%arg0: f16, %arg1: i32, %arg2: f16, %arg3: i32, %arg4: i1) -> (i32, i32, f32, f32, f32, f16) {
    %cst = arith.constant -0.000000e+00 : f16
    %0 = arith.extf %cst fastmath<reassoc,nsz> : f16 to f32
    %1 = arith.bitcast %0 : f32 to i32
    %c0_i32 = arith.constant 0 : i32
    %2 = arith.cmpi ne, %1, %c0_i32 : i32
    cf.assert %2, "a1"
    %3:2 = scf.if %arg4 -> (i32, i1) {
      %c-489596963_i32_9 = arith.constant -489596963 : i32
      %38 = arith.xori %arg3, %c-489596963_i32_9 : i32
      %false = arith.constant false
      scf.yield %38, %false : i32, i1
    } else {
      %38 = arith.cmpf oge, %arg0, %arg2 : f16
      %c0_i32_9 = arith.constant 0 : i32
      scf.yield %c0_i32_9, %38 : i32, i1
    }
    %cst_0 = arith.constant 0.000000e+00 : f16
    %4 = arith.select %arg4, %cst_0, %arg2 : f16
    %5 = arith.subi %3#0, %arg1 : i32
    %6 = arith.negf %0 : f32
    %c-489596963_i32 = arith.constant -489596963 : i32
    %7 = arith.subi %5, %c-489596963_i32 : i32
    %8 = arith.bitcast %5 : i32 to f32
    %cst_1 = arith.constant 1.000000e+01 : f32
    %9 = arith.addf %cst_1, %0 : f32
    %c-489596964_i32 = arith.constant -489596964 : i32
    %10 = arith.xori %5, %c-489596964_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %11 = arith.xori %10, %c-2147483648_i32 : i32
    %12 = arith.negf %9 : f32
    %cst_2 = arith.constant 6.103520e-05 : f16
    %13 = arith.extf %cst_2 : f16 to f32
    %cst_3 = arith.constant 1.270000e+02 : f32
    %14 = arith.minnumf %13, %cst_3 : f32
    %cst_4 = arith.constant -5.000000e-01 : f32
    %15 = arith.maxnumf %14, %cst_4 : f32
    %16 = arith.fptoui %15 : f32 to i8
    %17 = arith.negf %9 : f32
    %c-2147483648_i32_5 = arith.constant -2147483648 : i32
    %c1_i32 = arith.constant 1 : i32
    %18 = arith.ori %c-2147483648_i32_5, %c1_i32 : i32
    %19 = arith.subi %18, %3#0 : i32
    %20 = arith.cmpf ult, %arg0, %4 : f16
    %21 = arith.remf %9, %cst_1 : f32
    %22 = arith.select %20, %arg0, %4 : f16
    %c-2_i8 = arith.constant -2 : i8
    %23 = arith.cmpi uge, %16, %c-2_i8 : i8
    %24 = arith.extui %23 : i1 to i32
    %cst_6 = arith.constant 0.000000e+00 : f32
    %25 = arith.addf %21, %cst_6 fastmath<nsz> : f32
    %26 = arith.negf %0 : f32
    %27 = arith.xori %24, %19 : i32
    %28 = arith.addi %27, %24 : i32
    %cst_7 = arith.constant 0x7C00 : f16
    %29 = arith.extf %cst_7 fastmath<contract> : f16 to f32
    %c16777216_i32 = arith.constant 16777216 : i32
    util.call @e2(%c16777216_i32, %29, %11) : (i32, f32, i32) -> ()
    %cst_8 = arith.constant -0.000000e+00 : f32
    %30 = arith.negf %cst_8 : f32
    %31 = arith.ori %28, %27 : i32
    %c3_i32 = arith.constant 3 : i32
    %32 = arith.ori %3#0, %c3_i32 : i32
    %33 = arith.addf %30, %17 : f32
    %34 = arith.addf %33, %12 : f32
    %35 = arith.addf %34, %8 : f32
    %36 = arith.addi %32, %7 : i32
    %37 = arith.addf %35, %6 : f32
    return %36, %31, %37, %26, %25, %22 : i32, i32, f32, f32, f32, f16
  }
}
