module {
  util.initializer {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = arith.addf %cst, %cst_0 : f32
    util.return
  }
  util.initializer {
    %c32770_i64 = arith.constant 32770 : i64
    %c65536_i64 = arith.constant 65536 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.cmpi sgt, %c65536_i64, %c0_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.remsi %c32770_i64, %c65536_i64 : i64
    %cst = arith.constant 1.17549435E-38 : f32
    %2 = arith.truncf %cst : f32 to f16
    %3 = arith.extf %2 : f16 to f32
    cf.br ^bb3(%3, %1 : f32, i64)
  ^bb2:  // pred: ^bb0
    %cst_0 = arith.constant 1.000000e+00 : f32
    %c6947140594211800165_i64 = arith.constant 6947140594211800165 : i64
    cf.br ^bb3(%cst_0, %c6947140594211800165_i64 : f32, i64)
  ^bb3(%4: f32, %5: i64):  // 2 preds: ^bb1, ^bb2
    util.return
  }
  ml_program.global public @g0(32767 : i16) : i16
  util.func public @f1(%arg0: i16, %arg1: f32, %arg2: i64) -> (i1, i64, index, f32, i16, i1) {
    %0 = index.castu %arg0 : i16 to index
    %1 = arith.extui %arg0 : i16 to i32
    %2 = arith.index_castui %1 : i32 to index
    %3 = arith.muli %0, %2 : index
    %cst = arith.constant 9.00719925E+15 : f32
    %4 = arith.cmpf oge, %arg1, %cst : f32
    %5 = arith.muli %3, %2 : index
    %6 = arith.muli %5, %2 : index
    %7 = arith.index_castui %arg0 : i16 to index
    %8 = arith.index_castui %7 : index to i16
    %9 = arith.extui %8 : i16 to i32
    %10 = arith.trunci %9 : i32 to i16
    %idx10 = index.constant 10
    %11 = arith.remsi %6, %idx10 : index
    %12 = arith.extui %4 : i1 to i16
    %13 = arith.trunci %12 : i16 to i1
    %14 = arith.minsi %10, %arg0 : i16
    %cst_0 = arith.constant 2.000000e+00 : f32
    %15 = arith.cmpf une, %arg1, %cst_0 : f32
    %16 = arith.muli %11, %idx10 : index
    %idx9223372036854775806 = index.constant 9223372036854775806
    %17 = arith.muli %16, %idx9223372036854775806 : index
    %c-65536_i64 = arith.constant -65536 : i64
    %18 = index.castu %c-65536_i64 : i64 to index
    %c7_i16 = arith.constant 7 : i16
    cf.br ^bb1(%c7_i16, %arg1 : i16, f32)
  ^bb1(%19: i16, %20: f32):  // 3 preds: ^bb0, ^bb2, ^bb5
    %cst_1 = arith.constant 1.270000e+02 : f32
    %21 = arith.minnumf %20, %cst_1 : f32
    %cst_2 = arith.constant -1.270000e+02 : f32
    %22 = arith.maxnumf %21, %cst_2 : f32
    %23 = arith.fptosi %22 : f32 to i32
    %c3_i16 = arith.constant 3 : i16
    %24 = arith.andi %arg0, %c3_i16 : i16
    %c-7_i64 = arith.constant -7 : i64
    %cst_3 = arith.constant 1.000000e+00 : f32
    %true = arith.constant true
    cf.switch %24 : i16, [
      default: ^bb6(%cst_3, %17, %arg2, %true : f32, index, i64, i1),
      16384: ^bb2(%19, %c-7_i64 : i16, i64),
      1: ^bb2(%19, %arg2 : i16, i64),
      512: ^bb3(%19, %arg2 : i16, i64)
    ]
  ^bb2(%25: i16, %26: i64):  // 2 preds: ^bb1, ^bb1
    %c0_i16 = arith.constant 0 : i16
    %27 = arith.cmpi sgt, %25, %c0_i16 : i16
    %c1_i16 = arith.constant 1 : i16
    %28 = arith.subi %25, %c1_i16 : i16
    cf.cond_br %27, ^bb1(%28, %20 : i16, f32), ^bb4(%25, %26 : i16, i64)
  ^bb3(%29: i16, %30: i64):  // pred: ^bb1
    %31 = arith.negf %arg1 : f32
    %32 = arith.cmpi sle, %7, %18 : index
    %33 = arith.truncf %arg1 : f32 to f16
    %34 = arith.extf %33 : f16 to f32
    %c-32771_i32 = arith.constant -32771 : i32
    %35 = arith.cmpi eq, %23, %c-32771_i32 : i32
    cf.cond_br %35, ^bb6(%34, %3, %30, %15 : f32, index, i64, i1), ^bb5(%29, %34, %32, %31, %30 : i16, f32, i1, f32, i64)
  ^bb4(%36: i16, %37: i64):  // pred: ^bb2
    %38 = arith.negf %20 : f32
    %39 = arith.cmpi sle, %5, %7 : index
    %40 = arith.truncf %20 : f32 to f16
    %41 = arith.extf %40 : f16 to f32
    %c-32771_i32_4 = arith.constant -32771 : i32
    %42 = arith.cmpi eq, %9, %c-32771_i32_4 : i32
    cf.cond_br %42, ^bb6(%41, %11, %37, %15 : f32, index, i64, i1), ^bb5(%36, %41, %39, %38, %37 : i16, f32, i1, f32, i64)
  ^bb5(%43: i16, %44: f32, %45: i1, %46: f32, %47: i64):  // 2 preds: ^bb3, ^bb4
    %48 = arith.muli %17, %11 : index
    %c0_i16_5 = arith.constant 0 : i16
    %49 = arith.cmpi sgt, %43, %c0_i16_5 : i16
    %50 = arith.addf %46, %44 : f32
    %c1_i16_6 = arith.constant 1 : i16
    %51 = arith.subi %43, %c1_i16_6 : i16
    cf.cond_br %49, ^bb1(%51, %50 : i16, f32), ^bb6(%50, %48, %47, %45 : f32, index, i64, i1)
  ^bb6(%52: f32, %53: index, %54: i64, %55: i1):  // 4 preds: ^bb1, ^bb3, ^bb4, ^bb5
    util.return %55, %54, %53, %52, %14, %13 : i1, i64, index, f32, i16, i1
  }
}
