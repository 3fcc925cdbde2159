module {
  util.global private mutable @g0 = 3 : i8
  func.func @f1(%arg0: f64, %arg1: i8, %arg2: i16, %arg3: i1) -> (f64, i1, f64, f64, i8) {
    %g0 = util.global.load @g0 : i8
    %cst = arith.constant 1.000000e-01 : f64
    %c3_i8 = arith.constant 3 : i8
    %c16549_i16 = arith.constant 16549 : i16
    %c3_i8_0 = arith.constant 3 : i8
    %0 = arith.andi %c3_i8, %c3_i8_0 : i8
    cf.switch %0 : i8, [
      default: ^bb1(%cst, %arg0 : f64, f64),
      1: ^bb4(%cst, %arg0 : f64, f64),
      2: ^bb3(%cst, %arg0 : f64, f64),
      3: ^bb2(%cst, %arg0 : f64, f64)
    ]
  ^bb1(%1: f64, %2: f64):  // pred: ^bb0
    %c3_i8_1 = arith.constant 3 : i8
    %3 = arith.andi %g0, %c3_i8_1 : i8
    cf.switch %3 : i8, [
      default: ^bb5(%2, %1 : f64, f64),
      1: ^bb8(%2, %1 : f64, f64),
      2: ^bb7(%2, %1 : f64, f64),
      3: ^bb6(%2, %1 : f64, f64)
    ]
  ^bb2(%4: f64, %5: f64):  // pred: ^bb0
    %c3_i8_2 = arith.constant 3 : i8
    %6 = arith.andi %g0, %c3_i8_2 : i8
    cf.switch %6 : i8, [
      default: ^bb5(%5, %4 : f64, f64),
      1: ^bb8(%5, %4 : f64, f64),
      2: ^bb7(%5, %4 : f64, f64),
      3: ^bb6(%5, %4 : f64, f64)
    ]
  ^bb3(%7: f64, %8: f64):  // pred: ^bb0
    %c3_i8_3 = arith.constant 3 : i8
    %9 = arith.andi %arg1, %c3_i8_3 : i8
    cf.switch %9 : i8, [
      default: ^bb5(%8, %7 : f64, f64),
      1: ^bb8(%8, %7 : f64, f64),
      2: ^bb7(%8, %7 : f64, f64),
      3: ^bb6(%8, %7 : f64, f64)
    ]
  ^bb4(%10: f64, %11: f64):  // pred: ^bb0
    %c3_i8_4 = arith.constant 3 : i8
    %12 = arith.andi %arg1, %c3_i8_4 : i8
    cf.switch %12 : i8, [
      default: ^bb5(%11, %10 : f64, f64),
      1: ^bb8(%11, %10 : f64, f64),
      2: ^bb7(%11, %10 : f64, f64),
      3: ^bb6(%11, %10 : f64, f64)
    ]
  ^bb5(%13: f64, %14: f64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %15 = arith.cmpi uge, %g0, %arg1 : i8
    %c3_i16 = arith.constant 3 : i16
    %16 = arith.andi %arg2, %c3_i16 : i16
    cf.switch %16 : i16, [
      default: ^bb9(%15, %14, %13 : i1, f64, f64),
      1: ^bb11(%arg3, %14, %13 : i1, f64, f64),
      2: ^bb10(%15, %14, %cst : i1, f64, f64)
    ]
  ^bb6(%17: f64, %18: f64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %19 = arith.cmpi slt, %g0, %g0 : i8
    %c3_i16_5 = arith.constant 3 : i16
    %20 = arith.andi %c16549_i16, %c3_i16_5 : i16
    cf.switch %20 : i16, [
      default: ^bb9(%19, %18, %17 : i1, f64, f64),
      1: ^bb11(%arg3, %18, %17 : i1, f64, f64),
      2: ^bb10(%19, %18, %cst : i1, f64, f64)
    ]
  ^bb7(%21: f64, %22: f64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %23 = arith.cmpi sge, %g0, %g0 : i8
    %c3_i16_6 = arith.constant 3 : i16
    %24 = arith.andi %arg2, %c3_i16_6 : i16
    cf.switch %24 : i16, [
      default: ^bb9(%23, %22, %21 : i1, f64, f64),
      1: ^bb11(%arg3, %22, %21 : i1, f64, f64),
      2: ^bb10(%23, %22, %arg0 : i1, f64, f64)
    ]
  ^bb8(%25: f64, %26: f64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %27 = arith.cmpi ult, %arg1, %arg1 : i8
    %c3_i16_7 = arith.constant 3 : i16
    %28 = arith.andi %c16549_i16, %c3_i16_7 : i16
    cf.switch %28 : i16, [
      default: ^bb9(%27, %26, %25 : i1, f64, f64),
      1: ^bb11(%arg3, %26, %25 : i1, f64, f64),
      2: ^bb10(%27, %26, %arg0 : i1, f64, f64)
    ]
  ^bb9(%29: i1, %30: f64, %31: f64):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %c0_i8 = arith.constant 0 : i8
    %32 = arith.cmpi ne, %c3_i8, %c0_i8 : i8
    %33 = scf.if %32 -> (i8) {
      %52 = arith.divui %c3_i8, %c3_i8 : i8
      scf.yield %52 : i8
    } else {
      scf.yield %g0 : i8
    }
    %34 = arith.andi %33, %arg1 : i8
    cf.br ^bb12(%34, %31, %30, %29, %arg0 : i8, f64, f64, i1, f64)
  ^bb10(%35: i1, %36: f64, %37: f64):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %c0_i8_8 = arith.constant 0 : i8
    %38 = arith.cmpi ne, %arg1, %c0_i8_8 : i8
    %39 = scf.if %38 -> (i8) {
      %52 = arith.divui %arg1, %arg1 : i8
      scf.yield %52 : i8
    } else {
      scf.yield %g0 : i8
    }
    %40 = arith.andi %39, %arg1 : i8
    cf.br ^bb12(%40, %37, %36, %35, %cst : i8, f64, f64, i1, f64)
  ^bb11(%41: i1, %42: f64, %43: f64):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %c0_i8_9 = arith.constant 0 : i8
    %44 = arith.cmpi ne, %c3_i8, %c0_i8_9 : i8
    %45 = scf.if %44 -> (i8) {
      %52 = arith.divui %c3_i8, %c3_i8 : i8
      scf.yield %52 : i8
    } else {
      scf.yield %g0 : i8
    }
    %46 = arith.andi %45, %g0 : i8
    cf.br ^bb12(%46, %43, %42, %41, %cst : i8, f64, f64, i1, f64)
  ^bb12(%47: i8, %48: f64, %49: f64, %50: i1, %51: f64):  // 3 preds: ^bb9, ^bb10, ^bb11
    return %51, %50, %49, %48, %47 : f64, i1, f64, f64, i8
  }
}
