module {
  util.initializer {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = arith.addf %cst, %cst_0 : f32
    util.return
  }
  util.initializer {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -1.270000e+02 : f32
    %0 = arith.cmpf one, %cst, %cst_0 : f32
    util.return
  }
  util.global private mutable @g0 = 1.000000e+00 : f32
  func.func private @f3(%arg0: f16, %arg1: f16) -> (i16, i16) {
    %c130_i16 = arith.constant 130 : i16
    %0 = arith.index_castui %c130_i16 : i16 to index
    %1 = arith.index_castui %0 : index to i16
    %2 = arith.addi %0, %0 : index
    %cst = arith.constant 0xFF800000 : f32
    %3 = arith.truncf %cst : f32 to f16
    %cst_0 = arith.constant 1.270000e+02 : f16
    %4 = arith.minnumf %3, %cst_0 : f16
    %cst_1 = arith.constant -1.270000e+02 : f16
    %5 = arith.maxnumf %4, %cst_1 : f16
    %6 = arith.fptosi %5 : f16 to i16
    return %6, %1 : i16, i16
  }
  util.func public @f1(%arg0: i16, %arg1: f32, %arg2: i64, %arg3: i1) -> (i16, i16, i64, i1, i64, i16) attributes {inlining_policy = #util.inline.always} {
    %c1_i16 = arith.constant 1 : i16
    %c15_i16 = arith.constant 15 : i16
    %0 = arith.shli %c1_i16, %c15_i16 : i16
    %c0_i16 = arith.constant 0 : i16
    %1 = arith.cmpi uge, %0, %c0_i16 : i16
    cf.assert %1, "a2"
    %2 = arith.index_cast %arg2 : i64 to index
    %3 = arith.index_castui %2 : index to i64
    %c0_i64 = arith.constant 0 : i64
    %4 = arith.cmpi sle, %3, %c0_i64 : i64
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg2 : i64)
  ^bb2:  // pred: ^bb0
    %5 = arith.remsi %arg2, %3 : i64
    cf.br ^bb3(%5 : i64)
  ^bb3(%6: i64):  // 2 preds: ^bb1, ^bb2
    %c1_i64 = arith.constant 1 : i64
    %7 = arith.shli %6, %c1_i64 : i64
    %c1_i64_0 = arith.constant 1 : i64
    %8 = arith.shli %7, %c1_i64_0 : i64
    %cst = arith.constant 1.270000e+02 : f32
    %cst_1 = arith.constant 0x7FC00000 : f32
    %9 = arith.cmpf uge, %cst, %cst_1 : f32
    %10 = arith.addi %arg0, %0 : i16
    %c0_i16_2 = arith.constant 0 : i16
    %11 = arith.shli %arg0, %c0_i16_2 : i16
    %c63_i64 = arith.constant 63 : i64
    %12 = arith.minui %7, %c63_i64 : i64
    %13 = arith.shli %8, %12 : i64
    %14 = arith.addi %9, %arg3 : i1
    %cst_3 = arith.constant 1.000000e+00 : f32
    %15 = arith.truncf %cst_3 fastmath<nsz> : f32 to f16
    %16 = arith.uitofp %7 : i64 to f16
    %cst_4 = arith.constant 1.270000e+02 : f16
    %17 = arith.minnumf %16, %cst_4 : f16
    %cst_5 = arith.constant -5.000000e-01 : f16
    %18 = arith.maxnumf %17, %cst_5 : f16
    %19 = arith.fptoui %18 : f16 to i64
    %20 = arith.index_castui %19 : i64 to index
    %21 = arith.index_castui %20 : index to i64
    cf.br ^bb5
  ^bb4:  // no predecessors
    %22 = arith.negf %16 fastmath<nsz> : f16
    %23:2 = func.call @f3(%22, %15) : (f16, f16) -> (i16, i16)
    %24 = arith.xori %23#1, %10 : i16
    util.return %24, %23#0, %21, %14, %13, %11 : i16, i16, i64, i1, i64, i16
  ^bb5:  // pred: ^bb3
    %c-32768_i16 = arith.constant -32768 : i16
    util.return %0, %arg0, %19, %14, %3, %c-32768_i16 : i16, i16, i64, i1, i64, i16
  }
}
