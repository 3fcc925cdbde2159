module {
  func.func @f0(%arg0: bf16, %arg1: bf16) -> (bf16, bf16, bf16, bf16, bf16) {
    %cst = arith.constant 9.183550e-41 : bf16
    %0 = arith.cmpf true, %arg0, %arg0 : bf16
    cf.cond_br %0, ^bb1(%arg1, %arg1 : bf16, bf16), ^bb1(%arg0, %arg0 : bf16, bf16)
  ^bb1(%1: bf16, %2: bf16):  // 2 preds: ^bb0, ^bb0
    builtin.module {
      %c1_i32 = arith.constant 1 : i32
      "test.use"(%c1_i32) : (i32) -> ()
    }
    %c3_i8 = arith.constant 3 : i8
    %c3_i8_0 = arith.constant 3 : i8
    %3 = arith.andi %c3_i8, %c3_i8_0 : i8
    %4 = arith.cmpf ugt, %1, %cst : bf16
    cf.cond_br %4, ^bb4(%arg0, %2 : bf16, bf16), ^bb2(%3, %cst : i8, bf16)
  ^bb2(%5: i8, %6: bf16):  // 2 preds: ^bb1, ^bb2
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi ugt, %5, %c0_i8 : i8
    %true = arith.constant true
    %8 = arith.andi %7, %true : i1
    %c1_i8 = arith.constant 1 : i8
    %9 = arith.subi %5, %c1_i8 : i8
    cf.cond_br %8, ^bb2(%9, %6 : i8, bf16), ^bb4(%6, %6 : bf16, bf16)
  ^bb3(%10: i8, %11: bf16):  // no predecessors
    %12 = arith.cmpf false, %11, %1 : bf16
    %cst_1 = arith.constant -1.396380e+14 : bf16
    %cst_2 = arith.constant 0x7FA3 : bf16
    %cst_3 = arith.constant -1.000000e+00 : bf16
    cf.cond_br %12, ^bb4(%cst_1, %cst_2 : bf16, bf16), ^bb4(%arg1, %cst_3 : bf16, bf16)
  ^bb4(%13: bf16, %14: bf16):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb3
    %cst_4 = arith.constant -2.064000e+03 : bf16
    %c-1_i32 = arith.constant -1 : i32
    %c3_i32 = arith.constant 3 : i32
    %15 = arith.andi %c-1_i32, %c3_i32 : i32
    cf.switch %15 : i32, [
      default: ^bb6(%arg0 : bf16),
      1: ^bb9(%cst_4 : bf16),
      2: ^bb8(%1 : bf16),
      3: ^bb7(%arg1 : bf16)
    ]
  ^bb5(%16: bf16, %17: bf16, %18: bf16, %19: bf16):  // 2 preds: ^bb10, ^bb11
    %20 = arith.cmpf ult, %19, %18 : bf16
    %21 = arith.select %20, %18, %19 : bf16
    %cst_5 = arith.constant -0.000000e+00 : bf16
    %cst_6 = arith.constant 1.000000e+00 : bf16
    %22 = arith.divf %cst_5, %cst_6 : bf16
    cf.br ^bb13(%22, %21, %17, %16 : bf16, bf16, bf16, bf16)
  ^bb6(%23: bf16):  // pred: ^bb4
    %24 = arith.divf %23, %13 : bf16
    %25 = arith.cmpf ule, %arg0, %cst_4 : bf16
    cf.cond_br %25, ^bb10(%24 : bf16), ^bb11(%24 : bf16)
  ^bb7(%26: bf16):  // pred: ^bb4
    %27 = arith.divf %26, %2 : bf16
    %28 = arith.cmpf ule, %arg0, %cst : bf16
    cf.cond_br %28, ^bb10(%27 : bf16), ^bb11(%27 : bf16)
  ^bb8(%29: bf16):  // pred: ^bb4
    %30 = arith.divf %29, %arg0 : bf16
    %31 = arith.cmpf ule, %1, %arg0 : bf16
    cf.cond_br %31, ^bb10(%30 : bf16), ^bb11(%30 : bf16)
  ^bb9(%32: bf16):  // pred: ^bb4
    %33 = arith.divf %32, %14 : bf16
    %34 = arith.cmpf ule, %arg1, %arg0 : bf16
    cf.cond_br %34, ^bb10(%33 : bf16), ^bb11(%33 : bf16)
  ^bb10(%35: bf16):  // 4 preds: ^bb6, ^bb7, ^bb8, ^bb9
    %cst_7 = arith.constant 0.000000e+00 : bf16
    %36 = arith.divf %cst_4, %cst_7 : bf16
    %cst_8 = arith.constant 0.000000e+00 : bf16
    %37 = arith.divf %36, %cst_8 : bf16
    %38 = arith.cmpf ole, %1, %arg0 : bf16
    cf.cond_br %38, ^bb5(%37, %35, %arg0, %arg1 : bf16, bf16, bf16, bf16), ^bb12(%37, %35, %arg0, %arg1 : bf16, bf16, bf16, bf16)
  ^bb11(%39: bf16):  // 4 preds: ^bb6, ^bb7, ^bb8, ^bb9
    %cst_9 = arith.constant 0.000000e+00 : bf16
    %40 = arith.divf %arg0, %cst_9 : bf16
    %cst_10 = arith.constant 0.000000e+00 : bf16
    %41 = arith.divf %40, %cst_10 : bf16
    %42 = arith.cmpf ole, %arg1, %arg1 : bf16
    cf.cond_br %42, ^bb5(%41, %39, %arg1, %arg1 : bf16, bf16, bf16, bf16), ^bb12(%41, %39, %arg1, %arg1 : bf16, bf16, bf16, bf16)
  ^bb12(%43: bf16, %44: bf16, %45: bf16, %46: bf16):  // 2 preds: ^bb10, ^bb11
    %47 = arith.cmpf ult, %46, %45 : bf16
    %48 = arith.select %47, %45, %46 : bf16
    %cst_11 = arith.constant -0.000000e+00 : bf16
    %cst_12 = arith.constant 1.000000e+00 : bf16
    %49 = arith.divf %cst_11, %cst_12 : bf16
    cf.br ^bb13(%49, %48, %44, %43 : bf16, bf16, bf16, bf16)
  ^bb13(%50: bf16, %51: bf16, %52: bf16, %53: bf16):  // 2 preds: ^bb5, ^bb12
    return %53, %52, %51, %50, %14 : bf16, bf16, bf16, bf16, bf16
  }
}
