module {
  util.global private mutable @g1 = 0 : i65
  func.func @f0(%arg0: i8, %arg1: i65, %arg2: i1) -> (i65, i8) {
    %c3_i65 = arith.constant 3 : i65
    %c0_i8 = arith.constant 0 : i8
    cf.br ^bb1(%c3_i65, %c0_i8 : i65, i8)
  ^bb1(%0: i65, %1: i8):  // pred: ^bb0
    %2 = arith.xori %1, %arg0 : i8
    cf.br ^bb3(%0, %2 : i65, i8)
  ^bb2(%3: i65, %4: i8):  // pred: ^bb3
    %5 = arith.xori %4, %arg0 : i8
    cf.br ^bb3(%3, %5 : i65, i8)
  ^bb3(%6: i65, %7: i8):  // 2 preds: ^bb1, ^bb2
    %8 = arith.xori %1, %7 : i8
    %c0_i65 = arith.constant 0 : i65
    %9 = arith.cmpi ugt, %6, %c0_i65 : i65
    %c-1_i65 = arith.constant -1 : i65
    %10 = arith.addi %6, %c-1_i65 : i65
    %c-128_i8 = arith.constant -128 : i8
    cf.cond_br %9, ^bb2(%10, %c-128_i8 : i65, i8), ^bb4
  ^bb4:  // pred: ^bb3
    %11 = arith.select %arg2, %8, %7 : i8
    %g1 = util.global.load @g1 : i65
    %c65_i65 = arith.constant 65 : i65
    util.global.store %c65_i65, @g1 : i65
    %c7_i65 = arith.constant 7 : i65
    cf.br ^bb5(%c7_i65, %6 : i65, i65)
  ^bb5(%12: i65, %13: i65):  // 2 preds: ^bb4, ^bb9
    %c2_i65 = arith.constant 2 : i65
    %14 = arith.minui %arg1, %c2_i65 : i65
    cf.br ^bb6(%14, %11 : i65, i8)
  ^bb6(%15: i65, %16: i8):  // pred: ^bb5
    %c33_i8 = arith.constant 33 : i8
    %17 = arith.xori %16, %c33_i8 : i8
    cf.br ^bb8(%15, %17 : i65, i8)
  ^bb7(%18: i65, %19: i8):  // pred: ^bb8
    %c33_i8_0 = arith.constant 33 : i8
    %20 = arith.xori %19, %c33_i8_0 : i8
    cf.br ^bb8(%18, %20 : i65, i8)
  ^bb8(%21: i65, %22: i8):  // 2 preds: ^bb6, ^bb7
    %c0_i65_1 = arith.constant 0 : i65
    %23 = arith.cmpi ugt, %21, %c0_i65_1 : i65
    %c1_i65 = arith.constant 1 : i65
    %24 = arith.subi %21, %c1_i65 : i65
    %c1_i8 = arith.constant 1 : i8
    cf.cond_br %23, ^bb7(%24, %c1_i8 : i65, i8), ^bb9
  ^bb9:  // pred: ^bb8
    %25 = arith.addi %13, %arg1 : i65
    %c0_i65_2 = arith.constant 0 : i65
    %26 = arith.cmpi ugt, %12, %c0_i65_2 : i65
    %c-1_i65_3 = arith.constant -1 : i65
    %27 = arith.addi %12, %c-1_i65_3 : i65
    cf.cond_br %26, ^bb5(%27, %25 : i65, i65), ^bb10
  ^bb10:  // pred: ^bb9
    %28 = arith.cmpi ule, %22, %7 : i8
    cf.cond_br %28, ^bb11, ^bb12
  ^bb11:  // pred: ^bb10
    %29 = arith.addi %g1, %6 : i65
    cf.br ^bb13(%29 : i65)
  ^bb12:  // pred: ^bb10
    cf.br ^bb13(%13 : i65)
  ^bb13(%30: i65):  // 2 preds: ^bb11, ^bb12
    return %30, %11 : i65, i8
  }
}
