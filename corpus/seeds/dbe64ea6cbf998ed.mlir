module {
  util.global private mutable @g0 = 3 : i8
  func.func @f1(%arg0: f64, %arg1: i8, %arg2: i16, %arg3: i1) -> (f64, i1, f64, f64, i8) {
    %g0 = util.global.load @g0 : i8
    %cst = arith.constant 1.000000e-01 : f64
    %c3_i8 = arith.constant 3 : i8
    %c16549_i16 = arith.constant 16549 : i16
    %cst_0 = arith.constant -0.000000e+00 : f64
    %c3_i8_1 = arith.constant 3 : i8
    %0 = arith.andi %g0, %c3_i8_1 : i8
    cf.switch %0 : i8, [
      default: ^bb1(%cst_0, %arg0 : f64, f64),
      1: ^bb3(%cst_0, %cst : f64, f64),
      2: ^bb2(%cst_0, %cst : f64, f64)
    ]
  ^bb1(%1: f64, %2: f64):  // pred: ^bb0
    %c3_i16 = arith.constant 3 : i16
    %3 = arith.andi %arg2, %c3_i16 : i16
    cf.switch %3 : i16, [
      default: ^bb4(%2, %1 : f64, f64),
      1: ^bb7(%cst, %cst : f64, f64),
      2: ^bb6(%2, %2 : f64, f64),
      3: ^bb5(%arg0, %1 : f64, f64)
    ]
  ^bb2(%4: f64, %5: f64):  // pred: ^bb0
    %c3_i16_2 = arith.constant 3 : i16
    %6 = arith.andi %c16549_i16, %c3_i16_2 : i16
    cf.switch %6 : i16, [
      default: ^bb4(%5, %4 : f64, f64),
      1: ^bb7(%arg0, %arg0 : f64, f64),
      2: ^bb6(%5, %5 : f64, f64),
      3: ^bb5(%cst, %4 : f64, f64)
    ]
  ^bb3(%7: f64, %8: f64):  // pred: ^bb0
    %c3_i16_3 = arith.constant 3 : i16
    %9 = arith.andi %c16549_i16, %c3_i16_3 : i16
    cf.switch %9 : i16, [
      default: ^bb4(%8, %7 : f64, f64),
      1: ^bb7(%cst, %cst : f64, f64),
      2: ^bb6(%8, %8 : f64, f64),
      3: ^bb5(%arg0, %7 : f64, f64)
    ]
  ^bb4(%10: f64, %11: f64):  // 3 preds: ^bb1, ^bb2, ^bb3
    %12 = arith.cmpi uge, %g0, %arg1 : i8
    %c3_i16_4 = arith.constant 3 : i16
    %13 = arith.andi %c16549_i16, %c3_i16_4 : i16
    cf.switch %13 : i16, [
      default: ^bb8(%12, %11, %10 : i1, f64, f64),
      1: ^bb11(%arg3, %arg0, %10 : i1, f64, f64),
      2: ^bb10(%arg3, %arg0, %10 : i1, f64, f64),
      3: ^bb9(%arg3, %10, %10 : i1, f64, f64)
    ]
  ^bb5(%14: f64, %15: f64):  // 3 preds: ^bb1, ^bb2, ^bb3
    %16 = arith.cmpi uge, %c3_i8, %arg1 : i8
    %c3_i16_5 = arith.constant 3 : i16
    %17 = arith.andi %arg2, %c3_i16_5 : i16
    cf.switch %17 : i16, [
      default: ^bb8(%16, %15, %14 : i1, f64, f64),
      1: ^bb11(%arg3, %cst, %14 : i1, f64, f64),
      2: ^bb10(%arg3, %cst, %14 : i1, f64, f64),
      3: ^bb9(%arg3, %14, %14 : i1, f64, f64)
    ]
  ^bb6(%18: f64, %19: f64):  // 3 preds: ^bb1, ^bb2, ^bb3
    %20 = arith.cmpi sgt, %g0, %g0 : i8
    %c3_i16_6 = arith.constant 3 : i16
    %21 = arith.andi %arg2, %c3_i16_6 : i16
    cf.switch %21 : i16, [
      default: ^bb8(%20, %19, %18 : i1, f64, f64),
      1: ^bb11(%arg3, %cst, %18 : i1, f64, f64),
      2: ^bb10(%arg3, %cst, %18 : i1, f64, f64),
      3: ^bb9(%arg3, %18, %18 : i1, f64, f64)
    ]
  ^bb7(%22: f64, %23: f64):  // 3 preds: ^bb1, ^bb2, ^bb3
    %24 = arith.cmpi ule, %c3_i8, %c3_i8 : i8
    %c3_i16_7 = arith.constant 3 : i16
    %25 = arith.andi %arg2, %c3_i16_7 : i16
    cf.switch %25 : i16, [
      default: ^bb8(%24, %23, %22 : i1, f64, f64),
      1: ^bb11(%arg3, %arg0, %22 : i1, f64, f64),
      2: ^bb10(%arg3, %arg0, %22 : i1, f64, f64),
      3: ^bb9(%arg3, %22, %22 : i1, f64, f64)
    ]
  ^bb8(%26: i1, %27: f64, %28: f64):  // 4 preds: ^bb4, ^bb5, ^bb6, ^bb7
    %c0_i8 = arith.constant 0 : i8
    %29 = arith.cmpi ne, %c3_i8, %c0_i8 : i8
    %30 = scf.if %29 -> (i8) {
      %55 = arith.divui %c3_i8, %c3_i8 : i8
      scf.yield %55 : i8
    } else {
      scf.yield %g0 : i8
    }
    %31 = arith.andi %30, %arg1 : i8
    cf.br ^bb12(%31, %28, %27, %26, %28 : i8, f64, f64, i1, f64)
  ^bb9(%32: i1, %33: f64, %34: f64):  // 4 preds: ^bb4, ^bb5, ^bb6, ^bb7
    %c0_i8_8 = arith.constant 0 : i8
    %35 = arith.cmpi ne, %g0, %c0_i8_8 : i8
    %36 = scf.if %35 -> (i8) {
      %55 = arith.divui %g0, %g0 : i8
      scf.yield %55 : i8
    } else {
      scf.yield %g0 : i8
    }
    %37 = arith.andi %36, %g0 : i8
    cf.br ^bb12(%37, %34, %33, %32, %34 : i8, f64, f64, i1, f64)
  ^bb10(%38: i1, %39: f64, %40: f64):  // 4 preds: ^bb4, ^bb5, ^bb6, ^bb7
    %c0_i8_9 = arith.constant 0 : i8
    %41 = arith.cmpi ne, %g0, %c0_i8_9 : i8
    %42 = scf.if %41 -> (i8) {
      %55 = arith.divui %g0, %g0 : i8
      scf.yield %55 : i8
    } else {
      scf.yield %g0 : i8
    }
    %43 = arith.andi %42, %g0 : i8
    cf.br ^bb12(%43, %40, %39, %38, %40 : i8, f64, f64, i1, f64)
  ^bb11(%44: i1, %45: f64, %46: f64):  // 4 preds: ^bb4, ^bb5, ^bb6, ^bb7
    %c0_i8_10 = arith.constant 0 : i8
    %47 = arith.cmpi ne, %arg1, %c0_i8_10 : i8
    %48 = scf.if %47 -> (i8) {
      %55 = arith.divui %arg1, %arg1 : i8
      scf.yield %55 : i8
    } else {
      %55 = llvm.intr.experimental.constrained.fptrunc %45 dynamic strict : f64 to f32
      scf.yield %g0 : i8
    }
    %49 = arith.andi %48, %g0 : i8
    cf.br ^bb12(%49, %46, %45, %44, %46 : i8, f64, f64, i1, f64)
  ^bb12(%50: i8, %51: f64, %52: f64, %53: i1, %54: f64):  // 4 preds: ^bb8, ^bb9, ^bb10, ^bb11
    return %54, %53, %52, %51, %50 : f64, i1, f64, f64, i8
  }
}
