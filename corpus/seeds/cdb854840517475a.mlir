module {
  func.func @f0(%arg0: i8, %arg1: i65, %arg2: i1) -> (i65, i8, i8, i65) {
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
    %c127_i8 = arith.constant 127 : i8
    cf.cond_br %9, ^bb2(%10, %c127_i8 : i65, i8), ^bb4
  ^bb4:  // pred: ^bb3
    %c3_i8 = arith.constant 3 : i8
    %11 = arith.minui %8, %c3_i8 : i8
    cf.br ^bb5(%11, %arg0 : i8, i8)
  ^bb5(%12: i8, %13: i8):  // 2 preds: ^bb4, ^bb17
    %c-1_i8 = arith.constant -1 : i8
    %c-1_i65_0 = arith.constant -1 : i65
    %c-60_i8 = arith.constant -60 : i8
    %14 = arith.cmpi sge, %7, %8 : i8
    cf.cond_br %14, ^bb6(%c-60_i8, %12 : i8, i8), ^bb6(%c-60_i8, %12 : i8, i8)
  ^bb6(%15: i8, %16: i8):  // 2 preds: ^bb5, ^bb5
    %17 = arith.subi %arg1, %c-1_i65_0 : i65
    %c0_i8_1 = arith.constant 0 : i8
    %c-18446744073709551616_i65 = arith.constant -18446744073709551616 : i65
    %c3_i65_2 = arith.constant 3 : i65
    %18 = arith.andi %arg1, %c3_i65_2 : i65
    cf.switch %18 : i65, [
      default: ^bb7(%c-18446744073709551616_i65 : i65),
      1: ^bb10(%17 : i65),
      2: ^bb9(%c-1_i65_0 : i65),
      3: ^bb8(%c-1_i65_0 : i65)
    ]
  ^bb7(%19: i65):  // pred: ^bb6
    %c1_i8 = arith.constant 1 : i8
    %20 = arith.shrui %16, %c1_i8 exact : i8
    %c7_i8 = arith.constant 7 : i8
    %21 = arith.shrui %20, %c7_i8 : i8
    %22 = arith.andi %17, %19 : i65
    cf.br ^bb11(%22, %21 : i65, i8)
  ^bb8(%23: i65):  // pred: ^bb6
    %c1_i8_3 = arith.constant 1 : i8
    %24 = arith.shrui %arg0, %c1_i8_3 exact : i8
    %c7_i8_4 = arith.constant 7 : i8
    %25 = arith.shrui %24, %c7_i8_4 : i8
    %26 = arith.andi %17, %23 : i65
    cf.br ^bb11(%26, %25 : i65, i8)
  ^bb9(%27: i65):  // pred: ^bb6
    %c1_i8_5 = arith.constant 1 : i8
    %28 = arith.shrui %15, %c1_i8_5 exact : i8
    %c7_i8_6 = arith.constant 7 : i8
    %29 = arith.shrui %28, %c7_i8_6 : i8
    %30 = arith.andi %c-18446744073709551616_i65, %27 : i65
    cf.br ^bb11(%30, %29 : i65, i8)
  ^bb10(%31: i65):  // pred: ^bb6
    %c1_i8_7 = arith.constant 1 : i8
    %32 = arith.shrui %8, %c1_i8_7 exact : i8
    %c7_i8_8 = arith.constant 7 : i8
    %33 = arith.shrui %32, %c7_i8_8 : i8
    %34 = arith.andi %c-18446744073709551616_i65, %31 : i65
    cf.br ^bb11(%34, %33 : i65, i8)
  ^bb11(%35: i65, %36: i8):  // 4 preds: ^bb7, ^bb8, ^bb9, ^bb10
    %37 = arith.ori %15, %36 : i8
    %c3_i8_9 = arith.constant 3 : i8
    %38 = arith.andi %15, %c3_i8_9 : i8
    cf.switch %38 : i8, [
      default: ^bb13(%37, %35, %16 : i8, i65, i8),
      1: ^bb16(%37, %35, %16 : i8, i65, i8),
      2: ^bb15(%7, %35, %16 : i8, i65, i8),
      3: ^bb14(%8, %35, %16 : i8, i65, i8)
    ]
  ^bb12(%39: i65, %40: i8):  // no predecessors
    %41 = arith.ori %8, %40 : i8
    %c3_i8_10 = arith.constant 3 : i8
    %42 = arith.andi %8, %c3_i8_10 : i8
    cf.switch %42 : i8, [
      default: ^bb13(%41, %39, %7 : i8, i65, i8),
      1: ^bb16(%41, %39, %7 : i8, i65, i8),
      2: ^bb15(%16, %39, %7 : i8, i65, i8),
      3: ^bb14(%c-1_i8, %39, %7 : i8, i65, i8)
    ]
  ^bb13(%43: i8, %44: i65, %45: i8):  // 2 preds: ^bb11, ^bb12
    %46 = arith.subi %44, %c-18446744073709551616_i65 : i65
    cf.br ^bb17(%46, %45, %43, %c-1_i65_0 : i65, i8, i8, i65)
  ^bb14(%47: i8, %48: i65, %49: i8):  // 2 preds: ^bb11, ^bb12
    %50 = arith.subi %48, %arg1 : i65
    cf.br ^bb17(%50, %49, %47, %c-18446744073709551616_i65 : i65, i8, i8, i65)
  ^bb15(%51: i8, %52: i65, %53: i8):  // 2 preds: ^bb11, ^bb12
    %54 = arith.subi %52, %17 : i65
    cf.br ^bb17(%54, %53, %51, %c-1_i65_0 : i65, i8, i8, i65)
  ^bb16(%55: i8, %56: i65, %57: i8):  // 2 preds: ^bb11, ^bb12
    %58 = arith.subi %56, %17 : i65
    cf.br ^bb17(%58, %57, %55, %c-1_i65_0 : i65, i8, i8, i65)
  ^bb17(%59: i65, %60: i8, %61: i8, %62: i65):  // 4 preds: ^bb13, ^bb14, ^bb15, ^bb16
    %c0_i8_11 = arith.constant 0 : i8
    %63 = arith.cmpi ugt, %12, %c0_i8_11 : i8
    %c-1_i8_12 = arith.constant -1 : i8
    %64 = arith.addi %12, %c-1_i8_12 : i8
    cf.cond_br %63, ^bb5(%64, %arg0 : i8, i8), ^bb18
  ^bb18:  // pred: ^bb17
    return %62, %61, %60, %59 : i65, i8, i8, i65
  }
}
