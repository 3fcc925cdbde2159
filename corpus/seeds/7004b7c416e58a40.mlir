module {
  util.global private mutable @g0 = 4.28473282 : f32
  func.func private @f2(%arg0: i8, %arg1: f32, %arg2: f32) -> f32 {
    %cst = arith.constant 127.999992 : f32
    %0 = arith.maximumf %cst, %cst : f32
    %cst_0 = arith.constant 0x7F8000A2 : f32
    %1 = arith.maximumf %0, %cst_0 fastmath<ninf> : f32
    %cst_1 = arith.constant -2047.99988 : f32
    %cst_2 = arith.constant 1.17549435E-38 : f32
    %2 = arith.maximumf %cst_1, %cst_2 fastmath<ninf,contract> : f32
    %cst_3 = arith.constant 523.297485 : f32
    %cst_4 = arith.constant 1.000000e+00 : f32
    %3 = arith.maximumf %cst_3, %cst_4 : f32
    %cst_5 = arith.constant 1.000000e-01 : f32
    %4 = arith.maximumf %3, %cst_5 : f32
    %cst_6 = arith.constant 0.000000e+00 : f32
    %cst_7 = arith.constant -2.000000e+00 : f32
    %5 = arith.maximumf %cst_6, %cst_7 fastmath<ninf,nsz> : f32
    %cst_8 = arith.constant 0x7FA00000 : f32
    %cst_9 = arith.constant 1.000000e+00 : f32
    %6 = arith.maximumf %cst_8, %cst_9 : f32
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi ne, %arg0, %c0_i8 : i8
    %cst_10 = arith.constant -0.000000e+00 : f32
    %8 = arith.cmpf olt, %6, %cst_10 : f32
    %9 = arith.andi %7, %8 : i1
    cf.cond_br %9, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %cst_11 = arith.constant 0.000000e+00 : f32
    %c-1_i8 = arith.constant -1 : i8
    %10 = arith.addi %arg0, %c-1_i8 : i8
    %11 = call @f2(%10, %cst_11, %arg2) : (i8, f32, f32) -> f32
    %cst_12 = arith.constant -1.500000e+00 : f32
    util.global.store %cst_12, @g0 : f32
    cf.br ^bb3(%11 : f32)
  ^bb2:  // pred: ^bb0
    %cst_13 = arith.constant -1.000000e+00 : f32
    cf.br ^bb3(%cst_13 : f32)
  ^bb3(%12: f32):  // 2 preds: ^bb1, ^bb2
    %13 = arith.addf %12, %5 : f32
    %14 = arith.addf %13, %4 : f32
    %15 = arith.addf %14, %2 : f32
    %16 = arith.addf %15, %1 : f32
    return %16 : f32
  }
  util.func public @f1(%arg0: f32, %arg1: f32, %arg2: f32) -> (f32, f32) {
    %cst = arith.constant 1.401300e-45 : f32
    %0 = arith.subf %arg2, %cst : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %1 = arith.subf %0, %cst_0 fastmath<arcp> : f32
    %cst_1 = arith.constant -0.000000e+00 : f32
    %cst_2 = arith.constant 0x7F800000 : f32
    %2 = arith.mulf %cst_1, %cst_2 : f32
    util.global.store %2, @g0 : f32
    %cst_3 = arith.constant 0.000000e+00 : f32
    util.global.store %cst_3, @g0 : f32
    %cst_4 = arith.constant 1.270000e+02 : f32
    %cst_5 = arith.constant 0x7FC00024 : f32
    %c32_i8 = arith.constant 32 : i8
    %c7_i8 = arith.constant 7 : i8
    %3 = arith.andi %c32_i8, %c7_i8 : i8
    %4 = func.call @f2(%3, %cst_4, %cst_5) : (i8, f32, f32) -> f32
    util.return %4, %1 : f32, f32
  }
  func.func @f3(%arg0: f32, %arg1: f32) -> (f32, f32) {
    %cst = arith.constant -3.40282347E+38 : f32
    %0 = arith.extf %cst : f32 to f64
    %1 = arith.truncf %0 fastmath<reassoc> : f64 to f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    return %1, %cst_0 : f32, f32
  }
}
