module {
  util.func private @e1(%arg0: f16, %arg1: i32) -> i32
  func.func @f0(%arg0: f16, %arg1: i32, %arg2: f16, %arg3: i32, %arg4: i1) -> (f16, i32, i16, f32) {
    %cst = arith.constant -0.000000e+00 : f16
    %0 = arith.extf %cst fastmath<reassoc,nsz> : f16 to f32
    %1 = arith.fptoui %0 : f32 to i32
    %cst_0 = arith.constant 0x7C00 : f16
    %2 = arith.mulf %arg2, %cst_0 : f16
    %3 = arith.negf %0 fastmath<reassoc,nsz> : f32
    %cst_1 = arith.constant -1.000000e+00 : f16
    %4 = arith.extf %cst_1 : f16 to f32
    %c0_i32 = arith.constant 0 : i32
    %5 = arith.xori %1, %c0_i32 : i32
    %c-1370439219_i32 = arith.constant -1370439219 : i32
    %6 = arith.xori %5, %c-1370439219_i32 : i32
    %cst_2 = arith.constant -1.000000e+01 : f32
    %7 = arith.divf %4, %cst_2 : f32
    %cst_3 = arith.constant -0.000000e+00 : f16
    %8 = arith.extf %cst_3 fastmath<nsz,contract> : f16 to f32
    %9 = arith.truncf %8 : f32 to f16
    %c0_i32_4 = arith.constant 0 : i32
    %10 = arith.cmpi ne, %arg3, %c0_i32_4 : i32
    cf.cond_br %10, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %11 = arith.remui %6, %arg3 : i32
    cf.br ^bb3(%11 : i32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%5 : i32)
  ^bb3(%12: i32):  // 2 preds: ^bb1, ^bb2
    %13 = arith.maximumf %7, %3 : f32
    %14 = arith.subi %12, %arg1 : i32
    %15 = arith.maxui %14, %14 : i32
    %cst_5 = arith.constant 0.000000e+00 : f16
    %16 = arith.bitcast %cst_5 : f16 to i16
    %17 = arith.ori %15, %arg3 : i32
    %18 = util.call @e1(%9, %17) : (f16, i32) -> i32
    %19 = arith.cmpf true, %2, %arg0 : f16
    %20 = arith.maxui %17, %12 : i32
    %21 = arith.addf %13, %7 : f32
    %22 = arith.subi %20, %18 : i32
    %c-1_i32 = arith.constant -1 : i32
    %23 = arith.minsi %22, %c-1_i32 : i32
    %24 = arith.cmpi sgt, %18, %arg1 : i32
    %25:3 = scf.if %24 -> (i32, i32, f32) {
      %35 = arith.extsi %19 : i1 to i32
      %36 = arith.divsi %23, %17 : i32
      %c1073741823_i32 = arith.constant 1073741823 : i32
      %37 = arith.xori %18, %c1073741823_i32 : i32
      scf.yield %37, %36, %4 : i32, i32, f32
    } else {
      %35 = arith.divf %21, %21 fastmath<reassoc,nsz> : f32
      %c935755749_i32 = arith.constant 935755749 : i32
      %36 = arith.subi %5, %c935755749_i32 : i32
      scf.yield %18, %36, %35 : i32, i32, f32
    }
    %c0_i16 = arith.constant 0 : i16
    %26 = arith.maxsi %16, %c0_i16 : i16
    %c10_i16 = arith.constant 10 : i16
    %27 = arith.maxsi %26, %c10_i16 : i16
    %28 = arith.negf %25#2 : f32
    %29 = arith.addi %25#1, %25#0 : i32
    %30 = arith.addf %28, %7 : f32
    %c-1_i16 = arith.constant -1 : i16
    %31 = arith.divsi %27, %c-1_i16 : i16
    %32 = arith.ori %29, %23 : i32
    %cst_6 = arith.constant 1.417000e+03 : f16
    %33 = arith.extf %cst_6 : f16 to f32
    %34 = arith.truncf %33 : f32 to f16
    return %34, %32, %31, %30 : f16, i32, i16, f32
  }
}
