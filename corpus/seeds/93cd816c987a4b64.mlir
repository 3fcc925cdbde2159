module {
  util.global private mutable @g0 = 3 : i8
  func.func @f1(%arg0: f64, %arg1: i8, %arg2: i16, %arg3: i1) -> (i16, f64, f64, i8) {
    %g0 = util.global.load @g0 : i8
    %cst = arith.constant 1.000000e-01 : f64
    %c3_i8 = arith.constant 3 : i8
    %c16549_i16 = arith.constant 16549 : i16
    %c3_i8_0 = arith.constant 3 : i8
    %0 = arith.andi %g0, %c3_i8_0 : i8
    cf.switch %0 : i8, [
      default: ^bb1(%cst, %arg0 : f64, f64),
      1: ^bb4(%cst, %cst : f64, f64),
      2: ^bb3(%cst, %cst : f64, f64),
      3: ^bb2(%cst, %cst : f64, f64)
    ]
  ^bb1(%1: f64, %2: f64):  // pred: ^bb0
    %c3_i16 = arith.constant 3 : i16
    %3 = arith.andi %c16549_i16, %c3_i16 : i16
    cf.switch %3 : i16, [
      default: ^bb5(%2, %1 : f64, f64),
      1: ^bb8(%cst, %1 : f64, f64),
      2: ^bb7(%arg0, %1 : f64, f64),
      3: ^bb6(%1, %1 : f64, f64)
    ]
  ^bb2(%4: f64, %5: f64):  // pred: ^bb0
    %c3_i16_1 = arith.constant 3 : i16
    %6 = arith.andi %arg2, %c3_i16_1 : i16
    cf.switch %6 : i16, [
      default: ^bb5(%5, %4 : f64, f64),
      1: ^bb8(%arg0, %4 : f64, f64),
      2: ^bb7(%arg0, %4 : f64, f64),
      3: ^bb6(%4, %4 : f64, f64)
    ]
  ^bb3(%7: f64, %8: f64):  // pred: ^bb0
    %c3_i16_2 = arith.constant 3 : i16
    %9 = arith.andi %arg2, %c3_i16_2 : i16
    cf.switch %9 : i16, [
      default: ^bb5(%8, %7 : f64, f64),
      1: ^bb8(%arg0, %7 : f64, f64),
      2: ^bb7(%cst, %7 : f64, f64),
      3: ^bb6(%7, %7 : f64, f64)
    ]
  ^bb4(%10: f64, %11: f64):  // pred: ^bb0
    %c3_i16_3 = arith.constant 3 : i16
    %12 = arith.andi %arg2, %c3_i16_3 : i16
    cf.switch %12 : i16, [
      default: ^bb5(%11, %10 : f64, f64),
      1: ^bb8(%cst, %10 : f64, f64),
      2: ^bb7(%cst, %10 : f64, f64),
      3: ^bb6(%10, %10 : f64, f64)
    ]
  ^bb5(%13: f64, %14: f64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %15 = arith.addi %g0, %arg1 overflow<nuw> : i8
    %c3_i8_4 = arith.constant 3 : i8
    %16 = arith.andi %arg1, %c3_i8_4 : i8
    cf.switch %16 : i8, [
      default: ^bb9(%15, %14, %13 : i8, f64, f64),
      1: ^bb12(%c3_i8, %14, %13 : i8, f64, f64),
      2: ^bb11(%g0, %14, %13 : i8, f64, f64),
      3: ^bb10(%c3_i8, %14, %13 : i8, f64, f64)
    ]
  ^bb6(%17: f64, %18: f64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %19 = arith.addi %g0, %g0 overflow<nuw> : i8
    %c3_i8_5 = arith.constant 3 : i8
    %20 = arith.andi %g0, %c3_i8_5 : i8
    cf.switch %20 : i8, [
      default: ^bb9(%19, %18, %17 : i8, f64, f64),
      1: ^bb12(%c3_i8, %18, %17 : i8, f64, f64),
      2: ^bb11(%g0, %18, %17 : i8, f64, f64),
      3: ^bb10(%c3_i8, %18, %17 : i8, f64, f64)
    ]
  ^bb7(%21: f64, %22: f64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %23 = arith.addi %arg1, %c3_i8 : i8
    %c3_i8_6 = arith.constant 3 : i8
    %24 = arith.andi %c3_i8, %c3_i8_6 : i8
    cf.switch %24 : i8, [
      default: ^bb9(%23, %22, %21 : i8, f64, f64),
      1: ^bb12(%g0, %22, %21 : i8, f64, f64),
      2: ^bb11(%arg1, %22, %21 : i8, f64, f64),
      3: ^bb10(%g0, %22, %21 : i8, f64, f64)
    ]
  ^bb8(%25: f64, %26: f64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %27 = arith.addi %g0, %c3_i8 : i8
    %c3_i8_7 = arith.constant 3 : i8
    %28 = arith.andi %c3_i8, %c3_i8_7 : i8
    cf.switch %28 : i8, [
      default: ^bb9(%27, %26, %25 : i8, f64, f64),
      1: ^bb12(%arg1, %26, %25 : i8, f64, f64),
      2: ^bb11(%g0, %26, %25 : i8, f64, f64),
      3: ^bb10(%arg1, %26, %25 : i8, f64, f64)
    ]
  ^bb9(%29: i8, %30: f64, %31: f64):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %32 = arith.addi %29, %c3_i8 overflow<nuw> : i8
    cf.br ^bb13(%32, %31, %30, %arg2 : i8, f64, f64, i16)
  ^bb10(%33: i8, %34: f64, %35: f64):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %36 = arith.addi %33, %g0 : i8
    cf.br ^bb13(%36, %35, %34, %c16549_i16 : i8, f64, f64, i16)
  ^bb11(%37: i8, %38: f64, %39: f64):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %40 = arith.addi %37, %c3_i8 : i8
    cf.br ^bb13(%40, %39, %38, %c16549_i16 : i8, f64, f64, i16)
  ^bb12(%41: i8, %42: f64, %43: f64):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %44 = arith.addi %41, %arg1 : i8
    cf.br ^bb13(%44, %43, %42, %c16549_i16 : i8, f64, f64, i16)
  ^bb13(%45: i8, %46: f64, %47: f64, %48: i16):  // 4 preds: ^bb9, ^bb10, ^bb11, ^bb12
    return %48, %47, %46, %45 : i16, f64, f64, i8
  }
}
