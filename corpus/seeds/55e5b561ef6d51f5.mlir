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
  util.func public @f1(%arg0: i16, %arg1: f32, %arg2: i64) -> (i64, i16, f32) {
    %0 = index.castu %arg0 : i16 to index
    %1 = index.castu %0 : index to i16
    %2 = arith.extsi %1 : i16 to i64
    %c281474976710656_i64 = arith.constant 281474976710656 : i64
    %3 = arith.cmpi sle, %2, %c281474976710656_i64 : i64
    %c7_i16 = arith.constant 7 : i16
    %4 = arith.andi %arg0, %c7_i16 : i16
    %c-3_i64 = arith.constant -3 : i64
    %5 = arith.cmpi slt, %2, %c-3_i64 : i64
    cf.cond_br %5, ^bb2(%4, %arg1, %arg1 : i16, f32, f32), ^bb1(%4, %arg1 : i16, f32)
  ^bb1(%6: i16, %7: f32):  // 2 preds: ^bb0, ^bb1
    %8 = arith.subf %7, %arg1 : f32
    %c0_i16 = arith.constant 0 : i16
    %9 = arith.cmpi ne, %6, %c0_i16 : i16
    %c1_i16 = arith.constant 1 : i16
    %10 = arith.subi %6, %c1_i16 : i16
    cf.cond_br %9, ^bb1(%10, %8 : i16, f32), ^bb2(%6, %8, %8 : i16, f32, f32)
  ^bb2(%11: i16, %12: f32, %13: f32):  // 2 preds: ^bb0, ^bb1
    %c3_i16 = arith.constant 3 : i16
    %14 = arith.andi %arg0, %c3_i16 : i16
    cf.switch %14 : i16, [
      default: ^bb3,
      0: ^bb3
    ]
  ^bb3:  // 2 preds: ^bb2, ^bb2
    %c2_i16 = arith.constant 2 : i16
    %15 = arith.minui %arg0, %c2_i16 : i16
    cf.cond_br %3, ^bb4(%15 : i16), ^bb5(%15 : i16)
  ^bb4(%16: i16):  // pred: ^bb3
    %17 = arith.cmpi ugt, %arg0, %11 : i16
    %18 = arith.extsi %17 : i1 to i16
    cf.br ^bb7(%16 : i16)
  ^bb5(%19: i16):  // pred: ^bb3
    %20 = arith.remf %13, %arg1 : f32
    cf.br ^bb8(%19 : i16)
  ^bb6(%21: i16):  // no predecessors
    %22 = arith.muli %arg2, %arg2 : i64
    cf.br ^bb7(%21 : i16)
  ^bb7(%23: i16):  // 3 preds: ^bb4, ^bb6, ^bb7
    %24 = arith.divf %12, %arg1 : f32
    %c0_i16_0 = arith.constant 0 : i16
    %25 = arith.cmpi ne, %23, %c0_i16_0 : i16
    %c1_i16_1 = arith.constant 1 : i16
    %26 = arith.subi %23, %c1_i16_1 : i16
    cf.cond_br %25, ^bb7(%26 : i16), ^bb10(%24, %18, %arg2 : f32, i16, i64)
  ^bb8(%27: i16):  // pred: ^bb5
    cf.br ^bb9(%27 : i16)
  ^bb9(%28: i16):  // pred: ^bb8
    %29 = arith.muli %2, %arg2 : i64
    %30 = index.castu %29 : i64 to index
    %31 = index.castu %30 : index to i64
    %32 = arith.cmpf ugt, %20, %20 : f32
    %c17_i16 = arith.constant 17 : i16
    cf.cond_br %32, ^bb10(%20, %1, %31 : f32, i16, i64), ^bb10(%13, %c17_i16, %29 : f32, i16, i64)
  ^bb10(%33: f32, %34: i16, %35: i64):  // 3 preds: ^bb7, ^bb9, ^bb9
    util.return %35, %34, %33 : i64, i16, f32
  }
}
