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
    %c-109_i8 = arith.constant -109 : i8
    %3 = arith.andi %c3_i8, %c-109_i8 : i8
    %4 = arith.cmpf ugt, %1, %cst : bf16
    cf.cond_br %4, ^bb4(%arg0, %2 : bf16, bf16), ^bb2(%3, %cst : i8, bf16)
  ^bb2(%5: i8, %6: bf16):  // 2 preds: ^bb1, ^bb2
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi ugt, %c0_i8, %c0_i8 : i8
    %true = arith.constant true
    %8 = arith.andi %7, %true : i1
    %9 = arith.andi %7, %true : i1
    %c1_i8 = arith.constant 1 : i8
    %10 = arith.subi %5, %c1_i8 : i8
    cf.cond_br %9, ^bb2(%10, %6 : i8, bf16), ^bb4(%6, %6 : bf16, bf16)
  ^bb3(%11: i8, %12: bf16):  // no predecessors
    %13 = arith.cmpf false, %12, %1 : bf16
    %cst_0 = arith.constant -1.396380e+14 : bf16
    %cst_1 = arith.constant 0x7FA3 : bf16
    %cst_2 = arith.constant -1.000000e+00 : bf16
    cf.cond_br %13, ^bb4(%cst_0, %cst_1 : bf16, bf16), ^bb4(%arg1, %cst_2 : bf16, bf16)
  ^bb4(%14: bf16, %15: bf16):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb3
    %cst_3 = arith.constant -2.064000e+03 : bf16
    %c-1_i32 = arith.constant -1 : i32
    %c3_i32 = arith.constant 3 : i32
    %16 = arith.andi %c-1_i32, %c3_i32 : i32
    cf.switch %16 : i32, [
      default: ^bb6(%arg0 : bf16),
      1: ^bb9(%cst_3 : bf16),
      2: ^bb8(%1 : bf16),
      3: ^bb7(%arg1 : bf16)
    ]
  ^bb5(%17: bf16, %18: bf16, %19: bf16, %20: bf16):  // 2 preds: ^bb10, ^bb11
    %21 = arith.cmpf ult, %20, %19 : bf16
    %22 = arith.select %21, %19, %20 : bf16
    %cst_4 = arith.constant -0.000000e+00 : bf16
    %cst_5 = arith.constant 1.000000e+00 : bf16
    %23 = arith.divf %cst_4, %cst_5 : bf16
    cf.br ^bb13(%23, %22, %18, %cst_5 : bf16, bf16, bf16, bf16)
  ^bb6(%24: bf16):  // pred: ^bb4
    %25 = arith.divf %24, %14 : bf16
    %26 = arith.cmpf ule, %arg0, %cst_3 : bf16
    cf.cond_br %26, ^bb10(%25 : bf16), ^bb11(%25 : bf16)
  ^bb7(%27: bf16):  // pred: ^bb4
    %28 = arith.divf %27, %2 : bf16
    %29 = arith.cmpf ule, %arg0, %cst : bf16
    cf.cond_br %29, ^bb10(%28 : bf16), ^bb11(%28 : bf16)
  ^bb8(%30: bf16):  // pred: ^bb4
    %31 = arith.divf %30, %arg0 : bf16
    %32 = arith.cmpf ule, %1, %arg0 : bf16
    cf.cond_br %32, ^bb10(%31 : bf16), ^bb11(%31 : bf16)
  ^bb9(%33: bf16):  // pred: ^bb4
    %34 = arith.divf %33, %15 : bf16
    %35 = arith.cmpf ule, %arg1, %arg0 : bf16
    cf.cond_br %35, ^bb10(%34 : bf16), ^bb11(%34 : bf16)
  ^bb10(%36: bf16):  // 4 preds: ^bb6, ^bb7, ^bb8, ^bb9
    %cst_6 = arith.constant 0.000000e+00 : bf16
    %37 = arith.divf %cst_3, %cst_6 : bf16
    %cst_7 = arith.constant 0.000000e+00 : bf16
    %38 = arith.divf %37, %cst_7 : bf16
    %39 = arith.cmpf ole, %1, %arg0 : bf16
    cf.cond_br %39, ^bb5(%38, %36, %arg0, %arg1 : bf16, bf16, bf16, bf16), ^bb12(%38, %36, %arg0, %arg1 : bf16, bf16, bf16, bf16)
  ^bb11(%40: bf16):  // 4 preds: ^bb6, ^bb7, ^bb8, ^bb9
    %cst_8 = arith.constant 0.000000e+00 : bf16
    %41 = arith.divf %arg0, %cst_8 : bf16
    %cst_9 = arith.constant 0.000000e+00 : bf16
    %42 = arith.divf %41, %cst_9 : bf16
    %43 = arith.cmpf ole, %arg1, %arg1 : bf16
    cf.cond_br %43, ^bb5(%42, %40, %arg1, %arg1 : bf16, bf16, bf16, bf16), ^bb12(%42, %40, %arg1, %arg1 : bf16, bf16, bf16, bf16)
  ^bb12(%44: bf16, %45: bf16, %46: bf16, %47: bf16):  // 2 preds: ^bb10, ^bb11
    %48 = arith.cmpf ult, %47, %46 : bf16
    %49 = arith.select %48, %46, %47 : bf16
    %cst_10 = arith.constant -0.000000e+00 : bf16
    %cst_11 = arith.constant 1.000000e+00 : bf16
    %50 = arith.divf %cst_10, %cst_11 : bf16
    cf.br ^bb13(%50, %49, %45, %44 : bf16, bf16, bf16, bf16)
  ^bb13(%51: bf16, %52: bf16, %53: bf16, %54: bf16):  // 2 preds: ^bb5, ^bb12
    return %54, %53, %52, %51, %15 : bf16, bf16, bf16, bf16, bf16
  }
}
